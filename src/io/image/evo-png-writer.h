/* PNG files of any height, in memory that follows only the width. */
#pragma once

#include "io/file/evo-output.h"
#include "render/colour/evo-palette.h"
#include "render/raster/evo-raster.h"
#include "render/picture/evo-bands.h"

/* The keyword of a text chunk, "PALETTE MODULUS SCALE LOG_BASE", by which we read our own images
 * back. PALETTE is the text of a colouring, and SCALE the pixels to a cell. More words may follow.
 * The text is "none" if the image is anything but whole square cells. */
#define EVO_PNG_NOTE_KEY "Evolights cells"

/* The keyword of a text chunk with the CRC-32 of the rows as they were written, in hexadecimal.
 * It shows whether the cells are still the same after another program has saved the image. */
#define EVO_PNG_CHECK_KEY "Evolights check"

/* The keyword of a text chunk that holds the scene. */
#define EVO_PNG_SCENE_KEY "Evolights scene"

typedef struct {
  size_t width, height;
  /* Either cells, for which a pixel's index is its value if there are up to 256 colours; */
  const EvoRaster *raster;
  const EvoPalette *palette;
  const EvoColour *pixels; /* or else premultiplied pixels; */
  const EvoBands *bands;   /* or pixels that are made as they are needed */
  gboolean transparent;    /* whether those, or cells that look like 0, may be clear */
  double dpi;              /* or 0 */
  const char *scene;       /* or NULL */
  unsigned threads;        /* 0 for all cores */
  size_t first_row; /* for a band of the raster or the pixels, of which `height` rows are written */
} EvoPng;

/* Stops early if it is cancelled or the output fails, so the caller must check for both. */
void evo_png_write (const EvoPng *image, EvoOutput *output, EvoProgress *progress);
