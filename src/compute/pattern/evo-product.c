#include "compute/pattern/evo-product.h"

#include "compute/pattern/evo-pattern-private.h"
#include "compute/base/evo-row.h"

#include <string.h>

typedef struct {
  EvoPattern base;
  EvoGrid *factor;
} Product;

/* `source` points to the cell for out[0]. It is read upward and leftward, over the factor's
 * size. */
static void multiply_row (const Product *self, const EvoCell *source, size_t source_stride,
                          size_t length, EvoCell *out) {
  const EvoCell k = self->base.modulus;
  memset (out, 0, length * sizeof *out);
  for (size_t r = 0; r < self->factor->rows; r++)
    for (size_t c = 0; c < self->factor->columns; c++) {
      const EvoCell u = evo_grid_get (self->factor, r, c) % k;
      if (u != 0)
        evo_row_add (out, length, evo_factor (u, k), source - r * source_stride - c, k);
    }
}

static void product_fill (const EvoPattern *pattern, const EvoWindow *at, EvoCell *out,
                          size_t stride) {
  const Product *self = (const Product *) pattern;
  const size_t left = self->factor->columns - 1, top = self->factor->rows - 1;
  g_auto (EvoWindow) around = {0};
  evo_window_set_part (&around, at, -(slong) left, -(slong) top, at->width + left,
                       at->height + top);
  g_autoptr (EvoGrid) source = evo_grid_new_from_window (pattern->source, &around);
  for (size_t j = 0; j < at->height; j++)
    multiply_row (self, source->cells + (top + j) * around.width + left, around.width, at->width,
                  out + j * stride);
}

static void product_sample (const EvoPattern *pattern, EvoLines columns, EvoLines rows,
                            EvoCell *out, size_t stride) {
  const Product *self = (const Product *) pattern;
  const size_t left = self->factor->columns - 1;
  g_auto (EvoLineList) across = {0}, down = {0};
  g_autofree size_t *column_index = evo_line_list_init_around (&across, columns, left, 0);
  g_autofree size_t *row_index = evo_line_list_init_around (&down, rows, self->factor->rows - 1, 0);
  g_autofree EvoCell *source = g_new (EvoCell, across.count * down.count);
  g_autofree EvoCell *row = g_new (EvoCell, across.count);
  evo_pattern_sample (pattern->source, evo_line_list_get (&across), evo_line_list_get (&down),
                      source, across.count);
  for (size_t j = 0; j < rows.count; j++) {
    multiply_row (self, source + row_index[j] * across.count + left, across.count,
                  across.count - left, row + left);
    for (size_t i = 0; i < columns.count; i++)
      out[j * stride + i] = row[column_index[i]];
  }
}

static EvoPattern *product_coarser (EvoPattern *pattern, unsigned levels) {
  const EvoGrid *factor = ((Product *) pattern)->factor;
  EvoCell first = 0;
  for (size_t i = 0; i < factor->rows * factor->columns && first == 0; i++)
    first = factor->cells[i] % pattern->modulus;
  g_autoptr (EvoPattern) source = evo_pattern_coarser (pattern->source, levels);
  return evo_multiple_new (source, first);
}

static EvoPattern *product_focus (EvoPattern *pattern, const EvoRect *rect) {
  EvoGrid *factor = ((Product *) pattern)->factor;
  const size_t left = factor->columns - 1, top = factor->rows - 1;
  g_auto (EvoRect) around = {0};
  evo_rect_set (&around, rect);
  evo_rect_grow_by (&around, left, top);
  g_autoptr (EvoPattern) source = evo_pattern_focus (pattern->source, &around),
                         product = evo_product_new (source, factor);
  evo_rect_set (&around, rect);
  fmpz_set_ui (&around.x, left);
  fmpz_set_ui (&around.y, top);
  return evo_cutout_new (product, &around);
}

static void product_finalize (EvoPattern *self) {
  evo_grid_unref (((Product *) self)->factor);
}

EvoPattern *evo_product_new (EvoPattern *pattern, EvoGrid *factor) {
  static const EvoPatternKind kind = {product_fill, product_sample, product_coarser, product_focus,
                                      .finalize = product_finalize};
  const gboolean single = factor->rows * factor->columns == 1;
  if (single && factor->cells[0] == 1)
    return evo_pattern_ref (pattern);
  Product *self = evo_pattern_derive (&kind, sizeof (Product), pattern);
  self->factor = evo_grid_ref (factor);
  self->base.sparse &= single;
  fmpz_add_ui (&self->base.bounds.width, &self->base.bounds.width, factor->columns - 1);
  fmpz_add_ui (&self->base.bounds.height, &self->base.bounds.height, factor->rows - 1);
  return &self->base;
}

EvoPattern *evo_multiple_new (EvoPattern *pattern, EvoCell factor) {
  g_autoptr (EvoGrid) grid = evo_grid_new_single (factor);
  return evo_product_new (pattern, grid);
}

EvoGrid *evo_product_split (const EvoPattern **pattern) {
  const Product *self = (const Product *) *pattern;
  if ((*pattern)->kind->fill != product_fill)
    return evo_grid_new_single (1);
  *pattern = self->base.source;
  return evo_grid_copy (self->factor);
}
