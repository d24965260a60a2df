/* Waves over any finite field: some that were chosen, or all of them. */
#pragma once

#include "scene/kinds/curve/evo-curve-scene.h"

#define EVO_MAX_WAVES 64

typedef struct {
  unsigned degree; /* 0 stands for 1 */

  GArray *waves;    /* of EvoWave, never changed; NULL for none */
  unsigned trivial; /* with no waves, the index of the chosen trivial point */
  gboolean orbit;

  gboolean all;   /* never read: it only gives `--wave all` a field */
  EvoStart terms; /* how many terms of the sum are added; all, unless it is given */
} EvoWaveParameters;

extern const EvoKind evo_kind_wave, evo_kind_wave_sum;
