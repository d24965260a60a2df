/* From lights back to clicks, with the plus. Chased down from the top, a light casts an endless
 * shadow of clicks below it. The shadows of several lights add, and sometimes cancel. */
#pragma once

#include "compute/pattern/evo-grid.h"

#define EVO_MAX_SHADOWS 1000

/* The finitely many clicks that leave just these lights, in a grid of the same size and place. NULL
 * if their shadows do not cancel. Any modulus will do. */
EvoGrid *evo_divide_lights (const EvoGrid *lights, EvoCell modulus);

/* The clicks that leave the lights, and have none above them. The grid's first cell is at `corner`,
 * which is small. The pattern has bounds exactly if the shadows cancel, and they fit its clicks.
 *
 * The modulus is one for evo_half_plane_new(), and there are at most EVO_MAX_SHADOWS lights. */
EvoPattern *evo_shadows_new (EvoGrid *lights, const EvoPoint *corner, EvoCell modulus);
