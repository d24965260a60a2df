/* How many cells of a bounded pattern have each value. Immutable. */
#pragma once

#include "compute/analysis/evo-edge-recursion.h"

typedef enum { EVO_CENSUS_CELLS, EVO_CENSUS_EDGES, EVO_CENSUS_SECTIONS } EvoCensusMethod;

typedef struct {
  EvoOwners owners;
  EvoCell modulus;
  fmpz *counts; /* for each value, 0 included */
  EvoCensusMethod method;
  /* Only for steps that were not counted cell by cell: the non-zero cells of each step from 0 on,
   * and the box dimension (or NAN). */
  unsigned steps;
  fmpz *growth;
  double dimension;
} EvoCensus;

/* Uses a recursion where one applies, and otherwise counts cell by cell. Refuses, with the reason,
 * to count more than `most_cells` so. */
EvoCensus *evo_census_new (EvoPattern *pattern, uint64_t most_cells, EvoProgress *progress,
                           GError **error);
/* The same without sections, which may take a second to fail. NULL in place of a refusal. */
EvoCensus *evo_census_new_quickly (EvoPattern *pattern, uint64_t most_cells, EvoProgress *progress);
EvoCensus *evo_census_ref (EvoCensus *self);
void evo_census_unref (EvoCensus *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoCensus, evo_census_unref)

/* The non-zero cells of every step at once: Σ N_n·z^n, in lowest terms. */
typedef struct {
  fmpz_poly_t numerator, denominator; /* the second starts with 1 */
  double rate;                        /* the limit of N_(n+1)/N_n; NAN for a seed of zeros */
} EvoFormula;

/* Refuses a pattern whose steps follow no recursion that is small enough. */
EvoFormula *evo_formula_new (EvoPattern *pattern, EvoProgress *progress, GError **error);
void evo_formula_free (EvoFormula *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoFormula, evo_formula_free)
