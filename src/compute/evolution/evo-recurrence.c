/* Each cell grows into a copy of the move's hull. So all later steps close to a place depend only
 * on the cells whose copies hold it, which are its state. A step maps one state to the next, and
 * the place recurs once a state comes back.
 *
 * Most places that are tried are cells. With the plus or hex, each cell that is 0 recurs after one
 * step, since its neighbours reach it only with the tips of their copies. */
#include "compute/evolution/evo-recurrence.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-hull.h"

#include <flint/ulong_extras.h>
#include <math.h>

#define SHORT_LOOP 16     /* the longest period, in doublings of the zoom */
#define LONG_LOOP 80      /* a period this long is accepted only to keep every symmetry */
#define SETTLING_STEPS 12 /* after which a state is taken to be on its cycle */
#define MOST_TRIALS 300   /* of different states, in one search */
#define FEW_COLOURS 7     /* up to here most states have short periods, and all are tried */
#define LINE_CELLS ((slong) 1 << 17)
#define LEAST_CELLS_ACROSS 128 /* to a cell of the seed, in a search round a place */
#define MOST_RADIUS 1024
#define DETAIL_REACH ((slong) 32)
#define LEAST_CHANGES 30 /* among some 350 cells in each direction */

typedef struct {
  EvoPattern *seed;
  EvoCell p;
  slong reach;
  GArray *hull;
  EvoRecurrence *found;
} Search;

void evo_spot_set (EvoSpot *self, const EvoSpot *other) {
  fmpq_set (&self->x, &other->x);
  fmpq_set (&self->y, &other->y);
}

void evo_spot_clear (EvoSpot *self) {
  evo_spot_set (self, &EVO_SPOT_INIT);
}

static gboolean is_in_hull (const Search *self, double x, double y) {
  for (guint i = 0; i < self->hull->len; i++) {
    const EvoSide *side = &g_array_index (self->hull, EvoSide, i);
    if (2 * (x * (double) side->normal_x + y * (double) side->normal_y) >
        fmpz_get_d (&side->twice_limit) + 1e-9)
      return FALSE;
  }
  return TRUE;
}

/* The cells of a step that are up to `across` columns and `down` rows from the one that the place
 * lies in. `rest` is set to how far into that cell the place lies. */
static EvoGrid *read_around (const Search *self, const EvoSpot *at, unsigned step, slong across,
                             slong down, EvoSpot *rest) {
  g_autoptr (EvoPattern) evolved = evo_evolution_new (self->seed, step);
  g_auto (EvoWindow)
      window = {.width = (size_t) (2 * across + 1), .height = (size_t) (2 * down + 1)};
  g_auto (fmpz) spread = 0;
  evo_number_set_power (&spread, self->p, step);
  fmpq_mul_fmpz (&rest->x, &at->x, &spread);
  fmpq_mul_fmpz (&rest->y, &at->y, &spread);
  fmpz_fdiv_q (&window.x, fmpq_numref (&rest->x), fmpq_denref (&rest->x));
  fmpz_fdiv_q (&window.y, fmpq_numref (&rest->y), fmpq_denref (&rest->y));
  fmpq_sub_fmpz (&rest->x, &rest->x, &window.x);
  fmpq_sub_fmpz (&rest->y, &rest->y, &window.y);
  fmpz_sub_si (&window.x, &window.x, across);
  fmpz_sub_si (&window.y, &window.y, down);
  return evo_grid_new_from_window (evolved, &window);
}

static EvoGrid *read_state (const Search *self, const EvoSpot *at, unsigned step, EvoSpot *rest) {
  EvoGrid *state = read_around (self, at, step, self->reach, self->reach, rest);
  const double x = evo_fraction_to_double (&rest->x, 1) + (double) self->reach,
               y = evo_fraction_to_double (&rest->y, 1) + (double) self->reach;
  for (size_t row = 0; row < state->rows; row++)
    for (size_t column = 0; column < state->columns; column++)
      if (!is_in_hull (self, x - (double) column, y - (double) row))
        evo_grid_set (state, row, column, 0);
  return state;
}

/* Whether the place has detail in each of eight directions. A blank, a plain colour and a
 * checkerboard all repeat every two cells, so detail is a change between cells that are two apart.
 */
