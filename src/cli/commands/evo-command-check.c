#include "cli/base/evo-command.h"
#include "compute/pattern/evo-pattern.h"
#include "compute/backwards/evo-shadow.h"
#include "report/evo-check-report.h"
#include "scene/evo-scene-build.h"
#include "scene/findings/evo-findings.h"

static void write_text (const EvoScene *scene, const EvoCheck *check, const EvoOrigin *origin,
                        gboolean is_tile, EvoOutput *output) {
  g_autofree char *subject = evo_describe_check_subject (scene);
  evo_check_write_text (check, scene->modulus, scene->is_signed, output);
  g_autofree char *source = evo_recognition_is_exact (&check->recognition) || origin->steps == 0
                                ? NULL
                                : evo_describe_origin (origin);
  if (source != NULL)
    evo_output_print (output, "%s\n", source);
  if (subject != NULL)
    evo_output_print (output, "%s\n", subject);
  if (is_tile)
    evo_output_print (output, "%s\n", _ ("One period was clicked, on its torus."));
}

/* The scene's region is one period. It is removed from the scene, so that the pattern is built
 * uncut, and then wrapped on a torus of that size. */
static EvoPattern *build_torus (EvoScene *scene, GError **error) {
  g_auto (EvoRect) period = {0};
  evo_rect_set (&period, &scene->region);
  evo_rect_clear (&scene->region);
  g_autoptr (EvoPattern) whole = evo_scene_build (scene, NULL, error);
  return whole != NULL ? evo_wrap_new (evo_wrap_unroll (whole), &period, EVO_WRAP_BOTH) : NULL;
}

static const char *describe_shadows (gboolean cancel) {
  return cancel ? _ ("The shadows of the lights cancel, so finitely many clicks leave them.")
                : _ ("The shadows of the lights do not cancel, so the clicks that leave them have "
                     "no end.");
}

/* The clicks round the lights are multiplied out, so that the lights are found and not assumed. */
static gboolean write_endless (const EvoScene *scene, EvoPattern *clicks, gboolean json,
                               GError **error) {
  g_autoptr (EvoPattern) lit = scene->kind->build_lights (scene, clicks);
  g_autoptr (GArray) lights = evo_nonzero_cells_find (lit, EVO_MAX_SHADOWS);
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  EvoCheck check = {evo_pattern_get_depth (lit) > 0 ? EVO_CHECK_IDENTITY : EVO_CHECK_CELLS,
                    .lit = lights->len, lights};
  g_array_set_size (lights, MIN (lights->len, EVO_LISTED_LIGHTS));
  if (json) {
    evo_check_write_json (&check, &(EvoOrigin){0}, &(gboolean){FALSE}, scene->modulus, output);
  } else {
    evo_output_print (output, "%s\n", describe_shadows (FALSE));
    evo_check_write_lights (&check, scene->modulus, scene->is_signed, output);
  }
  return evo_output_finish (output, error);
}

static const EvoOptionRule rules[] = {
    {"signed", "json", .reason = N_ ("the JSON has the values from 0 up")},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  gboolean json = FALSE;
  const GOptionEntry entries[] = {EVO_JSON_OPTION (&json), G_OPTION_ENTRY_NULL};
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_PATTERN);
  g_autoptr (EvoScene) scene =
      evo_command_parse_scene (self, arguments, entries, rules, options, error);
  if (scene == NULL || !evo_scene_options_check (options, scene, EVO_OUTLET_CHECK, error))
    return FALSE;
  const gboolean is_tile = evo_scene_options_get (options, "tile") != NULL;
  const gboolean from_lights = scene->kind->may_be_endless && !scene->lights;
  g_autoptr (EvoPattern) clicks = from_lights ? evo_scene_build_clicks (scene, NULL) : NULL;
  const gboolean finite = from_lights && evo_pattern_get_bounds (clicks) != NULL;
  if (from_lights && !finite && evo_rect_is_empty (&scene->region))
    return write_endless (scene, clicks, json, error);
  g_autoptr (EvoPattern) pattern =
      is_tile ? build_torus (scene, error) : evo_command_build_pattern (scene, error);
  if (pattern == NULL)
    return FALSE;
  g_autoptr (EvoCheck) check = evo_scene_check (scene, pattern, EVO_MAX_CHECKED_CELLS,
                                                evo_console_show_progress (_ ("Checking")), error);
  if (!evo_console_end_progress (error))
    return FALSE;
  if (check == NULL)
    return evo_command_advise (
        error, _ ("choose up to 2·10^10 of them, and a million a side, with --region X,Y,W,H"));

  g_autoptr (EvoOutput) output = evo_console_open_output ();
  g_auto (EvoOrigin) origin = {0};
  evo_origin_find (&origin, pattern, check);
  if (from_lights && !json)
    evo_output_print (output, "%s\n", describe_shadows (finite));
  if (json)
    evo_check_write_json (check, &origin, from_lights ? &finite : NULL, scene->modulus, output);
  else
    write_text (scene, check, &origin, is_tile, output);
  return evo_output_finish (output, error);
}

const EvoCommand evo_command_check = {"check",
                                      N_ ("Click a pattern, and count the lights that it leaves."),
                                      "  evolights-cli check -p 3 -n 6\n"
                                      "  evolights-cli check -p 7 -n 1000 --json\n"
                                      "  evolights-cli check -p 2 -n 3 --seed 1,1,1/0,1,0\n"
                                      "  evolights-cli check -p 4 --power 3\n"
                                      "  evolights-cli check -p 3 --leave 0,1,0/1,1,1 --json",
                                      run};
