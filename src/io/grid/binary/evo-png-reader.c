/* Our own PNGs give back their cells, or are refused. In any other, dark is 1.
 *
 * Another program may have saved one of ours again, with its texts moved to the end and its colours
 * in another order. So a cell is known by its colour, and the checksum tells if any has changed. */
#include "io/reading/evo-binary.h"

#include "io/image/evo-deflate.h"
#include "io/image/evo-pack.h"
#include "io/image/evo-png-writer.h"
#include "render/colour/evo-colouring.h"

#include <png.h>
#include <string.h>

#define MAX_PIXELS ((uint64_t) 1 << 30) /* more would take too long */
#define RGBA_BYTES 4
#define SIGNATURE_BYTES 8
#define CHUNK_FRAME_BYTES 12

/* libpng, reading from memory. It jumps out of a function that meets damage. */
typedef struct {
  EvoBlob rest;
  png_structp png;
  png_infop info;
} Source;

typedef struct {
  const EvoReading *reading;
  Source source;
  EvoPalette *palette;         /* NULL unless the image is ours */
  GHashTable *value_of_colour; /* NULL while a pixel's index is still its value */
  size_t scale;
  uint8_t *rows, *packed;
  EvoCell *values; /* of a row of pixels */
  uint32_t crc;
  EvoGrid *grid;
} Decoder;

gboolean evo_is_png (EvoBlob blob) {
  return blob.length >= SIGNATURE_BYTES && png_sig_cmp (blob.bytes, 0, SIGNATURE_BYTES) == 0;
}

static void on_read (png_structp png, png_bytep out, size_t length) {
  EvoBlob *rest = png_get_io_ptr (png);
  if (length > rest->length)
    png_error (png, _ ("it is cut short"));
  memcpy (out, rest->bytes, length);
  *rest = (EvoBlob){rest->bytes + length, rest->length - length};
}

static void on_error (png_structp png, png_const_charp message) {
  evo_refuse (png_get_error_ptr (png), _ ("the PNG is damaged: %s"), message);
  png_longjmp (png, 1);
}

static void on_warning (png_structp png, png_const_charp message) {}

