/* A quadtree with tiles for leaves. */
#include "compute/live/evo-sparse-grid.h"

#include "compute/pattern/evo-pattern-private.h"
#include "compute/base/evo-row.h"
#include "compute/pattern/evo-nonzero-cells.h"

#include <string.h>

#define TILE INT64_C (64)
#define SIDE (INT64_C (1) << 32)
#define ORIGIN (SIDE / 2)

struct EvoSparseGrid {
  EvoOwners owners;
  uint64_t count;
  EvoSparseGrid *quarters[4]; /* all NULL in a tile */
  EvoCell cells[];            /* only in a tile */
};

/* The place of a node. */
typedef struct {
  slong x, y, side;
} Square;

static const Square everything = {-ORIGIN, -ORIGIN, SIDE};

static Square quarter_of (Square square, size_t index) {
  const slong half = square.side / 2;
  return (Square){square.x + (index & 1 ? half : 0), square.y + (index & 2 ? half : 0), half};
}

EvoSparseGrid *evo_sparse_grid_ref (EvoSparseGrid *self) {
  if (self != NULL)
    evo_owners_add (&self->owners);
  return self;
}

void evo_sparse_grid_unref (EvoSparseGrid *self) {
  if (self == NULL || !evo_owners_remove (&self->owners))
    return;
  for (size_t i = 0; i < 4; i++)
    evo_sparse_grid_unref (self->quarters[i]);
  g_free (self);
}

/* Copy on write: consumes a reference to the node, and returns an unshared one with its cells. */
static EvoSparseGrid *make_private (EvoSparseGrid *node, Square square) {
  if (node != NULL && evo_owners_is_alone (&node->owners))
    return node;
  const size_t cell_bytes = square.side == TILE ? TILE * TILE * sizeof (EvoCell) : 0;
  EvoSparseGrid *copy = g_malloc0 (sizeof *copy + cell_bytes);
  if (node != NULL) {
    copy->count = node->count;
    memcpy (copy->cells, node->cells, cell_bytes);
    for (size_t i = 0; i < 4; i++)
      copy->quarters[i] = evo_sparse_grid_ref (node->quarters[i]);
    evo_sparse_grid_unref (node);
  }
  return copy;
}

/* The part of a patch that lies in a square. FALSE if none does. */
static gboolean clip (const EvoPatch *patch, Square square, EvoPatch *part) {
  const slong left = MAX (patch->x, square.x), top = MAX (patch->y, square.y);
  const slong right = MIN (patch->x + (slong) patch->width, square.x + square.side);
  const slong bottom = MIN (patch->y + (slong) patch->height, square.y + square.side);
  if (left >= right || top >= bottom)
    return FALSE;
  *part = (EvoPatch){left,
                     top,
                     (size_t) (right - left),
                     (size_t) (bottom - top),
                     patch->cells + (size_t) (top - patch->y) * patch->stride + (left - patch->x),
                     patch->stride};
  return TRUE;
}

static size_t index_in_tile (Square tile, slong x, slong y) {
  return (size_t) ((y - tile.y) * TILE + x - tile.x);
}

static EvoSparseGrid *add (EvoSparseGrid *node, Square square, const EvoPatch *whole,
                           EvoFactor factor, EvoCell k) {
  EvoPatch patch;
  if (!clip (whole, square, &patch))
    return node;
  node = make_private (node, square);
  if (square.side == TILE) {
    EvoCell *row = node->cells + index_in_tile (square, patch.x, patch.y);
    for (size_t j = 0; j < patch.height; j++, row += TILE) {
      node->count -= evo_row_count (row, patch.width);
      evo_row_add (row, patch.width, factor, patch.cells + j * patch.stride, k);
      node->count += evo_row_count (row, patch.width);
    }
  } else {
    node->count = 0;
    for (size_t i = 0; i < 4; i++) {
      node->quarters[i] = add (node->quarters[i], quarter_of (square, i), &patch, factor, k);
      node->count += evo_sparse_grid_count (node->quarters[i]);
    }
  }
  if (node->count == 0)
    g_clear_pointer (&node, evo_sparse_grid_unref);
  return node;
}

void evo_sparse_grid_add (EvoSparseGrid **self, const EvoPatch *patch, EvoCell factor, EvoCell k) {
  *self = add (*self, everything, patch, evo_factor (factor, k), k);
}

/* Descends towards a cell until it meets a tile or an empty square. Returns the tile or NULL. */
static const EvoSparseGrid *descend (const EvoSparseGrid *node, slong x, slong y, Square *square) {
  for (*square = everything; node != NULL && square->side > TILE;) {
    const slong half = square->side / 2;
    const size_t index = (x >= square->x + half ? 1U : 0U) + (y >= square->y + half ? 2U : 0U);
    *square = quarter_of (*square, index);
    node = node->quarters[index];
  }
  return node;
}

EvoCell evo_sparse_grid_get (const EvoSparseGrid *self, slong x, slong y) {
  Square square;
  const EvoSparseGrid *tile = descend (self, x, y, &square);
  return tile != NULL ? tile->cells[index_in_tile (square, x, y)] : 0;
}

uint64_t evo_sparse_grid_count (const EvoSparseGrid *self) {
  return self != NULL ? self->count : 0;
}

