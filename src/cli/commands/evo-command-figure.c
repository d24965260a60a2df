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

static EvoScene *apply (EvoSceneOptions *options, const EvoScene *start, EvoOutlet outlet,
                        GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_options_apply_to (options, start, error);
  return scene != NULL && evo_scene_options_check (options, scene, outlet, error)
             ? g_steal_pointer (&scene)
             : NULL;
}

/* The scenes that the arguments name, each changed by the options. */
typedef struct {
  EvoSceneList *list;
  EvoSceneOptions *options;
  gboolean are_panels;
} Gathering;

static gboolean add_scene (const Gathering *self, const EvoScene *start, GError **error) {
  if (self->are_panels && self->list->scenes != NULL && self->list->scenes->len == EVO_MAX_PANELS)
    return evo_refuse (error, _ ("a figure may have up to %d panels"), EVO_MAX_PANELS);
  g_autoptr (EvoScene) scene =
      apply (self->options, start, self->are_panels ? EVO_OUTLET_PANEL : EVO_OUTLET_PNG, error);
  g_autoptr (EvoScene) panel =
      scene != NULL && self->are_panels ? evo_scene_settle (scene, EVO_OUTLET_PANEL) : NULL;
  if (scene != NULL)
    evo_scene_list_add (self->list, self->are_panels ? panel : scene);
  return scene != NULL;
}

static gboolean add_file (const Gathering *self, const char *name, GError **error) {
  g_auto (EvoSceneList) file = {0};
  if (!evo_scene_list_read_file (&file, name, error))
    return FALSE;
  if (self->list->title == NULL)
    self->list->title = g_steal_pointer (&file.title);
  for (guint i = 0; i < file.scenes->len; i++)
    if (!add_scene (self, file.scenes->pdata[i], error))
      return FALSE;
  return TRUE;
}

static gboolean add_folder (const Gathering *self, const char *path, GError **error) {
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_auto (GStrv) names = evo_collection_list (folder);
  g_autofree char *shown = g_filename_display_name (path);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *file = g_build_filename (path, *name, NULL);
    if (!add_file (self, file, error))
      return FALSE;
  }
  return *names != NULL || evo_refuse (error, _ ("the folder %s has no .evolights file"), shown);
}

static gboolean add_seed (const Gathering *self, const char *seed, GError **error) {
  if (evo_scene_options_get (self->options, "seed") != NULL)
    return evo_refuse (error, _ ("--seed would do nothing: the panel %s is a seed itself"), seed);
  evo_scene_options_set (self->options, "seed", seed);
  const gboolean is_added = add_scene (self, NULL, error);
  evo_scene_options_set (self->options, "seed", NULL);
  return is_added;
}

static gboolean gather (const Gathering *self, char **arguments, GError **error) {
  for (char **name = arguments; *name != NULL; name++)
    if (!(g_file_test (*name, G_FILE_TEST_IS_DIR) ? add_folder
          : is_seed (*name)                       ? add_seed
                                                  : add_file) (self, *name, error))
      return FALSE;
  g_assert (self->list->scenes != NULL); /* each argument has added a scene */
  evo_command_note_scene_options (self->options);
  return TRUE;
}

static gboolean check_needless (const EvoSceneOptions *options, GError **error) {
  static const char *const needless[] = {"scene", "view", "from"};
  for (size_t i = 0; i < G_N_ELEMENTS (needless); i++)
    if (evo_scene_options_get (options, needless[i]) != NULL)
      return evo_refuse (error, _ ("--%s is for export; figure takes a scene for each panel"),
                         needless[i]);
  return TRUE;
}

/* Here --title names the collection, and each scene keeps its own. */
static gboolean hand_out (EvoHandoutFlags flags, char **named, EvoSceneOptions *options,
                          const char *path, GError **error) {
  const char *title = evo_scene_options_get (options, "title");
  if (title != NULL && (flags.worksheet || flags.slides))
    return evo_refuse (error,
                       _ ("--title would do nothing: on paper, each scene has its own title"));
  g_auto (EvoSceneList) list = {.title = title != NULL ? g_utf8_make_valid (title, -1) : NULL};
  evo_scene_options_set (options, "title", NULL);
  if (!gather (&(Gathering){&list, .options = options}, named, error))
    return FALSE;
  if (list.scenes->len > 1 && evo_scene_options_get (options, "note") != NULL)
    return evo_refuse (
        error, _ ("--note would replace each scene's own note; give it to one scene, with export"));
  return evo_command_hand_out (flags, &list, options, path, error);
}

/* Removes the `of_whole` options from `options`, and returns a scene that has only those. */
static EvoScene *take_layout (EvoSceneOptions *options, GError **error) {
  g_autoptr (EvoSceneOptions) whole = evo_scene_options_new (EVO_USE_FIGURE);
  for (size_t i = 0; i < G_N_ELEMENTS (of_whole); i++) {
    evo_scene_options_set (whole, of_whole[i], evo_scene_options_get (options, of_whole[i]));
    evo_scene_options_set (options, of_whole[i], NULL);
  }
  return apply (whole, NULL, EVO_OUTLET_PANEL, error);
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
  EvoHandoutFlags flags = {0};
  const GOptionEntry entries[] = {
      EVO_OUTPUT_OPTION (
          &path, _ ("A .png, .svg, .pdf, .tex or .html; or - for a PNG on standard output")),
      EVO_HANDOUT_OPTIONS (&flags),
      EVO_THREADS_OPTION (&threads_text),
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &named, NULL, _ ("SCENE…")},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_FIGURE);
  unsigned threads = 0;
  if (!evo_command_parse (self, arguments, entries, rules, options, error) ||
      !evo_parse_count (threads_text, "--threads", 1, EVO_MAX_THREADS, &threads, error))
    return FALSE;
  if (named == NULL)
    return evo_refuse (error,
                       _ ("name some scenes, a folder of them, or seeds such as 1,1,1/0,1,0"));
  if (path == NULL)
    return evo_refuse (error, _ ("say where the figure goes, such as -o figure.pdf"));
  if (!check_needless (options, error))
    return FALSE;
  if (evo_command_hands_out (flags, path))
    return hand_out (flags, named, options, path, error);
  g_autoptr (EvoScene) layout = take_layout (options, error);
  g_auto (EvoSceneList) list = {0};
  return layout != NULL && gather (&(Gathering){&list, options, TRUE}, named, error) &&
         check_acts (layout, "numbers", list.scenes, error) &&
         check_acts (layout, "grid", list.scenes, error) &&
         check_acts (layout, "beside", list.scenes, error) &&
         evo_command_write_figure (layout, list.scenes, options, path, threads, error);
}

const EvoCommand evo_command_figure = {
    "figure",
    N_ ("Set scenes, or seeds, side by side as panels; or make a web page or slides of them."),
    "  evolights-cli figure -p 2 -n 1 1,1,1/0,1,0 0,1,0/1,1,1 1,0,1/1,0,1 --numbers --grid -o "
    "figure-2.pdf\n"
    "  evolights-cli export -p 3 -n 2 --caption 'Three colours' -o a.evolights\n"
    "  evolights-cli export -p 5 -n 1 --caption 'Five colours' -o b.evolights\n"
    "  evolights-cli figure a.evolights b.evolights --across 2 --width 12cm -o both.tex\n"
    "  evolights-cli figure -p 3 -n 1 1 1,1 --title Seeds -o class.html\n"
    "  evolights-cli figure class.html --slides -o slides.pdf",
    run};
