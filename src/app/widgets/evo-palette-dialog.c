#include "app/widgets/evo-palette-dialog.h"

#include "app/base/evo-dialogs.h"
#include "app/base/evo-save-as.h"
#include "app/base/evo-theme.h"
#include "app/canvas/evo-thumbnail.h"
#include "io/palette/evo-saved-palettes.h"

#define MOST_WIDTH 760
#define MOST_HEIGHT 760
#define SIDE 116
#define COLOURING_KEY "evo-colouring"
#define NAME_KEY "evo-name"

struct _EvoPaletteDialog {
  AdwWindow parent;
  GtkFlowBox *palettes;
  GtkEditable *palette_name;
  GtkWidget *keep, *forget;
  GtkLabel *problem;

  EvoPage *page;
  GStrv names; /* of the saved palettes */
  EvoWorker *filer, *painter;
};

G_DEFINE_FINAL_TYPE (EvoPaletteDialog, evo_palette_dialog, ADW_TYPE_WINDOW)

typedef enum { LIST, KEEP, FORGET, IMPORT, EXPORT } Task;

typedef struct {
  Task task;
  char *name, *path;
  EvoColouring colouring;
  GError *error;
  GStrv names;
  GPtrArray *saved;         /* of EvoColouring; one that could not be read has no list */
  EvoPaletteDialog *dialog; /* held, so that closing it does not cancel a write */
} Filing;

static void colouring_free (void *colouring) {
  evo_colouring_clear (colouring);
  g_free (colouring);
}

static void use (EvoPaletteDialog *self, const EvoColouring *colouring, const char *name) {
  evo_document_begin_gesture (evo_page_get_document (self->page));
  evo_page_set_colouring (self->page, colouring);
  evo_ui_show_text (self->problem, NULL);
  if (name != NULL)
    gtk_editable_set_text (self->palette_name, name);
}

static void on_chosen (EvoPaletteDialog *self, GObject *button) {
  use (self, g_object_get_data (button, COLOURING_KEY), g_object_get_data (button, NAME_KEY));
}

static void offer (EvoPaletteDialog *self, const EvoColouring *colouring, const char *title) {
  g_autoptr (EvoScene) scene = evo_scene_copy (evo_page_get_scene (self->page));
  EvoColouring *own = g_new0 (EvoColouring, 1);
  evo_colouring_set (own, colouring);
  evo_colouring_set (&scene->colouring, colouring);
  GObject *button = G_OBJECT (evo_thumbnail_button_new (self->painter, scene, SIDE, title));
  evo_thumbnail_buttons_append (self->palettes, GTK_WIDGET (button));
  g_object_set_data_full (button, COLOURING_KEY, own, colouring_free);
  g_object_set_data_full (button, NAME_KEY, g_strdup (colouring->listed != NULL ? title : ""),
                          g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
}

static void show_name (EvoPaletteDialog *self) {
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->palette_name)));
  const gboolean is_saved =
      self->names != NULL && g_strv_contains ((const char *const *) self->names, name);
  g_object_set (self->keep, "label", is_saved ? _ ("Replace") : _ ("Keep"), "sensitive",
                *name != '\0', NULL);
  gtk_widget_set_visible (self->forget, is_saved);
}

static void run_task (void *job, EvoProgress *progress) {
  Filing *filing = job;
  if (filing->task == KEEP)
    evo_saved_palette_write (filing->name, &filing->colouring, &filing->error);
  else if (filing->task == FORGET)
    evo_saved_palette_remove (filing->name, &filing->error);
  else if (filing->task == IMPORT)
    evo_gpl_read_file (filing->path, &filing->colouring, &filing->error);
  else if (filing->task == EXPORT)
    evo_gpl_save (filing->path, filing->name, &filing->colouring, &filing->error);
  filing->names = evo_saved_palettes_list ();
  for (char **name = filing->names; *name != NULL; name++) {
    EvoColouring *saved = g_new0 (EvoColouring, 1);
    g_ptr_array_add (filing->saved, saved);
    evo_saved_palette_read (*name, saved,
                            filing->error == NULL && filing->task == LIST ? &filing->error : NULL);
  }
}

static void name_current_palette (EvoPaletteDialog *self, const GPtrArray *saved) {
  for (guint i = 0; i < saved->len; i++)
    if (((EvoColouring *) saved->pdata[i])->listed != NULL &&
        evo_colouring_equal (saved->pdata[i], &evo_page_get_scene (self->page)->colouring))
      gtk_editable_set_text (self->palette_name, self->names[i]);
}

