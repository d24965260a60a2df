/* The one reader of grids, as people hold them. docs/formats.md lists the forms, and the evidence
 * that chooses among them. Values are reduced by the modulus, and time is linear in the input.
 *
 * `hints`, `progress` and `note` may be NULL. If a grid is read on some assumption, `*note` becomes
 * a new string that says so, such as "5×5, x is lit"; otherwise it is left alone. */
#pragma once

#include "io/reading/evo-reading.h"

EvoGrid *evo_grid_read_bytes (GBytes *bytes, EvoCell modulus, const EvoReadHints *hints,
                              EvoProgress *progress, char **note, GError **error);

/* The same, for a caller that wants the reading's alternatives afterwards. */
EvoGrid *evo_grid_read (EvoReading *reading, GBytes *bytes, char **note);

/* What --seed takes: a typed grid such as 1,1,1/0,1,0, or else a file; "-" is standard input.
 * A message or a note starts with the argument. */
EvoGrid *evo_grid_read_argument (const char *argument, EvoCell modulus, const EvoReadHints *hints,
                                 char **note, GError **error);

/* Rows such as 1,1,1/0,1,0, and nothing else, as a scene holds them. Nothing is guessed. */
EvoGrid *evo_grid_read_inline (const char *text, EvoCell modulus, GError **error);
