#include "io/palette/evo-gpl.h"

#include "io/file/evo-input.h"
#include "io/file/evo-output.h"
#include "io/image/evo-export.h"

#include <string.h>

#define BANNER "GIMP Palette"
#define MOST_BYTES (1 << 20)

/* Three numbers, and then perhaps a name or a remark. Some of Fractint's maps write 256 for 255. */
static gboolean parse_numbers (const char *line, unsigned most, EvoColour *colour) {
  *colour = 0xff;
  for (int channel = 0; channel < 3; channel++) {
    char *end = NULL;
    line += strspn (line, " \t");
    const guint64 value = g_ascii_strtoull (line, &end, 10);
    if (!g_ascii_isdigit (*line) || value > most || strchr (" \t;#", *end) == NULL)
      return FALSE;
    *colour = *colour << 8 | (EvoColour) MIN (value, 255);
    line = end;
  }
  return TRUE;
}

static gboolean parse_hex (const char *line, EvoColour *colour) {
  line += *line == '#';
  *colour = EVO_OPAQUE | (EvoColour) g_ascii_strtoull (line, NULL, 16);
  return strlen (line) == 6 && strspn (line, "0123456789abcdefABCDEF") == 6;
}

static gboolean holds_no_colour (const char *line) {
  return *line == '\0' || *line == '#' || *line == ';' || g_str_has_prefix (line, "Name:") ||
         g_str_has_prefix (line, "Columns:") || g_str_has_prefix (line, "Channels:");
}

static gboolean refuse_line (const char *line, size_t number, GError **error) {
  if (g_str_has_prefix (line, "GIMP Gradient"))
    return evo_refuse (error, _ ("it is a GIMP gradient; export it as a palette"));
  if (g_str_has_prefix (line, "JASC-PAL"))
    return evo_refuse (error, _ ("it is a JASC palette; export it as a GIMP palette"));
  g_autofree char *quoted = evo_excerpt (line, -1);
  return evo_refuse (error,
                     _ ("line %zu, “%s”, is no colour; give red, green and blue as whole numbers "
                        "from 0 to 255, or outside a GIMP palette as in 1c4fd8"),
                     number, quoted);
}

/* The format has no places, so we keep one at the end of a colour's name. */
static void read_place (const char *line, EvoColouring *read) {
  const char *mark = strrchr (line, '@');
  guint64 percent = 0;
  if (mark != NULL && g_ascii_string_to_unsigned (mark + 1, 10, 0, 100, &percent, NULL))
    evo_colouring_add_place (read, (unsigned) percent);
}

/* Under GIMP's banner a # always starts a comment, even one such as #facade. */
static gboolean read_lines (GStrv lines, EvoColouring *read, GError **error) {
  GArray *colours = read->listed;
  gboolean has_banner = FALSE;
  for (size_t i = 0; lines[i] != NULL; i++) {
    const char *line = g_strstrip (lines[i]);
    EvoColour colour = 0;
    if (parse_numbers (line, has_banner ? 255 : 256, &colour) ||
        (!has_banner && parse_hex (line, &colour)))
      g_array_append_val (colours, colour);
    else if (colours->len == 0 && g_ascii_strcasecmp (line, BANNER) == 0)
      has_banner = TRUE;
    else if (!holds_no_colour (line))
      return refuse_line (line, i + 1, error);
    if (colour != 0 && colours->len > 1 && !holds_no_colour (line))
      read_place (line, read);
  }
  if (!evo_colouring_has_valid_places (read)) /* so the names only looked like places */
    g_clear_pointer (&read->places, g_array_unref);
  return TRUE;
}

gboolean evo_path_is_palette (const char *path) {
  return evo_path_has_extension (path, EVO_GPL_EXTENSION) ||
         evo_path_has_extension (path, ".map") || evo_path_has_extension (path, ".hex");
}

gboolean evo_gpl_read_bytes (GBytes *bytes, EvoColouring *colouring, GError **error) {
  size_t length = 0;
  if (g_bytes_get_size (bytes) > MOST_BYTES)
    return evo_refuse (error, _ ("it is over 1 MB, which is too large for a palette"));
  g_autofree char *text = evo_input_decode (bytes, NULL, &length, error);
  g_auto (GStrv) lines = text != NULL ? g_strsplit (text, "\n", -1) : NULL;
  GArray *colours = g_array_new (FALSE, FALSE, sizeof (EvoColour));
  g_auto (EvoColouring) read = {.listed = colours};
  if (lines == NULL || !read_lines (lines, &read, error))
    return FALSE;
  if (colours->len < 2 || colours->len > EVO_MAX_MODULUS)
    return evo_refuse (error, _ ("a palette has from 2 to %d colours, and this has %u"),
                       EVO_MAX_MODULUS, colours->len);
  evo_colouring_set (colouring, &read);
  return TRUE;
}

gboolean evo_gpl_read_file (const char *path, EvoColouring *colouring, GError **error) {
  g_autoptr (GBytes) bytes = evo_input_read (path, NULL, error);
  if (bytes != NULL && evo_gpl_read_bytes (bytes, colouring, error))
    return TRUE;
  evo_input_blame (path, error);
  return FALSE;
}

gboolean evo_gpl_save (const char *path, const char *name, const EvoColouring *colouring,
                       GError **error) {
  g_autoptr (EvoOutput) output = evo_output_new_file (path, error);
  g_autofree char *one_line = g_strdelimit (g_strdup (name), "\r\n", ' ');
  if (output == NULL)
    return FALSE;
  evo_output_print (output, BANNER "\nName: %s\n#\n", one_line);
  for (guint i = 0; i < colouring->listed->len; i++) {
    const EvoColour colour = g_array_index (colouring->listed, EvoColour, i);
    evo_output_print (output, "%3u %3u %3u\t%06x", evo_colour_red (colour),
                      evo_colour_green (colour), evo_colour_blue (colour), colour & ~EVO_OPAQUE);
    if (i > 0 && colouring->places != NULL)
      evo_output_print (output, "@%u", g_array_index (colouring->places, uint8_t, i - 1));
    evo_output_print (output, "\n");
  }
  return evo_output_finish (output, error);
}
