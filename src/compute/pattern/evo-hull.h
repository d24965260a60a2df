/* The convex outline of a pattern: the hull of its seed, widened by that of its move as often as
 * it has grown. */
#pragma once

#include "compute/pattern/evo-stencil.h"

/* The places with x·normal_x + y·normal_y ≤ twice_limit/2. Cells are at whole x and y. */
typedef struct {
  slong normal_x, normal_y;
  fmpz twice_limit;
} EvoSide;

/* How far the outline stands outside the middles of the outermost cells. */
typedef enum {
  EVO_RIM_CELLS, /* as far as it can with no gap between it and those cells */
  EVO_RIM_FACES, /* out to their neighbours */
  EVO_RIM_NONE,  /* no side is listed, but for the edges that are joined */
} EvoRim;

/* Both return arrays of EvoSide. An infinite pattern may have none. */
GArray *evo_hull_of_pattern (EvoPattern *pattern, EvoRim rim);
GArray *evo_hull_of_stencil (const EvoStencil *stencil, EvoCell modulus);

/* Adds the four outer edges of a rectangle of cells, or those of them that `edges` joins. */
void evo_hull_add_rect (GArray *sides, const EvoRect *rect, EvoWrap edges);
