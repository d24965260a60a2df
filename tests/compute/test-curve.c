#include "compute/curve/evo-clock.h"
#include "compute/curve/evo-counts.h"
#include "compute/curve/evo-hasse.h"
#include "compute/base/evo-prime.h"
#include "compute/curve/evo-wave-pattern.h"
#include "support/contract.h"

#define REACH 6L

static unsigned order_of_unit (EvoCell p, EvoCell unit) {
  unsigned order = 1;
  for (unsigned power = unit; power != 1; power = power * unit % p)
    order++;
  return order;
}

static EvoGrid *cells_of (EvoFq *fq, EvoProjective point) {
  const EvoWave wave = evo_wave_of_point (fq, point);
  g_autoptr (GArray) waves = g_array_append_vals (evo_waves_new_list (), &wave, 1);
  g_autoptr (EvoPattern) pattern = evo_wave_pattern_new (fq, waves, 1);
  return window_of (pattern, -REACH, -REACH, 2 * REACH + 1, 2 * REACH + 1);
}

static void test_reference_points (void) {
  g_autoptr (GPtrArray) table = read_table ("curve-points.tsv");
  for (guint i = 0; i < table->len;) {
    g_autoptr (EvoGroup) group = evo_group_new (number_in (((char **) table->pdata[i])[0]), 1);
    g_autofree char *structure =
        group->factors[0] == 1 ? g_strdup_printf ("%u", group->factors[1])
                               : g_strdup_printf ("%ux%u", group->factors[0], group->factors[1]);
    for (const EvoGroupPoint *point = group->points; point < group->points + group->count;
         point++, i++) {
      const EvoProjective image = evo_curve_to_weierstrass (group->fq, point->at);
      g_autofree char *expected = g_strjoinv (" ", table->pdata[i]);
      g_autofree char *found = g_strdup_printf (
          "%u %s %u %u %u %u %u %u %u", group->fq->p, structure, point->at.x, point->at.y, image.x,
          image.y, evo_group_find_order (group, point->at),
          order_of_unit (group->fq->p, point->at.x), order_of_unit (group->fq->p, point->at.y));
      g_assert_cmpstr (found, ==, expected);
    }
  }
}

/* The cells under evo_symmetries[symmetry], made by flipping and turning the grid itself. */
static EvoGrid *transformed (EvoGrid *cells, size_t symmetry) {
  static const char turns[] = "adc"; /* as in EvoTurn: flip across, flip down, clockwise */
  static const char *const moves[] = {"", "ccc", "cc", "c", "a", "d", "cd", "ca"};
  EvoGrid *grid = evo_grid_ref (cells);
  for (const char *move = moves[symmetry]; *move != '\0'; move++) {
    g_autoptr (EvoGrid) last = grid;
    grid = evo_grid_turn (last, (EvoTurn) (strchr (turns, *move) - turns));
  }
  return grid;
}

static void check_point (EvoFq *fq, EvoProjective point) {
  const EvoCell p = fq->p;
  const EvoProjective image = evo_curve_to_weierstrass (fq, point);
  const long u = image.x, v = image.y;
  g_assert_cmpint ((v * v + u * v + v - u * u * u - u * u) % p, ==, 0);
  g_assert_true (evo_projective_equal (evo_curve_from_weierstrass (fq, image), point));

  g_autoptr (EvoGrid) cells = cells_of (fq, point);
  g_assert_cmpuint (evo_grid_get (cells, REACH, REACH + 1), ==, point.x);
  g_assert_cmpuint (evo_grid_get (cells, REACH - 1, REACH), ==, point.y);
  g_assert_true (slow_is_quiet_inside (cells, p));
  for (size_t s = 0; s < EVO_SYMMETRIES; s++) {
    const EvoProjective sum = evo_symmetry_add (&evo_symmetries[s], fq, point);
    g_autoptr (EvoGrid) expected = transformed (cells, s), found = cells_of (fq, sum);
    assert_same_grid (found, expected);
    g_assert_true (evo_projective_equal (sum, slow_move_point (&evo_symmetries[s], fq, point)));
  }
}

