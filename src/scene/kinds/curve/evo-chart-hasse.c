/* The Hasse invariant of each prime up to a bound. */
#include "render/chart/evo-hasse-plot.h"
#include "scene/charts/evo-charts.h"
#include "scene/findings/evo-findings.h"
#include "scene/kinds/curve/evo-kind-curve.h"

#define ENLARGEMENT 1.5          /* so that its lettering can be read across a page */
#define SECONDS_FOR_A_PRIME 2e-5 /* to draw it, roughly */

static gboolean validate (const EvoScene *scene, GError **error) {
  return (scene->bound != 1 && scene->bound <= EVO_MAX_CHARTED_PRIME) ||
         evo_refuse (error, _ ("the chart may go up to a number from 2 to %d"),
                     EVO_MAX_CHARTED_PRIME);
}

static void draw (const EvoFigure *figure, cairo_t *cr, double scale, const EvoDrawing *how) {
  const EvoChartDrawing *chart = figure->chart;
  cairo_scale (cr, ENLARGEMENT * scale, ENLARGEMENT * scale);
  evo_hasse_plot_draw (&(EvoHassePlot){chart->data, chart->width / ENLARGEMENT,
                                       chart->height / ENLARGEMENT,
                                       figure->view.palette->colours[0], 0},
                       cr, how->progress);
}

static gboolean make_drawing (const EvoScene *scene, EvoFigure *figure, EvoProgress *progress,
                              GError **error) {
  GArray *traces = evo_hasse_list (scene->bound > 0 ? scene->bound : EVO_MAX_MODULUS, progress);
  if (traces == NULL)
    return evo_progress_check (progress, error);
  evo_figure_take_chart (figure,
                         (EvoChartDrawing){1100, 680, draw, traces, (GDestroyNotify) g_array_unref,
                                           .seconds = traces->len * SECONDS_FOR_A_PRIME});
  return TRUE;
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  EvoReport *report = &findings->report;
  report->headline = g_strdup (_ ("The middle of each fractal counts the points of its curve"));
  report->setting = g_strdup (_ ("Click a prime to go to it"));
  report->details = g_strdup (_ ("A curve that is not singular has p + 1 − a points mod p. The "
                                 "centre c of step 1 is its Hasse invariant, and c = a mod p."));
}

const EvoChart evo_chart_hasse = {
    .name = "hasse",
    .title = N_ ("The Hasse charts"),
    .fields = (const char *const[]){"bound", NULL},
    .kind = &evo_kind_curve,
    .validate = validate,
    .find = find,
    .make_drawing = make_drawing,
};
