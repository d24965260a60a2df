/* Another program to drag things from. Its arguments are pairs of a MIME type and a file that holds
 * the bytes to offer as that type. It ends with its first drag. */
#include <gtk/gtk.h>

static GdkContentProvider *offer (const char *type, const char *path) {
  char *contents = NULL;
  size_t length = 0;
  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  g_autoptr (GBytes) bytes = g_bytes_new_take (contents, length);
  return gdk_content_provider_new_for_bytes (type, bytes);
}

int main (int argc, char **argv) {
  gtk_init ();
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();
  for (int i = 1; i + 1 < argc; i += 2)
    g_ptr_array_add (offers, offer (argv[i], argv[i + 1]));
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union ((GdkContentProvider **) offers->pdata, offers->len);

  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  GtkDragSource *source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (g_main_loop_quit), loop);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag source", "decorated", FALSE,
                                    "default-width", 40, "default-height", 40, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));
  g_main_loop_run (loop);
  return 0;
}
