#include "scene/evo-look.h"

#include "render/style/evo-shading.h"

const char *const evo_style_names[] = {"cells", "tiles", "quilt", "stars", NULL};

EvoStyle evo_scene_get_style (const EvoScene *scene) {
  return evo_scene_uses (scene, "style", EVO_OUTLET_SCENE) ? scene->style : EVO_STYLE_CELLS;
}

const EvoScheme *evo_scene_get_scheme (const EvoScene *scene) {
  return scene->colouring.scheme != NULL ? scene->colouring.scheme
                                         : evo_style_get_scheme (evo_scene_get_style (scene));
}

EvoPalette *evo_scene_make_ramp (const EvoScene *scene) {
  EvoColouring colouring = scene->colouring;
  colouring.scheme = evo_scene_get_scheme (scene);
  g_autoptr (GArray) stops = evo_colouring_to_list (&colouring, 0);
  g_autoptr (EvoPalette) two = evo_colouring_make_palette (&colouring, 2, 0);
  EvoPalette *ramp = evo_colouring_make_palette (&(EvoColouring){colouring.scheme, .listed = stops},
                                                 EVO_RAMP_SHADES + 1, 0);
  ramp->colours[0] = two->colours[0];
  return ramp;
}
