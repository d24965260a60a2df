#include "render/picture/evo-cell-picture.h"

#include "render/colour/evo-draw.h"
#include "render/marks/evo-diamonds.h"
#include "render/marks/evo-glow.h"
#include "render/marks/evo-outlines.h"
#include "render/marks/evo-overlay.h"
#include "render/marks/evo-rulers.h"
#include "render/marks/evo-tiles.h"
#include "render/picture/evo-shrink.h"
#include "render/raster/evo-average.h"
#include "render/raster/evo-paint.h"

#define LINE_WIDTH 0.04 /* of a cell */
#define MAX_AVERAGED_CELLS 20000000000

/* Rough processor times, in seconds. */
#define PER_PIXEL 5e-9
#define PER_AVERAGED_CELL 1e-9
#define PER_SHAPE 1e-6
#define PER_LABEL 8e-6

EvoLevel evo_cell_picture_get_level (const EvoView *view) {
  /* Where there is a pixel for every cell the image is the data, so nothing is enlarged. */
  if (view->style != EVO_STYLE_CELLS || evo_level_shows_every_cell (view->pattern, &view->camera))
    return (EvoLevel){0};
  return evo_level_settle (evo_view_choose_level (view, MAX_AVERAGED_CELLS));
}

EvoPictureMethod evo_cell_picture_choose_method (const EvoView *view) {
  if (view->style != EVO_STYLE_CELLS)
    return EVO_PICTURE_PIXELS;
  g_auto (EvoRect) sight = {0};
  evo_view_get_sight (view, view->pattern, &sight);
  if (evo_rect_is_empty (&sight) || evo_rect_is_within (&sight, EVO_MAX_OUTLINED_CELLS))
    return EVO_PICTURE_OUTLINES;
  const gboolean fits = evo_rect_is_within (&sight, EVO_MAX_SURFACE_PIXELS) &&
                        fmpz_cmp_ui (&sight.width, EVO_MAX_SURFACE_SIDE) <= 0 &&
                        fmpz_cmp_ui (&sight.height, EVO_MAX_SURFACE_SIDE) <= 0;
  return fits && evo_camera_is_upright (&view->camera) &&
                 evo_cell_picture_get_level (view).kind != EVO_LEVEL_AVERAGE
             ? EVO_PICTURE_CELL_IMAGE
             : EVO_PICTURE_PIXELS;
}

gboolean evo_cell_picture_is_stand_in (const EvoView *view, EvoLevel level) {
  /* The coarsest level of a sparse pattern has every lit cell, each in its true place. */
  return level.kind == EVO_LEVEL_SAMPLED ||
         (level.coarser > 0 && !evo_pattern_is_sparse (view->pattern));
}

static void paint_image (cairo_surface_t *image, const EvoView *view, EvoLevel level,
                         gboolean transparent, const EvoDrawing *how) {
  EvoColour *pixels = (void *) cairo_image_surface_get_data (image);
  if (level.kind == EVO_LEVEL_AVERAGE)
    evo_average_paint (view, transparent, how->threads, pixels, how->progress);
  else if (evo_paint (view, level, how->threads, pixels, how->progress) && transparent)
    evo_colour_clear_where (pixels, (size_t) view->width * (size_t) view->height,
                            view->palette->colours[0]);
  cairo_surface_mark_dirty (image);
}

/* A vector surface reads its images as it is finished, and copies any that is destroyed before. */
static void keep_until_finished (cairo_t *cr, cairo_surface_t *image) {
  const void *key = image; /* only the address counts, and each image needs its own */
  if (cairo_surface_set_user_data (cairo_get_target (cr), key, image,
                                   (cairo_destroy_func_t) cairo_surface_destroy) ==
      CAIRO_STATUS_SUCCESS)
    cairo_surface_reference (image);
}

