/* What every kind of pattern must do, tested against a grid of the right answers. */
#pragma once

#include "support/support.h"

/* `expected` holds the cells from (x, y) on. Tries fill, sample and focus on random parts of it,
 * and, for a bounded pattern, on the zeros around it. */
void assert_pattern (EvoPattern *pattern, const EvoGrid *expected, long x, long y);
