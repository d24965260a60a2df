#include "io/movie/evo-ffmpeg.h"

#include "io/file/evo-system.h"
#include "io/movie/evo-encoders.h"

#include <string.h>

#define LOG_BYTES 1000
#define PATIENCE_MICROSECONDS 5000 /* between looks at whether the movie was cancelled */

struct EvoFfmpeg {
  GSubprocess *process;
  const EvoProgress *progress;
  size_t width, height;               /* of the frames that it is given */
  size_t padded_width, padded_height; /* and of those in the movie */
  EvoColour *padded;                  /* NULL if those are the same */

  GThread *guard;
  GCancellable *unwanted; /* tells both threads to end */
  GThread *listener;      /* NULL once the log is whole */
  char log[LOG_BYTES + 1];
};

/* Ends ffmpeg once it is not wanted, which also wakes whoever is writing to it or waiting for it.
 */
static void *guard_main (void *data) {
  EvoFfmpeg *self = data;
  while (!evo_progress_is_cancelled (self->progress) &&
         !g_cancellable_is_cancelled (self->unwanted))
    g_usleep (PATIENCE_MICROSECONDS);
  g_cancellable_cancel (self->unwanted);
  g_subprocess_force_exit (self->process);
  return NULL;
}

/* Keeps the start of its standard error. The rest is read too, since a full pipe would stall it. */
static void *listener_main (void *data) {
  EvoFfmpeg *self = data;
  GInputStream *messages = g_subprocess_get_stderr_pipe (self->process);
  g_input_stream_read_all (messages, self->log, LOG_BYTES, NULL, self->unwanted, NULL);
  while (g_input_stream_skip (messages, G_MAXINT, self->unwanted, NULL) > 0)
    continue;
  return NULL;
}

/* ffmpeg is given the open file and never its name, so it cannot bring back a draft that was
 * removed. A pipe would not do, since an MP4 is not written in order. Without -xerror, some
 * versions exit with 0 on a full disk. */
static GSubprocess *launch (const EvoFfmpeg *self, unsigned fps, const char *encoding,
                            EvoOutput *output, GError **error) {
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *words = g_strdup_printf (
      "ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pixel_format %s "
      "-video_size %zux%zu -framerate %u -i - %s file:%s",
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb", self->padded_width, self->padded_height,
      fps, encoding, evo_process_lend_file (launcher, evo_output_get_descriptor (output)));
  g_auto (GStrv) arguments = g_strsplit (words, " ", -1);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments, error);
}

EvoFfmpeg *evo_ffmpeg_start (EvoMovieFormat format, EvoVideoMode mode, EvoOutput *output,
                             const EvoProgress *progress, GError **error) {
  if (!evo_movie_has_ffmpeg ()) {
    g_set_error (error, EVO_ERROR, EVO_ERROR_FAILED,
                 _ ("this format needs ffmpeg, which is not installed; numbered PNGs do not"));
    return NULL;
  }
  g_autofree char *encoding = evo_encoder_choose (format, mode, error);
  if (encoding == NULL)
    return NULL;
  g_autofree EvoFfmpeg *self = g_new0 (EvoFfmpeg, 1);
  self->progress = progress;
  self->width = (size_t) mode.width;
  self->height = (size_t) mode.height;
  self->padded_width = self->width + (format == EVO_MOVIE_GIF ? 0 : self->width % 2);
  self->padded_height = self->height + (format == EVO_MOVIE_GIF ? 0 : self->height % 2);
  self->process = launch (self, mode.fps, encoding, output, error);
  if (self->process == NULL)
    return NULL;
  if (self->padded_width > self->width || self->padded_height > self->height)
    self->padded = g_new (EvoColour, self->padded_width * self->padded_height);
  self->unwanted = g_cancellable_new ();
  self->guard = g_thread_new ("ffmpeg guard", guard_main, self);
  self->listener = g_thread_new ("ffmpeg log", listener_main, self);
  return g_steal_pointer (&self);
}

/* TRUE if it ended well. */
static gboolean wait_for_end (EvoFfmpeg *self) {
  g_output_stream_close (g_subprocess_get_stdin_pipe (self->process), NULL, NULL);
  g_clear_pointer (&self->listener, g_thread_join);
  return g_subprocess_wait_check (self->process, NULL, NULL);
}

void evo_ffmpeg_free (EvoFfmpeg *self) {
  g_cancellable_cancel (self->unwanted);
  g_thread_join (self->guard);
  wait_for_end (self);
  g_object_unref (self->process);
  g_object_unref (self->unwanted);
  g_free (self->padded);
  g_free (self);
}

static gboolean report_failure (EvoFfmpeg *self, GError **error) {
  if (!evo_progress_check (self->progress, error))
    return FALSE;
  g_autofree char *words = g_utf8_make_valid (g_strstrip (self->log), -1);
  g_set_error (error, EVO_ERROR, EVO_ERROR_FAILED, _ ("ffmpeg failed: %s"),
               *words != '\0' ? words : _ ("it gave no reason"));
  return FALSE;
}

static const EvoColour *pad (EvoFfmpeg *self, const EvoColour *pixels, EvoColour background) {
  if (self->padded == NULL)
    return pixels;
  for (size_t i = 0; i < self->padded_width * self->padded_height; i++)
    self->padded[i] = background;
  for (size_t row = 0; row < self->height; row++)
    memcpy (self->padded + row * self->padded_width, pixels + row * self->width,
            self->width * sizeof (EvoColour));
  return self->padded;
}

gboolean evo_ffmpeg_write (EvoFfmpeg *self, const EvoColour *pixels, EvoColour background,
                           GError **error) {
  if (g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->process),
                                 pad (self, pixels, background),
                                 self->padded_width * self->padded_height * sizeof (EvoColour),
                                 NULL, self->unwanted, NULL))
    return evo_progress_check (self->progress, error);
  wait_for_end (self);
  return report_failure (self, error);
}

gboolean evo_ffmpeg_finish (EvoFfmpeg *self, GError **error) {
  return wait_for_end (self) ? evo_progress_check (self->progress, error)
                             : report_failure (self, error);
}
