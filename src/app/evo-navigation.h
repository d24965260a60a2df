/* Panning and zooming a canvas by drag, wheel, pinch and keys. */
#pragma once

#include "app/evo-canvas.h"

#define EVO_ZOOM_NOTCH (EVO_OCTAVE / 4) /* one click of the wheel */
#define EVO_ZOOM_STEP (EVO_OCTAVE / 2)  /* one key or button */

/* Its handlers come last, so the canvas's owner can claim any event for a tool of its own. */
void evo_navigation_attach (EvoCanvas *canvas);
