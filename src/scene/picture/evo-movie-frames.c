#include "scene/picture/evo-movie-frames.h"

#include "compute/base/evo-prime.h"
#include "scene/evo-field-types.h"
#include "scene/evo-scene-build.h"
#include "scene/picture/evo-movie-flight.h"
#include "scene/picture/evo-movie-play.h"

#include <math.h>

#define SMOOTH_FPS 30
#define OCTAVES_PER_SECOND 1.0
/* A zoom gathers speed for this share of its time, and slows down for as long. */
#define EASING 0.25
#define LEAST_LOOP_SECONDS 8.0
#define CLICKS_PER_SECOND 5.0
#define LEAST_PLAY_SECONDS 3.0
#define MOST_PLAY_SECONDS 12.0

/* Each frame shows a "moment": a step, a power or a click, counted from the movie's first; or in a
 * zoom, how far the flight has gone. */
struct EvoMovieFrames {
  EvoMoviePlan plan;
  EvoScene *scene; /* as it is at the end, and without a region */
  unsigned loops;  /* of a zoom */
  EvoFlight flight;
  EvoPlay *play;
  uint64_t last_moment; /* of a sweep or a play */
  double moving;        /* how many frames are not pauses */
  GArray *moments;      /* of double, for each frame */

  EvoFrame frame;
  EvoPattern *clicks;     /* of the last frame that was shown */
  unsigned clicks_moment; /* in a sweep, the one that those belong to */
};

EvoMovieKind evo_scene_get_movie_kind (const EvoScene *self) {
  const char *swept = self->kind->swept_field;
  if (self->movie.kind != EVO_MOVIE_DEFAULT)
    return self->movie.kind;
  if (self->movie.frames > 0 || self->movie.loops > 0 || self->toward != NULL)
    return EVO_MOVIE_OF_ZOOM;
  if (swept == NULL)
    return self->kind->page == EVO_PAGE_BOARD ? EVO_MOVIE_OF_PLAY : EVO_MOVIE_OF_ZOOM;
  return evo_scene_find_field (self, swept)->type == &evo_integer_type ? EVO_MOVIE_OF_POWER
                                                                       : EVO_MOVIE_OF_STEPS;
}

gboolean evo_scene_movie_loops (const EvoScene *self) {
  const EvoMovieKind kind = evo_scene_get_movie_kind (self);
  return kind == EVO_MOVIE_OF_TIP ||
         (kind == EVO_MOVIE_OF_ZOOM && self->camera == NULL && evo_rect_is_empty (&self->region));
}

static gboolean zooms (const EvoMovieFrames *self) {
  return self->plan.kind == EVO_MOVIE_OF_ZOOM || self->plan.kind == EVO_MOVIE_OF_TIP;
}

/* Aims the flight. That needs only the bounds and scale of the last frame, so its outline is used.
 * If the pattern is slow to build, the bounds are those of the clicks even where the lights are
 * shown, which then reach into the margin. */
static void aim (EvoMovieFrames *self, const EvoScene *scene) {
  g_autoptr (EvoScene) last = evo_scene_copy (self->scene);
  g_autoptr (EvoPattern) outline = evo_scene_outline (last);
  last->lights &= evo_scene_is_quick (last);
  evo_scene_make_view (last, &outline, &self->frame.view, NULL);
  evo_flight_aim (&self->flight, scene, &self->frame.view);
}

