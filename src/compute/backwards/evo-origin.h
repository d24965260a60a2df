/* Where clicks came from. With the plus and a prime p, they are an evolution exactly when their
 * lights all lie on one coset of pZ². Shrinking those by p and dividing by g gives the seed. */
#pragma once

#include "compute/analysis/evo-check.h"
#include "compute/board/evo-board.h"

/* Zero it to start. */
typedef struct {
  gboolean is_known;
  unsigned steps; /* the most that lead to the clicks */
  EvoGrid *seed;  /* cut to its clicks; NULL if it is larger than a grid may be */
} EvoOrigin;

/* It is known for clicks with a prime and the plus, on the plane, that are not all 0. `check` is
 * theirs, or NULL; clicks that are too many to hold, and not made as an evolution, need it. */
void evo_origin_find (EvoOrigin *self, EvoPattern *clicks, const EvoCheck *check);
void evo_origin_clear (EvoOrigin *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoOrigin, evo_origin_clear)

/* How many times the lights can be shrunk by p. They are reduced, and at least two are on. */
unsigned evo_origin_count_steps (const EvoGrid *lights, EvoCell p);

/* Whether a quiet pattern of this board is an evolution of a smaller board's, exactly if it has an
 * origin some steps back. */
gboolean evo_board_has_origins (const EvoBoard *board, EvoCell modulus);
