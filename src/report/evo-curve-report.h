/* The curve over a finite field, and its points. */
#pragma once

#include "compute/curve/evo-counts.h"
#include "compute/curve/evo-group.h"
#include "compute/curve/evo-hasse.h"
#include "io/file/evo-output.h"
#include "report/evo-report.h"

/* With `as_waves`, the points are given by their logarithms, as --wave takes them. */
void evo_group_write_text (const EvoGroup *group, gboolean as_waves, EvoOutput *output);
void evo_group_write_json (const EvoGroup *group, gboolean as_waves, EvoOutput *output);

/* For an array of EvoPointCount. The text is a table whose columns line up in a fixed font. */
char *evo_describe_counts (const GArray *counts);
void evo_counts_write_json (const GArray *counts, EvoOutput *output);

/* "with 11 colours", or "in a field of 27 numbers"; and what t is there. */
char *evo_name_field (const EvoFq *fq);
char *evo_describe_field (const EvoFq *fq);

char *evo_describe_group (const EvoGroup *group);

/* The point's order and periods, and then its images on two other cubics, each after
 * `separator`. */
char *evo_describe_group_point (const EvoGroup *group, EvoProjective at, const char *separator);

/* As Pango markup. */
char *evo_describe_hasse_ways (EvoHasseWays ways);
