#include "cli/base/evo-command.h"

static gboolean is_given (const GOptionEntry *entries, const EvoSceneOptions *options,
                          const char *name) {
  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    if (g_str_equal (entry->long_name, name))
      return entry->arg == G_OPTION_ARG_NONE ? *(gboolean *) entry->arg_data
                                             : *(void **) entry->arg_data != NULL;
  return options != NULL && evo_scene_options_get (options, name) != NULL;
}

/* The first name of a list whose option was given, or NULL. */
static char *find_given (const GOptionEntry *entries, const EvoSceneOptions *options,
                         const char *list) {
  g_auto (GStrv) names = g_strsplit (list, " ", -1);
  for (char **name = names; *name != NULL; name++)
    if (is_given (entries, options, *name))
      return g_strdup (*name);
  return NULL;
}

static gboolean check_rule (const EvoOptionRule *rule, const GOptionEntry *entries,
                            const EvoSceneOptions *options, GError **error) {
  const char *others = rule->not_with != NULL ? rule->not_with : rule->only_with;
  g_autofree char *name = find_given (entries, options, rule->options),
                  *other = find_given (entries, options, others);
  if (name == NULL || (other == NULL) == (rule->not_with != NULL))
    return TRUE;
  g_auto (GStrv) names = g_strsplit (others, " ", -1);
  g_autofree char *needed = g_strjoinv (", --", names);
  if (other != NULL)
    evo_refuse (error, _ ("give --%s or --%s, not both"), name, other);
  else
    evo_refuse (error, _ ("--%s goes only with --%s"), name, needed);
  return rule->reason != NULL && evo_command_advise (error, _ (rule->reason));
}

static void list_options (const GOptionEntry *entries, GString *list) {
  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    if (*entry->long_name != '\0')
      g_string_append_printf (list, "%s\t%.1s\t%s\t%s\n", entry->long_name, &entry->short_name,
                              entry->arg_description != NULL ? entry->arg_description : "",
                              entry->description);
}

gboolean evo_command_parse (const EvoCommand *self, char **arguments, const GOptionEntry *entries,
                            const EvoOptionRule *rules, EvoSceneOptions *options, GError **error) {
  const EvoCapture *capture = evo_console_get_capture ();
  if (capture != NULL && capture->lists_options) {
    list_options (entries, capture->output);
    if (options != NULL)
      list_options (evo_scene_options_list (options), capture->output);
    return FALSE;
  }
  g_autofree char *name = g_strconcat ("evolights-cli ", self->name, NULL);
  if (!evo_program_parse (&(EvoUsage){name, _ (self->summary), self->examples, capture != NULL},
                          arguments, entries, options, error))
    return FALSE;
  for (const EvoOptionRule *rule = rules; rule != NULL && rule->options != NULL; rule++)
    if (!check_rule (rule, entries, options, error))
      return FALSE;
  return TRUE;
}

static void print_notes (const GPtrArray *notes) {
  for (guint i = 0; notes != NULL && i < notes->len; i++)
    evo_console_note (notes->pdata[i]);
}

void evo_command_note_scene_options (const EvoSceneOptions *options) {
  print_notes (evo_scene_options_get_notes (options));
}

EvoScene *evo_command_parse_scene (const EvoCommand *self, char **arguments,
                                   const GOptionEntry *entries, const EvoOptionRule *rules,
                                   EvoSceneOptions *options, GError **error) {
  if (!evo_command_parse (self, arguments, entries, rules, options, error))
    return NULL;
  EvoScene *scene = evo_scene_options_apply (options, error);
  evo_command_note_scene_options (options);
  return scene;
}

EvoPattern *evo_command_build_pattern (const EvoScene *scene, GError **error) {
  g_autoptr (EvoPattern) pattern = evo_scene_build (
      scene, evo_scene_is_quick (scene) ? NULL : evo_console_show_progress (_ ("Multiplying")),
      error);
  if (!evo_console_end_progress (error))
    return NULL;
  if (pattern == NULL || evo_pattern_get_bounds (pattern) != NULL)
    return g_steal_pointer (&pattern);
  evo_refuse (error, _ ("this pattern is infinite; choose a part with --region X,Y,W,H"));
  return NULL;
}

void evo_command_note_reading (EvoReadOptions *reading) {
  g_autoptr (GPtrArray) notes = g_steal_pointer (&reading->notes);
  print_notes (notes);
}

gboolean evo_command_advise (GError **error, const char *advice) {
  if (g_error_matches (*error, EVO_ERROR, EVO_ERROR_INVALID)) {
    g_autofree char *cause = (*error)->message;
    (*error)->message = g_strconcat (cause, "; ", advice, NULL);
  }
  return FALSE;
}

const EvoGridFormat *evo_command_find_format (const char *name, gboolean json, GError **error) {
  if (name == NULL)
    return evo_grid_format_find (json ? "json" : "text", error);
  if (json && g_ascii_strcasecmp (name, "json") != 0) {
    evo_refuse (error, _ ("give --json or --format, not both"));
    return NULL;
  }
  return evo_grid_format_find (name, error);
}
