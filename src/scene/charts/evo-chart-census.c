/* How many cells have each value, and how that grows with the steps. */
#include "render/chart/evo-census-plot.h"
#include "scene/charts/evo-charts.h"
#include "scene/evo-scene-build.h"

#define MARGIN 24.0
#define FONT_SIZE 16

static void draw (const EvoFigure *figure, cairo_t *cr, double scale, const EvoDrawing *how) {
  const EvoChartDrawing *chart = figure->chart;
  const EvoPalette *palette = figure->view.palette;
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, MARGIN, MARGIN);
  evo_census_plot_draw (cr, chart->data, palette, evo_colour_ink (palette->colours[0]),
                        chart->width - 2 * MARGIN, chart->height - 2 * MARGIN, FONT_SIZE);
}

static gboolean make_drawing (const EvoScene *scene, EvoFigure *figure, EvoProgress *progress,
                              GError **error) {
  g_autoptr (EvoPattern) pattern = evo_scene_build (scene, progress, error);
  if (pattern == NULL)
    return FALSE;
  if (evo_pattern_get_bounds (pattern) == NULL)
    return evo_refuse (error, _ ("this pattern is infinite, so a census needs a region"));
  EvoCensus *census = evo_census_new (pattern, EVO_MAX_CHECKED_CELLS, progress, error);
  if (census != NULL)
    evo_figure_take_chart (figure, (EvoChartDrawing){720, 680, draw, census,
                                                     (GDestroyNotify) evo_census_unref,
                                                     .uses_palette = TRUE});
  return census != NULL;
}

const EvoChart evo_chart_census = {
    .name = "census",
    .title = N_ ("Its census"),
    .fields = (const char *const[]){"legend", NULL},
    .of_pattern = TRUE,
    .make_drawing = make_drawing,
};
