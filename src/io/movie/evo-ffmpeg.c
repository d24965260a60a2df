#include "io/movie/evo-ffmpeg.h"

#include "io/file/evo-system.h"

#include <errno.h>
#include <string.h>

#define LOG_BYTES 1000
#define PATIENCE_MICROSECONDS 5000 /* between looks at whether the movie was cancelled */

/* For an encoder that needs a bit rate as well as a quality. Hard edges need a generous one. */
#define BITS_PER_PIXEL 2.0
#define LEAST_BIT_RATE 2e6
#define MOST_BIT_RATE 2e8

/* For an encoder that takes an upper limit. Fine cells are noise to an encoder, and would make a
 * file too large to post. */
#define MOST_BITS_PER_PIXEL 0.16
#define LEAST_LIMIT 8e6

/* A palette for each frame: one for all would need them all in memory. With its usual
 * flags, ffmpeg leaves out pixels whose index is as in the frame before, though their colour is
 * not. */
#define GIF_OPTIONS                                                                                \
  "-vf split[a][b];[a]palettegen=stats_mode=single:reserve_transparent=0[p];"                      \
  "[b][p]paletteuse=new=1:dither=none -gifflags 0 -loop 0 -f gif"

/* A video says which colours it means: those of sRGB, whose primaries are BT.709's. */
#define VIDEO_OPTIONS                                                                              \
  "-vf scale=out_color_matrix=bt709,format=yuv420p,"                                               \
  "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"

typedef struct {
  const char *name, *options;
  const char *limit; /* an option that takes the most bits a second, if it has a quality too */
} Encoder;

static const Encoder x264 = {"libx264", "-crf 18 -preset veryfast -bufsize 24M", "-maxrate"},
                     openh264 = {"libopenh264", "-qmin 12 -qmax 22", NULL},
                     vp9 = {"libvpx-vp9", "-crf 26 -deadline realtime -cpu-used 7", "-b:v"},
                     av1 = {"libaom-av1", "-crf 26 -cpu-used 8", "-b:v"},
                     vp8 = {"libvpx", "-crf 8 -qmax 30 -deadline good -cpu-used 4", NULL};

/* The best first. */
static const Encoder *const for_mp4[] = {&x264, &openh264, &vp9, &av1, NULL};
static const Encoder *const for_webm[] = {&vp9, &vp8, &av1, NULL};

/* On Windows this looks beside our own program too, where starting it by name would not. */
static char *find_ffmpeg (GError **error) {
  char *program = g_find_program_in_path ("ffmpeg");
  if (program == NULL)
    g_set_error (
        error, EVO_ERROR, EVO_ERROR_FAILED,
        _ ("this format needs ffmpeg, which is not installed; numbered PNGs do not. To get it, %s"),
        evo_system_advise_on_ffmpeg ());
  return program;
}

/* Each line is like " V....D NAME   description". NULL if ffmpeg will not say. */
static char *list_encoders (const char *program) {
  g_autoptr (GSubprocess) ffmpeg =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        program, "-encoders", NULL);
  g_autofree char *list = NULL;
  const gboolean answered = ffmpeg != NULL &&
                            g_subprocess_communicate_utf8 (ffmpeg, NULL, NULL, &list, NULL, NULL) &&
                            g_subprocess_get_successful (ffmpeg) && *list != '\0';
  return answered ? g_steal_pointer (&list) : NULL;
}

