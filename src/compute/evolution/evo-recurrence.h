/* Places round which an evolution looks the same after a zoom by a power of p. */
#pragma once

#include "compute/pattern/evo-stencil.h"

/* A place, in cells of the seed. Start with EVO_SPOT_INIT. */
typedef struct {
  fmpq x, y;
} EvoSpot;

#define EVO_SPOT_INIT ((EvoSpot){{0, 1}, {0, 1}})

void evo_spot_set (EvoSpot *self, const EvoSpot *other);
void evo_spot_clear (EvoSpot *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoSpot, evo_spot_clear)

/* From `step` on, the cells that lie close to the place come back every `period` steps. */
typedef struct {
  EvoSpot at;
  unsigned step, period;
} EvoRecurrence;

/* Finds such a place that has detail all round it, and a short period: the nearest to `toward`, or
 * for NULL the one that keeps most of the seed's symmetry. `found->at` must be valid. FALSE if
 * there is none nearby. The modulus is a prime that the seed's stencil allows. */
gboolean evo_recurrence_find (EvoPattern *seed, const EvoSpot *toward, EvoRecurrence *found);
