/* The user's own collection, and the changes that they make to its folder. Changes are made in
 * order, on a worker, and any number can be undone. It belongs to the main thread.
 *
 * Signals: "changed", when the folder has been read again; "added"; and "failed" (GError). */
#pragma once

#include "scene/collection/evo-collection.h"

#define EVO_TYPE_MY_SCENES (evo_my_scenes_get_type ())
G_DECLARE_FINAL_TYPE (EvoMyScenes, evo_my_scenes, EVO, MY_SCENES, GObject)

char *evo_my_scenes_get_usual_folder (void);

/* The folder is made when it is first needed. */
EvoMyScenes *evo_my_scenes_new (const char *folder);

/* NULL until it has been read, which follows each of the calls below. */
EvoCollection *evo_my_scenes_get_collection (EvoMyScenes *self);
gboolean evo_my_scenes_can_undo (EvoMyScenes *self);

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
