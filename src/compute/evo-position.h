/* The state of the live board: what has been clicked and painted, and the lights that result.
 * It is a plain value, and a copy is cheap. Row r, column c of a finite board is the cell (c, r).
 */
#pragma once

#include "compute/evo-sheet.h"
#include "compute/evo-stencil.h"

typedef struct {
  EvoCell modulus;
  size_t rows, columns; /* both 0 for the infinite grid */
  EvoStencil stencil;
  EvoSheet *clicks;
  EvoSheet *painted;
  EvoSheet *left;   /* clicks·g, with the ghosts just past the edge of a finite board */
  EvoSheet *lights; /* those and the painted ones together */
  gboolean tracing;
  EvoSheet *owed; /* while tracing: the clicks that would complete the pattern */
} EvoPosition;

void evo_position_set (EvoPosition *self, const EvoPosition *other);

/* Takes everything off the board, which keeps its size, modulus and stencil. */
void evo_position_clear (EvoPosition *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoPosition, evo_position_clear)

static inline gboolean evo_position_is_finite (const EvoPosition *self) {
  return self->rows > 0;
}

/* Where one may click. */
void evo_position_get_board (const EvoPosition *self, EvoRect *board);
gboolean evo_position_has_cell (const EvoPosition *self, const EvoPoint *cell);

/* Both take a cell of the board, and any number of times, negative too. They are quick. */
void evo_position_click (EvoPosition *self, slong x, slong y, int times);
void evo_position_paint (EvoPosition *self, slong x, slong y, int times);

/* The rest take time in proportion to the cells. */

/* Clicks the part of a bounded pattern that lies on the board. */
void evo_position_stamp (EvoPosition *self, EvoPattern *pattern);

/* Adds such a pattern to the paint, or to what is owed. */
void evo_position_add_paint (EvoPosition *self, EvoPattern *pattern);
void evo_position_add_owed (EvoPosition *self, EvoPattern *pattern);

/* Clears the board, and owes the clicks of such a pattern. */
void evo_position_trace (EvoPosition *self, EvoPattern *pattern);
void evo_position_stop_tracing (EvoPosition *self);

/* Makes up to so many owed clicks, in reading order, and leaves the last in `at`. The search starts
 * at the row of `at`, and goes round. */
void evo_position_play (EvoPosition *self, size_t count, EvoPoint *at);

/* Replaces the clicks by the lights on the board. */
void evo_position_click_lights (EvoPosition *self);

/* Keeps what fits of the clicks and the paint, reduced by the new modulus. What comes from the
 * infinite grid to a finite board is put in its middle. */
void evo_position_reshape (EvoPosition *self, EvoCell modulus, const EvoStencil *stencil,
                           size_t rows, size_t columns);

/* One of its sheets as a pattern, with the bounds of the board, or with room for its ghosts. */
EvoPattern *evo_position_show (const EvoPosition *self, EvoSheet *sheet, gboolean with_ghosts);
