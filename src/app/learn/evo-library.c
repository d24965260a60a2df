#include "app/learn/evo-library.h"

#include "app/base/evo-dialogs.h"
#include "app/canvas/evo-thumbnail.h"
#include "app/export/evo-handout-dialog.h"
#include "app/learn/evo-collection-bar.h"
#include "app/learn/evo-gallery.h"
#include "app/learn/evo-recent-list.h"
#include "app/learn/evo-scene-row.h"
#include "scene/collection/evo-lesson-progress.h"

#define MOST_WIDTH 900
#define MOST_HEIGHT 720
#define COVER_SIDE 80

struct _EvoLibrary {
  AdwWindow parent;
  GtkStack *library_tabs, *own_states;
  GtkListBox *lesson_list, *own_list;
  GtkViewport *gallery_view;
  GtkLabel *own_failure;
  EvoCollectionBar *collection_bar;

  EvoShelves shelves;
  /* The gallery has a painter to itself, or its many pictures would hold up the others. */
  EvoWorker *gallery_painter, *list_painter;
};

G_DEFINE_FINAL_TYPE (EvoLibrary, evo_library, ADW_TYPE_WINDOW)

static GtkWidget *parent_of (EvoLibrary *self) {
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static void open_entry (EvoLibrary *self, EvoCollection *collection, size_t index) {
  evo_tour_open (self->shelves.tour, collection, index);
  evo_ui_close_soon (GTK_WINDOW (self));
}

static void open_lesson (EvoLibrary *self, int index) {
  gtk_widget_activate_action (parent_of (self), "learn.lesson", "i", index);
  evo_ui_close_soon (GTK_WINDOW (self));
}

static void on_lesson_chosen (EvoLibrary *self, GtkListBoxRow *row) {
  open_lesson (self, gtk_list_box_row_get_index (row));
}

static void open_example (GtkWidget *widget, const char *action, GVariant *index) {
  EvoLibrary *self = EVO_LIBRARY (widget);
  const int lesson = self->shelves.gallery->entries[g_variant_get_uint32 (index)].lesson;
  if (lesson == 0)
    open_entry (self, self->shelves.gallery, g_variant_get_uint32 (index));
  else
    open_lesson (self, lesson - 1);
}

static void on_own_chosen (EvoLibrary *self, GtkListBoxRow *row) {
  open_entry (self, evo_my_scenes_get_collection (self->shelves.my_scenes),
              (size_t) gtk_list_box_row_get_index (row));
}

static void on_recent_chosen (EvoLibrary *self, const EvoScene *scene) {
  evo_tour_open_alone (self->shelves.tour, scene);
  evo_ui_close_soon (GTK_WINDOW (self));
}

/* Returns the collection's count if no entry has a scene. */
static size_t find_first_scene (const EvoCollection *collection) {
  size_t index = 0;
  while (index < collection->count && collection->entries[index].scene == NULL)
    index++;
  return index;
}

static void present_own (GtkWidget *widget, const char *action, GVariant *unused) {
  EvoLibrary *self = EVO_LIBRARY (widget);
  EvoCollection *own = evo_my_scenes_get_collection (self->shelves.my_scenes);
  GActionGroup *window = G_ACTION_GROUP (parent_of (self));
  open_entry (self, own, find_first_scene (own));
  g_action_group_change_action_state (window, "present", g_variant_new_boolean (TRUE));
}

static void hand_out (GtkWidget *widget, const char *action, GVariant *unused) {
  EvoLibrary *self = EVO_LIBRARY (widget);
  const EvoCollection *own = evo_my_scenes_get_collection (self->shelves.my_scenes);
  g_auto (EvoSceneList) list = {.title = g_strdup (own->title)};
  for (size_t i = 0; i < own->count; i++)
    if (own->entries[i].scene != NULL)
      evo_scene_list_add (&list, own->entries[i].scene);
  GtkWindow *parent = GTK_WINDOW (parent_of (self));
  evo_ui_close_soon (GTK_WINDOW (self));
  evo_handout_dialog_present (parent, &list);
}

static void add_scene (GtkWidget *widget, const char *action, GVariant *unused) {
  gtk_widget_activate_action (parent_of (EVO_LIBRARY (widget)), "learn.add-scene", NULL);
}

static void surprise (GtkWidget *widget, const char *action, GVariant *unused) {
  GtkWidget *parent = parent_of (EVO_LIBRARY (widget));
  evo_ui_close_soon (GTK_WINDOW (widget));
  gtk_widget_activate_action (parent, "learn.surprise", NULL);
}

static void undo (GtkWidget *widget, const char *action, GVariant *unused) {
  EvoLibrary *self = EVO_LIBRARY (widget);
  if (gtk_widget_get_mapped (GTK_WIDGET (self->own_states)))
    evo_my_scenes_undo (self->shelves.my_scenes);
}

static void add_progress (AdwActionRow *row, EvoRecords *records, const EvoCollection *lesson) {
  const size_t done = evo_lesson_count_done (records, lesson);
  g_autofree char *counted = g_strdup_printf (_ ("%zu of %zu done"), done, lesson->count);
  if (done == lesson->count) {
    GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "name",
                                    "finished", "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class (tick, "finished");
    evo_ui_set_tip (tick, _ ("Finished"));
    adw_action_row_add_suffix (row, tick);
  } else if (done > 0) {
    adw_action_row_add_suffix (row, gtk_label_new (counted));
  }
}

static void list_lessons (EvoLibrary *self) {
  for (const EvoCollection *lesson = self->shelves.first_lesson; lesson != NULL;
       lesson = lesson->sequel) {
    g_autofree char *title = g_markup_escape_text (lesson->title, -1),
                    *summary = g_markup_escape_text (lesson->summary, -1);
    AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", summary,
                                      "activatable", TRUE, NULL);
    adw_action_row_add_prefix (row, evo_thumbnail_new (self->list_painter,
                                                       lesson->entries[lesson->cover].scene,
                                                       COVER_SIDE, COVER_SIDE));
    add_progress (row, self->shelves.records, lesson);
    adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                  "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_list_box_append (self->lesson_list, GTK_WIDGET (row));
  }
}

