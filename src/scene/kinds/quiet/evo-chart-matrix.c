/* The matrix of a board, or the power of it that the scene's bound says. */
#include "compute/board/evo-matrix.h"
#include "scene/charts/evo-charts.h"
#include "scene/findings/evo-findings.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"

static gboolean validate (const EvoScene *scene, GError **error) {
  if (scene->kind != &evo_kind_quiet)
    return evo_refuse (
        error,
        _ ("a matrix needs a board, as in evolights-cli quiet --board 5x5 --matrix -o matrix.svg"));
  if (scene->bound > EVO_MAX_MATRIX_POWER)
    return evo_refuse (error, _ ("the power of a matrix may be up to %d"), EVO_MAX_MATRIX_POWER);
  return evo_matrix_check (&evo_scene_as_quiet (scene)->board, scene->bound, error);
}

static void make_view (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  g_autoptr (EvoGrid) matrix = evo_matrix_new (&evo_scene_as_quiet (scene)->board, scene->modulus,
                                               MAX (scene->bound, 1), progress);
  if (matrix == NULL)
    return;
  view->pattern = evo_grid_to_pattern (matrix, scene->modulus);
  view->palette = evo_colouring_make_palette (&scene->colouring, scene->modulus, 0);
  view->palette->is_signed = scene->is_signed;
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  const EvoScene *scene = findings->scene;
  EvoReport *report = &findings->report;
  const EvoPattern *matrix = findings->cells;
  g_auto (EvoRect) middle = {0};
  report->setting = evo_describe_game (scene->modulus);
  if (scene->bound <= 1)
    report->headline = g_strdup (_ ("Each row says what one click adds to each light"));
  else if (evo_matrix_find_middle (matrix, &middle))
    report->headline =
        g_strdup_printf (_ ("Power %u of the board’s matrix has %u in its middle"), scene->bound,
                         evo_pattern_get_cell (matrix, &(EvoPoint){middle.x, middle.y}));
  else
    report->headline = g_strdup_printf (_ ("Power %u of the board’s matrix"), scene->bound);
  report->details = g_strdup (_ (
      "The matrix has a row for each click and a column for each light, both in reading order."));
}

const EvoChart evo_chart_matrix = {
    .name = "matrix",
    .title = N_ ("The matrix of the board"),
    .fields = (const char *const[]){"colors", "board", "bound", "signed", "region", "view", "scale",
                                    "average", "numbers", "grid", "legend", NULL},
    .kind = &evo_kind_quiet,
    .of_pattern = TRUE,
    .validate = validate,
    .find = find,
    .make_view = make_view,
};
