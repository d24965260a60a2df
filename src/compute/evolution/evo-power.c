#include "compute/evolution/evo-power.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-digit-recursion.h"
#include "compute/evolution/evo-kernel.h"
#include "compute/evolution/evo-stage.h"
#include "compute/pattern/evo-pattern-private.h"
#include "compute/pattern/evo-product.h"
#include "compute/pattern/evo-residues.h"

#include <flint/ulong_extras.h>

#define MAX_MULTIPLIED_POWER 1024
#define MAX_MULTIPLIED_WORK 20000000000 /* m times the cells of the result */

/* Mod p^e, let ℓ = p^(e−1), which for a prime is 1. Then (g^ℓ)^s = g^ℓ(x^s, y^s) for any power s of
 * p. So if m = ℓs·m' + d, then g^m = g^d·(g^(ℓm'))(x^s, y^s): one stage of the digit recursion. For
 * any other modulus, the results for its prime powers are joined by the Chinese remainder
 * theorem. */
typedef struct {
  EvoPattern base; /* its source is the single cell 1, or the ancestors of a focus */
  fmpz m;
  GBytes *digits;        /* each stage's d, the lowest first */
  unsigned lift, stride; /* ℓ and s */
} Power;

static EvoPattern *power_of_g (EvoCell modulus, const EvoStencil *stencil, const fmpz *m, int step);

static EvoKernel *get_kernel (const EvoPattern *self) {
  return evo_kernel_get (self->modulus, &self->stencil, EVO_KERNEL_POWERS);
}

static EvoStage *plan (const EvoPattern *pattern, const EvoKernel *kernel,
                       EvoRecursion *recursion) {
  const Power *self = (const Power *) pattern;
  size_t count = 0;
  const uint8_t *digits = g_bytes_get_data (self->digits, &count);
  EvoStage *stages = g_new (EvoStage, count);
  for (size_t i = 0; i < count; i++)
    stages[i] = evo_kernel_get_stage (kernel, digits[i], self->stride);
  *recursion = (EvoRecursion){pattern->source, stages, count};
  return stages;
}

static void power_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride) {
  EvoRecursion recursion;
  g_autoptr (EvoKernel) kernel = get_kernel (self);
  G_GNUC_UNUSED g_autofree EvoStage *stages = plan (self, kernel, &recursion);
  evo_recursion_fill (recursion, at, out, stride);
}

static void power_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                          size_t stride) {
  EvoRecursion recursion;
  g_autoptr (EvoKernel) kernel = get_kernel (self);
  G_GNUC_UNUSED g_autofree EvoStage *stages = plan (self, kernel, &recursion);
  evo_recursion_sample (recursion, columns, rows, out, stride);
}

/* g^⌊m/p^levels⌋ */
static EvoPattern *power_coarser (EvoPattern *self, unsigned levels) {
  g_auto (fmpz) m = 0;
  evo_number_set_power (&m, self->radix, levels);
  fmpz_fdiv_q (&m, &((Power *) self)->m, &m);
  return power_of_g (self->modulus, &self->stencil, &m, self->step - (int) levels);
}

static void power_finalize (EvoPattern *pattern) {
  Power *self = (Power *) pattern;
  fmpz_clear (&self->m);
  g_bytes_unref (self->digits);
}

/* `seed` taken through `count` stages, from index `first`. It has no bounds and no levels. */
static EvoPattern *take_stages (const Power *self, EvoPattern *seed, size_t first, size_t count) {
  static const EvoPatternKind kind = {power_fill, power_sample, .finalize = power_finalize};
  Power *part = evo_pattern_derive (&kind, sizeof (Power), seed);
  part->base.bounded = FALSE;
  part->digits = g_bytes_new_from_bytes (self->digits, first, count);
  part->stride = self->stride;
  return &part->base;
}

static EvoPattern *power_focus (EvoPattern *pattern, const EvoRect *rect) {
  const Power *self = (const Power *) pattern;
  const size_t count = g_bytes_get_size (self->digits);
  g_auto (EvoAncestors) ancestors = {0};
  evo_ancestors_init (&ancestors, rect, self->stride,
                      self->lift * evo_stencil_reach (&pattern->stencil));
  if (ancestors.stages >= count)
    return evo_cutout_new (pattern, rect);
  g_autoptr (EvoPattern) above =
      take_stages (self, pattern->source, ancestors.stages, count - ancestors.stages);
  g_autoptr (EvoGrid) grid = evo_grid_new_from_window (above, &ancestors.cells);
  g_autoptr (EvoPattern) seed =
      evo_grid_to_pattern_with (grid, pattern->modulus, &pattern->stencil),
                         below = take_stages (self, seed, 0, ancestors.stages);
  return evo_cutout_new (below, &ancestors.descendants);
}

