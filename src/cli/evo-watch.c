#include "cli/evo-watch.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#define REFRESH_MICROSECONDS 250000
#define ERASE_LINE "\r\033[K"

static EvoProgress progress;
static GThread *display;
static GAsyncQueue *stop_requests;

static char farewell[256]; /* made beforehand, since a handler may not translate */
static size_t farewell_length;

static void cancel (int number) {
  evo_progress_cancel (&progress);
}

static void leave (int number) {
  while (write (STDERR_FILENO, farewell, farewell_length) < 0 && errno == EINTR)
    continue;
  _exit (EXIT_FAILURE);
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

static void handle_signals (void (*handler) (int)) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
  for (size_t i = 0; i < G_N_ELEMENTS (signals); i++) {
    struct sigaction action = {0};
    sigaction (signals[i], NULL, &action);
    if (action.sa_handler == SIG_IGN) /* under nohup, say */
      continue;
    action = (struct sigaction){.sa_handler = handler, .sa_flags = (int) SA_RESETHAND};
    sigaction (signals[i], &action, NULL);
  }
}

void evo_watch_start (void) {
  g_snprintf (farewell, sizeof farewell, "evolights-cli: %s\n", _ ("Cancelled"));
  farewell_length = strlen (farewell);
  handle_signals (leave);
}

void evo_watch_catch_signals (void) {
  handle_signals (cancel);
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
