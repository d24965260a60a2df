/* The style and the colours in which a scene is drawn. */
#pragma once

#include "scene/evo-settle.h"

extern const char *const evo_style_names[];

/* The scene's style, or EVO_STYLE_CELLS if that is idle. */
EvoStyle evo_scene_get_style (const EvoScene *scene);

/* The grain, the light and the holes, with defaults for what the scene does not give. */
EvoFinish evo_scene_get_finish (const EvoScene *scene);

/* The palette in which a style is drawn: the background, and then EVO_RAMP_SHADES shades. */
EvoPalette *evo_scene_make_ramp (const EvoScene *scene);

/* The scene's own scheme, or else its style's. NULL if it follows the theme. */
const EvoScheme *evo_scene_get_scheme (const EvoScene *scene);
