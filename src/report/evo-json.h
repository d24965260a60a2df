/* Writes JSON as it goes, minding the commas. A key is NULL for an item of an array. */
#pragma once

#include "compute/pattern/evo-grid.h"
#include "io/file/evo-output.h"

typedef struct EvoJson {
  EvoOutput *output;
  unsigned depth;
  gboolean follows_item;
} EvoJson;

/* `bracket` is { or [ to open, and } or ] to close. */
void evo_json_open (EvoJson *self, const char *key, char bracket);
void evo_json_close (EvoJson *self, char bracket);

void evo_json_null (EvoJson *self, const char *key);
void evo_json_boolean (EvoJson *self, const char *key, gboolean value);
void evo_json_integer (EvoJson *self, const char *key, int64_t value);
void evo_json_integers (EvoJson *self, const char *key, const int64_t *values, size_t count);
void evo_json_integer_or_null (EvoJson *self, const char *key, gboolean known, int64_t value);
void evo_json_real (EvoJson *self, const char *key, double value); /* null for NAN */

/* Any UTF-8; NULL is written as "". It is escaped so that it may stand in an HTML script too. */
void evo_json_text (EvoJson *self, const char *key, const char *text);

/* A value that another EvoJson has written. */
void evo_json_insert (EvoJson *self, const char *key, GBytes *value);

/* As a decimal string, since it may pass 2^53. */
void evo_json_big (EvoJson *self, const char *key, const fmpz *value);

/* The members "x" and "y". */
void evo_json_point (EvoJson *self, const EvoPoint *point);

/* A small bounded pattern, as an array of rows. */
void evo_json_grid (EvoJson *self, const char *key, EvoPattern *pattern);

/* The same for a grid, which may have no rows; or null for NULL. */
void evo_json_cells (EvoJson *self, const char *key, EvoGrid *grid);
