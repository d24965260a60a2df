/* Checks of patterns that are too large to count. They rest on the identity g^p = g(x^p, y^p),
 * which is verified cell by cell each time. */
#include "compute/analysis/evo-check.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-power.h"

#include <flint/ulong_extras.h>
#include <string.h>

#define MAX_COLLAPSED_POWER 20000 /* the largest d for which the lights of g^(d−1) are counted */

static gboolean verify_identity (EvoCell p, const EvoStencil *stencil, EvoProgress *progress) {
  EvoTerm terms[EVO_MAX_TERMS];
  g_autoptr (EvoGrid) one = evo_grid_new_single (1);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern_with (one, p, stencil),
                         kernel = evo_evolution_new (seed, 1);
  g_autoptr (EvoCheck) check = evo_check_cells (kernel, progress);
  if (check == NULL)
    return FALSE;
  const size_t count = evo_stencil_list (stencil, p, terms);
  g_assert (fmpz_equal_ui (&check->lit, count));
  for (size_t i = 0; i < MIN (count, check->lights->len); i++) {
    const EvoNonzeroCell *light = &g_array_index (check->lights, EvoNonzeroCell, i);
    g_assert (light->value == terms[i].weight &&
              evo_point_equal (&light->at,
                               &(EvoPoint){(slong) p * terms[i].dx, (slong) p * terms[i].dy}));
  }
  return TRUE;
}

/* With reach r and q = p^n, step n extends r·(q − 1) cells past the spread seed. So its board holds
 * ⌊r − r/q⌋ more lines of the seed's lights on each side: none for a stencil within 3×3. */
static void widen (fmpz *start, fmpz *length, size_t reach, EvoCell p, unsigned steps) {
  const size_t more = reach - evo_count_parts (reach, n_pow (p, MIN (steps, 3)));
  fmpz_sub_ui (start, start, more);
  fmpz_add_ui (length, length, 2 * more);
}

/* Whether two neighbouring rows or columns are equal. Mod 2, evolution puts their spread sum
 * between them, which is then a line of zeros: the result is not perfect. */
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

/* The lights of step n are those of the seed, spread p^n apart. */
EvoCheck *evo_check_evolution (EvoPattern *seed, unsigned steps, EvoProgress *progress) {
  const EvoCell p = evo_pattern_get_modulus (seed);
  const EvoStencil *stencil = evo_pattern_get_stencil (seed);
  g_auto (EvoRect) board = {0};
  evo_rect_set (&board, evo_pattern_get_bounds (seed));
  const EvoWrap wrap = evo_pattern_get_wrap (seed);
  widen (&board.x, &board.width, wrap & EVO_WRAP_X ? 0 : evo_stencil_reach_x (stencil), p, steps);
  widen (&board.y, &board.height, wrap & EVO_WRAP_Y ? 0 : evo_stencil_reach_y (stencil), p, steps);
  g_autoptr (EvoPattern) widened = evo_wrap_new (evo_wrap_unroll (seed), &board, wrap);
  EvoCheck *check =
      verify_identity (p, stencil, progress) ? evo_check_cells (widened, progress) : NULL;
  if (check == NULL)
    return NULL;
  check->method = EVO_CHECK_IDENTITY;
  check->perfect_unknown =
      check->quiet && (!evo_stencil_is_plus (stencil) || wrap != EVO_WRAP_NONE);
  check->perfect =
      check->perfect && !check->perfect_unknown && (p != 2 || !has_equal_neighbours (seed));
  evo_nonzero_cells_spread (check->lights, p, steps);
  evo_check_recognise (check, p, stencil);
  return check;
}

/* Lays a copy of the seed's `cells` on each of the `places`. The copies do not overlap, so the
 * first EVO_LISTED_LIGHTS lights need only that many of each list. */
static GArray *lay_copies (const GArray *places, const GArray *cells, EvoCell p) {
  GArray *lights = evo_nonzero_cells_new ();
  g_auto (EvoPoint) at = {0};
  for (guint i = 0; i < places->len * cells->len; i++) {
    const EvoNonzeroCell *place = &g_array_index (places, EvoNonzeroCell, i / cells->len);
    const EvoNonzeroCell *cell = &g_array_index (cells, EvoNonzeroCell, i % cells->len);
    fmpz_add (&at.x, &place->at.x, &cell->at.x);
    fmpz_add (&at.y, &place->at.y, &cell->at.y);
    evo_nonzero_cells_add (lights, &at.x, &at.y, (EvoCell) (place->value * cell->value % p));
  }
  evo_nonzero_cells_sort (lights);
  return g_array_set_size (lights, MIN (lights->len, EVO_LISTED_LIGHTS));
}

/* If m + 1 = d·q, the lights are seed·g^d(x^q, y^q). */
EvoCheck *evo_check_power (EvoGrid *seed, EvoCell p, const EvoStencil *stencil, const fmpz *m,
                           EvoProgress *progress) {
  g_auto (fmpz) d = 0, q = 0;
  fmpz_add_ui (&d, m, 1);
  const unsigned steps = (unsigned) fmpz_remove (&d, &d, &(fmpz){p});
  evo_number_set_power (&q, p, steps);
  if (fmpz_cmp_ui (&d, MAX_COLLAPSED_POWER / MAX (evo_stencil_reach (stencil), 1)) > 0 ||
      fmpz_cmp_ui (&q, MAX (seed->rows, seed->columns)) <= 0 ||
      !verify_identity (p, stencil, progress))
    return NULL;

  fmpz_sub_ui (&d, &d, 1);
  g_autoptr (EvoGrid) one = evo_grid_new_single (1);
  g_autoptr (EvoPattern) small = evo_power_new (one, p, stencil, &d, NULL);
  g_autoptr (EvoCheck) check = evo_check_cells (small, progress);
  if (check == NULL || check->quiet) /* never quiet with the plus */
    return NULL;
  g_autoptr (EvoPattern) reduced = evo_grid_to_pattern (seed, p);
  g_autoptr (GArray) cells = evo_nonzero_cells_find (reduced, EVO_MAX_QUICK_SEED_CELLS);
  g_autoptr (GArray) places = check->lights;
  evo_nonzero_cells_spread (places, p, steps);
  fmpz_mul_ui (&check->lit, &check->lit, cells->len);
  g_array_set_size (cells, MIN (cells->len, EVO_LISTED_LIGHTS));
  check->lights = lay_copies (places, cells, p);
  check->method = EVO_CHECK_IDENTITY;
  check->quiet = cells->len == 0; /* a light on the small board has its copies on the large */
  check->perfect = FALSE;
  evo_check_recognise (check, p, stencil);
  return g_steal_pointer (&check);
}
