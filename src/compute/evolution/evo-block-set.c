#include "compute/evolution/evo-block-set.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-stage.h"

#define MAX_PRIME 7 /* past it, there are too many kinds of block */

static size_t count_kinds (EvoCell p) {
  return (size_t) p * p * p * p;
}

/* The block whose top left parent is at `corner`, as a number of four digits in base p. */
static size_t kind_at (const EvoCell *corner, size_t stride, size_t p) {
  return ((corner[0] * p + corner[stride]) * p + corner[1]) * p + corner[stride + 1];
}

static void append_column (EvoGrid *seed, size_t *count, size_t digits, EvoCell p) {
  evo_grid_set (seed, 0, *count, (EvoCell) (digits / p));
  evo_grid_set (seed, 1, (*count)++, (EvoCell) (digits % p));
}

/* Two rows in which each of the p² columns is followed once by each: a de Bruijn sequence. */
static EvoGrid *list_all_parents (EvoCell p) {
  const size_t columns = (size_t) p * p;
  EvoGrid *seed = evo_grid_new (2, count_kinds (p) + 1);
  size_t count = 0;
  for (size_t a = 0; a < columns; a++) {
    append_column (seed, &count, a, p);
    for (size_t b = a + 1; b < columns; b++) {
      append_column (seed, &count, a, p);
      append_column (seed, &count, b, p);
    }
  }
  return seed; /* its last column is 0, like its first */
}

EvoBlockSet *evo_block_set_new (EvoPattern *pattern, size_t most_cells) {
  const EvoCell p = evo_pattern_get_modulus (pattern);
  if (!evo_pattern_is_evolved (pattern) || p > MAX_PRIME ||
      !evo_stencil_is_plus (evo_pattern_get_stencil (pattern)))
    return NULL;
  unsigned steps = 0;
  size_t side = 1;
  for (; steps < evo_pattern_get_depth (pattern) &&
         count_kinds (p) * (side * p) * (side * p) <= most_cells;
       steps++)
    side *= p;
  g_autoptr (EvoGrid) grid = list_all_parents (p);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p);
  EvoBlockSet *self = g_new (EvoBlockSet, 1);
  *self = (EvoBlockSet){evo_evolution_new (seed, steps), count_kinds (p), side,
                        evo_pattern_coarser (pattern, steps), g_new (EvoCell, count_kinds (p))};
  for (size_t i = 0; i < self->count; i++)
    self->place_of[kind_at (grid->cells + i, grid->columns, p)] = (EvoCell) i;
  return self;
}

void evo_block_set_free (EvoBlockSet *self) {
  evo_pattern_unref (self->blocks);
  evo_pattern_unref (self->parents);
  g_free (self->place_of);
  g_free (self);
}

EvoGrid *evo_block_set_cover (const EvoBlockSet *self, const EvoWindow *at, size_t *left,
                              size_t *top) {
  const EvoCell p = evo_pattern_get_modulus (self->parents);
  g_auto (EvoBlocks) blocks = {0};
  evo_blocks_init (&blocks, at, (ptrdiff_t) self->side);
  *left = (size_t) blocks.left;
  *top = (size_t) blocks.top;
  g_autoptr (EvoGrid) parents = evo_grid_new_from_window (self->parents, &blocks.parents);
  const size_t stride = parents->columns;
  EvoGrid *places = evo_grid_new (parents->rows - 1, stride - 1);
  for (size_t r = 0; r < places->rows; r++)
    for (size_t c = 0; c < places->columns; c++)
      evo_grid_set (places, r, c,
                    self->place_of[kind_at (parents->cells + r * stride + c, stride, p)]);
  return places;
}
