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

static void test_frames_have_all_that_an_export_has (void) {
  static const char *const cases[][2] = {{"-p 3 -n 3 --view 0,0,1/81", "--diamonds"},
                                         {"--chase 1 --view 0,8,1/8", "--by-shape"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *pattern = cases[i][0], *option = cases[i][1];
    assert_draws (
        "rm -rf f && evolights-cli movie %s %s --size 180x170 --seconds 2 --fps 2 -o f/a.png",
        pattern, option);
    output_of ("evolights-cli export %s %s --size 180x170 -o with.png", pattern, option);
    output_of ("evolights-cli export %s --size 180x170 -o without.png", pattern);
    assert_same_pixels ("$(ls f/* | tail -1)", "with.png");
    const char *differing =
        output_of ("compare -metric AE with.png without.png null: 2>&1 || true");
    g_assert_cmpuint (number_in (differing), >, 0);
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

/* Each quarter of each frame has detail. */
static void test_loop_fills_the_frame (void) {
  static const char *const patterns[] = {"-p 2", "-p 3 --turn", "-p 7 --style quilt", "-p 101"};
  for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++) {
    output_of ("evolights-cli movie %s --kind zoom --frames 3 --loops 2 --size 160x90 -o '%%d.png'",
               patterns[i]);
    assert_same_pixels ("1.png", "4.png");
    g_assert_cmpstr (
        output_of ("convert [0-2].png -crop 80x45 -format '%%[fx:standard_deviation>0.05]' info:"),
        ==, "111111111111");
  }
  output_of ("evolights-cli movie -p 3 --kind zoom --fps 4 --size 32x32 -o f/a.png && test $(ls f "
             "| wc -l) -ge 32");
  output_of (
      "evolights-cli movie -p 3 --kind tip --frames 2 --loops 2 --size 64x64 -o 't/%%d.png'");
  assert_same_pixels ("t/1.png", "t/3.png");
}

/* How long each picture lasts, in frames. */
static const char *runs_of (const char *options) {
  assert_draws ("rm -rf f && evolights-cli movie %s -o f/a.png", options);
  return output_of ("identify -format '%%#\\n' f/* | uniq -c | awk '{ print $1 }' | xargs");
}

static void test_timing (void) {
  g_assert_cmpstr (runs_of ("-p 3 --power 10 --fps 4 --hold 1 --size 64x64"), ==,
                   "1 1 1 5 1 1 1 1 1 5 5\n");
  g_assert_cmpstr (runs_of ("-p 3 -n 2 --seconds 2 --hold 0.5 --size 64x64"), ==, "15 15 30\n");
  g_assert_cmpstr (runs_of ("-p 2 --power 7 --from 3 --fps 2 --seconds 2 --hold 0.5 --size 64x64"),
                   ==, "1 1 2\n");
  g_assert_cmpstr (runs_of ("-p 3 -n 6 --size 1920x1080"), ==, "1 1 1 1 1 1 1\n");
  g_assert_cmpstr (runs_of ("-p 3 -n 9 --from 7 --size 200x100 --label"), ==, "1 1 1\n");
  assert_refused ("movie --hold '' -o a.gif", "takes a number");
  assert_refused ("movie -p 2 --power 64 --seconds 3 --hold 1 -o a.gif", "6 pauses");
  assert_refused ("movie --frames 3 --seconds 3 -o a.gif", "not both");
}

static void test_play (void) {
  g_assert_cmpstr (runs_of ("-p 2 -n 1 --kind play --seconds 2 --fps 6 --size 300x150"), ==,
                   "2 2 2 2 2 2\n");
  assert_refused ("movie -n 40 --kind play -o a.gif", "up to");
  assert_refused ("movie --seed 0 --kind play -o a.gif", "no clicks");
}

static void test_flight_arrives (void) {
  assert_contains (
      output_of ("evolights-cli movie -p 3 -n 40 --kind zoom --frames 9 --region 3^40-16,-5,16,9 "
                 "--size 160x90 -o 'f%%02d.png' 2>&1"),
      "7 of 9 frames");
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
      {"ulimit -f 20; evolights-cli movie --loops 400 -o a.gif", "ffmpeg failed"},
      {"p=$(command -v evolights-cli); PATH=/nowhere $p movie -o a.webm", "not installed"}};
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    assert_fails (lines[i][0], lines[i][1]);
    g_assert_cmpuint (count_scratch_files (), ==, 0);
  }
  assert_refused ("movie -o a.avi", ".mp4");
  assert_refused ("movie -p 3 --power 10^9 -o a.gif", "100000");
  assert_refused ("movie --chase 1 -o a.gif", "where to zoom");
  assert_refused ("movie -p 4 --seed 1 --kind zoom -o a.gif", "3 and 5");
}

