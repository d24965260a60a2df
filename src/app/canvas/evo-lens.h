/* A small picture of a pattern's own cells, for when they are finer than the pixels of the canvas.
 * So each further step changes something that can be seen. */
#pragma once

#include "app/canvas/evo-canvas.h"

#define EVO_TYPE_LENS (evo_lens_get_type ())
G_DECLARE_FINAL_TYPE (EvoLens, evo_lens, EVO, LENS, AdwBin)

/* Looks for detail near the middle of a frame. It stays where it is until the pattern is another.
 */
void evo_lens_show (EvoLens *self, const EvoScreenPicture *frame);
