/* A scene says which pattern is meant. It is a plain value, which the command line and the
 * window's controls both edit, and which is checked in one place. */
#pragma once

#include "compute/evo-grid.h"

typedef struct {
  EvoCell modulus;
  EvoGrid *seed; /* NULL for a single 1 */
  unsigned steps;
  gboolean lights;
  EvoRect region; /* empty for the whole pattern */
} EvoScene;

#define EVO_SCENE_INIT ((EvoScene){.modulus = 2, .steps = 1})

void evo_scene_set (EvoScene *self, const EvoScene *other);
void evo_scene_set_seed (EvoScene *self, EvoGrid *seed);
void evo_scene_clear (EvoScene *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoScene, evo_scene_clear)

/* Quick: no cell is computed yet. Refuses a scene whose parts do not go together. */
EvoPattern *evo_scene_build (const EvoScene *self, GError **error);

/* A name for a file, without an extension: "evo-p3-n6". */
char *evo_scene_suggest_name (const EvoScene *self);
