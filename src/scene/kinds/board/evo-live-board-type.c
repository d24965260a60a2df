#include "scene/kinds/board/evo-live-board-type.h"

#include "compute/live/evo-live-board.h"
#include "compute/pattern/evo-pattern.h"
#include "io/grid/evo-grid-reader.h"
#include "io/grid/evo-grid-writer.h"
#include "io/options/evo-board-name.h"
#include "scene/evo-scene.h"

/* A block may cost a tile in each sparse grid, so without a limit a small file could take all the
 * memory. */
#define MAX_BLOCKS 20000

typedef void Adder (EvoLiveBoard *board, EvoPattern *pattern);

/* Appends "X,Y:ROWS" for a tile, cut down to the cells that are not 0. No tile is all 0. */
static gboolean write_block (const EvoPatch *tile, void *data) {
  GString *text = data;
  g_autoptr (EvoGrid) whole = evo_grid_new_from_cells (tile->height, tile->width, tile->cells);
  const EvoRect used = evo_grid_find_extent (whole, EVO_MAX_MODULUS);
  g_autoptr (EvoGrid) part = evo_grid_cut_rect (whole, used);
  g_autofree char *rows = evo_grid_to_inline (part);
  g_string_append_printf (text, "%s%zd,%zd:%s", text->len > 0 ? " " : "", tile->x + used.x,
                          tile->y + used.y, rows);
  return TRUE;
}

static gboolean count_block (const EvoPatch *tile, void *count) {
  return ++*(size_t *) count <= MAX_BLOCKS;
}

static gboolean refuse_blocks (GError **error) {
  return evo_refuse (error, _ ("a scene may hold a board of up to %d blocks of 64 × 64 cells"),
                     MAX_BLOCKS);
}

static gboolean read_block (char *text, EvoLiveBoard *board, Adder *add, GError **error) {
  char *rows = strchr (text, ':');
  g_auto (EvoPoint) corner = {0};
  if (rows != NULL)
    *rows++ = '\0';
  if (rows == NULL || !evo_point_parse (text, &corner, NULL) ||
      !evo_live_board_has_cell (board, &corner))
    return evo_refuse (error, _ ("each block is X,Y:ROWS, and starts on the board"));
  g_autoptr (EvoGrid) grid = evo_grid_read_inline (rows, board->modulus, error);
  if (grid == NULL)
    return FALSE;
  g_autoptr (EvoPattern) cells = evo_grid_to_pattern (grid, board->modulus),
                         placed = evo_shift_new (cells, &corner);
  add (board, placed);
  return TRUE;
}

static char *write_blocks (const EvoSparseGrid *cells, GError **error) {
  size_t count = 0;
  if (!evo_sparse_grid_foreach (cells, count_block, &count))
    refuse_blocks (error);
  if (*error != NULL || count == 0)
    return NULL;
  GString *text = g_string_new (NULL);
  evo_sparse_grid_foreach (cells, write_block, text);
  return g_string_free (text, FALSE);
}

static void exchange_cells (EvoCodec *codec, const char *key, EvoLiveBoard *board,
                            const EvoSparseGrid *cells, Adder *add) {
  const gboolean writes = !codec->reading && codec->error == NULL;
  g_autofree char *text =
      evo_codec_exchange (codec, key, writes ? write_blocks (cells, &codec->error) : NULL);
  if (text == NULL)
    return;
  g_auto (GStrv) blocks = g_strsplit (g_strstrip (text), " ", MAX_BLOCKS + 1);
  gboolean valid = g_strv_length (blocks) <= MAX_BLOCKS || refuse_blocks (&codec->error);
  for (char **block = blocks; valid && *block != NULL; block++)
    valid = read_block (*block, board, add, &codec->error);
  evo_codec_blame (codec, key);
}

static void exchange_board (EvoCodec *codec, void *value, const EvoScene *scene) {
  EvoLiveBoard *board = value;
  unsigned rows = (unsigned) board->shape.rows, columns = (unsigned) board->shape.columns;
  evo_codec_count (codec, "rows", EVO_MAX_GRID_SIDE, &rows);
  evo_codec_count (codec, "columns", EVO_MAX_GRID_SIDE, &columns);
  if ((rows == 0) != (columns == 0) && codec->error == NULL)
    evo_refuse (&codec->error, _ ("a board has both rows and columns, or neither"));
  const EvoWrap wrap = rows > 0 && columns > 0
                           ? evo_codec_choice (codec, "wrap", evo_wrap_names, board->shape.wrap)
                           : EVO_WRAP_NONE;
  if (codec->reading)
    evo_live_board_set (
        board,
        &(EvoLiveBoard){scene->modulus, .shape = {rows, columns, wrap, .stencil = scene->stencil}});
  exchange_cells (codec, "clicks", board, board->clicks, evo_live_board_stamp);
  exchange_cells (codec, "painted", board, board->painted, evo_live_board_add_paint);
  exchange_cells (codec, "owed", board, board->owed, evo_live_board_add_owed);
  evo_codec_flag (codec, "tracing", &board->tracing);
}

static void set_board (void *value, const void *other) {
  evo_live_board_set (value, other);
}

static gboolean equal_boards (const void *value, const void *other) {
  return evo_live_board_equal (value, other);
}

static uint64_t count_cells (const void *value) {
  const EvoLiveBoard *board = value;
  return evo_sparse_grid_count (board->clicks) + evo_sparse_grid_count (board->lights) +
         evo_sparse_grid_count (board->owed);
}

const EvoFieldType evo_live_board_type = {sizeof (EvoLiveBoard), set_board, equal_boards,
                                          .exchange = exchange_board, count_cells};
