#include "io/reading/evo-read-hints.h"

#include "io/file/evo-input.h"

#include <string.h>

/* What --read calls each form. A guess has no name. */
static const char *const grid_forms[EVO_GRID_FORM_COUNT] = {
    [EVO_GRID_FORM_NUMBERS] = "numbers",   [EVO_GRID_FORM_DIGITS] = "digits",
    [EVO_GRID_FORM_MARKS] = "marks",       [EVO_GRID_FORM_SIZED] = "sized",
    [EVO_GRID_FORM_HEADED] = "headed",     [EVO_GRID_FORM_ROW_LABELS] = "row-labels",
    [EVO_GRID_FORM_LABELLED] = "labelled", [EVO_GRID_FORM_LIST] = "list",
    [EVO_GRID_FORM_LATEX] = "latex",       [EVO_GRID_FORM_CLICKS] = "clicks",
    [EVO_GRID_FORM_RLE] = "rle",           [EVO_GRID_FORM_CELLS] = "cells",
    [EVO_GRID_FORM_LIFE] = "life",         [EVO_GRID_FORM_POLYNOMIAL] = "polynomial",
};

static const char *const graph_forms[EVO_GRAPH_FORM_COUNT] = {
    [EVO_GRAPH_FORM_EDGES] = "edges",
    [EVO_GRAPH_FORM_COUNTED] = "counted",
    [EVO_GRAPH_FORM_ADJACENCY] = "adjacency",
    [EVO_GRAPH_FORM_MATRIX] = "matrix",
    [EVO_GRAPH_FORM_DOT] = "dot",
    [EVO_GRAPH_FORM_GRAPH6] = "graph6",
};

static char *join_names (const char *const *names, size_t count) {
  GString *list = g_string_new (names[1]);
  for (size_t i = 2; i < count; i++)
    g_string_append_printf (list, ", %s", names[i]);
  return g_string_free (list, FALSE);
}

char *evo_read_hints_list_forms (void) {
  g_autofree char *grids = join_names (grid_forms, EVO_GRID_FORM_COUNT),
                  *graphs = join_names (graph_forms, EVO_GRAPH_FORM_COUNT);
  return g_strdup_printf (_ ("for a grid: %s; for a graph: %s"), grids, graphs);
}

/* 0, which is the guess, if there is none. */
static unsigned find_name (const char *const *names, unsigned count, const char *name) {
  for (unsigned i = 1; i < count; i++)
    if (g_ascii_strcasecmp (names[i], name) == 0)
      return i;
  return 0;
}

gboolean evo_read_hints_set_form (EvoReadHints *self, const char *name, GError **error) {
  const EvoGridForm grid_form = find_name (grid_forms, EVO_GRID_FORM_COUNT, name);
  const EvoGraphForm graph_form = find_name (graph_forms, EVO_GRAPH_FORM_COUNT, name);
  if (grid_form != EVO_GRID_FORM_GUESS) {
    self->grid_form = grid_form;
  } else if (graph_form != EVO_GRAPH_FORM_GUESS) {
    self->graph_form = graph_form;
  } else {
    g_autofree char *quoted = evo_excerpt (name, -1), *forms = evo_read_hints_list_forms ();
    return evo_refuse (error, _ ("--read knows no form “%s”; choose, %s"), quoted, forms);
  }
  return TRUE;
}

gboolean evo_read_hints_set_marks (EvoReadHints *self, const char *text, GError **error) {
  /* Made plain as a file's text is, or the two would not match. */
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autofree char *plain = evo_input_decode (bytes, NULL, &(size_t){0}, NULL);
  if (plain == NULL || *plain == '\0' || g_utf8_strlen (plain, -1) > EVO_MAX_CELL_MARKS ||
      strchr (plain, '\n') != NULL)
    return evo_refuse (error,
                       _ ("--marks takes from 1 to %d characters, which stand for 0, 1, 2, …; "
                          "such as OX"),
                       EVO_MAX_CELL_MARKS);
  self->mark_count = 0;
  for (const char *c = plain; *c != '\0'; c = g_utf8_next_char (c)) {
    if (evo_read_hints_find_mark (self, g_utf8_get_char (c)) >= 0)
      return evo_refuse (error, _ ("--marks has “%.*s” twice; give each value a mark of its own"),
                         (int) (g_utf8_next_char (c) - c), c);
    self->marks[self->mark_count++] = g_utf8_get_char (c);
  }
  return TRUE;
}

int evo_read_hints_find_mark (const EvoReadHints *self, gunichar mark) {
  for (size_t i = 0; i < self->mark_count; i++)
    if (self->marks[i] == mark)
      return (int) i;
  return -1;
}
