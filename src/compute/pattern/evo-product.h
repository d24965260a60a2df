/* A pattern multiplied by a small polynomial: a copy of it laid on each cell of a grid. */
#pragma once

#include "compute/pattern/evo-grid.h"

/* A cell of the product costs one term for each non-zero cell of the grid.
 * Seen from afar the copies coincide, so a coarser level shows one of them. */
EvoPattern *evo_product_new (EvoPattern *pattern, EvoGrid *factor);
EvoPattern *evo_multiple_new (EvoPattern *pattern, EvoCell factor);

/* Replaces a product by the pattern that it was made of, and returns a copy of the factor. Any
 * other pattern stays, and has the factor 1. */
EvoGrid *evo_product_split (const EvoPattern **pattern);
