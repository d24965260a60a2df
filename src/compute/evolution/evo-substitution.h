/* Evolution with the plus, as a substitution of tiles.
 *
 * With u = x + y and v = x − y, tile (r, s) is the square from (r, s) to (r + 1, s + 1). Two of its
 * corners are neighbouring cells, and their values are its label. A step replaces it by the p×p
 * tiles (pr + i, ps + j), whose labels depend on nothing but its own and the parity of r + s. */
#pragma once

#include "compute/pattern/evo-pattern.h"

#define EVO_MAX_CHARTED_RULE_PRIME 13

typedef struct {
  EvoCell alpha, beta; /* alpha is the cell with u = r */
} EvoLabel;

/* Some tiles near the origin. */
typedef struct {
  slong r, s;
  size_t width, height;
} EvoTileWindow;

/* Puts the label of tile (r + i, s + j) in out[j·width + i]. `origin` is the cell that counts as
 * (0, 0). */
void evo_substitution_read (const EvoPattern *pattern, const EvoPoint *origin, EvoTileWindow at,
                            EvoLabel *out);

/* Whether all its descendants lack detail: blank, a checkerboard for p = 3, or constant for
 * p = 5. */
static inline gboolean evo_label_is_dull (EvoLabel label, EvoCell p) {
  if (p == 3 || p == 5)
    return p == 3 ? (label.alpha + label.beta) % p == 0 : label.alpha == label.beta;
  return label.alpha == 0 && label.beta == 0;
}

/* The window `at` of the tiles that replace one after `steps` steps, counted from its corner. */
void evo_substitution_get_children (EvoCell p, EvoLabel label, int parity, unsigned steps,
                                    EvoTileWindow at, EvoLabel *out);

/* The box dimension of the tiles that never become dull, from their growth rate. It takes O(p⁴)
 * time. */
double evo_substitution_measure_dimension (EvoCell p);
