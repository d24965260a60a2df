/* What there is to say about a position of the live board. */
#pragma once

#include "compute/evo-five.h"
#include "compute/evo-position.h"

typedef struct {
  uint64_t lit, ghosts; /* the first count includes the second */
  uint64_t owed_clicks;
  gboolean quiet, perfect; /* of the clicks, on a finite board that has some */
  EvoFive five;            /* of the clicks */
  EvoRect clicked, extent; /* on the infinite grid: around the clicks, and around all there is */
} EvoSummary;

/* Takes time in proportion to the cells. */
void evo_summary_init (EvoSummary *self, const EvoPosition *position);
void evo_summary_clear (EvoSummary *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoSummary, evo_summary_clear)
