/* Lists of edges, a line each, and lists of each vertex's neighbours. */
#include "io/graph/evo-edge-heading.h"
#include "io/graph/evo-edge-line.h"
#include "io/graph/evo-vertices.h"

typedef struct {
  EvoVertices vertices;
  EvoEdgeLayout layout;
  size_t edge_count;
  gboolean has_extras, has_one_line;
  gboolean has_plain_edge; /* one that is more than a word with a dash */
  EvoText dashed_word;     /* the first such word; starts at NULL if there is none */
  const char *lone_vertex; /* the first, or NULL */
} EdgeList;

static gboolean is_guessing (const EdgeList *self) {
  return self->vertices.reading->hints->graph_form == EVO_GRAPH_FORM_GUESS;
}

/* A third field that could not be a vertex like the first two is a weight or a remark. */
static gboolean is_unlike_vertex (const EdgeList *self, const EvoEdgeFields *fields) {
  const EvoText field = fields->names[2];
  char *end = NULL;
  g_ascii_strtod (field.start, &end);
  const gboolean is_real = end == field.end && !g_ascii_isalpha (*field.start);
  if (self->vertices.numbered)
    return !evo_text_has_only (field, EVO_DIGITS);
  return is_real && evo_text_is_title (fields->names[0]) && evo_text_is_title (fields->names[1]);
}

/* Gephi marks an arrow with this word, in a column of its own. */
static gboolean says_directed (EvoText field) {
  return evo_text_is_one_of (field, (const char *const[]){"directed", NULL});
}

static gboolean join (EdgeList *self, EvoText one, EvoText other, gboolean directed) {
  uint16_t ends[2] = {0};
  if (!evo_vertices_find (&self->vertices, one, &ends[0]) ||
      !evo_vertices_find (&self->vertices, other, &ends[1]))
    return FALSE;
  const size_t source = self->layout.points_left ? 1 : 0;
  (directed ? evo_vertices_point : evo_vertices_join) (&self->vertices, ends[source],
                                                       ends[1 - source]);
  self->edge_count++;
  return TRUE;
}

/* Under a heading a field is known by its place, so an empty one counts. */
static gboolean read_table_row (EdgeList *self, EvoText line) {
  const EvoReading *reading = self->vertices.reading;
  EvoText rest = line, ends[2] = {{line.end, line.end}, {line.end, line.end}};
  size_t column = 0;
  gboolean directed = FALSE;
  for (EvoText field; evo_text_next_field (&rest, self->layout.separator, &field); column++) {
    if (column == self->layout.left || column == self->layout.right)
      ends[column == self->layout.right] = field;
    else if (says_directed (field))
      directed = TRUE;
    else if (column >= self->layout.columns && !evo_text_is_empty (field))
      return evo_reading_refuse_text (reading, line,
                                      _ ("“%s” has more fields than the heading names"));
    else
      self->has_extras |= !evo_text_is_empty (field);
  }
  if (evo_text_is_empty (ends[0]))
    return evo_text_is_empty_row (line) ||
           evo_reading_refuse_text (reading, line, _ ("the first vertex of “%s” is missing"));
  return evo_text_is_empty (ends[1]) ? evo_vertices_find (&self->vertices, ends[0], &(uint16_t){0})
                                     : join (self, ends[0], ends[1], directed);
}

static gboolean refuse_several_edges (const EdgeList *self, EvoText text) {
  return evo_reading_refuse_text (self->vertices.reading, evo_text_trim (text),
                                  _ ("“%s” seems to hold several edges; put each on a line of its "
                                     "own, and a name with a space or a dash in quotes"));
}

static gboolean refuse_dashed_word (const EdgeList *self, EvoText word) {
  return evo_reading_refuse_text (
      self->vertices.reading, evo_text_trim (word),
      _ ("“%s” is ambiguous: it may be one name, or vertices joined by a "
         "dash; write an edge as “a b” or “a--b”, and a name in quotes"));
}

/* Braces may hold an edge's attributes. A set in them would hold vertices. */
static gboolean is_set (EvoText braces) {
  return !evo_text_has_any (braces, ":=") && !evo_text_has_only (braces, "{} ,;");
}

