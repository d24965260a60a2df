#include "render/style/evo-pyramid.h"

#include "compute/pattern/evo-pattern-private.h"
#include "compute/pattern/evo-stencil.h"

#include <float.h>
#include <math.h>

#define RIM 12            /* cells, beyond the margin, that the patches of a style may reach */
#define LEAST_PIXEL 1e-15 /* in cells, so that a matrix can be inverted */
#define HEIGHT_SPAN 4.4   /* standard deviations, from one end of the ramp to the other */
#define LEAST_GRAIN 0.01
#define SPECIMEN_SIDE ((size_t) 48)
#define LEAST_SPREAD 0.1
#define MOST_TONE 3.0

typedef struct {
  EvoPyramidLevel *levels;
  EvoPatch pixels;
} Focusing;

static void focus_level (size_t index, void *scratch, void *data) {
  const Focusing *focusing = data;
  EvoPyramidLevel *level = &focusing->levels[index];
  const EvoPatch near = evo_pyramid_find_patch (&level->from_pixels, focusing->pixels, RIM);
  g_autoptr (EvoPattern) whole = level->cells;
  g_auto (EvoRect) rect = {0};
  fmpz_mul_si (&rect.x, &level->stride, near.x);
  fmpz_mul_si (&rect.y, &level->stride, near.y);
  fmpz_mul_si (&rect.width, &level->stride, near.columns);
  fmpz_mul_si (&rect.height, &level->stride, near.rows);
  fmpz_add (&rect.x, &rect.x, &level->origin.x);
  fmpz_add (&rect.y, &rect.y, &level->origin.y);
  level->cells = evo_pattern_focus (whole, &rect);
  fmpz_sub (&level->origin.x, &level->origin.x, &rect.x);
  fmpz_sub (&level->origin.y, &level->origin.y, &rect.y);
}

/* Sets the cell that a place lies in, and returns how far into it, in strides. */
static double split (fmpq *place, const fmpz *stride, fmpz *cell) {
  fmpq_div_fmpz (place, place, stride);
  fmpz_fdiv_q (cell, fmpq_numref (place), fmpq_denref (place));
  fmpq_sub_fmpz (place, place, cell);
  fmpz_mul (cell, cell, stride);
  return evo_fraction_to_double (place, 1);
}

static void place_level (EvoPyramidLevel *level, const EvoView *view) {
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO, pixel = EVO_FRACTION_ZERO;
  cairo_matrix_t *matrix = &level->from_pixels;
  const ulong radix = evo_pattern_get_radix (view->pattern);
  evo_camera_measure (&view->camera, level->cells, &x, &y, &pixel);
  fmpq_div_fmpz (&pixel, &pixel, &level->stride);
  const double side = fmax (evo_fraction_to_double (&pixel, EVO_FAR), LEAST_PIXEL);
  cairo_matrix_init (matrix, side, 0, 0, side, split (&x, &level->stride, &level->origin.x),
                     split (&y, &level->stride, &level->origin.y));
  evo_camera_unslant (&view->camera, &matrix->xx, &matrix->yx);
  evo_camera_unslant (&view->camera, &matrix->xy, &matrix->yy);
  cairo_matrix_translate (matrix, -view->width / 2.0, -view->height / 2.0);
  level->to_pixels = *matrix;
  cairo_matrix_invert (&level->to_pixels);
  level->size_log2 = -evo_fraction_log2 (&pixel);
  level->shift_x = (int) fmpz_fdiv_ui (&level->origin.x, radix);
  level->shift_y = (int) fmpz_fdiv_ui (&level->origin.y, radix);
}

/* The stride is odd, since many patterns have a period of 2. */
static void choose_stride (fmpz *stride, double octaves_too_small) {
  const double doublings = floor (fmax (octaves_too_small - DBL_MANT_DIG, 0));
  fmpz_set_d (stride, ceil (exp2 (fmax (octaves_too_small, 0) - doublings)));
  fmpz_mul_2exp (stride, stride, (ulong) doublings);
  fmpz_setbit (stride, 0);
}

