#include "cli/base/evo-figure-advice.h"

#define LARGE_SIDE 4000
#define SMALL_SIDE 1000
#define PART_SIDE 8 /* cells */

/* Changes a scene or its format, and returns the advice to do so: NULL if it does not apply. */
typedef const char *Remedy (EvoScene *scene, EvoImageFormat *format);

static gboolean paper_gives_pixels (const EvoScene *scene) {
  return scene->image.inches > 0 && scene->image.dpi > 0;
}

/* A chart that is a drawing has no cells to choose from. */
static gboolean is_drawing (const EvoScene *scene) {
  return evo_scene_has_panels (scene) ||
         (scene->chart != NULL && scene->chart->make_drawing != NULL);
}

static const char *fit_to_size (EvoScene *scene, EvoImageFormat *format) {
  const gboolean scaled = scene->image.scale > 0;
  if (paper_gives_pixels (scene) || scene->image.page.width > 0)
    return NULL;
  evo_scene_set_size (scene, LARGE_SIDE, LARGE_SIDE);
  return scaled ? _ ("give --size 4000x4000 in place of --scale")
                : _ ("fit it in with --size 4000x4000");
}

static const char *lower_dpi (EvoScene *scene, EvoImageFormat *format) {
  if (!paper_gives_pixels (scene))
    return NULL;
  scene->image.dpi = SMALL_SIDE / scene->image.inches;
  return _ ("give a lower --dpi or a smaller --width");
}

static const char *lower_dpi_of_page (EvoScene *scene, EvoImageFormat *format) {
  if (scene->image.page.width == 0)
    return NULL;
  scene->image.dpi = SMALL_SIDE / scene->image.page.width;
  return _ ("give a lower --dpi");
}

static const char *clear_page (EvoScene *scene, EvoImageFormat *format) {
  scene->image.margin = -1;
  scene->image.inches = 0;
  return scene->image.page.width > 0 ? _ ("give a smaller --margin or --width") : NULL;
}

static const char *leave_tikz (EvoScene *scene, EvoImageFormat *format) {
  const gboolean applies = *format == EVO_FORMAT_TIKZ;
  *format = EVO_FORMAT_PDF;
  return applies ? _ ("write a .pdf, for \\includegraphics") : NULL;
}

static const char *choose_part (EvoScene *scene, EvoImageFormat *format) {
  const gboolean had_region = !evo_rect_is_empty (&scene->region);
  if (scene->camera != NULL || is_drawing (scene))
    return NULL;
  fmpz_set_ui (&scene->region.width, PART_SIDE);
  fmpz_set_ui (&scene->region.height, PART_SIDE);
  return had_region ? _ ("choose a smaller --region") : _ ("choose a part with --region X,Y,W,H");
}

static const char *zoom_in (EvoScene *scene, EvoImageFormat *format) {
  if (scene->camera == NULL)
    return NULL;
  scene->camera->zoom += 12 * EVO_MAX_STEPS * EVO_OCTAVE; /* past any step, as p < 2^12 */
  return _ ("zoom in with a smaller PIXEL in --view X,Y,PIXEL");
}

static const char *drop_average (EvoScene *scene, EvoImageFormat *format) {
  const gboolean applies = scene->average;
  scene->average = FALSE;
  return applies ? _ ("leave out --average") : NULL;
}

static const char *drop_lettering (EvoScene *scene, EvoImageFormat *format) {
  const EvoFigureStyle style = scene->image.style;
  scene->image.style.numbers = scene->image.style.grid = FALSE;
  if (style.numbers)
    return style.grid ? _ ("leave out --numbers and --grid") : _ ("leave out --numbers");
  return style.grid ? _ ("leave out --grid") : NULL;
}

static const char *draw_squares (EvoScene *scene, EvoImageFormat *format) {
  scene->image.shape = EVO_CELLS_SQUARE;
  return evo_stencil_is_hex (&scene->stencil) ? _ ("give --shape square") : NULL;
}

static const char *give_each_cell_a_pixel (EvoScene *scene, EvoImageFormat *format) {
  const gboolean sized = scene->image.size.width > 0, on_paper = paper_gives_pixels (scene);
  if (scene->camera != NULL || is_drawing (scene) || scene->image.page.width > 0)
    return NULL;
  scene->image.size = (EvoImageSize){0};
  scene->image.dpi = 0;
  scene->image.scale = 1;
  if (on_paper)
    return _ ("give --scale 1 in place of --dpi");
  return sized ? _ ("give --scale 1 in place of --size") : _ ("give --scale 1");
}

