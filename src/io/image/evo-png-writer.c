/* Strips of rows are filled, packed and deflated on all cores, then written in order.
 * libpng writes the container around them. */
#include "io/image/evo-png-writer.h"

#include "io/image/evo-atlas.h"
#include "io/image/evo-deflate.h"
#include "io/image/evo-pack.h"

#include <math.h>
#include <png.h>
#include <string.h>

#define STRIP_BYTES (1 << 18) /* of packed pixels: longer strips compress little better */
#define COMPRESSED_SCENE_BYTES 4096
#define INCHES_PER_METRE (1 / 0.0254)

typedef struct {
  const EvoPng *image;
  unsigned bits;
  const EvoAtlas *atlas; /* or NULL */
  EvoOutput *output;
  gboolean failed;
  png_structp png;
  size_t row_bytes; /* with the byte that names the filter */
  size_t strip_rows, band_rows;
  uint32_t adler, crc;
} Writer;

/* A thread's scratch memory: these fields, then the four buffers that they point into. */
typedef struct {
  void *workspace;
  void *band; /* of cells, or of pixels */
  uint8_t *packed, *deflated;
  size_t packed_length, deflated_length;
  uint32_t adler, crc;
} Strip;

/* Returns the size of the whole. With a strip, also points it at its buffers. */
static size_t lay_out_strip (const Writer *self, Strip *strip) {
  const size_t line = 64, packed = self->strip_rows * self->row_bytes;
  const size_t sizes[] = {sizeof (Strip), evo_deflate_workspace_size (),
                          self->band_rows * self->image->width *
                              (self->image->bands != NULL ? sizeof (EvoColour) : sizeof (EvoCell)),
                          packed + 1 + EVO_ATLAS_SLACK, evo_deflate_bound (packed)};
  size_t starts[G_N_ELEMENTS (sizes) + 1] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
    starts[i + 1] = starts[i] + evo_count_parts (sizes[i], line) * line;
  if (strip != NULL) {
    uint8_t *base = (uint8_t *) strip;
    *strip = (Strip){.workspace = base + starts[1],
                     .band = base + starts[2],
                     .packed = base + starts[3],
                     .deflated = base + starts[4]};
  }
  return starts[G_N_ELEMENTS (sizes)];
}

/* Returns the band's pixels; or NULL for an image of cells, which are then in `band`. */
static const EvoColour *fill_band (const EvoPng *image, size_t top, size_t rows, void *band) {
  if (image->pixels != NULL)
    return image->pixels + top * image->width;
  if (image->raster != NULL) {
    evo_raster_fill (image->raster, top, rows, band);
    return NULL;
  }
  evo_bands_fill (image->bands, top, rows, band);
  return band;
}

static void pack_band (const Writer *self, size_t top, size_t rows, void *band, uint8_t *out) {
  const size_t width = self->image->width;
  const EvoColour *pixels = fill_band (self->image, top, rows, band);
  for (size_t j = 0; j < rows; j++, out += self->row_bytes) {
    if (pixels == NULL)
      evo_pack_row (self->image->palette, self->bits, (const EvoCell *) band + j * width, width,
                    out);
    else
      evo_pack_pixels (pixels + j * width, width, self->image->transparent, out);
  }
}

static void compress_strip (size_t index, void *scratch, void *data) {
  const Writer *self = data;
  Strip *strip = scratch;
  lay_out_strip (self, strip);

  /* Each row starts with a byte that stays 0, which means that it has no filter. */
  const size_t done = index * self->strip_rows, top = self->image->first_row + done,
               rows = MIN (self->strip_rows, self->image->height - done);
  if (self->atlas != NULL)
    evo_atlas_pack (self->atlas, top, rows, strip->packed + 1, self->row_bytes);
  else
    for (size_t j = 0; j < rows; j += self->band_rows)
      pack_band (self, top + j, MIN (self->band_rows, rows - j), strip->band,
                 strip->packed + 1 + j * self->row_bytes);
  strip->packed_length = rows * self->row_bytes;
  strip->adler = evo_adler (strip->packed, strip->packed_length);
  strip->crc = evo_crc (strip->packed, strip->packed_length);
  strip->deflated_length =
      evo_deflate_piece (strip->packed, strip->packed_length, strip->deflated, strip->workspace);
}

static void write_data (const Writer *self, const uint8_t *bytes, size_t length) {
  png_write_chunk (self->png, (png_const_bytep) "IDAT", bytes, length);
}

