#include "compute/evo-stencil.h"

#include <string.h>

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
  EvoGrid *grid = evo_grid_new (self->rows, self->columns);
  memcpy (grid->cells, self->weights, count_bytes (self));
  return grid;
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
