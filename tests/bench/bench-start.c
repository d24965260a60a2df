/* Starts the application as a first-time user does, and ends once its picture has been painted.
 * With any argument it waits until the column has all its rows too. */
#include "app/page/evo-page.h"
#include "app/shell/evo-application.h"
#include "scene/text/evo-program.h"
#include "support/scenes.h"

static gboolean wants_panes;

static void on_painted (GtkWidget *canvas) {
  GObject *rows = gtk_widget_get_template_child (GTK_WIDGET (evo_page_get_column (canvas)),
                                                 EVO_TYPE_COLUMN, "pane_rows");
  if (!wants_panes || gtk_list_box_get_row_at_index (GTK_LIST_BOX (rows), 1) != NULL)
    _Exit (EXIT_SUCCESS);
}

static gboolean on_frame (GSignalInvocationHint *hint, guint count, const GValue *values,
                          void *unused) {
  GtkWidget *canvas = g_value_get_object (values);
  const gboolean is_control = gtk_widget_get_ancestor (canvas, EVO_TYPE_COLUMN) != NULL;
  if (!is_control)
    g_signal_connect_swapped (gtk_widget_get_frame_clock (canvas), "after-paint",
                              G_CALLBACK (on_painted), canvas);
  return is_control;
}

static void watch_canvases (void) {
  g_type_class_ref (EVO_TYPE_CANVAS);
  g_signal_add_emission_hook (g_signal_lookup ("frame-shown", EVO_TYPE_CANVAS), 0, on_frame, NULL,
                              NULL);
}

int main (int argc, char **argv) {
  wants_panes = argc > 1;
  g_auto (GStrv) arguments = evo_program_start (argv);
  g_autoptr (EvoScene) scene = scene_from ("");
  g_autoptr (EvoApplication) application = evo_application_new (scene, FALSE);
  g_signal_connect (application, "startup", watch_canvases, NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
