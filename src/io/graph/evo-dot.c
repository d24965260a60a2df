/* Graphviz's DOT: graph { a -- b -- c; d } or digraph { a -> b }. Attributes only say how to draw
 * it. */
#include "io/graph/evo-vertices.h"

#define MAX_DEPTH 1000 /* of subgraphs, each of which takes a call on the stack */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* An end of an edge, be it a list of vertices or a subgraph, is an array of these. A subgraph has
 * one for each time that its name was opened. */
typedef struct {
  guint start, end; /* in the parser's mentions */
} Span;

typedef struct {
  EvoVertices vertices;
  EvoText rest;
  GString *name;         /* the last one taken, without quotes and escapes */
  GArray *mentions;      /* the index of a vertex, for each time that one is named */
  GHashTable *subgraphs; /* the spans of each, by its scope and its name */
  size_t scope_count, depth;
  gboolean directed, has_drawn_direction;
} Parser;

/* A name means the same subgraph again only inside the same parent, so each has its own scope. */
typedef struct {
  size_t scope;
  GArray *spans;
} Subgraph;

static void subgraph_free (void *self) {
  g_array_unref (((Subgraph *) self)->spans);
  g_free (self);
}

static void skip_past (EvoText *text, const char *closer) {
  while (!evo_text_is_empty (*text) && strncmp (text->start, closer, strlen (closer)) != 0)
    text->start++;
  text->start += MIN (strlen (closer), evo_text_length (*text));
}

static gboolean accept (EvoText *text, const char *token) {
  for (;;) {
    if (evo_text_accept (text, "/*"))
      skip_past (text, "*/");
    else if (evo_text_accept (text, "//") || evo_text_accept (text, "#"))
      skip_past (text, "\n");
    else
      return evo_text_accept (text, "") && evo_text_accept (text, token);
  }
}

static gboolean is_next (EvoText text, const char *token) {
  return accept (&text, token);
}

/* The letters, digits and points that come next, perhaps after a minus sign. */
static EvoText peek_word (EvoText text) {
  accept (&text, "");
  const char *c = text.start + (*text.start == '-');
  while (c < text.end && (g_ascii_isalnum (*c) || *c == '_' || *c == '.' || (guchar) *c >= 0x80))
    c++;
  return (EvoText){text.start, c};
}

static gboolean accept_keyword (EvoText *text, const char *const *keywords) {
  const EvoText word = peek_word (*text);
  if (!evo_text_is_one_of (word, keywords))
    return FALSE;
  text->start = word.end;
  return TRUE;
}

/* Graphviz would part any other word, such as 2a or v.1, into two names. */
static gboolean is_plain_name (EvoText word) {
  if (evo_text_is_empty (word) ||
      evo_text_is_one_of (word, WORDS ("graph", "digraph", "subgraph", "strict", "node", "edge")))
    return FALSE;
  if (strchr ("-." EVO_DIGITS, *word.start) == NULL)
    return !evo_text_has_any (word, ".");
  evo_text_accept (&word, "-");
  gboolean has_digits = evo_text_accept_count (&word, &(uint64_t){0});
  evo_text_accept (&word, ".");
  has_digits |= evo_text_accept_count (&word, &(uint64_t){0});
  return has_digits && evo_text_is_empty (word);
}

/* After the opening quote. A backslash escapes a quote, or joins two lines; others stay. */
static gboolean take_quoted (EvoText *text, GString *name) {
  for (const char *c = text->start; c < text->end; c++) {
    if (*c == '"') {
      text->start = c + 1;
      return TRUE;
    }
    if (*c != '\\')
      g_string_append_c (name, *c);
    else if (*++c == '"')
      g_string_append_c (name, '"');
    else if (*c != '\n')
      g_string_append_len (name, c - 1, 2);
  }
  return FALSE;
}

/* After the opening < of a text in HTML, up to the > that matches it. */
static gboolean take_html (EvoText *text, GString *name) {
  size_t depth = 1;
  for (const char *c = text->start; c < text->end; c++) {
    depth += *c == '<';
    if (*c == '>' && --depth == 0) {
      g_string_append_len (name, text->start, c - text->start);
      text->start = c + 1;
      return TRUE;
    }
  }
  return FALSE;
}

/* A word, a number, or texts in quotes that are joined by +. Takes nothing if it fails. */
static gboolean take_name (EvoText *text, GString *name) {
  EvoText rest = *text;
  const EvoText word = peek_word (rest);
  g_string_truncate (name, 0);
  if (is_plain_name (word)) {
    g_string_append_len (name, word.start, word.end - word.start);
    text->start = word.end;
    return TRUE;
  }
  do {
    if (!(accept (&rest, "\"") ? take_quoted (&rest, name)
                               : accept (&rest, "<") && take_html (&rest, name)))
      return FALSE;
  } while (accept (&rest, "+"));
  *text = rest;
  return TRUE;
}

