#include "compute/pattern/evo-grid.h"

#include "compute/pattern/evo-pattern-private.h"
#include "compute/base/evo-row.h"

#include <string.h>

EvoGrid *evo_grid_new (size_t rows, size_t columns) {
  size_t cells = 0;
  const gboolean fits = g_size_checked_mul (&cells, rows, columns) && cells < G_MAXSIZE / 4;
  g_assert (fits);
  EvoGrid *self = g_malloc0 (sizeof (EvoGrid) + cells * sizeof (EvoCell));
  self->rows = rows;
  self->columns = columns;
  return self;
}

EvoGrid *evo_grid_new_single (EvoCell value) {
  EvoGrid *self = evo_grid_new (1, 1);
  self->cells[0] = value;
  return self;
}

EvoGrid *evo_grid_new_from_window (const EvoPattern *pattern, const EvoWindow *at) {
  EvoGrid *self = evo_grid_new (at->height, at->width);
  evo_pattern_fill (pattern, at, self->cells, self->columns);
  return self;
}

EvoGrid *evo_grid_new_from_rect (const EvoPattern *pattern, const EvoRect *rect) {
  g_auto (EvoWindow) window = {0};
  evo_window_set_rect (&window, rect);
  return evo_grid_new_from_window (pattern, &window);
}

EvoGrid *evo_grid_ref (EvoGrid *self) {
  evo_owners_add (&self->owners);
  return self;
}

void evo_grid_unref (EvoGrid *self) {
  if (evo_owners_remove (&self->owners))
    g_free (self);
}

void evo_grid_replace (EvoGrid **slot, EvoGrid *grid) {
  G_GNUC_UNUSED g_autoptr (EvoGrid) old = *slot;
  *slot = grid != NULL ? evo_grid_ref (grid) : NULL;
}

EvoGrid *evo_grid_new_from_cells (size_t rows, size_t columns, const EvoCell *cells) {
  EvoGrid *self = evo_grid_new (rows, columns);
  memcpy (self->cells, cells, rows * columns * sizeof *cells);
  return self;
}

EvoGrid *evo_grid_copy (const EvoGrid *self) {
  return evo_grid_new_from_cells (self->rows, self->columns, self->cells);
}

EvoGrid *evo_grid_cut (const EvoGrid *self, size_t top, size_t left, size_t rows, size_t columns) {
  EvoGrid *part = evo_grid_new (rows, columns);
  for (size_t r = 0; r < rows; r++)
    memcpy (part->cells + r * columns, self->cells + (top + r) * self->columns + left,
            columns * sizeof (EvoCell));
  return part;
}

EvoGrid *evo_grid_add (const EvoGrid *self, const EvoGrid *other, EvoCell u, EvoCell k) {
  EvoGrid *sum = evo_grid_new (self->rows, self->columns);
  evo_row_combine (sum->cells, self->rows * self->columns, evo_factor (1, k), self->cells,
                   evo_factor (u, k), other->cells, k);
  return sum;
}

EvoGrid *evo_grid_resize (const EvoGrid *self, size_t rows, size_t columns) {
  EvoGrid *resized = evo_grid_new (rows, columns);
  for (size_t r = 0; r < MIN (rows, self->rows); r++)
    memcpy (resized->cells + r * columns, self->cells + r * self->columns,
            MIN (columns, self->columns) * sizeof (EvoCell));
  return resized;
}

EvoGrid *evo_grid_turn (const EvoGrid *self, EvoTurn turn) {
  const size_t last_row = self->rows - 1, last_column = self->columns - 1;
  EvoGrid *turned = turn == EVO_TURN_CLOCKWISE ? evo_grid_new (self->columns, self->rows)
                                               : evo_grid_new (self->rows, self->columns);
  for (size_t r = 0; r <= last_row; r++)
    for (size_t c = 0; c <= last_column; c++) {
      const EvoCell value = evo_grid_get (self, r, c);
      if (turn == EVO_TURN_FLIP_ACROSS)
        evo_grid_set (turned, r, last_column - c, value);
      else if (turn == EVO_TURN_FLIP_DOWN)
        evo_grid_set (turned, last_row - r, c, value);
      else
        evo_grid_set (turned, c, last_row - r, value);
    }
  return turned;
}

