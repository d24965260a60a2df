#include "app/puzzle/evo-puzzle-page.h"

#include "app/base/evo-busy-bar.h"
#include "app/base/evo-play-button.h"
#include "app/base/evo-theme.h"
#include "app/puzzle/evo-game-setup.h"
#include "app/puzzle/evo-level-list.h"
#include "app/puzzle/evo-puzzle-stage.h"
#include "app/widgets/evo-palette-picker.h"
#include "render/chart/evo-chase-plot.h"
#include "report/evo-cell-names.h"
#include "report/evo-puzzle-report.h"
#include "scene/kinds/puzzle/evo-game-report.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/puzzle/evo-puzzle-edits.h"

#define FOLLOW_MS 350
#define CHASE_MS 600
#define TABLE_WIDTH 250

struct _EvoPuzzlePage {
  EvoPage parent;
  EvoGameSetup *setup;
  EvoLevelList *levels;
  AdwBin *level;
  EvoPaneRow *game_row, *own_row;
  EvoSlider *modulus;
  EvoPuzzleStage *puzzle_stage;
  GtkToggleButton *follow, *chase;
  GtkWidget *restart, *stepper, *chase_section;
  GtkLabel *which, *table_words;
  GtkDrawingArea *table;
  EvoPalettePicker *palette;
  EvoBusyBar *solving;

  EvoWorker *solver;
  EvoAnswer answer;  /* the last that was found, which may be to an earlier position */
  EvoTiling *tiling; /* of that answer's board, unless it is large */
};

G_DEFINE_FINAL_TYPE (EvoPuzzlePage, evo_puzzle_page, EVO_TYPE_PAGE)

/* NULL until the present position has been solved. */
static const EvoAnswer *get_answer (EvoPuzzlePage *self) {
  const EvoSolution *solution = self->answer.solution;
  return solution != NULL && evo_puzzle_equal (&solution->puzzle,
                                               evo_scene_get_puzzle (evo_page_get_scene (self)))
             ? &self->answer
             : NULL;
}

static void show_stepper (EvoPuzzlePage *self, EvoHelp help) {
  const gboolean has_several = self->answer.all != NULL && self->answer.all->len > 1;
  g_autofree char *text = has_several ? evo_describe_chosen_solution (&self->answer) : NULL;
  gtk_widget_set_visible (self->stepper, has_several && help == EVO_HELP_SOLUTION);
  evo_ui_show_text (self->which, text);
}

static void show_answer (EvoPuzzlePage *self) {
  const EvoPuzzleParameters *parameters = evo_scene_as_puzzle (evo_page_get_scene (self));
  EvoAnswer *answer = &self->answer;
  g_auto (EvoReport) report = {0};
  evo_answer_choose (answer, parameters->solution);
  evo_report_game (&report, answer, parameters->played_by);
  evo_headline_show (evo_page_get_headline (self), &report);
  evo_puzzle_stage_show_answer (self->puzzle_stage, answer);
  evo_game_setup_show_goal (self->setup, answer, self->tiling);
  show_stepper (self, parameters->help);
  gtk_widget_set_sensitive (GTK_WIDGET (self->follow), answer->solution->fewest.presses > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->chase), answer->can_chase);
  gtk_label_set_text (self->table_words, evo_describe_chase_table (answer->table));
  gtk_drawing_area_set_content_height (
      self->table,
      answer->table != NULL ? (int) evo_chase_plot_get_height (answer->table, TABLE_WIDTH) : 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->table));
}

typedef struct {
  EvoScene *scene;
  EvoSolution *earlier; /* or NULL */
  EvoAnswer answer;
  EvoTiling *tiling;
  char *rows; /* for a screen reader */
} Solving;

static void solve (void *job, EvoProgress *progress) {
  Solving *solving = job;
  const EvoPuzzle *puzzle = evo_scene_get_puzzle (solving->scene);
  g_autoptr (EvoPattern) lights = evo_grid_to_pattern (puzzle->state, puzzle->modulus);
  solving->rows = evo_describe_rows (lights, evo_pattern_get_bounds (lights));
  evo_answer_init (&solving->answer, puzzle, solving->earlier, progress);
  if (evo_board_count_cells (&puzzle->board) <= EVO_MAX_MATRIX_CELLS)
    solving->tiling = evo_tiling_get (&puzzle->board);
}