void evo_pyramid_init (EvoPyramid *self, const EvoView *view, EvoLevelRange range,
                       unsigned threads) {
  EvoPattern *pattern = evo_wrap_unroll (view->pattern);
  const double step = log2 (evo_pattern_get_radix (pattern)),
               size_log2 = evo_camera_get_cell_log2 (&view->camera, pattern),
               depth = evo_pattern_get_depth (pattern),
               finest = CLAMP (floor ((range.least - size_log2) / step) + 1, 0, depth),
               coarsest = CLAMP (ceil ((range.most - size_log2) / step), finest, depth);
  const int margin = (int) range.margin;
  *self = (EvoPyramid){.count = (size_t) MIN (coarsest - finest + 1, EVO_MOST_LEVELS),
                       evo_pattern_get_radix (pattern)};
  for (size_t i = 0; i < self->count; i++) {
    EvoPyramidLevel *level = &self->levels[i];
    level->coarser = (unsigned) finest + (unsigned) (self->count - 1 - i);
    level->cells = evo_pattern_coarser (pattern, level->coarser);
    choose_stride (&level->stride,
                   self->count == 1 ? range.least_sampled - size_log2 - finest * step : 0);
    place_level (level, view);
  }
  /* Focusing takes time in proportion to the depth. */
  Focusing focusing = {self->levels,
                       {-margin, -margin, view->width + 2 * margin, view->height + 2 * margin}};
  evo_job_run (&(EvoJob){self->count, focus_level, .data = &focusing, .threads = threads});
}

void evo_pyramid_clear (EvoPyramid *self) {
  for (EvoPyramidLevel *level = self->levels; level < self->levels + self->count; level++) {
    evo_pattern_unref (level->cells);
    evo_point_clear (&level->origin);
    fmpz_clear (&level->stride);
  }
}

static EvoLines list_lines (EvoLineList *list, const fmpz *origin, const fmpz *stride, int first,
                            int count) {
  evo_line_list_init (list, (size_t) count);
  for (int i = 0; i < count; i++, list->count++) {
    fmpz_mul_si (&list->at[i], stride, first + i);
    fmpz_add (&list->at[i], &list->at[i], origin);
  }
  return evo_line_list_get (list);
}

void evo_pyramid_read (const EvoPyramidLevel *level, EvoPatch at, EvoCell *out) {
  g_auto (EvoWindow) window = {0};
  g_auto (EvoLineList) columns = {0}, rows = {0};
  evo_window_set_part (&window, &(EvoWindow){.x = level->origin.x, level->origin.y}, at.x, at.y,
                       (size_t) at.columns, (size_t) at.rows);
  if (fmpz_is_one (&level->stride))
    evo_pattern_fill (level->cells, &window, out, window.width);
  else
    evo_pattern_sample (
        level->cells, list_lines (&columns, &level->origin.x, &level->stride, at.x, at.columns),
        list_lines (&rows, &level->origin.y, &level->stride, at.y, at.rows), out, window.width);
}

EvoPatch evo_pyramid_find_patch (const cairo_matrix_t *from_pixels, EvoPatch pixels, int rim) {
  const cairo_matrix_t *m = from_pixels;
  const double half_width = pixels.columns / 2.0, half_height = pixels.rows / 2.0,
               across = fabs (m->xx) * half_width + fabs (m->xy) * half_height,
               down = fabs (m->yx) * half_width + fabs (m->yy) * half_height;
  double x = pixels.x + half_width, y = pixels.y + half_height;
  cairo_matrix_transform_point (m, &x, &y);
  const int left = (int) floor (x - across) - rim, top = (int) floor (y - down) - rim;
  return (EvoPatch){left, top, (int) floor (x + across) + rim + 1 - left,
                    (int) floor (y + down) + rim + 1 - top};
}

EvoPatch evo_pyramid_find_parents (const EvoPyramid *self, size_t index, EvoPatch at, int rim) {
  const int x = at.x + self->levels[index].shift_x, y = at.y + self->levels[index].shift_y,
            left = evo_floor_divide (x, self->radix) - rim,
            top = evo_floor_divide (y, self->radix) - rim;
  return (EvoPatch){left, top, evo_floor_divide (x + at.columns - 1, self->radix) + rim + 1 - left,
                    evo_floor_divide (y + at.rows - 1, self->radix) + rim + 1 - top};
}

double evo_style_get_side_log2 (const EvoView *view) {
  return evo_view_get_style_span (view) + evo_camera_get_cell_log2 (&view->camera, view->pattern);
}

double evo_style_get_frame_log2 (const EvoView *view) {
  return fmax (evo_style_get_side_log2 (view), log2 (MAX (view->width, view->height) / 4.0));
}

