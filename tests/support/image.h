/* PNG files, read strictly: a bad checksum or a short stream fails the test. */
#pragma once

#include "support/support.h"

typedef struct {
  size_t width, height;
  unsigned bits;         /* 24 for RGB */
  uint32_t palette[256]; /* 0xffRRGGBB */
  uint32_t *pixels;      /* indices, or 0xffRRGGBB; only of the rows that were kept */
} Image;

Image *image_read (const char *path);

/* Decodes all of it, but keeps only some rows. */
Image *image_read_rows (const char *path, size_t first, size_t count);
void image_free (Image *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, image_free)

/* The image is the grid, with each cell `scale` pixels wide and its value as the index. */
void assert_image_is_grid (const Image *image, const EvoGrid *grid, size_t scale);
