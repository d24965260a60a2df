/* Layers, powers mod a composite number, and evolution with joined edges. */
#include "compute/analysis/evo-check.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-layer.h"
#include "compute/evolution/evo-power.h"
#include "compute/pattern/evo-lights.h"
#include "support/support.h"

static void choose_digits (fmpz *number, int digits) {
  fmpz_set_ui (number, (ulong) random_in (1, 9));
  while (--digits > 0) {
    fmpz_mul_ui (number, number, 10);
    fmpz_add_ui (number, number, (ulong) random_in (0, 9));
  }
}

/* A window on an axis or at a tip, where a deep pattern is seldom blank. */
static void choose_window (EvoRect *rect, const fmpz *radius) {
  evo_rect_set_small (rect, random_in (-200, 0), random_in (-200, 0), (size_t) random_in (1, 300),
                      (size_t) random_in (1, 300));
  fmpz_addmul_si (&rect->x, radius, random_in (-1, 1));
}

/* Filling, sampling and focusing must agree. */
static EvoGrid *read_every_way (EvoPattern *pattern, const EvoRect *rect) {
  EvoGrid *filled = evo_grid_new_from_rect (pattern, rect);
  g_autoptr (EvoPattern) focused = evo_pattern_focus (pattern, rect);
  g_autoptr (EvoGrid) moved = window_of (focused, 0, 0, filled->columns, filled->rows);
  assert_same_grid (moved, filled);
  const size_t gap = (size_t) random_in (1, 9), columns = MIN ((filled->columns - 1) / gap + 1, 8),
               rows = MIN ((filled->rows - 1) / gap + 1, 8);
  fmpz lines[2][8] = {{0}};
  EvoCell sampled[64];
  for (size_t i = 0; i < 8; i++) {
    fmpz_add_ui (&lines[0][i], &rect->x, i * gap);
    fmpz_add_ui (&lines[1][i], &rect->y, i * gap);
  }
  evo_pattern_sample (pattern, (EvoLines){lines[0], columns}, (EvoLines){lines[1], rows}, sampled,
                      8);
  for (size_t i = 0; i < 64; i++)
    if (i / 8 < rows && i % 8 < columns)
      g_assert_cmpint (sampled[i], ==, evo_grid_get (filled, i / 8 * gap, i % 8 * gap));
  for (size_t i = 0; i < 16; i++)
    fmpz_clear (&lines[i / 8][i % 8]);
  return filled;
}

static void test_layers_by_chasing (void) {
  const EvoCell primes[] = {2, 3, 5, 7, 13, 101};
  for (size_t i = 0; i < G_N_ELEMENTS (primes); i++) {
    const EvoCell p = primes[i];
    g_autoptr (EvoGrid) before = evo_grid_new_single (0), now = evo_grid_new_single (1);
    for (slong d = 0; d <= 180; d++) {
      g_autoptr (EvoPattern) layer = evo_layer_new (p, &(fmpz){d});
      if (d < 10 || d % 7 == 0 || d > 175) {
        g_autoptr (EvoGrid) cells = read_every_way (layer, evo_pattern_get_bounds (layer));
        assert_same_grid (cells, now);
      }
      g_autoptr (EvoGrid) next = slow_click (now, p);
      for (long c = 0, side = 2 * d + 3; c < side * side; c++)
        next->cells[c] = (EvoCell) ((2 * p - next->cells[c] -
                                     cell_or_zero (before, c / side - 2, c % side - 2)) %
                                    p);
      evo_grid_replace (&before, now);
      evo_grid_replace (&now, next);
    }
  }
}

/* Layers d and d + 2 and the lights of layer d + 1 add up to 0. */
static void test_deep_layers (void) {
  size_t lit = 0;
  for (int round = 0; round < 20; round++) {
    const EvoCell p = random_prime (101);
    g_auto (fmpz) d = 0;
    g_auto (EvoRect) rect = {0};
    choose_digits (&d, random_in (3, round < 2 ? 1000 : 40));
    choose_window (&rect, &d);
    g_autoptr (EvoGrid) sum = evo_grid_new (fmpz_get_ui (&rect.height), fmpz_get_ui (&rect.width));
    for (int i = 0; i < 3; i++, fmpz_add_ui (&d, &d, 1)) {
      g_autoptr (EvoPattern) layer = evo_layer_new (p, &d), lights = evo_lights_new (layer);
      g_autoptr (EvoGrid) term = read_every_way (i == 1 ? lights : layer, &rect),
                          next = evo_grid_add (sum, term, 1, p);
      lit += !has_zero_line (term);
      evo_grid_replace (&sum, next);
    }
    g_autoptr (EvoGrid) dark = evo_grid_new (sum->rows, sum->columns);
    assert_same_grid (sum, dark);
  }
  g_assert_cmpint (lit, >, 0);
}

static void test_seven_lights (void) {
  g_assert_cmpint (evo_layer_count_solid_lights (2, 5, NULL), ==, 7);
  g_assert_cmpint (evo_layer_count_solid_lights (3, 3, NULL), ==, 7);
  g_assert_cmpint (evo_layer_count_solid_lights (31, 1, NULL), ==, 7);
}

