/* A board: some cells, and what a click on each of them adds. Its moves are the rule of the game;
 * faster methods for a kind of board, such as chasing, are tested against them. */
#pragma once

#include "compute/board/evo-graph.h"
#include "compute/pattern/evo-stencil.h"

typedef enum {
  EVO_BOARD_RECTANGLE, /* with the hex stencil, a rhombus */
  EVO_BOARD_HEXAGON,   /* these two are parts of such a rhombus */
  EVO_BOARD_TRIANGLE,
  EVO_BOARD_MERLIN,
  EVO_BOARD_BOX,     /* its layers, one below another */
  EVO_BOARD_CUBE,    /* one row: the faces U, L, F, R, B and D, each row by row */
  EVO_BOARD_GRAPH,   /* one row, in the order of the vertices */
  EVO_BOARD_BUTTONS, /* one row: the lamps, which cannot be clicked, and then the buttons */
} EvoBoardKind;

/* A click changes its own cell and each that the piece reaches, once. Holes do not stop a piece.
 * The values are bits: the queen is ROOK | BISHOP. */
typedef enum { EVO_PIECE_NONE, EVO_PIECE_ROOK, EVO_PIECE_BISHOP, EVO_PIECE_QUEEN } EvoPiece;

extern const char *const evo_piece_names[]; /* it ends with NULL */

/* EVO_PIECE_NONE for any other text, and for NULL. */
EvoPiece evo_piece_find (const char *name);

#define EVO_MAX_MATRIX_CELLS 5184 /* in the grid of a board that is not plain: 72 × 72 */

typedef enum { EVO_GOAL_OFF, EVO_GOAL_ON, EVO_GOAL_ON_BUT_CENTRE } EvoGoal;

/* A state of the board is a grid of rows × columns, whose cells are numbered row by row. A board
 * with no rows stands for the infinite grid, where the live board and a view allow that.
 * It is a plain value; one with a graph or a grid needs evo_board_set() and evo_board_clear(). */
typedef struct {
  size_t rows, columns;
  EvoWrap wrap;
  EvoBoardKind kind;
  EvoGoal goal;
  EvoStencil stencil; /* of a rectangle, hexagon or triangle */
  EvoGraph *graph;
  EvoPiece piece;   /* of a rectangle, in place of its stencil */
  EvoGrid *mask;    /* of a rectangle: 0 marks a hole; NULL if it has none */
  size_t layers;    /* of a box */
  EvoGrid *buttons; /* a row for each, with what it adds to each lamp */
} EvoBoard;

typedef struct {
  uint32_t cell;
  EvoCell amount; /* not reduced */
} EvoReach;

/* What all the boards of one kind have in common. */
typedef struct {
  const char *name;    /* as it is typed and stored; a rectangle has one only as a rhombus */
  unsigned dimensions; /* how many numbers give its size, or 0 if that cannot be chosen */
  gboolean is_list;    /* whether its grid is one row, which says nothing of where the cells lie */
  EvoGoal goal;        /* that its name brings */
  size_t (*get_move) (const EvoBoard *board, size_t cell, EvoReach *move);
  /* A short text to write on a cell, or NULL for none. The function may itself be NULL. */
  char *(*label_cell) (const EvoBoard *board, size_t cell);
} EvoBoardTraits;

extern const EvoBoardTraits evo_board_traits[]; /* for each EvoBoardKind */

void evo_board_set (EvoBoard *self, const EvoBoard *other);
void evo_board_clear (EvoBoard *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoBoard, evo_board_clear)

/* `kind` is a rectangle (which becomes a rhombus), a hexagon or a triangle. */
void evo_board_set_hexagonal (EvoBoard *self, EvoBoardKind kind, size_t side);
void evo_board_set_graph (EvoBoard *self, EvoGraph *graph);

void evo_board_set_box (EvoBoard *self, size_t layers, size_t rows, size_t columns);
void evo_board_set_buttons (EvoBoard *self, EvoGrid *buttons);

/* A rectangle of this size, without holes. If `self` is a rectangle, its wrapping, goal and move
 * are kept. */
EvoBoard evo_board_with_size (const EvoBoard *self, size_t rows, size_t columns);

gboolean evo_board_equal (const EvoBoard *self, const EvoBoard *other);

static inline size_t evo_board_count_cells (const EvoBoard *self) {
  return self->rows * self->columns;
}

static inline gboolean evo_board_is_finite (const EvoBoard *self) {
  return self->rows > 0;
}

/* Only a rectangle can be given another wrapping or move, or holes. */
static inline gboolean evo_board_is_rectangle (const EvoBoard *self) {
  return self->kind == EVO_BOARD_RECTANGLE;
}

/* The cells of its grid. The numbers are small, so it needs no clearing. */
static inline EvoRect evo_board_get_rect (const EvoBoard *self) {
  return (EvoRect){0, 0, (slong) self->columns, (slong) self->rows};
}

/* The cells on a side of a hexagon, the rows in a layer of a box, or else its rows. */
size_t evo_board_get_side (const EvoBoard *self);

/* FALSE for a hole, or a corner that a hexagon or triangle leaves out. In a state those are 0.
 * Each is lit by its own click alone, so it is 0 in every solution too. */
gboolean evo_board_has_cell (const EvoBoard *self, size_t cell);

/* A cell has both a light and a button, except on an EVO_BOARD_BUTTONS, where it has just one. */
gboolean evo_board_has_light (const EvoBoard *self, size_t cell);
gboolean evo_board_has_button (const EvoBoard *self, size_t cell);

/* On an EVO_BOARD_BUTTONS, only the buttons of `clicks` or the lamps of `lights`. On any other
 * board, a new reference to the whole grid. */
EvoGrid *evo_board_cut_clicks (const EvoBoard *self, EvoGrid *clicks);
EvoGrid *evo_board_cut_lights (const EvoBoard *self, EvoGrid *lights);

/* Row r, column c is the point (c, r). FALSE if that is not on the board. */
gboolean evo_board_find_cell (const EvoBoard *self, const EvoPoint *at, size_t *cell);

static inline EvoPoint evo_board_get_point (const EvoBoard *self, size_t cell) {
  return (EvoPoint){(slong) (cell % self->columns), (slong) (cell / self->columns)};
}

/* Whether it is a rectangle with the plus, on which the lights can be chased. */
gboolean evo_board_is_plain (const EvoBoard *self);

/* Whether its cells are squares that fill a rectangle, as its grid does. */
gboolean evo_board_has_squares (const EvoBoard *self);

#define EVO_MAX_MOVE EVO_MAX_MATRIX_CELLS

/* Lists what a click adds, and returns the length of the list. A cell that wrapping reaches twice
 * is listed twice. */
size_t evo_board_get_move (const EvoBoard *self, size_t cell, EvoReach move[EVO_MAX_MOVE]);

/* Adds to `lights` the effect of `times` clicks on one cell, or of a grid of clicks. */
void evo_board_press (const EvoBoard *self, size_t cell, EvoCell times, EvoCell modulus,
                      EvoGrid *lights);
void evo_board_press_all (const EvoBoard *self, const EvoGrid *clicks, EvoCell modulus,
                          EvoGrid *lights);

/* The lights that a grid of clicks leaves on a dark board. */
EvoGrid *evo_board_click (const EvoBoard *self, const EvoGrid *clicks, EvoCell modulus);

EvoGrid *evo_board_new_state (const EvoBoard *self, EvoGoal which);
