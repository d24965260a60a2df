#include "report/evo-cell-names.h"

#include "compute/board/evo-cube.h"
#include "report/evo-report.h"

char *evo_name_cell (const EvoPoint *cell) {
  return evo_point_describe (cell);
}

char *evo_name_cell_by_row (const EvoPoint *cell) {
  g_autofree char *x = evo_number_abbreviate (&cell->x), *y = evo_number_abbreviate (&cell->y);
  return g_strdup_printf (_ ("(row, column) = (%s, %s)"), y, x);
}

char *evo_name_board_cell (const EvoBoard *board, size_t cell) {
  if (board->kind == EVO_BOARD_GRAPH)
    return g_strdup_printf (_ ("vertex %s"), board->graph->names[cell]);
  if (board->kind == EVO_BOARD_BUTTONS)
    return evo_board_has_light (board, cell)
               ? g_strdup_printf (_ ("lamp %zu"), cell + 1)
               : g_strdup_printf (_ ("button %zu"), cell - board->buttons->columns + 1);
  if (board->kind == EVO_BOARD_BOX) {
    const size_t row = cell / board->columns, rows = evo_board_get_side (board);
    return g_strdup_printf (_ ("layer %zu, (row, column) = (%zu, %zu)"), row / rows + 1, row % rows,
                            cell % board->columns);
  }
  if (board->kind == EVO_BOARD_CUBE)
    return g_strdup_printf (_ ("face %c, (row, column) = (%zu, %zu)"),
                            evo_cube_faces[cell / 9].name, cell % 9 / 3, cell % 3);
  const EvoPoint at = evo_board_get_point (board, cell);
  return evo_name_cell_by_row (&at);
}

static char *name_rectangle (const EvoBoard *board) {
  const EvoNamedStencil *move = evo_stencil_identify (&board->stencil);
  char *name = g_strdup_printf ("%zu×%zu", board->rows, board->columns);
  if (board->wrap != EVO_WRAP_NONE)
    evo_text_add (&name, " ", "%s", board->wrap == EVO_WRAP_BOTH ? _ ("torus") : _ ("cylinder"));
  if (board->piece == EVO_PIECE_NONE && move != NULL && !evo_stencil_is_plus (&board->stencil))
    evo_text_add (&name, " · ", "%s", _ (move->title));
  return name;
}

char *evo_name_board (const EvoBoard *board) {
  switch (board->kind) {
  case EVO_BOARD_HEXAGON:
    return g_strdup_printf (_ ("Hexagon of side %zu"), evo_board_get_side (board));
  case EVO_BOARD_TRIANGLE:
    return g_strdup_printf (_ ("Triangle of side %zu"), board->rows);
  case EVO_BOARD_BOX:
    return g_strdup_printf ("%zu×%zu×%zu", board->layers, evo_board_get_side (board),
                            board->columns);
  case EVO_BOARD_CUBE:
    return g_strdup (_ ("Cube"));
  case EVO_BOARD_GRAPH:
    return g_strdup (_ ("Graph"));
  case EVO_BOARD_BUTTONS:
    return g_strdup (_ ("Buttons and lamps"));
  default:
    return evo_board_is_finite (board) ? name_rectangle (board) : g_strdup (_ ("Infinite"));
  }
}

void evo_board_write_order (const EvoBoard *board, EvoOutput *output) {
  g_autofree char *names = board->graph != NULL ? g_strjoinv (", ", board->graph->names) : NULL;
  if (names != NULL)
    evo_output_print (output, _ ("The vertices come in this order: %s\n"), names);
  if (board->layers > 1)
    evo_output_print (output, _ ("The %zu layers come one below another.\n"), board->layers);
}
