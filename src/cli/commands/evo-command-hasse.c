#include "cli/base/evo-command.h"
#include "cli/base/evo-scene-output.h"
#include "compute/curve/evo-hasse.h"
#include "io/file/evo-output.h"
#include "report/evo-json.h"
#include "scene/charts/evo-charts.h"

static void write_text (const GArray *traces, gboolean only_zero, EvoOutput *output) {
  for (guint i = 0; i < traces->len; i++) {
    const EvoTrace entry = g_array_index (traces, EvoTrace, i);
    if (!only_zero)
      evo_output_print (output, "%u\t%u\n", entry.p, evo_trace_get_hasse (entry));
    else if (evo_trace_get_hasse (entry) == 0)
      evo_output_print (output, "%u\n", entry.p);
  }
}

static void write_json (const GArray *traces, gboolean only_zero, EvoOutput *output) {
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_open (&json, "primes", '[');
  for (guint i = 0; i < traces->len; i++) {
    const EvoTrace entry = g_array_index (traces, EvoTrace, i);
    if (only_zero && evo_trace_get_hasse (entry) != 0)
      continue;
    evo_json_open (&json, NULL, '{');
    evo_json_integer (&json, "p", entry.p);
    evo_json_integer (&json, "c_p", evo_trace_get_hasse (entry));
    evo_json_integer (&json, "a_p", entry.trace);
    evo_json_close (&json, '}');
  }
  evo_json_close (&json, ']');
  evo_json_close (&json, '}');
}

static const EvoOptionRule rules[] = {
    EVO_JSON_OR_OUTPUT,
    {"zero", "output", .reason = N_ ("the charts are of all the primes")},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *bound_text = NULL, *path = NULL;
  gboolean only_zero = FALSE, json = FALSE;
  const GOptionEntry entries[] = {
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &bound_text, _ ("The bound for the primes, up to 2*10^7"),
       "N"},
      {"zero", 0, 0, G_OPTION_ARG_NONE, &only_zero, _ ("Print only the primes with c_p = 0"), NULL},
      EVO_JSON_OPTION (&json),
      EVO_OUTPUT_OPTION (&path, _ ("Or draw the charts, as .png, .svg or .pdf")),
      G_OPTION_ENTRY_NULL,
  };
  unsigned bound = 0;
  if (!evo_command_parse (self, arguments, entries, rules, NULL, error) ||
      !evo_parse_count (bound_text, "--to", 0, EVO_MAX_HASSE_BOUND, &bound, error))
    return FALSE;
  if (bound_text == NULL)
    return evo_refuse (error, _ ("say how far to go, such as --to 1000"));
  if (path != NULL) {
    g_autoptr (EvoScene) scene = evo_scene_new (evo_chart_hasse.kind, 2);
    scene->chart = &evo_chart_hasse;
    scene->bound = MAX (bound, 1);
    return evo_command_write_scene (scene, NULL, path, 0, error);
  }
  g_autoptr (GArray) traces = evo_hasse_list (bound, evo_console_show_progress (_ ("Multiplying")));
  if (!evo_console_end_progress (error))
    return FALSE;

  g_autoptr (EvoOutput) output = evo_console_open_output ();
  (json ? write_json : write_text) (traces, only_zero, output);
  return evo_output_finish (output, error);
}

const EvoCommand evo_command_hasse = {"hasse",
                                      N_ ("Print c_p, the Hasse invariant, for many primes."),
                                      "  evolights-cli hasse --to 100\n"
                                      "  evolights-cli hasse --to 10^6 --zero",
                                      run};
