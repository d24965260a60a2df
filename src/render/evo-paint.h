/* Cells to pixels. */
#pragma once

#include "render/evo-raster.h"
#include "render/evo-view.h"

/* Fills width×height pixels, row after row. `threads` may be 0 for all cores. FALSE if cancelled.
 */
gboolean evo_paint (const EvoView *view, EvoLevel level, unsigned threads, EvoColour *pixels,
                    EvoProgress *progress);
