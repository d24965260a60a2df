/* The points of the curve, in a square or round a clock, with a ring on the one that is chosen. */
#include "render/chart/evo-curve-plot.h"
#include "scene/charts/evo-charts.h"
#include "scene/kinds/curve/evo-kind-curve.h"

#define ENLARGEMENT 1.5 /* so that its lettering can be read in a journal's column */

typedef struct {
  EvoGroup *group;
  EvoClock *clock;
  GArray *summed;
  EvoProjective chosen;
} Points;

static void points_free (void *data) {
  Points *points = data;
  evo_group_unref (points->group);
  g_free (points->clock);
  g_array_unref (points->summed);
  g_free (points);
}

static gboolean validate (const EvoScene *scene, GError **error) {
  return evo_fq_check (scene->modulus, evo_scene_get_degree (scene), error);
}

static gboolean validate_clock (const EvoScene *scene, GError **error) {
  return validate (scene, error) &&
         (evo_clock_exists (scene->modulus, evo_scene_get_degree (scene)) ||
          evo_refuse (error, _ ("the clock is for a field of degree 1, with %d colours or more"),
                      EVO_LEAST_CLOCK_PRIME));
}

static void draw (const EvoFigure *figure, cairo_t *cr, double scale, const EvoDrawing *how) {
  const Points *points = figure->chart->data;
  cairo_scale (cr, ENLARGEMENT * scale, ENLARGEMENT * scale);
  evo_curve_plot_draw (
      &(EvoCurvePlot){points->group, points->clock, figure->chart->width / ENLARGEMENT,
                      figure->chart->height / ENLARGEMENT, figure->view.palette->colours[0],
                      points->summed, points->chosen, points->chosen, .progress = 1},
      cr);
}

static gboolean make_drawing (const EvoScene *scene, EvoFigure *figure, EvoProgress *progress,
                              GError **error) {
  EvoGroup *group = evo_group_new (scene->modulus, evo_scene_get_degree (scene));
  const gboolean has_waves = evo_scene_has_waves (scene),
                 is_clock = scene->chart == &evo_chart_clock;
  const Points points = {group, is_clock ? evo_clock_new (group) : NULL,
                         has_waves ? evo_scene_list_summed_points (scene) : evo_waves_new_list (),
                         has_waves ? evo_scene_get_point (scene, group->fq)
                                   : evo_curve_get_trivial (scene->modulus, 0)};
  evo_figure_take_chart (figure, (EvoChartDrawing){720, is_clock ? 720 : 800, draw,
                                                   g_memdup2 (&points, sizeof points),
                                                   .free_data = points_free});
  return TRUE;
}

static const char *const fields[] = {"colors", "field",   "curve", "waves", "summed",
                                     "wave",   "trivial", "terms", "orbit", NULL};

const EvoChart evo_chart_points = {
    .name = "points",
    .title = N_ ("The points of the curve"),
    .fields = fields,
    .kind = &evo_kind_curve,
    .needs_prime = TRUE,
    .validate = validate,
    .make_drawing = make_drawing,
};

const EvoChart evo_chart_clock = {
    .name = "clock",
    .title = N_ ("The group clock"),
    .fields = fields,
    .kind = &evo_kind_curve,
    .needs_prime = TRUE,
    .validate = validate_clock,
    .make_drawing = make_drawing,
};
