#include "cli/base/evo-command.h"
#include "scene/picture/evo-export-job.h"
#include "scene/picture/evo-movie-report.h"

/* A stored scene's size and first step are those of its figure, so only options give a movie's. */
static gboolean frame_movie (EvoScene *scene, const EvoSceneOptions *options, const char *from,
                             const char *path, GError **error) {
  const char *typed = evo_scene_options_get (options, "size");
  EvoImageSize size =
      evo_path_has_extension (path, ".gif") ? (EvoImageSize){640, 360} : (EvoImageSize){1920, 1080};
  if (typed != NULL && !evo_parse_size (typed, "--size WIDTHxHEIGHT", EVO_MAX_FRAME_SIDE,
                                        &size.width, &size.height, error))
    return FALSE;
  evo_scene_set_size (scene, size.width, size.height);
  scene->from.given = from != NULL;
  return from == NULL || evo_number_parse (from, &scene->from.number, error);
}

static EvoOutlet get_outlet (EvoMovieKind kind) {
  if (kind == EVO_MOVIE_OF_PLAY)
    return EVO_OUTLET_PLAY;
  return kind == EVO_MOVIE_OF_TIP ? EVO_OUTLET_TIP : EVO_OUTLET_MOVIE;
}

/* Whether --from, --fps or the swept field does anything depends on the format or on the kind of
 * movie, which the table of fields cannot say. So those are checked here, before all the others. */
static gboolean check_options (const EvoScene *scene, const EvoSceneOptions *options,
                               const char *path, GError **error) {
  const char *swept = scene->kind->swept_field;
  const gboolean sweeps = evo_scene_get_movie_kind (scene) <= EVO_MOVIE_OF_POWER;
  if (scene->from.given && !sweeps)
    return evo_refuse (error,
                       _ ("--from would do nothing: it is for a movie of the steps or the powers"));
  if (evo_scene_movie_loops (scene) && scene->kind->prepare_loop != NULL &&
      evo_scene_options_get (options, swept) != NULL)
    return evo_refuse (error,
                       _ ("--%s would do nothing: a zoom that loops goes down through every "
                          "step; leave it out, or end the zoom with --region"),
                       swept);
  if (evo_scene_options_get (options, "fps") != NULL && (sweeps || scene->movie.frames > 0) &&
      scene->movie.seconds == 0 && scene->movie.hold == 0 && evo_path_has_extension (path, ".png"))
    return evo_refuse (error, _ ("--fps would do nothing: numbered frames have no speed; add "
                                 "--seconds, or write a .mp4, .webm or .gif"));
  return evo_scene_options_check (options, scene, get_outlet (evo_scene_get_movie_kind (scene)),
                                  error);
}

static const EvoOptionRule rules[] = {
    {"frames", .not_with = "seconds"},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_autofree char *path = NULL, *from = NULL, *threads = NULL;
  g_auto (EvoExportJob) job = EVO_EXPORT_JOB_INIT;
  const GOptionEntry entries[] = {
      EVO_OUTPUT_OPTION (&path, _ ("A .mp4, .webm or .gif; or a .png, for numbered frames")),
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &from, _ ("The first step, power or layer (default 0)"),
       "N"},
      EVO_THREADS_OPTION (&threads),
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_MOVIE);
  job.is_movie = TRUE;
  job.scene = evo_command_parse_scene (self, arguments, entries, rules, options, error);
  if (job.scene == NULL ||
      !evo_parse_count (threads, "--threads", 1, EVO_MAX_THREADS, &job.threads, error))
    return FALSE;
  if (path == NULL)
    return evo_refuse (error,
                       _ ("say where the movie goes, such as -o zoom.mp4 or -o frames/step.png"));
  if (!frame_movie (job.scene, options, from, path, error) ||
      !check_options (job.scene, options, path, error) ||
      !evo_export_job_write (&job, (EvoDestination){.path = path},
                             evo_console_show_progress (_ ("Filming")), error))
    return FALSE;
  if (!evo_console_end_progress (error))
    return FALSE;
  g_auto (GStrv) notes = evo_list_movie_notes (&job.report, evo_movie_frames_get_plan (job.frames));
  for (char **note = notes; *note != NULL; note++)
    evo_console_note (*note);
  return TRUE;
}

const EvoCommand evo_command_movie = {
    "movie", N_ ("Film the steps, powers or layers, a zoom or the clicks."),
    "  evolights-cli movie -p 3 -n 6 -o frames/step.png\n"
    "  evolights-cli movie -p 3 --power 81 --label --hold 1 -o sweep.gif\n"
    "  evolights-cli movie -p 7 --kind zoom --style quilt --turn --size 360x640 --seconds 3 -o "
    "loop.mp4\n"
    "  evolights-cli movie -p 3 -n 1 --kind play --size 640x360 --hold 2 -o clicks.gif\n"
    "  evolights-cli movie -p 5 -n 4 --kind zoom --region 200,100,64,36 --size 640x360 -o "
    "dive.webm",
    run};
