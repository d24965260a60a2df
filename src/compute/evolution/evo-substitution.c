#include "compute/evolution/evo-substitution.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-grid.h"

#include <flint/ulong_extras.h>
#include <math.h>

#define GROWTH_ROUNDS 200

static slong halve (slong number) {
  return (number - (number & 1)) / 2;
}

/* Tile (r, s) has its first cell at ⌈(r + s)/2⌉, ⌊(r − s)/2⌋. The second is right of that if r + s
 * is even, and otherwise below it. */
void evo_substitution_read (const EvoPattern *pattern, const EvoPoint *origin, EvoTileWindow at,
                            EvoLabel *out) {
  const slong left = halve (at.r + at.s), top = halve (at.r - at.s - (slong) at.height);
  const size_t side = (at.width + at.height) / 2 + 3;
  g_auto (EvoWindow) window = {0};
  evo_window_set_part (&window, &(EvoWindow){.x = origin->x, origin->y}, left, top, side, side);
  g_autoptr (EvoGrid) cells = evo_grid_new_from_window (pattern, &window);
  for (slong s = at.s; s < at.s + (slong) at.height; s++)
    for (slong r = at.r; r < at.r + (slong) at.width; r++) {
      const EvoCell *first = cells->cells + (size_t) (r - s - 2 * top) / 2 * side +
                             (size_t) (r + s + 1 - 2 * left) / 2;
      *out++ = (EvoLabel){first[0], first[((r + s) & 1) == 0 ? 1 : side]};
    }
}

/* The seed is the two cells of tile (0, 0), or of tile (0, −1). */
void evo_substitution_get_children (EvoCell p, EvoLabel label, int parity, unsigned steps,
                                    EvoTileWindow at, EvoLabel *out) {
  g_autoptr (EvoGrid) ends = evo_grid_new_from_cells (parity ? 2 : 1, parity ? 1 : 2,
                                                      (EvoCell[]){label.alpha, label.beta});
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (ends, p),
                         evolved = evo_evolution_new (seed, steps);
  at.s -= parity * (slong) n_pow (p, steps);
  evo_substitution_read (evolved, &(EvoPoint){0}, at, out);
}

/* A tile of odd parity has the mirror image of an even one's children, so one table serves. */
double evo_substitution_measure_dimension (EvoCell p) {
  g_assert (p > 1);
  const size_t labels = (size_t) p * p;
  g_autofree EvoLabel *children = g_new0 (EvoLabel, labels * labels);
  g_autofree double *counts = g_new0 (double, labels);
  for (size_t i = 0; i < labels; i++)
    evo_substitution_get_children (p, (EvoLabel){(EvoCell) (i / p), (EvoCell) (i % p)}, 0, 1,
                                   (EvoTileWindow){0, 0, p, p}, children + i * labels);
  double growth = 1;
  counts[p] = 1;
  for (int round = 0; round < GROWTH_ROUNDS; round++) {
    g_autofree double *parents = counts;
    const double total = growth;
    counts = g_new0 (double, labels);
    growth = 0;
    for (size_t parent = 0; parent < labels; parent++)
      for (const EvoLabel *child = children + parent * labels;
           child < children + (parent + 1) * labels; child++)
        if (!evo_label_is_dull (*child, p)) {
          counts[child->alpha * p + child->beta] += parents[parent] / total;
          growth += parents[parent] / total;
        }
  }
  return log (growth) / log (p);
}
