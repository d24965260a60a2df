#include "io/image/evo-atlas.h"

#include "compute/evolution/evo-block-set.h"
#include "io/image/evo-pack.h"

#include <string.h>

#define MAX_CELLS 10000000
#define LEAST_SAVING 32 /* cells of the image, for each of the atlas */
#define LEAST_SIDE 25   /* of a block: narrower ones are no quicker to copy than to compute */

/* Bytes at any address, which the compiler handles as one vector. */
typedef uint64_t Chunk __attribute__ ((vector_size (EVO_ATLAS_SLACK), aligned (1), may_alias));

struct EvoAtlas {
  EvoBlockSet *set;
  EvoWindow image;
  unsigned bits;
  uint8_t *packed; /* the set's row of blocks */
  size_t width, row_bytes;
};

static void make_row (size_t row, void *cells, void *data) {
  const EvoAtlas *self = data;
  evo_pattern_fill (self->set->blocks, &(EvoWindow){0, (slong) row, self->width, 1}, cells, 0);
  evo_pack_row (NULL, self->bits, cells, self->width, self->packed + row * self->row_bytes);
}

static gboolean has_cell_for_pixel (const EvoAxis *axis) {
  return axis->one_to_one && axis->lines == NULL;
}

EvoAtlas *evo_atlas_new (const EvoRaster *raster, unsigned bits, unsigned threads) {
  if (bits == EVO_RGB_BITS || !has_cell_for_pixel (&raster->across) ||
      !has_cell_for_pixel (&raster->down))
    return NULL;
  g_autoptr (EvoBlockSet) set = evo_block_set_new (
      raster->shown, MIN (raster->width * raster->height / LEAST_SAVING, MAX_CELLS));
  if (set == NULL || set->side < LEAST_SIDE)
    return NULL;

  EvoAtlas *self = g_new (EvoAtlas, 1);
  *self = (EvoAtlas){.image = {.width = raster->width, .height = raster->height},
                     .bits = bits,
                     .width = set->count * set->side};
  self->set = g_steal_pointer (&set);
  fmpz_set (&self->image.x, &raster->across.first);
  fmpz_set (&self->image.y, &raster->down.first);
  self->row_bytes = evo_count_parts (self->width * bits, 8);
  self->packed = g_malloc0 (self->set->side * self->row_bytes + sizeof (Chunk) + 1);
  evo_job_run (&(EvoJob){.count = self->set->side,
                         .work = make_row,
                         .data = self,
                         .scratch_size = self->width * sizeof (EvoCell),
                         .threads = threads});
  return self;
}

void evo_atlas_free (EvoAtlas *self) {
  evo_block_set_free (self->set);
  evo_window_clear (&self->image);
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

/* Lists a copy for each of a row of blocks, and returns how many. Blank ones need none; as theirs
 * is the first place in the atlas, every copy has a byte before it. */
static size_t list_copies (const EvoAtlas *self, const EvoCell *places, size_t left, Copy *copies) {
  const size_t side = self->set->side;
  size_t count = 0;
  for (size_t x = 0, skip = left; x < self->image.width; skip = 0, places++) {
    const size_t length = MIN (side - skip, self->image.width - x);
    if (*places != 0)
      copies[count++] =
          (Copy){(*places * side + skip) * self->bits, x * self->bits, length * self->bits};
    x += length;
  }
  return count;
}

void evo_atlas_pack (const EvoAtlas *self, size_t top, size_t rows, uint8_t *out, size_t stride) {
  const size_t side = self->set->side;
  size_t left = 0, first = 0, count = 0;
  g_auto (EvoWindow) strip = {0};
  evo_window_set_part (&strip, &self->image, 0, (slong) top, self->image.width, rows);
  g_autoptr (EvoGrid) places = evo_block_set_cover (self->set, &strip, &left, &first);
  g_autofree Copy *copies = g_new (Copy, places->columns);
  for (size_t y = first; y < first + rows; y++, out += stride) {
    const uint8_t *source = self->packed + y % side * self->row_bytes,
                  *next_source = self->packed + (y + 1) % side * self->row_bytes;
    if (y == first || y % side == 0)
      count = list_copies (self, places->cells + y / side * places->columns, left, copies);
    memset (out, 0, stride);
    for (size_t i = 0; i < count; i++) {
      prefetch (copies[i], next_source);
      copy_bits (copies[i], source, out);
    }
  }
}
