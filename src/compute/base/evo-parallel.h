/* Work split over the cores. It uses pthreads and C11 atomics, since ThreadSanitizer understands
 * those and not GLib's locks. */
#pragma once

#include "compute/base/evo-owners.h"
#include "compute/base/evo-progress.h"

#define EVO_MAX_THREADS 256

/* Work in `count` independent parts. */
typedef struct {
  size_t count;
  /* Runs on any thread. `scratch` is the part's own, aligned for any type. It is zeroed, or as an
   * earlier part left it. */
  void (*work) (size_t part, void *scratch, void *data);
  /* If set, follows each work() with the same scratch: one part at a time, in order, on any thread.
   * Returning FALSE stops the job. */
  gboolean (*commit) (size_t part, void *scratch, void *data);
  /* If set, frees what work() left in the scratch, whether or not it was committed. */
  void (*release) (void *scratch);
  void *data;
  size_t scratch_size;
  unsigned threads; /* 0 for one on each core that the process may use */
  EvoProgress *progress;
} EvoJob;

/* Returns once the threads have ended: FALSE if the job was cancelled or a commit stopped it. */
gboolean evo_job_run (const EvoJob *job);

/* Whether the calling thread works for a job that has been cancelled. Code far below work() may
 * then give a wrong answer in place of a slow one, since the part is never committed. */
gboolean evo_job_is_cancelled (void);

/* How many parts of `each` it takes to cover `total`. */
static inline size_t evo_count_parts (size_t total, size_t each) {
  return (total + each - 1) / each;
}
