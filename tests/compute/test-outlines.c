/* The hull of a pattern, and the places in it that recur. */
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-recurrence.h"
#include "compute/pattern/evo-hull.h"
#include "support/support.h"

#include <math.h>

static EvoPattern *random_seed (EvoCell p, const EvoStencil *move) {
  g_autoptr (EvoGrid) grid = random_grid (random_in (1, 3), random_in (1, 3), p);
  grid->cells[0] = 1;
  return evo_grid_to_pattern_with (grid, p, move);
}

/* No cell is outside a side, and some cell is within half a cell of it. */
static void test_hull_is_tight (void) {
  for (int round = 0; round < 40; round++) {
    g_autoptr (EvoPattern) seed =
        random_seed (random_prime (5), &evo_stencils[round % EVO_NAMED_STENCILS].stencil),
                           evolved = evo_evolution_new (seed, (unsigned) random_in (0, 2));
    g_autoptr (EvoGrid) cells = whole_of (evolved);
    g_autoptr (GArray) sides = evo_hull_of_pattern (evolved, EVO_RIM_CELLS);
    const EvoRect *bounds = evo_pattern_get_bounds (evolved);
    g_assert_cmpuint (sides->len, >=, 8);
    for (guint i = 0; i < sides->len && evo_pattern_get_depth (evolved) > 0; i++) {
      const EvoSide side = g_array_index (sides, EvoSide, i);
      long most = G_MININT;
      for (size_t k = 0; k < cells->rows * cells->columns; k++)
        if (cells->cells[k] != 0)
          most = MAX (most, ((long) (k % cells->columns) + bounds->x) * side.normal_x +
                                ((long) (k / cells->columns) + bounds->y) * side.normal_y);
      g_assert_cmpint (side.twice_limit, >=, 2 * most);
      g_assert_cmpint (side.twice_limit, <=, 2 * most + ABS (side.normal_x) + ABS (side.normal_y));
    }
  }
}

/* The 6×6 cells round a place. */
static EvoGrid *cells_near (EvoPattern *seed, unsigned step, const EvoSpot *at) {
  g_autoptr (EvoPattern) evolved = evo_evolution_new (seed, step);
  g_auto (EvoWindow) window = {.width = 6, .height = 6};
  g_auto (fmpz) spread = 0;
  const fmpq *places[] = {&at->x, &at->y};
  fmpz *corners[] = {&window.x, &window.y};
  fmpz_pow_ui (&spread, &(fmpz){evo_pattern_get_modulus (seed)}, step);
  for (int i = 0; i < 2; i++) {
    fmpz_mul (corners[i], fmpq_numref (places[i]), &spread);
    fmpz_fdiv_q (corners[i], corners[i], fmpq_denref (places[i]));
    fmpz_sub_ui (corners[i], corners[i], 2);
  }
  return evo_grid_new_from_window (evolved, &window);
}

static void assert_recurs (EvoPattern *seed, const EvoRecurrence *found) {
  g_autoptr (EvoGrid) first = cells_near (seed, found->step + 3, &found->at),
                      again = cells_near (seed, found->step + 3 + found->period, &found->at);
  g_assert_cmpuint (found->period, >, 0);
  assert_same_grid (again, first);
  g_assert_cmpint (count_nonzero (first), >, 0);
}

static void test_places_recur (void) {
  static const EvoCell primes[] = {2, 3, 5, 7, 11, 13, 23, 31, 101};
  for (size_t i = 0; i < 3 * G_N_ELEMENTS (primes); i++) {
    g_autoptr (EvoPattern) seed = random_seed (primes[i / 3], i % 3 == 2 ? EVO_HEX : EVO_PLUS);
    EvoRecurrence found = {EVO_SPOT_INIT, 0, 0};
    g_assert_true (evo_recurrence_find (seed, NULL, &found));
    assert_recurs (seed, &found);
    evo_spot_clear (&found.at);
  }
}

static void test_a_place_is_found_nearby (void) {
  static const EvoCell primes[] = {3, 5, 7, 13, 31};
  const EvoSpot toward = {{3, 7}, {-2, 9}};
  g_autoptr (EvoGrid) one = evo_grid_new_single (1);
  for (size_t i = 0; i < 2 * G_N_ELEMENTS (primes); i++) {
    g_autoptr (EvoPattern) seed =
        evo_grid_to_pattern_with (one, primes[i / 2], i % 2 == 1 ? EVO_HEX : EVO_PLUS);
    EvoRecurrence found = {EVO_SPOT_INIT, 0, 0};
    g_assert_true (evo_recurrence_find (seed, &toward, &found));
    assert_recurs (seed, &found);
    g_assert_cmpfloat (
        hypot (fmpq_get_d (&found.at.x) - 3.0 / 7, fmpq_get_d (&found.at.y) + 2.0 / 9), <, 0.15);
    evo_spot_clear (&found.at);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outlines/hull-is-tight", test_hull_is_tight);
  g_test_add_func ("/outlines/places-recur", test_places_recur);
  g_test_add_func ("/outlines/a-place-is-found-nearby", test_a_place_is_found_nearby);
  return g_test_run ();
}
