/* Patterns at random, in looks that suit them. */
#pragma once

#include "scene/evo-scene.h"

/* An array of up to so many EvoScenes. Each is drawn small, and kept only if it is not flat, and
 * not the twin of an earlier one. With `like`, they have its style and its move. */
GPtrArray *evo_surprises_deal (GRand *random, const EvoScene *like, guint count,
                               EvoProgress *progress);
