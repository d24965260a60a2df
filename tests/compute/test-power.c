#include "compute/evolution/evo-erasure.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-power.h"
#include "compute/pattern/evo-lights.h"
#include "compute/pattern/evo-nonzero-cells.h"
#include "compute/pattern/evo-pattern.h"
#include "support/contract.h"

static void test_repeated_multiplication (void) {
  for (int i = 0; i < 90; i++) {
    const EvoCell k = i % 3 == 0 ? random_in (2, 300) : random_prime (i % 3 == 1 ? 7 : 101);
    const int m = random_in (0, i % 10 == 0 ? 280 : 60);
    g_autoptr (EvoGrid) seed = random_grid (random_in (1, 4), random_in (1, 4), k);
    g_autoptr (EvoGrid) expected = slow_power (seed, k, m);
    g_autoptr (EvoPattern) power = evo_power_new (seed, k, EVO_PLUS, &(fmpz){m}, NULL);
    assert_pattern (power, expected, -m, -m);
  }
}

/* With hundreds of digits: g^(m+1) is g^m·g, and g^(q−1) is an evolution, made another way. */
static void test_huge_powers (void) {
  static const EvoCell primes[] = {2, 3, 13, 101};
  g_autoptr (EvoGrid) one = evo_grid_new_single (1);
  for (size_t i = 0; i < G_N_ELEMENTS (primes); i++) {
    g_auto (fmpz) m = 0;
    evo_number_set_power (&m, primes[i], 400);
    g_autoptr (EvoPattern) collapsed = evo_power_new (one, primes[i], EVO_PLUS, &m, NULL);
    g_autoptr (GArray) lit = evo_nonzero_cells_find (collapsed, 5);
    g_assert_true (lit->len == 5 && fmpz_equal (&g_array_index (lit, EvoNonzeroCell, 3).at.x, &m));

    fmpz_sub_ui (&m, &m, 1);
    g_auto (EvoRect) tip = {.y = -40, .width = 150, .height = 90};
    fmpz_sub_ui (&tip.x, &m, 140);
    g_autoptr (EvoPattern) power = evo_power_new (one, primes[i], EVO_PLUS, &m, NULL);
    g_autoptr (EvoPattern) evolution = evo_evolution_new_single (primes[i], 1, 400);
    g_autoptr (EvoGrid) expected = evo_grid_new_from_rect (evolution, &tip);
    g_autoptr (EvoPattern) cutout = evo_cutout_new (power, &tip);
    g_assert_cmpfloat (detail_of (expected, primes[i]), >, 0.1);
    assert_pattern (cutout, expected, 0, 0);

    evo_number_parse ("7^300+5^100", &m, NULL);
    fmpz_sub_ui (&tip.x, &m, 140);
    g_autoptr (EvoPattern) clicks = evo_power_new (one, primes[i], EVO_PLUS, &m, NULL),
                           lights = evo_lights_new (clicks);
    fmpz_add_ui (&m, &m, 1);
    g_autoptr (EvoPattern) next = evo_power_new (one, primes[i], EVO_PLUS, &m, NULL);
    g_autoptr (EvoGrid) by_clicking = evo_grid_new_from_rect (lights, &tip),
                        by_digits = evo_grid_new_from_rect (next, &tip);
    g_assert_cmpint (count_nonzero (by_digits), >, 10);
    assert_same_grid (by_digits, by_clicking);
  }
}

static void test_erasure_keeps_lines (void) {
  for (int i = 0; i < 30; i++) {
    const EvoCell p = random_prime (7);
    const int rows = random_in (1, 9), columns = random_in (1, 9), x = random_in (-50, 50);
    g_autoptr (EvoGrid) grid = random_grid (p * (rows + 1) - 1, p * (columns + 1) - 1, p);
    g_autoptr (EvoGrid) expected = evo_grid_new (rows, columns);
    for (int cell = 0; cell < rows * columns; cell++)
      expected->cells[cell] =
          evo_grid_get (grid, (cell / columns + 1) * p - 1, (cell % columns + 1) * p - 1);
    g_autoptr (EvoPattern) whole = evo_grid_to_pattern (grid, p),
                           moved = evo_shift_new (whole, &(EvoPoint){x, 0});
    g_autoptr (EvoPattern) erased = evo_erasure_new (moved, 1, NULL);
    assert_pattern (erased, expected, (x + p - 1 + 100 * p) / p - 100, 0);
  }
}

static void test_erasure_undoes_evolution (void) {
  g_autoptr (GPtrArray) table = read_table ("hasse.tsv");
  for (guint i = 0; i < 25; i++) {
    char **row = table->pdata[i];
    const EvoCell p = number_in (row[0]), c_p = number_in (row[2]);
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, 6), random_in (1, 6), p);
    g_autoptr (EvoGrid) expected = evo_grid_new (grid->rows, grid->columns);
    for (size_t cell = 0; cell < grid->rows * grid->columns; cell++)
      expected->cells[cell] = c_p * c_p * grid->cells[cell] % p;
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p),
                           evolved = evo_evolution_new (seed, 2);
    g_autoptr (EvoPattern) sampled = evo_erasure_new (evolved, 2, NULL);
    g_autoptr (EvoPattern) derived = evo_erasure_new_of_evolution (seed, 2, 2, NULL);
    assert_pattern (sampled, expected, 0, 0);
    assert_pattern (derived, expected, 0, 0);
    g_assert_true (evo_erasure_verify (seed, NULL));
  }
}

static void test_turns (void) {
  static const char *const expected[] = {"3,2,1/6,5,4", "4,5,6/1,2,3", "4,1/5,2/6,3"};
  g_autoptr (EvoGrid) grid = grid_from ("1,2,3/4,5,6");
  for (EvoTurn turn = EVO_TURN_FLIP_ACROSS; turn <= EVO_TURN_CLOCKWISE; turn++) {
    g_autoptr (EvoGrid) turned = evo_grid_turn (grid, turn);
    assert_grid (turned, expected[turn]);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/power/repeated-multiplication", test_repeated_multiplication);
  g_test_add_func ("/power/huge", test_huge_powers);
  g_test_add_func ("/erasure/keeps-lines", test_erasure_keeps_lines);
  g_test_add_func ("/erasure/undoes-evolution", test_erasure_undoes_evolution);
  g_test_add_func ("/grid/turns", test_turns);
  return g_test_run ();
}
