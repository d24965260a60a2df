#include "io/evo-graph-reader.h"

#include "io/evo-graph6.h"
#include "io/evo-input.h"
#include "io/read/evo-reading.h"

#include <math.h>
#include <string.h>

#define MAX_GRAPH_BYTES (128 << 20) /* the complete graph takes 80 MB */
#define MAX_NAME_BYTES 200
#define SEPARATORS "\t,;"
#define PUNCTUATION " " SEPARATORS "([]\"'"

typedef struct {
  EvoReading reading;
  GHashTable *index_of; /* of each name, plus 1 */
  GPtrArray *names;
  GArray *edges; /* pairs of indices */
  gboolean numbered;
} EdgeList;

/* A whole number, perhaps written as NumPy does: 1.0e+01. Returns it in digits, or else NULL. */
static char *read_number (EvoText text) {
  char *end = NULL;
  const double number = !evo_text_is_empty (text) && g_ascii_isdigit (*text.start)
                            ? g_ascii_strtod (text.start, &end)
                            : 0;
  return end == text.end && number < 1e15 && number == floor (number)
             ? g_strdup_printf ("%.0f", number)
             : NULL;
}

static gboolean is_number (EvoText text) {
  g_autofree char *digits = read_number (text);
  return digits != NULL;
}

/* A name may be in quotes. Otherwise a dash parts two numbers, and one that stands alone is
 * dropped. */
static gboolean next_name (EvoText *rest, const char *ends, EvoText *name) {
  while (rest->start < rest->end && *rest->start != '"' &&
         strchr (PUNCTUATION, *rest->start) != NULL)
    rest->start++;
  if (evo_text_is_empty (*rest))
    return FALSE;
  const gboolean quoted = *rest->start == '"';
  *name = (EvoText){rest->start + quoted, rest->start + quoted};
  while (name->end < rest->end && strchr (quoted ? "\"" : ends, *name->end) == NULL &&
         !(*name->end == '-' && !quoted && is_number (*name)))
    name->end++;
  rest->start = MIN (name->end + 1, rest->end);
  while (rest->start < rest->end && *name->end == '-' && *rest->start == '-')
    rest->start++;
  *name = evo_text_trim (*name);
  return !evo_text_has_only (*name, "-") || next_name (rest, ends, name);
}

/* Up to three names, without the attributes that NetworkX puts in braces.
 * Spaces part them only where nothing else does. */
static size_t split_edge (EvoText text, EvoText names[3]) {
  const char *brace = memchr (text.start, '{', evo_text_length (text));
  size_t count = 0;
  text.end = brace != NULL ? brace : text.end;
  text = evo_text_trim (text);
  const char *ends = evo_text_has_any (text, SEPARATORS) ? &PUNCTUATION[1] : PUNCTUATION;
  while (count < 3 && next_name (&text, ends, &names[count]))
    count++;
  return count;
}

static gboolean find_vertex (EdgeList *self, EvoText text, uint16_t *index) {
  if (evo_text_length (text) > MAX_NAME_BYTES)
    return evo_reading_refuse_text (&self->reading, text,
                                    _ ("“%s” is too long for the name of a vertex"));
  if (self->numbered && !is_number (text))
    return evo_reading_refuse_text (&self->reading, text,
                                    _ ("the vertices are numbers from 0 or 1 up, but “%s” is not"));
  g_autofree char *name =
      self->numbered ? read_number (text) : g_strndup (text.start, evo_text_length (text));
  guint found = GPOINTER_TO_UINT (g_hash_table_lookup (self->index_of, name));
  if (found == 0 && self->names->len == EVO_MAX_VERTICES)
    return evo_reading_refuse (&self->reading, text.start, _ ("a graph may have up to %d vertices"),
                               EVO_MAX_VERTICES);
  if (found == 0) {
    found = self->names->len + 1;
    g_hash_table_insert (self->index_of, name, GUINT_TO_POINTER (found));
    g_ptr_array_add (self->names, g_steal_pointer (&name));
  }
  *index = (uint16_t) (found - 1);
  return TRUE;
}

static gboolean read_edge (EdgeList *self, EvoText text) {
  EvoText names[3];
  uint16_t ends[2] = {0};
  const size_t count = split_edge (text, names);
  if (count == 3)
    return evo_reading_refuse_text (&self->reading, text,
                                    _ ("an edge is two vertices, but “%s” has more"));
  if (count == 1 && self->names->len == 0)
    return evo_reading_refuse_text (&self->reading, text,
                                    _ ("“%s” is not an edge; leave out a count or title, and put "
                                       "lone vertices after the edges"));
  for (size_t i = 0; i < count; i++)
    if (!find_vertex (self, names[i], &ends[i]))
      return FALSE;
  if (count == 2)
    g_array_append_vals (self->edges, ends, 2);
  return TRUE;
}

