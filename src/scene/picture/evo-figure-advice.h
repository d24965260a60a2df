/* What to change when a figure is refused, or cannot show its cells. Each change is tried on a copy
 * of the scene, and advised only if it works. */
#pragma once

#include "scene/picture/evo-scene-figure.h"

typedef struct {
  const EvoScene *scene;
  const EvoFigure *subject; /* made from the scene, but not laid out */
  EvoImageFormat format;
} EvoFigureRequest;

/* For a request that evo_scene_lay_out_figure() refuses. */
char *evo_figure_advise_on_refusal (const EvoFigureRequest *request);

/* A note that the laid-out figure shows an earlier step or a sample, and what would show the cells.
 * NULL if it shows them. */
char *evo_figure_note_stand_in (const EvoFigureRequest *request, const EvoFigure *figure);
