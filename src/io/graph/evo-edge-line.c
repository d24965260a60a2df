#include "io/graph/evo-edge-line.h"

#include "io/graph/evo-vertices.h"

#define PUNCTUATION " " EVO_EDGE_SEPARATORS "([]\"'"

/* The quote that closes a name which is still open at the end of `line`, or NULL. A quote inside a
 * word, as in 12", neither opens nor closes one. */
static const char *find_closing_quote (EvoText line, const char *end) {
  const char *open = NULL;
  for (const char *c = line.start; (c = memchr (c, '"', (size_t) (line.end - c))) != NULL; c++)
    open = open == NULL && (c == line.start || !g_ascii_isalnum (c[-1])) ? c : NULL;
  const char *close = open != NULL ? memchr (line.end, '"', (size_t) (end - line.end)) : NULL;
  return close != NULL && !g_ascii_isalnum (close[1]) ? close : NULL;
}

gboolean evo_edge_line_take (EvoText *rest, EvoText *line) {
  if (!evo_text_next_content (rest, line))
    return FALSE;
  for (EvoText part = *line; (part.start = find_closing_quote (part, rest->end)) != NULL;) {
    rest->start = part.start;
    evo_text_next_line (rest, &part);
    part.start++;
    line->end = part.end = MIN (part.start + strcspn (part.start, "#%\n"), part.end);
  }
  return TRUE;
}

/* Takes off a name or a call before a list, as in "edges = [" or "EdgeView([". */
static EvoText without_prefix (EvoText line) {
  const char *bracket = memchr (line.start, '[', evo_text_length (line));
  if (bracket == NULL)
    return line;
  const EvoText prefix = evo_text_trim ((EvoText){line.start, bracket});
  if (!evo_text_is_empty (prefix) && strchr ("=(", prefix.end[-1]) != NULL &&
      !evo_text_has_any (prefix, "{,\""))
    line.start = bracket;
  return line;
}

EvoEdgeLine evo_edge_line_begin (EvoText line) {
  line = without_prefix (line);
  const char *brace = memchr (line.start, '{', evo_text_length (line));
  const EvoText attributes = {brace != NULL ? brace : line.end, line.end},
                names = evo_text_trim ((EvoText){line.start, attributes.start});
  return (EvoEdgeLine){
      names, evo_text_has_any (names, EVO_EDGE_SEPARATORS) ? &PUNCTUATION[1] : PUNCTUATION,
      evo_text_trim (attributes)};
}

static gboolean ends_at_dash (EvoText word) {
  return *word.end == '-' && (word.end[1] == '-' || evo_vertex_is_number (word));
}

/* An apostrophe inside a word, as in O'Neil, is a part of it. */
static gboolean ends_here (const EvoEdgeLine *self, EvoText word) {
  if (*word.end == '\'' && g_unichar_isalpha (g_utf8_get_char (word.end + 1)))
    return FALSE;
  return strchr (self->ends, *word.end) != NULL || ends_at_dash (word);
}

static gboolean take_word (EvoEdgeLine *self, EvoText *word) {
  EvoText *rest = &self->rest;
  while (rest->start < rest->end && *rest->start != '"' &&
         strchr (PUNCTUATION, *rest->start) != NULL)
    rest->start++;
  if (evo_text_is_empty (*rest))
    return FALSE;
  const gboolean quoted = *rest->start == '"';
  *word = (EvoText){rest->start + quoted, rest->start + quoted};
  for (; word->end < rest->end; word->end++)
    if (quoted && word->end[0] == '"' && word->end[1] == '"') /* how CSV writes a quote */
      word->end++;
    else if (quoted ? *word->end == '"' : ends_here (self, *word))
      break;
  rest->start = MIN (word->end + 1, rest->end);
  while (rest->start < rest->end && *word->end == '-' && *rest->start == '-')
    rest->start++;
  *word = evo_text_trim (*word);
  return TRUE;
}

gboolean evo_edge_line_next (EvoEdgeLine *self, EvoText *name) {
  while (take_word (self, name))
    if (!evo_text_has_only (*name, "-"))
      return TRUE;
  return FALSE;
}

/* Parts a name that has exactly one of some signs inside it, and is not in quotes. */
static gboolean split_name (EvoText name, const char *signs, EvoText halves[2]) {
  const char *sign = name.start;
  while (sign < name.end && strchr (signs, *sign) == NULL)
    sign++;
  if (sign == name.start || sign + 1 >= name.end || evo_edge_name_is_quoted (name))
    return FALSE;
  EvoText second = {sign + 1, name.end};
  while (second.start + 1 < second.end && strchr (signs, *second.start) != NULL)
    second.start++;
  if (evo_text_has_any (second, signs))
    return FALSE;
  halves[0] = (EvoText){name.start, sign};
  halves[1] = second;
  return TRUE;
}

void evo_edge_line_split (EvoText line, EvoEdgeFields *fields) {
  EvoEdgeLine names = evo_edge_line_begin (line);
  fields->attributes = names.attributes;
  fields->count = 0;
  while (fields->count < EVO_MOST_EDGE_FIELDS &&
         evo_edge_line_next (&names, &fields->names[fields->count]))
    fields->count++;
  fields->is_one_word = fields->count == 1 && split_name (fields->names[0], "-", fields->names);
  fields->count += fields->is_one_word ? 1 : 0;
}

static gboolean is_dash_after (const EvoEdgeFields *fields, size_t i) {
  return evo_text_has_any ((EvoText){fields->names[i].end, fields->names[i + 1].start}, "-");
}

/* Such as "1 2" or "a-b", but not "Ann Lee" or "A-1". */
static gboolean is_like_edge (EvoText name) {
  EvoText ends[2];
  if (!split_name (name, " -:", ends) ||
      evo_vertex_is_number (ends[0]) != evo_vertex_is_number (ends[1]))
    return FALSE;
  return evo_vertex_is_number (ends[0]) ||
         MAX (evo_text_length (ends[0]), evo_text_length (ends[1])) <= EVO_SHORT_VERTEX_NAME;
}

gboolean evo_edge_fields_are_edges (const EvoEdgeFields *fields, gboolean is_only_line) {
  if (fields->count < 2)
    return FALSE;
  gboolean all_pairs = TRUE;
  for (size_t i = 0; i < fields->count; i++) {
    if (i > 0 && i + 1 < fields->count && is_dash_after (fields, 0) && is_dash_after (fields, i))
      return TRUE;
    all_pairs &= split_name (fields->names[i], " -", (EvoText[2]){0});
  }
  /* A single name with a dash is common enough, so that needs a second like it. */
  const gboolean starts_with_edge =
      is_like_edge (fields->names[0]) &&
      (!evo_text_has_any (fields->names[0], "-") || is_like_edge (fields->names[1]));
  return starts_with_edge || (is_only_line && all_pairs);
}

const char *evo_edge_line_find_colon (EvoText line) {
  const char *colon = memchr (line.start, ':', evo_text_length (line));
  if (colon == NULL || (colon + 1 < line.end && strchr (" \t;", colon[1]) == NULL))
    return NULL;
  const EvoText name = evo_text_trim ((EvoText){line.start, colon});
  return !evo_text_is_empty (name) && !evo_text_has_any (name, PUNCTUATION "{") ? colon : NULL;
}

gboolean evo_edge_line_refuse_notation (const EvoReading *reading, EvoText line) {
  return evo_reading_refuse_text (reading, evo_text_trim (line),
                                  _ ("no graph is read from sets or definitions, as in “%s”; give "
                                     "an edge a line, such as “0 1”, and then any lone vertices"));
}
