#include "app/widgets/evo-field-row.h"

#include "app/page/evo-page.h"
#include "scene/evo-settle.h"

struct _EvoFieldRow {
  AdwActionRow parent;
  char *name;
  gboolean explains;
  const EvoField *field; /* as it was first seen; NULL until then */
  GtkWidget *control;
};

G_DEFINE_FINAL_TYPE (EvoFieldRow, evo_field_row, ADW_TYPE_ACTION_ROW)

enum { PROP_FIELD = 1, PROP_EXPLAINS };

static void set_text (EvoFieldRow *self, const char *text) {
  g_autofree char *action = g_strconcat ("set.", self->name, NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), action, "s", text);
}

static void on_switched (EvoFieldRow *self) {
  set_text (self, gtk_switch_get_active (GTK_SWITCH (self->control)) ? "true" : "false");
}

static void on_chosen (EvoFieldRow *self) {
  set_text (self, self->field->choices[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control))]);
}

static void on_spun (EvoFieldRow *self) {
  g_autofree char *text =
      g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->control)));
  set_text (self, text);
}

static GtkWidget *make_drop_down (const EvoField *field) {
  GtkStringList *labels = gtk_string_list_new (NULL);
  for (size_t i = 0; field->choices[i] != NULL; i++)
    gtk_string_list_append (labels, field->choice_labels != NULL ? _ (field->choice_labels[i])
                                                                 : field->choices[i]);
  return gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
}

static void build (EvoFieldRow *self, const EvoField *field) {
  self->field = field;
  if (field->control == EVO_CONTROL_SWITCH) {
    self->control = gtk_switch_new ();
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), self->control);
    g_signal_connect_swapped (self->control, "notify::active", G_CALLBACK (on_switched), self);
  } else if (field->control == EVO_CONTROL_CHOICE) {
    self->control = make_drop_down (field);
    g_signal_connect_swapped (self->control, "notify::selected", G_CALLBACK (on_chosen), self);
  } else {
    self->control = gtk_spin_button_new_with_range (0, 1, 1);
    g_object_set (self->control, "width-chars", 4, "max-width-chars", 4, NULL);
    g_signal_connect_swapped (self->control, "value-changed", G_CALLBACK (on_spun), self);
  }
  g_object_set (self->control, "name", field->name, "valign", GTK_ALIGN_CENTER, NULL);
  evo_ui_set_accessible_name (self->control, _ (field->label));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), _ (field->label));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->control);
}

/* A flag, a choice and a count are each stored as an unsigned. */
static void show_value (EvoFieldRow *self, const EvoScene *scene, const EvoField *field) {
  const unsigned value = *(const unsigned *) evo_scene_get_value (scene, field);
  if (field->control == EVO_CONTROL_SWITCH)
    evo_ui_show (self->control, self, "active", value != 0, NULL);
  else if (field->control == EVO_CONTROL_CHOICE)
    evo_ui_show (self->control, self, "selected", value, NULL);
  else if (field->control == EVO_CONTROL_COLOUR)
    evo_ui_show_number (self->control, self, value % scene->modulus, 1, scene->modulus - 1);
  else
    evo_ui_show_number (self->control, self, value, field->least, field->most);
}

static void show (EvoFieldRow *self, const EvoScene *scene) {
  const EvoField *field = evo_scene_find_field (scene, self->name);
  g_autoptr (GError) why = NULL;
  const gboolean is_there = field != NULL && field->control != EVO_CONTROL_NONE,
                 acts = is_there && evo_scene_field_acts (scene, field, EVO_OUTLET_SCENE, &why);
  gtk_widget_set_visible (GTK_WIDGET (self), acts || (is_there && self->explains));
  if (!is_there)
    return;
  if (self->field == NULL)
    build (self, field);
  g_autofree char *words = acts ? g_strdup (field->hint != NULL ? _ (field->hint) : "")
                                : evo_describe_error (why),
                  *markup = g_markup_escape_text (words, -1);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), markup);
  gtk_widget_set_sensitive (self->control, acts);
  show_value (self, scene, field);
}

static void evo_field_row_set_property (GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec) {
  if (id == PROP_FIELD)
    EVO_FIELD_ROW (object)->name = g_value_dup_string (value);
  else
    EVO_FIELD_ROW (object)->explains = g_value_get_boolean (value);
}

static void evo_field_row_finalize (GObject *object) {
  g_free (EVO_FIELD_ROW (object)->name);
  G_OBJECT_CLASS (evo_field_row_parent_class)->finalize (object);
}

static void evo_field_row_class_init (EvoFieldRowClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  const GParamFlags once = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY;
  object_class->set_property = evo_field_row_set_property;
  object_class->finalize = evo_field_row_finalize;
  g_object_class_install_property (object_class, PROP_FIELD,
                                   g_param_spec_string ("field", NULL, NULL, NULL, once));
  g_object_class_install_property (object_class, PROP_EXPLAINS,
                                   g_param_spec_boolean ("explains", NULL, NULL, FALSE, once));
}

static void evo_field_row_init (EvoFieldRow *self) {
  evo_page_watch (GTK_WIDGET (self), G_CALLBACK (show));
}
