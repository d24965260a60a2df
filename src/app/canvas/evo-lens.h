/* A small picture of a pattern's own cells, for when they are finer than the pixels of the canvas.
 * Without it, a further step would change nothing that can be seen. */
#pragma once

#include "app/canvas/evo-canvas.h"

#define EVO_TYPE_LENS (evo_lens_get_type ())
G_DECLARE_FINAL_TYPE (EvoLens, evo_lens, EVO, LENS, AdwBin)

/* Looks for detail near the middle of a frame. It looks again only for a new pattern or palette. */
void evo_lens_show (EvoLens *self, const EvoScreenPicture *frame);
