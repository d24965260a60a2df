#include "io/graph/evo-edge-heading.h"

#include "io/graph/evo-edge-line.h"
#include "io/graph/evo-vertices.h"

#define MOST_TITLES 16 /* that are compared with the lines below them */

/* One of the words, alone or as in "source_id". */
static gboolean starts_with_one_of (EvoText name, const char *const *words) {
  static const char *const suffixes[] = {"", "id", "node", "vertex", NULL};
  EvoText word = {name.start, name.start};
  while (word.end < name.end && strchr (" _.", *word.end) == NULL)
    word.end++;
  return evo_text_is_one_of (word, words) &&
         evo_text_is_one_of ((EvoText){MIN (word.end + 1, name.end), name.end}, suffixes);
}

/* Such as source and target, from_id and to_id, or Node 1 and Node 2. */
static gboolean name_the_ends (EvoText one, EvoText other) {
  static const char *const starts[] = {"source", "src", "from", "origin", NULL},
                           *const ends[] = {"target",      "tgt", "dst", "dest",
                                            "destination", "to",  NULL},
                           *const firsts[] = {"node1",   "node 1",   "node_1", "node_a",
                                              "vertex1", "vertex 1", NULL},
                           *const seconds[] = {"node2",   "node 2",   "node_2", "node_b",
                                               "vertex2", "vertex 2", NULL};
  return (starts_with_one_of (one, starts) && starts_with_one_of (other, ends)) ||
         (evo_text_is_one_of (one, firsts) && evo_text_is_one_of (other, seconds));
}

static gboolean names_a_vertex (EvoText lines, EvoText name) {
  for (EvoText line; evo_edge_line_take (&lines, &line);) {
    EvoEdgeFields fields;
    evo_edge_line_split (line, &fields);
    for (size_t i = 0; i < fields.count; i++)
      if (evo_text_length (fields.names[i]) == evo_text_length (name) &&
          memcmp (fields.names[i].start, name.start, evo_text_length (name)) == 0)
        return TRUE;
  }
  return FALSE;
}

/* Whether a line has two names, and one of them comes again. */
static gboolean is_joined_to (EvoText line, EvoText below) {
  EvoEdgeFields fields;
  evo_edge_line_split (line, &fields);
  return fields.count == 2 &&
         (names_a_vertex (below, fields.names[0]) ||
          (!evo_vertex_is_number (fields.names[1]) && names_a_vertex (below, fields.names[1])));
}

/* Where only spaces part the words, they may be a sentence, so the two ends must come first. */
static gboolean find_ends (const EvoEdgeFields *fields, gboolean is_tabular,
                           EvoEdgeLayout *layout) {
  static const char *const first_words[] = {"source", "target",  "from", "to",
                                            "node1",  "vertex1", NULL};
  for (size_t right = 1; right < (is_tabular ? fields->count : MIN (fields->count, 2)); right++)
    for (size_t left = 0; left < right; left++) {
      const gboolean points_left = name_the_ends (fields->names[right], fields->names[left]);
      if (points_left || name_the_ends (fields->names[left], fields->names[right])) {
        layout->left = left;
        layout->right = right;
        layout->points_left = points_left;
        return TRUE;
      }
    }
  return fields->count > 0 && evo_text_is_one_of (fields->names[0], first_words);
}

/* Takes a line such as "node1 node2" as the heading, unless those names are vertices below. */
static gboolean take_heading (EvoText line, EvoText below, EvoEdgeLayout *layout) {
  const gboolean is_tabular = evo_text_has_any (line, EVO_EDGE_SEPARATORS);
  EvoEdgeLayout found = *layout;
  EvoEdgeFields fields;
  evo_edge_line_split (line, &fields);
  if (!find_ends (&fields, is_tabular, &found) ||
      names_a_vertex (below, fields.names[found.left]) ||
      (found.right < fields.count && names_a_vertex (below, fields.names[found.right])))
    return FALSE;
  /* pandas gives its index no name. */
  const size_t unnamed = is_tabular && strchr (EVO_EDGE_SEPARATORS, *line.start) != NULL;
  *layout = found;
  layout->has_heading = TRUE;
  layout->left += unnamed;
  layout->right += unnamed;
  layout->columns = fields.count + unnamed;
  if (layout->columns > 2)
    layout->separator = evo_text_find_separator (line);
  return TRUE;
}

static gboolean starts_numbered_edges (EvoText line, const EvoEdgeLayout *layout) {
  EvoEdgeFields fields;
  const char *end = evo_edge_line_find_colon (line);
  if (end == NULL && evo_text_accept (&(EvoText){line.start, line.end}, "("))
    end = memchr (line.start, ')', evo_text_length (line));
  evo_edge_line_split ((EvoText){line.start, end != NULL ? end : line.end}, &fields);
  if (fields.count <= layout->right)
    return fields.count > layout->left && evo_vertex_is_number (fields.names[layout->left]);
  return evo_vertex_is_number (fields.names[layout->right]) &&
         (evo_vertex_is_number (fields.names[layout->left]) ||
          evo_text_has_any (line, EVO_EDGE_SEPARATORS));
}

