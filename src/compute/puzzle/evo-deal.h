/* New positions that can be solved. Users pass their codes around, so what a deal gives must be the
 * same on every machine and in every release. */
#pragma once

#include "compute/puzzle/evo-puzzle.h"

#define EVO_DEAL_NUMBERS 10000

typedef enum { EVO_EASY, EVO_MEDIUM, EVO_HARD, EVO_DIFFICULTIES } EvoDifficulty;

typedef struct {
  EvoDifficulty difficulty;
  unsigned number;
} EvoDeal;

/* FALSE if no press changes any light, so that every position which can be solved is solved. */
gboolean evo_deal_is_possible (const EvoBoard *board, EvoCell modulus);

/* Begins a game toward the board's own goal, which is not yet solved if that is possible. Takes
 * time in proportion to the cells. */
void evo_deal_begin (EvoDeal self, const EvoBoard *board, EvoCell modulus, EvoPuzzle *puzzle);
