#include "compute/live/evo-live-board.h"

#include "compute/base/evo-row.h"
#include "compute/pattern/evo-pattern.h"

#define BAND_ROWS 64

static void set_layer (EvoSparseGrid **layer, EvoSparseGrid *other) {
  G_GNUC_UNUSED g_autoptr (EvoSparseGrid) old = *layer;
  *layer = evo_sparse_grid_ref (other);
}

void evo_live_board_set (EvoLiveBoard *self, const EvoLiveBoard *other) {
  self->modulus = other->modulus;
  self->shape = other->shape;
  self->tracing = other->tracing;
  self->played = other->played; /* small numbers, which own no memory */
  set_layer (&self->clicks, other->clicks);
  set_layer (&self->painted, other->painted);
  set_layer (&self->left, other->left);
  set_layer (&self->lights, other->lights);
  set_layer (&self->owed, other->owed);
}

/* The lights follow from the rest. */
gboolean evo_live_board_equal (const EvoLiveBoard *self, const EvoLiveBoard *other) {
  return self->modulus == other->modulus && evo_board_equal (&self->shape, &other->shape) &&
         self->tracing == other->tracing && evo_sparse_grid_equal (self->clicks, other->clicks) &&
         evo_sparse_grid_equal (self->painted, other->painted) &&
         evo_sparse_grid_equal (self->owed, other->owed);
}

void evo_live_board_clear (EvoLiveBoard *self) {
  evo_live_board_set (self, &(EvoLiveBoard){self->modulus, .shape = self->shape});
}

void evo_live_board_get_board (const EvoLiveBoard *self, EvoRect *board) {
  if (evo_live_board_is_finite (self))
    evo_rect_set_small (board, 0, 0, self->shape.columns, self->shape.rows);
  else
    evo_rect_set_small (board, -EVO_SPARSE_GRID_REACH, -EVO_SPARSE_GRID_REACH,
                        (size_t) 2 * EVO_SPARSE_GRID_REACH + 1,
                        (size_t) 2 * EVO_SPARSE_GRID_REACH + 1);
}

gboolean evo_live_board_has_cell (const EvoLiveBoard *self, const EvoPoint *cell) {
  g_auto (EvoRect) board = {0};
  evo_live_board_get_board (self, &board);
  return evo_rect_contains (&board, cell);
}

void evo_live_board_wrap_cell (const EvoLiveBoard *self, EvoPoint *cell) {
  if (self->shape.wrap & EVO_WRAP_X)
    fmpz_mod_ui (&cell->x, &cell->x, self->shape.columns);
  if (self->shape.wrap & EVO_WRAP_Y)
    fmpz_mod_ui (&cell->y, &cell->y, self->shape.rows);
}

static EvoPatch patch_of (const EvoGrid *grid, slong x, slong y) {
  return (EvoPatch){x, y, grid->columns, grid->rows, grid->cells, grid->columns};
}

static void add_lights (EvoLiveBoard *self, const EvoPatch *lit) {
  /* Without paint, `lights` and `left` share one grid. Dropping that reference first lets `left`
   * change in place. */
  if (self->painted == NULL)
    set_layer (&self->lights, NULL);
  evo_sparse_grid_add (&self->left, lit, 1, self->modulus);
  if (self->painted == NULL)
    set_layer (&self->lights, self->left);
  else
    evo_sparse_grid_add (&self->lights, lit, 1, self->modulus);
}

/* Cuts the lights wherever they cross a joined edge, and moves each piece onto the board. */
static void wrap_lights (EvoLiveBoard *self, EvoPatch whole) {
  EvoPatch piece = whole;
  for (size_t j = 0; j < whole.height; j += piece.height)
    for (size_t i = 0; i < whole.width; i += piece.width) {
      EvoPoint at = {whole.x + (slong) i, whole.y + (slong) j};
      evo_live_board_wrap_cell (self, &at);
      piece = (EvoPatch){
          at.x,        at.y, whole.width - i, whole.height - j, whole.cells + j * whole.stride + i,
          whole.stride};
      if (self->shape.wrap & EVO_WRAP_X)
        piece.width = MIN (piece.width, self->shape.columns - (size_t) at.x);
      if (self->shape.wrap & EVO_WRAP_Y)
        piece.height = MIN (piece.height, self->shape.rows - (size_t) at.y);
      add_lights (self, &piece);
    }
}

