#include "support/support.h"

typedef struct {
  size_t committed, fail_at, cancel_at;
  EvoProgress progress;
} Tally;

static void square (size_t part, void *scratch, void *data) {
  *(size_t *) scratch = part * part;
}

static gboolean commit (size_t part, void *scratch, void *data) {
  Tally *tally = data;
  g_assert_cmpuint (part, ==, tally->committed++);
  g_assert_cmpuint (*(size_t *) scratch, ==, part * part);
  if (part == tally->cancel_at)
    evo_progress_cancel (&tally->progress);
  return part != tally->fail_at;
}

static gboolean run (Tally *tally) {
  return evo_job_run (&(EvoJob){.count = 1000,
                                .work = square,
                                .commit = commit,
                                .data = tally,
                                .scratch_size = sizeof (size_t),
                                .threads = 7,
                                .progress = &tally->progress});
}

static void test_in_order (void) {
  Tally tally = {.fail_at = SIZE_MAX, .cancel_at = SIZE_MAX};
  g_assert_true (run (&tally));
  g_assert_cmpuint (tally.committed, ==, 1000);
  g_assert_cmpfloat (evo_progress_get_fraction (&tally.progress), >, 0.99);
}

static void test_failure_stops (void) {
  Tally tally = {.fail_at = 40, .cancel_at = SIZE_MAX};
  g_assert_false (run (&tally));
  g_assert_cmpuint (tally.committed, ==, 41);
}

static void test_cancel_stops (void) {
  Tally tally = {.fail_at = SIZE_MAX, .cancel_at = 40};
  g_assert_false (run (&tally));
  g_assert_cmpuint (tally.committed, <=, 41 + 7);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parallel/in-order", test_in_order);
  g_test_add_func ("/parallel/failure-stops", test_failure_stops);
  g_test_add_func ("/parallel/cancel-stops", test_cancel_stops);
  return g_test_run ();
}
