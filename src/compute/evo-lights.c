#include "compute/evo-lights.h"

#include "compute/evo-part.h"
#include "compute/evo-pattern-private.h"
#include "compute/evo-row.h"

static void lights_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride) {
  g_auto (EvoWindow) around = {0};
  evo_window_set_part (&around, at, -1, -1, at->width + 2, at->height + 2);
  g_autofree EvoCell *clicks = g_new (EvoCell, around.width * around.height);
  evo_pattern_fill (self->source, &around, clicks, around.width);
  for (size_t j = 0; j < at->height; j++) {
    const EvoCell *row = clicks + (j + 1) * around.width + 1;
    evo_row_click (out + j * stride, at->width, row - around.width, row, row + around.width,
                   self->modulus);
  }
}

static void lights_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                           size_t stride) {
  g_auto (EvoLineList) across = {0}, down = {0};
  g_autofree size_t *column_index = evo_line_list_init_around (&across, columns, 1, 1);
  g_autofree size_t *row_index = evo_line_list_init_around (&down, rows, 1, 1);
  g_autofree EvoCell *clicks = g_new (EvoCell, across.count * down.count);
  g_autofree EvoCell *lights = g_new (EvoCell, across.count);
  evo_pattern_sample (self->source, evo_line_list_get (&across), evo_line_list_get (&down), clicks,
                      across.count);
  for (size_t j = 0; j < rows.count; j++) {
    const EvoCell *row = clicks + row_index[j] * across.count + 1;
    evo_row_click (lights + 1, across.count - 2, row - across.count, row, row + across.count,
                   self->modulus);
    for (size_t i = 0; i < columns.count; i++)
      out[j * stride + i] = lights[column_index[i]];
  }
}

static EvoPattern *lights_coarser (EvoPattern *self, unsigned levels) {
  g_autoptr (EvoPattern) clicks = evo_pattern_coarser (self->source, levels);
  return evo_lights_new (clicks);
}

static EvoPattern *lights_focus (EvoPattern *self, const EvoRect *rect) {
  g_auto (EvoRect) around = {0};
  evo_rect_set (&around, rect);
  evo_rect_grow (&around, 1);
  g_autoptr (EvoPattern) clicks = evo_pattern_focus (self->source, &around);
  g_autoptr (EvoPattern) lights = evo_lights_new (clicks);

  evo_rect_set (&around, rect);
  fmpz_one (&around.x);
  fmpz_one (&around.y);
  return evo_cutout_new (lights, &around);
}

EvoPattern *evo_lights_new (EvoPattern *clicks) {
  static const EvoPatternKind kind = {lights_fill, lights_sample, lights_coarser,
                                      .focus = lights_focus};
  EvoPattern *self = evo_pattern_derive (&kind, sizeof (EvoPattern), clicks);
  evo_rect_grow (&self->bounds, 1);
  /* Step n leaves the lights of the seed, spread p^n apart: g^q = g(x^q, y^q). */
  self->sparse = clicks->evolved;
  return self;
}
