#include "scene/picture/evo-movie-writer.h"

#include "io/image/evo-export.h"
#include "io/image/evo-png-writer.h"
#include "io/movie/evo-ffmpeg.h"
#include "io/movie/evo-frame-files.h"
#include "render/colour/evo-draw.h"
#include "scene/picture/evo-movie-picture.h"

#define MAX_GIF_FPS 50 /* players slow down a frame that asks for less than 20 ms */

/* Rough shares of the time. */
#define ENCODING_SHARE 0.5 /* of a frame */
#define AVERAGE_ENCODING_SHARE 0.1
#define CLOSING_SHARE 0.03 /* of the movie */

void evo_movie_report_clear (EvoMovieReport *self) {
  evo_pattern_set (&self->last_pattern, NULL);
  g_clear_pointer (&self->first_stray, g_free);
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
  if (evo_movie_frames_loops (self->frames) || !evo_cell_picture_is_stand_in (view, level))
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
  const EvoLevel level = evo_frame_choose_level (frame, plan);
  const EvoColour *pixels = (const void *) cairo_image_surface_get_data (image);
  const double encoding = level.kind == EVO_LEVEL_AVERAGE ? AVERAGE_ENCODING_SHARE : ENCODING_SHARE;
  g_auto (EvoStages) stages = evo_stages_begin (self->progress, 1);
  note_level (self, &frame->view, level);
  if (evo_stages_next (&stages, 1 - encoding) && !evo_movie_frames_repeats (self->frames, number))
    evo_frame_paint (frame, plan, image, self->threads, self->progress);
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

gboolean evo_movie_write (EvoMovieFrames *frames, const char *path, unsigned threads,
                          EvoMovieReport *report, EvoProgress *progress, GError **error) {
  EvoMovieFormat format = 0;
  while (format < EVO_MOVIE_FORMATS && !evo_path_has_extension (path, evo_movie_extensions[format]))
    format++;
  if (format == EVO_MOVIE_FORMATS) {
    g_autofree char *name = g_filename_display_basename (path);
    return evo_refuse (
        error, _ ("the name “%s” must end in .mp4, .webm or .gif; or in .png, for numbered frames"),
        name);
  }
  const Writer self = {frames, threads, report, .progress = progress};
  return format == EVO_MOVIE_PNG ? write_pngs (self, path, error)
                                 : write_video (self, format, path, error);
}