static gboolean plan_sweep (EvoMovieFrames *self, GError **error) {
  const char *name = self->scene->kind->swept_field;
  fmpz *from = &self->scene->from.number;
  g_auto (fmpz) count = 0;
  g_autoptr (EvoScene) plain = evo_scene_copy (self->scene);
  plain->movie = (EvoMovie){0};
  if (name == NULL || self->scene->erasures > 0)
    return evo_refuse (error, _ ("only a pattern that has steps or powers, and is not erased, can "
                                 "be filmed as it grows; choose a zoom or the play"));
  if (self->plan.kind != evo_scene_get_movie_kind (plain))
    return evo_refuse (error, _ ("this pattern grows by its “%s”; leave out the kind of movie"),
                       name);
  const ulong least = (ulong) evo_scene_find_field (self->scene, name)->least;
  if (!self->scene->from.given)
    fmpz_set_ui (from, least);
  evo_scene_get_moment (self->scene, &count);
  if (fmpz_cmp_ui (from, least) < 0 || fmpz_cmp (from, &count) > 0) {
    g_autofree char *last = evo_number_shorten (&count);
    return evo_refuse (error, _ ("the movie ends at %s, so it must start between %u and that"),
                       last, (unsigned) least);
  }
  fmpz_sub (&count, &count, from);
  self->last_moment = evo_number_clamp (&count, EVO_MAX_FRAMES);
  self->moving = (double) self->last_moment + 1;
  return self->last_moment < EVO_MAX_FRAMES ||
         evo_refuse (error, _ ("a movie may have up to %d frames"), EVO_MAX_FRAMES);
}

static gboolean plan_zoom (EvoMovieFrames *self, const EvoScene *scene, GError **error) {
  const EvoMoviePlan *plan = &self->plan;
  const EvoMovie *asked = &scene->movie;
  if (plan->loops && !evo_flight_loop (&self->flight, self->scene, plan->kind == EVO_MOVIE_OF_TIP,
                                       (EvoImageSize){plan->width, plan->height}, error))
    return FALSE;
  const double seconds = MAX (evo_flight_count_octaves (&self->flight) / OCTAVES_PER_SECOND, 1);
  self->loops = asked->loops;
  if (asked->loops == 0 && asked->frames == 0)
    self->loops = (unsigned) (asked->seconds > 0 ? round (asked->seconds / seconds)
                                                 : ceil (LEAST_LOOP_SECONDS / seconds));
  self->loops = plan->loops ? MAX (self->loops, 1) : 1;
  self->moving = (asked->frames > 0 ? asked->frames : floor (seconds * plan->fps)) * self->loops;
  return TRUE;
}

/* The two panes stand side by side, or in a tall frame one above the other. */
static gboolean plan_play (EvoMovieFrames *self, GError **error) {
  const int width = self->plan.width, height = self->plan.height;
  EvoView *clicks = &self->frame.view, *lights = &self->frame.lights;
  self->play = evo_play_new (self->scene, error);
  if (self->play == NULL)
    return FALSE;
  self->last_moment = evo_play_count_clicks (self->play);
  self->moving = round (CLAMP ((double) self->last_moment / CLICKS_PER_SECOND, LEAST_PLAY_SECONDS,
                               MOST_PLAY_SECONDS) *
                        self->plan.fps);
  clicks->width = lights->width = width >= height ? MAX (width / 2, 1) : width;
  clicks->height = lights->height = width >= height ? height : height / 2;
  clicks->density = lights->density = MAX (MIN (width, height) / 540, 1);
  return TRUE;
}

static gboolean plan_movie (EvoMovieFrames *self, const EvoScene *scene, GError **error) {
  static const unsigned usual_fps[] = {
      [EVO_MOVIE_OF_STEPS] = 2, 12, SMOOTH_FPS, SMOOTH_FPS, SMOOTH_FPS};
  if (scene->chart != NULL || (scene->kind->holds_board && self->plan.kind != EVO_MOVIE_OF_PLAY))
    return evo_refuse (
        error, _ ("a movie is of an evolution, a power, an infinite pattern, or the Board's play"));
  if (!evo_scene_validate (scene, error))
    return FALSE;
  if (self->plan.fps == 0)
    self->plan.fps = scene->movie.seconds > 0 ? SMOOTH_FPS : usual_fps[self->plan.kind];
  if (self->plan.kind == EVO_MOVIE_OF_PLAY)
    return plan_play (self, error);
  self->frame.view.is_moving = TRUE;
  self->frame.view.width = self->plan.width;
  self->frame.view.height = self->plan.height;
  aim (self, scene);
  return zooms (self) ? plan_zoom (self, scene, error) : plan_sweep (self, error);
}

