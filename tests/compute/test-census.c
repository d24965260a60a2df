#include "compute/analysis/evo-census.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-lights.h"
#include "compute/pattern/evo-pattern.h"
#include "support/support.h"

static void test_reference (void) {
  g_autoptr (GPtrArray) table = read_table ("census.tsv");
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    g_autoptr (EvoPattern) pattern =
        evo_evolution_new_single (number_in (row[0]), 1, number_in (row[1]));
    g_autoptr (EvoCensus) census = evo_census_new (pattern, 0, NULL, NULL);
    g_auto (GStrv) counts = g_strsplit (row[2], ",", -1);
    g_auto (fmpz) total = 0;
    for (size_t value = 1; value < census->modulus; value++) {
      g_autofree char *count = evo_number_to_string (&census->counts[value]);
      g_assert_cmpstr (count, ==, counts[value - 1]);
      fmpz_add (&total, &total, &census->counts[value]);
    }
    g_assert_true (fmpz_equal (&total, &census->growth[census->steps]));
    g_assert_cmpfloat_with_epsilon (census->dimension, g_ascii_strtod (row[3], NULL), 1e-6);
  }
}

static void assert_counts (EvoPattern *pattern, const EvoGrid *cells, gboolean by_edges) {
  g_autoptr (EvoCensus) census = evo_census_new (pattern, UINT32_MAX, NULL, NULL);
  long counts[EVO_MAX_MODULUS] = {0};
  for (size_t i = 0; i < cells->rows * cells->columns; i++)
    counts[cells->cells[i]]++;
  g_assert_cmpint (census->method == EVO_CENSUS_EDGES, ==, by_edges);
  g_assert_cmpmem (census->counts, census->modulus * sizeof (fmpz), counts,
                   census->modulus * sizeof (long));
}

static void test_against_counting (void) {
  for (int i = 0; i < 40; i++) {
    const EvoCell p = i == 0 ? 103 : random_prime (i % 8 ? 13 : EVO_MAX_CENSUS_PRIME);
    const unsigned steps = p > 13 ? 1 : random_in (1, p > 5 ? 2 : 3);
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, 3), random_in (1, 3), p),
                        cells = slow_evolve (grid, p, steps), lit = slow_click (cells, p);
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p),
                           evolved = evo_evolution_new (seed, steps),
                           lights = evo_lights_new (evolved);
    g_autoptr (EvoPattern) cropped = evo_crop_new (evolved, evo_pattern_get_bounds (evolved));
    assert_counts (evolved, cells, p <= EVO_MAX_CENSUS_PRIME);
    assert_counts (cropped, cells, FALSE);
    assert_counts (lights, lit, FALSE);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/census/reference", test_reference);
  g_test_add_func ("/census/against-counting", test_against_counting);
  return g_test_run ();
}