/* The wrapper writes more than a pipe holds, before it reads anything. */
static void test_good_movie_survives (void) {
  output_of ("mkdir bin && printf '#!/bin/sh\\nseq 30000 >&2; exec %%s \"$@\"' "
             "$(command -v ffmpeg) >bin/ffmpeg && chmod +x bin/ffmpeg");
  static const char *const settings[] = {"PATH=$PWD/bin:$PATH", "env --ignore-signal=CHLD"};
  for (size_t i = 0; i < G_N_ELEMENTS (settings); i++) {
    output_of ("%s evolights-cli movie -p 3 --power 4 --size 200x200 -o %zu.mp4", settings[i], i);
    g_assert_cmpstr (output_of ("ffprobe -v error -count_frames -show_entries "
                                "stream=nb_read_frames -of csv=p=0 %zu.mp4",
                                i),
                     ==, "5\n");
  }
}

/* Only the last byte finds no room, after ffmpeg has taken every frame. */
static void test_full_disk_at_the_end (void) {
  static const char *const formats[] = {"mp4", "webm", "gif"};
  for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autofree char *film =
        g_strdup_printf ("evolights-cli movie -p 3 --power 4 --size 64x64 -o a.%s", formats[i]);
    g_autofree char *line = g_strdup_printf (
        "%s && size=$(cat a.* | wc -c) && rm a.* && prlimit --fsize=$((size - 1)) %s", film, film);
    assert_fails (line, "File too large");
    g_assert_cmpuint (count_scratch_files (), ==, 0);
  }
}

/* An ffmpeg that lists only these encoders, and writes its arguments in place of a movie. */
static Outcome *run_with_encoders (const char *encoders, const char *name) {
  output_of (
      "mkdir -p bin && cat >bin/ffmpeg <<'END' && chmod +x bin/ffmpeg\n"
      "#!/bin/sh\n"
      "case $* in *-encoders*) printf ' V....D %%s  not libx264 or libvpx \\n' %s; exit;; esac\n"
      "for last; do :; done\n"
      "cat >/dev/null; echo \"$*\" >\"${last#file:}\"\n"
      "END",
      encoders);
  return run_shell ("PATH=$PWD/bin:$PATH evolights-cli movie --size 64x64 -o %s && cat %s", name,
                    name);
}

static void test_choice_of_encoder (void) {
  static const char *const cases[][3] = {
      {"mpeg4 libopenh264 libx264", "a.mp4", "-c:v libx264 "},
      {"mpeg4 libx264rgb libopenh264", "a.mp4", "-c:v libopenh264 "},
      {"mpeg4 libvpx-vp9", "a.mp4", "-c:v libvpx-vp9 "},
      {"libx264 libvpx", "a.webm", "-c:v libvpx "},
      {"mpeg4 h264_vaapi", "b.mp4", NULL},
      {"libx264", "b.webm", NULL}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Outcome) outcome = run_with_encoders (cases[i][0], cases[i][1]);
    g_assert_cmpint (outcome->status, ==, cases[i][2] != NULL ? 0 : 1);
    if (cases[i][2] != NULL)
      assert_contains (outcome->out, cases[i][2]);
    else
      assert_contains (outcome->err, "no good encoder");
  }
  g_assert_cmpstr (output_of ("ls -A"), ==, "a.mp4\na.webm\nbin\n");
}

/* Delays are in hundredths of a second. */
static void test_gif_duration (void) {
  static const struct {
    const char *options;
    unsigned frames, fps;
  } cases[] = {{"--frames 60", 60, 60},    {"--frames 3 --loops 40", 120, 120},
               {"--frames 45", 45, 45},    {"--frames 30", 30, 30},
               {"-p 3 --power 6", 7, 7},   {"--frames 70 -n 4 --region 0,0,4,4", 70, 70},
               {"-p 4 --power 17", 18, 90}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    output_of ("evolights-cli movie %s --fps %u --size 48x48 -o a.gif", cases[i].options,
               cases[i].fps);
    g_auto (GStrv) delays =
        g_strsplit (output_of ("identify -format '%%T ' a.gif | sed 's/ $//'"), " ", -1);
    unsigned total = 0;
    for (char **delay = delays; *delay != NULL; delay++) {
      g_assert_cmpuint (number_in (*delay), >=, 2);
      total += number_in (*delay);
    }
    g_assert_cmpfloat_with_epsilon (total, 100.0 * cases[i].frames / cases[i].fps, 1.5);
  }
  output_of ("convert a.gif -coalesce -delete 0--2 last.png && evolights-cli movie -p 4 --power 17 "
             "--from 17 --size 48x48 -o f.png");
  assert_same_pixels ("last.png", "f-0000.png");
}

static void test_older_frames_are_noted (void) {
  output_of ("evolights-cli movie -n 4 --size 64x64 -o a.png && touch a-best.png b-0009.png");
  assert_contains (messages_of ("movie -n 2 --size 64x64 -o a.png", 0),
                   "2 older files, from a-0003.png on");
  g_assert_cmpuint (count_scratch_files (), ==, 7);
  output_of ("evolights-cli movie -n 4 --size 64x64 -o a.png");
}

