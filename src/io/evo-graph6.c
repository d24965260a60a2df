#include "io/evo-graph6.h"

#include "io/read/evo-reading.h"

#include <string.h>

#define HEADER ">>graph6<<"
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

static size_t count_characters (size_t vertices) {
  return evo_count_parts (vertices * (vertices - 1) / 2, BITS);
}

static gboolean is_whole (EvoText line) {
  const size_t count = has_only_code (line) ? take_count (&line) : SIZE_MAX;
  return count <= EVO_MAX_VERTICES && evo_text_length (line) == count_characters (count);
}

static gboolean next_line (EvoText *rest, EvoText *line) {
  if (!evo_text_next_content (rest, line))
    return FALSE;
  *line = evo_text_trim (*line);
  return !evo_text_is_empty (*line) || next_line (rest, line);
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

gboolean evo_is_graph6 (const char *text) {
  EvoText rest = {text, text + strlen (text)}, line = find_code (&rest), next;
  if (evo_text_is_empty (line))
    return FALSE;
  if (evo_text_accept (&line, ">>") || strchr (":&", *line.start) != NULL)
    return TRUE;
  return has_only_code (line) && (!next_line (&rest, &next) || has_only_code (next));
}

static gboolean check (const EvoReading *reading, EvoText *code, size_t *count) {
  EvoText rest = reading->text, extra;
  *code = find_code (&rest);
  evo_text_accept (code, HEADER);
  if (evo_text_is_empty (*code) || !has_only_code (*code))
    return evo_reading_refuse (
        reading, code->start,
        _ ("graph6 has only the characters from ? to ~; convert sparse6 or digraph6 to it"));
  if (next_line (&rest, &extra))
    return evo_reading_refuse (reading, extra.start, _ ("this is a second graph; keep one line"));
  *count = take_count (code);
  if (*count == 0 || *count > EVO_MAX_VERTICES)
    return evo_reading_refuse (reading, code->start, _ ("a graph may have from 1 to %d vertices"),
                               EVO_MAX_VERTICES);
  if (evo_text_length (*code) != count_characters (*count))
    return evo_reading_refuse (reading, code->start,
                               _ ("as graph6 this has %zu vertices, so %zu characters should "
                                  "follow the count, and not %zu"),
                               *count, count_characters (*count), evo_text_length (*code));
  return TRUE;
}

EvoGraph *evo_graph6_read (const char *text, GError **error) {
  EvoText code;
  size_t count = 0, bit = 0;
  if (!check (&(EvoReading){{text, text + strlen (text)}, .unit = _ ("line"), .error = error},
              &code, &count))
    return NULL;
  EvoGraph *graph = evo_graph_new (count);
  for (size_t later = 1; later < count; later++)
    for (size_t earlier = 0; earlier < later; earlier++, bit++)
      if (((code.start[bit / BITS] - FIRST) >> (BITS - 1 - bit % BITS) & 1) != 0)
        evo_graph_join (graph, earlier, later);
  return graph;
}

char *evo_graph6_write (const EvoGraph *graph) {
  const size_t n = graph->count, start = n < LAST - FIRST ? 1 : 4,
               length = start + count_characters (n);
  char *code = g_strnfill (length, FIRST);
  code[0] = LAST;
  for (size_t i = start > 1; i < start; i++)
    code[i] = (char) (FIRST + (n >> BITS * (start - 1 - i) & 63));
  for (size_t later = 1; later < n; later++)
    EVO_FOR_NEIGHBOURS (earlier, graph, later) {
      const size_t bit = later * (later - 1) / 2 + earlier;
      if (earlier < later)
        code[start + bit / BITS] =
            (char) (code[start + bit / BITS] + (1 << (BITS - 1 - bit % BITS)));
    }
  return code;
}
