#include "render/raster/evo-smooth.h"

#include "render/colour/evo-light.h"
#include "render/raster/evo-raster.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

#define SMOOTH_BELOW 7 /* pixels to a cell; larger cells have lines between them */
#define BAND_ROWS 64
#define NEGLIGIBLE 1e-4

/* A pixel lies in one line of cells, but for a share that lies in the next. */
typedef struct {
  size_t line;
  float share;
} Cover;

typedef struct {
  const EvoView *view;
  EvoRaster *cells; /* with a pixel for each */
  Cover *across, *down;
  EvoLight *lights; /* of each value */
  EvoColour *pixels;
} Smoothing;

static EvoShades shades;

static void init_shades (void) {
  evo_shades_init (&shades);
}

gboolean evo_smooth_suits (const EvoView *view, EvoLevel level) {
  if (!view->smooth || view->style != EVO_STYLE_CELLS || view->tiling != NULL ||
      !evo_camera_is_upright (&view->camera) || level.kind != EVO_LEVEL_CELLS || level.fade > 0)
    return FALSE;
  const double cell = exp2 (evo_camera_get_cell_log2 (&view->camera, view->pattern) +
                            level.coarser * log2 (evo_pattern_get_radix (view->pattern)));
  return cell > 1 && cell < SMOOTH_BELOW && fabs (cell - round (cell)) > NEGLIGIBLE;
}

/* Also sets the lines that the pixels touch, with one to spare at the end. */
static Cover *list_covers (const fmpq *middle, const fmpq *pixel, int pixels, fmpz *first,
                           fmpz *count) {
  g_auto (fmpq) edge = EVO_FRACTION_ZERO;
  fmpq_mul_si (&edge, pixel, -pixels);
  fmpq_add_si (&edge, &edge, 1);
  fmpq_div_2exp (&edge, &edge, 1);
  fmpq_add (&edge, &edge, middle);
  fmpz_fdiv_q (first, fmpq_numref (&edge), fmpq_denref (&edge));
  fmpq_sub_fmpz (&edge, &edge, first);
  const double offset = evo_fraction_to_double (&edge, 1),
               width = evo_fraction_to_double (pixel, 1);
  Cover *covers = g_new (Cover, (size_t) pixels);
  for (int i = 0; i < pixels; i++) {
    const double start = offset + i * width, share = (start + width - floor (start) - 1) / width;
    covers[i] = (Cover){(size_t) start, share > NEGLIGIBLE ? (float) share : 0};
  }
  fmpz_set_ui (count, (ulong) (offset + pixels * width) + 2);
  return covers;
}

static void paint_row (const Smoothing *self, const EvoCell *upper, float share, EvoColour *row) {
  const EvoCell *lower = share > 0 ? upper + self->cells->width : upper;
  const EvoColour *colours = self->view->palette->colours;
  const EvoLight *lights = self->lights;
  for (int x = 0; x < self->view->width; x++) {
    const Cover cover = self->across[x];
    const size_t left = cover.line, right = left + (cover.share > 0);
    if (upper[left] == upper[right] && upper[left] == lower[left] && upper[left] == lower[right]) {
      row[x] = colours[upper[left]];
      continue;
    }
    const EvoLight above =
                       lights[upper[left]] * (1 - cover.share) + lights[upper[right]] * cover.share,
                   below =
                       lights[lower[left]] * (1 - cover.share) + lights[lower[right]] * cover.share;
    row[x] = evo_light_to_colour (&shades, above * (1 - share) + below * share);
  }
}

static void paint_band (size_t band, void *scratch, void *data) {
  const Smoothing *self = data;
  const size_t width = (size_t) self->view->width, top = band * BAND_ROWS,
               bottom = MIN (top + BAND_ROWS, (size_t) self->view->height),
               first = self->down[top].line;
  const EvoCell *cells = scratch;
  evo_raster_fill (self->cells, first, self->down[bottom - 1].line + 2 - first, scratch);
  for (size_t y = top; y < bottom; y++) {
    const Cover cover = self->down[y];
    EvoColour *row = self->pixels + y * width;
    if (y > top && cover.share == 0 && cover.line == self->down[y - 1].line)
      memcpy (row, row - width, width * sizeof *row);
    else
      paint_row (self, cells + (cover.line - first) * self->cells->width, cover.share, row);
  }
}

gboolean evo_smooth_paint (const EvoView *view, EvoLevel level, unsigned threads, EvoColour *pixels,
                           EvoProgress *progress) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once (&once, init_shades);
  g_autoptr (EvoPattern) shown = evo_pattern_coarser (view->pattern, level.coarser);
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO, pixel = EVO_FRACTION_ZERO;
  g_auto (EvoRect) sight = {0};
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  evo_camera_measure (&view->camera, shown, &x, &y, &pixel);
  g_autofree Cover *across = list_covers (&x, &pixel, view->width, &sight.x, &sight.width),
                   *down = list_covers (&y, &pixel, view->height, &sight.y, &sight.height);
  const size_t columns = fmpz_get_ui (&sight.width), rows = fmpz_get_ui (&sight.height);
  evo_camera_fit (&camera, shown, &sight, (int) columns, (int) rows);
  g_autoptr (EvoRaster) cells = evo_raster_new (view->pattern, &camera, level, columns, rows);
  g_autofree EvoLight *lights = g_new (EvoLight, view->palette->count);
  for (size_t value = 0; value < view->palette->count; value++)
    lights[value] = evo_light_from_colour (view->palette->colours[value]);

  Smoothing smoothing = {view, cells, across, down, .lights = lights};
  smoothing.pixels = pixels;
  return evo_job_run (&(EvoJob){.count = evo_count_parts ((size_t) view->height, BAND_ROWS),
                                .work = paint_band,
                                .data = &smoothing,
                                .scratch_size = (BAND_ROWS + 2) * columns * sizeof (EvoCell),
                                .threads = threads,
                                .progress = progress});
}
