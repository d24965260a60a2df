/* Small things that everything drawn with cairo shares. */
#pragma once

#include "render/evo-colour.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

void evo_draw_set_colour (cairo_t *cr, EvoColour colour, double alpha);
void evo_draw_set_font (cairo_t *cr, double size);

/* Figures and capitals, with the middle of the text at (x, y). */
void evo_draw_centred_text (cairo_t *cr, const char *text, double x, double y);

/* Strokes the path in the ink for a background, over a rim of that background, so that it shows on
 * cells of any colour. */
void evo_draw_outlined (cairo_t *cr, EvoColour background, double width);

/* The least of 1, 2, 5, 10, 20, … that is at least so large: for the ticks of an axis. */
double evo_draw_round_interval (double least);
