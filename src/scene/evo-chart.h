/* A chart is what a scene may show in place of its cells. If it goes with one kind, its source
 * is in that kind's folder. */
#pragma once

#include "render/figure/evo-figure.h"
#include "scene/evo-kind.h"

typedef struct {
  const char *name;
  const char *title; /* to be translated */
  /* The kind that it goes with, and whose page shows it. NULL for any that has bounds. */
  const EvoKind *kind;
  gboolean needs_prime;
  gboolean of_pattern; /* FALSE if it depends on the modulus alone */
  /* The names of the fields that it depends on, ending with NULL. A chart for any kind also depends
   * on all those that make the pattern. */
  const char *const *fields;

  gboolean (*validate) (const EvoScene *scene, GError **error); /* optional */

  /* Optional: gives the headline, in place of the kind's find(). */
  void (*find) (EvoFindings *findings, EvoProgress *progress);
  /* Optional, for a chart that has its own cells: says what one of them stands for. */
  char *(*explain_cell) (const EvoPoint *cell, EvoCell value);

  /* One of these two is set. They may take time; if cancelled, what they leave is not used. */
  gboolean (*make_drawing) (const EvoScene *scene, EvoFigure *figure, EvoProgress *progress,
                            GError **error);
  /* For a chart that is itself cells, and can be zoomed. */
  void (*make_view) (const EvoScene *scene, EvoView *view, EvoProgress *progress);
} EvoChart;

/* Whether the chart, which may be NULL, shows cells of its own in place of the pattern's. */
static inline gboolean evo_chart_has_own_cells (const EvoChart *chart) {
  return chart != NULL && chart->make_view != NULL;
}
