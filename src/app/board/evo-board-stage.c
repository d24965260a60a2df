#include "app/board/evo-board-stage.h"

#include "app/canvas/evo-celebration.h"
#include "app/canvas/evo-navigation.h"
#include "app/canvas/evo-scene-viewer.h"
#include "app/page/evo-page.h"
#include "compute/pattern/evo-product.h"
#include "render/marks/evo-marks.h"
#include "report/evo-board-report.h"
#include "scene/evo-sides.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/board/evo-diagonal-report.h"
#include "scene/kinds/board/evo-kind-board.h"

#define SUMMARY_GRACE_MS 300
#define PREVIEW_FROM 6 /* logical pixels to a cell */

struct _EvoBoardStage {
  GtkBox parent;
  EvoCanvas *clicks, *lights;
  GtkWidget *clicks_side, *lights_side;
  GtkLabel *clicks_tag;

  EvoSceneViewer *clicks_viewer, *lights_viewer;
  EvoWorker *summariser;
  EvoLayPanel *lay;
  EvoTool tool;
  gboolean hovering;
  /* The hovered cell has been pressed. The next click is not previewed, so the result is seen. */
  gboolean has_pressed;
  /* These points are used only when on the board. There they are small, and need no clearing. */
  EvoPoint hovered;
  EvoPoint stray; /* a cell to outline, if `has_stray`: a wrong click, or a chase's last light */
  gboolean has_stray;
  EvoPoint mistaken[EVO_LISTED_MISTAKES];
  size_t mistakes;
  AdwAnimation *celebrations[2];
  gboolean is_under_way; /* the last summary was of a trace with clicks to go */
  gboolean awaits_home;  /* fit the board, once the summary gives its extent */
};

G_DEFINE_FINAL_TYPE (EvoBoardStage, evo_board_stage, GTK_TYPE_BOX)

static guint stamped_signal, traced_signal;

static const EvoLiveBoard *board_of (EvoBoardStage *self) {
  return evo_scene_get_live_board (evo_page_get_scene (self));
}

EvoCanvas *evo_board_stage_get_clicks (EvoBoardStage *self) {
  return self->clicks;
}

EvoCanvas *evo_board_stage_get_lights (EvoBoardStage *self) {
  return self->lights;
}

static void show_stamp (EvoBoardStage *self) {
  g_autoptr (EvoPattern) stamp = self->tool == EVO_TOOL_STAMP && self->hovering
                                     ? evo_lay_panel_place (self->lay, &self->hovered)
                                     : NULL;
  evo_canvas_set_preview (self->clicks, stamp, FALSE);
}

/* A screen reader speaks when the name of the focused widget changes. */
static void announce (EvoBoardStage *self) {
  g_auto (EvoPoint) cell = {0};
  if (!evo_canvas_get_cursor (self->clicks, &cell) ||
      !evo_live_board_has_cell (board_of (self), &cell))
    return;
  g_autofree char *words = evo_describe_live_cell (board_of (self), &cell);
  evo_ui_set_accessible_name (self->clicks, words);
  evo_ui_set_accessible_name (self->lights, words);
}

static void show_extents (EvoBoardStage *self, const EvoLiveBoard *board,
                          const EvoBoardSummary *summary) {
  const EvoRect shape = evo_board_get_rect (&board->shape);
  const gboolean finite = evo_live_board_is_finite (board);
  g_auto (EvoRect) home = {0};
  evo_rect_set (&home, finite ? &shape : &summary->extent);
  if (evo_rect_is_empty (&home))
    evo_rect_set_small (&home, -4, -4, 9, 9);
  if (!finite || summary->ghosts > 0)
    evo_rect_grow (&home, finite ? (unsigned) evo_stencil_reach (&board->shape.stencil) : 1);
  evo_canvas_set_extents (self->clicks, &home, finite ? &shape : &summary->clicked);
  evo_canvas_set_extents (self->lights, &home, finite ? &shape : &summary->extent);
}

