/* A step commutes with scaling. So, with a generator γ, a Fourier transform over the logarithm of
 * the factor splits the recursion into p − 1 smaller ones. The transform is taken mod primes of one
 * machine word, and the results are joined by the Chinese remainder theorem. */
#include "compute/analysis/evo-tally.h"

#include "compute/base/evo-number.h"
#include "compute/base/evo-prime.h"

#include <flint/fmpz_vec.h>
#include <flint/longlong.h>
#include <flint/nmod.h>
#include <flint/nmod_poly.h>
#include <flint/nmod_vec.h>
#include <flint/ulong_extras.h>
#include <math.h>
#include <string.h>

/* Before version 3.2, FLINT finds wrong primitive roots past 53 bits. */
#define WORD_PRIME_BITS 50
#define POWER_ROUNDS 600
#define MOST_PRODUCTS 2e11

EvoTally *evo_tally_new (EvoCell p, unsigned shared_by, double side) {
  return g_memdup2 (&(EvoTally){p, g_array_sized_new (FALSE, FALSE, sizeof (EvoPieces), 1),
                                g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                                g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                                shared_by, side},
                    sizeof (EvoTally));
}

void evo_tally_free (EvoTally *self) {
  g_array_unref (self->seed);
  g_ptr_array_unref (self->children);
  g_ptr_array_unref (self->cells);
  g_free (self);
}

static int compare_pieces (const void *one, const void *other) {
  const EvoPieces *a = one, *b = other;
  return a->shape != b->shape ? (a->shape > b->shape) - (a->shape < b->shape)
                              : a->factor - b->factor;
}

void evo_pieces_merge (GArray *pieces) {
  guint kept = 0;
  g_array_sort (pieces, compare_pieces);
  EvoPieces *all = (EvoPieces *) pieces->data;
  for (guint i = 0; i < pieces->len; i++)
    if (kept > 0 && compare_pieces (&all[kept - 1], &all[i]) == 0)
      all[kept - 1].count += all[i].count;
    else
      all[kept++] = all[i];
  g_array_set_size (pieces, kept);
}

/* A sparse matrix, whose rows are lists of pieces with their factors weighed in. */
typedef struct {
  size_t *ends; /* of each row */
  uint32_t *columns;
  ulong *values;
} Matrix;

static void matrix_clear (Matrix *self) {
  g_free (self->ends);
  g_free (self->columns);
  g_free (self->values);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Matrix, matrix_clear)

/* Appends a row. With no `character`, every factor weighs 1 and nothing is reduced. */
static size_t weigh_row (Matrix *self, size_t length, const GArray *row, const ulong *character,
                         nmod_t mod) {
  const EvoPieces *all = (const EvoPieces *) row->data;
  for (guint i = 0; i < row->len; length++) {
    ulong sum_high = 0, sum_low = 0;
    const uint32_t shape = self->columns[length] = all[i].shape;
    for (; i < row->len && all[i].shape == shape; i++) {
      ulong high = 0, low = 0;
      umul_ppmm (high, low, all[i].count, character != NULL ? character[all[i].factor] : 1);
      add_ssaaaa (sum_high, sum_low, sum_high, sum_low, high, low);
    }
    self->values[length] =
        character != NULL ? n_ll_mod_preinv (sum_high, sum_low, mod.n, mod.ninv) : sum_low;
  }
  return length;
}

/* For n shapes, the matrix has n rows of children. Then come n rows of cells, each with one entry
 * or none, and last the row of the seed. */
static Matrix weigh (const EvoTally *self, const ulong *character, nmod_t mod) {
  const size_t n = self->children->len;
  size_t room = self->seed->len + n, length = 0;
  for (size_t shape = 0; shape < n; shape++)
    room += MIN (((GArray *) self->children->pdata[shape])->len, n);
  Matrix matrix = {g_new0 (size_t, 2 * n + 1), g_new0 (uint32_t, room), g_new0 (ulong, room)};
  for (size_t row = 0; row <= 2 * n; row++) {
    const GPtrArray *rows = row < n ? self->children : self->cells;
    matrix.ends[row] = length = weigh_row (
        &matrix, length, row < 2 * n ? rows->pdata[row % n] : self->seed, character, mod);
  }
  return matrix;
}

