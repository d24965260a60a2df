#include "compute/analysis/evo-sections.h"

#include "compute/base/evo-row.h"

#include <flint/fmpz_vec.h>
#include <flint/ulong_extras.h>

#define MAX_SECTIONS 20000
#define MAX_PRIME 251
#define MOST_WORK 4e8     /* in cells that are visited */
#define SMALL_MATRICES 81 /* with entries from −1 to 1 */

/* (x, y) goes to (xx·x + xy·y, yx·x + yy·y). */
typedef struct {
  int xx, xy, yx, yy;
} Symmetry;

typedef struct {
  EvoCell p;
  EvoGrid *move;
  /* The maps that keep the move, up to a shift. A section and its images have the same counts. */
  Symmetry symmetries[SMALL_MATRICES];
  size_t symmetry_count;
  GPtrArray *shapes;   /* of EvoGrid, each cut to its cells and starting with 1 */
  GHashTable *indices; /* from any such form of a shape, to the EvoPieces that it is */
  double work;
} Sections;

static guint hash_grid (const void *key) {
  const EvoGrid *grid = key;
  guint hash = (guint) grid->columns;
  for (size_t k = 0; k < grid->rows * grid->columns; k++)
    hash = hash * 4099 + grid->cells[k];
  return hash;
}

/* Scales a trimmed grid to start with 1, and returns what it started with. */
static EvoCell normalise (EvoGrid *grid, EvoCell p) {
  const EvoCell *first = grid->cells;
  while (*first == 0)
    first++;
  const EvoCell lead = *first;
  const ulong inverse = n_invmod (lead, p);
  for (size_t k = 0; k < grid->rows * grid->columns; k++)
    grid->cells[k] = (EvoCell) (grid->cells[k] * inverse % p);
  return lead;
}

static EvoGrid *transform (const EvoGrid *grid, Symmetry by, EvoCell p) {
  const int right = (int) grid->columns - 1, bottom = (int) grid->rows - 1,
            left = MIN (by.xx, 0) * right + MIN (by.xy, 0) * bottom,
            top = MIN (by.yx, 0) * right + MIN (by.yy, 0) * bottom;
  g_autoptr (EvoGrid) image =
      evo_grid_new ((size_t) (ABS (by.yx) * right + ABS (by.yy) * bottom) + 1,
                    (size_t) (ABS (by.xx) * right + ABS (by.xy) * bottom) + 1);
  for (int y = 0; y <= bottom; y++)
    for (int x = 0; x <= right; x++)
      evo_grid_set (image, (size_t) (by.yx * x + by.yy * y - top),
                    (size_t) (by.xx * x + by.xy * y - left),
                    evo_grid_get (grid, (size_t) y, (size_t) x));
  return evo_grid_trim (image, p);
}

static gboolean has_symmetry (const EvoGrid *grid, Symmetry by, EvoCell p) {
  g_autoptr (EvoGrid) own = evo_grid_trim (grid, p),
                      image = own != NULL ? transform (own, by, p) : NULL;
  return evo_grid_equal (own, image);
}

static gboolean is_group (const Symmetry *all, size_t count) {
  size_t products = 0;
  for (size_t i = 0; i < count * count * count; i++) {
    const Symmetry a = all[i % count], b = all[i / count % count], c = all[i / count / count];
    products += c.xx == a.xx * b.xx + a.xy * b.yx && c.xy == a.xx * b.xy + a.xy * b.yy &&
                c.yx == a.yx * b.xx + a.yy * b.yx && c.yy == a.yx * b.xy + a.yy * b.yy;
  }
  return products == count * count;
}

static void list_symmetries (Sections *self, gboolean only_flips) {
  self->symmetry_count = 0;
  for (int i = 0; i < SMALL_MATRICES; i++) {
    const Symmetry by = {i % 3 - 1, i / 3 % 3 - 1, i / 9 % 3 - 1, i / 27 - 1};
    if (ABS (by.xx * by.yy - by.xy * by.yx) == 1 && (!only_flips || (by.xy == 0 && by.yx == 0)) &&
        has_symmetry (self->move, by, self->p))
      self->symmetries[self->symmetry_count++] = by;
  }
}

/* A move on one line has endlessly many symmetries, and then its flips must do. */
static void sections_init (Sections *self, EvoCell p, const EvoStencil *move) {
  *self = (Sections){p, evo_stencil_to_grid (move),
                     .shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_grid_unref),
                     g_hash_table_new_full (hash_grid, (GEqualFunc) evo_grid_equal,
                                            (GDestroyNotify) evo_grid_unref, g_free)};
  for (size_t k = 0; k < self->move->rows * self->move->columns; k++)
    self->move->cells[k] %= p;
  list_symmetries (self, FALSE);
  if (!is_group (self->symmetries, self->symmetry_count))
    list_symmetries (self, TRUE);
}

