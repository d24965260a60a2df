/* The curve has conductor 15, so a_p is the coefficient of t^(p−1) in η(t)·η(t³)·η(t⁵)·η(t¹⁵),
 * where η(t) = ∏(1 − t^m). That is C(t)·C(t⁵) for C(t) = η(t)·η(t³), and each class of exponents
 * mod 5 is a product of its own, a fifth as long. */
#include "compute/curve/evo-hasse.h"

#include "compute/curve/evo-group.h"
#include "compute/evolution/evo-evolution.h"

#include <flint/nmod_poly.h>
#include <flint/ulong_extras.h>

#define CLASSES 5

/* By Euler, η has only the terms ±t^(k(3k−1)/2), for k = 0, 1, −1, 2, −2, … */
static size_t pentagonal (size_t index, int *sign) {
  const size_t k = (index + 1) / 2;
  *sign = k % 2 == 0 ? 1 : -1;
  return index % 2 == 1 ? k * (3 * k - 1) / 2 : k * (3 * k + 1) / 2;
}

static int16_t *multiply_etas (size_t length) {
  int16_t *product = g_new0 (int16_t, length);
  int one = 0, other = 0;
  for (size_t i = 0, first = 0; (first = 3 * pentagonal (i, &one)) < length; i++)
    for (size_t j = 0, sum = 0; (sum = first + pentagonal (j, &other)) < length; j++)
      product[sum] = (int16_t) (product[sum] + one * other);
  return product;
}

typedef struct {
  const int16_t *series; /* C */
  size_t length;
  ulong modulus; /* over 4√p, so a_p can be recovered: |a_p| ≤ 2√p */
  GArray *traces;
} Product;

static void take_terms (nmod_poly_t out, const Product *self, size_t first, size_t step,
                        size_t count) {
  nmod_poly_init2 (out, self->modulus, (slong) count);
  for (size_t i = 0; i < count; i++)
    nmod_poly_set_coeff_ui (out, (slong) i,
                            (ulong) (self->series[first + i * step] + 4 * (slong) self->modulus) %
                                self->modulus);
}

/* One class of the exponents p − 1 mod 5. In the last class 5 divides p, so only p = 5 is
 * needed. */
static void multiply_class (size_t class, void *scratch, void *data) {
  const Product *self = data;
  const size_t count = class + 1 == CLASSES ? 1 : self->length / CLASSES;
  nmod_poly_t part, whole;
  take_terms (part, self, class, CLASSES, count);
  take_terms (whole, self, 0, 1, count);
  nmod_poly_mullow (part, part, whole, (slong) count);
  for (guint i = 0; i < self->traces->len; i++) {
    EvoTrace *entry = &g_array_index (self->traces, EvoTrace, i);
    if ((entry->p - 1) % CLASSES != class)
      continue;
    const ulong rest = nmod_poly_get_coeff_ui (part, (entry->p - 1) / CLASSES);
    entry->trace =
        (int32_t) (2 * rest < self->modulus ? (slong) rest : (slong) rest - (slong) self->modulus);
  }
  nmod_poly_clear (part);
  nmod_poly_clear (whole);
}

GArray *evo_hasse_list (uint32_t bound, EvoProgress *progress) {
  g_autoptr (GArray) traces = g_array_new (FALSE, FALSE, sizeof (EvoTrace));
  n_primes_t primes;
  n_primes_init (primes);
  for (ulong p = n_primes_next (primes); p <= bound; p = n_primes_next (primes))
    g_array_append_vals (traces, &(EvoTrace){(uint32_t) p, 0}, 1);
  n_primes_clear (primes);

  const size_t length = (bound / CLASSES + (size_t) 1) * CLASSES;
  g_autofree int16_t *series = multiply_etas (length);
  Product product = {series, length, 4 * n_sqrt (bound) + 9, traces};
  /* Two at a time, since each needs memory in proportion to the bound. */
  const EvoJob job = {.count = CLASSES,
                      .work = multiply_class,
                      .data = &product,
                      .threads = 2,
                      .progress = progress};
  return evo_job_run (&job) ? g_steal_pointer (&traces) : NULL;
}

EvoHasseWays evo_hasse_three_ways (EvoCell p) {
  g_autoptr (EvoGroup) group = evo_group_new_without_factors (p, 1);
  g_autoptr (EvoPattern) first_step = evo_evolution_new_single (p, 1, 1);
  return (EvoHasseWays){p, evo_pattern_get_cell (first_step, &(EvoPoint){0}),
                        evo_evolution_centre (p), evo_group_get_hasse (group), group->size};
}
