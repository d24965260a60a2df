/* The state of the live board: what has been clicked and painted, and the lights that result. It is
 * a plain value, and a copy is cheap. Row r, column c of a finite board is the cell (c, r). A ghost
 * is a light just past the edge of a finite board. */
#pragma once

#include "compute/board/evo-board.h"
#include "compute/live/evo-sparse-grid.h"

typedef struct {
  EvoCell modulus;
  EvoBoard shape; /* a rectangle with a stencil, or the infinite grid; it owns no memory */
  EvoSparseGrid *clicks;
  EvoSparseGrid *painted;
  EvoSparseGrid *left;   /* what the clicks leave lit, ghosts included */
  EvoSparseGrid *lights; /* left + painted */
  gboolean tracing;
  EvoSparseGrid *owed; /* while tracing: the clicks that would complete the pattern */
  EvoPoint played;     /* the last owed click that was played; equality ignores it */
} EvoLiveBoard;

void evo_live_board_set (EvoLiveBoard *self, const EvoLiveBoard *other);

gboolean evo_live_board_equal (const EvoLiveBoard *self, const EvoLiveBoard *other);
/* Takes everything off the board, which keeps its shape and modulus. */
void evo_live_board_clear (EvoLiveBoard *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoLiveBoard, evo_live_board_clear)

static inline gboolean evo_live_board_is_finite (const EvoLiveBoard *self) {
  return evo_board_is_finite (&self->shape);
}

/* Where one may click. */
void evo_live_board_get_board (const EvoLiveBoard *self, EvoRect *board);
gboolean evo_live_board_has_cell (const EvoLiveBoard *self, const EvoPoint *cell);

/* Brings a cell that is past a joined edge back onto the board. */
void evo_live_board_wrap_cell (const EvoLiveBoard *self, EvoPoint *cell);

/* Both take a cell of the board, and any number of times, negative too. They are quick. */
void evo_live_board_click (EvoLiveBoard *self, slong x, slong y, int times);
void evo_live_board_paint (EvoLiveBoard *self, slong x, slong y, int times);

/* The rest take time in proportion to the cells. */

/* Clicks the part of a bounded pattern that lies on the board. */
void evo_live_board_stamp (EvoLiveBoard *self, EvoPattern *pattern);

/* Adds such a pattern to the paint, or to what is owed. */
void evo_live_board_add_paint (EvoLiveBoard *self, EvoPattern *pattern);
void evo_live_board_add_owed (EvoLiveBoard *self, EvoPattern *pattern);

/* Clears the board, and owes the clicks of such a pattern. */
void evo_live_board_trace (EvoLiveBoard *self, EvoPattern *pattern);
void evo_live_board_stop_tracing (EvoLiveBoard *self);

/* Makes up to `count` owed clicks, in reading order. The search starts at the row of `played`, and
 * wraps round to the top. */
void evo_live_board_play (EvoLiveBoard *self, size_t count);

/* Replaces the clicks by the lights on the board. */
void evo_live_board_click_lights (EvoLiveBoard *self);

/* Keeps what fits of the clicks and the paint, reduced by the new modulus. What comes from the
 * infinite grid to a finite board is put in its middle. The infinite grid is never wrapped. */
void evo_live_board_reshape (EvoLiveBoard *self, EvoCell modulus, EvoBoard shape);

/* One of its layers, such as the clicks, as a pattern. A finite board gives it its bounds, which
 * `with_ghosts` widens by the stencil's reach. */
EvoPattern *evo_live_board_show (const EvoLiveBoard *self, EvoSparseGrid *layer,
                                 gboolean with_ghosts);
