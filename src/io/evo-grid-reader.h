/* The one reader of grids, as people hold them. docs/formats.md lists the forms, and settles the
 * ambiguous cases. Values are reduced by the modulus, and time is linear in the input. */
#pragma once

#include "compute/evo-grid.h"

EvoGrid *evo_grid_read_bytes (GBytes *bytes, EvoCell modulus, EvoProgress *progress,
                              GError **error);

/* Its messages start with the file's name. "-" is standard input. */
EvoGrid *evo_grid_read_file (const char *path, EvoCell modulus, EvoProgress *progress,
                             GError **error);

/* What --seed takes: inline rows such as 1,1,1/0,1,0, or else a file. */
EvoGrid *evo_grid_read_argument (const char *argument, EvoCell modulus, GError **error);

/* Such rows, and nothing else. */
EvoGrid *evo_grid_read_inline (const char *text, EvoCell modulus, GError **error);
