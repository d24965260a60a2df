#include "compute/curve/evo-waves.h"

#include <flint/ulong_extras.h>

#define NAMED_WAVES 4

uint32_t evo_wave_get_exponent (EvoWave self, uint32_t units, const EvoPoint *cell) {
  return (uint32_t) ((self.phase + self.a * fmpz_fdiv_ui (&cell->x, units) +
                      (units - self.b) * fmpz_fdiv_ui (&cell->y, units)) %
                     units);
}

gboolean evo_wave_check (EvoWave self, EvoCell p, unsigned degree, GError **error) {
  const uint32_t units = evo_fq_count_units (p, degree);
  if (MAX (MAX (self.a, self.b), self.phase) < units &&
      evo_fq_powers_cancel (p, degree,
                            (uint32_t[]){0, self.a, units - self.a, self.b, units - self.b}, 5))
    return TRUE;
  g_autoptr (EvoGroup) group = evo_group_new_without_factors (p, degree);
  g_autoptr (GArray) all = evo_waves_list_all (group);
  g_autoptr (GString) some = g_string_new (NULL);
  for (guint i = 0; i < MIN (all->len, NAMED_WAVES); i++)
    g_string_append_printf (some, "%s%u,%u", i > 0 ? "; " : "", g_array_index (all, EvoWave, i).a,
                            g_array_index (all, EvoWave, i).b);
  if (all->len == 0)
    return evo_refuse (error,
                       _ ("over the field of %u elements the curve has only trivial points, which "
                          "have no wave; try --field %u"),
                       units + 1, degree + 1);
  return evo_refuse (error,
                     _ ("(t^%u, t^%u) is not a point of the curve over the field of %u elements; "
                        "these waves are on it: %s"),
                     self.a, self.b, units + 1, some->str);
}

EvoWave evo_wave_move (EvoWave self, const EvoSymmetry *symmetry, uint32_t units) {
  uint32_t moved[2];
  for (size_t r = 0; r < 2; r++)
    moved[r] = (uint32_t) (symmetry->matrix[r][0] * (gssize) self.a +
                           symmetry->matrix[r][1] * (gssize) self.b + units) %
               units;
  return (EvoWave){moved[0], moved[1], self.phase};
}

void evo_wave_list_orbit (EvoWave self, uint32_t units, GArray *waves) {
  const guint first = waves->len;
  for (size_t s = 0; s < EVO_SYMMETRIES; s++) {
    const EvoWave image = evo_wave_move (self, &evo_symmetries[s], units);
    guint same = first;
    while (same < waves->len && (g_array_index (waves, EvoWave, same).a != image.a ||
                                 g_array_index (waves, EvoWave, same).b != image.b))
      same++;
    if (same == waves->len)
      g_array_append_val (waves, image);
  }
}

/* Whether the sum is 0 everywhere. Each row and column obeys a recurrence whose roots are the
 * conjugates of a^±1 and b^±1. There are at most 4·degree, so a square of that side decides. */
static gboolean vanishes (const GArray *waves, uint32_t phase, const EvoFq *fq) {
  const slong side = (slong) 4 * fq->degree;
  for (slong cell = 0; cell < side * side; cell++) {
    unsigned sum = 0;
    for (guint i = 0; i < waves->len; i++) {
      const uint32_t exponent = evo_wave_get_exponent (g_array_index (waves, EvoWave, i), fq->units,
                                                       &(EvoPoint){cell % side, cell / side});
      sum += fq->traces[(exponent + phase) % fq->units];
    }
    if (sum % fq->p != 0)
      return FALSE;
  }
  return TRUE;
}

uint32_t evo_wave_find_phase (EvoWave self, const EvoFq *fq, gboolean with_orbit) {
  g_autoptr (GArray) waves = evo_waves_new_list ();
  uint32_t phase = 0;
  evo_wave_list_orbit ((EvoWave){self.a, self.b, 0}, fq->units, waves);
  if (!with_orbit)
    g_array_set_size (waves, 1);
  while (vanishes (waves, phase, fq))
    phase++;
  return phase;
}

GArray *evo_waves_list_all (const EvoGroup *group) {
  const EvoFq *fq = group->fq;
  GArray *waves = evo_waves_new_list ();
  for (uint32_t a = 0; a < fq->units; a++) {
    const uint32_t first = group->firsts[fq->powers[a]], end = group->firsts[fq->powers[a] + 1];
    if (first == end)
      continue;
    const uint32_t one = fq->logs[group->points[first].at.y],
                   other = fq->logs[group->points[end - 1].at.y];
    g_array_append_vals (waves, ((EvoWave[]){{a, MIN (one, other), 0}, {a, MAX (one, other), 0}}),
                         end - first);
  }
  return waves;
}

void evo_waves_get_period (const GArray *waves, uint32_t units, uint32_t *width, uint32_t *height) {
  ulong across = units, down = units;
  for (guint i = 0; i < waves->len; i++) {
    across = n_gcd (across, g_array_index (waves, EvoWave, i).a);
    down = n_gcd (down, g_array_index (waves, EvoWave, i).b);
  }
  *width = units / (uint32_t) across;
  *height = units / (uint32_t) down;
}
