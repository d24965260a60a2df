/* The edits that bring a new seed. */
#pragma once

#include "scene/document/evo-document.h"

/* Makes a grid the seed of Evolve, and turns to that page. If `stencil` is not NULL, the seed is
 * also evolved at least one step, with that stencil and `wrap`. */
void evo_edit_take_seed (EvoDocument *document, EvoGrid *grid, EvoCell modulus,
                         const EvoStencil *stencil, EvoWrap wrap);

/* The same, and evolves it to a step with the plus. */
void evo_edit_evolve_seed (EvoDocument *document, EvoGrid *grid, EvoCell modulus, unsigned step);
