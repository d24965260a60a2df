#include "compute/analysis/evo-census.h"

#include "compute/analysis/evo-check.h"
#include "compute/base/evo-prime.h"

#include <flint/fmpz_vec.h>
#include <math.h>
#include <string.h>

#define BAND_CELLS (1 << 18)
#define TALLIES 4 /* of each value, so that a run of one value does not wait on one counter */

typedef struct {
  EvoPattern *cells; /* with the corner at (0, 0) */
  size_t width, height, band_rows;
  EvoCensus *census;
} Count;

typedef struct {
  uint32_t tallies[EVO_MAX_MODULUS][TALLIES];
  EvoCell cells[];
} Band;

static void count_band (size_t index, void *scratch, void *data) {
  const Count *self = data;
  Band *band = scratch;
  const size_t top = index * self->band_rows, rows = MIN (self->band_rows, self->height - top);
  evo_pattern_fill (self->cells, &(EvoWindow){0, (slong) top, self->width, rows}, band->cells,
                    self->width);
  memset (band->tallies, 0, self->census->modulus * sizeof *band->tallies);
  for (size_t i = 0; i < rows * self->width; i++)
    band->tallies[band->cells[i]][i % TALLIES]++;
}

static gboolean add_band (size_t index, void *scratch, void *data) {
  const EvoCensus *census = ((Count *) data)->census;
  const Band *band = scratch;
  for (size_t value = 1; value < census->modulus; value++)
    for (size_t tally = 0; tally < TALLIES; tally++)
      fmpz_add_ui (&census->counts[value], &census->counts[value], band->tallies[value][tally]);
  return TRUE;
}

static void count_cells (EvoCensus *self, EvoPattern *pattern, EvoProgress *progress) {
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  if (evo_rect_is_empty (bounds))
    return;
  g_autoptr (EvoPattern) focused = evo_pattern_focus (pattern, bounds);
  Count count = {focused, fmpz_get_ui (&bounds->width), fmpz_get_ui (&bounds->height),
                 .census = self};
  count.band_rows = evo_count_parts (BAND_CELLS, count.width);
  evo_job_run (
      &(EvoJob){.count = evo_count_parts (count.height, count.band_rows),
                .work = count_band,
                .commit = add_band,
                .data = &count,
                .scratch_size = sizeof (Band) + count.band_rows * count.width * sizeof (EvoCell),
                .progress = progress});
}

static void count_edges (EvoCensus *self, const EvoPattern *seed, unsigned steps,
                         EvoProgress *progress) {
  g_autoptr (EvoEdgeRecursion) edges = evo_edge_recursion_new (seed);
  if (!evo_edge_recursion_count (edges, steps, self->counts, progress))
    return;
  self->by_edges = TRUE;
  self->steps = steps;
  self->growth = _fmpz_vec_init (steps + 1);
  evo_edge_recursion_count_growth (edges, steps, self->growth);
  self->dimension = evo_edge_recursion_get_dimension (edges);
}

static gboolean follows_edge_recursion (const EvoPattern *pattern) {
  const EvoCell k = evo_pattern_get_modulus (pattern);
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  if (bounds == NULL)
    return FALSE;
  const gboolean is_seed = evo_pattern_get_depth (pattern) == 0 && evo_is_prime (k) &&
                           evo_pattern_get_wrap (pattern) == EVO_WRAP_NONE &&
                           fmpz_cmp_ui (&bounds->width, EVO_MAX_GRID_SIDE) <= 0 &&
                           fmpz_cmp_ui (&bounds->height, EVO_MAX_GRID_SIDE) <= 0;
  return (evo_pattern_is_evolved (pattern) || is_seed) && k <= EVO_MAX_CENSUS_PRIME &&
         evo_stencil_is_plus (evo_pattern_get_stencil (pattern));
}

EvoCensus *evo_census_new (EvoPattern *pattern, uint64_t most_cells, EvoProgress *progress,
                           GError **error) {
  const EvoCell k = evo_pattern_get_modulus (pattern);
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  if (bounds == NULL) {
    evo_refuse (error, _ ("this pattern goes on for ever, so only a region of it can be counted"));
    return NULL;
  }
  const unsigned depth = evo_pattern_get_depth (pattern);
  g_autoptr (EvoPattern) coarsest = evo_pattern_coarser (pattern, depth);
  g_autoptr (EvoCensus) self = g_memdup2 (
      &(EvoCensus){.modulus = k, .counts = _fmpz_vec_init (k), .dimension = NAN}, sizeof *self);
  EvoPattern *counted = evo_pattern_is_sparse (pattern) ? coarsest : pattern;
  if (follows_edge_recursion (pattern)) {
    count_edges (self, coarsest, depth, progress);
  } else if (evo_check_can_count (counted, most_cells)) {
    count_cells (self, counted, progress);
  } else {
    evo_refuse (error,
                _ ("there are too many cells to count one by one, and the edge recursion serves "
                   "only whole evolutions with the plus, for p up to %d"),
                EVO_MAX_CENSUS_PRIME);
    return NULL;
  }
  fmpz_mul (&self->counts[0], &bounds->width, &bounds->height);
  for (size_t value = 1; value < k; value++)
    fmpz_sub (&self->counts[0], &self->counts[0], &self->counts[value]);
  return evo_progress_check (progress, error) ? g_steal_pointer (&self) : NULL;
}

EvoCensus *evo_census_ref (EvoCensus *self) {
  evo_owners_add (&self->owners);
  return self;
}

void evo_census_unref (EvoCensus *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  _fmpz_vec_clear (self->counts, self->modulus);
  if (self->growth != NULL)
    _fmpz_vec_clear (self->growth, self->steps + 1);
  g_free (self);
}

EvoFormula *evo_formula_new (EvoPattern *pattern, GError **error) {
  if (!follows_edge_recursion (pattern)) {
    evo_refuse (error,
                _ ("there is a formula only for a whole evolution with the plus, on the plane, and "
                   "for p up to %d"),
                EVO_MAX_CENSUS_PRIME);
    return NULL;
  }
  g_autoptr (EvoPattern) seed = evo_pattern_coarser (pattern, evo_pattern_get_depth (pattern));
  g_autoptr (EvoEdgeRecursion) edges = evo_edge_recursion_new (seed);
  EvoFormula *self = g_new (EvoFormula, 1);
  fmpz_poly_init (self->numerator);
  fmpz_poly_init (self->denominator);
  evo_edge_recursion_sum_growth (edges, self->numerator, self->denominator);
  self->rate = pow (evo_pattern_get_modulus (seed), evo_edge_recursion_get_dimension (edges));
  return self;
}

void evo_formula_free (EvoFormula *self) {
  fmpz_poly_clear (self->numerator);
  fmpz_poly_clear (self->denominator);
  g_free (self);
}
