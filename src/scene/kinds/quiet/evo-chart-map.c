/* The nullity of every rectangle, as a cell for each. */
#include "compute/base/evo-prime.h"
#include "compute/quiet/evo-nullity.h"
#include "scene/charts/evo-charts.h"
#include "scene/findings/evo-findings.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"

#define USUAL_SIDE 256

static gboolean validate (const EvoScene *scene, GError **error) {
  if (scene->bound > EVO_MAX_NULLITY_TABLE)
    return evo_refuse (error, _ ("the map may go up to %d"), EVO_MAX_NULLITY_TABLE);
  return evo_prime_require (scene->modulus, _ ("the map"), error);
}

static void make_view (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  static const char *const axis_names[] = {N_ ("columns"), N_ ("rows")};
  const EvoScheme *scheme = scene->colouring.scheme;
  view->axis_names = axis_names;
  const EvoBoard rules = evo_scene_get_map_rules (scene);
  const size_t side = scene->bound > 0 ? scene->bound : USUAL_SIDE;
  view->pattern =
      evo_nullity_map (&rules, scene->modulus, MIN (side, evo_nullity_get_most (&rules)), progress);
  if (view->pattern != NULL)
    view->palette = evo_palette_new_heat (scheme != NULL ? scheme : EVO_SCHEME_LIGHT,
                                          (EvoCell) (evo_pattern_get_modulus (view->pattern) - 1));
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  const EvoScene *scene = findings->scene;
  EvoReport *report = &findings->report;
  report->headline = g_strdup (_ ("Which rectangles have quiet patterns?"));
  report->setting = evo_describe_game (scene->modulus);
  const EvoBoard rules = evo_scene_get_map_rules (scene);
  if (rules.wrap != EVO_WRAP_NONE)
    evo_text_add (&report->setting, " · ", "%s",
                  rules.wrap == EVO_WRAP_BOTH ? _ ("each as a torus") : _ ("each as a cylinder"));
  if (!evo_board_is_plain (&rules))
    evo_text_add (&report->setting, " · ", _ ("with the move that you chose, up to %d a side"),
                  EVO_MAX_SOLVED_TABLE);
  report->details = g_strdup_printf (
      _ ("Each cell stands for the board with that many rows and columns, and holds its nullity d: "
         "the board has %uᵈ quiet patterns, the empty one included."),
      scene->modulus);
}

static char *explain_cell (const EvoPoint *cell, EvoCell nullity) {
  return g_strdup_printf (_ ("The %d × %d board has nullity %u"), (int) fmpz_get_si (&cell->y),
                          (int) fmpz_get_si (&cell->x), nullity);
}

const EvoChart evo_chart_map = {
    .name = "map",
    .title = N_ ("The map of nullities"),
    .fields = (const char *const[]){"colors", "board", "bound", "region", "view", "scale",
                                    "average", "numbers", "grid", "legend", NULL},
    .kind = &evo_kind_quiet,
    .needs_prime = TRUE,
    .validate = validate,
    .find = find,
    .explain_cell = explain_cell,
    .make_view = make_view,
};
