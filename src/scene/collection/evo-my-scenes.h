/* The user's own collections, and the changes that they make to the one in use. Changes are made in
 * order, on a worker, and any number can be undone. It belongs to the main thread.
 *
 * Signals: "changed", when the folder has been read again; "added"; "imported"; and "failed"
 * (GError). */
#pragma once

#include "scene/collection/evo-collection.h"
#include "scene/text/evo-scene-file.h"

#define EVO_TYPE_MY_SCENES (evo_my_scenes_get_type ())
G_DECLARE_FINAL_TYPE (EvoMyScenes, evo_my_scenes, EVO, MY_SCENES, GObject)

/* The folder is made when it is first needed. */
EvoMyScenes *evo_my_scenes_new (const char *folder);

/* NULL until it has been read, which follows each of the calls below. Its title is its name. */
EvoCollection *evo_my_scenes_get_collection (EvoMyScenes *self);
gboolean evo_my_scenes_can_undo (EvoMyScenes *self);

/* Of all but the first collection, whose name is NULL. Known once the collection is. */
const char *const *evo_my_scenes_get_names (EvoMyScenes *self);

/* These change which collection is in use. Renaming the first moves its scenes to a new one, and it
 * cannot be removed. The list to import must have a title. */
void evo_my_scenes_choose (EvoMyScenes *self, const char *name);
void evo_my_scenes_create (EvoMyScenes *self, const char *name);
void evo_my_scenes_rename (EvoMyScenes *self, const char *name);
void evo_my_scenes_remove (EvoMyScenes *self);
void evo_my_scenes_import (EvoMyScenes *self, const EvoSceneList *list);

void evo_my_scenes_read (EvoMyScenes *self);
void evo_my_scenes_add (EvoMyScenes *self, const EvoScene *scene);
void evo_my_scenes_undo (EvoMyScenes *self);

/* Captioning, updating and deleting refuse an entry whose file has changed since it was read, as
 * another window may do. An empty title or note means none. Moving changes no scene's file, and its
 * `direction` is 1 or −1. */
void evo_my_scenes_caption (EvoMyScenes *self, const EvoEntry *entry, const char *title,
                            const char *note);
/* The entry keeps its title and its note. */
void evo_my_scenes_update (EvoMyScenes *self, const EvoEntry *entry, const EvoScene *scene);
void evo_my_scenes_move (EvoMyScenes *self, const EvoEntry *entry, int direction);
void evo_my_scenes_delete (EvoMyScenes *self, const EvoEntry *entry);
