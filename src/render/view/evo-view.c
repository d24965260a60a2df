#include "render/view/evo-view.h"

#include "compute/pattern/evo-hull.h"

#include <math.h>

#define MARGIN 0.04 /* of the shorter side, on each side */
#define SMOOTH_MARGIN 0.03
#define OUT_OF_SIGHT 50 /* pixels */
#define LARGEST_CELL 512.0
#define SMALLEST_PATTERN 48.0
#define SMALLEST_ENDLESS_CELL (1.0 / 64)
#define SNAP_BELOW 8      /* pixels per cell, below which uneven cells make a moiré */
#define MAX_SNAP_LOSS 0.2 /* of the picture's size */

void evo_view_set_content (EvoView *self, const EvoView *other) {
  G_GNUC_UNUSED g_autoptr (EvoPalette) old_palette = self->palette, old_ramp = self->ramp;
  evo_pattern_set (&self->pattern, other->pattern);
  evo_pattern_set (&self->lamps, other->lamps);
  evo_pattern_set (&self->hints, other->hints);
  evo_pattern_set (&self->lights, other->lights);
  evo_board_set (&self->board, &other->board);
  evo_tiling_set (&self->tiling, other->tiling);
  self->palette = other->palette != NULL ? evo_palette_ref (other->palette) : NULL;
  self->ramp = other->ramp != NULL ? evo_palette_ref (other->ramp) : NULL;
  self->style = other->style;
  self->finish = other->finish;
  self->camera.hexagonal = other->camera.hexagonal;
  self->camera.turned = other->camera.turned;
  self->screen.marked = other->screen.marked;
  self->glows = other->glows;
  self->screen.rounded = other->screen.rounded;
  self->average = other->average;
  self->smooth = other->smooth;
  self->hints_are_weights = other->hints_are_weights;
  self->diamonds = other->diamonds;
  self->axis_names = other->axis_names;
}

void evo_view_set (EvoView *self, const EvoView *other) {
  evo_view_set_content (self, other);
  evo_camera_set (&self->camera, &other->camera);
  self->width = other->width;
  self->height = other->height;
  self->density = other->density;
  self->is_moving = other->is_moving;
  self->screen.is_still = other->screen.is_still;
  self->screen.high_contrast = other->screen.high_contrast;
  self->screen.text_scale = other->screen.text_scale;
}

void evo_view_clear (EvoView *self) {
  evo_view_set (self, &EVO_VIEW_INIT);
}

double evo_view_get_cell_pixels (const EvoView *self) {
  const double pixels = exp2 (evo_camera_get_cell_log2 (&self->camera, self->pattern));
  return MIN (pixels, EVO_FAR);
}

static void locate_on_grid (const EvoView *self, const EvoPoint *cell, double *x, double *y) {
  evo_camera_locate (&self->camera, self->pattern, cell, x, y);
  *x += self->width / 2.0;
  *y += self->height / 2.0;
}

void evo_view_locate_place (const EvoView *self, EvoPlace place, double *x, double *y) {
  locate_on_grid (self, &(EvoPoint){0}, x, y);
  *x += place.x * evo_view_get_cell_pixels (self);
  *y += place.y * evo_view_get_cell_pixels (self);
}

void evo_view_locate (const EvoView *self, const EvoPoint *cell, double *x, double *y) {
  size_t tile = 0;
  if (self->tiling != NULL && evo_board_find_cell (&self->tiling->board, cell, &tile))
    evo_view_locate_place (self, self->tiling->places[tile], x, y);
  else
    locate_on_grid (self, cell, x, y);
}

void evo_view_get_cell (const EvoView *self, double x, double y, EvoPoint *cell) {
  if (self->tiling == NULL) {
    evo_camera_get_cell (&self->camera, self->pattern, x - self->width / 2.0,
                         y - self->height / 2.0, cell);
    return;
  }
  const double unit = evo_view_get_cell_pixels (self);
  double left = 0, top = 0;
  locate_on_grid (self, &(EvoPoint){0}, &left, &top);
  const EvoPoint picked =
      evo_tiling_pick (self->tiling, (EvoPlace){(x - left) / unit, (y - top) / unit});
  evo_point_set (cell, &picked);
}

