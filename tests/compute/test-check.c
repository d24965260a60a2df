#include "compute/analysis/evo-check.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-power.h"
#include "compute/pattern/evo-pattern.h"
#include "report/evo-check-report.h"
#include "support/support.h"

static EvoCheck *check_grid (EvoGrid *grid, EvoCell k) {
  g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (grid, k);
  return evo_check_cells (pattern, NULL);
}

static void test_against_definitions (void) {
  for (int i = 0; i < 200; i++) {
    const EvoCell k = random_in (2, 6);
    const int side = i % 50 == 0 ? 900 : 7;
    g_autoptr (EvoGrid) grid =
        i % 2 ? random_quiet_grid (k) : random_grid (random_in (1, side), random_in (1, side), k);
    g_autoptr (EvoGrid) lights = slow_click (grid, k);
    g_autoptr (EvoCheck) check = check_grid (grid, k);
    g_assert_cmpint (check->quiet, ==, slow_is_quiet (grid, k));
    g_assert_cmpint (check->perfect, ==, check->quiet && !has_zero_line (grid));

    long lit = 0;
    for (size_t cell = 0; cell < lights->rows * lights->columns; cell++) {
      if (lights->cells[cell] == 0 || lit++ >= EVO_LISTED_LIGHTS)
        continue;
      const EvoNonzeroCell *light = &g_array_index (check->lights, EvoNonzeroCell, lit - 1);
      g_assert_cmpint ((light->at.y + 1) * (long) lights->columns + light->at.x + 1, ==,
                       (long) cell);
      g_assert_cmpuint (light->value, ==, lights->cells[cell]);
    }
    g_assert_cmpint (check->lit, ==, lit);
    g_assert_cmpint (check->lights->len, ==, MIN (lit, EVO_LISTED_LIGHTS));
  }
}

static void assert_same_check (const EvoCheck *derived, const EvoCheck *counted) {
  g_assert_cmpint (derived->method, ==, EVO_CHECK_IDENTITY);
  g_assert_cmpint (derived->quiet, ==, counted->quiet);
  g_assert_cmpint (derived->perfect, ==, counted->perfect);
  g_assert_cmpint (derived->lit, ==, counted->lit);
  g_assert_cmpuint (derived->recognition.step, ==, counted->recognition.step);
  g_assert_cmpuint (derived->lights->len, ==, counted->lights->len);
  for (guint i = 0; i < counted->lights->len; i++) {
    const EvoNonzeroCell *one = &g_array_index (derived->lights, EvoNonzeroCell, i),
                         *other = &g_array_index (counted->lights, EvoNonzeroCell, i);
    g_assert_true (evo_point_equal (&one->at, &other->at) && one->value == other->value);
  }
}

/* Evo(Q) is quiet exactly when Q is, its lights are Q's spread out, and the rule for perfect
 * patterns holds: the identity method derives each of these, and counting must agree. */
static void test_evolution_identities (void) {
  unsigned perfect = 0, lost_perfection = 0;
  for (int i = 0; i < 400; i++) {
    const EvoCell p = i % 2 ? 2 : random_prime (7);
    const unsigned steps = random_in (1, p == 2 ? 4 : 2);
    g_autoptr (EvoGrid) grid =
        i % 5 ? random_quiet_grid (p) : random_grid (random_in (1, 4), random_in (1, 4), p);
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p),
                           evolved = evo_evolution_new (seed, steps);
    g_autoptr (EvoCheck) of_seed = evo_check_cells (seed, NULL),
                         counted = evo_check_cells (evolved, NULL);
    g_autoptr (EvoCheck) derived = evo_check_evolution (seed, steps, NULL);
    g_assert_cmpint (counted->quiet, ==, of_seed->quiet);
    assert_same_check (derived, counted);
    perfect += counted->perfect;
    lost_perfection += of_seed->perfect && !counted->perfect;
  }
  g_assert_true (perfect > 10 && lost_perfection > 10);
}

static void test_power_identity (void) {
  for (int i = 0; i < 30; i++) {
    const EvoCell p = random_prime (5);
    const fmpz m = (long) random_in (1, 7) * p * p * p - 1;
    g_autoptr (EvoGrid) seed = random_grid (random_in (1, 6), random_in (1, 6), p);
    g_autoptr (EvoPattern) power = evo_power_new (seed, p, EVO_PLUS, &m, NULL);
    g_autoptr (EvoCheck) counted = evo_check_cells (power, NULL),
                         derived = evo_check_power (seed, p, EVO_PLUS, &m, NULL);
    assert_same_check (derived, counted);
  }
}

static void test_names_the_clicks (void) {
  g_autoptr (EvoPattern) clicks = evo_evolution_new_single (3, 1, 2),
                         moved = evo_shift_new (clicks, &(EvoPoint){3, -4});
  g_autoptr (EvoCheck) check = evo_check_cells (moved, NULL);
  g_autofree char *words = evo_describe_recognition (&check->recognition, evo_name_cell);
  g_assert_cmpstr (words, ==,
                   "The clicks are step 2 of one cell of value 1, centred on (x, y) = (3, −4).");
}

static void test_one_changed_click_is_found (void) {
  for (int i = 0; i < 300; i++) {
    const EvoCell p = random_prime (7), extra = random_in (1, p - 1);
    g_autoptr (EvoPattern) clicks =
        evo_evolution_new_single (p, random_in (1, p - 1), p == 2 ? 3 : 2);
    g_autoptr (EvoGrid) grid = whole_of (clicks);
    const int row = random_in (0, (int) grid->rows - 1),
              column = i % 2 ? (int) grid->columns / 2 : random_in (0, (int) grid->columns - 1);
    evo_grid_set (grid, row, column, (evo_grid_get (grid, row, column) + extra) % p);
    g_autoptr (EvoCheck) check = check_grid (grid, p);
    g_assert_cmpint (check->lit, >, 5);
    g_assert_false (evo_recognition_is_exact (&check->recognition));
    g_assert_true (evo_point_equal (&check->recognition.stray.at, &(EvoPoint){column, row}));
    g_assert_cmpuint (check->recognition.stray.value, ==, extra);
  }
}

/* Mod 4, twice the plus leaves five lights too, but must not be recognised as an evolution. */
static void test_composite_five (void) {
  g_autoptr (EvoGrid) grid = grid_from ("0,2,0/2,2,2/0,2,0");
  g_autoptr (EvoCheck) check = check_grid (grid, 4);
  g_assert_cmpint (check->lit, ==, 5);
  g_assert_cmpuint (check->recognition.k0, ==, 0);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/against-definitions", test_against_definitions);
  g_test_add_func ("/check/evolution-identities", test_evolution_identities);
  g_test_add_func ("/check/power-identity", test_power_identity);
  g_test_add_func ("/check/names-the-clicks", test_names_the_clicks);
  g_test_add_func ("/check/one-changed-click-is-found", test_one_changed_click_is_found);
  g_test_add_func ("/check/composite-five", test_composite_five);
  return g_test_run ();
}