/* The moments to pause on, ascending: each power of a prime modulus, and the end. */
static GArray *list_stops (const EvoMovieFrames *self) {
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (double));
  const gboolean collapses = self->plan.kind == EVO_MOVIE_OF_POWER &&
                             self->scene->kind->collapses && evo_is_prime (self->scene->modulus);
  g_auto (fmpz) moment = 0;
  for (unsigned exponent = 1; collapses; exponent++) {
    evo_number_set_power (&moment, self->scene->modulus, exponent);
    fmpz_sub (&moment, &moment, &self->scene->from.number);
    if (fmpz_cmp_ui (&moment, self->last_moment) >= 0)
      break;
    if (fmpz_sgn (&moment) >= 0)
      g_array_append_vals (stops, &(double){fmpz_get_d (&moment)}, 1);
  }
  return g_array_append_vals (stops, &(double){INFINITY}, 1);
}

static double ease (double way) {
  const double near = MIN (way, 1 - way),
               gone =
                   (near < EASING ? near * near / (2 * EASING) : near - EASING / 2) / (1 - EASING);
  return way < 0.5 ? gone : 1 - gone;
}

/* The moment of a frame, not counting pauses. A loop stops one frame short of its end, which is its
 * start again; any other movie has both its first moment and its last. */
static double get_moment (const EvoMovieFrames *self, double frame) {
  const double last = (double) self->last_moment,
               way = self->moving > 1 ? frame / (self->moving - 1) : 1;
  if (zooms (self))
    return self->flight.period > 0 ? frame * self->loops / self->moving : ease (way);
  return self->moving > last ? floor (frame * (last + 1) / self->moving) : round (way * last);
}

static void add_frames (EvoMovieFrames *self, double moment, double count) {
  for (gssize i = llround (count); i > 0; i--)
    g_array_append_val (self->moments, moment);
}

static gboolean list_moments (EvoMovieFrames *self, GError **error) {
  g_autoptr (GArray) stops = list_stops (self);
  const double held = ceil (self->scene->movie.hold * self->plan.fps - 1e-9),
               *stop = &g_array_index (stops, double, 0);
  if (self->scene->movie.seconds > 0)
    self->moving = MAX (round (self->scene->movie.seconds * self->plan.fps), 1) - held * stops->len;
  if (self->moving < 1)
    return evo_refuse (error,
                       _ ("its %u pauses take up the whole movie; make it longer, or them shorter"),
                       stops->len);
  if (self->moving + held * stops->len > EVO_MAX_FRAMES)
    return evo_refuse (error, _ ("a movie may have up to %d frames"), EVO_MAX_FRAMES);
  g_array_set_size (self->moments, 0);
  for (gssize frame = 0; frame < llround (self->moving); frame++) {
    const double moment = get_moment (self, (double) frame);
    while (*stop <= moment)
      add_frames (self, *stop++, held);
    add_frames (self, moment, 1);
  }
  add_frames (self, get_moment (self, self->moving - 1), held);
  self->plan.frames = self->moments->len;
  return TRUE;
}

EvoMovieFrames *evo_movie_frames_new (const EvoScene *scene, GError **error) {
  const EvoImageSize size = scene->image.size;
  g_autoptr (EvoMovieFrames) self = g_new (EvoMovieFrames, 1);
  *self = (EvoMovieFrames){{evo_scene_get_movie_kind (scene), size.width, size.height,
                            scene->movie.fps, .loops = evo_scene_movie_loops (scene)},
                           evo_scene_copy (scene),
                           .flight = EVO_FLIGHT_INIT,
                           .moments = g_array_new (FALSE, FALSE, sizeof (double)),
                           {EVO_VIEW_INIT, EVO_VIEW_INIT, NULL}};
  evo_rect_clear (&self->scene->region);
  return plan_movie (self, scene, error) && list_moments (self, error) ? g_steal_pointer (&self)
                                                                       : NULL;
}

void evo_movie_frames_free (EvoMovieFrames *self) {
  evo_scene_unref (self->scene);
  evo_flight_clear (&self->flight);
  g_clear_pointer (&self->play, evo_play_free);
  g_array_unref (self->moments);
  evo_view_clear (&self->frame.view);
  evo_view_clear (&self->frame.lights);
  g_free (self->frame.label);
  evo_pattern_set (&self->clicks, NULL);
  g_free (self);
}

