/* A wave of light that runs over a board when its game is won, or its pattern traced. */
#pragma once

#include "app/canvas/evo-canvas.h"

/* It lasts as long as the canvas. Play it to celebrate. */
AdwAnimation *evo_celebration_attach (EvoCanvas *canvas);
