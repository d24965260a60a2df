/* Figures as files. A view is set up here, so that its size is known to be sane. */
#pragma once

#include "io/file/evo-output.h"
#include "render/figure/evo-figure.h"

#define EVO_MAX_IMAGE_SIDE 1000000 /* the most that libpng reads unless it is told otherwise */

typedef enum {
  EVO_FORMAT_PNG,
  EVO_FORMAT_SVG,
  EVO_FORMAT_PDF,
  EVO_FORMAT_TIKZ,
  EVO_IMAGE_FORMATS
} EvoImageFormat;

/* With their dots. */
extern const char *const evo_image_extensions[EVO_IMAGE_FORMATS];

/* Upper and lower case count as the same. The extension includes its dot. */
gboolean evo_path_has_extension (const char *path, const char *extension);

/* By the extension. FALSE if it is none of those. */
gboolean evo_image_format_find (const char *path, EvoImageFormat *format);

/* Each sets the size and the camera of a view whose pattern is set and bounded. */
gboolean evo_export_at_scale (EvoView *view, unsigned pixels_per_cell, GError **error);
gboolean evo_export_at_size (EvoView *view, int width, int height, GError **error);

/* As evo_view_resize(). */
gboolean evo_export_resize (EvoView *view, int width, int height, GError **error);

/* A scale that makes a small pattern large enough to look at, and is 1 for any other. The rectangle
 * is the part that is wanted, or NULL. */
unsigned evo_export_choose_scale (const EvoView *view, const EvoRect *rect);

/* The height of a rectangle of cells in the picture, over its width. NULL means the whole. */
double evo_export_get_shape (const EvoView *view, const EvoRect *rect);

/* Refuses a figure that this format cannot hold, or that has too many cells for its numbers, grid
 * lines or averages. */
gboolean evo_export_check (const EvoFigure *figure, EvoImageFormat format, GError **error);

typedef struct {
  EvoImageFormat format;
  const char *scene; /* a text for a PNG to carry, or NULL */
  unsigned threads;  /* 0 for all cores */
} EvoExportRequest;

/* Reports a failure of cairo, unless it came from the output, which will report it when finished.
 */
gboolean evo_export_check_status (cairo_status_t status, EvoOutput *output, GError **error);

/* Writes a figure that passed the check, and finishes the output. */
gboolean evo_export_write (const EvoFigure *figure, EvoExportRequest request, EvoOutput *output,
                           EvoProgress *progress, GError **error);
