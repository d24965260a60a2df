#include "io/image/evo-deflate.h"

#include <zlib.h>

size_t evo_deflate_bound (size_t length) {
  return length + length / 4 + 1024;
}

#if EVO_HAVE_ISAL
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#define LEVEL 1

typedef struct {
  struct isal_zstream stream;
  uint8_t buffer[ISAL_DEF_LVL1_DEFAULT];
} Workspace;

size_t evo_deflate_workspace_size (void) {
  return sizeof (Workspace);
}

size_t evo_deflate_piece (uint8_t *piece, size_t length, uint8_t *out, void *workspace) {
  Workspace *space = workspace;
  struct isal_zstream *stream = &space->stream;
  isal_deflate_stateless_init (stream);
  stream->level = LEVEL;
  stream->level_buf = space->buffer;
  stream->level_buf_size = sizeof space->buffer;
  stream->flush = FULL_FLUSH;
  stream->next_in = piece;
  stream->avail_in = (uint32_t) length;
  stream->next_out = out;
  stream->avail_out = (uint32_t) evo_deflate_bound (length);
  const int status = isal_deflate_stateless (stream);
  g_assert (status == COMP_OK);
  return stream->total_out;
}

uint32_t evo_adler (const uint8_t *piece, size_t length) {
  return isal_adler32 (1, piece, length);
}

uint32_t evo_crc (const uint8_t *piece, size_t length) {
  return crc32_gzip_refl (0, piece, length);
}

#else

size_t evo_deflate_workspace_size (void) {
  return 0;
}

size_t evo_deflate_piece (uint8_t *piece, size_t length, uint8_t *out, void *workspace) {
  z_stream stream = {0};
  int status = deflateInit2 (&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  g_assert (status == Z_OK);
  stream.next_in = piece;
  stream.avail_in = (uInt) length;
  stream.next_out = out;
  stream.avail_out = (uInt) evo_deflate_bound (length);
  status = deflate (&stream, Z_SYNC_FLUSH);
  g_assert (status == Z_OK && stream.avail_out > 0);
  deflateEnd (&stream);
  return stream.total_out;
}

uint32_t evo_adler (const uint8_t *piece, size_t length) {
  return (uint32_t) adler32_z (1, piece, length);
}

uint32_t evo_crc (const uint8_t *piece, size_t length) {
  return (uint32_t) crc32_z (0, piece, length);
}

#endif

uint32_t evo_adler_append (uint32_t stream, uint32_t piece, size_t length) {
  return (uint32_t) adler32_combine (stream, piece, (z_off_t) length);
}

uint32_t evo_crc_append (uint32_t stream, uint32_t piece, size_t length) {
  return (uint32_t) crc32_combine (stream, piece, (z_off_t) length);
}

EvoDeflateEnd evo_deflate_header (void) {
  return (EvoDeflateEnd){{0x78, 0x01}, 2};
}

/* An empty final block, then the checksum. */
EvoDeflateEnd evo_deflate_trailer (uint32_t adler) {
  return (EvoDeflateEnd){{0x03, 0x00, (uint8_t) (adler >> 24), (uint8_t) (adler >> 16),
                          (uint8_t) (adler >> 8), (uint8_t) adler},
                         6};
}
