/* The choices for a movie. It emits "changed". */
#pragma once

#include "app/canvas/evo-canvas.h"
#include "scene/picture/evo-export-job.h"

#define EVO_TYPE_MOVIE_OPTIONS (evo_movie_options_get_type ())
G_DECLARE_FINAL_TYPE (EvoMovieOptions, evo_movie_options, EVO, MOVIE_OPTIONS, GtkBox)

/* FALSE if there is no movie of such a scene. */
gboolean evo_movie_options_start (EvoMovieOptions *self, const EvoScene *scene, EvoCanvas *canvas,
                                  GKeyFile *remembered);
void evo_movie_options_fill_job (EvoMovieOptions *self, EvoExportJob *job);
void evo_movie_options_remember (EvoMovieOptions *self, GKeyFile *remembered);

/* Tells it how long the movie that it asked for turned out. */
void evo_movie_options_show_length (EvoMovieOptions *self, double seconds);
