/* What a pixel shows when cells are smaller than it.
 *
 * Averaging the cells turns a deep pattern black or grey, and taking every p^k-th cell gives c_p^k
 * times an earlier step, which is blank for p = 7. So we show that earlier step itself: the deepest
 * whose cells are a pixel or more. If those would be large blocks, the next step is sampled; its
 * stride is then below p, which avoids the factor c_p. */
#pragma once

#include "render/view/evo-camera.h"

typedef enum {
  EVO_LEVEL_CELLS,   /* every cell has a pixel or more */
  EVO_LEVEL_SAMPLED, /* each pixel shows the cell at its middle */
  EVO_LEVEL_DOTS,    /* the few non-zero cells of a sparse pattern, enlarged */
  EVO_LEVEL_AVERAGE, /* on request: the mean of the cells under each pixel */
} EvoLevelKind;

#define EVO_DOT_PIXELS 3
#define EVO_FADE_OCTAVES 0.25

typedef struct {
  EvoLevelKind kind;
  unsigned coarser;      /* as for evo_pattern_coarser() */
  double fade;           /* how much of the next finer level to mix in, from 0 to 1 */
  gboolean not_averaged; /* though that was asked for */
} EvoLevel;

EvoLevel evo_level_choose (const EvoPattern *pattern, const EvoCamera *camera);

/* Whether each of the pattern's own cells has a pixel or more. */
gboolean evo_level_shows_every_cell (const EvoPattern *pattern, const EvoCamera *camera);

/* The level that a fade leads to. */
EvoLevel evo_level_finer (EvoLevel self);

/* The level that has the larger share, unmixed. */
EvoLevel evo_level_settle (EvoLevel self);

/* How far to zoom out, in octaves, to be clear of any fade at any step. 0 if it is clear now. */
double evo_level_get_way_out_of_fade (const EvoPattern *pattern, const EvoCamera *camera);

/* How many steps beyond the pattern's own this camera could show. Negative if it shows fewer. */
int evo_level_count_spare_steps (const EvoPattern *pattern, const EvoCamera *camera);
