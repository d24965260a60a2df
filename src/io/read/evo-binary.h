/* The forms that are not text. Each reader returns NULL with the error set. */
#pragma once

#include "compute/evo-grid.h"

typedef struct {
  const uint8_t *bytes;
  size_t length;
} EvoBlob;

gboolean evo_is_npy (EvoBlob blob);
EvoGrid *evo_read_npy (EvoBlob blob, EvoCell modulus, GError **error);

gboolean evo_is_png (EvoBlob blob);
EvoGrid *evo_read_png (EvoBlob blob, EvoCell modulus, GError **error);

/* The text of the scene that it carries. NULL, without an error, if there is none. */
char *evo_read_png_scene (EvoBlob blob, GError **error);

/* JPEG, GIF, BMP, TIFF and the like. */
gboolean evo_is_other_image (EvoBlob blob);
EvoGrid *evo_read_other_image (EvoBlob blob, GError **error);

/* A pixel of any picture as a cell: 1 if it is dark, laid on white paper. */
static inline EvoCell evo_pixel_is_dark (unsigned red, unsigned green, unsigned blue,
                                         unsigned alpha) {
  const unsigned ink = 255000 - (299 * red + 587 * green + 114 * blue);
  return 2 * ink * alpha > 255000U * 255;
}
