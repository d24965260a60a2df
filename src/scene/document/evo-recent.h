/* Recent is a folder of the scenes that were replaced, so that no work is lost for good. A file is
 * named after the time and a digest of its text, so each scene is there once. Nothing is dropped
 * unless the user clears it. These functions block, and any thread or process may call them. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  EvoScene *scene;
  GDateTime *time; /* when it was put away */
} EvoRecentScene;

/* `state_folder` is that of the saved state, which holds Recent. */

/* Makes the scene the newest. If it was not there before, `new_path` gets the path of its file, and
 * is otherwise left alone. `new_path` itself may be NULL. */
gboolean evo_recent_keep (const char *state_folder, const EvoScene *scene, char **new_path,
                          GError **error);

/* An array of EvoRecentScene, newest first, from the files after the first `skipped`. It tries up
 * to `most` files, passes over any that are no scenes, and says whether older ones are left. */
GArray *evo_recent_read (const char *state_folder, unsigned skipped, unsigned most,
                         gboolean *has_older);

gboolean evo_recent_clear (const char *state_folder, GError **error);
