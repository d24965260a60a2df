#include "app/board/evo-board-page.h"

#include "app/board/evo-big-clicks.h"
#include "app/board/evo-board-stage.h"
#include "app/board/evo-light-placer.h"
#include "app/widgets/evo-palette-picker.h"
#include "app/widgets/evo-stencil-editor.h"
#include "app/widgets/evo-style-picker.h"
#include "compute/analysis/evo-recognition.h"
#include "compute/live/evo-diagonal.h"
#include "report/evo-cell-names.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/board/evo-kind-board.h"
#include "scene/kinds/shadows/evo-shadow-edits.h"

struct _EvoBoardPage {
  EvoPage parent;
  EvoBoardStage *board_stage;
  EvoSlider *modulus;
  GtkSwitch *finite, *wrapped;
  GtkToggleButton *click_tool, *paint_tool, *stamp_tool;
  GtkSpinButton *rows, *columns, *side, *chased;
  GtkWidget *diagonal, *next_step, *shape_row, *backwards;
  GtkWidget *board_actions, *tools, *back_to_clicks;
  EvoCanvas *shadows;
  EvoLightPlacer *placer;
  EvoStylePicker *styles;
  EvoBigClicks *big_clicks;
  AdwBin *laying;
  EvoLayPanel *lay;
  EvoStencilEditor *stencil;
  EvoPalettePicker *palette;

  unsigned offered_step;
};

G_DEFINE_FINAL_TYPE (EvoBoardPage, evo_board_page, EVO_TYPE_PAGE)

static void show_diagonal (EvoBoardPage *self, const EvoBoardParameters *board) {
  gtk_widget_set_visible (self->diagonal, board->diagonal > 0);
  evo_ui_show_number (self->side, self, board->diagonal, 1, EVO_MAX_DIAGONAL);
  evo_ui_show_number (self->chased, self, board->chased, 1, board->diagonal + 1);
}

/* A new length is chased as far as it goes. */
static void on_diagonal_changed (EvoBoardPage *self, GtkSpinButton *changed) {
  evo_edit_chase_diagonal (
      evo_page_stop_for_edit (self), (unsigned) gtk_spin_button_get_value_as_int (self->side),
      changed == self->chased ? (unsigned) gtk_spin_button_get_value_as_int (changed) : G_MAXUINT);
}

static void show_board_controls (EvoBoardPage *self, const EvoScene *scene) {
  const EvoLiveBoard *board = evo_scene_get_live_board (scene);
  const gboolean finite = evo_live_board_is_finite (board);
  g_autofree char *shape = evo_name_board (&board->shape);
  evo_pane_row_set_value (self->shape_row, shape);
  evo_stencil_editor_show (self->stencil, scene);
  evo_lay_panel_show (self->lay, scene);
  show_diagonal (self, evo_scene_as_board (scene));
  evo_ui_show (self->finite, self, "active", finite, NULL);
  gtk_widget_set_visible (self->backwards, !finite && evo_stencil_is_plus (&board->shape.stencil));
  if (finite) {
    evo_ui_show (self->wrapped, self, "active", board->shape.wrap != EVO_WRAP_NONE, NULL);
    evo_ui_show (self->rows, self, "value", (double) board->shape.rows, NULL);
    evo_ui_show (self->columns, self, "value", (double) board->shape.columns, NULL);
  }
}

static void evo_board_page_show_controls (EvoPage *page, const EvoScene *scene) {
  EvoBoardPage *self = EVO_BOARD_PAGE (page);
  evo_palette_picker_show (self->palette, scene, NULL);
  g_auto (fmpz) step = 0;
  if (!scene->kind->holds_board)
    evo_scene_get_moment (scene, &step);
  evo_slider_set_moduli (self->modulus, step > 0 ? N_ ("evolution") : NULL);
  if (scene->kind->holds_board)
    show_board_controls (self, scene);
  else
    evo_style_picker_show (self->styles, scene, TRUE);
}

static void put_tool_down (EvoBoardPage *self) {
  gtk_toggle_button_set_active (self->click_tool, TRUE);
}

/* Either the user clicks and the lights follow, or the user places lights and the clicks follow.
 * Each has its own picture and controls. */
