/* Starts the application as a first-time user does, and ends once its picture has been painted.
 * With any argument it waits until the sidebar has been painted too. */
#include "app/page/evo-page.h"
#include "app/shell/evo-application.h"
#include "scene/text/evo-program.h"
#include "support/scenes.h"

static gboolean wants_sidebar;

static void on_painted (GtkWidget *canvas) {
  GObject *sidebar =
      gtk_widget_get_template_child (GTK_WIDGET (evo_page_of (canvas)), EVO_TYPE_PAGE, "sidebar");
  if (!wants_sidebar || gtk_viewport_get_child (GTK_VIEWPORT (sidebar)) != NULL)
    _Exit (EXIT_SUCCESS);
}

static gboolean on_frame (GSignalInvocationHint *hint, guint count, const GValue *values,
                          void *unused) {
  GtkWidget *canvas = g_value_get_object (values);
  const gboolean is_thumbnail = gtk_widget_has_css_class (canvas, "thumbnail");
  if (!is_thumbnail)
    g_signal_connect_swapped (gtk_widget_get_frame_clock (canvas), "after-paint",
                              G_CALLBACK (on_painted), canvas);
  return is_thumbnail;
}

static void watch_canvases (void) {
  g_type_class_ref (EVO_TYPE_CANVAS);
  g_signal_add_emission_hook (g_signal_lookup ("frame-shown", EVO_TYPE_CANVAS), 0, on_frame, NULL,
                              NULL);
}

int main (int argc, char **argv) {
  wants_sidebar = argc > 1;
  evo_program_init ();
  g_autoptr (EvoScene) scene = scene_from ("");
  g_autoptr (EvoApplication) application = evo_application_new (scene, FALSE);
  g_signal_connect (application, "startup", watch_canvases, NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
