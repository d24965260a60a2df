#include "io/evo-options.h"

#include "io/evo-grid-reader.h"

#include <string.h>

void evo_options_clear (EvoOptions *self) {
  char *const texts[] = {self->modulus, self->seed,  self->steps,    self->power, self->chase,
                         self->columns, self->curve, self->erasures, self->region};
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  *self = (EvoOptions){0};
}

/* G_OPTION_ARG_FILENAME takes the bytes as they are, where a string would depend on the locale. */
void evo_options_add_to_group (EvoOptions *self, GOptionGroup *group) {
  const GOptionEntry entries[] = {
      {"colors", 'p', 0, G_OPTION_ARG_FILENAME, &self->modulus,
       _ ("The modulus, 2 to 4093 (default 2)"), "K"},
      {"colours", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &self->modulus, NULL, NULL},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &self->seed,
       _ ("A file, - for standard input, or rows such as 1,1,1/0,1,0 (default 1)"), "GRID"},
      {"steps", 'n', 0, G_OPTION_ARG_FILENAME, &self->steps,
       _ ("Evolve the seed N times, up to 1000 (default 1, or 0 with --seed)"), "N"},
      {"power", 0, 0, G_OPTION_ARG_FILENAME, &self->power,
       _ ("Or multiply the seed by g^M, with any modulus"), "M"},
      {"chase", 0, 0, G_OPTION_ARG_FILENAME, &self->chase,
       _ ("Or chase K0 clicks down the half-plane"), "K0"},
      {"columns", 0, 0, G_OPTION_ARG_FILENAME, &self->columns,
       _ ("Or chase two columns left and right"), "GRID"},
      {"curve", 0, 0, G_OPTION_ARG_FILENAME, &self->curve,
       _ ("Or take the pattern of a point of the curve g = 0"), "A,B"},
      {"erase", 0, 0, G_OPTION_ARG_FILENAME, &self->erasures,
       _ ("Then keep only rows and columns p, 2p, …, N times over"), "N"},
      {"lights", 0, 0, G_OPTION_ARG_NONE, &self->lights,
       _ ("Then take the lights that these clicks leave"), NULL},
      {"region", 0, 0, G_OPTION_ARG_FILENAME, &self->region,
       _ ("Then only this window; numbers may be written like 3^40-7"), "X,Y,W,H"},
      G_OPTION_ENTRY_NULL,
  };
  g_option_group_add_entries (group, entries);
}

static unsigned count_kinds (const EvoOptions *self) {
  const char *const kinds[] = {self->steps, self->power, self->chase, self->columns, self->curve};
  unsigned count = 0;
  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++)
    count += kinds[i] != NULL;
  return count;
}

gboolean evo_options_any_given (const EvoOptions *self) {
  return count_kinds (self) > 0 || self->modulus != NULL || self->seed != NULL ||
         self->erasures != NULL || self->region != NULL || self->lights;
}

static gboolean parse_number (const char *text, const char *option, fmpz *number, GError **error) {
  if (evo_number_parse (text, number, error))
    return TRUE;
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

static gboolean parse_region (const char *text, EvoRect *region, GError **error) {
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  g_autofree char *quoted = evo_excerpt (text, -1);
  fmpz *numbers[] = {&region->x, &region->y, &region->width, &region->height};
  if (g_strv_length (parts) != G_N_ELEMENTS (numbers))
    return evo_refuse (error, _ ("--region takes four numbers, X,Y,W,H, not “%s”"), quoted);
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!parse_number (parts[i], "--region", numbers[i], error))
      return FALSE;
  if (evo_rect_is_empty (region))
    return evo_refuse (error, _ ("the width and height in --region X,Y,W,H must be at least 1"));
  return TRUE;
}

gboolean evo_options_parse_count (const char *text, const char *what, unsigned min, unsigned max,
                                  unsigned *count, GError **error) {
  int64_t number = *count;
  if (text != NULL && !evo_number_parse_small (text, what, min, max, &number, error))
    return FALSE;
  *count = (unsigned) number;
  return TRUE;
}

static gboolean read_seed (const char *argument, EvoScene *scene, GError **error) {
  g_autoptr (EvoGrid) seed = evo_grid_read_argument (argument, scene->modulus, error);
  if (seed != NULL)
    evo_scene_set_seed (scene, seed);
  return seed != NULL;
}

