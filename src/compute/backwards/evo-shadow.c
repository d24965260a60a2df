#include "compute/backwards/evo-shadow.h"

#include "compute/base/evo-row.h"
#include "compute/pattern/evo-nonzero-cells.h"
#include "compute/pattern/evo-pattern-private.h"
#include "compute/quiet/evo-half-plane.h"

#include <string.h>

#define HOME_MARGIN 2

/* Each outermost click lights the cell beyond it. So finitely many clicks keep off the grid's rim,
 * and the chase can stop at the first that does not. */
EvoGrid *evo_divide_lights (const EvoGrid *lights, EvoCell modulus) {
  const size_t width = lights->columns, stride = width + 2;
  g_autoptr (EvoGrid) clicks = evo_grid_new (lights->rows + 2, stride);
  g_autofree EvoCell *wanted = g_new (EvoCell, width);
  for (size_t y = 0; y < lights->rows; y++) {
    EvoCell *row = clicks->cells + (y + 1) * stride + 1, *below = row + stride;
    for (size_t x = 0; x < width; x++)
      wanted[x] = evo_grid_get (lights, y, x) % modulus;
    evo_row_chase (below, width, row - stride, row, modulus);
    evo_row_add (below, width, evo_factor (1, modulus), wanted, modulus);
    if (below[0] != 0 || below[width - 1] != 0 ||
        (y + 2 >= lights->rows && evo_row_count (below, width) > 0))
      return NULL;
  }
  return evo_grid_cut (clicks, 1, 1, lights->rows, width);
}

typedef struct {
  EvoPattern base; /* its source is the chase from one click */
  GArray *lights;  /* of EvoNonzeroCell, each moved to the first click of its shadow */
} Shadows;

static void add_shadow (const EvoPattern *self, EvoCell times, const EvoGrid *shadow, EvoCell *out,
                        size_t stride) {
  for (size_t j = 0; j < shadow->rows; j++)
    evo_row_add (out + j * stride, shadow->columns, evo_factor (times, self->modulus),
                 shadow->cells + j * shadow->columns, self->modulus);
}

static EvoGrid *begin_sum (size_t rows, size_t columns, EvoCell *out, size_t stride) {
  for (size_t j = 0; j < rows; j++)
    memset (out + j * stride, 0, columns * sizeof *out);
  return evo_grid_new (rows, columns);
}

static void shadows_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out,
                          size_t stride) {
  const GArray *lights = ((const Shadows *) self)->lights;
  g_autoptr (EvoGrid) shadow = begin_sum (at->height, at->width, out, stride);
  for (guint i = 0; i < lights->len && !evo_job_is_cancelled (); i++) {
    const EvoNonzeroCell *light = &g_array_index (lights, EvoNonzeroCell, i);
    g_auto (EvoWindow) moved = {0};
    evo_window_set_part (&moved, at, -light->at.x, -light->at.y, at->width, at->height);
    evo_pattern_fill (self->source, &moved, shadow->cells, at->width);
    add_shadow (self, light->value, shadow, out, stride);
  }
}

static void shadows_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                            size_t stride) {
  const GArray *lights = ((const Shadows *) self)->lights;
  g_autoptr (EvoGrid) shadow = begin_sum (rows.count, columns.count, out, stride);
  for (guint i = 0; i < lights->len && !evo_job_is_cancelled (); i++) {
    const EvoNonzeroCell *light = &g_array_index (lights, EvoNonzeroCell, i);
    g_auto (EvoLineList) across = {0}, down = {0};
    evo_line_list_init_moved_back (&across, columns, &light->at.x);
    evo_line_list_init_moved_back (&down, rows, &light->at.y);
    evo_pattern_sample (self->source, evo_line_list_get (&across), evo_line_list_get (&down),
                        shadow->cells, columns.count);
    add_shadow (self, light->value, shadow, out, stride);
  }
}

static void shadows_finalize (EvoPattern *self) {
  g_array_unref (((Shadows *) self)->lights);
}

/* The pattern's home has room below the lights, for what is left of the shadows. */
static EvoPattern *add_up_shadows (EvoPattern *lights) {
  static const EvoPatternKind kind = {shadows_fill, shadows_sample, .finalize = shadows_finalize};
  Shadows *self = evo_pattern_alloc (&kind, sizeof (Shadows), lights->modulus);
  EvoRect *home = &self->base.bounds;
  self->base.source = evo_half_plane_new (lights->modulus, 1);
  self->lights = evo_nonzero_cells_search (lights, &lights->bounds, EVO_MAX_SHADOWS);
  self->base.is_cone = TRUE;
  for (guint i = 0; i < 2 * self->lights->len; i++) {
    const EvoPoint *at = &g_array_index (self->lights, EvoNonzeroCell, i / 2).at;
    const slong reach = (i % 2 == 1 ? at->x : -at->x) - at->y;
    self->base.cone_reach[i % 2] = i < 2 ? reach : MAX (self->base.cone_reach[i % 2], reach);
  }
  evo_nonzero_cells_move (self->lights, &(fmpz){0}, &(fmpz){1});
  evo_rect_set (home, &lights->bounds);
  evo_rect_grow_by (home, HOME_MARGIN, 0);
  fmpz_add_ui (&home->height, &home->height, HOME_MARGIN + (ulong) home->width / 4);
  return &self->base;
}

static EvoPattern *place_grid (EvoGrid *grid, const EvoPoint *corner, EvoCell modulus) {
  g_autoptr (EvoPattern) unplaced = evo_grid_to_pattern (grid, modulus);
  return evo_shift_new (unplaced, corner);
}

EvoPattern *evo_shadows_new (EvoGrid *lights, const EvoPoint *corner, EvoCell modulus) {
  g_autoptr (EvoGrid) clicks = evo_divide_lights (lights, modulus);
  g_autoptr (EvoPattern) placed = place_grid (clicks != NULL ? clicks : lights, corner, modulus);
  if (clicks == NULL)
    return add_up_shadows (placed);
  const EvoRect extent = evo_grid_find_extent (clicks, modulus);
  return extent.width > 0
             ? evo_crop_new (placed, &(EvoRect){corner->x + extent.x, corner->y + extent.y,
                                                extent.width, extent.height})
             : evo_pattern_ref (placed);
}
