/* The first p^n rows of the half-plane chase are the top half of step n. So each request is passed
 * to a step that is deep enough for it. For a composite k, the first 2^(n−1) rows are the top
 * of g^(k^n − 1) instead, since mod each prime power in k, g^(k^n) has nothing but its tip in those
 * rows. */
#include "compute/quiet/evo-half-plane.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-power.h"
#include "compute/pattern/evo-pattern-private.h"
#include "compute/pattern/evo-product.h"

#define HOME_ROWS 128

typedef struct {
  EvoPattern base;
  EvoCell k0;
  unsigned top; /* the y of its first row */
} HalfPlane;

static EvoPattern *half_plane_new (EvoCell p, EvoCell k0, unsigned top);

/* A pattern that agrees with this one in all rows before `start + length`. */
static EvoPattern *as_evolution (const EvoPattern *pattern, const fmpz *start, const fmpz *length) {
  const HalfPlane *self = (const HalfPlane *) pattern;
  g_auto (fmpz) end = 0;
  g_auto (EvoPoint) centre = {0};
  fmpz_add (&end, start, length);
  const gboolean is_prime = evo_is_prime (pattern->modulus);
  const unsigned steps =
      fmpz_sgn (&end) > 0
          ? (unsigned) fmpz_clog_ui (&end, is_prime ? pattern->modulus : 2) + !is_prime
          : 0;
  evo_number_set_power (&centre.y, pattern->modulus, steps);
  fmpz_sub_ui (&centre.y, &centre.y, 1);
  g_autoptr (EvoPattern)
      power = is_prime ? NULL : evo_digit_power_new (pattern->modulus, EVO_PLUS, &centre.y),
      evolution = is_prime ? evo_evolution_new_single (pattern->modulus, self->k0, steps)
                           : evo_multiple_new (power, self->k0);
  fmpz_add_ui (&centre.y, &centre.y, self->top);
  return evo_shift_new (evolution, &centre);
}

static void half_plane_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out,
                             size_t stride) {
  g_autoptr (EvoPattern) evolution = as_evolution (self, &at->y, &(fmpz){(slong) at->height});
  evo_pattern_fill (evolution, at, out, stride);
}

static void half_plane_sample (const EvoPattern *self, EvoLines columns, EvoLines rows,
                               EvoCell *out, size_t stride) {
  g_autoptr (EvoPattern) evolution = as_evolution (self, &rows.at[rows.count - 1], &(fmpz){1});
  evo_pattern_sample (evolution, columns, rows, out, stride);
}

static EvoPattern *half_plane_focus (EvoPattern *self, const EvoRect *rect) {
  g_autoptr (EvoPattern) evolution = as_evolution (self, &rect->y, &rect->height);
  return evo_pattern_focus (evolution, rect);
}

/* With its first row at y = 1, the chase is its own evolution. */
static EvoPattern *half_plane_coarser (EvoPattern *self, unsigned levels) {
  EvoPattern *coarser = half_plane_new (self->modulus, ((HalfPlane *) self)->k0, 1);
  coarser->step = self->step - (int) levels;
  coarser->depth = self->depth - levels;
  return coarser;
}

static EvoPattern *half_plane_new (EvoCell p, EvoCell k0, unsigned top) {
  static const EvoPatternKind kind = {half_plane_fill, half_plane_sample, half_plane_coarser,
                                      .focus = half_plane_focus};
  HalfPlane *self = evo_pattern_alloc (&kind, sizeof (HalfPlane), p);
  self->k0 = k0;
  self->top = top;
  self->base.is_cone = TRUE;
  self->base.depth = evo_is_prime (p) ? EVO_MAX_STEPS : 0;
  size_t rows = p;
  while (rows * p <= HOME_ROWS)
    rows *= p;
  rows = MIN (rows, HOME_ROWS);
  evo_rect_set_small (&self->base.bounds, 1 - (slong) rows, 0, 2 * rows - 1, rows);
  return &self->base;
}

EvoPattern *evo_half_plane_new (EvoCell p, EvoCell k0) {
  return half_plane_new (p, k0, 0);
}
