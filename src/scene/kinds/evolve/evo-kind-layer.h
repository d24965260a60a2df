/* A layer of the solid that leaves seven lights in space. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  fmpz depth; /* below the tip */
} EvoLayerParameters;

extern const EvoKind evo_kind_layer;

static inline EvoLayerParameters *evo_scene_as_layer (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_layer);
}