static void evo_board_page_show_scene (EvoPage *page, const EvoScene *scene, gboolean reframed) {
  EvoBoardPage *self = EVO_BOARD_PAGE (page);
  const gboolean clicks = scene->kind->holds_board;
  void *const for_clicks[] = {self->board_stage, self->laying, self->board_actions,
                              self->tools,       self->lay,    self->shape_row},
              *const for_lights[] = {self->shadows, self->placer, self->styles,
                                     self->back_to_clicks};
  for (size_t i = 0; i < G_N_ELEMENTS (for_clicks); i++)
    gtk_widget_set_visible (for_clicks[i], clicks);
  for (size_t i = 0; i < G_N_ELEMENTS (for_lights); i++)
    gtk_widget_set_visible (for_lights[i], !clicks);
  if (clicks) {
    evo_board_stage_show (self->board_stage, scene, reframed);
    return;
  }
  put_tool_down (self);
  gtk_widget_set_visible (self->backwards, FALSE);
  gtk_widget_set_visible (self->diagonal, FALSE);
  gtk_widget_set_visible (self->next_step, FALSE);
  evo_page_use_canvas (page, self->shadows);
  evo_light_placer_show (self->placer, scene, reframed);
}

/* A cylinder, which only Quiet or a file can give, stays one until the switch is turned off. */
static void on_size_changed (EvoBoardPage *self) {
  const gboolean finite = gtk_switch_get_active (self->finite);
  const EvoWrap old = evo_scene_get_live_board (evo_page_get_scene (self))->shape.wrap,
                wrap = old != EVO_WRAP_NONE ? old : EVO_WRAP_BOTH;
  evo_edit_resize_board (evo_page_stop_for_edit (self),
                         finite ? (size_t) gtk_spin_button_get_value_as_int (self->rows) : 0,
                         finite ? (size_t) gtk_spin_button_get_value_as_int (self->columns) : 0,
                         gtk_switch_get_active (self->wrapped) ? wrap : EVO_WRAP_NONE);
}

static void make_room (EvoBoardPage *self, GtkSpinButton *side, const fmpz *cells) {
  evo_ui_show (side, self, "value", MAX (gtk_spin_button_get_value (side), fmpz_get_d (cells)),
               NULL);
}

/* A board that is made finite is large enough for the clicks so far. */
static void on_finite_toggled (EvoBoardPage *self) {
  g_autoptr (EvoPattern) clicked =
      evo_canvas_get_whole (evo_board_stage_get_clicks (self->board_stage));
  if (clicked != NULL) {
    make_room (self, self->rows, &evo_pattern_get_bounds (clicked)->height);
    make_room (self, self->columns, &evo_pattern_get_bounds (clicked)->width);
  }
  on_size_changed (self);
}

static void on_tool_toggled (EvoBoardPage *self) {
  EvoTool tool = gtk_toggle_button_get_active (self->paint_tool) ? EVO_TOOL_PAINT : EVO_TOOL_CLICK;
  if (gtk_toggle_button_get_active (self->stamp_tool))
    tool = EVO_TOOL_STAMP;
  evo_board_stage_set_tool (self->board_stage, tool);
}

static void on_laid (EvoBoardPage *self) {
  put_tool_down (self);
  gtk_widget_grab_focus (GTK_WIDGET (evo_page_get_canvas (EVO_PAGE (self))));
}

/* `traced` is NULL unless a step has just been traced to its end. */
static void on_traced (EvoBoardPage *self, const EvoRecognition *traced) {
  self->offered_step = traced != NULL ? traced->step + 1 : 0;
  g_autofree char *label = g_strdup_printf (_ ("Next: Step %u"), self->offered_step);
  g_object_set (self->next_step, "label", label, "visible",
                traced != NULL && evo_lay_panel_has_step (self->lay, self->offered_step), NULL);
}

static void on_next_step (EvoBoardPage *self) {
  evo_lay_panel_trace_step (self->lay, self->offered_step);
}

static void on_click_lights (EvoBoardPage *self) {
  evo_edit_click_lights (evo_page_stop_for_edit (self));
}

static void on_cast_shadows (EvoBoardPage *self) {
  const EvoLiveBoard *board = evo_scene_get_live_board (evo_page_get_scene (self));
  g_autoptr (EvoPattern) lights = evo_sparse_grid_to_pattern (board->lights, board->modulus);
  evo_edit_cast_shadows (evo_page_stop_for_edit (self), lights);
  evo_column_go_back (evo_page_get_column (self));
}

