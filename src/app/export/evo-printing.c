#include "app/export/evo-printing.h"

#include "app/base/evo-dialogs.h"

struct EvoPrinting {
  GtkPrintOperation *operation;
  GtkPrintContext *context; /* once a page is wanted */
  EvoPageWanted *wanted;
  gboolean is_preview;
  GtkWindow *dialog, *window; /* weak */
};

static void on_draw_page (EvoPrinting *self, GtkPrintContext *context, int index) {
  GtkPageSetup *page = gtk_print_context_get_page_setup (context);
  if (self->dialog == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->dialog))) {
    gtk_print_operation_cancel (self->operation);
    return;
  }
  self->context = context;
  gtk_print_operation_set_defer_drawing (self->operation);
  self->wanted (self->dialog, self, (unsigned) index,
                (EvoPaper){gtk_page_setup_get_paper_width (page, GTK_UNIT_INCH),
                           gtk_page_setup_get_paper_height (page, GTK_UNIT_INCH)});
}

void evo_printing_finish (EvoPrinting *self, cairo_surface_t *page) {
  cairo_t *cr = gtk_print_context_get_cairo_context (self->context);
  if (page != NULL) {
    cairo_set_source_surface (cr, page, 0, 0);
    cairo_paint (cr);
  } else {
    gtk_print_operation_cancel (self->operation);
  }
  gtk_print_operation_draw_page_finish (self->operation);
}

static void free_printing (EvoPrinting *self) {
  g_signal_handlers_disconnect_by_data (self->operation, self);
  g_clear_weak_pointer (&self->dialog);
  g_clear_weak_pointer (&self->window);
  g_object_unref (self->operation);
  g_free (self);
  g_application_release (g_application_get_default ());
}

static void end_if_sent (EvoPrinting *self) {
  if (!gtk_print_operation_is_finished (self->operation))
    return;
  if (self->window != NULL &&
      gtk_print_operation_get_status (self->operation) == GTK_PRINT_STATUS_FINISHED)
    evo_ui_notify (GTK_WIDGET (self->window), _ ("Sent to the printer"));
  free_printing (self);
}

/* GTK is done before the page has reached the printer, and the program must last until it has. */
static void on_done (EvoPrinting *self, GtkPrintOperationResult result) {
  g_autoptr (GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY && self->dialog != NULL &&
      gtk_widget_get_visible (GTK_WIDGET (self->dialog)))
    evo_ui_close_soon (self->dialog);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY && !self->is_preview) {
    g_signal_connect_swapped (self->operation, "status-changed", G_CALLBACK (end_if_sent), self);
    end_if_sent (self);
    return;
  }
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (self->operation, &error);
  if (self->window != NULL && error != NULL)
    evo_ui_show_failure (GTK_WIDGET (self->window), _ ("Could Not Print"), error->message);
  free_printing (self);
}

static gboolean on_preview (EvoPrinting *self) {
  self->is_preview = TRUE;
  return FALSE;
}

void evo_printing_ask (GtkWindow *dialog, unsigned pages, GtkPageOrientation orientation,
                       EvoPageWanted *wanted) {
  EvoPrinting *self = g_new0 (EvoPrinting, 1);
  self->wanted = wanted;
  self->operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", (int) pages, "unit",
                                  GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE,
                                  "allow-async", TRUE, "job-name", g_get_application_name (), NULL);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  gtk_page_setup_set_orientation (setup, orientation);
  gtk_print_operation_set_default_page_setup (self->operation, setup);
  /* On a Windows that has no printer, GTK 4.8 reads 16 characters of this, even if it is unset. */
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  gtk_print_settings_set (settings, "win32-devmode-name", "There is no printer");
  gtk_print_operation_set_print_settings (self->operation, settings);
  g_set_weak_pointer (&self->dialog, dialog);
  g_set_weak_pointer (&self->window, gtk_window_get_transient_for (dialog));
  g_signal_connect_swapped (self->operation, "draw-page", G_CALLBACK (on_draw_page), self);
  g_signal_connect_swapped (self->operation, "done", G_CALLBACK (on_done), self);
  g_signal_connect_swapped (self->operation, "preview", G_CALLBACK (on_preview), self);
  g_application_hold (g_application_get_default ());
  gtk_print_operation_run (self->operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, dialog, NULL);
}
