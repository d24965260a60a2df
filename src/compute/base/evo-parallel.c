#define _GNU_SOURCE /* NOLINT: for sched_getaffinity() */
#include "compute/base/evo-parallel.h"

#include "compute/base/evo-number.h"

#include <pthread.h>
#include <sched.h>

/* With a commit, each thread may be this many parts ahead of it, so that a quick part seldom waits
 * for a slow one. */
#define LEAD 3

typedef struct {
  const EvoJob *job;
  size_t lead; /* how many parts may be taken and not yet closed */

  pthread_mutex_t lock; /* guards all below */
  pthread_cond_t part_closed;
  size_t taken, closed;
  gboolean stopped, committing;
  void **waiting;    /* the scratch of each part that awaits its turn, at part mod `lead` */
  GPtrArray *spares; /* scratch that is not in use */
} Run;

static _Thread_local const EvoProgress *progress_of_thread;

gboolean evo_job_is_cancelled (void) {
  return evo_progress_is_cancelled (progress_of_thread);
}

/* Commits and releases a part. The lock is held before and after, but not meanwhile. */
static void close_part (Run *run, size_t part, void *scratch) {
  const EvoJob *job = run->job;
  const gboolean commits = job->commit != NULL && !run->stopped;
  pthread_mutex_unlock (&run->lock);
  const gboolean stops =
      commits && (evo_job_is_cancelled () || !job->commit (part, scratch, job->data));
  if (job->release != NULL)
    job->release (scratch);
  pthread_mutex_lock (&run->lock);
  run->stopped |= stops;
  run->closed++;
  g_ptr_array_add (run->spares, scratch);
  if (!evo_job_is_cancelled ()) /* a cancelled part may be unfinished */
    evo_progress_report (job->progress, run->closed, job->count);
  pthread_cond_broadcast (&run->part_closed);
}

/* Leaves the part for whichever thread finds that its turn has come. Every part that was taken gets
 * its turn, even in a stopped job, so no thread waits for ever. */
static void close_in_turn (Run *run, size_t part, void *scratch) {
  run->waiting[part % run->lead] = scratch;
  if (run->committing)
    return;
  run->committing = TRUE;
  while (run->waiting[run->closed % run->lead] != NULL)
    close_part (run, run->closed, g_steal_pointer (&run->waiting[run->closed % run->lead]));
  run->committing = FALSE;
}

static void *take_scratch (Run *run) {
  return run->spares->len > 0 ? g_ptr_array_steal_index (run->spares, run->spares->len - 1)
                              : g_malloc0 (MAX (run->job->scratch_size, 1));
}

static void take_parts (Run *run) {
  const EvoJob *job = run->job;
  const EvoProgress *outer = progress_of_thread;
  progress_of_thread = job->progress;
  pthread_mutex_lock (&run->lock);
  while (!run->stopped && !evo_job_is_cancelled () && run->taken < job->count) {
    if (run->taken - run->closed == run->lead) {
      pthread_cond_wait (&run->part_closed, &run->lock);
      continue;
    }
    const size_t part = run->taken++;
    void *scratch = take_scratch (run);
    pthread_mutex_unlock (&run->lock);
    job->work (part, scratch, job->data);
    pthread_mutex_lock (&run->lock);
    (job->commit != NULL ? close_in_turn : close_part) (run, part, scratch);
  }
  pthread_mutex_unlock (&run->lock);
  progress_of_thread = outer;
}

static void *helper_main (void *run) {
  take_parts (run);
  flint_cleanup (); /* FLINT keeps a cache of integers for each thread */
  return NULL;
}

/* Counts only the cores that this process may use, as taskset or Slurm has set them. GLib 2.74
 * counts all that the machine has. */
static size_t count_cores (void) {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity (0, sizeof allowed, &allowed) == 0)
    return (size_t) CPU_COUNT (&allowed);
#endif
  return g_get_num_processors ();
}

gboolean evo_job_run (const EvoJob *job) {
  const size_t cores = job->threads > 0 ? job->threads : count_cores ();
  const size_t wanted = MIN (cores, job->count), lead = LEAD * wanted;
  g_autofree void **waiting = g_new0 (void *, lead);
  g_autoptr (GPtrArray) spares = g_ptr_array_new_with_free_func (g_free);
  Run run = {.job = job,
             .lead = lead,
             .lock = PTHREAD_MUTEX_INITIALIZER,
             .part_closed = PTHREAD_COND_INITIALIZER,
             .waiting = waiting,
             .spares = spares};

  /* The caller works too, so the job gets done even where no thread can be started. */
  pthread_t helpers[EVO_MAX_THREADS];
  size_t started = 0;
  while (started + 1 < wanted && started < EVO_MAX_THREADS &&
         pthread_create (&helpers[started], NULL, helper_main, &run) == 0)
    started++;
  take_parts (&run);
  while (started > 0)
    pthread_join (helpers[--started], NULL);

  pthread_cond_destroy (&run.part_closed);
  pthread_mutex_destroy (&run.lock);
  return !run.stopped && !evo_progress_is_cancelled (job->progress);
}
