#include "render/colour/evo-colouring.h"

#include <string.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"

static void set_array (GArray **slot, GArray *array) {
  G_GNUC_UNUSED g_autoptr (GArray) old = *slot;
  *slot = array != NULL ? g_array_ref (array) : NULL;
}

void evo_colouring_set (EvoColouring *self, const EvoColouring *other) {
  self->scheme = other->scheme;
  self->has_only = other->has_only;
  self->only = other->only;
  set_array (&self->listed, other->listed);
  set_array (&self->places, other->places);
  set_array (&self->changed, other->changed);
}

gboolean evo_colouring_equal (const EvoColouring *self, const EvoColouring *other) {
  if (self->scheme != other->scheme || self->has_only != other->has_only ||
      (self->has_only && self->only != other->only))
    return FALSE;
  if (self->listed == other->listed && self->places == other->places &&
      self->changed == other->changed)
    return TRUE;
  g_autofree char *text = evo_colouring_to_string (self),
                  *other_text = evo_colouring_to_string (other);
  return g_str_equal (text, other_text);
}

void evo_colouring_clear (EvoColouring *self) {
  evo_colouring_set (self, &(EvoColouring){0});
}

gboolean evo_colouring_is_custom (const EvoColouring *self) {
  return self->listed != NULL || self->changed != NULL || self->has_only;
}

void evo_colouring_change (EvoColouring *self, EvoCell value, EvoColour colour) {
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (EvoRecolouring));
  for (guint i = 0; self->changed != NULL && i < self->changed->len; i++)
    if (g_array_index (self->changed, EvoRecolouring, i).value != value)
      g_array_append_val (changed, g_array_index (self->changed, EvoRecolouring, i));
  g_array_append_vals (changed, &(EvoRecolouring){value, colour}, 1);
  set_array (&self->changed, changed);
}

void evo_colouring_add_place (EvoColouring *self, unsigned percent) {
  if (self->places == NULL)
    self->places = g_array_new (FALSE, FALSE, sizeof (uint8_t));
  g_array_append_vals (self->places, &(uint8_t){(uint8_t) percent}, 1);
}

gboolean evo_colouring_has_valid_places (const EvoColouring *self) {
  for (guint i = 1; self->places != NULL && i < self->places->len; i++)
    if (g_array_index (self->places, uint8_t, i) < g_array_index (self->places, uint8_t, i - 1))
      return FALSE;
  return self->places == NULL || self->places->len + 1 == self->listed->len;
}

/* Reads #rgb, #rrggbb, rrggbb or a basic name such as "navy". */
static gboolean parse_colour (const char *text, EvoColour *colour) {
  /* The basic colours of CSS, and a few more. */
  static const struct {
    const char *name;
    EvoColour colour;
  } names[] = {
      {"black", 0},          {"silver", 0xc0c0c0},  {"gray", 0x808080},  {"grey", 0x808080},
      {"white", 0xffffff},   {"maroon", 0x800000},  {"red", 0xff0000},   {"purple", 0x800080},
      {"fuchsia", 0xff00ff}, {"magenta", 0xff00ff}, {"green", 0x008000}, {"lime", 0x00ff00},
      {"olive", 0x808000},   {"yellow", 0xffff00},  {"navy", 0x000080},  {"blue", 0x0000ff},
      {"teal", 0x008080},    {"aqua", 0x00ffff},    {"cyan", 0x00ffff},  {"orange", 0xffa500},
      {"gold", 0xffd700},    {"pink", 0xffc0cb},    {"brown", 0xa52a2a}, {"crimson", 0xdc143c}};
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (text, names[i].name) == 0) {
      *colour = EVO_OPAQUE | names[i].colour;
      return TRUE;
    }
  const char *digits = text + (*text == '#');
  const size_t length = strlen (digits);
  if (strspn (digits, HEX_DIGITS) != length || (length != 6 && (length != 3 || *text != '#')))
    return FALSE;
  *colour = 0xff;
  for (size_t i = 0; i < 6; i++)
    *colour = *colour << 4 | (EvoColour) g_ascii_xdigit_value (digits[i * length / 6]);
  return TRUE;
}

static gboolean parse_value (const char *text, EvoCell *value, GError **error) {
  guint64 number = 0;
  if (!g_ascii_string_to_unsigned (text, 10, 0, EVO_MAX_MODULUS - 1, &number, NULL)) {
    g_autofree char *quoted = evo_excerpt (text, -1);
    return evo_refuse (error, _ ("in the palette, “%s” is not a value from 0 to %d"), quoted,
                       EVO_MAX_MODULUS - 1);
  }
  *value = (EvoCell) number;
  return TRUE;
}

static gboolean parse_assignment (const char *name, const char *text, EvoColouring *self,
                                  GError **error) {
  EvoColour colour = 0;
  EvoCell value = 0;
  if (g_ascii_strcasecmp (name, "only") == 0) {
    self->has_only = TRUE;
    return parse_value (text, &self->only, error);
  }
  if (!parse_value (name, &value, error))
    return FALSE;
  if (!parse_colour (text, &colour)) {
    g_autofree char *quoted = evo_excerpt (text, -1);
    return evo_refuse (error, _ ("in the palette, “%s” is not a colour such as #1c4fd8 or navy"),
                       quoted);
  }
  evo_colouring_change (self, value, colour);
  return TRUE;
}

