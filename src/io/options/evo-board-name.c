#include "io/options/evo-board-name.h"

#include "compute/board/evo-cube.h"
#include "compute/board/evo-equations.h"
#include "io/grid/evo-grid-reader.h"
#include "io/grid/evo-grid-writer.h"
#include "io/options/evo-values.h"

#include <string.h>

const EvoToy evo_toys[] = {
    {"classic", N_ ("Classic"), 2, {.rows = 5, .columns = 5}},
    {"2000", N_ ("Lights Out 2000"), 3, {.rows = 5, .columns = 5}},
    {"deluxe", N_ ("Deluxe"), 2, {.rows = 6, .columns = 6}},
    {"mini", N_ ("Mini"), 2, {4, 4, .wrap = EVO_WRAP_BOTH}},
    {"cube", N_ ("Cube"), 2, {1, EVO_CUBE_CELLS, .kind = EVO_BOARD_CUBE}},
    {"xl25-knight",
     N_ ("XL-25, knight’s game"),
     2,
     {5, 5, .goal = EVO_GOAL_ON, .stencil = EVO_KNIGHT_INIT}},
    {"merlin",
     N_ ("Merlin’s Magic Square"),
     2,
     {3, 3, .kind = EVO_BOARD_MERLIN, .goal = EVO_GOAL_ON_BUT_CENTRE}},
};

const char *const evo_wrap_names[] = {"none", "x", "y", "both", NULL};

char *evo_stencil_to_string (const EvoStencil *stencil) {
  const EvoNamedStencil *named = evo_stencil_identify (stencil);
  g_autoptr (EvoGrid) grid = evo_stencil_to_grid (stencil);
  return named != NULL ? g_strdup (named->name) : evo_grid_to_inline (grid);
}

gboolean evo_stencil_from_string (const char *text, EvoStencil *stencil, GError **error) {
  const EvoNamedStencil *named = evo_stencil_find (text);
  if (named != NULL) {
    *stencil = named->stencil;
    return TRUE;
  }
  g_autoptr (EvoGrid) grid = evo_grid_read_inline (text, EVO_MAX_MODULUS, error);
  return grid != NULL && evo_stencil_set_grid (stencil, grid, error);
}

static gboolean refuse_name (const char *text, GError **error) {
  g_autoptr (GString) toys = g_string_new (NULL);
  g_autofree char *quoted = evo_excerpt (text, -1);
  for (size_t i = 0; i < EVO_TOYS; i++)
    g_string_append_printf (toys, "%s, ", evo_toys[i].name);
  return evo_refuse (
      error,
      _ ("there is no board “%s”; give ROWSxCOLUMNS, or %srhombus:N, hexagon:N or triangle:N"),
      quoted, toys->str);
}

/* `rest` is what follows the count of layers. */
static gboolean parse_box (const char *layers_text, const char *rest, EvoBoard *board,
                           GError **error) {
  unsigned layers = 0;
  int rows = 0, columns = 0;
  if (!evo_parse_count (layers_text, _ ("the number of layers"), 1, EVO_MAX_GRID_SIDE, &layers,
                        error) ||
      !evo_parse_size (rest, _ ("the size of a layer"), EVO_MAX_GRID_SIDE, &rows, &columns, error))
    return FALSE;
  evo_board_set_box (board, layers, (size_t) rows, (size_t) columns);
  return evo_equations_check (board, error);
}

gboolean evo_board_parse (const char *text, EvoBoard *board, EvoCell *modulus, GError **error) {
  for (size_t i = 0; i < EVO_TOYS; i++)
    if (g_ascii_strcasecmp (text, evo_toys[i].name) == 0) {
      evo_board_set (board, &evo_toys[i].board);
      *modulus = evo_toys[i].modulus;
      return TRUE;
    }
  for (EvoBoardKind kind = EVO_BOARD_RECTANGLE; kind <= EVO_BOARD_TRIANGLE; kind++) {
    const char *name = evo_board_traits[kind].name;
    if (g_ascii_strncasecmp (text, name, strlen (name)) == 0) {
      const char *rest = text + strlen (name);
      unsigned side = 0;
      if (*rest == '\0')
        return refuse_name (text, error);
      if (!evo_parse_count (rest + strspn (rest, ":- "), _ ("the side"), 1, EVO_MAX_GRID_SIDE / 2,
                            &side, error))
        return FALSE;
      evo_board_set_hexagonal (board, kind, side);
      return TRUE;
    }
  }
  int rows = 0, columns = 0;
  if (g_ascii_isalpha (*text))
    return refuse_name (text, error);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) sides = g_regex_split_simple ("[xX×]", valid, 0, 0);
  if (g_strv_length (sides) == 3) {
    g_autofree char *rest = g_strjoinv ("x", sides + 1);
    return parse_box (sides[0], rest, board, error);
  }
  if (!evo_parse_size (text, "--board ROWSxCOLUMNS", EVO_MAX_GRID_SIDE, &rows, &columns, error))
    return FALSE;
  evo_board_set (board, &(EvoBoard){.rows = (size_t) rows, .columns = (size_t) columns});
  return TRUE;
}

char *evo_board_get_name (const EvoBoard *board) {
  const EvoBoardTraits *traits = &evo_board_traits[board->kind];
  const size_t side = evo_board_get_side (board);
  switch (traits->dimensions) {
  case 1:
    return g_strdup_printf ("%s:%zu", traits->name, side);
  case 2:
    return g_strdup_printf ("%zux%zu", side, board->columns);
  case 3:
    return g_strdup_printf ("%zux%zux%zu", board->layers, side, board->columns);
  default:
    return g_strdup (traits->name);
  }
}