static size_t get_start (const Matrix *self, size_t row) {
  return row > 0 ? self->ends[row - 1] : 0;
}

/* What step 0 of a shape counts for. */
static ulong count_own_cells (const Matrix *self, size_t n, size_t shape) {
  return get_start (self, n + shape) < self->ends[n + shape]
             ? self->values[self->ends[n + shape] - 1]
             : 0;
}

typedef struct {
  nmod_t mod;
  ulong root; /* of unity, of order p − 1 */
} WordPrime;

typedef struct {
  const EvoTally *tally;
  unsigned steps;
  const WordPrime *primes;
  ulong *transforms; /* for each prime and character */
} Transform;

/* The sum of one[i]·other[at[i]], or of one[i]·other[i] if `at` is NULL. It fits in two words, so
 * it is reduced only once. */
static ulong dot (const ulong *one, const ulong *other, const uint32_t *at, size_t length,
                  nmod_t mod) {
  ulong sum_high = 0, sum_low = 0;
  for (size_t i = 0; i < length; i++) {
    ulong high = 0, low = 0;
    umul_ppmm (high, low, one[i], other[at != NULL ? at[i] : i]);
    add_ssaaaa (sum_high, sum_low, sum_high, sum_low, high, low);
  }
  return n_ll_mod_preinv (sum_high, sum_low, mod.n, mod.ninv);
}

static ulong apply_row (const Matrix *self, size_t row, const ulong *vector, nmod_t mod) {
  const size_t start = get_start (self, row), length = self->ends[row] - start;
  const gboolean has_no_gap = length == 0 || self->columns[start + length - 1] + 1 == length;
  return has_no_gap ? dot (self->values + start, vector, NULL, length, mod)
                    : dot (self->values + start, vector, self->columns + start, length, mod);
}

/* The values on 1, 2, … of the character that takes γ to `root`. */
static ulong *list_character (EvoCell p, ulong root, nmod_t mod) {
  const EvoCell generator = evo_prime_get_generator (p);
  ulong *values = g_new0 (ulong, p), value = 1;
  for (size_t l = 0, factor = 1; l + 1 < p; l++, factor = factor * generator % p) {
    values[factor] = value;
    value = nmod_mul (value, root, mod);
  }
  return values;
}

/* The shortest linear recurrence of the terms, as a monic polynomial. */
static void find_rule (nmod_poly_t rule, const ulong *terms, size_t count, nmod_t mod) {
  nmod_berlekamp_massey_t finder;
  nmod_berlekamp_massey_init (finder, mod.n);
  nmod_berlekamp_massey_add_points (finder, terms, (slong) count);
  nmod_berlekamp_massey_reduce (finder);
  nmod_poly_init_mod (rule, mod);
  nmod_poly_make_monic (rule, nmod_berlekamp_massey_V_poly (finder));
  nmod_berlekamp_massey_clear (finder);
}

/* Fills terms[known..last] by the recurrence of the known terms. */
static void extend (ulong *terms, size_t known, size_t last, nmod_t mod) {
  nmod_poly_t rule;
  find_rule (rule, terms, known, mod);
  const size_t order = (size_t) nmod_poly_degree (rule);
  for (size_t i = known; i <= last; i++)
    terms[i] = nmod_neg (dot (rule->coeffs, terms + i - order, NULL, order, mod), mod);
  nmod_poly_clear (rule);
}

/* One character mod one prime. `now` has what each shape counts for after so many steps. The terms
 * of an n×n matrix obey a recurrence of order at most n, so only 2n are computed directly. */
static void transform_part (size_t part, void *scratch, void *data) {
  const Transform *transform = data;
  const EvoTally *self = transform->tally;
  const size_t n = self->children->len, known = MIN (2 * n, transform->steps + 1);
  const WordPrime *prime = &transform->primes[part / (self->p - 1U)];
  const nmod_t mod = prime->mod;
  g_autofree ulong *character =
      list_character (self->p, nmod_pow_ui (prime->root, part % (self->p - 1U), mod), mod);
  g_auto (Matrix) matrix = weigh (self, character, mod);
  ulong *now = scratch, *next = now + n, *terms = next + n;
  for (size_t shape = 0; shape < n; shape++)
    now[shape] = count_own_cells (&matrix, n, shape);
  for (size_t step = 0; step < known; step++) {
    terms[step] = apply_row (&matrix, 2 * n, now, mod);
    for (size_t shape = 0; shape < n; shape++)
      next[shape] = apply_row (&matrix, shape, now, mod);
    _nmod_vec_set (now, next, (slong) n);
  }
  if (known <= transform->steps)
    extend (terms, known, transform->steps, mod);
  transform->transforms[part] = terms[transform->steps];
}