/* Up to the first brace. An edge list may start with "graph a {'weight': 1}" too. */
static gboolean take_header (EvoText *text, gboolean *directed) {
  g_autoptr (GString) name = g_string_new (NULL);
  accept_keyword (text, WORDS ("strict"));
  *directed = accept_keyword (text, WORDS ("digraph"));
  if (!*directed && !accept_keyword (text, WORDS ("graph")))
    return FALSE;
  if (!take_name (text, name))
    text->start = peek_word (*text).end; /* the graph's name is not used, so any word will do */
  return accept (text, "{") && *text->start != '\'';
}

gboolean evo_is_dot (EvoText text) {
  return take_header (&text, &(gboolean){FALSE});
}

static gboolean refuse_here (Parser *self) {
  const EvoReading *reading = self->vertices.reading;
  const EvoText word = peek_word (self->rest);
  EvoText rest = {word.start, self->rest.end}, line;
  if (!evo_text_next_line (&rest, &line))
    return evo_reading_refuse (reading, reading->text.end - 1,
                               _ ("the closing } is missing, so the graph may be incomplete"));
  if (is_next (line, self->directed ? "--" : "->"))
    return evo_reading_refuse (
        reading, line.start,
        _ ("in DOT a graph has edges like a -- b, and a digraph has arrows like a -> b"));
  if (!evo_text_has_only (word, "-") && !is_plain_name (word))
    return evo_reading_refuse_text (reading, word,
                                    _ ("in DOT, “%s” is a name only if it is in quotes"));
  return evo_reading_refuse_text (reading, line,
                                  _ ("cannot read “%s” as DOT; write each edge like a -- b"));
}

static gboolean expect_name (Parser *self) {
  return take_name (&self->rest, self->name) || refuse_here (self);
}

/* Remembers "dir", which may draw an arrow another way round than it is written. The values are of
 * no use here, so they are not checked. */
static void skip_attributes (Parser *self) {
  while (accept (&self->rest, "["))
    while (!accept (&self->rest, "]") && !evo_text_is_empty (self->rest)) {
      if (take_name (&self->rest, self->name))
        self->has_drawn_direction |=
            g_str_equal (self->name->str, "dir") && is_next (self->rest, "=");
      else if (is_next (self->rest, "\"") || is_next (self->rest, "<"))
        self->rest.start = self->rest.end; /* it is never closed */
      else
        self->rest.start = MAX (peek_word (self->rest).end, self->rest.start + 1);
    }
}

static gboolean read_vertex (Parser *self) {
  const char *start = peek_word (self->rest).start;
  uint16_t index = 0;
  if (!expect_name (self) ||
      !evo_vertices_find_at (&self->vertices, evo_text_of (self->name->str), start, &index))
    return FALSE;
  g_array_append_val (self->mentions, index);
  while (accept (&self->rest, ":")) /* where on the vertex an edge is drawn */
    if (!expect_name (self))
      return FALSE;
  return TRUE;
}

static GArray *read_vertex_list (Parser *self) {
  Span span = {.start = self->mentions->len};
  do {
    if (!read_vertex (self))
      return NULL;
  } while (accept (&self->rest, ","));
  span.end = self->mentions->len;
  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof (Span)), span);
}

/* A subgraph without a name is always new. The caller must unref the result's spans. */
static Subgraph find_subgraph (Parser *self, size_t parent, const char *name) {
  g_autofree char *key = name != NULL ? g_strdup_printf ("%zu %s", parent, name) : NULL;
  const Subgraph *known = key != NULL ? g_hash_table_lookup (self->subgraphs, key) : NULL;
  if (known != NULL)
    return (Subgraph){known->scope, g_array_ref (known->spans)};
  const Subgraph made = {++self->scope_count, g_array_new (FALSE, FALSE, sizeof (Span))};
  if (key != NULL)
    g_hash_table_insert (
        self->subgraphs, g_steal_pointer (&key),
        g_memdup2 (&(Subgraph){made.scope, g_array_ref (made.spans)}, sizeof made));
  return made;
}

static gboolean read_statements (Parser *self, size_t scope);

