/* The frames of a movie, as views. */
#pragma once

#include "scene/evo-scene.h"

#define EVO_MAX_FRAME_SIDE 8192

/* A scene's settings for a movie, with the defaults filled in. */
typedef struct {
  EvoMovieKind kind;
  int width, height;
  unsigned fps;
  unsigned frames; /* of the whole movie */
  gboolean loops;
} EvoMoviePlan;

/* The kind of movie that a scene asks for. By default that is a zoom if its frames or loops are
 * counted or its aim is given; or else the movie of its swept field, the play of a live board, or a
 * zoom. */
EvoMovieKind evo_scene_get_movie_kind (const EvoScene *self);
/* Whether that movie zooms without end, and so is of no step in particular. */
gboolean evo_scene_movie_loops (const EvoScene *self);

typedef struct EvoMovieFrames EvoMovieFrames;

/* The frames have the size of the scene's image, and a sweep starts at its `from`. May take a
 * moment. Refuses a scene that has no such movie. */
EvoMovieFrames *evo_movie_frames_new (const EvoScene *scene, GError **error);
void evo_movie_frames_free (EvoMovieFrames *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoMovieFrames, evo_movie_frames_free)

const EvoMoviePlan *evo_movie_frames_get_plan (const EvoMovieFrames *self);

/* For a format that cannot play faster: keeps the duration, with fewer frames. Call it before the
 * first frame. */
void evo_movie_frames_limit_rate (EvoMovieFrames *self, unsigned most_fps);

/* Whether the pattern of the first frame takes long to build. */
gboolean evo_movie_frames_starts_slowly (const EvoMovieFrames *self);

/* Whether a frame is the same as the one before. */
gboolean evo_movie_frames_repeats (const EvoMovieFrames *self, unsigned frame);

typedef struct {
  EvoView view;
  EvoView lights; /* has a pattern only in a play, where the two share the frame */
  char *label;    /* or NULL */
} EvoFrame;

/* The frame lasts until the next call. Going forward is quickest. NULL if cancelled. */
const EvoFrame *evo_movie_frames_seek (EvoMovieFrames *self, unsigned frame, EvoProgress *progress);
