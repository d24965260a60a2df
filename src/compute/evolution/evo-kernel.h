/* Small powers of g mod p, in a cache of bounded size that any thread may ask.
 *
 * With the plus, a power of g is a diamond, symmetric about both axes. It is kept as a triangle of
 * s rows, where s is a power of p: row y of the diamond is row s−1−|y| of the triangle. */
#pragma once

#include "compute/pattern/evo-stencil.h"

#define EVO_TRIANGLE_PADDING 2
#define EVO_MAX_POWER_PRIME 101

typedef enum {
  /* g^(s−1). Times g it is g(x^s, y^s), which has no light between the top tip and the middle row.
   * So those rows come from chasing one click downward, whatever s is: the top of this one
   * triangle serves every smaller stride as well. */
  EVO_KERNEL_EVOLUTION,
  /* A triangle for each g^d with d < s. For primes up to EVO_MAX_POWER_PRIME. */
  EVO_KERNEL_POWERS,
  /* A triangle for each F_d with d ≤ s, where F_0 = 0, F_1 = 1 and F_(d+1) = −g·F_d − F_(d−1). For
   * primes up to EVO_MAX_POWER_PRIME. */
  EVO_KERNEL_LAYERS,
  /* A rectangle for each g^d with d < s. It replaces the kind that is asked for when the stencil is
   * not the plus, or the modulus is a proper power of a prime. */
  EVO_KERNEL_RECTANGLES,
} EvoKernelKind;

typedef struct {
  EvoOwners owners;
  EvoKernelKind kind;
  EvoCell p; /* the modulus, which for rectangles may be a power of a prime */
  EvoStencil stencil;
  size_t rows; /* s */
  EvoCell cells[];
} EvoKernel;

/* log_p s, for a prime p: how many steps one stage can take. */
unsigned evo_kernel_max_steps (EvoCell p, const EvoStencil *stencil, EvoKernelKind kind);

EvoKernel *evo_kernel_get (EvoCell p, const EvoStencil *stencil, EvoKernelKind kind);
void evo_kernel_unref (EvoKernel *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoKernel, evo_kernel_unref)

/* The step f ↦ f(x^s, y^s)·K. */
typedef struct {
  ptrdiff_t stride; /* s */
  /* For the plus, K is a diamond that reaches less than s, and this is its upper half. */
  const EvoCell *triangle;
  /* Otherwise K is a rectangle, kept row by row. */
  const EvoCell *middle;
  ptrdiff_t reach_x, reach_y;
  gboolean is_diamond; /* its corners are 0 */
} EvoStage;

/* The stage with K = g^d (for layers, F_d). `stride` is a power of p up to the kernel's s. An
 * evolution has d = stride − 1. */
EvoStage evo_kernel_get_stage (const EvoKernel *self, size_t d, size_t stride);

/* The middle of row t, which reaches t cells each way. EVO_TRIANGLE_PADDING zeros lie past each
 * end, and row −1 is empty. */
static inline const EvoCell *evo_triangle_row (const EvoCell *triangle, ptrdiff_t t) {
  return triangle + t * (t + 1) + EVO_TRIANGLE_PADDING * (t + 2);
}
