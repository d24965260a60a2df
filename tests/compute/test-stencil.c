#include "compute/analysis/evo-check.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-lights.h"
#include "compute/live/evo-live-board.h"
#include "compute/evolution/evo-power.h"
#include "compute/live/evo-board-summary.h"
#include "support/contract.h"

static EvoStencil random_stencil (int p) {
  EvoStencil stencil = evo_stencils[random_in (1, EVO_NAMED_STENCILS - 1)].stencil;
  g_autoptr (EvoGrid) weights = random_grid (2 * random_in (0, 3) + 1, 2 * random_in (0, 3) + 1, p);
  if (random_in (0, 2) > 0)
    g_assert_true (evo_stencil_set_grid (&stencil, weights, NULL));
  return stencil;
}

static EvoGrid *multiply (const EvoGrid *grid, const EvoStencil *stencil, int k) {
  EvoGrid *product =
      evo_grid_new (grid->rows + stencil->rows - 1, grid->columns + stencil->columns - 1);
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    for (size_t j = 0; j < (size_t) stencil->rows * stencil->columns; j++) {
      EvoCell *cell =
          &product->cells[(i / grid->columns + j / stencil->columns) * product->columns +
                          i % grid->columns + j % stencil->columns];
      *cell = (*cell + grid->cells[i] * stencil->weights[j]) % k;
    }
  return product;
}

static EvoGrid *multiply_often (const EvoGrid *grid, const EvoStencil *stencil, int times, int k) {
  if (times == 0)
    return evo_grid_copy (grid);
  g_autoptr (EvoGrid) product = multiply (grid, stencil, k);
  return multiply_often (product, stencil, times - 1, k);
}

static void test_evolution (void) {
  static const int cases[][3] = {{2, 1, 2},  {2, 3, 8},  {2, 6, 64},  {3, 2, 9},  {3, 3, 27},
                                 {5, 2, 25}, {7, 2, 49}, {11, 1, 11}, {31, 1, 31}};
  for (int i = 0; i < 45; i++) {
    const int *which = cases[i % G_N_ELEMENTS (cases)], p = which[0], q = which[2];
    const EvoStencil stencil = random_stencil (p);
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, 3), random_in (1, 3), p),
                        wide = slow_spread (grid, q);
    g_autoptr (EvoGrid) expected = multiply_often (wide, &stencil, q - 1, p),
                        lit = multiply (expected, &stencil, p);
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern_with (grid, p, &stencil),
                           evolved = evo_evolution_new (seed, which[1]),
                           lights = evo_lights_new (evolved);
    const long x = stencil.columns / 2, y = stencil.rows / 2;
    assert_pattern (evolved, expected, -x * (q - 1), -y * (q - 1));
    assert_pattern (lights, lit, -x * q, -y * q);

    g_autoptr (EvoCheck) counted = evo_check_cells (evolved, NULL),
                         derived = evo_check_evolution (seed, which[1], NULL);
    g_autoptr (EvoGrid) on_board = evo_grid_cut (lit, y, x, expected->rows, expected->columns);
    g_assert_cmpint (counted->lit, ==, count_nonzero (lit));
    g_assert_cmpint (counted->quiet, ==, count_nonzero (on_board) == 0);
    g_assert_true (derived->lit == counted->lit && derived->quiet == counted->quiet);
  }
}

static void test_power (void) {
  for (int i = 0; i < 60; i++) {
    const int k = random_in (2, 12), m = random_in (0, i % 6 ? 20 : 70);
    const EvoStencil stencil = random_stencil (k);
    g_autoptr (EvoGrid) seed = random_grid (random_in (1, 4), random_in (1, 4), k),
                        expected = multiply_often (seed, &stencil, m, k);
    g_autoptr (EvoPattern) power = evo_power_new (seed, k, &stencil, &(fmpz){m}, NULL);
    assert_pattern (power, expected, -(long) m * (stencil.columns / 2),
                    -(long) m * (stencil.rows / 2));
  }
}

/* At step 60, each term of the stencil leaves one light, alone in a window that has many clicks. */
static void test_deep_lights (void) {
  for (size_t s = 1; s < EVO_NAMED_STENCILS; s++) {
    const EvoStencil *stencil = &evo_stencils[s].stencil;
    const EvoCell p = s % 2 ? evo_stencil_get_largest_prime (stencil) : 3;
    g_autoptr (EvoGrid) two = evo_grid_new_single (2);
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern_with (two, p, stencil),
                           clicks = evo_evolution_new (seed, 60), lights = evo_lights_new (clicks);
    EvoTerm terms[EVO_MAX_TERMS];
    const size_t count = evo_stencil_list (stencil, p, terms);
    for (size_t i = 0; i < count; i++) {
      g_auto (EvoWindow) window = {.width = 41, .height = 41};
      evo_number_set_power (&window.x, p, 60);
      fmpz_mul_si (&window.y, &window.x, terms[i].dy);
      fmpz_mul_si (&window.x, &window.x, terms[i].dx);
      fmpz_sub_ui (&window.x, &window.x, 20);
      fmpz_sub_ui (&window.y, &window.y, 20);
      g_autoptr (EvoGrid) lit = evo_grid_new_from_window (lights, &window),
                          clicked = evo_grid_new_from_window (clicks, &window);
      g_assert_true (count_nonzero (lit) == 1 && evo_grid_get (lit, 20, 20) == 2);
      g_assert_cmpint (count_nonzero (clicked), >, 20);
    }
    g_autoptr (EvoCheck) check = evo_check_evolution (seed, 60, NULL);
    g_assert_true (evo_recognition_is_exact (&check->recognition) &&
                   check->recognition.step == 60 && check->recognition.k0 == 2);
  }
}

static void test_on_the_board (void) {
  const EvoStencil *knight = &evo_stencil_find ("knight")->stencil;
  g_auto (EvoLiveBoard) board = {3, .shape = {3, 3, .stencil = *knight}};
  g_auto (EvoBoardSummary) summary = {0};
  evo_live_board_click (&board, 1, 0, 1);
  evo_board_summary_init (&summary, &board);
  g_autoptr (EvoPattern) lights = evo_live_board_show (&board, board.lights, FALSE);
  g_autoptr (EvoGrid) grid = whole_of (lights);
  assert_grid (grid, "0,1,0/0,0,0/1,0,1");
  g_assert_true (summary.lit == 9 && summary.ghosts == 6 && summary.recognition.k0 == 1);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stencil/evolution", test_evolution);
  g_test_add_func ("/stencil/power", test_power);
  g_test_add_func ("/stencil/deep-lights", test_deep_lights);
  g_test_add_func ("/stencil/on-the-board", test_on_the_board);
  return g_test_run ();
}
