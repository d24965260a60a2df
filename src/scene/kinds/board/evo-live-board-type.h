/* The live board as the field of a scene, whose modulus and stencil it has. */
#pragma once

#include "scene/evo-field.h"

extern const EvoFieldType evo_live_board_type; /* EvoLiveBoard */
