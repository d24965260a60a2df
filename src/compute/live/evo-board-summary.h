/* What there is to say about the live board. */
#pragma once

#include "compute/backwards/evo-origin.h"
#include "compute/analysis/evo-recognition.h"
#include "compute/live/evo-live-board.h"

#define EVO_LISTED_MISTAKES 64

typedef struct {
  uint64_t lit;    /* with the ghosts */
  uint64_t ghosts; /* lights past the edge of a finite board */
  uint64_t made_clicks, owed_clicks;
  /* While tracing: how many cells have been clicked too often, and the first of them. */
  size_t mistakes;
  EvoPoint mistaken[EVO_LISTED_MISTAKES];
  gboolean quiet, perfect;    /* of the clicks, on a finite board that has some */
  EvoRecognition recognition; /* of the clicks */
  EvoOrigin origin;           /* of the clicks, on a board with no edge */
  EvoRect clicked;            /* around the clicks; empty on a finite board */
  EvoRect extent;             /* the same, with the lights and what is owed */
} EvoBoardSummary;

/* Takes time in proportion to the cells. */
void evo_board_summary_init (EvoBoardSummary *self, const EvoLiveBoard *board);
void evo_board_summary_clear (EvoBoardSummary *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoBoardSummary, evo_board_summary_clear)
