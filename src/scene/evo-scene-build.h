/* From a scene to its cells, and to the view that draws them. The functions that take an
 * EvoProgress may take time. All but evo_scene_validate() need a valid scene. */
#pragma once

#include "scene/evo-scene.h"

/* Refuses a scene whose parts do not go together. */
gboolean evo_scene_validate (const EvoScene *self, GError **error);

/* Whether building its clicks computes no cell. Otherwise that belongs on a worker. */
gboolean evo_scene_is_quick (const EvoScene *self);
/* If TRUE, evo_scene_build_clicks() gives the same for both, so the clicks can be used again. */
gboolean evo_scene_has_same_clicks (const EvoScene *self, const EvoScene *other);
/* A quick pattern with the bounds and scale of the clicks, which is all that a camera needs. Not
 * for a kind that holds a board. */
EvoPattern *evo_scene_outline (const EvoScene *self);

/* The seed of any kind that has a field of that name, as a pattern. */
EvoPattern *evo_scene_get_seed_pattern (const EvoScene *scene);

/* The kind's pattern, erased. NULL if cancelled. */
EvoPattern *evo_scene_build_clicks (const EvoScene *self, EvoProgress *progress);

/* The clicks or their lights, cut to the region: the cells that a command works on. */
EvoPattern *evo_scene_build (const EvoScene *self, EvoProgress *progress, GError **error);

/* Cuts a pattern of the scene down to the part that is not 0, if its kind knows of one. */
EvoPattern *evo_scene_trim (const EvoScene *self, EvoPattern *pattern);

/* The one way from a scene to a picture: the canvas, previews, exports and movies all draw what
 * this gives. It sets all of the view but its size and where its camera looks.
 *
 * `*clicks` is a cache of evo_scene_build_clicks(): it is used if set, and filled if NULL. A chart
 * that has its own cells leaves it alone. FALSE if cancelled. */
gboolean evo_scene_make_view (const EvoScene *self, EvoPattern **clicks, EvoView *view,
                              EvoProgress *progress);

/* The quick part of evo_scene_make_view(): averaging, diamonds, the turn and the cells' shape. */
void evo_scene_style_view (const EvoScene *self, EvoView *view);

/* Checks `pattern`, which was built from the scene and has bounds, as clicks. Up to `most_cells` it
 * counts them all; past that it needs an identity, and refuses a scene that has none. */
EvoCheck *evo_scene_check (const EvoScene *self, EvoPattern *pattern, uint64_t most_cells,
                           EvoProgress *progress, GError **error);
