#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-substitution.h"
#include "support/support.h"

#include <math.h>

static void test_published_rules (void) {
  static const struct {
    EvoCell p;
    EvoLabel parent;
    const char *children;
  } rules[] = {{2, {1, 0}, "11 10 01 10 "},
               {2, {0, 1}, "01 10 01 11 "},
               {3, {1, 0}, "22 22 20 22 21 10 20 01 10 "},
               {3, {0, 1}, "01 10 02 01 12 22 02 22 22 "}};
  for (size_t i = 0; i < G_N_ELEMENTS (rules); i++) {
    const size_t p = rules[i].p;
    EvoLabel children[9];
    g_autoptr (GString) text = g_string_new (NULL);
    evo_substitution_get_children (p, rules[i].parent, 0, 1, (EvoTileWindow){0, 0, p, p}, children);
    for (size_t k = 0; k < p * p; k++)
      g_string_append_printf (text, "%u%u ", children[k].alpha, children[k].beta);
    g_assert_cmpstr (text->str, ==, rules[i].children);
  }
}

/* The children of each tile of a seed are the tiles of its slow evolution. */
static void test_evolution_is_a_substitution (void) {
  for (int round = 0; round < 60; round++) {
    const EvoCell p = random_prime (11);
    g_autoptr (EvoGrid) seed = random_grid (3, 4, p), evolved = slow_evolve (seed, p, 1);
    const slong r = random_in (-2, 6), s = random_in (-4, 4);
    EvoLabel children[11 * 11];
    evo_substitution_get_children (p, slow_label (seed, 0, r, s), (int) ((r + s) & 1), 1,
                                   (EvoTileWindow){0, 0, p, p}, children);
    for (slong k = 0; k < (slong) p * p; k++) {
      const EvoLabel expected = slow_label (evolved, p - 1, p * r + k % p, p * s + k / p);
      g_assert_true (children[k].alpha == expected.alpha && children[k].beta == expected.beta);
    }
  }
}

static gboolean has_hole (EvoCell p, slong r, slong s) {
  for (; r > 0 || s > 0; r /= p, s /= p)
    if (p == 3 ? r % 3 == 1 && s % 3 == 1 : labs (r % 5 - 2) + labs (s % 5 - 2) == 1)
      return TRUE;
  return FALSE;
}

static void test_carpets (void) {
  for (EvoCell p = 3; p <= 5; p += 2) {
    const slong q = (slong) p * p * p;
    g_autoptr (EvoPattern) pattern = evo_evolution_new_single (p, 1, 3);
    g_autofree EvoLabel *labels = g_new (EvoLabel, 4 * q * q);
    evo_substitution_read (pattern, &(EvoPoint){0}, (EvoTileWindow){-q, -q, 2 * q, 2 * q}, labels);
    for (slong k = 0; k < 4 * q * q; k++)
      g_assert_cmpint (evo_label_is_dull (labels[k], p), ==,
                       has_hole (p, k % (2 * q) % q, k / (2 * q) % q));
  }
  g_assert_cmpfloat_with_epsilon (evo_substitution_measure_dimension (2),
                                  log2 ((3 + sqrt (17)) / 2), 1e-9);
  g_assert_cmpfloat_with_epsilon (evo_substitution_measure_dimension (3), log (8) / log (3), 1e-9);
  g_assert_cmpfloat_with_epsilon (evo_substitution_measure_dimension (5), log (21) / log (5), 1e-9);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/substitution/published-rules", test_published_rules);
  g_test_add_func ("/substitution/evolution-is-a-substitution", test_evolution_is_a_substitution);
  g_test_add_func ("/substitution/carpets", test_carpets);
  return g_test_run ();
}