static void add_residues (const EvoTally *self, const ulong *transforms, const WordPrime *prime,
                          const fmpz *so_far, fmpz *counts) {
  const nmod_t mod = prime->mod;
  g_autofree ulong *inverses = list_character (self->p, nmod_inv (prime->root, mod), mod);
  for (size_t value = 1; value < self->p; value++) {
    ulong sum = 0;
    for (size_t index = self->p - 1U; index-- > 0;)
      sum = nmod_add (nmod_mul (sum, inverses[value], mod), transforms[index], mod);
    fmpz_CRT_ui (&counts[value], &counts[value], so_far,
                 nmod_div (sum, (ulong) self->shared_by * (self->p - 1U), mod), mod.n, FALSE);
  }
}

static WordPrime *list_word_primes (size_t count, ulong order) {
  WordPrime *primes = g_new (WordPrime, count);
  ulong candidate = (UWORD (1) << WORD_PRIME_BITS) / order * order + 1;
  for (WordPrime *prime = primes; prime < primes + count; prime++, candidate -= order) {
    while (!n_is_prime (candidate))
      candidate -= order;
    nmod_init (&prime->mod, candidate);
    prime->root =
        nmod_pow_ui (n_primitive_root_prime (candidate), (candidate - 1) / order, prime->mod);
  }
  return primes;
}

static size_t count_word_primes (const EvoTally *self, unsigned steps) {
  return (size_t) (2 * (steps * log2 (self->p) + log2 (self->side))) / (WORD_PRIME_BITS - 1) + 1;
}

gboolean evo_tally_check (const EvoTally *self, unsigned steps, GError **error) {
  const size_t n = self->children->len;
  double products = 0;
  for (size_t shape = 0; shape < n; shape++)
    products += (double) MIN (((GArray *) self->children->pdata[shape])->len, n);
  return products * (double) MIN (2 * n, steps + 1) * (double) count_word_primes (self, steps) *
                 (self->p - 1) <=
             MOST_PRODUCTS ||
         evo_refuse (error, _ ("its %zu sections would take too long at this step"), n);
}

gboolean evo_tally_count (const EvoTally *self, unsigned steps, fmpz *counts,
                          EvoProgress *progress) {
  const size_t count = count_word_primes (self, steps), characters = self->p - 1U;
  g_autofree WordPrime *primes = list_word_primes (count, characters);
  g_autofree ulong *transforms = g_new (ulong, count * characters);
  if (!evo_job_run (
          &(EvoJob){.count = count * characters,
                    .work = transform_part,
                    .data = &(Transform){self, steps, primes, transforms},
                    .scratch_size = (2 * (size_t) self->children->len + steps + 1) * sizeof (ulong),
                    .progress = progress}))
    return FALSE;

  g_auto (fmpz) so_far = 1;
  _fmpz_vec_zero (counts + 1, (slong) characters);
  for (size_t i = 0; i < count; i++) {
    add_residues (self, transforms + i * characters, &primes[i], &so_far, counts);
    fmpz_mul_ui (&so_far, &so_far, primes[i].mod.n);
  }
  return TRUE;
}

static void apply_row_exactly (const Matrix *self, size_t row, const fmpz *vector, fmpz *sum) {
  fmpz_zero (sum);
  for (size_t i = get_start (self, row); i < self->ends[row]; i++)
    fmpz_addmul_ui (sum, &vector[self->columns[i]], self->values[i]);
}

