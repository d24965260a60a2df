/* The heights at a level's cells are those of the coarser level, interpolated, and its own tones.
 * The finest level is a fixed share of the picture, so a relief is the same object at any size, and
 * all its heights are held at once. A block only interpolates those further, and lights them. */
#include "render/style/evo-styles.h"

#include "compute/base/evo-simd.h"
#include "compute/pattern/evo-stencil.h"

#define FADE ((EvoFade){-8.6, 1})
#define LEAST_SAMPLED_LOG2 (-9.5) /* of the side */
#define WIDEST_FACET 2.0          /* pixels; the corners of wider ones would show in the light */
#define RIM 2                     /* cells that a cubic reaches */
#define RUN 256
#define USUAL_SLOPE 1.0
/* Interpolation evens the tones out, and these bring their spread back. */
#define CUBIC_GAIN 1.15
#define LINEAR_GAIN G_SQRT2

#define LIGHT_HEIGHT 0.62F /* the sine of its angle above the plane */
#define AMBIENT 0.3F
#define GLOSS (0.5F * 255)

typedef struct {
  EvoPatch at;
  float *values;
} Heights;

typedef struct {
  float x, y, z;
} Direction;

typedef struct {
  EvoPainter parent;
  gboolean on_triangles;
  Heights heights;            /* as places on the ramp */
  int facets;                 /* to a cell's side */
  cairo_matrix_t from_pixels; /* to facets */
  float steepness;            /* turns the difference across two pixels into a slope */
  Direction light, halfway;   /* to the light, and between that and the eye */
  EvoColour ramp[EVO_RAMP_SHADES];
} Relief;

static Heights heights_new (EvoPatch at) {
  return (Heights){at, g_new0 (float, (size_t) at.columns *(size_t) at.rows)};
}

/* The weights of the four cells round a place, for Catmull and Rom's cubic. */
typedef struct {
  int first;
  float weights[4];
} Cubic;

static Cubic find_cubic (int place, int factor) {
  const int cell = evo_floor_divide (place, factor);
  const float t = (float) (place - cell * factor) / (float) factor, s = 1 - t;
  return (Cubic){cell - 1,
                 {-t * s * s / 2, 1 + t * t * (1.5F * t - 2.5F), 1 + s * s * (1.5F * s - 2.5F),
                  -s * t * t / 2}};
}

static float apply_cubic (const Cubic *self, const float *values, size_t stride) {
  return self->weights[0] * values[0] + self->weights[1] * values[stride] +
         self->weights[2] * values[2 * stride] + self->weights[3] * values[3 * stride];
}

/* Fills a patch of points that stand `factor` to a cell: along the rows, and then down. */
static void enlarge_cubically (const Heights *from, int factor, EvoPatch at, float *restrict out) {
  const size_t columns = (size_t) at.columns;
  const int top = find_cubic (at.y, factor).first,
            rows = find_cubic (at.y + at.rows - 1, factor).first + 4 - top;
  g_autofree Cubic *across = g_new (Cubic, columns);
  g_autofree float *lines = g_new0 (float, columns *(size_t) rows);
  for (size_t i = 0; i < columns; i++)
    across[i] = find_cubic (at.x + (int) i, factor);
  for (int j = 0; j < rows; j++) {
    const float *row = from->values + (ptrdiff_t) (top + j - from->at.y) * from->at.columns;
    for (size_t i = 0; i < columns; i++)
      lines[(size_t) j * columns + i] =
          apply_cubic (&across[i], row + (across[i].first - from->at.x), 1);
  }
  for (int j = 0; j < at.rows; j++, out += columns) {
    const Cubic down = find_cubic (at.y + j, factor);
    const float *line = lines + (size_t) (down.first - top) * columns;
    for (size_t i = 0; i < columns; i++)
      out[i] = apply_cubic (&down, line + i, columns);
  }
}

/* Fills a patch of points, which a matrix takes to cells. Between cells the height is linear on
 * each triangle, or bilinear on each square. Places are counted from the start of a fixed run, so
 * that they are rounded alike in any patch. */
