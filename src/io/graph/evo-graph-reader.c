#include "io/graph/evo-graph-reader.h"

#include "io/file/evo-input.h"
#include "io/graph/evo-graph6.h"
#include "io/graph/evo-vertices.h"
#include "io/grid/evo-grid-reader.h"
#include "io/reading/evo-binary.h"

#define MAX_GRAPH_BYTES (128 << 20) /* the complete graph takes 80 MB */

/* Read with the largest modulus, so that a weight is not reduced to 0 or 1. */
static EvoGrid *read_square (const EvoReading *reading, GBytes *bytes, char **note,
                             GError **error) {
  EvoReadHints hints = {.grid_form = reading->hints->grid_form,
                        .without_options = reading->hints->without_options};
  g_autoptr (GError) failure = NULL;
  EvoGrid *grid =
      evo_grid_read_bytes (bytes, EVO_MAX_MODULUS, &hints, reading->progress, note, &failure);
  if (grid != NULL && grid->rows == grid->columns)
    return grid;
  if (grid != NULL)
    evo_refuse (&failure, _ ("an adjacency matrix is square, but this is %zu × %zu"), grid->rows,
                grid->columns);
  g_clear_pointer (&grid, evo_grid_unref);
  g_clear_pointer (note, g_free);
  hints.grid_form = EVO_GRID_FORM_DIGITS;
  grid = evo_grid_read_bytes (bytes, EVO_MAX_MODULUS, &hints, reading->progress, note, NULL);
  if (grid != NULL && grid->rows == grid->columns)
    return grid;
  g_clear_pointer (&grid, evo_grid_unref);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

static gboolean has_only_bits (const EvoGrid *matrix) {
  for (size_t i = 0; i < matrix->rows * matrix->columns; i++)
    if (matrix->cells[i] > 1)
      return FALSE;
  return TRUE;
}

static EvoGraph *graph_of_matrix (EvoReading *reading, const EvoGrid *matrix, const char *note) {
  g_autoptr (EvoGraph) graph = evo_graph_new (matrix->rows);
  for (size_t r = 0; r < matrix->rows; r++)
    for (size_t c = 0; c < r; c++) {
      if ((evo_grid_get (matrix, r, c) == 0) != (evo_grid_get (matrix, c, r) == 0)) {
        evo_refuse (
            reading->error,
            _ ("the matrix is not symmetric at (row, column) = (%zu, %zu), so its graph is "
               "directed; write its arrows like a -> b, or give it as the moves of buttons"),
            r, c);
        return NULL;
      }
      if (evo_grid_get (matrix, r, c) != 0)
        evo_graph_join (graph, r, c);
    }
  if (note != NULL)
    evo_reading_note (reading, "%s", note);
  return g_steal_pointer (&graph);
}

static EvoGraph *read_matrix (EvoReading *reading, GBytes *bytes) {
  g_autofree char *note = NULL;
  g_autoptr (EvoGrid) matrix = read_square (reading, bytes, &note, reading->error);
  if (matrix != NULL && !has_only_bits (matrix))
    evo_reading_note (reading, _ ("every weight but 0 taken as an edge"));
  return matrix != NULL ? graph_of_matrix (reading, matrix, note) : NULL;
}

/* Tries an edge list, then a square of 0s and 1s. If both fail, the error is the edge list's. */
static EvoGraph *read_edges_or_matrix (EvoReading *reading, GBytes *bytes) {
  g_autoptr (GError) failure = NULL;
  g_auto (EvoReading) trial = evo_reading_begin_trial (reading, &failure);
  EvoGraph *graph = evo_read_edge_list (&trial);
  if (graph != NULL) {
    evo_reading_adopt (reading, &trial);
    return graph;
  }
  g_autofree char *note = NULL;
  g_autoptr (EvoGrid) matrix = read_square (reading, bytes, &note, NULL);
  if (matrix != NULL && matrix->rows > 1 && has_only_bits (matrix)) {
    evo_reading_note (reading, _ ("read as an adjacency matrix"));
    return graph_of_matrix (reading, matrix, note);
  }
  if (evo_reading_may_go_on (reading))
    g_propagate_error (reading->error, g_steal_pointer (&failure));
  return NULL;
}

static EvoGraph *read_text (EvoReading *reading, GBytes *bytes) {
  const EvoGraphForm form = reading->hints->graph_form;
  const gboolean guessing = form == EVO_GRAPH_FORM_GUESS;
  /* graph6 uses characters, such as `, that are clutter in any other text. */
  g_autofree char *verbatim = evo_input_decode_verbatim (bytes, &(size_t){0}, reading->error);
  if (verbatim == NULL)
    return NULL;
  reading->text = evo_text_of (verbatim);
  const EvoText trimmed = evo_text_trim (reading->text);
  if (guessing &&
      !evo_foreign_check ((EvoBlob){(const uint8_t *) trimmed.start, evo_text_length (trimmed)},
                          EVO_WANT_GRAPH, reading->error))
    return NULL;
  if (form == EVO_GRAPH_FORM_DOT || (guessing && evo_is_dot (reading->text)))
    return evo_read_dot (reading);
  if (form == EVO_GRAPH_FORM_GRAPH6 || (guessing && evo_is_graph6 (reading->text)))
    return evo_read_graph6 (reading);
  if (!evo_reading_decode (reading, bytes))
    return NULL;
  if (evo_has_arrows (reading->text))
    return evo_read_arrows (reading);
  return guessing ? read_edges_or_matrix (reading, bytes) : evo_read_edge_list (reading);
}

static EvoGraph *read_any (EvoReading *reading, GBytes *bytes) {
  const EvoBlob blob = evo_blob_of (bytes);
  if (blob.length > MAX_GRAPH_BYTES) {
    evo_refuse (reading->error, _ ("a graph's file may have up to %d MB"), MAX_GRAPH_BYTES >> 20);
    return NULL;
  }
  if (!evo_foreign_check (blob, EVO_WANT_GRAPH, reading->error))
    return NULL;
  if (evo_is_npy (blob) || reading->hints->graph_form == EVO_GRAPH_FORM_MATRIX)
    return read_matrix (reading, bytes);
  return read_text (reading, bytes);
}

static char *describe (const EvoGraph *graph, const char *assumptions) {
  const size_t count = evo_graph_count_edges (graph, NULL);
  g_autofree char *vertices = g_strdup_printf (
                      evo_ngettext ("%zu vertex", "%zu vertices", graph->count), graph->count),
                  *edges = g_strdup_printf (evo_ngettext ("%zu edge", "%zu edges", count), count);
  return g_strjoin (", ", vertices, edges, assumptions, NULL);
}

EvoGraph *evo_graph_read_bytes (GBytes *bytes, const EvoReadHints *hints, EvoProgress *progress,
                                char **note, GError **error) {
  g_auto (EvoReading) reading = evo_reading_begin (2, hints, progress, error);
  EvoGraph *graph = read_any (&reading, bytes);
  if (graph != NULL && reading.notes != NULL && note != NULL)
    *note = describe (graph, reading.notes->str);
  return graph;
}

EvoGraph *evo_graph_read_file (const char *path, const EvoReadHints *hints, EvoProgress *progress,
                               char **note, GError **error) {
  g_autoptr (GBytes) bytes = evo_input_read (path, progress, error);
  EvoGraph *graph =
      bytes != NULL ? evo_graph_read_bytes (bytes, hints, progress, note, error) : NULL;
  g_autofree char *name = evo_input_get_name (path);
  evo_input_introduce (name, note, error);
  return graph;
}
