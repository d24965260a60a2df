#include "io/evo-scene.h"

#include "compute/evo-evolution.h"
#include "compute/evo-lights.h"
#include "compute/evo-part.h"
#include "compute/evo-prime.h"

void evo_scene_set_seed (EvoScene *self, EvoGrid *seed) {
  g_autoptr (EvoGrid) old = self->seed;
  self->seed = seed != NULL ? evo_grid_ref (seed) : NULL;
}

void evo_scene_set (EvoScene *self, const EvoScene *other) {
  self->modulus = other->modulus;
  self->steps = other->steps;
  self->lights = other->lights;
  evo_scene_set_seed (self, other->seed);
  evo_rect_set (&self->region, &other->region);
}

void evo_scene_clear (EvoScene *self) {
  evo_scene_set (self, &EVO_SCENE_INIT);
}

static void replace (EvoPattern **pattern, EvoPattern *next) {
  evo_pattern_unref (*pattern);
  *pattern = next;
}

EvoPattern *evo_scene_build (const EvoScene *self, GError **error) {
  if (self->steps > 0 && !evo_prime_require (self->modulus, _("evolution"), error))
    return NULL;
  g_autoptr (EvoGrid) seed =
      self->seed != NULL ? evo_grid_ref (self->seed) : evo_grid_new_single (1);
  EvoPattern *pattern = evo_grid_to_pattern (seed, self->modulus);
  replace (&pattern, evo_evolution_new (pattern, self->steps));
  if (self->lights)
    replace (&pattern, evo_lights_new (pattern));
  if (!evo_rect_is_empty (&self->region))
    replace (&pattern, evo_crop_new (pattern, &self->region));
  return pattern;
}

char *evo_scene_suggest_name (const EvoScene *self) {
  return g_strdup_printf ("evo-p%u-n%u%s", self->modulus, self->steps,
                          self->lights ? "-lights" : "");
}
