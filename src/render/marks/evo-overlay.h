/* What a picture shows of the live board besides its own cells. */
#pragma once

#include "render/view/evo-view.h"

#include <cairo.h>

/* The view's lamps and hints; the edge of its board, beyond which cells are paler; and dots for a
 * few cells that are too small to see. */
void evo_overlay_draw (cairo_t *cr, const EvoView *view, EvoProgress *progress);

/* Outlines a board, and veils what lies past it. */
void evo_overlay_draw_edge (cairo_t *cr, const EvoView *view, const EvoRect *board);
/* The line alone. */
void evo_overlay_outline (cairo_t *cr, const EvoView *view, const EvoRect *board);

/* Colours the non-zero cells of a pattern that has the scale of the view's own. The more there are,
 * the more the picture shows through them. */
void evo_overlay_tint (cairo_t *cr, const EvoView *view, EvoPattern *pattern, EvoColour colour,
                       EvoProgress *progress);
