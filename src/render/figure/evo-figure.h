/* A figure: a picture of cells, or a chart, with a legend and a caption below it. */
#pragma once

#include "render/picture/evo-cell-picture.h"

#define EVO_MAX_CAPTION_BYTES 2000

typedef struct EvoFigure EvoFigure;

/* What a figure draws in place of cells. Immutable once a figure has taken it. */
typedef struct {
  int width, height; /* that it is designed for; it is scaled to fit any other size */
  /* Draws it at `scale` times that size. The background is drawn already. */
  void (*draw) (const EvoFigure *figure, cairo_t *cr, double scale, const EvoDrawing *how);
  void *data;
  GDestroyNotify free_data;
  gboolean uses_palette; /* so that a legend means something */
  double seconds;        /* a rough time for drawing it, if that is long enough to be felt */

  /* Both are set for a chart that has pictures of cells in it, and otherwise neither. The second
   * tells whether those show only a sample of their cells. */
  EvoCost (*estimate) (const EvoFigure *figure, double scale, const EvoDrawing *how);
  gboolean (*samples_cells) (const EvoFigure *figure, double scale, gboolean as_vectors);

  GPtrArray *panels; /* of EvoPanel, if that is what it is made of; `data` owns them */

  EvoOwners owners;
} EvoChartDrawing;

/* Start with EVO_FIGURE_INIT. */
struct EvoFigure {
  EvoView view;           /* of a chart, only the size, palette and tiling count */
  EvoChartDrawing *chart; /* NULL for the cells */

  EvoFigureStyle style;
  gboolean legend;
  char *caption;   /* valid UTF-8, or NULL */
  double font;     /* in pixels, of the caption and the labels; or 0 to suit the width */
  gboolean is_tex; /* those are TeX, and not plain text */
  double dpi;      /* 0 if it has no physical size */
  double page_width, page_height; /* in pixels, of the paper that it is centred on; or 0 */
};

#define EVO_FIGURE_INIT ((EvoFigure){.view = EVO_VIEW_INIT})

void evo_figure_set (EvoFigure *self, const EvoFigure *other);
void evo_figure_clear (EvoFigure *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoFigure, evo_figure_clear)

/* Takes the data of the chart. The figure must have none yet. */
void evo_figure_take_chart (EvoFigure *self, EvoChartDrawing chart);

static inline gboolean evo_figure_is_chart (const EvoFigure *self) {
  return self->chart != NULL;
}

/* Whether it is nothing but its cells or its style, and a few lights; then it can be streamed. */
gboolean evo_figure_is_bare (const EvoFigure *self);

/* The size with the legend and the caption, whose lines depend on the installed fonts. */
void evo_figure_get_own_size (const EvoFigure *self, int *width, int *height);
/* The size of its page, or else its own. */
void evo_figure_get_size (const EvoFigure *self, int *width, int *height);

/* Whether it shows an earlier step, or a sample, in place of the cells. */
gboolean evo_figure_is_stand_in (const EvoFigure *self, gboolean as_vectors);

EvoCost evo_figure_estimate (const EvoFigure *self, const EvoDrawing *how);

/* As evo_cell_picture_draw(), but with the background. */
void evo_figure_draw (const EvoFigure *self, cairo_t *cr, const EvoDrawing *how);

/* How its file would look, scaled to fit a size. NULL if cancelled. */
cairo_surface_t *evo_figure_render_preview (const EvoFigure *self, gboolean as_vectors, int width,
                                            int height, EvoProgress *progress);
