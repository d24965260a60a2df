/* From lights to clicks: shadows, origins and the search, against plain multiplication. */
#include "compute/backwards/evo-origin.h"
#include "compute/backwards/evo-search.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-power.h"
#include "compute/backwards/evo-shadow.h"
#include "support/support.h"

#define ROWS 70

/* Column c of the lights is column c + ROWS of the result. */
static EvoGrid *slow_shadow (const EvoGrid *lights, EvoCell k) {
  EvoGrid *clicks = evo_grid_new (ROWS, lights->columns + (size_t) 2 * ROWS);
  for (long y = 0; y + 1 < ROWS; y++)
    for (long x = 0; x < (long) clicks->columns; x++) {
      const int made = cell_or_zero (clicks, y, x - 1) + cell_or_zero (clicks, y, x) +
                       cell_or_zero (clicks, y, x + 1) + cell_or_zero (clicks, y - 1, x);
      evo_grid_set (clicks, (size_t) y + 1, (size_t) x,
                    (EvoCell) ((cell_or_zero (lights, y, x - ROWS) + 4 * k - made) % k));
    }
  return clicks;
}

static void test_shadows_are_the_chase (void) {
  for (EvoCell k = 2; k <= EVO_MAX_DEEP_MODULUS + 1; k++) {
    const EvoCell modulus = k <= EVO_MAX_DEEP_MODULUS ? k : 4093;
    g_autoptr (EvoGrid) lights = random_grid (random_in (1, 5), random_in (1, 5), modulus),
                        expected = slow_shadow (lights, modulus);
    const EvoPoint corner = {random_in (-9, 9), random_in (-9, 9)};
    g_autoptr (EvoPattern) shadows = evo_shadows_new (lights, &corner, modulus);
    g_autoptr (EvoGrid) cells =
        window_of (shadows, corner.x - ROWS, corner.y, expected->columns, ROWS);
    assert_same_grid (cells, expected);
    g_assert_cmpuint (
        evo_pattern_get_cell (shadows, &(EvoPoint){corner.x + 3, corner.y + ROWS - 1}), ==,
        evo_grid_get (expected, ROWS - 1, ROWS + 3));
  }
}

static void test_spread_lights_evolve_the_shadow (void) {
  for (int round = 0; round < 20; round++) {
    const EvoCell p = random_prime (5);
    const unsigned steps = (unsigned) random_in (1, 2);
    g_autoptr (EvoGrid) lights = random_grid (random_in (1, 3), random_in (1, 3), p),
                        spread = slow_spread (lights, steps == 1 ? p : (size_t) p * p),
                        expected = slow_shadow (spread, p);
    g_autoptr (EvoPattern) shadows = evo_shadows_new (lights, &(EvoPoint){0}, p),
                           evolved = evo_evolution_new (shadows, steps);
    g_autoptr (EvoGrid) cells = window_of (evolved, -ROWS, 0, expected->columns, ROWS);
    assert_same_grid (cells, expected);
  }
}

static void test_lights_of_clicks_divide (void) {
  for (int round = 0; round < 200; round++) {
    const EvoCell k = (EvoCell) random_in (2, 30);
    g_autoptr (EvoGrid) clicks = random_grid (random_in (1, 30), random_in (1, 30), k);
    clicks->cells[0] = 1;
    g_autoptr (EvoGrid) lights = slow_click (clicks, k), trimmed = trim_grid (clicks);
    g_autoptr (EvoPattern) shadows = evo_shadows_new (lights, &(EvoPoint){-1, -1}, k);
    g_autoptr (EvoGrid) cells = whole_of (shadows), changed = evo_grid_copy (lights);
    assert_same_grid (cells, trimmed);
    g_assert_true (evo_pattern_get_bounds (shadows)->x == 0 &&
                   evo_pattern_get_bounds (shadows)->y == 0);
    EvoCell *light = &changed->cells[random_in (0, (int) (lights->rows * lights->columns) - 1)];
    *light = (EvoCell) ((*light + 1) % k);
    g_assert_null (evo_divide_lights (changed, k));
  }
}

static void assert_origin (EvoPattern *clicks, const EvoCheck *check, unsigned steps,
                           const EvoGrid *seed) {
  g_auto (EvoOrigin) origin = {0};
  evo_origin_find (&origin, clicks, check);
  g_assert_true (origin.is_known);
  g_assert_cmpuint (origin.steps, ==, steps);
  assert_same_grid (origin.seed, seed);
}

/* Two neighbouring clicks in the top row leave neighbouring lights, so such a seed is no evolution.
 */
static void test_origins (void) {
  static const EvoCell primes[] = {2, 3, 5, 7, 23, 31};
  for (size_t i = 0; i < 4 * G_N_ELEMENTS (primes); i++) {
    const EvoCell p = primes[i / 4];
    const unsigned steps = (unsigned) random_in (0, p > 7 ? 1 : 2);
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, 3), random_in (2, 3), p);
    grid->cells[0] = grid->cells[1] = 1;
    g_autoptr (EvoGrid) seed = trim_grid (grid), cells = slow_evolve (grid, p, steps);
    g_autoptr (EvoPattern) held = evo_grid_to_pattern (cells, p),
                           deep = evo_evolution_new (held, 500);
    assert_origin (held, NULL, steps, seed);
    assert_origin (deep, NULL, steps + 500, seed);
  }
}

