#include "scene/kinds/board/evo-board-edits.h"

#include "scene/kinds/board/evo-kind-board.h"

/* The data of an edit of the board: what to do to it, and whichever arguments that takes. */
typedef struct Change Change;

struct Change {
  void (*make) (EvoLiveBoard *board, const Change *change);
  EvoPoint cell;
  int times;
  EvoPattern *pattern;
  size_t clicks;
  EvoBoard shape; /* its stencil is ignored */
};

static gboolean apply (EvoScene *scene, const void *data, EvoProgress *progress, GError **error) {
  const Change *change = data;
  if (scene->kind != &evo_kind_board) {
    evo_scene_set_kind (scene, &evo_kind_board);
    evo_kind_board.enter (scene);
    evo_scene_as_board (scene)->board.modulus = scene->modulus;
  }
  EvoLiveBoard *board = &evo_scene_as_board (scene)->board;
  change->make (board, change);
  scene->modulus = board->modulus;
  scene->stencil = board->shape.stencil;
  return TRUE;
}

static void clear_change (void *change) {
  evo_pattern_set (&((Change *) change)->pattern, NULL);
}

static void submit (EvoDocument *document, Change change, EvoEdit edit) {
  if (change.pattern != NULL)
    evo_pattern_ref (change.pattern);
  edit.apply = apply;
  edit.data = &change;
  edit.size = sizeof change;
  edit.clear = clear_change;
  evo_document_edit (document, EVO_PAGE_BOARD, &edit);
}

static void click (EvoLiveBoard *board, const Change *change) {
  if (evo_live_board_has_cell (board, &change->cell))
    evo_live_board_click (board, change->cell.x, change->cell.y, change->times);
}

void evo_edit_click (EvoDocument *document, slong x, slong y, int times) {
  submit (document, (Change){click, {x, y}, .times = times}, (EvoEdit){0});
}

static void paint (EvoLiveBoard *board, const Change *change) {
  if (evo_live_board_has_cell (board, &change->cell))
    evo_live_board_paint (board, change->cell.x, change->cell.y, change->times);
}

void evo_edit_paint (EvoDocument *document, slong x, slong y, int times) {
  submit (document, (Change){paint, {x, y}, .times = times}, (EvoEdit){.merge_key = "paint"});
}

/* The modulus may have changed while the edit waited its turn. */
static void stamp (EvoLiveBoard *board, const Change *change) {
  if (evo_pattern_get_modulus (change->pattern) == board->modulus)
    evo_live_board_stamp (board, change->pattern);
}

void evo_edit_stamp (EvoDocument *document, EvoPattern *pattern) {
  submit (document, (Change){stamp, .pattern = pattern}, (EvoEdit){.slow = TRUE});
}

static void start_afresh (EvoLiveBoard *board, const Change *change) {
  EvoBoard shape = change->shape;
  shape.stencil = *evo_pattern_get_stencil (change->pattern);
  evo_live_board_clear (board);
  evo_live_board_reshape (board, evo_pattern_get_modulus (change->pattern), shape);
}

static void lay (EvoLiveBoard *board, const Change *change) {
  start_afresh (board, change);
  evo_live_board_stamp (board, change->pattern);
}

void evo_edit_lay (EvoDocument *document, EvoPattern *pattern, size_t rows, size_t columns,
                   EvoWrap wrap) {
  submit (document, (Change){lay, .pattern = pattern, .shape = {rows, columns, .wrap = wrap}},
          (EvoEdit){.slow = TRUE, .reframes = TRUE, .replaces = TRUE});
}

static void trace (EvoLiveBoard *board, const Change *change) {
  start_afresh (board, change);
  evo_live_board_trace (board, change->pattern);
}

void evo_edit_trace (EvoDocument *document, EvoPattern *pattern, size_t rows, size_t columns,
                     EvoWrap wrap) {
  submit (document, (Change){trace, .pattern = pattern, .shape = {rows, columns, .wrap = wrap}},
          (EvoEdit){.slow = TRUE, .reframes = TRUE, .replaces = TRUE});
}

static void play (EvoLiveBoard *board, const Change *change) {
  evo_live_board_play (board, change->clicks);
}

void evo_edit_play (EvoDocument *document, size_t clicks) {
  submit (document, (Change){play, .clicks = clicks}, (EvoEdit){.slow = TRUE, .merge_key = "play"});
}

static void stop_tracing (EvoLiveBoard *board, const Change *change) {
  evo_live_board_stop_tracing (board);
}

void evo_edit_stop_tracing (EvoDocument *document) {
  submit (document, (Change){.make = stop_tracing}, (EvoEdit){0});
}

static void resize (EvoLiveBoard *board, const Change *change) {
  EvoBoard shape = change->shape;
  shape.stencil = board->shape.stencil;
  evo_live_board_reshape (board, board->modulus, shape);
}

void evo_edit_resize_board (EvoDocument *document, size_t rows, size_t columns, EvoWrap wrap) {
  submit (document, (Change){resize, .shape = {rows, columns, .wrap = wrap}},
          (EvoEdit){.slow = TRUE, .reframes = TRUE, .merge_key = "size", .supersedes = TRUE});
}

static void click_lights (EvoLiveBoard *board, const Change *change) {
  evo_live_board_click_lights (board);
}

void evo_edit_click_lights (EvoDocument *document) {
  submit (document, (Change){.make = click_lights}, (EvoEdit){.slow = TRUE});
}

static void clear (EvoLiveBoard *board, const Change *change) {
  evo_live_board_clear (board);
}

/* Clearing is quick. It is marked slow so that the history is charged for all the old cells. */
void evo_edit_clear_board (EvoDocument *document) {
  submit (document, (Change){.make = clear}, (EvoEdit){.slow = TRUE});
}

typedef struct {
  unsigned side, most_diagonals;
} Chase;

static gboolean chase_diagonal (EvoScene *scene, const void *data, EvoProgress *progress,
                                GError **error) {
  const Chase *chase = data;
  if (scene->kind == &evo_kind_board)
    evo_scene_chase_diagonal (scene, chase->side, chase->most_diagonals);
  return TRUE;
}

void evo_edit_chase_diagonal (EvoDocument *document, unsigned side, unsigned most_diagonals) {
  const Chase chase = {side, most_diagonals};
  evo_document_edit (document, EVO_PAGE_BOARD,
                     &(EvoEdit){chase_diagonal, EVO_EDIT_DATA (chase), .slow = TRUE,
                                .reframes = TRUE, .merge_key = "diagonal", .supersedes = TRUE});
}
