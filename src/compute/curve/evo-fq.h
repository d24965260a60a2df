/* The finite field F_q = F_p[t]/(m) of q = p^degree elements, with tables of logarithms. Immutable.
 *
 * m = t^degree + Σ cᵢ·tⁱ is the primitive polynomial with the least Σ cᵢ·pⁱ. Scenes name points by
 * powers of t, so that choice can never change. */
#pragma once

#include "compute/base/evo-parallel.h"

#define EVO_MAX_FIELD_DEGREE 20
#define EVO_MAX_FIELD_SIZE (1U << EVO_MAX_FIELD_DEGREE)

/* Σ cᵢ·tⁱ is held as Σ cᵢ·pⁱ, so an element of F_p is its own residue. */
typedef uint32_t EvoElement;

typedef struct {
  EvoOwners owners;
  EvoCell p;
  unsigned degree;
  uint32_t units;                               /* q − 1 */
  EvoCell polynomial[EVO_MAX_FIELD_DEGREE + 1]; /* m, from t^0 up */
  EvoElement *powers;                           /* t^e, for each e below `units` */
  EvoCell *traces;                              /* Tr(t^e) */
  uint32_t *logs;                               /* of each element but 0 */
} EvoFq;

/* The greatest degree of a field with at most so many elements. */
unsigned evo_fq_fit_degree (EvoCell p, uint32_t most_size);

/* Refuses a composite modulus, and a field that is too large. The functions below assume a field
 * that passes. */
gboolean evo_fq_check (EvoCell p, unsigned degree, GError **error);

uint32_t evo_fq_count_units (EvoCell p, unsigned degree);

/* Whether those powers of t add up to 0. It needs no tables, and so is quick. */
gboolean evo_fq_powers_cancel (EvoCell p, unsigned degree, const uint32_t *exponents, size_t count);

/* A new reference. The largest field takes a twentieth of a second, so the last one of degree above
 * 1 is cached. */
EvoFq *evo_fq_get (EvoCell p, unsigned degree);
EvoFq *evo_fq_ref (EvoFq *self);
void evo_fq_unref (EvoFq *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoFq, evo_fq_unref)

/* The degree of the smallest field that holds both t^one and t^other. */
unsigned evo_fq_find_subfield (const EvoFq *self, uint32_t one, uint32_t other);

/* t^e, for e below twice the number of units. */
static inline EvoElement evo_fq_get_power (const EvoFq *self, uint32_t e) {
  return self->powers[e < self->units ? e : e - self->units];
}

static inline EvoElement evo_fq_multiply (const EvoFq *self, EvoElement x, EvoElement y) {
  return x == 0 || y == 0 ? 0 : evo_fq_get_power (self, self->logs[x] + self->logs[y]);
}

/* y must not be 0. */
static inline EvoElement evo_fq_divide (const EvoFq *self, EvoElement x, EvoElement y) {
  return x == 0 ? 0 : evo_fq_get_power (self, self->logs[x] + self->units - self->logs[y]);
}

/* Only the lowest digit changes. */
static inline EvoElement evo_fq_add_one (const EvoFq *self, EvoElement x) {
  return (x + 1) % self->p == 0 ? x + 1 - self->p : x + 1;
}

/* x + y = x·(1 + y/x). Binary digits add without a table. */
static inline EvoElement evo_fq_add (const EvoFq *self, EvoElement x, EvoElement y) {
  if (self->p == 2)
    return x ^ y;
  if (x == 0)
    return y;
  return evo_fq_multiply (self, x, evo_fq_add_one (self, evo_fq_divide (self, y, x)));
}

static inline EvoElement evo_fq_negate (const EvoFq *self, EvoElement x) {
  return self->p == 2 ? x : evo_fq_multiply (self, x, self->p - 1U);
}

static inline EvoElement evo_fq_subtract (const EvoFq *self, EvoElement x, EvoElement y) {
  return evo_fq_add (self, x, evo_fq_negate (self, y));
}

static inline EvoCell evo_fq_trace (const EvoFq *self, EvoElement x) {
  return x == 0 ? 0 : self->traces[self->logs[x]];
}

/* The logarithm that is nearest to 0, which may be negative. */
static inline gssize evo_fq_centre_log (uint32_t log, uint32_t units) {
  return 2 * log <= units ? (gssize) log : (gssize) log - (gssize) units;
}

/* "t⁻³"; and an element as such a power, or in F_p as its residue. */
char *evo_fq_describe_power (uint32_t log, uint32_t units);
char *evo_fq_describe_element (const EvoFq *self, EvoElement x);
