/* The numbered files of a movie's frames, which stay drafts until all are written. */
#pragma once

#include "io/file/evo-output.h"

typedef struct EvoFrameFiles EvoFrameFiles;

/* A %04d in the path's last part stands for the number; without one, the number goes before the
 * extension. Fails if any of the names is plainly not to be written. */
EvoFrameFiles *evo_frame_files_new (const char *path, unsigned count, GError **error);

/* The files that so many frames would replace, in order, as names to display without their folder.
 * It asks the disk about each frame, so it is not for the main thread. */
GStrv evo_frame_files_list_existing (const char *path, unsigned count);

/* Removes whatever is temporary. */
void evo_frame_files_free (EvoFrameFiles *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoFrameFiles, evo_frame_files_free)

/* The caller writes and finishes it. */
EvoOutput *evo_frame_files_open (EvoFrameFiles *self, unsigned number, GError **error);

/* Gives every draft its name. */
gboolean evo_frame_files_commit (EvoFrameFiles *self, GError **error);

/* How many other files are named like these frames, as those of a longer movie would be. If there
 * are any, `first` is set to a new string: the first of their names. */
unsigned evo_frame_files_count_strays (const EvoFrameFiles *self, char **first);
