/* Each block of pixels is worked out from the coarsest step that matters down to the finest.
 * Nothing jumps during a zoom: a step's weight in the colour falls to 0 both as its tiles outgrow
 * the view and as they shrink below a pixel. */
#include "render/style/evo-styles.h"

#include "compute/evolution/evo-substitution.h"
#include "render/colour/evo-light.h"

#include <cairo.h>
#include <math.h>

#define BLOCK_SIDE 64 /* pixels */
#define FRACTION_BITS 48
#define MOST_LEVELS 32        /* from half a pixel to a million, by factors of 2 */
#define FADE_FROM_LOG2 (-1.0) /* of a tile's side in pixels */
#define FADE_OCTAVES 2.0
#define LAST_DULL_OCTAVE 8.0 /* below half the view: dull tiles that are smaller get no lighter */
#define DECAY 0.6            /* of a step's weight in the quilt */
#define QUILT_SPAN 4.4       /* standard deviations, from one end of the ramp to the other */

typedef struct {
  EvoPattern *cells;
  EvoPoint origin;  /* in `cells`: the place that every level counts its tiles from */
  float presence;   /* from 0 to 1, as its tiles grow from half a pixel to two */
  float weight;     /* in the quilt */
  float dull_place; /* on the ramp, of a tile that becomes dull here */
  float depth;      /* how many steps smaller its tiles are than half the view */
} Level;

typedef struct {
  EvoShading parent;
  EvoStyle style;
  EvoCell p;
  size_t width;
  Level levels[MOST_LEVELS]; /* the coarsest first */
  size_t count;
  cairo_matrix_t to_tiles; /* from pixels to (u, v) of the finest level */

  float tones[EVO_MAX_MODULUS];
  EvoLight ramp[EVO_RAMP_SHADES], background;
  EvoShades shades;
} Mosaic;

/* What a tile has from its ancestors. */
typedef struct {
  float place; /* on the ramp */
  float blank; /* how much of the background shows in a quilt; among tiles, 1 once it is dull */
} Shade;

typedef struct {
  EvoTileWindow at;
  Shade *shades;
} Block;

static slong divide (slong number, slong divisor) {
  return number / divisor - (number % divisor < 0);
}

static EvoTileWindow find_parents (EvoTileWindow at, EvoCell p) {
  const slong r = divide (at.r, p), s = divide (at.s, p);
  return (EvoTileWindow){r, s, (size_t) (divide (at.r + (slong) at.width - 1, p) - r + 1),
                         (size_t) (divide (at.s + (slong) at.height - 1, p) - s + 1)};
}

static Shade add_to_quilt (const Mosaic *self, const Level *level, Shade parent, EvoLabel label) {
  const gboolean blank = label.alpha == 0 && label.beta == 0;
  return (Shade){parent.place +
                     level->weight * (self->tones[label.alpha] + self->tones[label.beta]),
                 blank ? MAX (parent.blank, level->presence) : parent.blank};
}

/* Dull tiles are the darker the larger they were when they became so. The others keep to the light
 * end of the ramp, unless the prime has too few dull tiles to make a picture of. */
static Shade add_to_tiles (const Mosaic *self, const Level *level, Shade parent, EvoLabel label) {
  if (parent.blank > 0)
    return parent;
  const gboolean dull = evo_label_is_dull (label, self->p);
  const float tone = (self->tones[label.alpha] + self->tones[label.beta]) / (2 * (float) G_SQRT2),
              lively = self->p <= 5 ? 0.96F + 0.04F * tone : 0.62F + 0.55F * tone,
              own = dull ? level->dull_place : lively;
  return (Shade){parent.place + level->presence * (own - parent.place), dull ? 1.0F : 0.0F};
}

/* Shades the tiles of one level from their parents, which it frees. */
static Block descend (const Mosaic *self, const Level *level, Block parents, EvoTileWindow at) {
  g_autofree EvoLabel *labels = g_new (EvoLabel, at.width * at.height);
  g_autofree size_t *parent_column = g_new0 (size_t, at.width);
  const Block block = {at, g_new0 (Shade, at.width * at.height)};
  evo_substitution_read (level->cells, &level->origin, at, labels);
  for (size_t i = 0; i < at.width; i++)
    parent_column[i] = (size_t) (divide (at.r + (slong) i, self->p) - parents.at.r);
  for (size_t j = 0, k = 0; j < at.height; j++) {
    const Shade *row =
        parents.shades +
        (size_t) (divide (at.s + (slong) j, self->p) - parents.at.s) * parents.at.width;
    if (self->style == EVO_STYLE_QUILT)
      for (size_t i = 0; i < at.width; i++, k++)
        block.shades[k] = add_to_quilt (self, level, row[parent_column[i]], labels[k]);
    else
      for (size_t i = 0; i < at.width; i++, k++)
        block.shades[k] = add_to_tiles (self, level, row[parent_column[i]], labels[k]);
  }
  g_free (parents.shades);
  return block;
}

