/* Lines with arrows: "a -> b", "a -> b, c", "a <- b <-> c". A line without one is an edge that
 * works both ways, or a lone vertex. */
#include "io/graph/evo-edge-line.h"
#include "io/graph/evo-vertices.h"

typedef struct {
  const char *text;
  gboolean forward, backward;
} Arrow;

/* The first match wins, so "<->" must come before "<-". */
static const Arrow arrows[] = {
    {"<-->", TRUE, TRUE}, {"<->", TRUE, TRUE},  {"<=>", TRUE, TRUE}, {"↔", TRUE, TRUE},
    {"-->", TRUE, FALSE}, {"->", TRUE, FALSE},  {"=>", TRUE, FALSE}, {"→", TRUE, FALSE},
    {"⟶", TRUE, FALSE},   {"<--", FALSE, TRUE}, {"<-", FALSE, TRUE}, {"←", FALSE, TRUE},
};

/* Finds the first arrow outside quotes and braces, or returns NULL. `before` becomes the text on
 * its left, and `line` the text on its right. */
static const Arrow *take_arrow (EvoText *line, EvoText *before) {
  gboolean quoted = FALSE;
  for (const char *c = line->start; c < line->end && (quoted || *c != '{'); c++) {
    quoted ^= *c == '"';
    for (size_t i = 0; !quoted && !g_ascii_isalnum (*c) && i < G_N_ELEMENTS (arrows); i++)
      if (*c == *arrows[i].text && strncmp (c, arrows[i].text, strlen (arrows[i].text)) == 0) {
        *before = (EvoText){line->start, c};
        line->start = c + strlen (arrows[i].text);
        return &arrows[i];
      }
  }
  return NULL;
}

static gboolean has_arrow (EvoText line) {
  return take_arrow (&line, &(EvoText){0}) != NULL;
}

static gboolean is_column_heading (EvoText line) {
  EvoText from;
  return take_arrow (&line, &from) != NULL &&
         evo_text_is_one_of (evo_text_trim (from), (const char *const[]){"from", "source", NULL}) &&
         evo_text_is_one_of (evo_text_trim (line), (const char *const[]){"to", "target", NULL});
}

/* A title such as "from -> to" above numbered edges does not make the text a list of arrows. */
gboolean evo_has_arrows (EvoText text) {
  gboolean in_title = FALSE, is_numbered = FALSE;
  for (EvoText line; evo_edge_line_take (&text, &line);) {
    EvoText from, to = line;
    if (take_arrow (&to, &from) == NULL)
      is_numbered |= g_ascii_isdigit (*evo_text_trim (line).start);
    else if (!in_title && !is_numbered && evo_text_is_title (line) &&
             (is_column_heading (line) || evo_text_has_any (evo_text_trim (from), " (:") ||
              evo_text_has_any (evo_text_trim (to), " ")))
      in_title = TRUE;
    else
      return TRUE;
  }
  return in_title && !is_numbered;
}

static gboolean find_vertex (EvoVertices *vertices, EvoText name, EvoText line, uint16_t *index) {
  name = evo_text_trim (name);
  const gboolean quoted = evo_text_length (name) > 2 && strchr ("\"'", *name.start) != NULL &&
                          name.end[-1] == *name.start;
  if (quoted)
    name = (EvoText){name.start + 1, name.end - 1};
  if (evo_text_is_empty (name) || evo_text_has_any (name, quoted ? "\"" : " \t,;:=\"()[]{}<>") ||
      (!quoted && evo_text_contains (name, "--")))
    return evo_reading_refuse_text (vertices->reading, evo_text_trim (line),
                                    _ ("cannot read “%s” as arrows; write a line like a -> b or a "
                                       "-> b, c, and put a name with a space in quotes"));
  return evo_vertices_find (vertices, name, index);
}

static void add_arrow (EvoVertices *vertices, uint16_t left, const Arrow *arrow, uint16_t right) {
  if (arrow->forward)
    evo_vertices_point (vertices, left, right);
  if (arrow->backward)
    evo_vertices_point (vertices, right, left);
}

/* Up to the first comma outside quotes. */
static EvoText find_first_item (EvoText list) {
  const char *end = list.start;
  for (gboolean quoted = FALSE; end < list.end && (quoted || *end != ','); end++)
    quoted ^= *end == '"';
  return (EvoText){list.start, end};
}

static gboolean read_chain (EvoVertices *vertices, EvoText line) {
  EvoText rest = evo_text_trim (line), name = rest;
  uint16_t left = 0, right = 0;
  rest.end -= strchr (",;", rest.end[-1]) != NULL;
  const Arrow *arrow = take_arrow (&rest, &name);
  if (!find_vertex (vertices, name, line, &left))
    return FALSE;
  for (const Arrow *next = NULL; (next = take_arrow (&rest, &name)) != NULL;
       arrow = next, left = right) {
    if (!find_vertex (vertices, name, line, &right))
      return FALSE;
    add_arrow (vertices, left, arrow, right);
  }
  if (evo_text_is_empty (evo_text_trim (rest))) /* "a ->", as a list of each vertex's arrows has */
    return TRUE;
  for (; rest.start <= rest.end; rest.start = name.end + 1) {
    name = find_first_item (rest);
    if (!find_vertex (vertices, name, line, &right))
      return FALSE;
    add_arrow (vertices, left, arrow, right);
  }
  return TRUE;
}

static gboolean read_plain (EvoVertices *vertices, EvoText line) {
  EvoReading *reading = vertices->reading;
  EvoEdgeFields fields;
  uint16_t ends[2] = {0};
  evo_edge_line_split (line, &fields);
  if (fields.count > 2 || !evo_text_is_empty (fields.attributes))
    return evo_reading_refuse_text (
        reading, evo_text_trim (line),
        _ ("“%s” is neither an arrow nor an edge; start a remark with #"));
  for (size_t i = 0; i < fields.count; i++)
    if (!evo_vertices_find (vertices, fields.names[i], &ends[i]))
      return FALSE;
  if (fields.count == 2 && !vertices->has_two_way_edge)
    evo_reading_note (reading, _ ("line %zu taken as an edge that works both ways"),
                      evo_reading_line_of (reading, line.start));
  if (fields.count == 2)
    evo_vertices_join (vertices, ends[0], ends[1]);
  return TRUE;
}

/* A first line that names the two ends, or none of whose words comes again. */
static gboolean is_heading (EvoText line, EvoText rest) {
  EvoEdgeFields fields;
  if (has_arrow (line))
    return is_column_heading (line);
  evo_edge_line_split (line, &fields);
  for (size_t i = 0; i < fields.count && fields.count <= 2; i++) {
    g_autofree char *word = g_strndup (fields.names[i].start, evo_text_length (fields.names[i]));
    if (evo_text_contains (rest, word) || evo_text_length (fields.names[i]) == 1)
      return FALSE;
  }
  return evo_text_is_title (line) && !evo_text_contains (line, "--") &&
         !evo_text_has_any (line, "<>");
}

EvoGraph *evo_read_arrows (EvoReading *self) {
  g_auto (EvoVertices) vertices = evo_vertices_begin (self);
  EvoText lines = self->text, rest = lines, line;
  if (evo_edge_line_take (&rest, &line) && is_heading (line, rest)) {
    evo_reading_note_titles (self, (EvoText){lines.start, rest.start});
    lines = rest;
  }
  while (evo_edge_line_take (&lines, &line))
    if (!(has_arrow (line) ? read_chain (&vertices, line) : read_plain (&vertices, line)))
      return NULL;
  return evo_vertices_finish (&vertices);
}
