#include "compute/puzzle/evo-deal.h"

#include "compute/puzzle/evo-fewest.h"

#define TRIES 40
#define MOST_CELLS_TO_TRY 400
#define MOST_SOLUTIONS_TO_TRY 4096

/* SplitMix64. GRand would not do, since G_RANDOM_VERSION in the environment changes its output. */
static uint64_t next_below (uint64_t *state, uint64_t bound) {
  uint64_t z = *state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return (z ^ z >> 31) % bound;
}

/* An eighth, a quarter or half of the cells, each with the same chance. Only a hard game has cells
 * that are pressed more than twice. */
static EvoGrid *choose_clicks (const EvoBoard *board, EvoCell k, EvoDifficulty difficulty,
                               uint64_t *random) {
  EvoGrid *clicks = evo_grid_new (board->rows, board->columns);
  for (size_t cell = 0; cell < evo_board_count_cells (board); cell++)
    clicks->cells[cell] = (EvoCell) evo_board_has_button (board, cell);
  const unsigned most_times = difficulty == EVO_HARD ? k - 1U : MIN (k - 1U, 1U + difficulty);
  uint64_t cells = evo_count_presses (clicks);
  uint64_t wanted = MAX (cells >> (EVO_DIFFICULTIES - difficulty), 1U + difficulty);
  for (EvoCell *cell = clicks->cells; cells > 0; cell++)
    if (*cell != 0) {
      const gboolean chosen = next_below (random, cells--) < wanted;
      *cell = chosen ? (EvoCell) (1 + next_below (random, most_times)) : 0;
      wanted -= (uint64_t) chosen;
    }
  return clicks;
}

/* Random presses may have a shorter solution, which makes the game too easy. Where that is quick to
 * find out, this tries again until they have none, or else keeps the hardest. */
static EvoGrid *choose_hard_enough_clicks (EvoDeal self, const EvoBoard *board, EvoCell k) {
  uint64_t random = (uint64_t) self.number * EVO_DIFFICULTIES + self.difficulty;
  g_autoptr (EvoQuiet) quiet = evo_board_count_cells (board) <= MOST_CELLS_TO_TRY
                                   ? evo_quiet_new (board, k, FALSE, NULL)
                                   : NULL;
  if (quiet == NULL || fmpz_cmp_ui (&quiet->count, MOST_SOLUTIONS_TO_TRY) > 0)
    return choose_clicks (board, k, self.difficulty, &random);

  EvoGrid *hardest = NULL;
  for (int i = 0; i < TRIES; i++) {
    g_autoptr (EvoGrid) clicks = choose_clicks (board, k, self.difficulty, &random);
    const uint64_t chosen = evo_count_presses (clicks);
    evo_fewest_search (quiet, clicks, NULL);
    if (hardest == NULL || evo_count_presses (clicks) > evo_count_presses (hardest))
      evo_grid_replace (&hardest, clicks);
    if (evo_count_presses (clicks) == chosen)
      break;
  }
  return hardest;
}

/* The first button, from a cell on and round again, whose press changes a light; or SIZE_MAX. */
static size_t find_live_button (const EvoBoard *board, EvoCell k, size_t from) {
  const size_t cells = evo_board_count_cells (board);
  g_autoptr (EvoGrid) lights = evo_grid_new (board->rows, board->columns);
  EvoReach move[EVO_MAX_MOVE];
  for (size_t i = 0; i < cells; i++) {
    const size_t cell = (from + i) % cells;
    if (!evo_board_has_button (board, cell))
      continue;
    evo_board_press (board, cell, 1, k, lights);
    for (size_t j = evo_board_get_move (board, cell, move); j-- > 0;)
      if (lights->cells[move[j].cell] != 0)
        return cell;
  }
  return SIZE_MAX;
}

gboolean evo_deal_is_possible (const EvoBoard *board, EvoCell modulus) {
  return find_live_button (board, modulus, 0) != SIZE_MAX;
}

void evo_deal_begin (EvoDeal self, const EvoBoard *board, EvoCell modulus, EvoPuzzle *puzzle) {
  g_autoptr (EvoGrid) clicks = choose_hard_enough_clicks (self, board, modulus);
  g_autoptr (EvoGrid) lights = evo_board_click (board, clicks, modulus),
                      goal = evo_board_new_state (board, board->goal);
  /* On a small board the clicks may be a quiet pattern, and would deal a game that is solved. */
  const size_t button =
      evo_count_presses (lights) == 0 ? find_live_button (board, modulus, self.number) : SIZE_MAX;
  if (button != SIZE_MAX) {
    g_autoptr (EvoGrid) one = evo_grid_new (board->rows, board->columns);
    one->cells[button] = 1;
    evo_grid_replace (&clicks, one);
    evo_board_press (board, button, 1, modulus, lights);
  }
  g_autoptr (EvoGrid) start = evo_grid_add (goal, lights, (EvoCell) (modulus - 1), modulus);
  evo_puzzle_begin (puzzle, board, modulus, start, goal);
  evo_grid_replace (&puzzle->dealt, clicks);
}
