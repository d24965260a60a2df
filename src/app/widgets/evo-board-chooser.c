#include "app/widgets/evo-board-chooser.h"

#include "app/base/evo-dialogs.h"
#include "app/page/evo-page.h"
#include "app/widgets/evo-mask-editor.h"
#include "io/graph/evo-graph-reader.h"
#include "io/grid/evo-buttons-reader.h"
#include "io/options/evo-board-name.h"
#include "scene/document/evo-worker.h"

/* The entries of the list. Before these come the four ways to wrap, and after them the toys. */
enum {
  RHOMBUS = EVO_WRAP_BOTH + 1,
  HEXAGON,
  TRIANGLE,
  HOLES,
  BOX,
  GRAPH,
  BUTTONS,
  FIRST_TOY,
  DELUXE = FIRST_TOY + 2 /* the one toy whose move can be chosen */
};

#define SQUARE_STENCILS 4 /* the first entries of the list of moves; the pieces follow */
#define FIRST_LAYERS 3

struct _EvoBoardChooser {
  AdwPreferencesGroup parent;
  AdwComboRow *shape, *move;
  GtkSpinButton *layers, *rows, *columns;
  GtkWidget *layers_row, *rows_row, *columns_row, *holes_row, *open_graph, *open_buttons;
  EvoMaskEditor *holes;
  GtkLabel *problem;

  /* The last graph, mask and buttons that were shown, painted or opened. */
  EvoGraph *graph;
  EvoGrid *mask, *buttons;
  EvoWorker *reader;
};

G_DEFINE_FINAL_TYPE (EvoBoardChooser, evo_board_chooser, ADW_TYPE_PREFERENCES_GROUP)

static guint chosen_signal;

static void show_controls (EvoBoardChooser *self) {
  const guint shape = adw_combo_row_get_selected (self->shape);
  const gboolean has_columns = shape <= RHOMBUS || shape == HOLES || shape == BOX;
  const char *name = has_columns ? _ ("Rows") : _ ("Cells on a Side");
  gtk_widget_set_visible (self->layers_row, shape == BOX);
  gtk_widget_set_visible (self->rows_row, shape < GRAPH);
  gtk_widget_set_visible (self->columns_row, has_columns);
  gtk_widget_set_visible (GTK_WIDGET (self->move),
                          shape < RHOMBUS || shape == HOLES || shape == DELUXE);
  gtk_widget_set_visible (self->holes_row, shape == HOLES);
  gtk_widget_set_visible (self->open_graph, shape == GRAPH);
  gtk_widget_set_visible (self->open_buttons, shape == BUTTONS);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->rows_row), name);
  evo_ui_set_tip (GTK_WIDGET (self->rows), name);
  evo_ui_show_text (self->problem, NULL);
}

/* Resizes a mask, and adds no holes. The first mask gets one in the middle. */
static EvoGrid *fit_mask (const EvoGrid *old, size_t rows, size_t columns) {
  EvoGrid *mask = evo_grid_new (rows, columns);
  for (size_t r = 0; r < rows; r++)
    for (size_t c = 0; c < columns; c++)
      evo_grid_set (mask, r, c,
                    old == NULL || r >= old->rows || c >= old->columns ? 1
                                                                       : evo_grid_get (old, r, c));
  if (old == NULL && rows * columns > 1)
    evo_grid_set (mask, rows / 2, columns / 2, 0);
  return mask;
}

