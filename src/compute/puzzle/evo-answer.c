#include "compute/puzzle/evo-answer.h"

#include "compute/pattern/evo-pattern.h"

void evo_answer_init (EvoAnswer *self, const EvoPuzzle *puzzle, const EvoSolution *earlier,
                      EvoProgress *progress) {
  EvoSolution *solution = evo_solution_new (puzzle, earlier, progress);
  *self = (EvoAnswer){solution, .table_row = -1};
  if (solution == NULL)
    return;
  self->verified = evo_solution_verify (solution);
  self->is_solved = evo_puzzle_is_solved (puzzle);
  g_autoptr (EvoGrid) usual_goal = evo_board_new_state (&puzzle->board, puzzle->board.goal);
  self->has_usual_goal = evo_grid_equal (usual_goal, puzzle->goal);
  if (evo_solution_get_hint (solution, &self->hint))
    self->all = evo_fewest_list (solution->quiet, solution->clicks);
  if (!evo_chase_is_possible (&puzzle->board))
    return;
  self->table = evo_chase_table_new (&puzzle->board, puzzle->modulus);
  if (self->table != NULL)
    self->table_row = evo_chase_table_find (self->table, puzzle);
  self->can_chase =
      solution->fewest.presses > 0 || evo_chase_find_row (puzzle) + 1 < puzzle->board.rows;
}

void evo_answer_clear (EvoAnswer *self) {
  g_clear_pointer (&self->solution, evo_solution_unref);
  g_clear_pointer (&self->all, g_ptr_array_unref);
  g_clear_pointer (&self->table, evo_chase_table_free);
}

void evo_answer_choose (EvoAnswer *self, unsigned index) {
  self->chosen = self->all != NULL ? MIN (index, self->all->len - 1) : 0;
}

void evo_answer_choose_rest_of (EvoAnswer *self, const EvoAnswer *earlier) {
  if (self->all == NULL || earlier->all == NULL ||
      !evo_solution_is_of_game (earlier->solution, &self->solution->puzzle))
    return;
  const EvoPuzzle *puzzle = &self->solution->puzzle;
  const EvoCell k = puzzle->modulus;
  g_autoptr (EvoGrid) total =
      evo_grid_add (evo_answer_get_clicks (earlier), earlier->solution->puzzle.pressed, 1, k);
  g_autoptr (EvoGrid) rest = evo_grid_add (total, puzzle->pressed, (EvoCell) (k - 1), k);
  g_ptr_array_find_with_equal_func (self->all, rest, (GEqualFunc) evo_grid_equal, &self->chosen);
}

EvoGrid *evo_answer_get_clicks (const EvoAnswer *self) {
  return self->all != NULL ? self->all->pdata[self->chosen] : self->solution->clicks;
}

EvoPattern *evo_answer_show (const EvoAnswer *self, gboolean whole) {
  const EvoSolution *solution = self->solution;
  const EvoCell k = solution->puzzle.modulus;
  if (solution->witness != NULL)
    return evo_grid_to_pattern (solution->witness, k);
  if (solution->fewest.presses == 0)
    return NULL;
  if (whole)
    return evo_grid_to_pattern (evo_answer_get_clicks (self), k);
  g_autoptr (EvoGrid) once = evo_grid_new_single (1);
  g_autoptr (EvoPattern) single = evo_grid_to_pattern (once, k);
  const EvoPoint at = evo_board_get_point (&solution->puzzle.board, self->hint);
  return evo_shift_new (single, &at);
}
