/* A column that repeats after h cells is an element of Z_k[y]/(y^h − 1), and the next column is
 * −(1 + y + 1/y)·this − last. A far column comes from squaring that rule's 2×2 matrix. */
#include "compute/evo-columns.h"

#include "compute/evo-chaser.h"
#include "compute/evo-part.h"
#include "compute/evo-pattern-private.h"

#include <flint/nmod_poly.h>

#define LONGEST_WALK 512 /* columns; further than that, a jump is quicker */
#define HOME_SIDE 48

typedef struct {
  EvoPattern base;
  size_t period;
  EvoCell cells[]; /* column 0, then column 1 */
} Columns;

/* a·b + c·d, in the ring. */
static void multiply_add (nmod_poly_t out, const nmod_poly_t a, const nmod_poly_t b,
                          const nmod_poly_t c, const nmod_poly_t d, slong period) {
  nmod_poly_t first, second;
  nmod_poly_init_mod (first, a->mod);
  nmod_poly_init_mod (second, a->mod);
  nmod_poly_mul (first, a, b);
  nmod_poly_mul (second, c, d);
  nmod_poly_add (first, first, second);
  nmod_poly_shift_right (second, first, period);
  nmod_poly_truncate (first, period);
  nmod_poly_add (out, first, second);
  nmod_poly_clear (first);
  nmod_poly_clear (second);
}

typedef struct {
  nmod_poly_t at[2][2];
} Matrix;

static void matrix_init (Matrix *self, EvoCell k) {
  for (size_t i = 0; i < 4; i++)
    nmod_poly_init (self->at[i / 2][i % 2], k);
}

static void matrix_clear (Matrix *self) {
  for (size_t i = 0; i < 4; i++)
    nmod_poly_clear (self->at[i / 2][i % 2]);
}

/* right = left·right */
static void multiply (const Matrix *left, Matrix *right, EvoCell k, slong period) {
  Matrix product;
  matrix_init (&product, k);
  for (size_t r = 0; r < 2; r++)
    for (size_t c = 0; c < 2; c++)
      multiply_add (product.at[r][c], left->at[r][0], right->at[0][c], left->at[r][1],
                    right->at[1][c], period);
  matrix_clear (right);
  *right = product;
}

/* Takes (last, this) to (this, next). */
static void set_rule (Matrix *rule, EvoCell k, slong period) {
  nmod_poly_one (rule->at[0][1]);
  nmod_poly_set_coeff_ui (rule->at[1][0], 0, k - 1U);
  for (slong shift = -1; shift <= 1; shift++) {
    const slong power = (shift + period) % period;
    nmod_poly_set_coeff_ui (rule->at[1][1], power,
                            (nmod_poly_get_coeff_ui (rule->at[1][1], power) + k - 1) % k);
  }
}

/* Going left is going right with the two columns exchanged. */
static void jump (EvoChaser *chaser, const fmpz *distance) {
  const EvoCell k = chaser->modulus;
  const slong period = (slong) chaser->width;
  const gboolean left = fmpz_sgn (distance) < 0;
  EvoCell *const lines[] = {left ? chaser->line : chaser->last, left ? chaser->last : chaser->line};
  Matrix rule, state;
  matrix_init (&rule, k);
  matrix_init (&state, k);
  set_rule (&rule, k, period);
  for (slong i = 0; i < 2 * period; i++)
    nmod_poly_set_coeff_ui (state.at[i / period][0], i % period, lines[i / period][i % period]);

  g_auto (fmpz) count = 0;
  fmpz_abs (&count, distance);
  for (ulong bit = 0; bit < fmpz_bits (&count); bit++) {
    if (fmpz_tstbit (&count, bit))
      multiply (&rule, &state, k, period);
    multiply (&rule, &rule, k, period);
  }
  for (slong i = 0; i < 2 * period; i++)
    lines[i / period][i % period] =
        (EvoCell) nmod_poly_get_coeff_ui (state.at[i / period][0], i % period);
  matrix_clear (&rule);
  matrix_clear (&state);
}

/* The chaser's `last` is the column that it is at. */
static void move (EvoChaser *chaser, const fmpz *distance) {
  if (fmpz_sgn (distance) < 0 || fmpz_cmp_ui (distance, LONGEST_WALK) > 0) {
    jump (chaser, distance);
    return;
  }
  for (ulong left = fmpz_get_ui (distance); left > 0; left--)
    evo_chaser_advance (chaser);
}

static void start_at (const Columns *self, const fmpz *x, EvoChaser *chaser) {
  evo_chaser_init (chaser, self->period, TRUE, self->base.modulus);
  evo_chaser_set (chaser, self->cells, self->cells + self->period);
  move (chaser, x);
}

static void columns_sample (const EvoPattern *pattern, EvoLines columns, EvoLines rows,
                            EvoCell *out, size_t stride) {
  const Columns *self = (const Columns *) pattern;
  g_autofree size_t *places = g_new (size_t, rows.count);
  for (size_t j = 0; j < rows.count; j++)
    places[j] = fmpz_fdiv_ui (&rows.at[j], self->period);
  g_auto (EvoChaser) chaser = {0};
  g_auto (fmpz) gap = 0;
  start_at (self, &columns.at[0], &chaser);
  for (size_t i = 0; i < columns.count; i++) {
    fmpz_sub (&gap, &columns.at[i], &columns.at[i > 0 ? i - 1 : 0]);
    move (&chaser, &gap);
    for (size_t j = 0; j < rows.count; j++)
      out[j * stride + i] = chaser.last[places[j]];
  }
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
                                      .focus = columns_focus};
  const size_t period = pair->rows, side = evo_count_parts (HOME_SIDE, period) * period;
  Columns *self =
      evo_pattern_alloc (&kind, sizeof (Columns) + 2 * period * sizeof (EvoCell), modulus);
  self->period = period;
  for (size_t i = 0; i < 2 * period; i++)
    self->cells[i] = evo_grid_get (pair, i % period, i / period) % modulus;
  evo_rect_set_small (&self->base.bounds, -(slong) (2 * side / 3), 0, 2 * (2 * side / 3 + 1), side);
  return &self->base;
}
