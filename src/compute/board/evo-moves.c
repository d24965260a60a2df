/* What differs by kind of board: above all, what a click adds. */
#include "compute/board/evo-board.h"

#include "compute/board/evo-cube.h"

/* The row or column at `place`, wrapped if the edges are joined; −1 if it is off the board. */
static ptrdiff_t find_line (ptrdiff_t place, size_t count, gboolean joined) {
  if (place >= 0 && place < (ptrdiff_t) count)
    return place;
  return joined ? (place % (ptrdiff_t) count + (ptrdiff_t) count) % (ptrdiff_t) count : -1;
}

static size_t stencil_move (const EvoBoard *self, size_t cell, EvoReach *move) {
  const EvoStencil *stencil = evo_stencil_spell (&self->stencil);
  const ptrdiff_t top = (ptrdiff_t) (cell / self->columns) - stencil->rows / 2;
  const ptrdiff_t left = (ptrdiff_t) (cell % self->columns) - stencil->columns / 2;
  size_t count = 0;
  for (ptrdiff_t r = 0; r < stencil->rows; r++) {
    const ptrdiff_t row = find_line (top + r, self->rows, (self->wrap & EVO_WRAP_Y) != 0);
    for (ptrdiff_t c = 0; c < stencil->columns && row >= 0; c++) {
      const ptrdiff_t column = find_line (left + c, self->columns, (self->wrap & EVO_WRAP_X) != 0);
      const EvoReach reach = {(uint32_t) (row * (ptrdiff_t) self->columns + column),
                              stencil->weights[r * stencil->columns + c]};
      if (column >= 0 && reach.amount != 0 && evo_board_has_cell (self, reach.cell))
        move[count++] = reach;
    }
  }
  return count;
}

/* Each ray runs to an edge, or round the joined ones to where it began. */
static size_t piece_move (const EvoBoard *self, size_t cell, EvoReach *move) {
  uint8_t reached[EVO_MAX_MOVE] = {FALSE};
  size_t count = 0;
  move[count++] = (EvoReach){(uint32_t) cell, 1};
  for (int ray = 0; ray < 9; ray++) {
    const int dx = ray % 3 - 1, dy = ray / 3 - 1;
    if ((self->piece & (dx == 0 || dy == 0 ? EVO_PIECE_ROOK : EVO_PIECE_BISHOP)) == 0)
      continue;
    for (size_t at = cell;;) {
      const ptrdiff_t row = find_line ((ptrdiff_t) (at / self->columns) + dy, self->rows,
                                       (self->wrap & EVO_WRAP_Y) != 0),
                      column = find_line ((ptrdiff_t) (at % self->columns) + dx, self->columns,
                                          (self->wrap & EVO_WRAP_X) != 0);
      at = (size_t) row * self->columns + (size_t) column;
      if (row < 0 || column < 0 || at == cell)
        break;
      if (!reached[at] && evo_board_has_cell (self, at))
        move[count++] = (EvoReach){(uint32_t) at, 1};
      reached[at] = TRUE;
    }
  }
  return count;
}

static size_t flat_move (const EvoBoard *self, size_t cell, EvoReach *move) {
  return (self->piece != EVO_PIECE_NONE ? piece_move : stencil_move) (self, cell, move);
}

static size_t merlin_move (const EvoBoard *self, size_t cell, EvoReach *move) {
  /* The buttons that each one changes, numbered from 1 as on the toy. */
  static const char *const merlin[] = {"1245", "123",  "2356", "147", "24568",
                                       "369",  "4578", "789",  "5689"};
  size_t count = 0;
  for (const char *button = merlin[cell]; *button != '\0'; button++)
    move[count++] = (EvoReach){(uint32_t) (*button - '1'), 1};
  return count;
}

static size_t box_move (const EvoBoard *self, size_t cell, EvoReach *move) {
  const size_t sides[] = {self->columns, self->rows / self->layers, self->layers};
  size_t count = 0;
  move[count++] = (EvoReach){(uint32_t) cell, 1};
  for (size_t axis = 0, stride = 1; axis < G_N_ELEMENTS (sides); stride *= sides[axis++]) {
    const size_t place = cell / stride % sides[axis];
    if (place > 0)
      move[count++] = (EvoReach){(uint32_t) (cell - stride), 1};
    if (place + 1 < sides[axis])
      move[count++] = (EvoReach){(uint32_t) (cell + stride), 1};
  }
  return count;
}

static size_t cube_move (const EvoBoard *self, size_t cell, EvoReach *move) {
  size_t count = 0;
  for (uint32_t other = 0; other < EVO_CUBE_CELLS; other++)
    if (other == cell || evo_cube_are_neighbours (cell, other))
      move[count++] = (EvoReach){other, 1};
  return count;
}

static size_t graph_move (const EvoBoard *self, size_t cell, EvoReach *move) {
  size_t count = 0;
  move[count++] = (EvoReach){(uint32_t) cell, 1};
  EVO_FOR_NEIGHBOURS (other, self->graph, cell)
    move[count++] = (EvoReach){(uint32_t) other, 1};
  return count;
}

static size_t button_move (const EvoBoard *self, size_t cell, EvoReach *move) {
  const EvoGrid *buttons = self->buttons;
  size_t count = 0;
  for (uint32_t lamp = 0; cell >= buttons->columns && lamp < buttons->columns; lamp++) {
    move[count] = (EvoReach){lamp, evo_grid_get (buttons, cell - buttons->columns, lamp)};
    count += move[count].amount != 0;
  }
  return count;
}

/* Only the middle of a face has its name. */
static char *label_face (const EvoBoard *self, size_t cell) {
  return cell % 9 == 4 ? g_strndup (&evo_cube_faces[cell / 9].name, 1) : NULL;
}

static char *label_vertex (const EvoBoard *self, size_t cell) {
  return g_strdup (self->graph->names[cell]);
}

/* The lamps and the buttons are each numbered from 1. */
static char *label_button (const EvoBoard *self, size_t cell) {
  const size_t first = evo_board_has_light (self, cell) ? 0 : self->buttons->columns;
  return g_strdup_printf ("%zu", cell - first + 1);
}

const EvoBoardTraits evo_board_traits[] = {
    [EVO_BOARD_RECTANGLE] = {"rhombus", .dimensions = 2, .get_move = flat_move},
    [EVO_BOARD_HEXAGON] = {"hexagon", .dimensions = 1, .get_move = flat_move},
    [EVO_BOARD_TRIANGLE] = {"triangle", .dimensions = 1, .get_move = flat_move},
    [EVO_BOARD_MERLIN] = {"merlin", .goal = EVO_GOAL_ON_BUT_CENTRE, .get_move = merlin_move},
    [EVO_BOARD_BOX] = {"box", .dimensions = 3, .get_move = box_move},
    [EVO_BOARD_CUBE] = {"cube", .is_list = TRUE, .get_move = cube_move, label_face},
    [EVO_BOARD_GRAPH] = {"graph", .is_list = TRUE, .get_move = graph_move, label_vertex},
    [EVO_BOARD_BUTTONS] = {"buttons", .is_list = TRUE, .get_move = button_move, label_button},
};

size_t evo_board_get_move (const EvoBoard *self, size_t cell, EvoReach move[EVO_MAX_MOVE]) {
  if (!evo_board_has_cell (self, cell)) {
    move[0] = (EvoReach){(uint32_t) cell, 1};
    return 1;
  }
  return evo_board_traits[self->kind].get_move (self, cell, move);
}
