/* The cells of a level are the corners of a mesh, and each face lies within one face of the next
 * coarser level. So a block is worked out from the coarsest level down: a face takes its parent's
 * shade, and adds what its own corners give. Only then do pixels look up their faces. */
#include "render/style/evo-styles.h"

#include "compute/base/evo-simd.h"
#include "compute/pattern/evo-stencil.h"

#include <string.h>

#define PIXEL_FADE ((EvoFade){-0.5, 1})  /* of a cell in pixels; a whole step at most */
#define WEIGHED_FADE ((EvoFade){-12, 2}) /* the same, in a picture of some 2000 pixels */
#define MOST_SHARED_CELLS 20000 /* in a level that is worked out once, and not for each block */
#define LAST_DULL_OCTAVE 8.0 /* below half the view: dull tiles that are smaller get no lighter */

/* A face's place on the ramp, from 0 to WHOLE_RAMP, with flags in its lowest two bits. */
typedef int16_t Shade;
#define WHOLE_RAMP (4 * EVO_RAMP_SHADES)
#define BLANK_HERE 1  /* its own corners are all 0 */
#define BLANK_ABOVE 2 /* an ancestor's are; or among tiles, it or an ancestor is dull */
#define FLAGS 3

#define RUN 16  /* shades that are worked on at once */
#define ROOM 48 /* past the end of a row, for the runs that overshoot it */
#define NEAR 3  /* cells from a pixel, within which the faces of any level may matter to it */
#define SAMPLES 4
#define WIDEST_PATCH 1024 /* its columns and rows together, if a cell has a pixel */

typedef enum { SQUARES, DIAMONDS, TRIANGLES } MeshKind;

/* A face is known by the floors of u = x + u_y·y, v = x + v_y·y and y. Its row is a sum of those,
 * and its index is u + row·stride. Each cell begins a face in each of `rows` rows. */
typedef struct {
  int u_y, v_y;
  int row_u, row_v, row_y;
  int rows, second_v; /* what v has more in the second row */
  int corner_count;
  struct {
    int x, y;
  } corners[2][4];
} Mesh;