typedef struct {
  EvoScene *scene;
  EvoBoardSummary summary;
  char *rows; /* for a screen reader; NULL if the board is infinite */
} Survey;

static void summarise (void *job, EvoProgress *progress) {
  Survey *survey = job;
  const EvoLiveBoard *board = evo_scene_get_live_board (survey->scene);
  evo_board_summary_init (&survey->summary, board);
  if (!evo_live_board_is_finite (board))
    return;
  g_autoptr (EvoPattern) lights = evo_live_board_show (board, board->lights, FALSE);
  survey->rows = evo_describe_rows (lights, evo_pattern_get_bounds (lights));
}

static void show_trace (EvoBoardStage *self, const EvoLiveBoard *board,
                        const EvoBoardSummary *summary) {
  const gboolean is_done = board->tracing && board->owed == NULL && board->clicks != NULL;
  self->mistakes = MIN (summary->mistakes, EVO_LISTED_MISTAKES);
  memcpy (self->mistaken, summary->mistaken, sizeof self->mistaken);
  for (size_t i = 0; self->is_under_way && is_done && i < G_N_ELEMENTS (self->celebrations); i++)
    adw_animation_play (self->celebrations[i]);
  self->is_under_way = board->owed != NULL;
  g_signal_emit (self, traced_signal, 0,
                 is_done && evo_recognition_is_exact (&summary->recognition) ? &summary->recognition
                                                                             : NULL);
}

static void on_summarised (void *job, void *owner) {
  const Survey *survey = job;
  EvoBoardStage *self = owner;
  const EvoLiveBoard *board = evo_scene_get_live_board (survey->scene);
  const EvoNonzeroCell *stray = &survey->summary.recognition.stray;
  g_auto (EvoReport) report = {0};
  if (evo_scene_as_board (survey->scene)->diagonal > 0) {
    self->has_stray =
        evo_report_diagonal (&report, evo_scene_as_board (survey->scene), &self->stray) != 0;
  } else {
    evo_report_live_board (&report, board, &survey->summary);
    self->has_stray =
        stray->value != 0 && !board->tracing && evo_live_board_has_cell (board, &stray->at);
    self->stray = stray->at;
  }
  evo_headline_show (evo_page_get_headline (self), &report);
  show_trace (self, board, &survey->summary);
  evo_ui_set_accessible_description (self->clicks, survey->rows);
  evo_ui_set_accessible_description (self->lights, survey->rows);
  gtk_widget_queue_draw (GTK_WIDGET (self->lights));
  gtk_widget_queue_draw (GTK_WIDGET (self->clicks));
  show_extents (self, board, &survey->summary);
  if (self->awaits_home)
    evo_canvas_aim_at_rect (self->clicks, NULL);
  self->awaits_home &= evo_worker_is_busy (self->summariser);
}

static void survey_free (void *job) {
  Survey *survey = job;
  evo_scene_unref (survey->scene);
  evo_board_summary_clear (&survey->summary);
  g_free (survey->rows);
  g_free (survey);
}

/* Each side is the scene with that side chosen. The two share one camera. */
void evo_board_stage_show (EvoBoardStage *self, const EvoScene *scene, gboolean reframed) {
  const EvoSides sides = evo_scene_get_sides (scene);
  const gboolean cramped = evo_page_layout_is_cramped (evo_page_get_layout (evo_page_of (self))),
                 overlaid =
                     (evo_scene_as_board (scene)->overlaid || cramped) && sides == EVO_SIDES_BOTH;
  const gboolean has_framing = scene->camera != NULL || !evo_rect_is_empty (&scene->region);
  g_autoptr (EvoScene) side = evo_scene_copy (scene);
  evo_scene_as_board (side)->overlaid = overlaid;
  side->lights = FALSE;
  evo_scene_viewer_show (self->clicks_viewer, side, reframed && has_framing);
  side->lights = TRUE;
  evo_scene_viewer_show (self->lights_viewer, side, FALSE);
  gtk_widget_set_visible (self->clicks_side, sides != EVO_SIDES_LIGHTS);
  gtk_widget_set_visible (self->lights_side, sides != EVO_SIDES_CLICKS && !overlaid);
  evo_page_use_canvas (evo_page_of (self), sides == EVO_SIDES_LIGHTS ? self->lights : self->clicks);
  gtk_label_set_text (self->clicks_tag, overlaid ? _ ("Lights over Clicks") : _ ("Clicks"));

  if (reframed) {
    self->awaits_home = !has_framing;
    self->is_under_way = FALSE;
  }
  evo_worker_submit (self->summariser,
                     g_memdup2 (&(Survey){.scene = evo_scene_ref (scene)}, sizeof (Survey)));
  announce (self);
}