static void test_old_frames_survive_failure (void) {
  static const char *const lines[][2] = {
      {"evolights-cli movie -n 4 --size 64x64 -o %d.png", "3.png"},
      {"ulimit -f 1; evolights-cli movie -n 2 -o %d.png", "0.png"},
      {"ulimit -f 1; evolights-cli movie -n 2 -o new/folder/a.png", "a-0000.png"}};
  output_of ("printf precious >0.png; mkdir 3.png");
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    assert_fails (lines[i][0], lines[i][1]);
    g_assert_cmpstr (output_of ("ls -A; cat 0.png"), ==, "0.png\n3.png\nprecious");
  }
}

static void test_links_are_followed (void) {
  output_of (
      "mkdir f away && printf old >away/old && chmod 600 away/old && ln -s ../away/old f/0.png && "
      "ln -s ../away/new f/1.png && ln -s /dev/null f/2.png");
  output_of ("for o in f g; do evolights-cli movie -n 3 --size 64x64 -o $o/%%d.png || exit; done");
  g_assert_cmpstr (output_of ("find f away -type l | sort; ls -A away; stat -c %%a away/old"), ==,
                   "f/0.png\nf/1.png\nf/2.png\nnew\nold\n600\n");
  assert_same_pixels ("png:away/old", "g/0.png");
  assert_same_pixels ("png:away/new", "g/1.png");
}

static void test_stand_ins_are_noted (void) {
  const char *note = messages_of ("movie -p 3 -n 6 --size 200x200 -o a.png", 0);
  assert_contains (note, "2 of 7 frames");
  assert_contains (note, "step 5 of 6 shown, sampled");
  assert_contains (messages_of ("movie -n 20 --from 20 --size 64x64 --average -o b.png", 0),
                   "--average had no effect on 1 of 1");
}

static double change_between (int frame, int other) {
  g_autofree char *one = g_strdup_printf ("%d.png", frame),
                  *two = g_strdup_printf ("%d.png", other);
  return thumbnail_difference (one, two);
}

static void test_zoom_eases (void) {
  assert_draws ("evolights-cli movie -p 7 -n 4 --style relief --view 1/5,1/9,1/400 --kind zoom "
                "--frames 21 --hold 0 --size 120x120 -o 'f%%02d.png' && "
                "for n in 0 1 10 11 19 20; do mv f$(printf %%02d $n).png $n.png; done");
  g_assert_cmpfloat (change_between (0, 1), <, change_between (10, 11) / 3);
  g_assert_cmpfloat (change_between (19, 20), <, change_between (10, 11) / 3);
}

static void test_loop_keeps_symmetry (void) {
  static const char *const patterns[] = {"-p 7", "-p 5 --seed 1,2,1/2,4,2/1,2,1",
                                         "-p 5 --stencil hex"};
  for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++) {
    assert_draws ("m() { evolights-cli movie %s --style quilt --kind zoom --frames 3 --loops 2 "
                  "--size 160x90 \"$@\"; }; "
                  "m -o '%%d.png' && m --toward 3/7,-2/9 -o 't%%d.png'",
                  patterns[i]);
    g_assert_cmpfloat (thumbnail_difference ("1.png", "1.png -flop"), <, 0.005);
    g_assert_cmpfloat (thumbnail_difference ("1.png", "1.png -flip"), <, 0.005);
    g_assert_cmpfloat (thumbnail_difference ("1.png", "t1.png"), >, 0.03);
    assert_same_pixels ("t1.png", "t4.png");
  }
  assert_refused ("movie -p 5 --toward 9,9 -o a.gif", "near");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/movies/sweeps", test_sweeps);
  g_test_add_func ("/movies/frames-have-all-that-an-export-has",
                   test_frames_have_all_that_an_export_has);
  g_test_add_func ("/movies/loop-has-no-seam", test_loop_has_no_seam);
  g_test_add_func ("/movies/loop-fills-the-frame", test_loop_fills_the_frame);
  g_test_add_func ("/movies/timing", test_timing);
  g_test_add_func ("/movies/play", test_play);
  g_test_add_func ("/movies/flight-arrives", test_flight_arrives);
  g_test_add_func ("/movies/through-ffmpeg", test_through_ffmpeg);
  g_test_add_func ("/movies/failures-leave-nothing", test_failures_leave_nothing);
  g_test_add_func ("/movies/good-movie-survives", test_good_movie_survives);
  g_test_add_func ("/movies/full-disk-at-the-end", test_full_disk_at_the_end);
  g_test_add_func ("/movies/choice-of-encoder", test_choice_of_encoder);
  g_test_add_func ("/movies/gif-duration", test_gif_duration);
  g_test_add_func ("/movies/older-frames-are-noted", test_older_frames_are_noted);
  g_test_add_func ("/movies/old-frames-survive-failure", test_old_frames_survive_failure);
  g_test_add_func ("/movies/links-are-followed", test_links_are_followed);
  g_test_add_func ("/movies/stand-ins-are-noted", test_stand_ins_are_noted);
  g_test_add_func ("/movies/zoom-eases", test_zoom_eases);
  g_test_add_func ("/movies/loop-keeps-symmetry", test_loop_keeps_symmetry);
  return g_test_run ();
}
