/* Work off the main thread, one job at a time. A job is any struct that holds its own inputs and
 * has room for its results. The property "busy" says whether a result is still to come.
 *
 * A cancelled job is left to end, and keeps the application alive until it has. */
#pragma once

#include "compute/base/evo-parallel.h"

#include <glib-object.h>

typedef struct {
  void (*work) (void *job, EvoProgress *progress); /* on another thread: sees the job alone */
  void (*done) (void *job, void *owner);           /* on the main thread, unless it was cancelled */
  GDestroyNotify free;

  /* Every job is done, in order. Otherwise the newest wins, and makes any other stale. */
  gboolean keeps_all;
  /* How long a stale job may go on, and still be shown. With none at all, a dragged slider would
   * never get a frame; but a result that must match the controls wants 0. */
  unsigned grace_ms;
  /* How long a job waits before it starts, to leave the cores to a slider that is still moving. */
  unsigned delay_ms;
  /* Its jobs write files that the user asked for, so the program should ask before it ends. */
  gboolean saves;
} EvoWorkerKind;

#define EVO_TYPE_WORKER (evo_worker_get_type ())
G_DECLARE_FINAL_TYPE (EvoWorker, evo_worker, EVO, WORKER, GObject)

EvoWorker *evo_worker_new (const EvoWorkerKind *kind, void *owner);

/* Cancels its jobs and drops the owner's reference. Others may still hold theirs. */
void evo_worker_free (EvoWorker *self);

/* Takes the job. */
void evo_worker_submit (EvoWorker *self, void *job);

/* Returns at once, and done() is not called for any job so far. */
void evo_worker_cancel (EvoWorker *self);

/* Blocks for up to `most_ms`. If the running job ends in that time, done() is called at once; if
 * not, it is called later as usual. */
void evo_worker_await (EvoWorker *self, unsigned most_ms);

gboolean evo_worker_is_busy (EvoWorker *self);
double evo_worker_get_fraction (EvoWorker *self);

/* Of all workers: whether any thread is at work, and how many jobs have been started. */
gboolean evo_workers_are_running (void);
guint64 evo_workers_count_started (void);
/* Call these before and after work that GLib does in the background, such as reading the clipboard,
 * so that the two functions above count it as a job. */
void evo_workers_count_in (void);
void evo_workers_count_out (void);
/* Whether any worker of a kind that saves is busy. */
gboolean evo_workers_are_saving (void);
