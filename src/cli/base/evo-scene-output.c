#include "cli/base/evo-scene-output.h"

#include "cli/base/evo-command.h"
#include "cli/base/evo-figure-advice.h"
#include "scene/evo-settle.h"
#include "scene/handout/evo-handout.h"
#include "scene/handout/evo-web-page.h"
#include "scene/text/evo-page-scenes.h"

static void note_panels_out_of_scale (const EvoFigure *figure) {
  const GPtrArray *panels = figure->chart != NULL ? figure->chart->panels : NULL;
  for (guint i = 0; panels != NULL && i < panels->len; i++)
    if (((EvoPanel *) panels->pdata[i])->columns == 0) {
      evo_console_note (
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

/* Whether --average acts depends on the size of the pattern. So this is a note and not a refusal,
 * since a script may give the same options for every step. */
static void note_needless_average (const EvoFigure *figure, gboolean as_vectors) {
  g_autoptr (GArray) panels = evo_panels_list_sized (figure);
  gboolean averaged = is_averaged (figure, as_vectors);
  for (guint i = 0; i < panels->len; i++)
    averaged |= is_averaged (&g_array_index (panels, EvoFigure, i), as_vectors);
  if (!averaged)
    evo_console_note (_ ("each cell could be shown as it is, so --average changed nothing"));
}

static void note_findings (const EvoExportJob *job, const EvoSceneOptions *typed) {
  g_autofree char *note = evo_figure_note_stand_in (job);
  if (note != NULL)
    evo_console_note (note);
  note_panels_out_of_scale (&job->figure);
  if (is_typed (typed, "average"))
    note_needless_average (&job->figure, job->format != EVO_FORMAT_PNG);
  if (job->left_scene_out)
    evo_console_note (_ ("the scene is over 512 KB, so the PNG does not carry it"));
}

gboolean evo_command_write_figure (const EvoScene *scene, GPtrArray *panels,
                                   const EvoSceneOptions *options, const char *path,
                                   unsigned threads, GError **error) {
  g_auto (EvoExportJob) job = EVO_EXPORT_JOB_INIT;
  job.scene = evo_scene_ref (scene);
  job.threads = threads;
  job.panels = panels != NULL ? g_ptr_array_ref (panels) : NULL;
  job.requires_legend = panels != NULL || is_typed (options, "legend");
  g_autoptr (EvoOutput) piped = g_str_equal (path, "-") ? evo_console_open_output () : NULL;
  if (piped == NULL && !evo_export_job_take_format (&job, path)) {
    g_autofree char *name = g_filename_display_basename (path);
    if (evo_movie_format_find (path, &job.movie_format))
      return evo_refuse (error, _ ("“%s” would be a movie, which `evolights-cli movie` makes"),
                         name);
    return evo_refuse (error,
                       panels != NULL
                           ? _ ("the name “%s” must end in .png, .svg, .pdf, .tex or .html")
                           : _ ("the name “%s” must end in .png, .svg, .pdf, .tex or .html; or "
                                "in .evolights, for the scene"),
                       name);
  }
  if (!evo_export_job_write (&job, (EvoDestination){path, .output = piped},
                             evo_console_show_progress (_ ("Exporting")), error)) {
    g_autofree char *advice = job.layout_refused ? evo_figure_advise_on_refusal (&job) : NULL;
    return advice != NULL && evo_command_advise (error, advice);
  }
  if (!evo_console_end_progress (error))
    return FALSE;
  note_findings (&job, options);
  return TRUE;
}

static EvoOutlet find_outlet (const char *path) {
  if (evo_path_has_extension (path, EVO_SCENE_EXTENSION))
    return EVO_OUTLET_SCENE;
  EvoImageFormat format = EVO_FORMAT_PNG;
  return evo_image_format_find (path, &format) && format != EVO_FORMAT_PNG ? EVO_OUTLET_VECTOR
                                                                           : EVO_OUTLET_PNG;
}

static gboolean check_scene (const EvoScene *scene, const EvoSceneOptions *options,
                             EvoOutlet outlet, GError **error) {
  return evo_scene_validate (scene, error) &&
         (options == NULL || evo_scene_options_check (options, scene, outlet, error));
}

gboolean evo_command_write_scene (const EvoScene *scene, const EvoSceneOptions *options,
                                  const char *path, unsigned threads, GError **error) {
  if (evo_path_has_extension (path, EVO_PAGE_EXTENSION))
    return evo_command_hand_out_scene ((EvoHandoutFlags){0}, scene, options, path, error);
  const EvoOutlet outlet = find_outlet (path);
  if (!check_scene (scene, options, outlet, error))
    return FALSE;
  if (outlet == EVO_OUTLET_SCENE)
    return evo_scene_save (scene, path, error);
  g_autoptr (EvoScene) settled = evo_scene_settle (scene, outlet);
  if (options != NULL)
    evo_scene_options_drop_stored_words (options, settled);
  return evo_command_write_figure (settled, NULL, options, path, threads, error);
}

gboolean evo_command_hands_out (EvoHandoutFlags flags, const char *path) {
  return flags.worksheet || flags.slides || evo_path_has_extension (path, EVO_PAGE_EXTENSION);
}

static gboolean check_handout_options (EvoHandoutForm form, const EvoSceneOptions *options,
                                       GError **error) {
  static const struct {
    const char *idle, *reason;
  } forms[] = {
      [EVO_HANDOUT_WEB_PAGE] = {"no-scene tex dpi",
                                N_ ("a web page is for the screen, and always carries its scenes")},
      [EVO_HANDOUT_WORKSHEET] =
          {"no-scene tex dpi width margin scale size transparent fill tile view region lights both "
           "show style grain light holes turn average smooth diamonds numbers grid legend "
           "caption beside from across equal bound",
           N_ ("a worksheet shows the whole pattern as numbered cells")},
      [EVO_HANDOUT_SLIDES] = {"no-scene tex dpi width margin scale",
                              N_ ("the picture fills a slide, whose size --page sets")}};
  g_auto (GStrv) names = g_strsplit (forms[form].idle, " ", -1);
  for (char **name = names; *name != NULL; name++)
    if (is_typed (options, *name))
      return evo_refuse (error, _ ("--%s would do nothing: %s"), *name, _ (forms[form].reason));
  return TRUE;
}

static void note_pictures (const GPtrArray *scenes) {
  guint count = 0;
  for (guint i = 0; i < scenes->len; i++)
    count += !evo_web_page_plays (scenes->pdata[i]);
  g_autofree char *several = g_strdup_printf (
      _ ("the page has only a picture of %u of the %u scenes, which cannot be zoomed or clicked"),
      count, scenes->len);
  if (count > 0)
    evo_console_note (
        scenes->len > 1
            ? several
            : _ ("in a web page this scene is a picture, which cannot be zoomed or clicked"));
}

gboolean evo_command_hand_out (EvoHandoutFlags flags, const EvoSceneList *list,
                               const EvoSceneOptions *options, const char *path, GError **error) {
  EvoHandout handout = {EVO_HANDOUT_WEB_PAGE, .list = *list};
  if (flags.worksheet && flags.slides)
    return evo_refuse (error, _ ("give --worksheet or --slides, not both"));
  if (flags.worksheet || flags.slides)
    handout.form = flags.slides ? EVO_HANDOUT_SLIDES : EVO_HANDOUT_WORKSHEET;
  if (handout.form != EVO_HANDOUT_WEB_PAGE && !evo_path_has_extension (path, ".pdf"))
    return evo_refuse (error, _ ("worksheets and slides need a name that ends in .pdf"));
  if (is_typed (options, "page"))
    handout.paper = ((EvoScene *) list->scenes->pdata[0])->image.page;
  if (!check_handout_options (handout.form, options, error) ||
      !evo_handout_save (&handout, path, evo_console_show_progress (_ ("Exporting")), error) ||
      !evo_console_end_progress (error))
    return FALSE;
  if (handout.form == EVO_HANDOUT_WEB_PAGE)
    note_pictures (list->scenes);
  return TRUE;
}

gboolean evo_command_hand_out_scene (EvoHandoutFlags flags, const EvoScene *scene,
                                     const EvoSceneOptions *options, const char *path,
                                     GError **error) {
  g_auto (EvoSceneList) list = {0};
  evo_scene_list_add (&list, scene);
  return check_scene (scene, options, EVO_OUTLET_PNG, error) &&
         evo_command_hand_out (flags, &list, options, path, error);
}