static void sections_clear (Sections *self) {
  evo_grid_unref (self->move);
  g_ptr_array_unref (self->shapes);
  g_hash_table_unref (self->indices);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sections, sections_clear)

/* Adds a section to a list, as a multiple of a shape that may be new. */
static void add_section (Sections *self, const EvoGrid *section, GArray *pieces) {
  g_autoptr (EvoGrid) form = evo_grid_trim (section, self->p);
  self->work += 50 + 4.0 * (double) (section->rows * section->columns);
  if (form == NULL)
    return;
  const EvoCell lead = normalise (form, self->p);
  if (!g_hash_table_contains (self->indices, form)) {
    for (size_t i = 0; i < self->symmetry_count; i++) {
      EvoGrid *image = transform (form, self->symmetries[i], self->p);
      const EvoPieces one = {self->shapes->len,
                             (EvoCell) n_invmod (normalise (image, self->p), self->p), 1};
      g_hash_table_insert (self->indices, image, g_memdup2 (&one, sizeof one));
    }
    g_ptr_array_add (self->shapes, evo_grid_ref (form));
  }
  EvoPieces one = *(EvoPieces *) g_hash_table_lookup (self->indices, form);
  one.factor = (EvoCell) (one.factor * lead % self->p);
  g_array_append_val (pieces, one);
}

static EvoGrid *multiply (Sections *self, const EvoGrid *one, const EvoGrid *other) {
  const EvoGrid *small = one->rows * one->columns < other->rows * other->columns ? one : other,
                *large = small == one ? other : one;
  EvoGrid *product = evo_grid_new (one->rows + other->rows - 1, one->columns + other->columns - 1);
  for (size_t k = 0; k < small->rows * small->columns && self->work < MOST_WORK; k++) {
    for (size_t row = 0; small->cells[k] != 0 && row < large->rows; row++)
      evo_row_add (product->cells + (row + k / small->columns) * product->columns +
                       k % small->columns,
                   large->columns, evo_factor (small->cells[k], self->p),
                   large->cells + row * large->columns, self->p);
    self->work += (double) large->rows * (4 + (double) large->columns / 8);
  }
  return product;
}

/* The sections of a shape times a power of the move. */
static GArray *list_children (Sections *self, size_t shape, const EvoGrid *power) {
  const size_t p = self->p;
  g_autoptr (EvoGrid) product = multiply (self, self->shapes->pdata[shape], power),
                      section = evo_grid_new (evo_count_parts (product->rows, p),
                                              evo_count_parts (product->columns, p));
  GArray *children = g_array_new (FALSE, FALSE, sizeof (EvoPieces));
  for (size_t top = 0; top < MIN (p, product->rows) && self->work < MOST_WORK; top++)
    for (size_t left = 0; left < MIN (p, product->columns); left++) {
      for (size_t k = 0; k < section->rows * section->columns; k++) {
        const size_t row = k / section->columns * p + top, column = k % section->columns * p + left;
        section->cells[k] = row < product->rows && column < product->columns
                                ? evo_grid_get (product, row, column)
                                : 0;
      }
      add_section (self, section, children);
    }
  evo_pieces_merge (children);
  return children;
}

static void add_cells (GArray *cells, const EvoGrid *grid, EvoCell p) {
  g_autofree uint64_t *counts = g_new0 (uint64_t, p);
  for (size_t k = 0; k < grid->rows * grid->columns; k++)
    counts[grid->cells[k]]++;
  for (EvoCell value = 1; value < p; value++)
    if (counts[value] > 0)
      g_array_append_vals (cells, &(EvoPieces){0, value, counts[value]}, 1);
}

/* The powers h^0 to h^(p−1) of the move, or as many of those as the limit on work allows. */
static GPtrArray *list_powers (Sections *self, gboolean only_last) {
  GPtrArray *powers = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_grid_unref);
  g_ptr_array_add (powers, evo_grid_new_single (1));
  if (self->p > MAX_PRIME)
    self->work = MOST_WORK;
  for (unsigned d = 1; d < self->p && self->work < MOST_WORK; d++) {
    g_ptr_array_add (powers, multiply (self, powers->pdata[powers->len - 1], self->move));
    if (only_last)
      g_ptr_array_remove_index (powers, 0);
  }
  return powers;
}

static gboolean check_limits (const Sections *self, EvoProgress *progress, GError **error) {
  return evo_progress_check (progress, error) &&
         ((self->shapes->len <= MAX_SECTIONS && self->work < MOST_WORK) ||
          evo_refuse (error, _ ("this pattern has more than %d sections, or they are too large"),
                      MAX_SECTIONS));
}

/* Step n is f(x^q, y^q)·h^(q−1). The first factor passes through n rounds of sections untouched, so
 * each section s of the second counts for the cells of s·f. All the images of s are equally
 * common, so its shape counts for their mean. */
