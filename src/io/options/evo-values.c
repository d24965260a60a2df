#include "io/options/evo-values.h"

#include "compute/board/evo-board.h"
#include "io/grid/evo-grid-reader.h"

#include <string.h>

#define MAX_CAMERA_DIGITS 40000

gboolean evo_parse_count (const char *text, const char *what, unsigned min, unsigned max,
                          unsigned *count, GError **error) {
  int64_t number = *count;
  if (text != NULL && !evo_number_parse_small (text, what, min, max, &number, error))
    return FALSE;
  *count = (unsigned) number;
  return TRUE;
}

gboolean evo_parse_modulus (const char *text, EvoCell *modulus, GError **error) {
  unsigned number = *modulus;
  const gboolean valid =
      evo_parse_count (text, _ ("the number of colours (-p)"), 2, EVO_MAX_MODULUS, &number, error);
  *modulus = (EvoCell) number;
  return valid;
}

gboolean evo_parse_size (const char *text, const char *form, int max, int *first, int *second,
                         GError **error) {
  g_autoptr (GString) plain = g_string_new (text);
  g_string_replace (plain, "×", "x", 0);
  g_auto (GStrv) sides = g_strsplit_set (plain->str, "xX", -1);
  int64_t one = 0, other = 0;
  if (g_strv_length (sides) != 2 || !evo_number_parse_small (sides[0], form, 1, max, &one, NULL) ||
      !evo_number_parse_small (sides[1], form, 1, max, &other, NULL)) {
    g_autofree char *quoted = evo_excerpt (text, -1);
    return evo_refuse (error, _ ("%s takes two whole numbers from 1 to %d, not “%s”"), form, max,
                       quoted);
  }
  *first = (int) one;
  *second = (int) other;
  return TRUE;
}

gboolean evo_parse_stencil (const char *text, EvoCell modulus, EvoReadOptions *reading,
                            EvoStencil *stencil, GError **error) {
  const EvoNamedStencil *named = text != NULL ? evo_stencil_find (text) : NULL;
  if (named != NULL)
    *stencil = named->stencil;
  if (text == NULL || named != NULL)
    return TRUE;
  if (evo_piece_find (text) != EVO_PIECE_NONE)
    return evo_refuse (
        error, _ ("the %s moves to the edge of a board, so it goes only with quiet and solve"),
        evo_piece_names[evo_piece_find (text)]);
  if (strlen (text) > 1 && strspn (text, G_CSET_a_2_z G_CSET_A_2_Z) == strlen (text) &&
      !g_file_test (text, G_FILE_TEST_EXISTS) && reading->hints.mark_count == 0) {
    g_autofree char *quoted = evo_excerpt (text, -1);
    return evo_refuse (error,
                       _ ("there is no stencil “%s”; choose plus, diagonal, box, knight or hex; on "
                          "a board rook, bishop or queen; or "
                          "give a grid such as 1,0,1/0,1,0/1,0,1"),
                       quoted);
  }
  EvoReadHints hints = reading->hints;
  hints.is_move = TRUE;
  char *note = NULL;
  g_autoptr (EvoGrid) grid = evo_grid_read_argument (text, modulus, &hints, &note, error);
  evo_read_options_add_note (reading, note);
  return grid != NULL && evo_stencil_set_grid (stencil, grid, error);
}

gboolean evo_parse_choice (const char *text, const char *what, const char *const *names,
                           unsigned *choice, GError **error) {
  if (text == NULL)
    return TRUE;
  g_autoptr (GString) list = g_string_new (NULL);
  for (unsigned i = 0; names[i] != NULL; i++) {
    if (g_ascii_strcasecmp (text, names[i]) == 0) {
      *choice = i;
      return TRUE;
    }
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", names[i]);
  }
  g_autofree char *quoted = evo_excerpt (text, -1);
  return evo_refuse (error, _ ("%s takes one of %s; not “%s”"), what, list->str, quoted);
}

gboolean evo_parse_real (const char *text, const char *what, double min, double max, double *number,
                         GError **error) {
  g_autofree char *plain = g_strdelimit (g_strdup (text), ",", '.'),
                  *quoted = evo_excerpt (text, -1);
  char *end = NULL;
  const double value = g_ascii_strtod (plain, &end);
  if (end == plain || *end != '\0' || !(value >= min && value <= max))
    return evo_refuse (error, _ ("%s takes a number from %g to %g, not “%s”"), what, min, max,
                       quoted);
  *number = value;
  return TRUE;
}

