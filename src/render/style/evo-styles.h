/* The styles, and what they share. evo-shading.h chooses among them. */
#pragma once

#include "render/view/evo-view.h"

#include <math.h>

#define EVO_RAMP_SHADES 1024
#define EVO_RAMP_DAWN 0.18 /* the share over which tiles and stars rise out of the background */

typedef struct EvoShading EvoShading;

/* A style's own struct starts with this. */
struct EvoShading {
  /* Fills whole rows of pixels, one after another. */
  void (*fill) (const EvoShading *self, size_t top, size_t rows, EvoColour *out);
  void (*free) (EvoShading *self);
};

static inline void evo_shading_free (EvoShading *self) {
  self->free (self);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoShading, evo_shading_free)

/* The colour of the view's style at a place from 0 to 1. */
static inline EvoColour evo_shading_get_colour (const EvoView *view, double place) {
  const EvoColour *colours = view->ramp->colours,
                  shade = colours[1 + lround (CLAMP (place, 0, 1) * (EVO_RAMP_SHADES - 1))];
  return view->style == EVO_STYLE_QUILT || place >= EVO_RAMP_DAWN
             ? shade
             : evo_colour_mix (colours[0], shade,
                               (uint32_t) (256 * MAX (place, 0) / EVO_RAMP_DAWN));
}

/* The styles in which a point takes its colour from the tiles above it, at every step: the tiles
 * themselves, and the quilt. */
EvoShading *evo_mosaic_new (const EvoView *view);

/* A night sky, with a star for each cell that is 0, and fainter ones for a few other values. There
 * are about as many as chance gives, so their shapes are decoration. */
EvoShading *evo_stars_new (const EvoView *view, unsigned threads, EvoProgress *progress);
