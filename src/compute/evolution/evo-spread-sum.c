#include "compute/evolution/evo-spread-sum.h"

#include "compute/base/evo-parallel.h"
#include "compute/base/evo-simd.h"

#include <string.h>

#define CHUNK ((size_t) 2 * EVO_LANES) /* cells that are added up at once */
#define MOST_MODULUS 256               /* so that a product and a residue fit 16 bits together */

struct EvoSpreadSum {
  EvoCell modulus;
  size_t s, left, width;
  size_t first_block, blocks;
  size_t count;  /* of pieces */
  size_t padded; /* the length of each: s, rounded up to whole chunks */
  EvoCell *pieces;
  EvoCell *row;             /* the whole blocks, and room for the last to run over */
  const EvoCell *factors[]; /* for each piece, a factor for each block */
};

EvoSpreadSum *evo_spread_sum_new (EvoCell modulus, ptrdiff_t s, ptrdiff_t left, size_t width,
                                  ptrdiff_t products, ptrdiff_t reach) {
  g_assert (modulus <= MOST_MODULUS && s > 0 && left >= 0);
  const size_t most = (size_t) (products * (2 * (reach / s) + 2));
  EvoSpreadSum *self = g_malloc (sizeof *self + most * sizeof *self->factors);
  *self = (EvoSpreadSum){modulus, (size_t) s, (size_t) (left % s), width,
                         .first_block = (size_t) (left / s)};
  self->blocks = evo_count_parts (self->left + width, self->s);
  self->padded = evo_count_parts (self->s, CHUNK) * CHUNK;
  self->pieces = g_aligned_alloc (most * self->padded, sizeof (EvoCell), CHUNK * sizeof (EvoCell));
  self->row = g_new (EvoCell, self->blocks * self->s + CHUNK);
  return self;
}

void evo_spread_sum_add (EvoSpreadSum *self, const EvoCell *parents, const EvoCell *middle,
                         ptrdiff_t reach) {
  const ptrdiff_t s = (ptrdiff_t) self->s;
  /* The piece for the parent i blocks to the right is K from x = −i·s on. */
  for (ptrdiff_t i = -(reach / s); reach >= 0 && i * s < reach + s; i++) {
    const ptrdiff_t begin = MAX (i * s - reach, 0), end = MIN (i * s + reach + 1, s);
    EvoCell *piece = self->pieces + self->count * self->padded;
    memset (piece, 0, self->padded * sizeof *piece);
    memcpy (piece + begin, middle + (begin - i * s), (size_t) (end - begin) * sizeof *piece);
    self->factors[self->count++] = parents + self->first_block + i;
  }
}

/* The compiler keeps these in registers, as it would not an array. */
typedef EvoCell Lanes __attribute__ ((vector_size (EVO_LANES * sizeof (EvoCell)),
                                      aligned (sizeof (EvoCell)), may_alias));

/* The quotient is estimated from ⌊2^16/k⌋, and may be one too small. */
static void reduce (Lanes *lanes, EvoCell k, EvoCell reciprocal) {
  EvoCell *sums = (EvoCell *) lanes;
  for (size_t i = 0; i < EVO_LANES; i++) {
    const EvoCell rest =
                      (EvoCell) (sums[i] - (EvoCell) (((uint32_t) sums[i] * reciprocal) >> 16) * k),
                  less = (EvoCell) (rest - k);
    sums[i] = MIN (rest, less);
  }
}

/* The chunk from `at` of two blocks, which share the loads of each piece. */
static void add_up_chunks (const EvoSpreadSum *self, const size_t blocks[2], size_t at,
                           size_t batch, EvoCell reciprocal) {
  Lanes sums[4] = {0};
  for (size_t i = 0; i < self->count;) {
    for (const size_t end = MIN (i + batch, self->count); i < end; i++)
      for (size_t j = 0; j < 4; j++) {
        const Lanes cells = ((const Lanes *) (self->pieces + i * self->padded + at))[j % 2];
        sums[j] += cells * self->factors[i][blocks[j / 2]];
      }
    for (size_t j = 0; j < 4; j++)
      reduce (&sums[j], self->modulus, reciprocal);
  }
  for (size_t j = 0; j < 4; j++)
    ((Lanes *) (self->row + blocks[j / 2] * self->s + at))[j % 2] = sums[j];
}

/* A block's last chunk runs over into the next block, so it is written before that one's first. */
static void add_up_blocks (const EvoSpreadSum *self) {
  const size_t top = self->modulus - 1U;
  const size_t batch = (UINT16_MAX - top) / (top * top); /* so many products cannot overflow */
  const EvoCell reciprocal = (EvoCell) (0x10000 / self->modulus);
  for (size_t block = 0; block < self->blocks; block += 2)
    for (size_t end = self->padded; end > 0; end -= CHUNK)
      add_up_chunks (self, (size_t[]){block, MIN (block + 1, self->blocks - 1)}, end - CHUNK, batch,
                     reciprocal);
}

EVO_DEFINE_VECTORISED (static void add_up, add_up_blocks, (const EvoSpreadSum *self), (self))

void evo_spread_sum_take (EvoSpreadSum *self, EvoCell *out) {
  add_up (self);
  memcpy (out, self->row + self->left, self->width * sizeof *out);
  self->count = 0;
}

void evo_spread_sum_free (EvoSpreadSum *self) {
  g_aligned_free (self->pieces);
  g_free (self->row);
  g_free (self);
}
