#include "compute/analysis/evo-detail.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-lights.h"
#include "compute/pattern/evo-nonzero-cells.h"
#include "compute/pattern/evo-pattern.h"
#include "support/contract.h"

#include <math.h>

static EvoPattern *evolve (EvoGrid *grid, EvoCell p, unsigned steps) {
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p);
  return evo_evolution_new (seed, steps);
}

static void test_repeated_multiplication (void) {
  for (int i = 0; i < 60; i++) {
    const EvoCell p = random_prime (i % 3 == 0 ? 61 : 13);
    const unsigned steps = random_in (0, (int) (log (170) / log (p)));
    g_autoptr (EvoGrid) seed = random_grid (random_in (1, 4), random_in (1, 4), p);
    g_autoptr (EvoGrid) clicks = slow_evolve (seed, p, steps);
    g_autoptr (EvoGrid) lights = slow_click (clicks, p);
    g_autoptr (EvoPattern) pattern = evolve (seed, p, steps);
    g_autoptr (EvoPattern) lit = evo_lights_new (pattern);
    const long q = lround (pow (p, steps));
    assert_pattern (pattern, clicks, 1 - q, 1 - q);
    assert_pattern (lit, lights, -q, -q);
  }
}

/* Here one kernel is not enough, so the recursion runs twice. */
static void test_two_multiplications (void) {
  static const unsigned cases[][2] = {{2, 10}, {11, 3}, {37, 2}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    const EvoCell p = cases[i][0];
    const long q = lround (pow (p, cases[i][1]));
    g_autoptr (EvoGrid) seed = evo_grid_new_single (random_in (1, p - 1));
    g_autoptr (EvoGrid) clicks = slow_evolve (seed, p, cases[i][1]);
    g_autoptr (EvoPattern) pattern = evolve (seed, p, cases[i][1]);
    assert_pattern (pattern, clicks, 1 - q, 1 - q);
  }
}

static void test_crop_cutout_and_shift (void) {
  g_autoptr (EvoGrid) seed = random_grid (2, 3, 5);
  g_autoptr (EvoPattern) pattern = evolve (seed, 5, 3);
  for (int i = 0; i < 20; i++) {
    g_auto (EvoRect)
        rect = {random_in (-150, 300), random_in (-150, 200), random_in (1, 90), random_in (1, 90)};
    g_autoptr (EvoGrid) cells = evo_grid_new_from_rect (pattern, &rect);
    g_autoptr (EvoPattern) crop = evo_crop_new (pattern, &rect);
    g_autoptr (EvoPattern) cutout = evo_cutout_new (pattern, &rect);
    g_autoptr (EvoPattern) shifted = evo_shift_new (cutout, &(EvoPoint){-7, 1000});
    assert_pattern (crop, cells, rect.x, rect.y);
    assert_pattern (cutout, cells, 0, 0);
    assert_pattern (shifted, cells, -7, 1000);
  }
}

static void test_coarser_is_an_earlier_step (void) {
  g_autoptr (EvoGrid) seed = random_grid (2, 3, 7);
  g_autoptr (EvoPattern) deep = evolve (seed, 7, 1000);
  g_autoptr (EvoPattern) coarser = evo_pattern_coarser (deep, 998);
  g_autoptr (EvoGrid) expected = slow_evolve (seed, 7, 2);
  g_assert_cmpint (evo_pattern_get_step (coarser), ==, 2);
  assert_pattern (coarser, expected, -48, -48);
}

static void test_seed_is_reduced (void) {
  g_autoptr (EvoGrid) seed = grid_from ("4,3/8,2");
  g_autoptr (EvoGrid) reduced = grid_from ("1,0/2,2");
  g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (seed, 3);
  assert_pattern (pattern, reduced, 0, 0);
}

static EvoGrid *cells_around (const EvoPattern *pattern, const EvoPoint *at, size_t reach) {
  g_auto (EvoWindow) window = {.width = 2 * reach + 1, .height = 2 * reach + 1};
  fmpz_sub_ui (&window.x, &at->x, reach);
  fmpz_sub_ui (&window.y, &at->y, reach);
  return evo_grid_new_from_window (pattern, &window);
}

/* Multiplies by g the slow way. The light at `at` must be `value`, and the rest off. */
static void assert_lone_light (EvoPattern *clicks, const EvoPoint *at, size_t reach,
                               EvoCell value) {
  g_autoptr (EvoGrid) around = cells_around (clicks, at, reach + 1);
  g_autoptr (EvoGrid) lights = slow_click (around, evo_pattern_get_modulus (clicks));
  g_autoptr (EvoPattern) lit = evo_lights_new (clicks);
  g_autoptr (EvoGrid) fast = cells_around (lit, at, reach);
  for (size_t r = 0; r < fast->rows; r++)
    for (size_t c = 0; c < fast->columns; c++) {
      const EvoCell expected = r == reach && c == reach ? value : 0;
      g_assert_cmpuint (evo_grid_get (lights, r + 2, c + 2), ==, expected);
      g_assert_cmpuint (evo_grid_get (fast, r, c), ==, expected);
    }
}

