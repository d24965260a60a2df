#include "report/evo-view-report.h"

#include "io/image/evo-vector-writer.h"
#include "report/evo-report.h"

#define COARSE_CELL 8 /* pixels */
#define CENTIMETRES_PER_INCH 2.54

static char *describe_kind (EvoLevel level, const EvoPattern *pattern) {
  const int step = evo_pattern_get_step (pattern), shown = step - (int) level.coarser;
  const gboolean sampled = level.kind == EVO_LEVEL_SAMPLED;
  if (level.kind == EVO_LEVEL_AVERAGE)
    return g_strdup (_ ("every cell averaged"));
  if (level.kind == EVO_LEVEL_DOTS)
    return g_strdup (_ ("lit cells enlarged"));
  if (level.coarser > 0 && shown < 0) { /* its levels are not steps */
    g_autofree char *exponent = evo_number_superscript (level.coarser);
    return g_strdup_printf (sampled ? _ ("%u%s times coarser, sampled") : _ ("%u%s times coarser"),
                            evo_pattern_get_radix (pattern), exponent);
  }
  if (level.fade > 0)
    return g_strdup_printf (_ ("steps %d and %d of %d blended"), shown, shown + 1, step);
  if (level.coarser > 0)
    return g_strdup_printf (
        sampled ? _ ("step %d of %d shown, sampled") : _ ("step %d of %d shown"), shown, step);
  return g_strdup (sampled ? _ ("sampled, one cell to a pixel") : _ ("every cell shown"));
}

char *evo_level_describe (EvoLevel level, const EvoPattern *pattern) {
  g_autofree char *kind = describe_kind (level, pattern);
  return g_strdup_printf (level.not_averaged ? _ ("cannot average: %s") : "%s", kind);
}

char *evo_export_describe (const EvoFigure *figure, EvoImageFormat format) {
  const EvoView *view = &figure->view;
  GString *words = g_string_new (NULL);
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  g_string_printf (words, _ ("%d × %d pixels"), width, height);
  if (view->ramp != NULL) {
    g_string_append_printf (words, ", %s", _ ("in a style whose colours do not count clicks"));
    if (!evo_figure_is_chart (figure) && evo_pattern_is_evolved (view->pattern) &&
        evo_view_get_cell_pixels (view) > COARSE_CELL)
      g_string_append_printf (words,
                              _ ("; a cell is %.0f pixels wide, so a later step would be finer"),
                              evo_view_get_cell_pixels (view));
  } else if (!evo_figure_is_chart (figure)) {
    const EvoPictureMethod method =
        format == EVO_FORMAT_PNG ? EVO_PICTURE_PIXELS : evo_cell_picture_choose_method (view);
    g_autofree char *level = evo_level_describe (evo_cell_picture_get_level (view), view->pattern);
    const char *const methods[] = {_ ("every cell as a shape"),
                                   _ ("every cell in an embedded image"), level};
    g_string_append_printf (words, ", %s", methods[method]);
  } else if (evo_figure_is_stand_in (figure, format != EVO_FORMAT_PNG)) {
    g_string_append_printf (words, ", %s", _ ("sampled"));
  }
  const double dpi = figure->dpi > 0 || format == EVO_FORMAT_PNG || format == EVO_FORMAT_TIKZ
                         ? figure->dpi
                         : EVO_SCREEN_DPI;
  if (dpi > 0)
    g_string_append_printf (words, _ ("; %.1f × %.1f cm at %.0f dpi"),
                            width / dpi * CENTIMETRES_PER_INCH, height / dpi * CENTIMETRES_PER_INCH,
                            dpi);
  return g_string_free (words, FALSE);
}

char *evo_describe_cell_count (const EvoRect *rect) {
  g_autofree char *rows = evo_describe_number (&rect->height),
                  *columns = evo_describe_number (&rect->width);
  return g_strdup_printf (_ ("%s × %s cells"), rows, columns);
}
