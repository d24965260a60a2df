/* A rectangle of cells in memory. It may be changed until it is shared, and never after. */
#pragma once

#include "compute/pattern/evo-pattern.h"

typedef struct {
  EvoOwners owners;
  size_t rows, columns;
  EvoCell cells[]; /* row by row */
} EvoGrid;

/* All 0. The caller has checked the size. */
EvoGrid *evo_grid_new (size_t rows, size_t columns);
EvoGrid *evo_grid_new_single (EvoCell value);
EvoGrid *evo_grid_new_from_cells (size_t rows, size_t columns, const EvoCell *cells);
EvoGrid *evo_grid_new_from_window (const EvoPattern *pattern, const EvoWindow *at);
EvoGrid *evo_grid_new_from_rect (const EvoPattern *pattern, const EvoRect *rect);
EvoGrid *evo_grid_ref (EvoGrid *self);
void evo_grid_unref (EvoGrid *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoGrid, evo_grid_unref)

/* Makes `*slot` a reference to `grid`, and unrefs its old value. Either may be NULL. */
void evo_grid_replace (EvoGrid **slot, EvoGrid *grid);

EvoGrid *evo_grid_copy (const EvoGrid *self);

/* A copy of a part, which must lie inside it. */
EvoGrid *evo_grid_cut (const EvoGrid *self, size_t top, size_t left, size_t rows, size_t columns);

/* The smallest rectangle that holds its cells that are not 0 mod k. Empty if there are none. */
EvoRect evo_grid_find_extent (const EvoGrid *self, EvoCell k);

/* A copy of that rectangle, or NULL if it is empty. */
EvoGrid *evo_grid_trim (const EvoGrid *self, EvoCell k);

/* A copy of any small rectangle of it, which must not be empty. */
EvoGrid *evo_grid_cut_rect (const EvoGrid *self, EvoRect rect);

/* self + u·other mod k, for reduced grids of one size. */
EvoGrid *evo_grid_add (const EvoGrid *self, const EvoGrid *other, EvoCell u, EvoCell k);

/* A copy that keeps the top left corner, and is padded with 0. */
EvoGrid *evo_grid_resize (const EvoGrid *self, size_t rows, size_t columns);

typedef enum {
  EVO_TURN_FLIP_ACROSS, /* left and right change places */
  EVO_TURN_FLIP_DOWN,
  EVO_TURN_CLOCKWISE,
} EvoTurn;

EvoGrid *evo_grid_turn (const EvoGrid *self, EvoTurn turn);

/* Whether some row or column is all 0. */
gboolean evo_grid_has_zero_line (const EvoGrid *self);

/* Either may be NULL. */
gboolean evo_grid_equal (const EvoGrid *self, const EvoGrid *other);

static inline EvoCell evo_grid_get (const EvoGrid *self, size_t row, size_t column) {
  return self->cells[row * self->columns + column];
}

static inline void evo_grid_set (EvoGrid *self, size_t row, size_t column, EvoCell value) {
  self->cells[row * self->columns + column] = value;
}

/* Shares the grid as a pattern, with row r, column c at (c, r). The grid may come from another
 * modulus: its cells are reduced as they are read. */
EvoPattern *evo_grid_to_pattern (EvoGrid *self, EvoCell modulus);