EvoTally *evo_tally_sections (const EvoGrid *seed, EvoCell p, const EvoStencil *move,
                              EvoProgress *progress, GError **error) {
  g_auto (Sections) self = {0};
  sections_init (&self, p, move);
  g_autoptr (EvoTally) tally =
      evo_tally_new (p, (unsigned) self.symmetry_count, EVO_MAX_GRID_SIDE + EVO_MAX_STENCIL_SIDE);
  g_autoptr (EvoGrid) one = evo_grid_new_single (1);
  g_autoptr (GPtrArray) powers = list_powers (&self, TRUE);
  add_section (&self, one, tally->seed);
  for (size_t shape = 0; check_limits (&self, progress, error); shape++) {
    if (shape == self.shapes->len)
      return g_steal_pointer (&tally);
    GArray *cells = g_array_new (FALSE, FALSE, sizeof (EvoPieces));
    for (size_t i = 0; i < self.symmetry_count && self.work < MOST_WORK; i++) {
      g_autoptr (EvoGrid) image = transform (self.shapes->pdata[shape], self.symmetries[i], p),
                          product = multiply (&self, image, seed);
      self.work += (double) (product->rows * product->columns);
      add_cells (cells, product, p);
    }
    g_ptr_array_add (tally->cells, cells);
    g_ptr_array_add (tally->children, list_children (&self, shape, powers->pdata[0]));
  }
  return NULL;
}

static void add_times (const GArray *pieces, const fmpz *by_factor, EvoCell p, fmpz *sums) {
  for (guint i = 0; i < pieces->len; i++) {
    const EvoPieces some = g_array_index (pieces, EvoPieces, i);
    for (size_t factor = 1; factor < p; factor++)
      if (!fmpz_is_zero (&by_factor[factor]))
        fmpz_addmul_ui (&sums[(size_t) some.shape * p + factor * some.factor % p],
                        &by_factor[factor], some.count);
  }
}

static GArray *new_numbers (size_t count) {
  GArray *numbers = g_array_new (FALSE, TRUE, sizeof (fmpz));
  g_array_set_clear_func (numbers, (GDestroyNotify) fmpz_clear);
  return g_array_set_size (numbers, (guint) count);
}

/* `now` has the number of each multiple of each shape. `known` keeps the children of shape s for
 * digit d, at s·p + d. */
static GArray *take_digit (Sections *self, const GArray *now, const GPtrArray *powers, size_t digit,
                           GHashTable *known) {
  const size_t p = self->p;
  GArray *next = new_numbers (0);
  for (size_t shape = 0; shape < now->len / p && check_limits (self, NULL, NULL); shape++) {
    const fmpz *by_factor = &g_array_index (now, fmpz, shape * p);
    void *key = GSIZE_TO_POINTER (shape * p + digit);
    if (_fmpz_vec_is_zero (by_factor, (slong) p))
      continue;
    if (!g_hash_table_contains (known, key))
      g_hash_table_insert (known, key, list_children (self, shape, powers->pdata[digit]));
    if (check_limits (self, NULL, NULL))
      add_times (g_hash_table_lookup (known, key), by_factor, self->p,
                 (fmpz *) g_array_set_size (next, self->shapes->len * self->p)->data);
  }
  return next;
}

gboolean evo_sections_count_power (const EvoGrid *seed, EvoCell p, const EvoStencil *move,
                                   const fmpz *m, fmpz *counts, EvoProgress *progress,
                                   GError **error) {
  g_auto (Sections) self = {0};
  g_auto (fmpz) rest = 0;
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GArray) start = g_array_new (FALSE, FALSE, sizeof (EvoPieces)), now = new_numbers (p);
  sections_init (&self, p, move);
  g_autoptr (GPtrArray) powers = list_powers (&self, FALSE);
  add_section (&self, seed, start);
  if (start->len == 0)
    return TRUE;
  g_array_index (now, fmpz, g_array_index (start, EvoPieces, 0).factor) = 1;
  for (fmpz_set (&rest, m); check_limits (&self, progress, error);
       fmpz_fdiv_q_ui (&rest, &rest, p)) {
    if (fmpz_is_zero (&rest)) {
      for (size_t shape = 0; shape < now->len / p; shape++) {
        g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (EvoPieces));
        add_cells (cells, self.shapes->pdata[shape], p);
        add_times (cells, &g_array_index (now, fmpz, shape * p), p, counts);
      }
      return TRUE;
    }
    const uint64_t done = fmpz_bits (m) - fmpz_bits (&rest); /* and the numbers grow as it does */
    evo_progress_report (progress, done * done, fmpz_bits (m) * fmpz_bits (m));
    g_autoptr (GArray) before = now;
    now = take_digit (&self, before, powers, fmpz_fdiv_ui (&rest, p), known);
  }
  return FALSE;
}
