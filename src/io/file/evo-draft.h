/* A draft is a file or folder that the program has made, and will remove again unless it is
 * published. All drafts are on one list, so that they can be removed at any moment.
 * Functions that fail set errno. */
#pragma once

#include <glib.h>

typedef struct EvoDraft EvoDraft;

/* A hidden file, open for writing as `*fd`. It lies beside `path`, or in the temporary folder if
 * only the old file can be written there. Drafts that dead processes left beside it are removed.
 * Publishing renames it to `path`; or copies it into the old file, where that alone keeps the owner
 * and the hard links. g_file_replace() would instead empty such a file before writing it. */
EvoDraft *evo_draft_new_file (const char *path, int *fd);

/* Makes the folder `path` itself. Free it after the drafts inside it. */
EvoDraft *evo_draft_new_folder (const char *path);

void evo_draft_free (EvoDraft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoDraft, evo_draft_free)

/* Publishes them in order, and evo_drafts_abandon() cannot come between two. */
gboolean evo_drafts_publish (EvoDraft *const *drafts, size_t count);

/* For a program that writes one result and is about to end, on any thread. Removes every draft,
 * and blocks for ever whoever would make or publish another. But if the result is published
 * already, it is too late to stop: this does nothing, and returns FALSE. */
gboolean evo_drafts_abandon (void);
