/* Two columns, repeated up and down, and chased to the left and right. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  EvoGrid *columns;
} EvoColumnsParameters;

extern const EvoKind evo_kind_columns;

static inline EvoColumnsParameters *evo_scene_as_columns (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_columns);
}
