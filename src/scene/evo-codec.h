/* Reads or writes the keys of a key file, by the same calls: so a format is described once.
 *
 * Writing leaves out a value that is 0, FALSE or NULL. Reading leaves one as it is if its key is
 * missing, and takes the key out. After the first error, every call does nothing. */
#pragma once

#include "compute/pattern/evo-grid.h"

typedef struct {
  GKeyFile *file;
  gboolean reading;
  gboolean omits_names; /* in writing: those that the user gave, such as of vertices */
  const char *group;
  GError *error;
} EvoCodec;

/* For a value that the caller converts. It always frees `text`. When writing, it stores `text` and
 * returns NULL. When reading, it returns the key's text, or NULL if there is none. */
char *evo_codec_exchange (EvoCodec *self, const char *key, char *text);

/* Prefixes the error, if there is one, with the group and the key. */
void evo_codec_blame (EvoCodec *self, const char *key);

void evo_codec_flag (EvoCodec *self, const char *key, gboolean *value);
void evo_codec_count (EvoCodec *self, const char *key, unsigned max, unsigned *value);
void evo_codec_integer (EvoCodec *self, const char *key, fmpz *value);
void evo_codec_grid (EvoCodec *self, const char *key, EvoCell modulus, EvoGrid **value);

/* An index into names that end with NULL. Returns the value. */
unsigned evo_codec_choice (EvoCodec *self, const char *key, const char *const *names,
                           unsigned value);

/* When reading: refuses any key that is left. */
void evo_codec_finish (EvoCodec *self);