static const Mesh meshes[] = {
    [SQUARES] = {0, 0, 0, 0, 1, 1, 0, 4, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
    [DIAMONDS] = {1, -1, 1, -1, 0, 2, -1, 2, {{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}}},
    [TRIANGLES] = {0, 1, -1, 1, 1, 2, 1, 3, {{{0, 0}, {1, 0}, {0, 1}}, {{1, 0}, {0, 1}, {1, 1}}}},
};

/* The faces that a patch of cells begins. */
typedef struct {
  EvoPatch at;
  int stride;
  Shade *shades;     /* either these, */
  uint32_t *colours; /* or for the finest level these */
} Faces;

typedef struct {
  Shade *tones;   /* what each value adds as a corner */
  int presence;   /* out of 256 */
  int dull_place; /* of a tile that becomes dull here */
} Weights;

typedef struct {
  EvoPainter parent;
  MeshKind mesh;
  gboolean of_tiles, holes;
  EvoCell p;
  EvoPyramid pyramid;
  Weights weights[EVO_MOST_LEVELS];
  size_t shared_count;       /* of the coarsest levels */
  Faces shared;              /* the last of those, for the whole view */
  EvoPlace samples[SAMPLES]; /* within a pixel */
  /* For each state of the flags, the ramp with 10 bits to a channel, so that samples add up. */
  uint32_t colours[(FLAGS + 1) * EVO_RAMP_SHADES];
} Mosaic;

static int index_of (const Mesh *mesh, int stride, int u, int v, int y) {
  return u + stride * (mesh->row_u * u + mesh->row_v * v + mesh->row_y * y);
}

static int find_row (const Mesh *mesh, const Faces *faces, int y, int second) {
  return index_of (mesh, faces->stride, mesh->u_y * y, mesh->v_y * y + mesh->second_v * second, y);
}

static size_t count_faces (const Mesh *mesh, const Faces *faces) {
  return (size_t) find_row (mesh, faces, faces->at.rows, 0);
}

static void spread (Shade *out, Shade shade, int length) {
  int done = 0;
  do {
    for (int i = 0; i < RUN; i++)
      out[done + i] = shade;
    done += RUN;
  } while (done < length);
}

/* Gives a row of faces their parents' shades. It starts at (x, y), counted from the parents' patch.
 * Along it u and v each pass a multiple of p once in p faces, so its parents come in two runs. Each
 * run may be written too long, since the next then covers that. */
static void inherit (const Mesh *mesh, const Faces *parents, int p, int x, int y, int second,
                     int count, Shade *out) {
  const int u = x + mesh->u_y * y, v = x + mesh->v_y * y + mesh->second_v * second,
            parent_u = evo_floor_divide (u, p), parent_v = evo_floor_divide (v, p),
            to_u = (parent_u + 1) * p - u, to_v = (parent_v + 1) * p - v, first = MIN (to_u, to_v),
            between = ABS (to_u - to_v);
  const Shade *ones = parents->shades + index_of (mesh, parents->stride, parent_u, parent_v, y / p),
              *others = ones + index_of (mesh, parents->stride, to_u < to_v, to_v < to_u, 0);
  int i = first;
  spread (out, *ones++, MIN (first, count));
  for (; p <= RUN && i < count; i += p) {
    spread (out + i, *others++, 1);
    spread (out + i + between, *ones++, 1);
  }
  for (; i < count; i += p) {
    spread (out + i, *others++, MIN (between, count - i));
    spread (out + MIN (i + between, count), *ones++, MIN (p, count - i) - between);
  }
}

/* The cells or the tones at each corner of a row of faces. */
typedef struct {
  const EvoCell *cells[4];
  const Shade *tones[4];
} Corners;

/* From the cells and the tones of the rows above and below, for faces that start at `left`. */
static Corners find_corners (const Mesh *mesh, int second, int left, const EvoCell *cells[2],
                             Shade *tones[2]) {
  Corners corners;
  for (size_t corner = 0; corner < G_N_ELEMENTS (corners.cells); corner++) {
    const int x = left + mesh->corners[second][corner].x, below = mesh->corners[second][corner].y;
    corners.cells[corner] = cells[below] + x;
    corners.tones[corner] = tones[below] + x;
  }
  return corners;
}

static void add_to_quilt (int corner_count, Corners at, int count, Shade *restrict shades) {
  for (int i = 0; i < count; i++) {
    Shade sum = (Shade) ((shades[i] & ~FLAGS) + 2);
    EvoCell any = 0;
    for (int corner = 0; corner < corner_count; corner++) {
      sum = (Shade) (sum + at.tones[corner][i]);
      any |= at.cells[corner][i];
    }
    shades[i] = (Shade) ((sum & ~FLAGS) | ((shades[i] & FLAGS) != 0 ? BLANK_ABOVE : 0) |
                         (any == 0 ? BLANK_HERE : 0));
  }
}

/* A tile is dull as evo_label_is_dull() says, which is put here with no division or branch. */
static void add_to_tiles (EvoCell p, Weights weights, Corners at, int count,
                          Shade *restrict shades) {
  const EvoCell dull_sum = p == 3 ? 3 : 0, equals_are_dull = p == 5;
  for (int i = 0; i < count; i++) {
    const EvoCell alpha = at.cells[0][i], beta = at.cells[1][i], sum = (EvoCell) (alpha + beta);
    const int dull = (sum == 0) | (sum == dull_sum) | ((alpha == beta) & equals_are_dull),
              lively = at.tones[0][i] + at.tones[1][i],
              place = shades[i] +
                      ((dull ? weights.dull_place : lively) - shades[i]) * weights.presence / 256;
    shades[i] = (Shade) ((shades[i] & FLAGS) != 0 ? shades[i]
                                                  : (place & ~FLAGS) | (dull ? BLANK_ABOVE : 0));
  }
}

static void add_corners (const Mosaic *self, const Mesh *mesh, Weights weights, Corners at,
                         int count, Shade *shades) {
  if (self->of_tiles)
    add_to_tiles (self->p, weights, at, count, shades);
  else
    add_to_quilt (mesh->corner_count, at, count, shades);
}

/* The columns of a row of a patch that are near some pixels. In a turned picture that is half of
 * them. Their number is a multiple of RUN, which spares each loop its slow end. */
static EvoPatch find_near (const EvoPyramidLevel *level, EvoPatch pixels, EvoPatch at, int y) {
  const cairo_matrix_t *m = &level->to_pixels;
  const double lows[] = {pixels.x - m->x0, pixels.y - m->y0},
               spans[] = {pixels.columns, pixels.rows}, across[] = {m->xx, m->yx},
               down[] = {m->xy, m->yy};
  double begin = 0, end = at.columns;
  for (int axis = 0; axis < 2; axis++)
    if (across[axis] != 0) {
      const double middle =
                       (lows[axis] + spans[axis] / 2 - down[axis] * (at.y + y)) / across[axis] -
                       at.x,
                   reach =
                       (spans[axis] / 2 + NEAR * fabs (down[axis])) / fabs (across[axis]) + NEAR;
      begin = MAX (begin, middle - reach);
      end = MIN (end, middle + reach + 1);
    }
  const int first = (int) MIN (begin, at.columns);
  return (EvoPatch){first, y, ((int) MAX (end - first, 0) + RUN - 1) / RUN * RUN, 1};
}

/* Overwrites each shade with its index in the table of colours, and then looks that up. */
static void colour_row (const Mosaic *self, Shade *restrict shades, int count,
                        uint32_t *restrict out) {
  const Shade flags = self->holes ? FLAGS : 0;
  for (int i = 0; i < count; i++)
    shades[i] = (Shade) ((shades[i] & flags) * EVO_RAMP_SHADES +
                         (CLAMP (shades[i], 0, WHOLE_RAMP - 1) >> 2));
  for (int i = 0; i < count; i++)
    out[i] = self->colours[(uint16_t) shades[i]];
}

/* Shades the faces of a patch that are near some pixels; or, for the finest level, colours them.
 * `parents` is NULL for the coarsest. */
static Faces shade_level (const Mosaic *self, const Mesh *mesh, size_t index, const Faces *parents,
                          EvoPatch at, EvoPatch pixels) {
  const EvoPyramidLevel *level = &self->pyramid.levels[index];
  const Weights weights = self->weights[index];
  const int p = self->pyramid.radix, width = at.columns + 1;
  const size_t cell_count = (size_t) width * (size_t) (at.rows + 1), room = (size_t) width + ROOM;
  const gboolean is_finest = index + 1 == self->pyramid.count;
  g_autofree EvoCell *cells = g_new (EvoCell, cell_count + ROOM);
  g_autofree Shade *rows = g_new0 (Shade, 3 * room);
  Faces faces = {at, at.columns + ROOM, NULL, NULL};
  if (is_finest)
    faces.colours = g_new (uint32_t, count_faces (mesh, &faces));
  else
    faces.shades = g_new0 (Shade, count_faces (mesh, &faces) + ROOM);
  evo_pyramid_read (level, (EvoPatch){at.x, at.y, width, at.rows + 1}, cells);
  memset (cells + cell_count, 0, ROOM * sizeof *cells);

  for (int y = -1; y < at.rows; y++) {
    const EvoPatch near = find_near (level, pixels, at, y);
    const EvoCell *lower = cells + (ptrdiff_t) (y + 1) * width;
    Shade *tones[] = {rows + (size_t) (y & 1) * room, rows + (size_t) (~y & 1) * room};
    const int first = MAX (near.x - 2, 0);
    for (int i = first; i < MIN (near.x + near.columns + 3, width); i++)
      tones[1][i] = weights.tones[lower[i]];
    for (int second = 0; y >= 0 && second < mesh->rows; second++) {
      const int start = find_row (mesh, &faces, y, second) + near.x;
      Shade *shades = is_finest ? rows + 2 * room : faces.shades + start;
      const Corners corners =
          find_corners (mesh, second, near.x, (const EvoCell *[]){lower - width, lower}, tones);
      if (parents != NULL)
        inherit (mesh, parents, p, at.x + near.x + level->shift_x - p * parents->at.x,
                 at.y + y + level->shift_y - p * parents->at.y, second, near.columns, shades);
      else
        spread (shades, self->of_tiles ? 0 : WHOLE_RAMP / 2, near.columns);
      add_corners (self, mesh, weights, corners, near.columns, shades);
      if (is_finest)
        colour_row (self, shades, near.columns, faces.colours + start);
    }
  }
  return faces;
}

/* The faces of level `count` − 1 under some pixels. It starts from the last shared level, if there
 * is one, and works out each finer level in turn. */
static Faces shade (const Mosaic *self, const Mesh *mesh, size_t count, EvoPatch pixels, int rim) {
  EvoPatch patches[EVO_MOST_LEVELS];
  Faces faces = self->shared;
  patches[count - 1] =
      evo_pyramid_find_patch (&self->pyramid.levels[count - 1].from_pixels, pixels, rim);
  for (size_t i = count - 1; i > self->shared_count; i--)
    patches[i - 1] = evo_pyramid_find_parents (&self->pyramid, i, patches[i], 1);
  for (size_t i = self->shared_count; i < count; i++) {
    const Faces parents = faces;
    faces = shade_level (self, mesh, i, i > 0 ? &parents : NULL, patches[i], pixels);
    if (i > self->shared_count)
      g_free (parents.shades);
  }
  return faces;
}

/* The face under one sample of each pixel of a row. Places are stepped through in fixed point,
 * with as many bits after the point as any block's patch leaves. */
static void find_faces (const Mesh *mesh, const Faces *faces, EvoPlace start, EvoPlace step,
                        int count, int *restrict out) {
  const int bits =
      30 - (int) g_bit_storage ((guint32) (WIDEST_PATCH * (1 + fabs (step.x) + fabs (step.y))));
  const double unit = 1 << bits, first_x = (start.x - faces->at.x) * unit,
               first_y = (start.y - faces->at.y) * unit;
  const int dx = (int) lrint (step.x * unit), dy = (int) lrint (step.y * unit),
            stride = faces->stride;
  for (int i = 0, x = (int) first_x, y = (int) first_y; i < count; i++, x += dx, y += dy)
    out[i] = index_of (mesh, stride, (x + mesh->u_y * y) >> bits, (x + mesh->v_y * y) >> bits,
                       y >> bits);
}

static void paint_on_mesh (const Mosaic *self, const Mesh *mesh, EvoPatch block, EvoColour *out,
                           size_t stride) {
  const cairo_matrix_t *matrix = &self->pyramid.levels[self->pyramid.count - 1].from_pixels;
  const Faces faces = shade (self, mesh, self->pyramid.count, block, 1);
  g_autofree uint32_t *colours = faces.colours;
  const size_t count = (size_t) block.columns;
  g_autofree int *found = g_new (int, SAMPLES *count);
  for (int j = 0; j < block.rows; j++, out += stride) {
    for (size_t sample = 0; sample < SAMPLES; sample++) {
      EvoPlace start = {block.x + self->samples[sample].x, block.y + j + self->samples[sample].y};
      start = (EvoPlace){matrix->xx * start.x + matrix->xy * start.y + matrix->x0,
                         matrix->yx * start.x + matrix->yy * start.y + matrix->y0};
      find_faces (mesh, &faces, start, (EvoPlace){matrix->xx, matrix->yx}, block.columns,
                  found + sample * count);
    }
    for (size_t i = 0; i < count; i++)
      out[i] = colours[found[i]] + colours[found[count + i]] + colours[found[2 * count + i]] +
               colours[found[3 * count + i]];
    for (size_t i = 0; i < count; i++)
      out[i] = evo_colour_from_rgb (out[i] >> 22, out[i] >> 12 & 0xff, out[i] >> 2 & 0xff);
  }
}

/* Each call names its mesh as a constant, so that the compiler can make a version for each. */
static void paint_block (const EvoPainter *painter, EvoPatch block, EvoColour *out, size_t stride) {
  const Mosaic *self = (const Mosaic *) painter;
  if (self->mesh == DIAMONDS)
    paint_on_mesh (self, &meshes[DIAMONDS], block, out, stride);
  else if (self->mesh == TRIANGLES)
    paint_on_mesh (self, &meshes[TRIANGLES], block, out, stride);
  else
    paint_on_mesh (self, &meshes[SQUARES], block, out, stride);
}

EVO_DEFINE_VECTORISED (static void mosaic_paint, paint_block,
                       (const EvoPainter *self, EvoPatch block, EvoColour *out, size_t stride),
                       (self, block, out, stride))

static void mosaic_free (EvoPainter *painter) {
  Mosaic *self = (Mosaic *) painter;
  for (size_t i = 0; i < self->pyramid.count; i++)
    g_free (self->weights[i].tones);
  evo_pyramid_clear (&self->pyramid);
  g_free (self->shared.shades);
  g_free (self);
}

/* Dull tiles are the darker the larger they were when they became so. The others keep to the light
 * end of the ramp, unless the prime has too few dull tiles to make a picture of. */
static void weigh_levels (Mosaic *self, const EvoView *view, double side_log2) {
  g_autofree float *tones = evo_pyramid_list_tones (view, (size_t) meshes[self->mesh].corner_count);
  const gboolean has_few_colours = self->p <= 5;
  for (size_t i = 0; i < self->pyramid.count; i++) {
    const EvoPyramidLevel *level = &self->pyramid.levels[i];
    const gboolean is_seed = level->coarser == evo_pattern_get_depth (view->pattern);
    const double presence = is_seed || i == 0 ? 1 : evo_fade_get (PIXEL_FADE, level->size_log2),
                 smallness = CLAMP ((side_log2 - 1 - level->size_log2) / LAST_DULL_OCTAVE, 0, 1),
                 dull_place = is_seed ? 0 : pow (smallness, 1.3) * (has_few_colours ? 0.85 : 0.2),
                 middle = self->of_tiles ? (has_few_colours ? 0.96 : 0.62) / 2 : 0,
                 weight = self->of_tiles ? (has_few_colours ? 0.04 : 0.55) / (2 * G_SQRT2)
                                         : presence *
                                               evo_pyramid_weigh (view, side_log2, WEIGHED_FADE,
                                                                  level->coarser) /
                                               sqrt (meshes[self->mesh].corner_count);
    self->weights[i] =
        (Weights){g_new (Shade, self->p), (int) (256 * presence), (int) (dull_place * WHOLE_RAMP)};
    for (EvoCell value = 0; value < self->p; value++)
      self->weights[i].tones[value] = (Shade) lrint ((middle + weight * tones[value]) * WHOLE_RAMP);
  }
}

static void list_colours (Mosaic *self, const EvoView *view) {
  const uint32_t blankness[] = {0, (uint32_t) self->weights[self->pyramid.count - 1].presence, 256,
                                256};
  for (size_t i = 0; i < EVO_RAMP_SHADES; i++) {
    const EvoColour shade = evo_style_get_colour (view, (double) i / (EVO_RAMP_SHADES - 1));
    for (size_t flags = 0; flags <= FLAGS; flags++) {
      const EvoColour colour = evo_colour_mix (shade, view->ramp->colours[0], blankness[flags]);
      self->colours[flags * EVO_RAMP_SHADES + i] =
          (uint32_t) (evo_colour_red (colour) << 20 | evo_colour_green (colour) << 10 |
                      evo_colour_blue (colour));
    }
  }
}

/* The samples have the symmetries of a square, and lie off the lines that the edges of faces
 * usually run along. */
static void place_samples (Mosaic *self, gboolean edges_are_aslant) {
  for (int i = 0; i < SAMPLES; i++) {
    const double angle = (edges_are_aslant ? 0 : G_PI_4) + i * G_PI_2;
    self->samples[i] = (EvoPlace){0.5 + cos (angle) / sqrt (8), 0.5 + sin (angle) / sqrt (8)};
  }
}

static void share_coarse_levels (Mosaic *self, const EvoView *view) {
  const EvoPatch whole = {0, 0, view->width, view->height};
  size_t count = 0;
  for (; count + 1 < self->pyramid.count; count++) {
    const EvoPatch at = evo_pyramid_find_patch (&self->pyramid.levels[count].from_pixels, whole, 0);
    if ((double) at.columns * at.rows > MOST_SHARED_CELLS)
      break;
  }
  if (count > 0)
    self->shared = shade (self, &meshes[self->mesh], count, whole, NEAR + 2);
  self->shared_count = count;
}

EvoPainter *evo_mosaic_new (const EvoView *view, unsigned threads) {
  const EvoStencil *move = evo_pattern_get_stencil (view->pattern);
  const double side_log2 = evo_style_get_side_log2 (view),
               step = log2 (evo_pattern_get_radix (view->pattern));
  Mosaic *self = g_new0 (Mosaic, 1);
  self->parent = (EvoPainter){mosaic_paint, mosaic_free};
  if (evo_stencil_is_plus (move) || evo_stencil_is_hex (move))
    self->mesh = evo_stencil_is_plus (move) ? DIAMONDS : TRIANGLES;
  self->of_tiles = view->style == EVO_STYLE_TILES;
  self->holes = view->finish.holes;
  self->p = evo_pattern_get_modulus (view->pattern);
  evo_pyramid_init (&self->pyramid, view,
                    (EvoLevelRange){PIXEL_FADE.from_log2, side_log2 - 1 + step,
                                    .least_sampled = PIXEL_FADE.from_log2},
                    threads);
  weigh_levels (self, view, side_log2);
  list_colours (self, view);
  place_samples (self, (self->mesh == DIAMONDS) != view->camera.turned);
  share_coarse_levels (self, view);
  return &self->parent;
}
