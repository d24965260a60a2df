/* The options that name a scene, which mean the same in every command and in the window. They are
 * made from the fields of all kinds. */
#pragma once

#include "scene/evo-scene.h"

typedef struct EvoSceneOptions EvoSceneOptions;

EvoSceneOptions *evo_scene_options_new (EvoFieldUse use);
void evo_scene_options_free (EvoSceneOptions *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoSceneOptions, evo_scene_options_free)

/* Entries for a GOptionContext, whose parsing fills `self`. They belong to `self`. */
const GOptionEntry *evo_scene_options_list (EvoSceneOptions *self);

/* As typed, or "true" for a flag. NULL if it was not given. */
const char *evo_scene_options_get (const EvoSceneOptions *self, const char *name);

/* Sets an option as if it had been typed. NULL unsets it. */
void evo_scene_options_set (EvoSceneOptions *self, const char *name, const char *text);

/* Whether any was given that says which pattern is meant. */
gboolean evo_scene_options_name_pattern (const EvoSceneOptions *self);

/* Reads the options, and the files that they name, into a valid scene. */
EvoScene *evo_scene_options_apply (EvoSceneOptions *self, GError **error);

/* The same, starting from a scene as if --scene had named it. That may be NULL. */
EvoScene *evo_scene_options_apply_to (EvoSceneOptions *self, const EvoScene *start, GError **error);

/* Refuses any option that does nothing to the scene which they gave, in that outlet. An idle field
 * that came from a file is no fault. */
gboolean evo_scene_options_check (const EvoSceneOptions *self, const EvoScene *scene,
                                  EvoOutlet outlet, GError **error);

/* Takes from the scene a title or a note that these options did not give. Nor is its caption TeX
 * unless they say so, since the scene may come from anyone. */
void evo_scene_options_drop_stored_words (const EvoSceneOptions *self, EvoScene *scene);

/* What the readers of those files assumed, as an array of strings; or NULL. */
GPtrArray *evo_scene_options_get_notes (const EvoSceneOptions *self);
