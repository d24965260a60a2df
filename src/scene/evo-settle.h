/* Decides which fields of a scene act. A field that does not is "idle". A scene keeps its idle
 * fields, so that a quilt comes back after the user has looked at the lights; but an option for one
 * is refused, and a picture is made without them. */
#pragma once

#include "scene/evo-scene.h"

/* Whether a field of the scene would act, whatever its own value is. If not, `why` gives the reason
 * and what would work. Always quick. */
gboolean evo_scene_field_acts (const EvoScene *self, const EvoField *field, EvoOutlet outlet,
                               GError **why);

/* The same, by the name of a field that the scene has. */
gboolean evo_scene_allows (const EvoScene *self, const char *name, EvoOutlet outlet, GError **why);

/* Whether the scene has the named field, and it acts, with a value other than its default. */
gboolean evo_scene_uses (const EvoScene *self, const char *name, EvoOutlet outlet);

/* Whether it shows the chart of another kind, which depends on none of its own kind's fields. */
gboolean evo_scene_hides_kind (const EvoScene *self, EvoOutlet outlet);

/* A copy that gives the same in that outlet, and has the default in each idle field. If
 * evo_scene_hides_kind(), it keeps the fields of the pattern, since it may not be valid without
 * them. */
EvoScene *evo_scene_settle (const EvoScene *self, EvoOutlet outlet);

/* Clears every idle field, even those that evo_scene_settle() would keep. */
void evo_scene_clear_idle (EvoScene *self, EvoOutlet outlet);
