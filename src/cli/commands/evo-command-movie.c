#include "cli/base/evo-command.h"
#include "cli/base/evo-watch.h"
#include "scene/picture/evo-export-job.h"
#include "scene/picture/evo-movie-report.h"

typedef struct {
  char *path, *kind, *fps, *frames, *loops, *from, *seconds, *hold, *threads;
  EvoExportJob job;
} Request;

static void request_clear (Request *self) {
  char *const texts[] = {self->path, self->kind,    self->fps,  self->frames, self->loops,
                         self->from, self->seconds, self->hold, self->threads};
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  evo_export_job_clear (&self->job);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean make_plan (Request *request, const EvoScene *scene, const char *size,
                           GError **error) {
  EvoMoviePlan *plan = &request->job.plan;
  const gboolean is_gif = evo_path_has_extension (request->path, ".gif");
  const gboolean zooms = request->frames != NULL || request->loops != NULL;
  plan->kind = zooms ? EVO_MOVIE_OF_ZOOM : evo_movie_kind_suggest (scene);
  plan->width = is_gif ? 640 : 1920;
  plan->height = is_gif ? 360 : 1080;
  if (!evo_parse_choice (request->kind, "--kind", evo_movie_kind_names, &plan->kind, error))
    return FALSE;
  if ((request->from != NULL && plan->kind > EVO_MOVIE_OF_POWER) ||
      (zooms && plan->kind != EVO_MOVIE_OF_ZOOM && plan->kind != EVO_MOVIE_OF_TIP))
    return evo_refuse (
        error, _ ("--from is for the steps or the powers, and --frames and --loops for a zoom"));
  return (size == NULL || evo_parse_size (size, "--size WIDTHxHEIGHT", EVO_MAX_FRAME_SIDE,
                                          &plan->width, &plan->height, error)) &&
         (request->from == NULL || evo_number_parse (request->from, &plan->from, error)) &&
         (request->seconds == NULL ||
          evo_parse_real (request->seconds, "--seconds", 0.01, EVO_MAX_MOVIE_SECONDS,
                          &plan->seconds, error)) &&
         (request->hold == NULL ||
          evo_parse_real (request->hold, "--hold", 0, EVO_MAX_MOVIE_SECONDS, &plan->hold, error)) &&
         evo_parse_count (request->fps, "--fps", 1, EVO_MAX_FPS, &plan->fps, error) &&
         evo_parse_count (request->frames, "--frames", 1, EVO_MAX_FRAMES, &plan->frames, error) &&
         evo_parse_count (request->loops, "--loops", 1, EVO_MAX_STEPS / 2, &plan->loops, error);
}

static EvoOutlet get_outlet (EvoMovieKind kind) {
  if (kind == EVO_MOVIE_OF_PLAY)
    return EVO_OUTLET_PLAY;
  return kind == EVO_MOVIE_OF_TIP ? EVO_OUTLET_TIP : EVO_OUTLET_MOVIE;
}

static gboolean check_pace (const Request *request, GError **error) {
  if (request->loops != NULL && !evo_movie_frames_loops (request->job.frames))
    return evo_refuse (error, _ ("--loops would do nothing: a zoom to a region or a view ends "
                                 "there; leave those out for one that loops"));
  const gboolean is_counted =
      request->job.plan.kind <= EVO_MOVIE_OF_POWER || request->frames != NULL;
  if (request->fps != NULL && is_counted && request->seconds == NULL && request->hold == NULL &&
      evo_path_has_extension (request->path, ".png"))
    return evo_refuse (error, _ ("--fps would do nothing: numbered frames have no speed; add "
                                 "--seconds, or write a .mp4, .webm or .gif"));
  return TRUE;
}

static const EvoOptionRule rules[] = {
    {"frames", .not_with = "seconds"},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_auto (Request) request = {.job = EVO_EXPORT_JOB_INIT};
  EvoExportJob *job = &request.job;
  const GOptionEntry entries[] = {
      EVO_OUTPUT_OPTION (&request.path,
                         _ ("A .mp4, .webm or .gif; or a .png, for numbered frames")),
      {"kind", 0, 0, G_OPTION_ARG_FILENAME, &request.kind,
       _ ("steps, power (or layers), zoom (which loops, without --region), tip or play"), "K"},
      {"fps", 0, 0, G_OPTION_ARG_FILENAME, &request.fps,
       _ ("Frames a second (default 2, 12 or 30)"), "N"},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &request.from,
       _ ("The first step, power or layer (default 0)"), "N"},
      {"frames", 0, 0, G_OPTION_ARG_FILENAME, &request.frames,
       _ ("Frames in a zoom (default a second for each doubling)"), "N"},
      {"loops", 0, 0, G_OPTION_ARG_FILENAME, &request.loops,
       _ ("How often a looping zoom goes round (default for 8 seconds)"), "N"},
      {"seconds", 0, 0, G_OPTION_ARG_FILENAME, &request.seconds, _ ("How long the movie lasts"),
       "S"},
      {"hold", 0, 0, G_OPTION_ARG_FILENAME, &request.hold,
       _ ("Pause so long on each collapse, and at the end"), "S"},
      {"label", 0, 0, G_OPTION_ARG_NONE, &job->plan.labelled,
       _ ("Name the step or power in a corner"), NULL},
      EVO_THREADS_OPTION (&request.threads),
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_PICTURE);
  g_autoptr (EvoScene) scene =
      evo_command_parse_scene (self, arguments, entries, rules, options, error);
  if (scene == NULL ||
      !evo_parse_count (request.threads, "--threads", 1, EVO_MAX_THREADS, &job->threads, error))
    return FALSE;
  if (request.path == NULL)
    return evo_refuse (error,
                       _ ("say where the movie goes, such as -o zoom.mp4 or -o frames/step.png"));
  if (!make_plan (&request, scene, evo_scene_options_get (options, "size"), error) ||
      !evo_scene_options_check (options, scene, get_outlet (job->plan.kind), error))
    return FALSE;
  job->scene = evo_scene_ref (scene);
  job->is_movie = TRUE;
  if (!evo_export_job_prepare (job, NULL, error) || !check_pace (&request, error) ||
      !evo_export_job_write (job, (EvoDestination){.path = request.path},
                             evo_watch_show (_ ("Filming")), error))
    return FALSE;
  evo_watch_stop ();
  const char *swept = scene->kind->swept_field;
  if (evo_movie_frames_loops (job->frames) && swept != NULL &&
      evo_scene_options_get (options, swept) != NULL)
    evo_command_note (_ ("a zoom that loops goes down through every step, so the number of steps "
                         "makes no difference"));
  g_auto (GStrv) notes =
      evo_list_movie_notes (&job->report, evo_movie_frames_get_plan (job->frames));
  for (char **note = notes; *note != NULL; note++)
    evo_command_note (*note);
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
