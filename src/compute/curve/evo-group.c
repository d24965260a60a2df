#include "compute/curve/evo-group.h"

#include <flint/ulong_extras.h>

/* The exponent of the group is the lcm of the orders of this many points. That is enough for every
 * field within the limit, as a test shows by comparing each with PARI. */
#define SAMPLED_POINTS 128

const EvoGroupPoint *evo_group_find (const EvoGroup *self, EvoProjective at) {
  if (evo_curve_is_trivial (at))
    return NULL;
  for (uint32_t i = self->firsts[at.x]; i < self->firsts[at.x + 1]; i++)
    if (self->points[i].at.y == at.y)
      return &self->points[i];
  return NULL;
}

EvoProjective evo_group_get_point (const EvoGroup *self, size_t index) {
  return index < self->count ? self->points[index].at
                             : evo_curve_get_trivial (self->fq->p, index - self->count);
}

size_t evo_group_get_index (const EvoGroup *self, EvoProjective at) {
  const EvoGroupPoint *point = evo_group_find (self, at);
  size_t index = point != NULL ? (size_t) (point - self->points) : self->count;
  while (!evo_projective_equal (evo_group_get_point (self, index), at))
    index++;
  return index;
}

static EvoElement *list_inverses (const EvoFq *fq) {
  EvoElement *inverses = g_new (EvoElement, fq->units + 1);
  inverses[1] = 1;
  for (uint32_t e = 1; e < fq->units; e++)
    inverses[fq->powers[e]] = fq->powers[fq->units - e];
  return inverses;
}

/* g = 0 says that b + 1/b = −1 − (a + 1/a), and each such sum comes from at most b and 1/b.
 * Returns the lesser of those for each a, or 0 if there is none. */
static EvoElement *list_partners (const EvoFq *fq, const EvoElement *inverses) {
  EvoElement *sums = g_new (EvoElement, fq->units + 1);
  g_autofree EvoElement *least_with_sum = g_new0 (EvoElement, fq->units + 1);
  for (EvoElement b = 1; b <= fq->units; b++)
    sums[b] = evo_fq_add (fq, b, inverses[b]);
  for (EvoElement b = fq->units; b > 0; b--)
    least_with_sum[sums[b]] = b;
  EvoElement *partners = sums; /* each takes the place of its sum */
  for (EvoElement a = 1; a <= fq->units; a++)
    partners[a] = least_with_sum[evo_fq_negate (fq, evo_fq_add_one (fq, sums[a]))];
  return partners;
}

/* The orbit of (a, b) is all the points whose first coordinate is a, b or an inverse of those, so
 * it is first met at the least of the four. */
static void find_points (EvoGroup *self) {
  g_autofree EvoElement *inverses = list_inverses (self->fq),
                        *partners = list_partners (self->fq, inverses);
  for (EvoElement a = 1; a <= self->fq->units; a++) {
    const EvoElement b = partners[a], least = MIN (MIN (a, inverses[a]), b);
    if (b != 0) {
      const unsigned orbit = least == a ? self->orbits++ : self->points[self->firsts[least]].orbit;
      self->points[self->count++] = (EvoGroupPoint){{a, b, 1}, orbit};
      if (inverses[b] != b)
        self->points[self->count++] = (EvoGroupPoint){{a, inverses[b], 1}, orbit};
    }
    self->firsts[a + 1] = (uint32_t) self->count;
  }
}

static unsigned count_smooth_points (const EvoGroup *self) {
  return self->size - (evo_curve_is_singular (self->fq->p) ? 1 : 0);
}

unsigned evo_group_find_order (const EvoGroup *self, EvoProjective at) {
  if (evo_curve_is_node (self->fq->p, at))
    return 0;
  unsigned order = count_smooth_points (self);
  n_factor_t primes;
  n_factor_init (&primes);
  n_factor (&primes, order, 1);
  for (int i = 0; i < primes.num; i++) {
    const unsigned prime = (unsigned) primes.p[i];
    while (order % prime == 0 &&
           evo_projective_equal (evo_curve_multiply (self->fq, at, order / prime),
                                 evo_curve_get_trivial (self->fq->p, 0)))
      order /= prime;
  }
  return order;
}

static void find_structure (EvoGroup *self) {
  const size_t stride = self->count / SAMPLED_POINTS + 1;
  unsigned exponent = EVO_TRIVIAL_POINTS;
  for (size_t i = 0; i < self->count && exponent < count_smooth_points (self); i += stride) {
    const unsigned order = MAX (evo_group_find_order (self, self->points[i].at), 1);
    exponent *= order / (unsigned) n_gcd (exponent, order);
  }
  self->factors[0] = count_smooth_points (self) / exponent;
  self->factors[1] = exponent;
}

EvoGroup *evo_group_new_without_factors (EvoCell p, unsigned degree) {
  const uint32_t q = evo_fq_count_units (p, degree) + 1;
  const size_t hasse_bound = q + 2 * n_sqrt (q) + 2;
  EvoGroup *self = g_malloc0 (sizeof *self + hasse_bound * sizeof *self->points);
  self->fq = evo_fq_get (p, degree);
  self->firsts = g_new0 (uint32_t, q + 1);
  find_points (self);
  self->size = (unsigned) self->count + EVO_TRIVIAL_POINTS;
  self->trace = (int) q + 1 - (int) self->size;
  return self;
}

EvoGroup *evo_group_new (EvoCell p, unsigned degree) {
  EvoGroup *self = evo_group_new_without_factors (p, degree);
  find_structure (self);
  return self;
}

EvoGroup *evo_group_ref (EvoGroup *self) {
  evo_owners_add (&self->owners);
  return self;
}

void evo_group_unref (EvoGroup *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  evo_fq_unref (self->fq);
  g_free (self->firsts);
  g_free (self);
}

EvoCell evo_group_get_hasse (const EvoGroup *self) {
  return evo_cell_reduce (self->trace, self->fq->p);
}
