/* SVG and PDF, through cairo. */
#pragma once

#include "io/evo-output.h"
#include "render/evo-figure.h"

#define EVO_SCREEN_DPI 96 /* for a figure that has no size on paper */

/* FALSE if it was cancelled, or cairo failed. If the output fails, the caller must ask. */
gboolean evo_vector_write (const EvoFigure *figure, gboolean as_pdf, EvoOutput *output,
                           EvoProgress *progress);
