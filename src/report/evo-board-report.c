#include "report/evo-board-report.h"

#include "compute/base/evo-row.h"
#include "report/evo-check-report.h"

static EvoCellNamer *namer_for (const EvoLiveBoard *board) {
  return evo_live_board_is_finite (board) ? evo_name_cell_by_row : evo_name_cell;
}

static char *describe_lights (const EvoLiveBoard *board, const EvoBoardSummary *summary) {
  const size_t owed = summary->owed_clicks, lit = summary->lit;
  g_autofree char *to_go = evo_describe_number (&(fmpz){(slong) owed}),
                  *made = evo_describe_number (&(fmpz){(slong) summary->made_clicks}),
                  *count = evo_describe_number (&(fmpz){(slong) lit});
  if (summary->mistakes > 0)
    return g_strdup (_ ("Right-click each cross: it has too many clicks"));
  if (owed > 0)
    return g_strdup_printf (evo_ngettext ("Click each ring as often as it says: %s click to go",
                                          "Click each ring as often as it says: %s clicks to go",
                                          owed),
                            to_go);
  if (board->clicks == NULL && board->painted == NULL)
    return g_strdup (_ ("Click any cell, and see which lights it changes"));
  if (summary->quiet && lit == summary->ghosts)
    return evo_describe_quiet_on (
        &(EvoRect){0, 0, (slong) board->shape.columns, (slong) board->shape.rows},
        board->shape.wrap);
  if (lit == 0)
    return g_strdup (_ ("No light is on"));
  if (lit == 5 && board->tracing && summary->made_clicks > 1)
    return g_strdup_printf (_ ("Done! %s clicks, and only five lights stay on"), made);
  if (lit == 5)
    return g_strdup (_ ("Only five lights are on"));
  return g_strdup_printf (evo_ngettext ("%s light is on", "%s lights are on", lit), count);
}

static char *describe_setting (const EvoLiveBoard *board, const EvoBoardSummary *summary) {
  const size_t ghosts = summary->ghosts;
  char *text = evo_describe_game (board->modulus);
  if (ghosts > 0 && summary->owed_clicks == 0)
    evo_text_add (&text, " · ",
                  evo_ngettext ("%zu light is past the edge of the board",
                                "%zu lights are past the edge of the board", ghosts),
                  ghosts);
  else
    evo_text_add (&text, " · ", _ ("a right click takes a click back"));
  return text;
}

void evo_report_live_board (EvoReport *report, const EvoLiveBoard *board,
                            const EvoBoardSummary *summary) {
  const uint64_t owed = summary->owed_clicks;
  g_autofree char *clicked = evo_describe_recognition (&summary->recognition, namer_for (board));
  char **details = &report->details;
  report->headline = describe_lights (board, summary);
  report->setting = describe_setting (board, summary);
  report->method = g_strdup (evo_describe_checking_on_board ());
  if (clicked != NULL && (owed == 0 || summary->recognition.step > 0 || summary->lit == 5))
    evo_text_add (details, " ", "%s", clicked);
  else if (summary->lit == 5 && owed == 0 && board->shape.wrap == EVO_WRAP_NONE)
    evo_text_add (details, " ", _ ("The clicks are not an evolution of one cell."));
  g_autofree char *origin =
      clicked == NULL && owed == 0 ? evo_describe_origin (&summary->origin) : NULL;
  if (origin != NULL)
    evo_text_add (details, " ", "%s", origin);
  if (summary->quiet)
    evo_text_add (details, " ", "%s",
                  summary->perfect ? _ ("The clicks are quiet and perfect.")
                                   : _ ("The clicks are quiet, but not perfect."));
}

