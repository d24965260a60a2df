#define _GNU_SOURCE /* NOLINT: for sched_setaffinity() */
#include "compute/evolution/evo-evolution.h"
#include "support/support.h"

#include <sched.h>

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

typedef struct {
  atomic_size_t worked, released;
  size_t committed;
} Race;

/* Part 0 ends only once the other thread has done three more. */
static void lag (size_t part, void *scratch, void *data) {
  Race *race = data;
  while (part == 0 && race->worked < 3)
    g_usleep (100);
  race->worked++;
  *(Race **) scratch = race;
}

static gboolean commit_half (size_t part, void *scratch, void *data) {
  g_assert_cmpuint (part, ==, ((Race *) data)->committed++);
  return part < 50;
}

static void count_release (void *scratch) {
  (*(Race **) scratch)->released++;
}

static void test_work_goes_on_past_a_slow_part (void) {
  Race race = {0};
  g_assert_false (evo_job_run (
      &(EvoJob){100, lag, commit_half, count_release, &race, sizeof (Race *), .threads = 2}));
  g_assert_cmpuint (race.committed, ==, 51);
  g_assert_cmpuint (race.worked, <, 60);
  g_assert_cmpuint (race.released, ==, race.worked);
}

static void note_thread (size_t part, void *scratch, void *threads) {
  ((GThread **) threads)[part] = g_thread_self ();
  g_usleep (1000); /* so that any other thread would get a part */
}

static void test_affinity (void) {
  cpu_set_t usual, one;
  g_assert_no_errno (sched_getaffinity (0, sizeof usual, &usual));
  CPU_ZERO (&one);
  CPU_SET (sched_getcpu (), &one);
  g_assert_no_errno (sched_setaffinity (0, sizeof one, &one));
  GThread *threads[50] = {0};
  evo_job_run (&(EvoJob){G_N_ELEMENTS (threads), note_thread, .data = threads});
  g_assert_no_errno (sched_setaffinity (0, sizeof usual, &usual));
  for (size_t i = 0; i < G_N_ELEMENTS (threads); i++)
    g_assert_true (threads[i] == g_thread_self ());
}

static void assert_fraction (const EvoProgress *progress, double expected) {
  g_assert_cmpfloat_with_epsilon (evo_progress_get_fraction (progress), expected, 1e-5);
}

static void test_stages (void) {
  EvoProgress progress = {0};
  EvoStages outer = evo_stages_begin (&progress, 10);
  g_assert_true (evo_stages_next (&outer, 2));
  evo_progress_report (&progress, 1, 2);
  assert_fraction (&progress, 0.1);
  evo_progress_report (&progress, 0, 2);
  assert_fraction (&progress, 0.1);

  evo_stages_next (&outer, 4);
  EvoStages inner = evo_stages_begin (&progress, 2);
  evo_stages_next (&inner, 1);
  evo_stages_next (&inner, 1);
  evo_progress_report (&progress, 1, 2);
  assert_fraction (&progress, 0.5);
  evo_stages_clear (&inner);
  assert_fraction (&progress, 0.6);

  evo_stages_next (&outer, 4);
  evo_stages_clear (&outer);
  assert_fraction (&progress, 1);
  evo_progress_report (&progress, 1, 4);
  assert_fraction (&progress, 0.25);
}

typedef struct {
  EvoProgress progress;
  atomic_bool released, ended;
} Blocker;

static void block (void *data) {
  Blocker *self = data;
  if (!self->released)
    evo_progress_cancel (&self->progress);
  while (!self->released)
    g_usleep (1000);
  self->ended = TRUE;
}

static void test_abandoning (void) {
  static Blocker quick = {.released = TRUE}, stuck;
  g_assert_true (evo_run_abandonable (block, &quick, &quick.progress));
  g_assert_true (quick.ended);
  g_assert_false (evo_run_abandonable (block, &stuck, &stuck.progress));
  g_assert_false (stuck.ended);
  stuck.released = TRUE;
  while (!stuck.ended)
    g_usleep (1000);
}

typedef struct {
  EvoProgress progress;
  EvoPattern *pattern;
  EvoCell before, after;
} Sampling;

static void sample_around_cancelling (size_t part, void *scratch, void *data) {
  Sampling *self = data;
  self->before = evo_pattern_get_cell (self->pattern, &(EvoPoint){0});
  evo_progress_cancel (&self->progress);
  self->after = evo_pattern_get_cell (self->pattern, &(EvoPoint){0});
}

static gboolean refuse_commit (size_t part, void *scratch, void *data) {
  g_assert_not_reached ();
}

static void test_part_is_cut_short (void) {
  g_autoptr (EvoPattern) pattern = evo_evolution_new_single (2, 1, 1000);
  Sampling sampling = {.pattern = pattern};
  g_assert_false (evo_job_run (&(EvoJob){.count = 1,
                                         .work = sample_around_cancelling,
                                         .commit = refuse_commit,
                                         .data = &sampling,
                                         .progress = &sampling.progress}));
  g_assert_true (sampling.before == 1 && sampling.after == 0);
  g_assert_cmpuint (evo_pattern_get_cell (pattern, &(EvoPoint){0}), ==, 1);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parallel/in-order", test_in_order);
  g_test_add_func ("/parallel/failure-stops", test_failure_stops);
  g_test_add_func ("/parallel/cancel-stops", test_cancel_stops);
  g_test_add_func ("/parallel/work-goes-on-past-a-slow-part", test_work_goes_on_past_a_slow_part);
  g_test_add_func ("/parallel/stages", test_stages);
  g_test_add_func ("/parallel/abandoning", test_abandoning);
  g_test_add_func ("/parallel/part-is-cut-short", test_part_is_cut_short);
  g_test_add_func ("/parallel/affinity", test_affinity);
  return g_test_run ();
}
