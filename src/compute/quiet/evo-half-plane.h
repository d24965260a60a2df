/* The half-plane chase: the one pattern below a top edge that leaves no light there, and has k0
 * clicks at (0, 0) and no others in its top row, y = 0. */
#pragma once

#include "compute/pattern/evo-pattern.h"

/* Infinite. The modulus is a prime, for which it has coarser levels like an evolution's; or any
 * number up to EVO_MAX_DEEP_MODULUS. */
EvoPattern *evo_half_plane_new (EvoCell p, EvoCell k0);
