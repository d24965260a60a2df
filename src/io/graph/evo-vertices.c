#include "io/graph/evo-vertices.h"

#include <math.h>

#define MAX_NAME_BYTES 200

typedef struct {
  uint8_t bits[EVO_MAX_VERTICES / 8];
} Arrows;

EvoVertices evo_vertices_begin (EvoReading *reading) {
  return (EvoVertices){reading, .index_of = g_hash_table_new (g_str_hash, g_str_equal),
                       .names = g_ptr_array_new_with_free_func (g_free),
                       .arrows = g_array_new (FALSE, TRUE, sizeof (Arrows))};
}

void evo_vertices_clear (EvoVertices *self) {
  g_hash_table_unref (self->index_of);
  g_ptr_array_unref (self->names);
  g_array_unref (self->arrows);
}

gboolean evo_vertex_parse_number (EvoText name, uint64_t *number) {
  if (evo_text_is_empty (name) || !g_ascii_isdigit (*name.start))
    return FALSE;
  char *end = NULL;
  const double real = g_ascii_strtod (name.start, &end);
  *number = real < 1e15 ? (uint64_t) real : 0;
  return end == name.end && real < 1e15 && real == floor (real);
}

/* A reader asks this at each dash in a word, so a long word must be quick to refuse. */
gboolean evo_vertex_is_number (EvoText name) {
  return evo_text_length (name) < 32 && evo_vertex_parse_number (name, &(uint64_t){0});
}

static guint find_or_add (EvoVertices *self, const char *name) {
  const guint found = GPOINTER_TO_UINT (g_hash_table_lookup (self->index_of, name));
  if (found > 0)
    return found - 1;
  char *kept = g_strdup (name);
  g_ptr_array_add (self->names, kept);
  g_array_set_size (self->arrows, self->names->len);
  g_hash_table_insert (self->index_of, kept, GUINT_TO_POINTER (self->names->len));
  return self->names->len - 1;
}

static guint find_or_add_number (EvoVertices *self, uint64_t number) {
  char digits[24];
  g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, number);
  return find_or_add (self, digits);
}

/* An é may be one character, or an e and an accent, as macOS writes it. */
static guint find_or_add_word (EvoVertices *self, EvoText name) {
  char word[MAX_NAME_BYTES + 1];
  memcpy (word, name.start, evo_text_length (name));
  word[evo_text_length (name)] = '\0';
  g_autofree char *composed =
      g_str_is_ascii (word) ? NULL : g_utf8_normalize (word, -1, G_NORMALIZE_NFC);
  return find_or_add (self, composed != NULL ? composed : word);
}

gboolean evo_vertices_find_at (EvoVertices *self, EvoText name, const char *at, uint16_t *index) {
  uint64_t number = 0;
  const gboolean is_too_long = evo_text_length (name) > MAX_NAME_BYTES;
  if (is_too_long || (self->numbered && !evo_vertex_parse_number (name, &number))) {
    g_autofree char *quoted = evo_excerpt (name.start, (gssize) evo_text_length (name));
    return evo_reading_refuse (self->reading, at,
                               is_too_long
                                   ? _ ("“%s” is too long for the name of a vertex")
                                   : _ ("the vertices are numbers from 0 or 1 up, but “%s” is not"),
                               quoted);
  }
  *index = (uint16_t) (self->numbered ? find_or_add_number (self, number)
                                      : find_or_add_word (self, name));
  if (self->names->len > EVO_MAX_VERTICES)
    return evo_reading_refuse (self->reading, at, _ ("a graph may have up to %d vertices"),
                               EVO_MAX_VERTICES);
  return evo_reading_may_go_on (self->reading);
}

gboolean evo_vertices_find (EvoVertices *self, EvoText name, uint16_t *index) {
  if (*name.end != '"' || !evo_text_has_any (name, "\""))
    return evo_vertices_find_at (self, name, name.start, index);
  g_autoptr (GString) plain = g_string_new_len (name.start, name.end - name.start);
  g_string_replace (plain, "\"\"", "\"", 0);
  return evo_vertices_find_at (self, evo_text_of (plain->str), name.start, index);
}

void evo_vertices_point (EvoVertices *self, uint16_t from, uint16_t to) {
  g_array_index (self->arrows, Arrows, from).bits[to / 8] |= (uint8_t) (1 << to % 8);
}

gboolean evo_vertices_points (const EvoVertices *self, size_t from, size_t to) {
  return g_array_index (self->arrows, Arrows, from).bits[to / 8] >> to % 8 & 1;
}

void evo_vertices_join (EvoVertices *self, uint16_t one, uint16_t other) {
  evo_vertices_point (self, one, other);
  evo_vertices_point (self, other, one);
  self->has_two_way_edge = TRUE;
}

void evo_vertices_add_range (EvoVertices *self, unsigned first, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    find_or_add_number (self, first + i);
}

static int compare_numbers (const void *one, const void *other) {
  const char *first = *(char *const *) one, *second = *(char *const *) other;
  return strlen (first) != strlen (second) ? (int) strlen (first) - (int) strlen (second)
                                           : strcmp (first, second);
}

static gboolean are_all_numbers (const GPtrArray *names) {
  for (guint i = 0; i < names->len; i++)
    if (!evo_text_has_only (evo_text_of (names->pdata[i]), EVO_DIGITS))
      return FALSE;
  return TRUE;
}

EvoGraph *evo_vertices_finish (EvoVertices *self) {
  if (self->names->len == 0) {
    evo_refuse (self->reading->error,
                _ ("there is no graph in it; give an edge a line, such as “0 1”, or graph6"));
    return NULL;
  }
  EvoGraph *graph = evo_graph_new (self->names->len);
  g_autofree size_t *place = g_new0 (size_t, graph->count);
  if (are_all_numbers (self->names))
    g_ptr_array_sort (self->names, compare_numbers);
  for (size_t i = 0; i < graph->count; i++) {
    place[GPOINTER_TO_UINT (g_hash_table_lookup (self->index_of, self->names->pdata[i])) - 1] = i;
    g_free (graph->names[i]);
    graph->names[i] = g_strdup (self->names->pdata[i]);
  }
  for (size_t from = 0; from < graph->count; from++)
    for (size_t to = 0; to < graph->count; to++)
      if (evo_vertices_points (self, from, to))
        evo_graph_point (graph, place[from], place[to]);
  return graph;
}
