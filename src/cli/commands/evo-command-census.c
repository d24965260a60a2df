#include "cli/base/evo-command.h"
#include "cli/base/evo-scene-output.h"
#include "report/evo-census-report.h"
#include "scene/charts/evo-charts.h"

static const EvoOptionRule rules[] = {
    EVO_JSON_OR_OUTPUT,
    {"formula", .not_with = "output"},
    {"signed", "json", .reason = N_ ("the JSON has the values from 0 up")},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *path = NULL;
  gboolean json = FALSE, with_formula = FALSE;
  const GOptionEntry entries[] = {
      {"formula", 0, 0, G_OPTION_ARG_NONE, &with_formula,
       _ ("Add the formula for every step, in LaTeX too"), NULL},
      EVO_JSON_OPTION (&json),
      EVO_OUTPUT_OPTION (&path, _ ("Or draw the charts, as .png, .svg or .pdf")),
      G_OPTION_ENTRY_NULL};
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_PATTERN);
  g_autoptr (EvoScene) scene =
      evo_command_parse_scene (self, arguments, entries, rules, options, error);
  if (scene == NULL || !evo_scene_options_check (options, scene, EVO_OUTLET_CELLS, error))
    return FALSE;
  g_autoptr (EvoPattern) pattern = evo_command_build_pattern (scene, error);
  if (pattern == NULL)
    return FALSE;
  if (path != NULL) {
    scene->chart = &evo_chart_census;
    evo_scene_set_view (scene, NULL);
    scene->image = (EvoImage){0};
    return evo_command_write_scene (scene, options, path, 0, error);
  }
  g_autoptr (EvoFormula) formula =
      with_formula
          ? evo_formula_new (pattern, evo_console_show_progress (_ ("Finding the formula")), error)
          : NULL;
  if (!evo_console_end_progress (error))
    return FALSE;
  if (with_formula && formula == NULL)
    return FALSE;
  g_autoptr (EvoCensus) census = evo_census_new (pattern, EVO_MAX_CHECKED_CELLS,
                                                 evo_console_show_progress (_ ("Counting")), error);
  if (!evo_console_end_progress (error))
    return FALSE;
  if (census == NULL)
    return evo_command_advise (
        error, _ ("choose up to 2·10^10 cells, and a million a side, with --region X,Y,W,H"));
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  if (json)
    evo_census_write_json (census, formula, output);
  else
    evo_census_write_text (census, formula, scene->is_signed, output);
  return evo_output_finish (output, error);
}

const EvoCommand evo_command_census = {"census",
                                       N_ ("Count the cells of each colour, at any step."),
                                       "  evolights-cli census -p 5 -n 60\n"
                                       "  evolights-cli census -p 2 -n 1000 --json\n"
                                       "  evolights-cli census -p 3 --formula\n"
                                       "  evolights-cli census -p 7 -n 12 -o census.svg",
                                       run};
