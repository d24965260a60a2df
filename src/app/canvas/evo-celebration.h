/* A wave of light that runs over a board when its game is won, or its pattern traced. */
#pragma once

#include "app/canvas/evo-canvas.h"

/* Returns an animation, which the canvas owns. Play it to celebrate. */
AdwAnimation *evo_celebration_attach (EvoCanvas *canvas);
