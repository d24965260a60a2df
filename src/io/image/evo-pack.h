/* Cells packed as the pixels of a PNG row. */
#pragma once

#include "render/colour/evo-palette.h"

#define EVO_RGB_BITS 24

/* The fewest bits that hold an index into the palette: 1, 2, 4 or 8. For over 256 colours it is
 * EVO_RGB_BITS. */
unsigned evo_pack_count_bits (const EvoPalette *palette);

/* Writes ⌈length·bits/8⌉ bytes, with the leftmost pixel in the highest bits. `bits` is 1, 2, 4 or 8
 * for indices, or else EVO_RGB_BITS. */
void evo_pack_row (const EvoPalette *palette, unsigned bits, const EvoCell *cells, size_t length,
                   uint8_t *out);

/* Premultiplied pixels as RGB, or as RGBA. */
void evo_pack_pixels (const EvoColour *pixels, size_t length, gboolean with_alpha, uint8_t *out);
