/* A scene on a sheet of paper: as a slide, or as a worksheet. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  cairo_t *cr;
  double width, height; /* in points */
  EvoProgress *progress;
} EvoSheet;

/* The picture, with the title and the note. */
gboolean evo_slide_draw (const EvoSheet *sheet, const EvoScene *shown, GError **error);

/* A pattern to click or a puzzle to solve; and an empty grid, or else the answer in it. */
gboolean evo_worksheet_draw (const EvoSheet *sheet, const EvoScene *shown, gboolean with_answer,
                             GError **error);
