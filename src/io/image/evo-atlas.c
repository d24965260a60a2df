#include "io/image/evo-atlas.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-stage.h"
#include "io/image/evo-pack.h"

#include <string.h>

#define MAX_PRIME 7 /* past it, there are too many kinds of block */
#define MAX_CELLS 10000000
#define LEAST_SAVING 32 /* cells of the image, for each of the atlas */
#define LEAST_SIDE 25   /* of a block: narrower ones are no quicker to copy than to compute */

/* Bytes at any address, which the compiler handles as one vector. */
typedef uint64_t Chunk __attribute__ ((vector_size (EVO_ATLAS_SLACK), aligned (1), may_alias));

struct EvoAtlas {
  EvoPattern *parents;
  EvoWindow image;
  size_t side; /* of a block */
  unsigned bits;

  EvoPattern *blocks; /* every kind, side by side */
  size_t *place_of;   /* among those, for each kind */
  uint8_t *packed;
  size_t row_bytes;
};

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

static size_t get_width (const EvoAtlas *self) {
  return count_kinds (evo_pattern_get_modulus (self->blocks)) * self->side;
}

static void make_row (size_t row, void *cells, void *data) {
  const EvoAtlas *self = data;
  evo_pattern_fill (self->blocks, &(EvoWindow){0, (slong) row, get_width (self), 1}, cells, 0);
  evo_pack_row (NULL, self->bits, cells, get_width (self), self->packed + row * self->row_bytes);
}

static void make_blocks (EvoAtlas *self, unsigned steps, unsigned threads) {
  const EvoCell p = evo_pattern_get_modulus (self->parents);
  g_autoptr (EvoGrid) grid = list_all_parents (p);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p);
  self->place_of = g_new (size_t, count_kinds (p));
  for (size_t i = 0; i < count_kinds (p); i++)
    self->place_of[kind_at (grid->cells + i, grid->columns, p)] = i;
  self->blocks = evo_evolution_new (seed, steps);
  self->row_bytes = evo_count_parts (get_width (self) * self->bits, 8);
  self->packed = g_malloc0 (self->side * self->row_bytes + sizeof (Chunk) + 1);
  evo_job_run (&(EvoJob){.count = self->side,
                         .work = make_row,
                         .data = self,
                         .scratch_size = get_width (self) * sizeof (EvoCell),
                         .threads = threads});
}

static gboolean has_cell_for_pixel (const EvoAxis *axis) {
  return axis->one_to_one && axis->lines == NULL;
}

EvoAtlas *evo_atlas_new (const EvoRaster *raster, unsigned bits, unsigned threads) {
  EvoPattern *pattern = raster->shown;
  if (bits == EVO_RGB_BITS || !has_cell_for_pixel (&raster->across) ||
      !has_cell_for_pixel (&raster->down) || !evo_pattern_is_evolved (pattern) ||
      evo_pattern_get_modulus (pattern) > MAX_PRIME ||
      !evo_stencil_is_plus (evo_pattern_get_stencil (pattern)))
    return NULL;
  const EvoCell p = evo_pattern_get_modulus (pattern);
  const size_t most_cells = MIN (raster->width * raster->height / LEAST_SAVING, MAX_CELLS);
  unsigned steps = 0;
  size_t side = 1;
  for (; steps < evo_pattern_get_depth (pattern) &&
         count_kinds (p) * (side * p) * (side * p) <= most_cells;
       steps++)
    side *= p;
  if (side < LEAST_SIDE)
    return NULL;

  EvoAtlas *self = g_new (EvoAtlas, 1);
  *self = (EvoAtlas){.parents = evo_pattern_coarser (pattern, steps),
                     .image = {.width = raster->width, .height = raster->height},
                     .side = side,
                     .bits = bits};
  fmpz_set (&self->image.x, &raster->across.first);
  fmpz_set (&self->image.y, &raster->down.first);
  make_blocks (self, steps, threads);
  return self;
}

