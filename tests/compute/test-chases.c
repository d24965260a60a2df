#include "compute/analysis/evo-shapes.h"
#include "compute/pattern/evo-pattern.h"
#include "compute/quiet/evo-columns.h"
#include "compute/quiet/evo-half-plane.h"
#include "support/contract.h"

static void test_half_plane (void) {
  const long rows = 150, above = 3;
  for (int i = 0; i < 8; i++) {
    const EvoCell p = random_prime (i < 6 ? 13 : 300), k0 = random_in (1, p - 1);
    g_autoptr (EvoGrid) expected = evo_grid_new (above + rows, 2 * rows + 1);
    evo_grid_set (expected, above, rows, k0);
    slow_chase_down (expected, above, p);
    g_autoptr (EvoPattern) pattern = evo_half_plane_new (p, k0);
    assert_pattern (pattern, expected, -rows, -above);
  }
}

static void assert_quiet_at (EvoPattern *pattern, const char *x, const char *y) {
  g_auto (EvoRect) rect = {.width = 40, .height = 30};
  evo_number_parse (x, &rect.x, NULL);
  evo_number_parse (y, &rect.y, NULL);
  g_autoptr (EvoGrid) clicks = evo_grid_new_from_rect (pattern, &rect);
  g_assert_cmpint (count_nonzero (clicks), >, 20);
  g_assert_true (slow_is_quiet_inside (clicks, evo_pattern_get_modulus (pattern)));
  g_autoptr (EvoPattern) cutout = evo_cutout_new (pattern, &rect);
  assert_pattern (cutout, clicks, 0, 0);
}

static void test_half_plane_far_down (void) {
  g_autoptr (EvoPattern) pattern = evo_half_plane_new (7, 3);
  assert_quiet_at (pattern, "-20", "7^2000-15");
  assert_quiet_at (pattern, "10^900-25", "10^900");
}

static void test_columns (void) {
  const long reach = 700;
  for (int i = 0; i < 25; i++) {
    const EvoCell k = random_in (2, i % 2 ? 12 : 4093);
    const long h = random_in (1, i % 5 ? 5 : 40);
    g_autoptr (EvoGrid) pair = random_grid ((int) h, 2, k),
                        expected = evo_grid_new (2 * h, 2 * reach + 2);
    for (long cell = 0; cell < 4 * h; cell++)
      evo_grid_set (expected, cell / 2, reach + cell % 2, pair->cells[cell % (2 * h)]);
    for (long n = 0; n < 2 * reach; n++) {
      const long way = n % 2 ? 1 : -1, from = n % 2 ? reach + 1 + n / 2 : reach - n / 2;
      for (long r = 0; r < 2 * h; r++)
        evo_grid_set (expected, r, from + way,
                      (4 * k - evo_grid_get (expected, r, from - way) -
                       evo_grid_get (expected, r, from) -
                       evo_grid_get (expected, (r + 1) % h, from) -
                       evo_grid_get (expected, (r + h - 1) % h, from)) %
                          k);
    }
    g_autoptr (EvoPattern) pattern = evo_columns_new (pair, k);
    assert_pattern (pattern, expected, -reach, -h);
  }
}

/* Mod 2 with one row, the columns go 1, 0, 1 and repeat; so a far one is known. */
static void test_columns_far_away (void) {
  g_autoptr (EvoGrid) one_row = grid_from ("1,0"), pair = random_grid (7, 2, 12);
  g_autoptr (EvoPattern) periodic = evo_columns_new (one_row, 2),
                         pattern = evo_columns_new (pair, 12);
  g_auto (EvoRect) rect = {.width = 4, .height = 1};
  evo_number_parse ("-3*10^500", &rect.x, NULL);
  g_autoptr (EvoGrid) far = evo_grid_new_from_rect (periodic, &rect);
  assert_grid (far, "1,0,1,1");
  assert_quiet_at (pattern, "-5^40", "3^50");
}

/* Gaps that are nearly equal share a jump, and a second band shares the columns of the first. Each
 * cell is compared with one that is asked for alone. */
static void test_columns_far_apart (void) {
  enum { COLUMNS = 12, ROWS = 3 };
  static const char *const gaps[] = {"40", "512", "600", "10^30"};
  for (size_t g = 0; g < G_N_ELEMENTS (gaps); g++) {
    const EvoCell k = random_in (2, 4093);
    g_autoptr (EvoGrid) pair = random_grid (g % 2 ? 256 : random_in (1, 9), 2, k);
    g_autoptr (EvoPattern) pattern = evo_columns_new (pair, k);
    g_auto (fmpz) gap = 0;
    fmpz across[COLUMNS] = {0};
    evo_number_parse (gaps[g], &gap, NULL);
    for (slong band = 0; band < 4; band++) {
      for (slong i = 0; i < COLUMNS && band % 2 == 0; i++) {
        fmpz_mul_si (&across[i], &gap, i - 3);
        fmpz_add_ui (&across[i], &across[i], random_in (0, i < 8 ? 1 : 39));
      }
      const fmpz down[ROWS] = {-7 + band, 2 + band, 300 + band};
      EvoCell cells[ROWS * COLUMNS];
      evo_pattern_sample (pattern, (EvoLines){across, COLUMNS}, (EvoLines){down, ROWS}, cells,
                          COLUMNS);
      for (size_t i = 0; i < G_N_ELEMENTS (cells); i++)
        g_assert_cmpuint (
            cells[i], ==,
            evo_pattern_get_cell (pattern, &(EvoPoint){across[i % COLUMNS], down[i / COLUMNS]}));
    }
    for (size_t i = 0; i < COLUMNS; i++)
      fmpz_clear (&across[i]);
  }
}

static void test_shapes_are_searched (void) {
  g_autoptr (EvoGrid) grid =
      grid_from ("1,1,1,0,1,0,1,1/0,1,0,0,1,0,1,1/0,0,0,1,0,0,0,0/1,1,1,0,1,1,1,1/1,0,0,0,0,1,0,0");
  g_autoptr (EvoGrid) expected =
      grid_from ("1,1,1,0,2,0,3,3/0,1,0,0,2,0,3,3/0,0,0,3,0,0,0,0/3,3,3,0,3,3,3,3/3,0,0,0,0,3,0,0");
  g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (grid, 2), shapes = evo_shapes_new (pattern);
  assert_pattern (shapes, expected, 0, 0);
}

static void test_only_ts_and_dominoes (void) {
  g_autoptr (EvoPattern) chase = evo_half_plane_new (2, 1), shapes = evo_shapes_new (chase);
  g_autoptr (EvoGrid) cells = window_of (shapes, -1100, 0, 2201, 1100);
  size_t counts[EVO_SHAPE_COUNT] = {0};
  for (size_t i = 0; i < cells->rows * cells->columns; i++)
    counts[cells->cells[i]]++;
  g_assert_true (counts[EVO_SHAPE_T] > 1000 && counts[EVO_SHAPE_DOMINO] > 1000);
  g_assert_cmpuint (counts[EVO_SHAPE_OTHER], ==, 0);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chases/half-plane", test_half_plane);
  g_test_add_func ("/chases/half-plane-far-down", test_half_plane_far_down);
  g_test_add_func ("/chases/columns", test_columns);
  g_test_add_func ("/chases/columns-far-away", test_columns_far_away);
  g_test_add_func ("/chases/columns-far-apart", test_columns_far_apart);
  g_test_add_func ("/chases/shapes-are-searched", test_shapes_are_searched);
  g_test_add_func ("/chases/only-ts-and-dominoes", test_only_ts_and_dominoes);
  return g_test_run ();
}
