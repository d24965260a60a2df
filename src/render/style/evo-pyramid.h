/* The levels of a pattern that a style draws, each cut down to what is near the view.
 *
 * A level counts its cells from the one at the middle of the view, so all numbers here are small
 * however deep the view is. docs/mathematics.md has the weights. */
#pragma once

#include "render/view/evo-view.h"

#include <cairo.h>

#define EVO_MOST_LEVELS 40 /* from a fraction of a pixel to a million, by factors of 2 */

/* A small rectangle of a level's cells, or of pixels. */
typedef struct {
  int x, y, columns, rows;
} EvoPatch;

typedef struct {
  unsigned coarser; /* as for evo_pattern_coarser() */
  double size_log2; /* of a cell's width in pixels */
  cairo_matrix_t from_pixels, to_pixels;
  int shift_x, shift_y; /* a cell lies at (cell + shift)/radix of the next coarser level */

  EvoPattern *cells;
  EvoPoint origin; /* in `cells` */
  fmpz stride;     /* 1, unless the cells are too small to draw and only some are read */
} EvoPyramidLevel;

typedef struct {
  EvoPyramidLevel levels[EVO_MOST_LEVELS]; /* the coarsest first */
  size_t count;
  int radix;
} EvoPyramid;

/* Which levels are wanted, as log2 of a cell's width in pixels. It gets those over `least`, up to
 * the first that is over `most`. If even the coarsest is under `least_sampled`, it is sampled. */
typedef struct {
  double least, most, least_sampled;
  double margin; /* pixels, round the view, in which cells may be read */
} EvoLevelRange;

void evo_pyramid_init (EvoPyramid *self, const EvoView *view, EvoLevelRange range,
                       unsigned threads);
void evo_pyramid_clear (EvoPyramid *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoPyramid, evo_pyramid_clear)

/* Fills whole rows, one after another. */
void evo_pyramid_read (const EvoPyramidLevel *level, EvoPatch at, EvoCell *out);

/* The cells under some pixels, and `rim` more on each side. */
EvoPatch evo_pyramid_find_patch (const cairo_matrix_t *from_pixels, EvoPatch pixels, int rim);

/* The same, for the cells of the next coarser level that lie under some of this one's. */
EvoPatch evo_pyramid_find_parents (const EvoPyramid *self, size_t index, EvoPatch at, int rim);

/* log2 of the side, in pixels, that a style's colours are set for. A picture that is much longer
 * than that would have too many cells for some styles, so for those it is at least a quarter of the
 * longer side. */
double evo_style_get_side_log2 (const EvoView *view);
double evo_style_get_frame_log2 (const EvoView *view);

/* From 0 to 1, as a cell's width grows through some octaves of that side. */
typedef struct {
  double from_log2, octaves;
} EvoFade;

static inline double evo_fade_get (EvoFade self, double size_log2) {
  const double share = (size_log2 - self.from_log2) / self.octaves;
  return CLAMP (share, 0, 1);
}

/* The weight of a level in the height, as a share of the ramp. It depends on the zoom alone. The
 * levels are weighed as if they came in by `fade`, but that is not applied to the result. */
double evo_pyramid_weigh (const EvoView *view, double side_log2, EvoFade fade, unsigned coarser);

/* What each value v adds to the height: cos(2πv/k) + sin(2πv/k). Over all values that has a mean of
 * 0 and a spread of 1, and so it nearly has with the plus or hex. Other moves may make few values,
 * or mostly zeros, so theirs are shifted and scaled until it holds of the sums over
 * `corners` neighbouring cells. */
float *evo_pyramid_list_tones (const EvoView *view, size_t corners);

static inline int evo_floor_divide (int number, int divisor) {
  return number / divisor - (number % divisor < 0);
}
