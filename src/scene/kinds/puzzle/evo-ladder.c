#include "scene/kinds/puzzle/evo-ladder.h"

#include "io/options/evo-board-name.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/puzzle/evo-puzzle-edits.h"

#define GROUP "Best"

/* A result is kept under its code, so levels may be added or moved. */
static const char *const codes[EVO_LEVELS] = {
    "3x3-E0001",        "3x3-M0001",    "hexagon:2-M0001", "classic-E0001",   "triangle:5-M0001",
    "3x3-H0001",        "mini-M0001",   "hexagon:3-M0001", "3x3-p3-H0004",    "classic-M0001",
    "5x5-knight-M0001", "4x4-p3-M0006", "deluxe-M0001",    "hexagon:4-M0001", "3x3-p5-H0002",
    "classic-H0001",    "7x7-M0001",    "cube-M0001",      "2000-H0007",      "deluxe-H0001",
    "4x4-p5-H0021",     "7x7-H0001",    "6x6-p3-H0003",    "8x8-H0001",
};

static EvoDeal read_level (int level, EvoBoard *board, EvoCell *modulus) {
  EvoDeal deal = {0};
  if (!evo_game_code_parse (codes[level], board, modulus, &deal, NULL))
    g_error ("%s is not a game's code", codes[level]);
  return deal;
}

int evo_ladder_find (const EvoScene *scene) {
  const EvoGame *game = &evo_scene_as_puzzle (scene)->game;
  g_autofree char *code =
      game->puzzle.dealt != NULL
          ? evo_game_code_write (&game->puzzle.board, game->puzzle.modulus, game->deal)
          : NULL;
  for (int level = 0; level < EVO_LEVELS; level++)
    if (g_strcmp0 (code, codes[level]) == 0)
      return level;
  return -1;
}

void evo_ladder_begin (int level, EvoPuzzle *puzzle) {
  g_auto (EvoBoard) board = {0};
  EvoCell modulus = 0;
  const EvoDeal deal = read_level (level, &board, &modulus);
  evo_deal_begin (deal, &board, modulus, puzzle);
}

void evo_edit_open_level (EvoDocument *document, int level) {
  g_auto (EvoBoard) board = {0};
  EvoCell modulus = 0;
  const EvoDeal deal = read_level (level, &board, &modulus);
  evo_edit_deal (document, &board, modulus, deal);
}

int evo_ladder_get_best (EvoRecords *records, int level) {
  return MAX (evo_records_get (records, GROUP, codes[level]), 0);
}

void evo_ladder_record (EvoRecords *records, const EvoScene *scene) {
  const EvoPuzzle *puzzle = evo_scene_get_puzzle (scene);
  const int level = evo_ladder_find (scene);
  if (level >= 0 && evo_puzzle_is_solved (puzzle) &&
      evo_scene_as_puzzle (scene)->played_by == EVO_PLAYED_BY_USER)
    evo_records_lower (records, GROUP, codes[level], (int) MIN (puzzle->moves, G_MAXINT));
}

int evo_ladder_find_next (EvoRecords *records, int level) {
  for (int later = level + 1; later < level + EVO_LEVELS + (level < 0); later++)
    if (evo_ladder_get_best (records, later % EVO_LEVELS) == 0)
      return later % EVO_LEVELS;
  return (level + 1) % EVO_LEVELS;
}
