/* Which colour is which value. */
#pragma once

#include "render/evo-palette.h"

#include <cairo.h>

/* A numbered swatch for each value if they fit; else one for 0, and a bar for the rest. */
void evo_legend_draw (cairo_t *cr, const EvoPalette *palette, double width, double height);
