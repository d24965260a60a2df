#include "compute/pattern/evo-nonzero-cells.h"

#include "compute/pattern/evo-grid.h"
#include "compute/pattern/evo-pattern-private.h"
#include "compute/base/evo-row.h"

#define MAX_SEARCHED_CELLS (1 << 20)
#define BAND_ROWS 32

static void cell_clear (void *cell) {
  evo_point_clear (&((EvoNonzeroCell *) cell)->at);
}

GArray *evo_nonzero_cells_new (void) {
  GArray *list = g_array_new (FALSE, FALSE, sizeof (EvoNonzeroCell));
  g_array_set_clear_func (list, cell_clear);
  return list;
}

void evo_nonzero_cells_add (GArray *list, const fmpz *x, const fmpz *y, EvoCell value) {
  EvoNonzeroCell cell = {.value = value};
  fmpz_set (&cell.at.x, x);
  fmpz_set (&cell.at.y, y);
  g_array_append_val (list, cell);
}

void evo_nonzero_cells_add_window (GArray *list, const EvoWindow *at, const EvoCell *cells,
                                   size_t limit) {
  g_auto (EvoPoint) place = {0};
  for (size_t j = 0; j < at->height && list->len < limit; j++, cells += at->width) {
    if (evo_row_count (cells, at->width) == 0)
      continue;
    fmpz_add_ui (&place.y, &at->y, j);
    for (size_t i = 0; i < at->width && list->len < limit; i++)
      if (cells[i] != 0) {
        fmpz_add_ui (&place.x, &at->x, i);
        evo_nonzero_cells_add (list, &place.x, &place.y, cells[i]);
      }
  }
}

static int compare_places (const void *one, const void *other) {
  const EvoPoint *a = &((const EvoNonzeroCell *) one)->at,
                 *b = &((const EvoNonzeroCell *) other)->at;
  return fmpz_equal (&a->y, &b->y) ? fmpz_cmp (&a->x, &b->x) : fmpz_cmp (&a->y, &b->y);
}

void evo_nonzero_cells_sort (GArray *list) {
  g_array_sort (list, compare_places);
}

void evo_nonzero_cells_move (GArray *list, const fmpz *dx, const fmpz *dy) {
  for (guint i = 0; i < list->len; i++) {
    EvoPoint *at = &g_array_index (list, EvoNonzeroCell, i).at;
    fmpz_add (&at->x, &at->x, dx);
    fmpz_add (&at->y, &at->y, dy);
  }
}

void evo_nonzero_cells_spread (GArray *list, unsigned base, unsigned exponent) {
  g_auto (fmpz) spacing = 0;
  evo_number_set_power (&spacing, base, exponent);
  for (guint i = 0; i < list->len; i++) {
    EvoPoint *at = &g_array_index (list, EvoNonzeroCell, i).at;
    fmpz_mul (&at->x, &at->x, &spacing);
    fmpz_mul (&at->y, &at->y, &spacing);
  }
}

GArray *evo_nonzero_cells_list (const EvoPattern *pattern, size_t limit) {
  return pattern->kind->list != NULL ? pattern->kind->list (pattern, limit) : NULL;
}

GArray *evo_nonzero_cells_search (EvoPattern *pattern, const EvoRect *rect, size_t limit) {
  g_autoptr (GArray) list = evo_nonzero_cells_new ();
  if (evo_rect_is_empty (rect))
    return g_steal_pointer (&list);
  g_autoptr (EvoPattern) cells = evo_pattern_focus (pattern, rect);
  const size_t width = fmpz_get_ui (&rect->width), height = fmpz_get_ui (&rect->height);
  for (size_t top = 0; top < height; top += BAND_ROWS) {
    const EvoWindow band = {0, (slong) top, width, MIN (BAND_ROWS, height - top)};
    g_autoptr (EvoGrid) grid = evo_grid_new_from_window (cells, &band);
    evo_nonzero_cells_add_window (list, &band, grid->cells, limit + 1);
    if (list->len > limit)
      return NULL;
  }
  evo_nonzero_cells_move (list, &rect->x, &rect->y);
  return g_steal_pointer (&list);
}

GArray *evo_nonzero_cells_find (EvoPattern *pattern, size_t limit) {
  GArray *listed = evo_nonzero_cells_list (pattern, limit);
  if (listed != NULL)
    return listed;
  const unsigned levels = evo_pattern_is_sparse (pattern) ? evo_pattern_get_depth (pattern) : 0;
  g_autoptr (EvoPattern) lattice = evo_pattern_coarser (pattern, levels);
  const EvoRect *bounds = evo_pattern_get_bounds (lattice);
  if (bounds == NULL || !evo_rect_is_within (bounds, MAX_SEARCHED_CELLS))
    return NULL;
  GArray *list = evo_nonzero_cells_search (lattice, bounds, limit);
  if (list != NULL)
    evo_nonzero_cells_spread (list, pattern->radix, levels);
  return list;
}