static gboolean has_detail (const Search *self, const EvoSpot *at, unsigned step) {
  g_auto (EvoSpot) rest = EVO_SPOT_INIT;
  g_autoptr (EvoGrid) cells =
      read_around (self, at, step + (unsigned) n_clog (8 * DETAIL_REACH, self->p), DETAIL_REACH + 1,
                   DETAIL_REACH + 1, &rest);
  const slong stride = (slong) cells->columns;
  unsigned changes[8] = {0}, least = G_MAXUINT;
  for (slong y = -DETAIL_REACH; y <= DETAIL_REACH; y++)
    for (slong x = -DETAIL_REACH; x <= DETAIL_REACH; x++) {
      const EvoCell *cell = cells->cells + cells->rows * cells->columns / 2 + y * stride + x;
      if (ABS (ABS (x) - ABS (y)) > 2 && MIN (ABS (x), ABS (y)) > 2)
        changes[(x > 0) + 2 * (y > 0) + 4 * (ABS (x) > ABS (y))] +=
            cell[-1] != cell[1] || cell[-stride] != cell[stride];
    }
  for (size_t i = 0; i < G_N_ELEMENTS (changes); i++)
    least = MIN (least, changes[i]);
  return least >= LEAST_CHANGES;
}

static gboolean try_place (const Search *self, const EvoSpot *at, unsigned step,
                           double most_octaves) {
  g_auto (EvoSpot) rest = EVO_SPOT_INIT, later_rest = EVO_SPOT_INIT;
  g_autoptr (EvoGrid) state = read_state (self, at, step, &rest);
  for (unsigned period = 1; period * log2 (self->p) <= most_octaves; period++) {
    g_autoptr (EvoGrid) later = read_state (self, at, step + period, &later_rest);
    if (fmpq_equal (&rest.x, &later_rest.x) && fmpq_equal (&rest.y, &later_rest.y) &&
        evo_grid_equal (state, later)) {
      evo_spot_set (&self->found->at, at);
      self->found->step = step;
      self->found->period = period;
      return has_detail (self, at, step + period);
    }
  }
  return FALSE;
}

/* A number that tells a cell's state from most others, or 0 if it is not worth trying. */
static guint hash_state (const Search *self, const EvoCell *cell, slong stride) {
  guint hash = 0;
  if (*cell != 0 && self->p > FEW_COLOURS)
    return 0;
  for (slong y = -self->reach; y <= self->reach; y++)
    for (slong x = -self->reach; x <= self->reach; x++)
      if (is_in_hull (self, (double) -x, (double) -y))
        hash = hash * (EVO_MAX_MODULUS + 6U) + cell[y * stride + x];
  return hash;
}

/* Tries the place that is (x, y) halves of a cell from the one that `middle` lies in. */
static gboolean try_beside (const Search *self, const EvoSpot *middle, const EvoSpot *rest,
                            unsigned step, slong x, slong y) {
  g_auto (EvoSpot) at = EVO_SPOT_INIT;
  g_auto (fmpz) spread = 0;
  evo_number_set_power (&spread, self->p, step);
  fmpq_set_si (&at.x, x, 2);
  fmpq_set_si (&at.y, y, 2);
  fmpq_sub (&at.x, &at.x, &rest->x);
  fmpq_sub (&at.y, &at.y, &rest->y);
  fmpq_div_fmpz (&at.x, &at.x, &spread);
  fmpq_div_fmpz (&at.y, &at.y, &spread);
  fmpq_add (&at.x, &at.x, &middle->x);
  fmpq_add (&at.y, &at.y, &middle->y);
  return try_place (self, &at, step + SETTLING_STEPS, SHORT_LOOP);
}

/* Tries the cells of a step that are up to `across` columns and `down` rows from a place, the
 * nearest first. */
static gboolean try_cells (const Search *self, const EvoSpot *middle, unsigned step, slong across,
                           slong down) {
  g_auto (EvoSpot) rest = EVO_SPOT_INIT;
  g_autoptr (EvoGrid) cells =
      read_around (self, middle, step, across + self->reach, down + self->reach, &rest);
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
  const slong stride = (slong) cells->columns;
  const EvoCell *origin = cells->cells + cells->rows * cells->columns / 2;
  for (slong ring = 0; ring <= across && g_hash_table_size (tried) < MOST_TRIALS; ring++)
    for (slong y = -MIN (ring, down); y <= MIN (ring, down); y++)
      for (slong x = -ring; x <= ring; x += ABS (y) == ring ? 1 : 2 * ring) {
        const guint hash = hash_state (self, origin + y * stride + x, stride);
        if (hash != 0 && g_hash_table_add (tried, GUINT_TO_POINTER (hash)) &&
            try_beside (self, middle, &rest, step, 2 * x, 2 * y))
          return TRUE;
      }
  return FALSE;
}

