#include "cli/base/evo-command.h"
#include "cli/base/evo-scene-output.h"
#include "render/figure/evo-panels.h"
#include "scene/collection/evo-collection.h"
#include "scene/evo-settle.h"

/* Options that are about the whole figure, and not about each panel. */
static const char *const of_whole[] = {"caption", "size",        "scale",  "width",  "dpi",
                                       "page",    "margin",      "across", "legend", "numbers",
                                       "grid",    "transparent", "equal",  "beside", "tex"};

static gboolean is_seed (const char *argument) {
  return g_ascii_isdigit (*argument) && argument[strspn (argument, G_CSET_DIGITS ",/")] == '\0' &&
         !g_file_test (argument, G_FILE_TEST_EXISTS);
}

static EvoScene *apply (EvoSceneOptions *options, GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_options_apply (options, error);
  return scene != NULL && evo_scene_options_check (options, scene, EVO_OUTLET_PANEL, error)
             ? g_steal_pointer (&scene)
             : NULL;
}

static gboolean add_scene (GPtrArray *scenes, EvoSceneOptions *options, const char *option,
                           const char *text, GError **error) {
  if (scenes->len == EVO_MAX_PANELS)
    return evo_refuse (error, _ ("a figure may have up to %d panels"), EVO_MAX_PANELS);
  g_autofree char *own = g_strdup (evo_scene_options_get (options, option));
  evo_scene_options_set (options, option, text);
  g_autoptr (EvoScene) scene = apply (options, error);
  evo_scene_options_set (options, option, own);
  if (scene != NULL)
    g_ptr_array_add (scenes, evo_scene_settle (scene, EVO_OUTLET_PANEL));
  return scene != NULL;
}

static gboolean add_folder (GPtrArray *scenes, EvoSceneOptions *options, const char *path,
                            GError **error) {
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_auto (GStrv) names = evo_collection_list (folder);
  g_autofree char *shown = g_filename_display_name (path);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *file = g_build_filename (path, *name, NULL);
    if (!add_scene (scenes, options, "scene", file, error))
      return FALSE;
  }
  return *names != NULL || evo_refuse (error, _ ("the folder %s has no .evolights file"), shown);
}

static gboolean add_argument (GPtrArray *scenes, EvoSceneOptions *options, const char *argument,
                              GError **error) {
  if (g_file_test (argument, G_FILE_TEST_IS_DIR))
    return add_folder (scenes, options, argument, error);
  if (is_seed (argument) && evo_scene_options_get (options, "seed") != NULL)
    return evo_refuse (error, _ ("--seed would do nothing: the panel %s is a seed itself"),
                       argument);
  return add_scene (scenes, options, is_seed (argument) ? "seed" : "scene", argument, error);
}

/* Removes the `of_whole` options from `options`, and returns a scene that has only those. */
static EvoScene *take_layout (EvoSceneOptions *options, GError **error) {
  static const char *const needless[] = {"scene", "view", "from"};
  g_autoptr (EvoSceneOptions) whole = evo_scene_options_new (EVO_USE_FIGURE);
  for (size_t i = 0; i < G_N_ELEMENTS (needless); i++)
    if (evo_scene_options_get (options, needless[i]) != NULL) {
      evo_refuse (error, _ ("--%s is for export; figure takes a scene for each panel"),
                  needless[i]);
      return NULL;
    }
  for (size_t i = 0; i < G_N_ELEMENTS (of_whole); i++) {
    evo_scene_options_set (whole, of_whole[i], evo_scene_options_get (options, of_whole[i]));
    evo_scene_options_set (options, of_whole[i], NULL);
  }
  return apply (whole, error);
}

/* What is asked of the whole figure must act on some panel. */
static gboolean check_acts (const EvoScene *layout, const char *name, const GPtrArray *scenes,
                            GError **error) {
  if (!evo_scene_uses (layout, name, EVO_OUTLET_PANEL))
    return TRUE;
  for (guint i = 0; i < scenes->len; i++)
    if (evo_scene_allows (scenes->pdata[i], name, EVO_OUTLET_PANEL,
                          i + 1 == scenes->len ? error : NULL))
      return TRUE;
  g_prefix_error (error, _ ("--%s would do nothing: "), name);
  return FALSE;
}

static const EvoOptionRule rules[] = {
    {"beside", .not_with = "lights both"},
    {"signed", .only_with = "numbers legend"},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *path = NULL, *threads_text = NULL;
  g_auto (GStrv) named = NULL;
  const GOptionEntry entries[] = {
      EVO_OUTPUT_OPTION (&path,
                         _ ("A .png, .svg, .pdf or .tex; or - for a PNG on standard output")),
      EVO_THREADS_OPTION (&threads_text),
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &named, NULL, _ ("SCENE…")},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_FIGURE);
  g_autoptr (GPtrArray) scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_scene_unref);
  unsigned threads = 0;
  if (!evo_command_parse (self, arguments, entries, rules, options, error) ||
      !evo_parse_count (threads_text, "--threads", 1, EVO_MAX_THREADS, &threads, error))
    return FALSE;
  if (named == NULL)
    return evo_refuse (error,
                       _ ("name some scenes, a folder of them, or seeds such as 1,1,1/0,1,0"));
  if (path == NULL)
    return evo_refuse (error, _ ("say where the figure goes, such as -o figure.pdf"));
  g_autoptr (EvoScene) layout = take_layout (options, error);
  for (char **argument = named; layout != NULL && *argument != NULL; argument++)
    if (!add_argument (scenes, options, *argument, error))
      return FALSE;
  evo_command_note_scene_options (options);
  return layout != NULL && check_acts (layout, "numbers", scenes, error) &&
         check_acts (layout, "grid", scenes, error) &&
         check_acts (layout, "beside", scenes, error) &&
         evo_command_write_figure (layout, scenes, options, path, threads, error);
}

const EvoCommand evo_command_figure = {
    "figure", N_ ("Set scenes, or seeds, side by side as panels."),
    "  evolights-cli figure -p 2 -n 1 1,1,1/0,1,0 0,1,0/1,1,1 1,0,1/1,0,1 --numbers --grid -o "
    "figure-2.pdf\n"
    "  evolights-cli export -p 3 -n 2 --caption 'Three colours' -o a.evolights\n"
    "  evolights-cli export -p 5 -n 1 --caption 'Five colours' -o b.evolights\n"
    "  evolights-cli figure a.evolights b.evolights --across 2 --width 12cm -o both.tex",
    run};