static void test_powers_by_clicking (void) {
  for (EvoCell k = 4; k <= EVO_MAX_DEEP_MODULUS; k++) {
    const slong m = random_in (100, 170);
    g_autoptr (EvoGrid) one = evo_grid_new_single (1), expected = slow_power (one, k, m);
    g_autoptr (EvoPattern) power = evo_digit_power_new (k, EVO_PLUS, &(fmpz){m});
    g_autoptr (EvoGrid) cells = read_every_way (power, evo_pattern_get_bounds (power));
    assert_same_grid (cells, expected);
  }
}

/* Power m is the lights of power m − 1. Every second m is a power of k, where adding that 1 carries
 * through all the digits. */
static void test_deep_powers (void) {
  const EvoCell moduli[] = {4, 6, 8, 9, 12, 16, 25, 27, 30, 32, 49, 60, 63};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS (moduli); i++) {
    const EvoCell k = moduli[i / 2];
    g_autoptr (EvoGrid) seed = random_grid (random_in (1, 3), random_in (1, 3), k);
    g_auto (fmpz) m = 0;
    g_auto (EvoRect) rect = {0};
    if (i % 2 == 0)
      choose_digits (&m, random_in (5, 60));
    else
      evo_number_set_power (&m, k, (unsigned) random_in (8, 30));
    choose_window (&rect, &m);
    g_autoptr (EvoPattern) power = evo_power_new (seed, k, EVO_PLUS, &m, NULL);
    fmpz_sub_ui (&m, &m, 1);
    g_autoptr (EvoPattern) before = evo_power_new (seed, k, EVO_PLUS, &m, NULL),
                           lights = evo_lights_new (before),
                           coarse = evo_pattern_coarser (power, evo_pattern_get_depth (power) - 2);
    g_autoptr (EvoGrid) cells = read_every_way (power, &rect),
                        expected = evo_grid_new_from_rect (lights, &rect),
                        seen = read_every_way (coarse, evo_pattern_get_bounds (coarse));
    assert_same_grid (cells, expected);
    g_assert_cmpint (seen->rows, <, 2 * 7 * 7 * 7 + 3);
  }
}

/* Wraps a grid whose corner is at (left, top) onto `period`, adding cells that land together. */
static EvoGrid *fold (const EvoGrid *plane, long left, long top, const EvoRect *period,
                      EvoWrap wrap, EvoCell p) {
  EvoGrid *folded = evo_grid_new ((size_t) period->height, (size_t) period->width);
  for (size_t i = 0; i < plane->rows * plane->columns; i++) {
    long x = (long) (i % plane->columns) + left - period->x,
         y = (long) (i / plane->columns) + top - period->y;
    x = wrap & EVO_WRAP_X ? (x + 1000 * period->width) % period->width : x;
    y = wrap & EVO_WRAP_Y ? (y + 1000 * period->height) % period->height : y;
    EvoCell *cell = &folded->cells[y * period->width + x];
    *cell = (EvoCell) ((*cell + plane->cells[i]) % p);
  }
  return folded;
}

static void test_wrapped_evolution (void) {
  for (int round = 0; round < 60; round++) {
    const EvoCell p = random_prime (5);
    const EvoWrap wrap = (EvoWrap) random_in (EVO_WRAP_X, EVO_WRAP_BOTH);
    const unsigned steps = (unsigned) random_in (1, 2);
    const long q = steps == 1 ? p : p * p;
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, 4), random_in (1, 4), p),
                        plane = slow_evolve (grid, p, steps), lit = slow_click (plane, p);
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p),
                           clicks = evo_evolution_new_wrapped (seed, steps, wrap),
                           lights = evo_lights_new (clicks),
                           first = evo_evolution_new_wrapped (seed, 0, wrap),
                           coarsest = evo_pattern_coarser (clicks, steps);
    g_autoptr (EvoGrid)
        cells = read_every_way (clicks, evo_pattern_get_bounds (clicks)),
        light_cells = whole_of (lights), coarsest_cells = whole_of (coarsest),
        expected = fold (plane, 1 - q, 1 - q, evo_pattern_get_bounds (clicks), wrap, p),
        expected_lights = fold (lit, -q, -q, evo_pattern_get_bounds (lights), wrap, p);
    assert_same_grid (cells, expected);
    assert_same_grid (light_cells, expected_lights);
    if (wrap == EVO_WRAP_BOTH)
      assert_same_grid (coarsest_cells, grid);

    g_autoptr (EvoCheck) counted = evo_check_cells (clicks, NULL),
                         derived = evo_check_evolution (first, steps, NULL);
    const long count = count_nonzero (light_cells);
    g_assert_cmpint (counted->lit, ==, count);
    g_assert_cmpint (derived->lit, ==, count);
    g_assert_cmpint (derived->quiet, ==, counted->quiet);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deep/layers-by-chasing", test_layers_by_chasing);
  g_test_add_func ("/deep/layers", test_deep_layers);
  g_test_add_func ("/deep/seven-lights", test_seven_lights);
  g_test_add_func ("/deep/powers-by-clicking", test_powers_by_clicking);
  g_test_add_func ("/deep/powers", test_deep_powers);
  g_test_add_func ("/deep/wrapped-evolution", test_wrapped_evolution);
  return g_test_run ();
}
