#include "cli/base/evo-board-options.h"

#include "cli/base/evo-command.h"
#include "compute/base/evo-row.h"
#include "io/grid/evo-buttons-reader.h"
#include "io/options/evo-board-name.h"

void evo_board_options_clear (EvoBoardOptions *self) {
  char *const texts[] = {self->board, self->graph,   self->moves,  self->mask,
                         self->wrap,  self->stencil, self->modulus};
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  evo_read_options_clear (&self->reading);
}

GOptionEntry *evo_board_options_list (EvoBoardOptions *self, const GOptionEntry *others) {
  const GOptionEntry entries[] = {
      {"board", 0, 0, G_OPTION_ARG_FILENAME, &self->board,
       _ ("ROWSxCOLUMNS; a box, LAYERSxROWSxCOLUMNS; classic, 2000, deluxe, mini, cube, "
          "xl25-knight or merlin; or rhombus:N, "
          "hexagon:N or triangle:N"),
       "B"},
      {"graph", 0, 0, G_OPTION_ARG_FILENAME, &self->graph,
       _ ("Or a graph, such as an edge list, graph6 or DOT; A -> B works one way"), "FILE"},
      {"moves", 0, 0, G_OPTION_ARG_FILENAME, &self->moves,
       _ ("Or a row for each button, with what it adds to each lamp"), "GRID"},
      {"mask", 0, 0, G_OPTION_ARG_FILENAME, &self->mask,
       _ ("Or a rectangle, with a hole wherever this has 0"), "GRID"},
      {"wrap", 0, 0, G_OPTION_ARG_FILENAME, &self->wrap,
       _ ("Join a rectangle's edges: none, x, y or both"), "W"},
      {"stencil", 0, 0, G_OPTION_ARG_FILENAME, &self->stencil,
       _ ("What a click adds: plus, diagonal, box, knight, hex, rook, bishop, queen, or a grid"),
       "S"},
      {"colors", 'p', 0, G_OPTION_ARG_FILENAME, &self->modulus,
       _ ("The modulus, prime or not (default 2, or the puzzle's own)"), "K"},
      G_OPTION_ENTRY_NULL,
  };
  GOptionEntry reading[EVO_READ_OPTION_ENTRIES];
  evo_read_options_list (&self->reading, reading);
  const GOptionEntry *const lists[] = {entries, others, reading};
  GArray *all = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const GOptionEntry *entry = lists[i]; entry->long_name != NULL; entry++)
      g_array_append_vals (all, entry, 1);
  return (void *) g_array_free (all, FALSE);
}

static gboolean read_graph (EvoBoardOptions *self, EvoBoard *board, GError **error) {
  g_autoptr (EvoGraph) graph = evo_read_options_read_graph (&self->reading, self->graph, error);
  if (graph != NULL)
    evo_board_set_graph (board, graph);
  return graph != NULL;
}

static gboolean read_moves (EvoBoardOptions *self, EvoBoard *board, EvoCell modulus,
                            GError **error) {
  char *note = NULL;
  g_autoptr (EvoGrid) buttons =
      evo_buttons_read (self->moves, modulus, &self->reading.hints, &note, error);
  evo_read_options_add_note (&self->reading, note);
  if (buttons != NULL)
    evo_board_set_buttons (board, buttons);
  return buttons != NULL;
}

/* The mask is read with the largest modulus, or mod 2 a value of 2 would become a hole. */
static gboolean read_mask (EvoBoardOptions *self, EvoBoard *board, GError **error) {
  char *note = NULL;
  EvoReadHints hints = self->reading.hints;
  hints.has_small_values = TRUE;
  g_autoptr (EvoGrid) mask =
      evo_grid_read_argument (self->mask, EVO_MAX_MODULUS, &hints, &note, error);
  evo_read_options_add_note (&self->reading, note);
  if (mask == NULL)
    return FALSE;
  if (board->rows > 0 && (board->rows != mask->rows || board->columns != mask->columns))
    return evo_refuse (error, _ ("--mask is %zu × %zu, but the board is %zu × %zu"), mask->rows,
                       mask->columns, board->rows, board->columns);
  board->rows = mask->rows;
  board->columns = mask->columns;
  if (evo_row_count (mask->cells, mask->rows * mask->columns) < mask->rows * mask->columns)
    board->mask = g_steal_pointer (&mask);
  return TRUE;
}

static gboolean read_rules (EvoBoardOptions *self, EvoBoard *board, EvoCell modulus,
                            GError **error) {
  if (!evo_board_is_rectangle (board) &&
      (self->wrap != NULL || self->stencil != NULL || self->mask != NULL))
    return evo_refuse (
        error, _ ("this board has its own moves; --wrap, --stencil and --mask are for rectangles"));
  board->piece = evo_piece_find (self->stencil);
  return evo_parse_choice (self->wrap, "--wrap", evo_wrap_names, &board->wrap, error) &&
         evo_parse_stencil (board->piece != EVO_PIECE_NONE ? "plus" : self->stencil, modulus,
                            &self->reading, &board->stencil, error) &&
         (self->mask == NULL || read_mask (self, board, error));
}

static gboolean reads_grid (const EvoBoardOptions *self) {
  return self->has_other_grids || self->graph != NULL || self->moves != NULL ||
         self->mask != NULL ||
         (self->stencil != NULL && evo_stencil_find (self->stencil) == NULL &&
          evo_piece_find (self->stencil) == EVO_PIECE_NONE);
}

gboolean evo_board_options_apply (EvoBoardOptions *self, EvoBoard *board, EvoCell *modulus,
                                  GError **error) {
  *modulus = 2;
  if ((self->board != NULL) + (self->graph != NULL) + (self->moves != NULL) > 1)
    return evo_refuse (error, _ ("give only one of --board, --graph and --moves"));
  if ((self->reading.marks != NULL || self->reading.forms != NULL) && !reads_grid (self))
    return evo_refuse (error, _ ("--marks and --read would do nothing: they say how to read a "
                                 "grid or a graph, and none is given"));
  const gboolean valid =
      evo_read_options_apply (&self->reading, error) &&
      (self->board == NULL || evo_board_parse (self->board, board, modulus, error)) &&
      evo_parse_modulus (self->modulus, modulus, error) &&
      (self->graph == NULL || read_graph (self, board, error)) &&
      (self->moves == NULL || read_moves (self, board, *modulus, error)) &&
      read_rules (self, board, *modulus, error);
  evo_command_note_reading (&self->reading);
  return valid;
}