void evo_view_get_sight (const EvoView *self, const EvoPattern *pattern, EvoRect *sight) {
  /* To the outer edges of the pixels, where cells are smaller than those. */
  const int more = evo_level_shows_every_cell (pattern, &self->camera) ? 0 : 1;
  evo_camera_get_rect (&self->camera, pattern, self->width + more, self->height + more, sight);
  if (evo_pattern_get_bounds (pattern) != NULL)
    evo_rect_intersect (sight, evo_pattern_get_bounds (pattern));
}

double evo_sight_count_cells (const EvoRect *sight) {
  return (double) evo_number_clamp (&sight->width, G_MAXUINT32) *
         (double) evo_number_clamp (&sight->height, G_MAXUINT32);
}

EvoLevel evo_view_choose_level (const EvoView *self, uint64_t most_cells) {
  if (self->style != EVO_STYLE_CELLS)
    return (EvoLevel){0};
  EvoLevel level = evo_level_choose (self->pattern, &self->camera);
  if (!self->average || evo_level_shows_every_cell (self->pattern, &self->camera))
    return level;
  g_auto (EvoRect) sight = {0};
  evo_view_get_sight (self, self->pattern, &sight);
  level.not_averaged =
      !evo_camera_is_upright (&self->camera) || !evo_rect_is_within (&sight, most_cells);
  return level.not_averaged ? level : (EvoLevel){.kind = EVO_LEVEL_AVERAGE};
}

void evo_style_hold_colours (EvoStyle style, EvoCamera *camera, int width, int height) {
  if (style != EVO_STYLE_CELLS && camera->style_side == 0)
    camera->style_side = MIN (width, height);
}

double evo_view_get_style_span (const EvoView *self) {
  const EvoCamera *camera = &self->camera;
  const int side = camera->style_side > 0 ? camera->style_side : MIN (self->width, self->height);
  g_auto (fmpq) width = EVO_FRACTION_ZERO, height = EVO_FRACTION_ZERO;
  evo_camera_measure_rect (camera, self->pattern, evo_pattern_get_home (self->pattern), &width,
                           &height);
  fmpq *shorter = fmpq_cmp (&width, &height) < 0 ? &width : &height;
  fmpq_add_ui (shorter, shorter, camera->turned ? 0 : 1);
  const gboolean is_endless =
      evo_pattern_get_bounds (self->pattern) == NULL && evo_pattern_get_depth (self->pattern) > 0;
  return fmin (log2 (side) - evo_camera_get_cell_log2 (camera, self->pattern),
               is_endless ? INFINITY : evo_fraction_log2 (shorter));
}

void evo_view_set_style_span (EvoView *self, double span) {
  evo_camera_set_style_side (&self->camera,
                             exp2 (span + evo_camera_get_cell_log2 (&self->camera, self->pattern)),
                             self->width, self->height);
}

void evo_view_resize (EvoView *self, int width, int height) {
  evo_style_hold_colours (self->style, &self->camera, self->width, self->height);
  evo_camera_resize (&self->camera, self->width, self->height, width, height);
  self->width = width;
  self->height = height;
}

static double locate_edge (const fmpz *line, const fmpq *middle, const fmpq *pixel, int pixels) {
  g_auto (fmpq) offset = EVO_FRACTION_ZERO;
  fmpq_add_fmpz (&offset, &(fmpq){-1, 2}, line);
  fmpq_sub (&offset, &offset, middle);
  fmpq_div (&offset, &offset, pixel);
  return ceil ((pixels - 1) / 2.0 + evo_fraction_to_double (&offset, pixels / 2.0 + OUT_OF_SIGHT));
}

