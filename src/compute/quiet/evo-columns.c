/* A column that repeats after h cells is an element of Z_k[y]/(y^h − 1), and the next column is
 * a·this − last, where a = −(1 + y + 1/y). So with U(0) = 0, U(1) = 1 and U following the same
 * rule, column n is U(n)·(column 1) − U(n−1)·(column 0). A far U comes from doubling n. */
#include "compute/quiet/evo-columns.h"

#include "compute/board/evo-chaser.h"
#include "compute/pattern/evo-pattern-private.h"
#include "compute/pattern/evo-pattern.h"

#include <flint/fmpz.h>
#include <flint/fmpz_vec.h>
#include <flint/nmod_poly.h>
#include <pthread.h>

#define LONGEST_WALK 512 /* columns; further than that, a jump is quicker */
#define JUMP_SLACK 16    /* the gaps of one picture differ by less, so one jump serves them all */
#define MOST_KEPT_CELLS (1 << 24)
#define AFFORDABLE_CELLS 2147483648.0 /* how many can be chased in about a second */
#define HOME_SIDE 48

/* The columns of the last sample. Each band of a picture asks for the same ones. */
typedef struct {
  pthread_mutex_t lock;
  fmpz *at;
  size_t count;
  EvoCell *cells; /* a period of each in turn */
} Kept;

typedef struct {
  EvoPattern base;
  size_t period;
  Kept *kept;
  EvoCell cells[]; /* column 0, then column 1 */
} Columns;

/* Brings a product of two elements back into the ring. */
static void wrap (nmod_poly_t product, slong period) {
  nmod_poly_t high;
  nmod_poly_init_mod (high, product->mod);
  nmod_poly_shift_right (high, product, period);
  nmod_poly_truncate (product, period);
  nmod_poly_add (product, product, high);
  nmod_poly_clear (high);
}

/* out = a·b − c·d, where `out` is none of those. */
static void subtract_products (nmod_poly_t out, const nmod_poly_t a, const nmod_poly_t b,
                               const nmod_poly_t c, const nmod_poly_t d, slong period) {
  nmod_poly_t second;
  nmod_poly_init_mod (second, a->mod);
  nmod_poly_mul (out, a, b);
  nmod_poly_mul (second, c, d);
  nmod_poly_sub (out, out, second);
  wrap (out, period);
  nmod_poly_clear (second);
}

/* A move by n columns. */
typedef struct {
  fmpz n;
  slong period;
  nmod_poly_t rule;              /* a */
  nmod_poly_t before, at, after; /* U(n−1), U(n) and U(n+1) */
} Jump;

static void jump_init (Jump *self, size_t period, EvoCell k) {
  *self = (Jump){.period = (slong) period};
  nmod_poly_init (self->rule, k);
  nmod_poly_init (self->before, k);
  nmod_poly_init (self->at, k);
  nmod_poly_init (self->after, k);
  for (slong shift = -1; shift <= 1; shift++) {
    const slong power = (shift + self->period) % self->period;
    nmod_poly_set_coeff_ui (self->rule, power,
                            (nmod_poly_get_coeff_ui (self->rule, power) + k - 1) % k);
  }
}

static void jump_clear (Jump *self) {
  fmpz_clear (&self->n);
  nmod_poly_clear (self->rule);
  nmod_poly_clear (self->before);
  nmod_poly_clear (self->at);
  nmod_poly_clear (self->after);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Jump, jump_clear)

static void find_after (Jump *self) {
  nmod_poly_mul (self->after, self->rule, self->at);
  wrap (self->after, self->period);
  nmod_poly_sub (self->after, self->after, self->before);
}

/* U(2n) = U(n)·(U(n+1) − U(n−1)), and U(2n−1) = (U(n) − U(n−1))·(U(n) + U(n−1)). */
static void double_jump (Jump *self) {
  nmod_poly_sub (self->after, self->after, self->before);
  nmod_poly_mul (self->after, self->after, self->at);
  nmod_poly_sub (self->at, self->at, self->before);
  nmod_poly_add (self->before, self->before, self->before);
  nmod_poly_add (self->before, self->before, self->at);
  nmod_poly_mul (self->before, self->before, self->at);
  nmod_poly_swap (self->at, self->after);
  wrap (self->before, self->period);
  wrap (self->at, self->period);
  find_after (self);
}