static void read_controls (EvoBoardChooser *self, EvoBoard *board) {
  const guint shape = adw_combo_row_get_selected (self->shape),
              move = adw_combo_row_get_selected (self->move);
  const size_t rows = (size_t) gtk_spin_button_get_value_as_int (self->rows),
               columns = (size_t) gtk_spin_button_get_value_as_int (self->columns);
  if (shape <= RHOMBUS || shape == HOLES)
    *board = (EvoBoard){rows, columns, shape < RHOMBUS ? (EvoWrap) shape : EVO_WRAP_NONE,
                        .stencil = *EVO_HEX};
  else if (shape == BOX)
    evo_board_set_box (board, (size_t) gtk_spin_button_get_value_as_int (self->layers), rows,
                       columns);
  else if (shape == GRAPH)
    evo_board_set_graph (board, self->graph);
  else if (shape == BUTTONS)
    evo_board_set_buttons (board, self->buttons);
  else if (shape >= FIRST_TOY)
    *board = evo_toys[shape - FIRST_TOY].board;
  else
    evo_board_set_hexagonal (board, shape == HEXAGON ? EVO_BOARD_HEXAGON : EVO_BOARD_TRIANGLE,
                             rows);
  if (gtk_widget_get_visible (GTK_WIDGET (self->move))) {
    board->stencil = evo_stencils[move < SQUARE_STENCILS ? move : 0].stencil;
    board->piece =
        move < SQUARE_STENCILS ? EVO_PIECE_NONE : EVO_PIECE_ROOK + (move - SQUARE_STENCILS);
  }
  if (shape == HOLES) {
    board->rows = MIN (rows, EVO_MAX_MATRIX_CELLS / columns);
    board->mask = fit_mask (self->mask, board->rows, columns);
  }
}

static EvoCell get_toy_modulus (EvoBoardChooser *self) {
  const guint shape = adw_combo_row_get_selected (self->shape);
  return shape >= FIRST_TOY ? evo_toys[shape - FIRST_TOY].modulus : 0;
}

static void on_changed (EvoBoardChooser *self) {
  g_auto (EvoBoard) board = {0};
  show_controls (self);
  read_controls (self, &board);
  g_signal_emit (self, chosen_signal, 0, &(EvoBoardChoice){&board, get_toy_modulus (self)});
}

static void on_painted (EvoBoardChooser *self, EvoGrid *mask) {
  evo_grid_replace (&self->mask, mask);
  on_changed (self);
}

static guint find_shape (const EvoBoard *board, EvoCell modulus) {
  static const guint of_kind[] = {[EVO_BOARD_HEXAGON] = HEXAGON,
                                  [EVO_BOARD_TRIANGLE] = TRIANGLE,
                                  [EVO_BOARD_BOX] = BOX,
                                  [EVO_BOARD_GRAPH] = GRAPH,
                                  [EVO_BOARD_BUTTONS] = BUTTONS};
  for (guint i = 0; i < EVO_TOYS; i++)
    if (evo_board_is_rectangle (board)
            ? modulus == evo_toys[i].modulus && evo_board_equal (board, &evo_toys[i].board)
            : board->kind == evo_toys[i].board.kind)
      return FIRST_TOY + i;
  if (!evo_board_is_rectangle (board))
    return of_kind[board->kind];
  if (board->mask != NULL)
    return HOLES;
  return evo_stencil_is_hex (&board->stencil) ? RHOMBUS : (guint) board->wrap;
}

static void show_size (EvoBoardChooser *self, const EvoBoard *board) {
  const size_t rows = evo_board_get_side (board);
  evo_ui_show (self->rows, self, "value", (double) rows, NULL);
  evo_ui_show (self->columns, self, "value",
               (double) (evo_board_traits[board->kind].dimensions == 1 ? rows : board->columns),
               NULL);
  if (board->layers > 0)
    evo_ui_show (self->layers, self, "value", (double) board->layers, NULL);
}

void evo_board_chooser_show (EvoBoardChooser *self, const EvoBoard *board, EvoCell modulus) {
  const EvoNamedStencil *move = evo_stencil_identify (&board->stencil);
  g_auto (EvoBoard) shown = {0};
  read_controls (self, &shown);
  if (board->mask != NULL) {
    evo_grid_replace (&self->mask, board->mask);
    evo_mask_editor_show (self->holes, board->mask);
  }
  /* A rectangle that passes through the size of a toy stays a rectangle. */
  if (evo_board_equal (board, &shown) &&
      (get_toy_modulus (self) == 0 || get_toy_modulus (self) == modulus))
    return;
  if (board->graph != NULL) {
    G_GNUC_UNUSED g_autoptr (EvoGraph) old = self->graph;
    self->graph = evo_graph_ref (board->graph);
  }
  if (board->buttons != NULL)
    evo_grid_replace (&self->buttons, board->buttons);
  evo_ui_show (self->shape, self, "selected", find_shape (board, modulus), NULL);
  if (board->piece != EVO_PIECE_NONE)
    evo_ui_show (self->move, self, "selected", SQUARE_STENCILS + (board->piece - EVO_PIECE_ROOK),
                 NULL);
  else if (move != NULL && !evo_stencil_is_hex (&move->stencil))
    evo_ui_show (self->move, self, "selected", (guint) (move - evo_stencils), NULL);
  if (evo_board_traits[board->kind].dimensions > 0)
    show_size (self, board);
  show_controls (self);
}

