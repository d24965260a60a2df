#include "render/marks/evo-overlay.h"

#include "compute/base/evo-row.h"
#include "render/colour/evo-draw.h"
#include "render/marks/evo-dots.h"
#include "render/marks/evo-label.h"
#include "render/marks/evo-lattice.h"
#include "render/marks/evo-marks.h"
#include "render/raster/evo-raster.h"

#include <math.h>

#define MAX_DISCS (1 << 24)
#define SHAPES_FROM 9.0 /* logical pixels to a cell */
#define SMALLEST_FONT 8.0
#define VEIL 0.6 /* the opacity of the background over clicks under lamps, and past a board */
#define HINT_TINT 0.35
#define FEW_LIGHTS_TINT 0.85
#define CROWDED_TINT 0.25
#define CROWDED 0.5 /* the share of its bounds that a full diamond covers */

/* Makes the source a layer of the non-zero cells: in `colour`, or in their own colours if that is
 * 0. Returns how many pixels they cover. */
static size_t set_layer (cairo_t *cr, const EvoView *view, EvoPattern *pattern, EvoColour colour,
                         EvoProgress *progress) {
  const EvoLevel level = evo_pattern_get_depth (pattern) > 0
                             ? evo_level_settle (evo_level_choose (pattern, &view->camera))
                             : (EvoLevel){0};
  const size_t width = (size_t) view->width, height = (size_t) view->height;
  g_autoptr (EvoRaster) raster = evo_raster_new (pattern, &view->camera, level, width, height);
  g_autoptr (cairo_surface_t) layer =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view->width, view->height);
  EvoColour *pixels = (void *) cairo_image_surface_get_data (layer);
  const size_t band = evo_raster_get_band_rows (raster);
  g_autofree EvoCell *values = g_new (EvoCell, band * width);
  size_t covered = 0;
  for (size_t top = 0;
       pixels != NULL && top < height && evo_progress_continue (progress, top, height);
       top += band) {
    const size_t rows = MIN (band, height - top);
    evo_raster_fill (raster, top, rows, values);
    covered += evo_row_count (values, rows * width);
    for (size_t i = 0; i < rows * width; i++)
      if (values[i] != 0)
        pixels[top * width + i] = colour != 0 ? colour : view->palette->colours[values[i]];
  }
  cairo_surface_mark_dirty (layer);
  cairo_set_source_surface (cr, layer, 0, 0);
  return covered;
}

static void tint (cairo_t *cr, const EvoView *view, EvoPattern *pattern, double alpha,
                  EvoProgress *progress) {
  set_layer (cr, view, pattern, 0, progress);
  if (!evo_progress_is_cancelled (progress))
    cairo_paint_with_alpha (cr, alpha);
}

void evo_overlay_tint (cairo_t *cr, const EvoView *view, EvoPattern *pattern, EvoColour colour,
                       EvoProgress *progress) {
  g_auto (EvoRect) sight = {0};
  evo_view_get_sight (view, pattern, &sight);
  const double share = (double) set_layer (cr, view, pattern, colour, progress) /
                       evo_view_count_pixels (view, &sight);
  if (evo_progress_is_cancelled (progress))
    return;
  cairo_paint_with_alpha (cr, FEW_LIGHTS_TINT +
                                  (CROWDED_TINT - FEW_LIGHTS_TINT) * MIN (share / CROWDED, 1));
  evo_dots_draw_strays (cr, view, pattern, colour);
}

/* Where a disc sits in its cell, and how large it is, in cells. */
typedef struct {
  double offset, radius;
} Disc;