/* The spans of one end of an edge, or NULL with the error set. */
static GArray *read_end (Parser *self, size_t scope) {
  const gboolean has_keyword = accept_keyword (&self->rest, WORDS ("subgraph"));
  if (!has_keyword && !is_next (self->rest, "{"))
    return read_vertex_list (self);
  const gboolean has_name = take_name (&self->rest, self->name);
  const Subgraph subgraph = find_subgraph (self, scope, has_name ? self->name->str : NULL);
  g_autoptr (GArray) spans = subgraph.spans;
  Span span = {.start = self->mentions->len};
  if (!(accept (&self->rest, "{") ? read_statements (self, subgraph.scope) : refuse_here (self)))
    return NULL;
  span.end = self->mentions->len;
  g_array_append_val (spans, span);
  return g_steal_pointer (&spans);
}

/* Each once, so that a subgraph with many edges costs no more than its vertices. */
static size_t list_vertices (const Parser *self, const GArray *spans, uint16_t *list) {
  uint8_t seen[EVO_MAX_VERTICES / 8] = {0};
  size_t count = 0;
  for (guint i = 0; i < spans->len; i++) {
    const Span span = g_array_index (spans, Span, i);
    for (guint j = span.start; j < span.end; j++) {
      const uint16_t vertex = g_array_index (self->mentions, uint16_t, j);
      if ((seen[vertex / 8] >> vertex % 8 & 1) == 0)
        list[count++] = vertex;
      seen[vertex / 8] |= (uint8_t) (1 << vertex % 8);
    }
  }
  return count;
}

static gboolean join_ends (Parser *self, const GArray *tail, const GArray *head) {
  g_autofree uint16_t *tails = g_new (uint16_t, self->vertices.names->len);
  g_autofree uint16_t *heads = g_new (uint16_t, self->vertices.names->len);
  const size_t tail_count = list_vertices (self, tail, tails),
               head_count = list_vertices (self, head, heads);
  for (size_t i = 0; i < tail_count; i++)
    for (size_t j = 0; j < head_count; j++)
      (self->directed ? evo_vertices_point : evo_vertices_join) (&self->vertices, tails[i],
                                                                 heads[j]);
  return evo_reading_may_go_on (self->vertices.reading);
}

/* The edges are made last, as Graphviz does: a later end may add to an earlier one's subgraph. */
static gboolean read_chain (Parser *self, size_t scope) {
  g_autoptr (GPtrArray) ends = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  do {
    GArray *end = read_end (self, scope);
    if (end == NULL)
      return FALSE;
    g_ptr_array_add (ends, end);
  } while (accept (&self->rest, self->directed ? "->" : "--"));
  for (guint i = 1; i < ends->len; i++)
    if (!join_ends (self, ends->pdata[i - 1], ends->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean read_statement (Parser *self, size_t scope) {
  EvoText after = self->rest;
  if (take_name (&after, self->name) && accept (&after, "=")) {
    self->rest = after;
    return expect_name (self);
  }
  after = self->rest;
  if (accept_keyword (&after, WORDS ("graph", "node", "edge")) && is_next (after, "["))
    self->rest = after;
  else if (!read_chain (self, scope))
    return FALSE;
  skip_attributes (self);
  return TRUE;
}

/* From after an opening brace to after its closing one. */
static gboolean read_statements (Parser *self, size_t scope) {
  if (++self->depth > MAX_DEPTH)
    return evo_reading_refuse (self->vertices.reading, self->rest.start,
                               _ ("subgraphs may be nested up to %d deep"), MAX_DEPTH);
  while (!accept (&self->rest, "}"))
    if (!accept (&self->rest, ";") && !read_statement (self, scope))
      return FALSE;
  self->depth--;
  return TRUE;
}

static gboolean read_graph (Parser *self) {
  const EvoReading *reading = self->vertices.reading;
  const char *start = evo_text_trim (self->rest).start;
  if (!take_header (&self->rest, &self->directed))
    return evo_reading_refuse (reading, start, _ ("DOT starts with “graph {”"));
  if (!read_statements (self, 0))
    return FALSE;
  accept (&self->rest, ";");
  accept (&self->rest, "");
  if (evo_is_dot (self->rest))
    return evo_reading_refuse (reading, self->rest.start,
                               _ ("a second graph starts here; keep just one"));
  return evo_text_is_empty (self->rest) || refuse_here (self);
}

EvoGraph *evo_read_dot (EvoReading *self) {
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GArray) mentions = g_array_new (FALSE, FALSE, sizeof (uint16_t));
  g_autoptr (GHashTable) subgraphs =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, subgraph_free);
  Parser parser = {evo_vertices_begin (self), self->text, name, mentions, .subgraphs = subgraphs};
  EvoGraph *graph = read_graph (&parser) ? evo_vertices_finish (&parser.vertices) : NULL;
  if (parser.has_drawn_direction)
    evo_reading_note (self, _ ("the attribute “dir” passed over"));
  evo_vertices_clear (&parser.vertices);
  return graph;
}
