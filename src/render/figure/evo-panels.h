/* A figure of several pictures in rows, with a label under each. */
#pragma once

#include "render/figure/evo-figure.h"

#define EVO_MAX_PANELS 64

typedef struct {
  EvoFigure figure; /* laid out at any size, with no footer */
  char *label;      /* or NULL */
  EvoRect edge;     /* of a board, to be outlined; or empty */
  /* Its size in cells. A panel that has none, such as a chart, is as large as the largest. */
  double columns, rows;
  GArray *lights; /* of EvoNonzeroCell: a few that must be seen however small they are; or NULL */
} EvoPanel;

/* An array that owns its EvoPanels. */
GPtrArray *evo_panels_new (void);
EvoPanel *evo_panels_add (GPtrArray *panels);

/* Takes the array, which must not be empty. `across` is how many stand in a row. They have one size
 * of cell, or if they are `equal` one size. */
void evo_figure_take_panels (EvoFigure *self, GPtrArray *panels, unsigned across, gboolean equal);

/* Whether some panel would be a speck beside another, at one size of cell. */
gboolean evo_panels_have_speck (const GPtrArray *panels);

/* The size of such a figure, if a cell is `cell` pixels wide; 0 means its usual size. */
void evo_panels_measure (const EvoFigure *figure, double cell, double *width, double *height);

/* The height that it needs at its present width. */
double evo_panels_get_height (const EvoFigure *figure);

/* An EvoFigure for each panel, at the size that the figure gives it. Empty for any other figure. */
GArray *evo_panels_list_sized (const EvoFigure *figure);
