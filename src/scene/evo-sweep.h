/* The slider of a kind's swept field, and what its Play button does. */
#pragma once

#include "scene/evo-scene.h"

#define EVO_MAX_SWEEP_MARKS 16

struct EvoSweep {
  fmpz least, most; /* of what may be typed */
  fmpz low, high;   /* of the stretch that the knob covers */
  fmpz end;         /* playing stops here, and from here it starts again at `low` */
  double pace;      /* how many values it plays in a second */
  fmpz marks[EVO_MAX_SWEEP_MARKS];
  size_t mark_count;
  gboolean follows_view; /* the stretch and the end depend on the zoom, and need a view */
};

/* The scene's kind must have a swept field. `view` shows the scene, or is NULL. */
void evo_sweep_init (EvoSweep *self, const EvoScene *scene, const EvoView *view);
void evo_sweep_clear (EvoSweep *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoSweep, evo_sweep_clear)
