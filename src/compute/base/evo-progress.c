#include "compute/base/evo-progress.h"

#include "compute/base/evo-owners.h"

#include <math.h>
#include <pthread.h>

#define MILLION 1000000
#define WATCH_MICROSECONDS 1000

void evo_progress_cancel (EvoProgress *self) {
  atomic_store (&self->cancelled, TRUE);
}

gboolean evo_progress_is_cancelled (const EvoProgress *self) {
  return self != NULL && atomic_load (&self->cancelled);
}

/* `fraction` is that of the current stage. */
static void set_fraction (EvoProgress *self, double fraction) {
  const double whole = self->before + MIN (fraction, 1) * (1 - self->before - self->after);
  const unsigned millionths = (unsigned) llround (whole * MILLION);
  unsigned last = atomic_load (&self->millionths);
  while ((!self->staged || last < millionths) &&
         !atomic_compare_exchange_weak (&self->millionths, &last, millionths))
    continue;
}

void evo_progress_report (EvoProgress *self, uint64_t done, uint64_t total) {
  if (self != NULL && total > 0)
    set_fraction (self, (double) done / (double) total);
}

gboolean evo_progress_continue (EvoProgress *self, uint64_t done, uint64_t total) {
  evo_progress_report (self, done, total);
  return !evo_progress_is_cancelled (self);
}

double evo_progress_get_fraction (const EvoProgress *self) {
  return atomic_load (&self->unknown) ? 0 : (double) atomic_load (&self->millionths) / MILLION;
}

gboolean evo_progress_check (const EvoProgress *self, GError **error) {
  if (!evo_progress_is_cancelled (self))
    return TRUE;
  g_set_error_literal (error, EVO_ERROR, EVO_ERROR_CANCELLED, _ ("Cancelled"));
  return FALSE;
}

EvoStages evo_stages_begin (EvoProgress *progress, double total) {
  if (progress == NULL)
    return (EvoStages){0};
  const EvoStages self = {progress, progress->before, progress->after, progress->staged, 0, total};
  set_fraction (progress, 0);
  progress->staged = TRUE;
  return self;
}

gboolean evo_stages_next (EvoStages *self, double weight) {
  if (evo_progress_is_cancelled (self->progress))
    return FALSE;
  if (self->progress != NULL && self->total > 0) {
    const double unit = (1 - self->before - self->after) / self->total;
    self->progress->before = self->before + unit * MIN (self->begun, self->total);
    self->begun += weight;
    self->progress->after = self->after + unit * MAX (self->total - self->begun, 0);
    set_fraction (self->progress, 0);
  }
  return TRUE;
}

void evo_stages_clear (EvoStages *self) {
  if (self->progress == NULL)
    return;
  if (!evo_progress_is_cancelled (self->progress))
    set_fraction (self->progress, 1);
  self->progress->before = self->before;
  self->progress->after = self->after;
  self->progress->staged = self->nested;
  self->progress = NULL;
}

typedef struct {
  void (*work) (void *data);
  void *data;
  EvoOwners owners; /* the thread, and the caller until it stops waiting */
} Call;

static void call_unref (Call *self) {
  if (evo_owners_remove (&self->owners))
    g_free (self);
}

static void *call_main (void *data) {
  Call *call = data;
  call->work (call->data);
  call_unref (call);
  return NULL;
}

gboolean evo_run_abandonable (void (*work) (void *data), void *data, EvoProgress *progress) {
  Call *call = g_memdup2 (&(Call){work, data, 1}, sizeof *call);
  pthread_t thread = {0};
  if (progress == NULL || pthread_create (&thread, NULL, call_main, call) != 0) {
    g_free (call);
    work (data);
    return !evo_progress_is_cancelled (progress);
  }
  atomic_store (&progress->unknown, TRUE);
  while (!evo_owners_is_alone (&call->owners) && !evo_progress_is_cancelled (progress))
    g_usleep (WATCH_MICROSECONDS);
  atomic_store (&progress->unknown, FALSE);
  if (evo_owners_is_alone (&call->owners))
    pthread_join (thread, NULL);
  else
    pthread_detach (thread);
  call_unref (call);
  return !evo_progress_is_cancelled (progress);
}