static gboolean is_definition (const EvoEdgeFields *fields) {
  for (size_t i = 0; i < MIN (fields->count, 2); i++)
    if (evo_text_has_any (fields->names[i], "=") && !evo_edge_name_is_quoted (fields->names[i]))
      return TRUE;
  return FALSE;
}

static gboolean has_dash (EvoText name) {
  return evo_text_has_any ((EvoText){name.start + 1, name.end}, "-") &&
         !evo_edge_name_is_quoted (name);
}

static gboolean check_extra_fields (EdgeList *self, EvoText text, const EvoEdgeFields *fields) {
  const EvoReading *reading = self->vertices.reading;
  if (fields->count == 3 && says_directed (fields->names[2]))
    return TRUE;
  if (self->has_one_line && fields->count > 3)
    return refuse_several_edges (self, text);
  self->has_extras = TRUE;
  if (!is_guessing (self) ||
      (self->layout.all_have_three && fields->count == 3 && is_unlike_vertex (self, fields)))
    return TRUE;
  evo_reading_refuse_text (reading, text,
                           _ ("an edge is two vertices, but “%s” has more; keep two a line"));
  return evo_reading_advise (reading, _ ("give --read edges to pass over the rest, --read "
                                         "adjacency if they are neighbours, or --read matrix"));
}

static gboolean read_lone_vertex (EdgeList *self, EvoText text, const EvoEdgeFields *fields) {
  if (has_dash (fields->names[0]))
    return refuse_dashed_word (self, text);
  if (self->vertices.names->len == 0 && is_guessing (self) && self->layout.count_line.start == NULL)
    return evo_reading_refuse_text (
        self->vertices.reading, text,
        self->vertices.reading->hints->without_options
            ? _ ("“%s” is not an edge, such as “a b”; start a title with #, and put lone vertices "
                 "after the edges")
            : _ ("“%s” is not an edge, such as “a b”; start a title with #, and put lone vertices "
                 "after the edges or give --read edges"));
  if (self->lone_vertex == NULL)
    self->lone_vertex = text.start;
  return evo_vertices_find (&self->vertices, fields->names[0], &(uint16_t){0});
}

static gboolean read_edge (EdgeList *self, EvoText text) {
  EvoEdgeFields fields;
  evo_edge_line_split (text, &fields);
  if (is_set (fields.attributes) || is_definition (&fields))
    return evo_edge_line_refuse_notation (self->vertices.reading, text);
  if (evo_edge_fields_are_edges (&fields, self->has_one_line))
    return refuse_several_edges (self, text);
  if (fields.count < 2 && !evo_text_is_empty (fields.attributes))
    return evo_reading_refuse_text (
        self->vertices.reading, text,
        _ ("“%s” has attributes, but is no edge; give an edge a line, with plain names"));
  if (fields.count < 2)
    return fields.count == 0 || read_lone_vertex (self, text, &fields);
  if (fields.count > 2 && !check_extra_fields (self, text, &fields))
    return FALSE;

  self->has_plain_edge |= !fields.is_one_word;
  if (fields.is_one_word && self->dashed_word.start == NULL)
    self->dashed_word = text;
  self->has_extras |= evo_text_has_any (fields.attributes, ":=");
  return join (self, fields.names[0], fields.names[1],
               fields.count > 2 && says_directed (fields.names[2]));
}

/* A line is one edge, or several in parentheses or in a list of lists. After "(0, 1)" and a tab,
 * SciPy prints a weight. */
static gboolean read_edges (EdgeList *self, EvoText line) {
  if (self->layout.separator != '\0')
    return read_table_row (self, line);
  const gboolean has_brackets = evo_text_has_any (line, "[");
  if (has_brackets && evo_text_contains (line, "[(("))
    return evo_reading_refuse_text (
        self->vertices.reading, line,
        _ ("the vertices in “%s” are pairs; give each a number or a plain name"));
  if (self->edge_count > 0 && evo_text_has_any (line, "=") && has_brackets &&
      !evo_text_has_any (line, "{") && strcspn (line.start, "=") < strcspn (line.start, "["))
    return evo_edge_line_refuse_notation (self->vertices.reading, line);
  const char closer = has_brackets && evo_text_contains (line, "[[") ? ']' : ')';
  for (const char *end = line.start; end < line.end; line.start = end + 1) {
    end = memchr (line.start, closer, evo_text_length (line));
    end = end != NULL ? end : line.end;
    if (!read_edge (self, (EvoText){line.start, end}))
      return FALSE;
    if (end + 2 < line.end && end[1] == '\t' &&
        evo_text_has_only ((EvoText){end + 2, line.end}, EVO_DIGITS "-.e")) {
      self->has_extras = TRUE;
      break;
    }
  }
  return TRUE;
}

