#include "app/base/evo-pane-row.h"

typedef struct {
  GtkLabel *value_label;
  GtkWidget *holder;
  AdwBin *pane_slot;
} EvoPaneRowPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (EvoPaneRow, evo_pane_row, ADW_TYPE_ACTION_ROW)

enum { PROP_PANE = 1 };

static EvoPaneRowPrivate *private_of (void *self) {
  return evo_pane_row_get_instance_private (self);
}

GtkWidget *evo_pane_row_get_holder (EvoPaneRow *self) {
  return private_of (self)->holder;
}

void evo_pane_row_set_value (void *self, const char *value) {
  evo_ui_show_text (private_of (self)->value_label, value);
}

static void evo_pane_row_set_property (GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec) {
  adw_bin_set_child (private_of (object)->pane_slot, g_value_get_object (value));
}

static void evo_pane_row_class_init (EvoPaneRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  object_class->set_property = evo_pane_row_set_property;
  g_object_class_install_property (
      object_class, PROP_PANE,
      g_param_spec_object ("pane", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("base/pane-row.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, EvoPaneRow, value_label);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPaneRow, holder);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPaneRow, pane_slot);
}

static void evo_pane_row_init (EvoPaneRow *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
