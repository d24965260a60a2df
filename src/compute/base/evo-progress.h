/* Watching and cancelling long work. */
#pragma once

#include "compute/base/evo-base.h"

#include <stdatomic.h>

/* Lets another thread, or a signal handler, watch and stop long work. Zero it to start.
 * Functions that take one accept NULL. */
typedef struct {
  atomic_bool cancelled;
  atomic_uint millionths;
  atomic_bool unknown; /* for now, nobody can tell how much is left */
  /* The fractions of the work before and after the current stage. Only EvoStages changes these. */
  double before, after;
  gboolean staged;
} EvoProgress;

void evo_progress_cancel (EvoProgress *self);
gboolean evo_progress_is_cancelled (const EvoProgress *self);
void evo_progress_report (EvoProgress *self, uint64_t done, uint64_t total);

/* 0 while the share that is done is not known, so that a bar should pulse. */
double evo_progress_get_fraction (const EvoProgress *self);

/* Reports, and returns FALSE once cancelled: the condition of a long loop. */
gboolean evo_progress_continue (EvoProgress *self, uint64_t done, uint64_t total);

/* FALSE, with EVO_ERROR_CANCELLED, once cancelled. */
gboolean evo_progress_check (const EvoProgress *self, GError **error);

/* Divides work into stages, each of which reports from 0 to 1 as if it were the whole. A stage may
 * be divided again. Until the stages are cleared, a known fraction never falls. */
typedef struct {
  EvoProgress *progress;
  double before, after; /* as the progress had them */
  gboolean nested;
  double begun, total; /* weights */
} EvoStages;

/* `total` is the sum of the weights to come, which are in any unit. */
EvoStages evo_stages_begin (EvoProgress *progress, double total);

/* Starts a stage. FALSE once cancelled. */
gboolean evo_stages_next (EvoStages *self, double weight);
void evo_stages_clear (EvoStages *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoStages, evo_stages_clear)

/* Runs a call that can neither report progress nor stop, such as a library's, on its own thread.
 * Meanwhile the fraction is not known. If cancelled, this returns FALSE at once
 * and leaves the call running, so work() must hold its own references to all that it uses. */
gboolean evo_run_abandonable (void (*work) (void *data), void *data, EvoProgress *progress);
