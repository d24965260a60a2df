#include "cli/base/evo-command.h"
#include "io/options/evo-values.h"
#include "report/evo-search-report.h"

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *modulus = NULL, *lit = NULL, *side = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      {"colors", 'p', 0, G_OPTION_ARG_FILENAME, &modulus, _ ("The prime (default 2)"), "P"},
      {"lit", 0, 0, G_OPTION_ARG_FILENAME, &lit,
       _ ("How many lights stay on, up to 10 (default 6)"), "W"},
      {"within", 0, 0, G_OPTION_ARG_FILENAME, &side,
       _ ("The side of a square that holds them (default 8)"), "N"},
      EVO_JSON_OPTION (&json),
      G_OPTION_ENTRY_NULL};
  EvoSearch asked = {2, 6, 8};
  if (!evo_command_parse (self, arguments, entries, NULL, NULL, error) ||
      !evo_parse_modulus (modulus, &asked.p, error) ||
      !evo_parse_count (lit, "--lit", 1, EVO_MAX_SOUGHT_LIGHTS, &asked.lit, error) ||
      !evo_parse_count (side, "--within", 1, EVO_MAX_SEARCH_SIDE, &asked.side, error) ||
      !evo_search_check (asked, error))
    return FALSE;
  g_autoptr (GPtrArray) classes =
      evo_search_run (asked, evo_console_show_progress (_ ("Searching")));
  if (!evo_console_end_progress (error))
    return FALSE;
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  (json ? evo_search_write_json : evo_search_write_text) (asked, classes, output);
  return evo_output_finish (output, error);
}

const EvoCommand evo_command_search = {
    "search", N_ ("List the patterns that leave six lights, or any other number."),
    "  evolights-cli search -p 2 --lit 6 --within 13\n"
    "  evolights-cli search -p 3 --lit 7 --within 7 --json",
    run};
