#include "compute/evo-kernel.h"

#include "compute/evo-row.h"

#include <pthread.h>

/* Long enough for vector code to pay, and small enough to build in a blink. */
#define MAX_EVOLUTION_STRIDE 1000
#define MAX_POWERS_STRIDE 128
#define CACHE_BYTES ((size_t) 72 << 20) /* two of the largest */

static pthread_mutex_t cache_lock = PTHREAD_MUTEX_INITIALIZER;
static EvoKernel *cache[8]; /* the most recently used first */

unsigned evo_kernel_max_steps (EvoCell p, EvoKernelKind kind) {
  const unsigned most = kind == EVO_KERNEL_POWERS ? MAX_POWERS_STRIDE : MAX_EVOLUTION_STRIDE;
  unsigned steps = 1;
  for (unsigned stride = p; stride * p <= most; stride *= p)
    steps++;
  return steps;
}

static size_t cells_in_triangle (size_t rows) {
  return rows * rows + EVO_TRIANGLE_PADDING * (rows + 2);
}

static size_t size_in_bytes (EvoKernelKind kind, size_t rows) {
  const size_t triangles = kind == EVO_KERNEL_POWERS ? rows : 1;
  return sizeof (EvoKernel) + triangles * cells_in_triangle (rows) * sizeof (EvoCell);
}

const EvoCell *evo_kernel_get_triangle (const EvoKernel *self, size_t index) {
  return self->cells + index * cells_in_triangle (self->rows);
}

static EvoCell *row_of (EvoKernel *self, size_t index, ptrdiff_t t) {
  return self->cells + (evo_triangle_row (evo_kernel_get_triangle (self, index), t) - self->cells);
}

static void chase_one_click (EvoKernel *self) {
  *row_of (self, 0, 0) = 1;
  for (ptrdiff_t t = 1; t < (ptrdiff_t) self->rows; t++) {
    EvoCell *row = row_of (self, 0, t);
    const EvoCell *last = row_of (self, 0, t - 1);
    /* Each end has one neighbour in the last row, which is that row's end. */
    row[t] = row[-t] = (EvoCell) (self->p - last[t - 1]);
    evo_row_chase (row - (t - 1), (size_t) (2 * t - 1), row_of (self, 0, t - 2) - (t - 1),
                   last - (t - 1), self->p);
  }
}

static void multiply_out (EvoKernel *self) {
  const ptrdiff_t middle = (ptrdiff_t) self->rows - 1;
  *row_of (self, 0, middle) = 1;
  for (size_t d = 1; d < self->rows; d++)
    for (ptrdiff_t reach = 0; reach <= (ptrdiff_t) d; reach++) {
      const ptrdiff_t t = middle - (ptrdiff_t) d + reach;
      const EvoCell *above = row_of (self, d - 1, t - 1);
      const EvoCell *below = t == middle ? above : row_of (self, d - 1, t + 1);
      evo_row_click (row_of (self, d, t) - reach, (size_t) (2 * reach + 1), above - reach,
                     row_of (self, d - 1, t) - reach, below - reach, self->p);
    }
}

static EvoKernel *kernel_new (EvoCell p, EvoKernelKind kind) {
  size_t rows = 1;
  for (unsigned k = evo_kernel_max_steps (p, kind); k > 0; k--)
    rows *= p;
  EvoKernel *self = g_malloc0 (size_in_bytes (kind, rows));
  self->kind = kind;
  self->p = p;
  self->rows = rows;
  (kind == EVO_KERNEL_POWERS ? multiply_out : chase_one_click) (self);
  return self;
}

void evo_kernel_unref (EvoKernel *self) {
  if (evo_owners_remove (&self->owners))
    g_free (self);
}

static void trim_cache (void) {
  size_t bytes = 0;
  for (size_t i = 0; i < G_N_ELEMENTS (cache) && cache[i] != NULL; i++) {
    bytes += size_in_bytes (cache[i]->kind, cache[i]->rows);
    if (bytes > CACHE_BYTES)
      g_clear_pointer (&cache[i], evo_kernel_unref);
  }
}

static gboolean holds (size_t slot, EvoCell p, EvoKernelKind kind) {
  return cache[slot] != NULL && cache[slot]->p == p && cache[slot]->kind == kind;
}

EvoKernel *evo_kernel_get (EvoCell p, EvoKernelKind kind) {
  pthread_mutex_lock (&cache_lock);
  size_t slot = 0;
  while (slot + 1 < G_N_ELEMENTS (cache) && cache[slot] != NULL && !holds (slot, p, kind))
    slot++;
  if (!holds (slot, p, kind)) {
    g_clear_pointer (&cache[slot], evo_kernel_unref);
    cache[slot] = kernel_new (p, kind);
  }

  EvoKernel *kernel = cache[slot];
  for (; slot > 0; slot--)
    cache[slot] = cache[slot - 1];
  cache[0] = kernel;
  evo_owners_add (&kernel->owners);
  trim_cache ();
  pthread_mutex_unlock (&cache_lock);
  return kernel;
}
