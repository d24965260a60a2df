/* What the window says of a game. */
#pragma once

#include "compute/puzzle/evo-answer.h"
#include "report/evo-report.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"

/* The score of a game, and how it stands. */
void evo_report_game (EvoReport *report, const EvoAnswer *answer, EvoPlayedBy played_by);

/* "2 of 4: 10 clicks", for an answer that lists its solutions. */
char *evo_describe_chosen_solution (const EvoAnswer *answer);

/* For a screen reader: one cell, and then "Solved" or a hint. `answer` may be NULL. */
char *evo_describe_puzzle_cell (const EvoPuzzle *puzzle, size_t cell, const EvoAnswer *answer,
                                gboolean with_hint);
