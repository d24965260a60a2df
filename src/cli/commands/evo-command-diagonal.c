#include "cli/base/evo-command.h"
#include "cli/base/evo-scene-output.h"
#include "compute/live/evo-diagonal.h"
#include "io/grid/evo-grid-writer.h"
#include "report/evo-json.h"
#include "scene/kinds/board/evo-diagonal-report.h"

static gboolean write_chase (const EvoScene *scene, gboolean as_json, GError **error) {
  const EvoBoardParameters *chase = evo_scene_as_board (scene);
  g_auto (EvoReport) report = {0};
  EvoPoint stranded = {0};
  const EvoCell light = evo_report_diagonal (&report, chase, &stranded);
  g_autoptr (EvoPattern) clicks =
      evo_diagonal_chase (chase->diagonal, scene->modulus, &(unsigned){chase->chased});
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  if (!as_json) {
    evo_output_print (output, "%s.\n%s\n%s\n\n", report.headline, report.details, report.method);
    return evo_grid_write (clicks, &evo_grid_formats[0], output, NULL, error);
  }
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_integer (&json, "fails_at", chase->chased);
  evo_json_open (&json, "light", '{');
  evo_json_point (&json, &stranded);
  evo_json_integer (&json, "value", light);
  evo_json_close (&json, '}');
  evo_json_grid (&json, "clicks", clicks);
  evo_json_close (&json, '}');
  return evo_output_finish (output, error);
}

static const EvoOptionRule rules[] = {
    EVO_JSON_OR_OUTPUT,
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *length = NULL, *modulus = NULL, *path = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      {"length", 0, 0, G_OPTION_ARG_FILENAME, &length,
       _ ("The cells of the first diagonal, up to 128"), "L"},
      {"colors", 'p', 0, G_OPTION_ARG_FILENAME, &modulus, _ ("The modulus, 2 to 4093 (default 2)"),
       "K"},
      EVO_JSON_OPTION (&json),
      EVO_OUTPUT_OPTION (&path, _ ("Or draw the clicks and their lights, as .png, .svg or .pdf")),
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr (EvoScene) scene = evo_scene_new (&evo_kind_board, 2);
  unsigned side = 0;
  if (!evo_command_parse (self, arguments, entries, rules, NULL, error) ||
      !evo_parse_modulus (modulus, &scene->modulus, error) ||
      !evo_parse_count (length, "--length", 1, EVO_MAX_DIAGONAL, &side, error))
    return FALSE;
  if (length == NULL)
    return evo_refuse (error, _ ("say how long the diagonal is, such as --length 6"));
  evo_scene_chase_diagonal (scene, side, G_MAXUINT);
  scene->beside = EVO_BESIDE_LIGHTS;
  return path != NULL ? evo_command_write_scene (scene, NULL, path, 0, error)
                      : write_chase (scene, json, error);
}

const EvoCommand evo_command_diagonal = {
    "diagonal", N_ ("Chase the lights along a diagonal, until that fails."),
    "  evolights-cli diagonal -p 3 --length 6\n"
    "  evolights-cli diagonal -p 2 --length 8 --json",
    run};
