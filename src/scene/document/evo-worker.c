#include "scene/document/evo-worker.h"

#include "compute/base/evo-number.h"

#include <gio/gio.h>

#define NAP_MS 10

typedef struct {
  const EvoWorkerKind *kind;
  EvoWorker *worker; /* NULL once the result is delivered, or not wanted */
  GApplication *held;
  void *job;
  EvoProgress progress;
  GAsyncQueue *ended; /* gets the run itself, when its work is over */
} Run;

struct _EvoWorker {
  GObject parent;
  const EvoWorkerKind *kind;
  void *owner;
  Run *running;
  GQueue waiting;
  guint grace_timer;
};

G_DEFINE_FINAL_TYPE (EvoWorker, evo_worker, G_TYPE_OBJECT)

static GParamSpec *busy_property;
static unsigned running_count, saving_count;
static guint64 started_count;

static void work_in_thread (GTask *task, void *source, void *data, GCancellable *cancellable) {
  Run *run = data;
  for (unsigned waited = 0;
       waited < run->kind->delay_ms && !evo_progress_is_cancelled (&run->progress);
       waited += NAP_MS)
    g_usleep (NAP_MS * G_TIME_SPAN_MILLISECOND);
  if (!evo_progress_is_cancelled (&run->progress))
    run->kind->work (run->job, &run->progress);
  flint_cleanup (); /* the pool may end this thread at any time */
  g_async_queue_push (run->ended, run);
  g_task_return_boolean (task, TRUE);
}

static void start_next (EvoWorker *self);

static void stop_waiting (EvoWorker *self) {
  self->running = NULL;
  saving_count -= self->kind->saves ? 1 : 0;
  g_clear_handle_id (&self->grace_timer, g_source_remove);
}

static void deliver (EvoWorker *self, Run *run) {
  g_autoptr (EvoWorker) kept = g_object_ref (self); /* done() may free it */
  run->worker = NULL;
  stop_waiting (self);
  if (!g_queue_is_empty (&self->waiting))
    start_next (self);
  if (!evo_progress_is_cancelled (&run->progress))
    run->kind->done (run->job, self->owner);
  if (self->running == NULL)
    g_object_notify_by_pspec (G_OBJECT (kept), busy_property);
}

static void on_finished (GObject *source, GAsyncResult *result, void *data) {
  g_autofree Run *run = data;
  if (run->worker != NULL)
    deliver (run->worker, run);
  run->kind->free (run->job);
  g_async_queue_unref (run->ended);
  evo_workers_count_out ();
  if (run->held != NULL)
    g_application_release (run->held);
}

static void start_next (EvoWorker *self) {
  Run *run = self->running = g_new (Run, 1);
  *run = (Run){self->kind, self, g_application_get_default (),
               .job = g_queue_pop_head (&self->waiting), .ended = g_async_queue_new ()};
  evo_workers_count_in ();
  saving_count += self->kind->saves ? 1 : 0;
  if (run->held != NULL)
    g_application_hold (run->held);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, run);
  g_task_set_task_data (task, run, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

static void on_grace_over (void *data) {
  EvoWorker *self = data;
  self->grace_timer = 0;
  evo_progress_cancel (&self->running->progress);
}

static void make_stale (EvoWorker *self) {
  g_queue_clear_full (&self->waiting, self->kind->free);
  if (self->kind->grace_ms == 0)
    evo_progress_cancel (&self->running->progress);
  else if (self->grace_timer == 0)
    self->grace_timer = g_timeout_add_once (self->kind->grace_ms, on_grace_over, self);
}

void evo_worker_submit (EvoWorker *self, void *job) {
  if (self->running != NULL && !self->kind->keeps_all)
    make_stale (self);
  g_queue_push_tail (&self->waiting, job);
  if (self->running != NULL)
    return;
  start_next (self);
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

void evo_worker_cancel (EvoWorker *self) {
  g_queue_clear_full (&self->waiting, self->kind->free);
  Run *run = self->running;
  if (run == NULL)
    return;
  stop_waiting (self);
  run->worker = NULL;
  evo_progress_cancel (&run->progress);
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

void evo_worker_await (EvoWorker *self, unsigned most_ms) {
  Run *run = self->running;
  if (run != NULL &&
      g_async_queue_timeout_pop (run->ended, most_ms * G_TIME_SPAN_MILLISECOND) != NULL)
    deliver (self, run);
}

gboolean evo_worker_is_busy (EvoWorker *self) {
  return self->running != NULL;
}

double evo_worker_get_fraction (EvoWorker *self) {
  return self->running != NULL ? evo_progress_get_fraction (&self->running->progress) : 0;
}

void evo_workers_count_in (void) {
  running_count++;
  started_count++;
}

void evo_workers_count_out (void) {
  running_count--;
}

gboolean evo_workers_are_running (void) {
  return running_count > 0;
}

gboolean evo_workers_are_saving (void) {
  return saving_count > 0;
}

guint64 evo_workers_count_started (void) {
  return started_count;
}

static void evo_worker_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean (value, evo_worker_is_busy (EVO_WORKER (object)));
}

static void evo_worker_class_init (EvoWorkerClass *class) {
  G_OBJECT_CLASS (class)->get_property = evo_worker_get_property;
  busy_property = g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, busy_property);
}

static void evo_worker_init (EvoWorker *self) {}

EvoWorker *evo_worker_new (const EvoWorkerKind *kind, void *owner) {
  EvoWorker *self = g_object_new (EVO_TYPE_WORKER, NULL);
  self->kind = kind;
  self->owner = owner;
  return self;
}

void evo_worker_free (EvoWorker *self) {
  g_object_run_dispose (G_OBJECT (self)); /* disconnects the handlers of "busy" first */
  evo_worker_cancel (self);
  g_object_unref (self);
}