static void test_every_point (void) {
  for (EvoCell p = 7; p <= 200; p = evo_prime_after (p)) {
    g_autoptr (EvoGroup) group = evo_group_new (p, 1);
    const EvoFq *fq = group->fq;
    size_t count = 0;
    for (unsigned i = 0; i < (unsigned) p * p; i++)
      count += evo_curve_contains (p, i / p, i % p);
    g_assert_cmpuint (group->count, ==, count);
    for (size_t i = 0; i < group->count; i++)
      check_point (group->fq, group->points[i].at);
    for (size_t i = 0; i < EVO_TRIVIAL_POINTS; i++) {
      const EvoProjective trivial = evo_curve_get_trivial (p, i);
      g_assert_true (evo_projective_equal (
          evo_curve_from_weierstrass (fq, evo_curve_to_weierstrass (fq, trivial)), trivial));
      g_assert_true (
          evo_projective_equal (evo_curve_multiply (fq, evo_curve_get_trivial (p, 1), i), trivial));
    }
  }
}

static EvoProjective random_point (const EvoGroup *group) {
  for (;;) {
    const EvoProjective point = evo_group_get_point (group, random_in (0, (int) group->size - 1));
    if (!evo_curve_is_node (group->fq->p, point))
      return point;
  }
}

/* y² + xy + y = x³ + x² − 10x − 10 */
static gboolean is_on_isogenous_curve (const EvoFq *fq, EvoProjective at) {
  const EvoElement next = evo_fq_add (fq, at.x, 1),
                   square = evo_fq_subtract (fq, evo_fq_multiply (fq, at.x, at.x), 10U % fq->p);
  return at.z == 0 || evo_fq_multiply (fq, at.y, evo_fq_add (fq, at.y, next)) ==
                          evo_fq_multiply (fq, next, square);
}

static void check_group_law (const EvoGroup *group) {
  const EvoFq *fq = group->fq;
  const EvoProjective a = random_point (group), b = random_point (group), c = random_point (group);
  g_assert_true (evo_projective_equal (evo_curve_add (fq, evo_curve_add (fq, a, b), c),
                                       evo_curve_add (fq, a, evo_curve_add (fq, c, b))));
  g_assert_cmpuint (group->factors[1] % evo_group_find_order (group, a), ==, 0);
  g_assert_true (is_on_isogenous_curve (fq, evo_curve_to_isogenous (fq, a)));
  for (const EvoSymmetry *how = evo_symmetries;
       how < evo_symmetries + EVO_SYMMETRIES && !evo_curve_is_trivial (a); how++) {
    const EvoProjective moved = slow_move_point (how, fq, a);
    g_assert_true (evo_projective_equal (moved, evo_symmetry_add (how, fq, a)));
    g_assert_true (evo_projective_equal (
        moved, evo_wave_get_point (evo_wave_move (evo_wave_of_point (fq, a), how, fq->units), fq)));
    g_assert_true (
        evo_symmetry_is_flip (how) ||
        evo_projective_equal (evo_curve_to_isogenous (fq, moved), evo_curve_to_isogenous (fq, a)));
  }
}

static void test_group_law (void) {
  for (int i = 0; i < 80; i++) {
    const EvoCell p = random_prime (i % 4 == 0 ? 4093 : 13);
    g_autoptr (EvoGroup) group =
        evo_group_new (p, random_in (1, (int) evo_fq_fit_degree (p, 20000)));
    for (int j = 0; j < 20; j++)
      check_group_law (group);
  }
}

static void test_every_field (void) {
  g_autoptr (GPtrArray) table = read_table ("fields.tsv");
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    const EvoCell p = number_in (row[0]);
    g_autoptr (EvoGroup) group = evo_group_new (p, number_in (row[1]));
    g_autofree char *expected = g_strjoinv (" ", row),
                    *found = g_strdup_printf ("%u %s %u %u %u", p, row[1], group->size,
                                              group->factors[0], group->factors[1]);
    g_assert_cmpstr (found, ==, expected);
  }
}

