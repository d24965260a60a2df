/* Signals to the window: it saves its state and closes, and work in hand leaves no file. */
#include "app/shell/evo-application.h"
#include "gui/driver.h"
#include "support/program.h"

#include <signal.h>

static void test_during_a_movie (void) {
  static const int signals[] = {SIGHUP, SIGINT, SIGTERM};
  output_of ("echo precious >old.mp4");
  driver_open ("-p 3 -n 1000 --region 3^1000-60,0,64,36");
  driver_act ("win.movie", NULL);
  driver_enter ("seconds", "3000");
  driver_hurry (TRUE);
  driver_click ("save");
  driver_choose_file (scratch_path ("long.mp4"));
  WAIT_FOR (count_scratch_files () == 2);
  for (int i = 0; i < 100; i++)
    raise (signals[i % G_N_ELEMENTS (signals)]);
  WAIT_FOR (driver_top_window () == NULL && !evo_workers_are_running ());
  g_assert_cmpstr (output_of ("ls -A"), ==, "old.mp4\n");
  output_of ("grep -q steps=1000 ~/.local/state/evolights/evolve.evolights");
}

/* It starts from no saved state: LeakSanitizer cannot follow FLINT's pointers to the big numbers
 * of an old scene, and GTK may keep a page and its document alive to the end. */
static void test_the_program_itself (void) {
  output_of ("rm -rf ~/.local/state/evolights");
  output_of (
      "evolights -p 7 & await-window --pid $! --name Evolights "
      "&& until grep -qs colors=7 ~/.local/state/evolights/evolve.evolights; do sleep 0.01; done "
      "&& kill -HUP $! $! && wait $!");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  signal (SIGINT, SIG_DFL); /* the tests may have been started in the background */
  signal (SIGHUP, SIG_DFL);
  driver_start ();
  evo_application_quit_on_signals ();
  g_test_add_func ("/signals/during-a-movie", test_during_a_movie);
  g_test_add_func ("/signals/the-program-itself", test_the_program_itself);
  return g_test_run ();
}
