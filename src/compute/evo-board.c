#include "compute/evo-board.h"

size_t evo_board_get_move (const EvoBoard *self, size_t cell, size_t reached[EVO_MAX_MOVE]) {
  const size_t width = self->columns, total = evo_board_count_cells (self), column = cell % width;
  const gboolean wraps_x = (self->wrap & EVO_WRAP_X) != 0, wraps_y = (self->wrap & EVO_WRAP_Y) != 0;
  size_t count = 0;
  reached[count++] = cell;
  if (column > 0 || wraps_x)
    reached[count++] = column > 0 ? cell - 1 : cell + width - 1;
  if (column + 1 < width || wraps_x)
    reached[count++] = column + 1 < width ? cell + 1 : cell - column;
  if (cell >= width || wraps_y)
    reached[count++] = cell >= width ? cell - width : cell + total - width;
  if (cell + width < total || wraps_y)
    reached[count++] = cell + width < total ? cell + width : column;
  return count;
}

EvoGrid *evo_board_click (const EvoBoard *self, const EvoGrid *clicks, EvoCell modulus) {
  EvoGrid *lights = evo_grid_new (self->rows, self->columns);
  for (size_t cell = 0; cell < evo_board_count_cells (self); cell++) {
    size_t reached[EVO_MAX_MOVE];
    for (size_t i = clicks->cells[cell] != 0 ? evo_board_get_move (self, cell, reached) : 0; i > 0;
         i--) {
      EvoCell *light = &lights->cells[reached[i - 1]];
      const unsigned sum = *light + clicks->cells[cell];
      *light = (EvoCell) (sum < modulus ? sum : sum - modulus);
    }
  }
  return lights;
}