gboolean evo_grid_has_zero_line (const EvoGrid *self) {
  g_autofree EvoCell *used = g_new0 (EvoCell, self->columns);
  for (const EvoCell *row = self->cells; row < self->cells + self->rows * self->columns;
       row += self->columns) {
    if (evo_row_count (row, self->columns) == 0)
      return TRUE;
    for (size_t c = 0; c < self->columns; c++)
      used[c] |= row[c];
  }
  return evo_row_count (used, self->columns) < self->columns;
}

gboolean evo_grid_equal (const EvoGrid *self, const EvoGrid *other) {
  if (self == other || self == NULL || other == NULL)
    return self == other;
  return self->rows == other->rows && self->columns == other->columns &&
         memcmp (self->cells, other->cells, self->rows * self->columns * sizeof (EvoCell)) == 0;
}

typedef struct {
  EvoPattern base;
  EvoGrid *grid;
} GridPattern;

static void reduce_row (EvoCell *row, size_t length, EvoCell k) {
  g_assert (k >= 2);
  EvoCell largest = 0;
  for (size_t i = 0; i < length; i++)
    largest = MAX (largest, row[i]);
  for (size_t i = 0; largest >= k && i < length; i++)
    row[i] %= k;
}

static void grid_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride) {
  const EvoGrid *grid = ((const GridPattern *) self)->grid;
  const EvoCell *corner = grid->cells + fmpz_get_ui (&at->y) * grid->columns + fmpz_get_ui (&at->x);
  for (size_t j = 0; j < at->height; j++) {
    memcpy (out + j * stride, corner + j * grid->columns, at->width * sizeof *out);
    reduce_row (out + j * stride, at->width, self->modulus);
  }
}

static void grid_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                         size_t stride) {
  const EvoGrid *grid = ((const GridPattern *) self)->grid;
  for (size_t j = 0; j < rows.count; j++) {
    /* These coordinates are small, and FLINT stores a small fmpz as a plain integer. */
    for (size_t i = 0; i < columns.count; i++)
      out[j * stride + i] = evo_grid_get (grid, (size_t) rows.at[j], (size_t) columns.at[i]);
    reduce_row (out + j * stride, columns.count, self->modulus);
  }
}

static void grid_finalize (EvoPattern *self) {
  evo_grid_unref (((GridPattern *) self)->grid);
}

EvoPattern *evo_grid_to_pattern (EvoGrid *self, EvoCell modulus) {
  static const EvoPatternKind kind = {grid_fill, grid_sample, .finalize = grid_finalize};
  GridPattern *pattern = evo_pattern_alloc (&kind, sizeof (GridPattern), modulus);
  pattern->grid = evo_grid_ref (self);
  pattern->base.bounded = TRUE;
  evo_rect_set_small (&pattern->base.bounds, 0, 0, self->columns, self->rows);
  return &pattern->base;
}

EvoRect evo_grid_find_extent (const EvoGrid *self, EvoCell k) {
  size_t top = self->rows, bottom = 0, left = self->columns, right = 0;
  for (size_t row = 0; row < self->rows; row++)
    for (size_t column = 0; column < self->columns; column++) {
      const EvoCell value = evo_grid_get (self, row, column);
      if (value == 0 || (value >= k && value % k == 0))
        continue;
      top = MIN (top, row);
      bottom = row + 1;
      left = MIN (left, column);
      right = MAX (right, column + 1);
    }
  return bottom > 0
             ? (EvoRect){(slong) left, (slong) top, (slong) (right - left), (slong) (bottom - top)}
             : (EvoRect){0};
}

EvoGrid *evo_grid_cut_rect (const EvoGrid *self, EvoRect rect) {
  return evo_grid_cut (self, (size_t) rect.y, (size_t) rect.x, (size_t) rect.height,
                       (size_t) rect.width);
}

EvoGrid *evo_grid_trim (const EvoGrid *self, EvoCell k) {
  const EvoRect extent = evo_grid_find_extent (self, k);
  return extent.width > 0 ? evo_grid_cut_rect (self, extent) : NULL;
}
