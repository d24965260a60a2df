/* What a scene adds to the format in which some of its cells are written. */
#pragma once

#include "io/grid/evo-grid-format.h"
#include "scene/evo-scene.h"

/* A copy of the format that knows how the cells within `bounds` are clicked. Their edges are joined
 * only if they are just one period. A chart has no move, and the board of a puzzle or of a quiet
 * pattern has moves of its own. */
static inline EvoGridFormat evo_scene_fit_format (const EvoScene *self, const EvoGridFormat *format,
                                                  const EvoRect *bounds) {
  EvoGridFormat fitted = *format;
  g_auto (EvoRect) period = {0};
  const EvoWrap wrap = evo_scene_get_period (self, &period);
  fitted.play =
      (EvoGridPlay){.has_move = !evo_chart_has_own_cells (self->chart) &&
                                (!self->kind->holds_board || self->kind->page == EVO_PAGE_BOARD),
                    .move = self->stencil,
                    .wrap = evo_rect_equal (&period, bounds) ? wrap : EVO_WRAP_NONE};
  return fitted;
}