static void on_solved (void *job, void *owner) {
  Solving *solving = job;
  EvoPuzzlePage *self = owner;
  const EvoAnswer old = self->answer;
  self->answer = solving->answer;
  solving->answer = old;
  evo_tiling_set (&self->tiling, solving->tiling);
  evo_ui_set_accessible_description (evo_puzzle_stage_get_canvas (self->puzzle_stage),
                                     solving->rows);
  if (get_answer (self) != NULL)
    show_answer (self);
}

static void solving_free (void *job) {
  Solving *solving = job;
  evo_scene_unref (solving->scene);
  g_clear_pointer (&solving->earlier, evo_solution_unref);
  evo_answer_clear (&solving->answer);
  evo_tiling_set (&solving->tiling, NULL);
  g_free (solving->rows);
  g_free (solving);
}

static void start_solving (EvoPuzzlePage *self, const EvoScene *scene) {
  EvoSolution *earlier = self->answer.solution;
  const Solving solving = {evo_scene_ref (scene),
                           .earlier = earlier != NULL ? evo_solution_ref (earlier) : NULL};
  evo_worker_submit (self->solver, g_memdup2 (&solving, sizeof solving));
  evo_puzzle_stage_show_answer (self->puzzle_stage, NULL);
  /* A move in a small game is solved so quickly that paling the headline would be a flicker. */
  if (earlier == NULL || earlier->puzzle.start != evo_scene_get_puzzle (scene)->start ||
      evo_board_count_cells (&earlier->puzzle.board) > EVO_MAX_MATRIX_CELLS)
    evo_headline_set_stale (evo_page_get_headline (self));
}

static void evo_puzzle_page_show_scene (EvoPage *page, const EvoScene *scene, gboolean reframed) {
  EvoPuzzlePage *self = EVO_PUZZLE_PAGE (page);
  evo_puzzle_stage_show (self->puzzle_stage, scene, reframed);
  if (get_answer (self) == NULL) {
    start_solving (self, scene);
  } else {
    evo_worker_cancel (self->solver);
    show_answer (self);
  }
}

static void evo_puzzle_page_show_controls (EvoPage *page, const EvoScene *scene) {
  EvoPuzzlePage *self = EVO_PUZZLE_PAGE (page);
  const EvoPuzzle *puzzle = evo_scene_get_puzzle (scene);
  g_autofree char *board = evo_name_board (&puzzle->board);
  evo_pane_row_set_value (self->game_row, board);
  evo_game_setup_show (self->setup, scene);
  evo_palette_picker_show (self->palette, scene, NULL);
  gtk_widget_set_sensitive (self->restart, puzzle->moves > 0);
  gtk_widget_set_visible (self->chase_section, evo_chase_is_possible (&puzzle->board));
}

static void evo_puzzle_page_show_refusal (EvoPage *page, const GError *error) {
  evo_game_setup_show_problem (EVO_PUZZLE_PAGE (page)->setup, error);
}

static void evo_puzzle_page_take_grid (EvoPage *page, EvoGrid *grid, EvoCell modulus,
                                       const EvoStencil *stencil, EvoWrap wrap) {
  evo_edit_take_lights (evo_page_stop_for_edit (page), grid);
}

/* Where there is no solution, the canvas always shows the weights that prove it. */
static void evo_puzzle_page_adjust_to_canvas (EvoPage *page, EvoScene *scene) {
  const EvoAnswer *answer = get_answer (EVO_PUZZLE_PAGE (page));
  if (answer != NULL && answer->solution->witness != NULL)
    evo_scene_as_puzzle (scene)->help = EVO_HELP_SOLUTION;
}

static void on_cancelled (EvoPuzzlePage *self) {
  g_auto (EvoReport) report = {g_strdup (_ ("The solver was stopped")),
                               .setting = g_strdup (_ ("Any click starts it again"))};
  evo_page_stop_moving (EVO_PAGE (self));
  evo_headline_show (evo_page_get_headline (self), &report);
}

static void on_tool_toggled (EvoPuzzlePage *self) {
  evo_puzzle_stage_set_painting (
      self->puzzle_stage, gtk_switch_get_active (evo_game_setup_get_paint_switch (self->setup)));
}

static void step_solution (EvoPuzzlePage *self, int direction) {
  const EvoAnswer *answer = get_answer (self);
  if (answer != NULL && answer->all != NULL)
    evo_page_set (self, "solution",
                  &(unsigned){(guint) ((int) (answer->chosen + answer->all->len) + direction) %
                              answer->all->len});
}

