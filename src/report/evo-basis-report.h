/* All the quiet patterns of a board: how many there are, and a basis of them. */
#pragma once

#include "compute/curve/evo-board-waves.h"
#include "compute/quiet/evo-perfect.h"
#include "io/file/evo-output.h"

/* Each writes up to `limit` patterns of the basis. `why` may be NULL. */
void evo_quiet_write_text (const EvoQuietList *list, size_t limit, const EvoBoardWaves *why,
                           EvoOutput *output);
void evo_quiet_write_json (const EvoQuietList *list, size_t limit, const EvoBoardWaves *why,
                           EvoOutput *output);

/* How many there are, and how many perfect ones if those were looked for. */
char *evo_describe_quiet_list (const EvoQuietList *list);
