/* Small things that everything drawn with cairo shares. */
#pragma once

#include "compute/base/evo-parallel.h"
#include "render/colour/evo-colour.h"
#include "render/colour/evo-tracer.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

void evo_draw_set_colour (cairo_t *cr, EvoColour colour, double alpha);

/* Adds to the path a square with its middle at (x, y). */
void evo_draw_rounded_square (cairo_t *cr, double x, double y, double side, double radius);

/* Calls evo_draw_paint(), or a function such as evo_draw_stroke_preserve(), and keeps the path. On
 * a large image it does so a band at a time, since one call could not be cancelled. */
void evo_draw_in_bands (cairo_t *cr, void (*draw) (cairo_t *cr), EvoProgress *progress);

/* Strokes the path in the ink for a background, over a rim of that background, so that it shows on
 * cells of any colour. */
void evo_draw_outlined (cairo_t *cr, EvoColour background, double width);
void evo_draw_outlined_in_bands (cairo_t *cr, EvoColour background, double width,
                                 EvoProgress *progress);

/* Rounds up to one of 1, 2, 5, 10, 20, …, for the ticks of an axis. */
double evo_draw_round_interval (double least);