static gboolean is_listed (const Encoder *encoder, const char *list) {
  g_autofree char *pattern = g_strdup_printf ("^ *V\\S+ +%s(\\s|$)", encoder->name);
  return g_regex_match_simple (pattern, list, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* Builds of ffmpeg differ, and its own choice may be a poor one, so this asks what it has. Returns
 * the options for its output, parted by spaces; or NULL, if it has no good encoder. */
static char *choose_encoder (const char *program, EvoMovieFormat format, EvoVideoMode mode,
                             GError **error) {
  if (format == EVO_MOVIE_GIF)
    return g_strdup (GIF_OPTIONS);
  const gboolean is_mp4 = format == EVO_MOVIE_MP4;
  const Encoder *const *choice = is_mp4 ? for_mp4 : for_webm;

  /* If ffmpeg lists nothing, try the best encoder anyway: its own error then tells the cause. */
  g_autofree char *list = list_encoders (program);
  while (list != NULL && *choice != NULL && !is_listed (*choice, list))
    choice++;
  if (*choice == NULL) {
    g_set_error_literal (error, EVO_ERROR, EVO_ERROR_FAILED,
                         is_mp4 ? _ ("this ffmpeg has no good encoder for MP4; install one with "
                                     "libx264 or libopenh264, or write a GIF or numbered PNGs")
                                : _ ("this ffmpeg has no good encoder for WebM; install one with "
                                     "libvpx, or write a GIF or numbered PNGs"));
    return NULL;
  }
  GString *options = g_string_new (VIDEO_OPTIONS);
  const double bit_rate = BITS_PER_PIXEL * mode.width * mode.height * mode.fps;
  g_string_append_printf (options, " -c:v %s %s", (*choice)->name, (*choice)->options);
  if ((*choice)->limit != NULL)
    g_string_append_printf (options, " %s %u", (*choice)->limit,
                            (unsigned) CLAMP (bit_rate / BITS_PER_PIXEL * MOST_BITS_PER_PIXEL,
                                              LEAST_LIMIT, MOST_BIT_RATE));
  else
    g_string_append_printf (options, " -b:v %u",
                            (unsigned) CLAMP (bit_rate, LEAST_BIT_RATE, MOST_BIT_RATE));
  g_string_append (options, is_mp4 ? " -movflags +faststart -f mp4" : " -f webm");
  return g_string_free (options, FALSE);
}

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

/* ffmpeg is lent the open file. A pipe would not do, since an MP4 is not written in order. Without
 * -xerror, some versions exit with 0 on a full disk. */
static GSubprocess *launch (const EvoFfmpeg *self, const char *program, unsigned fps,
                            const char *encoding, EvoOutput *output, GError **error) {
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *file = evo_process_lend_file (launcher, evo_output_get_descriptor (output));
  if (file == NULL) {
    g_set_error_literal (error, EVO_ERROR, EVO_ERROR_FAILED, g_strerror (errno));
    return NULL;
  }
  g_autofree char *words = g_strdup_printf (
                      "-nostdin -loglevel error -xerror -y -f rawvideo -pixel_format %s "
                      "-video_size %zux%zu -framerate %u -i - %s",
                      G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb", self->padded_width,
                      self->padded_height, fps, encoding),
                  *target = g_strconcat ("file:", file, NULL);
  g_auto (GStrv) options = g_strsplit (words, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, program);
  g_strv_builder_addv (builder, (const char **) options);
  g_strv_builder_add (builder, target);
  g_auto (GStrv) arguments = g_strv_builder_end (builder);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments, error);
}

gboolean evo_ffmpeg_check (GError **error) {
  g_autofree char *program = find_ffmpeg (error);
  return program != NULL;
}

EvoFfmpeg *evo_ffmpeg_start (EvoMovieFormat format, EvoVideoMode mode, EvoOutput *output,
                             const EvoProgress *progress, GError **error) {
  g_autofree char *program = find_ffmpeg (error);
  if (program == NULL)
    return NULL;
  g_autofree char *encoding = choose_encoder (program, format, mode, error);
  if (encoding == NULL)
    return NULL;
  g_autofree EvoFfmpeg *self = g_new0 (EvoFfmpeg, 1);
  self->progress = progress;
  self->width = (size_t) mode.width;
  self->height = (size_t) mode.height;
  self->padded_width = self->width + (format == EVO_MOVIE_GIF ? 0 : self->width % 2);
  self->padded_height = self->height + (format == EVO_MOVIE_GIF ? 0 : self->height % 2);
  self->process = launch (self, program, mode.fps, encoding, output, error);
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
