/* However many signals come, a command says that it was cancelled, and the disk is as it was. */
#include "support/program.h"

/* A shell starts its background jobs with INT and QUIT ignored. */
#define WITH_DEFAULT_SIGNALS "env --default-signal=INT,QUIT "
#define WAIT_FOR_DRAFT                                                                             \
  "until find . -name '.evolights-*' | grep -q . || ! kill -0 $!; do sleep 0.01; done"
/* Sends a signal again and again, until the job has ended. */
#define STORM "while kill -%s $! 2>/dev/null && ! grep -qs zombie /proc/$!/status; do :; done"

static const char *const signals[] = {"INT", "TERM", "HUP", "QUIT", "XCPU"};

static void assert_leaves_nothing (const char *arguments, const char *sending) {
  const char *before = output_of ("find . | sort; cat old*");
  g_autoptr (Outcome) outcome =
      run_shell (WITH_DEFAULT_SIGNALS "evolights-cli %s & " WAIT_FOR_DRAFT "; %s; wait $!",
                 arguments, sending);
  g_assert_cmpstr (outcome->err, ==, "evolights-cli: Cancelled\n");
  g_assert_cmpint (outcome->status, ==, 1);
  g_assert_cmpstr (output_of ("find . | sort; cat old*"), ==, before);
}

static void test_one_and_many (const void *arguments) {
  output_of ("for name in old.png old.svg old.mp4 old-0000.png; do echo precious >$name; done");
  const char *name = signals[random_in (0, G_N_ELEMENTS (signals) - 1)];
  g_autofree char *one = g_strdup_printf ("kill -%s $!", name),
                  *storm = g_strdup_printf (STORM, name);
  assert_leaves_nothing (arguments, one);
  assert_leaves_nothing (arguments, storm);
}

static void test_each_signal (void) {
  output_of ("echo precious >old.png");
  for (size_t i = 0; i < G_N_ELEMENTS (signals); i++) {
    g_autofree char *twice = g_strdup_printf ("kill -%s $! $! 2>/dev/null", signals[i]);
    assert_leaves_nothing ("export -p 7 -n 6 -o old.png", twice);
  }
}

/* A terminal sends Ctrl+C to ffmpeg as well. The flock is held until both have ended. */
static void test_whole_group (void) {
  g_autoptr (Outcome) outcome =
      run_shell ("exec 9>lock; flock 9; " WITH_DEFAULT_SIGNALS
                 "setsid evolights-cli movie --kind zoom --frames 99999 -o a.mp4 & "
                 "exec 9>&-; " WAIT_FOR_DRAFT
                 "; kill -INT -$!; wait $!; status=$?; flock lock rm lock; exit $status");
  g_assert_cmpstr (outcome->err, ==, "evolights-cli: Cancelled\n");
  g_assert_cmpint (outcome->status, ==, 1);
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

/* The reader takes one byte and no more, so the command is stuck in a write. */
static void test_stuck_in_a_pipe (void) {
  g_autoptr (Outcome) outcome = run_shell ("mkfifo pipe; evolights-cli export -n 14 -o - >pipe & "
                                           "exec 3<pipe; head -c 1 <&3; kill $!; wait $!");
  g_assert_cmpstr (outcome->err, ==, "evolights-cli: Cancelled\n");
  g_assert_cmpint (outcome->status, ==, 1);
}

/* Under nohup, a hangup is ignored: the command must succeed, and say nothing. */
static void test_nohup (void) {
  output_of ("mkfifo pipe; nohup evolights-cli grid -n 9 >pipe & "
             "exec 3<pipe; head -c 1 <&3; kill -HUP $!; cat <&3 >/dev/null; wait $!");
}

/* The first movie is still running while the second is killed, and while an export clears up. */
static void test_drafts_of_the_killed (void) {
  const char *counts =
      output_of ("film() { exec evolights-cli movie --kind zoom --frames 99999 \"$@\"; }; "
                 "drafts() { find . -name '.evolights-*' | wc -l; }; "
                 "await() { until [ $(drafts) -ge $1 ] || ! kill -0 $!; do sleep 0.01; done; }; "
                 "film --size 64x64 -o live.mp4 2>/dev/null & live=$!; await 1; kill -STOP $live; "
                 "film --size 64x64 -o dead.png & await 5; kill -KILL $!; wait $! 2>/dev/null; "
                 "[ $(drafts) -ge 5 ] && evolights-cli export -o a.png; drafts; "
                 "kill $live; kill -CONT $live; wait $live; drafts");
  g_assert_cmpstr (counts, ==, "1\n0\n");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/signals/png", "export -p 7 -n 6 -o old.png", test_one_and_many);
  g_test_add_data_func ("/signals/svg", "export -p 4093 -n 1 -o old.svg", test_one_and_many);
  g_test_add_data_func ("/signals/mp4", "movie --kind zoom --frames 99999 -o old.mp4",
                        test_one_and_many);
  g_test_add_data_func ("/signals/frames", "movie --kind zoom --frames 9999 -o old.png",
                        test_one_and_many);
  g_test_add_data_func ("/signals/new-folder", "movie --kind zoom --frames 9999 -o a/b/c.png",
                        test_one_and_many);
  g_test_add_func ("/signals/each-signal", test_each_signal);
  g_test_add_func ("/signals/whole-group", test_whole_group);
  g_test_add_func ("/signals/stuck-in-a-pipe", test_stuck_in_a_pipe);
  g_test_add_func ("/signals/nohup", test_nohup);
  g_test_add_func ("/signals/drafts-of-the-killed", test_drafts_of_the_killed);
  return g_test_run ();
}
