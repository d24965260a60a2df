/* The edits that bring a new seed, or place lights. */
#pragma once

#include "scene/document/evo-document.h"

/* Makes a grid the seed of Evolve, and turns to that page. If `stencil` is not NULL, the seed is
 * also evolved at least one step, with that stencil and `wrap`. */
void evo_edit_take_seed (EvoDocument *document, EvoGrid *grid, EvoCell modulus,
                         const EvoStencil *stencil, EvoWrap wrap);

/* These two change the lights whose shadows are shown. The places are small, and in step 0. */
void evo_edit_add_light (EvoDocument *document, EvoPoint at, int amount);
void evo_edit_move_light (EvoDocument *document, EvoPoint from, EvoPoint to);

/* Shows the shadows of a pattern of lights, and turns to Evolve. */
void evo_edit_cast_shadows (EvoDocument *document, EvoPattern *lights);

/* Once the shadows cancel, goes on with their clicks as the seed. */
void evo_edit_make_shadows_the_seed (EvoDocument *document);