static void test_origin_of_a_large_power (void) {
  g_autoptr (EvoGrid) two = grid_from ("2");
  g_auto (fmpz) m = 0;
  g_assert_true (evo_number_parse ("2*7^30-1", &m, NULL));
  g_autoptr (EvoPattern) power = evo_power_new (two, 7, EVO_PLUS, &m, NULL);
  g_autoptr (EvoCheck) check = evo_check_power (two, 7, EVO_PLUS, &m, NULL);
  g_autoptr (EvoGrid) seed = slow_click (two, 7);
  assert_origin (power, check, 30, seed);
}

static gboolean is_turn_or_multiple (const EvoGrid *one, const EvoGrid *other, EvoCell p) {
  g_autoptr (EvoGrid) turned = evo_grid_copy (one);
  for (int i = 0; i < 8 * (p - 1); i++) {
    g_autoptr (EvoGrid) last = turned, multiple = evo_grid_add (last, last, (EvoCell) (i / 8), p);
    turned = evo_grid_turn (last, i % 4 == 3 ? EVO_TURN_FLIP_ACROSS : EVO_TURN_CLOCKWISE);
    if (evo_grid_equal (multiple, other))
      return TRUE;
  }
  return FALSE;
}

static gboolean has_class (const GPtrArray *classes, const EvoGrid *clicks, EvoCell p) {
  unsigned count = 0;
  for (guint i = 0; i < classes->len; i++)
    count += is_turn_or_multiple (classes->pdata[i], clicks, p);
  return count == 1;
}

static void test_known_searches (void) {
  static const struct {
    EvoSearch asked;
    guint count;
    const char *some;
  } cases[] = {{{2, 4, 9}, 0, ""},
               {{2, 5, 9}, 1, "1"},
               {{2, 6, 13},
                5,
                "1/1 1,0/0,1 1,0/1,1/1,0 0,0,1,0/1,1,1,1/0,1,0,0 "
                "0,0,1,0,0,0/0,1,1,1,0,0/1,1,0,0,1,0/0,1,0,0,1,1/0,0,1,1,1,0/0,0,0,1,0,0"},
               {{3, 6, 10}, 3, "1/2 1,0/0,2 0,2,0/1,1,1/1,1,1/0,2,0"},
               {{5, 6, 8}, 2, "1/4 1,0/0,4"},
               {{3, 7, 7}, 5, ""},
               {{2, 7, 9}, 15, ""},
               {{3, 1, 4}, 0, ""}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) classes = evo_search_run (cases[i].asked, NULL);
    g_auto (GStrv) some = g_strsplit (cases[i].some, " ", -1);
    g_assert_cmpuint (classes->len, ==, cases[i].count);
    for (char **text = some; *text != NULL; text++) {
      g_autoptr (EvoGrid) clicks = grid_from (*text);
      g_assert_true (has_class (classes, clicks, cases[i].asked.p));
    }
  }
}

/* Lights within 5×5 come from clicks within 3×3, and those can all be tried. */
static void test_search_is_complete (void) {
  for (EvoSearch asked = {2, 5, 5}; asked.p <= 3;
       asked.p += asked.lit == 10, asked.lit = asked.lit == 10 ? 5 : asked.lit + 1) {
    g_autoptr (GPtrArray) classes = evo_search_run (asked, NULL);
    g_autoptr (EvoGrid) clicks = evo_grid_new (3, 3);
    for (guint i = 0; i < classes->len; i++) {
      g_autoptr (EvoGrid) lights = slow_click (classes->pdata[i], asked.p);
      g_assert_cmpint (count_nonzero (lights), ==, asked.lit);
    }
    while (next_combination (clicks->cells, 9, asked.p)) {
      g_autoptr (EvoGrid) lights = slow_click (clicks, asked.p), trimmed = trim_grid (clicks);
      const gboolean is_step_1 = asked.p == 2 && asked.lit == 5 && count_nonzero (clicks) == 5;
      if (count_nonzero (lights) == asked.lit && !is_step_1)
        g_assert_true (has_class (classes, trimmed, asked.p));
    }
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/backwards/shadows-are-the-chase", test_shadows_are_the_chase);
  g_test_add_func ("/backwards/spread-lights-evolve-the-shadow",
                   test_spread_lights_evolve_the_shadow);
  g_test_add_func ("/backwards/lights-of-clicks-divide", test_lights_of_clicks_divide);
  g_test_add_func ("/backwards/origins", test_origins);
  g_test_add_func ("/backwards/origin-of-a-large-power", test_origin_of_a_large_power);
  g_test_add_func ("/backwards/known-searches", test_known_searches);
  g_test_add_func ("/backwards/search-is-complete", test_search_is_complete);
  return g_test_run ();
}