static void stamp_at (EvoBoardStage *self, const EvoPoint *cell, int times) {
  const EvoCell modulus = board_of (self)->modulus;
  g_autoptr (EvoPattern) stamp = evo_lay_panel_place (self->lay, cell);
  g_autoptr (EvoPattern) multiple =
      stamp != NULL ? evo_multiple_new (stamp, (EvoCell) ((modulus + times) % modulus)) : NULL;
  if (multiple != NULL)
    evo_edit_stamp (evo_page_stop_for_edit (self), multiple);
  g_signal_emit (self, stamped_signal, 0);
}

static void on_press (const EvoPoint *cell, int times, void *owner) {
  EvoBoardStage *self = owner;
  if (!evo_live_board_has_cell (board_of (self), cell))
    return;
  self->has_pressed = TRUE;
  if (self->tool == EVO_TOOL_STAMP)
    stamp_at (self, cell, times);
  else
    (self->tool == EVO_TOOL_PAINT ? evo_edit_paint : evo_edit_click) (
        evo_page_stop_for_edit (self), fmpz_get_si (&cell->x), fmpz_get_si (&cell->y), times);
}

/* The keyboard's cursor wins over a pointer that merely rests on the board. */
static void on_pointed (EvoBoardStage *self) {
  g_auto (EvoPoint) cell = {0};
  const gboolean hovering = (evo_canvas_get_cursor (self->clicks, &cell) ||
                             evo_canvas_get_pointed_cell (self->clicks, &cell) ||
                             evo_canvas_get_pointed_cell (self->lights, &cell)) &&
                            evo_live_board_has_cell (board_of (self), &cell);
  if (hovering == self->hovering && (!hovering || evo_point_equal (&cell, &self->hovered)))
    return;
  self->hovering = hovering;
  self->has_pressed = FALSE;
  self->hovered = hovering ? cell : (EvoPoint){0};
  show_stamp (self);
  announce (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->clicks));
  gtk_widget_queue_draw (GTK_WIDGET (self->lights));
}

static void preview (EvoBoardStage *self, cairo_t *cr, const EvoView *view,
                     const EvoSparseGrid *layer, EvoTerm term) {
  EvoPoint cell = {self->hovered.x + term.dx, self->hovered.y + term.dy};
  evo_live_board_wrap_cell (board_of (self), &cell);
  evo_marks_draw_preview (cr, view, &cell,
                          (EvoCell) ((evo_sparse_grid_get (layer, cell.x, cell.y) + term.weight) %
                                     view->palette->count));
}