gboolean evo_parse_region (const char *text, EvoRect *region, GError **error) {
  g_auto (GStrv) parts = g_strsplit (text, ",", 5);
  g_autofree char *quoted = evo_excerpt (text, -1);
  fmpz *numbers[] = {&region->x, &region->y, &region->width, &region->height};
  if (g_strv_length (parts) != G_N_ELEMENTS (numbers))
    return evo_refuse (error, _ ("--region takes four numbers, X,Y,W,H, not “%s”"), quoted);
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!evo_number_parse (parts[i], numbers[i], error)) {
      g_prefix_error (error, "--region: ");
      return FALSE;
    }
  return !evo_rect_is_empty (region) ||
         evo_refuse (error, _ ("the width and height in --region X,Y,W,H must be at least 1"));
}

char *evo_write_region (const EvoRect *region) {
  g_autofree char *x = evo_number_to_string (&region->x), *y = evo_number_to_string (&region->y),
                  *width = evo_number_to_string (&region->width),
                  *height = evo_number_to_string (&region->height);
  return g_strjoin (",", x, y, width, height, NULL);
}

/* A camera that has been far in may have more digits than anybody types. */
static gboolean parse_long_number (const char *text, fmpz *number) {
  const char *digits = text + (*text == '-');
  const size_t length = strspn (digits, G_CSET_DIGITS);
  if (length > 0 && length <= MAX_CAMERA_DIGITS && digits[length] == '\0')
    return fmpz_set_str (number, text, 10) == 0;
  return evo_number_parse (text, number, NULL);
}

static gboolean parse_fraction (const char *text, fmpq *fraction) {
  g_auto (GStrv) parts = g_strsplit (text, "/", 2);
  g_auto (fmpz) top = 0, bottom = 1;
  if (parts[0] == NULL || !parse_long_number (parts[0], &top) ||
      (parts[1] != NULL && !parse_long_number (parts[1], &bottom)) || fmpz_is_zero (&bottom))
    return FALSE;
  fmpq_set_fmpz_frac (fraction, &top, &bottom);
  return TRUE;
}

gboolean evo_parse_camera (const char *text, EvoCamera *camera, GError **error) {
  g_auto (GStrv) parts = g_strsplit (text, ",", 4);
  g_autofree char *quoted = evo_excerpt (text, -1);
  const guint count = g_strv_length (parts);
  unsigned side = 0;
  if (count == 4 &&
      !evo_parse_count (parts[3], _ ("a view's SIDE"), 1, EVO_MAX_STYLE_SIDE, &side, error))
    return FALSE;
  camera->zoom = 0;
  camera->style_side = (int) side;
  return (count >= 3 && parse_fraction (parts[0], &camera->x) &&
          parse_fraction (parts[1], &camera->y) && parse_fraction (parts[2], &camera->unit) &&
          fmpq_sgn (&camera->unit) > 0) ||
         evo_refuse (error,
                     _ ("a view is X,Y,PIXEL: three fractions such as 1/100, with the last above "
                        "0; not “%s”"),
                     quoted);
}

static void append_fraction (GString *text, const fmpq *fraction) {
  g_autofree char *top = evo_number_to_string (fmpq_numref (fraction)),
                  *bottom = evo_number_to_string (fmpq_denref (fraction));
  g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "", top);
  if (!fmpz_is_one (fmpq_denref (fraction)))
    g_string_append_printf (text, "/%s", bottom);
}

gboolean evo_parse_spot (const char *text, const char *what, EvoSpot *spot, GError **error) {
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);
  g_autofree char *quoted = evo_excerpt (text, -1);
  return (g_strv_length (parts) == 2 && parse_fraction (parts[0], &spot->x) &&
          parse_fraction (parts[1], &spot->y)) ||
         evo_refuse (error, _ ("%s takes X,Y: two fractions such as 1/3,-1/10; not “%s”"), what,
                     quoted);
}

char *evo_write_spot (const EvoSpot *spot) {
  GString *text = g_string_new (NULL);
  append_fraction (text, &spot->x);
  append_fraction (text, &spot->y);
  return g_string_free (text, FALSE);
}

char *evo_write_camera (const EvoCamera *camera) {
  g_auto (fmpq) pixel = EVO_FRACTION_ZERO;
  GString *text = g_string_new (NULL);
  evo_camera_get_pixel (camera, &pixel);
  append_fraction (text, &camera->x);
  append_fraction (text, &camera->y);
  append_fraction (text, &pixel);
  if (camera->style_side > 0)
    g_string_append_printf (text, ",%d", camera->style_side);
  return g_string_free (text, FALSE);
}