/* n is not 0. */
static void jump_set (Jump *self, const fmpz *n) {
  g_auto (fmpz) length = 0;
  fmpz_abs (&length, n);
  fmpz_set (&self->n, n);
  nmod_poly_zero (self->before);
  nmod_poly_one (self->at);
  find_after (self);
  for (ulong bit = fmpz_bits (&length) - 1; bit > 0; bit--) {
    double_jump (self);
    if (fmpz_tstbit (&length, bit - 1)) {
      nmod_poly_swap (self->before, self->at);
      nmod_poly_swap (self->at, self->after);
      find_after (self);
    }
  }
  if (fmpz_sgn (n) < 0) { /* U(−n) = −U(n) */
    nmod_poly_swap (self->before, self->after);
    nmod_poly_neg (self->before, self->before);
    nmod_poly_neg (self->at, self->at);
    nmod_poly_neg (self->after, self->after);
  }
}

static void read_column (nmod_poly_t element, const EvoCell *column, slong period, EvoCell k) {
  nmod_poly_init2 (element, k, period);
  for (slong i = 0; i < period; i++)
    nmod_poly_set_coeff_ui (element, i, column[i]);
}

static void write_column (const nmod_poly_t element, EvoCell *column, slong period) {
  for (slong i = 0; i < period; i++)
    column[i] = (EvoCell) nmod_poly_get_coeff_ui (element, i);
}

static void jump_apply (const Jump *self, EvoChaser *chaser) {
  nmod_poly_t first, second, moved;
  read_column (first, chaser->last, self->period, chaser->modulus);
  read_column (second, chaser->line, self->period, chaser->modulus);
  nmod_poly_init (moved, chaser->modulus);
  subtract_products (moved, self->at, second, self->before, first, self->period);
  write_column (moved, chaser->last, self->period);
  subtract_products (moved, self->after, second, self->at, first, self->period);
  write_column (moved, chaser->line, self->period);
  nmod_poly_clear (first);
  nmod_poly_clear (second);
  nmod_poly_clear (moved);
}

static gboolean is_walk (const fmpz *distance) {
  return fmpz_sgn (distance) >= 0 && fmpz_cmp_ui (distance, LONGEST_WALK) <= 0;
}

/* Advances the chaser, whose `last` is the current column, by `distance`. The previous jump is used
 * again if it lands a short walk before the target. */
static void move (EvoChaser *chaser, Jump *jump, const fmpz *distance) {
  g_auto (fmpz) rest = 0;
  fmpz_set (&rest, distance);
  if (!is_walk (distance)) {
    fmpz_sub (&rest, distance, &jump->n);
    if (!is_walk (&rest)) {
      fmpz_sub_ui (&rest, distance, JUMP_SLACK);
      jump_set (jump, &rest);
      fmpz_set_ui (&rest, JUMP_SLACK);
    }
    jump_apply (jump, chaser);
  }
  for (ulong left = fmpz_get_ui (&rest); left > 0; left--)
    evo_chaser_advance (chaser);
}

static void start_at (const Columns *self, const fmpz *x, EvoChaser *chaser) {
  g_auto (Jump) jump;
  jump_init (&jump, self->period, self->base.modulus);
  evo_chaser_init (chaser, self->period, TRUE, self->base.modulus);
  evo_chaser_set (chaser, self->cells, self->cells + self->period);
  move (chaser, &jump, x);
}

/* Cell places[j] of column i goes to out[j·down + i·across]. */
typedef struct {
  const size_t *places;
  size_t count, down, across;
  EvoCell *out;
} Gather;

static void gather_column (const Gather *gather, size_t i, const EvoCell *column) {
  for (size_t j = 0; j < gather->count; j++)
    gather->out[j * gather->down + i * gather->across] = column[gather->places[j]];
}

static void chase (const Columns *self, EvoLines columns, const Gather *gather) {
  g_auto (EvoChaser) chaser = {0};
  g_auto (fmpz) gap = 0;
  g_auto (Jump) jump;
  jump_init (&jump, self->period, self->base.modulus);
  start_at (self, &columns.at[0], &chaser);
  for (size_t i = 0; i < columns.count; i++) {
    fmpz_sub (&gap, &columns.at[i], &columns.at[i > 0 ? i - 1 : 0]);
    move (&chaser, &jump, &gap);
    gather_column (gather, i, chaser.last);
  }
}

static void forget (Kept *kept) {
  if (kept->at != NULL)
    _fmpz_vec_clear (kept->at, (slong) kept->count);
  g_free (kept->cells);
}

