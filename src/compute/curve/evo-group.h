/* All the points of the curve over a finite field, and the group that they form. Immutable. */
#pragma once

#include "compute/curve/evo-curve.h"

typedef struct {
  EvoProjective at;
  unsigned orbit; /* under the symmetries of the square, numbered by their first points */
} EvoGroupPoint;

typedef struct {
  EvoOwners owners;
  EvoFq *fq;
  unsigned size; /* with the trivial points, and a node */
  int trace;     /* q + 1 − size; over F_p that is a_p */
  /* The smooth points form Z/factors[0] × Z/factors[1], and the first divides the second. */
  unsigned factors[2];
  unsigned orbits;
  uint32_t *firsts; /* the points with x = a are those from firsts[a] to firsts[a + 1] − 1 */
  size_t count;
  EvoGroupPoint points[]; /* the non-trivial ones, sorted */
} EvoGroup;

/* Takes about a tenth of a second for the largest field. */
EvoGroup *evo_group_new (EvoCell p, unsigned degree);
/* Leaves `factors` at 0. For a small field finding them is nearly all of the work. */
EvoGroup *evo_group_new_without_factors (EvoCell p, unsigned degree);
EvoGroup *evo_group_ref (EvoGroup *self);
void evo_group_unref (EvoGroup *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoGroup, evo_group_unref)

/* NULL for a trivial point. */
const EvoGroupPoint *evo_group_find (const EvoGroup *self, EvoProjective at);

/* For any index below the size. The trivial points come last. */
EvoProjective evo_group_get_point (const EvoGroup *self, size_t index);
size_t evo_group_get_index (const EvoGroup *self, EvoProjective at);

/* 0 for a node. */
unsigned evo_group_find_order (const EvoGroup *self, EvoProjective at);

/* c_p = a_p mod p, for a group over F_p. */
EvoCell evo_group_get_hasse (const EvoGroup *self);
