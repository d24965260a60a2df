#include "compute/evo-five.h"

#include "compute/evo-prime.h"

/* Row by row. */
static const int plus[5][2] = {{0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}};

void evo_five_clear (EvoFive *self) {
  evo_point_clear (&self->centre);
  evo_point_clear (&self->stray.at);
  *self = (EvoFive){0};
}

static void place_on_plus (EvoPoint *at, const EvoPoint *centre, size_t arm, const fmpz *length) {
  evo_point_set (at, centre);
  fmpz_addmul (&at->x, length, &(fmpz){plus[arm][0]});
  fmpz_addmul (&at->y, length, &(fmpz){plus[arm][1]});
}

/* Five equal lights in a plus with arms p^step long are k0·g^(p^step). */
static gboolean match (EvoFive *self, const GArray *lights, EvoCell modulus) {
  if (lights->len != 5)
    return FALSE;
  const EvoSpot *spots = &g_array_index (lights, EvoSpot, 0), *middle = &spots[2];
  g_auto (fmpz) length = 0;
  g_auto (EvoPoint) expected = {0};
  fmpz_sub (&length, &spots[4].at.y, &middle->at.y);
  for (size_t arm = 0; arm < 5; arm++) {
    place_on_plus (&expected, &middle->at, arm, &length);
    if (spots[arm].value != middle->value || !evo_point_equal (&spots[arm].at, &expected))
      return FALSE;
  }
  const slong step = evo_is_prime (modulus) ? fmpz_remove (&length, &length, &(fmpz){modulus}) : 0;
  if (!fmpz_is_one (&length))
    return FALSE;
  self->k0 = middle->value;
  self->step = (unsigned) step;
  evo_point_set (&self->centre, &middle->at);
  return TRUE;
}

static void add_light (GArray *lights, const EvoPoint *at, EvoCell amount, EvoCell modulus) {
  for (guint i = 0; i < lights->len; i++) {
    EvoSpot *spot = &g_array_index (lights, EvoSpot, i);
    if (evo_point_equal (&spot->at, at)) {
      spot->value = (EvoCell) ((spot->value + amount) % modulus);
      if (spot->value == 0)
        g_array_remove_index (lights, i);
      return;
    }
  }
  evo_spots_add (lights, &at->x, &at->y, amount);
}

static gboolean match_without (EvoFive *self, const GArray *lights, const EvoSpot *stray,
                               EvoCell modulus) {
  g_autoptr (GArray) rest = evo_spots_new ();
  g_auto (EvoPoint) at = {0};
  for (guint i = 0; i < lights->len; i++) {
    const EvoSpot *spot = &g_array_index (lights, EvoSpot, i);
    evo_spots_add (rest, &spot->at.x, &spot->at.y, spot->value);
  }
  for (size_t arm = 0; arm < 5; arm++) {
    place_on_plus (&at, &stray->at, arm, &(fmpz){1});
    add_light (rest, &at, (EvoCell) (modulus - stray->value), modulus);
  }
  evo_spots_sort (rest);
  return match (self, rest, modulus);
}

/* A stray click lights a small plus. At least one arm of it falls on none of the five, and so
 * shows the stray's own value: try each light as each arm. */
void evo_five_recognise (EvoFive *self, const GArray *lights, EvoCell modulus) {
  evo_five_clear (self);
  if (lights->len > 10 || match (self, lights, modulus))
    return;
  for (size_t guess = 0; guess < 5 * (size_t) lights->len; guess++) {
    const EvoSpot *spot = &g_array_index (lights, EvoSpot, guess / 5);
    place_on_plus (&self->stray.at, &spot->at, guess % 5, &(fmpz){1});
    self->stray.value = spot->value;
    /* Any two clicks would be step 0 and a stray, which says nothing. */
    if (match_without (self, lights, &self->stray, modulus) && self->step > 0)
      return;
  }
  evo_five_clear (self);
}

char *evo_five_describe (const EvoFive *self, char *(*describe) (const EvoPoint *) ) {
  if (self->k0 == 0)
    return NULL;
  g_autofree char *centre = describe (&self->centre), *stray = describe (&self->stray.at);
  if (self->stray.value == 0)
    return g_strdup_printf (_ ("The clicks are step %u of k0 = %u, centred on %s."), self->step,
                            self->k0, centre);
  return g_strdup_printf (
      _ ("The clicks would be step %u of k0 = %u, but the cell at %s is %u too high."), self->step,
      self->k0, stray, self->stray.value);
}
