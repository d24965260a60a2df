#include "cli/base/evo-console.h"

#include "io/file/evo-draft.h"
#include "io/file/evo-system.h"

#include <unistd.h>

#define REFRESH_MICROSECONDS 250000
#define ERASE_LINE "\r\033[K"

static _Thread_local EvoCapture *captured;
static EvoProgress progress;
static GThread *display;
static GAsyncQueue *stop_requests;

/* Runs on a signal. It removes the drafts and exits, without waiting for the work to stop. */
static void leave (void) {
  if (!evo_drafts_abandon ())
    return;
  g_printerr ("%sevolights-cli: %s\n", isatty (STDERR_FILENO) ? ERASE_LINE : "", _ ("Cancelled"));
  _exit (EXIT_FAILURE);
}

static void *show_progress (void *label) {
  gboolean shown = FALSE;
  for (; g_async_queue_timeout_pop (stop_requests, REFRESH_MICROSECONDS) == NULL; shown = TRUE) {
    const double fraction = evo_progress_get_fraction (&progress);
    if (fraction > 0)
      g_printerr (ERASE_LINE "%s %.0f%%", (char *) label, 100 * fraction);
    else
      g_printerr (ERASE_LINE "%s…", (char *) label);
  }
  if (shown)
    g_printerr (ERASE_LINE);
  g_free (label);
  return NULL;
}

void evo_console_capture (EvoCapture *capture) {
  captured = capture;
}

const EvoCapture *evo_console_get_capture (void) {
  return captured;
}

void evo_console_catch_signals (void) {
  evo_signals_catch (leave);
}

EvoOutput *evo_console_open_output (void) {
  return captured != NULL ? evo_output_new_appending (captured->output) : evo_output_new_stdout ();
}

void evo_console_note (const char *note) {
  if (captured != NULL)
    g_string_append_printf (captured->notes, "%s\n", note);
  else
    g_printerr ("evolights-cli: %s\n", note);
}

EvoProgress *evo_console_show_progress (const char *label) {
  if (captured != NULL)
    return &captured->progress;
  if (label != NULL && isatty (STDERR_FILENO)) {
    stop_requests = g_async_queue_new ();
    display = g_thread_new ("progress", show_progress, g_strdup (label));
  }
  return &progress;
}

gboolean evo_console_end_progress (GError **error) {
  if (captured != NULL)
    return evo_progress_check (&captured->progress, *error == NULL ? error : NULL);
  /* Ctrl+C reaches ffmpeg too, and its end must not be reported as a failure. */
  if (evo_signals_have_arrived ())
    leave ();
  if (display != NULL) {
    g_async_queue_push (stop_requests, &progress);
    g_thread_join (g_steal_pointer (&display));
    g_clear_pointer (&stop_requests, g_async_queue_unref);
  }
  return TRUE;
}