/* Without the braces of a set, as in "a: {b, c}". */
static EvoText without_braces (EvoText list) {
  list = evo_text_trim (list);
  list.end -= !evo_text_is_empty (list) && list.end[-1] == ',';
  const gboolean in_braces = evo_text_length (list) > 1 && *list.start == '{' &&
                             list.end[-1] == '}' && !evo_text_has_any (list, ":=");
  return in_braces ? (EvoText){list.start + 1, list.end - 1} : list;
}

/* Refuses a line with no colon that is more likely edges than a vertex and its neighbours. */
static gboolean check_bare_neighbours (const EdgeList *self, EvoText line) {
  EvoEdgeFields fields;
  evo_edge_line_split (line, &fields);
  if (is_definition (&fields))
    return evo_edge_line_refuse_notation (self->vertices.reading, line);
  if (fields.is_one_word)
    return refuse_dashed_word (self, line);
  return !evo_edge_fields_are_edges (&fields, self->has_one_line) ||
         refuse_several_edges (self, line);
}

/* "a: b c;" as nauty prints it, or "a b c" as NetworkX writes it. */
static gboolean read_neighbours (EdgeList *self, EvoText line) {
  EvoReading *reading = self->vertices.reading;
  const char *colon = evo_edge_line_find_colon (line);
  if (colon == NULL && is_guessing (self))
    return evo_reading_refuse_text (
        reading, line,
        _ ("“%s” does not start with a vertex and a colon, as the other "
           "lines do; keep each vertex's neighbours on one line"));
  line = evo_text_trim (line);
  line.end -= !evo_text_is_empty (line) && line.end[-1] == ';';
  const EvoText list = colon != NULL ? without_braces ((EvoText){colon + 1, line.end}) : line;
  if (evo_text_has_any (list, "{}"))
    return evo_edge_line_refuse_notation (self->vertices.reading, line);
  if (colon != NULL && evo_text_contains (list, ": ") && !evo_text_has_any (list, "\""))
    return evo_reading_refuse_text (
        reading, line, _ ("“%s” has a second colon; give each vertex a line of its own"));
  if (colon == NULL && !check_bare_neighbours (self, line))
    return FALSE;
  EvoEdgeLine names = evo_edge_line_begin (list);
  EvoText name = evo_text_trim ((EvoText){line.start, colon != NULL ? colon : line.start});
  uint16_t vertex = 0, neighbour = 0;
  if (colon == NULL && !evo_edge_line_next (&names, &name))
    return TRUE;
  if (!evo_vertices_find (&self->vertices, name, &vertex))
    return FALSE;
  while (evo_edge_line_next (&names, &name)) {
    if (!evo_vertices_find (&self->vertices, name, &neighbour))
      return FALSE;
    evo_vertices_join (&self->vertices, vertex, neighbour);
  }
  return TRUE;
}

static gboolean read_lines (EdgeList *self, EvoText lines) {
  for (EvoText line; evo_edge_line_take (&lines, &line);)
    if (!(self->layout.lists_neighbours ? read_neighbours (self, line) : read_edges (self, line)))
      return FALSE;
  return TRUE;
}

/* 1 if the vertices are all among 1..count; else 0 if they are among 0..count−1; else −1. */
static int find_first_number (const EvoVertices *vertices, uint64_t count) {
  uint64_t least = UINT64_MAX, most = 0;
  for (guint i = 0; i < vertices->names->len; i++) {
    const uint64_t number = g_ascii_strtoull (vertices->names->pdata[i], NULL, 10);
    least = MIN (least, number);
    most = MAX (most, number);
  }
  if (!vertices->numbered || count > EVO_MAX_VERTICES || most + (least == 0) > count)
    return -1;
  return least > 0;
}

