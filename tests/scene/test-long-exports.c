/* Figures and movies, watched and cancelled from another thread as the window does. */
#include "scene/picture/evo-movie-writer.h"
#include "scene/picture/evo-scene-figure.h"
#include "io/movie/evo-frame-files.h"
#include "support/program.h"
#include "support/scenes.h"

#include <glib/gstdio.h>
#include <signal.h>

#define MOST_TRIES 5
#define WHILE_PULSING 1.0 /* a mark for the time when the share is not known */

/* Cancels once the fraction passes a mark. */
typedef struct {
  double mark;
  EvoProgress progress;
  atomic_bool ended;
  GThread *thread;
} Watch;

static void *watch_main (void *data) {
  Watch *self = data;
  for (double last = 0; !self->ended; g_usleep (200)) {
    const double fraction = evo_progress_get_fraction (&self->progress);
    const gboolean pulses = fraction == 0 && last > 0;
    g_assert_true (pulses || fraction >= last);
    last = MAX (last, fraction);
    if (self->mark == WHILE_PULSING ? pulses : fraction > self->mark)
      evo_progress_cancel (&self->progress);
  }
  return NULL;
}

static void watch_start (Watch *self) {
  self->thread = g_thread_new ("watch", watch_main, self);
}

static void watch_end (Watch *self) {
  self->ended = TRUE;
  g_thread_join (self->thread);
}

/* The work must have stopped short of its end, and have left nothing. */
static void assert_stopped (Watch *self, const GError *error) {
  watch_end (self);
  g_assert_error (error, EVO_ERROR, EVO_ERROR_CANCELLED);
  g_assert_cmpfloat (evo_progress_get_fraction (&self->progress), <, 1);
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

static void write_figure (const EvoScene *scene, EvoImageFormat format, EvoProgress *progress,
                          GError **error) {
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  g_assert_true (evo_scene_make_figure (scene, &figure, NULL, NULL));
  g_assert_true (evo_scene_lay_out_figure (scene, format, &figure, NULL));
  g_autoptr (EvoOutput) output = evo_output_new_file (scratch_path ("figure"), NULL);
  evo_export_write (&figure, (EvoExportRequest){.format = format}, output, progress, error);
}

/* On a busy machine the work may be over before the watcher has its turn, so it gets a few. */
static void cancel_export (const EvoScene *scene, EvoImageFormat format, double mark) {
  for (int left = MOST_TRIES; left > 0; left--) {
    Watch watch = {.mark = mark};
    g_autoptr (GError) error = NULL;
    watch_start (&watch);
    write_figure (scene, format, &watch.progress, &error);
    if (error != NULL || left == 1) {
      assert_stopped (&watch, error);
      return;
    }
    watch_end (&watch);
    g_test_message ("Format %d ended first; cancelled: %d", format,
                    evo_progress_is_cancelled (&watch.progress));
    g_unlink (scratch_path ("figure"));
  }
}

static void test_embedded_image (void) {
  g_autoptr (EvoScene) scene = scene_from ("-p 2039 -n 1");
  cancel_export (scene, EVO_FORMAT_SVG, 0.02);
  cancel_export (scene, EVO_FORMAT_PDF, 0.02);
  cancel_export (scene, EVO_FORMAT_PDF, WHILE_PULSING);
}

static void test_outlines (void) {
  g_autoptr (EvoScene) scene = scene_from ("-p 271 -n 1");
  cancel_export (scene, EVO_FORMAT_SVG, 0.02);
  cancel_export (scene, EVO_FORMAT_SVG, WHILE_PULSING);
}

static void test_numbers (void) {
  g_autoptr (EvoScene) scene = scene_from ("-p 97 -n 1");
  scene->image.scale = 12;
  scene->image.style.numbers = TRUE;
  for (EvoImageFormat format = 0; format <= EVO_FORMAT_PDF; format++)
    cancel_export (scene, format, 0.2);
}

/* All 4·10^9 cells lie under one pixel. */
static void test_average (void) {
  g_autoptr (EvoScene) scene = scene_from ("-p 2 -n 15");
  scene->average = TRUE;
  evo_scene_set_size (scene, 1, 1);
  for (EvoImageFormat format = 0; format <= EVO_FORMAT_PDF; format++)
    cancel_export (scene, format, 0.001);
}

static void test_chart (void) {
  g_autoptr (EvoScene) scene = scene_from ("--show hasse");
  scene->bound = EVO_MAX_CHARTED_PRIME;
  evo_scene_set_size (scene, 5000, 4000);
  for (EvoImageFormat format = 0; format <= EVO_FORMAT_PDF; format++)
    cancel_export (scene, format, 0.05);
}

static void test_progress_ends_full (void) {
  g_autoptr (EvoScene) scene = scene_from ("-p 2 -n 4");
  scene->diamonds = scene->image.style.grid = scene->image.style.numbers = TRUE;
  for (EvoImageFormat format = 0; format < EVO_IMAGE_FORMATS; format++) {
    Watch watch = {.mark = 2}; /* never reached */
    g_autoptr (GError) error = NULL;
    watch_start (&watch);
    write_figure (scene, format, &watch.progress, &error);
    watch_end (&watch);
    g_assert_no_error (error);
    g_assert_cmpfloat (evo_progress_get_fraction (&watch.progress), ==, 1);
  }
}

static void cancel_movie (const char *options, const char *name, double mark) {
  g_autoptr (EvoScene) scene = scene_from (options);
  g_autoptr (EvoMovieFrames) frames = evo_movie_frames_new (scene, NULL);
  g_auto (EvoMovieReport) report = {0};
  g_autoptr (GError) error = NULL;
  Watch watch = {.mark = mark};
  watch_start (&watch);
  evo_movie_write (frames, scratch_path (name), 0, &report, &watch.progress, &error);
  assert_stopped (&watch, error);
}

static void test_inside_a_frame (void) {
  cancel_movie ("-p 2 -n 14 --from 14 --average --size 2x2", "new/folder/a.png", 0.001);
}

/* A stand-in for ffmpeg that neither reads nor exits. A large frame fills the pipe, so the writer
 * is cancelled in a write. A small one fits, so it is cancelled while it waits for the exit. */
static void test_stalled_ffmpeg (void) {
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL),
                  *program = g_build_filename (folder, "ffmpeg", NULL),
                  *old_path = g_strdup (g_getenv ("PATH")),
                  *path = g_strconcat (folder, ":", old_path, NULL);
  g_assert_true (
      g_file_set_contents_full (program, "#!/bin/sh\nexec sleep 3600\n", -1, 0, 0755, NULL));
  g_setenv ("PATH", path, TRUE);
  cancel_movie ("-p 2 -n 1 --from 1 --size 1000x1000", "a.gif", 0.4);
  cancel_movie ("-p 2 -n 1 --from 1 --size 2x2", "a.gif", 0.9);
  g_setenv ("PATH", old_path, TRUE);
  g_unlink (program);
  g_rmdir (folder);
}

