/* Some clicks on one cell of the top row, chased down the half-plane. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  unsigned clicks;   /* not reduced, so that it outlasts a change of modulus */
  gboolean by_shape; /* mod 2, colours each cell by the connected shape that it is in */
} EvoChaseParameters;

extern const EvoKind evo_kind_chase;

static inline EvoChaseParameters *evo_scene_as_chase (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_chase);
}
