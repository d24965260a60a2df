/* Draws a view's EvoScreenExtras: lights that glow, and rounded cells that ask to be clicked. An
 * export has only its cells. */
#pragma once

#include "render/colour/evo-draw.h"
#include "render/view/evo-view.h"

/* A halo that fades out at `radius`. */
void evo_glow_draw_halo (cairo_t *cr, const EvoView *view, EvoPlace at, double radius,
                         EvoColour colour);

/* Makes each EvoNonzeroCell that is in sight glow, and points from the edge to each that is not.
 * So a few cells can be found at any zoom. */
void evo_glow_draw_marks (cairo_t *cr, const EvoView *view, const GArray *cells);

/* All the screen's `lights`, for when they are too many to mark one by one. */
void evo_glow_draw_lamps (cairo_t *cr, const EvoView *view, EvoProgress *progress);

/* The halos of a view's lit tiles, to go under them. */
void evo_glow_draw_under_tiles (cairo_t *cr, const EvoView *view);

/* Whether the view is `rounded`, and its cells are squares that are large and few enough. */
gboolean evo_rounded_cells_suit (const EvoView *view);

/* Covers the whole view. */
void evo_rounded_cells_draw (cairo_t *cr, const EvoView *view);
