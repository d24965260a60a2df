/* A seed times a power of g. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  EvoGrid *seed; /* NULL for a single 1 */
  fmpz power;
  unsigned last_step; /* for when the scene becomes an evolution again */
} EvoPowerParameters;

extern const EvoKind evo_kind_power;

static inline EvoPowerParameters *evo_scene_as_power (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_power);
}
