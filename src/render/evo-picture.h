/* A view, drawn for a file rather than for the screen. */
#pragma once

#include "render/evo-level.h"
#include "render/evo-view.h"

#include <cairo.h>

#define EVO_MAX_OUTLINED_CELLS 300000
#define EVO_MAX_NUMBERED_CELLS 40000

/* What cairo holds in memory at once. */
#define EVO_MAX_SURFACE_SIDE 32767
#define EVO_MAX_SURFACE_PIXELS 100000000

#define EVO_MAX_AVERAGED_CELLS 20000000000

typedef struct {
  gboolean numbers, grid, transparent;
} EvoPictureStyle;

typedef enum {
  EVO_PICTURE_OUTLINES,
  EVO_PICTURE_CELL_IMAGE, /* with one pixel for each cell */
  EVO_PICTURE_PIXELS,     /* at the view's own size, as the window would show it */
} EvoPictureMethod;

/* How the cells go into a vector file. Into any other they go as pixels. */
EvoPictureMethod evo_picture_choose_method (const EvoView *view);

/* What those pixels show. Two levels are never mixed, so each has one value unless it is a mean. */
EvoLevel evo_picture_get_level (const EvoView *view);

/* The background is left as it is. FALSE if cancelled, or if memory ran out. */
gboolean evo_picture_draw (cairo_t *cr, const EvoView *view, EvoPictureStyle style,
                           gboolean as_vectors, EvoProgress *progress);
