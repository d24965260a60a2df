/* Strips of rows are filled, packed and deflated on all cores, then written in order.
 * libpng writes the container around them. */
#include "io/evo-png-writer.h"

#include "io/evo-deflate.h"
#include "io/evo-pack.h"

#include <png.h>

#define STRIP_BYTES (1 << 18) /* of packed pixels: longer strips compress little better */

typedef struct {
  const EvoRaster *raster;
  const EvoPalette *palette;
  EvoOutput *output;
  gboolean failed;
  png_structp png;
  size_t row_bytes; /* with the byte that names the filter */
  size_t strip_rows, band_rows;
  uint32_t adler;
} Writer;

/* A thread's scratch memory: these fields, then the four buffers that they point into. */
typedef struct {
  void *workspace;
  EvoCell *cells;
  uint8_t *packed, *deflated;
  size_t packed_length, deflated_length;
  uint32_t adler;
} Strip;

/* Returns the size of the whole. With a strip, also points it at its buffers. */
static size_t lay_out_strip (const Writer *self, Strip *strip) {
  const size_t line = 64, packed = self->strip_rows * self->row_bytes;
  const size_t sizes[] = {sizeof (Strip), evo_deflate_workspace_size (),
                          self->band_rows * self->raster->across.pixels * sizeof (EvoCell), packed,
                          evo_deflate_bound (packed)};
  size_t starts[G_N_ELEMENTS (sizes) + 1] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
    starts[i + 1] = starts[i] + evo_count_parts (sizes[i], line) * line;
  if (strip != NULL) {
    uint8_t *base = (uint8_t *) strip;
    *strip = (Strip){.workspace = base + starts[1],
                     .cells = (void *) (base + starts[2]),
                     .packed = base + starts[3],
                     .deflated = base + starts[4]};
  }
  return starts[G_N_ELEMENTS (sizes)];
}

static void compress_strip (size_t index, void *scratch, void *data) {
  const Writer *self = data;
  Strip *strip = scratch;
  lay_out_strip (self, strip);

  const size_t width = self->raster->across.pixels;
  const size_t end = MIN ((index + 1) * self->strip_rows, self->raster->down.pixels);
  for (size_t top = index * self->strip_rows; top < end; top += self->band_rows) {
    const size_t rows = MIN (self->band_rows, end - top);
    evo_raster_fill (self->raster, top, rows, strip->cells);
    for (size_t j = 0; j < rows; j++, strip->packed_length += self->row_bytes) {
      uint8_t *row = strip->packed + strip->packed_length;
      row[0] = PNG_FILTER_VALUE_NONE;
      evo_pack_row (self->palette, strip->cells + j * width, width, row + 1);
    }
  }
  strip->adler = evo_adler (strip->packed, strip->packed_length);
  strip->deflated_length =
      evo_deflate_piece (strip->packed, strip->packed_length, strip->deflated, strip->workspace);
}

static void write_chunk (const Writer *self, const char *name, const uint8_t *bytes,
                         size_t length) {
  png_write_chunk (self->png, (png_const_bytep) name, bytes, length);
}

static gboolean write_strip (size_t index, void *scratch, void *data) {
  Writer *self = data;
  const Strip *strip = scratch;
  self->adler = evo_adler_append (self->adler, strip->adler, strip->packed_length);
  write_chunk (self, "IDAT", strip->deflated, strip->deflated_length);
  return !self->failed;
}

/* A failure is remembered and not raised: libpng would longjmp, out of any of the threads. */
static void on_write (png_structp png, png_bytep bytes, size_t length) {
  Writer *self = png_get_io_ptr (png);
  self->failed = !evo_output_write (self->output, bytes, length);
}

static void on_flush (png_structp png) {}

static void on_error (png_structp png, png_const_charp message) {
  g_error ("libpng: %s", message);
}

static void write_header (const Writer *self, png_infop info) {
  const unsigned bits = evo_pack_get_bits (self->palette);
  const gboolean indexed = bits != EVO_RGB_BITS;
  png_set_IHDR (self->png, info, (png_uint_32) self->raster->across.pixels,
                (png_uint_32) self->raster->down.pixels, indexed ? (int) bits : 8,
                indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (indexed) {
    png_color entries[PNG_MAX_PALETTE_LENGTH];
    for (size_t i = 0; i < self->palette->count; i++) {
      const EvoColour colour = self->palette->colours[i];
      entries[i] =
          (png_color){evo_colour_red (colour), evo_colour_green (colour), evo_colour_blue (colour)};
    }
    png_set_PLTE (self->png, info, entries, self->palette->count);
  }

  char key[] = EVO_PNG_NOTE_KEY;
  g_autofree char *value =
      g_strdup_printf ("%s %u %zu %u", self->palette->scheme->name, self->palette->count,
                       evo_raster_get_scale (self->raster), self->palette->log_base);
  png_set_text (self->png, info,
                &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE, .key = key, .text = value},
                1);
  png_write_info (self->png, info);
}

void evo_png_write (const EvoRaster *raster, const EvoPalette *palette, unsigned threads,
                    EvoOutput *output, EvoProgress *progress) {
  Writer self = {.raster = raster, .palette = palette, .output = output, .adler = 1};
  self.row_bytes = 1 + evo_count_parts (raster->across.pixels * evo_pack_get_bits (palette), 8);
  self.strip_rows = CLAMP (STRIP_BYTES / self.row_bytes, 1, raster->down.pixels);
  self.band_rows = MIN (evo_raster_get_band_rows (raster), self.strip_rows);

  self.png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
  png_infop info = png_create_info_struct (self.png);
  png_set_write_fn (self.png, &self, on_write, on_flush);
  write_header (&self, info);

  const EvoDeflateEnd header = evo_deflate_header ();
  write_chunk (&self, "IDAT", header.bytes, header.length);
  if (evo_job_run (&(EvoJob){.count = evo_count_parts (raster->down.pixels, self.strip_rows),
                             .work = compress_strip,
                             .commit = write_strip,
                             .data = &self,
                             .scratch_size = lay_out_strip (&self, NULL),
                             .threads = threads,
                             .progress = progress})) {
    const EvoDeflateEnd trailer = evo_deflate_trailer (self.adler);
    write_chunk (&self, "IDAT", trailer.bytes, trailer.length);
    write_chunk (&self, "IEND", NULL, 0);
  }
  png_destroy_write_struct (&self.png, &info);
}