void evo_view_locate_corners (const EvoView *self, const EvoRect *rect, EvoPlace corners[4]) {
  const double half = evo_view_get_cell_pixels (self) / 2;
  g_auto (EvoPoint) cell = {0};
  for (ulong i = 0; i < 4; i++) {
    const ulong right = i == 1 || i == 2, below = i >= 2;
    EvoPlace out = {right ? half : -half, below ? half : -half};
    fmpz_sub_ui (&cell.x, &rect->x, right);
    fmpz_sub_ui (&cell.y, &rect->y, below);
    fmpz_addmul_ui (&cell.x, &rect->width, right);
    fmpz_addmul_ui (&cell.y, &rect->height, below);
    locate_on_grid (self, &cell, &corners[i].x, &corners[i].y);
    evo_camera_slant (&self->camera, &out.x, &out.y);
    corners[i] = (EvoPlace){corners[i].x + out.x, corners[i].y + out.y};
  }
}

EvoBox evo_view_locate_rect (const EvoView *self, const EvoRect *rect) {
  if (self->camera.turned) {
    EvoPlace corners[4];
    evo_view_locate_corners (self, rect, corners);
    return (EvoBox){corners[0].x, corners[1].y, corners[2].x, corners[3].y};
  }
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO, pixel = EVO_FRACTION_ZERO;
  g_auto (EvoPoint) end = {0};
  evo_camera_measure (&self->camera, self->pattern, &x, &y, &pixel);
  fmpz_add (&end.x, &rect->x, &rect->width);
  fmpz_add (&end.y, &rect->y, &rect->height);
  return (EvoBox){locate_edge (&rect->x, &x, &pixel, self->width),
                  locate_edge (&rect->y, &y, &pixel, self->height),
                  locate_edge (&end.x, &x, &pixel, self->width),
                  locate_edge (&end.y, &y, &pixel, self->height)};
}

double evo_view_count_pixels (const EvoView *self, const EvoRect *sight) {
  const EvoBox box = evo_view_locate_rect (self, sight);
  return CLAMP (box.right - box.left, 1, self->width) *
         CLAMP (box.bottom - box.top, 1, self->height);
}

GArray *evo_view_locate_sides (const EvoView *self, const EvoPattern *level, const GArray *sides) {
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (EvoEdge));
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO, pixel = EVO_FRACTION_ZERO,
                room = EVO_FRACTION_ZERO;
  EvoPlace right = {1, 0}, below = {0, 1};
  evo_camera_measure (&self->camera, level, &x, &y, &pixel);
  evo_camera_unslant (&self->camera, &right.x, &right.y);
  evo_camera_unslant (&self->camera, &below.x, &below.y);
  for (guint i = 0; i < sides->len; i++) {
    const EvoSide *side = &g_array_index (sides, EvoSide, i);
    fmpq_set_fmpz_frac (&room, &side->twice_limit, &(fmpz){2});
    fmpq_submul (&room, &x, &(fmpq){side->normal_x, 1});
    fmpq_submul (&room, &y, &(fmpq){side->normal_y, 1});
    fmpq_div (&room, &room, &pixel);
    const double across = right.x * (double) side->normal_x + right.y * (double) side->normal_y,
                 down = below.x * (double) side->normal_x + below.y * (double) side->normal_y,
                 length = hypot (across, down),
                 depth = evo_fraction_to_double (&room, EVO_FAR * EVO_FAR) +
                         (across * self->width + down * self->height) / 2;
    g_array_append_vals (edges, &(EvoEdge){across / length, down / length, depth / length}, 1);
  }
  return edges;
}

