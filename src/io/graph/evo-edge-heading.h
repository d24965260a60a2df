/* What comes above the edges of a list: titles, a heading, or a count. */
#pragma once

#include "io/reading/evo-reading.h"

typedef struct {
  EvoText body; /* the lines that hold the edges */
  gboolean numbered, lists_neighbours, has_heading;
  gboolean all_have_three; /* no line near the start of the body has just two fields */
  char separator;          /* of a heading that names more columns than two, or 0 */
  size_t columns;          /* that a heading names, or 0 */
  size_t left, right;      /* the columns that hold an edge's ends */
  gboolean points_left;    /* an arrow's source is in the right one */

  /* A first line of one or two numbers. Only the edges can tell whether it counts them. */
  EvoText count_line; /* starts at NULL if there is none */
  size_t count_fields;
  uint64_t counts[2];
} EvoEdgeLayout;

/* Notes what it passes over, and refuses a title that may be an edge. */
gboolean evo_edge_layout_find (EvoReading *reading, EvoEdgeLayout *layout);