void evo_atlas_free (EvoAtlas *self) {
  evo_pattern_unref (self->parents);
  evo_window_clear (&self->image);
  evo_pattern_unref (self->blocks);
  g_free (self->place_of);
  g_free (self->packed);
  g_free (self);
}

/* Some bits to copy from a row of the atlas to a row of the image. */
typedef struct {
  size_t from, to, length;
} Copy;

/* The image's row must be 0 from that place on, and still is past the end of the copy. Whole chunks
 * are copied, each byte made of parts of two, and then both ends are mended. */
static void copy_bits (Copy copy, const uint8_t *source, uint8_t *target) {
  const size_t head = copy.to % 8, last = head + copy.length - 1, shift = (copy.from - head) % 8;
  const uint64_t high = (0xffU << shift & 0xff) * (UINT64_MAX / 0xff);
  source += (copy.from - head) / 8;
  target += copy.to / 8;
  const uint8_t kept = *target;
  for (size_t i = 0; i <= last / 8; i += sizeof (Chunk)) {
    const Chunk these = *(const Chunk *) (source + i), next = *(const Chunk *) (source + i + 1);
    *(Chunk *) (target + i) = (these << shift & high) | (next >> (8 - shift) & ~high);
  }
  *target = (uint8_t) (kept | (*target & 0xff >> head));
  target[last / 8] &= (uint8_t) (0xff80 >> last % 8);
  memset (target + last / 8 + 1, 0, sizeof (Chunk));
}

/* The atlas outgrows the nearest caches, and its blocks are read in no order that the processor
 * could guess. */
static void prefetch (Copy copy, const uint8_t *source) {
  __builtin_prefetch (source + copy.from / 8);
  __builtin_prefetch (source + (copy.from + copy.length) / 8);
}

/* Lists a copy for each block below a row of parents, and returns how many. Blank ones need none;
 * as theirs is the first place in the atlas, every copy has a byte before it. */
static size_t list_copies (const EvoAtlas *self, const EvoBlocks *blocks, const EvoCell *parents,
                           Copy *copies) {
  const EvoCell p = evo_pattern_get_modulus (self->parents);
  size_t count = 0;
  for (size_t x = 0, skip = (size_t) blocks->left; x < blocks->width; skip = 0) {
    const size_t kind = kind_at (parents++, blocks->parents.width, p),
                 length = MIN (self->side - skip, blocks->width - x);
    if (kind != 0)
      copies[count++] = (Copy){(self->place_of[kind] * self->side + skip) * self->bits,
                               x * self->bits, length * self->bits};
    x += length;
  }
  return count;
}

void evo_atlas_pack (const EvoAtlas *self, size_t top, size_t rows, uint8_t *out, size_t stride) {
  g_auto (EvoWindow) strip = {0};
  g_auto (EvoBlocks) blocks = {0};
  evo_window_set_part (&strip, &self->image, 0, (slong) top, self->image.width, rows);
  evo_blocks_init (&blocks, &strip, (ptrdiff_t) self->side);
  g_autoptr (EvoGrid) parents = evo_grid_new_from_window (self->parents, &blocks.parents);
  g_autofree Copy *copies = g_new (Copy, parents->columns);
  size_t count = 0;
  for (size_t j = 0; j < rows; j++, out += stride) {
    const size_t y = (size_t) blocks.top + j;
    const uint8_t *source = self->packed + y % self->side * self->row_bytes,
                  *next_source = self->packed + (y + 1) % self->side * self->row_bytes;
    if (j == 0 || y % self->side == 0)
      count =
          list_copies (self, &blocks, parents->cells + y / self->side * parents->columns, copies);
    memset (out, 0, stride);
    for (size_t i = 0; i < count; i++) {
      prefetch (copies[i], next_source);
      copy_bits (copies[i], source, out);
    }
  }
}