static gboolean apply_stated_count (EdgeList *self, const uint64_t *counts, int first) {
  EvoReading *reading = self->vertices.reading;
  if (first < 0 || (self->layout.count_fields == 2 && counts[1] != self->edge_count))
    return evo_reading_refuse_text (reading, self->layout.count_line,
                                    _ ("“%s” does not count the vertices, and then the edges, that "
                                       "are numbered below it"));
  if (self->vertices.names->len < counts[0])
    evo_reading_note (reading, _ ("numbered from %d"), first);
  evo_vertices_add_range (&self->vertices, (unsigned) first, (unsigned) counts[0]);
  return TRUE;
}

/* A first line "5 6" may count five vertices and six edges, or join vertex 5 to vertex 6. */
static gboolean settle_count_line (EdgeList *self) {
  EvoReading *reading = self->vertices.reading;
  const EvoText line = self->layout.count_line;
  const uint64_t *counts = self->layout.counts;
  const int first = find_first_number (&self->vertices, counts[0]);
  if (!is_guessing (self))
    return apply_stated_count (self, counts, first);
  if (self->layout.count_fields == 2 && first >= 0 && counts[1] == self->edge_count &&
      counts[1] > 0)
    return evo_reading_refuse_text (
        reading, line,
        reading->hints->without_options
            ? _ ("“%s” is ambiguous: it may count the vertices and edges, or be an edge; remove "
                 "it, or else move it down")
            : _ ("“%s” is ambiguous: it may count the vertices and edges, or be an edge; remove it "
                 "or give --read counted, or else move it down or give --read edges"));
  if (self->layout.count_fields == 2)
    return read_edge (self, line);
  if (counts[0] != self->vertices.names->len || counts[0] == 0) {
    evo_reading_refuse_text (reading, line,
                             _ ("“%s” is not an edge, nor the number of vertices in the edges; put "
                                "lone vertices after the edges"));
    return evo_reading_advise (reading, _ ("give --read counted or --read edges"));
  }
  evo_reading_note (reading, _ ("line %zu taken as the number of vertices"),
                    evo_reading_line_of (reading, line.start));
  return TRUE;
}

/* Among named vertices, a title or heading of two words shows only in that neither comes again. */
static void note_isolated_first_edge (EdgeList *self) {
  if (self->vertices.numbered || !is_guessing (self) || self->layout.has_heading ||
      self->vertices.names->len <= 2 || self->edge_count < 2)
    return;
  for (size_t other = 2; other < self->vertices.names->len; other++)
    if (evo_vertices_points (&self->vertices, 0, other) ||
        evo_vertices_points (&self->vertices, 1, other))
      return;
  EvoReading *reading = self->vertices.reading;
  evo_reading_note (reading, _ ("line %zu taken as an edge (start it with # if it is a title)"),
                    evo_reading_line_of (reading, evo_text_first_line (self->layout.body).start));
}

static gboolean read_all (EdgeList *self) {
  if (!evo_edge_layout_find (self->vertices.reading, &self->layout))
    return FALSE;
  self->vertices.numbered = self->layout.numbered;
  self->has_one_line = evo_text_count_lines (self->vertices.reading->text, 2) == 1;
  if (!read_lines (self, self->layout.body) ||
      (self->layout.count_line.start != NULL && !settle_count_line (self)))
    return FALSE;
  if (self->dashed_word.start != NULL && self->has_plain_edge)
    return refuse_dashed_word (self, self->dashed_word);
  if (self->dashed_word.start != NULL)
    evo_reading_note (self->vertices.reading, _ ("a dash taken to join two vertices"));
  if (self->lone_vertex != NULL && (!self->vertices.numbered || self->edge_count == 0))
    evo_reading_note (self->vertices.reading, _ ("line %zu taken as a lone vertex"),
                      evo_reading_line_of (self->vertices.reading, self->lone_vertex));
  if (self->has_extras)
    evo_reading_note (self->vertices.reading, _ ("all but the two ends of each edge passed over"));
  note_isolated_first_edge (self);
  return TRUE;
}

EvoGraph *evo_read_edge_list (EvoReading *self) {
  EdgeList list = {.vertices = evo_vertices_begin (self)};
  EvoGraph *graph = read_all (&list) ? evo_vertices_finish (&list.vertices) : NULL;
  evo_vertices_clear (&list.vertices);
  return graph;
}
