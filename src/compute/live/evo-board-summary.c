#include "compute/live/evo-board-summary.h"

#include "compute/analysis/evo-check.h"
#include "compute/base/evo-row.h"

static uint64_t count_ghosts (const EvoLiveBoard *board) {
  const slong rows = (slong) board->shape.rows, columns = (slong) board->shape.columns;
  const slong rim =
      evo_live_board_is_finite (board) ? (slong) evo_stencil_reach (&board->shape.stencil) : 0;
  uint64_t count = 0;
  for (slong y = -rim; y < rows + rim; y++)
    for (slong x = -rim; x < columns + rim; x++) {
      if (x == 0 && y >= 0 && y < rows)
        x = columns;
      count += evo_sparse_grid_get (board->left, x, y) != 0;
    }
  return count;
}

static gboolean add_values (const EvoPatch *tile, void *sum) {
  *(uint64_t *) sum += evo_row_sum (tile->cells, tile->width * tile->height);
  return TRUE;
}

typedef struct {
  EvoBoardSummary *summary;
  const EvoLiveBoard *board;
} Search;

/* What is owed is the pattern less the clicks, reduced. So the two add up to the modulus or more
 * just where the clicks have passed the pattern. */
static gboolean find_mistakes (const EvoPatch *clicks, void *data) {
  const Search *search = data;
  for (size_t i = 0; i < clicks->width * clicks->height; i++) {
    const EvoPoint at = {clicks->x + (slong) (i % clicks->width),
                         clicks->y + (slong) (i / clicks->width)};
    if (clicks->cells[i] == 0 ||
        clicks->cells[i] + evo_sparse_grid_get (search->board->owed, at.x, at.y) <
            search->board->modulus)
      continue;
    if (search->summary->mistakes < EVO_LISTED_MISTAKES)
      search->summary->mistaken[search->summary->mistakes] = at;
    search->summary->mistakes++;
  }
  return TRUE;
}

static gboolean has_no_empty_line (const EvoPattern *clicks) {
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (clicks, evo_pattern_get_bounds (clicks));
  return !evo_grid_has_zero_line (grid);
}

static void measure (EvoBoardSummary *self, const EvoLiveBoard *board) {
  g_auto (EvoRect) owed = {0};
  evo_sparse_grid_get_extent (board->clicks, &self->clicked);
  evo_sparse_grid_get_extent (board->lights, &self->extent);
  evo_sparse_grid_get_extent (board->owed, &owed);
  evo_rect_include (&self->extent, &self->clicked);
  evo_rect_include (&self->extent, &owed);
}

void evo_board_summary_init (EvoBoardSummary *self, const EvoLiveBoard *board) {
  *self = (EvoBoardSummary){.lit = evo_sparse_grid_count (board->lights),
                            .ghosts = count_ghosts (board)};
  evo_sparse_grid_foreach (board->owed, add_values, &self->owed_clicks);
  evo_sparse_grid_foreach (board->clicks, add_values, &self->made_clicks);
  if (board->owed != NULL)
    evo_sparse_grid_foreach (board->clicks, find_mistakes, &(Search){self, board});

  self->quiet = evo_live_board_is_finite (board) && board->clicks != NULL &&
                evo_sparse_grid_count (board->left) == self->ghosts;
  if (self->quiet) {
    g_autoptr (EvoPattern) clicks = evo_live_board_show (board, board->clicks, FALSE);
    self->perfect = has_no_empty_line (clicks);
  }

  g_autoptr (EvoPattern) left = evo_sparse_grid_to_pattern (board->left, board->modulus);
  g_autoptr (GArray) lights = evo_nonzero_cells_list (left, EVO_LISTED_LIGHTS);
  if (lights != NULL && board->shape.wrap == EVO_WRAP_NONE)
    evo_recognise_clicks (&self->recognition, lights, board->modulus, &board->shape.stencil);

  if (evo_live_board_is_finite (board))
    return;
  measure (self, board);
  g_autoptr (EvoPattern) clicks = evo_live_board_show (board, board->clicks, FALSE),
                         clicked = evo_crop_new (clicks, &self->clicked);
  evo_origin_find (&self->origin, clicked, NULL);
}

void evo_board_summary_clear (EvoBoardSummary *self) {
  evo_recognition_clear (&self->recognition);
  evo_origin_clear (&self->origin);
  evo_rect_clear (&self->clicked);
  evo_rect_clear (&self->extent);
}
