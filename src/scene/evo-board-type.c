#include "scene/evo-board-type.h"

#include "compute/board/evo-equations.h"
#include "io/graph/evo-graph6.h"
#include "io/options/evo-board-name.h"

static void set_board (void *value, const void *other) {
  evo_board_set (value, other);
}

static gboolean equal_boards (const void *value, const void *other) {
  return evo_board_equal (value, other);
}

static void exchange_stencil (EvoCodec *codec, EvoStencil *stencil) {
  g_autofree char *text = evo_codec_exchange (
      codec, "stencil", evo_stencil_is_plus (stencil) ? NULL : evo_stencil_to_string (stencil));
  if (text != NULL && !evo_stencil_from_string (g_strstrip (text), stencil, &codec->error))
    evo_codec_blame (codec, "stencil");
}

/* The names of the vertices are joined by line ends, which no name can hold. */
static void exchange_graph (EvoCodec *codec, EvoBoard *board) {
  const gboolean writing = !codec->reading;
  g_autofree char *code =
      evo_codec_exchange (codec, "graph6", writing ? evo_graph6_write (board->graph) : NULL);
  g_autofree char *names = evo_codec_exchange (
      codec, "vertices",
      writing && !codec->omits_names ? g_strjoinv ("\n", board->graph->names) : NULL);
  if (writing || codec->error != NULL)
    return;
  g_autoptr (EvoGraph) graph = evo_graph6_read (code != NULL ? code : "", &codec->error);
  g_auto (GStrv) listed = names != NULL ? g_strsplit (names, "\n", EVO_MAX_VERTICES + 1) : NULL;
  if (graph != NULL && listed != NULL && g_strv_length (listed) != graph->count)
    evo_refuse (&codec->error, _ ("its vertices are not as many as their names"));
  evo_codec_blame (codec, "graph6");
  if (graph == NULL || codec->error != NULL)
    return;
  if (listed != NULL) {
    g_strfreev (graph->names);
    graph->names = g_steal_pointer (&listed);
  }
  evo_board_set_graph (board, graph);
}

static void exchange_buttons (EvoCodec *codec, EvoBoard *board) {
  g_autoptr (EvoGrid) buttons = codec->reading ? NULL : evo_grid_ref (board->buttons);
  evo_codec_grid (codec, "buttons", EVO_MAX_MODULUS, &buttons);
  if (buttons != NULL && codec->reading)
    evo_board_set_buttons (board, buttons);
  else if (buttons == NULL && codec->error == NULL)
    evo_refuse (&codec->error, _ ("the key “buttons” is missing"));
}

static void exchange_rectangle (EvoCodec *codec, EvoBoard *board) {
  const EvoWrap wrap = evo_codec_choice (codec, "wrap", evo_wrap_names, board->wrap);
  exchange_stencil (codec, &board->stencil);
  const EvoPiece piece = evo_codec_choice (codec, "piece", evo_piece_names, board->piece);
  evo_codec_grid (codec, "mask", EVO_MAX_MODULUS, &board->mask);
  if (!codec->reading || codec->error != NULL)
    return;
  board->wrap = wrap;
  board->piece = piece;
  if (piece != EVO_PIECE_NONE && !evo_stencil_is_plus (&board->stencil))
    evo_refuse (&codec->error, _ ("a board has a piece or a stencil, and not both"));
  else if (board->mask != NULL &&
           (board->mask->rows != board->rows || board->mask->columns != board->columns))
    evo_refuse (&codec->error, _ ("the mask must have the size of the board"));
}

static void exchange_board (EvoCodec *codec, void *value, const EvoScene *scene) {
  static const char *const goals[] = {"off", "on", "on-but-centre", NULL};
  EvoBoard *board = value;
  g_autofree char *name =
      evo_codec_exchange (codec, "board", codec->reading ? NULL : evo_board_get_name (board));
  EvoCell toy_modulus = 0;
  if (name != NULL)
    g_strstrip (name);
  if (codec->reading ? g_strcmp0 (name, "graph") == 0 : board->graph != NULL)
    exchange_graph (codec, board);
  else if (codec->reading ? g_strcmp0 (name, "buttons") == 0 : board->buttons != NULL)
    exchange_buttons (codec, board);
  else if (codec->reading && codec->error == NULL &&
           !evo_board_parse (name != NULL ? name : "", board, &toy_modulus, &codec->error))
    evo_codec_blame (codec, "board");
  if (evo_board_is_rectangle (board))
    exchange_rectangle (codec, board);
  /* Merlin's name brings a goal of its own, so "off" must be written too. */
  if (!codec->reading && evo_board_traits[board->kind].goal != EVO_GOAL_OFF)
    g_key_file_set_string (codec->file, codec->group, "aim", goals[board->goal]);
  board->goal = evo_codec_choice (codec, "aim", goals, board->goal);
  if (codec->reading && codec->error == NULL)
    evo_equations_check (board, &codec->error);
}

const EvoFieldType evo_board_type = {sizeof (EvoBoard), set_board, equal_boards,
                                     .exchange = exchange_board};

void evo_board_name_file (const EvoBoard *board, GString *name) {
  g_autofree char *own = evo_board_get_name (board);
  g_string_append_printf (name, "-%s", g_strdelimit (own, ":", '-'));
}
