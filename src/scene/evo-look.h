/* The style and the colours in which a scene is drawn. */
#pragma once

#include "scene/evo-settle.h"

extern const char *const evo_style_names[];

/* The cells, if the scene's own style is idle. */
EvoStyle evo_scene_get_style (const EvoScene *scene);

/* With what it leaves open filled in. */
EvoFinish evo_scene_get_finish (const EvoScene *scene);

/* The shades of its style. */
EvoPalette *evo_scene_make_ramp (const EvoScene *scene);

/* Its own scheme, or its style's. NULL if it follows the theme. */
const EvoScheme *evo_scene_get_scheme (const EvoScene *scene);