/* Rebuilds the list. The focus follows a scene that moved, or takes the row of one that was
 * deleted. */
static void list_own (EvoLibrary *self) {
  EvoMyScenes *scenes = self->shelves.my_scenes;
  const EvoCollection *own = evo_my_scenes_get_collection (scenes);
  GtkWidget *widget = GTK_WIDGET (self), *focus = gtk_window_get_focus (GTK_WINDOW (self)),
            *row = focus != NULL ? gtk_widget_get_ancestor (focus, EVO_TYPE_SCENE_ROW) : NULL;
  const int focused = row != NULL ? evo_scene_row_get_next_index (EVO_SCENE_ROW (row)) : 0;
  const gboolean moves_focus =
      gtk_widget_get_mapped (GTK_WIDGET (self->own_states)) && (row != NULL || focus == NULL);
  if (moves_focus)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  while ((row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->own_list, 0))) != NULL)
    gtk_list_box_remove (self->own_list, row);
  for (size_t i = 0; i < own->count; i++)
    gtk_list_box_append (self->own_list,
                         evo_scene_row_new (scenes, i, self->shelves.document, self->list_painter));
  gtk_stack_set_visible_child_name (self->own_states, own->count > 0 ? "list" : "empty");
  gtk_widget_action_set_enabled (widget, "library.undo", evo_my_scenes_can_undo (scenes));
  gtk_widget_action_set_enabled (widget, "library.present", find_first_scene (own) < own->count);
  gtk_widget_action_set_enabled (widget, "library.hand-out", find_first_scene (own) < own->count);
  evo_ui_show_text (self->own_failure, NULL);
  if (moves_focus && own->count > 0)
    gtk_widget_grab_focus (GTK_WIDGET (
        gtk_list_box_get_row_at_index (self->own_list, MIN (focused, (int) own->count - 1))));
}

static void on_failed (EvoLibrary *self, const GError *error) {
  evo_ui_show_error (self->own_failure, error);
}

void evo_library_present (GtkWindow *parent, const EvoShelves *shelves, const char *tab) {
  EvoLibrary *self = evo_ui_new_dialog (EVO_TYPE_LIBRARY, parent, MOST_WIDTH, MOST_HEIGHT);
  self->shelves = *shelves;
  list_lessons (self);
  gtk_viewport_set_child (self->gallery_view,
                          evo_gallery_new (shelves->gallery, self->gallery_painter));
  g_signal_connect_object (shelves->my_scenes, "changed", G_CALLBACK (list_own), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (shelves->my_scenes, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);
  evo_collection_bar_attach (self->collection_bar, shelves->my_scenes);
  evo_my_scenes_read (shelves->my_scenes);
  GtkWidget *recent = evo_recent_list_new (shelves->autosave);
  gtk_stack_add_titled (self->library_tabs, recent, "recent", _ ("Recent"));
  g_signal_connect_object (recent, "chosen", G_CALLBACK (on_recent_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_stack_set_visible_child_name (self->library_tabs, tab);
  gtk_window_present (GTK_WINDOW (self));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (!g_str_equal (tab, "my-scenes"))
    gtk_widget_child_focus (gtk_stack_get_visible_child (self->library_tabs), GTK_DIR_TAB_FORWARD);
}

static void evo_library_dispose (GObject *object) {
  EvoLibrary *self = EVO_LIBRARY (object);
  g_clear_pointer (&self->gallery_painter, evo_worker_free);
  g_clear_pointer (&self->list_painter, evo_worker_free);
  G_OBJECT_CLASS (evo_library_parent_class)->dispose (object);
}

static void evo_library_class_init (EvoLibraryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_library_dispose;
  gtk_widget_class_install_action (widget_class, "library.example", "u", open_example);
  gtk_widget_class_install_action (widget_class, "library.add", NULL, add_scene);
  gtk_widget_class_install_action (widget_class, "library.surprise", NULL, surprise);
  gtk_widget_class_install_action (widget_class, "library.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "library.present", NULL, present_own);
  gtk_widget_class_install_action (widget_class, "library.hand-out", NULL, hand_out);
  g_type_ensure (EVO_TYPE_COLLECTION_BAR);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "library.undo",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("learn/library.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoLibrary, library_tabs);
  gtk_widget_class_bind_template_child (widget_class, EvoLibrary, own_states);
  gtk_widget_class_bind_template_child (widget_class, EvoLibrary, lesson_list);
  gtk_widget_class_bind_template_child (widget_class, EvoLibrary, own_list);
  gtk_widget_class_bind_template_child (widget_class, EvoLibrary, gallery_view);
  gtk_widget_class_bind_template_child (widget_class, EvoLibrary, own_failure);
  gtk_widget_class_bind_template_child (widget_class, EvoLibrary, collection_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_lesson_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_own_chosen);
}

static void evo_library_init (EvoLibrary *self) {
  self->gallery_painter = evo_thumbnail_painter_new ();
  self->list_painter = evo_thumbnail_painter_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "library.undo", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "library.present", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "library.hand-out", FALSE);
}
