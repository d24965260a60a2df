/* The diagonal chase, compared with the prediction of the paper's Lemma 4.6. */
#pragma once

#include "report/evo-report.h"
#include "scene/kinds/board/evo-kind-board.h"

/* For a board that holds a diagonal chase. Sets `stranded` to the light that the chase cannot put
 * out, and returns its value: 0 until the chase fails. */
EvoCell evo_report_diagonal (EvoReport *report, const EvoBoardParameters *chase,
                             EvoPoint *stranded);
