/* A linear recursion that counts the cells of an evolution at any step.
 *
 * A step makes each piece of the pattern into several, and each piece is a multiple of one of
 * finitely many shapes. So it is enough to tally the pieces by shape and factor. */
#pragma once

#include "compute/base/evo-parallel.h"

#include <flint/fmpz_poly.h>

#define EVO_MAX_FORMULA_SHAPES 400

/* So many pieces are `factor` times a shape. Among a shape's cells, `factor` is their value. */
typedef struct {
  uint32_t shape;
  EvoCell factor;
  uint64_t count;
} EvoPieces;

/* The arrays hold EvoPieces. */
typedef struct {
  EvoCell p;
  GArray *seed;        /* the pieces of step 0 */
  GPtrArray *children; /* for each shape, an array of what a step makes of it */
  GPtrArray *cells;    /* for each shape, an array of its cells that are not 0 */
  unsigned shared_by;  /* how many pieces each cell is in */
  double side;         /* no step n is wider or higher than side·p^n */
} EvoTally;

/* With no shapes yet. */
EvoTally *evo_tally_new (EvoCell p, unsigned shared_by, double side);
void evo_tally_free (EvoTally *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoTally, evo_tally_free)

/* Sorts an array of EvoPieces by shape, and joins those that differ only in their counts. */
void evo_pieces_merge (GArray *pieces);

/* Refuses a count that would take more than a few minutes. */
gboolean evo_tally_check (const EvoTally *self, unsigned steps, GError **error);

/* Sets counts[c], for c from 1 to p − 1, to the cells of that value. FALSE if cancelled. */
gboolean evo_tally_count (const EvoTally *self, unsigned steps, fmpz *counts,
                          EvoProgress *progress);

/* Sets totals[n], for n from 0 to `steps`, to the cells of step n that are not 0; unless it is
 * cancelled. */
void evo_tally_count_growth (const EvoTally *self, size_t steps, fmpz *totals,
                             EvoProgress *progress);

/* The sum of totals[n]·z^n over all n, in lowest terms. The denominator starts with 1. There may be
 * up to EVO_MAX_FORMULA_SHAPES shapes. If it is cancelled, the result means nothing. */
void evo_tally_sum_growth (const EvoTally *self, fmpz_poly_t numerator, fmpz_poly_t denominator,
                           EvoProgress *progress);

/* The factor by which the totals grow in the limit. NAN if they come to 0. */
double evo_tally_get_rate (const EvoTally *self);
