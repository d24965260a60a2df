/* Images in an SVG. Cairo would encode each slowly, in full colour, and as one attribute that may
 * be too long to read. So it is handed PNGs that are ready. */
#pragma once

#include "render/picture/evo-cell-picture.h"

/* The `embed` of an EvoDrawing. */
void evo_svg_image_draw (cairo_t *cr, const EvoView *view, const EvoColour *pixels,
                         gboolean transparent, const EvoDrawing *how);
