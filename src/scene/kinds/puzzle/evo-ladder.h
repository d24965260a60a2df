/* The ladder: dealt games that grow harder, through the boards and the numbers of colours. A level
 * is a game's code, and its par is the fewest clicks that solve it. Levels are counted from 0. */
#pragma once

#include "compute/puzzle/evo-puzzle.h"
#include "scene/document/evo-document.h"
#include "scene/document/evo-records.h"

#define EVO_LEVELS 24

/* The level that a puzzle's scene plays, or −1. */
int evo_ladder_find (const EvoScene *scene);

void evo_ladder_begin (int level, EvoPuzzle *puzzle);
void evo_edit_open_level (EvoDocument *document, int level);

/* The fewest clicks in which the user has solved it without help, or 0. */
int evo_ladder_get_best (EvoRecords *records, int level);

/* Keeps the result, if the scene is a level that the user has solved without help. */
void evo_ladder_record (EvoRecords *records, const EvoScene *scene);

/* The first level that is not solved, from the one after `level` on and then from the start. If all
 * are solved, simply the next. `level` is −1 if no level is being played. */
int evo_ladder_find_next (EvoRecords *records, int level);
