/* If m = s·m' + d for a power s of p, then g^m = g^d·(g^m')(x^s, y^s).
 * So each digit of m in base s is one stage of a cascade. */
#include "compute/evo-power.h"

#include "compute/evo-cascade.h"
#include "compute/evo-evolution.h"
#include "compute/evo-kernel.h"
#include "compute/evo-part.h"
#include "compute/evo-pattern-private.h"
#include "compute/evo-prime.h"
#include "compute/evo-product.h"
#include "compute/evo-row.h"

#include <flint/ulong_extras.h>

typedef struct {
  EvoPattern base; /* its source is the single cell 1 */
  fmpz m;
  GByteArray *digits; /* the lowest first */
} Power;

static EvoPattern *power_of_g (EvoCell p, const fmpz *m, int step);

static EvoCascade plan (const Power *self, const EvoKernel *kernel, EvoStage *stages) {
  for (size_t i = 0; i < self->digits->len; i++)
    stages[i] = (EvoStage){evo_kernel_get_triangle (kernel, self->digits->data[i]),
                           (ptrdiff_t) kernel->rows};
  return (EvoCascade){self->base.source, stages, self->digits->len};
}

static void power_fill (const EvoPattern *pattern, const EvoWindow *at, EvoCell *out,
                        size_t stride) {
  const Power *self = (const Power *) pattern;
  g_autoptr (EvoKernel) kernel = evo_kernel_get (pattern->modulus, EVO_KERNEL_POWERS);
  g_autofree EvoStage *stages = g_new (EvoStage, self->digits->len);
  evo_cascade_fill (plan (self, kernel, stages), at, out, stride);
}

static void power_sample (const EvoPattern *pattern, EvoLines columns, EvoLines rows, EvoCell *out,
                          size_t stride) {
  const Power *self = (const Power *) pattern;
  g_autoptr (EvoKernel) kernel = evo_kernel_get (pattern->modulus, EVO_KERNEL_POWERS);
  g_autofree EvoStage *stages = g_new (EvoStage, self->digits->len);
  evo_cascade_sample (plan (self, kernel, stages), columns, rows, out, stride);
}

/* m without its lowest digits. */
static EvoPattern *power_coarser (EvoPattern *self, unsigned levels) {
  g_auto (fmpz) m = 0;
  evo_number_set_power (&m, self->modulus, levels);
  fmpz_fdiv_q (&m, &((Power *) self)->m, &m);
  return power_of_g (self->modulus, &m, self->step - (int) levels);
}

static void power_finalize (EvoPattern *pattern) {
  Power *self = (Power *) pattern;
  fmpz_clear (&self->m);
  g_byte_array_unref (self->digits);
}

static EvoPattern *power_of_g (EvoCell p, const fmpz *m, int step) {
  static const EvoPatternKind kind = {power_fill, power_sample, power_coarser,
                                      .finalize = power_finalize};
  g_autoptr (EvoPattern) one = evo_evolution_new_single (p, 1, 0);
  Power *self = evo_pattern_derive (&kind, sizeof (Power), one);
  fmpz_set (&self->m, m);
  self->digits = g_byte_array_new ();
  const ulong s = n_pow (p, evo_kernel_max_steps (p, EVO_KERNEL_POWERS));
  g_auto (fmpz) rest = 0;
  for (fmpz_set (&rest, m); !fmpz_is_zero (&rest); fmpz_fdiv_q_ui (&rest, &rest, s))
    g_byte_array_append (self->digits, &(uint8_t){(uint8_t) fmpz_fdiv_ui (&rest, s)}, 1);

  EvoPattern *base = &self->base;
  base->step = step;
  base->depth = fmpz_is_zero (m) ? 0 : (unsigned) fmpz_flog_ui (m, p);
  evo_number_set_power (&rest, p, base->depth);
  base->sparse = base->depth > 0 && fmpz_divisible (m, &rest);
  fmpz_neg (&rest, m);
  evo_rect_set_corners (&base->bounds, &(EvoPoint){rest, rest}, &(EvoPoint){*m, *m});
  return base;
}