static void on_clear (EvoBoardPage *self) {
  evo_edit_clear_board (evo_page_stop_for_edit (self));
}

static void evo_board_page_take_grid (EvoPage *page, EvoGrid *grid, EvoCell modulus,
                                      const EvoStencil *stencil, EvoWrap wrap) {
  EvoBoardPage *self = EVO_BOARD_PAGE (page);
  if (stencil == NULL && !evo_page_get_scene (self)->kind->holds_board) {
    g_autoptr (EvoPattern) lights = evo_grid_to_pattern (grid, modulus);
    evo_edit_cast_shadows (evo_page_stop_for_edit (self), lights);
    return;
  }
  evo_lay_panel_set_grid (self->lay, grid);
  if (stencil != NULL) { /* from a page: it may be quiet on a board of its size */
    g_autoptr (EvoPattern) pattern = evo_grid_to_pattern_with (grid, modulus, stencil);
    evo_edit_lay (evo_page_stop_for_edit (self), pattern, grid->rows, grid->columns, wrap);
    evo_ui_notify (GTK_WIDGET (self), _ ("Play, Trace and Stamp now use this pattern"));
    return;
  }
  gtk_toggle_button_set_active (self->stamp_tool, TRUE);
  evo_ui_notify (GTK_WIDGET (self),
                 _ ("Click to stamp the %zu × %zu pattern, or choose Play or Trace"), grid->rows,
                 grid->columns);
}

/* The canvas that has a selection decides between the clicks and the lights. */
static void evo_board_page_adjust_to_canvas (EvoPage *page, EvoScene *scene) {
  EvoCanvas *canvas = evo_page_get_canvas (page);
  if (scene->kind->holds_board && !evo_rect_is_empty (evo_canvas_get_selection (canvas)))
    scene->lights = canvas == evo_board_stage_get_lights (EVO_BOARD_PAGE (page)->board_stage);
}

static void evo_board_page_class_init (EvoBoardPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  EvoPageClass *page_class = EVO_PAGE_CLASS (class);
  page_class->id = EVO_PAGE_BOARD;
  page_class->reports_itself = TRUE;
  page_class->show_controls = evo_board_page_show_controls;
  page_class->show_scene = evo_board_page_show_scene;
  page_class->take_grid = evo_board_page_take_grid;
  page_class->adjust_to_canvas = evo_board_page_adjust_to_canvas;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("board/board-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, board_stage);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, modulus);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, finite);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, wrapped);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, click_tool);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, paint_tool);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, stamp_tool);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, rows);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, columns);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, laying);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, diagonal);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, next_step);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, shape_row);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, big_clicks);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, side);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, backwards);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, chased);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, lay);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, stencil);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, palette);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, board_actions);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, tools);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, back_to_clicks);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, shadows);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, placer);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardPage, styles);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_finite_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_toggled);
  gtk_widget_class_bind_template_callback (widget_class, put_tool_down);
  gtk_widget_class_bind_template_callback (widget_class, on_laid);
  gtk_widget_class_bind_template_callback (widget_class, on_traced);
  gtk_widget_class_bind_template_callback (widget_class, on_next_step);
  gtk_widget_class_bind_template_callback (widget_class, on_click_lights);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_cast_shadows);
  gtk_widget_class_bind_template_callback (widget_class, on_diagonal_changed);
}

static void evo_board_page_init (EvoBoardPage *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_increments (self->side, 1, 10);
  gtk_spin_button_set_increments (self->chased, 1, 10);
  evo_slider_set_title (self->modulus, _ ("Colours"));
  evo_page_bind_slider (EVO_PAGE (self), "colors", self->modulus);
  evo_board_stage_attach (self->board_stage, self->lay);
  adw_bin_set_child (self->laying, evo_lay_panel_get_buttons (self->lay));
  evo_big_clicks_attach (self->big_clicks, evo_board_stage_get_clicks (self->board_stage));
  evo_page_set_panes (EVO_PAGE (self), GTK_ORIENTABLE (self->board_stage));
  evo_page_add_canvas (EVO_PAGE (self), evo_board_stage_get_clicks (self->board_stage));
  evo_page_add_canvas (EVO_PAGE (self), evo_board_stage_get_lights (self->board_stage));
  evo_light_placer_attach (self->placer, self->shadows);
  evo_page_add_canvas (EVO_PAGE (self), self->shadows);
}
