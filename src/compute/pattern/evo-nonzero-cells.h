/* The non-zero cells of a pattern, as a list: for patterns that have few. */
#pragma once

#include "compute/pattern/evo-pattern.h"

/* An empty array of EvoNonzeroCell. */
GArray *evo_nonzero_cells_new (void);
void evo_nonzero_cells_add (GArray *list, const fmpz *x, const fmpz *y, EvoCell value);

/* Adds the non-zero cells of a filled window, row by row, until the list has `limit`. */
void evo_nonzero_cells_add_window (GArray *list, const EvoWindow *at, const EvoCell *cells,
                                   size_t limit);

/* Sorts the list by y, and then by x. */
void evo_nonzero_cells_sort (GArray *list);

void evo_nonzero_cells_move (GArray *list, const fmpz *dx, const fmpz *dy);

/* Multiplies every coordinate by base^exponent. */
void evo_nonzero_cells_spread (GArray *list, unsigned base, unsigned exponent);

/* Every non-zero cell of a pattern that keeps track of them, row by row. NULL if it does not, or if
 * there are more than `limit`. */
GArray *evo_nonzero_cells_list (const EvoPattern *pattern, size_t limit);

/* Those in a rectangle, found by reading it. NULL as soon as there are more than `limit`. */
GArray *evo_nonzero_cells_search (EvoPattern *pattern, const EvoRect *rect, size_t limit);

/* Like evo_nonzero_cells_list(), but also searches a sparse or small pattern cell by cell. */
GArray *evo_nonzero_cells_find (EvoPattern *pattern, size_t limit);
