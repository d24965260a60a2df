/* Some clicks on one cell of the top row, chased down the half-plane. */
#pragma once

#include "scene/evo-scene.h"

extern const EvoKind evo_kind_chase;
