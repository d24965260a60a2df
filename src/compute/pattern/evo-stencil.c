#include "compute/pattern/evo-stencil.h"

#include "compute/base/evo-prime.h"
#include "compute/base/evo-row.h"
#include "compute/pattern/evo-pattern-private.h"

#include <string.h>

#define MAX_KERNEL_REACH 256 /* p times the reach: the powers below p then take up to 42 MB */

const EvoNamedStencil evo_stencils[] = {
    {"plus", N_ ("Plus"), {3, 3, {0, 1, 0, 1, 1, 1, 0, 1, 0}}},
    {"diagonal", N_ ("Diagonal"), {3, 3, {1, 0, 1, 0, 1, 0, 1, 0, 1}}},
    {"box", N_ ("Box"), {3, 3, {1, 1, 1, 1, 1, 1, 1, 1, 1}}},
    {"knight", N_ ("Knight"), EVO_KNIGHT_INIT},
    {"hex", N_ ("Hexagonal"), {3, 3, {0, 1, 1, 1, 1, 1, 1, 1, 0}}},
};

static size_t count_bytes (const EvoStencil *self) {
  return (size_t) self->rows * self->columns * sizeof (EvoCell);
}

const EvoNamedStencil *evo_stencil_find (const char *name) {
  for (size_t i = 0; i < EVO_NAMED_STENCILS; i++)
    if (g_ascii_strcasecmp (name, evo_stencils[i].name) == 0)
      return &evo_stencils[i];
  return NULL;
}

const EvoNamedStencil *evo_stencil_identify (const EvoStencil *self) {
  for (size_t i = 0; i < EVO_NAMED_STENCILS; i++)
    if (evo_stencil_equal (self, &evo_stencils[i].stencil))
      return &evo_stencils[i];
  return NULL;
}

gboolean evo_stencil_set_grid (EvoStencil *self, const EvoGrid *grid, GError **error) {
  if (grid->rows % 2 == 0 || grid->columns % 2 == 0 ||
      MAX (grid->rows, grid->columns) > EVO_MAX_STENCIL_SIDE)
    return evo_refuse (error,
                       _ ("a stencil is centred on the click, so its sides must be odd, and up to "
                          "%d; this one is %zu × %zu"),
                       EVO_MAX_STENCIL_SIDE, grid->rows, grid->columns);
  *self = (EvoStencil){.rows = (uint8_t) grid->rows, .columns = (uint8_t) grid->columns};
  memcpy (self->weights, grid->cells, count_bytes (self));
  return TRUE;
}

EvoGrid *evo_stencil_to_grid (const EvoStencil *self) {
  self = evo_stencil_spell (self);
  return evo_grid_new_from_cells (self->rows, self->columns, self->weights);
}

gboolean evo_stencil_equal (const EvoStencil *self, const EvoStencil *other) {
  self = evo_stencil_spell (self);
  other = evo_stencil_spell (other);
  return self == other || (self->rows == other->rows && self->columns == other->columns &&
                           memcmp (self->weights, other->weights, count_bytes (self)) == 0);
}

size_t evo_stencil_list (const EvoStencil *self, EvoCell k, EvoTerm terms[EVO_MAX_TERMS]) {
  self = evo_stencil_spell (self);
  const EvoCell *weight = self->weights;
  size_t count = 0;
  for (int dy = -(self->rows / 2); dy <= self->rows / 2; dy++)
    for (int dx = -(self->columns / 2); dx <= self->columns / 2; dx++, weight++)
      if (*weight % k != 0)
        terms[count++] = (EvoTerm){dx, dy, *weight % k};
  return count;
}

void evo_stencil_click (const EvoStencil *self, EvoCell *out, size_t length, const EvoCell *row,
                        size_t stride, EvoCell k) {
  if (evo_stencil_is_plus (self)) {
    evo_row_click (out, length, row - stride, row, row + stride, k);
    return;
  }
  EvoTerm terms[EVO_MAX_TERMS];
  const size_t count = evo_stencil_list (self, k, terms);
  memset (out, 0, length * sizeof *out);
  for (size_t i = 0; i < count; i++)
    evo_row_add (out, length, evo_factor (terms[i].weight, k),
                 row - terms[i].dy * (ptrdiff_t) stride - terms[i].dx, k);
}

void evo_stencil_grow (const EvoStencil *self, const fmpz *times, EvoRect *rect) {
  fmpz_submul_ui (&rect->x, times, evo_stencil_reach_x (self));
  fmpz_submul_ui (&rect->y, times, evo_stencil_reach_y (self));
  fmpz_addmul_ui (&rect->width, times, 2 * evo_stencil_reach_x (self));
  fmpz_addmul_ui (&rect->height, times, 2 * evo_stencil_reach_y (self));
}

EvoCell evo_stencil_get_largest_prime (const EvoStencil *self) {
  if (evo_stencil_is_plus (self))
    return EVO_MAX_MODULUS;
  return (EvoCell) evo_prime_before (
      MAX_KERNEL_REACH / (unsigned) MAX (evo_stencil_reach (self), 1) + 1);
}

gboolean evo_stencil_check_prime (const EvoStencil *self, EvoCell p, GError **error) {
  return p <= evo_stencil_get_largest_prime (self) ||
         evo_refuse (error, _ ("with this stencil, evolution takes primes up to %u"),
                     evo_stencil_get_largest_prime (self));
}

EvoPattern *evo_pattern_with_stencil (EvoPattern *self, const EvoStencil *stencil) {
  if (evo_stencil_equal (stencil, &self->stencil))
    return evo_pattern_ref (self);
  EvoPattern *same = evo_shift_new (self, &(EvoPoint){0});
  same->stencil = *stencil;
  return same;
}

EvoPattern *evo_grid_to_pattern_with (EvoGrid *grid, EvoCell modulus, const EvoStencil *stencil) {
  g_autoptr (EvoPattern) plain = evo_grid_to_pattern (grid, modulus);
  return evo_pattern_with_stencil (plain, stencil);
}