static void add_clicks (EvoLiveBoard *self, const EvoPatch *clicks) {
  const EvoCell k = self->modulus;
  const size_t x = evo_stencil_reach_x (&self->shape.stencil),
               y = evo_stencil_reach_y (&self->shape.stencil);
  g_autoptr (EvoGrid) rimmed = evo_grid_new (clicks->height + 4 * y, clicks->width + 4 * x);
  g_autoptr (EvoGrid) lights = evo_grid_new (clicks->height + 2 * y, clicks->width + 2 * x);
  const size_t stride = rimmed->columns;
  for (size_t j = 0; j < clicks->height; j++)
    evo_row_add (rimmed->cells + (j + 2 * y) * stride + 2 * x, clicks->width, evo_factor (1, k),
                 clicks->cells + j * clicks->stride, k);
  for (size_t j = 0; j < lights->rows; j++)
    evo_stencil_click (&self->shape.stencil, lights->cells + j * lights->columns, lights->columns,
                       rimmed->cells + (j + y) * stride + x, stride, k);

  evo_sparse_grid_add (&self->clicks, clicks, 1, k);
  if (self->tracing)
    evo_sparse_grid_add (&self->owed, clicks, (EvoCell) (k - 1), k);
  wrap_lights (self, patch_of (lights, clicks->x - (slong) x, clicks->y - (slong) y));
}

static void add_paint (EvoLiveBoard *self, const EvoPatch *paint) {
  evo_sparse_grid_add (&self->painted, paint, 1, self->modulus);
  evo_sparse_grid_add (&self->lights, paint, 1, self->modulus);
}

static void add_owed (EvoLiveBoard *self, const EvoPatch *owed) {
  evo_sparse_grid_add (&self->owed, owed, 1, self->modulus);
}

typedef void Adder (EvoLiveBoard *self, const EvoPatch *patch);

static void add_one (EvoLiveBoard *self, Adder *add, slong x, slong y, int times) {
  const EvoCell amount = evo_cell_reduce (times, self->modulus);
  add (self, &(EvoPatch){x, y, 1, 1, &amount, 1});
}

void evo_live_board_click (EvoLiveBoard *self, slong x, slong y, int times) {
  add_one (self, add_clicks, x, y, times);
}

void evo_live_board_paint (EvoLiveBoard *self, slong x, slong y, int times) {
  add_one (self, add_paint, x, y, times);
}

static void add_pattern (EvoLiveBoard *self, Adder *add, const EvoPattern *pattern) {
  g_auto (EvoRect) rect = {0};
  g_auto (EvoWindow) whole = {0}, band = {0};
  evo_live_board_get_board (self, &rect);
  evo_rect_intersect (&rect, evo_pattern_get_bounds (pattern));
  evo_window_set_rect (&whole, &rect);
  for (size_t top = 0; top < whole.height && whole.width > 0; top += BAND_ROWS) {
    evo_window_set_part (&band, &whole, 0, (slong) top, whole.width,
                         MIN (BAND_ROWS, whole.height - top));
    g_autoptr (EvoGrid) cells = evo_grid_new_from_window (pattern, &band);
    const EvoPatch patch = patch_of (cells, fmpz_get_si (&band.x), fmpz_get_si (&band.y));
    add (self, &patch);
  }
}

void evo_live_board_stamp (EvoLiveBoard *self, EvoPattern *pattern) {
  add_pattern (self, add_clicks, pattern);
}

void evo_live_board_add_paint (EvoLiveBoard *self, EvoPattern *pattern) {
  add_pattern (self, add_paint, pattern);
}

void evo_live_board_add_owed (EvoLiveBoard *self, EvoPattern *pattern) {
  self->tracing = TRUE;
  self->played = (EvoPoint){0, -EVO_SPARSE_GRID_REACH};
  add_pattern (self, add_owed, pattern);
}

void evo_live_board_trace (EvoLiveBoard *self, EvoPattern *pattern) {
  evo_live_board_clear (self);
  evo_live_board_add_owed (self, pattern);
}

void evo_live_board_stop_tracing (EvoLiveBoard *self) {
  self->tracing = FALSE;
  set_layer (&self->owed, NULL);
}

/* The first owed cell in reading order, from a given row on. */
typedef struct {
  slong from_row;
  slong x, y; /* y is WORD_MAX until one is found */
} Search;

