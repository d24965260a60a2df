#include "io/movie/evo-encoders.h"

#include <gio/gio.h>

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

/* Each line is like " V....D NAME   description". NULL if ffmpeg will not say. */
static char *list_encoders (void) {
  g_autoptr (GSubprocess) ffmpeg =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        "ffmpeg", "-encoders", NULL);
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

char *evo_encoder_choose (EvoMovieFormat format, EvoVideoMode mode, GError **error) {
  if (format == EVO_MOVIE_GIF)
    return g_strdup (GIF_OPTIONS);
  const gboolean is_mp4 = format == EVO_MOVIE_MP4;
  const Encoder *const *choice = is_mp4 ? for_mp4 : for_webm;

  /* If ffmpeg lists nothing, try the best encoder anyway: its own error then tells the cause. */
  g_autofree char *list = list_encoders ();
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
