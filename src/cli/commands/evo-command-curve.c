#include "cli/base/evo-command.h"
#include "cli/base/evo-scene-output.h"
#include "report/evo-curve-report.h"
#include "scene/charts/evo-charts.h"
#include "scene/kinds/curve/evo-kind-curve.h"

static gboolean plot_points (EvoCell p, unsigned degree, const char *path, GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_new (degree > 1 ? &evo_kind_wave : &evo_kind_curve, p);
  if (degree > 1)
    ((EvoWaveParameters *) scene->parameters)->degree = degree;
  scene->chart = &evo_chart_points;
  return evo_command_write_scene (scene, NULL, path, 0, error);
}

static gboolean write_counts (EvoCell p, gboolean json, GError **error) {
  g_autoptr (GArray) counts = evo_counts_list (p, NULL);
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  g_autofree char *table = evo_describe_counts (counts);
  if (json)
    evo_counts_write_json (counts, output);
  else
    evo_output_print (output, "%s\n", table);
  return evo_output_finish (output, error);
}

static const EvoOptionRule rules[] = {
    EVO_JSON_OR_OUTPUT,
    {"counts", "field output", .reason = N_ ("the counts are printed for every degree")},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *colours = NULL, *field = NULL, *path = NULL;
  gboolean json = FALSE, counts = FALSE;
  const GOptionEntry entries[] = {
      {"colors", 'p', 0, G_OPTION_ARG_FILENAME, &colours, _ ("The prime, up to 4093 (default 2)"),
       "P"},
      {"field", 0, 0, G_OPTION_ARG_FILENAME, &field,
       _ ("List them for --wave, in the field of P^K elements, up to 2^20"), "K"},
      {"counts", 0, 0, G_OPTION_ARG_NONE, &counts, _ ("Or count them in the field of each degree"),
       NULL},
      EVO_JSON_OPTION (&json),
      EVO_OUTPUT_OPTION (&path, _ ("Or plot the points, as .png, .svg or .pdf")),
      G_OPTION_ENTRY_NULL,
  };
  EvoCell p = 2;
  unsigned degree = 1;
  if (!evo_command_parse (self, arguments, entries, rules, NULL, error) ||
      !evo_parse_modulus (colours, &p, error) ||
      !evo_parse_count (field, "--field", 1, G_MAXINT, &degree, error) ||
      !evo_fq_check (p, degree, error))
    return FALSE;
  if (counts)
    return write_counts (p, json, error);
  if (path != NULL)
    return plot_points (p, degree, path, error);
  g_autoptr (EvoGroup) group = evo_group_new (p, degree);
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  (json ? evo_group_write_json : evo_group_write_text) (group, field != NULL, output);
  return evo_output_finish (output, error);
}

const EvoCommand evo_command_curve = {
    "curve", N_ ("List the points of the elliptic curve g = 0."),
    "  evolights-cli curve -p 11\n"
    "  evolights-cli curve -p 47 --json\n"
    "  evolights-cli grid -p 7 --curve 3,6 --region 0,0,6,2\n"
    "  evolights-cli curve -p 2 --field 5\n"
    "  evolights-cli export -p 2 --field 5 --wave 3,13 --orbit --tile -o wallpaper.png",
    run};
