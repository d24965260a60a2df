/* Graphs, as edge lists or in graph6. docs/formats.md has the rules. */
#pragma once

#include "compute/evo-graph.h"

EvoGraph *evo_graph_read_bytes (GBytes *bytes, GError **error);

/* Its messages start with the file's name. "-" is standard input. */
EvoGraph *evo_graph_read_file (const char *path, GError **error);
