#include "cli/base/evo-command.h"
#include "io/grid/evo-grid-writer.h"
#include "scene/evo-scene-format.h"

#include <unistd.h>

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *format_name = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      EVO_FORMAT_OPTION (&format_name),
      EVO_JSON_OPTION (&json),
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_PATTERN);
  g_autoptr (EvoScene) scene =
      evo_command_parse_scene (self, arguments, entries, NULL, options, error);
  if (scene == NULL || !evo_scene_options_check (options, scene, EVO_OUTLET_CELLS, error))
    return FALSE;
  g_autoptr (EvoPattern) pattern = evo_command_build_pattern (scene, error);
  if (pattern == NULL)
    return FALSE;
  const EvoGridFormat *named = evo_command_find_format (format_name, json, error);
  if (named == NULL)
    return FALSE;
  EvoGridFormat format = evo_scene_fit_format (scene, named, evo_pattern_get_bounds (pattern));
  format.is_signed = scene->is_signed;
  if (!evo_grid_check_size (evo_pattern_get_bounds (pattern), error))
    return evo_command_advise (error, _ ("choose a part within that size with --region X,Y,W,H"));

  /* On a terminal the cells are their own progress, and a percentage would land among them. */
  EvoProgress *progress = evo_console_show_progress (isatty (STDOUT_FILENO) ? NULL : _ ("Writing"));
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  return evo_grid_write (pattern, &format, output, progress, error);
}

const EvoCommand evo_command_grid = {
    "grid", N_ ("Print the cells of a pattern."),
    "  evolights-cli grid -p 3 -n 2\n"
    "  evolights-cli grid -p 3 -n 1 --seed 2 --lights\n"
    "  evolights-cli grid -p 2 -n 1 --seed 1,1,1/0,1,0 --format latex\n"
    "  evolights-cli grid -p 3 -n 40 --region 3^40-6,0,7,2",
    run};
