/* A board seen as a lane of lines, down which the lights are chased.
 *
 * Let A be the effect of a line of clicks on its own lights. Line i is dark exactly if the next is
 * r(i+1) = −A·r(i) − r(i−1). So the first line decides all the others, together with the one before
 * it if the ends of the lane are joined. Those cells are the lane's "start". */
#pragma once

#include "compute/evo-board.h"

typedef struct {
  EvoCell modulus;
  size_t width, length;
  gboolean sides_joined, ends_joined;
  gboolean transposed; /* its lines are the board's columns */
} EvoLane;

/* The way round that has the shorter start. */
EvoLane evo_lane_of (const EvoBoard *board, EvoCell modulus);

static inline size_t evo_lane_count_start (const EvoLane *self) {
  return self->ends_joined ? 2 * self->width : self->width;
}

/* The matrix that takes a start to line i, for −1 ≤ i ≤ length: a row for each cell of that line.
 */
EvoGrid *evo_lane_get_matrix (const EvoLane *self, ptrdiff_t line);

/* The clicks that follow from a start, with row r, column c of the board at (c, r).
 * Each request chases from the start, so nothing is held but that. */
EvoPattern *evo_lane_chase (const EvoLane *self, const EvoCell *start);

/* The clicks that follow from a start, if each line is to add its part of `change` to the lights.
 * The start is replaced by the one for the line after the last. */
EvoGrid *evo_lane_chase_change (const EvoLane *self, const EvoGrid *change, EvoCell *start);
