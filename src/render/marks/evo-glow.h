/* Lights that look like lights. They glow on the screen alone: an export has only its cells. */
#pragma once

#include "render/colour/evo-draw.h"
#include "render/view/evo-view.h"

/* A halo that fades out at `radius`. */
void evo_glow_draw_halo (cairo_t *cr, const EvoView *view, EvoPlace at, double radius,
                         EvoColour colour);

/* For many halos of one size: the gradient is computed once, as a mask. That is drawn in any
 * colour, about the whole pixel that is nearest to `at`. */
cairo_pattern_t *evo_glow_new_mask (const EvoView *view, double radius);
void evo_glow_draw_mask (cairo_t *cr, cairo_pattern_t *mask, EvoPlace at, EvoColour colour);

/* One of the view's `lights`: a lamp that shows on clicks of any colour. */
void evo_glow_draw_lamp (cairo_t *cr, const EvoView *view, EvoPlace at, EvoCell value);

/* All the view's `lights`, for when they are too many to mark one by one. */
void evo_glow_draw_lamps (cairo_t *cr, const EvoView *view, EvoProgress *progress);

/* The halos of a view's lit tiles, to go under them. */
void evo_glow_draw_under_tiles (cairo_t *cr, const EvoView *view);
