#include "compute/pattern/evo-residues.h"

#include "compute/base/evo-row.h"
#include "compute/pattern/evo-pattern-private.h"

#include <flint/ulong_extras.h>

typedef struct {
  EvoPattern base; /* its source is the first */
  EvoPattern *second;
  /* Cell x of the first lies on cell x·ratio of the second. Their radices differ, so at a coarser
   * level this is more than 1. */
  fmpq ratio;
} Residues;

static EvoPattern *residues_new (EvoPattern *first, EvoPattern *second, const fmpq *ratio);

/* `cells` holds width × height cells of the first pattern, and then as many of the second. */
static void join (const Residues *self, const EvoCell *cells, size_t width, size_t height,
                  EvoCell *out, size_t stride) {
  const EvoCell k = self->base.modulus, one = self->base.source->modulus,
                other = self->second->modulus;
  /* This is 1 mod `one`, and 0 mod `other`. */
  const EvoCell unit = (EvoCell) (other * n_invmod (other % one, one));
  for (size_t j = 0; j < height; j++)
    evo_row_combine (out + j * stride, width, evo_factor (unit, k), cells + j * width,
                     evo_factor ((EvoCell) (k + 1 - unit), k), cells + (height + j) * width, k);
}

static void residues_fill (const EvoPattern *pattern, const EvoWindow *at, EvoCell *out,
                           size_t stride) {
  const Residues *self = (const Residues *) pattern;
  const size_t count = at->width * at->height;
  if (!fmpq_is_one (&self->ratio)) {
    evo_pattern_fill_by_sampling (pattern, at, out, stride);
    return;
  }
  g_autofree EvoCell *cells = g_new (EvoCell, 2 * count);
  evo_pattern_fill (pattern->source, at, cells, at->width);
  evo_pattern_fill (self->second, at, cells + count, at->width);
  join (self, cells, at->width, at->height, out, stride);
}

static EvoLines stretch (EvoLineList *stretched, EvoLines lines, const fmpq *ratio) {
  evo_line_list_init (stretched, lines.count);
  for (; stretched->count < lines.count; stretched->count++) {
    fmpz *line = &stretched->at[stretched->count];
    fmpz_mul (line, &lines.at[stretched->count], fmpq_numref (ratio));
    fmpz_tdiv_q (line, line, fmpq_denref (ratio));
  }
  return evo_line_list_get (stretched);
}

static void residues_sample (const EvoPattern *pattern, EvoLines columns, EvoLines rows,
                             EvoCell *out, size_t stride) {
  const Residues *self = (const Residues *) pattern;
  const size_t count = columns.count * rows.count;
  g_auto (EvoLineList) across = {0}, down = {0};
  g_autofree EvoCell *cells = g_new (EvoCell, 2 * count);
  evo_pattern_sample (pattern->source, columns, rows, cells, columns.count);
  evo_pattern_sample (self->second, stretch (&across, columns, &self->ratio),
                      stretch (&down, rows, &self->ratio), cells + count, columns.count);
  join (self, cells, columns.count, rows.count, out, stride);
}

/* Pairs the first pattern's level with the second's coarsest level that is at least as fine. */
static EvoPattern *residues_coarser (EvoPattern *pattern, unsigned levels) {
  const Residues *self = (const Residues *) pattern;
  g_auto (fmpq) ratio = EVO_FRACTION_ZERO;
  g_auto (fmpz) scale = 0;
  evo_number_set_power (&scale, pattern->radix, levels);
  fmpq_mul_fmpz (&ratio, &self->ratio, &scale);
  fmpz_fdiv_q (&scale, fmpq_numref (&ratio), fmpq_denref (&ratio));
  const unsigned own_levels =
      MIN ((unsigned) fmpz_flog_ui (&scale, self->second->radix), self->second->depth);
  evo_number_set_power (&scale, self->second->radix, own_levels);
  fmpq_div_fmpz (&ratio, &ratio, &scale);
  g_autoptr (EvoPattern) first = evo_pattern_coarser (pattern->source, levels),
                         second = evo_pattern_coarser (self->second, own_levels);
  return residues_new (first, second, &ratio);
}

static EvoPattern *residues_focus (EvoPattern *pattern, const EvoRect *rect) {
  const Residues *self = (const Residues *) pattern;
  if (!fmpq_is_one (&self->ratio))
    return evo_cutout_new (pattern, rect);
  g_autoptr (EvoPattern) first = evo_pattern_focus (pattern->source, rect),
                         second = evo_pattern_focus (self->second, rect);
  return evo_residues_join (first, second);
}

static void residues_finalize (EvoPattern *pattern) {
  Residues *self = (Residues *) pattern;
  evo_pattern_unref (self->second);
  fmpq_clear (&self->ratio);
}

static EvoPattern *residues_new (EvoPattern *first, EvoPattern *second, const fmpq *ratio) {
  static const EvoPatternKind kind = {residues_fill, residues_sample, residues_coarser,
                                      residues_focus, .finalize = residues_finalize};
  Residues *self = evo_pattern_derive (&kind, sizeof (Residues), first);
  self->base.modulus = (EvoCell) (first->modulus * second->modulus);
  self->base.sparse = FALSE;
  self->second = evo_pattern_ref (second);
  fmpq_set (&self->ratio, ratio);
  return &self->base;
}

EvoPattern *evo_residues_join (EvoPattern *first, EvoPattern *second) {
  return residues_new (first, second, &(fmpq){1, 1});
}
