#include "compute/quiet/evo-quiet.h"

#include "compute/board/evo-row-chase.h"
#include "compute/board/evo-nullspace.h"
#include "compute/base/evo-prime.h"
#include "compute/base/evo-row.h"

#include <flint/ulong_extras.h>

EvoQuiet *evo_quiet_new_from_basis (const EvoBoard *board, EvoCell modulus, EvoGrid *basis) {
  EvoQuiet *self = g_new0 (EvoQuiet, 1);
  evo_board_set (&self->board, board);
  self->modulus = modulus;
  self->basis = evo_grid_ref (basis);
  fmpz_one (&self->count);
  for (size_t i = 0; i < basis->rows; i++)
    fmpz_mul_ui (&self->count, &self->count, evo_nullspace_get_order (basis, i, modulus));
  return self;
}

static EvoQuiet *solve (const EvoBoard *board, EvoCell modulus, const EvoGrid *system,
                        EvoProgress *progress) {
  g_autoptr (EvoGrid) basis = evo_nullspace_find (system, modulus, progress);
  return basis != NULL ? evo_quiet_new_from_basis (board, modulus, basis) : NULL;
}

EvoQuiet *evo_quiet_new (const EvoBoard *board, EvoCell modulus, gboolean symmetric,
                         EvoProgress *progress) {
  g_autoptr (EvoGrid) system = evo_equations_of_quiet (board, modulus, symmetric);
  EvoQuiet *self = solve (board, modulus, system, progress);
  if (self != NULL)
    self->symmetric = symmetric;
  return self;
}

EvoQuiet *evo_quiet_new_weights (const EvoBoard *board, EvoCell modulus, EvoProgress *progress) {
  g_autoptr (EvoGrid) system = evo_equations_of_weights (board, modulus);
  return solve (board, modulus, system, progress);
}

EvoQuiet *evo_quiet_ref (EvoQuiet *self) {
  evo_owners_add (&self->owners);
  return self;
}

void evo_quiet_unref (EvoQuiet *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  evo_board_clear (&self->board);
  evo_grid_unref (self->basis);
  fmpz_clear (&self->count);
  g_free (self);
}

EvoPattern *evo_quiet_expand (const EvoBoard *board, EvoCell modulus, const EvoCell *start) {
  if (evo_board_is_plain (board)) {
    const EvoRowChase chase = evo_row_chase_of (board, modulus);
    return evo_row_chase_run (&chase, start);
  }
  g_autoptr (EvoGrid) grid = evo_grid_new_from_cells (board->rows, board->columns, start);
  return evo_grid_to_pattern_with (grid, modulus, &board->stencil);
}

EvoPattern *evo_quiet_get_pattern (const EvoQuiet *self, const EvoGrid *starts, size_t row) {
  return evo_quiet_expand (&self->board, self->modulus, starts->cells + row * starts->columns);
}

EvoGrid *evo_quiet_expand_basis (const EvoQuiet *self, size_t count) {
  const EvoWindow all = {0, 0, self->board.columns, self->board.rows};
  EvoGrid *patterns = evo_grid_new (count, evo_board_count_cells (&self->board));
  for (size_t i = 0; i < count; i++) {
    g_autoptr (EvoPattern) pattern = evo_quiet_get_pattern (self, self->basis, i);
    evo_pattern_fill (pattern, &all, patterns->cells + i * patterns->columns, all.width);
  }
  return patterns;
}

void evo_quiet_unmix (const EvoQuiet *self, const EvoCell *start, EvoCell *coefficients) {
  const size_t n = self->basis->columns;
  const EvoCell k = self->modulus;
  g_autoptr (EvoGrid) rest = evo_grid_new_from_cells (1, n, start);
  for (size_t i = 0, lead = 0; i < self->basis->rows; i++) {
    const EvoCell *row = self->basis->cells + i * n;
    while (row[lead] == 0)
      lead++;
    coefficients[i] = rest->cells[lead] / row[lead];
    evo_row_add (rest->cells, n, evo_factor ((EvoCell) ((k - coefficients[i]) % k), k), row, k);
  }
}