static void sample (const Heights *from, gboolean on_triangles, const cairo_matrix_t *m,
                    EvoPatch at, float *restrict out) {
  const float *values = from->values, dx = (float) m->xx, dy = (float) m->yx;
  const int stride = from->at.columns;
  for (int row = at.y; row < at.y + at.rows; row++, out += at.columns)
    for (int first = evo_floor_divide (at.x, RUN) * RUN; first < at.x + at.columns; first += RUN) {
      const double start_x = m->xx * first + m->xy * row + m->x0,
                   start_y = m->yx * first + m->yy * row + m->y0,
                   least_x = floor (start_x + RUN * MIN (m->xx, 0)),
                   least_y = floor (start_y + RUN * MIN (m->yx, 0));
      const float left = (float) (start_x - least_x), top = (float) (start_y - least_y);
      const int corner = ((int) least_y - from->at.y) * stride + (int) least_x - from->at.x,
                end = MIN (at.x + at.columns - first, RUN);
      for (int i = MAX (at.x - first, 0); i < end; i++) {
        const float x = left + (float) i * dx, y = top + (float) i * dy, s = x - (float) (int) x,
                    t = y - (float) (int) y, twist = on_triangles ? MAX (s + t - 1, 0) : s * t;
        const int k = corner + (int) y * stride + (int) x;
        const float a = values[k], b = values[k + 1], c = values[k + stride],
                    d = values[k + stride + 1];
        out[first - at.x + i] = a + s * (b - a) + t * (c - a) + twist * (a - b - c + d);
      }
    }
}

/* The heights run from the pixel before the row to the one after it, as do the rows round them. */
static void light_row (const Relief *self, const float *heights, size_t count,
                       EvoColour *restrict out) {
  const float *above = heights - count - 1, *below = heights + count + 3,
              steepness = self->steepness;
  const Direction light = self->light, halfway = self->halfway;
  for (size_t i = 0; i < count; i++)
    out[i] = (EvoColour) (int) (CLAMP (heights[i + 1], 0, 1) * (EVO_RAMP_SHADES - 1));
  for (size_t i = 0; i < count; i++)
    out[i] = self->ramp[out[i]];
  for (size_t i = 0; i < count; i++) {
    const float x = (heights[i] - heights[i + 2]) * steepness,
                y = (above[i] - below[i]) * steepness, z = 1 / sqrtf (x * x + y * y + 1),
                facing = (x * light.x + y * light.y + light.z) * z,
                shade = AMBIENT + MAX (facing, 0);
    float glint = MAX ((x * halfway.x + y * halfway.y + halfway.z) * z, 0.5F);
    for (int squarings = 0; squarings < 5; squarings++)
      glint *= glint;
    EvoColour colour = EVO_OPAQUE;
    for (int shift = 0; shift < 24; shift += 8) {
      const int channel = (int) ((float) (int) (out[i] >> shift & 0xff) * shade + GLOSS * glint);
      colour |= (EvoColour) MIN (channel, 0xff) << shift;
    }
    out[i] = colour;
  }
}

static void paint_block (const EvoPainter *painter, EvoPatch block, EvoColour *out, size_t stride) {
  const Relief *self = (const Relief *) painter;
  const Heights pixels =
      heights_new ((EvoPatch){block.x - 1, block.y - 1, block.columns + 2, block.rows + 2});
  if (self->facets > 1) {
    const Heights facets = heights_new (evo_pyramid_find_patch (&self->from_pixels, pixels.at, 2));
    enlarge_cubically (&self->heights, self->facets, facets.at, facets.values);
    sample (&facets, FALSE, &self->from_pixels, pixels.at, pixels.values);
    g_free (facets.values);
  } else {
    sample (&self->heights, self->on_triangles, &self->from_pixels, pixels.at, pixels.values);
  }
  for (int j = 0; j < block.rows; j++, out += stride)
    light_row (self, pixels.values + (ptrdiff_t) (j + 1) * pixels.at.columns,
               (size_t) block.columns, out);
  g_free (pixels.values);
}

EVO_DEFINE_VECTORISED (static void relief_paint, paint_block,
                       (const EvoPainter *self, EvoPatch block, EvoColour *out, size_t stride),
                       (self, block, out, stride))

static void relief_free (EvoPainter *self) {
  g_free (((Relief *) self)->heights.values);
  g_free (self);
}

