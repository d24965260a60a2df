#include "compute/live/evo-diagonal.h"

#include "compute/pattern/evo-pattern.h"

#define RIM 2 /* of zeros, so that every light can be added up */

/* Cell `index` of a diagonal. Unlike in the header, diagonals count from 0 here. */
static EvoPoint locate (slong diagonal, slong index) {
  return (EvoPoint){index + (diagonal + 1) / 2, diagonal / 2 - index};
}

EvoPoint evo_diagonal_find_end (unsigned side, unsigned diagonal) {
  return locate ((slong) diagonal - 2, (slong) side - 1);
}

static EvoCell get_light (const EvoCell *click, ptrdiff_t stride, EvoCell k) {
  return (EvoCell) ((click[0] + click[-1] + click[1] + click[-stride] + click[stride]) % k);
}

/* The chase has failed by diagonal side + 1, whatever the modulus is. */
EvoPattern *evo_diagonal_chase (unsigned side, EvoCell modulus, unsigned *count) {
  const slong length = side, width = 2 * (length + RIM), top = length - 1 + RIM;
  g_autoptr (EvoGrid) grid = evo_grid_new ((size_t) width, (size_t) width);
  EvoCell *tip = grid->cells + top * width + RIM;
  const unsigned most = MIN (*count, side + 1);
  for (*count = 0; *count < most;) {
    const slong diagonal = (*count)++;
    for (slong i = 0; i < length - diagonal % 2; i++) {
      const EvoPoint at = locate (diagonal, i);
      EvoCell *click = tip + at.y * width + at.x;
      *click =
          (EvoCell) (click == tip ? 1
                                  : (modulus - get_light (click - 1, width, modulus)) % modulus);
    }
    const EvoPoint end = evo_diagonal_find_end (side, *count);
    if (diagonal > 0 && get_light (tip + end.y * width + end.x, width, modulus) != 0)
      break;
  }
  const slong beyond = ((slong) *count - 1) / 2;
  g_autoptr (EvoPattern) whole = evo_grid_to_pattern (grid, modulus),
                         placed = evo_shift_new (whole, &(EvoPoint){-RIM, -top});
  return evo_crop_new (placed, &(EvoRect){0, 1 - length, length + beyond, length + beyond});
}

unsigned evo_diagonal_predict (unsigned side, EvoCell p) {
  unsigned power = 1;
  while (side % (power * p) == 0)
    power *= p;
  return power + 1;
}
