#include "scene/picture/evo-movie-writer.h"

#include "io/image/evo-export.h"
#include "io/image/evo-png-writer.h"
#include "io/movie/evo-ffmpeg.h"
#include "io/movie/evo-frame-files.h"
#include "render/colour/evo-draw.h"
#include "render/marks/evo-diamonds.h"
#include "render/marks/evo-glow.h"
#include "render/marks/evo-label.h"
#include "render/picture/evo-screen-picture.h"
#include "render/raster/evo-paint.h"

#include <math.h>

#define MAX_AVERAGED_CELLS 1200000000
#define LABELS_ACROSS 26.0 /* the shorter side, in the size of the font */
#define MAX_GIF_FPS 50     /* players slow down a frame that asks for less than 20 ms */

/* Rough shares of the time. */
#define ENCODING_SHARE 0.5 /* of a frame */
#define AVERAGE_ENCODING_SHARE 0.1
#define CLOSING_SHARE 0.03 /* of the movie */

void evo_movie_report_clear (EvoMovieReport *self) {
  evo_pattern_set (&self->last_pattern, NULL);
  g_clear_pointer (&self->first_stray, g_free);
}

/* A step that is just too fine for the frame is sampled, or it would look like the one before. */
static EvoLevel choose_level (const EvoFrame *frame, const EvoMoviePlan *plan) {
  const EvoLevel level = evo_view_choose_level (&frame->view, MAX_AVERAGED_CELLS);
  const gboolean samples = plan->kind == EVO_MOVIE_OF_STEPS && level.kind == EVO_LEVEL_CELLS &&
                           level.coarser > 0 && !evo_pattern_is_sparse (frame->view.pattern);
  return samples ? evo_level_finer (level) : level;
}

static void paint_pane (cairo_t *cr, const EvoView *view, int x, int y, EvoProgress *progress) {
  g_autoptr (EvoScreenPicture) picture = evo_screen_picture_render (view, progress);
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  cairo_clip (cr);
  if (picture != NULL)
    evo_screen_picture_draw (picture, cr, view);
  cairo_restore (cr);
}

/* On a plate in the top left corner, as wide as the digits are likely to need. */
static void draw_label (cairo_t *cr, const char *text, const EvoMoviePlan *plan,
                        EvoColour background) {
  const double font = MAX (MIN (plan->width, plan->height) / LABELS_ACROSS, 8),
               width = (0.62 * (double) g_utf8_strlen (text, -1) + 1) * font, height = 1.7 * font;
  cairo_rectangle (cr, font / 2, font / 2, width, height);
  evo_draw_set_colour (cr, background, 0.88);
  cairo_fill (cr);
  evo_draw_set_colour (cr, evo_colour_ink (background), 1);
  evo_label_draw (cr, text, (font + width) / 2, (font + height) / 2, font);
}

/* The image has the size of the plan, and 32 bits to a pixel. It stops early if cancelled. */
static void paint_frame (const EvoFrame *frame, const EvoMoviePlan *plan, cairo_surface_t *image,
                         unsigned threads, EvoProgress *progress) {
  const EvoView *view = &frame->view;
  g_autoptr (cairo_t) cr = cairo_create (image);
  if (frame->lights.pattern != NULL) {
    g_auto (EvoStages) stages = evo_stages_begin (progress, 2);
    evo_draw_set_colour (cr, view->palette->colours[0], 1);
    cairo_paint (cr);
    evo_stages_next (&stages, 1);
    paint_pane (cr, view, 0, 0, progress);
    evo_stages_next (&stages, 1);
    paint_pane (cr, &frame->lights, plan->width - view->width, plan->height - view->height,
                progress);
  } else if (evo_paint (view, choose_level (frame, plan), threads,
                        (void *) cairo_image_surface_get_data (image), progress)) {
    cairo_surface_mark_dirty (image);
    if (view->diamonds)
      evo_diamonds_draw (cr, view, progress);
    if (view->lights != NULL)
      evo_glow_draw_lights (cr, view, FALSE, NULL);
  }
  if (frame->label != NULL)
    draw_label (cr, frame->label, plan, view->palette->colours[0]);
  cairo_surface_flush (image);
}

cairo_surface_t *evo_movie_render_preview (EvoMovieFrames *frames, double place, int width,
                                           int height, EvoProgress *progress) {
  const EvoMoviePlan *plan = evo_movie_frames_get_plan (frames);
  const EvoFrame *frame =
      evo_movie_frames_seek (frames, (unsigned) llround (place * (plan->frames - 1)), progress);
  const double scale = MIN ((double) width / plan->width, (double) height / plan->height);
  if (frame == NULL)
    return NULL;
  g_autoptr (cairo_surface_t) whole =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, plan->width, plan->height);
  cairo_surface_t *small = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (scale * plan->width), (int) (scale * plan->height));
  g_autoptr (cairo_t) cr = cairo_create (small);
  paint_frame (frame, plan, whole, 0, progress);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, whole, 0, 0);
  cairo_paint (cr);
  return small;
}

/* The frames go to one of `encoder` and `files`. */
typedef struct {
  EvoMovieFrames *frames;
  unsigned threads;
  EvoMovieReport *report;
  EvoProgress *progress;
  EvoFfmpeg *encoder;
  EvoFrameFiles *files;
} Writer;