static EvoPattern *power_of_g (EvoCell modulus, const EvoStencil *stencil, const fmpz *m,
                               int step) {
  static const EvoPatternKind kind = {power_fill, power_sample, power_coarser, power_focus,
                                      .finalize = power_finalize};
  const EvoCell p = evo_prime_least_factor (modulus);
  g_autoptr (EvoGrid) cell = evo_grid_new_single (1);
  g_autoptr (EvoPattern) one = evo_grid_to_pattern_with (cell, modulus, stencil);
  Power *self = evo_pattern_derive (&kind, sizeof (Power), one);
  fmpz_set (&self->m, m);
  self->lift = modulus / p;
  self->stride =
      (unsigned) n_pow (p, evo_kernel_max_steps (p, stencil, EVO_KERNEL_POWERS)) / self->lift;
  self->digits = evo_stage_list_digits (m, self->lift, self->stride);

  EvoPattern *base = &self->base;
  g_auto (fmpz) coarsest = 0;
  base->radix = p;
  base->step = step;
  base->depth = fmpz_is_zero (m) ? 0 : (unsigned) fmpz_flog_ui (m, p);
  evo_number_set_power (&coarsest, p, base->depth);
  base->sparse = modulus == p && base->depth > 0 && fmpz_divisible (m, &coarsest);
  fmpz_set (&base->growth, m);
  evo_stencil_grow (stencil, m, &base->bounds);
  return base;
}

EvoPattern *evo_digit_power_new (EvoCell modulus, const EvoStencil *stencil, const fmpz *m) {
  n_factor_t factors;
  n_factor_init (&factors);
  n_factor (&factors, modulus, TRUE);
  EvoPattern *power = NULL;
  for (int i = 0; i < factors.num; i++) {
    g_autoptr (EvoPattern)
        so_far = power,
        part = power_of_g ((EvoCell) n_pow (factors.p[i], (ulong) factors.exp[i]), stencil, m, 0);
    power = so_far != NULL ? evo_residues_join (so_far, part) : evo_pattern_ref (part);
  }
  return power;
}

/* The product grows outward from the middle of a grid that has room for it, and a rim of zeros. */
static EvoPattern *multiply_out (EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil,
                                 size_t m, EvoProgress *progress) {
  const size_t x = evo_stencil_reach_x (stencil), y = evo_stencil_reach_y (stencil);
  const size_t left = (m + 1) * x, top = (m + 1) * y, width = seed->columns + 2 * left,
               height = seed->rows + 2 * top;
  g_autoptr (EvoPattern) first = evo_grid_to_pattern (seed, modulus);
  g_autoptr (EvoGrid) clicks =
      evo_grid_new_from_window (first, &(EvoWindow){-(slong) left, -(slong) top, width, height});
  g_autoptr (EvoGrid) lights = evo_grid_new (height, width);
  for (size_t round = 1; round <= m; round++) {
    if (evo_progress_is_cancelled (progress))
      return NULL;
    for (size_t r = top - round * y; r < top + seed->rows + round * y; r++) {
      /* With the plus, the rows above and below the seed get shorter: the product is an octagon. */
      const size_t beyond = r < top ? top - r : r - MIN (r, top + seed->rows - 1);
      const size_t reach = evo_stencil_is_plus (stencil) ? round - beyond : round * x,
                   at = r * width + left - reach;
      evo_stencil_click (stencil, lights->cells + at, seed->columns + 2 * reach, clicks->cells + at,
                         width, modulus);
    }
    EvoGrid *spare = clicks;
    clicks = lights;
    lights = spare;
    evo_progress_report (progress, round * round, m * m);
  }

  g_autoptr (EvoPattern) whole = evo_grid_to_pattern_with (clicks, modulus, stencil);
  g_autoptr (EvoPattern) inner = evo_crop_new (
      whole, &(EvoRect){(slong) x, (slong) y, (slong) (width - 2 * x), (slong) (height - 2 * y)});
  EvoPattern *product = evo_shift_new (inner, &(EvoPoint){-(slong) left, -(slong) top});
  fmpz_set_ui (&product->growth, m);
  return product;
}

