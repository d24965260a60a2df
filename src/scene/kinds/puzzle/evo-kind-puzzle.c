#include "scene/kinds/puzzle/evo-kind-puzzle.h"

#include "compute/base/evo-row.h"
#include "compute/puzzle/evo-answer.h"
#include "io/options/evo-board-name.h"
#include "report/evo-board-report.h"
#include "scene/evo-board-type.h"
#include "scene/evo-field-types.h"
#include "scene/evo-live.h"

#define MOST_LIVE_CELLS 625

void evo_scene_deal (EvoScene *scene, const EvoBoard *board, EvoDeal deal) {
  EvoPuzzleParameters *parameters = evo_scene_as_puzzle (scene);
  evo_deal_begin (deal, board, scene->modulus, &parameters->game.puzzle);
  parameters->game.deal = deal;
  parameters->help = EVO_HELP_NONE;
  parameters->solution = 0;
  parameters->played_by = EVO_PLAYED_BY_USER;
  g_clear_pointer (&scene->title, g_free);
  g_clear_pointer (&scene->note, g_free);
  g_clear_pointer (&scene->caption, g_free);
}

EvoDeal evo_deal_at_random (EvoDifficulty difficulty) {
  return (EvoDeal){difficulty, (unsigned) g_random_int_range (0, EVO_DEAL_NUMBERS)};
}

static gboolean validate (const EvoScene *scene, GError **error) {
  return evo_equations_check (&evo_scene_get_puzzle (scene)->board, error);
}

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  return evo_grid_to_pattern (evo_scene_get_puzzle (scene)->state, scene->modulus);
}

/* A puzzle's cells are already its lights. */
static EvoPattern *build_lights (const EvoScene *scene, EvoPattern *state) {
  return evo_pattern_ref (state);
}

static const EvoBoard *get_board (const EvoScene *scene) {
  return &evo_scene_get_puzzle (scene)->board;
}

static gboolean has_tiling (const EvoScene *scene) {
  return evo_board_count_cells (get_board (scene)) <= EVO_MAX_MATRIX_CELLS;
}

static void add_overlays (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  const EvoPuzzleParameters *parameters = evo_scene_as_puzzle (scene);
  const EvoBoard *board = &parameters->game.puzzle.board;
  view->glows = TRUE;
  evo_board_set (&view->board, board);
  if (has_tiling (scene))
    view->tiling = evo_tiling_get (board);
  if (parameters->help == EVO_HELP_NONE)
    return;
  g_auto (EvoAnswer) answer = {0};
  evo_answer_init (&answer, &parameters->game.puzzle, NULL, progress);
  evo_answer_choose (&answer, parameters->solution);
  if (answer.solution == NULL)
    return;
  view->hints = evo_answer_show (&answer, parameters->help == EVO_HELP_SOLUTION);
  view->hints_are_weights = answer.solution->witness != NULL;
}

static void name_file (const EvoScene *scene, GString *name) {
  evo_board_name_file (&evo_scene_get_puzzle (scene)->board, name);
}

static int64_t measure (const EvoScene *scene, const char *name, const EvoPoint *cell) {
  const EvoPuzzle *puzzle = evo_scene_get_puzzle (scene);
  const EvoGrid *counted = g_str_equal (name, "lit") ? puzzle->state : puzzle->pressed;
  return g_str_equal (name, "lit") || g_str_equal (name, "clicked")
             ? (int64_t) evo_row_count (counted->cells, counted->rows * counted->columns)
             : -1;
}

static gboolean is_same_game (const EvoScene *scene, const EvoScene *start) {
  const EvoPuzzle *one = evo_scene_get_puzzle (scene), *two = evo_scene_get_puzzle (start);
  return evo_board_equal (&one->board, &two->board) && evo_grid_equal (one->start, two->start) &&
         evo_grid_equal (one->goal, two->goal);
}

static void begin (EvoScene *scene) {
  scene->modulus = evo_toys[0].modulus;
  evo_scene_deal (scene, &evo_toys[0].board, evo_deal_at_random (EVO_MEDIUM));
}