void evo_tally_count_growth (const EvoTally *self, size_t steps, fmpz *totals,
                             EvoProgress *progress) {
  const size_t n = self->children->len;
  g_auto (Matrix) matrix = weigh (self, NULL, (nmod_t){0});
  fmpz *now = _fmpz_vec_init (2 * (slong) n), *next = now + n;
  for (size_t shape = 0; shape < n; shape++)
    fmpz_set_ui (&now[shape], count_own_cells (&matrix, n, shape));
  for (size_t step = 0; step <= steps && !evo_progress_is_cancelled (progress); step++) {
    apply_row_exactly (&matrix, 2 * n, now, &totals[step]);
    fmpz_divexact_ui (&totals[step], &totals[step], self->shared_by);
    for (size_t shape = 0; shape < n; shape++)
      apply_row_exactly (&matrix, shape, now, &next[shape]);
    _fmpz_vec_swap (now, next, (slong) n);
  }
  _fmpz_vec_clear (now, 2 * (slong) n);
}

/* Whether the series times the reversed rule has no terms from the rule's order to `length`. */
static gboolean is_rule_of (const fmpz_poly_t rule, const fmpz_poly_t series, slong length,
                            fmpz_poly_t numerator, fmpz_poly_t denominator) {
  fmpz_poly_reverse (denominator, rule, fmpz_poly_length (rule));
  fmpz_poly_mullow (numerator, series, denominator, length);
  return fmpz_poly_length (numerator) < fmpz_poly_length (rule);
}

/* The shortest recurrence of whole numbers has whole coefficients. It is found mod more and more
 * primes, until it holds for 2n terms, and so for all. A prime that gives a shorter one than
 * another is passed over. */
void evo_tally_sum_growth (const EvoTally *self, fmpz_poly_t numerator, fmpz_poly_t denominator,
                           EvoProgress *progress) {
  const slong length = 2 * (slong) self->children->len;
  g_autofree ulong *terms = g_new (ulong, (size_t) length);
  g_auto (fmpz) so_far = 1;
  fmpz_poly_t series, rule;
  fmpz_poly_init2 (series, length);
  fmpz_poly_init (rule);
  evo_tally_count_growth (self, (size_t) length - 1, series->coeffs, progress);
  _fmpz_poly_set_length (series, length);
  _fmpz_poly_normalise (series);
  for (ulong prime = UWORD (1) << WORD_PRIME_BITS;
       !evo_progress_is_cancelled (progress) &&
       !is_rule_of (rule, series, length, numerator, denominator);) {
    nmod_t mod;
    nmod_poly_t residue;
    nmod_init (&mod, prime = n_nextprime (prime, TRUE));
    _fmpz_vec_get_nmod_vec (terms, series->coeffs, length, mod);
    find_rule (residue, terms, (size_t) length, mod);
    if (nmod_poly_length (residue) > fmpz_poly_length (rule)) {
      fmpz_poly_set_nmod_poly (rule, residue);
      fmpz_set_ui (&so_far, prime);
    } else if (nmod_poly_length (residue) == fmpz_poly_length (rule)) {
      fmpz_poly_CRT_ui (rule, rule, &so_far, residue, TRUE);
      fmpz_mul_ui (&so_far, &so_far, prime);
    }
    nmod_poly_clear (residue);
  }
  fmpz_poly_clear (series);
  fmpz_poly_clear (rule);
}

/* The largest eigenvalue, by the power method. Adding the identity keeps a cycle of shapes from
 * making it swing. */
double evo_tally_get_rate (const EvoTally *self) {
  const size_t n = self->children->len;
  g_auto (Matrix) matrix = weigh (self, NULL, (nmod_t){0});
  g_autofree double *now = g_new0 (double, n), *next = g_new0 (double, n);
  double growth = 0;
  for (size_t i = get_start (&matrix, 2 * n); i < matrix.ends[2 * n]; i++)
    now[matrix.columns[i]] =
        (double) matrix.values[i] * (count_own_cells (&matrix, n, matrix.columns[i]) > 0);
  for (int round = 0; round < POWER_ROUNDS; round++) {
    growth = 0;
    memcpy (next, now, n * sizeof *now);
    for (size_t shape = 0; shape < n; shape++)
      for (size_t i = get_start (&matrix, shape); i < matrix.ends[shape]; i++)
        next[matrix.columns[i]] += now[shape] * (double) matrix.values[i];
    for (size_t shape = 0; shape < n; shape++)
      growth += next[shape];
    for (size_t shape = 0; shape < n && growth > 0; shape++)
      now[shape] = next[shape] / growth;
  }
  return growth > 1.5 ? growth - 1 : NAN;
}
