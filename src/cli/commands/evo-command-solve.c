#include "cli/base/evo-board-options.h"
#include "cli/base/evo-command.h"
#include "cli/base/evo-scene-output.h"
#include "compute/puzzle/evo-positions.h"
#include "io/options/evo-board-name.h"
#include "report/evo-puzzle-report.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"

typedef struct {
  EvoBoardOptions board;
  char *state, *goal, *game, *path;
  EvoDeal deal;
  gboolean all, chase, prove, positions, unsolved, json;
} Request;

static void request_clear (Request *self) {
  evo_board_options_clear (&self->board);
  g_free (self->state);
  g_free (self->goal);
  g_free (self->game);
  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static size_t count_written_lights (const EvoBoard *board) {
  return board->buttons != NULL ? board->buttons->columns : evo_board_count_cells (board);
}

/* A string of digits is read as one number, unless it has a digit for each light of the board. */
static EvoGrid *read_cells (EvoReadOptions *reading, const char *argument, const EvoBoard *board,
                            EvoCell modulus, GError **error) {
  const size_t digits = strspn (argument, G_CSET_DIGITS);
  const EvoGridForm form = reading->hints.grid_form;
  if (form == EVO_GRID_FORM_GUESS && reading->hints.mark_count == 0 && argument[digits] == '\0' &&
      digits > 1 && digits == count_written_lights (board))
    reading->hints.grid_form = EVO_GRID_FORM_DIGITS;
  EvoGrid *grid = evo_read_options_read_grid (reading, argument, modulus, error);
  reading->hints.grid_form = form;
  evo_command_note_reading (reading);
  return grid;
}

/* Games often keep a board as one long row. */
static void fold_row (EvoGrid **grid, const EvoBoard *board, const char *option) {
  if (!(evo_board_has_squares (board) || board->mask != NULL || board->layers > 0) ||
      board->rows == 1 || (*grid)->rows > 1 || (*grid)->columns != board->rows * board->columns)
    return;
  g_autofree char *note = g_strdup_printf (_ ("%s: one row of %zu taken as %zu×%zu, row by row"),
                                           option, (*grid)->columns, board->rows, board->columns);
  g_autoptr (EvoGrid) folded =
      evo_grid_new_from_cells (board->rows, board->columns, (*grid)->cells);
  evo_console_note (note);
  evo_grid_replace (grid, folded);
}

/* A board that has no size yet takes that of the grid. */
static EvoGrid *read_state (EvoReadOptions *reading, const char *argument, const char *option,
                            EvoBoard *board, EvoCell modulus, GError **error) {
  const gboolean all_on = g_str_equal (argument, "all-on");
  if (all_on || g_str_equal (argument, "all-off")) {
    if (board->rows > 0)
      return evo_board_new_state (board, all_on ? EVO_GOAL_ON : EVO_GOAL_OFF);
    evo_refuse (error, _ ("%s %s needs a board, such as --board 5x5"), option, argument);
    return NULL;
  }
  g_autoptr (EvoGrid) grid = read_cells (reading, argument, board, modulus, error);
  if (grid == NULL)
    return NULL;
  if (board->rows == 0) {
    board->rows = grid->rows;
    board->columns = grid->columns;
  }
  if (board->buttons != NULL && grid->rows * grid->columns != count_written_lights (board)) {
    evo_refuse (error, _ ("%s has %zu values, but each row of --moves has %zu: one for each lamp"),
                option, grid->rows * grid->columns, count_written_lights (board));
    return NULL;
  }
  fold_row (&grid, board, option);
  return evo_puzzle_fit_state (board, grid, option, error);
}

static gboolean deal (Request *request, EvoBoard *board, EvoPuzzle *puzzle, GError **error) {
  EvoCell modulus = 2;
  const EvoBoard given = *board; /* only to see which of its parts the code takes */
  if (!evo_game_code_parse (request->game, board, &modulus, &request->deal, error))
    return FALSE;
  const gboolean keeps_move =
      board->piece == given.piece && evo_stencil_equal (&board->stencil, &given.stencil);
  if ((request->board.stencil != NULL && !keeps_move) ||
      (request->board.mask != NULL && board->mask == NULL) ||
      ((request->board.graph != NULL || request->board.moves != NULL) && board->kind != given.kind))
    return evo_refuse (error, _ ("this code says its own board and move; leave out --stencil, "
                                 "--mask, --graph and --moves"));
  evo_deal_begin (request->deal, board, modulus, puzzle);
  return TRUE;
}

static gboolean make_puzzle (Request *request, EvoPuzzle *puzzle, GError **error) {
  g_auto (EvoBoard) board = {0};
  EvoCell modulus = 2;
  if (!evo_board_options_apply (&request->board, &board, &modulus, error))
    return FALSE;
  if (request->game != NULL)
    return deal (request, &board, puzzle, error);
  if (request->state == NULL && request->chase && board.rows > 0)
    request->state = g_strdup ("all-off"); /* the table is the same for every state */
  if (request->state == NULL)
    return evo_refuse (
        error,
        _ ("give the lights, such as --state 1,0,1/0,1,1 or --state all-on; or --game CODE"));

  EvoReadOptions *reading = &request->board.reading;
  /* "all-on" and "all-off" have no size, so the goal is read first, to give the board one. */
  const gboolean goal_first = request->goal != NULL && g_str_has_prefix (request->state, "all-");
  g_autoptr (EvoGrid) goal =
      goal_first ? read_state (reading, request->goal, "--goal", &board, modulus, error) : NULL;
  g_autoptr (EvoGrid) state =
      *error == NULL ? read_state (reading, request->state, "--state", &board, modulus, error)
                     : NULL;
  if (state != NULL && request->goal != NULL && !goal_first)
    goal = read_state (reading, request->goal, "--goal", &board, modulus, error);
  if (*error != NULL || !evo_equations_check (&board, error))
    return FALSE;
  evo_puzzle_begin (puzzle, &board, modulus, state, goal);
  return TRUE;
}

static gboolean draw_solution (const Request *request, const EvoPuzzle *puzzle, GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_new (&evo_kind_puzzle, puzzle->modulus);
  EvoPuzzleParameters *parameters = evo_scene_as_puzzle (scene);
  evo_puzzle_set (&parameters->game.puzzle, puzzle);
  parameters->game.deal = request->deal;
  if (!request->unsolved)
    parameters->help = EVO_HELP_SOLUTION;
  return evo_command_write_scene (scene, NULL, request->path, 0, error);
}

static gboolean answer (const Request *request, const EvoPuzzle *puzzle, GError **error) {
  if (request->path != NULL)
    return draw_solution (request, puzzle, error);
  g_autoptr (EvoChaseTable) table = request->chase && evo_chase_is_possible (&puzzle->board)
                                        ? evo_chase_table_new (&puzzle->board, puzzle->modulus)
                                        : NULL;
  if (request->chase && table == NULL)
    return evo_refuse (error,
                       _ ("--chase-table needs a rectangle with the plus, a top and a bottom, and "
                          "up to %d columns"),
                       EVO_MAX_TABLE_WIDTH);
  g_autoptr (EvoSolution) solution =
      evo_solution_new (puzzle, NULL, evo_console_show_progress (_ ("Solving")));
  if (!evo_console_end_progress (error))
    return FALSE;
  if (request->prove &&
      !evo_solution_prove (solution, evo_console_show_progress (_ ("Proving")), error))
    return FALSE;
  if (!evo_console_end_progress (error))
    return FALSE;
  if (!evo_solution_verify (solution))
    g_error ("the solver's answer is wrong");

  g_autoptr (GPtrArray) all = NULL;
  if (request->all)
    all = solution->clicks != NULL ? evo_fewest_list (solution->quiet, solution->clicks)
                                   : g_ptr_array_new ();
  if (request->all && all == NULL)
    return evo_refuse (
        error, _ ("--all lists up to %d solutions, or fewer on a large board, and there are more"),
        EVO_MAX_LISTED_SOLUTIONS);
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  const EvoSolved solved = {solution, all, table, request->game != NULL};
  (request->json ? evo_solved_write_json : evo_solved_write_text) (&solved, output);
  return evo_output_finish (output, error);
}

static gboolean count_positions (Request *request, GError **error) {
  g_auto (EvoBoard) board = {0};
  EvoCell modulus = 2;
  if (!evo_board_options_apply (&request->board, &board, &modulus, error))
    return FALSE;
  if (board.rows == 0)
    return evo_refuse (error, _ ("--positions needs a board, such as --board 5x5"));
  if (!evo_equations_check (&board, error))
    return FALSE;
  g_autoptr (GArray) counts =
      evo_positions_count (&board, modulus, evo_console_show_progress (_ ("Counting")), error);
  if (!evo_console_end_progress (error))
    return FALSE;
  if (counts == NULL)
    return FALSE;
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  (request->json ? evo_positions_write_json : evo_positions_write_text) (counts, output);
  return evo_output_finish (output, error);
}

static gboolean is_grid (const char *state) {
  return state != NULL && !g_str_has_prefix (state, "all-");
}

static const EvoOptionRule rules[] = {
    {"positions", "state goal game output all chase-table prove",
     .reason = N_ ("--positions takes only a board, and --json")},
    {"game", "state goal board colors wrap",
     .reason = N_ ("the code of a game says its board, modulus, state and goal")},
    {"all chase-table prove json", "output",
     .reason = N_ ("one solution is drawn, and nothing is printed")},
    {"unsolved", .only_with = "output"},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_auto (Request) request = {0};
  const GOptionEntry own[] = {
      {"state", 0, 0, G_OPTION_ARG_FILENAME, &request.state,
       _ ("The lights: a file, rows such as 1,0/0,1, all-on or all-off"), "GRID"},
      {"goal", 0, 0, G_OPTION_ARG_FILENAME, &request.goal,
       _ ("What they should become (default the puzzle's own, or all-off)"), "GRID"},
      {"game", 0, 0, G_OPTION_ARG_FILENAME, &request.game,
       _ ("Or the position that a code names, such as classic-M4821"), "CODE"},
      {"all", 0, 0, G_OPTION_ARG_NONE, &request.all,
       _ ("Print every solution, if there are up to 1000"), NULL},
      {"chase-table", 0, 0, G_OPTION_ARG_NONE, &request.chase,
       _ ("Print the table for chasing the lights too"), NULL},
      {"prove", 0, 0, G_OPTION_ARG_NONE, &request.prove,
       _ ("Try up to 2^32 solutions, to prove the fewest presses"), NULL},
      {"positions", 0, 0, G_OPTION_ARG_NONE, &request.positions,
       _ ("Or count the positions that need 0, 1, 2, … presses; up to 2^26"), NULL},
      EVO_JSON_OPTION (&request.json),
      EVO_OUTPUT_OPTION (
          &request.path,
          _ ("Or draw it with its solution, as .png, .svg or .pdf; a .html is a page to play")),
      {"unsolved", 0, 0, G_OPTION_ARG_NONE, &request.unsolved,
       _ ("Draw it without its solution, for others to solve"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autofree GOptionEntry *entries = evo_board_options_list (&request.board, own);
  g_auto (EvoPuzzle) puzzle = {0};
  if (!evo_command_parse (self, arguments, entries, rules, NULL, error))
    return FALSE;
  request.board.has_other_grids = is_grid (request.state) || is_grid (request.goal);
  if (request.positions)
    return count_positions (&request, error);
  return make_puzzle (&request, &puzzle, error) && answer (&request, &puzzle, error);
}

const EvoCommand evo_command_solve = {
    "solve", N_ ("Solve a position, or show why it cannot be solved."),
    "  evolights-cli solve --board classic --state all-on --all\n"
    "  evolights-cli solve -p 3 --state 1,2,0,0/0,0,0,1 --json\n"
    "  evolights-cli solve --board merlin --state 1,0,0/0,0,0/0,0,0\n"
    "  evolights-cli solve --moves 1,1,0/0,1,1 --state 1,0,1\n"
    "  evolights-cli solve --board 4x4 --stencil rook --positions\n"
    "  evolights-cli solve --game classic-M4821 --chase-table",
    run};
