#include "cli/evo-watch.h"

#include <signal.h>
#include <unistd.h>

#define REFRESH_MICROSECONDS 250000
#define ERASE_LINE "\r\033[K"

static EvoProgress progress;
static GThread *display;
static GAsyncQueue *stop_requests;

static void on_signal (int number) {
  evo_progress_cancel (&progress);
}

static void *show_progress (void *label) {
  gboolean shown = FALSE;
  for (; g_async_queue_timeout_pop (stop_requests, REFRESH_MICROSECONDS) == NULL; shown = TRUE)
    g_printerr (ERASE_LINE "%s %.0f%%", (char *) label,
                100 * evo_progress_get_fraction (&progress));
  if (shown)
    g_printerr (ERASE_LINE);
  g_free (label);
  return NULL;
}

void evo_watch_catch_signals (void) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
  for (size_t i = 0; i < G_N_ELEMENTS (signals); i++) {
    struct sigaction action = {0};
    sigaction (signals[i], NULL, &action);
    if (action.sa_handler == SIG_IGN) /* under nohup, say */
      continue;
    action = (struct sigaction){.sa_handler = on_signal, .sa_flags = (int) SA_RESETHAND};
    sigaction (signals[i], &action, NULL);
  }
}

EvoProgress *evo_watch_show (const char *label) {
  if (isatty (STDERR_FILENO)) {
    stop_requests = g_async_queue_new ();
    display = g_thread_new ("progress", show_progress, g_strdup (label));
  }
  return &progress;
}

void evo_watch_stop (void) {
  if (display == NULL)
    return;
  g_async_queue_push (stop_requests, &progress);
  g_thread_join (g_steal_pointer (&display));
  g_clear_pointer (&stop_requests, g_async_queue_unref);
}
