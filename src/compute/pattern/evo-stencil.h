/* What one click adds: a small grid with odd sides, centred on the click. */
#pragma once

#include "compute/pattern/evo-grid.h"

#define EVO_PLUS (&evo_stencils[0].stencil)
#define EVO_HEX (&evo_stencils[4].stencil)

/* clang-format off */
#define EVO_KNIGHT_INIT \
  {5, 5, {0, 1, 0, 1, 0,  1, 0, 0, 0, 1,  0, 0, 1, 0, 0,  1, 0, 0, 0, 1,  0, 1, 0, 1, 0}}
/* clang-format on */

typedef struct {
  const char *name;
  const char *title; /* to be translated */
  EvoStencil stencil;
} EvoNamedStencil;

#define EVO_NAMED_STENCILS 5
extern const EvoNamedStencil evo_stencils[EVO_NAMED_STENCILS];

/* Both return NULL if it is not in evo_stencils. */
const EvoNamedStencil *evo_stencil_find (const char *name);
const EvoNamedStencil *evo_stencil_identify (const EvoStencil *self);

/* Refuses a grid with an even side, or one that is too large. */
gboolean evo_stencil_set_grid (EvoStencil *self, const EvoGrid *grid, GError **error);
EvoGrid *evo_stencil_to_grid (const EvoStencil *self);

gboolean evo_stencil_equal (const EvoStencil *self, const EvoStencil *other);

static inline gboolean evo_stencil_is_plus (const EvoStencil *self) {
  return evo_stencil_equal (self, EVO_PLUS);
}

/* With this stencil the cells are hexagons, each row half a cell to the right of the one above. */
static inline gboolean evo_stencil_is_hex (const EvoStencil *self) {
  return evo_stencil_equal (self, EVO_HEX);
}

/* EVO_PLUS for a zeroed stencil, or else the stencil itself. Use it before reading the members. */
static inline const EvoStencil *evo_stencil_spell (const EvoStencil *self) {
  return self->rows > 0 ? self : EVO_PLUS;
}

/* How many cells it reaches to each side, and above and below. */
static inline size_t evo_stencil_reach_x (const EvoStencil *self) {
  return evo_stencil_spell (self)->columns / 2U;
}

static inline size_t evo_stencil_reach_y (const EvoStencil *self) {
  return evo_stencil_spell (self)->rows / 2U;
}

static inline size_t evo_stencil_reach (const EvoStencil *self) {
  return MAX (evo_stencil_reach_x (self), evo_stencil_reach_y (self));
}

typedef struct {
  int dx, dy;
  EvoCell weight;
} EvoTerm;

#define EVO_MAX_TERMS (EVO_MAX_STENCIL_SIDE * EVO_MAX_STENCIL_SIDE)

/* Lists the weights that are not 0 mod k, row by row, and returns how many. */
size_t evo_stencil_list (const EvoStencil *self, EvoCell k, EvoTerm terms[EVO_MAX_TERMS]);

/* The lights of a row of clicks. Reads as far around it as the stencil reaches. */
void evo_stencil_click (const EvoStencil *self, EvoCell *out, size_t length, const EvoCell *row,
                        size_t stride, EvoCell k);

/* Widens a rectangle on each side by `times` the stencil's reach. */
void evo_stencil_grow (const EvoStencil *self, const fmpz *times, EvoRect *rect);

/* The largest prime for an evolution with this stencil. The check refuses any larger one. */
EvoCell evo_stencil_get_largest_prime (const EvoStencil *self);
gboolean evo_stencil_check_prime (const EvoStencil *self, EvoCell p, GError **error);

/* The same cells, to be clicked with `stencil`. If that differs, the coarser levels are lost. */
EvoPattern *evo_pattern_with_stencil (EvoPattern *self, const EvoStencil *stencil);
EvoPattern *evo_grid_to_pattern_with (EvoGrid *grid, EvoCell modulus, const EvoStencil *stencil);
