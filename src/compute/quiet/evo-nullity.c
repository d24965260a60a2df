#include "compute/quiet/evo-nullity.h"

#include "compute/base/evo-prime.h"
#include "compute/pattern/evo-pattern.h"
#include "compute/quiet/evo-quiet.h"
#include "compute/quiet/evo-shared-roots.h"

#include <flint/nmod_poly.h>

/* How far each side is varied in the search for the nearest board. Every third length has the
 * eigenvalue −1 and at least every fourth has 0, and such a pair gives a quiet pattern. */
#define REACH 4

/* The invariant factors of adding the neighbours along a side. A path has one, and a ring two. */
typedef struct {
  nmod_poly_t factors[2];
} Side;

/* Let U(n+1) = t·U(n) − U(n−1). A path of n cells has the one factor U(n). A ring has a 2×2
 * transfer matrix T: det(T − 1) is ±(U(n) − U(n−2) − 2), and the first factor is the gcd of the
 * entries of T − 1. */
static void side_init (Side *self, const nmod_poly_t now, const nmod_poly_t old,
                       const nmod_poly_t older, gboolean ring) {
  nmod_poly_struct *first = self->factors[0], *last = self->factors[1];
  nmod_poly_init (first, nmod_poly_modulus (now));
  nmod_poly_init (last, nmod_poly_modulus (now));
  nmod_poly_one (first);
  nmod_poly_set (last, now);
  if (!ring)
    return;
  nmod_poly_sub_ui (last, now, 1);
  nmod_poly_gcd (first, last, old);
  nmod_poly_sub (last, last, older);
  nmod_poly_sub_ui (last, last, 1);
  nmod_poly_div (last, last, first);
}

/* The sides of first..first + count − 1 cells, as polynomials in t, or with `opposite` in −1−t. */
static Side *list_sides (EvoCell p, size_t first, size_t count, gboolean ring, gboolean opposite) {
  Side *sides = g_new (Side, count);
  nmod_poly_t t, older, old, now;
  nmod_poly_struct *const all[] = {t, older, old, now};
  for (size_t i = 0; i < G_N_ELEMENTS (all); i++)
    nmod_poly_init (all[i], p);
  nmod_poly_set_coeff_ui (t, 1, opposite ? p - 1U : 1);
  nmod_poly_set_coeff_ui (t, 0, opposite ? p - 1U : 0);
  nmod_poly_one (now);

  for (size_t n = 1; n < first + count; n++) {
    nmod_poly_swap (older, old);
    nmod_poly_swap (old, now);
    nmod_poly_mul (now, old, t);
    nmod_poly_sub (now, now, older);
    if (n >= first)
      side_init (&sides[n - first], now, old, older, ring);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (all); i++)
    nmod_poly_clear (all[i]);
  return sides;
}

static void free_sides (Side *sides, size_t count) {
  for (size_t i = 0; i < 2 * count; i++)
    nmod_poly_clear (sides[i / 2].factors[i % 2]);
  g_free (sides);
}

/* The nullity is the sum of deg gcd(f, h) over the factors f of one side and h of the other. */
static EvoCell find_nullity (const Side *one, const Side *other) {
  slong nullity = 0;
  nmod_poly_t gcd;
  nmod_poly_init (gcd, nmod_poly_modulus (one->factors[0]));
  for (size_t i = 0; i < 4; i++)
    if (nmod_poly_degree (one->factors[i / 2]) > 0 &&
        nmod_poly_degree (other->factors[i % 2]) > 0) {
      nmod_poly_gcd (gcd, one->factors[i / 2], other->factors[i % 2]);
      nullity += nmod_poly_degree (gcd);
    }
  nmod_poly_clear (gcd);
  return (EvoCell) nullity;
}

/* Large boards take far longer, so the parts are shuffled to keep the progress even. SCATTER is a
 * prime above any size, so multiplying by it permutes the indices. */
#define SCATTER 829
G_STATIC_ASSERT (SCATTER > EVO_MAX_NULLITY_TABLE);

typedef struct {
  const EvoBoard *rules;
  EvoCell p;
  Side *down, *across;
  nmod_poly_t shared_roots;
  EvoGrid *table;
} Table;

static void shorten_sides (size_t part, void *scratch, void *data) {
  const Table *self = data;
  const size_t index = part * SCATTER % (self->table->rows - 1);
  for (size_t i = 0; i < 2; i++) {
    evo_shared_roots_keep (self->shared_roots, self->down[index].factors[i]);
    evo_shared_roots_keep (self->shared_roots, self->across[index].factors[i]);
  }
}

/* The table is symmetric, unless only one pair of edges is joined. */
static void fill_row (size_t part, void *scratch, void *data) {
  const Table *self = data;
  const size_t size = self->table->rows - 1, index = part * SCATTER % size;
  const gboolean symmetric =
      self->rules->wrap == EVO_WRAP_NONE || self->rules->wrap == EVO_WRAP_BOTH;
  for (size_t c = 0; c < (symmetric ? index + 1 : size); c++) {
    const EvoCell nullity = find_nullity (&self->down[index], &self->across[c]);
    evo_grid_set (self->table, index + 1, c + 1, nullity);
    if (symmetric)
      evo_grid_set (self->table, c + 1, index + 1, nullity);
  }
}