const EvoMoviePlan *evo_movie_frames_get_plan (const EvoMovieFrames *self) {
  return &self->plan;
}

void evo_movie_frames_limit_rate (EvoMovieFrames *self, unsigned most_fps) {
  if (self->plan.fps <= most_fps)
    return;
  self->moving = MAX (round (self->moving * most_fps / self->plan.fps), 1);
  self->plan.fps = most_fps;
  self->scene->movie.seconds = 0;
  list_moments (self, NULL);
}

gboolean evo_movie_frames_starts_slowly (const EvoMovieFrames *self) {
  return self->play == NULL && !evo_scene_is_quick (self->scene) &&
         (zooms (self) || !fmpz_is_zero (&self->scene->from.number));
}

gboolean evo_movie_frames_repeats (const EvoMovieFrames *self, unsigned frame) {
  return frame > 0 && g_array_index (self->moments, double, frame) ==
                          g_array_index (self->moments, double, frame - 1);
}

static EvoScene *get_scene_at (const EvoMovieFrames *self, unsigned moment) {
  EvoScene *scene = evo_scene_copy (self->scene);
  g_auto (fmpz) number = 0;
  fmpz_add_ui (&number, &self->scene->from.number, moment);
  evo_scene_set_number (scene, scene->kind->swept_field, &number);
  return scene;
}

/* Brings `clicks` up to a moment, one at a time. It leaves NULL if the kind would rather build them
 * afresh. */
static void carry_clicks_on (EvoMovieFrames *self, unsigned moment, EvoProgress *progress) {
  const EvoKind *kind = self->scene->kind;
  while (self->clicks != NULL && self->clicks_moment < moment &&
         !evo_progress_is_cancelled (progress)) {
    g_autoptr (EvoScene) scene = get_scene_at (self, ++self->clicks_moment);
    g_autoptr (EvoPattern) previous = self->clicks;
    self->clicks = kind->build_next != NULL ? kind->build_next (scene, previous) : NULL;
  }
  if (self->clicks_moment != moment)
    evo_pattern_set (&self->clicks, NULL);
  self->clicks_moment = moment;
}

/* Each of the next three sets the frame's views, and returns its label. */

static char *show_sweep (EvoMovieFrames *self, unsigned moment, EvoProgress *progress) {
  g_autoptr (EvoScene) scene = get_scene_at (self, moment);
  carry_clicks_on (self, moment, progress);
  evo_scene_make_view (scene, &self->clicks, &self->frame.view, progress);
  evo_camera_aim (&self->frame.view.camera, &self->flight.last);
  return evo_scene_name_moment (scene);
}

static char *show_zoom (EvoMovieFrames *self, double way, EvoProgress *progress) {
  if (self->clicks == NULL &&
      !evo_scene_make_view (self->scene, &self->clicks, &self->frame.view, progress))
    evo_pattern_set (&self->clicks, NULL);
  evo_flight_get_camera (&self->flight, way, &self->frame.view.camera);
  if (self->flight.period == 0 && self->scene->kind->swept_field != NULL)
    return evo_scene_name_moment (self->scene);
  return g_strdup_printf (_ ("%u colours"), self->scene->modulus);
}

static char *show_play (EvoMovieFrames *self, uint64_t clicks) {
  evo_play_show (self->play, clicks, &self->frame.view, &self->frame.lights);
  return g_strdup_printf (_ ("Click %zu of %zu"), (size_t) clicks, (size_t) self->last_moment);
}

const EvoFrame *evo_movie_frames_seek (EvoMovieFrames *self, unsigned frame,
                                       EvoProgress *progress) {
  const double moment = g_array_index (self->moments, double, frame);
  g_free (self->frame.label);
  if (self->play != NULL)
    self->frame.label = show_play (self, (uint64_t) moment);
  else
    self->frame.label = zooms (self) ? show_zoom (self, moment, progress)
                                     : show_sweep (self, (unsigned) moment, progress);
  if (!self->scene->movie.labelled)
    g_clear_pointer (&self->frame.label, g_free);
  return evo_progress_is_cancelled (progress) ? NULL : &self->frame;
}