static Shade *shade_tiles (const Mosaic *self, EvoTileWindow finest) {
  EvoTileWindow windows[MOST_LEVELS + 1];
  windows[self->count] = finest;
  for (size_t l = self->count; l > 0; l--)
    windows[l - 1] = find_parents (windows[l], self->p);
  Block block = {windows[0], g_new0 (Shade, windows[0].width * windows[0].height)};
  for (size_t l = 0; l < self->count; l++)
    block = descend (self, &self->levels[l], block, windows[l + 1]);
  return block.shades;
}

static EvoLight *light_tiles (const Mosaic *self, EvoTileWindow at) {
  g_autofree Shade *shades = shade_tiles (self, at);
  EvoLight *lights = g_new (EvoLight, at.width * at.height);
  const gboolean is_quilt = self->style == EVO_STYLE_QUILT;
  for (size_t k = 0; k < at.width * at.height; k++) {
    const int shade =
        (int) ((shades[k].place + (is_quilt ? 0.5F : 0)) * (EVO_RAMP_SHADES - 1) + 0.5F);
    const EvoLight light = self->ramp[CLAMP (shade, 0, EVO_RAMP_SHADES - 1)];
    lights[k] = is_quilt ? light + shades[k].blank * (self->background - light) : light;
  }
  return lights;
}

/* A rim of one tile takes up any error of rounding. */
static EvoTileWindow find_tiles (const cairo_matrix_t *m, size_t columns, size_t rows) {
  const double u = m->x0 + (m->xx * (double) columns + m->xy * (double) rows) / 2,
               v = m->y0 + (m->yx * (double) columns + m->yy * (double) rows) / 2,
               across = (fabs (m->xx) * (double) columns + fabs (m->xy) * (double) rows) / 2,
               down = (fabs (m->yx) * (double) columns + fabs (m->yy) * (double) rows) / 2;
  const slong r = (slong) floor (u - across) - 1, s = (slong) floor (v - down) - 1;
  return (EvoTileWindow){r, s, (size_t) ((slong) floor (u + across) - r + 2),
                         (size_t) ((slong) floor (v + down) - s + 2)};
}

/* Places among the tiles are stepped through in fixed point, which is quicker to round down. */
static int64_t to_fixed (double place) {
  return llround (place * (double) ((int64_t) 1 << FRACTION_BITS));
}

static size_t index_at (int64_t u, int64_t v, size_t width) {
  return (size_t) (v >> FRACTION_BITS) * width + (size_t) (u >> FRACTION_BITS);
}

/* Each pixel is the mean of 2×2 points. */
static void fill_block (const Mosaic *self, size_t left, size_t top, size_t columns, size_t rows,
                        EvoColour *out) {
  cairo_matrix_t m = self->to_tiles;
  cairo_matrix_translate (&m, (double) left, (double) top);
  const EvoTileWindow at = find_tiles (&m, columns, rows);
  g_autofree EvoLight *lights = light_tiles (self, at);
  const int64_t du = to_fixed (m.xx / 2), dv = to_fixed (m.yx / 2), below_u = to_fixed (m.xy / 2),
                below_v = to_fixed (m.yy / 2);
  for (size_t j = 0; j < rows; j++, out += self->width) {
    const double y = (double) j + 0.25;
    int64_t u = to_fixed (m.x0 - (double) at.r + m.xy * y + m.xx / 4),
            v = to_fixed (m.y0 - (double) at.s + m.yy * y + m.yx / 4);
    for (size_t i = 0; i < columns; i++) {
      EvoLight sum = {0};
      for (int half = 0; half < 2; half++, u += du, v += dv)
        sum += lights[index_at (u, v, at.width)] +
               lights[index_at (u + below_u, v + below_v, at.width)];
      out[i] = evo_light_to_colour (&self->shades, sum / 4);
    }
  }
}

static void mosaic_fill (const EvoShading *shading, size_t top, size_t rows, EvoColour *out) {
  const Mosaic *self = (const Mosaic *) shading;
  for (size_t j = 0; j < rows; j += BLOCK_SIDE)
    for (size_t left = 0; left < self->width; left += BLOCK_SIDE)
      fill_block (self, left, top + j, MIN (BLOCK_SIDE, self->width - left),
                  MIN (BLOCK_SIDE, rows - j), out + j * self->width + left);
}

static void mosaic_free (EvoShading *shading) {
  Mosaic *self = (Mosaic *) shading;
  for (Level *level = self->levels; level < self->levels + self->count; level++) {
    evo_pattern_unref (level->cells);
    evo_point_clear (&level->origin);
  }
  g_free (self);
}

