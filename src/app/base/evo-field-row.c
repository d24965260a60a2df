#include "app/base/evo-field-row.h"

#include "report/evo-report.h"
#include "scene/evo-field-types.h"
#include "scene/evo-look.h"
#include "scene/evo-settle.h"

#include <math.h>

#define SLIDER_WIDTH 150
#define CM_PER_INCH 2.54

struct _EvoFieldRow {
  AdwActionRow parent;
  char *name;
  gboolean explains;
  const EvoField *field; /* that the control was built for; NULL until a scene has had it */
  GtkWidget *control;
  GtkWidget *reset; /* of a slider */
};

G_DEFINE_FINAL_TYPE (EvoFieldRow, evo_field_row, ADW_TYPE_ACTION_ROW)

enum { PROP_FIELD = 1, PROP_EXPLAINS };
static guint changed_signal;

/* A length is stored in inches and shown in centimetres. Any other number is shown as it is. */
static double get_unit (const EvoField *field) {
  return field->type == &evo_length_type || field->type == &evo_margin_type ? CM_PER_INCH : 1;
}

/* Returns the control's value as the text that a scene file would have. */
static char *read_control (const EvoFieldRow *self) {
  const EvoField *field = self->field;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  if (GTK_IS_SWITCH (self->control))
    return g_strdup (gtk_switch_get_active (GTK_SWITCH (self->control)) ==
                             (field->control == EVO_CONTROL_SWITCH)
                         ? "true"
                         : "false");
  if (GTK_IS_DROP_DOWN (self->control))
    return g_strdup (field->choices[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control))]);
  if (GTK_IS_RANGE (self->control))
    return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.3g",
                                      gtk_range_get_value (GTK_RANGE (self->control))));
  if (!GTK_IS_SPIN_BUTTON (self->control))
    return g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->control)));
  const double value = gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->control));
  return g_strconcat (
      g_ascii_dtostr (digits, sizeof digits, MAX (value / get_unit (field), field->least)),
      field->type == &evo_margin_type ? "in" : "", NULL);
}

void evo_field_row_apply (EvoFieldRow *self, EvoScene *scene) {
  g_autofree char *text = read_control (self);
  evo_scene_set_text (scene, self->field, text, NULL);
}

void *evo_field_row_get_control (EvoFieldRow *self) {
  return self->control;
}

static void set_field (EvoFieldRow *self, const char *text) {
  g_autofree char *action = g_strconcat ("set.", self->name, NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), action, "s", text);
  g_signal_emit (self, changed_signal, 0);
}

static void on_changed (EvoFieldRow *self) {
  g_autofree char *text = read_control (self);
  set_field (self, text);
}

static void on_reset (EvoFieldRow *self) {
  set_field (self, "default");
}

static GtkWidget *make_drop_down (const EvoField *field) {
  GtkStringList *labels = gtk_string_list_new (NULL);
  for (size_t i = 0; field->choices[i] != NULL; i++)
    gtk_string_list_append (labels, field->choice_labels != NULL ? _ (field->choice_labels[i])
                                                                 : field->choices[i]);
  return gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
}

/* A real number that may be below 1 is shown with one decimal place. */
static GtkWidget *make_spin_button (const EvoField *field) {
  GtkWidget *button = gtk_spin_button_new_with_range (field->least * get_unit (field),
                                                      MAX (field->most, 1) * get_unit (field), 1);
  const int characters = field->most < 1e4 ? 4 : 6;
  g_object_set (button, "digits", field->type->size == sizeof (double) && field->least < 1,
                "width-chars", characters, "max-width-chars", characters, NULL);
  return button;
}

static char *format_degrees (GtkScale *scale, double value, void *unused) {
  return g_strdup_printf ("%.0f°", value);
}

static GtkWidget *make_scale (const EvoField *field) {
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, field->most,
                                               field->most > 1 ? 5 : 0.01);
  g_object_set (scale, "width-request", SLIDER_WIDTH, "draw-value", TRUE, "value-pos",
                GTK_POS_RIGHT, NULL);
  if (field->most > 1)
    gtk_scale_set_format_value_func (GTK_SCALE (scale), format_degrees, NULL, NULL);
  return scale;
}

static void add_reset_button (EvoFieldRow *self) {
  self->reset = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "has-frame",
                              FALSE, "valign", GTK_ALIGN_CENTER, "name", "reset", NULL);
  evo_ui_set_tip (self->reset, _ ("Back to the Usual Value"));
  g_signal_connect_swapped (self->reset, "clicked", G_CALLBACK (on_reset), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->reset);
}

