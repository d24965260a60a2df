/* A seed, evolved so many steps. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  EvoGrid *seed; /* NULL for a single 1 */
  unsigned step;
  EvoWrap wrap;
  fmpz last_power; /* for when the scene becomes a power again */
} EvoStepsParameters;

extern const EvoKind evo_kind_steps;

static inline EvoStepsParameters *evo_scene_as_steps (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_steps);
}

/* The fit_sweep() of any kind whose slider is its "steps". */
void evo_fit_sweep_of_steps (const EvoScene *scene, const EvoView *view, EvoSweep *sweep);
