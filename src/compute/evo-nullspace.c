#include "compute/evo-nullspace.h"

#include "compute/evo-prime.h"

#include <flint/nmod_mat.h>

/* With the columns reversed, the free ones are the earliest possible: so the solutions that set
 * each to 1 in turn are already in echelon form. */
static EvoGrid *over_a_field (const EvoGrid *matrix, EvoCell p) {
  const slong rows = (slong) matrix->rows, n = (slong) matrix->columns;
  nmod_mat_t reduced;
  nmod_mat_init (reduced, rows, n, p);
  for (slong r = 0; r < rows; r++)
    for (slong c = 0; c < n; c++)
      nmod_mat_entry (reduced, r, n - 1 - c) = matrix->cells[r * n + c];
  const slong rank = nmod_mat_rref (reduced);

  EvoGrid *basis = evo_grid_new ((size_t) (n - rank), (size_t) n);
  g_autofree slong *pivots = g_new (slong, (size_t) n);
  slong found = 0;
  for (slong c = 0; c < n; c++) {
    if (found < rank && nmod_mat_entry (reduced, found, c) != 0) {
      pivots[found++] = c;
      continue;
    }
    EvoCell *solution = basis->cells + (n - rank - 1 - (c - found)) * n;
    solution[n - 1 - c] = 1;
    for (slong r = 0; r < found; r++)
      solution[n - 1 - pivots[r]] = (EvoCell) ((p - nmod_mat_entry (reduced, r, c)) % p);
  }
  nmod_mat_clear (reduced);
  return basis;
}

static gboolean has_entry (const nmod_mat_t matrix, slong row, slong before_column) {
  for (slong c = 0; c < before_column; c++)
    if (nmod_mat_entry (matrix, row, c) != 0)
      return TRUE;
  return FALSE;
}

/* The rows of [Mᵀ | I] span the pairs (M·v, v). In a Howell form, the rows that start with zeros
 * span all of those that do. FLINT wants as many rows as columns. */
static EvoGrid *over_a_ring (const EvoGrid *matrix, EvoCell k) {
  const slong equations = (slong) matrix->rows, n = (slong) matrix->columns;
  nmod_mat_t form;
  nmod_mat_init (form, equations + n, equations + n, k);
  for (slong c = 0; c < n; c++) {
    for (slong r = 0; r < equations; r++)
      nmod_mat_entry (form, c, r) = matrix->cells[r * n + c];
    nmod_mat_entry (form, c, equations + c) = 1;
  }
  const slong end = nmod_mat_howell_form (form);
  slong first = 0;
  while (first < end && has_entry (form, first, equations))
    first++;

  EvoGrid *basis = evo_grid_new ((size_t) (end - first), (size_t) n);
  for (slong r = first; r < end; r++)
    for (slong c = 0; c < n; c++)
      basis->cells[(r - first) * n + c] = (EvoCell) nmod_mat_entry (form, r, equations + c);
  nmod_mat_clear (form);
  return basis;
}

EvoGrid *evo_nullspace_find (const EvoGrid *matrix, EvoCell modulus) {
  return evo_is_prime (modulus) ? over_a_field (matrix, modulus) : over_a_ring (matrix, modulus);
}

EvoCell evo_nullspace_get_order (const EvoGrid *basis, size_t row, EvoCell modulus) {
  const EvoCell *entry = basis->cells + row * basis->columns;
  while (*entry == 0)
    entry++;
  return modulus / *entry;
}