static void note_level (const Writer *self, const EvoView *view, EvoLevel level) {
  self->report->unaveraged += level.not_averaged ? 1 : 0;
  if (evo_movie_frames_get_plan (self->frames)->loops ||
      !evo_cell_picture_is_stand_in (view, level))
    return;
  self->report->stand_ins++;
  level.not_averaged = FALSE;
  self->report->last_level = level;
  evo_pattern_set (&self->report->last_pattern, view->pattern);
}

static gboolean write_png (const Writer *self, const EvoColour *pixels, unsigned number,
                           GError **error) {
  const EvoMoviePlan *plan = evo_movie_frames_get_plan (self->frames);
  g_autoptr (EvoOutput) output = evo_frame_files_open (self->files, number, error);
  if (output == NULL)
    return FALSE;
  evo_png_write (&(EvoPng){(size_t) plan->width, (size_t) plan->height, .pixels = pixels,
                           .threads = self->threads},
                 output, self->progress);
  return evo_progress_check (self->progress, error) && evo_output_finish (output, error);
}

static gboolean write_frame (const Writer *self, const EvoFrame *frame, cairo_surface_t *image,
                             unsigned number, GError **error) {
  const EvoMoviePlan *plan = evo_movie_frames_get_plan (self->frames);
  const EvoLevel level = choose_level (frame, plan);
  const EvoColour *pixels = (const void *) cairo_image_surface_get_data (image);
  const double encoding = level.kind == EVO_LEVEL_AVERAGE ? AVERAGE_ENCODING_SHARE : ENCODING_SHARE;
  g_auto (EvoStages) stages = evo_stages_begin (self->progress, 1);
  note_level (self, &frame->view, level);
  if (evo_stages_next (&stages, 1 - encoding) && !evo_movie_frames_repeats (self->frames, number))
    paint_frame (frame, plan, image, self->threads, self->progress);
  if (!evo_stages_next (&stages, encoding))
    return evo_progress_check (self->progress, error);
  return self->encoder != NULL
             ? evo_ffmpeg_write (self->encoder, pixels, frame->view.palette->colours[0], error)
             : write_png (self, pixels, number, error);
}

static gboolean write_frames (const Writer *self, GError **error) {
  const EvoMoviePlan *plan = evo_movie_frames_get_plan (self->frames);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, plan->width, plan->height);
  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS) {
    g_set_error (error, EVO_ERROR, EVO_ERROR_FAILED, _ ("there is not enough memory for a frame"));
    return FALSE;
  }
  const double start = evo_movie_frames_starts_slowly (self->frames) ? plan->frames : 0,
               closing = CLOSING_SHARE * plan->frames;
  g_auto (EvoStages) stages = evo_stages_begin (self->progress, start + plan->frames + closing);
  self->report->frames = plan->frames;
  for (unsigned number = 0; number < plan->frames; number++) {
    evo_stages_next (&stages, number == 0 ? start : 0);
    const EvoFrame *frame = evo_movie_frames_seek (self->frames, number, self->progress);
    if (frame == NULL || !evo_stages_next (&stages, 1))
      return evo_progress_check (self->progress, error);
    if (!write_frame (self, frame, image, number, error))
      return FALSE;
  }
  evo_stages_next (&stages, closing);
  return self->encoder != NULL ? evo_ffmpeg_finish (self->encoder, error)
                               : evo_progress_check (self->progress, error) &&
                                     evo_frame_files_commit (self->files, error);
}

static gboolean write_pngs (Writer self, const char *path, GError **error) {
  g_autoptr (EvoFrameFiles) files =
      evo_frame_files_new (path, evo_movie_frames_get_plan (self.frames)->frames, error);
  self.files = files;
  if (files == NULL || !write_frames (&self, error))
    return FALSE;
  g_autofree char *first = NULL;
  self.report->strays = evo_frame_files_count_strays (files, &first);
  self.report->first_stray = first != NULL ? g_filename_display_name (first) : NULL;
  return TRUE;
}

static gboolean write_video (Writer self, EvoMovieFormat format, const char *path, GError **error) {
  if (format == EVO_MOVIE_GIF)
    evo_movie_frames_limit_rate (self.frames, MAX_GIF_FPS);
  const EvoMoviePlan *plan = evo_movie_frames_get_plan (self.frames);
  const EvoVideoMode mode = {plan->width, plan->height, plan->fps};
  g_autoptr (EvoOutput) output = evo_output_new_file (path, error);
  g_autoptr (EvoFfmpeg) encoder =
      output != NULL ? evo_ffmpeg_start (format, mode, output, self.progress, error) : NULL;
  self.encoder = encoder;
  return encoder != NULL && write_frames (&self, error) && evo_output_finish (output, error);
}

gboolean evo_movie_format_find (const char *path, EvoMovieFormat *format) {
  for (EvoMovieFormat known = 0; known < EVO_MOVIE_FORMATS; known++)
    if (evo_path_has_extension (path, evo_movie_extensions[known])) {
      *format = known;
      return TRUE;
    }
  return FALSE;
}

gboolean evo_movie_write (EvoMovieFrames *frames, const char *path, unsigned threads,
                          EvoMovieReport *report, EvoProgress *progress, GError **error) {
  EvoMovieFormat format = 0;
  if (!evo_movie_format_find (path, &format)) {
    g_autofree char *name = g_filename_display_basename (path);
    return evo_refuse (
        error, _ ("the name “%s” must end in .mp4, .webm or .gif; or in .png, for numbered frames"),
        name);
  }
  const Writer self = {frames, threads, report, .progress = progress};
  return format == EVO_MOVIE_PNG ? write_pngs (self, path, error)
                                 : write_video (self, format, path, error);
}
