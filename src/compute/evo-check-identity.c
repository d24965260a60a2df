/* Checks of patterns that are too large to count. They rest on g^p = g(x^p, y^p), which is
 * counted each time and not assumed. */
#include "compute/evo-check.h"

#include "compute/evo-evolution.h"
#include "compute/evo-power.h"

#include <string.h>

#define MAX_COLLAPSED_POWER 20000 /* its square is counted */

static gboolean verify_identity (EvoCell p, EvoProgress *progress) {
  g_autoptr (EvoPattern) kernel = evo_evolution_new_single (p, 1, 1);
  g_autoptr (EvoCheck) check = evo_check_cells (kernel, progress);
  g_assert (check == NULL || (evo_five_is_exact (&check->five) && check->five.step == 1));
  return check != NULL;
}

/* Mod 2 the line between two lines of the seed is their sum, spread out. */
static gboolean has_equal_neighbours (EvoPattern *seed) {
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (seed, evo_pattern_get_bounds (seed));
  g_autofree EvoCell *differs = g_new0 (EvoCell, grid->columns);
  for (size_t r = 0; r < grid->rows; r++) {
    const EvoCell *row = grid->cells + r * grid->columns;
    if (r > 0 && memcmp (row, row - grid->columns, grid->columns * sizeof *row) == 0)
      return TRUE;
    for (size_t c = 1; c < grid->columns; c++)
      differs[c] |= row[c] ^ row[c - 1];
  }
  for (size_t c = 1; c < grid->columns; c++)
    if (differs[c] == 0)
      return TRUE;
  return FALSE;
}

/* The lights are the seed's own, spread out, and they fall off the board where the seed's do. */
EvoCheck *evo_check_evolution (EvoPattern *seed, unsigned steps, EvoProgress *progress) {
  const EvoCell p = evo_pattern_get_modulus (seed);
  EvoCheck *check = verify_identity (p, progress) ? evo_check_cells (seed, progress) : NULL;
  if (check == NULL)
    return NULL;
  check->method = EVO_CHECK_IDENTITY;
  check->perfect = check->perfect && (p != 2 || !has_equal_neighbours (seed));
  evo_spots_spread (check->lights, p, steps);
  evo_five_recognise (&check->five, check->lights, p);
  return check;
}

/* Copies of the seed, one on each of the spots. They do not overlap, so the first hundred lights
 * come from the first hundred cells of the seed on the first hundred spots. */
static GArray *lay_copies (const GArray *spots, const GArray *cells, EvoCell p) {
  GArray *lights = evo_spots_new ();
  g_auto (EvoPoint) at = {0};
  for (guint i = 0; i < spots->len * cells->len; i++) {
    const EvoSpot *spot = &g_array_index (spots, EvoSpot, i / cells->len);
    const EvoSpot *cell = &g_array_index (cells, EvoSpot, i % cells->len);
    fmpz_add (&at.x, &spot->at.x, &cell->at.x);
    fmpz_add (&at.y, &spot->at.y, &cell->at.y);
    evo_spots_add (lights, &at.x, &at.y, (EvoCell) (spot->value * cell->value % p));
  }
  evo_spots_sort (lights);
  return g_array_set_size (lights, MIN (lights->len, EVO_LISTED_LIGHTS));
}

/* If m + 1 = d·q, the lights are seed·g^d(x^q, y^q). */
EvoCheck *evo_check_power (EvoGrid *seed, EvoCell p, const fmpz *m, EvoProgress *progress) {
  g_auto (fmpz) d = 0, q = 0;
  fmpz_add_ui (&d, m, 1);
  const unsigned steps = (unsigned) fmpz_remove (&d, &d, &(fmpz){p});
  evo_number_set_power (&q, p, steps);
  if (fmpz_cmp_ui (&d, MAX_COLLAPSED_POWER) > 0 ||
      fmpz_cmp_ui (&q, MAX (seed->rows, seed->columns)) <= 0 || !verify_identity (p, progress))
    return NULL;

  fmpz_sub_ui (&d, &d, 1);
  g_autoptr (EvoGrid) one = evo_grid_new_single (1);
  g_autoptr (EvoPattern) small = evo_power_new (one, p, &d, NULL);
  EvoCheck *check = evo_check_cells (small, progress);
  if (check == NULL)
    return NULL;
  g_autoptr (EvoPattern) reduced = evo_grid_to_pattern (seed, p);
  g_autoptr (GArray) cells = evo_spots_find (reduced, EVO_MAX_QUICK_SEED_CELLS);
  g_autoptr (GArray) spots = check->lights;
  evo_spots_spread (spots, p, steps);
  fmpz_mul_ui (&check->lit, &check->lit, cells->len);
  g_array_set_size (cells, MIN (cells->len, EVO_LISTED_LIGHTS));
  check->lights = lay_copies (spots, cells, p);
  check->method = EVO_CHECK_IDENTITY;
  check->quiet = cells->len == 0; /* g^d has d at (d − 1, 0), and that is on the board */
  check->perfect = FALSE;
  evo_five_recognise (&check->five, check->lights, p);
  return check;
}
