#include "compute/puzzle/evo-puzzle.h"

#include "compute/puzzle/evo-fewest.h"

void evo_puzzle_set (EvoPuzzle *self, const EvoPuzzle *other) {
  evo_board_set (&self->board, &other->board);
  self->modulus = other->modulus;
  self->moves = other->moves;
  evo_grid_replace (&self->start, other->start);
  evo_grid_replace (&self->goal, other->goal);
  evo_grid_replace (&self->dealt, other->dealt);
  evo_grid_replace (&self->pressed, other->pressed);
  evo_grid_replace (&self->state, other->state);
}

/* The state follows from the rest. */
gboolean evo_puzzle_equal (const EvoPuzzle *self, const EvoPuzzle *other) {
  return self->modulus == other->modulus && self->moves == other->moves &&
         evo_board_equal (&self->board, &other->board) &&
         evo_grid_equal (self->start, other->start) && evo_grid_equal (self->goal, other->goal) &&
         evo_grid_equal (self->dealt, other->dealt) &&
         evo_grid_equal (self->pressed, other->pressed);
}

void evo_puzzle_clear (EvoPuzzle *self) {
  evo_puzzle_set (self, &(EvoPuzzle){0});
}

void evo_puzzle_begin (EvoPuzzle *self, const EvoBoard *board, EvoCell modulus, EvoGrid *start,
                       EvoGrid *goal) {
  g_autoptr (EvoGrid) own = goal == NULL ? evo_board_new_state (board, board->goal) : NULL;
  g_auto (EvoPuzzle) begun = {0};
  evo_puzzle_set (&begun, &(EvoPuzzle){*board, modulus, start, .goal = goal != NULL ? goal : own});
  evo_puzzle_restart (&begun);
  evo_puzzle_set (self, &begun);
}

void evo_puzzle_restart (EvoPuzzle *self) {
  g_autoptr (EvoGrid) none = evo_grid_new (self->board.rows, self->board.columns);
  evo_grid_replace (&self->pressed, none);
  evo_grid_replace (&self->state, self->start);
  self->moves = 0;
}

void evo_puzzle_press_all (EvoPuzzle *self, const EvoGrid *clicks) {
  g_autoptr (EvoGrid) state = evo_grid_copy (self->state),
                      pressed = evo_grid_add (self->pressed, clicks, 1, self->modulus);
  evo_board_press_all (&self->board, clicks, self->modulus, state);
  evo_grid_replace (&self->state, state);
  evo_grid_replace (&self->pressed, pressed);
  self->moves += evo_count_presses (clicks);
}

void evo_puzzle_press (EvoPuzzle *self, size_t cell, int times) {
  g_autoptr (EvoGrid) clicks = evo_grid_new (self->board.rows, self->board.columns);
  clicks->cells[cell] = evo_cell_reduce (times, self->modulus);
  evo_puzzle_press_all (self, clicks);
}

void evo_puzzle_press_some (EvoPuzzle *self, const EvoGrid *clicks, uint64_t presses) {
  g_autoptr (EvoGrid) some = evo_grid_new (clicks->rows, clicks->columns);
  for (size_t cell = 0; cell < clicks->rows * clicks->columns && presses > 0; cell++) {
    some->cells[cell] = (EvoCell) MIN (clicks->cells[cell], presses);
    presses -= some->cells[cell];
  }
  evo_puzzle_press_all (self, some);
}

void evo_puzzle_paint (EvoPuzzle *self, size_t cell, int times) {
  g_autoptr (EvoGrid) start = evo_grid_copy (self->state);
  start->cells[cell] = evo_cell_reduce (start->cells[cell] + times, self->modulus);
  evo_puzzle_begin (self, &self->board, self->modulus, start, self->goal);
}

gboolean evo_puzzle_is_solved (const EvoPuzzle *self) {
  return evo_grid_equal (self->state, self->goal);
}

/* `has` says which cells of the board's grid take a value. */
static EvoGrid *fit (const EvoBoard *board, EvoGrid *grid,
                     gboolean (*has) (const EvoBoard *, size_t), const char *what, GError **error) {
  const gboolean has_shape = grid->rows == board->rows && grid->columns == board->columns;
  size_t count = 0;
  for (size_t cell = 0; cell < evo_board_count_cells (board); cell++) {
    if (has (board, cell)) {
      count++;
    } else if (has_shape && grid->cells[cell] != 0) {
      evo_refuse (error,
                  _ ("%s has a light in row %zu, column %zu (from 0), which is off this board"),
                  what, cell / board->columns, cell % board->columns);
      return NULL;
    }
  }
  if (has_shape)
    return evo_grid_ref (grid);
  if (!evo_board_has_squares (board) && MIN (grid->rows, grid->columns) == 1 &&
      grid->rows * grid->columns == count) {
    EvoGrid *state = evo_grid_new (board->rows, board->columns);
    const EvoCell *next = grid->cells;
    for (size_t cell = 0; cell < evo_board_count_cells (board); cell++)
      state->cells[cell] = has (board, cell) ? *next++ : 0;
    return state;
  }
  if (evo_board_traits[board->kind].is_list)
    evo_refuse (error, _ ("%s is %zu × %zu, but this board takes one row of %zu values"), what,
                grid->rows, grid->columns, count);
  else
    evo_refuse (error, _ ("%s is %zu × %zu, but this board takes %zu × %zu (rows × columns)"), what,
                grid->rows, grid->columns, board->rows, board->columns);
  return NULL;
}

EvoGrid *evo_puzzle_fit_state (const EvoBoard *board, EvoGrid *grid, const char *what,
                               GError **error) {
  return fit (board, grid, evo_board_has_light, what, error);
}

EvoGrid *evo_puzzle_fit_clicks (const EvoBoard *board, EvoGrid *grid, const char *what,
                                GError **error) {
  return fit (board, grid, evo_board_has_button, what, error);
}