static const char *write_vectors (EvoScene *scene, EvoImageFormat *format) {
  *format = EVO_FORMAT_PDF;
  return _ ("write a .pdf or an .svg");
}

static const char *take_average (EvoScene *scene, EvoImageFormat *format) {
  scene->average = TRUE;
  return _ ("take their mean with --average");
}

/* Joins the advice of each remedy that makes the layout succeed, and with `must_show_cells` also
 * makes the figure show its cells. NULL if none does. */
static char *list_remedies (const EvoExportJob *job, Remedy *const *remedies,
                            gboolean must_show_cells) {
  g_autoptr (GStrvBuilder) working = g_strv_builder_new ();
  for (; *remedies != NULL; remedies++) {
    g_autoptr (EvoScene) scene = evo_scene_copy (job->scene);
    g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
    EvoImageFormat format = job->format;
    evo_figure_set (&figure, &job->subject);
    const char *advice = (*remedies) (scene, &format);
    if (advice != NULL && evo_scene_lay_out_figure (scene, format, &figure, NULL) &&
        !(must_show_cells && evo_figure_is_stand_in (&figure, format != EVO_FORMAT_PNG)))
      g_strv_builder_add (working, advice);
  }
  g_auto (GStrv) list = g_strv_builder_end (working);
  /* Translators: this goes between pieces of advice, any one of which is enough. */
  return *list != NULL ? g_strjoinv (_ (", or "), list) : NULL;
}

char *evo_figure_advise_on_refusal (const EvoExportJob *job) {
  static Remedy *const remedies[] = {leave_tikz,   fit_to_size,    lower_dpi,   lower_dpi_of_page,
                                     clear_page,   draw_squares,   choose_part, zoom_in,
                                     drop_average, drop_lettering, NULL};
  char *advice = list_remedies (job, remedies, FALSE);
  return advice != NULL ? advice : g_strdup (_ ("ask for both fewer pixels and fewer cells"));
}

static char *describe_stand_in (const EvoFigure *figure) {
  if (evo_figure_is_chart (figure) && figure->chart->panels != NULL)
    return g_strdup (_ ("a panel shows an earlier step, or a sample, in place of its cells"));
  if (evo_figure_is_chart (figure))
    return g_strdup (_ ("the sheet shows a sample of each pattern's cells"));
  const EvoLevel level = evo_cell_picture_get_level (&figure->view);
  const int step = evo_pattern_get_step (figure->view.pattern), shown = step - (int) level.coarser;
  if (level.coarser == 0 || evo_pattern_is_sparse (figure->view.pattern))
    return g_strdup (
        _ ("the figure shows a sample of the cells, which are smaller than its pixels"));
  if (shown < 0)
    return g_strdup (_ ("the figure shows a coarser level of the pattern, whose cells are smaller "
                        "than its pixels"));
  return g_strdup_printf (level.kind == EVO_LEVEL_SAMPLED
                              ? _ ("the figure shows a sample of step %d in place of step %d, "
                                   "whose cells are smaller than its pixels")
                              : _ ("the figure shows step %d in place of step %d, whose cells are "
                                   "smaller than its pixels"),
                          shown, step);
}

char *evo_figure_note_stand_in (const EvoExportJob *job) {
  const EvoFigure *figure = &job->figure;
  static Remedy *const remedies[] = {give_each_cell_a_pixel, write_vectors, choose_part, zoom_in,
                                     take_average,           NULL};
  if (figure->view.ramp != NULL)
    return g_strdup (_ ("note that in this style the colours are not the values of cells"));
  if (!evo_figure_is_stand_in (figure, job->format != EVO_FORMAT_PNG))
    return NULL;
  g_autofree char *fact = describe_stand_in (figure), *advice = list_remedies (job, remedies, TRUE);
  /* Translators: what a figure shows, and then a list of advice. */
  return g_strdup_printf (_ ("%s; to show those cells, %s"), fact,
                          advice != NULL ? advice : _ ("give a larger --size"));
}
