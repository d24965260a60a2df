/* The three kinds of the Curve page. Each shows a sum of waves: `curve` names points over F_p by
 * their residues, `wave` names those of any field by their logarithms, and `wave-sum` takes them
 * all. The functions take a scene of any of the three. */
#pragma once

#include "compute/curve/evo-waves.h"
#include "compute/pattern/evo-grid.h"
#include "scene/evo-scene.h"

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

typedef struct {
  unsigned degree; /* 0 stands for 1 */

  GArray *waves;    /* of EvoWave, never changed; NULL for none */
  unsigned trivial; /* with no waves, the index of the chosen trivial point */
  gboolean orbit;

  gboolean all;   /* never read: it only gives `--wave all` a field */
  EvoStart terms; /* how many terms of the sum are added; all, unless it is given */
} EvoWaveParameters;

extern const EvoKind evo_kind_curve, evo_kind_wave, evo_kind_wave_sum;

static inline EvoCurveParameters *evo_scene_as_curve (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_curve);
}

EvoProjective evo_chosen_point_get (EvoChosenPoint self, EvoCell p);

static inline gboolean evo_scene_has_waves (const EvoScene *scene) {
  return scene->kind->page == EVO_PAGE_CURVE;
}

/* The degree of the scene's finite field over F_p; 1 for a scene of any other kind. */
unsigned evo_scene_get_degree (const EvoScene *scene);
gboolean evo_scene_is_over (const EvoScene *scene, const EvoFq *fq);

/* Whether each wave that was chosen is summed over its symmetries. */
gboolean evo_scene_sums_orbits (const EvoScene *scene);

/* A new list of the waves that were chosen. It is quick. */
GArray *evo_scene_list_chosen_waves (const EvoScene *scene);

/* A new list of all the waves that the pattern is the sum of, for a plot of their points. In
 * `wave-sum` a wave stands for all the conjugates of its point, so those are listed too. */
GArray *evo_scene_list_summed_points (const EvoScene *scene);

/* The point that was chosen last. The field is the scene's. */
EvoProjective evo_scene_get_point (const EvoScene *scene, const EvoFq *fq);

/* With no waves, the chosen point is the trivial one of that index. */
void evo_scene_choose_waves (EvoScene *scene, const GArray *waves, unsigned trivial);

/* Changes to the field of this degree, and chooses a point that is worth seeing. It may take half a
 * second. */
void evo_scene_choose_field (EvoScene *scene, unsigned degree);
