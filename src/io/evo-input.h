/* Users' files: read whole, up to a limit, and their text made regular. */
#pragma once

#include "compute/evo-base.h"

#define EVO_MAX_INPUT_BYTES                                                                        \
  ((size_t) 450 << 20) /* enough for numpy.savetxt of the largest grid                             \
                        */

/* "-" is standard input. The bytes are followed by a NUL that is not counted. */
GBytes *evo_input_read (const char *path, GError **error);

/* The same, but a PNG is mapped and not read, since only its start may be wanted. */
GBytes *evo_input_read_or_map (const char *path, GError **error);

/* Takes UTF-8, UTF-16 or Windows-1252 with any kind of line end, and returns UTF-8 with \n. Spaces,
 * minus signs and quotes that a word processor has prettified become plain. Refuses binary data. */
char *evo_input_decode (GBytes *bytes, size_t *length, GError **error);

/* The same encodings and line ends, but the characters stay as they are. */
char *evo_input_decode_verbatim (GBytes *bytes, size_t *length, GError **error);

/* Starts the message of an error with the name of the file. */
void evo_input_blame (const char *path, GError **error);