/* Keeps the cells round the middle of the view, out to well beyond it. */
static void focus_level (Level *level, EvoPattern *pattern, const EvoView *view,
                         const EvoPoint *origin) {
  g_auto (EvoRect) sight = {0};
  evo_camera_get_rect (&view->camera, pattern, view->width + 4 * BLOCK_SIDE,
                       view->height + 4 * BLOCK_SIDE, &sight);
  evo_rect_grow (&sight, 8);
  level->cells = evo_pattern_focus (pattern, &sight);
  fmpz_sub (&level->origin.x, &origin->x, &sight.x);
  fmpz_sub (&level->origin.y, &origin->y, &sight.y);
}

static void map_pixels (Mosaic *self, const EvoView *view, const EvoPattern *finest,
                        const EvoPoint *origin) {
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO, pixel = EVO_FRACTION_ZERO;
  evo_camera_measure (&view->camera, finest, &x, &y, &pixel);
  fmpq_sub_fmpz (&x, &x, &origin->x);
  fmpq_sub_fmpz (&y, &y, &origin->y);
  const double right = evo_fraction_to_double (&x, 1e15), down = evo_fraction_to_double (&y, 1e15),
               side = evo_fraction_to_double (&pixel, 2), aslant = view->camera.turned ? 0 : side;
  cairo_matrix_init (&self->to_tiles, side, aslant, aslant, -side, right + down, right - down);
  cairo_matrix_translate (&self->to_tiles, -view->width / 2.0, -view->height / 2.0);
}

/* However large its tiles are, a step keeps its weight until the next one has faded in. */
static void weigh_levels (Mosaic *self) {
  const Level *end = self->levels + self->count;
  double norm = 0;
  for (Level *level = self->levels; level < end; level++) {
    const double kept = level + 1 < end ? 1 - level[1].presence : 1;
    level->weight = (float) (level->presence * CLAMP (level->depth, kept, 1) *
                             pow (DECAY, MAX (level->depth, 0)));
    norm += 2 * level->weight * level->weight;
  }
  for (Level *level = self->levels; level < end; level++)
    level->weight /= (float) (sqrt (norm) * QUILT_SPAN);
}

static void choose_levels (Mosaic *self, const EvoView *view) {
  const double step = log2 (self->p),
               side_log2 = evo_camera_get_cell_log2 (&view->camera, view->pattern),
               half_log2 = fmax (evo_view_get_style_span (view) + side_log2 - 1, 1),
               depth = evo_pattern_get_depth (view->pattern);
  const unsigned finest =
                     (unsigned) CLAMP (floor ((FADE_FROM_LOG2 - side_log2) / step) + 1, 0, depth),
                 coarsest =
                     (unsigned) CLAMP (ceil ((half_log2 - side_log2) / step) + 1, finest, depth);
  g_auto (EvoPoint) origin = {0};

  self->count = coarsest - finest + 1;
  for (size_t l = 0; l < self->count; l++) {
    g_autoptr (EvoPattern) pattern = evo_pattern_coarser (view->pattern, coarsest - (unsigned) l);
    const double own_log2 = side_log2 + (double) (coarsest - l) * step;
    if (l == 0)
      evo_camera_get_cell (&view->camera, pattern, 0, 0, &origin);
    fmpz_mul_ui (&origin.x, &origin.x, l > 0 ? self->p : 1);
    fmpz_mul_ui (&origin.y, &origin.y, l > 0 ? self->p : 1);
    focus_level (&self->levels[l], pattern, view, &origin);
    self->levels[l].presence =
        l == 0 ? 1 : (float) CLAMP ((own_log2 - FADE_FROM_LOG2) / FADE_OCTAVES, 0, 1);
    self->levels[l].depth = (float) ((half_log2 - own_log2) / step);
    self->levels[l].dull_place =
        (float) (pow (CLAMP ((half_log2 - own_log2) / LAST_DULL_OCTAVE, 0, 1), 1.3) *
                 (self->p <= 5 ? 0.85 : 0.2));
    if (evo_pattern_get_depth (pattern) == 0) /* what is round the seed is background */
      self->levels[l].dull_place = 0;
    if (l + 1 == self->count)
      map_pixels (self, view, pattern, &origin);
  }
}

EvoShading *evo_mosaic_new (const EvoView *view) {
  Mosaic *self = g_new0 (Mosaic, 1);
  self->parent = (EvoShading){mosaic_fill, mosaic_free};
  self->style = view->style;
  self->p = evo_pattern_get_modulus (view->pattern);
  self->width = (size_t) view->width;
  choose_levels (self, view);
  weigh_levels (self);
  for (EvoCell value = 0; value < self->p; value++)
    self->tones[value] =
        (float) (cos (2 * G_PI * value / self->p) + sin (2 * G_PI * value / self->p));
  for (int i = 0; i < EVO_RAMP_SHADES; i++)
    self->ramp[i] =
        evo_light_from_colour (evo_shading_get_colour (view, i / (EVO_RAMP_SHADES - 1.0)));
  self->background = evo_light_from_colour (view->ramp->colours[0]);
  evo_shades_init (&self->shades);
  return &self->parent;
}
