/* The live board in words: for its card, and for a screen reader. */
#pragma once

#include "compute/evo-summary.h"

/* What was clicked, whether it is quiet, and what is still owed. NULL if there is nothing to say.
 */
char *evo_board_words_summarise (const EvoPosition *position, const EvoSummary *summary);

/* A cell's place, clicks and light, and the count of lights. */
char *evo_board_words_announce (const EvoPosition *position, const EvoPoint *cell);
