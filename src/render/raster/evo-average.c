#include "render/raster/evo-average.h"

#include "render/colour/evo-light.h"

#include <math.h>
#include <string.h>

#define PIECE_COLUMNS 2048
#define PIECE_ROWS 32
#define FAR 1e15

typedef struct {
  EvoPattern *cells; /* those in sight, with the corner at (0, 0) */
  size_t columns, rows, width;
  double left, top, pixel; /* the edges of the first pixel and its size, in those cells */
  EvoLight lights[EVO_MAX_MODULUS], background; /* a cell that looks like 0 adds no light */
  EvoShades shades;
  EvoColour *pixels;
  EvoProgress *progress;
  /* Progress counts cells, since one row of pixels may hold most of them. */
  atomic_uint_least64_t summed;
  uint64_t total;
} Averaging;

typedef struct {
  EvoCell cells[PIECE_ROWS * PIECE_COLUMNS];
  EvoLight columns[PIECE_COLUMNS];
  EvoLight sums[]; /* for a row of pixels */
} Scratch;

/* Sums a piece's columns over the height of a pixel, which begins at `top`. */
static void sum_columns (Averaging *self, Scratch *scratch, size_t left, size_t count, double top) {
  const double bottom = top + self->pixel;
  const size_t end = (size_t) CLAMP (ceil (bottom), 0, (double) self->rows);
  memset (scratch->columns, 0, count * sizeof (EvoLight));
  for (size_t first = (size_t) MAX (top, 0); first < end; first += PIECE_ROWS) {
    const size_t rows = MIN (PIECE_ROWS, end - first);
    if (!evo_progress_continue (self->progress, atomic_fetch_add (&self->summed, rows * count),
                                self->total))
      return;
    evo_pattern_fill (self->cells, &(EvoWindow){(slong) left, (slong) first, count, rows},
                      scratch->cells, count);
    for (size_t j = 0; j < rows; j++) {
      const double y = (double) (first + j);
      const float weight = (float) ((MIN (y + 1, bottom) - MAX (y, top)) / self->pixel);
      for (size_t i = 0; i < count; i++)
        scratch->columns[i] += weight * self->lights[scratch->cells[j * count + i]];
    }
  }
}

/* A column is narrower than a pixel, so it falls on at most two. */
static void share_out (const Averaging *self, Scratch *scratch, size_t left, size_t count) {
  const double share = 1 / self->pixel;
  for (size_t i = 0; i < count; i++) {
    const double end = ((double) (left + i + 1) - self->left) * share;
    const gssize last = (gssize) end;
    const double in_last = MIN (end - (double) last, share);
    if (end > 0 && last < (gssize) self->width)
      scratch->sums[last] += (float) in_last * scratch->columns[i];
    if (last > 0 && last <= (gssize) self->width)
      scratch->sums[last - 1] += (float) (share - in_last) * scratch->columns[i];
  }
}

static EvoColour to_colour (const Averaging *self, EvoLight sum) {
  sum += (1 - sum[3]) * self->background;
  const unsigned alpha = (unsigned) (255 * CLAMP (sum[3], 0, 1) + 0.5F);
  EvoColour colour = alpha;
  for (int channel = 0; channel < 3; channel++) {
    const float light = alpha > 0 ? CLAMP (sum[channel] / sum[3], 0, 1) : 0;
    colour = colour << 8 |
             (self->shades.channels[lrintf (light * EVO_LIGHT_SHADES)] * alpha + 127) / 255;
  }
  return colour;
}

static void average_row (size_t row, void *memory, void *data) {
  Averaging *self = data;
  Scratch *scratch = memory;
  memset (scratch->sums, 0, self->width * sizeof (EvoLight));
  for (size_t left = 0; left < self->columns && !evo_progress_is_cancelled (self->progress);
       left += PIECE_COLUMNS) {
    const size_t count = MIN (PIECE_COLUMNS, self->columns - left);
    sum_columns (self, scratch, left, count, self->top + (double) row * self->pixel);
    share_out (self, scratch, left, count);
  }
  for (size_t i = 0; i < self->width; i++)
    self->pixels[row * self->width + i] = to_colour (self, scratch->sums[i]);
}

static double find_edge (const fmpq *middle, const fmpq *pixel, int pixels, const fmpz *first) {
  g_auto (fmpq) edge = EVO_FRACTION_ZERO;
  fmpq_set_si (&edge, -pixels, 2);
  fmpq_mul (&edge, &edge, pixel);
  fmpq_add (&edge, &edge, middle);
  fmpq_sub_fmpz (&edge, &edge, first);
  return evo_fraction_to_double (&edge, FAR) + 0.5;
}

gboolean evo_average_paint (const EvoView *view, gboolean transparent, unsigned threads,
                            EvoColour *pixels, EvoProgress *progress) {
  g_auto (EvoRect) sight = {0};
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO, pixel = EVO_FRACTION_ZERO;
  evo_view_get_sight (view, view->pattern, &sight);
  evo_camera_measure (&view->camera, view->pattern, &x, &y, &pixel);
  g_autoptr (EvoPattern) cells = evo_pattern_focus (view->pattern, &sight);

  g_autofree Averaging *self = g_new0 (Averaging, 1);
  self->cells = cells;
  self->columns = evo_rect_is_empty (&sight) ? 0 : fmpz_get_ui (&sight.width);
  self->rows = evo_rect_is_empty (&sight) ? 0 : fmpz_get_ui (&sight.height);
  self->width = (size_t) view->width;
  self->left = find_edge (&x, &pixel, view->width, &sight.x);
  self->top = find_edge (&y, &pixel, view->height, &sight.y);
  self->pixel = evo_fraction_to_double (&pixel, FAR);
  self->pixels = pixels;
  self->progress = progress;
  /* A row of cells on the border of two rows of pixels is summed for both. */
  self->total = self->columns * (self->rows + MIN (self->rows, (size_t) view->height));
  for (size_t value = 1; value < view->palette->count; value++)
    if (view->palette->colours[value] != view->palette->colours[0])
      self->lights[value] = evo_light_from_colour (view->palette->colours[value]);
  if (!transparent)
    self->background = evo_light_from_colour (view->palette->colours[0]);
  evo_shades_init (&self->shades);
  return evo_job_run (&(EvoJob){.count = (size_t) view->height,
                                .work = average_row,
                                .data = self,
                                .scratch_size = sizeof (Scratch) + self->width * sizeof (EvoLight),
                                .threads = threads,
                                .progress = progress});
}
