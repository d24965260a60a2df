/* A user's text under a figure, broken into lines. */
#pragma once

#include <cairo.h>

#define EVO_MAX_CAPTION_BYTES 2000

/* It does not depend on the fonts at hand, so a figure has the same size everywhere. */
double evo_caption_get_height (const char *text);

/* Centred on x = 0, from y = 0 down. A line that would be too wide is narrowed. */
void evo_caption_draw (cairo_t *cr, const char *text, double width);
