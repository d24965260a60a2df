/* A short cut from an evolution to the packed rows of its image. The atlas holds each kind of block
 * of an EvoBlockSet once, packed, and a row is copied together from it. */
#pragma once

#include "render/raster/evo-raster.h"

/* How many bytes evo_atlas_pack() may overwrite past the end of its last row. */
#define EVO_ATLAS_SLACK 16

typedef struct EvoAtlas EvoAtlas;

/* NULL unless the raster shows a pattern with such blocks at a pixel to a cell, and is large enough
 * for an atlas to pay. `bits` is as for evo_pack_row(). */
EvoAtlas *evo_atlas_new (const EvoRaster *raster, unsigned bits, unsigned threads);
void evo_atlas_free (EvoAtlas *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoAtlas, evo_atlas_free)

/* Gives what evo_raster_fill() and evo_pack_row() would, with the rows `stride` bytes apart. The
 * bytes between them become 0. Any thread may call it. */
void evo_atlas_pack (const EvoAtlas *self, size_t top, size_t rows, uint8_t *out, size_t stride);
