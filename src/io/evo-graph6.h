/* Brendan McKay's graph6: the count of vertices, then a bit for each pair, six to a character. */
#pragma once

#include "compute/evo-graph.h"

gboolean evo_is_graph6 (const char *text);
EvoGraph *evo_graph6_read (const char *text, GError **error);
char *evo_graph6_write (const EvoGraph *graph);
