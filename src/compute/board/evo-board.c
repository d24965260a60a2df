#include "compute/board/evo-board.h"

const char *const evo_piece_names[] = {"none", "rook", "bishop", "queen", NULL};

EvoPiece evo_piece_find (const char *name) {
  for (EvoPiece piece = EVO_PIECE_ROOK; name != NULL && piece <= EVO_PIECE_QUEEN; piece++)
    if (g_ascii_strcasecmp (name, evo_piece_names[piece]) == 0)
      return piece;
  return EVO_PIECE_NONE;
}

void evo_board_set (EvoBoard *self, const EvoBoard *other) {
  G_GNUC_UNUSED g_autoptr (EvoGraph) old = self->graph;
  G_GNUC_UNUSED g_autoptr (EvoGrid) old_mask = self->mask, old_buttons = self->buttons;
  *self = *other;
  if (self->mask != NULL)
    evo_grid_ref (self->mask);
  if (self->buttons != NULL)
    evo_grid_ref (self->buttons);
  if (self->graph != NULL)
    evo_graph_ref (self->graph);
}

void evo_board_clear (EvoBoard *self) {
  evo_board_set (self, &(EvoBoard){0});
}

void evo_board_set_hexagonal (EvoBoard *self, EvoBoardKind kind, size_t side) {
  const size_t rows = kind == EVO_BOARD_HEXAGON ? 2 * side - 1 : side;
  evo_board_set (self, &(EvoBoard){rows, rows, .kind = kind, .stencil = *EVO_HEX});
}

void evo_board_set_graph (EvoBoard *self, EvoGraph *graph) {
  evo_board_set (self, &(EvoBoard){1, graph->count, .kind = EVO_BOARD_GRAPH, .graph = graph});
}

void evo_board_set_box (EvoBoard *self, size_t layers, size_t rows, size_t columns) {
  evo_board_set (self,
                 &(EvoBoard){layers * rows, columns, .kind = EVO_BOARD_BOX, .layers = layers});
}

void evo_board_set_buttons (EvoBoard *self, EvoGrid *buttons) {
  evo_board_set (self, &(EvoBoard){1, buttons->columns + buttons->rows, .kind = EVO_BOARD_BUTTONS,
                                   .buttons = buttons});
}

EvoBoard evo_board_with_size (const EvoBoard *self, size_t rows, size_t columns) {
  if (self->kind != EVO_BOARD_RECTANGLE)
    return (EvoBoard){.rows = rows, .columns = columns};
  return (EvoBoard){
      rows, columns, self->wrap, .goal = self->goal, self->stencil, .piece = self->piece};
}

gboolean evo_board_equal (const EvoBoard *self, const EvoBoard *other) {
  return self->rows == other->rows && self->columns == other->columns &&
         self->wrap == other->wrap && self->kind == other->kind && self->goal == other->goal &&
         self->piece == other->piece && self->layers == other->layers &&
         evo_grid_equal (self->mask, other->mask) &&
         evo_grid_equal (self->buttons, other->buttons) &&
         evo_graph_equal (self->graph, other->graph) &&
         evo_stencil_equal (&self->stencil, &other->stencil);
}

size_t evo_board_get_side (const EvoBoard *self) {
  return self->kind == EVO_BOARD_HEXAGON ? self->rows / 2 + 1 : self->rows / MAX (self->layers, 1);
}

gboolean evo_board_has_cell (const EvoBoard *self, size_t cell) {
  if (self->kind != EVO_BOARD_HEXAGON && self->kind != EVO_BOARD_TRIANGLE)
    return self->mask == NULL || self->mask->cells[cell] != 0;
  const size_t diagonal = cell / self->columns + cell % self->columns, half = self->rows / 2;
  return self->kind == EVO_BOARD_TRIANGLE ? diagonal < self->rows
                                          : diagonal >= half && diagonal <= 3 * half;
}

gboolean evo_board_has_light (const EvoBoard *self, size_t cell) {
  return self->buttons != NULL ? cell < self->buttons->columns : evo_board_has_cell (self, cell);
}

gboolean evo_board_has_button (const EvoBoard *self, size_t cell) {
  return self->buttons != NULL ? cell >= self->buttons->columns : evo_board_has_cell (self, cell);
}

EvoGrid *evo_board_cut_clicks (const EvoBoard *self, EvoGrid *clicks) {
  return self->buttons != NULL
             ? evo_grid_cut (clicks, 0, self->buttons->columns, 1, self->buttons->rows)
             : evo_grid_ref (clicks);
}

EvoGrid *evo_board_cut_lights (const EvoBoard *self, EvoGrid *lights) {
  return self->buttons != NULL ? evo_grid_cut (lights, 0, 0, 1, self->buttons->columns)
                               : evo_grid_ref (lights);
}

gboolean evo_board_find_cell (const EvoBoard *self, const EvoPoint *at, size_t *cell) {
  const EvoRect all = evo_board_get_rect (self);
  if (!evo_rect_contains (&all, at))
    return FALSE;
  *cell = fmpz_get_ui (&at->y) * self->columns + fmpz_get_ui (&at->x);
  return evo_board_has_cell (self, *cell);
}

gboolean evo_board_is_plain (const EvoBoard *self) {
  return self->kind == EVO_BOARD_RECTANGLE && self->piece == EVO_PIECE_NONE && self->mask == NULL &&
         evo_stencil_is_plus (&self->stencil);
}

gboolean evo_board_has_squares (const EvoBoard *self) {
  return self->kind == EVO_BOARD_MERLIN ||
         (self->kind == EVO_BOARD_RECTANGLE && self->mask == NULL &&
          !evo_stencil_is_hex (&self->stencil));
}

void evo_board_press (const EvoBoard *self, size_t cell, EvoCell times, EvoCell modulus,
                      EvoGrid *lights) {
  EvoReach move[EVO_MAX_MOVE];
  const size_t count = evo_board_get_move (self, cell, move);
  for (size_t i = 0; i < count; i++) {
    EvoCell *light = &lights->cells[move[i].cell];
    *light = (EvoCell) ((*light + (unsigned) times * move[i].amount) % modulus);
  }
}

void evo_board_press_all (const EvoBoard *self, const EvoGrid *clicks, EvoCell modulus,
                          EvoGrid *lights) {
  for (size_t cell = 0; cell < evo_board_count_cells (self); cell++)
    if (clicks->cells[cell] != 0)
      evo_board_press (self, cell, clicks->cells[cell], modulus, lights);
}

EvoGrid *evo_board_click (const EvoBoard *self, const EvoGrid *clicks, EvoCell modulus) {
  EvoGrid *lights = evo_grid_new (self->rows, self->columns);
  evo_board_press_all (self, clicks, modulus, lights);
  return lights;
}

EvoGrid *evo_board_new_state (const EvoBoard *self, EvoGoal which) {
  EvoGrid *state = evo_grid_new (self->rows, self->columns);
  for (size_t cell = 0; which != EVO_GOAL_OFF && cell < evo_board_count_cells (self); cell++)
    state->cells[cell] = (EvoCell) evo_board_has_light (self, cell);
  if (which == EVO_GOAL_ON_BUT_CENTRE)
    evo_grid_set (state, self->rows / 2,
                  (self->buttons != NULL ? self->buttons->columns : self->columns) / 2, 0);
  return state;
}
