/* Movies as pixels and files. Memory does not grow with their length. */
#pragma once

#include "io/movie/evo-movie-format.h"
#include "scene/picture/evo-movie-frames.h"

#include <cairo.h>

/* What the user should know of a movie that was written. Zero it to start. */
typedef struct {
  unsigned frames;
  unsigned stand_ins;  /* frames that show an earlier step, or a sample, in place of the cells */
  EvoLevel last_level; /* what the last of those shows */
  EvoPattern *last_pattern; /* and of which pattern */
  unsigned unaveraged;      /* frames that could not be averaged, though that was asked for */
  unsigned strays;          /* other files that are named like its frames, and were left alone */
  char *first_stray;        /* as a name to display */
} EvoMovieReport;

void evo_movie_report_clear (EvoMovieReport *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoMovieReport, evo_movie_report_clear)

/* The frame at `place`, which goes from 0 to 1, scaled to fit a size. NULL if cancelled. */
cairo_surface_t *evo_movie_render_preview (EvoMovieFrames *frames, double place, int width,
                                           int height, EvoProgress *progress);

/* By the extension. FALSE if it is that of no movie. */
gboolean evo_movie_format_find (const char *path, EvoMovieFormat *format);

/* By the extension. For PNG, a %04d in the name stands for the frame's number, from 0; without one,
 * the number goes before the extension. Nothing appears until every frame is made. */
gboolean evo_movie_write (EvoMovieFrames *frames, const char *path, unsigned threads,
                          EvoMovieReport *report, EvoProgress *progress, GError **error);