static gboolean parse_item (const char *item, gboolean alone, EvoColouring *self, GError **error) {
  g_auto (GStrv) sides = g_strsplit (item, "=", 2);
  EvoColour colour = 0;
  if (sides[1] != NULL)
    return parse_assignment (sides[0], sides[1], self, error);
  g_auto (GStrv) placed = g_strsplit (item, "@", 2);
  guint64 percent = 0;
  if (evo_scheme_find (item, NULL) != NULL) {
    self->scheme = evo_scheme_find (item, NULL);
  } else if (parse_colour (placed[0], &colour) &&
             (placed[1] == NULL ||
              (self->listed != NULL &&
               g_ascii_string_to_unsigned (placed[1], 10, 0, 100, &percent, NULL)))) {
    if (placed[1] != NULL)
      evo_colouring_add_place (self, (unsigned) percent);
    if (self->listed == NULL)
      self->listed = g_array_new (FALSE, FALSE, sizeof colour);
    g_array_append_val (self->listed, colour);
  } else {
    g_autofree char *quoted = evo_excerpt (item, -1);
    return alone && g_ascii_isalpha (*item)
               ? evo_scheme_find (item, error) != NULL
               : evo_refuse (error,
                             _ ("in the palette, “%s” is not a colour such as #1c4fd8 or navy, "
                                "VALUE=COLOUR, or only=VALUE"),
                             quoted);
  }
  return TRUE;
}

gboolean evo_colouring_parse (const char *text, EvoColouring *self, GError **error) {
  g_auto (GStrv) items = g_strsplit_set (text, ", ;", 4 * EVO_MAX_MODULUS);
  g_auto (EvoColouring) parsed = {0};
  for (char **item = items; *item != NULL; item++)
    if (**item != '\0' && !parse_item (*item, items[1] == NULL, &parsed, error))
      return FALSE;
  if ((parsed.listed != NULL && parsed.listed->len < 2) ||
      (parsed.scheme == NULL && !evo_colouring_is_custom (&parsed)))
    return evo_refuse (
        error, _ ("a palette is a name, or at least two colours: one for 0, and then the others"));
  if (!evo_colouring_has_valid_places (&parsed))
    return evo_refuse (error, _ ("in a gradient with places, every colour but the first needs one, "
                                 "in ascending order, as in black,navy@0,red@30,gold@100"));
  evo_colouring_set (self, &parsed);
  return TRUE;
}

char *evo_colouring_to_string (const EvoColouring *self) {
  GString *text = g_string_new (NULL);
  if (self->scheme != NULL)
    g_string_append_printf (text, "%s,", self->scheme->name);
  for (guint i = 0; self->listed != NULL && i < self->listed->len; i++) {
    g_string_append_printf (text, "#%06x",
                            g_array_index (self->listed, EvoColour, i) & ~EVO_OPAQUE);
    if (i > 0 && self->places != NULL)
      g_string_append_printf (text, "@%u", g_array_index (self->places, uint8_t, i - 1));
    g_string_append_c (text, ',');
  }
  for (guint i = 0; self->changed != NULL && i < self->changed->len; i++) {
    const EvoRecolouring change = g_array_index (self->changed, EvoRecolouring, i);
    g_string_append_printf (text, "%u=#%06x,", change.value, change.colour & ~EVO_OPAQUE);
  }
  if (self->has_only)
    g_string_append_printf (text, "only=%u,", self->only);
  return g_string_free (g_string_truncate (text, MAX (text->len, 1) - 1), FALSE);
}

EvoPalette *evo_colouring_make_palette (const EvoColouring *self, EvoCell modulus,
                                        EvoCell log_base) {
  EvoColouring settled = *self;
  settled.scheme = self->scheme != NULL ? self->scheme : EVO_SCHEME_LIGHT;
  EvoPalette *palette = evo_palette_new_with_base (settled.scheme, modulus, log_base);
  palette->recipe = evo_colouring_to_string (&settled);
  if (self->listed != NULL)
    evo_palette_follow_list (palette, (const EvoColour *) self->listed->data,
                             self->places != NULL ? (const uint8_t *) self->places->data : NULL,
                             self->listed->len);
  for (guint i = 0; self->changed != NULL && i < self->changed->len; i++) {
    const EvoRecolouring change = g_array_index (self->changed, EvoRecolouring, i);
    if (change.value < modulus)
      palette->colours[change.value] = change.colour;
  }
  for (EvoCell value = 1; value < modulus && self->has_only && self->only < modulus; value++)
    if (value != self->only)
      palette->colours[value] = palette->colours[self->only != 0 ? 0 : 1];
  return palette;
}

void evo_colouring_list (const EvoColouring *self, EvoCell modulus, EvoColouring *out) {
  const gboolean is_short = modulus > 0 && modulus <= EVO_MAX_LISTED_COLOURS;
  if (self->listed != NULL && (self->changed == NULL || !is_short)) {
    evo_colouring_set (out, &(EvoColouring){.listed = self->listed, self->places});
    return;
  }
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (EvoColour));
  g_autoptr (EvoPalette) palette = evo_colouring_make_palette (
      &(EvoColouring){self->scheme, self->listed, self->places, .changed = self->changed},
      is_short ? modulus : 2, 0);
  g_array_append_vals (list, palette->colours, is_short ? modulus : 1);
  if (modulus == 0 && palette->scheme->lowest != 0)
    g_array_append_vals (list, &(EvoColour){EVO_OPAQUE | palette->scheme->lowest}, 1);
  for (const EvoColour *stop = palette->scheme->ramp; !is_short && *stop != 0; stop++)
    g_array_append_vals (list, &(EvoColour){EVO_OPAQUE | *stop}, 1);
  evo_colouring_set (out, &(EvoColouring){.listed = list});
}
