/* The nullity of every rectangle, as a cell for each. */
#include "compute/base/evo-prime.h"
#include "compute/quiet/evo-nullity.h"
#include "scene/charts/evo-charts.h"
#include "scene/kinds/evo-kind-quiet.h"

#define USUAL_SIDE 256

static gboolean validate (const EvoScene *scene, GError **error) {
  if (scene->bound > EVO_MAX_NULLITY_TABLE)
    return evo_refuse (error, _ ("the map may go up to %d"), EVO_MAX_NULLITY_TABLE);
  return evo_prime_require (scene->modulus, _ ("the map"), error);
}

static void make_view (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  const EvoScheme *scheme = scene->colouring.scheme;
  view->is_map = TRUE;
  const EvoBoard rules = evo_scene_get_map_rules (scene);
  const size_t side = scene->bound > 0 ? scene->bound : USUAL_SIDE;
  view->pattern =
      evo_nullity_map (&rules, scene->modulus, MIN (side, evo_nullity_get_most (&rules)), progress);
  if (view->pattern != NULL)
    view->palette = evo_palette_new_heat (scheme != NULL ? scheme : EVO_SCHEME_LIGHT,
                                          (EvoCell) (evo_pattern_get_modulus (view->pattern) - 1));
}

const EvoChart evo_chart_map = {
    .name = "map",
    .title = N_ ("The map of nullities"),
    .fields = (const char *const[]){"colors", "board", "bound", "region", "view", "scale",
                                    "average", "numbers", "grid", "legend", NULL},
    .kind = &evo_kind_quiet,
    .needs_prime = TRUE,
    .validate = validate,
    .make_view = make_view,
};
