#include "app/canvas/evo-view-controls.h"

#include "compute/base/evo-rect.h"

struct _EvoViewControls {
  GtkBox parent;
  GtkMenuButton *go_to_button;
  GtkWidget *in_sight, *dive;
  GtkEditable *place;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (EvoViewControls, evo_view_controls, GTK_TYPE_BOX)

void evo_view_controls_ask_for_cell (EvoViewControls *self) {
  gtk_menu_button_popup (self->go_to_button);
  gtk_widget_grab_focus (GTK_WIDGET (self->place));
}

void evo_view_controls_show_dive (EvoViewControls *self, gboolean shown) {
  gtk_widget_set_visible (self->dive, shown);
}

void evo_view_controls_fold (EvoViewControls *self, gboolean folded) {
  gtk_widget_set_visible (self->in_sight, !folded);
}

static void put_away (EvoViewControls *self) {
  gtk_menu_button_popdown (self->go_to_button);
}

static void on_go (EvoViewControls *self) {
  g_auto (EvoPoint) cell = {0};
  g_autoptr (GError) error = NULL;
  const char *text = gtk_editable_get_text (self->place);
  const gboolean valid = evo_point_parse (text, &cell, &error);
  evo_ui_show_error (self->problem, error);
  evo_ui_set_css_class (GTK_WIDGET (self->place), "error", !valid);
  if (valid) {
    put_away (self);
    gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to", "s", text);
  }
}

static void evo_view_controls_class_init (EvoViewControlsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("canvas/view-controls.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoViewControls, go_to_button);
  gtk_widget_class_bind_template_child (widget_class, EvoViewControls, dive);
  gtk_widget_class_bind_template_child (widget_class, EvoViewControls, in_sight);
  gtk_widget_class_bind_template_child (widget_class, EvoViewControls, place);
  gtk_widget_class_bind_template_child (widget_class, EvoViewControls, problem);
  gtk_widget_class_bind_template_callback (widget_class, put_away);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
}

static void evo_view_controls_init (EvoViewControls *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
