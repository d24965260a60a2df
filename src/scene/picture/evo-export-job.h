/* The one way from a scene to an image or a movie: for the command line, the Export dialog, its
 * preview, the clipboard and the printer. Each function may take time, and first does whatever the
 * ones above it have not yet done. */
#pragma once

#include "scene/picture/evo-movie-writer.h"
#include "scene/picture/evo-scene-figure.h"

#include <math.h>

/* Start with EVO_EXPORT_JOB_INIT. It owns all that it points to. */
typedef struct {
  EvoScene *scene;
  unsigned threads; /* 0 for all cores */

  EvoImageFormat format;
  /* With either of these two, the scene gives only the size and the lettering. */
  GPtrArray *panels;        /* of EvoScene */
  gboolean of_my_scenes;    /* the panels are the scenes in that folder */
  gboolean requires_legend; /* a legend that fits no panel is refused, and not just left out */
  /* These two change the scene, so it must not be shared. */
  gboolean keeps_height; /* of the scene's image: a footer takes its room from the picture */
  double seen_span;      /* evo_view_get_style_span() on the screen, or NAN */

  gboolean is_movie;
  EvoMovieFormat movie_format;

  /* The results. */
  EvoFigure subject; /* not laid out; it may be copied from a job that has the same subject */
  EvoFigure figure;
  gboolean layout_refused; /* so another size, area or format may do */
  gboolean left_scene_out; /* of a PNG, because it is too large to carry */
  EvoMovieFrames *frames;
  EvoMovieReport report;
} EvoExportJob;

#define EVO_EXPORT_JOB_INIT                                                                        \
  ((EvoExportJob){.seen_span = NAN, .subject = EVO_FIGURE_INIT, .figure = EVO_FIGURE_INIT})

void evo_export_job_clear (EvoExportJob *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoExportJob, evo_export_job_clear)

/* Takes the format that a file's extension names. FALSE if it names none. */
gboolean evo_export_job_take_format (EvoExportJob *self, const char *path);

/* Computes the cells, chart or panels of an image. */
gboolean evo_export_job_make_subject (EvoExportJob *self, EvoProgress *progress, GError **error);

/* Lays out the figure, or plans the movie. */
gboolean evo_export_job_prepare (EvoExportJob *self, EvoProgress *progress, GError **error);

/* The image, scaled to fit a size. For a movie, the frame at `place`, which goes from 0 to 1. NULL
 * if it is refused or cancelled. */
cairo_surface_t *evo_export_job_render_preview (EvoExportJob *self, double place, int width,
                                                int height, EvoProgress *progress);

/* One of these three is set. */
typedef struct {
  const char *path;            /* nothing is written there if the job is refused */
  EvoOutput *output;           /* for an image; it is finished, but not freed */
  cairo_surface_t **recording; /* for a printer; gets the result of evo_vector_record() */
} EvoDestination;

gboolean evo_export_job_write (EvoExportJob *self, EvoDestination destination,
                               EvoProgress *progress, GError **error);