static void draw_disc (cairo_t *cr, const EvoView *view, EvoCell value, double x, double y,
                       double radius, gboolean filled) {
  const EvoColour colour = view->palette->colours[value],
                  inside = filled ? colour : view->palette->colours[0];
  if (!filled && view->hints_are_weights)
    evo_draw_rounded_square (cr, x, y, 1.7 * radius, 0);
  else
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  evo_draw_set_colour (cr, inside, 1);
  evo_draw_fill_preserve (cr);
  evo_draw_set_colour (cr, filled ? view->palette->colours[0] : colour, 1);
  cairo_set_line_width (cr, MAX (radius / 7, view->density));
  evo_draw_stroke (cr);

  const double font = radius * 1.35 / sqrt (evo_palette_count_digits (view->palette));
  if (round (font) >= SMALLEST_FONT * view->density) {
    evo_draw_set_colour (cr, evo_colour_ink (inside), 1);
    evo_label_draw_number (cr, evo_palette_get_number (view->palette, value), x, y, font);
  }
}

static void draw_discs (cairo_t *cr, const EvoView *view, const EvoPattern *pattern, Disc disc,
                        gboolean filled, EvoProgress *progress) {
  g_auto (EvoLattice) lattice = {0};
  if (!evo_lattice_init (&lattice, view, pattern, MAX_DISCS))
    return;
  const double radius = disc.radius * lattice.size, aside = disc.offset * lattice.size;
  const size_t rows = lattice.cells->rows;
  for (size_t r = 0; r < rows && evo_progress_continue (progress, r, rows); r++)
    for (size_t c = 0; c < lattice.cells->columns; c++) {
      const EvoPlace at = evo_lattice_locate (&lattice, r, c);
      if (evo_grid_get (lattice.cells, r, c) != 0)
        draw_disc (cr, view, evo_grid_get (lattice.cells, r, c), at.x + aside, at.y - aside, radius,
                   filled);
    }
}

void evo_overlay_outline (cairo_t *cr, const EvoView *view, const EvoRect *board) {
  const double line =
      CLAMP (evo_view_get_cell_pixels (view) / 40, view->density, 3 * view->density);
  const EvoBox box = evo_view_locate_rect (view, board);
  const gboolean has_room = box.left != 0 && box.top != 0;
  evo_marks_add_outline (cr, view, board, has_room ? line : -line / 2);
  cairo_set_line_width (cr, has_room ? 2 * line : line);
  evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[0]), 0.55);
  evo_draw_stroke (cr);
}

void evo_overlay_draw_edge (cairo_t *cr, const EvoView *view, const EvoRect *board) {
  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  evo_marks_add_outline (cr, view, board, 0);
  evo_draw_set_colour (cr, view->palette->colours[0], VEIL);
  evo_draw_fill (cr);
  cairo_restore (cr);
  evo_overlay_outline (cr, view, board);
}

void evo_overlay_draw (cairo_t *cr, const EvoView *view, EvoProgress *progress) {
  const gboolean shapes =
      evo_draw_is_traced (cr) || evo_view_get_cell_pixels (view) >= SHAPES_FROM * view->density;
  g_auto (EvoStages) stages =
      evo_stages_begin (progress, (view->lamps != NULL) + (view->hints != NULL));
  evo_dots_draw_listed (cr, view, view->pattern, 1);
  if (view->lamps != NULL && evo_stages_next (&stages, 1)) {
    evo_draw_set_colour (cr, view->palette->colours[0], VEIL);
    evo_draw_paint (cr);
    if (shapes)
      draw_discs (cr, view, view->lamps, (Disc){0, 0.36}, TRUE, progress);
    else
      tint (cr, view, view->lamps, 1, progress);
    evo_dots_draw_listed (cr, view, view->lamps, 1);
  }
  if (view->hints != NULL && evo_stages_next (&stages, 1)) {
    /* Beside a lamp there is room only in the corner. */
    if (shapes)
      draw_discs (cr, view, view->hints, view->lamps != NULL ? (Disc){0.26, 0.21} : (Disc){0, 0.33},
                  FALSE, progress);
    else
      tint (cr, view, view->hints, HINT_TINT, progress);
    evo_dots_draw_listed (cr, view, view->hints, HINT_TINT);
  }
  const EvoRect board = evo_board_get_rect (&view->board);
  if (evo_board_is_finite (&view->board))
    evo_overlay_draw_edge (cr, view, &board);
}
