#include "compute/puzzle/evo-solution.h"

#include "compute/board/evo-equations.h"
#include "compute/board/evo-nullspace.h"
#include "compute/base/evo-row.h"

#include <math.h>

#define PLAIN_WITNESS_TRIES 16
#define UNKNOWNS_LIKE_A_SEARCH 2000

static EvoCell weigh (const EvoGrid *weights, const EvoGrid *lights, EvoCell k) {
  uint64_t sum = 0;
  for (size_t i = 0; i < weights->rows * weights->columns; i++)
    sum += (uint64_t) weights->cells[i] * lights->cells[i];
  return (EvoCell) (sum % k);
}

static EvoGrid *subtract (const EvoGrid *one, const EvoGrid *other, EvoCell k) {
  return evo_grid_add (one, other, (EvoCell) (k - 1), k);
}

/* Mod any k, a change that cannot be made has invariant weights w with Σ w·change ≠ 0. At least
 * half of all invariant weights then do, so random ones soon succeed. The basis is tried first,
 * since its patterns are easier to read. */
static EvoGrid *find_witness (EvoQuiet *quiet, const EvoGrid *change, EvoProgress *progress) {
  g_autoptr (EvoQuiet) weights =
      evo_board_is_plain (&quiet->board)
          ? evo_quiet_ref (quiet)
          : evo_quiet_new_weights (&quiet->board, quiet->modulus, progress);
  if (weights == NULL)
    return NULL;
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autofree EvoCell *coefficients = g_new (EvoCell, weights->basis->rows);
  for (size_t i = 0; !evo_progress_is_cancelled (progress); i++) {
    for (size_t j = 0; j < weights->basis->rows; j++)
      coefficients[j] = i == j;
    if (i >= MIN (weights->basis->rows, PLAIN_WITNESS_TRIES))
      evo_quiet_choose (weights, random, coefficients);
    g_autoptr (EvoGrid) start = evo_quiet_mix (weights, weights->basis, coefficients);
    g_autoptr (EvoPattern) pattern = evo_quiet_get_pattern (weights, start, 0);
    g_autoptr (EvoGrid) tried = evo_grid_new_from_rect (pattern, evo_pattern_get_bounds (pattern));
    if (weigh (tried, change, quiet->modulus) != 0)
      return g_steal_pointer (&tried);
  }
  return NULL;
}

/* A lower bound on the presses: none changes more lights than the longest move has. */
static uint64_t count_least_presses (const EvoBoard *board, const EvoGrid *change) {
  EvoReach move[EVO_MAX_MOVE];
  size_t longest = evo_board_is_plain (board) ? 5 : 1;
  for (size_t cell = 0; !evo_board_is_plain (board) && cell < evo_board_count_cells (board);
       cell++) {
    const size_t length = evo_board_get_move (board, cell, move);
    longest = MAX (longest, length);
  }
  return evo_count_parts (evo_row_count (change->cells, evo_board_count_cells (board)), longest);
}

static void minimise (EvoSolution *self, EvoProgress *progress) {
  const EvoPuzzle *puzzle = &self->puzzle;
  g_autoptr (EvoGrid) change = subtract (puzzle->goal, puzzle->state, puzzle->modulus);
  const uint64_t least = count_least_presses (&puzzle->board, change);
  if (least == 0)
    evo_grid_replace (&self->clicks, change);
  const gboolean tried_all = evo_count_presses (self->clicks) > least &&
                             evo_fewest_search (self->quiet, self->clicks, progress);
  self->fewest.presses = evo_count_presses (self->clicks);
  self->fewest.minimal = tried_all || self->fewest.presses == least;
}

/* The elimination's share of the solving time. It is cubic in the unknowns, while the search for
 * the fewest presses takes about as long as eliminating UNKNOWNS_LIKE_A_SEARCH. */
static double estimate_elimination (const EvoBoard *board) {
  const double unknowns = (double) (evo_board_is_plain (board) ? MIN (board->rows, board->columns)
                                                               : evo_board_count_cells (board));
  const double time = pow (unknowns / UNKNOWNS_LIKE_A_SEARCH, 3);
  return time / (time + 1);
}

/* One nullspace gives both answers. Its first row has λ = 1 if there is a solution, and the rows
 * with λ = 0 are the quiet patterns. */
static EvoSolution *solve_start (const EvoPuzzle *puzzle, EvoProgress *progress) {
  const EvoCell k = puzzle->modulus;
  g_auto (EvoStages) stages = evo_stages_begin (progress, 1);
  const double eliminating = estimate_elimination (&puzzle->board);
  if (!evo_stages_next (&stages, eliminating))
    return NULL;
  g_autoptr (EvoGrid) change = subtract (puzzle->goal, puzzle->start, k);
  EvoGrid *system = evo_equations_of_change (&puzzle->board, k, change);
  g_autoptr (EvoGrid) found = evo_nullspace_find (system, k, progress);
  evo_grid_unref (system);
  if (!evo_stages_next (&stages, 1 - eliminating))
    return NULL;

  g_autoptr (EvoSolution) self = g_new0 (EvoSolution, 1);
  evo_puzzle_set (&self->puzzle, puzzle);
  evo_puzzle_restart (&self->puzzle);
  const EvoCell lambda = found->rows > 0 ? found->cells[0] : 0;
  const size_t skipped = lambda != 0;
  g_autoptr (EvoGrid) basis =
      evo_grid_cut (found, skipped, 1, found->rows - skipped, found->columns - 1);
  self->quiet = evo_quiet_new_from_basis (&puzzle->board, k, basis);
  if (lambda == 1) {
    self->clicks = puzzle->dealt != NULL
                       ? evo_grid_copy (puzzle->dealt)
                       : evo_equations_expand (&puzzle->board, k, change, found->cells + 1);
    minimise (self, progress);
    self->from_start = self->fewest;
  } else {
    self->witness = find_witness (self->quiet, change, progress);
  }
  return evo_progress_is_cancelled (progress) ? NULL : g_steal_pointer (&self);
}

