#include "app/evo-export-dialog.h"

#include "app/evo-busy-bar.h"
#include "compute/evo-part.h"
#include "io/evo-export.h"

#define DEFAULT_SIDE 4096
#define EASY_CELLS 300000000       /* up to here, every cell is offered first */
#define MAX_COPIED_PIXELS 64000000 /* the program that pastes must hold them all */

struct _EvoExportDialog {
  AdwWindow parent;
  GtkToggleButton *whole, *current_view, *by_scale, *by_size;
  GtkSpinButton *scale, *width, *height;
  GtkLabel *summary, *problem;
  GtkWidget *options, *copy, *save;
  EvoBusyBar *busy;

  EvoView view;
  EvoPattern *subject; /* the selection, or else the whole pattern; NULL if that is infinite */
  char *name;
  EvoWorker *worker;
};

G_DEFINE_FINAL_TYPE (EvoExportDialog, evo_export_dialog, ADW_TYPE_WINDOW)

static void crop_to_sight (EvoView *image) {
  g_auto (EvoRect) rect = {0}, seen = {0};
  evo_camera_get_rect (&image->camera, image->pattern, image->width, image->height, &seen);
  evo_rect_set (&rect, &seen);
  if (evo_pattern_get_bounds (image->pattern) != NULL)
    evo_rect_intersect (&rect, evo_pattern_get_bounds (image->pattern));
  g_autoptr (EvoPattern) whole = image->pattern;
  image->pattern = evo_crop_new (whole, evo_rect_is_empty (&rect) ? &seen : &rect);
}

static gboolean lay_out (EvoExportDialog *self, EvoView *image, GError **error) {
  const gboolean whole = gtk_toggle_button_get_active (self->whole);
  evo_view_set (image, &self->view);
  if (whole)
    evo_pattern_set (&image->pattern, self->subject);
  if (gtk_toggle_button_get_active (self->by_size))
    return (whole ? evo_export_at_size
                  : evo_export_resize) (image, gtk_spin_button_get_value_as_int (self->width),
                                        gtk_spin_button_get_value_as_int (self->height), error);
  if (!whole)
    crop_to_sight (image);
  return evo_export_at_scale (image, (unsigned) gtk_spin_button_get_value_as_int (self->scale),
                              error);
}

static void refresh (EvoExportDialog *self) {
  if (self->view.pattern == NULL)
    return;
  g_auto (EvoView) image = EVO_VIEW_INIT;
  g_autoptr (GError) error = NULL;
  const gboolean possible = lay_out (self, &image, &error),
                 idle = !evo_worker_is_busy (self->worker);
  g_autofree char *level =
      possible ? evo_level_describe (evo_export_get_level (&image), image.pattern) : NULL;
  g_autofree char *summary =
      possible ? g_strdup_printf (_ ("%d × %d pixels, %s"), image.width, image.height, level)
               : g_strdup (_ ("Choose an image size, or a smaller area"));
  gtk_label_set_text (self->summary, summary);
  evo_ui_show_error (self->problem, error);
  gtk_widget_set_sensitive (self->options, idle);
  gtk_widget_set_sensitive (self->save, idle && possible);
  gtk_widget_set_sensitive (
      self->copy, idle && possible && (int64_t) image.width * image.height <= MAX_COPIED_PIXELS);
}

/* Suggests a size with the shape of the chosen area. */
static void on_area_changed (EvoExportDialog *self) {
  int width = self->view.width, height = self->view.height;
  if (self->view.pattern != NULL && gtk_toggle_button_get_active (self->whole))
    evo_export_choose_size (self->subject, DEFAULT_SIDE, &width, &height);
  gtk_spin_button_set_value (self->width, width);
  gtk_spin_button_set_value (self->height, height);
  refresh (self);
}

typedef struct {
  EvoView image;
  char *path; /* NULL for the clipboard */
  GBytes *png;
  GError *error;
} Export;

static void write_image (void *job, EvoProgress *progress) {
  Export *export = job;
  g_autoptr (EvoOutput) output = export->path != NULL
                                     ? evo_output_new_file (export->path, &export->error)
                                     : evo_output_new_memory ();
  if (output != NULL && evo_export_png (&export->image, 0, output, progress, &export->error) &&
      export->path == NULL)
    export->png = evo_output_steal_bytes (output);
}

