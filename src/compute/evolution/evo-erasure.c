#include "compute/evolution/evo-erasure.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-pattern-private.h"
#include "compute/pattern/evo-stencil.h"
#include "compute/pattern/evo-product.h"

#include <flint/ulong_extras.h>

#define VERIFIED_ROWS 16 /* at a time */

/* Cell (X, Y) is the source's cell (X, Y)·spacing + origin. */
typedef struct {
  EvoPattern base;
  fmpz spacing;
  EvoPoint origin;
} Erasure;

static EvoLines source_lines (EvoLineList *list, EvoLines lines, const fmpz *spacing,
                              const fmpz *origin) {
  evo_line_list_init (list, lines.count);
  for (; list->count < lines.count; list->count++) {
    fmpz_set (&list->at[list->count], origin);
    fmpz_addmul (&list->at[list->count], &lines.at[list->count], spacing);
  }
  return evo_line_list_get (list);
}

static void erasure_sample (const EvoPattern *pattern, EvoLines columns, EvoLines rows,
                            EvoCell *out, size_t stride) {
  const Erasure *self = (const Erasure *) pattern;
  g_auto (EvoLineList) across = {0}, down = {0};
  evo_pattern_sample (pattern->source,
                      source_lines (&across, columns, &self->spacing, &self->origin.x),
                      source_lines (&down, rows, &self->spacing, &self->origin.y), out, stride);
}

static void erasure_finalize (EvoPattern *pattern) {
  Erasure *self = (Erasure *) pattern;
  fmpz_clear (&self->spacing);
  evo_point_clear (&self->origin);
}

static gboolean side_fits (const fmpz *length, EvoCell p) {
  return fmpz_fdiv_ui (length, p) == p - 1U && fmpz_cmp_ui (length, p) > 0;
}

/* The first line kept is start + p − 1. */
static void erase_span (fmpz *start, fmpz *length, EvoCell p, const fmpz *spacing, fmpz *origin) {
  fmpz_add_ui (start, start, p - 1U);
  fmpz_addmul_ui (origin, spacing, fmpz_fdiv_ui (start, p));
  fmpz_fdiv_q_ui (start, start, p);
  fmpz_fdiv_q_ui (length, length, p);
}

static gboolean erase_once (Erasure *self, unsigned round, GError **error) {
  EvoRect *bounds = &self->base.bounds;
  const EvoCell p = self->base.modulus;
  if (self->base.bounded) {
    if (!side_fits (&bounds->width, p) || !side_fits (&bounds->height, p)) {
      g_autofree char *rows = evo_number_shorten (&bounds->height),
                      *columns = evo_number_shorten (&bounds->width);
      return evo_refuse (
          error,
          _ ("erasure %u does not fit: the pattern is then %s × %s, and each side must be "
             "one of %u, %u, %u, …"),
          round, rows, columns, 2U * p - 1, 3U * p - 1, 4U * p - 1);
    }
    erase_span (&bounds->x, &bounds->width, p, &self->spacing, &self->origin.x);
    erase_span (&bounds->y, &bounds->height, p, &self->spacing, &self->origin.y);
  }
  fmpz_mul_ui (&self->spacing, &self->spacing, p);
  return TRUE;
}

/* Erases last − first times. A refusal numbers the rounds from first + 1. */
static EvoPattern *erase (EvoPattern *source, unsigned first, unsigned last, GError **error) {
  static const EvoPatternKind kind = {evo_pattern_fill_by_sampling, erasure_sample,
                                      .finalize = erasure_finalize};
  if (first == last)
    return evo_pattern_ref (source);
  Erasure *self = evo_pattern_derive (&kind, sizeof (Erasure), source);
  g_autoptr (EvoPattern) pattern = &self->base;
  fmpz_one (&self->spacing);
  pattern->step -= (int) (last - first);
  pattern->depth = 0;
  pattern->sparse = FALSE;
  fmpz_zero (&pattern->growth);
  for (unsigned round = first + 1; round <= last; round++)
    if (!erase_once (self, round, error))
      return NULL;
  return g_steal_pointer (&pattern);
}

EvoPattern *evo_erasure_new (EvoPattern *source, unsigned times, GError **error) {
  return erase (source, 0, times, error);
}

EvoPattern *evo_erasure_new_of_evolution (EvoPattern *seed, unsigned steps, unsigned times,
                                          GError **error) {
  const EvoCell p = seed->modulus;
  const unsigned undone = evo_stencil_is_plus (&seed->stencil) ? MIN (steps, times) : 0;
  g_autoptr (EvoPattern) scaled = evo_multiple_new (
      seed, undone == 0 ? 1 : (EvoCell) n_powmod (evo_evolution_centre (p), undone, p));
  g_autoptr (EvoPattern) evolved = evo_evolution_new (scaled, steps - undone);
  return erase (evolved, undone, times, error);
}

gboolean evo_erasure_verify (EvoPattern *seed, EvoProgress *progress) {
  g_autoptr (EvoPattern) evolved = evo_evolution_new (seed, 1);
  g_autoptr (EvoPattern) erased = evo_erasure_new (evolved, 1, NULL);
  g_autoptr (EvoPattern) multiple = evo_multiple_new (seed, evo_evolution_centre (seed->modulus));
  g_auto (EvoWindow) whole = {0}, band = {0};
  evo_window_set_rect (&whole, &seed->bounds);
  for (size_t top = 0; top < whole.height; top += VERIFIED_ROWS) {
    evo_window_set_part (&band, &whole, 0, (slong) top, whole.width, VERIFIED_ROWS);
    g_autoptr (EvoGrid) found = evo_grid_new_from_window (erased, &band);
    g_autoptr (EvoGrid) expected = evo_grid_new_from_window (multiple, &band);
    if (!evo_grid_equal (found, expected) || evo_progress_is_cancelled (progress))
      return FALSE;
  }
  return TRUE;
}
