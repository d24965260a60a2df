/* A board as the field of a scene. */
#pragma once

#include "compute/board/evo-board.h"
#include "scene/evo-field.h"

extern const EvoFieldType evo_board_type; /* EvoBoard */

/* Adds "-5x5", or the like, to the name for a file. */
void evo_board_name_file (const EvoBoard *board, GString *name);
