/* The kernels K = g^(s−1) mod p, for the strides s = p^k up to some hundreds.
 *
 * K is a diamond, symmetric about both axes, and K·g = g(x^s, y^s) has no light between its top
 * tip and its middle row. So those rows are found by chasing one click downward, whatever s is,
 * and one triangle serves every stride: row y of K is row s−1−|y| of the triangle. */
#pragma once

#include "compute/evo-parallel.h"

#define EVO_KERNEL_PADDING 2

typedef struct {
  EvoOwners owners;
  EvoCell p;
  size_t rows; /* the largest stride */
  EvoCell cells[];
} EvoKernel;

/* The most steps that one multiplication by a kernel can take. */
unsigned evo_kernel_max_steps (EvoCell p);

/* The triangle for a prime, from a cache of bounded size. Any thread may ask. */
EvoKernel *evo_kernel_get (EvoCell p);
void evo_kernel_unref (EvoKernel *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoKernel, evo_kernel_unref)

/* The middle of row t, which reaches t cells each way. EVO_KERNEL_PADDING zeros lie past each
 * end, and row −1 is empty. */
static inline const EvoCell *evo_kernel_row (const EvoKernel *self, ptrdiff_t t) {
  return self->cells + t * (t + 1) + EVO_KERNEL_PADDING * (t + 2);
}