static void test_counts (void) {
  static const EvoCell primes[] = {5, 7, 101};
  for (size_t i = 0; i < G_N_ELEMENTS (primes); i++) {
    g_autoptr (GArray) counts = evo_counts_list (primes[i], NULL);
    for (guint k = 0; k < evo_fq_fit_degree (primes[i], EVO_MAX_FIELD_SIZE); k++)
      g_assert_cmpint (g_array_index (counts, EvoPointCount, k).by_recurrence, ==,
                       g_array_index (counts, EvoPointCount, k).listed);
  }
}

static unsigned tick_of (const EvoClock *clock, const EvoGroup *group, EvoProjective point) {
  return clock->places[evo_group_get_index (group, point)].tick;
}

static void check_clock (EvoCell p) {
  g_autoptr (EvoGroup) group = evo_group_new (p, 1);
  g_autofree EvoClock *clock = evo_clock_new (group);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_assert_cmpuint (4UL * tick_of (clock, group, (EvoProjective){0, 1, 0}), ==, clock->ticks);
  for (size_t i = 0; i < group->size; i++) {
    const EvoProjective one = evo_group_get_point (group, i), other = random_point (group);
    g_assert_cmpuint (tick_of (clock, group, evo_curve_add (group->fq, one, other)), ==,
                      (tick_of (clock, group, one) + tick_of (clock, group, other)) % clock->ticks);
    g_assert_true (g_hash_table_add (
        taken, GUINT_TO_POINTER (clock->places[i].tick * clock->rings + clock->places[i].ring)));
  }
}

static void test_clock (void) {
  g_autoptr (EvoGroup) group = evo_group_new (29, 1);
  g_autofree EvoClock *clock = evo_clock_new (group);
  g_assert_cmpuint (clock->ticks, ==, 32);
  g_assert_cmpuint (tick_of (clock, group, (EvoProjective){2, 5, 1}), ==, 1);
  g_assert_cmpuint (tick_of (clock, group, (EvoProjective){1, 22, 1}), ==, 4);
  g_assert_cmpuint (tick_of (clock, group, (EvoProjective){1, 4, 1}), ==, 20);
  for (EvoCell p = EVO_LEAST_CLOCK_PRIME; p != 0; p = evo_prime_after (p))
    if (g_test_thorough () || p < 300 || random_in (0, 20) == 0)
      check_clock (p);
}

static void test_traces (void) {
  g_autoptr (GPtrArray) table = read_table ("hasse.tsv");
  g_autoptr (GArray) traces = evo_hasse_list (EVO_MAX_MODULUS, NULL);
  g_assert_cmpuint (traces->len, ==, table->len);
  for (guint i = 0; i < table->len; i++) {
    const EvoTrace entry = g_array_index (traces, EvoTrace, i);
    g_autofree char *expected = g_strjoinv (" ", table->pdata[i]);
    g_autofree char *found =
        g_strdup_printf ("%u %d %u", entry.p, entry.trace, evo_trace_get_hasse (entry));
    g_assert_cmpstr (found, ==, expected);
    if (i < 60 || i % 16 == 3) {
      g_autoptr (EvoGroup) group = evo_group_new (entry.p, 1);
      g_assert_cmpint (group->trace, ==, entry.trace);
    }
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curve/reference-points", test_reference_points);
  g_test_add_func ("/curve/every-point", test_every_point);
  g_test_add_func ("/curve/group-law", test_group_law);
  g_test_add_func ("/curve/every-field", test_every_field);
  g_test_add_func ("/curve/counts", test_counts);
  g_test_add_func ("/curve/clock", test_clock);
  g_test_add_func ("/curve/traces", test_traces);
  return g_test_run ();
}