/* A line is one edge, or several in parentheses. */
static gboolean read_line (EdgeList *self, EvoText line) {
  for (const char *end = line.start; end < line.end; line.start = end + 1) {
    end = memchr (line.start, ')', evo_text_length (line));
    end = end != NULL ? end : line.end;
    if (!read_edge (self, (EvoText){line.start, end}))
      return FALSE;
  }
  return TRUE;
}

static gboolean is_heading (EvoText line) {
  static const char *const headings[] = {"source", "target",  "from", "to",
                                         "node1",  "vertex1", NULL};
  EvoText names[3];
  g_autofree char *first =
      split_edge (line, names) > 0
          ? g_ascii_strdown (names[0].start, (gssize) evo_text_length (names[0]))
          : NULL;
  return first != NULL && g_strv_contains (headings, first);
}

/* Words above numbered edges are titles. Above named ones, only a usual heading can be told apart.
 */
static EvoText skip_titles (EdgeList *self) {
  EvoText rest = self->reading.text, start = rest, line, names[3];
  while (evo_text_next_content (&rest, &line) && !self->numbered) {
    const size_t count = split_edge (line, names);
    const gboolean is_row =
        count > 1 && evo_text_has_any (line, SEPARATORS) && is_number (names[1]);
    self->numbered =
        is_row || (count > 0 && is_number (names[0]) && (count == 1 || is_number (names[1])));
    if (self->numbered)
      start.start = line.start;
    else if (is_heading (line))
      start = rest;
  }
  return start;
}

static int compare_numbers (const void *one, const void *other) {
  const char *first = *(char *const *) one, *second = *(char *const *) other;
  return strlen (first) != strlen (second) ? (int) strlen (first) - (int) strlen (second)
                                           : strcmp (first, second);
}

static EvoGraph *make_graph (EdgeList *self) {
  EvoGraph *graph = evo_graph_new (self->names->len);
  g_autofree size_t *place = g_new (size_t, graph->count);
  if (self->numbered)
    g_ptr_array_sort (self->names, compare_numbers);
  for (size_t i = 0; i < graph->count; i++) {
    place[GPOINTER_TO_UINT (g_hash_table_lookup (self->index_of, self->names->pdata[i])) - 1] = i;
    g_free (graph->names[i]);
    graph->names[i] = g_strdup (self->names->pdata[i]);
  }
  for (guint i = 0; i < self->edges->len; i += 2)
    evo_graph_join (graph, place[g_array_index (self->edges, uint16_t, i)],
                    place[g_array_index (self->edges, uint16_t, i + 1)]);
  return graph;
}

static EvoGraph *read_edge_list (EvoText text, GError **error) {
  g_autoptr (GHashTable) index_of = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (uint16_t));
  EdgeList self = {{text, .unit = _ ("line"), .error = error}, index_of, names, edges, FALSE};
  EvoText rest = skip_titles (&self), line;
  while (evo_text_next_content (&rest, &line))
    if (!read_line (&self, line))
      return NULL;
  if (names->len == 0) {
    evo_refuse (error,
                _ ("there is no graph in it; give an edge a line, such as “0 1”, or graph6"));
    return NULL;
  }
  return make_graph (&self);
}

EvoGraph *evo_graph_read_bytes (GBytes *bytes, GError **error) {
  if (g_bytes_get_size (bytes) > MAX_GRAPH_BYTES) {
    evo_refuse (error, _ ("a graph's file may have up to %d MB"), MAX_GRAPH_BYTES >> 20);
    return NULL;
  }
  size_t length = 0;
  g_autofree char *verbatim = evo_input_decode_verbatim (bytes, &length, error);
  if (verbatim == NULL)
    return NULL;
  if (evo_is_graph6 (verbatim))
    return evo_graph6_read (verbatim, error);
  g_autofree char *text = evo_input_decode (bytes, &length, error);
  return text != NULL ? read_edge_list ((EvoText){text, text + length}, error) : NULL;
}

EvoGraph *evo_graph_read_file (const char *path, GError **error) {
  g_autoptr (GBytes) bytes = evo_input_read (path, error);
  EvoGraph *graph = bytes != NULL ? evo_graph_read_bytes (bytes, error) : NULL;
  if (graph == NULL)
    evo_input_blame (path, error);
  return graph;
}