static gboolean equal_nodes (const EvoSparseGrid *one, const EvoSparseGrid *other, slong side) {
  if (one == other || one == NULL || other == NULL || one->count != other->count)
    return one == other;
  if (side == TILE)
    return memcmp (one->cells, other->cells, TILE * TILE * sizeof (EvoCell)) == 0;
  for (size_t i = 0; i < 4; i++)
    if (!equal_nodes (one->quarters[i], other->quarters[i], side / 2))
      return FALSE;
  return TRUE;
}

gboolean evo_sparse_grid_equal (const EvoSparseGrid *self, const EvoSparseGrid *other) {
  return equal_nodes (self, other, SIDE);
}

static gboolean visit_tiles (const EvoSparseGrid *node, Square square,
                             gboolean (*visit) (const EvoPatch *, void *), void *data) {
  if (node == NULL)
    return TRUE;
  if (square.side == TILE)
    return visit (&(EvoPatch){square.x, square.y, TILE, TILE, node->cells, TILE}, data);
  for (size_t i = 0; i < 4; i++)
    if (!visit_tiles (node->quarters[i], quarter_of (square, i), visit, data))
      return FALSE;
  return TRUE;
}

gboolean evo_sparse_grid_foreach (const EvoSparseGrid *self,
                                  gboolean (*visit) (const EvoPatch *, void *), void *data) {
  return visit_tiles (self, everything, visit, data);
}

typedef struct {
  slong left, top, right, bottom;
} Extent;

static gboolean extend (const EvoPatch *tile, void *data) {
  Extent *extent = data;
  if (tile->x >= extent->left && tile->x + TILE <= extent->right && tile->y >= extent->top &&
      tile->y + TILE <= extent->bottom)
    return TRUE;
  for (slong i = 0; i < TILE * TILE; i++)
    if (tile->cells[i] != 0) {
      const slong x = tile->x + i % TILE, y = tile->y + i / TILE;
      *extent = (Extent){MIN (extent->left, x), MIN (extent->top, y), MAX (extent->right, x + 1),
                         MAX (extent->bottom, y + 1)};
    }
  return TRUE;
}

void evo_sparse_grid_get_extent (const EvoSparseGrid *self, EvoRect *extent) {
  Extent found = {ORIGIN, ORIGIN, -ORIGIN, -ORIGIN};
  evo_sparse_grid_foreach (self, extend, &found);
  evo_rect_clear (extent);
  if (self != NULL)
    evo_rect_set_small (extent, found.left, found.top, (size_t) (found.right - found.left),
                        (size_t) (found.bottom - found.top));
}

typedef struct {
  EvoPattern base;
  EvoSparseGrid *grid;
} SparsePattern;

/* A coordinate off the grid becomes one on its rim, where all is 0. */
static slong to_word (const fmpz *coordinate) {
  if (fmpz_bits (coordinate) < 32)
    return fmpz_get_si (coordinate);
  return fmpz_sgn (coordinate) * (ORIGIN - 1);
}

static void copy_row (const EvoSparseGrid *tile, Square square, slong y, const slong *xs,
                      size_t count, EvoCell *out) {
  for (size_t i = 0; i < count; i++)
    out[i] = tile != NULL ? tile->cells[index_in_tile (square, xs[i], y)] : 0;
}

static void sparse_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                           size_t stride) {
  g_autofree slong *xs = g_new (slong, columns.count);
  for (size_t i = 0; i < columns.count; i++)
    xs[i] = to_word (&columns.at[i]);
  for (size_t top = 0, bottom = 0; top < rows.count; top = bottom) {
    /* These rows cross the same tiles, so one descent serves them all. */
    slong ys[TILE] = {to_word (&rows.at[top])};
    for (; bottom < rows.count && bottom < top + TILE &&
           (to_word (&rows.at[bottom]) + ORIGIN) / TILE == (ys[0] + ORIGIN) / TILE;
         bottom++)
      ys[bottom - top] = to_word (&rows.at[bottom]);
    for (size_t left = 0, right = 0; left < columns.count; left = right) {
      Square square;
      const EvoSparseGrid *tile =
          descend (((const SparsePattern *) self)->grid, xs[left], ys[0], &square);
      while (right < columns.count && xs[right] < square.x + square.side)
        right++;
      for (size_t j = top; j < bottom; j++)
        copy_row (tile, square, ys[j - top], xs + left, right - left, out + j * stride + left);
    }
  }
}

static gboolean list_tile (const EvoPatch *tile, void *found) {
  evo_nonzero_cells_add_window (found, &(EvoWindow){tile->x, tile->y, TILE, TILE}, tile->cells,
                                SIZE_MAX);
  return TRUE;
}

static GArray *sparse_list (const EvoPattern *self, size_t limit) {
  const EvoSparseGrid *grid = ((const SparsePattern *) self)->grid;
  if (evo_sparse_grid_count (grid) > limit)
    return NULL;
  GArray *found = evo_nonzero_cells_new ();
  evo_sparse_grid_foreach (grid, list_tile, found);
  evo_nonzero_cells_sort (found);
  return found;
}

static void sparse_finalize (EvoPattern *self) {
  evo_sparse_grid_unref (((SparsePattern *) self)->grid);
}

EvoPattern *evo_sparse_grid_to_pattern (EvoSparseGrid *self, EvoCell modulus) {
  static const EvoPatternKind kind = {evo_pattern_fill_by_sampling, sparse_sample,
                                      .finalize = sparse_finalize, .list = sparse_list};
  SparsePattern *pattern = evo_pattern_alloc (&kind, sizeof (SparsePattern), modulus);
  pattern->grid = evo_sparse_grid_ref (self);
  return &pattern->base;
}
