#include "scene/evo-field-types.h"

#include "io/grid/evo-grid-reader.h"
#include "io/grid/evo-grid-writer.h"
#include "io/image/evo-export.h"
#include "io/options/evo-board-name.h"
#include "io/options/evo-values.h"
#include "io/palette/evo-saved-palettes.h"
#include "scene/evo-scene.h"

#define MOST_CELLS_IN_AN_OPTION 2000
#define LANDSCAPE "-landscape"
#define MOST_INCHES 200 /* the largest page that PDF allows */

/* The parameters of every read() and write(). */
#define READING                                                                                    \
  const EvoField *field, void *value, const char *text, const EvoFieldSource *source, GError **error
#define WRITING const EvoField *field, const void *value, gboolean as_option

static const char *const truths[] = {"false", "true", NULL};

static gboolean read_flag (READING) {
  return evo_parse_choice (text, source->what, truths, value, error);
}

static char *write_flag (WRITING) {
  return g_strdup (truths[*(const gboolean *) value != FALSE]);
}

const EvoFieldType evo_flag_type = {sizeof (gboolean), .read = read_flag, .write = write_flag};

/* A file may also hold 0, which stands for the default. */
static gboolean read_count (READING) {
  return evo_parse_count (text, source->what, source->options != NULL ? (unsigned) field->least : 0,
                          (unsigned) field->most, value, error);
}

static char *write_count (WRITING) {
  return g_strdup_printf ("%u", *(const unsigned *) value);
}

const EvoFieldType evo_count_type = {sizeof (unsigned), .read = read_count, .write = write_count};

static gboolean read_choice (READING) {
  return evo_parse_choice (text, source->what, field->choices, value, error);
}

static char *write_choice (WRITING) {
  return g_strdup (field->choices[*(const unsigned *) value]);
}

const EvoFieldType evo_choice_type = {sizeof (unsigned), .read = read_choice,
                                      .write = write_choice};

static gboolean read_modulus (READING) {
  return evo_parse_modulus (text, value, error);
}

static char *write_modulus (WRITING) {
  return g_strdup_printf ("%u", *(const EvoCell *) value);
}

const EvoFieldType evo_modulus_type = {sizeof (EvoCell), .read = read_modulus,
                                       .write = write_modulus};

static void set_integer (void *value, const void *other) {
  fmpz_set (value, other);
}

static gboolean equal_integers (const void *value, const void *other) {
  return fmpz_equal (value, other);
}

static gboolean read_integer (READING) {
  if (evo_number_parse (text, value, error))
    return TRUE;
  if (source->options != NULL)
    g_prefix_error (error, "%s: ", source->what);
  return FALSE;
}

static char *write_integer (WRITING) {
  return evo_number_to_string (value);
}

const EvoFieldType evo_integer_type = {sizeof (fmpz), set_integer, equal_integers, read_integer,
                                       .write = write_integer};

static void set_start (void *value, const void *other) {
  ((EvoStart *) value)->given = ((const EvoStart *) other)->given;
  fmpz_set (&((EvoStart *) value)->number, &((const EvoStart *) other)->number);
}

static gboolean equal_starts (const void *value, const void *other) {
  const EvoStart *one = value, *two = other;
  return one->given == two->given && fmpz_equal (&one->number, &two->number);
}

static gboolean read_start (READING) {
  EvoStart *start = value;
  start->given = TRUE;
  return read_integer (field, &start->number, text, source, error);
}

static char *write_start (WRITING) {
  return evo_number_to_string (&((const EvoStart *) value)->number);
}

const EvoFieldType evo_start_type = {sizeof (EvoStart), set_start, equal_starts, read_start,
                                     .write = write_start};

static gboolean read_real (READING) {
  return evo_parse_real (text, source->what, field->least, field->most, value, error);
}

/* Fifteen digits write 0.6 as it was typed. More are used only if those would not read back. */
static char *write_real (WRITING) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const double real = *(const double *) value;
  g_ascii_formatd (digits, sizeof digits, "%.15g", real);
  return g_strdup (g_ascii_strtod (digits, NULL) == real
                       ? digits
                       : g_ascii_dtostr (digits, sizeof digits, real));
}

const EvoFieldType evo_real_type = {sizeof (double), .read = read_real, .write = write_real};

static gboolean equal_optionals (const void *value, const void *other) {
  const EvoOptional *one = value, *two = other;
  return one->given == two->given && one->value == two->value;
}

