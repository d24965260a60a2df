/* The cells of a pattern as text or data, streamed. */
#pragma once

#include "compute/pattern/evo-grid.h"
#include "compute/pattern/evo-pattern.h"
#include "io/grid/evo-grid-format.h"

/* Refuses bounds of over a million cells a side, or 10^10 in all. */
gboolean evo_grid_check_size (const EvoRect *bounds, GError **error);

/* Writes all within the bounds, which the pattern must have, and finishes the output. */
gboolean evo_grid_write (EvoPattern *pattern, const EvoGridFormat *format, EvoOutput *output,
                         EvoProgress *progress, GError **error);

/* The same, but more may follow. */
gboolean evo_grid_append (EvoPattern *pattern, const EvoGridFormat *format, EvoOutput *output,
                          EvoProgress *progress, GError **error);

/* Such as 1,1,1/0,1,0. */
char *evo_grid_to_inline (const EvoGrid *grid);
