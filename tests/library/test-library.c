/* libevolights, through its public header and its shared object. */
#include "library/evolights.h"
#include "support/program.h"

#include <glib/gstdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvolightsCall, evolights_call_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvolightsPattern, evolights_pattern_free)

static EvolightsStatus run (EvolightsCall *call, const char *line) {
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  return evolights_run (call, (const char *const *) words);
}

static void test_cells (void) {
  g_autoptr (EvolightsCall) call = evolights_call_new ();
  for (int round = 0; round < 30; round++) {
    const int modulus = random_in (2, 12), power = random_in (0, 20), left = random_in (-25, 5),
              top = random_in (-25, 5);
    g_autoptr (EvoGrid) seed = random_grid (2, 3, (EvoCell) modulus),
                        expected = slow_power (seed, (EvoCell) modulus, (unsigned) power);
    g_autofree char *cells = grid_to_text (seed), *x = g_strdup_printf ("%d", left),
                    *y = g_strdup_printf ("%d", top),
                    *line = g_strdup_printf ("-p %d --power %d --seed %s", modulus, power, cells),
                    *bounds = g_strdup_printf ("%d,%d,%zu,%zu", -power, -power, expected->columns,
                                               expected->rows);
    g_auto (GStrv) options = g_strsplit (line, " ", -1);
    g_autoptr (EvolightsPattern) pattern = NULL;
    uint16_t window[23][31];
    g_assert_cmpint (evolights_pattern_new (call, (const char *const *) options, &pattern), ==,
                     EVOLIGHTS_DONE);
    g_assert_cmpuint (evolights_pattern_get_modulus (pattern), ==, modulus);
    g_assert_cmpstr (evolights_pattern_get_bounds (pattern), ==, bounds);
    g_assert_cmpint (evolights_pattern_get_cells (call, pattern, x, y, 31, 23, window[0]), ==,
                     EVOLIGHTS_DONE);
    for (int i = 0; i < 23 * 31; i++)
      g_assert_cmpuint (window[i / 31][i % 31], ==,
                        cell_or_zero (expected, top + power + i / 31, left + power + i % 31));
  }
}

static void test_says_what_the_command_line_says (void) {
  static const char *const lines[] = {"check -p 3 -n 40 --json",
                                      "grid --seed 101",
                                      "grid -p 4 -n 1",
                                      "quiet --board 5x5",
                                      "--version",
                                      "--help",
                                      "nonsense",
                                      "export -o /no/folder.png"};
  g_autoptr (EvolightsCall) call = evolights_call_new ();
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (Outcome) outcome = run_shell ("evolights-cli %s", lines[i]);
    g_assert_cmpint (run (call, lines[i]), ==, outcome->status);
    g_assert_cmpstr (evolights_call_get_output (call, NULL), ==, outcome->out);
    g_autofree char *said =
        g_strconcat (evolights_call_get_notes (call), evolights_call_get_message (call), NULL);
    g_assert_cmpint (*said == '\0', ==, *outcome->err == '\0');
    assert_contains (outcome->err, said);
  }
}

