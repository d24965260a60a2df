/* A quiet pattern of a finite board. */
#pragma once

#include "compute/quiet/evo-perfect.h"
#include "scene/evo-scene.h"

typedef struct {
  EvoBoard board;
  gboolean symmetric, perfect; /* which patterns are listed */
  /* The cells that decide the pattern; see evo_quiet_expand(). NULL stands for the first pattern
   * that is listed. */
  EvoGrid *start;
} EvoQuietParameters;

extern const EvoKind evo_kind_quiet;

static inline EvoQuietParameters *evo_scene_as_quiet (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_quiet);
}

#define EVO_LISTED_PERFECT 100 /* by the window */

/* As evo_quiet_list_init(), for the scene's board and choices. */
gboolean evo_scene_list_quiet (const EvoScene *scene, size_t most_perfect, EvoQuietList *list,
                               EvoProgress *progress);

/* Whether two scenes of this kind list the same. */
gboolean evo_scene_lists_same_quiet (const EvoScene *scene, const EvoScene *other);

/* A rectangle of size 0 that has the wrap and the move of the boards on the scene's map. */
EvoBoard evo_scene_get_map_rules (const EvoScene *scene);