static void decorate (EvoBoardStage *self, cairo_t *cr, EvoCanvas *canvas) {
  const EvoView *view = evo_canvas_get_view (canvas);
  const EvoPoint *noted = self->has_stray ? &self->stray : NULL;
  const EvoLiveBoard *board = board_of (self);
  const gboolean is_chase = evo_scene_as_board (evo_page_get_scene (self))->diagonal > 0;
  if (board->owed != NULL)
    noted = evo_sparse_grid_get (board->clicks, board->played.x, board->played.y) != 0
                ? &board->played
                : NULL;
  if (noted != NULL &&
      (is_chase ? canvas == self->lights || view->lamps != NULL : canvas == self->clicks))
    evo_marks_draw_box (cr, view, &(EvoRect){noted->x, noted->y, 1, 1});
  for (size_t i = 0; canvas == self->clicks && i < self->mistakes; i++)
    evo_marks_draw_cross (cr, view, &self->mistaken[i]);

  /* A light that is pointed at shows its sum instead. */
  if (!self->hovering || self->has_pressed || self->tool == EVO_TOOL_STAMP ||
      evo_canvas_has_pointer (self->lights) ||
      evo_view_get_cell_pixels (view) < PREVIEW_FROM * view->density)
    return;
  EvoTerm terms[EVO_MAX_TERMS] = {{0, 0, 1}};
  if (canvas == self->lights || view->lamps != NULL) {
    const size_t count = self->tool == EVO_TOOL_CLICK
                             ? evo_stencil_list (&board->shape.stencil, board->modulus, terms)
                             : 1;
    for (size_t i = 0; i < count; i++)
      preview (self, cr, view, board->lights, terms[i]);
  } else if (self->tool == EVO_TOOL_CLICK) {
    preview (self, cr, view, board->clicks, terms[0]);
  }
}

void evo_board_stage_set_tool (EvoBoardStage *self, EvoTool tool) {
  self->tool = tool;
  evo_navigation_set_painting (self->clicks, tool == EVO_TOOL_PAINT);
  evo_navigation_set_painting (self->lights, tool == EVO_TOOL_PAINT);
  show_stamp (self);
}

void evo_board_stage_attach (EvoBoardStage *self, EvoLayPanel *lay) {
  self->lay = lay;
  g_signal_connect_object (lay, "stamp-changed", G_CALLBACK (show_stamp), self, G_CONNECT_SWAPPED);
}

/* A late summary would overwrite the headline of whatever has taken the board's place. */
static void evo_board_stage_unmap (GtkWidget *widget) {
  evo_worker_cancel (EVO_BOARD_STAGE (widget)->summariser);
  GTK_WIDGET_CLASS (evo_board_stage_parent_class)->unmap (widget);
}

static void evo_board_stage_dispose (GObject *object) {
  EvoBoardStage *self = EVO_BOARD_STAGE (object);
  g_clear_pointer (&self->clicks_viewer, evo_scene_viewer_free);
  g_clear_pointer (&self->lights_viewer, evo_scene_viewer_free);
  g_clear_pointer (&self->summariser, evo_worker_free);
  G_OBJECT_CLASS (evo_board_stage_parent_class)->dispose (object);
}

static void evo_board_stage_class_init (EvoBoardStageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_board_stage_dispose;
  widget_class->unmap = evo_board_stage_unmap;
  stamped_signal = evo_ui_add_signal (class, "stamped");
  traced_signal = evo_ui_add_signal_with (class, "traced");
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("board/board-stage.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoBoardStage, clicks);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardStage, lights);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardStage, lights_side);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardStage, clicks_side);
  gtk_widget_class_bind_template_child (widget_class, EvoBoardStage, clicks_tag);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, decorate);
}

static void evo_board_stage_init (EvoBoardStage *self) {
  static const EvoWorkerKind summarising = {summarise, on_summarised, survey_free,
                                            .grace_ms = SUMMARY_GRACE_MS};
  gtk_widget_init_template (GTK_WIDGET (self));
  self->summariser = evo_ui_new_worker (&summarising, self);
  self->clicks_viewer = evo_scene_viewer_new (self->clicks, NULL, NULL);
  self->lights_viewer = evo_scene_viewer_new (self->lights, NULL, NULL);
  evo_canvas_pair (self->clicks, self->lights);
  evo_navigation_attach (self->clicks, on_press, self);
  evo_navigation_attach (self->lights, on_press, self);
  self->celebrations[0] = evo_celebration_attach (self->clicks);
  self->celebrations[1] = evo_celebration_attach (self->lights);
}