/* Refuses a title that is more likely an edge: a number and a short word, as in "1 O", or two words
 * of which one is a vertex below. */
static gboolean check_title (const EvoReading *reading, EvoText line, EvoText below) {
  EvoEdgeFields fields;
  const char *equals = memchr (line.start, '=', evo_text_length (line));
  if (equals != NULL && evo_text_has_any ((EvoText){equals, line.end}, "{["))
    return evo_edge_line_refuse_notation (reading, line);
  evo_edge_line_split (line, &fields);
  if (fields.count != 2)
    return TRUE;
  const EvoText one = fields.names[0], other = fields.names[1];
  const gboolean has_slip =
      (evo_vertex_is_number (one) || evo_vertex_is_number (other)) &&
      evo_text_length (evo_vertex_is_number (one) ? other : one) <= EVO_SHORT_VERTEX_NAME;
  if (has_slip || is_joined_to (line, below))
    return evo_reading_refuse_text (reading, line,
                                    _ ("“%s” looks like an edge, but the vertices below are "
                                       "numbers; mend it, or start it with #"));
  return TRUE;
}

/* Words above numbered edges are titles. Above named edges, only a well-known heading is. */
static void skip_titles (EvoText head, EvoEdgeLayout *layout) {
  EvoText rest = head, line;
  gboolean may_have_heading = TRUE;
  for (int count = 0; !layout->numbered && evo_edge_line_take (&rest, &line); count++) {
    layout->numbered = starts_numbered_edges (line, layout);
    if (layout->numbered && !layout->has_heading)
      layout->body.start = line.start;
    else if (may_have_heading && !layout->has_heading && take_heading (line, rest, layout))
      layout->body.start = rest.start;
    else if (layout->has_heading)
      break;
    else if (may_have_heading)
      may_have_heading = count < MOST_TITLES && !is_joined_to (line, rest);
  }
}

static gboolean pass_titles (EvoReading *reading, const EvoEdgeLayout *layout) {
  const EvoText titles = {reading->text.start, layout->body.start};
  EvoText rest = titles;
  int count = 0;
  for (EvoText line; count++ < MOST_TITLES && evo_edge_line_take (&rest, &line);)
    if (!check_title (reading, line, rest))
      return FALSE;
  evo_reading_note_titles (reading, titles);
  return TRUE;
}

static gboolean take_count_line (EvoEdgeLayout *layout) {
  EvoText rest = layout->body, line;
  EvoEdgeFields fields;
  if (!evo_edge_line_take (&rest, &line) || !evo_text_has_only (line, EVO_DIGITS " \t,;"))
    return FALSE;
  evo_edge_line_split (line, &fields);
  for (size_t i = 0; i < fields.count; i++)
    if (i == 2 || !evo_vertex_parse_number (fields.names[i], &layout->counts[i]))
      return FALSE;
  if (fields.count == 0)
    return FALSE;
  layout->count_line = line;
  layout->count_fields = fields.count;
  layout->body = rest;
  return TRUE;
}

static gboolean all_have_three_fields (EvoText lines) {
  for (EvoText line; evo_edge_line_take (&lines, &line) && !evo_text_is_empty (lines);) {
    EvoEdgeFields fields;
    evo_edge_line_split (line, &fields);
    if (fields.count == 2)
      return FALSE;
  }
  return TRUE;
}

gboolean evo_edge_layout_find (EvoReading *reading, EvoEdgeLayout *layout) {
  const EvoGraphForm form = reading->hints->graph_form;
  const EvoText first = evo_text_first_line (reading->text);
  *layout = (EvoEdgeLayout){.body = reading->text, .right = 1};
  if (evo_text_accept (&(EvoText){first.start, first.end}, "{"))
    return evo_reading_refuse (reading, first.start,
                               _ ("no graph is read from a dictionary or a set; give an edge a "
                                  "line, such as “0 1”"));
  skip_titles (evo_text_head (reading->text), layout);
  if (!evo_reading_check_spreadsheet_errors (reading, reading->text) ||
      !pass_titles (reading, layout))
    return FALSE;
  layout->lists_neighbours =
      form == EVO_GRAPH_FORM_ADJACENCY ||
      (form == EVO_GRAPH_FORM_GUESS &&
       evo_edge_line_find_colon (evo_text_first_line (layout->body)) != NULL);
  if (form == EVO_GRAPH_FORM_COUNTED && !take_count_line (layout))
    return evo_reading_refuse (
        reading, evo_text_first_line (layout->body).start,
        _ ("the number of vertices, and perhaps of edges, should come first"));
  if (form == EVO_GRAPH_FORM_GUESS && layout->numbered && !layout->has_heading)
    take_count_line (layout);
  layout->all_have_three = all_have_three_fields (evo_text_head (layout->body));
  return TRUE;
}