char *evo_describe_live_cell (const EvoLiveBoard *board, const EvoPoint *cell) {
  g_autofree char *place = namer_for (board) (cell),
                  *count =
                      evo_describe_lit (&(fmpz){(slong) evo_sparse_grid_count (board->lights)});
  const slong x = fmpz_get_si (&cell->x), y = fmpz_get_si (&cell->y);
  const EvoCell clicks = evo_sparse_grid_get (board->clicks, x, y),
                light = evo_sparse_grid_get (board->lights, x, y);
  if (board->owed == NULL)
    return g_strdup_printf (_ ("%s: clicked %u, light %u. %s."), place, clicks, light, count);
  return g_strdup_printf (_ ("%s: clicked %u, light %u, owed %u. %s."), place, clicks, light,
                          evo_sparse_grid_get (board->owed, x, y), count);
}

static char *describe_stencil (const EvoStencil *stencil) {
  g_autoptr (EvoGrid) move = evo_stencil_to_grid (stencil);
  g_autofree char *rows = evo_describe_cells (move);
  if (evo_stencil_is_plus (stencil))
    return g_strdup (_ ("A click adds 1 to a light, and to its four neighbours."));
  if (evo_stencil_is_hex (stencil))
    return g_strdup (_ ("A click adds 1 to a light, and to its six neighbours."));
  return g_strdup_printf (
      _ ("A click adds these rows to the lights, with its own cell in the middle: %s."), rows);
}

static char *describe_click (const EvoBoard *board) {
  if (board->piece != EVO_PIECE_NONE)
    return g_strdup_printf (
        _ ("A click adds 1 to a light, and to all that a %s there could move to."),
        evo_piece_names[board->piece]);
  if (board->kind == EVO_BOARD_MERLIN)
    return g_strdup (_ ("A click adds 1 to some lights: in a corner to its block of four, on a "
                        "side to that side, and in the middle to the cross."));
  if (board->kind == EVO_BOARD_BUTTONS) {
    g_autofree char *rows = evo_describe_cells (board->buttons);
    return g_strdup_printf (_ ("Each button adds its own row to the lamps: %s."), rows);
  }
  if (board->kind == EVO_BOARD_GRAPH)
    return g_strdup (
        _ ("A click adds 1 to a light, and to those that its lines or arrows lead to."));
  if (board->kind == EVO_BOARD_BOX || board->kind == EVO_BOARD_CUBE)
    return g_strdup (_ ("A click adds 1 to a light, and to its neighbours in the solid."));
  return describe_stencil (&board->stencil);
}

char *evo_describe_move (const EvoBoard *board) {
  const char *const joins[] = {
      [EVO_WRAP_X] = _ ("The left edge is joined to the right."),
      [EVO_WRAP_Y] = _ ("The top edge is joined to the bottom."),
      [EVO_WRAP_BOTH] = _ ("The left edge is joined to the right, and the top to the bottom.")};
  char *text = describe_click (board);
  if (board->wrap != EVO_WRAP_NONE)
    evo_text_add (&text, " ", "%s", joins[board->wrap]);
  return text;
}

static char *describe_rule (const EvoBoard *board, EvoCell modulus) {
  char *move = evo_describe_move (board);
  evo_text_add (&move, " ", _ ("A light that reaches %u is off again, which counts as 0."),
                modulus);
  return move;
}

char *evo_describe_clicking_task (const EvoBoard *board, EvoCell modulus) {
  char *task = describe_rule (board, modulus);
  evo_text_add (&task, " ", "%s",
                _ ("All the lights start off. Click each cell as often as it says. Which lights "
                   "stay on? Write them in the empty grid."));
  return task;
}

char *evo_describe_solving_task (const EvoBoard *board, EvoCell modulus, const EvoGrid *goal) {
  g_autofree char *name = evo_name_board (board), *wanted = evo_describe_cells (goal),
                  *rule = describe_rule (board, modulus);
  char *task = g_strdup_printf (_ ("The board: %s. %s"), name, rule);
  if (evo_row_count (goal->cells, goal->rows * goal->columns) == 0)
    evo_text_add (&task, " ", "%s", _ ("Which clicks turn all the lights off?"));
  else
    evo_text_add (&task, " ", _ ("Which clicks turn the lights into these rows: %s?"), wanted);
  evo_text_add (&task, " ", "%s", _ ("Mark them on the empty board."));
  return task;
}
