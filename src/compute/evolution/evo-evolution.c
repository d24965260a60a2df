#include "compute/evolution/evo-evolution.h"

#include "compute/evolution/evo-digit-recursion.h"
#include "compute/pattern/evo-grid.h"
#include "compute/evolution/evo-stage.h"
#include "compute/pattern/evo-pattern-private.h"
#include "compute/pattern/evo-repeat.h"
#include "compute/base/evo-prime.h"

#include <flint/ulong_extras.h>

typedef struct {
  EvoPattern base; /* its source is the seed */
  unsigned steps;
} Evolution;

static unsigned steps_of (const EvoPattern *self) {
  return ((const Evolution *) self)->steps;
}

/* Each stage takes as many steps as the kernel allows; the one next to the seed takes the rest. */
static EvoRecursion plan (const EvoPattern *self, const EvoKernel *kernel, EvoStage *stages) {
  const unsigned most = evo_kernel_max_steps (self->modulus, &self->stencil, EVO_KERNEL_EVOLUTION);
  size_t count = 0;
  for (unsigned left = steps_of (self); left > 0; left -= MIN (left, most)) {
    const size_t stride = left < most ? n_pow (self->modulus, left) : kernel->rows;
    stages[count++] = evo_kernel_get_stage (kernel, stride - 1, stride);
  }
  return (EvoRecursion){self->source, stages, count};
}

static void evolution_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out,
                            size_t stride) {
  g_autoptr (EvoKernel) kernel =
      evo_kernel_get (self->modulus, &self->stencil, EVO_KERNEL_EVOLUTION);
  g_autofree EvoStage *stages = g_new (EvoStage, steps_of (self));
  evo_recursion_fill (plan (self, kernel, stages), at, out, stride);
}

static void evolution_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                              size_t stride) {
  g_autoptr (EvoKernel) kernel =
      evo_kernel_get (self->modulus, &self->stencil, EVO_KERNEL_EVOLUTION);
  g_autofree EvoStage *stages = g_new (EvoStage, steps_of (self));
  evo_recursion_sample (plan (self, kernel, stages), columns, rows, out, stride);
}

static EvoPattern *evolution_coarser (EvoPattern *self, unsigned levels) {
  return evo_evolution_new (self->source, steps_of (self) - levels);
}

static EvoPattern *evolution_focus (EvoPattern *self, const EvoRect *rect) {
  g_auto (EvoAncestors) ancestors = {0};
  evo_ancestors_init (&ancestors, rect, self->modulus, evo_stencil_reach (&self->stencil));
  if (ancestors.stages >= steps_of (self))
    return evo_cutout_new (self, rect);
  g_autoptr (EvoPattern) earlier = evo_pattern_coarser (self, ancestors.stages);
  g_autoptr (EvoGrid) grid = evo_grid_new_from_window (earlier, &ancestors.cells);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern_with (grid, self->modulus, &self->stencil);
  g_autoptr (EvoPattern) evolved = evo_evolution_new (seed, ancestors.stages);
  return evo_cutout_new (evolved, &ancestors.descendants);
}

/* Cells first..last move to first·q..last·q. */
static void spread_span (fmpz *start, fmpz *length, const fmpz *q) {
  fmpz_mul (start, start, q);
  fmpz_sub_ui (length, length, 1);
  fmpz_mul (length, length, q);
  fmpz_add_ui (length, length, 1);
}

EvoPattern *evo_evolution_new (EvoPattern *seed, unsigned steps) {
  static const EvoPatternKind kind = {evolution_fill, evolution_sample, evolution_coarser,
                                      .focus = evolution_focus};
  if (steps == 0)
    return evo_pattern_ref (seed);
  g_assert (evo_is_prime (seed->modulus));

  Evolution *self = evo_pattern_derive (&kind, sizeof (Evolution), seed);
  self->steps = steps;
  self->base.step += (int) steps;
  self->base.depth = steps;
  self->base.sparse = FALSE;
  self->base.evolved = TRUE;
  self->base.is_cone = seed->is_cone;
  self->base.cone_reach[0] = seed->cone_reach[0];
  self->base.cone_reach[1] = seed->cone_reach[1];

  g_auto (fmpz) q = 0;
  evo_number_set_power (&q, seed->modulus, steps);
  spread_span (&self->base.bounds.x, &self->base.bounds.width, &q);
  spread_span (&self->base.bounds.y, &self->base.bounds.height, &q);
  fmpz_sub_ui (&self->base.growth, &q, 1);
  evo_stencil_grow (&seed->stencil, &self->base.growth, &self->base.bounds);
  return &self->base;
}

/* Only a thin rim is repeated round the seed. It is enough for one period of the evolution, and for
 * clicking that twice: its lights, and the lights of those. */
EvoPattern *evo_evolution_new_wrapped (EvoPattern *seed, unsigned steps, EvoWrap wrap) {
  if (wrap == EVO_WRAP_NONE)
    return evo_evolution_new (seed, steps);
  const size_t rim = 2 * evo_stencil_reach (&seed->stencil) + 1;
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (seed, &seed->bounds);
  g_auto (EvoRect) rect = {0};
  evo_rect_set (&rect, &seed->bounds);
  evo_rect_grow_by (&rect, wrap & EVO_WRAP_X ? rim : 0, wrap & EVO_WRAP_Y ? rim : 0);
  g_autoptr (EvoPattern) repeated = evo_repeat_new (grid, seed->modulus),
                         clicked = evo_pattern_with_stencil (repeated, &seed->stencil),
                         rimmed = evo_crop_new (clicked, &rect),
                         unrolled = evo_evolution_new (rimmed, steps);

  g_auto (fmpz) q = 0;
  evo_number_set_power (&q, seed->modulus, steps);
  evo_rect_set (&rect, &unrolled->bounds);
  if (wrap & EVO_WRAP_X) {
    fmpz_zero (&rect.x);
    fmpz_mul_ui (&rect.width, &q, grid->columns);
  }
  if (wrap & EVO_WRAP_Y) {
    fmpz_zero (&rect.y);
    fmpz_mul_ui (&rect.height, &q, grid->rows);
  }
  return evo_wrap_new (unrolled, &rect, wrap);
}

EvoPattern *evo_evolution_new_single (EvoCell p, EvoCell k0, unsigned steps) {
  g_autoptr (EvoGrid) grid = evo_grid_new_single (k0);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p);
  return evo_evolution_new (seed, steps);
}

/* c_p counts the closed walks of p − 1 moves, each a unit step or a pause. The 2m steps can be
 * placed in C(p−1, 2m) ≡ 1 ways and chosen in C(2m, m)² ways, so c_p = Σ C(2m, m)² over 2m < p. */
EvoCell evo_evolution_centre (EvoCell p) {
  ulong binomial = 1, sum = 1;
  for (ulong m = 1; 2 * m < p; m++) {
    binomial = binomial * (4 * m - 2) * n_invmod (m, p) % p;
    sum += binomial * binomial;
  }
  return (EvoCell) (sum % p);
}
