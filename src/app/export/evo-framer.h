/* A small copy of the canvas, on which the user drags a crop, or points at a place. The arrow keys
 * move either, and + and − change the size of a crop. It emits "changed". */
#pragma once

#include "app/canvas/evo-canvas.h"
#include "compute/evolution/evo-recurrence.h"

#define EVO_TYPE_FRAMER (evo_framer_get_type ())
G_DECLARE_FINAL_TYPE (EvoFramer, evo_framer, EVO, FRAMER, GtkDrawingArea)

/* With `points` the user points at a place, and otherwise drags a crop. */
void evo_framer_start (EvoFramer *self, EvoCanvas *canvas, gboolean points);

/* The crop's height over its width, or 0 for any. */
void evo_framer_set_shape (EvoFramer *self, double shape);

/* Cuts the canvas's view down to the crop. */
void evo_framer_crop (EvoFramer *self, EvoView *view);

/* FALSE until the user has pointed. */
gboolean evo_framer_get_spot (EvoFramer *self, EvoSpot *spot);