static void test_is_silent_and_checks (void) {
  if (!g_test_subprocess ()) {
    g_test_trap_subprocess (NULL, 0, 0);
    g_test_trap_assert_passed ();
    g_test_trap_assert_stdout ("went on");
    g_test_trap_assert_stderr ("");
    return;
  }
  g_autoptr (EvolightsCall) call = evolights_call_new ();
  g_autoptr (EvolightsPattern) pattern = NULL;
  uint16_t cell = 0;
  g_assert_cmpint (run (call, "grid --seed 101"), ==, EVOLIGHTS_DONE);
  g_assert_cmpint (run (call, "grid --help"), ==, EVOLIGHTS_INVALID);
  g_assert_cmpint (evolights_list_options (call, "solve"), ==, EVOLIGHTS_DONE);
  assert_contains (evolights_call_get_output (call, NULL), "\ncolors\tp\tK\t");
  g_assert_cmpint (run (call, ""), ==, EVOLIGHTS_INVALID);
  g_assert_cmpint (run (NULL, "grid"), ==, EVOLIGHTS_INVALID);
  g_assert_cmpint (evolights_run (call, NULL), ==, EVOLIGHTS_INVALID);
  g_assert_cmpint (evolights_pattern_new (call, (const char *[]){"-p", "1", NULL}, &pattern), ==,
                   EVOLIGHTS_INVALID);
  g_assert_cmpint (evolights_pattern_get_cells (call, pattern, "0", "0", 1, 1, &cell), ==,
                   EVOLIGHTS_INVALID);
  g_assert_cmpint (evolights_pattern_new (call, (const char *[]){"--chase", "1", NULL}, &pattern),
                   ==, EVOLIGHTS_DONE);
  g_assert_null (evolights_pattern_get_bounds (pattern));
  g_assert_cmpint (evolights_pattern_get_cells (call, pattern, "x", "0", 1, 1, &cell), ==,
                   EVOLIGHTS_INVALID);
  g_assert_cmpint (evolights_pattern_get_cells (call, pattern, "0", "0", SIZE_MAX, 2, &cell), ==,
                   EVOLIGHTS_INVALID);
  printf ("went on");
}

static void *cancel_soon (void *call) {
  g_usleep ((gulong) random_in (1, 60000));
  evolights_call_cancel (call);
  return NULL;
}

/* Each of these takes seconds or more. */
static void test_every_command_can_be_cancelled (void) {
  static const char *const lines[] = {
      "grid -p 7 -n 5",
      "check -p 7 -n 6 --region 0,0,99999,99999",
      "check -p 4092 --power 1024",
      "census -p 101 -n 1000",
      "census -p 13 --stencil hex --formula -n 1000",
      "export -p 7 -n 6 --scale 1 -o a.png",
      "figure 1 1,1 -p 5 -n 9 --style quilt --size 8000x8000 -o a.html",
      "figure 1 1,1 -p 5 -n 9 --style quilt --slides -o a.pdf",
      "movie -p 5 --loops 10 -o a.png",
      "quiet --board 2000x2000 -p 12",
      "quiet --table 512 -p 4093 --wrap both",
      "solve --board 47x47 --state all-on --prove",
      "solve --board 2000x2000 -p 7 --state all-on",
      "solve --board 5x5 --positions",
      "search -p 2 --lit 7 --within 15",
      "hasse --to 20000000"};
  g_assert_cmpint (g_chdir (scratch_path (".")), ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (EvolightsCall) call = evolights_call_new ();
    GThread *canceller = g_thread_new (NULL, cancel_soon, call);
    g_test_message ("%s", lines[i]);
    const EvolightsStatus status = run (call, lines[i]);
    g_thread_join (canceller);
    g_assert_cmpstr (evolights_call_get_message (call), ==, "Cancelled");
    g_assert_cmpint (status, ==, EVOLIGHTS_CANCELLED);
    g_assert_cmpuint (count_scratch_files (), ==, 0);
  }
  g_assert_cmpint (g_chdir (EVO_BUILD_DIR), ==, 0);
}

static void test_shows_only_its_header (void) {
  g_assert_cmpstr (
      output_of ("nm -D --defined-only '%s/src/library/libevolights.so' | awk '$2 == \"T\" { print "
                 "$3 }' | sort",
                 EVO_BUILD_DIR),
      ==,
      output_of ("grep -o 'evolights_[a-z_]* (' '%s/src/library/evolights.h' | tr -d ' (' | sort",
                 EVO_SOURCE_DIR));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/cells", test_cells);
  g_test_add_func ("/library/says-what-the-command-line-says",
                   test_says_what_the_command_line_says);
  g_test_add_func ("/library/is-silent-and-checks", test_is_silent_and_checks);
  g_test_add_func ("/library/every-command-can-be-cancelled", test_every_command_can_be_cancelled);
  g_test_add_func ("/library/shows-only-its-header", test_shows_only_its_header);
  return g_test_run ();
}