static void build (EvoFieldRow *self, const EvoField *field) {
  const char *signal = "value-changed";
  if (self->control != NULL)
    adw_action_row_remove (ADW_ACTION_ROW (self), self->control);
  self->field = field;
  if (field->type == &evo_flag_type) {
    self->control = gtk_switch_new ();
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), self->control);
    signal = "notify::active";
  } else if (field->control == EVO_CONTROL_CHOICE) {
    self->control = make_drop_down (field);
    signal = "notify::selected";
  } else if (field->control == EVO_CONTROL_SLIDER) {
    self->control = make_scale (field);
  } else if (field->control == EVO_CONTROL_TEXT) {
    /* A character has up to four bytes. */
    self->control =
        g_object_new (GTK_TYPE_ENTRY, "max-length", (int) field->most / 4, "hexpand", TRUE, NULL);
    signal = "changed";
  } else {
    self->control = make_spin_button (field);
  }
  g_signal_connect_swapped (self->control, signal, G_CALLBACK (on_changed), self);
  g_object_set (self->control, "name", field->name, "valign", GTK_ALIGN_CENTER, NULL);
  evo_ui_set_accessible_name (self->control, _ (field->label));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), _ (field->label));
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->control);
  if (field->control == EVO_CONTROL_SLIDER)
    add_reset_button (self);
}

/* A flag, a choice and a count are each stored as an unsigned. */
static void show_value (EvoFieldRow *self, const EvoScene *scene) {
  const EvoField *field = self->field;
  const void *stored = evo_scene_get_value (scene, field);
  const unsigned *count = stored;
  if (GTK_IS_SWITCH (self->control)) {
    evo_ui_show (self->control, self, "active",
                 (*count != 0) == (field->control == EVO_CONTROL_SWITCH), NULL);
  } else if (field->control == EVO_CONTROL_CHOICE) {
    evo_ui_show (self->control, self, "selected", *count, NULL);
  } else if (field->control == EVO_CONTROL_SLIDER) {
    const EvoFinish finish = evo_scene_get_finish (scene);
    evo_ui_show_number (self->control, self,
                        stored == &scene->grain ? finish.grain : fmod (finish.light + 360, 360), 0,
                        field->most);
    gtk_widget_set_sensitive (self->reset, !evo_scene_has_default (scene, field));
  } else if (field->control == EVO_CONTROL_COLOUR) {
    evo_ui_show_number (self->control, self, *count % scene->modulus, 1, scene->modulus - 1);
  } else if (field->control == EVO_CONTROL_TEXT) {
    const char *text = *(char *const *) stored != NULL ? *(char *const *) stored : "";
    if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->control))))
      evo_ui_show (self->control, self, "text", text, NULL);
  } else {
    const double value = field->type->size == sizeof (double) ? *(const double *) stored : *count;
    evo_ui_show (self->control, self, "value", value * get_unit (field), NULL);
  }
}

static gboolean is_left_to_default (const EvoScene *scene, const EvoField *field) {
  return field->control == EVO_CONTROL_NUMBER && field->use > EVO_USE_PICTURE &&
         (field->least > 0 || field->type == &evo_margin_type) &&
         evo_scene_has_default (scene, field);
}

static void show (EvoFieldRow *self, const EvoScene *scene, EvoOutlet outlet) {
  const EvoField *field = evo_scene_find_field (scene, self->name);
  g_autoptr (GError) why = NULL;
  const gboolean is_there = field != NULL && field->control != EVO_CONTROL_NONE &&
                            !is_left_to_default (scene, field),
                 acts = is_there && evo_scene_field_acts (scene, field, outlet, &why);
  gtk_widget_set_visible (GTK_WIDGET (self), acts || (is_there && self->explains));
  if (!is_there)
    return;
  if (field != self->field)
    build (self, field);
  g_autofree char *words = acts ? g_strdup (field->hint != NULL ? _ (field->hint) : "")
                                : evo_describe_error (why),
                  *markup = g_markup_escape_text (words, -1);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), markup);
  gtk_widget_set_sensitive (self->control, acts);
  show_value (self, scene);
}

void evo_field_rows_show (GtkWidget *widget, const EvoScene *scene, EvoOutlet outlet) {
  if (EVO_IS_FIELD_ROW (widget)) {
    show (EVO_FIELD_ROW (widget), scene, outlet);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    evo_field_rows_show (child, scene, outlet);
}

static void set_name (EvoFieldRow *self, const char *name) {
  self->name = g_strdup (name);
  for (const EvoField *field = evo_shared_fields; field->name != NULL; field++)
    if (g_str_equal (field->name, name))
      build (self, field);
}

static void evo_field_row_set_property (GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec) {
  if (id == PROP_FIELD)
    set_name (EVO_FIELD_ROW (object), g_value_get_string (value));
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
  changed_signal = evo_ui_add_signal (class, "changed");
  g_object_class_install_property (object_class, PROP_FIELD,
                                   g_param_spec_string ("field", NULL, NULL, NULL, once));
  g_object_class_install_property (object_class, PROP_EXPLAINS,
                                   g_param_spec_boolean ("explains", NULL, NULL, FALSE, once));
}

static void evo_field_row_init (EvoFieldRow *self) {}
