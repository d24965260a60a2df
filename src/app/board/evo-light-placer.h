/* Shows shadows on a canvas, lets the user place and drag their lights there, and says how. */
#pragma once

#include "app/canvas/evo-canvas.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_LIGHT_PLACER (evo_light_placer_get_type ())
G_DECLARE_FINAL_TYPE (EvoLightPlacer, evo_light_placer, EVO, LIGHT_PLACER, GtkBox)

void evo_light_placer_attach (EvoLightPlacer *self, EvoCanvas *canvas);
void evo_light_placer_show (EvoLightPlacer *self, const EvoScene *scene, gboolean reframed);
