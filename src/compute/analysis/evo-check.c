#include "compute/analysis/evo-check.h"

#include "compute/base/evo-row.h"

#define MAX_CHECKED_SIDE 1000000
#define BAND_CELLS (1 << 18)
#define LEAST_BAND_ROWS 12 /* a band also fills the rows within reach above and below it */

typedef struct {
  EvoPattern *clicks; /* with all that reach a light, from (0, 0) */
  const EvoStencil *stencil;
  size_t width, height, reach_x, reach_y;
  size_t rim_x, rim_y; /* of lights round the clicks: the reach, or 0 at a joined edge */
  size_t band_rows;
  EvoCheck *check;
  gboolean has_zero_row;
  EvoCell *column_used;
} Count;

typedef struct {
  uint64_t lit, lit_on_board;
  gboolean has_zero_row;
  GArray *lights;
  EvoCell cells[]; /* the used columns, a row of lights, then the band's clicks */
} Band;

static size_t stride_of (const Count *self) {
  return self->width + 2 * (self->rim_x + self->reach_x);
}

static void count_row (const Count *self, Band *band, slong y, const EvoCell *clicks) {
  const size_t stride = stride_of (self);
  EvoCell *used = band->cells, *lights = used + stride;
  const size_t rim = self->rim_x, length = self->width + 2 * rim;
  evo_stencil_click (self->stencil, lights, length, clicks + self->reach_x, stride,
                     evo_pattern_get_modulus (self->clicks));
  const size_t lit = evo_row_count (lights, length);
  band->lit += lit;
  if (lit > 0)
    evo_nonzero_cells_add_window (band->lights, &(EvoWindow){-(slong) rim, y, length, 1}, lights,
                                  EVO_LISTED_LIGHTS);
  if (y < 0 || y >= (slong) self->height)
    return;

  band->lit_on_board +=
      lit - evo_row_count (lights, rim) - evo_row_count (lights + length - rim, rim);
  band->has_zero_row |= evo_row_count (clicks, stride) == 0;
  for (size_t i = 0; i < self->width; i++)
    used[i] |= clicks[i + rim + self->reach_x];
}

static void count_band (size_t index, void *scratch, void *data) {
  const Count *self = data;
  Band *band = scratch;
  *band = (Band){.lights = evo_nonzero_cells_new ()};
  const size_t stride = stride_of (self), top = index * self->band_rows;
  const size_t rim = self->rim_y, rows = MIN (self->band_rows, self->height + 2 * rim - top);
  EvoCell *clicks = band->cells + 2 * stride;
  evo_pattern_fill (self->clicks, &(EvoWindow){0, (slong) top, stride, rows + 2 * self->reach_y},
                    clicks, stride);
  for (size_t j = 0; j < rows; j++)
    count_row (self, band, (slong) (top + j) - (slong) rim, clicks + (j + self->reach_y) * stride);
}

static gboolean add_band (size_t index, void *scratch, void *data) {
  Count *self = data;
  const Band *band = scratch;
  EvoCheck *check = self->check;
  fmpz_add_ui (&check->lit, &check->lit, band->lit);
  check->quiet &= band->lit_on_board == 0;
  self->has_zero_row |= band->has_zero_row;
  for (size_t i = 0; i < self->width; i++)
    self->column_used[i] |= band->cells[i];
  for (guint i = 0; i < band->lights->len && check->lights->len < EVO_LISTED_LIGHTS; i++) {
    const EvoNonzeroCell *light = &g_array_index (band->lights, EvoNonzeroCell, i);
    evo_nonzero_cells_add (check->lights, &light->at.x, &light->at.y, light->value);
  }
  return TRUE;
}

static void release_band (void *scratch) {
  g_array_unref (((Band *) scratch)->lights);
}

gboolean evo_check_can_count (const EvoPattern *clicks, uint64_t most_cells) {
  const EvoRect *bounds = evo_pattern_get_bounds (clicks);
  return bounds != NULL && evo_rect_is_within (bounds, most_cells) &&
         fmpz_cmp_ui (&bounds->width, MAX_CHECKED_SIDE) <= 0 &&
         fmpz_cmp_ui (&bounds->height, MAX_CHECKED_SIDE) <= 0;
}

EvoCheck *evo_check_cells (EvoPattern *clicks, EvoProgress *progress) {
  const EvoRect *bounds = evo_pattern_get_bounds (clicks);
  g_autoptr (EvoCheck) check = g_new0 (EvoCheck, 1);
  check->quiet = TRUE;
  check->wrap = evo_pattern_get_wrap (clicks);
  check->lights = evo_nonzero_cells_new ();
  fmpz_mul (&check->counted, &bounds->width, &bounds->height);

  const EvoStencil *stencil = evo_pattern_get_stencil (clicks);
  Count count = {NULL,
                 stencil,
                 fmpz_get_ui (&bounds->width),
                 fmpz_get_ui (&bounds->height),
                 evo_stencil_reach_x (stencil),
                 evo_stencil_reach_y (stencil),
                 .check = check};
  count.rim_x = check->wrap & EVO_WRAP_X ? 0 : count.reach_x;
  count.rim_y = check->wrap & EVO_WRAP_Y ? 0 : count.reach_y;
  g_auto (EvoRect) around = {0};
  evo_rect_set (&around, bounds);
  evo_rect_grow_by (&around, count.rim_x + count.reach_x, count.rim_y + count.reach_y);
  g_autoptr (EvoPattern) focused = evo_pattern_focus (evo_wrap_unroll (clicks), &around);
  count.clicks = focused;
  g_autofree EvoCell *column_used = g_new0 (EvoCell, count.width);
  count.column_used = column_used;
  const size_t rows = count.height + 2 * count.rim_y;
  count.band_rows = MIN (MAX (BAND_CELLS / stride_of (&count), LEAST_BAND_ROWS), rows);
  if (!evo_job_run (
          &(EvoJob){.count = evo_count_parts (rows, count.band_rows),
                    .work = count_band,
                    .commit = add_band,
                    .release = release_band,
                    .data = &count,
                    .scratch_size = sizeof (Band) + (count.band_rows + 2 + 2 * count.reach_y) *
                                                        stride_of (&count) * sizeof (EvoCell),
                    .progress = progress}))
    return NULL;

  check->perfect = check->quiet && !count.has_zero_row &&
                   evo_row_count (column_used, count.width) == count.width;
  evo_nonzero_cells_move (check->lights, &bounds->x, &bounds->y);
  evo_check_recognise (check, evo_pattern_get_modulus (clicks), stencil);
  return g_steal_pointer (&check);
}

void evo_check_recognise (EvoCheck *self, EvoCell modulus, const EvoStencil *stencil) {
  evo_recognition_clear (&self->recognition);
  if (self->wrap == EVO_WRAP_NONE && fmpz_equal_ui (&self->lit, self->lights->len))
    evo_recognise_clicks (&self->recognition, self->lights, modulus, stencil);
}

void evo_check_free (EvoCheck *self) {
  fmpz_clear (&self->counted);
  fmpz_clear (&self->lit);
  g_array_unref (self->lights);
  evo_recognition_clear (&self->recognition);
  g_free (self);
}
