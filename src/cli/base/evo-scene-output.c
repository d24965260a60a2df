#include "cli/base/evo-scene-output.h"

#include "cli/base/evo-command.h"
#include "cli/base/evo-watch.h"
#include "scene/evo-settle.h"
#include "scene/picture/evo-figure-advice.h"
#include "scene/picture/evo-scene-panels.h"
#include "scene/text/evo-scene-file.h"

#define SLOW_SUBJECT_SHARE 0.8 /* of the progress, for a subject that takes time to compute */

static gboolean make_subject (const EvoScene *scene, const GPtrArray *panels, EvoFigure *subject,
                              EvoProgress *progress, GError **error) {
  return panels != NULL ? evo_scenes_make_panels (panels, scene->across, subject, progress, error)
                        : evo_scene_make_figure (scene, subject, progress, error);
}

static void note_panels_out_of_scale (const EvoFigure *figure) {
  const GPtrArray *panels = figure->chart != NULL ? figure->chart->panels : NULL;
  for (guint i = 0; panels != NULL && i < panels->len; i++)
    if (((EvoPanel *) panels->pdata[i])->columns == 0) {
      evo_command_note (
          _ ("a panel that is a chart, in a style, or over 4096 cells a side is not to scale"));
      return;
    }
}

static gboolean is_typed (const EvoSceneOptions *typed, const char *name) {
  return typed != NULL && evo_scene_options_get (typed, name) != NULL;
}

static gboolean is_averaged (const EvoFigure *figure, gboolean as_vectors) {
  return !evo_figure_is_chart (figure) &&
         (!as_vectors || evo_cell_picture_choose_method (&figure->view) == EVO_PICTURE_PIXELS) &&
         evo_cell_picture_get_level (&figure->view).kind == EVO_LEVEL_AVERAGE;
}

/* That depends on the numbers, so it is no refusal: a script may go through the steps. */
static void note_needless_average (const EvoFigure *figure, gboolean as_vectors) {
  g_autoptr (GArray) panels = evo_panels_list_sized (figure);
  gboolean averaged = is_averaged (figure, as_vectors);
  for (guint i = 0; i < panels->len; i++)
    averaged |= is_averaged (&g_array_index (panels, EvoFigure, i), as_vectors);
  if (!averaged)
    evo_command_note (_ ("each cell could be shown as it is, so --average changed nothing"));
}

static gboolean write_figure (const EvoScene *scene, const GPtrArray *panels,
                              const EvoSceneOptions *typed, const char *path,
                              EvoExportRequest options, GError **error) {
  g_auto (EvoFigure) subject = EVO_FIGURE_INIT, figure = EVO_FIGURE_INIT;
  const EvoFigureRequest request = {scene, &subject, options.format};
  const double making = evo_scene_figure_is_quick (scene) ? 0 : SLOW_SUBJECT_SHARE;
  EvoProgress *progress = evo_watch_show (_ ("Exporting"));
  g_auto (EvoStages) stages = evo_stages_begin (progress, 1);
  evo_stages_next (&stages, making);
  if (!make_subject (scene, panels, &subject, progress, error))
    return FALSE;
  if ((panels != NULL || is_typed (typed, "legend")) && scene->image.legend &&
      subject.chart != NULL && !subject.chart->uses_palette)
    return evo_refuse (error, _ ("--legend would do nothing: these panels differ in their colours, "
                                 "so no one legend fits them; export each with its own"));
  evo_figure_set (&figure, &subject);
  if (!evo_scene_lay_out_figure (scene, options.format, &figure, error)) {
    g_autofree char *advice = evo_figure_advise_on_refusal (&request);
    return evo_command_advise (error, advice);
  }

  const gboolean has_scene =
      options.format == EVO_FORMAT_PNG && panels == NULL && !scene->image.no_scene;
  g_autofree char *carried = has_scene ? evo_scene_to_titled_carried_text (scene) : NULL;
  options.scene = carried;
  evo_stages_next (&stages, 1 - making);
  g_autoptr (EvoOutput) output =
      g_str_equal (path, "-") ? evo_output_new_stdout () : evo_output_new_file (path, error);
  if (output == NULL || !evo_export_write (&figure, options, output, progress, error))
    return FALSE;
  evo_watch_stop ();
  g_autofree char *note = evo_figure_note_stand_in (&request, &figure);
  if (note != NULL)
    evo_command_note (note);
  note_panels_out_of_scale (&figure);
  if (is_typed (typed, "average"))
    note_needless_average (&figure, options.format != EVO_FORMAT_PNG);
  if (has_scene && carried == NULL)
    evo_command_note (_ ("the scene is over 512 KB, so the PNG does not carry it"));
  return TRUE;
}

static gboolean write_by_name (const EvoScene *scene, const GPtrArray *panels,
                               const EvoSceneOptions *typed, const char *path, unsigned threads,
                               GError **error) {
  EvoExportRequest options = {.threads = threads};
  if (g_str_equal (path, "-") || evo_image_format_find (path, &options.format))
    return write_figure (scene, panels, typed, path, options, error);
  g_autofree char *name = g_filename_display_basename (path);
  return evo_refuse (error,
                     panels != NULL ? _ ("the name “%s” must end in .png, .svg, .pdf or .tex")
                                    : _ ("the name “%s” must end in .png, .svg, .pdf or .tex; or "
                                         "in .evolights, for the scene"),
                     name);
}

static EvoOutlet find_outlet (const char *path) {
  if (evo_path_has_extension (path, EVO_SCENE_EXTENSION))
    return EVO_OUTLET_SCENE;
  EvoImageFormat format = EVO_FORMAT_PNG;
  return evo_image_format_find (path, &format) && format != EVO_FORMAT_PNG ? EVO_OUTLET_VECTOR
                                                                           : EVO_OUTLET_PNG;
}

gboolean evo_command_write_scene (const EvoScene *scene, const EvoSceneOptions *options,
                                  const char *path, unsigned threads, GError **error) {
  const EvoOutlet outlet = find_outlet (path);
  if (!evo_scene_validate (scene, error) ||
      (options != NULL && !evo_scene_options_check (options, scene, outlet, error)))
    return FALSE;
  if (outlet == EVO_OUTLET_SCENE)
    return evo_scene_save (scene, path, error);
  g_autoptr (EvoScene) settled = evo_scene_settle (scene, outlet);
  if (options != NULL)
    evo_scene_options_drop_stored_words (options, settled);
  return write_by_name (settled, NULL, options, path, threads, error);
}

gboolean evo_command_write_panels (const EvoScene *layout, const GPtrArray *scenes,
                                   const EvoSceneOptions *options, const char *path,
                                   unsigned threads, GError **error) {
  return write_by_name (layout, scenes, options, path, threads, error);
}
