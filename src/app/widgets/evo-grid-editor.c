#include "app/widgets/evo-grid-editor.h"

#include "app/base/evo-theme.h"
#include "app/canvas/evo-navigation.h"

#define TALL_PIXELS 260
#define TYPING_PAUSE_MS 900

struct _EvoGridEditor {
  GtkBox parent;
  EvoCanvas *cells;
  GtkSpinButton *rows, *columns, *k0;
  GtkWidget *k0_box, *turn, *reset, *flip_across, *flip_down;

  EvoGrid *grid; /* as shown */
  EvoCell modulus;
  size_t most_rows, most_columns;
  gboolean centred;
  unsigned typed;   /* the digits so far, for the cell at the cursor */
  guint32 typed_at; /* when the key was pressed, however late it is handled */
};

G_DEFINE_FINAL_TYPE (EvoGridEditor, evo_grid_editor, GTK_TYPE_BOX)

static guint edited_signal;

void evo_grid_editor_show (EvoGridEditor *self, EvoGrid *grid, const EvoScene *scene) {
  const gboolean single = grid->rows * grid->columns == 1;
  g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (grid, scene->modulus);
  g_autoptr (EvoPalette) palette = evo_theme_get_palette (&scene->colouring, scene->modulus, 0);
  evo_canvas_set_content (
      self->cells, &(EvoView){pattern, palette, .board = {grid->rows, .columns = grid->columns}});
  if (self->grid == NULL || self->grid->rows != grid->rows || self->grid->columns != grid->columns)
    evo_canvas_fit (self->cells);
  evo_grid_replace (&self->grid, grid);
  self->modulus = scene->modulus;

  evo_ui_show_number (self->rows, self, (double) grid->rows, 1, (double) self->most_rows);
  evo_ui_show_number (self->columns, self, (double) grid->columns, 1, (double) self->most_columns);
  evo_ui_show_number (self->k0, self, grid->cells[0] % self->modulus, 0, self->modulus - 1);
  gtk_widget_set_visible (self->k0_box, single && !self->centred);
  gtk_widget_set_visible (self->reset,
                          !single && !self->centred && gtk_widget_get_visible (self->turn));
}

void evo_grid_editor_fix_columns (EvoGridEditor *self, size_t most_rows) {
  self->most_rows = most_rows;
  gtk_widget_set_sensitive (GTK_WIDGET (self->columns), FALSE);
  gtk_widget_set_visible (self->turn, FALSE);
  gtk_widget_set_size_request (GTK_WIDGET (self->cells), -1, TALL_PIXELS);
}

void evo_grid_editor_keep_centred (EvoGridEditor *self, size_t longest_side) {
  self->centred = TRUE;
  self->most_rows = self->most_columns = longest_side;
  gtk_spin_button_set_increments (self->rows, 2, 2);
  gtk_spin_button_set_increments (self->columns, 2, 2);
}

static void edit (EvoGridEditor *self, EvoGridChange change) {
  g_signal_emit (self, edited_signal, 0, &change);
}

static void change_cell (EvoGridEditor *self, const EvoPoint *cell, EvoGridChangeKind kind,
                         int amount) {
  if (evo_rect_contains (&(EvoRect){0, 0, (slong) self->grid->columns, (slong) self->grid->rows},
                         cell))
    edit (self,
          (EvoGridChange){kind, fmpz_get_ui (&cell->y), fmpz_get_ui (&cell->x), .amount = amount});
}

static void on_press (const EvoPoint *cell, int times, void *owner) {
  EvoGridEditor *self = owner;
  self->typed = 0;
  evo_canvas_set_cursor (self->cells, cell);
  change_cell (self, cell, EVO_GRID_ADD, times);
}

/* Digits in quick succession make one number, for as long as that is below the modulus. */
static gboolean on_key (EvoGridEditor *self, guint key, guint code, GdkModifierType state,
                        GtkEventController *keys) {
  const int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  const guint32 now = gtk_event_controller_get_current_event_time (keys);
  const gboolean goes_on = now - self->typed_at < TYPING_PAUSE_MS;
  g_auto (EvoPoint) cell = {0};
  if (digit < 0 || (state & GDK_CONTROL_MASK) != 0) {
    self->typed = 0;
    return GDK_EVENT_PROPAGATE;
  }
  const unsigned longer = 10 * self->typed + (unsigned) digit;
  self->typed = goes_on && longer < self->modulus ? longer : (unsigned) digit;
  self->typed_at = now;
  evo_canvas_get_cursor (self->cells, &cell);
  evo_canvas_set_cursor (self->cells, &cell);
  change_cell (self, &cell, EVO_GRID_SET, (int) self->typed);
  return GDK_EVENT_STOP;
}

static void on_resized (EvoGridEditor *self) {
  const int odd = self->centred ? 1 : 0;
  evo_canvas_set_cursor (self->cells, NULL);
  edit (self, (EvoGridChange){
                  self->centred ? EVO_GRID_RESIZE_CENTRED : EVO_GRID_RESIZE,
                  .rows = (size_t) (gtk_spin_button_get_value_as_int (self->rows) | odd),
                  .columns = (size_t) (gtk_spin_button_get_value_as_int (self->columns) | odd)});
}

static void on_k0_changed (EvoGridEditor *self) {
  edit (self, (EvoGridChange){EVO_GRID_SET, .amount = gtk_spin_button_get_value_as_int (self->k0)});
}

static void on_reset (EvoGridEditor *self) {
  edit (self, (EvoGridChange){.kind = EVO_GRID_RESET});
}

static void on_turn (EvoGridEditor *self, GtkWidget *button) {
  EvoTurn turn = EVO_TURN_CLOCKWISE;
  if (button == self->flip_across || button == self->flip_down)
    turn = button == self->flip_across ? EVO_TURN_FLIP_ACROSS : EVO_TURN_FLIP_DOWN;
  evo_canvas_set_cursor (self->cells, NULL);
  edit (self, (EvoGridChange){EVO_GRID_TURN, .turn = turn});
}

static void evo_grid_editor_finalize (GObject *object) {
  evo_grid_replace (&EVO_GRID_EDITOR (object)->grid, NULL);
  G_OBJECT_CLASS (evo_grid_editor_parent_class)->finalize (object);
}

static void evo_grid_editor_class_init (EvoGridEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_grid_editor_finalize;
  edited_signal = evo_ui_add_signal_with (class, "edited");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("widgets/grid-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, cells);
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, columns);
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, k0);
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, k0_box);
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, reset);
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, turn);
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, flip_across);
  gtk_widget_class_bind_template_child (widget_class, EvoGridEditor, flip_down);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_k0_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
}

static void evo_grid_editor_init (EvoGridEditor *self) {
  self->most_rows = self->most_columns = EVO_MAX_GRID_SIDE;
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_canvas_make_inset (self->cells);
  evo_navigation_attach (self->cells, on_press, self);
}
