/* How a step replaces the tiles. */
#include "compute/base/evo-prime.h"
#include "render/chart/evo-rule-plot.h"
#include "scene/charts/evo-charts.h"
#include "scene/kinds/evolve/evo-kind-steps.h"

static gboolean validate (const EvoScene *scene, GError **error) {
  if (!evo_stencil_is_plus (&scene->stencil))
    return evo_refuse (error, _ ("the rule of the tiles is for the plus"));
  if (scene->modulus > EVO_MAX_CHARTED_RULE_PRIME)
    return evo_refuse (error, _ ("the rule of the tiles is drawn for up to %d colours"),
                       EVO_MAX_CHARTED_RULE_PRIME);
  return evo_prime_require (scene->modulus, _ ("the rule of the tiles"), error);
}

static void draw (const EvoFigure *figure, cairo_t *cr, double scale, const EvoDrawing *how) {
  cairo_scale (cr, scale, scale);
  evo_rule_plot_draw (cr, figure->chart->data, figure->view.palette);
}

static gboolean make_drawing (const EvoScene *scene, EvoFigure *figure, EvoProgress *progress,
                              GError **error) {
  evo_figure_take_chart (figure, (EvoChartDrawing){EVO_RULE_PLOT_WIDTH, EVO_RULE_PLOT_HEIGHT, draw,
                                                   evo_rule_new (scene->modulus), g_free,
                                                   .uses_palette = TRUE});
  return TRUE;
}

const EvoChart evo_chart_rule = {
    .name = "rule",
    .title = N_ ("The rule of its tiles"),
    .fields = (const char *const[]){"colors", "legend", NULL},
    .kind = &evo_kind_steps,
    .needs_prime = TRUE,
    .validate = validate,
    .make_drawing = make_drawing,
};
