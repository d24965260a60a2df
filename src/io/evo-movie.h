/* Movies as files. Memory does not grow with their length. */
#pragma once

#include "io/evo-film.h"

typedef enum {
  EVO_MOVIE_MP4,
  EVO_MOVIE_WEBM,
  EVO_MOVIE_GIF,
  EVO_MOVIE_PNG,
  EVO_MOVIE_FORMATS
} EvoMovieFormat;

/* With their dots. */
extern const char *const evo_movie_extensions[EVO_MOVIE_FORMATS];

/* All but PNG need it. */
gboolean evo_movie_has_ffmpeg (void);

/* By the extension. For PNG, a %04d in the name stands for the frame's number, from 0; without one,
 * the number goes before the extension. Nothing appears until every frame is made. */
gboolean evo_movie_write (EvoFilm *film, const char *path, unsigned threads, EvoProgress *progress,
                          GError **error);