static gboolean try_around (const Search *self, const EvoSpot *place) {
  const unsigned step = (unsigned) n_clog (LEAST_CELLS_ACROSS, self->p);
  for (unsigned coarser = 0; coarser < 2 && coarser <= step; coarser++)
    for (slong radius = MOST_RADIUS / 64; radius <= MOST_RADIUS; radius *= 8)
      if (try_cells (self, place, step - coarser, radius, radius))
        return TRUE;
  return FALSE;
}

/* With the plus, a corner between four equal cells has every symmetry, and a period of 1 or 2. On
 * the diagonal of a symmetric seed two of the four are always equal, so it is the place to look. */
static gboolean try_corners (const Search *self, const EvoSpot *middle) {
  const unsigned step = (unsigned) n_clog (4 * LINE_CELLS, self->p);
  g_auto (EvoSpot) at = EVO_SPOT_INIT, rest = EVO_SPOT_INIT;
  g_auto (fmpq) stride = EVO_FRACTION_ZERO;
  fmpq_set_si (&stride, 2 * DETAIL_REACH, n_pow (self->p, step));
  evo_spot_set (&at, middle);
  for (int done = 0, trials = 0; done < LINE_CELLS && trials < MOST_TRIALS;
       done += 2 * DETAIL_REACH) {
    g_autoptr (EvoGrid) cells = read_around (self, &at, step, DETAIL_REACH, DETAIL_REACH, &rest);
    for (size_t i = 0; i + 1 < cells->rows; i++) {
      const EvoCell *cell = cells->cells + i * (cells->columns + 1), *below = cell + cells->columns;
      const slong halves = 2 * ((slong) i - DETAIL_REACH) + 1;
      if (*cell == 0 || cell[1] != *cell || below[0] != *cell || below[1] != *cell)
        continue;
      trials++;
      if (try_beside (self, &at, &rest, step, halves, halves))
        return TRUE;
    }
    fmpq_add (&at.x, &at.x, &stride);
    fmpq_add (&at.y, &at.y, &stride);
  }
  return FALSE;
}

/* Some primes have no such corner. The middle then needs up to p − 1 steps, and if that is too
 * long, the row through it keeps one mirror. */
static gboolean try_symmetric (const Search *self, const EvoSpot *middle) {
  return (evo_stencil_is_plus (evo_pattern_get_stencil (self->seed)) &&
          try_corners (self, middle)) ||
         try_place (self, middle, 2 * SETTLING_STEPS, LONG_LOOP) ||
         try_cells (self, middle, (unsigned) n_clog (LINE_CELLS, self->p), LINE_CELLS, 0);
}

gboolean evo_recurrence_find (EvoPattern *seed, const EvoSpot *toward, EvoRecurrence *found) {
  const EvoStencil *move = evo_pattern_get_stencil (seed);
  const EvoRect *bounds = evo_pattern_get_bounds (seed);
  g_autoptr (GArray) hull = evo_hull_of_stencil (move, evo_pattern_get_modulus (seed));
  const Search search = {seed, evo_pattern_get_modulus (seed), (slong) evo_stencil_reach (move),
                         hull, found};
  g_auto (EvoSpot) middle = EVO_SPOT_INIT;
  fmpq_set_si (&middle.x, 2 * fmpz_get_si (&bounds->x) + fmpz_get_si (&bounds->width) - 1, 2);
  fmpq_set_si (&middle.y, 2 * fmpz_get_si (&bounds->y) + fmpz_get_si (&bounds->height) - 1, 2);
  return try_place (&search, toward != NULL ? toward : &middle, 2 * SETTLING_STEPS, SHORT_LOOP) ||
         (toward == NULL && try_symmetric (&search, &middle)) ||
         try_around (&search, toward != NULL ? toward : &middle);
}
