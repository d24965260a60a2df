#include "app/widgets/evo-kind-controls.h"

#include "app/page/evo-page.h"
#include "app/base/evo-field-row.h"
#include "app/widgets/evo-grid-editor.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-kinds.h"

#define KIND_KEY "evo-kind"
#define ROW_KEY "evo-grid-row"

static void on_kind_clicked (GtkWidget *button, const EvoKind *kind) {
  gtk_widget_activate_action (button, "set.kind", "s", kind->name);
}

static void show_kind (GtkToggleButton *button, const EvoScene *scene) {
  gtk_toggle_button_set_active (button,
                                g_object_get_data (G_OBJECT (button), KIND_KEY) == scene->kind);
}

/* The buttons have no "action-name": GTK 4.8 would leave the first one pressed. */
void evo_kind_controls_add_buttons (GtkBox *box, EvoPageId page) {
  const EvoKind *kind = NULL;
  for (size_t i = 0; (kind = evo_kinds_get (i)) != NULL; i++) {
    if (kind->page != page || kind->label == NULL)
      continue;
    g_autofree char *name = g_strconcat ("kind-", kind->name, NULL);
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (kind->label), "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL),
              *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "name", name,
                                      "hexpand", TRUE, "focus-on-click", FALSE, "group",
                                      gtk_widget_get_first_child (GTK_WIDGET (box)), NULL);
    gtk_widget_set_tooltip_text (button, kind->hint != NULL ? _ (kind->hint) : NULL);
    evo_ui_set_accessible_name (button, _ (kind->label));
    g_object_set_data (G_OBJECT (button), KIND_KEY, (void *) kind);
    g_signal_connect (button, "clicked", G_CALLBACK (on_kind_clicked), (void *) kind);
    evo_page_watch (button, G_CALLBACK (show_kind));
    gtk_box_append (box, button);
  }
  gtk_widget_add_css_class (GTK_WIDGET (box), "linked");
}

typedef struct {
  const char *name; /* of the field */
  GtkLabel *size;
  EvoGridEditor *editor;
} GridRow;

static void show_grid (AdwExpanderRow *row, const EvoScene *scene) {
  GridRow *self = g_object_get_data (G_OBJECT (row), ROW_KEY);
  g_autoptr (EvoGrid) grid = evo_scene_get_grid (scene, self->name);
  gtk_widget_set_visible (GTK_WIDGET (row), grid != NULL);
  if (grid == NULL)
    return;
  g_autofree char *size = g_strdup_printf ("%zu×%zu", grid->rows, grid->columns);
  evo_ui_show_text (self->size, grid->rows * grid->columns == 1 ? _ ("One Cell") : size);
  evo_grid_editor_show (self->editor, grid, scene);
}

static void on_grid_edited (EvoGridEditor *editor, const EvoGridChange *change, GridRow *self) {
  evo_edit_grid (evo_page_stop_for_edit (editor), evo_page_get_id (editor), self->name, *change);
}

static AdwExpanderRow *make_grid_row (const EvoField *field) {
  GridRow *self = g_new (GridRow, 1);
  *self =
      (GridRow){field->name, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                g_object_new (EVO_TYPE_GRID_EDITOR, NULL)};
  g_autofree char *hint = g_markup_escape_text (field->hint != NULL ? _ (field->hint) : "", -1);
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "expanded", TRUE, "name", field->name,
                                      "title", _ (field->label), "subtitle", hint, NULL);
  g_object_set_data_full (G_OBJECT (row), ROW_KEY, self, g_free);
  gtk_widget_add_css_class (GTK_WIDGET (self->size), "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self->editor), "row-body");
  adw_expander_row_add_action (row, GTK_WIDGET (self->size));
  adw_expander_row_add_row (row, g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE,
                                               "focusable", FALSE, "child", self->editor, NULL));
  if (field->control == EVO_CONTROL_ROWS)
    evo_grid_editor_fix_columns (self->editor, (size_t) field->most);
  g_signal_connect (self->editor, "edited", G_CALLBACK (on_grid_edited), self);
  evo_page_watch (GTK_WIDGET (row), G_CALLBACK (show_grid));
  return row;
}

/* Kinds that have a field of the same name share its row. */
void evo_kind_controls_add_rows (AdwPreferencesGroup *group, EvoPageId page) {
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  AdwExpanderRow *grid = NULL;
  const EvoKind *kind = NULL;
  for (size_t i = 0; (kind = evo_kinds_get (i)) != NULL; i++)
    for (const EvoField *field = kind->fields; kind->page == page && field->name != NULL; field++) {
      if (field->control == EVO_CONTROL_NONE || !g_hash_table_add (names, (void *) field->name))
        continue;
      if (field->control == EVO_CONTROL_GRID || field->control == EVO_CONTROL_ROWS) {
        grid = make_grid_row (field);
        adw_preferences_group_add (group, GTK_WIDGET (grid));
        continue;
      }
      GtkWidget *row = g_object_new (EVO_TYPE_FIELD_ROW, "field", field->name, NULL);
      if (field->is_detail && grid != NULL)
        adw_expander_row_add_row (grid, row);
      else
        adw_preferences_group_add (group, row);
    }
}
