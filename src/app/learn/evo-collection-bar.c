#include "app/learn/evo-collection-bar.h"

#include "app/base/evo-dialogs.h"

struct _EvoCollectionBar {
  GtkBox parent;
  GtkDropDown *collections;
  GtkWidget *delete_collection;
  GtkEditable *new_name, *changed_name;
  EvoMyScenes *scenes;
};

G_DEFINE_FINAL_TYPE (EvoCollectionBar, evo_collection_bar, GTK_TYPE_BOX)

static void on_chosen (EvoCollectionBar *self) {
  const guint index = gtk_drop_down_get_selected (self->collections);
  evo_my_scenes_choose (self->scenes,
                        index > 0 ? evo_my_scenes_get_names (self->scenes)[index - 1] : NULL);
}

static void show (EvoCollectionBar *self) {
  const char *chosen = evo_my_scenes_get_collection (self->scenes)->title;
  const char *const *names = evo_my_scenes_get_names (self->scenes);
  g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *[]){_ ("My Scenes"), NULL});
  guint selected = 0;
  gtk_string_list_splice (model, 1, 0, names);
  for (guint i = 0; names[i] != NULL; i++)
    selected = g_strcmp0 (names[i], chosen) == 0 ? i + 1 : selected;
  evo_ui_show (self->collections, self, "model", model, "selected", selected, NULL);
  gtk_editable_set_text (self->changed_name, chosen != NULL ? chosen : "");
  gtk_widget_set_sensitive (self->delete_collection, chosen != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
}

static void on_named (EvoCollectionBar *self, GtkWidget *source) {
  GtkWidget *popover = gtk_widget_get_ancestor (source, GTK_TYPE_POPOVER);
  if (gtk_widget_is_ancestor (GTK_WIDGET (self->new_name), popover))
    evo_my_scenes_create (self->scenes, gtk_editable_get_text (self->new_name));
  else
    evo_my_scenes_rename (self->scenes, gtk_editable_get_text (self->changed_name));
  gtk_editable_set_text (self->new_name, "");
  gtk_popover_popdown (GTK_POPOVER (popover));
}

static void on_delete_answered (EvoCollectionBar *self, const char *response) {
  if (g_str_equal (response, "delete"))
    evo_my_scenes_remove (self->scenes);
}

static void on_delete (EvoCollectionBar *self) {
  g_autofree char *heading =
      g_strdup_printf (_ ("Delete “%s”?"), evo_my_scenes_get_collection (self->scenes)->title);
  GtkWidget *question = evo_ui_confirm (
      GTK_WIDGET (self), heading,
      _ ("Its scenes will be moved to the folder “deleted”, within that of My Scenes."), "cancel",
      _ ("_Cancel"), "delete", _ ("_Delete"));
  g_signal_connect_object (question, "response", G_CALLBACK (on_delete_answered), self,
                           G_CONNECT_SWAPPED);
}

void evo_collection_bar_attach (EvoCollectionBar *self, EvoMyScenes *scenes) {
  self->scenes = scenes;
  g_signal_connect_object (scenes, "changed", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
}

static void evo_collection_bar_class_init (EvoCollectionBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("learn/collection-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoCollectionBar, collections);
  gtk_widget_class_bind_template_child (widget_class, EvoCollectionBar, delete_collection);
  gtk_widget_class_bind_template_child (widget_class, EvoCollectionBar, new_name);
  gtk_widget_class_bind_template_child (widget_class, EvoCollectionBar, changed_name);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void set_up_name (GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkExpression *name = gtk_property_expression_new (
      GTK_TYPE_STRING_OBJECT, gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
      "string");
  gtk_expression_bind (name, label, "label", item);
  gtk_list_item_set_child (item, label);
}

/* GTK's own label would not shorten a long name, and so would widen the dialog. */
static void evo_collection_bar_init (EvoCollectionBar *self) {
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_name), NULL);
  gtk_drop_down_set_factory (self->collections, factory);
}