static void solve_board (size_t part, void *scratch, void *data) {
  const Table *self = data;
  const size_t size = self->table->rows - 1, index = part * SCATTER % (size * size);
  const EvoBoard board = evo_board_with_size (self->rules, index / size + 1, index % size + 1);
  g_autoptr (EvoQuiet) quiet = evo_quiet_new (&board, self->p, FALSE, NULL);
  evo_grid_set (self->table, board.rows, board.columns, (EvoCell) quiet->basis->rows);
}

size_t evo_nullity_get_most (const EvoBoard *rules) {
  const EvoBoard one = evo_board_with_size (rules, 1, 1);
  return evo_board_is_plain (&one) ? EVO_MAX_NULLITY_TABLE : EVO_MAX_SOLVED_TABLE;
}

static gboolean fill_by_gcds (Table *self, size_t size, EvoProgress *progress) {
  g_auto (EvoStages) stages = evo_stages_begin (progress, 3);
  nmod_poly_init (self->shared_roots, self->p);
  self->down = list_sides (self->p, 1, size, (self->rules->wrap & EVO_WRAP_Y) != 0, FALSE);
  self->across = list_sides (self->p, 1, size, (self->rules->wrap & EVO_WRAP_X) != 0, TRUE);
  const gboolean filled =
      evo_stages_next (&stages, 1) && evo_shared_roots_find (self->shared_roots, size, progress) &&
      evo_stages_next (&stages, 1) &&
      evo_job_run (&(EvoJob){size, shorten_sides, .data = self, .progress = progress}) &&
      evo_stages_next (&stages, 1) &&
      evo_job_run (&(EvoJob){size, fill_row, .data = self, .progress = progress});
  free_sides (self->down, size);
  free_sides (self->across, size);
  nmod_poly_clear (self->shared_roots);
  return filled;
}

EvoGrid *evo_nullity_table (const EvoBoard *rules, EvoCell p, size_t size, EvoProgress *progress) {
  const EvoBoard one = evo_board_with_size (rules, 1, 1);
  g_autoptr (EvoGrid) table = evo_grid_new (size + 1, size + 1);
  Table self = {&one, p, .table = table};
  const gboolean filled =
      evo_board_is_plain (&one)
          ? fill_by_gcds (&self, size, progress)
          : evo_job_run (&(EvoJob){size * size, solve_board, .data = &self, .progress = progress});
  return filled ? g_steal_pointer (&table) : NULL;
}

EvoPattern *evo_nullity_map (const EvoBoard *rules, EvoCell p, size_t size, EvoProgress *progress) {
  g_autoptr (EvoGrid) table = evo_nullity_table (rules, p, size, progress);
  if (table == NULL)
    return NULL;
  EvoCell largest = 1;
  for (size_t i = 0; i < table->rows * table->columns; i++)
    largest = MAX (largest, table->cells[i]);
  g_autoptr (EvoPattern) all = evo_grid_to_pattern (table, largest + 1);
  return evo_crop_new (all, &(EvoRect){1, 1, (slong) size, (slong) size});
}

static size_t distance (const EvoBoard *one, const EvoBoard *other) {
  return (size_t) (ABS ((gssize) one->rows - (gssize) other->rows) +
                   ABS ((gssize) one->columns - (gssize) other->columns));
}

/* The lengths within reach of a side. */
static size_t lengths_around (size_t side, size_t *first) {
  *first = side > REACH ? side - REACH : 1;
  return MIN (side + REACH, EVO_MAX_GRID_SIDE) - *first + 1;
}

static void look_for_nearer (const EvoBoard *board, EvoCell p, EvoBoard *best) {
  size_t first_row = 0, first_column = 0;
  const size_t rows = lengths_around (board->rows, &first_row),
               columns = lengths_around (board->columns, &first_column);
  Side *down = list_sides (p, first_row, rows, (board->wrap & EVO_WRAP_Y) != 0, FALSE);
  Side *across = list_sides (p, first_column, columns, (board->wrap & EVO_WRAP_X) != 0, TRUE);
  for (size_t i = 0; i < rows * columns; i++) {
    const EvoBoard tried = {first_row + i / columns, first_column + i % columns,
                            .wrap = board->wrap};
    if ((best->rows == 0 || distance (&tried, board) < distance (best, board)) &&
        find_nullity (&down[i / columns], &across[i % columns]) > 0)
      *best = tried;
  }
  free_sides (down, rows);
  free_sides (across, columns);
}

/* A board has a quiet pattern mod k exactly if it has one mod some prime factor of k. */
EvoBoard evo_nullity_find_nearest (const EvoBoard *board, EvoCell modulus) {
  EvoBoard best = {0};
  for (EvoCell p = 2; p <= modulus; p++)
    if (modulus % p == 0 && evo_is_prime (p))
      look_for_nearer (board, p, &best);
  return best;
}