static gboolean apply_chase (const char *text, EvoScene *scene, GError **error) {
  g_auto (fmpz) k0 = 0;
  if (!parse_number (text, "--chase", &k0, error))
    return FALSE;
  g_autoptr (EvoGrid) seed = evo_grid_new_single ((EvoCell) fmpz_fdiv_ui (&k0, scene->modulus));
  evo_scene_set_seed (scene, seed);
  scene->kind = EVO_SCENE_CHASE;
  return TRUE;
}

static gboolean apply_curve (const char *text, EvoScene *scene, GError **error) {
  g_auto (EvoPoint) point = {0};
  if (!evo_point_parse (text, &point, NULL)) {
    g_autofree char *quoted = evo_excerpt (text, -1);
    return evo_refuse (error, _ ("--curve takes two whole numbers, A,B, not “%s”"), quoted);
  }
  g_autoptr (EvoGrid) seed = evo_grid_new (1, 2);
  seed->cells[0] = (EvoCell) fmpz_fdiv_ui (&point.x, scene->modulus);
  seed->cells[1] = (EvoCell) fmpz_fdiv_ui (&point.y, scene->modulus);
  evo_scene_set_seed (scene, seed);
  scene->kind = EVO_SCENE_CURVE;
  return TRUE;
}

static gboolean apply_kind (const EvoOptions *self, EvoScene *scene, GError **error) {
  if (count_kinds (self) > 1)
    return evo_refuse (error,
                       _ ("give only one of --steps, --power, --chase, --columns and --curve"));
  if (self->seed != NULL && count_kinds (self) == 1 && self->steps == NULL && self->power == NULL)
    return evo_refuse (error, _ ("--seed goes only with --steps or --power"));
  if (self->chase != NULL)
    return apply_chase (self->chase, scene, error);
  if (self->curve != NULL)
    return apply_curve (self->curve, scene, error);
  if (self->columns != NULL) {
    scene->kind = EVO_SCENE_COLUMNS;
    return read_seed (self->columns, scene, error);
  }

  if (self->seed != NULL)
    scene->steps = 0;
  if (self->power != NULL)
    scene->kind = EVO_SCENE_POWER;
  return (self->power == NULL || parse_number (self->power, "--power", &scene->power, error)) &&
         evo_options_parse_count (self->steps, _ ("the step (-n)"), 0, EVO_MAX_STEPS, &scene->steps,
                                  error) &&
         (self->seed == NULL || read_seed (self->seed, scene, error));
}

gboolean evo_options_parse_modulus (const char *text, EvoCell *modulus, GError **error) {
  unsigned number = *modulus;
  const gboolean valid = evo_options_parse_count (text, _ ("the number of colours (-p)"), 2,
                                                  EVO_MAX_MODULUS, &number, error);
  *modulus = (EvoCell) number;
  return valid;
}

gboolean evo_options_parse_stencil (const char *text, EvoCell modulus, EvoStencil *stencil,
                                    GError **error) {
  const EvoNamedStencil *named = text != NULL ? evo_stencil_find (text) : NULL;
  if (named != NULL)
    *stencil = named->stencil;
  if (text == NULL || named != NULL)
    return TRUE;
  if (strlen (text) > 1 && strspn (text, G_CSET_a_2_z G_CSET_A_2_Z) == strlen (text) &&
      !g_file_test (text, G_FILE_TEST_EXISTS)) {
    g_autofree char *quoted = evo_excerpt (text, -1);
    return evo_refuse (error,
                       _ ("there is no stencil “%s”; choose plus, diagonal, box, knight or hex, or "
                          "give a grid such as 1,0,1/0,1,0/1,0,1"),
                       quoted);
  }
  g_autoptr (EvoGrid) grid = evo_grid_read_argument (text, modulus, error);
  return grid != NULL && evo_stencil_set_grid (stencil, grid, error);
}

gboolean evo_options_apply (const EvoOptions *self, EvoScene *scene, GError **error) {
  scene->lights |= self->lights;
  return evo_options_parse_modulus (self->modulus, &scene->modulus, error) &&
         evo_options_parse_count (self->erasures, "--erase", 0, EVO_MAX_STEPS, &scene->erasures,
                                  error) &&
         (self->region == NULL || parse_region (self->region, &scene->region, error)) &&
         apply_kind (self, scene, error) && evo_scene_validate (scene, error);
}

gboolean evo_options_parse_size (const char *text, const char *form, int max, int *first,
                                 int *second, GError **error) {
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
