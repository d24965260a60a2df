#include "cli/base/evo-command.h"
#include "cli/base/evo-scene-output.h"

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *path = NULL, *threads_text = NULL;
  EvoHandoutFlags flags = {0};
  const GOptionEntry entries[] = {
      EVO_OUTPUT_OPTION (
          &path,
          _ ("A .png, .svg, .pdf, .tex, .html or .evolights; or - for a PNG on standard output")),
      EVO_HANDOUT_OPTIONS (&flags),
      EVO_THREADS_OPTION (&threads_text),
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_FIGURE);
  g_autoptr (EvoScene) scene =
      evo_command_parse_scene (self, arguments, entries, NULL, options, error);
  unsigned threads = 0;
  if (scene == NULL ||
      !evo_parse_count (threads_text, "--threads", 1, EVO_MAX_THREADS, &threads, error))
    return FALSE;
  if (path == NULL)
    return evo_refuse (error, _ ("say where the image goes, such as -o pattern.png"));
  return evo_command_hands_out (flags, path)
             ? evo_command_hand_out_scene (flags, scene, options, path, error)
             : evo_command_write_scene (scene, options, path, threads, error);
}

const EvoCommand evo_command_export = {
    "export", N_ ("Write a pattern as an image or a figure."),
    "  evolights-cli export -p 3 -n 6 -o evo.png\n"
    "  evolights-cli export -p 2 -n 5 --seed 1,1,1/0,1,0 --scale 8 -o quiet.png\n"
    "  evolights-cli export -p 7 -n 40 --size 1920x1080 --palette night -o whole.png\n"
    "  evolights-cli export -p 5 -n 100 --region 5^100-1000,-500,1000,1000 -o tip.png\n"
    "  evolights-cli export -p 3 -n 2 --numbers --grid --legend --width 12cm -o figure.pdf\n"
    "  evolights-cli export -p 7 -n 5 --style quilt --turn --page a4 -o poster.pdf\n"
    "  evolights-cli export -p 3 -n 1 --beside lights --numbers -o five.tex\n"
    "  evolights-cli export -p 3 -n 2 --both --title 'Five lights' -o five.html\n"
    "  evolights-cli export -p 3 -n 1 --worksheet -o worksheet.pdf\n"
    "  evolights-cli export --scene evo.png --palette white,navy,gold -o again.svg",
    run};
