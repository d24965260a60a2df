#include "scene/picture/evo-movie-play.h"

#include "compute/live/evo-board-summary.h"
#include "compute/pattern/evo-pattern.h"
#include "scene/evo-scene-build.h"
#include "scene/kinds/board/evo-kind-board.h"

#define MOST_CELLS (1 << 22)

struct EvoPlay {
  EvoScene *start, *now;
  uint64_t total, made;
  EvoRect extent;
};

static EvoLiveBoard *board_of (const EvoScene *scene) {
  return &evo_scene_as_board (scene)->board;
}

static void add_layer (EvoLiveBoard *board, EvoSparseGrid *layer,
                       void (*add) (EvoLiveBoard *, EvoPattern *)) {
  g_auto (EvoRect) extent = {0};
  evo_sparse_grid_get_extent (layer, &extent);
  if (evo_rect_is_empty (&extent))
    return;
  g_autoptr (EvoPattern) all = evo_sparse_grid_to_pattern (layer, board->modulus),
                         part = evo_crop_new (all, &extent);
  add (board, part);
}

static gboolean owe_clicks (const EvoScene *scene, EvoLiveBoard *board, GError **error) {
  if (scene->kind == &evo_kind_board) {
    board->shape.rows = board_of (scene)->shape.rows;
    board->shape.columns = board_of (scene)->shape.columns;
    board->shape.wrap = board_of (scene)->shape.wrap;
    add_layer (board, board_of (scene)->painted, evo_live_board_add_paint);
    add_layer (board, board_of (scene)->clicks, evo_live_board_add_owed);
    add_layer (board, board_of (scene)->owed, evo_live_board_add_owed);
    return TRUE;
  }
  g_autoptr (EvoPattern) outline = scene->kind->holds_board ? NULL : evo_scene_outline (scene);
  const EvoRect *bounds = outline != NULL ? evo_pattern_get_bounds (outline) : NULL;
  if (bounds == NULL || !evo_rect_is_within (bounds, MOST_CELLS))
    return evo_refuse (
        error, _ ("a movie of the clicks is of the Board, or of a pattern of up to %d cells"),
        MOST_CELLS);
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL),
                         moved = evo_cutout_new (clicks, bounds);
  evo_live_board_add_owed (board, moved);
  return TRUE;
}

EvoPlay *evo_play_new (const EvoScene *scene, GError **error) {
  g_autoptr (EvoScene) start = evo_scene_new (&evo_kind_board, scene->modulus);
  EvoLiveBoard *board = board_of (start);
  start->stencil = board->shape.stencil = scene->stencil;
  start->turned = scene->turned;
  start->image.shape = scene->image.shape;
  board->modulus = scene->modulus;
  evo_colouring_set (&start->colouring, &scene->colouring);
  if (!owe_clicks (scene, board, error))
    return NULL;
  if (board->owed == NULL) {
    evo_refuse (error, _ ("there are no clicks to play"));
    return NULL;
  }
  EvoBoardSummary summary = {0};
  evo_board_summary_init (&summary, board);
  EvoPlay *self = g_memdup2 (
      &(EvoPlay){evo_scene_ref (start), evo_scene_copy (start), .total = summary.owed_clicks},
      sizeof *self);
  evo_rect_set (&self->extent,
                evo_live_board_is_finite (board)
                    ? &(EvoRect){0, 0, (slong) board->shape.columns, (slong) board->shape.rows}
                    : &summary.extent);
  evo_rect_grow (&self->extent, (unsigned) evo_stencil_reach (&board->shape.stencil));
  evo_board_summary_clear (&summary);
  return self;
}

void evo_play_free (EvoPlay *self) {
  evo_scene_unref (self->start);
  evo_scene_unref (self->now);
  evo_rect_clear (&self->extent);
  g_free (self);
}

uint64_t evo_play_count_clicks (const EvoPlay *self) {
  return self->total;
}

static void show_side (const EvoPlay *self, gboolean lights, EvoView *view) {
  g_autoptr (EvoPattern) clicks = NULL;
  self->now->lights = lights;
  evo_scene_make_view (self->now, &clicks, view, NULL);
  evo_view_fit (view, &self->extent);
}

void evo_play_show (EvoPlay *self, uint64_t clicks, EvoView *of_clicks, EvoView *of_lights) {
  if (clicks < self->made) {
    evo_scene_assign (self->now, self->start);
    self->made = 0;
  }
  evo_live_board_play (board_of (self->now), clicks - self->made);
  self->made = clicks;
  show_side (self, FALSE, of_clicks);
  show_side (self, TRUE, of_lights);
}
