#include "render/marks/evo-lettering.h"

#include "compute/pattern/evo-grid.h"
#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"
#include "render/marks/evo-lattice.h"
#include "render/raster/evo-raster.h"

#include <math.h>

/* In logical pixels. */
#define LINES_FROM 7.0 /* a cell's width, where lines begin to fade in */
#define LINES_FULL 20.0
#define SMALLEST_FONT 9.0
#define LARGEST_FONT 34.0

#define MAX_SLANTED_CELLS 60000

/* The pixels that show one line of cells. */
typedef struct {
  double begin, end;
  double middle; /* of the cell, even if the edge of the view cuts it */
} Stripe;

static Stripe *find_stripes (const EvoAxis *axis, double cell) {
  Stripe *stripes = g_new0 (Stripe, axis->count);
  for (size_t i = 0; i < axis->pixels; i++) {
    if (axis->line_of[i] == EVO_AXIS_GAP)
      continue;
    Stripe *stripe = &stripes[axis->line_of[i]];
    if (stripe->end == 0)
      stripe->begin = (double) i;
    stripe->end = (double) i + 1;
  }

  /* The middle of a huge cell may be far out of sight, so its visible part carries the number. */
  const gboolean huge = cell > (double) axis->pixels / 2;
  for (Stripe *stripe = stripes; stripe < stripes + axis->count; stripe++) {
    stripe->middle = (stripe->begin + stripe->end) / 2;
    if (!huge && stripe->begin == 0)
      stripe->middle = stripe->end - cell / 2;
    else if (!huge && stripe->end == (double) axis->pixels)
      stripe->middle = stripe->begin + cell / 2;
  }
  return stripes;
}

static void set_line_colour (cairo_t *cr, const EvoView *view) {
  const double cell = evo_view_get_cell_pixels (view) / view->density;
  const double strength = MIN ((cell - LINES_FROM) / (LINES_FULL - LINES_FROM), 1);
  const gboolean dark = evo_colour_is_dark (view->palette->colours[0]);
  evo_draw_set_colour (cr, dark ? 0x454a60 : 0x30344a, strength * (dark ? 0.6 : 0.22));
}

static void draw_lines (cairo_t *cr, const EvoView *view, const Stripe *columns, size_t width,
                        const Stripe *rows, size_t height) {
  const double thick = MAX (floor (view->density), 1); /* whole pixels stay sharp */
  const double left = columns[0].begin - thick, right = columns[width - 1].end;
  const double top = rows[0].begin - thick, bottom = rows[height - 1].end;
  for (size_t i = 0; i <= width; i++)
    if (i < width || right < view->width)
      cairo_rectangle (cr, (i < width ? columns[i].begin : right) - thick, top, thick,
                       bottom - top);
  for (size_t j = 0; j <= height; j++)
    if (j < height || bottom < view->height)
      cairo_rectangle (cr, left, (j < height ? rows[j].begin : bottom) - thick, right - left,
                       thick);

  set_line_colour (cr, view);
  cairo_fill (cr);
}

static void draw_numbers (cairo_t *cr, const EvoView *view, const EvoGrid *cells,
                          const Stripe *columns, const Stripe *rows, double font) {
  /* A board that is being clicked is mostly empty, and reads better so. */
  const gboolean with_zeros = !evo_board_is_finite (&view->board) && view->axis_names == NULL &&
                              evo_pattern_get_bounds (view->pattern) != NULL;
  for (size_t j = 0; j < cells->rows; j++)
    for (size_t i = 0; i < cells->columns; i++) {
      const EvoCell value = evo_grid_get (cells, j, i);
      if (value == 0 && !with_zeros)
        continue;
      evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[value]),
                           value == 0 ? 0.25 : 0.92);
      evo_label_draw_number (cr, evo_palette_get_number (view->palette, value), columns[i].middle,
                             rows[j].middle, font);
    }
}

static double choose_font (const EvoView *view) {
  const double digits = evo_palette_count_digits (view->palette);
  return MIN (evo_view_get_cell_pixels (view) / (1.7 + 0.45 * digits),
              LARGEST_FONT * view->density);
}

static void draw_on_lattice (cairo_t *cr, const EvoView *view) {
  g_auto (EvoLattice) lattice = {0};
  if (!evo_lattice_init (&lattice, view, view->pattern, MAX_SLANTED_CELLS))
    return;
  set_line_colour (cr, view);
  cairo_set_line_width (cr, view->density);
  evo_lattice_draw_lines (
      &lattice, cr,
      evo_board_is_finite (&view->board) || evo_pattern_get_bounds (view->pattern) == NULL, NULL);
  if (choose_font (view) >= SMALLEST_FONT * view->density)
    evo_lattice_draw_numbers (&lattice, cr, view->palette, (EvoNumbering){0}, NULL);
}

void evo_lettering_draw (cairo_t *cr, const EvoView *view) {
  const double cell = evo_view_get_cell_pixels (view);
  if (cell <= LINES_FROM * view->density || view->style != EVO_STYLE_CELLS)
    return;
  if (!evo_camera_is_upright (&view->camera)) {
    draw_on_lattice (cr, view);
    return;
  }
  g_autoptr (EvoRaster) raster = evo_raster_new_for_view (view, (EvoLevel){0});
  const size_t width = raster->across.count, height = raster->down.count;
  if (width == 0 || height == 0)
    return;
  g_autofree Stripe *columns = find_stripes (&raster->across, cell);
  g_autofree Stripe *rows = find_stripes (&raster->down, cell);
  draw_lines (cr, view, columns, width, rows, height);

  const double font = choose_font (view);
  if (font >= SMALLEST_FONT * view->density) {
    g_autoptr (EvoGrid) cells =
        evo_grid_new_from_window (raster->cells, &(EvoWindow){0, 0, width, height});
    draw_numbers (cr, view, cells, columns, rows, font);
  }
}
