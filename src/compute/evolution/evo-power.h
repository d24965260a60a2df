/* seed·g^m, where the seed is not spread: m rounds of clicking the lights. */
#pragma once

#include "compute/pattern/evo-stencil.h"

#define EVO_MAX_POWER_DIGITS 1000
#define EVO_MAX_QUICK_SEED_CELLS 4096
#define EVO_MAX_DEEP_MODULUS 63 /* the largest composite modulus for a quick power */

/* Whether windows come from the digits of m, which needs a small modulus and a small seed.
 * Otherwise the whole product is multiplied out. */
gboolean evo_power_is_quick (const EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil,
                             const fmpz *m);

/* The largest m allowed for this seed, modulus and stencil. */
void evo_power_get_limit (const EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil,
                          fmpz *limit);

/* Refuses an m that is negative or past evo_power_get_limit(), with the reason. */
gboolean evo_power_check (const EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil,
                          const fmpz *m, GError **error);

void evo_power_get_bounds (const EvoGrid *seed, const EvoStencil *stencil, const fmpz *m,
                           EvoRect *bounds);

/* m must pass evo_power_check(). Slow unless evo_power_is_quick(); NULL if cancelled. */
EvoPattern *evo_power_new (EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil, const fmpz *m,
                           EvoProgress *progress);

/* If the pattern is a quick power for a prime, sets m and returns the seed, reduced. Otherwise
 * NULL. */
EvoGrid *evo_power_get_seed (const EvoPattern *pattern, fmpz *m);

/* g^m alone, from the digits of m, so that a window costs the same for any m. The modulus is a
 * prime up to EVO_MAX_POWER_PRIME that the stencil allows; or, with the plus, any number up to
 * EVO_MAX_DEEP_MODULUS. */
EvoPattern *evo_digit_power_new (EvoCell modulus, const EvoStencil *stencil, const fmpz *m);
