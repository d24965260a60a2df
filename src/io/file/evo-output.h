/* Somewhere to write. A file appears under its name only once it is whole: until then it is a
 * draft, which is removed if the output is freed unfinished. */
#pragma once

#include "compute/base/evo-base.h"
#include "io/file/evo-draft.h"

typedef struct EvoOutput EvoOutput;

/* A device or a pipe, such as /dev/stdout, is written in place. A link is followed. */
EvoOutput *evo_output_new_file (const char *path, GError **error);
EvoOutput *evo_output_new_stdout (void);
EvoOutput *evo_output_new_memory (void);
/* Appends to the caller's string, and fails once that would pass 2 GB. */
EvoOutput *evo_output_new_appending (GString *text);
void evo_output_free (EvoOutput *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoOutput, evo_output_free)

/* After one failure every write returns FALSE, and evo_output_finish() gives the reason. */
gboolean evo_output_write (EvoOutput *self, const void *bytes, size_t length);
gboolean evo_output_print (EvoOutput *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean evo_output_finish (EvoOutput *self, GError **error);

/* For files that are to appear together: the caller then publishes it. NULL for a device. */
EvoDraft *evo_output_steal_draft (EvoOutput *self);

/* What was written to memory. */
GBytes *evo_output_steal_bytes (EvoOutput *self);

/* For another program to write to. The output still owns it. */
int evo_output_get_descriptor (const EvoOutput *self);

/* Sets "cannot write PATH: …" for an errno, and returns FALSE. */
gboolean evo_output_report (const char *path, int failure, GError **error);

/* Writes a whole file. */
gboolean evo_output_save (const char *path, const void *bytes, size_t length, GError **error);
