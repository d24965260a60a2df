/* Panning, zooming, selecting and pressing on a canvas, by drag, wheel, pinch and keys. */
#pragma once

#include "app/canvas/evo-canvas.h"

#define EVO_ZOOM_NOTCH (EVO_OCTAVE / 4) /* one click of the wheel */
#define EVO_ZOOM_STEP (EVO_OCTAVE / 2)  /* one key or button */

/* A cell was clicked: `times` is 1, or −1 for the right button. */
typedef void EvoPressHandler (const EvoPoint *cell, int times, void *owner);

/* With a handler the canvas is one to click on: the arrow keys move its cursor rather than the
 * picture, and Space presses. Without, a click only sets the cursor. */
void evo_navigation_attach (EvoCanvas *canvas, EvoPressHandler *press, void *owner);

/* For a small board among the controls: it can be pressed, and stays where it is. */
void evo_navigation_attach_fixed (EvoCanvas *canvas, EvoPressHandler *press, void *owner);

/* While painting, a drag presses each cell that it crosses, once. The middle button still pans. */
void evo_navigation_set_painting (EvoCanvas *canvas, gboolean painting);

/* It is first called with `begins`, where a drag starts, and returns whether there is something to
 * pick up. If so, it is then called for each place that the drag reaches, and the picture stays
 * still. */
typedef gboolean EvoCarryHandler (double x, double y, gboolean begins, void *owner);

void evo_navigation_set_carry_handler (EvoCanvas *canvas, EvoCarryHandler *carry);
