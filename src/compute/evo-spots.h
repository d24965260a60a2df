/* The non-zero cells of a pattern, as a list: for patterns that have few. */
#pragma once

#include "compute/evo-pattern.h"

typedef struct {
  EvoPoint at;
  EvoCell value;
} EvoSpot;

/* An empty array of EvoSpot. */
GArray *evo_spots_new (void);
void evo_spots_add (GArray *spots, const fmpz *x, const fmpz *y, EvoCell value);

/* Adds the non-zero cells of a filled window, row by row, until the list has `limit`. */
void evo_spots_add_window (GArray *spots, const EvoWindow *at, const EvoCell *cells, size_t limit);

/* Every non-zero cell of a bounded pattern, row by row. NULL if there are more than `limit`, or if
 * the pattern is neither sparse nor small enough to look through at once. */
GArray *evo_spots_find (EvoPattern *pattern, size_t limit);
