/* A scene says which pattern is meant. It is a plain value, which the command line and the
 * window's controls both edit, and which is checked in one place. */
#pragma once

#include "compute/evo-check.h"

typedef enum {
  EVO_SCENE_STEPS,   /* the seed, evolved */
  EVO_SCENE_POWER,   /* the seed times a power of g */
  EVO_SCENE_CHASE,   /* the half-plane chase from the seed's one cell */
  EVO_SCENE_COLUMNS, /* the column chase from the seed's two columns */
  EVO_SCENE_CURVE,   /* the pattern of the point whose a and b are the seed's two cells */
} EvoSceneKind;

typedef struct {
  EvoCell modulus;
  EvoGrid *seed; /* NULL for a single 1 */
  EvoSceneKind kind;
  unsigned steps;
  fmpz power;
  /* Then, in this order: */
  unsigned erasures;
  gboolean lights;
  EvoRect region; /* empty for the whole pattern */
} EvoScene;

#define EVO_SCENE_INIT ((EvoScene){.modulus = 2, .steps = 1})

void evo_scene_set (EvoScene *self, const EvoScene *other);
void evo_scene_set_seed (EvoScene *self, EvoGrid *seed);
void evo_scene_clear (EvoScene *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoScene, evo_scene_clear)

/* A new reference, and never NULL. */
EvoGrid *evo_scene_get_seed (const EvoScene *self);

/* Refuses a scene whose parts do not go together. Always quick. */
gboolean evo_scene_validate (const EvoScene *self, GError **error);

/* Whether building it computes no cell. Otherwise that belongs on a worker. */
gboolean evo_scene_is_quick (const EvoScene *self);

/* Validates it too. */
EvoPattern *evo_scene_build (const EvoScene *self, EvoProgress *progress, GError **error);

/* Checks `pattern`, which was built from the scene and has bounds, as clicks. Up to `most_cells` it
 * counts them all; past that it needs an identity, and refuses a scene that has none. */
EvoCheck *evo_scene_check (const EvoScene *self, EvoPattern *pattern, uint64_t most_cells,
                           EvoProgress *progress, GError **error);

/* A name for a file, without an extension: "evo-p3-n6". */
char *evo_scene_suggest_name (const EvoScene *self);
