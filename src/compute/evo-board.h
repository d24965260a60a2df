/* A board: some cells, and what a click on each of them adds. Its moves are the rule of the game;
 * faster methods for a kind of board, such as chasing, are tested against them. */
#pragma once

#include "compute/evo-grid.h"

typedef enum {
  EVO_WRAP_NONE = 0,
  EVO_WRAP_X = 1, /* the left and right edges are joined */
  EVO_WRAP_Y = 2,
  EVO_WRAP_BOTH = EVO_WRAP_X | EVO_WRAP_Y,
} EvoWrap;

/* A plain value. Cells are numbered row by row. */
typedef struct {
  size_t rows, columns;
  EvoWrap wrap;
} EvoBoard;

#define EVO_MAX_MOVE 5

static inline size_t evo_board_count_cells (const EvoBoard *self) {
  return self->rows * self->columns;
}

/* Lists the cells to which a click adds 1, and returns how many. A cell that wrapping reaches twice
 * is listed twice. */
size_t evo_board_get_move (const EvoBoard *self, size_t cell, size_t reached[EVO_MAX_MOVE]);

/* The lights that a grid of clicks leaves, found by making each move. */
EvoGrid *evo_board_click (const EvoBoard *self, const EvoGrid *clicks, EvoCell modulus);