/* The product grows outward from the middle of a grid that has room for it, and a rim of zeros. */
static EvoPattern *multiply_out (EvoGrid *seed, EvoCell modulus, size_t m, EvoProgress *progress) {
  const slong start = -(slong) m - 1;
  const size_t width = seed->columns + 2 * m + 2, height = seed->rows + 2 * m + 2;
  g_autoptr (EvoPattern) first = evo_grid_to_pattern (seed, modulus);
  g_autoptr (EvoGrid) clicks =
      evo_grid_new_from_window (first, &(EvoWindow){start, start, width, height});
  g_autoptr (EvoGrid) lights = evo_grid_new (height, width);
  for (size_t round = 1; round <= m; round++) {
    if (evo_progress_is_cancelled (progress))
      return NULL;
    for (size_t r = m + 1 - round; r < m + 1 + seed->rows + round; r++) {
      /* Above and below the seed the rows get shorter: the product is an octagon. */
      const size_t beyond = r <= m ? m + 1 - r : r - MIN (r, m + seed->rows);
      const size_t reach = round - beyond, at = r * width + m + 1 - reach;
      evo_row_click (lights->cells + at, seed->columns + 2 * reach, clicks->cells + at - width,
                     clicks->cells + at, clicks->cells + at + width, modulus);
    }
    EvoGrid *spare = clicks;
    clicks = lights;
    lights = spare;
    evo_progress_report (progress, round * round, m * m);
  }

  g_autoptr (EvoPattern) whole = evo_grid_to_pattern (clicks, modulus);
  g_autoptr (EvoPattern) inner =
      evo_crop_new (whole, &(EvoRect){1, 1, (slong) width - 2, (slong) height - 2});
  return evo_shift_new (inner, &(EvoPoint){start, start});
}

gboolean evo_power_is_quick (const EvoGrid *seed, EvoCell modulus) {
  return modulus <= EVO_MAX_POWER_PRIME && evo_is_prime (modulus) &&
         seed->rows * seed->columns <= EVO_MAX_QUICK_SEED_CELLS;
}

void evo_power_get_limit (const EvoGrid *seed, EvoCell modulus, fmpz *limit) {
  uint64_t m = EVO_MAX_MULTIPLIED_POWER;
  while (m * (seed->rows + 2 * m) * (seed->columns + 2 * m) > EVO_MAX_MULTIPLIED_WORK)
    m--;
  if (evo_power_is_quick (seed, modulus))
    evo_number_set_power (limit, 10, EVO_MAX_POWER_DIGITS);
  else
    fmpz_set_ui (limit, m);
}

gboolean evo_power_check (const EvoGrid *seed, EvoCell modulus, const fmpz *m, GError **error) {
  g_auto (fmpz) limit = 0;
  evo_power_get_limit (seed, modulus, &limit);
  if (fmpz_sgn (m) < 0)
    return evo_refuse (error, _ ("the power must not be negative"));
  if (fmpz_cmp (m, &limit) <= 0)
    return TRUE;
  if (evo_power_is_quick (seed, modulus))
    return evo_refuse (error, _ ("the power may be up to 10^%d"), EVO_MAX_POWER_DIGITS);
  return evo_refuse (
      error,
      _ ("this power must be multiplied out, so it may be up to %lu; larger ones need a "
         "prime modulus up to %d and a seed of up to %d cells"),
      fmpz_get_ui (&limit), EVO_MAX_POWER_PRIME, EVO_MAX_QUICK_SEED_CELLS);
}

void evo_power_get_bounds (const EvoGrid *seed, const fmpz *m, EvoRect *bounds) {
  evo_rect_set_small (bounds, 0, 0, seed->columns, seed->rows);
  fmpz_neg (&bounds->x, m);
  fmpz_neg (&bounds->y, m);
  fmpz_addmul_ui (&bounds->width, m, 2);
  fmpz_addmul_ui (&bounds->height, m, 2);
}

EvoPattern *evo_power_new (EvoGrid *seed, EvoCell modulus, const fmpz *m, EvoProgress *progress) {
  if (!evo_power_is_quick (seed, modulus))
    return multiply_out (seed, modulus, fmpz_get_ui (m), progress);
  g_autoptr (EvoPattern) power = power_of_g (modulus, m, 0);
  return evo_product_new (power, seed);
}
