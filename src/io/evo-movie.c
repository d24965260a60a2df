#include "io/evo-movie.h"

#include "io/evo-export.h"
#include "io/evo-ffmpeg.h"
#include "io/evo-png-writer.h"
#include "render/evo-paint.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define MAX_AVERAGED_CELLS 1200000000

const char *const evo_movie_extensions[] = {".mp4", ".webm", ".gif", ".png"};

gboolean evo_movie_has_ffmpeg (void) {
  g_autofree char *program = g_find_program_in_path ("ffmpeg");
  return program != NULL;
}

typedef gboolean FrameSink (const EvoPng *frame, unsigned number, void *data, GError **error);

static gboolean shoot (EvoFilm *film, unsigned threads, FrameSink *take, void *data,
                       EvoProgress *progress, GError **error) {
  const EvoFilmPlan *plan = evo_film_get_plan (film);
  g_autofree EvoColour *pixels = g_new (EvoColour, (size_t) plan->width * (size_t) plan->height);
  const EvoPng frame = {(size_t) plan->width, (size_t) plan->height, .pixels = pixels,
                        .threads = threads};
  for (unsigned number = 0; number < plan->frames; number++) {
    const EvoView *view = evo_film_advance (film, progress);
    if (view == NULL)
      return evo_progress_check (progress, error);
    evo_progress_report (progress, number, plan->frames);
    evo_paint (view, evo_view_choose_level (view, MAX_AVERAGED_CELLS), threads, pixels, NULL);
    if (!take (&frame, number, data, error))
      return FALSE;
  }
  return evo_progress_check (progress, error);
}

/* The name is never used as a format itself. */
static char *name_frame (const char *path, unsigned number, unsigned count) {
  const char *base = strrchr (path, '/') != NULL ? strrchr (path, '/') : path,
             *mark = strchr (base, '%');
  const char *after = mark != NULL ? mark + 1 + strspn (mark + 1, G_CSET_DIGITS) : NULL,
             *dot = strrchr (path, '.');
  if (after != NULL && *after == 'd' && after - mark <= 3)
    return g_strdup_printf ("%.*s%0*u%s", (int) (mark - path), path,
                            (int) g_ascii_strtoll (mark + 1, NULL, 10), number, after + 1);
  return g_strdup_printf ("%.*s-%0*u%s", (int) (dot - path), path, count > 10000 ? 5 : 4, number,
                          dot);
}

static char *name_draft (const char *folder, unsigned number) {
  return g_strdup_printf ("%s/%u.png", folder, number);
}

static gboolean write_draft (const EvoPng *frame, unsigned number, void *folder, GError **error) {
  g_autofree char *path = name_draft (folder, number);
  g_autoptr (EvoOutput) output = evo_output_new_file (path, error);
  if (output == NULL)
    return FALSE;
  evo_png_write (frame, output, NULL);
  return evo_output_finish (output, error);
}

static gboolean write_pngs (EvoFilm *film, const char *path, unsigned threads,
                            EvoProgress *progress, GError **error) {
  const unsigned count = evo_film_get_plan (film)->frames;
  g_autofree char *parent = g_path_get_dirname (path),
                  *folder = g_build_filename (parent, ".evolights-XXXXXX", NULL);
  if (g_mkdir_with_parents (parent, 0777) != 0 || g_mkdtemp (folder) == NULL)
    return evo_output_report (path, errno, error);
  gboolean done = shoot (film, threads, write_draft, folder, progress, error);
  for (unsigned number = 0; number < count; number++) {
    g_autofree char *draft = name_draft (folder, number), *name = name_frame (path, number, count);
    if (done && g_rename (draft, name) != 0)
      done = evo_output_report (name, errno, error);
    if (!done)
      g_unlink (draft);
  }
  g_rmdir (folder);
  return done;
}

static gboolean feed (const EvoPng *frame, unsigned number, void *encoder, GError **error) {
  return evo_ffmpeg_write (encoder, frame->pixels, error);
}

gboolean evo_movie_write (EvoFilm *film, const char *path, unsigned threads, EvoProgress *progress,
                          GError **error) {
  EvoMovieFormat format = 0;
  while (format < EVO_MOVIE_FORMATS && !evo_path_has_extension (path, evo_movie_extensions[format]))
    format++;
  if (format == EVO_MOVIE_FORMATS) {
    g_autofree char *name = g_filename_display_basename (path);
    return evo_refuse (
        error, _ ("the name “%s” must end in .mp4, .webm or .gif; or in .png, for numbered frames"),
        name);
  }
  if (format == EVO_MOVIE_PNG)
    return write_pngs (film, path, threads, progress, error);
  g_autoptr (EvoOutput) output = evo_output_new_file (path, error);
  g_autoptr (EvoFfmpeg) encoder =
      output != NULL ? evo_ffmpeg_start (format, evo_film_get_plan (film), output, error) : NULL;
  g_autoptr (GError) failure = NULL;
  if (encoder == NULL)
    return FALSE;
  if (shoot (film, threads, feed, encoder, progress, &failure) &&
      evo_ffmpeg_finish (encoder, &failure))
    return evo_output_finish (output, error);
  /* Ctrl+C reaches ffmpeg too, and its complaint is then beside the point. */
  if (evo_progress_check (progress, error))
    g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
