#include "render/marks/evo-rounded-cells.h"

#include "compute/base/evo-row.h"
#include "render/marks/evo-glow.h"
#include "render/marks/evo-label.h"
#include "render/marks/evo-lattice.h"

#include <math.h>

#define MOST_CELLS (1 << 16)
#define MOST_HALOS 300
#define DARK_TILE_INK 0.07

/* In logical pixels. */
#define SMALLEST_CELL 13.0
#define LARGEST_CELL 1024.0
#define SMALLEST_FONT 8.0
#define LARGEST_FONT 34.0

gboolean evo_rounded_cells_suit (const EvoView *view) {
  const double cell = evo_view_get_cell_pixels (view) / view->density;
  const double across = view->width / evo_view_get_cell_pixels (view) + 4,
               down = view->height / evo_view_get_cell_pixels (view) + 4;
  return view->rounded && evo_camera_is_upright (&view->camera) && cell >= SMALLEST_CELL &&
         cell <= LARGEST_CELL && across * down <= MOST_CELLS;
}

static void fill_tile (cairo_t *cr, EvoPlace at, double size) {
  evo_draw_rounded_square (cr, at.x, at.y, 0.92 * size, 0.13 * size);
  cairo_fill (cr);
}

static void draw_dark_tiles (cairo_t *cr, const EvoView *view, const EvoLattice *lattice) {
  cairo_save (cr);
  if (view->rows > 0) {
    const EvoBox board =
        evo_view_locate_rect (view, &(EvoRect){0, 0, (slong) view->columns, (slong) view->rows});
    cairo_rectangle (cr, board.left, board.top, board.right - board.left, board.bottom - board.top);
    cairo_clip (cr);
  }
  evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[0]), DARK_TILE_INK);
  for (size_t r = 0; r < lattice->cells->rows; r++)
    for (size_t c = 0; c < lattice->cells->columns; c++)
      if (evo_grid_get (lattice->cells, r, c) == 0)
        fill_tile (cr, evo_lattice_locate (lattice, r, c), lattice->size);
  cairo_restore (cr);
}

static void draw_halos (cairo_t *cr, const EvoView *view, const EvoLattice *lattice) {
  const EvoGrid *grid = lattice->cells;
  g_autoptr (cairo_pattern_t) halo = evo_glow_new_mask (view, 1.35 * lattice->size);
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    if (grid->cells[i] != 0)
      evo_glow_draw_mask (cr, halo, evo_lattice_locate_index (lattice, i),
                          view->palette->colours[grid->cells[i]]);
}

static void draw_tile (cairo_t *cr, const EvoView *view, EvoPlace at, double size, EvoCell value) {
  const double digits = evo_palette_count_digits (view->palette),
               font = MIN (size / (1.9 + 0.45 * digits), LARGEST_FONT * view->density);
  evo_draw_set_colour (cr, view->palette->colours[value], 1);
  fill_tile (cr, at, size);
  evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[value]), 0.92);
  if (font >= SMALLEST_FONT * view->density && view->palette->count > 2)
    evo_label_draw_number (cr, evo_palette_get_number (view->palette, value), at.x, at.y, font);
}

void evo_rounded_cells_draw (cairo_t *cr, const EvoView *view) {
  g_auto (EvoLattice) lattice = {0};
  evo_draw_set_colour (cr, view->palette->colours[0], 1);
  cairo_paint (cr);
  if (!evo_lattice_init (&lattice, view, view->pattern, MOST_CELLS))
    return;
  draw_dark_tiles (cr, view, &lattice);
  const EvoGrid *grid = lattice.cells;
  if (view->glows && evo_row_count (grid->cells, grid->rows * grid->columns) <= MOST_HALOS)
    draw_halos (cr, view, &lattice);
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    if (grid->cells[i] != 0)
      draw_tile (cr, view, evo_lattice_locate_index (&lattice, i), lattice.size, grid->cells[i]);
}
