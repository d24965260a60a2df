/* A game of Lights Out, as far as it has been played. */
#pragma once

#include "compute/puzzle/evo-deal.h"
#include "scene/evo-scene.h"

typedef enum { EVO_HELP_NONE, EVO_HELP_HINT, EVO_HELP_SOLUTION } EvoHelp;

/* Who made the clicks so far. The program makes them to play out a solution, or a chase; and it has
 * a part in a click that follows its hint. */
typedef enum { EVO_PLAYED_BY_USER, EVO_PLAYED_BY_PROGRAM, EVO_PLAYED_BY_BOTH } EvoPlayedBy;

typedef struct {
  EvoPuzzle puzzle; /* with the scene's modulus */
  EvoDeal deal;     /* it says nothing unless the puzzle was dealt */
} EvoGame;

typedef struct {
  EvoGame game;
  EvoHelp help;
  unsigned solution; /* which of its few solutions is shown, from 0 */
  EvoPlayedBy played_by;
} EvoPuzzleParameters;

extern const EvoKind evo_kind_puzzle;

static inline EvoPuzzleParameters *evo_scene_as_puzzle (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_puzzle);
}

static inline EvoPuzzle *evo_scene_get_puzzle (const EvoScene *scene) {
  return &evo_scene_as_puzzle (scene)->game.puzzle;
}

/* Starts a game with the scene's modulus, and without the help or the words that went with the last
 * one. It takes time in proportion to the cells. */
void evo_scene_deal (EvoScene *scene, const EvoBoard *board, EvoDeal deal);

EvoDeal evo_deal_at_random (EvoDifficulty difficulty);
