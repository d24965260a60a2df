/* What a cell or a board is called. Long numbers are shortened. */
#pragma once

#include "compute/board/evo-board.h"
#include "io/file/evo-output.h"

typedef char *EvoCellNamer (const EvoPoint *cell);

/* "(x, y) = (12, −40)", on the infinite grid. */
char *evo_name_cell (const EvoPoint *cell);

/* "(row, column) = (2, 0)", on a finite rectangle. */
char *evo_name_cell_by_row (const EvoPoint *cell);

/* "(row, column) = (2, 0)", "vertex 7" or "face U, (row, column) = (0, 1)", as suits the board. */
char *evo_name_board_cell (const EvoBoard *board, size_t cell);

/* In a few words: "5×5", "4×4 torus" or "Hexagon of side 3". */
char *evo_name_board (const EvoBoard *board);

/* Says which value of a grid is which cell, where the grid does not show it. */
void evo_board_write_order (const EvoBoard *board, EvoOutput *output);
