/* Counting is a sieve. The patterns that are 0 on one row or column form a subgroup, usually small,
 * and each such subgroup is struck from a table of all quiet patterns. The table is indexed by a
 * pattern's key: its values in the leading columns of the basis. */
#include "compute/quiet/evo-perfect.h"

#include "compute/board/evo-nullspace.h"
#include "compute/board/evo-span.h"

#include <string.h>

#define SEARCH_CELLS 300000000 /* in all the patterns that a search looks at */
#define MAX_TRIES 20000

typedef struct {
  const EvoQuiet *quiet;
  EvoGrid *patterns;
  size_t leads[EVO_MAX_PERFECT_BITS];
  uint8_t *struck;
  int64_t left;
} Sieve;

/* The keys of the patterns that are 0 on some cells, as a Howell form. The unknowns are a key, and
 * then the coefficients that give it. */
static EvoGrid *find_keys (const Sieve *self, size_t first, size_t stride, size_t length) {
  const EvoGrid *basis = self->quiet->basis;
  const size_t d = basis->rows;
  g_autoptr (EvoGrid) system = evo_grid_new (d + length, 2 * d);
  for (size_t i = 0; i < d; i++) {
    evo_grid_set (system, i, i, (EvoCell) (self->quiet->modulus - 1));
    for (size_t j = 0; j < d; j++)
      evo_grid_set (system, j, d + i, evo_grid_get (basis, i, self->leads[j]));
    for (size_t j = 0; j < length; j++)
      evo_grid_set (system, d + j, d + i, evo_grid_get (self->patterns, i, first + j * stride));
  }
  g_autoptr (EvoGrid) found = evo_nullspace_find (system, self->quiet->modulus, NULL);
  size_t count = 0;
  while (count < found->rows && evo_nullspace_find_lead (found, count) < d)
    count++;
  return evo_grid_resize (found, count, d);
}

/* The key as a mixed-radix number. The earlier values fix key[i] modulo row i's leading entry, so
 * only its quotient by that entry is a digit. */
static size_t index_of (const Sieve *self, const EvoCell *key) {
  size_t index = 0;
  for (size_t i = 0; i < self->quiet->basis->rows; i++) {
    const EvoCell lead = evo_grid_get (self->quiet->basis, i, self->leads[i]);
    index = lead == 1 ? index * self->quiet->modulus + key[i]
                      : index * (self->quiet->modulus / lead) + key[i] / lead;
  }
  return index;
}

static void strike_line (Sieve *self, size_t first, size_t stride, size_t length,
                         EvoProgress *progress) {
  g_autoptr (EvoGrid) keys = find_keys (self, first, stride, length),
                      zero = evo_grid_new (1, keys->columns);
  g_auto (EvoSpan) span = {0};
  evo_span_init (&span, keys, keys, zero, self->quiet->modulus);
  do {
    uint8_t *struck = &self->struck[index_of (self, span.now->cells)];
    self->left -= !*struck;
    *struck = TRUE;
  } while (evo_span_advance (&span) && !evo_progress_is_cancelled (progress));
}

int64_t evo_perfect_count (const EvoQuiet *quiet, EvoProgress *progress) {
  if (fmpz_cmp_ui (&quiet->count, 1U << EVO_MAX_PERFECT_BITS) > 0)
    return -1;
  if (quiet->basis->rows == 0)
    return 0;
  const size_t rows = quiet->board.rows, columns = quiet->board.columns;
  g_autoptr (EvoGrid) patterns = evo_quiet_expand_basis (quiet, quiet->basis->rows);
  g_autofree uint8_t *struck = g_malloc0 (fmpz_get_ui (&quiet->count));
  Sieve sieve = {quiet, patterns, .struck = struck, fmpz_get_si (&quiet->count)};
  for (size_t i = 0; i < quiet->basis->rows; i++)
    sieve.leads[i] = evo_nullspace_find_lead (quiet->basis, i);
  for (size_t line = 0; line < rows + columns && sieve.left > 0 &&
                        evo_progress_continue (progress, line, rows + columns);
       line++)
    if (line < rows)
      strike_line (&sieve, line * columns, 1, columns, progress);
    else
      strike_line (&sieve, line - rows, columns, rows, progress);
  return evo_progress_is_cancelled (progress) ? -1 : sieve.left;
}

EvoGrid *evo_perfect_find (const EvoQuiet *quiet, size_t enough, EvoProgress *progress) {
  const size_t n = quiet->basis->columns, area = evo_board_count_cells (&quiet->board);
  g_assert (area > 0); /* only a finite board has a basis */
  const size_t affordable = MIN (SEARCH_CELLS / area, MAX_TRIES);
  const gboolean complete = fmpz_cmp_ui (&quiet->count, affordable + 1) <= 0;
  const size_t tries = complete ? fmpz_get_ui (&quiet->count) - 1 : affordable;

  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree EvoCell *coefficients = g_new0 (EvoCell, quiet->basis->rows + 1);
  g_autoptr (EvoGrid) found = evo_grid_new (complete ? tries : MIN (enough, tries), n);
  size_t count = 0;
  for (size_t i = 0; i < tries && count < found->rows && !evo_progress_is_cancelled (progress);
       i++) {
    if (complete)
      evo_quiet_count_up (quiet, coefficients);
    else
      evo_quiet_choose (quiet, random, coefficients);
    g_autoptr (EvoGrid) start = evo_quiet_mix (quiet, quiet->basis, coefficients);
    g_autoptr (EvoPattern) pattern = evo_quiet_get_pattern (quiet, start, 0);
    g_autoptr (EvoGrid) cells = evo_grid_new_from_rect (pattern, evo_pattern_get_bounds (pattern));
    if (!evo_grid_has_zero_line (cells) &&
        g_hash_table_add (seen, g_bytes_new (start->cells, n * sizeof (EvoCell))))
      memcpy (found->cells + count++ * n, start->cells, n * sizeof (EvoCell));
    evo_progress_report (progress, i, tries);
  }
  return evo_grid_resize (found, count, n);
}

gboolean evo_quiet_list_init (EvoQuietList *self, const EvoBoard *board, EvoCell modulus,
                              gboolean symmetric, size_t most_perfect, EvoProgress *progress) {
  self->quiet = evo_quiet_new (board, modulus, symmetric, progress);
  if (self->quiet == NULL)
    return FALSE;
  self->group = evo_quiet_find_group (self->quiet);
  if (most_perfect == 0 || !evo_board_has_squares (board)) {
    self->starts = evo_grid_ref (self->quiet->basis);
  } else {
    self->perfect_count = evo_perfect_count (self->quiet, progress);
    self->starts =
        evo_perfect_find (self->quiet, self->perfect_count != 0 ? most_perfect : 0, progress);
  }
  return !evo_progress_is_cancelled (progress);
}

void evo_quiet_list_clear (EvoQuietList *self) {
  g_clear_pointer (&self->quiet, evo_quiet_unref);
  g_clear_pointer (&self->group, g_array_unref);
  evo_grid_replace (&self->starts, NULL);
}
