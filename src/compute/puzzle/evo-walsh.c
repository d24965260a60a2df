/* Let the bits of a_j say which patterns have cell j, and those of c which are added. Then
 * Σ_j (−1)^(click_j + a_j·c) is the cells less twice the presses, and as a function of c it is a
 * Walsh–Hadamard transform. Each block fixes the high bits of c, and transforms over the rest. */
#include "compute/puzzle/evo-walsh.h"

#include <string.h>

#define LANE_BITS 2
#define LANES (1 << LANE_BITS)
#define LEAST_BLOCK_BITS 13 /* 32 KiB, the size of an L1 cache */
#define MOST_BLOCK_BITS 22

/* The lowest bits of c choose a lane, so every step of the transform is on whole vectors. */
typedef int32_t Lanes __attribute__ ((vector_size (LANES * sizeof (int32_t))));

typedef struct {
  int32_t sum;
  uint32_t choice;
} Best;

typedef struct {
  const EvoGrid *clicks;
  uint32_t *members; /* a_j */
  unsigned block_bits;
  Best best;
} Search;

typedef struct {
  Best best;
  Lanes sums[];
} Block;

static void transform (Lanes *sums, size_t count) {
  for (size_t gap = 1; gap < count; gap *= 2)
    for (Lanes *group = sums; group < sums + count; group += 2 * gap)
      for (size_t i = 0; i < gap; i++) {
        const Lanes one = group[i], other = group[i + gap];
        group[i] = one + other;
        group[i + gap] = one - other;
      }
}

static void search_block (size_t part, void *scratch, void *data) {
  static const Lanes signs[LANES] = {{1, 1, 1, 1}, {1, -1, 1, -1}, {1, 1, -1, -1}, {1, -1, -1, 1}};
  const Search *self = data;
  Block *block = scratch;
  const size_t count = (size_t) 1 << (self->block_bits - LANE_BITS);
  const uint32_t high = (uint32_t) part << self->block_bits;
  memset (block->sums, 0, count * sizeof (Lanes));
  for (size_t j = 0; j < self->clicks->rows * self->clicks->columns; j++) {
    const uint32_t a = self->members[j];
    const int32_t flip = -(__builtin_parity (a & high) ^ self->clicks->cells[j]);
    block->sums[a >> LANE_BITS & (count - 1)] += (signs[a % LANES] ^ flip) - flip;
  }
  transform (block->sums, count);

  Best best = {INT32_MIN, 0};
  for (size_t i = 0; i < count; i++) {
    const Lanes better = block->sums[i] > best.sum;
    for (size_t lane = 0; (better[0] | better[1] | better[2] | better[3]) != 0 && lane < LANES;
         lane++)
      if (block->sums[i][lane] > best.sum)
        best = (Best){block->sums[i][lane], high | (uint32_t) (i * LANES + lane)};
  }
  block->best = best;
}

static gboolean keep_best (size_t part, void *scratch, void *data) {
  Search *self = data;
  const Block *block = scratch;
  if (block->best.sum > self->best.sum)
    self->best = block->best;
  return TRUE;
}

void evo_walsh_minimise (const EvoGrid *patterns, EvoGrid *clicks, EvoProgress *progress) {
  const size_t cells = patterns->columns;
  g_autofree uint32_t *members = g_new0 (uint32_t, cells);
  for (size_t i = 0; i < patterns->rows; i++)
    for (size_t j = 0; j < cells; j++)
      members[j] |= (uint32_t) evo_grid_get (patterns, i, j) << i;
  Search self = {clicks,
                 members,
                 CLAMP (g_bit_storage ((guint32) cells), LEAST_BLOCK_BITS, MOST_BLOCK_BITS),
                 {INT32_MIN, 0}};
  if (!evo_job_run (&(EvoJob){
          .count = evo_count_parts ((size_t) 1 << patterns->rows, (size_t) 1 << self.block_bits),
          .work = search_block,
          .commit = keep_best,
          .data = &self,
          .scratch_size = sizeof (Block) + (sizeof (int32_t) << self.block_bits),
          .progress = progress}))
    return;
  for (size_t j = 0; j < cells; j++)
    clicks->cells[j] ^= (EvoCell) __builtin_parity (members[j] & self.best.choice);
}
