#include "cli/evo-command.h"

gboolean evo_command_parse (const EvoCommand *self, char **arguments, const GOptionEntry *entries,
                            EvoOptions *pattern, GError **error) {
  g_autofree char *name = g_strconcat ("evolights-cli ", self->name, NULL);
  return evo_program_parse (&(EvoUsage){name, _(self->summary), self->examples}, arguments,
                                        entries, pattern, error);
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
