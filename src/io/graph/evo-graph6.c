#include "io/graph/evo-graph6.h"

#include <string.h>

#define FIRST '?'
#define LAST '~'
#define BITS 6

static gboolean has_only_code (EvoText text) {
  while (text.start < text.end && *text.start >= FIRST && *text.start <= LAST)
    text.start++;
  return evo_text_is_empty (text);
}

/* Takes the count off the start. SIZE_MAX if it is cut short, or of the longest form. */
static size_t take_count (EvoText *code) {
  const size_t length = !evo_text_is_empty (*code) && *code->start == LAST ? 4 : 1;
  size_t count = 0;
  if (evo_text_length (*code) < length || (length > 1 && code->start[1] == LAST))
    return SIZE_MAX;
  for (size_t i = length > 1; i < length; i++)
    count = count << BITS | (size_t) (code->start[i] - FIRST);
  code->start += length;
  return count;
}

static size_t count_characters (size_t vertices, gboolean directed) {
  return evo_count_parts (directed ? vertices * vertices : vertices * (vertices - 1) / 2, BITS);
}

static gboolean is_whole (EvoText line) {
  if (evo_text_accept (&line, ":"))
    return has_only_code (line);
  const size_t count = has_only_code (line) ? take_count (&line) : SIZE_MAX;
  return count <= EVO_MAX_VERTICES && evo_text_length (line) == count_characters (count, FALSE);
}

static gboolean next_line (EvoText *rest, EvoText *line) {
  while (evo_text_next_content (rest, line)) {
    *line = evo_text_trim (*line);
    if (!evo_text_is_empty (*line))
      return TRUE;
  }
  return FALSE;
}

/* The line with the code: the first, or the second if that is a whole code under a title. */
static EvoText find_code (EvoText *rest) {
  EvoText first = {rest->end, rest->end}, second, after;
  if (!next_line (rest, &first))
    return (EvoText){rest->end, rest->end};
  after = *rest;
  if (!is_whole (first) && next_line (&after, &second) && evo_text_length (second) > 2 &&
      is_whole (second)) {
    *rest = after;
    return second;
  }
  return first;
}

gboolean evo_is_graph6 (EvoText text) {
  EvoText rest = text, line = find_code (&rest), next;
  if (evo_text_is_empty (line))
    return FALSE;
  if (evo_text_accept (&line, ">>") || strchr (":&", *line.start) != NULL)
    return TRUE;
  return has_only_code (line) && (!next_line (&rest, &next) || has_only_code (next));
}

typedef struct {
  EvoText bits; /* what follows the count */
  size_t count;
  gboolean is_sparse, is_directed;
} Code;

static gboolean read_code (EvoReading *reading, Code *code) {
  EvoText rest = reading->text, line = find_code (&rest), extra;
  evo_reading_note_titles (reading, (EvoText){reading->text.start, line.start});
  if (!evo_text_accept (&line, ">>graph6<<") && !evo_text_accept (&line, ">>digraph6<<"))
    evo_text_accept (&line, ">>sparse6<<");
  code->is_directed = evo_text_accept (&line, "&");
  code->is_sparse = !code->is_directed && evo_text_accept (&line, ":");
  if (evo_text_is_empty (line) || !has_only_code (line))
    return evo_reading_refuse (reading, line.start,
                               _ ("graph6 and sparse6 have only the characters from ? to ~"));
  if (next_line (&rest, &extra))
    return evo_reading_refuse (reading, extra.start, _ ("this is a second graph; keep one line"));
  code->count = take_count (&line);
  code->bits = line;
  if (code->count == 0 || code->count > EVO_MAX_VERTICES)
    return evo_reading_refuse (reading, line.start, _ ("a graph may have from 1 to %d vertices"),
                               EVO_MAX_VERTICES);
  if (!code->is_sparse &&
      evo_text_length (line) != count_characters (code->count, code->is_directed))
    return evo_reading_refuse (reading, line.start,
                               _ ("as graph6 this has %zu vertices, so %zu characters should "
                                  "follow the count, and not %zu"),
                               code->count, count_characters (code->count, code->is_directed),
                               evo_text_length (line));
  return TRUE;
}

static size_t take_bits (const Code *code, size_t *position, size_t count) {
  size_t number = 0;
  for (; count > 0; count--, ++*position)
    number = number << 1 | ((size_t) (code->bits.start[*position / BITS] - FIRST) >>
                                (BITS - 1 - *position % BITS) &
                            1);
  return number;
}

static void join_dense (const Code *code, EvoGraph *graph) {
  size_t position = 0;
  for (size_t later = 1; later < code->count; later++)
    for (size_t earlier = 0; earlier < later; earlier++)
      if (take_bits (code, &position, 1) != 0)
        evo_graph_join (graph, earlier, later);
}

static void point_dense (const Code *code, EvoGraph *graph) {
  for (size_t position = 0; position < code->count * code->count;) {
    const size_t from = position / code->count, to = position % code->count;
    if (take_bits (code, &position, 1) != 0)
      evo_graph_point (graph, from, to);
  }
}

/* Each entry is a bit that moves on to the next vertex, and then a number: a later vertex to jump
 * to, or an earlier one to join. The padding at the end makes an entry that is cut short, or one
 * past the last vertex. */
static void join_sparse (const Code *code, EvoGraph *graph, const EvoProgress *progress) {
  const size_t width = code->count > 1 ? g_bit_storage ((guint32) code->count - 1) : 0,
               end = BITS * evo_text_length (code->bits);
  for (size_t position = 0, vertex = 0;
       position + width < end && !evo_progress_is_cancelled (progress);) {
    vertex += take_bits (code, &position, 1);
    const size_t other = take_bits (code, &position, width);
    if (MAX (vertex, other) >= code->count)
      return;
    if (other > vertex)
      vertex = other;
    else
      evo_graph_join (graph, other, vertex);
  }
}

EvoGraph *evo_read_graph6 (EvoReading *reading) {
  Code code = {0};
  if (!read_code (reading, &code))
    return NULL;
  g_autoptr (EvoGraph) graph = evo_graph_new (code.count);
  if (code.is_sparse)
    join_sparse (&code, graph, reading->progress);
  else
    (code.is_directed ? point_dense : join_dense) (&code, graph);
  return evo_reading_may_go_on (reading) ? g_steal_pointer (&graph) : NULL;
}

EvoGraph *evo_graph6_read (const char *text, GError **error) {
  g_auto (EvoReading) reading = evo_reading_begin (2, NULL, NULL, error);
  reading.text = evo_text_of (text);
  return evo_read_graph6 (&reading);
}

char *evo_graph6_write (const EvoGraph *graph) {
  size_t one_way = 0;
  evo_graph_count_edges (graph, &one_way);
  const size_t n = graph->count, start = n < LAST - FIRST ? 1 : 4;
  g_autofree char *code = g_strnfill (start + count_characters (n, one_way > 0), FIRST);
  code[0] = LAST;
  for (size_t i = start > 1; i < start; i++)
    code[i] = (char) (FIRST + (n >> BITS * (start - 1 - i) & 63));
  for (size_t from = 0; from < n; from++)
    EVO_FOR_NEIGHBOURS (to, graph, from) {
      const size_t bit = (one_way > 0 ? from * n : from * (from - 1) / 2) + to;
      if (one_way > 0 || to < from)
        code[start + bit / BITS] =
            (char) (code[start + bit / BITS] + (1 << (BITS - 1 - bit % BITS)));
    }
  return g_strconcat (one_way > 0 ? "&" : "", code, NULL);
}
