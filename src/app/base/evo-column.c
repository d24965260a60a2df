#include "app/base/evo-column.h"

struct _EvoColumn {
  GtkBox parent;
  GtkStack *panes;
  GtkBox *controls;
  AdwBin *headline_slot, *echo_slot;
  GtkListBox *pane_rows;

  GtkWidget *open_row; /* or NULL */
  EvoCardNeeds needs;
};

G_DEFINE_FINAL_TYPE (EvoColumn, evo_column, GTK_TYPE_BOX)

static guint suited_signal;

gboolean evo_column_wants (const EvoColumn *self, GtkWidget *control) {
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (control));
  if (control == adw_bin_get_child (self->headline_slot))
    return !self->needs.hides_headline;
  if (self->needs.controls != NULL)
    return id != NULL && g_strv_contains ((const char *const *) self->needs.controls, id);
  return !gtk_widget_has_css_class (control, "on-request") &&
         !(self->needs.is_shown && gtk_widget_has_css_class (control, "introduction"));
}

/* Each control is in a slot. The column hides the slot, and so leaves the "visible" property of the
 * control to its owner. */
static void show_slots (EvoColumn *self) {
  gtk_widget_set_visible (GTK_WIDGET (self->echo_slot),
                          self->open_row != NULL && !self->needs.hides_headline);
  for (GtkWidget *slot = gtk_widget_get_first_child (GTK_WIDGET (self->controls)); slot != NULL;
       slot = gtk_widget_get_next_sibling (slot)) {
    GtkWidget *control = ADW_IS_BIN (slot) ? adw_bin_get_child (ADW_BIN (slot)) : NULL;
    if (control != NULL)
      gtk_widget_set_visible (slot,
                              gtk_widget_get_visible (control) && evo_column_wants (self, control));
  }
}

void evo_column_set_headline (EvoColumn *self, GtkWidget *headline, GtkWidget *echo) {
  adw_bin_set_child (self->headline_slot, headline);
  adw_bin_set_child (self->echo_slot, echo);
}

void evo_column_add_control (EvoColumn *self, GtkWidget *control, GtkWidget *next) {
  GtkWidget *below = next != NULL ? gtk_widget_get_parent (next) : GTK_WIDGET (self->pane_rows);
  gtk_box_insert_child_after (self->controls, g_object_new (ADW_TYPE_BIN, "child", control, NULL),
                              gtk_widget_get_prev_sibling (below));
  g_signal_connect_object (control, "notify::visible", G_CALLBACK (show_slots), self,
                           G_CONNECT_SWAPPED);
  show_slots (self);
}

static gboolean has_focus_within (EvoColumn *self) {
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

void evo_column_go_back (EvoColumn *self) {
  GtkWidget *row = g_steal_pointer (&self->open_row);
  const gboolean had_focus = has_focus_within (self);
  if (row == NULL)
    return;
  gtk_stack_set_visible_child_full (self->panes, "home", GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT);
  show_slots (self);
  if (had_focus && gtk_widget_is_visible (row))
    gtk_widget_grab_focus (row);
}

static void on_row_activated (EvoColumn *self, EvoPaneRow *row) {
  GtkWidget *holder = evo_pane_row_get_holder (row);
  self->open_row = GTK_WIDGET (row);
  gtk_stack_set_visible_child (self->panes, holder);
  show_slots (self);
  gtk_widget_grab_focus (gtk_widget_get_first_child (holder));
}

static void on_row_shown_or_hidden (EvoColumn *self, GParamSpec *spec, GtkWidget *row) {
  if (row == self->open_row)
    evo_column_go_back (self);
}

void evo_column_add_row (EvoColumn *self, EvoPaneRow *row, EvoPaneRow *next) {
  g_signal_connect_object (row, "notify::visible", G_CALLBACK (on_row_shown_or_hidden), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_insert (self->pane_rows, GTK_WIDGET (row),
                       next != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (next)) : -1);
  gtk_stack_add_child (self->panes, evo_pane_row_get_holder (row));
}

static void move_into (GtkBox *box, GtkWidget *child, GtkWidget *above) {
  if (gtk_widget_get_parent (child) == GTK_WIDGET (box))
    return;
  if (gtk_widget_get_parent (child) != NULL)
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (child)), child);
  gtk_box_insert_child_after (box, child, above);
}

void evo_column_take_card (EvoColumn *self, GtkWidget *card, GtkWidget *footer) {
  move_into (GTK_BOX (self), footer, GTK_WIDGET (self->echo_slot));
  move_into (self->controls, card, NULL);
}

void evo_column_suit_card (EvoColumn *self, EvoCardNeeds needs) {
  GtkWidget *headline = GTK_WIDGET (self->headline_slot), *rows = GTK_WIDGET (self->pane_rows),
            *above = needs.is_shown ? gtk_widget_get_prev_sibling (rows)
                                    : gtk_widget_get_first_child (GTK_WIDGET (self->controls));
  g_strfreev (self->needs.controls);
  self->needs = needs;
  self->needs.controls = g_strdupv (needs.controls);
  if (above != headline)
    gtk_box_reorder_child_after (self->controls, headline, above);
  evo_ui_set_css_class (GTK_WIDGET (self), "with-card", needs.is_shown);
  gtk_widget_set_visible (rows, !needs.hides_rows);
  if (needs.hides_rows)
    evo_column_go_back (self);
  show_slots (self);
  g_signal_emit (self, suited_signal, 0);
}

static void go_back (GtkWidget *self, const char *action, GVariant *unused) {
  evo_column_go_back (EVO_COLUMN (self));
}

static void evo_column_finalize (GObject *object) {
  g_strfreev (EVO_COLUMN (object)->needs.controls);
  G_OBJECT_CLASS (evo_column_parent_class)->finalize (object);
}

static void evo_column_class_init (EvoColumnClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_column_finalize;
  suited_signal = evo_ui_add_signal (class, "suited");
  gtk_widget_class_install_action (widget_class, "column.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "column.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "column.back", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("base/column.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoColumn, panes);
  gtk_widget_class_bind_template_child (widget_class, EvoColumn, controls);
  gtk_widget_class_bind_template_child (widget_class, EvoColumn, headline_slot);
  gtk_widget_class_bind_template_child (widget_class, EvoColumn, echo_slot);
  gtk_widget_class_bind_template_child (widget_class, EvoColumn, pane_rows);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void evo_column_init (EvoColumn *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
