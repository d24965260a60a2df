/* Users' files: read whole, up to a limit, and their text made regular. */
#pragma once

#include "compute/base/evo-parallel.h"

#include <gio/gio.h>

/* Enough for numpy.savetxt of the largest grid. */
#define EVO_MAX_INPUT_BYTES ((size_t) 450 << 20)

/* "-" is standard input. The bytes are followed by a NUL that is not counted. A message gives only
 * the cause, and the caller adds the name. */
GBytes *evo_input_read (const char *path, EvoProgress *progress, GError **error);

/* The same, but a local PNG is mapped and not read, since only its start may be wanted. The second
 * takes any file that GIO can open, such as one in the trash or on a server. */
GBytes *evo_input_read_or_map (const char *path, EvoProgress *progress, GError **error);
GBytes *evo_input_read_or_map_file (GFile *file, EvoProgress *progress, GError **error);

/* Whether a file that starts with these bytes cannot be text. */
gboolean evo_input_is_binary (const void *data, size_t size);

/* Takes UTF-8, Windows-1252, or UTF-16 after a byte order mark, with any kind of line end, and
 * returns UTF-8 with \n. Spaces, minus signs and quotes that a word processor has prettified become
 * plain. Refuses binary data. */
char *evo_input_decode (GBytes *bytes, EvoProgress *progress, size_t *length, GError **error);

/* The same encodings and line ends, but the characters stay as they are. */
char *evo_input_decode_verbatim (GBytes *bytes, size_t *length, GError **error);

/* What to call the file in a message. */
char *evo_input_get_name (const char *path);

/* Starts a note and the message of an error, whichever are set, with "NAME: ". */
void evo_input_introduce (const char *name, char **note, GError **error);

/* Starts the message of an error with the name of the file. */
void evo_input_blame (const char *path, GError **error);
