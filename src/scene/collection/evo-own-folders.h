/* Where the user's collections are kept. The first is the folder of My Scenes itself, and has the
 * name NULL. Each of the others is a folder within it. All of these functions read or write files.
 */
#pragma once

#include "compute/base/evo-base.h"

#define EVO_MAX_COLLECTION_NAME 60 /* characters */
#define EVO_DELETED_FOLDER "deleted"

char *evo_own_folders_get_usual_root (void);
char *evo_own_folders_get_path (const char *root, const char *name);

/* The names of all but the first, sorted. */
GStrv evo_own_folders_list (const char *root);

/* The one that was last in use, if it is still there. */
char *evo_own_folders_get_chosen (const char *root);
gboolean evo_own_folders_choose (const char *root, const char *name, GError **error);

/* Both refuse a name that is empty, too long or taken. */
gboolean evo_own_folders_create (const char *root, const char *name, GError **error);
gboolean evo_own_folders_rename (const char *root, const char *old_name, const char *name,
                                 GError **error);

/* Moves it among the deleted scenes, from where the user can fetch it. */
gboolean evo_own_folders_remove (const char *root, const char *name, GError **error);