/* The earlier solution, less what has been pressed since, solves the later position. */
static EvoSolution *carry_forward (const EvoSolution *earlier, const EvoPuzzle *puzzle,
                                   EvoProgress *progress) {
  g_autoptr (EvoSolution) self = g_new0 (EvoSolution, 1);
  evo_puzzle_set (&self->puzzle, puzzle);
  self->quiet = evo_quiet_ref (earlier->quiet);
  self->from_start = earlier->from_start;
  evo_grid_replace (&self->witness, earlier->witness);
  if (earlier->clicks == NULL)
    return g_steal_pointer (&self);

  g_autoptr (EvoGrid) since = subtract (puzzle->pressed, earlier->puzzle.pressed, puzzle->modulus);
  self->clicks = subtract (earlier->clicks, since, puzzle->modulus);
  self->fewest = (EvoFewest){evo_count_presses (self->clicks), earlier->fewest.minimal};
  /* What is left of a shortest solution is a shortest one. */
  if (self->fewest.presses + evo_count_presses (since) != earlier->fewest.presses ||
      self->fewest.presses == 0)
    minimise (self, progress);
  return evo_progress_is_cancelled (progress) ? NULL : g_steal_pointer (&self);
}

EvoSolution *evo_solution_new (const EvoPuzzle *puzzle, const EvoSolution *earlier,
                               EvoProgress *progress) {
  if (earlier != NULL && evo_solution_is_of_game (earlier, puzzle))
    return carry_forward (earlier, puzzle, progress);
  if (puzzle->state == puzzle->start)
    return solve_start (puzzle, progress);
  g_auto (EvoStages) stages =
      evo_stages_begin (progress, 2 - estimate_elimination (&puzzle->board));
  evo_stages_next (&stages, 1);
  g_autoptr (EvoSolution) first = solve_start (puzzle, progress);
  evo_stages_next (&stages, 1 - estimate_elimination (&puzzle->board));
  return first != NULL ? carry_forward (first, puzzle, progress) : NULL;
}

gboolean evo_solution_prove (EvoSolution *self, EvoProgress *progress, GError **error) {
  if (self->clicks == NULL || self->fewest.minimal)
    return TRUE;
  if (!evo_fewest_prove (self->quiet, self->clicks, progress, error))
    return FALSE;
  self->fewest = (EvoFewest){evo_count_presses (self->clicks), TRUE};
  return TRUE;
}

EvoSolution *evo_solution_ref (EvoSolution *self) {
  evo_owners_add (&self->owners);
  return self;
}

void evo_solution_unref (EvoSolution *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  evo_puzzle_clear (&self->puzzle);
  evo_quiet_unref (self->quiet);
  evo_grid_replace (&self->clicks, NULL);
  evo_grid_replace (&self->witness, NULL);
  g_free (self);
}

gboolean evo_solution_is_of_game (const EvoSolution *self, const EvoPuzzle *puzzle) {
  return self->puzzle.start == puzzle->start && self->puzzle.goal == puzzle->goal;
}

gboolean evo_solution_get_hint (const EvoSolution *self, size_t *cell) {
  if (self->clicks == NULL || self->fewest.presses == 0)
    return FALSE;
  for (*cell = 0; self->clicks->cells[*cell] == 0;)
    ++*cell;
  return TRUE;
}

gboolean evo_solution_verify (const EvoSolution *self) {
  const EvoPuzzle *puzzle = &self->puzzle;
  const EvoCell k = puzzle->modulus;
  if (self->clicks != NULL) {
    g_autoptr (EvoGrid) lights = evo_grid_copy (puzzle->state);
    evo_board_press_all (&puzzle->board, self->clicks, k, lights);
    return evo_grid_equal (lights, puzzle->goal);
  }
  EvoReach move[EVO_MAX_MOVE];
  for (size_t cell = 0; cell < evo_board_count_cells (&puzzle->board); cell++) {
    const size_t count = evo_board_get_move (&puzzle->board, cell, move);
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
      sum += (uint64_t) move[i].amount * self->witness->cells[move[i].cell];
    if (sum % k != 0)
      return FALSE;
  }
  return weigh (self->witness, puzzle->state, k) != weigh (self->witness, puzzle->goal, k);
}

EvoCell evo_solution_weigh (const EvoSolution *self, const EvoGrid *lights) {
  return weigh (self->witness, lights, self->puzzle.modulus);
}
