#include "compute/analysis/evo-census.h"

#include "compute/analysis/evo-check.h"
#include "compute/analysis/evo-sections.h"
#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-power.h"

#include <flint/fmpz_vec.h>
#include <math.h>
#include <string.h>

/* With a larger prime the sections are likely to pass their limit, so few cells are just counted.
 */
#define LARGEST_LIKELY_PRIME 47
#define FEW_CELLS 100000000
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

/* Whether it is a whole step, perhaps step 0, of a seed on the plane. */
static gboolean is_step (const EvoPattern *pattern) {
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  return bounds != NULL && evo_is_prime (evo_pattern_get_modulus (pattern)) &&
         (evo_pattern_is_evolved (pattern) ||
          (evo_pattern_get_depth (pattern) == 0 &&
           evo_pattern_get_wrap (pattern) == EVO_WRAP_NONE && !evo_rect_is_empty (bounds) &&
           fmpz_cmp_ui (&bounds->width, EVO_MAX_GRID_SIDE) <= 0 &&
           fmpz_cmp_ui (&bounds->height, EVO_MAX_GRID_SIDE) <= 0));
}

static gboolean has_edge_recursion (const EvoPattern *pattern) {
  return is_step (pattern) && evo_pattern_get_modulus (pattern) <= EVO_MAX_CENSUS_PRIME &&
         evo_stencil_is_plus (evo_pattern_get_stencil (pattern));
}

static EvoTally *find_tally (EvoPattern *pattern, EvoProgress *progress, GError **error) {
  g_autoptr (EvoPattern) seed = evo_pattern_coarser (pattern, evo_pattern_get_depth (pattern));
  if (has_edge_recursion (pattern))
    return evo_tally_edges (seed);
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (seed, evo_pattern_get_bounds (seed));
  return evo_tally_sections (grid, evo_pattern_get_modulus (seed), evo_pattern_get_stencil (seed),
                             progress, error);
}

static gboolean count_steps (EvoCensus *self, EvoPattern *pattern, EvoProgress *progress,
                             GError **error) {
  g_autoptr (EvoTally) tally = find_tally (pattern, progress, error);
  if (tally == NULL || !evo_tally_check (tally, evo_pattern_get_depth (pattern), error))
    return FALSE;
  self->method = has_edge_recursion (pattern) ? EVO_CENSUS_EDGES : EVO_CENSUS_SECTIONS;
  self->steps = evo_pattern_get_depth (pattern);
  self->growth = _fmpz_vec_init (self->steps + 1);
  if (evo_tally_count (tally, self->steps, self->counts, progress)) {
    evo_tally_count_growth (tally, self->steps, self->growth, progress);
    self->dimension = log (evo_tally_get_rate (tally)) / log (self->modulus);
  }
  return TRUE;
}

/* FALSE, with the reason, if no recursion serves. */
static gboolean count_by_recursion (EvoCensus *self, EvoPattern *pattern, EvoProgress *progress,
                                    GError **error) {
  const EvoStencil *move = evo_pattern_get_stencil (pattern);
  g_auto (fmpz) m = 0;
  g_autoptr (EvoGrid) seed = evo_power_get_seed (pattern, &m);
  if (seed != NULL &&
      evo_sections_count_power (seed, self->modulus, move, &m, self->counts, progress, error))
    self->method = EVO_CENSUS_SECTIONS;
  if (seed != NULL)
    return self->method == EVO_CENSUS_SECTIONS;
  if (has_edge_recursion (pattern) || evo_pattern_is_evolved (pattern))
    return count_steps (self, pattern, progress, error);
  return evo_refuse (error, _ ("a recursion serves only whole steps and powers, for a prime"));
}

static EvoCensus *take_census (EvoPattern *pattern, gboolean tries_recursion, uint64_t most_cells,
                               EvoProgress *progress, GError **error) {
  const EvoCell k = evo_pattern_get_modulus (pattern);
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  if (bounds == NULL) {
    evo_refuse (error, _ ("this pattern goes on for ever, so only a region of it can be counted"));
    return NULL;
  }
  g_autoptr (EvoPattern) counted = evo_pattern_coarser (
      pattern, evo_pattern_is_sparse (pattern) ? evo_pattern_get_depth (pattern) : 0);
  g_autoptr (EvoCensus) self = g_memdup2 (
      &(EvoCensus){.modulus = k, .counts = _fmpz_vec_init (k), .dimension = NAN}, sizeof *self);
  g_autoptr (GError) reason = NULL;
  const gboolean is_counted =
      tries_recursion && count_by_recursion (self, pattern, progress, &reason);
  if (!evo_progress_check (progress, error))
    return NULL;
  if (!is_counted && !evo_check_can_count (counted, most_cells)) {
    evo_refuse (error, _ ("there are too many cells to count one by one, and %s"),
                reason != NULL ? reason->message : "");
    return NULL;
  }
  if (!is_counted)
    count_cells (self, counted, progress);
  fmpz_mul (&self->counts[0], &bounds->width, &bounds->height);
  for (size_t value = 1; value < k; value++)
    fmpz_sub (&self->counts[0], &self->counts[0], &self->counts[value]);
  return evo_progress_check (progress, error) ? g_steal_pointer (&self) : NULL;
}

EvoCensus *evo_census_new (EvoPattern *pattern, uint64_t most_cells, EvoProgress *progress,
                           GError **error) {
  const gboolean is_needless = evo_pattern_get_modulus (pattern) > LARGEST_LIKELY_PRIME &&
                               !has_edge_recursion (pattern) &&
                               evo_check_can_count (pattern, MIN (most_cells, FEW_CELLS));
  return take_census (pattern, !is_needless, most_cells, progress, error);
}

EvoCensus *evo_census_new_quickly (EvoPattern *pattern, uint64_t most_cells,
                                   EvoProgress *progress) {
  return take_census (pattern, has_edge_recursion (pattern), most_cells, progress, NULL);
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

EvoFormula *evo_formula_new (EvoPattern *pattern, EvoProgress *progress, GError **error) {
  if (!is_step (pattern)) {
    evo_refuse (error, _ ("there is a formula only for a whole evolution, on the plane"));
    return NULL;
  }
  g_autoptr (EvoTally) tally = find_tally (pattern, progress, error);
  if (tally == NULL)
    return NULL;
  if (tally->children->len > EVO_MAX_FORMULA_SHAPES) {
    evo_refuse (error, _ ("a formula may have up to %d sections, and this one has %u"),
                EVO_MAX_FORMULA_SHAPES, tally->children->len);
    return NULL;
  }
  g_autoptr (EvoFormula) self = g_new (EvoFormula, 1);
  fmpz_poly_init (self->numerator);
  fmpz_poly_init (self->denominator);
  self->rate = evo_tally_get_rate (tally);
  evo_tally_sum_growth (tally, self->numerator, self->denominator, progress);
  return evo_progress_check (progress, error) ? g_steal_pointer (&self) : NULL;
}

void evo_formula_free (EvoFormula *self) {
  fmpz_poly_clear (self->numerator);
  fmpz_poly_clear (self->denominator);
  g_free (self);
}