/* However large its cells are, a level keeps its weight until the next one has faded in. */
static double weigh_alone (double size_log2, double step, EvoFade fade, gboolean is_finest,
                           double grain) {
  const double below_half = (-1 - size_log2) / step,
               kept = is_finest ? 1 : 1 - evo_fade_get (fade, size_log2 - step);
  return CLAMP (below_half, kept, 1) * pow (grain, MAX (below_half, 0));
}

double evo_pyramid_weigh (const EvoView *view, double side_log2, EvoFade fade, unsigned coarser) {
  const unsigned depth = evo_pattern_get_depth (view->pattern);
  const double step = log2 (evo_pattern_get_radix (view->pattern)),
               finest_log2 = evo_camera_get_cell_log2 (&view->camera, view->pattern) - side_log2,
               grain = MAX (view->finish.grain, LEAST_GRAIN);
  double sum = 0;
  for (unsigned k = (unsigned) CLAMP ((fade.from_log2 - finest_log2) / step, 0, depth);
       k <= depth && (sum == 0 || finest_log2 + (k - 1.0) * step < 0); k++) {
    const double size_log2 = finest_log2 + k * step;
    sum += pow ((k == depth ? 1 : evo_fade_get (fade, size_log2)) *
                    weigh_alone (size_log2, step, fade, k == 0, grain),
                2);
  }
  return weigh_alone (finest_log2 + coarser * step, step, fade, coarser == 0, grain) /
         (sqrt (sum) * HEIGHT_SPAN + DBL_MIN);
}

/* Some cells from the middle, at the coarsest level that has enough. */
static EvoGrid *take_specimen (EvoPattern *pattern) {
  g_autoptr (EvoPattern) level = NULL;
  unsigned coarser = evo_pattern_get_bounds (pattern) != NULL ? evo_pattern_get_depth (pattern) : 0;
  do {
    g_clear_pointer (&level, evo_pattern_unref);
    level = evo_pattern_coarser (pattern, coarser);
  } while (coarser-- > 0 && fmpz_cmp_ui (&evo_pattern_get_home (level)->width, SPECIMEN_SIDE) < 0);
  const EvoRect *home = evo_pattern_get_home (level);
  g_auto (EvoWindow)
      middle = {.width = evo_number_clamp (&home->width, 2 * SPECIMEN_SIDE) * 2 / 3 + 2,
                .height = evo_number_clamp (&home->height, 2 * SPECIMEN_SIDE) * 2 / 3 + 2};
  fmpz_sub_ui (&middle.x, &home->width, middle.width);
  fmpz_sub_ui (&middle.y, &home->height, middle.height);
  fmpz_fdiv_q_2exp (&middle.x, &middle.x, 1);
  fmpz_fdiv_q_2exp (&middle.y, &middle.y, 1);
  fmpz_add (&middle.x, &middle.x, &home->x);
  fmpz_add (&middle.y, &middle.y, &home->y);
  return evo_grid_new_from_window (level, &middle);
}

static void even_out (float *tones, EvoPattern *pattern, size_t corners) {
  g_autoptr (EvoGrid) cells = take_specimen (pattern);
  const double count = (double) ((cells->rows - 1) * (cells->columns - 1));
  double mean = 0, mean_square = 0;
  for (size_t row = 0; row + 1 < cells->rows; row++)
    for (size_t column = 0; column + 1 < cells->columns; column++) {
      double sum = 0;
      for (size_t k = 0; k < corners; k++)
        sum += tones[evo_grid_get (cells, row + k / 2, column + k % 2)];
      mean += sum / count;
      mean_square += sum * sum / count;
    }
  const double spread =
      sqrt (fmax ((mean_square - mean * mean) / (double) corners, LEAST_SPREAD * LEAST_SPREAD));
  for (EvoCell value = 0; value < evo_pattern_get_modulus (pattern); value++)
    tones[value] =
        (float) CLAMP ((tones[value] - mean / (double) corners) / spread, -MOST_TONE, MOST_TONE);
}

float *evo_pyramid_list_tones (const EvoView *view, size_t corners) {
  EvoPattern *pattern = evo_wrap_unroll (view->pattern);
  const EvoStencil *move = evo_pattern_get_stencil (pattern);
  const EvoCell modulus = evo_pattern_get_modulus (pattern);
  float *tones = g_new0 (float, modulus);
  for (EvoCell value = 0; value < modulus; value++)
    tones[value] = (float) (G_SQRT2 * sin (2 * G_PI * value / modulus + G_PI_4));
  if (!evo_stencil_is_plus (move) && !evo_stencil_is_hex (move))
    even_out (tones, pattern, corners);
  return tones;
}
