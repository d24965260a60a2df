/* How many cells have each value. */
#pragma once

#include "compute/analysis/evo-census.h"
#include "io/file/evo-output.h"

/* The formula may be NULL. */
void evo_census_write_text (const EvoCensus *census, const EvoFormula *formula, gboolean is_signed,
                            EvoOutput *output);
void evo_census_write_json (const EvoCensus *census, const EvoFormula *formula, EvoOutput *output);

/* A sentence or two: the dimension, and how it was counted. */
char *evo_describe_census (const EvoCensus *census);

/* A line for each of the first `most` values: the value, a tab, and its count formatted by
 * `write`. */
char *evo_list_counts (const EvoCensus *census, gboolean is_signed, unsigned most,
                       char *(*write) (const fmpz *) );
