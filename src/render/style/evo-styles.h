/* The styles, and what they share. evo-shading.h chooses among them. */
#pragma once

#include "render/style/evo-pyramid.h"

#include <math.h>

#define EVO_RAMP_SHADES 1024
#define EVO_RAMP_DAWN 0.18 /* the share over which tiles and stars rise out of the background */

typedef struct EvoPainter EvoPainter;

/* A style's own struct starts with this. Any thread may paint. */
struct EvoPainter {
  /* Paints a block of up to some 20,000 pixels, whose rows start `stride` apart. */
  void (*paint) (const EvoPainter *self, EvoPatch block, EvoColour *out, size_t stride);
  void (*free) (EvoPainter *self);
};

/* The colour of the view's style at a place from 0 to 1. */
static inline EvoColour evo_style_get_colour (const EvoView *view, double place) {
  const EvoColour *colours = view->ramp->colours,
                  shade = colours[1 + llround (CLAMP (place, 0, 1) * (EVO_RAMP_SHADES - 1))];
  /* Where the ramp gets no lighter, stars have only its rise to stand out by. */
  const gboolean is_level = view->style == EVO_STYLE_STARS &&
                            fabs (evo_colour_to_oklab (colours[1]).lightness -
                                  evo_colour_to_oklab (colours[EVO_RAMP_SHADES]).lightness) < 0.1;
  const double dawn = is_level ? 1 : EVO_RAMP_DAWN;
  return view->style == EVO_STYLE_QUILT || view->style == EVO_STYLE_RELIEF || place >= dawn
             ? shade
             : evo_colour_mix (colours[0], shade, (uint32_t) (256 * MAX (place, 0) / dawn));
}

/* The styles in which a point takes its colour from the faces that hold it, at every level: the
 * tiles, and the quilt. */
EvoPainter *evo_mosaic_new (const EvoView *view, unsigned threads);

/* The quilt's height, made smooth and lit from one side. */
EvoPainter *evo_relief_new (const EvoView *view, unsigned threads);

/* A night sky, with a star for each cell that is 0, and fainter ones for other values. With many
 * colours there are about as many as chance gives, so their shapes are decoration. NULL if
 * cancelled. */
EvoPainter *evo_stars_new (const EvoView *view, unsigned threads, EvoProgress *progress);
