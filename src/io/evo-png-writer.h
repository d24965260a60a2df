/* PNG files of any height, in memory that follows only the width. */
#pragma once

#include "io/evo-output.h"
#include "render/evo-palette.h"
#include "render/evo-raster.h"

/* The keyword of a text chunk, "PALETTE MODULUS SCALE LOG_BASE", by which we read our own images
 * back. SCALE is the pixels to a cell, where all cells are alike; otherwise 1. More words may
 * follow. */
#define EVO_PNG_NOTE_KEY "Evolights cells"

/* With up to 256 colours, a pixel's index is its cell's value. `threads` may be 0 for all cores.
 * Stops early if it is cancelled or the output fails, which the caller must ask. */
void evo_png_write (const EvoRaster *raster, const EvoPalette *palette, unsigned threads,
                    EvoOutput *output, EvoProgress *progress);
