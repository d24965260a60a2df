#include "app/export/evo-printing.h"

#include "app/base/evo-dialogs.h"

#include <glib/gstdio.h>
#include <gtk/gtkunixprint.h>
#include <unistd.h>

struct EvoPrinting {
  GtkPrintJob *job;
  int pdf;           /* a descriptor, or −1 */
  GtkWidget *window; /* weak */
};

static void on_response (GtkPrintUnixDialog *dialog, int response, EvoPrinterChosen *chosen) {
  GtkPrinter *printer = gtk_print_unix_dialog_get_selected_printer (dialog);
  if (response == GTK_RESPONSE_OK && printer != NULL) {
    g_autoptr (GtkPrintSettings) settings = gtk_print_unix_dialog_get_settings (dialog);
    GtkPageSetup *page = gtk_print_unix_dialog_get_page_setup (dialog);
    const EvoPrinting printing = {
        gtk_print_job_new (g_get_application_name (), printer, settings, page), .pdf = -1};
    chosen (gtk_window_get_transient_for (GTK_WINDOW (dialog)),
            g_memdup2 (&printing, sizeof printing),
            (EvoPaper){gtk_page_setup_get_paper_width (page, GTK_UNIT_INCH),
                       gtk_page_setup_get_paper_height (page, GTK_UNIT_INCH)});
  }
  gtk_window_destroy (GTK_WINDOW (dialog));
}

void evo_printing_ask (GtkWindow *parent, EvoPrinterChosen *chosen) {
  GtkWidget *dialog = gtk_print_unix_dialog_new (_ ("Print"), parent);
  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "embed-page-setup", TRUE,
                "manual-capabilities", GTK_PRINT_CAPABILITY_GENERATE_PDF, NULL);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), (void *) chosen);
  gtk_window_present (GTK_WINDOW (dialog));
}

void evo_printing_free (EvoPrinting *self) {
  g_object_unref (self->job);
  g_clear_weak_pointer (&self->window);
  if (self->pdf >= 0)
    close (self->pdf);
  g_free (self);
}

/* The file is unlinked at once, so that not even a crash leaves it behind. */
EvoOutput *evo_printing_open (EvoPrinting *self, GError **error) {
  g_autofree char *name = NULL;
  self->pdf = g_file_open_tmp (NULL, &name, error);
  if (self->pdf < 0)
    return NULL;
  g_unlink (name);
  return evo_output_new_descriptor (dup (self->pdf), name);
}

static void on_sent (GtkPrintJob *job, void *data, const GError *error) {
  EvoPrinting *self = data;
  if (self->window != NULL && error != NULL)
    evo_ui_show_failure (self->window, _ ("Could Not Print"), error->message);
  else if (self->window != NULL)
    evo_ui_notify (self->window, _ ("Sent to the printer"));
  evo_printing_free (self);
  g_application_release (g_application_get_default ());
}

void evo_printing_send (EvoPrinting *self, GtkWidget *window) {
  g_autoptr (GError) error = NULL;
  g_set_weak_pointer (&self->window, window);
  g_application_hold (g_application_get_default ());
  if (gtk_print_job_set_source_fd (self->job, self->pdf, &error))
    gtk_print_job_send (self->job, on_sent, self, NULL);
  else
    on_sent (NULL, self, error);
}
