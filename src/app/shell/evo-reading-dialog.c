#include "app/shell/evo-reading-dialog.h"

#include "app/base/evo-dialogs.h"
#include "app/canvas/evo-canvas.h"

#define MOST_WIDTH 460
#define PICTURE_SIDE 128

struct _EvoReadingDialog {
  AdwWindow parent;
  GtkLabel *explanation;
  GtkListBox *readings;
  GArray *choices;
};

G_DEFINE_FINAL_TYPE (EvoReadingDialog, evo_reading_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

static void on_row_activated (EvoReadingDialog *self, GtkListBoxRow *row) {
  const EvoGridChoice *choice =
      &g_array_index (self->choices, EvoGridChoice, gtk_list_box_row_get_index (row));
  evo_ui_close_soon (GTK_WINDOW (self));
  g_signal_emit (self, chosen_signal, 0, choice->grid);
}

static GtkWidget *make_row (const EvoGridChoice *choice, EvoPalette *palette) {
  const EvoGrid *grid = choice->grid;
  g_autoptr (EvoPattern) cells = evo_grid_to_pattern (choice->grid, palette->count);
  g_autofree char *rows = g_strdup_printf (evo_ngettext ("%zu row", "%zu rows", grid->rows),
                                           grid->rows),
                  *columns = g_strdup_printf (
                      evo_ngettext ("%zu column", "%zu columns", grid->columns), grid->columns),
                  *size = g_strdup_printf (_ ("%s, %s"), rows, columns),
                  *name = g_strdup_printf (_ ("%s. %s"), choice->description, size),
                  *title = g_markup_escape_text (choice->description, -1);
  EvoCanvas *picture = evo_canvas_new_thumbnail (PICTURE_SIDE, PICTURE_SIDE);
  evo_canvas_set_content (picture, &(EvoView){.pattern = cells, .palette = palette});
  g_object_set (picture, "can-target", FALSE, "valign", GTK_ALIGN_CENTER, "margin-top", 12,
                "margin-bottom", 12, NULL);

  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", size,
                                 "activatable", TRUE, NULL);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), GTK_WIDGET (picture));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  evo_ui_set_accessible_name (row, name);
  return row;
}

EvoReadingDialog *evo_reading_dialog_present (GtkWindow *parent, GArray *choices,
                                              EvoPalette *palette, const char *refusal) {
  EvoReadingDialog *self = evo_ui_new_dialog (EVO_TYPE_READING_DIALOG, parent, MOST_WIDTH, -1);
  self->choices = g_array_ref (choices);
  if (choices->len == 1) {
    g_autofree char *text = g_strdup_printf (_ ("%s Or choose this reading."), refusal);
    gtk_label_set_text (self->explanation, text);
  }
  for (guint i = 0; i < choices->len; i++)
    gtk_list_box_append (self->readings,
                         make_row (&g_array_index (choices, EvoGridChoice, i), palette));
  gtk_window_set_focus (GTK_WINDOW (self),
                        GTK_WIDGET (gtk_list_box_get_row_at_index (self->readings, 0)));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

static void evo_reading_dialog_finalize (GObject *object) {
  g_array_unref (EVO_READING_DIALOG (object)->choices);
  G_OBJECT_CLASS (evo_reading_dialog_parent_class)->finalize (object);
}

static void evo_reading_dialog_class_init (EvoReadingDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_reading_dialog_finalize;
  chosen_signal = evo_ui_add_signal_with (class, "chosen");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("shell/reading-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoReadingDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, EvoReadingDialog, readings);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void evo_reading_dialog_init (EvoReadingDialog *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
