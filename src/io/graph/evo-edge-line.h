/* One line of an edge list, as names. */
#pragma once

#include "io/reading/evo-reading.h"

#define EVO_EDGE_SEPARATORS "\t,;"
#define EVO_MOST_EDGE_FIELDS 16
#define EVO_SHORT_VERTEX_NAME 2 /* bytes; so short a word is more likely a name than a title */

typedef struct {
  EvoText rest;
  const char *ends;   /* the characters that end a name */
  EvoText attributes; /* from the brace in which NetworkX puts them; empty if there is none */
} EvoEdgeLine;

/* As evo_text_next_content(), but a name in quotes may hold a line break, a # or a %. */
gboolean evo_edge_line_take (EvoText *rest, EvoText *line);

/* Spaces part the names only where nothing else does. */
EvoEdgeLine evo_edge_line_begin (EvoText line);

/* A name may be in quotes. Otherwise -- parts any two names, a dash parts two numbers, and one that
 * stands alone is dropped. */
gboolean evo_edge_line_next (EvoEdgeLine *self, EvoText *name);

/* The first names of a line, and how many there are of those. */
typedef struct {
  size_t count;
  EvoText names[EVO_MOST_EDGE_FIELDS];
  EvoText attributes;
  gboolean is_one_word; /* such as a-b, which was parted at its dash but might be one name */
} EvoEdgeFields;

void evo_edge_line_split (EvoText line, EvoEdgeFields *fields);

/* Whether a name that was taken from a line stood in quotes. */
static inline gboolean evo_edge_name_is_quoted (EvoText name) {
  return *name.end == '"' || *name.end == '\'';
}

/* Whether the fields seem to be several edges, as in "1 2, 2 3" or "1-2 2-3". On the only line of a
 * file, less evidence will do. */
gboolean evo_edge_fields_are_edges (const EvoEdgeFields *fields, gboolean is_only_line);

/* The colon of "a: b c", or NULL. */
const char *evo_edge_line_find_colon (EvoText line);

/* For a line such as V = {1, 2, 3}. */
gboolean evo_edge_line_refuse_notation (const EvoReading *reading, EvoText line);
