/* A figure as a TikZ picture for \input, lettered in the document's font. */
#pragma once

#include "io/file/evo-output.h"
#include "render/figure/evo-figure.h"

/* Refuses what has no outlines, or would overflow pdfTeX's memory or lengths. */
gboolean evo_tikz_check (const EvoFigure *figure, GError **error);

/* Stops early if it is cancelled or the output fails, so the caller must check for both. */
void evo_tikz_write (const EvoFigure *figure, EvoOutput *output, EvoProgress *progress);

/* The pixels that a document's usual letters take, in a figure of this width. `dpi` may be 0. */
double evo_tikz_get_font (double dpi, int width);
