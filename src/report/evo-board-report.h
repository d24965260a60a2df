/* Sentences about the live board, about what a click does, and for worksheets. */
#pragma once

#include "compute/live/evo-board-summary.h"
#include "report/evo-report.h"

/* The summary is of this board. */
void evo_report_live_board (EvoReport *report, const EvoLiveBoard *board,
                            const EvoBoardSummary *summary);

/* For a screen reader: one cell, and how many lights there are. */
char *evo_describe_live_cell (const EvoLiveBoard *board, const EvoPoint *cell);

/* What one click does, and which edges are joined, in sentences. */
char *evo_describe_move (const EvoBoard *board);

/* What a worksheet asks, with the rule of the game. */
char *evo_describe_clicking_task (const EvoBoard *board, EvoCell modulus);
char *evo_describe_solving_task (const EvoBoard *board, EvoCell modulus, const EvoGrid *goal);
