#include "scene/evo-sweep.h"

#include "compute/evolution/evo-power.h"

#include <flint/fmpz_vec.h>

#define USUAL_SPAN 100
#define USUAL_PACE 7

/* The knob covers the field's whole range, or else a stretch that doubles to hold the value. */
void evo_sweep_init (EvoSweep *self, const EvoScene *scene, const EvoView *view) {
  const EvoField *field = evo_scene_find_field (scene, scene->kind->swept_field);
  g_auto (fmpz) value = 0;
  evo_scene_get_moment (scene, &value);
  *self = (EvoSweep){.high = USUAL_SPAN, .pace = USUAL_PACE};
  fmpz_set_d (&self->least, field->least);
  fmpz_set (&self->low, &self->least);
  if (field->most > 0)
    fmpz_set_d (&self->most, field->most);
  else
    evo_number_set_power (&self->most, 10, EVO_MAX_POWER_DIGITS);
  while (fmpz_cmp (&self->high, &value) < 0)
    fmpz_mul_ui (&self->high, &self->high, 2);
  if (fmpz_cmp (&self->high, &self->most) > 0)
    fmpz_set (&self->high, &self->most);
  fmpz_set (&self->end, &self->high);
  if (scene->kind->fit_sweep != NULL)
    scene->kind->fit_sweep (scene, view, self);
}

void evo_sweep_clear (EvoSweep *self) {
  fmpz *const numbers[] = {&self->least, &self->most, &self->low, &self->high, &self->end};
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    fmpz_zero (numbers[i]);
  _fmpz_vec_zero (self->marks, EVO_MAX_SWEEP_MARKS);
}