static void assert_five_lights (EvoCell p, unsigned steps, size_t reach) {
  static const int places[][2] = {{0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}};
  const EvoCell k0 = random_in (1, p - 1);
  g_autoptr (EvoPattern) clicks = evo_evolution_new_single (p, k0, steps);
  g_autoptr (EvoPattern) lights = evo_lights_new (clicks);
  g_autoptr (GArray) lit = evo_nonzero_cells_find (lights, 5);
  g_auto (fmpz) q = 0;
  evo_number_set_power (&q, p, steps);
  g_assert_cmpuint (lit->len, ==, 5);
  for (size_t i = 0; i < 5; i++) {
    g_auto (EvoPoint) at = {0};
    fmpz_mul_si (&at.x, &q, places[i][0]);
    fmpz_mul_si (&at.y, &q, places[i][1]);
    assert_lone_light (clicks, &at, reach, k0);
    const EvoNonzeroCell *light = &g_array_index (lit, EvoNonzeroCell, i);
    g_assert_true (fmpz_equal (&light->at.x, &at.x) && fmpz_equal (&light->at.y, &at.y));
    g_assert_cmpuint (light->value, ==, k0);
  }
}

static const EvoCell some_primes[] = {2, 3, 5, 7, 13, 23, 101, 257, 4093};

static void test_five_lights_at_depth (void) {
  for (size_t i = 0; i < G_N_ELEMENTS (some_primes); i++) {
    assert_five_lights (some_primes[i], 60, 70);
    assert_five_lights (some_primes[i], EVO_MAX_STEPS, 20);
  }
}

static void test_dark_where_detailed (void) {
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  for (size_t i = 0; i < 5 * G_N_ELEMENTS (some_primes); i++) {
    const EvoCell p = some_primes[i / 5];
    g_autoptr (EvoPattern) clicks = evo_evolution_new_single (p, 1, 60);
    g_auto (EvoPoint) at = {0};
    evo_detail_find (clicks, 60, 1, random, &at);
    g_autoptr (EvoGrid) cells = cells_around (clicks, &at, 60);
    g_assert_cmpfloat (detail_of (cells, p), >, 0.02);
    assert_lone_light (clicks, &at, 60, 0);
  }
}

static void test_deep_cells (void) {
  g_autoptr (GPtrArray) table = read_table ("deep-cells.tsv");
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    g_auto (GStrv) region = g_strsplit (row[2], ",", 4);
    g_auto (EvoRect) rect = {.width = number_in (region[2]), .height = number_in (region[3])};
    fmpz_set_str (&rect.x, region[0], 10);
    fmpz_set_str (&rect.y, region[1], 10);
    g_autoptr (EvoPattern) pattern =
        evo_evolution_new_single (number_in (row[0]), 1, number_in (row[1]));
    g_autoptr (EvoGrid) cells = evo_grid_new_from_rect (pattern, &rect);
    assert_grid (cells, row[3]);

    g_autoptr (EvoPattern) cutout = evo_cutout_new (pattern, &rect);
    assert_pattern (cutout, cells, 0, 0);
  }
}

/* Every prime's kernel is built here, and its centre depends on all the rows above. */
static void test_centres (void) {
  g_autoptr (GPtrArray) table = read_table ("hasse.tsv");
  g_assert_cmpuint (table->len, ==, 564);
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    const EvoCell p = number_in (row[0]), c_p = number_in (row[2]);
    g_autoptr (EvoPattern) pattern = evo_evolution_new_single (p, 1, 2);
    g_assert_cmpuint (evo_evolution_centre (p), ==, c_p);
    g_assert_cmpuint (evo_pattern_get_cell (pattern, &(EvoPoint){0, 0}), ==, c_p * c_p % p);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/evolution/repeated-multiplication", test_repeated_multiplication);
  g_test_add_func ("/evolution/two-multiplications", test_two_multiplications);
  g_test_add_func ("/evolution/crop-cutout-and-shift", test_crop_cutout_and_shift);
  g_test_add_func ("/evolution/coarser", test_coarser_is_an_earlier_step);
  g_test_add_func ("/evolution/seed-is-reduced", test_seed_is_reduced);
  g_test_add_func ("/evolution/five-lights-at-depth", test_five_lights_at_depth);
  g_test_add_func ("/evolution/dark-where-detailed", test_dark_where_detailed);
  g_test_add_func ("/evolution/deep-cells", test_deep_cells);
  g_test_add_func ("/evolution/centres", test_centres);
  return g_test_run ();
}
