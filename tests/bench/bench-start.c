/* Starts the application as a first-time user does, and ends once its picture has been painted.
 * With any argument it waits for the next painting too, which has the sidebar. */
#include "app/canvas/evo-canvas.h"
#include "app/shell/evo-application.h"
#include "scene/text/evo-program.h"
#include "support/scenes.h"

static int paintings_left;

static void on_painted (void) {
  if (--paintings_left == 0)
    _Exit (EXIT_SUCCESS);
}

static gboolean on_frame (GSignalInvocationHint *hint, guint count, const GValue *values,
                          void *unused) {
  GtkWidget *canvas = g_value_get_object (values);
  const gboolean is_thumbnail = gtk_widget_has_css_class (canvas, "thumbnail");
  if (!is_thumbnail)
    g_signal_connect (gtk_widget_get_frame_clock (canvas), "after-paint", on_painted, NULL);
  return is_thumbnail;
}

static void watch_canvases (void) {
  g_type_class_ref (EVO_TYPE_CANVAS);
  g_signal_add_emission_hook (g_signal_lookup ("frame-shown", EVO_TYPE_CANVAS), 0, on_frame, NULL,
                              NULL);
}

int main (int argc, char **argv) {
  paintings_left = argc > 1 ? 2 : 1;
  evo_program_init ();
  g_autoptr (EvoScene) scene = scene_from ("");
  g_autoptr (EvoApplication) application = evo_application_new (scene, FALSE);
  g_signal_connect (application, "startup", watch_canvases, NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
