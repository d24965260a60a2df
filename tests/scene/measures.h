/* Facts about a scene, as text, found by slow and obvious means wherever there are such. */
#pragma once

#include "support/scenes.h"

/* `request` is the name of a measure, and perhaps a space and its argument: "cell 0,0".
 * NULL if the scene is too large for that measure, or has no such thing: step 0 has no step before
 * it, and a trivial point has no pattern. */
char *measure_scene (const EvoScene *scene, const char *request);

/* Whether the answer may depend on the look, or on Clicks and Lights. */
gboolean measure_sees_look (const char *request);
