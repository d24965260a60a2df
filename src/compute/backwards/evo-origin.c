#include "compute/backwards/evo-origin.h"

#include "compute/base/evo-prime.h"
#include "compute/pattern/evo-lights.h"
#include "compute/backwards/evo-shadow.h"

#include <flint/ulong_extras.h>

static gboolean fits_a_grid (const EvoRect *rect) {
  return fmpz_cmp_ui (&rect->width, EVO_MAX_GRID_SIDE + 2) <= 0 &&
         fmpz_cmp_ui (&rect->height, EVO_MAX_GRID_SIDE + 2) <= 0;
}

unsigned evo_origin_count_steps (const EvoGrid *lights, EvoCell p) {
  const EvoRect extent = evo_grid_find_extent (lights, p);
  ulong spacing = 0;
  for (size_t k = 0; k < lights->rows * lights->columns && (spacing == 0 || spacing % p == 0); k++)
    if (lights->cells[k] != 0)
      spacing = n_gcd (n_gcd (spacing, k / lights->columns - (ulong) extent.y),
                       k % lights->columns - (ulong) extent.x);
  return (unsigned) n_remove (&spacing, p);
}

/* Shrinks the lights by p as often as they allow, and divides them by g to get the seed. They must
 * be cut to their extent. */
static void divide (EvoOrigin *self, const EvoGrid *lights, EvoCell p) {
  const unsigned steps = evo_origin_count_steps (lights, p);
  const size_t q = n_pow (p, steps);
  g_autoptr (EvoGrid) shrunk =
      evo_grid_new (lights->rows / q + (q > 1), lights->columns / q + (q > 1));
  for (size_t k = 0; k < shrunk->rows * shrunk->columns; k++)
    shrunk->cells[k] = evo_grid_get (lights, k / shrunk->columns * q, k % shrunk->columns * q);
  g_autoptr (EvoGrid) seed = evo_divide_lights (shrunk, p);
  self->steps += steps;
  self->seed = evo_grid_trim (seed, p);
}

/* For clicks that are too many to hold. Some of their lights can show that they are no evolution,
 * but it takes all to show that they are one. */
static void find_from_list (EvoOrigin *self, const EvoCheck *check, EvoCell p) {
  const EvoNonzeroCell *first = (const EvoNonzeroCell *) check->lights->data,
                       *end = first + check->lights->len;
  g_auto (EvoRect) extent = {0}, one = {0};
  g_auto (fmpz) spacing = 0, x = 0, y = 0;
  for (const EvoNonzeroCell *light = first; light < end; light++) {
    evo_rect_set_corners (&one, &first->at, &light->at);
    evo_rect_include (&extent, &one);
    fmpz_sub (&x, &light->at.x, &first->at.x);
    fmpz_sub (&y, &light->at.y, &first->at.y);
    fmpz_gcd (&spacing, &spacing, &x);
    fmpz_gcd (&spacing, &spacing, &y);
  }
  self->steps = (unsigned) fmpz_remove (&x, &spacing, &(fmpz){p});
  self->is_known = self->steps == 0 || fmpz_equal_ui (&check->lit, check->lights->len);
  evo_number_set_power (&spacing, p, self->steps);
  fmpz_cdiv_q (&extent.width, &extent.width, &spacing);
  fmpz_cdiv_q (&extent.height, &extent.height, &spacing);
  if (!fmpz_equal_ui (&check->lit, check->lights->len) || !fits_a_grid (&extent))
    return;
  g_autoptr (EvoGrid) lights = evo_grid_new ((size_t) extent.height, (size_t) extent.width);
  for (const EvoNonzeroCell *light = first; light < end; light++) {
    fmpz_sub (&x, &light->at.x, &extent.x);
    fmpz_sub (&y, &light->at.y, &extent.y);
    fmpz_divexact (&x, &x, &spacing);
    fmpz_divexact (&y, &y, &spacing);
    evo_grid_set (lights, (size_t) y, (size_t) x, light->value);
  }
  divide (self, lights, p);
}

void evo_origin_find (EvoOrigin *self, EvoPattern *clicks, const EvoCheck *check) {
  const EvoCell p = evo_pattern_get_modulus (clicks);
  evo_origin_clear (self);
  if (!evo_is_prime (p) || !evo_stencil_is_plus (evo_pattern_get_stencil (clicks)) ||
      evo_pattern_get_wrap (clicks) != EVO_WRAP_NONE || evo_pattern_get_bounds (clicks) == NULL ||
      evo_rect_is_empty (evo_pattern_get_bounds (clicks)))
    return;
  const unsigned steps = evo_pattern_is_evolved (clicks) ? evo_pattern_get_depth (clicks) : 0;
  g_autoptr (EvoPattern) seed = evo_pattern_coarser (clicks, steps), lit = evo_lights_new (seed);
  if (!fits_a_grid (evo_pattern_get_bounds (lit))) {
    if (check != NULL && check->lights->len > 1)
      find_from_list (self, check, p);
    return;
  }
  g_autoptr (EvoGrid) all = evo_grid_new_from_rect (lit, evo_pattern_get_bounds (lit)),
                      lights = evo_grid_trim (all, p);
  if (lights == NULL)
    return;
  *self = (EvoOrigin){.is_known = TRUE, steps};
  divide (self, lights, p);
}

void evo_origin_clear (EvoOrigin *self) {
  g_clear_pointer (&self->seed, evo_grid_unref);
  *self = (EvoOrigin){0};
}

/* The lights of a quiet pattern lie on all four sides, just off the board. So if they are all on
 * one coset, they are spread from the sides of a smaller board. */
gboolean evo_board_has_origins (const EvoBoard *board, EvoCell modulus) {
  return evo_board_is_plain (board) && board->wrap == EVO_WRAP_NONE &&
         evo_stencil_is_plus (&board->stencil) && evo_is_prime (modulus);
}