static gboolean write_strip (size_t index, void *scratch, void *data) {
  Writer *self = data;
  const Strip *strip = scratch;
  self->adler = evo_adler_append (self->adler, strip->adler, strip->packed_length);
  self->crc = evo_crc_append (self->crc, strip->crc, strip->packed_length);
  write_data (self, strip->deflated, strip->deflated_length);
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

static void set_colours (const Writer *self, png_infop info) {
  const EvoPalette *palette = self->image->palette;
  const EvoColour zero = palette->colours[0];
  png_color entries[PNG_MAX_PALETTE_LENGTH];
  png_byte alphas[PNG_MAX_PALETTE_LENGTH];
  png_color_16 clear = {.red = evo_colour_red (zero),
                        .green = evo_colour_green (zero),
                        .blue = evo_colour_blue (zero)};
  const int count = self->bits < EVO_RGB_BITS ? palette->count : 0;
  for (int i = 0; i < count; i++) {
    const EvoColour colour = palette->colours[i];
    entries[i] =
        (png_color){evo_colour_red (colour), evo_colour_green (colour), evo_colour_blue (colour)};
    alphas[i] = colour == zero ? 0 : 0xff;
  }
  if (count > 0)
    png_set_PLTE (self->png, info, entries, count);
  if (self->image->transparent)
    png_set_tRNS (self->png, info, count > 0 ? alphas : NULL, count, count > 0 ? NULL : &clear);
}

static void add_text (const Writer *self, png_infop info, const char *key, const char *text,
                      int compression) {
  g_autofree char *keyword = g_strdup (key), *value = g_strdup (text);
  png_set_text (self->png, info,
                &(png_text){.compression = compression, .key = keyword, .text = value}, 1);
}

static gboolean shows_whole_cells (const EvoRaster *raster) {
  return raster != NULL && raster->squares == NULL && raster->across.lines == NULL &&
         (evo_raster_get_scale (raster) > 1 ||
          (raster->across.one_to_one && raster->down.one_to_one));
}

static char *describe_cells (const EvoPng *image) {
  const EvoPalette *palette = image->palette;
  if (!shows_whole_cells (image->raster))
    return g_strdup ("none");
  return g_strdup_printf ("%s %u %zu %u",
                          palette->recipe != NULL ? palette->recipe : palette->scheme->name,
                          palette->count, evo_raster_get_scale (image->raster), palette->log_base);
}

static void write_header (const Writer *self, png_infop info) {
  const EvoPng *image = self->image;
  const int kind = self->bits > EVO_RGB_BITS ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB;
  png_set_IHDR (self->png, info, (png_uint_32) image->width, (png_uint_32) image->height,
                (int) MIN (self->bits, 8),
                self->bits < EVO_RGB_BITS ? PNG_COLOR_TYPE_PALETTE : kind, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (image->raster != NULL)
    set_colours (self, info);
  g_autofree char *note = describe_cells (image);
  add_text (self, info, EVO_PNG_NOTE_KEY, note, PNG_TEXT_COMPRESSION_NONE);
  if (image->scene != NULL)
    add_text (self, info, EVO_PNG_SCENE_KEY, image->scene,
              strlen (image->scene) > COMPRESSED_SCENE_BYTES ? PNG_ITXT_COMPRESSION_zTXt
                                                             : PNG_ITXT_COMPRESSION_NONE);
  const png_uint_32 per_metre =
      (png_uint_32) MIN (round (image->dpi * INCHES_PER_METRE), PNG_UINT_31_MAX);
  if (per_metre > 0)
    png_set_pHYs (self->png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  png_write_info (self->png, info);
}

/* Of a pixel: 1, 2, 4 or 8 for an index, 24 for RGB, or 32 with alpha. */
static unsigned count_bits (const EvoPng *image) {
  if (image->raster == NULL)
    return image->transparent ? EVO_RGB_BITS + 8 : EVO_RGB_BITS;
  return evo_pack_count_bits (image->palette);
}

static Writer plan (const EvoPng *image, EvoOutput *output) {
  Writer self = {image, count_bits (image), .output = output, .adler = 1};
  self.row_bytes = 1 + evo_count_parts (image->width * self.bits, 8);
  size_t least_rows = image->raster != NULL && image->raster->turned ? EVO_LEAST_BLOCK_ROWS : 1;
  if (image->bands != NULL)
    least_rows = evo_bands_get_rows (image->bands);
  self.strip_rows = MIN (MAX (STRIP_BYTES / self.row_bytes, least_rows), image->height);
  self.band_rows =
      MIN (image->raster != NULL ? evo_raster_get_band_rows (image->raster) : least_rows,
           self.strip_rows);
  return self;
}

static gboolean write_rows (Writer *self, EvoProgress *progress) {
  const EvoPng *image = self->image;
  g_autoptr (EvoAtlas) atlas =
      image->raster != NULL ? evo_atlas_new (image->raster, self->bits, image->threads) : NULL;
  self->atlas = atlas;
  const EvoDeflateEnd header = evo_deflate_header ();
  write_data (self, header.bytes, header.length);
  if (!evo_job_run (&(EvoJob){.count = evo_count_parts (image->height, self->strip_rows),
                              .work = compress_strip,
                              .commit = write_strip,
                              .data = self,
                              .scratch_size = lay_out_strip (self, NULL),
                              .threads = image->threads,
                              .progress = progress}))
    return FALSE;
  const EvoDeflateEnd trailer = evo_deflate_trailer (self->adler);
  write_data (self, trailer.bytes, trailer.length);
  return TRUE;
}

/* The checksum is known only after the rows, so it follows them. */
static void write_end (const Writer *self) {
  char check[sizeof EVO_PNG_CHECK_KEY + sizeof "01234567"] = EVO_PNG_CHECK_KEY;
  g_snprintf (check + sizeof EVO_PNG_CHECK_KEY, sizeof "01234567", "%08x", self->crc);
  if (shows_whole_cells (self->image->raster))
    png_write_chunk (self->png, (png_const_bytep) "tEXt", (png_bytep) check, sizeof check - 1);
  png_write_chunk (self->png, (png_const_bytep) "IEND", NULL, 0);
}

void evo_png_write (const EvoPng *image, EvoOutput *output, EvoProgress *progress) {
  Writer self = plan (image, output);
  self.png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
  png_infop info = png_create_info_struct (self.png);
  png_set_write_fn (self.png, &self, on_write, on_flush);
  write_header (&self, info);
  if (write_rows (&self, progress))
    write_end (&self);
  png_destroy_write_struct (&self.png, &info);
}
