/* Answers a request for a file: in GTK's chooser, or in its stead if STAND_IN_CHOOSER is set.
 * That chooser leaks, on several threads, and LeakSanitizer cannot tell its leaks from ours. */
#include "app/base/evo-dialogs.h"
#include "gui/driver.h"

#include <gtk/gtkunixprint.h>

#define RETRY_MS 5000

typedef void (*Chosen) (GtkWidget *parent, const char *path);

/* The linker's --wrap sends the program's calls of evo_ui_choose_file() to ask_for_file(). */
__typeof__ (evo_ui_choose_file) ask_for_file __asm__("__wrap_evo_ui_choose_file");
__typeof__ (evo_ui_choose_file) open_chooser __asm__("__real_evo_ui_choose_file");

static struct {
  GtkWidget *parent; /* weak */
  Chosen chosen;
} request;

static gboolean stands_in (void) {
  return g_strcmp0 (g_getenv ("STAND_IN_CHOOSER"), "1") == 0;
}

void ask_for_file (GtkWidget *parent, const char *title, const char *suggested_name,
                   Chosen chosen) {
  if (!stands_in ()) {
    open_chooser (parent, title, suggested_name, chosen);
    return;
  }
  g_set_weak_pointer (&request.parent, parent);
  request.chosen = chosen;
}

gboolean driver_is_asked_for_file (void) {
  return request.parent != NULL;
}

static void answer_request (const char *path) {
  WAIT_FOR (request.parent != NULL);
  GtkWidget *parent = request.parent;
  g_clear_weak_pointer (&request.parent);
  request.chosen (parent, path);
}

static const char *focused_text (void) {
  GtkWidget *focus = gtk_window_get_focus (driver_top_window ());
  return GTK_IS_TEXT (focus) ? gtk_editable_get_text (GTK_EDITABLE (focus)) : NULL;
}

/* On a busy machine, a newer chooser now and then ignores Return. */
static gboolean accept_again (void *unused) {
  if (GTK_IS_FILE_CHOOSER (driver_top_window ()))
    gtk_dialog_response (GTK_DIALOG (driver_top_window ()), GTK_RESPONSE_ACCEPT);
  return G_SOURCE_CONTINUE;
}

/* The path is pasted, since newer choosers complete a name while it is typed, and garble it. */
static void answer_chooser (const char *path) {
  WAIT_FOR (GTK_IS_FILE_CHOOSER (driver_top_window ()));
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (driver_top_window ());
  for (const gint64 since = g_get_monotonic_time ();; driver_wait_a_turn (since, "a folder")) {
    g_autoptr (GFile) folder = gtk_file_chooser_get_current_folder (chooser);
    if (folder != NULL || gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_OPEN)
      break;
  }
  driver_settle ();
  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_OPEN)
    driver_keys ("ctrl+l");
  WAIT_FOR (focused_text () != NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (chooser)), path);
  driver_keys ("ctrl+a ctrl+v");
  WAIT_FOR (g_strcmp0 (focused_text (), path) == 0);
  const guint retry = g_timeout_add (RETRY_MS, accept_again, NULL);
  xdo ("key Return");
  WAIT_FOR (!GTK_IS_FILE_CHOOSER (driver_top_window ()));
  g_source_remove (retry);
}

void driver_choose_file (const char *path) {
  (stands_in () ? answer_request : answer_chooser) (path);
  driver_settle ();
}

void driver_print_to (const char *path) {
  GtkPrintUnixDialog *dialog = GTK_PRINT_UNIX_DIALOG (driver_top_window ());
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  gtk_print_unix_dialog_set_settings (dialog, settings);
  WAIT_FOR (gtk_print_unix_dialog_get_selected_printer (dialog) != NULL);
  driver_excuse_leaks ();
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);
  driver_expect_toast ("Sent to the printer");
}
