/* The clicks that leave given lights: the sum of those lights' shadows. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  EvoGrid *lights; /* NULL for one light */
  unsigned step;   /* the lights stand p^step apart */
  fmpz left, top;  /* where the grid starts */
} EvoShadowParameters;

extern const EvoKind evo_kind_shadows;

static inline EvoShadowParameters *evo_scene_as_shadows (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_shadows);
}

/* The lights, as EvoNonzeroCells at their places in step 0. */
GArray *evo_scene_list_placed_lights (const EvoScene *scene);

/* Sets the lights from such a list. Those at one place add up. Refuses lights that are too far
 * apart. */
gboolean evo_scene_place_lights (EvoScene *scene, const GArray *lights, GError **error);

/* The clicks of step 0, if they are finitely many and not all 0. Otherwise NULL. */
EvoGrid *evo_scene_divide_lights (const EvoScene *scene);
