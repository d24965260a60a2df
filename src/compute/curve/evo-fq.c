#include "compute/curve/evo-fq.h"

#include "compute/base/evo-number.h"
#include "compute/base/evo-prime.h"

#include <flint/nmod_poly.h>
#include <flint/ulong_extras.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (nmod_poly_struct, nmod_poly_clear)

unsigned evo_fq_fit_degree (EvoCell p, uint32_t most_size) {
  return (unsigned) n_flog (most_size, p);
}

gboolean evo_fq_check (EvoCell p, unsigned degree, GError **error) {
  if (!evo_prime_require (p, _ ("the curve"), error))
    return FALSE;
  const unsigned most = evo_fq_fit_degree (p, EVO_MAX_FIELD_SIZE);
  return degree <= most ||
         evo_refuse (error,
                     _ ("a field of %u^%u elements is too large: the limit is 2^%d, so with %u "
                        "colours its degree may be up to %u"),
                     p, degree, EVO_MAX_FIELD_DEGREE, p, most);
}

uint32_t evo_fq_count_units (EvoCell p, unsigned degree) {
  return (uint32_t) n_pow (p, degree) - 1;
}

static void raise_t (nmod_poly_t power, ulong exponent, const nmod_poly_t modulus) {
  nmod_poly_zero (power);
  nmod_poly_set_coeff_ui (power, 1, 1);
  nmod_poly_rem (power, power, modulus);
  nmod_poly_powmod_ui_binexp (power, power, exponent, modulus);
}

/* If t has order q − 1, then all but 0 are units, so the polynomial is irreducible too. */
static gboolean is_primitive (const nmod_poly_t modulus, ulong units, const n_factor_t *primes) {
  g_auto (nmod_poly_struct) power;
  nmod_poly_init (&power, nmod_poly_modulus (modulus));
  raise_t (&power, units, modulus);
  gboolean primitive = nmod_poly_is_one (&power);
  for (int i = 0; primitive && i < primes->num; i++) {
    raise_t (&power, units / primes->p[i], modulus);
    primitive = !nmod_poly_is_one (&power);
  }
  return primitive;
}

static void init_modulus (nmod_poly_t modulus, EvoCell p, unsigned degree) {
  const ulong units = evo_fq_count_units (p, degree);
  n_factor_t primes;
  n_factor_init (&primes);
  n_factor (&primes, units, 1);
  nmod_poly_init (modulus, p);
  nmod_poly_set_coeff_ui (modulus, degree, 1);
  /* No t^degree + c is primitive, unless the degree is 1. */
  for (ulong code = degree > 1 ? p : 1;; code++) {
    for (ulong i = 0, rest = code; i < degree; i++, rest /= p)
      nmod_poly_set_coeff_ui (modulus, (slong) i, rest % p);
    if (code % p != 0 && is_primitive (modulus, units, &primes))
      return;
  }
}

gboolean evo_fq_powers_cancel (EvoCell p, unsigned degree, const uint32_t *exponents,
                               size_t count) {
  g_auto (nmod_poly_struct) modulus, power, sum;
  init_modulus (&modulus, p, degree);
  nmod_poly_init (&power, p);
  nmod_poly_init (&sum, p);
  for (size_t i = 0; i < count; i++) {
    raise_t (&power, exponents[i], &modulus);
    nmod_poly_add (&sum, &sum, &power);
  }
  return nmod_poly_is_zero (&sum);
}

typedef struct {
  uint32_t exponent, coefficient, place; /* the place is p^exponent */
} Term;

/* The few terms of m below t^degree that are not 0. */
typedef struct {
  unsigned count;
  Term terms[EVO_MAX_FIELD_DEGREE];
} Tail;

static Tail find_tail (const EvoFq *self) {
  Tail tail = {0};
  for (uint32_t i = 0, place = 1; i < self->degree; i++, place *= self->p)
    if (self->polynomial[i] != 0)
      tail.terms[tail.count++] = (Term){i, self->polynomial[i], place};
  return tail;
}

