/* The patterns of clicks that leave a given number of lights, with the plus and a prime. */
#pragma once

#include "compute/pattern/evo-grid.h"

#define EVO_MAX_SOUGHT_LIGHTS 10
#define EVO_MAX_SEARCH_SIDE 64

typedef struct {
  EvoCell p;
  unsigned lit;
  unsigned side; /* of a square that holds all the lights */
} EvoSearch;

/* Refuses a search that would take more than some seconds, and names the largest side that would
 * not. It is quick. */
gboolean evo_search_check (EvoSearch self, GError **error);

/* An array of EvoGrid, the smallest first. It has one of each class of patterns that differ only by
 * a shift, a turn, a flip or a factor, and no evolution of another. NULL if cancelled. */
GPtrArray *evo_search_run (EvoSearch asked, EvoProgress *progress);
