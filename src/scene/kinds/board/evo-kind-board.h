/* The live board: clicks that the user makes, and the lights that they leave. */
#pragma once

#include "compute/live/evo-live-board.h"
#include "scene/evo-scene.h"

typedef struct {
  EvoLiveBoard board; /* with the scene's modulus and stencil */
  gboolean overlaid;  /* whether the lights are drawn over the clicks */
  gboolean one_pane;  /* whether the window shows only the clicks, or only the lights */
  /* While the clicks are a diagonal chase: the first diagonal's length, and how many were chased.
   * Otherwise both are 0. */
  unsigned diagonal, chased;
} EvoBoardParameters;

extern const EvoKind evo_kind_board;

static inline EvoBoardParameters *evo_scene_as_board (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_board);
}

/* Makes the clicks those of evo_diagonal_chase(), on the infinite grid and with the plus. */
void evo_scene_chase_diagonal (EvoScene *scene, unsigned side, unsigned most_diagonals);

/* The Board page shows shadows too. For such a scene this is an empty board without an edge. */
const EvoLiveBoard *evo_scene_get_live_board (const EvoScene *scene);
