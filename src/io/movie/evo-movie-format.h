/* The formats of movies, and what an encoder must know of the frames. */
#pragma once

#include "compute/base/evo-base.h"

typedef enum {
  EVO_MOVIE_MP4,
  EVO_MOVIE_WEBM,
  EVO_MOVIE_GIF,
  EVO_MOVIE_PNG,
  EVO_MOVIE_FORMATS
} EvoMovieFormat;

/* With their dots. */
extern const char *const evo_movie_extensions[EVO_MOVIE_FORMATS];

typedef struct {
  int width, height;
  unsigned fps;
} EvoVideoMode;
