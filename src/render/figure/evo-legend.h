/* Which colour is which value. */
#pragma once

#include "render/colour/evo-palette.h"

#include <cairo.h>

/* A numbered swatch for each value if they fit; else one for 0, and a bar for the rest. */
void evo_legend_draw (cairo_t *cr, const EvoPalette *palette, double width, double height);

/* A bar of all the colours but the background. */
void evo_legend_draw_blend (cairo_t *cr, const EvoPalette *ramp, double width, double height);
/* The same for a style, with a remark that its colours are not values. */
void evo_legend_draw_ramp (cairo_t *cr, const EvoPalette *ramp, double width, double height);

/* How much of `width` evo_legend_draw() uses. */
double evo_legend_get_width (const EvoPalette *palette, double width);

/* The value that is drawn at a distance from its left end, or −1. Not for a palette of heat. */
int evo_legend_pick (const EvoPalette *palette, double width, double height, double x);
