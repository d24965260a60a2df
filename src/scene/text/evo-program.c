#include "scene/text/evo-program.h"

#include "io/file/evo-system.h"

#include <locale.h>

GStrv evo_program_start (char **argv) {
  GStrv arguments = evo_system_start (argv);
  const char *moved = g_getenv ("TEXTDOMAINDIR"); /* in a package that can lie anywhere */
  /* Messages are UTF-8 even where no locale is set, as in a container or a batch job. */
  if (setlocale (LC_ALL, "") == NULL || g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (EVO_TEXT_DOMAIN, moved != NULL ? moved : EVO_LOCALE_DIR);
  bind_textdomain_codeset (EVO_TEXT_DOMAIN, "UTF-8");
  textdomain (EVO_TEXT_DOMAIN);
  return arguments;
}

/* Wherever there is --colors, --colours is a hidden spelling of it. */
static void add_entries (GOptionContext *context, const GOptionEntry *entries) {
  g_option_context_add_main_entries (context, entries, NULL);
  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    if (g_str_equal (entry->long_name, "colors")) {
      const GOptionEntry spelling[] = {
          {"colours", 0, G_OPTION_FLAG_HIDDEN, entry->arg, .arg_data = entry->arg_data}, {NULL}};
      g_option_context_add_main_entries (context, spelling, NULL);
    }
}

gboolean evo_program_parse (const EvoUsage *usage, char **arguments, const GOptionEntry *entries,
                            EvoSceneOptions *options, GError **error) {
  g_autofree char *examples = g_strconcat (_ ("Examples:\n"), usage->examples, NULL);
  if (!usage->is_embedded)
    g_set_prgname (usage->name);

  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_option_context_set_help_enabled (context, !usage->is_embedded);
  g_option_context_set_summary (context, usage->summary);
  g_option_context_set_description (context, examples);
  add_entries (context, entries);
  if (options != NULL)
    add_entries (context, evo_scene_options_list (options));

  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autoptr (GError) failure = NULL;
  if (!g_option_context_parse_strv (context, &rest, &failure)) {
    g_autofree char *message = g_utf8_make_valid (failure->message, -1);
    return evo_refuse (error, _ ("%s; see %s --help"), message, usage->name);
  }
  if (rest[1] != NULL) {
    g_autofree char *quoted = evo_excerpt (rest[1], -1);
    return evo_refuse (error, _ ("“%s” belongs to no option; see %s --help"), quoted, usage->name);
  }
  return TRUE;
}

int evo_program_exit_status (const GError *error) {
  return g_error_matches (error, EVO_ERROR, EVO_ERROR_INVALID) ? 2 : 1;
}