static EvoCell largest_quick_prime (const EvoStencil *stencil) {
  return MIN (evo_stencil_get_largest_prime (stencil), EVO_MAX_POWER_PRIME);
}

/* The cost of multiplying out, in units of one cell clicked with the plus. Another stencil costs
 * about half a unit for each term. */
static uint64_t count_work (const EvoGrid *seed, const EvoStencil *stencil, uint64_t m) {
  EvoTerm terms[EVO_MAX_TERMS];
  return m * (seed->rows + 2 * m * evo_stencil_reach_y (stencil)) *
         (seed->columns + 2 * m * evo_stencil_reach_x (stencil)) *
         (evo_stencil_is_plus (stencil) ? 1
                                        : evo_stencil_list (stencil, UINT16_MAX, terms) / 2 + 1);
}

static gboolean can_use_digits (const EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil) {
  return seed->rows * seed->columns <= EVO_MAX_QUICK_SEED_CELLS &&
         (evo_is_prime (modulus)
              ? modulus <= largest_quick_prime (stencil)
              : modulus <= EVO_MAX_DEEP_MODULUS && evo_stencil_is_plus (stencil));
}

/* With a composite modulus the coarser levels are only approximate, so a small power is multiplied
 * out, and drawn from its exact cells. */
gboolean evo_power_is_quick (const EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil,
                             const fmpz *m) {
  return can_use_digits (seed, modulus, stencil) &&
         (evo_is_prime (modulus) || fmpz_cmp_ui (m, MAX_MULTIPLIED_POWER) > 0);
}

void evo_power_get_limit (const EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil,
                          fmpz *limit) {
  uint64_t m = MAX_MULTIPLIED_POWER;
  while (count_work (seed, stencil, m) > MAX_MULTIPLIED_WORK)
    m--;
  if (can_use_digits (seed, modulus, stencil))
    evo_number_set_power (limit, 10, EVO_MAX_POWER_DIGITS);
  else
    fmpz_set_ui (limit, m);
}

gboolean evo_power_check (const EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil,
                          const fmpz *m, GError **error) {
  g_auto (fmpz) limit = 0;
  evo_power_get_limit (seed, modulus, stencil, &limit);
  if (fmpz_sgn (m) < 0)
    return evo_refuse (error, _ ("the power must not be negative"));
  if (fmpz_cmp (m, &limit) <= 0)
    return TRUE;
  if (can_use_digits (seed, modulus, stencil))
    return evo_refuse (error, _ ("the power may be up to 10^%d"), EVO_MAX_POWER_DIGITS);
  return evo_refuse (
      error,
      _ ("this power must be multiplied out, so it may be up to %zu; larger ones need a "
         "seed of up to %d cells, and a prime modulus up to %d or, with the plus, any up to %d"),
      (size_t) fmpz_get_ui (&limit), EVO_MAX_QUICK_SEED_CELLS, largest_quick_prime (stencil),
      EVO_MAX_DEEP_MODULUS);
}

void evo_power_get_bounds (const EvoGrid *seed, const EvoStencil *stencil, const fmpz *m,
                           EvoRect *bounds) {
  evo_rect_set_small (bounds, 0, 0, seed->columns, seed->rows);
  evo_stencil_grow (stencil, m, bounds);
}

EvoPattern *evo_power_new (EvoGrid *seed, EvoCell modulus, const EvoStencil *stencil, const fmpz *m,
                           EvoProgress *progress) {
  if (!evo_power_is_quick (seed, modulus, stencil, m))
    return multiply_out (seed, modulus, stencil, fmpz_get_ui (m), progress);
  g_autoptr (EvoPattern) power = evo_digit_power_new (modulus, stencil, m);
  return evo_product_new (power, seed);
}

EvoGrid *evo_power_get_seed (const EvoPattern *pattern, fmpz *m) {
  g_autoptr (EvoGrid) seed = evo_product_split (&pattern);
  if (pattern->kind->coarser != power_coarser || !evo_is_prime (pattern->modulus))
    return NULL;
  fmpz_set (m, &((const Power *) pattern)->m);
  for (size_t k = 0; k < seed->rows * seed->columns; k++)
    seed->cells[k] %= pattern->modulus;
  return g_steal_pointer (&seed);
}
