#include "render/evo-picture.h"

#include "render/evo-average.h"
#include "render/evo-diamonds.h"
#include "render/evo-draw.h"
#include "render/evo-outlines.h"
#include "render/evo-overlay.h"
#include "render/evo-paint.h"
#include "render/evo-rulers.h"
#include "render/evo-tiles.h"

#define LINE_WIDTH 0.04 /* of a cell */

EvoLevel evo_picture_get_level (const EvoView *view) {
  /* Where there is a pixel for every cell the image is the data, so nothing is enlarged. */
  if (evo_level_shows_every_cell (view->pattern, &view->camera))
    return (EvoLevel){0};
  return evo_level_settle (evo_view_choose_level (view, EVO_MAX_AVERAGED_CELLS));
}

EvoPictureMethod evo_picture_choose_method (const EvoView *view) {
  g_auto (EvoRect) sight = {0};
  evo_view_get_sight (view, view->pattern, &sight);
  if (evo_rect_is_empty (&sight) || evo_rect_is_within (&sight, EVO_MAX_OUTLINED_CELLS))
    return EVO_PICTURE_OUTLINES;
  const gboolean fits = evo_rect_is_within (&sight, EVO_MAX_SURFACE_PIXELS) &&
                        fmpz_cmp_ui (&sight.width, EVO_MAX_SURFACE_SIDE) <= 0 &&
                        fmpz_cmp_ui (&sight.height, EVO_MAX_SURFACE_SIDE) <= 0;
  return fits && !view->camera.hexagonal && evo_picture_get_level (view).kind != EVO_LEVEL_AVERAGE
             ? EVO_PICTURE_CELL_IMAGE
             : EVO_PICTURE_PIXELS;
}

static gboolean draw_pixels (cairo_t *cr, const EvoView *view, gboolean transparent,
                             EvoProgress *progress) {
  const EvoLevel level = evo_picture_get_level (view);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, view->width, view->height);
  EvoColour *pixels = (void *) cairo_image_surface_get_data (image);
  const gboolean averaged = level.kind == EVO_LEVEL_AVERAGE;
  if (pixels == NULL || !(averaged ? evo_average_paint (view, transparent, 0, pixels, progress)
                                   : evo_paint (view, level, 0, pixels, progress)))
    return FALSE;
  for (size_t i = 0; transparent && !averaged && i < (size_t) view->width * (size_t) view->height;
       i++)
    pixels[i] = pixels[i] != view->palette->colours[0] ? pixels[i] : 0;
  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  return TRUE;
}

static gboolean draw_cell_image (cairo_t *cr, const EvoView *view, gboolean transparent,
                                 EvoProgress *progress) {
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
  const gboolean drawn = draw_pixels (cr, &cells, transparent, progress);
  cairo_restore (cr);
  return drawn;
}

static void draw_lettering (cairo_t *cr, const EvoLattice *lattice, const EvoPalette *palette,
                            EvoPictureStyle style) {
  if (style.grid) {
    evo_draw_set_colour (cr, 0x808080, 0.7);
    cairo_set_line_width (cr, MIN (LINE_WIDTH * lattice->size, 1 + lattice->size / 100));
    evo_lattice_draw_lines (lattice, cr, FALSE);
  }
  if (style.numbers)
    evo_lattice_draw_numbers (lattice, cr, palette, !lattice->hexagonal);
}

gboolean evo_picture_draw (cairo_t *cr, const EvoView *view, EvoPictureStyle style,
                           gboolean as_vectors, EvoProgress *progress) {
  if (view->tiling != NULL) {
    evo_tiles_draw (cr, view);
    return TRUE;
  }
  const EvoPictureMethod method =
      as_vectors ? evo_picture_choose_method (view) : EVO_PICTURE_PIXELS;
  if (method != EVO_PICTURE_OUTLINES &&
      !(method == EVO_PICTURE_PIXELS ? draw_pixels : draw_cell_image) (cr, view, style.transparent,
                                                                       progress))
    return FALSE;
  g_auto (EvoLattice) lattice = {0};
  if ((method == EVO_PICTURE_OUTLINES || style.grid || style.numbers) &&
      evo_lattice_init (&lattice, view, view->pattern, EVO_MAX_OUTLINED_CELLS)) {
    if (method == EVO_PICTURE_OUTLINES)
      evo_outlines_fill (cr, &lattice, view->palette);
    draw_lettering (cr, &lattice, view->palette, style);
  }
  if (view->lamps != NULL || view->hints != NULL)
    evo_overlay_draw (cr, view);
  if (view->diamonds)
    evo_diamonds_draw (cr, view);
  if (view->is_map)
    evo_rulers_draw (cr, view);
  return TRUE;
}