static void on_previous (EvoPuzzlePage *self) {
  step_solution (self, -1);
}

static void on_next (EvoPuzzlePage *self) {
  step_solution (self, 1);
}

static void on_new_game (EvoPuzzlePage *self) {
  evo_game_setup_deal (self->setup);
}

static void on_restart (EvoPuzzlePage *self) {
  evo_edit_restart (evo_page_stop_for_edit (self));
}

/* One step of following the solution, or of the chase. It waits until the last step has been
 * solved. */
static gboolean beat (EvoPuzzlePage *self, gboolean chases) {
  EvoDocument *document = evo_page_get_document (self);
  const EvoAnswer *answer = get_answer (self);
  gtk_toggle_button_set_active (chases ? self->follow : self->chase, FALSE);
  if (!evo_document_is_settled (document))
    return TRUE;
  if (answer == NULL)
    return evo_worker_is_busy (self->solver);
  if (chases ? !answer->can_chase : answer->solution->fewest.presses == 0)
    return FALSE;
  (chases ? evo_edit_chase_lights : evo_edit_follow_solution) (document, answer);
  return TRUE;
}

static gboolean follow (void *self) {
  return beat (self, FALSE);
}

static gboolean chase (void *self) {
  return beat (self, TRUE);
}

static void draw_table (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const EvoAnswer *answer = &EVO_PUZZLE_PAGE (data)->answer;
  if (answer->table == NULL)
    return;
  g_autoptr (EvoPalette) palette = evo_theme_get_palette (&evo_page_get_scene (data)->colouring,
                                                          answer->solution->puzzle.modulus, 0);
  evo_chase_plot_draw (cr, answer->table, palette, answer->table_row, evo_theme_get_ink (),
                       TABLE_WIDTH);
}

static void evo_puzzle_page_dispose (GObject *object) {
  EvoPuzzlePage *self = EVO_PUZZLE_PAGE (object);
  g_clear_pointer (&self->solver, evo_worker_free);
  evo_answer_clear (&self->answer);
  evo_tiling_set (&self->tiling, NULL);
  G_OBJECT_CLASS (evo_puzzle_page_parent_class)->dispose (object);
}

static void evo_puzzle_page_class_init (EvoPuzzlePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  EvoPageClass *page_class = EVO_PAGE_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_puzzle_page_dispose;
  page_class->id = EVO_PAGE_PUZZLE;
  page_class->reports_itself = TRUE;
  page_class->show_controls = evo_puzzle_page_show_controls;
  page_class->show_scene = evo_puzzle_page_show_scene;
  page_class->show_refusal = evo_puzzle_page_show_refusal;
  page_class->take_grid = evo_puzzle_page_take_grid;
  page_class->adjust_to_canvas = evo_puzzle_page_adjust_to_canvas;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("puzzle/puzzle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, setup);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, levels);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, level);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, game_row);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, own_row);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, modulus);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, puzzle_stage);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, follow);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, chase);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, restart);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, stepper);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, chase_section);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, which);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, table_words);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, table);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, palette);
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzlePage, solving);
  gtk_widget_class_bind_template_callback (widget_class, on_cancelled);
  gtk_widget_class_bind_template_callback (widget_class, on_new_game);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_restart);
}

static void evo_puzzle_page_init (EvoPuzzlePage *self) {
  static const EvoWorkerKind solving = {solve, on_solved, .free = solving_free};
  gtk_widget_init_template (GTK_WIDGET (self));
  self->solver = evo_worker_new (&solving, self);
  evo_busy_bar_watch (self->solving, self->solver);
  evo_page_add_canvas (EVO_PAGE (self), evo_puzzle_stage_get_canvas (self->puzzle_stage));
  evo_slider_set_title (self->modulus, _ ("Colours"));
  evo_slider_set_moduli (self->modulus, NULL);
  evo_page_bind_slider (EVO_PAGE (self), "colors", self->modulus);
  adw_bin_set_child (self->level, evo_level_list_get_banner (self->levels));
  g_object_set (self->own_row, "pane", evo_game_setup_get_own_position (self->setup), NULL);
  g_signal_connect_swapped (evo_game_setup_get_paint_switch (self->setup), "notify::active",
                            G_CALLBACK (on_tool_toggled), self);
  evo_play_button_attach (self->follow, FOLLOW_MS, follow, self);
  evo_play_button_attach (self->chase, CHASE_MS, chase, self);
  gtk_drawing_area_set_draw_func (self->table, draw_table, self, NULL);
}