static void on_written (void *job, void *owner) {
  const Export *export = job;
  GtkWidget *widget = owner;
  if (export->error != NULL) {
    refresh (owner);
    evo_ui_show_error (EVO_EXPORT_DIALOG (owner)->problem, export->error);
    return;
  }
  if (export->path != NULL) {
    g_autofree char *name = g_filename_display_basename (export->path);
    evo_ui_notify (widget, _ ("Exported %s"), name);
  } else {
    g_autoptr (GdkContentProvider) content =
        gdk_content_provider_new_for_bytes ("image/png", export->png);
    gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
    evo_ui_notify (widget, _ ("Copied the image"));
  }
  gtk_window_destroy (owner);
}

static void export_free (void *job) {
  Export *export = job;
  evo_view_clear (&export->image);
  g_clear_pointer (&export->png, g_bytes_unref);
  g_clear_error (&export->error);
  g_free (export->path);
  g_free (export);
}

static void start (EvoExportDialog *self, const char *path) {
  Export *export = g_new0 (Export, 1);
  export->image = EVO_VIEW_INIT;
  export->path = g_strdup (path);
  if (!lay_out (self, &export->image, NULL)) {
    export_free (export);
    return;
  }
  evo_worker_submit (self->worker, export);
  evo_busy_bar_watch (self->busy, self->worker);
  refresh (self);
}

static void on_file_chosen (GtkWidget *dialog, const char *path) {
  g_autofree char *lower = g_ascii_strdown (path, -1), *extended = g_strconcat (path, ".png", NULL);
  /* The user was not asked about replacing a file of the longer name. */
  const gboolean as_given =
      g_str_has_suffix (lower, ".png") || g_file_test (extended, G_FILE_TEST_EXISTS);
  start (EVO_EXPORT_DIALOG (dialog), as_given ? path : extended);
}

static void on_save (EvoExportDialog *self) {
  g_autofree char *name = g_strconcat (self->name, ".png", NULL);
  evo_ui_choose_file (GTK_WIDGET (self), _ ("Export Image"), name, on_file_chosen);
}

static void on_copy (EvoExportDialog *self) {
  start (self, NULL);
}

void evo_export_dialog_present (GtkWindow *parent, EvoCanvas *canvas, const char *name) {
  EvoExportDialog *self = g_object_new (EVO_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  self->subject = evo_canvas_get_selected (canvas);
  if (self->subject != NULL)
    gtk_button_set_label (GTK_BUTTON (self->whole), _ ("Selection"));
  else
    self->subject = evo_canvas_get_whole (canvas);
  gtk_widget_set_sensitive (GTK_WIDGET (self->whole), self->subject != NULL);
  gtk_toggle_button_set_active (self->subject != NULL ? self->whole : self->current_view, TRUE);
  if (self->subject != NULL &&
      evo_rect_is_within (evo_pattern_get_bounds (self->subject), EASY_CELLS))
    gtk_spin_button_set_value (self->scale, evo_export_choose_scale (self->subject));
  else
    gtk_toggle_button_set_active (self->by_size, TRUE);

  evo_view_set (&self->view, evo_canvas_get_view (canvas));
  self->name = g_strdup (name);
  on_area_changed (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->save);
}

/* Closing the dialog, in any way, cancels. */
static void evo_export_dialog_unmap (GtkWidget *widget) {
  evo_worker_cancel (EVO_EXPORT_DIALOG (widget)->worker);
  GTK_WIDGET_CLASS (evo_export_dialog_parent_class)->unmap (widget);
}

static void evo_export_dialog_finalize (GObject *object) {
  EvoExportDialog *self = EVO_EXPORT_DIALOG (object);
  evo_worker_free (self->worker);
  evo_pattern_set (&self->subject, NULL);
  evo_view_clear (&self->view);
  g_free (self->name);
  G_OBJECT_CLASS (evo_export_dialog_parent_class)->finalize (object);
}

static void evo_export_dialog_class_init (EvoExportDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_export_dialog_finalize;
  widget_class->unmap = evo_export_dialog_unmap;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, whole);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, current_view);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, by_scale);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, by_size);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, width);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, height);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, options);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, save);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, busy);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_area_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void evo_export_dialog_init (EvoExportDialog *self) {
  static const EvoWorkerKind exporting = {write_image, on_written, export_free, 0};
  self->view = EVO_VIEW_INIT;
  self->worker = evo_worker_new (&exporting, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
