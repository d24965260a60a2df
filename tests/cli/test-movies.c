#include "support/image.h"
#include "support/program.h"

/* The last frame of a sweep is the export, and the one before is the step or power before. */
static void test_sweeps (void) {
  static const char *const patterns[][3] = {{"-p 3 -n 3", "-p 3 -n 2", "0003"},
                                            {"-p 5 --power 9", "-p 5 --power 8", "0009"},
                                            {"-p 6 --power 9 --lights", "-p 6 --power 9", "0009"}};
  for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++) {
    const char *view = i == 0 ? "--view 0,0,1/81 --size 180x170" : "--view 0,0,1/8 --size 180x170";
    output_of ("rm -rf f && evolights-cli movie %s %s -o f/a.png", patterns[i][0], view);
    output_of ("evolights-cli export %s %s -o last.png && evolights-cli export %s %s -o before.png",
               patterns[i][0], view, patterns[i][1], view);
    assert_contains (output_of ("ls -A f | tail -1"), patterns[i][2]);
    assert_same_pixels ("$(ls f/* | tail -1)", "last.png");
    assert_same_pixels ("$(ls f/* | tail -2 | head -1)", "before.png");
  }
}

static void test_loop_has_no_seam (void) {
  static const char *const patterns[] = {"-p 2", "-p 7 --seed 0,3/1,1", "-p 23",
                                         "-p 3 --stencil hex", "-p 2 --stencil knight"};
  for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++) {
    output_of ("evolights-cli movie %s --kind zoom --frames 3 --loops 2 --size 160x90 -o '%%d.png'",
               patterns[i]);
    assert_same_pixels ("0.png", "3.png");
    assert_same_pixels ("2.png", "5.png");
    g_assert_cmpstr (
        output_of ("cmp -s 0.png 1.png || identify -format '%%[fx:standard_deviation>0.05]' 0.png"),
        ==, "1");
  }
}

static void test_flight_arrives (void) {
  output_of ("evolights-cli movie -p 3 -n 40 --kind zoom --frames 9 --region 3^40-16,-5,16,9 "
             "--size 160x90 -o 'f%%02d.png'");
  output_of ("evolights-cli export -p 3 -n 40 --region 3^40-16,-5,16,9 --size 160x90 -o end.png");
  assert_same_pixels ("f08.png", "end.png");
}

static void test_through_ffmpeg (void) {
  static const char *const formats[][2] = {
      {"mp4", "h264,162,92,12"}, {"webm", "vp9,162,92,12"}, {"gif", "gif,161,91,12"}};
  for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
    output_of ("evolights-cli movie -p 3 --power 11 --size 161x91 -o '-a: $(b).%s'", formats[i][0]);
    assert_contains (
        output_of ("ffprobe -v error -count_frames -show_entries "
                   "stream=codec_name,width,height,nb_read_frames -of csv 'file:-a: $(b).%s'",
                   formats[i][0]),
        formats[i][1]);
  }
  g_assert_cmpuint (count_scratch_files (), ==, 3);
  output_of ("cp ./*.gif a.gif && convert a.gif -coalesce -delete 0--2 last.png && evolights-cli "
             "movie -p 3 --power 11 --from 11 --size 161x91 -o f.png");
  assert_same_pixels ("last.png", "f-0000.png");
}

static void test_failures_leave_nothing (void) {
  static const char *const lines[][2] = {
      {"timeout --preserve-status -s INT 0.5 evolights-cli movie --loops 400 -o a.mp4",
       "Cancelled"},
      {"timeout --preserve-status 0.5 evolights-cli movie --loops 400 -o a.png", "Cancelled"},
      {"ulimit -f 20; evolights-cli movie --loops 400 -o a.gif", "ffmpeg failed"},
      {"p=$(command -v evolights-cli); PATH=/nowhere $p movie -o a.webm", "not installed"}};
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (Outcome) outcome = run_shell ("%s", lines[i][0]);
    g_assert_cmpint (outcome->status, ==, 1);
    assert_contains (outcome->err, lines[i][1]);
    g_assert_cmpuint (count_scratch_files (), ==, 0);
  }
  assert_refused ("movie -o a.avi", ".mp4");
  assert_refused ("movie -p 3 --power 10^9 -o a.gif", "100000");
  assert_refused ("movie --chase 1 -o a.gif", "where to zoom");
  assert_refused ("movie -p 4 --seed 1 --kind zoom -o a.gif", "3 and 5");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/movies/sweeps", test_sweeps);
  g_test_add_func ("/movies/loop-has-no-seam", test_loop_has_no_seam);
  g_test_add_func ("/movies/flight-arrives", test_flight_arrives);
  g_test_add_func ("/movies/through-ffmpeg", test_through_ffmpeg);
  g_test_add_func ("/movies/failures-leave-nothing", test_failures_leave_nothing);
  return g_test_run ();
}
