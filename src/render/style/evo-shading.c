#include "render/style/evo-shading.h"

#define BAND_ROWS 64
#define STARS_PIXELS 2e7 /* finding the stars takes as long as filling this many pixels */

EvoShading *evo_shading_new (const EvoView *view, unsigned threads, EvoProgress *progress) {
  return view->style == EVO_STYLE_STARS ? evo_stars_new (view, threads, progress)
                                        : evo_mosaic_new (view);
}

double evo_shading_get_first_share (const EvoView *view) {
  return view->style == EVO_STYLE_STARS
             ? STARS_PIXELS / (STARS_PIXELS + (double) view->width * view->height)
             : 0;
}

typedef struct {
  const EvoShading *shading;
  size_t width, height;
  EvoColour *pixels;
} Painting;

static void paint_band (size_t band, void *scratch, void *data) {
  const Painting *self = data;
  const size_t top = band * BAND_ROWS;
  self->shading->fill (self->shading, top, MIN (BAND_ROWS, self->height - top),
                       self->pixels + top * self->width);
}

gboolean evo_shading_paint (const EvoView *view, unsigned threads, EvoColour *pixels,
                            EvoProgress *progress) {
  g_auto (EvoStages) stages = evo_stages_begin (progress, 1);
  evo_stages_next (&stages, evo_shading_get_first_share (view));
  g_autoptr (EvoShading) shading = evo_shading_new (view, threads, progress);
  Painting painting = {shading, (size_t) view->width, (size_t) view->height, NULL};
  painting.pixels = pixels;
  return evo_stages_next (&stages, 1 - evo_shading_get_first_share (view)) &&
         evo_job_run (&(EvoJob){.count = evo_count_parts (painting.height, BAND_ROWS),
                                .work = paint_band,
                                .data = &painting,
                                .threads = threads,
                                .progress = progress});
}

const EvoScheme *evo_style_get_scheme (EvoStyle style) {
  static const char *const names[] = {[EVO_STYLE_TILES] = "dusk", "kilim", "nebula"};
  return style != EVO_STYLE_CELLS ? evo_scheme_find (names[style], NULL) : NULL;
}