EvoGrid *evo_quiet_mix (const EvoQuiet *self, const EvoGrid *starts, const EvoCell *coefficients) {
  const EvoCell k = self->modulus;
  EvoGrid *sum = evo_grid_new (1, starts->columns);
  for (size_t i = 0; i < starts->rows; i++)
    if (coefficients[i] != 0)
      evo_row_add (sum->cells, sum->columns, evo_factor (coefficients[i], k),
                   starts->cells + i * starts->columns, k);
  return sum;
}

void evo_quiet_choose (const EvoQuiet *self, GRand *random, EvoCell *coefficients) {
  do {
    for (size_t i = 0; i < self->basis->rows; i++)
      coefficients[i] = (EvoCell) g_rand_int_range (
          random, 0, evo_nullspace_get_order (self->basis, i, self->modulus));
  } while (self->basis->rows > 0 && evo_row_count (coefficients, self->basis->rows) == 0);
}

void evo_quiet_count_up (const EvoQuiet *self, EvoCell *coefficients) {
  for (size_t i = 0; i < self->basis->rows &&
                     ++coefficients[i] == evo_nullspace_get_order (self->basis, i, self->modulus);
       i++)
    coefficients[i] = 0;
}

/* The relations of the group, mod m. Generator i times its order is a sum of later generators, and
 * every relation follows from these. */
static EvoGrid *list_relations (const EvoQuiet *self, EvoCell m) {
  const size_t d = self->basis->rows, n = self->basis->columns;
  EvoGrid *relations = evo_grid_new (d, d);
  for (size_t i = 0; i < d; i++) {
    const EvoCell order = evo_nullspace_get_order (self->basis, i, self->modulus);
    EvoCell *relation = relations->cells + i * d;
    if (order == self->modulus)
      continue;
    g_autofree EvoCell *multiple = g_new0 (EvoCell, n);
    evo_row_add (multiple, n, evo_factor (order, self->modulus), self->basis->cells + i * n,
                 self->modulus);
    evo_quiet_unmix (self, multiple, relation);
    relation[i] = (EvoCell) (self->modulus - order);
    for (size_t j = 0; j < d; j++)
      relation[j] %= m;
  }
  return relations;
}

/* log_p of the number of homomorphisms from the group to Z/m, for a power m of p. */
static size_t count_maps (const EvoQuiet *self, EvoCell p, EvoCell m) {
  g_autoptr (EvoGrid) relations = list_relations (self, m),
                      maps = evo_nullspace_find (relations, m, NULL);
  size_t exponent = 0;
  for (size_t i = 0; i < maps->rows; i++)
    exponent += n_flog (evo_nullspace_get_order (maps, i, m), p);
  return exponent;
}

/* From m = p^(j−1) to m = p^j, count_maps() rises by the number of invariant factors that p^j
 * divides. */
GArray *evo_quiet_find_group (const EvoQuiet *self) {
  GArray *factors = g_array_new (FALSE, FALSE, sizeof (EvoCell));
  for (EvoCell rest = self->modulus; rest > 1 && self->basis->rows > 0;) {
    const EvoCell p = evo_prime_least_factor (rest);
    for (size_t m = p, before = 0; rest % p == 0; m *= p, rest /= p) {
      const size_t exponent =
          p == self->modulus ? self->basis->rows : count_maps (self, p, (EvoCell) m);
      while (factors->len < exponent - before)
        g_array_prepend_vals (factors, &(EvoCell){1}, 1);
      for (size_t i = factors->len - (exponent - before); i < factors->len; i++)
        g_array_index (factors, EvoCell, i) *= p;
      before = exponent;
    }
  }
  return factors;
}

/* Only a plain board can be chased from one row. On any other, the start is the whole pattern. */
EvoGrid *evo_quiet_shape_start (const EvoBoard *board, const EvoGrid *starts) {
  g_autoptr (EvoGrid) row = evo_grid_resize (starts, 1, starts->columns);
  return evo_board_is_plain (board)
             ? g_steal_pointer (&row)
             : evo_grid_new_from_cells (board->rows, board->columns, row->cells);
}