static void on_filed (void *job, void *owner) {
  Filing *filing = job;
  EvoPaletteDialog *self = owner;
  if (!gtk_widget_get_visible (owner))
    return;
  g_strfreev (self->names);
  self->names = g_steal_pointer (&filing->names);
  if (filing->task == IMPORT && filing->error == NULL) {
    g_autofree char *name = g_filename_display_basename (filing->path);
    if (strrchr (name, '.') != NULL)
      *strrchr (name, '.') = '\0';
    use (self, &filing->colouring, name);
  }
  if (filing->task == LIST)
    name_current_palette (self, filing->saved);
  evo_ui_show_error (self->problem, filing->error);
  show_name (self);
  if (filing->task == IMPORT || filing->task == EXPORT)
    return;
  evo_thumbnail_buttons_clear (self->painter, self->palettes);
  for (guint i = 0; i < filing->saved->len; i++)
    if (((EvoColouring *) filing->saved->pdata[i])->listed != NULL)
      offer (self, filing->saved->pdata[i], self->names[i]);
  for (size_t i = 0; i < evo_scheme_count; i++)
    offer (self, &(EvoColouring){.scheme = &evo_schemes[i]}, _ (evo_schemes[i].title));
}

static void filing_free (void *job) {
  Filing *filing = job;
  g_free (filing->name);
  g_free (filing->path);
  evo_colouring_clear (&filing->colouring);
  g_clear_error (&filing->error);
  g_strfreev (filing->names);
  g_ptr_array_unref (filing->saved);
  g_object_unref (filing->dialog);
  g_free (filing);
}

static void start (EvoPaletteDialog *self, Task task, const char *path) {
  Filing filing = {task, g_strstrip (g_strdup (gtk_editable_get_text (self->palette_name))),
                   g_strdup (path), .saved = g_ptr_array_new_with_free_func (colouring_free),
                   .dialog = g_object_ref (self)};
  evo_theme_list_colours (evo_page_get_scene (self->page), &filing.colouring);
  evo_worker_submit (self->filer, g_memdup2 (&filing, sizeof filing));
}

static void on_keep (EvoPaletteDialog *self) {
  start (self, KEEP, NULL);
}

static void on_forget (EvoPaletteDialog *self) {
  start (self, FORGET, NULL);
}

static void import_from (GtkWidget *self, const char *path) {
  start (EVO_PALETTE_DIALOG (self), IMPORT, path);
}

static void export_to (GtkWidget *self, const char *path) {
  start (EVO_PALETTE_DIALOG (self), EXPORT, path);
}

static void on_import (GtkWidget *self) {
  evo_ui_choose_file (self, _ ("Open a Palette"), NULL, import_from);
}

static void on_export (GtkWidget *self) {
  evo_ui_save_as (self, _ ("Save as a GIMP Palette"), "palette" EVO_GPL_EXTENSION, NULL, export_to);
}

GtkWindow *evo_palette_dialog_present (EvoPage *page) {
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (page)));
  EvoPaletteDialog *self =
      evo_ui_new_dialog (EVO_TYPE_PALETTE_DIALOG, GTK_WINDOW (window), MOST_WIDTH, MOST_HEIGHT);
  self->page = page;
  evo_page_stop_moving (page);
  show_name (self);
  start (self, LIST, NULL);
  gtk_window_present (GTK_WINDOW (self));
  return GTK_WINDOW (self);
}

static void evo_palette_dialog_dispose (GObject *object) {
  EvoPaletteDialog *self = EVO_PALETTE_DIALOG (object);
  g_clear_pointer (&self->filer, evo_worker_free);
  g_clear_pointer (&self->painter, evo_worker_free);
  g_clear_pointer (&self->names, g_strfreev);
  G_OBJECT_CLASS (evo_palette_dialog_parent_class)->dispose (object);
}

static void evo_palette_dialog_class_init (EvoPaletteDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_palette_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("widgets/palette-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoPaletteDialog, palettes);
  gtk_widget_class_bind_template_child (widget_class, EvoPaletteDialog, palette_name);
  gtk_widget_class_bind_template_child (widget_class, EvoPaletteDialog, keep);
  gtk_widget_class_bind_template_child (widget_class, EvoPaletteDialog, forget);
  gtk_widget_class_bind_template_child (widget_class, EvoPaletteDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, show_name);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_bind_template_callback (widget_class, on_forget);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
}

static void evo_palette_dialog_init (EvoPaletteDialog *self) {
  static const EvoWorkerKind filing = {run_task, on_filed, filing_free, .keeps_all = TRUE,
                                       .saves = TRUE};
  self->filer = evo_worker_new (&filing, self);
  self->painter = evo_thumbnail_painter_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
