/* SVG and PDF, through cairo. */
#pragma once

#include "io/file/evo-output.h"
#include "render/figure/evo-figure.h"

#define EVO_POINTS_PER_INCH 72.0
#define EVO_SCREEN_DPI 96 /* for a figure that has no size on paper */

/* Refuses a size on paper that no page can have. */
gboolean evo_pdf_check (const EvoFigure *figure, GError **error);

/* Stops early if it is cancelled, so the caller must check for that. CAIRO_STATUS_WRITE_ERROR means
 * that it was cancelled, or that the output failed. */
cairo_status_t evo_vector_write (const EvoFigure *figure, gboolean as_pdf, unsigned threads,
                                 EvoOutput *output, EvoProgress *progress);

/* Writes recording surfaces of one size as the pages of a PDF. The result is as above. */
cairo_status_t evo_pdf_write_pages (const GPtrArray *pages, EvoOutput *output,
                                    EvoProgress *progress);

/* Draws a figure, in its own pixels, on a page that is being recorded. */
void evo_vector_draw_for_paper (const EvoFigure *figure, cairo_t *cr, EvoProgress *progress);

/* A recording surface that holds the figure's page, in points. */
cairo_surface_t *evo_vector_record (const EvoFigure *figure, EvoProgress *progress);
