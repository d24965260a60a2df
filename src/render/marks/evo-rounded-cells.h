/* The rounded cells of a board are drawn with the lights that glow. */
#pragma once

#include "render/marks/evo-glow.h"
