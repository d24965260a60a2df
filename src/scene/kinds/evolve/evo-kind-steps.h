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
