/* The patterns that a search has found. */
#pragma once

#include "compute/backwards/evo-search.h"
#include "io/file/evo-output.h"

/* How many classes there are, and what the list leaves out. */
char *evo_describe_search (EvoSearch asked, size_t count);

/* `classes` is what evo_search_run() gave. */
void evo_search_write_text (EvoSearch asked, const GPtrArray *classes, EvoOutput *output);
void evo_search_write_json (EvoSearch asked, const GPtrArray *classes, EvoOutput *output);