static gboolean read_optional (READING) {
  EvoOptional *optional = value;
  *optional = (EvoOptional){!g_str_equal (text, "default"), 0};
  return !optional->given || read_real (field, &optional->value, text, source, error);
}

static char *write_optional (WRITING) {
  const EvoOptional *optional = value;
  return optional->given ? write_real (field, &optional->value, as_option) : g_strdup ("default");
}

const EvoFieldType evo_optional_type = {sizeof (EvoOptional), .equal = equal_optionals,
                                        read_optional, write_optional};

gboolean evo_parse_length (const char *text, const char *what, double min, double max,
                           double *inches, GError **error) {
  static const struct {
    const char *name;
    double in_an_inch;
  } units[] = {{"cm", 2.54}, {"mm", 25.4}, {"in", 1}, {"pt", 72}};
  for (size_t i = 0; i < G_N_ELEMENTS (units); i++) {
    if (!g_str_has_suffix (text, units[i].name))
      continue;
    g_autofree char *number = g_strndup (text, strlen (text) - strlen (units[i].name));
    const double unit = units[i].in_an_inch;
    double length = 0;
    if (!evo_parse_real (g_strstrip (number), what, min * unit, max * unit, &length, error))
      return FALSE;
    *inches = CLAMP (length / unit, min, max);
    return TRUE;
  }
  return evo_refuse (error, _ ("%s takes a length in cm, mm, in or pt, such as 12cm"), what);
}

static gboolean read_length (READING) {
  return (source->options != NULL ? evo_parse_length : evo_parse_real) (
      text, source->what, field->least, field->most, value, error);
}

static char *write_length (WRITING) {
  g_autofree char *inches = write_real (field, value, as_option);
  return g_strconcat (inches, as_option ? "in" : "", NULL);
}

const EvoFieldType evo_length_type = {sizeof (double), .read = read_length, .write = write_length};

static const struct {
  const char *name;
  EvoPaper size;
} papers[] = {{"a0", {841 * EVO_MM, 1189 * EVO_MM}},
              {"a1", {594 * EVO_MM, 841 * EVO_MM}},
              {"a2", {420 * EVO_MM, 594 * EVO_MM}},
              {"a3", {297 * EVO_MM, 420 * EVO_MM}},
              {"a4", {210 * EVO_MM, 297 * EVO_MM}},
              {"a5", {148 * EVO_MM, 210 * EVO_MM}},
              {"a6", {105 * EVO_MM, 148 * EVO_MM}},
              {"letter", {8.5, 11}},
              {"legal", {8.5, 14}},
              {"tabloid", {11, 17}}};

