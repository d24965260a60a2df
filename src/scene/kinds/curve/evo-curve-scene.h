/* What the three kinds of the Curve page have in common. Each shows a sum of waves: `curve` names
 * points over F_p by their residues, `wave` names those of any field by their logarithms, and
 * `wave-sum` takes them all. These functions take a scene of any of the three. */
#pragma once

#include "compute/curve/evo-waves.h"
#include "scene/evo-scene.h"

static inline gboolean evo_scene_has_waves (const EvoScene *scene) {
  return scene->kind->page == EVO_PAGE_CURVE;
}

/* The degree of the scene's finite field over F_p; 1 for a scene of any other kind. */
unsigned evo_scene_get_degree (const EvoScene *scene);
gboolean evo_scene_is_over (const EvoScene *scene, const EvoFq *fq);

/* Whether each wave that was chosen is summed over its symmetries. */
gboolean evo_scene_sums_orbits (const EvoScene *scene);

/* New lists: the waves that were chosen, and all that its pattern is the sum of. Both are quick. */
GArray *evo_scene_list_chosen_waves (const EvoScene *scene);
GArray *evo_scene_list_waves (const EvoScene *scene);

/* As evo_scene_list_waves(), for a plot of the points. In `wave-sum` a wave stands for all the
 * conjugates of its point, so those are listed too. */
GArray *evo_scene_list_summed_points (const EvoScene *scene);

/* The point that was chosen last. The field is the scene's. */
EvoProjective evo_scene_get_point (const EvoScene *scene, const EvoFq *fq);

/* With no waves, the chosen point is the trivial one of that index. */
void evo_scene_choose_waves (EvoScene *scene, const GArray *waves, unsigned trivial);

/* Changes to the field of this degree, and chooses a point that is worth seeing. It may take half a
 * second. */
void evo_scene_choose_field (EvoScene *scene, unsigned degree);

/* The EvoKind functions that the three kinds share. */
EvoPattern *evo_curve_scene_build (const EvoScene *scene, EvoProgress *progress);
EvoPattern *evo_curve_scene_outline (const EvoScene *scene);
gboolean evo_curve_scene_builds_slowly (const EvoScene *scene);
EvoWrap evo_curve_scene_get_period (const EvoScene *scene, EvoRect *period);
void evo_curve_scene_repair (EvoScene *scene, const EvoScene *before);
void evo_curve_scene_find (EvoFindings *findings, EvoProgress *progress);
char *evo_curve_scene_explain_cell (const EvoScene *scene, const EvoPoint *cell, EvoCell value);
