#include "support/image.h"

#include <png.h>

static void on_problem (png_structp png, png_const_charp message) {
  g_error ("libpng: %s", message);
}

static uint32_t opaque (unsigned red, unsigned green, unsigned blue) {
  return 0xff000000 | red << 16 | green << 8 | blue;
}

static void read_header (png_structp png, png_infop info, Image *self) {
  png_read_info (png, info);
  self->width = png_get_image_width (png, info);
  self->height = png_get_image_height (png, info);
  self->bits = png_get_bit_depth (png, info) * png_get_channels (png, info);
  png_colorp entries = NULL;
  int count = 0;
  png_get_PLTE (png, info, &entries, &count);
  for (int i = 0; i < count; i++)
    self->palette[i] = opaque (entries[i].red, entries[i].green, entries[i].blue);
}

static uint32_t pixel_of (const uint8_t *row, size_t x, unsigned bits) {
  if (bits == 24)
    return opaque (row[3 * x], row[3 * x + 1], row[3 * x + 2]);
  return row[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1U << bits) - 1);
}

Image *image_read_rows (const char *path, size_t first, size_t count) {
  FILE *file = fopen (path, "rb");
  g_assert_nonnull (file);
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, on_problem, on_problem);
  png_infop info = png_create_info_struct (png);
  png_set_benign_errors (png, 0);
  png_init_io (png, file);

  Image *self = g_new0 (Image, 1);
  read_header (png, info, self);
  count = MIN (count, self->height);
  self->pixels = g_new (uint32_t, self->width * count);
  g_autofree uint8_t *row = g_malloc (png_get_rowbytes (png, info));
  for (size_t y = 0; y < self->height; y++) {
    png_read_row (png, row, NULL);
    for (size_t x = 0; y >= first && y < first + count && x < self->width; x++)
      self->pixels[(y - first) * self->width + x] = pixel_of (row, x, self->bits);
  }
  png_read_end (png, info);
  png_destroy_read_struct (&png, &info, NULL);
  g_assert_no_errno (fclose (file));
  return self;
}

Image *image_read (const char *path) {
  return image_read_rows (path, 0, SIZE_MAX);
}

void image_free (Image *self) {
  g_free (self->pixels);
  g_free (self);
}

void assert_image_is_grid (const Image *image, const EvoGrid *grid, size_t scale) {
  g_assert_cmpuint (image->width, ==, grid->columns * scale);
  g_assert_cmpuint (image->height, ==, grid->rows * scale);
  for (size_t y = 0; y < image->height; y++)
    for (size_t x = 0; x < image->width; x++)
      g_assert_cmpuint (image->pixels[y * image->width + x], ==,
                        evo_grid_get (grid, y / scale, x / scale));
}
