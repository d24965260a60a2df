/* With the plus, k steps turn each square between four cells into a block of p^k × p^k cells, which
 * depends on those four parents alone. So for a small p, an evolution is a mosaic of only p⁴ kinds
 * of block. Any thread may read a set of them. */
#pragma once

#include "compute/pattern/evo-grid.h"

typedef struct {
  EvoPattern *blocks; /* every kind, in a row from (0, 0). The first is blank. */
  size_t count, side;
  EvoPattern *parents;
  EvoCell *place_of; /* in that row, for each kind */
} EvoBlockSet;

/* The largest blocks that have up to `most_cells` in all. NULL unless the pattern is such an
 * evolution. */
EvoBlockSet *evo_block_set_new (EvoPattern *pattern, size_t most_cells);
void evo_block_set_free (EvoBlockSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoBlockSet, evo_block_set_free)

/* The place in the row of each block that a window meets. `left` and `top` are set to where the
 * window starts in its first block. */
EvoGrid *evo_block_set_cover (const EvoBlockSet *self, const EvoWindow *at, size_t *left,
                              size_t *top);
