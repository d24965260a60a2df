/* Dots for a few scattered cells that are smaller than a pixel, since sampling misses most of them.
 * The pattern has the scale of the view's own. */
#pragma once

#include "render/view/evo-view.h"

#include <cairo.h>

/* For a pattern that keeps track of its non-zero cells. */
void evo_dots_draw_listed (cairo_t *cr, const EvoView *view, const EvoPattern *pattern,
                           double alpha);

/* Searches any pattern, and draws in `colour`, or in each cell's own if that is 0. It draws nothing
 * if the dots would crowd, or the search would be long. */
void evo_dots_draw_strays (cairo_t *cr, const EvoView *view, EvoPattern *pattern, EvoColour colour);
