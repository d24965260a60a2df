/* A movie that is planned, and one that was written. */
#pragma once

#include "scene/picture/evo-movie-writer.h"

/* How many frames it has, and how long it lasts. */
char *evo_describe_movie_plan (const EvoMoviePlan *plan);
/* One short notice that the movie was saved, with the report's most important finding. */
char *evo_describe_saved_movie (const EvoMovieReport *report, const char *name,
                                EvoMovieFormat format);
/* A note on each finding, with the options that would help. There may be none. */
GStrv evo_list_movie_notes (const EvoMovieReport *report, const EvoMoviePlan *plan);
