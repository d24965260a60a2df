/* A view in a style other than the cells: pixels that have a colour, but no value. Any thread may
 * read one, and its memory does not grow with the picture. */
#pragma once

#include "render/style/evo-styles.h"

typedef struct EvoShading EvoShading;

/* May take a moment. NULL if cancelled. `threads` may be 0 for all cores. */
EvoShading *evo_shading_new (const EvoView *view, unsigned threads, EvoProgress *progress);
void evo_shading_free (EvoShading *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoShading, evo_shading_free)

/* Fills whole rows of pixels, one after another. */
void evo_shading_fill (const EvoShading *self, size_t top, size_t rows, EvoColour *out);

/* How many rows to ask for at a time: enough to waste little, and few enough for any width. */
size_t evo_shading_get_band_rows (const EvoShading *self);

/* A small picture is painted so many times as large and then shrunk, so that it is as fine as a
 * large one seen from afar. It is 1 for a view that is moving, for the cells and for stars. */
int evo_shading_get_fineness (const EvoView *view);

/* The share of a picture's time that evo_shading_new() takes, for dividing up progress. */
double evo_shading_get_first_share (const EvoView *view);

/* Fills all the view's pixels. FALSE if cancelled. */
gboolean evo_shading_paint (const EvoView *view, unsigned threads, EvoColour *pixels,
                            EvoProgress *progress);

/* What a style has until another is chosen. The scheme is NULL for the cells. */
const EvoScheme *evo_style_get_scheme (EvoStyle style);
double evo_style_get_grain (EvoStyle style, EvoCell p);
