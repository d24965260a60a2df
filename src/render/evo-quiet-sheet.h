/* A sheet of a board's quiet patterns: all but the empty one if they fit, or else the first of the
 * basis. */
#pragma once

#include "compute/evo-quiet.h"
#include "render/evo-picture.h"

void evo_quiet_sheet_get_size (const EvoQuiet *quiet, const EvoTiling *tiling, int *width,
                               int *height);

/* At so many times that size, with the palette and tiling of `look`. FALSE if cancelled. */
gboolean evo_quiet_sheet_draw (cairo_t *cr, const EvoQuiet *quiet, const EvoView *look,
                               double scale, EvoPictureStyle style, gboolean as_vectors,
                               EvoProgress *progress);
