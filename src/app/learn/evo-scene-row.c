#include "app/learn/evo-scene-row.h"

#include "app/canvas/evo-thumbnail.h"

#define WIDTH 72
#define HEIGHT 56

struct _EvoSceneRow {
  GtkListBoxRow parent;
  AdwBin *row_picture;
  GtkLabel *row_title, *row_note;
  GtkMenuButton *row_caption;
  GtkEditable *title_field;
  GtkTextView *note_field;

  EvoMyScenes *scenes;
  EvoDocument *document;
  EvoCollection *collection;
  const EvoEntry *entry;
  int next_index;
};

G_DEFINE_FINAL_TYPE (EvoSceneRow, evo_scene_row, GTK_TYPE_LIST_BOX_ROW)

static void on_caption_opened (EvoSceneRow *self) {
  const EvoScene *scene = self->entry->scene;
  gtk_editable_set_text (self->title_field, scene->title != NULL ? scene->title : "");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->note_field),
                            scene->note != NULL ? scene->note : "", -1);
}

static void on_captioned (EvoSceneRow *self) {
  gtk_menu_button_popdown (self->row_caption);
}

static gboolean differs (const char *typed, const char *kept) {
  return !g_str_equal (typed, kept != NULL ? kept : "");
}

/* However the form is left, what was typed is kept. It can be undone. */
static void on_caption_closed (EvoSceneRow *self) {
  const EvoScene *scene = self->entry->scene;
  const char *title = gtk_editable_get_text (self->title_field);
  g_autofree char *note = NULL;
  g_object_get (gtk_text_view_get_buffer (self->note_field), "text", &note, NULL);
  if (differs (title, scene->title) || differs (note, scene->note))
    evo_my_scenes_caption (self->scenes, self->entry, title, note);
}

static void move (GtkWidget *widget, const char *action, GVariant *unused) {
  EvoSceneRow *self = EVO_SCENE_ROW (widget);
  const int direction = g_str_equal (action, "scene.move-up") ? -1 : 1;
  self->next_index = (int) (self->entry - self->collection->entries) + direction;
  evo_my_scenes_move (self->scenes, self->entry, direction);
}

static void update (GtkWidget *widget, const char *action, GVariant *unused) {
  const EvoSceneRow *self = EVO_SCENE_ROW (widget);
  evo_my_scenes_update (
      self->scenes, self->entry,
      evo_document_get_scene (self->document, evo_document_get_page (self->document)));
}

static void delete_scene (GtkWidget *widget, const char *action, GVariant *unused) {
  evo_my_scenes_delete (EVO_SCENE_ROW (widget)->scenes, EVO_SCENE_ROW (widget)->entry);
}

int evo_scene_row_get_next_index (EvoSceneRow *self) {
  return self->next_index;
}

GtkWidget *evo_scene_row_new (EvoMyScenes *scenes, size_t index, EvoDocument *document,
                              EvoWorker *painter) {
  EvoSceneRow *self = g_object_new (EVO_TYPE_SCENE_ROW, NULL);
  GtkWidget *widget = GTK_WIDGET (self);
  self->scenes = g_object_ref (scenes);
  self->document = g_object_ref (document);
  self->collection = evo_collection_ref (evo_my_scenes_get_collection (scenes));
  self->next_index = (int) index;
  const EvoEntry *entry = self->entry = &self->collection->entries[index];
  adw_bin_set_child (self->row_picture, evo_thumbnail_new (painter, entry->scene, WIDTH, HEIGHT));
  evo_ui_show_text (self->row_title, entry->title);
  evo_ui_show_text (self->row_note, entry->note);
  evo_ui_set_accessible_name (self, entry->title);
  gtk_widget_set_sensitive (GTK_WIDGET (self->row_caption), entry->scene != NULL);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), entry->scene != NULL);
  gtk_widget_action_set_enabled (widget, "scene.update", entry->scene != NULL);
  gtk_widget_action_set_enabled (widget, "scene.move-up", index > 0);
  gtk_widget_action_set_enabled (widget, "scene.move-down", index + 1 < self->collection->count);
  return widget;
}

static void evo_scene_row_finalize (GObject *object) {
  g_object_unref (EVO_SCENE_ROW (object)->scenes);
  g_object_unref (EVO_SCENE_ROW (object)->document);
  evo_collection_unref (EVO_SCENE_ROW (object)->collection);
  G_OBJECT_CLASS (evo_scene_row_parent_class)->finalize (object);
}

static void evo_scene_row_class_init (EvoSceneRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_scene_row_finalize;
  gtk_widget_class_install_action (widget_class, "scene.move-up", NULL, move);
  gtk_widget_class_install_action (widget_class, "scene.move-down", NULL, move);
  gtk_widget_class_install_action (widget_class, "scene.update", NULL, update);
  gtk_widget_class_install_action (widget_class, "scene.delete", NULL, delete_scene);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "scene.move-up",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "scene.move-down",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "scene.delete", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("learn/scene-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoSceneRow, row_picture);
  gtk_widget_class_bind_template_child (widget_class, EvoSceneRow, row_title);
  gtk_widget_class_bind_template_child (widget_class, EvoSceneRow, row_note);
  gtk_widget_class_bind_template_child (widget_class, EvoSceneRow, row_caption);
  gtk_widget_class_bind_template_child (widget_class, EvoSceneRow, title_field);
  gtk_widget_class_bind_template_child (widget_class, EvoSceneRow, note_field);
  gtk_widget_class_bind_template_callback (widget_class, on_caption_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_captioned);
  gtk_widget_class_bind_template_callback (widget_class, on_caption_closed);
}

static void evo_scene_row_init (EvoSceneRow *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
