#include "render/picture/evo-shrink.h"

#include "render/colour/evo-draw.h"
#include "render/picture/evo-bands.h"
#include "render/raster/evo-average.h"
#include "render/raster/evo-raster.h"

#include <math.h>

/* Pixels that are read: about half a second's worth. */
#define MOST_OF_CELLS 2e8
#define MOST_OF_TURNED_CELLS 5e7
#define MOST_OF_A_STYLE 1e7

typedef struct {
  const EvoView *view;
  EvoBands *bands;
  gboolean transparent;
  size_t factor;
  size_t read_rows; /* how many are read of every `factor` rows */
  size_t band_rows; /* of the image */
  size_t width, height;
  EvoColour *pixels;
} Shrinking;

typedef struct {
  uint64_t channels[4], count;
} Sum;

static void add_row (const Shrinking *self, const EvoColour *row, Sum *sums) {
  const size_t width = (size_t) self->view->width;
  for (size_t left = 0; left < width; left += self->factor, sums++) {
    const size_t end = MIN (left + self->factor, width);
    uint32_t alpha = 0, red = 0, green = 0, blue = 0;
    for (size_t i = left; i < end; i++) {
      alpha += row[i] >> 24;
      red += evo_colour_red (row[i]);
      green += evo_colour_green (row[i]);
      blue += evo_colour_blue (row[i]);
    }
    const uint64_t *old = sums->channels;
    *sums = (Sum){{old[0] + alpha, old[1] + red, old[2] + green, old[3] + blue},
                  sums->count + end - left};
  }
}

/* Rows at even intervals could keep step with the pattern, so they are chosen at random. */
static void add_rows (const Shrinking *self, size_t top, size_t end, Sum *sums) {
  const size_t width = (size_t) self->view->width,
               at_once = self->read_rows < self->factor ? 1 : EVO_LEAST_BLOCK_ROWS;
  g_autofree EvoColour *rows = g_new (EvoColour, at_once * width);
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) top);
  for (size_t k = 0; at_once == 1 && k < self->read_rows; k++) {
    evo_bands_fill (self->bands, (size_t) g_rand_int_range (random, (gint32) top, (gint32) end), 1,
                    rows);
    add_row (self, rows, sums);
  }
  for (size_t first = top; at_once > 1 && first < end; first += at_once) {
    evo_bands_fill (self->bands, first, MIN (at_once, end - first), rows);
    for (size_t j = first; j < MIN (first + at_once, end); j++)
      add_row (self, rows + (j - first) * width, sums + (j - top) / self->factor * self->width);
  }
}

static void shrink_band (size_t band, void *scratch, void *data) {
  const Shrinking *self = data;
  const size_t top = band * self->band_rows, rows = MIN (self->band_rows, self->height - top);
  g_autofree Sum *sums = g_new0 (Sum, rows * self->width);
  add_rows (self, top * self->factor,
            MIN ((top + rows) * self->factor, (size_t) self->view->height), sums);
  for (size_t k = 0; k < rows * self->width; k++) {
    EvoColour colour = 0;
    for (int channel = 0; channel < 4; channel++)
      colour = colour << 8 | (EvoColour) ((sums[k].channels[channel] + sums[k].count / 2) /
                                          MAX (sums[k].count, 1));
    self->pixels[top * self->width + k] = colour;
  }
}

static void shrink (Shrinking self, EvoLevel level, EvoProgress *progress) {
  const EvoView *view = self.view;
  const gboolean of_cells = view->style == EVO_STYLE_CELLS;
  g_autoptr (EvoBands) bands = evo_bands_new (view, level, self.transparent, 0, progress);
  const double share =
      (view->camera.turned ? MOST_OF_TURNED_CELLS : MOST_OF_CELLS) / view->width / view->height;
  self.bands = bands;
  self.read_rows =
      !of_cells || share >= 1
          ? self.factor
          : (size_t) MAX (share * (double) self.factor / (view->camera.turned ? 16 : 1), 1);
  self.band_rows =
      self.read_rows < self.factor ? 1 : evo_count_parts (EVO_LEAST_BLOCK_ROWS, self.factor);
  if (!evo_progress_is_cancelled (progress))
    evo_job_run (&(EvoJob){.count = evo_count_parts (self.height, self.band_rows),
                           .work = shrink_band,
                           .data = &self,
                           .progress = progress});
}

/* A style or a mean looks much the same at any size, so it is rendered small to save time. */
cairo_surface_t *evo_shrink_render (const EvoView *view, EvoLevel level, gboolean transparent,
                                    int factor, EvoProgress *progress) {
  const int width = (view->width + factor - 1) / factor,
            height = (view->height + factor - 1) / factor;
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  EvoColour *pixels = (void *) cairo_image_surface_get_data (image);
  g_auto (EvoView) fewer = EVO_VIEW_INIT;
  evo_view_set (&fewer, view);
  evo_pattern_set (&fewer.lights, NULL); /* which the caller draws, at its own size */
  int kept = factor;
  if (level.kind == EVO_LEVEL_AVERAGE)
    kept = 1;
  else if (view->style != EVO_STYLE_CELLS)
    kept = (int) CLAMP (sqrt (MOST_OF_A_STYLE / width / height), 1, factor);
  if (kept < factor)
    evo_view_resize (&fewer, kept * width, kept * height);
  if (level.kind == EVO_LEVEL_AVERAGE)
    evo_average_paint (&fewer, transparent, 0, pixels, progress);
  else
    shrink ((Shrinking){&fewer, .transparent = transparent, (size_t) kept, .width = (size_t) width,
                        (size_t) height, pixels},
            level, progress);
  cairo_surface_mark_dirty (image);
  return evo_progress_is_cancelled (progress) ? NULL : g_steal_pointer (&image);
}
