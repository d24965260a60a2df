/* Images of a pattern. An export is a view, set up here so that its size is known to be sane. */
#pragma once

#include "io/evo-output.h"
#include "render/evo-level.h"
#include "render/evo-view.h"

#define EVO_MAX_IMAGE_SIDE 1000000 /* the most that libpng reads unless it is told otherwise */
#define EVO_MAX_IMAGE_PIXELS 100000000000

/* Each sets the size and the camera of a view whose pattern is set and bounded. */
gboolean evo_export_at_scale (EvoView *view, unsigned pixels_per_cell, GError **error);
gboolean evo_export_at_size (EvoView *view, int width, int height, GError **error);

/* Changes the size of a view, keeping all that it showed in sight. */
gboolean evo_export_resize (EvoView *view, int width, int height, GError **error);

/* A scale that makes a small pattern large enough to look at, and is 1 for any other. */
unsigned evo_export_choose_scale (const EvoPattern *pattern);

/* A size with the shape of the pattern. */
void evo_export_choose_size (const EvoPattern *pattern, int longer_side, int *width, int *height);

/* What the pixels of the image will show. Two levels are never mixed, so each has one value. */
EvoLevel evo_export_get_level (const EvoView *view);

/* Writes the view's cells and finishes the output. `threads` may be 0 for all cores. */
gboolean evo_export_png (const EvoView *view, unsigned threads, EvoOutput *output,
                         EvoProgress *progress, GError **error);