void evo_cell_picture_paint_image (cairo_t *cr, cairo_surface_t *image, double top) {
  cairo_save (cr);
  cairo_set_source_surface (cr, image, 0, top); /* which passes a failure on to `cr` */
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  if (cairo_status (cr) == CAIRO_STATUS_SUCCESS &&
      cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    keep_until_finished (cr, image);
}

static void draw_shrunk (cairo_t *cr, const EvoView *view, gboolean transparent,
                         const EvoDrawing *how) {
  double across = 1, down = 0;
  cairo_user_to_device_distance (cr, &across, &down);
  const int factor = (int) CLAMP (1 / across, 1, MAX (view->width, view->height));
  g_autoptr (cairo_surface_t) image = evo_shrink_render (view, evo_cell_picture_get_level (view),
                                                         transparent, factor, how->progress);
  if (image == NULL)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  cairo_scale (cr, factor, factor);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            across < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void draw_pixels (cairo_t *cr, const EvoView *view, gboolean transparent,
                         const EvoDrawing *how) {
  if (how->is_preview) {
    draw_shrunk (cr, view, transparent, how);
    return;
  }
  const EvoLevel level = evo_cell_picture_get_level (view);
  if (how->embed != NULL && view->style == EVO_STYLE_CELLS && level.kind != EVO_LEVEL_AVERAGE) {
    how->embed (cr, view, NULL, transparent, how);
    return;
  }
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, view->width, view->height);
  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    paint_image (image, view, level, transparent, how);
  if (evo_progress_is_cancelled (how->progress))
    return;
  if (how->embed != NULL && cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    how->embed (cr, view, (const void *) cairo_image_surface_get_data (image), transparent, how);
  else
    evo_cell_picture_paint_image (cr, image, 0);
}

static void draw_cell_image (cairo_t *cr, const EvoView *view, gboolean transparent,
                             const EvoDrawing *how) {
  const double size = evo_view_get_cell_pixels (view);
  g_auto (EvoRect) sight = {0};
  g_auto (EvoPoint) corner = {0};
  g_auto (EvoView) cells = EVO_VIEW_INIT;
  double x = 0, y = 0;
  evo_view_get_sight (view, view->pattern, &sight);
  evo_rect_get_corner (&sight, &corner);
  evo_view_locate (view, &corner, &x, &y);
  evo_view_set (&cells, view);
  cells.width = (int) fmpz_get_si (&sight.width);
  cells.height = (int) fmpz_get_si (&sight.height);
  evo_camera_fit (&cells.camera, cells.pattern, &sight, cells.width, cells.height);

  cairo_save (cr);
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size, size);
  draw_pixels (cr, &cells, transparent, how);
  cairo_restore (cr);
}

/* The layers of a picture, with the time that each should take: 0 if it is absent. */
typedef struct {
  EvoPictureMethod method;
  double cells, grid, numbers, overlay, diamonds;
} Layers;

static double add_up (Layers layers) {
  return layers.cells + layers.grid + layers.numbers + layers.overlay + layers.diamonds;
}

static Layers plan_layers (const EvoView *view, EvoFigureStyle style, const EvoDrawing *how) {
  Layers self = {.method =
                     how->as_vectors ? evo_cell_picture_choose_method (view) : EVO_PICTURE_PIXELS};
  const EvoLevel level = evo_cell_picture_get_level (view);
  g_auto (EvoRect) sight = {0};
  evo_view_get_sight (view, view->pattern, &sight);
  const double cells = 1 + evo_sight_count_cells (&sight);
  const double shapes = MIN (cells, EVO_MAX_OUTLINED_CELLS) * (view->camera.hexagonal ? 2 : 1);
  const double pixels =
      self.method == EVO_PICTURE_CELL_IMAGE ? cells : (double) view->width * view->height;
  const double sweep = how->as_vectors ? PER_SHAPE : pixels * PER_PIXEL; /* over the whole image */

  self.cells = self.method == EVO_PICTURE_OUTLINES ? shapes * PER_SHAPE : pixels * PER_PIXEL;
  if (self.method == EVO_PICTURE_PIXELS && level.kind == EVO_LEVEL_AVERAGE)
    self.cells += cells * PER_AVERAGED_CELL;
  if (style.grid)
    self.grid = sweep + (view->camera.hexagonal ? shapes * PER_SHAPE : 0);
  if (style.numbers)
    self.numbers = sweep + shapes * PER_LABEL;
  if (view->lamps != NULL || view->hints != NULL || evo_board_is_finite (&view->board))
    self.overlay = sweep + shapes * PER_LABEL;
  if (view->diamonds)
    self.diamonds = 4 * sweep;
  return self;
}

EvoCost evo_cell_picture_estimate (const EvoView *view, EvoFigureStyle style,
                                   const EvoDrawing *how) {
  if (view->tiling != NULL) {
    const double shapes = (double) evo_board_count_cells (&view->tiling->board) * PER_LABEL;
    return shapes + (how->as_vectors ? 0 : 2 * PER_PIXEL * view->width * view->height);
  }
  return add_up (plan_layers (view, style, how));
}

static void draw_grid (cairo_t *cr, const EvoLattice *lattice, gboolean around_zeros,
                       EvoProgress *progress) {
  const double size = MIN (lattice->size, MAX (lattice->width, lattice->height));
  evo_draw_set_colour (cr, 0x808080, 0.7);
  cairo_set_line_width (cr, MIN (LINE_WIDTH * size, 1 + size / 100));
  evo_lattice_draw_lines (lattice, cr, around_zeros, progress);
}

void evo_cell_picture_draw (cairo_t *cr, const EvoView *view, EvoFigureStyle style,
                            const EvoDrawing *how) {
  if (view->tiling != NULL) {
    evo_tiles_draw (cr, view, how->progress);
    return;
  }
  const Layers layers = plan_layers (view, style, how);
  g_auto (EvoStages) stages = evo_stages_begin (how->progress, add_up (layers));
  g_auto (EvoLattice) lattice = {0};
  const gboolean has_lattice =
      (layers.method == EVO_PICTURE_OUTLINES || style.grid || style.numbers) &&
      evo_lattice_init (&lattice, view, view->pattern, EVO_MAX_OUTLINED_CELLS);

  evo_stages_next (&stages, layers.cells);
  if (layers.method == EVO_PICTURE_PIXELS)
    draw_pixels (cr, view, style.transparent, how);
  else if (layers.method == EVO_PICTURE_CELL_IMAGE)
    draw_cell_image (cr, view, style.transparent, how);
  else if (has_lattice)
    evo_outlines_fill (cr, &lattice, view->palette, how->progress);

  if (evo_stages_next (&stages, layers.grid) && has_lattice && style.grid)
    draw_grid (cr, &lattice, style.empty_hexagons, how->progress);
  if (evo_stages_next (&stages, layers.diamonds) && view->diamonds)
    evo_diamonds_draw (cr, view, how->progress);
  if (evo_stages_next (&stages, layers.numbers) && has_lattice && style.numbers)
    evo_lattice_draw_numbers (
        &lattice, cr, view->palette,
        (EvoNumbering){(!lattice.hexagonal || style.empty_hexagons) && view->axis_names == NULL,
                       view->diamonds},
        how->progress);
  if (evo_stages_next (&stages, layers.overlay) && layers.overlay > 0)
    evo_overlay_draw (cr, view, how->progress);

  if (view->lights != NULL && !evo_progress_is_cancelled (how->progress))
    evo_glow_draw_lights (cr, view, style.numbers, NULL);
  if (view->axis_names != NULL)
    evo_rulers_draw (cr, view);
}
