#include "app/curve/evo-superposition.h"

#include "app/page/evo-page.h"
#include "scene/kinds/curve/evo-curve-edits.h"

struct _EvoSuperposition {
  GtkBox parent;
  EvoFq *fq;
};

G_DEFINE_FINAL_TYPE (EvoSuperposition, evo_superposition, GTK_TYPE_BOX)

static size_t find_row (GtkWidget *control) {
  size_t index = 0;
  for (GtkWidget *row = gtk_widget_get_parent (control);
       (row = gtk_widget_get_prev_sibling (row)) != NULL;)
    index++;
  return index;
}

static void on_factor_changed (EvoSuperposition *self, GtkSpinButton *control) {
  const uint32_t number = (uint32_t) gtk_spin_button_get_value_as_int (control);
  evo_edit_set_phase (evo_page_stop_for_edit (self), self->fq, find_row (GTK_WIDGET (control)),
                      self->fq->degree == 1 ? self->fq->logs[number] : number);
}

static void on_remove (EvoSuperposition *self, GtkWidget *button) {
  evo_edit_remove_wave (evo_page_stop_for_edit (self), self->fq, find_row (button));
}

static GtkWidget *append_row (EvoSuperposition *self) {
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8),
            *factor = gtk_spin_button_new_with_range (0, 1, 1);
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                    "has-frame", FALSE, NULL);
  evo_ui_set_tip (remove, _ ("Take It Out of the Sum"));
  g_object_set (factor, "wrap", TRUE, "max-width-chars", 4, NULL);
  g_signal_connect_swapped (factor, "value-changed", G_CALLBACK (on_factor_changed), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE,
                                               "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append (GTK_BOX (row), factor);
  gtk_box_append (GTK_BOX (row), remove);
  gtk_box_append (GTK_BOX (self), row);
  return row;
}

/* Over F_p the factor is a residue, and otherwise a power of t. */
static void show_row (EvoSuperposition *self, GtkWidget *row, EvoWave wave) {
  const EvoFq *fq = self->fq;
  GtkWidget *label = gtk_widget_get_first_child (row),
            *factor = gtk_widget_get_next_sibling (label);
  g_autofree char *point = evo_curve_describe_point (fq, evo_wave_get_point (wave, fq)),
                  *name = g_strconcat (point, fq->degree == 1 ? " ×" : " × t^", NULL);
  gtk_label_set_text (GTK_LABEL (label), name);
  evo_ui_set_tip (factor, fq->degree == 1 ? _ ("Its coefficient in the sum")
                                          : _ ("The power of t that multiplies it"));
  if (fq->degree == 1)
    evo_ui_show_number (factor, self, fq->powers[wave.phase], 1, fq->units);
  else
    evo_ui_show_number (factor, self, wave.phase, 0, fq->units - 1);
}

void evo_superposition_show (EvoSuperposition *self, const GArray *waves, EvoFq *fq) {
  G_GNUC_UNUSED g_autoptr (EvoFq) old = self->fq;
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));
  self->fq = evo_fq_ref (fq);
  for (guint i = 0; i < waves->len; i++, row = gtk_widget_get_next_sibling (row)) {
    row = row != NULL ? row : append_row (self);
    show_row (self, row, g_array_index (waves, EvoWave, i));
  }
  while (row != NULL) {
    GtkWidget *spare = row;
    row = gtk_widget_get_next_sibling (row);
    g_signal_handlers_disconnect_by_data (
        gtk_widget_get_next_sibling (gtk_widget_get_first_child (spare)), self);
    gtk_box_remove (GTK_BOX (self), spare);
  }
}

static void evo_superposition_finalize (GObject *object) {
  g_clear_pointer (&EVO_SUPERPOSITION (object)->fq, evo_fq_unref);
  G_OBJECT_CLASS (evo_superposition_parent_class)->finalize (object);
}

static void evo_superposition_class_init (EvoSuperpositionClass *class) {
  G_OBJECT_CLASS (class)->finalize = evo_superposition_finalize;
}

static void evo_superposition_init (EvoSuperposition *self) {
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
}