/* log2 of the smallest sensible cell. */
static double smallest_cell_log2 (const EvoView *self) {
  const EvoRect *bounds =
      self->tiling != NULL ? &self->tiling->home : evo_pattern_get_bounds (self->pattern);
  if (bounds == NULL)
    return log2 (SMALLEST_ENDLESS_CELL) -
           evo_pattern_get_depth (self->pattern) * log2 (evo_pattern_get_radix (self->pattern));
  g_auto (fmpz) extent = 0;
  fmpz_add (&extent, &bounds->width, &bounds->height);
  return log2 (2 * SMALLEST_PATTERN * self->density) - fmpz_dlog (&extent) / G_LN2;
}

int evo_view_limit_zoom (const EvoView *self, int units) {
  const double cell = evo_camera_get_cell_log2 (&self->camera, self->pattern);
  const double most = (log2 (LARGEST_CELL * self->density) - cell) * EVO_OCTAVE;
  const double least = (smallest_cell_log2 (self) - cell) * EVO_OCTAVE;
  return (int) llround (CLAMP (units, MIN (least, 0), MAX (most, 0)));
}

/* Gives the cells of the deepest step in sight a whole number of pixels, where that costs little.
 * Which step that is does not depend on the pattern's own, so the picture stays in place. A smooth
 * view needs this only for a step that would be just finer than its pixels. */
static void snap_to_pixels (EvoView *self, double most_growth) {
  const double step = log2 (evo_pattern_get_radix (self->pattern));
  const double cell = evo_camera_get_cell_log2 (&self->camera, self->pattern);
  const double room = cell + log2 (most_growth);
  const double finer_steps = floor (room / step);
  const double pixels = exp2 (cell - finer_steps * step);
  const double whole = floor (pixels * most_growth);
  if (whole >= SNAP_BELOW || (self->smooth && pixels >= 1) ||
      whole < pixels * (1 - MAX_SNAP_LOSS) ||
      finer_steps < -(double) evo_pattern_get_depth (self->pattern))
    return;

  g_auto (fmpq) factor = EVO_FRACTION_ZERO;
  fmpq_set_si (&factor, evo_pattern_get_radix (self->pattern), 1);
  fmpq_pow_si (&factor, &factor, (slong) finer_steps);
  evo_camera_set_cell_pixels (&self->camera, self->pattern, whole);
  fmpq_div (&self->camera.unit, &self->camera.unit, &factor);
}

void evo_view_fit (EvoView *self, const EvoRect *cells) {
  if (self->tiling != NULL)
    cells = &self->tiling->home;
  else if (cells == NULL)
    cells = evo_pattern_get_home (self->pattern);
  const int margins =
      (int) (2 * (self->smooth ? SMOOTH_MARGIN : MARGIN) * MIN (self->width, self->height));

  /* With half a cell more on each side, the bounds of step n are the same for every n. Turned, they
   * are so already. On the screen a board of tiles has no steps, and takes the room. */
  const ulong padding = !self->camera.turned && !(self->smooth && self->tiling != NULL);
  g_auto (EvoRect) rect = {0};
  evo_rect_set (&rect, cells);
  fmpz_add_ui (&rect.width, &rect.width, padding);
  fmpz_add_ui (&rect.height, &rect.height, padding);
  evo_camera_fit (&self->camera, self->pattern, &rect, self->width - margins,
                  self->height - margins);
  g_auto (EvoCamera) centred = EVO_CAMERA_INIT;
  evo_camera_fit (&centred, self->pattern, cells, 1, 1);
  fmpq_swap (&self->camera.x, &centred.x);
  fmpq_swap (&self->camera.y, &centred.y);
  if (self->style != EVO_STYLE_CELLS)
    return;
  snap_to_pixels (self, 1 + (self->smooth ? 2 * SMOOTH_MARGIN : MARGIN));

  /* A smooth view is shown at rest, where the first half of a fade is still the coarser step. */
  const double way = evo_level_get_way_out_of_fade (self->pattern, &self->camera) -
                     (self->smooth ? 0.49 * EVO_FADE_OCTAVES : 0);
  self->camera.zoom -= (int) ceil (MAX (way, 0) * EVO_OCTAVE);
}
