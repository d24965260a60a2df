/* A finished picture of a view. */
#pragma once

#include "render/evo-level.h"
#include "render/evo-view.h"

#include <cairo.h>

typedef struct {
  EvoView view;
  EvoLevel level;
  cairo_surface_t *surface; /* cells, with grid lines and numbers where there is room */
  GArray *spots;            /* the EvoSpots to mark, or NULL */
} EvoFrame;

/* Takes time in proportion to the pixels, on all cores. NULL if cancelled. */
EvoFrame *evo_frame_render (const EvoView *view, EvoProgress *progress);
void evo_frame_free (EvoFrame *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoFrame, evo_frame_free)

/* Paints the frame as `view` would see it: moved and scaled, if it is a little out of date. */
void evo_frame_draw (const EvoFrame *self, cairo_t *cr, const EvoView *view);
