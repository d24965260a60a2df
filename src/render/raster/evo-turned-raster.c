/* Pixel (i, j) of a turned picture is pixel (i − j + height − 1, i + j) of an upright one that has
 * pixels of half the size. Only the cells near each block of pixels are read. */
#include "render/raster/evo-raster.h"

#define BLOCK_SIDE 128

EvoRaster *evo_turned_raster_new (EvoPattern *pattern, const EvoCamera *camera, EvoLevel level,
                                  size_t width, size_t height) {
  g_auto (EvoCamera) upright = EVO_CAMERA_INIT;
  evo_camera_aim (&upright, camera);
  fmpq_div_2exp (&upright.unit, &upright.unit, 1);
  const size_t side = width + height - 1;
  return g_memdup2 (&(EvoRaster){width, height,
                                 .squares = evo_raster_new (pattern, &upright, level, side, side),
                                 .turned = TRUE},
                    sizeof (EvoRaster));
}

typedef struct {
  size_t first, count;
} Lines;

/* The lines of cells that pixels begin..end−1 show. */
static Lines find_lines (const EvoAxis *axis, size_t begin, size_t end) {
  while (begin < end && axis->line_of[begin] == EVO_AXIS_GAP)
    begin++;
  while (begin < end && axis->line_of[end - 1] == EVO_AXIS_GAP)
    end--;
  return begin < end
             ? (Lines){axis->line_of[begin], axis->line_of[end - 1] - axis->line_of[begin] + 1}
             : (Lines){0};
}

static void fill_block (const EvoRaster *self, size_t left, size_t top, size_t columns, size_t rows,
                        EvoCell *out) {
  const EvoRaster *squares = self->squares;
  const size_t a = left + self->height - top - rows, b = left + top, span = columns + rows - 1;
  const Lines across = find_lines (&squares->across, a, a + span),
              down = find_lines (&squares->down, b, b + span);
  g_autofree EvoCell *cells = g_new (EvoCell, across.count * down.count + 1);
  evo_raster_fill_lines (squares, across.first, down.first, across.count, down.count, cells);
  for (size_t j = 0; j < rows; j++, out += self->width) {
    const uint32_t *column = squares->across.line_of + a + rows - 1 - j,
                   *row = squares->down.line_of + b + j;
    for (size_t i = 0; i < columns; i++)
      out[i] = column[i] == EVO_AXIS_GAP || row[i] == EVO_AXIS_GAP
                   ? 0
                   : cells[(row[i] - down.first) * across.count + column[i] - across.first];
  }
}

void evo_turned_raster_fill (const EvoRaster *self, size_t top, size_t rows, EvoCell *out) {
  for (size_t j = 0; j < rows; j += BLOCK_SIDE)
    for (size_t left = 0; left < self->width; left += BLOCK_SIDE)
      fill_block (self, left, top + j, MIN (BLOCK_SIDE, self->width - left),
                  MIN (BLOCK_SIDE, rows - j), out + j * self->width + left);
}
