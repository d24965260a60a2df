/* An edge and its mirror image have the same offspring. So, with a generator γ, any edge but (0, 0)
 * counts as a multiple of one of about p/2 directions. */
#include "compute/analysis/evo-edge-recursion.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-evolution.h"

#include <string.h>

typedef struct {
  size_t p, directions, logs;
  unsigned log[EVO_MAX_CENSUS_PRIME], power[EVO_MAX_CENSUS_PRIME];
  uint64_t *counts; /* of the edges γ^l·(direction d), at index d·logs + l */
} Edges;

/* Direction d is the edge (1, γ^d), for d ≤ (p − 1)/2. The last direction is (1, 0). */
static size_t get_second_end (const Edges *self, size_t direction) {
  return direction + 1 < self->directions ? self->power[direction] : 0;
}

static void tally (const Edges *self, size_t u, size_t v) {
  if (u == 0 || v == 0) {
    self->counts[(self->directions - 1) * self->logs + self->log[u + v]] += u + v != 0;
    return;
  }
  const size_t turn = self->log[v] + (self->log[v] < self->log[u] ? self->logs : 0) - self->log[u];
  if (2 * turn <= self->logs)
    self->counts[turn * self->logs + self->log[u]]++;
  else
    self->counts[(self->logs - turn) * self->logs + self->log[v]]++;
}

static void tally_seed (const Edges *self, const EvoPattern *seed) {
  g_auto (EvoRect) rimmed = {0};
  evo_rect_set (&rimmed, evo_pattern_get_bounds (seed));
  evo_rect_grow (&rimmed, 1);
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (seed, &rimmed);
  for (size_t i = 0; i + grid->columns < grid->rows * grid->columns; i++) {
    tally (self, grid->cells[i], grid->cells[i + 1]);
    tally (self, grid->cells[i], grid->cells[i + grid->columns]);
  }
}

/* Tallies the edges that (1, v) becomes. Its ends move to (0, 0) and (p, 0), and its children are
 * the edges whose midpoints lie in the diamond with that diagonal. */
static void tally_children (const Edges *self, size_t v) {
  const slong p = (slong) self->p;
  g_autoptr (EvoGrid) pair = evo_grid_new_from_cells (1, 2, (EvoCell[]){1, (EvoCell) v});
  g_autoptr (EvoPattern) parents = evo_grid_to_pattern (pair, (EvoCell) p),
                         evolved = evo_evolution_new (parents, 1);
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (evolved, &(EvoRect){0, -p, p + 2, 2 * p + 2});
  for (slong y = -p; y <= p; y++)
    for (slong x = 0; x <= p; x++) {
      const EvoCell *cell = grid->cells + (size_t) (y + p) * grid->columns + x;
      if (ABS (2 * x + 1 - p) + ABS (2 * y) < p)
        tally (self, cell[0], cell[1]);
      if (ABS (2 * x - p) + ABS (2 * y + 1) < p)
        tally (self, cell[0], cell[grid->columns]);
    }
}

/* Moves what has been counted into a list. */
static GArray *take_counts (const Edges *self, GArray *pieces) {
  for (size_t i = 0; i < self->directions * self->logs; i++)
    if (self->counts[i] > 0)
      g_array_append_vals (pieces,
                           &(EvoPieces){(uint32_t) (i / self->logs),
                                        (EvoCell) self->power[i % self->logs], self->counts[i]},
                           1);
  memset (self->counts, 0, self->directions * self->logs * sizeof *self->counts);
  return pieces;
}

EvoTally *evo_tally_edges (const EvoPattern *seed) {
  const EvoCell p = evo_pattern_get_modulus (seed), generator = evo_prime_get_generator (p);
  EvoTally *result = evo_tally_new (p, 4, EVO_MAX_GRID_SIDE + 1);
  Edges self = {p, (p + 3U) / 2, p - 1U, .power = {1}};
  G_GNUC_UNUSED g_autofree uint64_t *counts = self.counts =
      g_new0 (uint64_t, self.directions * self.logs);
  for (unsigned l = 0; l < self.logs; l++) {
    self.log[self.power[l]] = l;
    self.power[l + 1] = self.power[l] * generator % p;
  }
  tally_seed (&self, seed);
  take_counts (&self, result->seed);
  for (size_t d = 0; d < self.directions; d++) {
    const EvoPieces ends[] = {{0, 1, 1}, {0, (EvoCell) get_second_end (&self, d), 1}};
    GArray *cells = g_array_new (FALSE, FALSE, sizeof (EvoPieces));
    g_ptr_array_add (result->cells, g_array_append_vals (cells, ends, ends[1].factor != 0 ? 2 : 1));
    tally_children (&self, ends[1].factor);
    g_ptr_array_add (result->children,
                     take_counts (&self, g_array_new (FALSE, FALSE, sizeof (EvoPieces))));
  }
  return result;
}