/* Replaces the heights by those of the next level. */
static void add_level (Relief *self, const EvoPyramid *pyramid, size_t index, EvoPatch at,
                       const float *tones, float weight) {
  const EvoPyramidLevel *level = &pyramid->levels[index];
  const EvoPatch shifted = {at.x + level->shift_x, at.y + level->shift_y, at.columns, at.rows};
  const Heights next = heights_new (at);
  const size_t count = (size_t) at.columns * (size_t) at.rows;
  g_autofree EvoCell *cells = g_new (EvoCell, count);
  if (index > 0 && self->on_triangles)
    sample (&self->heights, TRUE,
            &(cairo_matrix_t){.xx = 1.0 / pyramid->radix, .yy = 1.0 / pyramid->radix}, shifted,
            next.values);
  else if (index > 0)
    enlarge_cubically (&self->heights, pyramid->radix, shifted, next.values);
  evo_pyramid_read (level, at, cells);
  for (size_t k = 0; k < count; k++)
    next.values[k] = (index > 0 ? next.values[k] : 0.5F) + weight * tones[cells[k]];
  g_free (self->heights.values);
  self->heights = next;
}

/* Returns the usual slope of the heights, for each pixel. */
static double add_levels (Relief *self, const EvoView *view, const EvoPyramid *pyramid,
                          double side_log2) {
  g_autofree float *tones = evo_pyramid_list_tones (view, 1);
  const size_t last = pyramid->count - 1;
  EvoPatch patches[EVO_MOST_LEVELS];
  double squared_slope = 0;
  patches[last] =
      evo_pyramid_find_patch (&pyramid->levels[last].from_pixels,
                              (EvoPatch){-1, -1, view->width + 2, view->height + 2}, 2 * RIM + 1);
  for (size_t i = last; i > 0; i--)
    patches[i - 1] = evo_pyramid_find_parents (pyramid, i, patches[i], RIM);
  for (size_t i = 0; i <= last; i++) {
    const EvoPyramidLevel *level = &pyramid->levels[i];
    const double weight = (i == 0 ? 1 : evo_fade_get (FADE, level->size_log2 - side_log2)) *
                          evo_pyramid_weigh (view, side_log2, FADE, level->coarser) *
                          (self->on_triangles ? LINEAR_GAIN : CUBIC_GAIN);
    add_level (self, pyramid, i, patches[i], tones, (float) weight);
    squared_slope += pow (weight / exp2 (level->size_log2), 2);
  }
  return sqrt (squared_slope) / (view->camera.turned ? G_SQRT2 : 1);
}

static void place_light (Relief *self, double degrees) {
  const float angle = (float) (degrees * G_PI / 180),
              along = sqrtf (1 - LIGHT_HEIGHT * LIGHT_HEIGHT),
              length = sqrtf (2 + 2 * LIGHT_HEIGHT);
  self->light = (Direction){along * sinf (angle), -along * cosf (angle), LIGHT_HEIGHT};
  self->halfway =
      (Direction){self->light.x / length, self->light.y / length, (1 + LIGHT_HEIGHT) / length};
}

EvoPainter *evo_relief_new (const EvoView *view, unsigned threads) {
  const double side_log2 = evo_style_get_frame_log2 (view);
  Relief *self = g_new0 (Relief, 1);
  g_auto (EvoPyramid) pyramid = {0};
  self->parent = (EvoPainter){relief_paint, relief_free};
  self->on_triangles = evo_stencil_is_hex (evo_pattern_get_stencil (view->pattern));
  evo_pyramid_init (&pyramid, view,
                    (EvoLevelRange){side_log2 + FADE.from_log2, side_log2,
                                    side_log2 + LEAST_SAMPLED_LOG2, .margin = 1},
                    threads);
  self->steepness =
      (float) (USUAL_SLOPE / 2 / (add_levels (self, view, &pyramid, side_log2) + 1e-30));

  const EvoPyramidLevel *finest = &pyramid.levels[pyramid.count - 1];
  cairo_matrix_t to_facets;
  self->facets =
      self->on_triangles ? 1 : (int) ceil (MIN (exp2 (finest->size_log2), EVO_FAR) / WIDEST_FACET);
  cairo_matrix_init_scale (&to_facets, self->facets, self->facets);
  cairo_matrix_multiply (&self->from_pixels, &finest->from_pixels, &to_facets);
  cairo_matrix_translate (&self->from_pixels, 0.5, 0.5);
  place_light (self, view->finish.light);
  for (int i = 0; i < EVO_RAMP_SHADES; i++)
    self->ramp[i] = evo_style_get_colour (view, i / (EVO_RAMP_SHADES - 1.0));
  return &self->parent;
}
