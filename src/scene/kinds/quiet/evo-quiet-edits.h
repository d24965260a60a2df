/* Edits of the Quiet page. */
#pragma once

#include "compute/board/evo-board.h"
#include "compute/curve/evo-board-waves.h"
#include "scene/document/evo-document.h"

/* Chooses the board of Quiet, and shows it in place of any chart. The map of nullities stays if the
 * board is a rectangle with another wrap or move. A modulus of 0 keeps the present one. */
void evo_edit_choose_quiet_board (EvoDocument *document, const EvoBoard *board, EvoCell modulus);

/* Shows the pattern of a point that accounts for some of a board's quiet patterns, if the page
 * still has that board. */
void evo_edit_show_board_wave (EvoDocument *document, EvoQuiet *quiet, EvoBoardWave wave);