static void keep (const Columns *self, EvoLines columns) {
  Kept *kept = self->kept;
  size_t every_place[EVO_MAX_COLUMN_PERIOD];
  for (size_t j = 0; j < self->period; j++)
    every_place[j] = j;
  forget (kept);
  kept->count = columns.count;
  kept->at = _fmpz_vec_init ((slong) columns.count);
  _fmpz_vec_set (kept->at, columns.at, (slong) columns.count);
  kept->cells = g_new (EvoCell, columns.count * self->period);
  chase (self, columns, &(Gather){every_place, self->period, 1, self->period, kept->cells});
}

/* Columns that lie close together cost no more to find again than to copy. */
static gboolean is_worth_keeping (const Columns *self, EvoLines columns) {
  g_auto (fmpz) span = 0;
  fmpz_sub (&span, &columns.at[columns.count - 1], &columns.at[0]);
  return columns.count * self->period <= MOST_KEPT_CELLS &&
         fmpz_cmp_ui (&span, JUMP_SLACK * columns.count) > 0;
}

static void columns_sample (const EvoPattern *pattern, EvoLines columns, EvoLines rows,
                            EvoCell *out, size_t stride) {
  const Columns *self = (const Columns *) pattern;
  g_autofree size_t *places = g_new (size_t, rows.count);
  for (size_t j = 0; j < rows.count; j++)
    places[j] = fmpz_fdiv_ui (&rows.at[j], self->period);
  Gather gather = {places, rows.count, stride, 1, NULL};
  gather.out = out;
  if (!is_worth_keeping (self, columns)) {
    chase (self, columns, &gather);
    return;
  }
  Kept *kept = self->kept;
  pthread_mutex_lock (&kept->lock);
  if (kept->count != columns.count ||
      !_fmpz_vec_equal (kept->at, columns.at, (slong) columns.count))
    keep (self, columns);
  for (size_t i = 0; i < columns.count; i++)
    gather_column (&gather, i, kept->cells + i * self->period);
  pthread_mutex_unlock (&kept->lock);
}

static void columns_finalize (EvoPattern *pattern) {
  Kept *kept = ((Columns *) pattern)->kept;
  forget (kept);
  pthread_mutex_destroy (&kept->lock);
  g_free (kept);
}

static EvoPattern *columns_focus (EvoPattern *pattern, const EvoRect *rect) {
  const Columns *self = (const Columns *) pattern;
  g_auto (EvoChaser) chaser = {0};
  start_at (self, &rect->x, &chaser);
  g_autoptr (EvoGrid) pair = evo_grid_new (self->period, 2);
  const size_t top = fmpz_fdiv_ui (&rect->y, self->period);
  for (size_t r = 0; r < self->period; r++) {
    evo_grid_set (pair, r, 0, chaser.last[(top + r) % self->period]);
    evo_grid_set (pair, r, 1, chaser.line[(top + r) % self->period]);
  }
  g_autoptr (EvoPattern) moved = evo_columns_new (pair, pattern->modulus);
  return evo_crop_new (moved, &(EvoRect){0, 0, rect->width, rect->height});
}

gboolean evo_columns_check (const EvoGrid *pair, GError **error) {
  if (pair->columns == 2 && pair->rows <= EVO_MAX_COLUMN_PERIOD)
    return TRUE;
  return evo_refuse (error,
                     _ ("the column chase needs 2 columns of up to %d rows, such as 1,0/0,0/0,1, "
                        "and this grid is %zu × %zu"),
                     EVO_MAX_COLUMN_PERIOD, pair->rows, pair->columns);
}

EvoPattern *evo_columns_new (const EvoGrid *pair, EvoCell modulus) {
  static const EvoPatternKind kind = {evo_pattern_fill_by_sampling, columns_sample,
                                      .focus = columns_focus, .finalize = columns_finalize};
  const size_t period = pair->rows, side = evo_count_parts (HOME_SIDE, period) * period;
  Columns *self =
      evo_pattern_alloc (&kind, sizeof (Columns) + 2 * period * sizeof (EvoCell), modulus);
  self->period = period;
  self->kept = g_new0 (Kept, 1);
  pthread_mutex_init (&self->kept->lock, NULL);
  for (size_t i = 0; i < 2 * period; i++)
    self->cells[i] = evo_grid_get (pair, i % period, i / period) % modulus;
  evo_rect_set_small (&self->base.bounds, -(slong) (2 * side / 3), 0, 2 * (2 * side / 3 + 1), side);
  return &self->base;
}

size_t evo_columns_count_affordable (size_t period, double gap) {
  return (size_t) (AFFORDABLE_CELLS / (double) period / CLAMP (gap, 1, LONGEST_WALK));
}
