/* An image or a movie that the window is asked for, and the work of making it. Each step may take
 * time, and leaves any refusal or failure in the order. */
#pragma once

#include "scene/picture/evo-movie-writer.h"
#include "scene/picture/evo-scene-figure.h"

#include <math.h>

#define EVO_ORDER_INIT ((EvoOrder){.seen_span = NAN, .figure = EVO_FIGURE_INIT})

typedef struct {
  EvoScene *scene;
  gboolean is_movie;

  EvoImageFormat format;
  gboolean of_my_scenes; /* as panels; the scene then gives only the size and the lettering */
  gboolean keeps_height; /* of the scene's image: a footer takes its room from the picture */
  double seen_span;      /* evo_view_get_style_span() on the screen, or NAN */
  EvoFigure figure;

  EvoMoviePlan plan;
  EvoMovieFormat movie_format;
  EvoMovieFrames *frames;
  EvoMovieReport report;

  GError *error;
} EvoOrder;

void evo_order_clear (EvoOrder *self);

/* Makes the figure of an image, which other orders of the same subject may copy. */
gboolean evo_order_make_subject (EvoOrder *self, EvoProgress *progress);

/* Lays that figure out, or plans the movie. */
gboolean evo_order_prepare (EvoOrder *self);

/* The two below need a prepared order. */

/* The image, scaled to fit a size. For a movie, the frame at `place`, which goes from 0 to 1. NULL
 * if cancelled. */
cairo_surface_t *evo_order_render_preview (EvoOrder *self, double place, int width, int height,
                                           EvoProgress *progress);

/* Sets `*left_scene_out` for a PNG whose scene is too large to carry. */
gboolean evo_order_write_image (EvoOrder *self, EvoOutput *output, gboolean *left_scene_out,
                                EvoProgress *progress);
