/* Another program to drag things from. Its arguments are pairs of a MIME type and a file that holds
 * the bytes to offer as that type. It runs until it is killed, or the display goes. */
#include <gtk/gtk.h>

static GdkContentProvider *offer (const char *type, const char *path) {
  char *contents = NULL;
  size_t length = 0;
  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  g_autoptr (GBytes) bytes = g_bytes_new_take (contents, length);
  return gdk_content_provider_new_for_bytes (type, bytes);
}

/* GTK 4.8 warns in the other program if a drag's hidden window goes before the drop is freed. */
static void keep_drag (GtkDragSource *source, GdkDrag *drag) {
  g_object_set_data_full (G_OBJECT (source), "drag", g_object_ref (drag), g_object_unref);
}

int main (int argc, char **argv) {
  gtk_init ();
  g_autoptr (GPtrArray) offers = g_ptr_array_new ();
  for (int i = 1; i + 1 < argc; i += 2)
    g_ptr_array_add (offers, offer (argv[i], argv[i + 1]));
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union ((GdkContentProvider **) offers->pdata, offers->len);

  GtkDragSource *source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);
  g_signal_connect (source, "drag-begin", G_CALLBACK (keep_drag), NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag source", "decorated", FALSE,
                                    "default-width", 40, "default-height", 40, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
