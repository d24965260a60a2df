#include "scene/kinds/puzzle/evo-puzzle-edits.h"

#include "scene/kinds/puzzle/evo-kind-puzzle.h"

/* About how many edits a long solution, and a long chase, are played in. */
#define FOLLOWING_EDITS 60
#define CHASING_EDITS 24

/* The data of every edit here: what to do to the puzzle, and whichever arguments that takes. */
typedef struct Move Move;

struct Move {
  void (*make) (EvoPuzzle *puzzle, const Move *move);
  EvoPlayedBy player;
  size_t cell;
  int times;
  EvoGoal goal;
  EvoGrid *grid;
  EvoSolution *solution;
  EvoBoard board;
  EvoCell modulus;
  EvoDeal deal;
};

static void clear_move (void *data) {
  Move *move = data;
  evo_grid_replace (&move->grid, NULL);
  g_clear_pointer (&move->solution, evo_solution_unref);
  evo_board_clear (&move->board);
}

static void record_player (EvoPuzzleParameters *parameters, EvoPlayedBy player,
                           uint64_t moves_before) {
  const uint64_t moves = parameters->game.puzzle.moves;
  if (moves == 0)
    parameters->played_by = EVO_PLAYED_BY_USER;
  else if (moves > moves_before && player != parameters->played_by)
    parameters->played_by = moves_before == 0 ? player : EVO_PLAYED_BY_BOTH;
}

/* A move may reorder the solutions, so the chosen one is found again afterwards. */
static gboolean make_move (EvoScene *scene, const void *data, EvoProgress *progress,
                           GError **error) {
  const Move *move = data;
  EvoPuzzleParameters *parameters = evo_scene_as_puzzle (scene);
  const uint64_t moves_before = parameters->game.puzzle.moves;
  g_auto (EvoAnswer) before = {0}, after = {0};
  if (parameters->solution > 0)
    evo_answer_init (&before, &parameters->game.puzzle, NULL, progress);
  evo_answer_choose (&before, parameters->solution);
  move->make (&parameters->game.puzzle, move);
  const gboolean is_helped =
      move->player == EVO_PLAYED_BY_USER && parameters->help != EVO_HELP_NONE;
  record_player (parameters, is_helped ? EVO_PLAYED_BY_BOTH : move->player, moves_before);
  if (parameters->help == EVO_HELP_HINT) /* a hint is for one click */
    parameters->help = EVO_HELP_NONE;
  if (before.chosen > 0) {
    evo_answer_init (&after, &parameters->game.puzzle, NULL, progress);
    evo_answer_choose_rest_of (&after, &before);
  }
  parameters->solution = after.chosen;
  return TRUE;
}

/* Takes the move's references. */
static void submit (EvoDocument *document, Move move, const char *merge_key) {
  const EvoScene *scene = evo_document_get_scene (document, EVO_PAGE_PUZZLE);
  const gboolean slow =
      evo_scene_as_puzzle (scene)->solution > 0 ||
      evo_board_count_cells (&evo_scene_get_puzzle (scene)->board) > EVO_MAX_MATRIX_CELLS;
  evo_document_edit (document, EVO_PAGE_PUZZLE,
                     &(EvoEdit){make_move, EVO_EDIT_DATA (move), clear_move, .slow = slow,
                                .merge_key = merge_key});
}

static gboolean deal_game (EvoScene *scene, const void *data, EvoProgress *progress,
                           GError **error) {
  const Move *move = data;
  if (!evo_equations_check (&move->board, error))
    return FALSE;
  scene->modulus = move->modulus != 0 ? move->modulus : scene->modulus;
  evo_scene_deal (scene, &move->board, move->deal);
  return TRUE;
}

void evo_edit_deal (EvoDocument *document, const EvoBoard *board, EvoCell modulus, EvoDeal deal) {
  const EvoPuzzle *old = evo_scene_get_puzzle (evo_document_get_scene (document, EVO_PAGE_PUZZLE));
  Move move = {.modulus = modulus, .deal = deal};
  evo_board_set (&move.board, board);
  evo_document_edit (document, EVO_PAGE_PUZZLE,
                     &(EvoEdit){deal_game, EVO_EDIT_DATA (move), clear_move, .slow = TRUE,
                                .reframes = !evo_board_equal (board, &old->board),
                                .merge_key = "deal"});
}

