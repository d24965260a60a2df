/* The colours of a view, a band of rows at a time, in memory that does not grow with its height:
 * its cells or its style, and over those its lights if they are few. Any thread may read one. */
#pragma once

#include "render/view/evo-view.h"

typedef struct EvoBands EvoBands;

/* With `transparent`, the background is clear. The view must outlive the result, which is of no
 * use if this was cancelled. */
EvoBands *evo_bands_new (const EvoView *view, EvoLevel level, gboolean transparent,
                         unsigned threads, EvoProgress *progress);
void evo_bands_free (EvoBands *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoBands, evo_bands_free)

/* Fills whole rows of premultiplied pixels, one after another. */
void evo_bands_fill (const EvoBands *self, size_t top, size_t rows, EvoColour *out);

/* How many rows to ask for at a time. */
size_t evo_bands_get_rows (const EvoBands *self);
