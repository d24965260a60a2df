/* A row that opens to list the points of the curve that account for a board's quiet patterns.
 * A click on one shows its pattern. */
#pragma once

#include "app/base/evo-ui.h"
#include "compute/curve/evo-board-waves.h"
#include "compute/quiet/evo-quiet.h"

#define EVO_TYPE_WHY_ROW (evo_why_row_get_type ())
G_DECLARE_FINAL_TYPE (EvoWhyRow, evo_why_row, EVO, WHY_ROW, AdwExpanderRow)

/* It hides for NULL, and where the curve has nothing to say. */
void evo_why_row_show (EvoWhyRow *self, EvoQuiet *quiet);

/* It emits "chosen" with one of these when a point is clicked. */
typedef struct {
  EvoQuiet *quiet;
  EvoBoardWave wave;
} EvoChosenWave;
