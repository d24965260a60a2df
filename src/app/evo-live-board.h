/* The live board's state through time: edits in order, undo and redo, and a summary that follows.
 * Edits that touch many cells are made on another thread, and later ones wait their turn.
 *
 * Signals: "changed", for a new position; and "summarised", once its summary is known. */
#pragma once

#include "app/evo-ui.h"
#include "app/evo-worker.h"
#include "compute/evo-summary.h"

#define EVO_TYPE_LIVE_BOARD (evo_live_board_get_type ())
G_DECLARE_FINAL_TYPE (EvoLiveBoard, evo_live_board, EVO, LIVE_BOARD, GObject)

typedef enum {
  EVO_EDIT_CLICK,
  EVO_EDIT_PAINT,
  EVO_EDIT_CLEAR,
  EVO_EDIT_STOP_TRACING,
  EVO_EDIT_LOAD,
  /* The rest may take time. */
  EVO_EDIT_STAMP,
  EVO_EDIT_LAY, /* these two clear the board, and set its size and rules */
  EVO_EDIT_TRACE,
  EVO_EDIT_STEP,
  EVO_EDIT_PLAY,    /* a run of these is undone as one */
  EVO_EDIT_RESHAPE, /* and so is a run of these, which loses nothing on the way */
  EVO_EDIT_CLICK_LIGHTS,
} EvoEditKind;

typedef struct {
  EvoEditKind kind;
  slong x, y;
  int times;           /* for a click, paint or play */
  EvoPattern *pattern; /* to stamp or trace; the board takes its own reference */
  EvoCell modulus;
  size_t rows, columns;
  EvoStencil stencil;
  const EvoPosition *position; /* to load; no other edit may be waiting */
} EvoEdit;

EvoLiveBoard *evo_live_board_new (EvoCell modulus);
const EvoPosition *evo_live_board_get_position (EvoLiveBoard *self);

/* It may lag behind the position for a moment. */
const EvoSummary *evo_live_board_get_summary (EvoLiveBoard *self);

gboolean evo_live_board_is_summarising (EvoLiveBoard *self);

/* The cell that playing clicked last, if that was the last edit; otherwise NULL. */
const EvoPoint *evo_live_board_get_played (EvoLiveBoard *self);

void evo_live_board_edit (EvoLiveBoard *self, EvoEdit edit);
EvoWorker *evo_live_board_get_worker (EvoLiveBoard *self);

/* Whether no edit is waiting. */
gboolean evo_live_board_is_settled (EvoLiveBoard *self);

/* Drops the edits that are not yet made. */
void evo_live_board_cancel (EvoLiveBoard *self);

/* −1 undoes, and 1 redoes. */
gboolean evo_live_board_can_travel (EvoLiveBoard *self, int direction);
void evo_live_board_travel (EvoLiveBoard *self, int direction);
