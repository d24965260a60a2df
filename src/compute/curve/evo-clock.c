#include "compute/curve/evo-clock.h"

#include <flint/ulong_extras.h>
#include <string.h>

/* The group is Z/m × Z/n, and a point is across·H + along·G. */
typedef struct {
  unsigned across, along;
} Coordinates;

static size_t find_point_of_order (const EvoGroup *group, size_t from, unsigned order) {
  while (evo_group_find_order (group, evo_group_get_point (group, from)) != order)
    from++;
  return from;
}

/* Gives each point its coordinates in g and h. FALSE if a point comes twice: they are no basis. */
static gboolean walk (const EvoGroup *group, EvoProjective g, EvoProjective h, Coordinates *found) {
  EvoProjective point = evo_curve_get_trivial (group->fq->p, 0);
  memset (found, 0xFF, group->size * sizeof *found);
  for (unsigned across = 0; across < group->factors[0]; across++) {
    for (unsigned along = 0; along < group->factors[1]; along++) {
      Coordinates *place = &found[evo_group_get_index (group, point)];
      if (place->along != G_MAXUINT)
        return FALSE;
      *place = (Coordinates){across, along};
      point = evo_curve_add (group->fq, point, g);
    }
    point = evo_curve_add (group->fq, point, h);
  }
  return TRUE;
}

static Coordinates *find_coordinates (const EvoGroup *group) {
  const EvoProjective g =
      evo_group_get_point (group, find_point_of_order (group, 0, group->factors[1]));
  Coordinates *found = g_new (Coordinates, group->size);
  size_t h = find_point_of_order (group, 0, group->factors[0]);
  while (!walk (group, g, evo_group_get_point (group, h), found))
    h = find_point_of_order (group, h + 1, group->factors[0]);
  return found;
}

/* χ(point), in ticks out of n. `ticks` holds χ(H) and χ(G). */
static unsigned apply (Coordinates ticks, Coordinates point, unsigned n) {
  return (ticks.across * point.across + ticks.along * point.along) % n;
}

/* The χ of greatest order that takes `quarter`, the point (0:1:0), to a quarter of the circle. */
static Coordinates choose_homomorphism (const EvoGroup *group, Coordinates quarter) {
  const unsigned n = group->factors[1];
  Coordinates best = {0};
  ulong least_gap = n;
  for (unsigned across = 0; across < n; across += n / group->factors[0])
    for (unsigned along = 0; along < n; along++) {
      const Coordinates ticks = {across, along};
      const ulong gap = n_gcd (n, n_gcd (across, along));
      if (4 * apply (ticks, quarter, n) == n && gap < least_gap) {
        least_gap = gap;
        best = ticks;
      }
    }
  return best;
}

/* Whole orbits take their rings together, so that a symmetry keeps to a ring wherever it can. */
static void choose_rings (EvoClock *self, const EvoGroup *group) {
  g_autofree unsigned *taken = g_new0 (unsigned, self->ticks);
  for (size_t i = group->size; i-- > 0;)
    for (size_t s = 0; s < EVO_SYMMETRIES; s++) {
      EvoClockPlace *place = &self->places[evo_group_get_index (
          group, evo_symmetry_add (&evo_symmetries[s], group->fq, evo_group_get_point (group, i)))];
      if (place->ring == G_MAXUINT)
        place->ring = taken[place->tick]++;
      self->rings = MAX (self->rings, place->ring + 1);
    }
}

EvoClock *evo_clock_new (const EvoGroup *group) {
  g_autofree Coordinates *coordinates = find_coordinates (group);
  const Coordinates ticks = choose_homomorphism (group, coordinates[group->count + 1]);
  EvoClock *self = g_malloc0 (sizeof *self + group->size * sizeof *self->places);
  self->ticks = group->factors[1];
  for (size_t i = 0; i < group->size; i++)
    self->places[i] = (EvoClockPlace){apply (ticks, coordinates[i], self->ticks), G_MAXUINT};
  choose_rings (self, group);
  return self;
}
