#include "io/evo-export.h"

#include "io/evo-png-writer.h"

#include <math.h>

#define COMFORTABLE_SIDE 1024
#define COMFORTABLE_CELL 64

static gboolean set_size (EvoView *view, const EvoRect *size, GError **error) {
  if (fmpz_cmp_ui (&size->width, EVO_MAX_IMAGE_SIDE) > 0 ||
      fmpz_cmp_ui (&size->height, EVO_MAX_IMAGE_SIDE) > 0 ||
      !evo_rect_is_within (size, EVO_MAX_IMAGE_PIXELS)) {
    g_autofree char *width = evo_number_shorten (&size->width);
    g_autofree char *height = evo_number_shorten (&size->height);
    return evo_refuse (error,
                       _ ("the image would be %s × %s pixels, and the most is a million a side and "
                          "10^11 in all"),
                       width, height);
  }
  view->width = (int) fmpz_get_si (&size->width);
  view->height = (int) fmpz_get_si (&size->height);
  return TRUE;
}

static gboolean fit_to_size (EvoView *view, const EvoRect *size, GError **error) {
  if (!set_size (view, size, error))
    return FALSE;
  evo_camera_fit (&view->camera, view->pattern, evo_pattern_get_bounds (view->pattern), view->width,
                  view->height);
  return TRUE;
}

gboolean evo_export_at_scale (EvoView *view, unsigned pixels_per_cell, GError **error) {
  const EvoRect *bounds = evo_pattern_get_bounds (view->pattern);
  g_auto (EvoRect) size = {0};
  fmpz_mul_ui (&size.width, &bounds->width, pixels_per_cell);
  fmpz_mul_ui (&size.height, &bounds->height, pixels_per_cell);
  return fit_to_size (view, &size, error);
}

gboolean evo_export_at_size (EvoView *view, int width, int height, GError **error) {
  return fit_to_size (view, &(EvoRect){.width = width, .height = height}, error);
}

gboolean evo_export_resize (EvoView *view, int width, int height, GError **error) {
  g_auto (fmpq) across = EVO_FRACTION_ZERO, down = EVO_FRACTION_ZERO;
  fmpq_set_si (&across, view->width, (ulong) width);
  fmpq_set_si (&down, view->height, (ulong) height);
  if (!set_size (view, &(EvoRect){.width = width, .height = height}, error))
    return FALSE;
  fmpq_mul (&view->camera.unit, &view->camera.unit,
            fmpq_cmp (&across, &down) > 0 ? &across : &down);
  return TRUE;
}

unsigned evo_export_choose_scale (const EvoPattern *pattern) {
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  const size_t width = evo_number_clamp (&bounds->width, COMFORTABLE_SIDE);
  const size_t height = evo_number_clamp (&bounds->height, COMFORTABLE_SIDE);
  return (unsigned) MIN (COMFORTABLE_SIDE / MAX (MAX (width, height), 1), COMFORTABLE_CELL);
}

void evo_export_choose_size (const EvoPattern *pattern, int longer_side, int *width, int *height) {
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  const double shape = exp (fmpz_dlog (&bounds->width) - fmpz_dlog (&bounds->height));
  *width = (int) MAX (round (longer_side * MIN (shape, 1)), 1);
  *height = (int) MAX (round (longer_side / MAX (shape, 1)), 1);
}

/* Where there is a pixel for every cell the image is the data, so nothing is enlarged. */
EvoLevel evo_export_get_level (const EvoView *view) {
  if (evo_level_shows_every_cell (view->pattern, &view->camera))
    return (EvoLevel){0};
  return evo_level_settle (evo_level_choose (view->pattern, &view->camera));
}

gboolean evo_export_png (const EvoView *view, unsigned threads, EvoOutput *output,
                         EvoProgress *progress, GError **error) {
  const EvoLevel level = evo_export_get_level (view);
  g_autoptr (EvoRaster) raster = evo_raster_new (view->pattern, &view->camera, level,
                                                 (size_t) view->width, (size_t) view->height);
  evo_png_write (raster, view->palette, threads, output, progress);
  return evo_progress_check (progress, error) && evo_output_finish (output, error);
}
