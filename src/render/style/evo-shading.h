/* A view in a style other than the cells: pixels that have a colour, but no value. Any thread may
 * read one, and its memory does not grow with the picture. */
#pragma once

#include "render/style/evo-styles.h"

/* May take a second. NULL if cancelled. `threads` may be 0 for all cores. */
EvoShading *evo_shading_new (const EvoView *view, unsigned threads, EvoProgress *progress);

/* The share of a picture's time that evo_shading_new() takes, for dividing up progress. */
double evo_shading_get_first_share (const EvoView *view);

/* Fills all the view's pixels. FALSE if cancelled. */
gboolean evo_shading_paint (const EvoView *view, unsigned threads, EvoColour *pixels,
                            EvoProgress *progress);

/* The scheme that a style has until another is chosen. NULL for the cells. */
const EvoScheme *evo_style_get_scheme (EvoStyle style);