/* Multiplying by t shifts the base-p digits up; the overflowing t^degree is reduced mod m. */
static void list_powers (EvoFq *self, const Tail *tail) {
  const uint32_t p = self->p, highest = (self->units + 1) / p;
  EvoElement power = 1;
  for (uint32_t e = 0; e < self->units; e++) {
    self->powers[e] = power;
    self->logs[power] = e;
    const uint32_t fallen = power / highest, shifted = power % highest * p;
    power = shifted;
    for (const Term *term = tail->terms; term < tail->terms + tail->count; term++) {
      const uint32_t digit = shifted / term->place % p;
      power += ((digit + fallen * (p - term->coefficient)) % p - digit) * term->place;
    }
  }
}

/* Tr(t^e) is the sum of the e-th powers of the roots of m, which Newton's identities give. */
static void list_traces (EvoFq *self, const Tail *tail) {
  const uint32_t p = self->p, degree = self->degree;
  self->traces[0] = (EvoCell) (degree % p);
  for (uint32_t e = 1; e < self->units; e++) {
    uint32_t sum = e <= degree ? e * (p - self->polynomial[degree - e]) : 0;
    for (const Term *term = tail->terms; term < tail->terms + tail->count; term++)
      if (e + term->exponent > degree)
        sum += (p - term->coefficient) * self->traces[e + term->exponent - degree];
    self->traces[e] = (EvoCell) (sum % p);
  }
}

static EvoFq *fq_new (EvoCell p, unsigned degree) {
  const uint32_t units = evo_fq_count_units (p, degree);
  EvoFq *self = g_new (EvoFq, 1);
  *self = (EvoFq){.p = p,
                  degree,
                  units,
                  .powers = g_new (EvoElement, units),
                  g_new (EvoCell, units),
                  g_new0 (uint32_t, units + 1)};
  g_auto (nmod_poly_struct) modulus;
  init_modulus (&modulus, p, degree);
  for (unsigned i = 0; i <= degree; i++)
    self->polynomial[i] = (EvoCell) nmod_poly_get_coeff_ui (&modulus, i);
  const Tail tail = find_tail (self);
  list_powers (self, &tail);
  list_traces (self, &tail);
  return self;
}

EvoFq *evo_fq_get (EvoCell p, unsigned degree) {
  static GMutex lock;
  static EvoFq *last;
  if (degree == 1)
    return fq_new (p, degree);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  if (last == NULL || last->p != p || last->degree != degree) {
    g_clear_pointer (&last, evo_fq_unref);
    last = fq_new (p, degree);
  }
  return evo_fq_ref (last);
}

EvoFq *evo_fq_ref (EvoFq *self) {
  evo_owners_add (&self->owners);
  return self;
}

void evo_fq_unref (EvoFq *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  g_free (self->powers);
  g_free (self->traces);
  g_free (self->logs);
  g_free (self);
}

/* The field of degree d is the roots of x^(p^d − 1) = 1, and 0. */
unsigned evo_fq_find_subfield (const EvoFq *self, uint32_t one, uint32_t other) {
  unsigned degree = 1;
  for (uint64_t size = self->p;
       one * (size - 1) % self->units != 0 || other * (size - 1) % self->units != 0;
       size *= self->p)
    degree++;
  return degree;
}

char *evo_fq_describe_power (uint32_t log, uint32_t units) {
  if (log <= 1)
    return g_strdup (log == 0 ? "1" : "t");
  g_autofree char *exponent = evo_number_superscript (evo_fq_centre_log (log, units));
  return g_strconcat ("t", exponent, NULL);
}

char *evo_fq_describe_element (const EvoFq *self, EvoElement x) {
  return self->degree == 1 || x == 0 ? g_strdup_printf ("%u", x)
                                     : evo_fq_describe_power (self->logs[x], self->units);
}