static gboolean take_lights (EvoScene *scene, const void *data, EvoProgress *progress,
                             GError **error) {
  EvoGrid *grid = ((const Move *) data)->grid;
  EvoPuzzle *puzzle = evo_scene_get_puzzle (scene);
  EvoBoard board = puzzle->board;
  if (evo_board_is_rectangle (&board) && board.mask == NULL) {
    board.rows = grid->rows;
    board.columns = grid->columns;
  }
  g_autoptr (EvoGrid) start = evo_puzzle_fit_state (&board, grid, _ ("the grid"), error);
  if (start == NULL || !evo_equations_check (&board, error))
    return FALSE;
  evo_puzzle_begin (puzzle, &board, puzzle->modulus, start,
                    evo_board_equal (&board, &puzzle->board) ? puzzle->goal : NULL);
  evo_scene_as_puzzle (scene)->solution = 0;
  evo_scene_as_puzzle (scene)->played_by = EVO_PLAYED_BY_USER;
  return TRUE;
}

void evo_edit_take_lights (EvoDocument *document, EvoGrid *grid) {
  const Move move = {.grid = evo_grid_ref (grid)};
  evo_document_edit (document, EVO_PAGE_PUZZLE,
                     &(EvoEdit){take_lights, EVO_EDIT_DATA (move), clear_move, .slow = TRUE,
                                .reframes = TRUE, .replaces = TRUE});
}

/* The board may have changed while the move waited. */
static gboolean is_in_grid (const EvoPuzzle *puzzle, size_t cell) {
  return cell < evo_board_count_cells (&puzzle->board);
}

static void press (EvoPuzzle *puzzle, const Move *move) {
  if (is_in_grid (puzzle, move->cell) && evo_board_has_button (&puzzle->board, move->cell))
    evo_puzzle_press (puzzle, move->cell, move->times);
}

void evo_edit_press (EvoDocument *document, size_t cell, int times) {
  submit (document, (Move){press, .cell = cell, .times = times}, NULL);
}

static void paint (EvoPuzzle *puzzle, const Move *move) {
  if (is_in_grid (puzzle, move->cell) && evo_board_has_light (&puzzle->board, move->cell))
    evo_puzzle_paint (puzzle, move->cell, move->times);
}

void evo_edit_paint_light (EvoDocument *document, size_t cell, int times) {
  submit (document, (Move){paint, .cell = cell, .times = times}, "paint");
}

static void fill (EvoPuzzle *puzzle, const Move *move) {
  g_autoptr (EvoGrid) lights = evo_board_new_state (&puzzle->board, move->goal);
  evo_puzzle_begin (puzzle, &puzzle->board, puzzle->modulus, lights, puzzle->goal);
}

void evo_edit_fill_lights (EvoDocument *document, EvoGoal state) {
  submit (document, (Move){fill, .goal = state}, NULL);
}

static void restart (EvoPuzzle *puzzle, const Move *move) {
  evo_puzzle_restart (puzzle);
}

void evo_edit_restart (EvoDocument *document) {
  submit (document, (Move){.make = restart}, NULL);
}

static void set_goal (EvoPuzzle *puzzle, const Move *move) {
  puzzle->board.goal = move->goal;
  evo_puzzle_begin (puzzle, &puzzle->board, puzzle->modulus, puzzle->state, NULL);
}

void evo_edit_set_goal (EvoDocument *document, EvoGoal goal) {
  submit (document, (Move){set_goal, .goal = goal}, NULL);
}

static void make_lights_the_goal (EvoPuzzle *puzzle, const Move *move) {
  evo_puzzle_begin (puzzle, &puzzle->board, puzzle->modulus, puzzle->state, puzzle->state);
}

void evo_edit_make_lights_the_goal (EvoDocument *document) {
  submit (document, (Move){.make = make_lights_the_goal}, NULL);
}

static gboolean is_answered (const EvoPuzzle *puzzle, const Move *move) {
  return evo_puzzle_equal (puzzle, &move->solution->puzzle);
}

static void follow (EvoPuzzle *puzzle, const Move *move) {
  if (is_answered (puzzle, move))
    evo_puzzle_press_some (puzzle, move->grid,
                           MAX (move->solution->from_start.presses / FOLLOWING_EDITS, 1));
}

void evo_edit_follow_solution (EvoDocument *document, const EvoAnswer *answer) {
  submit (document,
          (Move){follow, EVO_PLAYED_BY_PROGRAM,
                 .grid = evo_grid_ref (evo_answer_get_clicks (answer)),
                 .solution = evo_solution_ref (answer->solution)},
          "follow");
}

static void chase (EvoPuzzle *puzzle, const Move *move) {
  if (!is_answered (puzzle, move))
    return;
  g_autoptr (EvoChaseTable) table = evo_chase_table_new (&puzzle->board, puzzle->modulus);
  evo_chase_step (puzzle, evo_count_parts (puzzle->board.rows, CHASING_EDITS), table,
                  move->solution);
}

void evo_edit_chase_lights (EvoDocument *document, const EvoAnswer *answer) {
  submit (document,
          (Move){chase, EVO_PLAYED_BY_PROGRAM, .solution = evo_solution_ref (answer->solution)},
          "chase");
}
