#include "compute/curve/evo-wave-sum.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-grid.h"

static gboolean is_least_conjugate (EvoWave wave, const EvoFq *fq) {
  EvoWave other = wave;
  for (unsigned i = 1; i < fq->degree; i++) {
    other = evo_wave_conjugate (other, fq->p, fq->units);
    if (other.a < wave.a || (other.a == wave.a && other.b < wave.b))
      return FALSE;
  }
  return TRUE;
}

/* A point of a smaller field has fewer conjugates. Their sum is still a trace from the large field,
 * once it is multiplied by an element whose trace down to the small one is 1. */
static uint32_t find_phase (const EvoFq *fq, unsigned subfield) {
  const uint32_t size = evo_fq_count_units (fq->p, subfield) + 1;
  for (uint32_t phase = 0;; phase++) {
    EvoElement trace = 0;
    for (uint32_t i = 0, log = phase; i < fq->degree / subfield; i++, log = log * size % fq->units)
      trace = evo_fq_add (fq, trace, fq->powers[log]);
    if (trace == 1)
      return phase;
  }
}

GArray *evo_wave_sum_list (EvoCell p, unsigned degree) {
  g_autoptr (EvoGroup) group = evo_group_new_without_factors (p, degree);
  g_autoptr (GArray) all = evo_waves_list_all (group);
  GArray *terms = evo_waves_new_list ();
  for (guint i = 0; i < all->len; i++) {
    EvoWave wave = g_array_index (all, EvoWave, i);
    if (!is_least_conjugate (wave, group->fq))
      continue;
    wave.phase = find_phase (group->fq, evo_fq_find_subfield (group->fq, wave.a, wave.b));
    g_array_append_val (terms, wave);
  }
  return terms;
}

size_t evo_wave_sum_count_agreeing (const EvoPattern *sum, unsigned degree) {
  const EvoCell p = evo_pattern_get_modulus (sum);
  const size_t side = evo_fq_count_units (p, degree);
  g_autoptr (EvoPattern) evolution = evo_evolution_new_single (p, 1, degree);
  /* The step reaches one side from (0, 0), so its corner wraps to (0, 0) too. */
  g_autoptr (EvoGrid)
      step = evo_grid_new_from_rect (evolution, evo_pattern_get_bounds (evolution)),
      torus = evo_grid_new_from_rect (sum, &(EvoRect){0, 0, (slong) side, (slong) side});
  size_t agreeing = 0;
  for (size_t y = 0; y < side; y++)
    for (size_t x = 0; x < side; x++) {
      unsigned total = evo_grid_get (torus, y, x);
      for (size_t row = y; row < step->rows; row += side)
        for (size_t column = x; column < step->columns; column += side)
          total += evo_grid_get (step, row, column);
      agreeing += total % p == (x == 0 && y == 0);
    }
  return agreeing;
}
