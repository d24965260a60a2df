#include "cli/evo-command.h"

#include "cli/evo-watch.h"
#include "compute/evo-part.h"
#include "io/evo-export.h"

static gboolean check_path (const char *path, GError **error) {
  if (path == NULL)
    return evo_refuse (error, _ ("say where the image goes, such as -o pattern.png"));
  g_autofree char *lower = g_ascii_strdown (path, -1);
  if (g_str_has_suffix (lower, ".png") || g_str_equal (path, "-"))
    return TRUE;
  g_autofree char *name = g_filename_display_basename (path);
  return evo_refuse (error, _ ("the name “%s” must end in .png"), name);
}

static gboolean lay_out (EvoView *view, const char *scale, const char *size, GError **error) {
  if (evo_pattern_get_bounds (view->pattern) == NULL) {
    g_autoptr (EvoPattern) infinite = view->pattern;
    view->pattern = evo_crop_new (infinite, evo_pattern_get_home (infinite));
  }
  if (scale != NULL && size != NULL)
    return evo_refuse (error, _ ("give --scale or --size, not both"));
  if (size != NULL) {
    int width = 0, height = 0;
    return evo_options_parse_size (size, "--size WIDTHxHEIGHT", EVO_MAX_IMAGE_SIDE, &width, &height,
                                   error) &&
           evo_export_at_size (view, width, height, error);
  }

  unsigned pixels = evo_export_choose_scale (view->pattern);
  if (!evo_options_parse_count (scale, "--scale", 1, EVO_MAX_IMAGE_SIDE, &pixels, error))
    return FALSE;
  return evo_export_at_scale (view, pixels, error) ||
         evo_command_advise (error, _ ("fit it in with --size 4000x4000, or choose a part with "
                                       "--region X,Y,W,H"));
}

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *path = NULL, *scale = NULL, *size = NULL, *palette = NULL, *thread_text = NULL;
  g_autofree char *palettes = evo_scheme_list_names ();
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
       _ ("The image to write, or - for standard output"), "FILE.png"},
      {"scale", 0, 0, G_OPTION_ARG_FILENAME, &scale,
       _ ("Pixels per cell (default 1, or more for a small pattern)"), "N"},
      {"size", 0, 0, G_OPTION_ARG_FILENAME, &size, _ ("Fit the pattern into so many pixels"),
       "WxH"},
      {"palette", 0, 0, G_OPTION_ARG_FILENAME, &palette, palettes, "P"},
      {"threads", 0, 0, G_OPTION_ARG_FILENAME, &thread_text,
       _ ("Threads to use (default one a core)"), "N"},
      G_OPTION_ENTRY_NULL,
  };
  g_auto (EvoScene) scene = EVO_SCENE_INIT;
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.pattern = evo_command_parse_pattern (self, arguments, entries, &scene, error);
  unsigned threads = 0;
  if (view.pattern == NULL || !check_path (path, error) || !lay_out (&view, scale, size, error) ||
      !evo_options_parse_count (thread_text, "--threads", 1, EVO_MAX_THREADS, &threads, error))
    return FALSE;
  const EvoScheme *scheme = palette != NULL ? evo_scheme_find (palette, error) : EVO_SCHEME_LIGHT;
  if (scheme == NULL)
    return FALSE;
  view.palette = evo_palette_new_with_base (scheme, evo_pattern_get_modulus (view.pattern),
                                            evo_pattern_get_log_base (view.pattern));

  evo_watch_catch_signals ();
  g_autoptr (EvoOutput) output =
      g_str_equal (path, "-") ? evo_output_new_stdout () : evo_output_new_file (path, error);
  return output != NULL &&
         evo_export_png (&view, threads, output, evo_watch_show (_ ("Exporting")), error);
}

const EvoCommand evo_command_export = {
    "export", N_ ("Write a pattern as an image."),
    "  evolights-cli export -p 3 -n 6 -o evo.png\n"
    "  evolights-cli export -p 2 -n 5 --seed 1,1,1/0,1,0 --scale 8 -o quiet.png\n"
    "  evolights-cli export -p 7 -n 40 --size 1920x1080 --palette night -o whole.png\n"
    "  evolights-cli export -p 5 -n 100 --region 5^100-1000,-500,1000,1000 -o tip.png",
    run};
