/* The infinite quiet pattern of a point of the curve over F_p, or a sum of several. */
#pragma once

#include "compute/pattern/evo-grid.h"
#include "scene/kinds/curve/evo-curve-scene.h"

/* A point, in a form that makes sense for any prime. Zeroed, it is the identity. */
typedef struct {
  EvoCell a, b;     /* both 0 for a trivial point */
  unsigned trivial; /* which of those it is */
} EvoChosenPoint;

typedef struct {
  EvoChosenPoint point;
  EvoGrid *waves;  /* a row of a, b and a coefficient for each term of the sum; or NULL */
  gboolean summed; /* whether the sum is shown, rather than the point */
  gboolean orbit;
} EvoCurveParameters;

extern const EvoKind evo_kind_curve;

static inline EvoCurveParameters *evo_scene_as_curve (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_curve);
}

EvoProjective evo_chosen_point_get (EvoChosenPoint self, EvoCell p);

/* As evo_scene_list_chosen_waves() and evo_scene_choose_waves(). A coefficient is t^phase. */
GArray *evo_curve_parameters_list_waves (const EvoCurveParameters *self, EvoCell p);
void evo_curve_parameters_set_waves (EvoCurveParameters *self, EvoCell p, const GArray *waves,
                                     unsigned trivial);
