/* While a page shows shadows, this lets the user place and drag the lights on its canvas, and says
 * how. */
#pragma once

#include "app/canvas/evo-canvas.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_LIGHT_PLACER (evo_light_placer_get_type ())
G_DECLARE_FINAL_TYPE (EvoLightPlacer, evo_light_placer, EVO, LIGHT_PLACER, GtkBox)

/* Call it for each scene that reaches the canvas, with that scene's clicks. */
void evo_light_placer_show (EvoLightPlacer *self, EvoCanvas *canvas, const EvoScene *scene,
                            EvoPattern *clicks);