static gboolean find_first (const EvoPatch *tile, void *data) {
  Search *search = data;
  for (slong y = MAX (tile->y, search->from_row);
       y < tile->y + (slong) tile->height && y <= search->y; y++) {
    const EvoCell *row = tile->cells + (size_t) (y - tile->y) * tile->stride;
    if (evo_row_count (row, tile->width) == 0)
      continue;
    slong x = tile->x;
    while (row[x - tile->x] == 0)
      x++;
    if (y < search->y || x < search->x)
      *search = (Search){search->from_row, x, y};
  }
  return TRUE;
}

void evo_live_board_play (EvoLiveBoard *self, size_t count) {
  Search next = {.from_row = self->played.y};
  while (count > 0 && self->owed != NULL) {
    next.y = WORD_MAX;
    evo_sparse_grid_foreach (self->owed, find_first, &next);
    next.from_row = next.y != WORD_MAX ? next.y : -WORD_MAX;
    /* A search visits every tile, so keep to this row until a long run of zeros. */
    for (slong x = next.x, zeros = 0; next.y != WORD_MAX && count > 0 && zeros < EVO_MAX_GRID_SIDE;
         x++) {
      const size_t times = MIN (evo_sparse_grid_get (self->owed, x, next.y), count);
      zeros = times == 0 ? zeros + 1 : 0;
      if (times > 0) {
        evo_live_board_click (self, x, next.y, (int) times);
        self->played = (EvoPoint){x, next.y};
        count -= times;
      }
    }
  }
}

typedef struct {
  EvoLiveBoard *board;
  Adder *add;
  slong dx, dy;
} Transfer;

static gboolean transfer_tile (const EvoPatch *tile, void *data) {
  const Transfer *transfer = data;
  g_autoptr (EvoGrid) grid = evo_grid_new_from_cells (tile->height, tile->width, tile->cells);
  g_autoptr (EvoPattern) reduced = evo_grid_to_pattern (grid, transfer->board->modulus);
  g_autoptr (EvoPattern) placed =
      evo_shift_new (reduced, &(EvoPoint){tile->x + transfer->dx, tile->y + transfer->dy});
  add_pattern (transfer->board, transfer->add, placed);
  return TRUE;
}

void evo_live_board_click_lights (EvoLiveBoard *self) {
  g_autoptr (EvoSparseGrid) lights = evo_sparse_grid_ref (self->lights);
  evo_live_board_clear (self);
  evo_sparse_grid_foreach (lights, transfer_tile, &(Transfer){self, add_clicks, 0, 0});
}

void evo_live_board_reshape (EvoLiveBoard *self, EvoCell modulus, EvoBoard shape) {
  g_autoptr (EvoSparseGrid) clicks = evo_sparse_grid_ref (self->clicks),
                            painted = evo_sparse_grid_ref (self->painted);
  g_auto (EvoRect) used = {0};
  if (!evo_board_is_finite (&shape))
    shape.wrap = EVO_WRAP_NONE;
  else if (!evo_live_board_is_finite (self))
    evo_sparse_grid_get_extent (clicks != NULL ? clicks : painted, &used);
  const slong dx = used.width > 0 ? ((slong) shape.columns - used.width) / 2 - used.x : 0;
  const slong dy = used.width > 0 ? ((slong) shape.rows - used.height) / 2 - used.y : 0;
  evo_live_board_set (self, &(EvoLiveBoard){modulus, .shape = shape});
  evo_sparse_grid_foreach (clicks, transfer_tile, &(Transfer){self, add_clicks, dx, dy});
  evo_sparse_grid_foreach (painted, transfer_tile, &(Transfer){self, add_paint, dx, dy});
}

EvoPattern *evo_live_board_show (const EvoLiveBoard *self, EvoSparseGrid *layer,
                                 gboolean with_ghosts) {
  g_autoptr (EvoPattern) cells = evo_sparse_grid_to_pattern (layer, self->modulus);
  g_autoptr (EvoPattern) pattern = evo_pattern_with_stencil (cells, &self->shape.stencil);
  if (!evo_live_board_is_finite (self))
    return g_steal_pointer (&pattern);
  g_auto (EvoRect) bounds = {0};
  evo_live_board_get_board (self, &bounds);
  evo_stencil_grow (&self->shape.stencil, &(fmpz){with_ghosts && self->shape.wrap != EVO_WRAP_BOTH},
                    &bounds);
  return evo_crop_new (pattern, &bounds);
}
