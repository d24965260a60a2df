/* Cuts the picture into blocks, has its style paint those that the pattern reaches, and covers
 * what is outside the pattern with the background. */
#include "render/style/evo-shading.h"

#include "compute/base/evo-simd.h"
#include "compute/pattern/evo-hull.h"

#define FINE_SIDE 2160.0 /* pixels */
#define MOST_FINENESS 4
#define BLOCK_PIXELS 16384
#define BAND_PIXELS (1 << 19)
#define LEAST_BAND_ROWS 16
#define STARS_PIXELS 5e6 /* finding the stars takes as long as filling this many pixels */

struct EvoShading {
  EvoPainter *painter; /* of a view that is `fineness` times as large */
  int fineness, width;
  int block_rows;
  GArray *edges; /* of EvoEdge */
  EvoColour background;
};

int evo_shading_get_fineness (const EvoView *view) {
  if (view->is_moving || view->style == EVO_STYLE_CELLS || view->style == EVO_STYLE_STARS)
    return 1;
  const double side = fmax (exp2 (evo_style_get_side_log2 (view)),
                            MAX (view->width, view->height) / 4.0),
               wanted = view->style == EVO_STYLE_RELIEF ? FINE_SIDE / 2 : FINE_SIDE;
  return (int) CLAMP (round (wanted / side), 1, MOST_FINENESS);
}

static EvoPainter *new_painter (const EvoView *view, int fineness, unsigned threads,
                                EvoProgress *progress) {
  g_auto (EvoView) finer = EVO_VIEW_INIT;
  evo_view_set (&finer, view);
  evo_view_resize (&finer, fineness * view->width, fineness * view->height);
  if (view->style == EVO_STYLE_STARS)
    return evo_stars_new (&finer, threads, progress);
  return (view->style == EVO_STYLE_RELIEF ? evo_relief_new : evo_mosaic_new) (&finer, threads);
}

/* In a turned view the blocks are square, since those need the fewest cells. Otherwise they are
 * wide, since a pattern is quickest to read along its rows. */
EvoShading *evo_shading_new (const EvoView *view, unsigned threads, EvoProgress *progress) {
  const int fineness = evo_shading_get_fineness (view);
  const gboolean ends_by_itself =
      view->style == EVO_STYLE_TILES || view->style == EVO_STYLE_STARS || view->finish.holes;
  EvoPainter *painter = new_painter (view, fineness, threads, progress);
  if (painter == NULL)
    return NULL;
  g_autoptr (GArray) sides =
      evo_hull_of_pattern (view->pattern, ends_by_itself ? EVO_RIM_NONE : EVO_RIM_FACES);
  return g_memdup2 (
      &(EvoShading){painter, fineness, view->width, (view->camera.turned ? 128 : 64) / fineness,
                    evo_view_locate_sides (view, view->pattern, sides), view->ramp->colours[0]},
      sizeof (EvoShading));
}

void evo_shading_free (EvoShading *self) {
  self->painter->free (self->painter);
  g_array_unref (self->edges);
  g_free (self);
}

size_t evo_shading_get_band_rows (const EvoShading *self) {
  return (size_t) CLAMP (BAND_PIXELS / self->width, LEAST_BAND_ROWS, self->block_rows);
}

typedef struct {
  int begin, end;
} Span;

/* The pixels of a row whose middles are at least `depth` inside the outline. */
static Span find_span (const EvoShading *self, int row, double depth) {
  double begin = 0, end = self->width;
  for (guint i = 0; i < self->edges->len; i++) {
    const EvoEdge edge = g_array_index (self->edges, EvoEdge, i);
    const double room = edge.depth - (row + 0.5) * edge.down - depth;
    if (edge.across > 1e-9)
      end = MIN (end, floor (room / edge.across + 0.5));
    else if (edge.across < -1e-9)
      begin = MAX (begin, ceil (room / edge.across - 0.5));
    else if (room < 0)
      end = 0;
  }
  return begin < end ? (Span){(int) begin, (int) end} : (Span){self->width, self->width};
}

static void soften (const EvoShading *self, int row, Span span, EvoColour *pixels) {
  for (int x = span.begin; x < span.end; x++) {
    double covered = 1;
    for (guint i = 0; i < self->edges->len; i++) {
      const EvoEdge edge = g_array_index (self->edges, EvoEdge, i);
      covered = MIN (covered, edge.depth - (x + 0.5) * edge.across - (row + 0.5) * edge.down + 0.5);
    }
    pixels[x] =
        evo_colour_mix (self->background, pixels[x], (uint32_t) llround (256 * MAX (covered, 0)));
  }
}

static void cover_outside (const EvoShading *self, int row, EvoColour *pixels) {
  const Span touched = find_span (self, row, -0.5), inside = find_span (self, row, 0.5);
  const EvoColour background = self->background;
  const int width = self->width;
  for (int x = 0; x < touched.begin; x++)
    pixels[x] = background;
  soften (self, row, (Span){touched.begin, MIN (inside.begin, touched.end)}, pixels);
  soften (self, row, (Span){inside.end, touched.end}, pixels);
  for (int x = touched.end; x < width; x++)
    pixels[x] = background;
}

