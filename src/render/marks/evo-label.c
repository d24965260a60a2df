/* All text is laid out at one size, without hinting, and scaled as it is drawn. So lines break
 * alike in every format, a zoom looks up no new fonts, and one layout serves every cell that holds
 * the same number. */
#include "render/marks/evo-label.h"

#include "render/colour/evo-tracer.h"

#include <math.h>
#include <pango/pangocairo.h>

#define LAYOUT_SIZE 64.0
#define CAPITAL_HEIGHT 0.72    /* of the font's size */
#define MOST_KEPT_LAYOUTS 5000 /* enough for every value of a cell */

/* In device units. FreeType refuses a huge font, which cairo reports as a lack of memory. */
#define LARGEST_GLYPH 1000.0

/* Pango's objects belong to the font map of one thread. */
typedef struct {
  PangoContext *context;
  GHashTable *labels; /* from a text to its PangoLayout */
} Typesetter;

static void typesetter_free (void *data) {
  Typesetter *self = data;
  g_hash_table_unref (self->labels);
  g_object_unref (self->context);
  g_free (self);
}

static PangoContext *make_context (void) {
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_from_string ("sans-serif");
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_context_set_font_description (context, font);
  pango_font_description_free (font);
  pango_context_set_round_glyph_positions (context, FALSE);

  /* Subpixel smoothing would leave coloured fringes in a saved or scaled picture. */
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  return context;
}

static Typesetter *get_typesetter (void) {
  static GPrivate of_thread = G_PRIVATE_INIT (typesetter_free);
  Typesetter *self = g_private_get (&of_thread);
  if (self == NULL) {
    self = g_new (Typesetter, 1);
    self->context = make_context ();
    self->labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
    g_private_set (&of_thread, self);
  }
  return self;
}

static PangoLayout *make_layout (const char *text) {
  g_autofree char *valid = g_strdelimit (g_utf8_make_valid (text, -1), "\t", ' ');
  PangoLayout *layout = pango_layout_new (get_typesetter ()->context);
  pango_layout_set_text (layout, valid, -1);
  return layout;
}

/* The outline is taken at the layout's own size, and only then enlarged. */
static void fill_outline (cairo_t *cr, PangoLayoutLine *line) {
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_move_to (cr, 0, 0);
  pango_cairo_layout_line_path (cr, line);
  cairo_path_t *outline = cairo_copy_path (cr);
  cairo_restore (cr);
  cairo_new_path (cr);
  cairo_append_path (cr, outline);
  cairo_path_destroy (outline);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  evo_draw_fill (cr);
}

static void draw_line (cairo_t *cr, PangoLayoutLine *line, double x, double y, double size) {
  const double scale = size / LAYOUT_SIZE;
  double across = size, down = 0;
  PangoRectangle extent = {0};
  cairo_user_to_device_distance (cr, &across, &down);
  pango_layout_line_get_extents (line, NULL, &extent);

  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, round (x - scale * pango_units_to_double (extent.width) / 2),
                   round (y + size * CAPITAL_HEIGHT / 2));
  cairo_scale (cr, scale, scale);
  if (hypot (across, down) > LARGEST_GLYPH || evo_draw_is_traced (cr))
    fill_outline (cr, line);
  else
    pango_cairo_show_layout_line (cr, line);
  cairo_restore (cr);
  cairo_new_path (cr);
}

void evo_label_draw (cairo_t *cr, const char *text, double x, double y, double size) {
  if (!evo_draw_announce_text (cr, &(EvoTracedText){text, x, y, .size = size})) {
    cairo_new_path (cr);
    return;
  }
  GHashTable *labels = get_typesetter ()->labels;
  PangoLayout *layout = g_hash_table_lookup (labels, text);
  if (layout == NULL) {
    if (g_hash_table_size (labels) >= MOST_KEPT_LAYOUTS)
      g_hash_table_remove_all (labels);
    layout = make_layout (text);
    pango_layout_set_single_paragraph_mode (layout, TRUE);
    g_hash_table_insert (labels, g_strdup (text), layout);
  }
  /* Whole sizes are sharper, and there are few of them for cairo to keep glyphs of. */
  if (round (size) > 0)
    draw_line (cr, pango_layout_get_line_readonly (layout, 0), x, y, round (size));
}

void evo_label_draw_number (cairo_t *cr, int number, double x, double y, double size) {
  char text[16];
  g_snprintf (text, sizeof text, "%s%d", number < 0 ? "−" : "", ABS (number));
  evo_label_draw (cr, text, x, y, size);
}

static PangoLayout *break_lines (const EvoParagraph *self) {
  PangoLayout *layout = make_layout (self->text);
  pango_layout_set_width (layout, pango_units_from_double (self->width * LAYOUT_SIZE / self->size));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);

  /* In a formula, a hyphen that the user did not type would read as a minus. */
  PangoAttrList *attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  return layout;
}

int evo_paragraph_count_lines (const EvoParagraph *self) {
  g_autoptr (PangoLayout) layout = break_lines (self);
  return pango_layout_get_line_count (layout) - (g_str_has_suffix (self->text, "\n") ? 1 : 0);
}

void evo_paragraph_draw (const EvoParagraph *self, cairo_t *cr) {
  if (!evo_draw_announce_text (cr, &(EvoTracedText){self->text, 0, self->line_height / 2,
                                                    self->size, self->width, self->line_height}))
    return;
  g_autoptr (PangoLayout) layout = break_lines (self);
  for (int i = 0; i < pango_layout_get_line_count (layout); i++) {
    PangoLayoutLine *line = pango_layout_get_line_readonly (layout, i);
    PangoRectangle extent = {0};
    pango_layout_line_get_extents (line, NULL, &extent);
    const double width = self->size / LAYOUT_SIZE * pango_units_to_double (extent.width);
    draw_line (cr, line, self->is_flush_left ? width / 2 : 0, (i + 0.5) * self->line_height,
               self->size);
  }
}
