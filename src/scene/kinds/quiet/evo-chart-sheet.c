/* A board's quiet patterns, side by side. */
#include "render/chart/evo-quiet-gallery.h"
#include "scene/charts/evo-charts.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"

static gboolean validate (const EvoScene *scene, GError **error) {
  return scene->kind == &evo_kind_quiet ||
         evo_refuse (
             error,
             _ ("a sheet needs a board, as in evolights-cli quiet --board 5x5 -o sheet.svg"));
}

static void draw (const EvoFigure *figure, cairo_t *cr, double scale, const EvoDrawing *how) {
  evo_quiet_gallery_draw (cr, figure->chart->data, &figure->view, scale, figure->style, how);
}

static EvoCost estimate (const EvoFigure *figure, double scale, const EvoDrawing *how) {
  return evo_quiet_gallery_estimate (figure->chart->data, &figure->view, scale, figure->style, how);
}

static gboolean samples_cells (const EvoFigure *figure, double scale, gboolean as_vectors) {
  return !as_vectors && evo_quiet_gallery_is_sampled (figure->chart->data, &figure->view, scale);
}

static gboolean make_drawing (const EvoScene *scene, EvoFigure *figure, EvoProgress *progress,
                              GError **error) {
  const EvoQuietParameters *asked = evo_scene_as_quiet (scene);
  EvoChartDrawing chart = {
      .draw = draw,
      .data = evo_quiet_new (&asked->board, scene->modulus, asked->symmetric, progress),
      .free_data = (GDestroyNotify) evo_quiet_unref,
      .uses_palette = TRUE,
      .estimate = estimate,
      .samples_cells = samples_cells};
  if (chart.data == NULL)
    return evo_progress_check (progress, error);
  if (!evo_board_has_squares (&asked->board))
    figure->view.tiling = evo_tiling_get (&asked->board);
  evo_quiet_gallery_get_size (chart.data, figure->view.tiling, &chart.width, &chart.height);
  evo_figure_take_chart (figure, chart);
  return TRUE;
}

const EvoChart evo_chart_sheet = {
    .name = "sheet",
    .title = N_ ("A sheet of quiet patterns"),
    .fields =
        (const char *const[]){"colors", "board", "symmetric", "numbers", "grid", "legend", NULL},
    .kind = &evo_kind_quiet,
    .of_pattern = TRUE,
    .validate = validate,
    .make_drawing = make_drawing,
};
