/* A view, drawn for a file rather than for the screen. */
#pragma once

#include "render/raster/evo-raster.h"
#include "render/view/evo-view.h"

#include <cairo.h>

#define EVO_MAX_OUTLINED_CELLS 300000
#define EVO_MAX_NUMBERED_CELLS 40000

/* What cairo holds in memory at once. */
#define EVO_MAX_SURFACE_SIDE 32767
#define EVO_MAX_SURFACE_PIXELS 100000000

typedef struct {
  gboolean numbers, grid, transparent;
  gboolean empty_hexagons; /* whether those of 0 get lines and numbers too, as squares always do */
} EvoFigureStyle;

typedef enum {
  EVO_PICTURE_OUTLINES,
  EVO_PICTURE_CELL_IMAGE, /* with one pixel for each cell */
  EVO_PICTURE_PIXELS,     /* at the view's own size, as the window would show it */
} EvoPictureMethod;

/* How the cells go into a vector file. Into any other they go as pixels. */
EvoPictureMethod evo_cell_picture_choose_method (const EvoView *view);

/* What a file's pixels show. It never fades, so each has one value unless it is a mean. */
EvoLevel evo_cell_picture_get_level (const EvoView *view);

/* Whether pixels at this level show an earlier step, or a sample, in place of the cells. */
gboolean evo_cell_picture_is_stand_in (const EvoView *view, EvoLevel level);

/* How a picture is drawn, as against what it shows. */
typedef struct EvoDrawing {
  gboolean as_vectors;
  /* If set, draws each image in cairo's place. It is given the view's pixels; or NULL, where each
   * pixel is the colour of one cell. */
  void (*embed) (cairo_t *cr, const EvoView *view, const EvoColour *pixels, gboolean transparent,
                 const struct EvoDrawing *how);
  unsigned threads; /* 0 for all cores */
  EvoProgress *progress;
  gboolean is_preview; /* it is drawn smaller, as a viewer would show the file */
} EvoDrawing;

/* Paints an image without smoothing its pixels, with its top edge at `top`. */
void evo_cell_picture_paint_image (cairo_t *cr, cairo_surface_t *image, double top);

/* A rough processor time in seconds, by which progress is shared out. */
typedef double EvoCost;

EvoCost evo_cell_picture_estimate (const EvoView *view, EvoFigureStyle style,
                                   const EvoDrawing *how);

/* The background is left as it is. It stops early if cancelled. A failure is the status of `cr`. */
void evo_cell_picture_draw (cairo_t *cr, const EvoView *view, EvoFigureStyle style,
                            const EvoDrawing *how);
