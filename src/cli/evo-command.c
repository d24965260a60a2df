#include "cli/evo-command.h"

gboolean evo_command_parse (const EvoCommand *self, char **arguments, const GOptionEntry *entries,
                            EvoOptions *pattern, GError **error) {
  g_autofree char *program = g_strconcat ("evolights-cli ", self->name, NULL);
  g_autofree char *examples = g_strconcat (_("Examples:\n"), self->examples, NULL);
  g_set_prgname (program);

  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_option_context_set_summary (context, _(self->summary));
  g_option_context_set_description (context, examples);
  g_option_context_add_main_entries (context, entries, NULL);
  if (pattern != NULL)
    evo_options_add_to_group (pattern, g_option_context_get_main_group (context));

  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autoptr (GError) failure = NULL;
  if (!g_option_context_parse_strv (context, &rest, &failure)) {
    g_autofree char *message = g_utf8_make_valid (failure->message, -1);
    return evo_refuse (error, _("%s; see %s --help"), message, program);
  }
  if (rest[1] != NULL) {
    g_autofree char *quoted = evo_excerpt (rest[1], -1);
    return evo_refuse (error, _("“%s” belongs to no option; see %s --help"), quoted, program);
  }
  return TRUE;
}

EvoPattern *evo_command_parse_pattern (const EvoCommand *self, char **arguments,
                                       const GOptionEntry *entries, GError **error) {
  g_auto (EvoOptions) options = {0};
  g_auto (EvoScene) scene = EVO_SCENE_INIT;
  if (!evo_command_parse (self, arguments, entries, &options, error) ||
      !evo_options_apply (&options, &scene, error))
    return NULL;
  return evo_scene_build (&scene, error);
}

gboolean evo_command_advise (GError **error, const char *advice) {
  if (g_error_matches (*error, EVO_ERROR, EVO_ERROR_INVALID)) {
    g_autofree char *cause = (*error)->message;
    (*error)->message = g_strconcat (cause, "; ", advice, NULL);
  }
  return FALSE;
}
