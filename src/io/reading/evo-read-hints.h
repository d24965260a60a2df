/* What a user may say about a file, so that its reader need not guess. */
#pragma once

#include "compute/base/evo-base.h"

typedef enum {
  EVO_GRID_FORM_GUESS,
  /* A row a line. */
  EVO_GRID_FORM_NUMBERS,
  EVO_GRID_FORM_DIGITS,
  EVO_GRID_FORM_MARKS,
  EVO_GRID_FORM_SIZED,      /* under a line that gives the size */
  EVO_GRID_FORM_HEADED,     /* under a line that names the columns */
  EVO_GRID_FORM_ROW_LABELS, /* each after its label */
  EVO_GRID_FORM_LABELLED,   /* both of the last two */
  /* With a syntax of their own. */
  EVO_GRID_FORM_LIST,
  EVO_GRID_FORM_LATEX,
  EVO_GRID_FORM_CLICKS,
  EVO_GRID_FORM_RLE,
  EVO_GRID_FORM_CELLS,
  EVO_GRID_FORM_LIFE,
  EVO_GRID_FORM_POLYNOMIAL,
  EVO_GRID_FORM_COUNT
} EvoGridForm;

typedef enum {
  EVO_GRAPH_FORM_GUESS,
  EVO_GRAPH_FORM_EDGES,
  EVO_GRAPH_FORM_COUNTED, /* edges, under a line that counts the vertices */
  EVO_GRAPH_FORM_ADJACENCY,
  EVO_GRAPH_FORM_MATRIX,
  EVO_GRAPH_FORM_DOT,
  EVO_GRAPH_FORM_GRAPH6,
  EVO_GRAPH_FORM_COUNT
} EvoGraphForm;

#define EVO_MAX_CELL_MARKS 64

/* A plain value that owns nothing. Zeroed, it leaves everything to the reader. */
typedef struct {
  EvoGridForm grid_form;
  EvoGraphForm graph_form;
  gunichar marks[EVO_MAX_CELL_MARKS]; /* for 0, 1, 2, … */
  size_t mark_count;

  /* Choices that the window shows, and for which there is no option. */
  gboolean values_are_rows;       /* of one row such as 101 010 111 */
  gboolean drops_row_under_title; /* which may be an underline, or a blank line */
  size_t object_list;             /* which list of an object is the grid, from 1; or 0 */

  gboolean is_move;          /* so the grid of a polynomial has the constant term in its middle */
  gboolean has_small_values; /* so a row such as 101 is three cells, whatever the modulus */
  gboolean without_options;  /* the user has no command line, so no message may advise an option */
} EvoReadHints;

/* A sentence that lists the forms that --read knows. */
char *evo_read_hints_list_forms (void);

/* Sets the form of grids or the form of graphs, whichever has this name. */
gboolean evo_read_hints_set_form (EvoReadHints *self, const char *name, GError **error);

/* Refuses a text that is empty or too long, or that holds a character twice. */
gboolean evo_read_hints_set_marks (EvoReadHints *self, const char *text, GError **error);

/* The value that a character stands for, or −1. */
int evo_read_hints_find_mark (const EvoReadHints *self, gunichar mark);
