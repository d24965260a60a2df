#include "render/raster/evo-paint.h"

#include "render/raster/evo-average.h"
#include "render/raster/evo-smooth.h"
#include "render/style/evo-shading.h"

typedef struct {
  const EvoView *view;
  EvoRaster *raster, *finer; /* `finer` only during a fade */
  uint32_t fade;             /* out of 256 */
  size_t band_rows;
  EvoColour *pixels;
} Painting;

static void paint_band (size_t band, void *scratch, void *data) {
  const Painting *self = data;
  const size_t top = band * self->band_rows, width = (size_t) self->view->width;
  const size_t rows = MIN (self->band_rows, (size_t) self->view->height - top);
  EvoCell *cells = scratch;
  EvoColour *pixels = self->pixels + top * width;
  evo_raster_fill (self->raster, top, rows, cells);
  evo_palette_apply (self->view->palette, cells, rows * width, pixels);
  if (self->finer != NULL) {
    evo_raster_fill (self->finer, top, rows, cells);
    for (size_t i = 0; i < rows * width; i++)
      pixels[i] = evo_colour_mix (pixels[i], self->view->palette->colours[cells[i]], self->fade);
  }
}

gboolean evo_paint (const EvoView *view, EvoLevel level, unsigned threads, EvoColour *pixels,
                    EvoProgress *progress) {
  if (level.kind == EVO_LEVEL_AVERAGE)
    return evo_average_paint (view, FALSE, threads, pixels, progress);
  if (view->style != EVO_STYLE_CELLS)
    return evo_shading_paint (view, threads, pixels, progress);
  if (evo_smooth_suits (view, level))
    return evo_smooth_paint (view, level, threads, pixels, progress);
  const size_t width = (size_t) view->width, height = (size_t) view->height;
  g_autoptr (EvoRaster) raster = evo_raster_new_for_view (view, level);
  g_autoptr (EvoRaster) finer = NULL;
  if (level.fade > 0)
    finer = evo_raster_new_for_view (view, evo_level_finer (level));

  Painting painting = {.view = view,
                       .raster = raster,
                       .finer = finer,
                       .fade = (uint32_t) (256 * level.fade),
                       .band_rows = evo_raster_get_band_rows (raster)};
  painting.pixels = pixels;
  return evo_job_run (&(EvoJob){.count = evo_count_parts (height, painting.band_rows),
                                .work = paint_band,
                                .data = &painting,
                                .scratch_size = painting.band_rows * width * sizeof (EvoCell),
                                .threads = threads,
                                .progress = progress});
}
