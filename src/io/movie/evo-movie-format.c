#include "io/movie/evo-movie-format.h"

const char *const evo_movie_extensions[] = {".mp4", ".webm", ".gif", ".png"};
