#include "app/puzzle/evo-puzzle-stage.h"

#include "app/canvas/evo-celebration.h"
#include "app/canvas/evo-navigation.h"
#include "app/canvas/evo-scene-viewer.h"
#include "app/page/evo-page.h"
#include "render/marks/evo-marks.h"
#include "render/marks/evo-tiles.h"
#include "scene/kinds/puzzle/evo-game-report.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/puzzle/evo-puzzle-edits.h"

struct _EvoPuzzleStage {
  GtkBox parent;
  EvoCanvas *lamps;
  AdwAnimation *celebration;
  gboolean is_under_way; /* the last answer was to a game that was not yet won */

  EvoSceneViewer *viewer;
  const EvoAnswer *answer; /* to the present position, or NULL */
  gboolean painting;
  size_t pointed; /* a cell, or SIZE_MAX */
};

G_DEFINE_FINAL_TYPE (EvoPuzzleStage, evo_puzzle_stage, GTK_TYPE_BOX)

EvoCanvas *evo_puzzle_stage_get_canvas (EvoPuzzleStage *self) {
  return self->lamps;
}

/* Its canvas must have a view. */
static const EvoBoard *get_shown_board (EvoPuzzleStage *self) {
  return &evo_scene_get_puzzle (evo_scene_viewer_get_scene (self->viewer))->board;
}

static EvoHelp get_help (EvoPuzzleStage *self) {
  return evo_scene_as_puzzle (evo_page_get_scene (self))->help;
}

static size_t find_cell (EvoPuzzleStage *self, const EvoPoint *at) {
  size_t cell = 0;
  return evo_board_find_cell (get_shown_board (self), at, &cell) ? cell : SIZE_MAX;
}

/* A screen reader speaks when the name of the focused widget changes. */
static void announce (EvoPuzzleStage *self) {
  const EvoPuzzle *puzzle = evo_scene_get_puzzle (evo_page_get_scene (self));
  if (self->pointed == SIZE_MAX || !evo_board_equal (&puzzle->board, get_shown_board (self)))
    return;
  g_autofree char *words = evo_describe_puzzle_cell (puzzle, self->pointed, self->answer,
                                                     get_help (self) != EVO_HELP_NONE);
  evo_ui_set_accessible_name (self->lamps, words);
}

static void on_pointed (EvoPuzzleStage *self) {
  g_auto (EvoPoint) at = {0};
  const gboolean points =
      evo_canvas_get_cursor (self->lamps, &at) || evo_canvas_get_pointed_cell (self->lamps, &at);
  const size_t cell = points ? find_cell (self, &at) : SIZE_MAX;
  if (cell == self->pointed)
    return;
  self->pointed = cell;
  announce (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->lamps));
}

static void on_shown (void *owner) {
  EvoPuzzleStage *self = owner;
  self->pointed = SIZE_MAX; /* the board may be another */
  on_pointed (self);
}

/* The lights must not wait for the solver, so the help is drawn when the answer comes. */
void evo_puzzle_stage_show (EvoPuzzleStage *self, const EvoScene *scene, gboolean reframed) {
  g_autoptr (EvoScene) unaided = evo_scene_copy (scene);
  evo_scene_as_puzzle (unaided)->help = EVO_HELP_NONE;
  evo_scene_viewer_show (self->viewer, unaided, reframed);
  if (reframed) {
    evo_canvas_set_cursor (self->lamps, NULL);
    self->is_under_way = FALSE;
  }
}

void evo_puzzle_stage_show_answer (EvoPuzzleStage *self, const EvoAnswer *answer) {
  const gboolean has_weights = answer != NULL && answer->solution->witness != NULL;
  const gboolean has_hints = has_weights || (answer != NULL && get_help (self) != EVO_HELP_NONE);
  g_autoptr (EvoPattern) hints =
      has_hints ? evo_answer_show (answer, get_help (self) == EVO_HELP_SOLUTION) : NULL;
  self->answer = answer;
  evo_canvas_set_preview (self->lamps, hints, has_weights);
  announce (self);
  if (answer == NULL)
    return;
  if (self->is_under_way && answer->is_solved && answer->solution->puzzle.moves > 0 &&
      evo_scene_as_puzzle (evo_page_get_scene (self))->played_by != EVO_PLAYED_BY_PROGRAM)
    adw_animation_play (self->celebration);
  self->is_under_way = !answer->is_solved;
}

static void on_press (const EvoPoint *at, int times, void *owner) {
  EvoPuzzleStage *self = owner;
  const size_t cell = find_cell (self, at);
  if (cell != SIZE_MAX)
    (self->painting ? evo_edit_paint_light : evo_edit_press) (evo_page_stop_for_edit (self), cell,
                                                              times);
}

static void outline (cairo_t *cr, const EvoView *view, const EvoBoard *board, size_t cell) {
  const EvoPoint at = evo_board_get_point (board, cell);
  if (view->tiling != NULL)
    evo_tiles_outline (cr, view, cell, TRUE);
  else
    evo_marks_draw_box (cr, view, &(EvoRect){at.x, at.y, 1, 1});
}

/* Outlines the cells that a press would change; and on a large board, the hint. */
static void decorate (EvoPuzzleStage *self, cairo_t *cr) {
  const EvoView *view = evo_canvas_get_view (self->lamps);
  const EvoAnswer *answer = self->answer;
  const EvoBoard *board = get_shown_board (self);
  if (view->tiling == NULL && get_help (self) == EVO_HELP_HINT && answer != NULL &&
      answer->solution->fewest.presses > 0)
    outline (cr, view, board, answer->hint);
  if (self->pointed == SIZE_MAX)
    return;
  EvoReach move[EVO_MAX_MOVE] = {{(uint32_t) self->pointed, 1}};
  if (board->buttons != NULL)
    outline (cr, view, board, self->pointed);
  const size_t count = self->painting ? 1 : evo_board_get_move (board, self->pointed, move);
  for (size_t i = 0; i < count; i++)
    outline (cr, view, board, move[i].cell);
}

void evo_puzzle_stage_set_painting (EvoPuzzleStage *self, gboolean painting) {
  self->painting = painting;
  evo_navigation_set_painting (self->lamps, painting);
}

static void evo_puzzle_stage_dispose (GObject *object) {
  g_clear_pointer (&EVO_PUZZLE_STAGE (object)->viewer, evo_scene_viewer_free);
  G_OBJECT_CLASS (evo_puzzle_stage_parent_class)->dispose (object);
}

static void evo_puzzle_stage_class_init (EvoPuzzleStageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_puzzle_stage_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("puzzle/puzzle-stage.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoPuzzleStage, lamps);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, decorate);
}

static void evo_puzzle_stage_init (EvoPuzzleStage *self) {
  self->pointed = SIZE_MAX;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->viewer = evo_scene_viewer_new (self->lamps, on_shown, self);
  evo_navigation_attach (self->lamps, on_press, self);
  self->celebration = evo_celebration_attach (self->lamps);
}
