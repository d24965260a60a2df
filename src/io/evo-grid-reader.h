/* Grids as people hold them. docs/formats.md lists the forms, and settles the ambiguous cases. */
#pragma once

#include "compute/evo-grid.h"

/* What --seed takes: inline rows, - for standard input, or a file. */
EvoGrid *evo_grid_read_argument (const char *argument, EvoCell modulus, GError **error);
