#include "scene/evo-look.h"

#include "compute/base/evo-prime.h"
#include "render/style/evo-shading.h"

#define USUAL_LIGHT 320 /* from the upper left */

const char *const evo_style_names[] = {"cells", "tiles", "quilt", "relief", "stars", NULL};

EvoStyle evo_scene_get_style (const EvoScene *scene) {
  return evo_scene_uses (scene, "style", EVO_OUTLET_SCENE) ? scene->style : EVO_STYLE_CELLS;
}

const EvoScheme *evo_scene_get_scheme (const EvoScene *scene) {
  return scene->colouring.scheme != NULL ? scene->colouring.scheme
                                         : evo_style_get_scheme (evo_scene_get_style (scene));
}

EvoFinish evo_scene_get_finish (const EvoScene *scene) {
  return (EvoFinish){scene->grain.given
                         ? scene->grain.value
                         : evo_style_get_grain (evo_scene_get_style (scene),
                                                evo_prime_least_factor (scene->modulus)),
                     scene->light.given ? scene->light.value : USUAL_LIGHT,
                     evo_scene_uses (scene, "holes", EVO_OUTLET_SCENE)};
}

EvoPalette *evo_scene_make_ramp (const EvoScene *scene) {
  EvoColouring colouring = scene->colouring;
  colouring.scheme = evo_scene_get_scheme (scene);
  g_auto (EvoColouring) stops = {0};
  evo_colouring_list (&colouring, 0, &stops);
  stops.scheme = colouring.scheme;
  g_autoptr (EvoPalette) two = evo_colouring_make_palette (&colouring, 2, 0);
  EvoPalette *ramp = evo_colouring_make_palette (&stops, EVO_RAMP_SHADES + 1, 0);
  ramp->colours[0] = two->colours[0];
  return ramp;
}