typedef struct {
  char *path, *note;
  EvoCell modulus;
  gboolean of_buttons;
  EvoBoard board;
  GError *error;
} Opening;

static void read_file (void *job, EvoProgress *progress) {
  Opening *opening = job;
  if (opening->of_buttons) {
    g_autoptr (EvoGrid) buttons =
        evo_buttons_read (opening->path, opening->modulus, NULL, &opening->note, &opening->error);
    if (buttons != NULL)
      evo_board_set_buttons (&opening->board, buttons);
    return;
  }
  g_autoptr (EvoGraph) graph =
      evo_graph_read_file (opening->path, NULL, progress, &opening->note, &opening->error);
  if (graph != NULL)
    evo_board_set_graph (&opening->board, graph);
}

static void on_file_read (void *job, void *owner) {
  Opening *opening = job;
  EvoBoardChooser *self = owner;
  evo_ui_show_error (self->problem, opening->error);
  if (opening->error != NULL)
    return;
  g_signal_emit (self, chosen_signal, 0, &(EvoBoardChoice){&opening->board, 0});
  if (opening->note != NULL)
    evo_ui_notify (GTK_WIDGET (self), "%s", opening->note);
}

static void opening_free (void *job) {
  Opening *opening = job;
  evo_board_clear (&opening->board);
  g_clear_error (&opening->error);
  g_free (opening->note);
  g_free (opening->path);
  g_free (opening);
}

static void on_file_chosen (GtkWidget *widget, const char *path) {
  EvoBoardChooser *self = EVO_BOARD_CHOOSER (widget);
  const Opening opening = {g_strdup (path), .modulus = evo_page_get_scene (self)->modulus,
                           .of_buttons = adw_combo_row_get_selected (self->shape) == BUTTONS};
  evo_worker_submit (self->reader, g_memdup2 (&opening, sizeof opening));
}

static void on_open (EvoBoardChooser *self, GtkWidget *row) {
  evo_ui_choose_file (GTK_WIDGET (self),
                      row == self->open_graph ? _ ("Open a Graph") : _ ("Open Buttons"), NULL,
                      on_file_chosen);
}

static void evo_board_chooser_dispose (GObject *object) {
  EvoBoardChooser *self = EVO_BOARD_CHOOSER (object);
  g_clear_pointer (&self->reader, evo_worker_free);
  g_clear_pointer (&self->graph, evo_graph_unref);
  evo_grid_replace (&self->mask, NULL);
  evo_grid_replace (&self->buttons, NULL);
  G_OBJECT_CLASS (evo_board_chooser_parent_class)->dispose (object);
}

static void evo_board_chooser_class_init (EvoBoardChooserClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_board_chooser_dispose;
  chosen_signal = evo_ui_add_signal_with (class, "chosen");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("widgets/board-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, shape);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, move);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, rows);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, columns);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, rows_row);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, columns_row);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, open_graph);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, problem);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, layers);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, layers_row);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, holes);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, holes_row);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardChooser, open_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_painted);
}

static void evo_board_chooser_init (EvoBoardChooser *self) {
  static const EvoWorkerKind reading = {read_file, on_file_read, .free = opening_free};
  self->reader = evo_ui_new_worker (&reading, self);
  self->graph = evo_graph_new_petersen ();
  self->buttons =
      evo_grid_read_inline ("1,1,0,0,1,0/0,1,1,0,0,0/1,0,0,1,0,1/0,0,1,1,1,0/0,1,0,0,1,1", 2, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_ui_show_whole_choices (self->shape);
  gtk_spin_button_set_increments (self->layers, 1, 10);
  evo_ui_show_number (self->layers, self, FIRST_LAYERS, 1, EVO_MAX_GRID_SIDE);
  for (size_t i = 0; i < EVO_TOYS; i++)
    gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->shape)),
                            _ (evo_toys[i].title));
  evo_ui_show (self->shape, self, "selected", FIRST_TOY, NULL);
  show_controls (self);
}
