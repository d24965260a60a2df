/* What the kinds share when they describe a scene to a web page's viewer. */
#pragma once

#include "report/evo-json.h"
#include "scene/evo-scene.h"

/* Whether the viewer can raise the move to its powers quickly, for this number of colours. */
gboolean evo_live_allows (const EvoStencil *stencil, EvoCell modulus);

/* The members "move"; "rule", which says it in words; and "hexagonal", for the shape of a cell. */
void evo_live_describe_move (const EvoScene *scene, EvoJson *json);

/* For a kind that has a seed and a swept field, which the viewer may take up to `most`. */
gboolean evo_live_describe_fractal (const EvoScene *scene, const fmpz *most, EvoJson *json);