static void repair (EvoScene *scene, const EvoScene *before) {
  if (evo_scene_get_puzzle (scene)->modulus == scene->modulus)
    return;
  const EvoGame *old = &evo_scene_as_puzzle (before)->game;
  const EvoDifficulty difficulty = old->puzzle.dealt != NULL ? old->deal.difficulty : EVO_MEDIUM;
  evo_scene_deal (scene, &old->puzzle.board, (EvoDeal){difficulty, old->deal.number});
}

/* Writes `state`, or reads a grid and returns it fitted to the board. NULL if none was read. */
static EvoGrid *exchange_state (EvoCodec *codec, const char *key, const EvoPuzzle *puzzle,
                                EvoGrid *state) {
  g_autoptr (EvoGrid) grid = !codec->reading ? evo_grid_ref (state) : NULL;
  evo_codec_grid (codec, key, puzzle->modulus, &grid);
  return codec->reading && grid != NULL
             ? (g_str_equal (key, "pressed") ? evo_puzzle_fit_clicks : evo_puzzle_fit_state) (
                   &puzzle->board, grid, key, &codec->error)
             : NULL;
}

/* Begins the dealt game, unless the file's start or goal differs from it; then it begins with
 * those, and the deal is forgotten. Any of the last three arguments may be NULL. */
static void begin_puzzle (EvoPuzzle *puzzle, EvoGrid *start, EvoGrid *goal, const EvoDeal *deal) {
  if (deal != NULL)
    evo_deal_begin (*deal, &puzzle->board, puzzle->modulus, puzzle);
  if (deal != NULL && (start == NULL || evo_grid_equal (start, puzzle->start)) &&
      (goal == NULL || evo_grid_equal (goal, puzzle->goal)))
    return;
  g_autoptr (EvoGrid) dark = evo_board_new_state (&puzzle->board, EVO_GOAL_OFF);
  evo_puzzle_begin (puzzle, &puzzle->board, puzzle->modulus, start != NULL ? start : dark, goal);
}

static void exchange_game (EvoCodec *codec, void *value, const EvoScene *scene) {
  static const char *const difficulties[] = {"none", "easy", "medium", "hard", NULL};
  EvoPuzzle *puzzle = &((EvoGame *) value)->puzzle;
  EvoDeal *deal = &((EvoGame *) value)->deal;
  g_auto (fmpz) moves = 0;
  fmpz_set_ui (&moves, puzzle->moves);
  puzzle->modulus = scene->modulus;
  evo_board_type.exchange (codec, &puzzle->board, scene);
  const unsigned dealt = evo_codec_choice (codec, "dealt", difficulties,
                                           puzzle->dealt != NULL ? deal->difficulty + 1 : 0);
  if (codec->reading || dealt > 0)
    evo_codec_count (codec, "number", EVO_DEAL_NUMBERS - 1, &deal->number);
  g_autoptr (EvoGrid) start = exchange_state (codec, "start", puzzle, puzzle->start),
                      goal = exchange_state (codec, "goal", puzzle, puzzle->goal),
                      pressed = exchange_state (codec, "pressed", puzzle, puzzle->pressed);
  evo_codec_integer (codec, "moves", &moves);
  if (!codec->reading || codec->error != NULL)
    return;
  deal->difficulty = MAX (dealt, 1) - 1;
  begin_puzzle (puzzle, start, goal, dealt > 0 ? deal : NULL);
  if (pressed != NULL)
    evo_puzzle_press_all (puzzle, pressed);
  puzzle->moves = MAX (puzzle->moves, evo_number_clamp (&moves, G_MAXINT64 / 2));
}

static void set_game (void *value, const void *other) {
  EvoGame *game = value;
  evo_puzzle_set (&game->puzzle, &((const EvoGame *) other)->puzzle);
  game->deal = ((const EvoGame *) other)->deal;
}

static gboolean equal_games (const void *value, const void *other) {
  const EvoGame *one = value, *two = other;
  return evo_puzzle_equal (&one->puzzle, &two->puzzle) &&
         (one->puzzle.dealt == NULL || memcmp (&one->deal, &two->deal, sizeof one->deal) == 0);
}

/* Each move copies two grids: the presses and the lights. */
static uint64_t count_cells (const void *value) {
  return 2 * evo_board_count_cells (&((const EvoGame *) value)->puzzle.board);
}

static const EvoFieldType game_type = {sizeof (EvoGame), set_game, equal_games,
                                       .exchange = exchange_game, count_cells};

