/* Counting with any move, against counting cell by cell. */
#include "compute/analysis/evo-census.h"
#include "compute/analysis/evo-check.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-power.h"
#include "support/support.h"

static EvoStencil random_move (int round) {
  EvoStencil move = evo_stencils[round / 2 % EVO_NAMED_STENCILS].stencil;
  g_autoptr (EvoGrid) grid = random_grid (2 * random_in (0, 1) + 1, 3, 3);
  if (round % 2 == 1 || evo_stencil_reach (&move) > 1)
    g_assert_true (evo_stencil_set_grid (&move, grid, NULL));
  return move;
}

/* Returns whether it was counted by sections. */
static gboolean assert_counts (EvoPattern *pattern) {
  const EvoCell p = evo_pattern_get_modulus (pattern);
  g_autoptr (EvoCensus) census = evo_census_new (pattern, EVO_MAX_CHECKED_CELLS, NULL, NULL);
  g_autoptr (EvoGrid) cells = whole_of (pattern);
  g_autofree long *counts = g_new0 (long, p);
  for (size_t k = 0; k < cells->rows * cells->columns; k++)
    counts[cells->cells[k]]++;
  for (EvoCell value = 0; value < p; value++)
    g_assert_cmpint (census->counts[value], ==, counts[value]);
  if (census->growth != NULL)
    g_assert_cmpint (census->growth[census->steps], ==, count_nonzero (cells));
  return census->method == EVO_CENSUS_SECTIONS;
}

static void test_steps_and_powers (void) {
  int by_sections = 0;
  for (int round = 0; round < 60; round++) {
    const EvoCell p = random_prime (5);
    const EvoStencil move = random_move (round);
    g_autoptr (EvoGrid) seed =
        random_grid (random_in (1, 2), random_in (1, 3), round % 5 == 0 ? 9 : p);
    g_autoptr (EvoPattern)
        first = evo_grid_to_pattern_with (seed, p, &move),
        evolved = evo_evolution_new (first, (unsigned) random_in (1, p == 2 ? 7 : 3)),
        power = evo_power_new (seed, p, &move, &(fmpz){random_in (0, 200)}, NULL);
    by_sections += assert_counts (evolved) + assert_counts (power);
  }
  g_assert_cmpint (by_sections, >, 90);
}

static EvoPattern *evolve_one_cell (EvoCell p, const char *move, unsigned steps) {
  g_autoptr (EvoGrid) one = grid_from ("1"), grid = grid_from (move);
  EvoStencil stencil = {0};
  g_assert_true (evo_stencil_set_grid (&stencil, grid, NULL));
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern_with (one, p, &stencil);
  return evo_evolution_new (seed, steps);
}

/* The cells of odd-rule automata after 2^n − 1 generations. The generating functions are from
 * Table 2 of N. J. A. Sloane, "On the Number of ON Cells in Cellular Automata" (2015). */
static void test_odd_rules (void) {
  enum { STEPS = 60 };
  static const struct {
    const char *oeis, *move, *numerator, *denominator; /* a length, and then coefficients */
  } cases[] = {{"A001045", "1,1,1", "2  1 2", "3  1 -1 -2"},
               {"A000244", "0,1,0/0,1,1/0,0,0", "1  1", "2  1 -3"},
               {"A087206", "0,1,0/1,1,1/0,0,0", "2  1 2", "3  1 -2 -4"},
               {"A000302", "0,1,0/1,0,1/0,1,0", "1  1", "2  1 -4"},
               {"A007483", "0,1,0/1,1,1/0,1,0", "2  1 2", "3  1 -3 -2"},
               {"A246038", "1,0,1/1,1,1/1,0,1", "4  1 4 8 8", "5  1 -3 0 -8 -8"},
               {"A246030", "1,1,1/1,0,1/1,1,1", "2  1 6", "3  1 -2 -8"},
               {"A139818", "1,1,1/1,1,1/1,1,1", "3  1 6 -8", "4  1 -3 -6 8"}};
  fmpz_poly_t series, denominator;
  fmpz_poly_init (series);
  fmpz_poly_init (denominator);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s", cases[i].oeis);
    g_autoptr (EvoPattern) pattern = evolve_one_cell (2, cases[i].move, STEPS);
    g_autoptr (EvoCensus) census = evo_census_new (pattern, 0, NULL, NULL);
    fmpz_poly_set_str (series, cases[i].numerator);
    fmpz_poly_set_str (denominator, cases[i].denominator);
    fmpz_poly_div_series (series, series, denominator, STEPS + 1);
    for (size_t step = 0; step <= STEPS; step++)
      g_assert_true (fmpz_equal (&census->growth[step], &series->coeffs[step]));
  }
  fmpz_poly_clear (series);
  fmpz_poly_clear (denominator);
}

static void test_growth_of_hex (void) {
  static const long growth[][6] = {{1, 7, 25, 103, 409, 1639}, {1, 19, 151, 1525, 13105, 118699}};
  for (EvoCell p = 2; p <= 3; p++) {
    g_autoptr (EvoPattern) pattern = evolve_one_cell (p, "0,1,1/1,1,1/1,1,0", 5);
    g_autoptr (EvoCensus) census = evo_census_new (pattern, 0, NULL, NULL);
    for (size_t step = 0; step <= 5; step++)
      g_assert_cmpint (census->growth[step], ==, growth[p - 2][step]);
  }
}

/* Three ways to the same deep count: the transform, the formula, and the digits of p^n − 1. */
static void test_deep_counts_agree (void) {
  enum { STEPS = 150 };
  for (EvoCell p = 2; p <= 7; p += p == 2 ? 1 : 2) {
    g_autoptr (EvoGrid) one = grid_from ("1");
    g_auto (fmpz) m = 0, lit = 0;
    evo_number_set_power (&m, p, STEPS);
    fmpz_sub_ui (&m, &m, 1);
    g_autoptr (EvoPattern) step = evolve_one_cell (p, "0,1,1/1,1,1/1,1,0", STEPS),
                           power = evo_power_new (one, p, EVO_HEX, &m, NULL);
    g_autoptr (EvoCensus) of_step = evo_census_new (step, 0, NULL, NULL),
                          of_power = evo_census_new (power, 0, NULL, NULL);
    g_autoptr (EvoFormula) formula = evo_formula_new (step, NULL, NULL);
    fmpz_poly_t series;
    fmpz_poly_init (series);
    fmpz_poly_div_series (series, formula->numerator, formula->denominator, STEPS + 1);
    for (EvoCell value = 1; value < p; value++) {
      g_assert_true (fmpz_equal (&of_step->counts[value], &of_power->counts[value]));
      fmpz_add (&lit, &lit, &of_step->counts[value]);
    }
    g_assert_true (fmpz_equal (&lit, &series->coeffs[STEPS]));
    fmpz_poly_clear (series);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sections/steps-and-powers", test_steps_and_powers);
  g_test_add_func ("/sections/odd-rules", test_odd_rules);
  g_test_add_func ("/sections/growth-of-hex", test_growth_of_hex);
  g_test_add_func ("/sections/deep-counts-agree", test_deep_counts_agree);
  return g_test_run ();
}
