#include "io/evo-ffmpeg.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define LOG_BYTES 400

/* A GIF gets a palette for each frame: one for all would need them all in memory. The other two
 * need even sides, and say which colours they mean. */
#define EVEN                                                                                       \
  "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 "
static const char *const encodings[] = {
    "-vf " EVEN "-crf 18 -preset veryfast -movflags +faststart -f mp4",
    "-vf " EVEN "-crf 26 -b:v 0 -deadline realtime -cpu-used 7 -f webm",
    "-vf "
    "split[a][b];[a]palettegen=stats_mode=single:reserve_transparent=0[p];[b][p]paletteuse=new=1:"
    "dither=none -loop 0 -f gif",
};

struct EvoFfmpeg {
  GPid pid; /* 0 once it has ended */
  EvoOutput *pipe;
  int log; /* a file, since a pipe that nobody reads would stall it */
  size_t frame_bytes;
};

static char **make_arguments (EvoMovieFormat format, const EvoFilmPlan *plan, const char *path) {
  g_autofree char *words =
      g_strdup_printf ("ffmpeg -nostdin -loglevel error -y -f rawvideo -pixel_format %s "
                       "-video_size %dx%d -framerate %u -i - %s",
                       G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb", plan->width, plan->height,
                       plan->fps, encodings[format]);
  g_autofree char *target =
      g_strconcat ("file:", path, NULL); /* or a colon would name a protocol */
  g_auto (GStrv) options = g_strsplit (words, " ", -1);
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();
  g_strv_builder_addv (arguments, (const char **) options);
  g_strv_builder_add (arguments, target);
  return g_strv_builder_end (arguments);
}

EvoFfmpeg *evo_ffmpeg_start (EvoMovieFormat format, const EvoFilmPlan *plan, EvoOutput *output,
                             GError **error) {
  if (!evo_movie_has_ffmpeg ()) {
    g_set_error (error, EVO_ERROR, EVO_ERROR_FAILED,
                 _ ("this format needs ffmpeg, which is not installed; numbered PNGs do not"));
    return NULL;
  }
  g_auto (GStrv) arguments = make_arguments (format, plan, evo_output_get_draft_path (output));
  g_autofree char *log_path = NULL;
  g_autoptr (EvoFfmpeg) self = g_new0 (EvoFfmpeg, 1);
  int input = -1;
  self->frame_bytes = (size_t) plan->width * (size_t) plan->height * sizeof (EvoColour);
  self->log = g_file_open_tmp ("evolights-XXXXXX", &log_path, error);
  if (self->log < 0)
    return NULL;
  g_unlink (log_path);
  if (!g_spawn_async_with_pipes_and_fds (NULL, (const char *const *) arguments, NULL,
                                         G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                         NULL, -1, -1, self->log, NULL, NULL, 0, &self->pid, &input,
                                         NULL, NULL, error))
    return NULL;
  self->pipe = evo_output_new_descriptor (input, "ffmpeg");
  return g_steal_pointer (&self);
}

static gboolean wait_for_end (EvoFfmpeg *self) {
  int status = 1;
  g_clear_pointer (&self->pipe, evo_output_free);
  while (waitpid (self->pid, &status, 0) < 0 && errno == EINTR)
    continue;
  self->pid = 0;
  return status == 0;
}

void evo_ffmpeg_free (EvoFfmpeg *self) {
  if (self->pid != 0) {
    kill (self->pid, SIGKILL);
    wait_for_end (self);
  }
  if (self->log >= 0)
    close (self->log);
  g_free (self);
}

static gboolean report_failure (const EvoFfmpeg *self, GError **error) {
  char log[LOG_BYTES + 1] = {0};
  const ssize_t length = pread (self->log, log, LOG_BYTES, 0);
  g_autofree char *words = g_utf8_make_valid (g_strstrip (log), -1);
  g_set_error (error, EVO_ERROR, EVO_ERROR_FAILED, _ ("ffmpeg failed: %s"),
               length > 0 ? words : _ ("it gave no reason"));
  return FALSE;
}

gboolean evo_ffmpeg_write (EvoFfmpeg *self, const EvoColour *pixels, GError **error) {
  if (evo_output_write (self->pipe, pixels, self->frame_bytes))
    return TRUE;
  wait_for_end (self);
  return report_failure (self, error);
}

/* Some versions end well on a full disk, and only complain. */
gboolean evo_ffmpeg_finish (EvoFfmpeg *self, GError **error) {
  return (wait_for_end (self) && lseek (self->log, 0, SEEK_END) == 0) ||
         report_failure (self, error);
}