/* Each pixel becomes the mean of factor×factor. Red and blue are added up in one word. */
static void shrink_by (int factor, const EvoColour *fine, int columns, EvoColour *restrict out) {
  const uint32_t count = (uint32_t) (factor * factor), share = (65536 + count - 1) / count;
  for (int i = 0; i < columns; i++) {
    uint32_t outer = count / 2 * 0x10001, green = count / 2;
    for (int j = 0; j < factor; j++)
      for (int k = 0; k < factor; k++) {
        outer += fine[(j * columns + i) * factor + k] & 0xff00ff;
        green += fine[(j * columns + i) * factor + k] >> 8 & 0xff;
      }
    out[i] = evo_colour_from_rgb ((outer >> 16) * share >> 16, green * share >> 16,
                                  (outer & 0xffff) * share >> 16);
  }
}

static void paint_block (const EvoShading *self, EvoPatch at, EvoColour *out) {
  const int fineness = self->fineness;
  if (fineness == 1) {
    self->painter->paint (self->painter, at, out, (size_t) self->width);
    return;
  }
  const EvoPatch finer = {at.x * fineness, at.y * fineness, at.columns * fineness,
                          at.rows * fineness};
  g_autofree EvoColour *fine = g_new (EvoColour, (size_t) finer.columns * (size_t) finer.rows);
  self->painter->paint (self->painter, finer, fine, (size_t) finer.columns);
  for (int j = 0; j < at.rows; j++, out += self->width)
    shrink_by (fineness, fine + (ptrdiff_t) j * fineness * finer.columns, at.columns, out);
}

static void fill_band (const EvoShading *self, int top, int rows, EvoColour *out) {
  const int columns = BLOCK_PIXELS / (self->block_rows * self->fineness * self->fineness);
  Span wanted = {self->width, 0};
  for (int row = top; row < top + rows; row++) {
    const Span span = find_span (self, row, -0.5);
    if (span.begin < span.end)
      wanted = (Span){MIN (wanted.begin, span.begin), MAX (wanted.end, span.end)};
  }
  /* Blocks start at fixed columns, so that a pixel is rounded alike in a band of any height. */
  for (int left = wanted.begin / columns * columns; left < wanted.end; left += columns)
    paint_block (self, (EvoPatch){left, top, MIN (columns, wanted.end - left), rows}, out + left);
  for (int j = 0; j < rows; j++)
    cover_outside (self, top + j, out + (ptrdiff_t) j * self->width);
}

static void fill_bands (const EvoShading *self, size_t top, size_t rows, EvoColour *out) {
  const size_t band = (size_t) self->block_rows;
  for (size_t j = 0; j < rows; j += band)
    fill_band (self, (int) (top + j), (int) MIN (band, rows - j), out + j * (size_t) self->width);
}

EVO_DEFINE_VECTORISED (void evo_shading_fill, fill_bands,
                       (const EvoShading *self, size_t top, size_t rows, EvoColour *out),
                       (self, top, rows, out))

double evo_shading_get_first_share (const EvoView *view) {
  return view->style == EVO_STYLE_STARS
             ? STARS_PIXELS / (STARS_PIXELS + (double) view->width * view->height)
             : 0;
}

typedef struct {
  const EvoShading *shading;
  size_t height;
  EvoColour *pixels;
} Painting;

static void paint_band (size_t band, void *scratch, void *data) {
  const Painting *self = data;
  const size_t rows = (size_t) self->shading->block_rows, top = band * rows;
  evo_shading_fill (self->shading, top, MIN (rows, self->height - top),
                    self->pixels + top * (size_t) self->shading->width);
}

gboolean evo_shading_paint (const EvoView *view, unsigned threads, EvoColour *pixels,
                            EvoProgress *progress) {
  g_auto (EvoStages) stages = evo_stages_begin (progress, 1);
  evo_stages_next (&stages, evo_shading_get_first_share (view));
  g_autoptr (EvoShading) shading = evo_shading_new (view, threads, progress);
  Painting painting = {shading, (size_t) view->height, NULL};
  painting.pixels = pixels;
  return evo_stages_next (&stages, 1 - evo_shading_get_first_share (view)) && shading != NULL &&
         evo_job_run (
             &(EvoJob){.count = evo_count_parts (painting.height, (size_t) shading->block_rows),
                       .work = paint_band,
                       .data = &painting,
                       .threads = threads,
                       .progress = progress});
}

const EvoScheme *evo_style_get_scheme (EvoStyle style) {
  static const char *const names[] = {[EVO_STYLE_TILES] = "dusk", "kilim", "kilim", "nebula"};
  return style != EVO_STYLE_CELLS ? evo_scheme_find (names[style], NULL) : NULL;
}

/* The larger the prime, the further apart its levels are, and the less a relief can bear of the
 * next: the curve runs through 0.55 for 3, 0.35 for 7 and 0.2 for 31. */
double evo_style_get_grain (EvoStyle style, EvoCell p) {
  if (style == EVO_STYLE_RELIEF)
    return round (100 * CLAMP (0.62 / pow (p - 1.5, 0.335), 0.1, 0.65)) / 100;
  return p <= 3 ? 0.75 : 0.6;
}