static gboolean find_paper (const char *text, EvoPaper *paper) {
  for (size_t i = 0; i < G_N_ELEMENTS (papers); i++) {
    const EvoPaper size = papers[i].size;
    const char *rest =
        g_str_has_prefix (text, papers[i].name) ? text + strlen (papers[i].name) : NULL;
    if (rest != NULL && (*rest == '\0' || g_str_equal (rest, LANDSCAPE))) {
      *paper = *rest == '\0' ? size : (EvoPaper){size.height, size.width};
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean read_paper (READING) {
  EvoPaper *paper = value;
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_auto (GStrv) sides = g_strsplit (lower, "x", 2);
  if (find_paper (lower, paper))
    return TRUE;
  if (!g_ascii_isdigit (*lower) || sides[1] == NULL || strlen (sides[1]) < 3)
    return evo_refuse (error,
                       _ ("%s takes a0 to a6, letter, legal or tabloid, which may end in "
                          "-landscape; or a size such as 30x40cm"),
                       source->what);
  /* In 30x40cm the width takes its unit, which is always two letters, from the height. */
  const gboolean has_unit = g_ascii_isalpha (sides[0][strlen (sides[0]) - 1]);
  g_autofree char *width =
      g_strconcat (sides[0], has_unit ? "" : sides[1] + strlen (sides[1]) - 2, NULL);
  return evo_parse_length (width, source->what, 1, MOST_INCHES, &paper->width, error) &&
         evo_parse_length (sides[1], source->what, 1, MOST_INCHES, &paper->height, error);
}

static char *write_paper (WRITING) {
  const EvoPaper *paper = value;
  char width[G_ASCII_DTOSTR_BUF_SIZE], height[G_ASCII_DTOSTR_BUF_SIZE];
  for (size_t i = 0; i < G_N_ELEMENTS (papers); i++)
    if (papers[i].size.width == MIN (paper->width, paper->height) &&
        papers[i].size.height == MAX (paper->width, paper->height))
      return g_strconcat (papers[i].name, paper->width > paper->height ? LANDSCAPE : "", NULL);
  return g_strdup_printf ("%sx%sin", g_ascii_dtostr (width, sizeof width, paper->width),
                          g_ascii_dtostr (height, sizeof height, paper->height));
}

const EvoFieldType evo_paper_type = {sizeof (EvoPaper), .read = read_paper, write_paper};

static gboolean read_margin (READING) {
  double *inches = value;
  if (!evo_parse_length (g_str_equal (text, "0") ? "0cm" : text, source->what, 0, field->most,
                         inches, error))
    return FALSE;
  *inches = *inches > 0 ? *inches : -1;
  return TRUE;
}

static char *write_margin (WRITING) {
  return evo_length_type.write (field, &(double){MAX (*(const double *) value, 0)}, TRUE);
}

const EvoFieldType evo_margin_type = {sizeof (double), .read = read_margin, write_margin};

static void set_text (void *value, const void *other) {
  G_GNUC_UNUSED g_autofree char *old = *(char **) value;
  *(char **) value = g_strdup (*(char *const *) other);
}

static gboolean equal_texts (const void *value, const void *other) {
  return g_strcmp0 (*(char *const *) value, *(char *const *) other) == 0;
}

static gboolean read_text (READING) {
  g_autofree char *valid = *text != '\0' ? g_utf8_make_valid (text, -1) : NULL;
  if (valid != NULL && strlen (valid) > (size_t) field->most)
    return evo_refuse (error, _ ("%s may have up to %.0f bytes"), source->what, field->most);
  set_text (value, &valid);
  return TRUE;
}

static char *write_text (WRITING) {
  return g_strdup (*(char *const *) value);
}

const EvoFieldType evo_text_type = {sizeof (char *), set_text, equal_texts, read_text,
                                    .write = write_text};

static void set_region (void *value, const void *other) {
  evo_rect_set (value, other);
}

static gboolean equal_regions (const void *value, const void *other) {
  return evo_rect_equal (value, other);
}

static gboolean read_region (READING) {
  return evo_parse_region (text, value, error);
}

static char *write_region (WRITING) {
  return evo_write_region (value);
}

const EvoFieldType evo_region_type = {sizeof (EvoRect), set_region, equal_regions, read_region,
                                      .write = write_region};

static gboolean equal_stencils (const void *value, const void *other) {
  return evo_stencil_equal (value, other);
}

static gboolean read_stencil (READING) {
  if (source->options != NULL)
    return evo_parse_stencil (text, source->scene->modulus, source->options, value, error);
  return evo_stencil_from_string (text, value, error);
}

static char *write_stencil (WRITING) {
  return evo_stencil_to_string (value);
}

const EvoFieldType evo_stencil_type = {sizeof (EvoStencil), .equal = equal_stencils, read_stencil,
                                       write_stencil};

static void set_palette (void *value, const void *other) {
  evo_colouring_set (value, other);
}

static gboolean equal_palettes (const void *value, const void *other) {
  return evo_colouring_equal (value, other);
}

static gboolean read_palette (READING) {
  return (source->options != NULL ? evo_palette_option_parse : evo_colouring_parse) (text, value,
                                                                                     error);
}

static char *write_palette (WRITING) {
  return evo_colouring_to_string (value);
}

const EvoFieldType evo_palette_type = {sizeof (EvoColouring), set_palette, equal_palettes,
                                       read_palette, .write = write_palette};

static void set_camera (void *value, const void *other) {
  EvoCamera *old = *(EvoCamera **) value, *camera = NULL;
  if (*(EvoCamera *const *) other != NULL) {
    camera = g_memdup2 (&EVO_CAMERA_INIT, sizeof *camera);
    evo_camera_set (camera, *(EvoCamera *const *) other);
  }
  *(EvoCamera **) value = camera;
  if (old != NULL)
    evo_camera_clear (old);
  g_free (old);
}

static gboolean equal_cameras (const void *value, const void *other) {
  const EvoCamera *one = *(EvoCamera *const *) value, *two = *(EvoCamera *const *) other;
  return one != NULL && two != NULL ? evo_camera_equal (one, two) : one == two;
}

static gboolean read_camera (READING) {
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  if (!evo_parse_camera (text, &camera, error))
    return FALSE;
  set_camera (value, &(EvoCamera *){&camera});
  return TRUE;
}

static char *write_camera (WRITING) {
  return evo_write_camera (*(EvoCamera *const *) value);
}

const EvoFieldType evo_camera_type = {sizeof (EvoCamera *), set_camera, equal_cameras, read_camera,
                                      .write = write_camera};

static void set_spot (void *value, const void *other) {
  EvoSpot *old = *(EvoSpot **) value, *spot = NULL;
  if (*(EvoSpot *const *) other != NULL) {
    spot = g_memdup2 (&EVO_SPOT_INIT, sizeof *spot);
    evo_spot_set (spot, *(EvoSpot *const *) other);
  }
  *(EvoSpot **) value = spot;
  if (old != NULL)
    evo_spot_clear (old);
  g_free (old);
}

static gboolean equal_spots (const void *value, const void *other) {
  const EvoSpot *one = *(EvoSpot *const *) value, *two = *(EvoSpot *const *) other;
  return one != NULL && two != NULL ? fmpq_equal (&one->x, &two->x) && fmpq_equal (&one->y, &two->y)
                                    : one == two;
}

static gboolean read_spot (READING) {
  g_auto (EvoSpot) spot = EVO_SPOT_INIT;
  if (!evo_parse_spot (text, source->what, &spot, error))
    return FALSE;
  set_spot (value, &(EvoSpot *){&spot});
  return TRUE;
}

static char *write_spot (WRITING) {
  return evo_write_spot (*(EvoSpot *const *) value);
}

const EvoFieldType evo_spot_type = {sizeof (EvoSpot *), set_spot, equal_spots, read_spot,
                                    .write = write_spot};

static gboolean read_size (READING) {
  EvoImageSize *size = value;
  return evo_parse_size (text, "--size WIDTHxHEIGHT", EVO_MAX_IMAGE_SIDE, &size->width,
                         &size->height, error);
}

static char *write_size (WRITING) {
  const EvoImageSize *size = value;
  return g_strdup_printf ("%dx%d", size->width, size->height);
}

static void exchange_size (EvoCodec *codec, void *value, const EvoScene *scene) {
  EvoImageSize *size = value;
  unsigned width = (unsigned) size->width, height = (unsigned) size->height;
  evo_codec_count (codec, "width", EVO_MAX_IMAGE_SIDE, &width);
  evo_codec_count (codec, "height", EVO_MAX_IMAGE_SIDE, &height);
  *size = (EvoImageSize){(int) width, (int) height};
  if (codec->error == NULL &&
      ((width == 0) != (height == 0) || (scene->camera != NULL && width == 0)))
    evo_refuse (&codec->error, _ ("[Image] needs both a width and a height"));
}

const EvoFieldType evo_size_type = {sizeof (EvoImageSize), .read = read_size, write_size,
                                    exchange_size};

static void set_grid (void *value, const void *other) {
  evo_grid_replace (value, *(EvoGrid *const *) other);
}

static gboolean equal_grids (const void *value, const void *other) {
  return evo_grid_equal (*(EvoGrid *const *) value, *(EvoGrid *const *) other);
}

static uint64_t count_grid_cells (const void *value) {
  const EvoGrid *grid = *(EvoGrid *const *) value;
  return grid != NULL ? grid->rows * grid->columns : 0;
}

static gboolean read_grid (READING) {
  const EvoCell modulus = source->scene->modulus;
  g_autoptr (EvoGrid) grid =
      source->options != NULL
          ? evo_read_options_read_grid (source->options, text, modulus, error)
          : evo_grid_read_inline (text, field->type == &evo_seed_type ? EVO_MAX_MODULUS : modulus,
                                  error);
  evo_grid_replace (value, grid);
  return grid != NULL;
}

static char *write_grid (WRITING) {
  if (as_option && count_grid_cells (value) > MOST_CELLS_IN_AN_OPTION)
    return NULL;
  g_autoptr (EvoGrid) grid = evo_seed_get_grid (*(EvoGrid *const *) value);
  return evo_grid_to_inline (grid);
}

/* These two differ only in their addresses, by which read_grid() tells them apart. */
const EvoFieldType evo_seed_type = {sizeof (EvoGrid *), set_grid,
                                    equal_grids,        read_grid,
                                    write_grid,         .count_cells = count_grid_cells};
const EvoFieldType evo_cells_type = {sizeof (EvoGrid *), set_grid,
                                     equal_grids,        read_grid,
                                     write_grid,         .count_cells = count_grid_cells};

EvoGrid *evo_seed_get_grid (EvoGrid *seed) {
  return seed != NULL ? evo_grid_ref (seed) : evo_grid_new_single (1);
}
