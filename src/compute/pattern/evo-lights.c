#include "compute/pattern/evo-lights.h"

#include "compute/pattern/evo-pattern-private.h"
#include "compute/pattern/evo-stencil.h"

static void lights_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride) {
  const size_t x = evo_stencil_reach_x (&self->stencil), y = evo_stencil_reach_y (&self->stencil);
  g_auto (EvoWindow) around = {0};
  evo_window_set_part (&around, at, -(slong) x, -(slong) y, at->width + 2 * x, at->height + 2 * y);
  g_autofree EvoCell *clicks = g_new (EvoCell, around.width * around.height);
  evo_pattern_fill (self->source, &around, clicks, around.width);
  for (size_t j = 0; j < at->height; j++)
    evo_stencil_click (&self->stencil, out + j * stride, at->width,
                       clicks + (j + y) * around.width + x, around.width, self->modulus);
}

static void lights_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                           size_t stride) {
  const size_t x = evo_stencil_reach_x (&self->stencil), y = evo_stencil_reach_y (&self->stencil);
  g_auto (EvoLineList) across = {0}, down = {0};
  g_autofree size_t *column_index = evo_line_list_init_around (&across, columns, x, x);
  g_autofree size_t *row_index = evo_line_list_init_around (&down, rows, y, y);
  g_autofree EvoCell *clicks = g_new (EvoCell, across.count * down.count);
  g_autofree EvoCell *lights = g_new (EvoCell, across.count);
  evo_pattern_sample (self->source, evo_line_list_get (&across), evo_line_list_get (&down), clicks,
                      across.count);
  for (size_t j = 0; j < rows.count; j++) {
    evo_stencil_click (&self->stencil, lights + x, across.count - 2 * x,
                       clicks + row_index[j] * across.count + x, across.count, self->modulus);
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
  evo_stencil_grow (&self->stencil, &(fmpz){1}, &around);
  g_autoptr (EvoPattern) focused = evo_pattern_focus (self->source, &around);
  g_autoptr (EvoPattern) clicks = evo_pattern_with_stencil (focused, &self->stencil);
  g_autoptr (EvoPattern) lights = evo_lights_new (clicks);

  evo_rect_set (&around, rect);
  fmpz_set_ui (&around.x, evo_stencil_reach_x (&self->stencil));
  fmpz_set_ui (&around.y, evo_stencil_reach_y (&self->stencil));
  return evo_cutout_new (lights, &around);
}

static EvoPattern *lights_on_plane (EvoPattern *clicks) {
  static const EvoPatternKind kind = {lights_fill, lights_sample, lights_coarser,
                                      .focus = lights_focus};
  EvoPattern *self = evo_pattern_derive (&kind, sizeof (EvoPattern), clicks);
  evo_stencil_grow (&self->stencil, &(fmpz){1}, &self->bounds);
  fmpz_add_ui (&self->growth, &self->growth, 1);
  /* Step n leaves the lights of the seed, spread p^n apart: g^q = g(x^q, y^q). */
  self->sparse = clicks->evolved;
  return self;
}

EvoPattern *evo_lights_new (EvoPattern *clicks) {
  if (clicks->wrap == EVO_WRAP_NONE)
    return lights_on_plane (clicks);
  g_autoptr (EvoPattern) unrolled = lights_on_plane (clicks->source);
  g_auto (EvoRect) period = {0};
  evo_rect_set (&period, &clicks->bounds);
  evo_rect_grow_by (&period, clicks->wrap & EVO_WRAP_X ? 0 : evo_stencil_reach_x (&clicks->stencil),
                    clicks->wrap & EVO_WRAP_Y ? 0 : evo_stencil_reach_y (&clicks->stencil));
  return evo_wrap_new (unrolled, &period, clicks->wrap);
}
