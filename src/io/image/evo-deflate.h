/* One zlib stream, made of pieces that are compressed independently and so in parallel. */
#pragma once

#include "compute/base/evo-base.h"

/* Working memory for evo_deflate_piece(), and the most that it writes for a piece. */
size_t evo_deflate_workspace_size (void);
size_t evo_deflate_bound (size_t length);

/* Compresses a piece, ending on a whole byte, and returns its size. */
size_t evo_deflate_piece (uint8_t *piece, size_t length, uint8_t *out, void *workspace);

/* The Adler-32 checksum of a piece. */
uint32_t evo_adler (const uint8_t *piece, size_t length);
/* The checksum of a stream followed by a piece, from those of both. An empty stream's is 1. */
uint32_t evo_adler_append (uint32_t stream, uint32_t piece, size_t length);

/* The same for CRC-32, which starts from 0. It also tells apart a small image and its mirror image,
 * as Adler-32 may not. */
uint32_t evo_crc (const uint8_t *piece, size_t length);
uint32_t evo_crc_append (uint32_t stream, uint32_t piece, size_t length);

/* What goes before the first piece, and after the last. */
typedef struct {
  uint8_t bytes[6];
  size_t length;
} EvoDeflateEnd;

EvoDeflateEnd evo_deflate_header (void);
EvoDeflateEnd evo_deflate_trailer (uint32_t adler);
