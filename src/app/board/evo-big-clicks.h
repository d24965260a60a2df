/* A small board that shows why the fractal repeats. A click on it is one big click: it lays a whole
 * copy of step 1 on the live board, three times as far from the middle. Its rings ask for step 1
 * in big clicks, and that makes step 2. It is hidden unless the live board has three colours, the
 * plus as its move, and room for step 2. */
#pragma once

#include "app/canvas/evo-canvas.h"

#define EVO_TYPE_BIG_CLICKS (evo_big_clicks_get_type ())
G_DECLARE_FINAL_TYPE (EvoBigClicks, evo_big_clicks, EVO, BIG_CLICKS, AdwBin)

/* The last copy is outlined on this canvas. */
void evo_big_clicks_attach (EvoBigClicks *self, EvoCanvas *clicks);