static void source_init (Source *self, EvoBlob blob, GError **error) {
  self->rest = blob;
  self->png = png_create_read_struct (PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
  self->info = png_create_info_struct (self->png);
  /* The size is left to evo_grid_new_checked(), whose message is more useful than libpng's. */
  png_set_user_limits (self->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  /* A damaged text is not passed over, or the image would be taken for another's. */
  png_set_crc_action (self->png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
  png_set_read_fn (self->png, &self->rest, on_read);
}

static void source_clear (Source *self) {
  png_destroy_read_struct (&self->png, &self->info, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Source, source_clear)

/* Reads the chunks that come before the pixels. */
static gboolean read_head (Source *self) {
  if (setjmp (png_jmpbuf (self->png)) != 0)
    return FALSE;
  png_read_info (self->png, self->info);
  return TRUE;
}

/* A head that has the chunks from after the pixels too, which libpng would reach only by decoding
 * those. A chunk is its length, its type, its data and a CRC. */
static GBytes *gather_head (EvoBlob blob) {
  GByteArray *head = g_byte_array_append (g_byte_array_new (), blob.bytes, SIGNATURE_BYTES);
  for (size_t at = SIGNATURE_BYTES; blob.length - at >= CHUNK_FRAME_BYTES;) {
    const uint8_t *chunk = blob.bytes + at;
    const uint64_t length = (uint64_t) png_get_uint_32 (chunk) + CHUNK_FRAME_BYTES;
    if (length > blob.length - at || memcmp (chunk + 4, "IEND", 4) == 0)
      break;
    if (memcmp (chunk + 4, "IDAT", 4) != 0)
      g_byte_array_append (head, chunk, (guint) length);
    at += length;
  }
  return g_byte_array_free_to_bytes (
      g_byte_array_append (head, (const uint8_t *) "\0\0\0\0IDAT", 8));
}

static const char *find_text (const Source *self, const char *key) {
  png_textp texts = NULL;
  for (int i = png_get_text (self->png, self->info, &texts, NULL); i > 0; i--)
    if (g_str_equal (texts[i - 1].key, key))
      return texts[i - 1].text;
  return NULL;
}

char *evo_read_png_scene (EvoBlob blob, GError **error) {
  g_auto (Source) source = {0};
  source_init (&source, blob, error);
  return read_head (&source) ? g_strdup (find_text (&source, EVO_PNG_SCENE_KEY)) : NULL;
}

static gboolean refuse_changed (const Decoder *self) {
  return evo_refuse (self->reading->error,
                     _ ("the image's size or colours have changed since it was exported, so its "
                        "cells cannot be read back; give the file as it was"));
}

/* Whether the file's list of colours is still the one that we wrote. */
static gboolean lists_palette (const Source *source, const EvoPalette *palette) {
  png_colorp entries = NULL;
  int count = 0;
  png_get_PLTE (source->png, source->info, &entries, &count);
  if (png_get_color_type (source->png, source->info) != PNG_COLOR_TYPE_PALETTE ||
      count != palette->count)
    return FALSE;
  for (int i = 0; i < count; i++)
    if (evo_colour_from_rgb (entries[i].red, entries[i].green, entries[i].blue) !=
        palette->colours[i])
      return FALSE;
  return TRUE;
}

static gboolean index_colours (Decoder *self) {
  self->value_of_colour = g_hash_table_new (NULL, NULL);
  for (guint value = 0; value < self->palette->count; value++)
    if (!g_hash_table_insert (self->value_of_colour,
                              GUINT_TO_POINTER (self->palette->colours[value]),
                              GUINT_TO_POINTER (value)))
      return evo_refuse (
          self->reading->error,
          _ ("its palette gives two values one colour, so its cells cannot be read back"));
  return TRUE;
}

/* Reads our note, "PALETTE MODULUS SCALE LOG_BASE". An older image may have only its scene. */
static gboolean recognise (Decoder *self, const Source *chunks) {
  const char *note = find_text (chunks, EVO_PNG_NOTE_KEY);
  if (note == NULL && find_text (chunks, EVO_PNG_SCENE_KEY) == NULL)
    return TRUE;
  g_auto (GStrv) words = g_strsplit (note != NULL ? note : "", " ", 5);
  g_auto (EvoColouring) colouring = {0};
  guint64 count = 0, scale = 0, base = 0;
  if (g_strv_length (words) < 3 || !evo_colouring_parse (words[0], &colouring, NULL) ||
      !g_ascii_string_to_unsigned (words[1], 10, 2, EVO_MAX_MODULUS, &count, NULL) ||
      !g_ascii_string_to_unsigned (words[2], 10, 1, G_MAXINT, &scale, NULL))
    return evo_refuse (self->reading->error,
                       _ ("this image from Evolights is not just whole square cells, so they "
                          "cannot be read back; export the cells alone, at a whole number of "
                          "pixels each, or open the image as a scene"));
  if (words[3] != NULL)
    g_ascii_string_to_unsigned (words[3], 10, 0, count - 1, &base, NULL);
  self->palette = evo_colouring_make_palette (&colouring, (EvoCell) count, (EvoCell) base);
  self->scale = scale;
  return lists_palette (chunks, self->palette) || index_colours (self);
}

static gboolean is_by_index (const Decoder *self) {
  return self->palette != NULL && self->value_of_colour == NULL;
}

/* A clear pixel is a 0, whatever colour it has been left with. */
static gboolean find_value (const Decoder *self, const uint8_t *row, size_t x, EvoCell *value) {
  if (is_by_index (self)) {
    *value = row[x];
    return *value < self->palette->count;
  }
  const uint8_t *pixel = row + x * RGBA_BYTES;
  if (self->palette == NULL) {
    *value = evo_pixel_is_dark (pixel[0], pixel[1], pixel[2], pixel[3]);
    return TRUE;
  }
  void *colour = GUINT_TO_POINTER (evo_colour_from_rgb (pixel[0], pixel[1], pixel[2])),
       *found = NULL;
  const gboolean is_known =
      pixel[3] == 0 || g_hash_table_lookup_extended (self->value_of_colour, colour, NULL, &found);
  *value = (EvoCell) GPOINTER_TO_UINT (found);
  return is_known;
}

/* Packs the row as the writer did, and extends the checksum by it once for each row of pixels. */
static void add_to_checksum (Decoder *self, size_t width) {
  const unsigned bits = evo_pack_count_bits (self->palette);
  const size_t length = 1 + evo_count_parts (width * bits, 8);
  evo_pack_row (self->palette, bits, self->values, width, self->packed + 1);
  const uint32_t crc = evo_crc (self->packed, length);
  for (size_t i = 0; i < self->scale; i++)
    self->crc = evo_crc_append (self->crc, crc, length);
}

/* From the first row of pixels in row r of the cells. */
static gboolean read_cells (Decoder *self, size_t r, const uint8_t *row) {
  for (size_t c = 0; c < self->grid->columns; c++) {
    EvoCell value = 0;
    if (!find_value (self, row, c * self->scale, &value))
      return refuse_changed (self);
    for (size_t i = 0; i < self->scale; i++)
      self->values[c * self->scale + i] = value;
    evo_grid_set (self->grid, r, c, value % self->reading->modulus);
  }
  if (self->palette != NULL)
    add_to_checksum (self, self->grid->columns * self->scale);
  return TRUE;
}

static void choose_layout (const Decoder *self) {
  png_structp png = self->source.png;
  if (is_by_index (self)) {
    png_set_packing (png);
  } else {
    png_set_expand (png);
    png_set_scale_16 (png);
    png_set_gray_to_rgb (png);
    png_set_add_alpha (png, 0xff, PNG_FILLER_AFTER);
  }
}

/* An interlaced image is held whole, so it may have no more pixels than a grid has cells. */
static gboolean make_grid (Decoder *self, size_t width, size_t height, gboolean is_interlaced) {
  if (width % self->scale != 0 || height % self->scale != 0)
    return refuse_changed (self);
  self->grid =
      evo_grid_new_checked (height / self->scale, width / self->scale, self->reading->error);
  const uint64_t most =
      is_interlaced ? (uint64_t) EVO_MAX_GRID_SIDE * EVO_MAX_GRID_SIDE : MAX_PIXELS;
  return self->grid != NULL &&
         ((uint64_t) width * height <= most ||
          evo_refuse (self->reading->error,
                      _ ("the image has %zu × %zu pixels, which are too many to read; export it at "
                         "a smaller scale"),
                      width, height));
}

/* libpng may jump out of this, so it owns nothing. */
static gboolean decode (Decoder *self) {
  png_structp png = self->source.png;
  png_infop info = self->source.info;
  png_read_info (png, info);
  const size_t width = png_get_image_width (png, info), height = png_get_image_height (png, info);
  const int passes = png_set_interlace_handling (png);
  if (!make_grid (self, width, height, passes > 1))
    return FALSE;

  choose_layout (self);
  png_read_update_info (png, info);
  const size_t row_bytes = png_get_rowbytes (png, info);
  self->rows = g_malloc0 (passes > 1 ? height * row_bytes : row_bytes);
  self->values = g_new (EvoCell, width);
  self->packed = g_malloc0 (1 + width * RGBA_BYTES);
  for (int pass = 1; pass <= passes; pass++)
    for (size_t y = 0; y < height; y++) {
      uint8_t *row = self->rows + (passes > 1 ? y * row_bytes : 0);
      png_read_row (png, row, NULL);
      if (!evo_reading_may_go_on (self->reading))
        return FALSE;
      if (pass == passes && y % self->scale == 0 && !read_cells (self, y / self->scale, row))
        return FALSE;
    }
  png_read_end (png, NULL);
  return TRUE;
}

static gboolean try_to_decode (Decoder *self) {
  if (setjmp (png_jmpbuf (self->source.png)) != 0)
    return FALSE;
  return decode (self);
}

static void decoder_clear (Decoder *self) {
  source_clear (&self->source);
  g_clear_pointer (&self->palette, evo_palette_unref);
  g_clear_pointer (&self->value_of_colour, g_hash_table_unref);
  g_clear_pointer (&self->grid, evo_grid_unref);
  g_free (self->rows);
  g_free (self->packed);
  g_free (self->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Decoder, decoder_clear)

static void note_reduction (EvoReading *reading, unsigned own_modulus) {
  g_autofree char *option = g_strdup_printf ("-p %u", own_modulus);
  evo_reading_note (reading, _ ("made with %u colours, and reduced mod %u"), own_modulus,
                    reading->modulus);
  evo_reading_advise_in_note (reading, option);
}

EvoGrid *evo_read_png (EvoReading *reading, EvoBlob blob) {
  g_autoptr (GBytes) head = gather_head (blob);
  g_auto (Source) chunks = {0};
  g_auto (Decoder) self = {reading, .scale = 1};
  source_init (&chunks, evo_blob_of (head), reading->error);
  source_init (&self.source, blob, reading->error);
  if (!read_head (&chunks) || !recognise (&self, &chunks) || !try_to_decode (&self))
    return NULL;
  const char *check = find_text (&chunks, EVO_PNG_CHECK_KEY);
  if (check != NULL && g_ascii_strtoull (check, NULL, 16) != self.crc) {
    refuse_changed (&self);
    return NULL;
  }
  if (self.palette == NULL)
    evo_reading_note_dark_pixels (reading);
  else if (self.palette->count > reading->modulus)
    note_reduction (reading, self.palette->count);
  return g_steal_pointer (&self.grid);
}
