#include "render/view/evo-level.h"

#include <math.h>

#define LARGEST_BLOCK_PIXELS 16
#define ROUNDING 1e-9 /* so that exactly one pixel per cell counts as one */

/* By how many octaves the pattern's cells are larger than the smallest that we show. */
static double headroom_of (const EvoPattern *pattern, const EvoCamera *camera) {
  const double smallest = MIN (1, (double) LARGEST_BLOCK_PIXELS / evo_pattern_get_radix (pattern));
  return evo_camera_get_cell_log2 (camera, pattern) - log2 (smallest) + ROUNDING;
}

int evo_level_count_spare_steps (const EvoPattern *pattern, const EvoCamera *camera) {
  return (int) floor (headroom_of (pattern, camera) / log2 (evo_pattern_get_radix (pattern)));
}

double evo_level_get_way_out_of_fade (const EvoPattern *pattern, const EvoCamera *camera) {
  const double step = log2 (evo_pattern_get_radix (pattern));
  const double next = (evo_level_count_spare_steps (pattern, camera) + 1) * step;
  return MAX (headroom_of (pattern, camera) - next + EVO_FADE_OCTAVES, 0);
}

EvoLevel evo_level_choose (const EvoPattern *pattern, const EvoCamera *camera) {
  const double step = log2 (evo_pattern_get_radix (pattern));
  const double cell = evo_camera_get_cell_log2 (camera, pattern) + ROUNDING;
  const unsigned depth = evo_pattern_get_depth (pattern);
  const gboolean sparse = evo_pattern_is_sparse (pattern);
  if (sparse && cell < log2 (EVO_DOT_PIXELS) && cell + depth * step > log2 (EVO_DOT_PIXELS))
    return (EvoLevel){EVO_LEVEL_DOTS, .coarser = depth};
  if (sparse && cell < 0)
    return (EvoLevel){cell + depth * step < 0 ? EVO_LEVEL_SAMPLED : EVO_LEVEL_CELLS,
                      .coarser = depth};

  const int spare = evo_level_count_spare_steps (pattern, camera);
  EvoLevel level = {.coarser = MIN ((unsigned) MAX (-spare, 0), depth)};
  level.kind = cell + level.coarser * step < 0 ? EVO_LEVEL_SAMPLED : EVO_LEVEL_CELLS;
  if (spare < 0 && level.coarser == (unsigned) -spare)
    level.fade = evo_level_get_way_out_of_fade (pattern, camera) / EVO_FADE_OCTAVES;
  return level;
}

gboolean evo_level_shows_every_cell (const EvoPattern *pattern, const EvoCamera *camera) {
  return evo_camera_get_cell_log2 (camera, pattern) + ROUNDING >= 0;
}

EvoLevel evo_level_finer (EvoLevel self) {
  g_assert (self.coarser > 0);
  return (EvoLevel){EVO_LEVEL_SAMPLED, self.coarser - 1, 0, self.not_averaged};
}

EvoLevel evo_level_settle (EvoLevel self) {
  return self.fade > 0.5 ? evo_level_finer (self)
                         : (EvoLevel){self.kind, self.coarser, 0, self.not_averaged};
}