static const char *const helps[] = {"none", "hint", "solution", NULL};
static const char *const players[] = {"user", "program", "both", NULL};

static void describe_cell (const EvoPuzzle *puzzle, size_t cell, EvoPlace place, EvoJson *json) {
  const EvoBoard *board = &puzzle->board;
  const EvoBoardTraits *traits = &evo_board_traits[board->kind];
  g_autofree char *name = traits->label_cell != NULL ? traits->label_cell (board, cell) : NULL;
  EvoReach move[EVO_MAX_MOVE];
  evo_json_open (json, NULL, '{');
  evo_json_integer (json, "id", (int64_t) cell);
  evo_json_real (json, "x", place.x);
  evo_json_real (json, "y", place.y);
  evo_json_integer (json, "light", puzzle->state->cells[cell]);
  evo_json_integer (json, "goal", puzzle->goal->cells[cell]);
  if (name != NULL)
    evo_json_text (json, "name", name);
  if (evo_board_has_button (board, cell)) {
    evo_json_open (json, "move", '[');
    for (size_t i = 0, count = evo_board_get_move (board, cell, move); i < count; i++)
      evo_json_integers (json, NULL, (int64_t[]){move[i].cell, move[i].amount}, 2);
    evo_json_close (json, ']');
  }
  evo_json_close (json, '}');
}

static gboolean describe_live (const EvoScene *scene, EvoJson *json) {
  static const int corners[] = {[EVO_TILE_SQUARE] = 4, [EVO_TILE_HEXAGON] = 6, [EVO_TILE_DISC] = 0};
  const EvoPuzzle *puzzle = evo_scene_get_puzzle (scene);
  const EvoBoard *board = &puzzle->board;
  if (evo_board_count_cells (board) > MOST_LIVE_CELLS)
    return FALSE;
  g_autoptr (EvoTiling) tiling = evo_tiling_get (board);
  g_autofree char *rule = evo_describe_move (board);
  evo_json_text (json, "type", "puzzle");
  evo_json_text (json, "rule", rule);
  evo_json_integer (json, "corners", corners[tiling->shape]);
  evo_json_boolean (json, "wired",
                    board->graph != NULL ||
                        (board->buttons != NULL &&
                         MAX (board->buttons->rows, board->buttons->columns) <= EVO_MOST_WIRED));
  evo_json_open (json, "cells", '[');
  for (size_t cell = 0; cell < evo_board_count_cells (board); cell++)
    if (evo_board_has_cell (board, cell))
      describe_cell (puzzle, cell, tiling->places[cell], json);
  evo_json_close (json, ']');
  return TRUE;
}

static char *pose (EvoScene *scene, GError **error) {
  const EvoPuzzle *puzzle = evo_scene_get_puzzle (scene);
  evo_scene_as_puzzle (scene)->help = EVO_HELP_SOLUTION;
  if (!evo_puzzle_is_solved (puzzle))
    return evo_describe_solving_task (&puzzle->board, puzzle->modulus, puzzle->goal);
  evo_refuse (error, _ ("this puzzle is solved already; restart it, or deal another"));
  return NULL;
}

static const EvoField fields[] = {
    {"game", &game_type, offsetof (EvoPuzzleParameters, game), .group = "Board"},
    {"help", &evo_choice_type, offsetof (EvoPuzzleParameters, help), "Board", .choices = helps},
    {"solution", &evo_count_type, offsetof (EvoPuzzleParameters, solution), "Board",
     .most = EVO_MAX_LISTED_SOLUTIONS},
    {"played-by", &evo_choice_type, offsetof (EvoPuzzleParameters, played_by), "Board",
     .choices = players},
    {NULL},
};

const EvoKind evo_kind_puzzle = {
    .name = "puzzle",
    .size = sizeof (EvoPuzzleParameters),
    .fields = fields,
    .page = EVO_PAGE_PUZZLE,
    .holds_board = TRUE,
    .is_lights = TRUE,
    .build = build,
    .describe_live = describe_live,
    .pose = pose,
    .validate = validate,
    .build_lights = build_lights,
    .add_overlays = add_overlays,
    .has_tiling = has_tiling,
    .get_board = get_board,
    .name_file = name_file,
    .begin = begin,
    .repair = repair,
    .repairs_slowly = TRUE,
    .measure = measure,
    .is_same_game = is_same_game,
};
