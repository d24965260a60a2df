#include "app/base/evo-dialogs.h"

typedef struct {
  GtkWidget *parent;
  void (*chosen) (GtkWidget *parent, const char *path);
} FileRequest;

static GFile *last_folder;

static void on_file_response (GtkFileChooser *chooser, int response, const FileRequest *request) {
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  if (file == NULL)
    return;
  if (g_file_peek_path (file) == NULL) {
    evo_ui_notify (request->parent, _ ("Choose a file on this computer"));
    return;
  }
  g_clear_object (&last_folder);
  last_folder = g_file_get_parent (file);
  request->chosen (request->parent, g_file_peek_path (file));
}

void evo_ui_choose_file (GtkWidget *parent, const char *title, const char *suggested_name,
                         void (*chosen) (GtkWidget *parent, const char *path)) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (parent)),
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);
  if (last_folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), last_folder, NULL);
  if (suggested_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);

  FileRequest *request = g_memdup2 (&(FileRequest){parent, chosen}, sizeof *request);
  g_object_set_data_full (G_OBJECT (chooser), "evo-request", request, g_free);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_response), request);
  /* GTK keeps no reference to a native dialog, so the parent holds it. */
  g_object_set_data_full (G_OBJECT (parent), "evo-file-chooser", chooser, g_object_unref);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void evo_ui_show_failure (GtkWidget *window, const char *heading, const char *body) {
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (window), heading, body);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

GtkWidget *evo_ui_confirm (GtkWidget *parent, const char *heading, const char *body,
                           const char *safe_id, const char *safe_label, const char *destructive_id,
                           const char *destructive_label) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body));
  adw_message_dialog_add_responses (dialog, safe_id, safe_label, destructive_id, destructive_label,
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, destructive_id, ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, safe_id);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WIDGET (dialog);
}

static void on_close_answered (GtkWindow *window, const char *response) {
  if (g_str_equal (response, "stop"))
    evo_ui_close_soon (window);
}

gboolean evo_ui_ask_before_closing (GtkWindow *window) {
  if (!evo_workers_are_saving ())
    return GDK_EVENT_PROPAGATE;
  GtkWidget *dialog =
      evo_ui_confirm (GTK_WIDGET (window), _ ("A File Is Still Being Written"),
                      _ ("If you close this window now, that file will not be made."), "wait",
                      _ ("_Keep Writing"), "stop", _ ("_Stop and Close"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_close_answered), window,
                           G_CONNECT_SWAPPED);
  return GDK_EVENT_STOP;
}

static void destroy_dialog (void *dialog) {
  gtk_window_destroy (dialog);
  g_object_unref (dialog);
}

void evo_ui_close_soon (GtkWindow *dialog) {
  gtk_widget_set_visible (GTK_WIDGET (dialog), FALSE);
  g_idle_add_once (destroy_dialog, g_object_ref (dialog));
}

/* A dialog that is destroyed with its parent lives on while a job holds it, and GTK leaves it
 * pointing at that parent. */
static void forget_parent (GtkWindow *dialog) {
  gtk_window_set_transient_for (dialog, NULL);
}

void *evo_ui_new_dialog (GType type, GtkWindow *parent, int width, int height) {
  GtkWidget *dialog =
      g_object_new (type, "transient-for", parent, "default-width",
                    MIN (gtk_widget_get_width (GTK_WIDGET (parent)), width), "default-height",
                    MIN (gtk_widget_get_height (GTK_WIDGET (parent)), height), NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  g_signal_connect_object (parent, "destroy", G_CALLBACK (forget_parent), dialog,
                           G_CONNECT_SWAPPED);
  return dialog;
}
