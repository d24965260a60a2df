#include "compute/evo-kernel.h"

#include "compute/evo-row.h"

#include <pthread.h>

/* Long enough for vector code to pay, and small enough to build in a blink. */
#define MAX_STRIDE 1000
#define CACHE_BYTES ((size_t) 72 << 20) /* two of the largest */

static pthread_mutex_t cache_lock = PTHREAD_MUTEX_INITIALIZER;
static EvoKernel *cache[8]; /* the most recently used first */

unsigned evo_kernel_max_steps (EvoCell p) {
  unsigned steps = 1;
  for (unsigned stride = p; stride * p <= MAX_STRIDE; stride *= p)
    steps++;
  return steps;
}

static size_t size_in_bytes (size_t rows) {
  return sizeof (EvoKernel) + (rows * rows + EVO_KERNEL_PADDING * (rows + 2)) * sizeof (EvoCell);
}

static EvoCell *row_to_write (EvoKernel *self, ptrdiff_t t) {
  return self->cells + (evo_kernel_row (self, t) - self->cells);
}

static EvoKernel *kernel_new (EvoCell p) {
  size_t rows = 1;
  for (unsigned k = evo_kernel_max_steps (p); k > 0; k--)
    rows *= p;

  EvoKernel *self = g_malloc0 (size_in_bytes (rows));
  self->p = p;
  self->rows = rows;
  *row_to_write (self, 0) = 1;
  for (ptrdiff_t t = 1; t < (ptrdiff_t) rows; t++) {
    EvoCell *row = row_to_write (self, t);
    const EvoCell *last = evo_kernel_row (self, t - 1);
    /* Each end has one neighbour in the last row, which is that row's end. */
    row[t] = row[-t] = (EvoCell) (p - last[t - 1]);
    evo_row_chase (row - (t - 1), (size_t) (2 * t - 1), evo_kernel_row (self, t - 2) - (t - 1),
                   last - (t - 1), p);
  }
  return self;
}

void evo_kernel_unref (EvoKernel *self) {
  if (evo_owners_remove (&self->owners))
    g_free (self);
}

static void trim_cache (void) {
  size_t bytes = 0;
  for (size_t i = 0; i < G_N_ELEMENTS (cache) && cache[i] != NULL; i++) {
    bytes += size_in_bytes (cache[i]->rows);
    if (bytes > CACHE_BYTES)
      g_clear_pointer (&cache[i], evo_kernel_unref);
  }
}

EvoKernel *evo_kernel_get (EvoCell p) {
  pthread_mutex_lock (&cache_lock);
  size_t slot = 0;
  while (slot + 1 < G_N_ELEMENTS (cache) && cache[slot] != NULL && cache[slot]->p != p)
    slot++;
  if (cache[slot] == NULL || cache[slot]->p != p) {
    g_clear_pointer (&cache[slot], evo_kernel_unref);
    cache[slot] = kernel_new (p);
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