/* The last name is taken by a folder after the frames are made. */
static void test_all_frames_or_none (void) {
  output_of ("printf precious >0.png");
  g_autoptr (GError) error = NULL;
  EvoFrameFiles *files = evo_frame_files_new (scratch_path ("%d.png"), 3, NULL);
  for (unsigned number = 0; number < 3; number++) {
    g_autoptr (EvoOutput) output = evo_frame_files_open (files, number, NULL);
    g_assert_true (evo_output_print (output, "new") && evo_output_finish (output, NULL));
  }
  output_of ("mkdir 2.png");
  g_assert_false (evo_frame_files_commit (files, &error));
  evo_frame_files_free (files);
  assert_contains (error->message, "2.png");
  g_assert_cmpstr (output_of ("ls -A; cat 0.png"), ==, "0.png\n2.png\nprecious");
}

static void test_frames_to_replace (void) {
  output_of ("touch a.png a-0000.png a-0002.png a-0003.png b1.png");
  g_auto (GStrv) usual = evo_frame_files_list_existing (scratch_path ("a.png"), 3),
                 placed = evo_frame_files_list_existing (scratch_path ("b%d.png"), 3),
                 none = evo_frame_files_list_existing (scratch_path ("new/a.png"), 3);
  g_assert_cmpstrv (usual, ((const char *[]){"a-0000.png", "a-0002.png", NULL}));
  g_assert_cmpstrv (placed, ((const char *[]){"b1.png", NULL}));
  g_assert_null (none[0]);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  signal (SIGPIPE, SIG_IGN); /* as in both programs */
  /* First, because setting PATH is safe only before other threads have started. */
  g_test_add_func ("/long-exports/stalled-ffmpeg", test_stalled_ffmpeg);
  g_test_add_func ("/long-exports/embedded-image", test_embedded_image);
  g_test_add_func ("/long-exports/outlines", test_outlines);
  g_test_add_func ("/long-exports/numbers", test_numbers);
  g_test_add_func ("/long-exports/average", test_average);
  g_test_add_func ("/long-exports/chart", test_chart);
  g_test_add_func ("/long-exports/progress-ends-full", test_progress_ends_full);
  g_test_add_func ("/long-exports/inside-a-frame", test_inside_a_frame);
  g_test_add_func ("/long-exports/all-frames-or-none", test_all_frames_or_none);
  g_test_add_func ("/long-exports/frames-to-replace", test_frames_to_replace);
  return g_test_run ();
}
