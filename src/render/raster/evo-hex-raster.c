/* A picture of hexagons is read off one of squares, which has a pixel for each cell; or, if the
 * cells are smaller than that, pixels of the same size. */
#include "render/raster/evo-raster.h"

#include "render/view/evo-hex.h"

#define RIM 2 /* pixels of the squares, beyond those that are needed */

EvoRaster *evo_hex_raster_new (EvoPattern *pattern, const EvoCamera *camera, EvoLevel level,
                               size_t width, size_t height) {
  g_autoptr (EvoPattern) shown = evo_pattern_coarser (pattern, level.coarser);
  const double cell = exp2 (evo_camera_get_cell_log2 (camera, shown));
  EvoRaster *self =
      g_memdup2 (&(EvoRaster){.width = width, .height = height, .magnification = 1}, sizeof *self);
  g_auto (EvoCamera) square = EVO_CAMERA_INIT;
  evo_camera_set (&square, camera);
  square.hexagonal = FALSE;
  if (cell > 1 && level.kind != EVO_LEVEL_DOTS) {
    g_auto (EvoPoint) middle = {0};
    self->magnification = MIN (cell, EVO_FAR);
    evo_camera_get_cell (&square, shown, 0, 0, &middle);
    evo_camera_locate (&square, shown, &middle, &self->shift_x, &self->shift_y);
    evo_camera_set_cell_pixels (&square, shown, 1);
    evo_camera_place (&square, shown, &middle, 0, 0);
  }
  /* Odd sides, so that the middle of the view is the middle of a pixel. */
  const double rows = (double) height / EVO_HEX_ROW / self->magnification,
               columns = (double) width / self->magnification + rows / 2;
  self->squares = evo_raster_new (pattern, &square, level, 2 * ((size_t) columns / 2 + RIM) + 3,
                                  2 * ((size_t) rows / 2 + RIM) + 3);
  return self;
}

/* Where the middle of a row's first pixel is, among the squares. */
static void locate_row (const EvoRaster *self, size_t row, double *x, double *y) {
  *x = 0.5 - (double) self->width / 2;
  *y = (double) row + 0.5 - (double) self->height / 2;
  evo_hex_unslant (x, y);
  *x = (*x - self->shift_x) / self->magnification + (double) (self->squares->width - 1) / 2;
  *y = (*y - self->shift_y) / self->magnification + (double) (self->squares->height - 1) / 2;
}

void evo_hex_raster_fill (const EvoRaster *self, size_t top, size_t rows, EvoCell *out) {
  const size_t stride = self->squares->width;
  const double pixel = 1 / self->magnification;
  double x = 0, first = 0, last = 0;
  locate_row (self, top, &x, &first);
  locate_row (self, top + rows - 1, &x, &last);
  const size_t count = (size_t) last - (size_t) first + 2;
  g_autofree EvoCell *squares = g_new (EvoCell, count * stride);
  evo_raster_fill (self->squares, (size_t) first, count, squares);

  for (size_t j = 0; j < rows; j++) {
    double y = 0;
    locate_row (self, top + j, &x, &y);
    const EvoCell *row = squares + ((size_t) y - (size_t) first) * stride;
    y -= floor (y);
    for (size_t i = 0; i < self->width; i++) {
      const double along = x + (double) i * pixel;
      const gssize column = (gssize) along;
      int right = 0, down = 0;
      evo_hex_round (along - (double) column, y, &right, &down);
      *out++ = row[down * (gssize) stride + column + right];
    }
  }
}
