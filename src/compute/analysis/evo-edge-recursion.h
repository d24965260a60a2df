/* The edge recursion, which counts the cells of an evolution with the plus.
 *
 * An edge joins two neighbouring cells, with values (u, v). One step turns it into the p² edges of
 * the diamond around it, each a fixed linear image of (u, v). Every cell is an end of four edges,
 * so a count of the edges gives a count of the cells. Unlike sections, this reads the seed only
 * once, so it suits a seed of any size. */
#pragma once

#include "compute/analysis/evo-tally.h"
#include "compute/pattern/evo-grid.h"

#define EVO_MAX_CENSUS_PRIME 101

/* The seed has sides up to EVO_MAX_GRID_SIDE, and a prime modulus up to EVO_MAX_CENSUS_PRIME. */
EvoTally *evo_tally_edges (const EvoPattern *seed);
