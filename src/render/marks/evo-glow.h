/* Draws what glows: a view's `lights`, and on the screen the marks and the rounded cells of its
 * EvoScreenExtras. */
#pragma once

#include "render/colour/evo-draw.h"
#include "render/view/evo-view.h"

/* A halo that fades out at `radius`. */
void evo_glow_draw_halo (cairo_t *cr, const EvoView *view, EvoPlace at, double radius,
                         EvoColour colour);

/* The EvoNonzeroCells of a pattern, with one for each cluster that is too small to tell apart. NULL
 * if they are too many to mark one by one. */
GArray *evo_glow_find_marks (const EvoView *view, EvoPattern *pattern);
gboolean evo_glow_has_few_lights (const EvoView *view);

/* Makes each EvoNonzeroCell that is in sight glow, and points from the edge to each that is not.
 * So a few cells can be found at any zoom. */
void evo_glow_draw_marks (cairo_t *cr, const EvoView *view, const GArray *cells);

/* A lamp's size follows the picture's, and its glow reaches this share of the shorter side. */
#define EVO_GLOW_SHARE 0.056

/* Draws the view's `lights`. The first function counts them, and calls one of the other two. The
 * lamps keep clear of the middles of large cells if those are `numbered`. */
void evo_glow_draw_lights (cairo_t *cr, const EvoView *view, gboolean numbered,
                           EvoProgress *progress);
void evo_glow_draw_few_lights (cairo_t *cr, const EvoView *view, const GArray *marks,
                               gboolean numbered);
void evo_glow_draw_many_lights (cairo_t *cr, const EvoView *view, gboolean numbered,
                                EvoProgress *progress);

/* The halos of a view's lit tiles, to go under them. */
void evo_glow_draw_under_tiles (cairo_t *cr, const EvoView *view);

/* Whether the view is `rounded`, and its cells are squares that are large and few enough. */
gboolean evo_rounded_cells_suit (const EvoView *view);

/* Covers the whole view. */
void evo_rounded_cells_draw (cairo_t *cr, const EvoView *view);
