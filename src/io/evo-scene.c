#include "io/evo-scene.h"

#include "compute/evo-columns.h"
#include "compute/evo-erasure.h"
#include "compute/evo-half-plane.h"
#include "compute/evo-lights.h"
#include "compute/evo-part.h"
#include "compute/evo-power.h"
#include "compute/evo-prime.h"
#include "compute/evo-waves.h"

void evo_scene_set_seed (EvoScene *self, EvoGrid *seed) {
  evo_grid_replace (&self->seed, seed);
}

void evo_scene_set (EvoScene *self, const EvoScene *other) {
  self->modulus = other->modulus;
  self->steps = other->steps;
  self->kind = other->kind;
  self->erasures = other->erasures;
  fmpz_set (&self->power, &other->power);
  self->lights = other->lights;
  evo_scene_set_seed (self, other->seed);
  evo_rect_set (&self->region, &other->region);
}

void evo_scene_clear (EvoScene *self) {
  evo_scene_set (self, &EVO_SCENE_INIT);
}

EvoGrid *evo_scene_get_seed (const EvoScene *self) {
  return self->seed != NULL ? evo_grid_ref (self->seed) : evo_grid_new_single (1);
}

gboolean evo_scene_is_quick (const EvoScene *self) {
  g_autoptr (EvoGrid) seed = evo_scene_get_seed (self);
  return self->kind != EVO_SCENE_POWER || evo_power_is_quick (seed, self->modulus);
}

static EvoPattern *erased_evolution (const EvoScene *self, GError **error) {
  g_autoptr (EvoGrid) grid = evo_scene_get_seed (self);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, self->modulus);
  return evo_erasure_new_of_evolution (seed, self->steps, self->erasures, error);
}

/* Whether erasure fits depends on the bounds alone, so a power need not be computed to know. */
static gboolean validate_power (const EvoScene *self, GError **error) {
  g_autoptr (EvoGrid) seed = evo_scene_get_seed (self);
  if (!evo_power_check (seed, self->modulus, &self->power, error))
    return FALSE;
  g_auto (EvoRect) bounds = {0};
  evo_power_get_bounds (seed, &self->power, &bounds);
  g_autoptr (EvoPattern) any = evo_grid_to_pattern (seed, self->modulus);
  g_autoptr (EvoPattern) stand_in = evo_crop_new (any, &bounds);
  g_autoptr (EvoPattern) erased = evo_erasure_new (stand_in, self->erasures, error);
  return erased != NULL;
}

gboolean evo_scene_validate (const EvoScene *self, GError **error) {
  if (self->erasures > 0 && !evo_prime_require (self->modulus, _ ("erasure"), error))
    return FALSE;
  if (self->kind == EVO_SCENE_POWER)
    return validate_power (self, error);
  if (self->kind == EVO_SCENE_CHASE)
    return evo_prime_require (self->modulus, _ ("the half-plane chase"), error);
  if (self->kind == EVO_SCENE_COLUMNS)
    return evo_columns_check (self->seed, error);
  if (self->kind == EVO_SCENE_CURVE)
    return evo_prime_require (self->modulus, _ ("the curve"), error) &&
           evo_curve_check_point (self->modulus, self->seed->cells[0], self->seed->cells[1], error);
  if (self->steps > 0 && !evo_prime_require (self->modulus, _ ("evolution"), error))
    return FALSE;
  g_autoptr (EvoPattern) erased = erased_evolution (self, error);
  return erased != NULL;
}

static EvoPattern *build_clicks (const EvoScene *self, EvoProgress *progress) {
  g_autoptr (EvoGrid) seed = evo_scene_get_seed (self);
  g_autoptr (EvoPattern) whole = NULL;
  switch (self->kind) {
  case EVO_SCENE_STEPS:
    return erased_evolution (self, NULL);
  case EVO_SCENE_POWER:
    whole = evo_power_new (seed, self->modulus, &self->power, progress);
    break;
  case EVO_SCENE_CHASE:
    whole = evo_half_plane_new (self->modulus, seed->cells[0] % self->modulus);
    break;
  case EVO_SCENE_CURVE:
    whole = evo_waves_new (self->modulus, &(EvoWave){{seed->cells[0], seed->cells[1], 1}, 1}, 1);
    break;
  case EVO_SCENE_COLUMNS:
    whole = evo_columns_new (seed, self->modulus);
    break;
  }
  return whole != NULL ? evo_erasure_new (whole, self->erasures, NULL) : NULL;
}

static void replace (EvoPattern **pattern, EvoPattern *next) {
  evo_pattern_unref (*pattern);
  *pattern = next;
}

EvoPattern *evo_scene_build (const EvoScene *self, EvoProgress *progress, GError **error) {
  if (!evo_scene_validate (self, error))
    return NULL;
  g_autoptr (EvoPattern) pattern = build_clicks (self, progress);
  if (!evo_progress_check (progress, error))
    return NULL;
  if (self->lights)
    replace (&pattern, evo_lights_new (pattern));
  if (!evo_rect_is_empty (&self->region))
    replace (&pattern, evo_crop_new (pattern, &self->region));
  return g_steal_pointer (&pattern);
}

static EvoCheck *check_by_identity (const EvoScene *self, EvoPattern *pattern,
                                    EvoProgress *progress) {
  if (self->lights || !evo_rect_is_empty (&self->region) || !evo_scene_is_quick (self))
    return NULL;
  if (self->kind == EVO_SCENE_STEPS && self->steps > self->erasures) {
    const unsigned steps = evo_pattern_get_depth (pattern);
    g_autoptr (EvoPattern) seed = evo_pattern_coarser (pattern, steps);
    return evo_check_evolution (seed, steps, progress);
  }
  if (self->kind == EVO_SCENE_POWER && self->erasures == 0) {
    g_autoptr (EvoGrid) seed = evo_scene_get_seed (self);
    return evo_check_power (seed, self->modulus, &self->power, progress);
  }
  return NULL;
}

EvoCheck *evo_scene_check (const EvoScene *self, EvoPattern *pattern, uint64_t most_cells,
                           EvoProgress *progress, GError **error) {
  EvoCheck *check = evo_check_can_count (pattern, most_cells)
                        ? evo_check_cells (pattern, progress)
                        : check_by_identity (self, pattern, progress);
  if (check == NULL && evo_progress_check (progress, error)) {
    const EvoRect *bounds = evo_pattern_get_bounds (pattern);
    g_autofree char *rows = evo_number_approximate (&bounds->height),
                    *columns = evo_number_approximate (&bounds->width);
    evo_refuse (error,
                _ ("%s × %s cells are too many to count, and no identity gives their lights"), rows,
                columns);
  }
  return check;
}

char *evo_scene_suggest_name (const EvoScene *self) {
  static const char *const kinds[] = {[EVO_SCENE_CHASE] = "chase", "columns", "curve"};
  GString *name = g_string_new (NULL);
  g_autofree char *power = evo_number_to_string (&self->power);
  if (self->kind == EVO_SCENE_POWER)
    g_string_printf (name, "power-p%u-m%.20s", self->modulus, power);
  else if (self->kind != EVO_SCENE_STEPS)
    g_string_printf (name, "%s-p%u", kinds[self->kind], self->modulus);
  else
    g_string_printf (name, "evo-p%u-n%u", self->modulus, self->steps);
  if (self->erasures > 0)
    g_string_append_printf (name, "-erased%u", self->erasures);
  return g_string_free (g_string_append (name, self->lights ? "-lights" : ""), FALSE);
}
