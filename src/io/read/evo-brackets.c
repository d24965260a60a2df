/* Nested lists, as Python, NumPy, Mathematica, Sage, MATLAB and PARI write them. */
#include "io/read/evo-reading.h"

#include <string.h>

/* Whether a value, or another bracket, follows this opening one. */
static gboolean leads_to_value (EvoText after) {
  while (after.start < after.end && strchr (" \t\n[{(\"'", *after.start) != NULL)
    after.start++;
  return evo_text_is_empty (after) || strchr ("0123456789+-.]}#%", *after.start) != NULL ||
         !evo_text_is_title (after) || evo_text_accept (&after, "np.");
}

/* The bracket that opens the cells on this line, if any: it starts the line, or follows what could
 * be a name or a call. So `Out[12]` and the title `Seed [a]` hold none. */
static const char *find_opening (EvoText line) {
  char before = '=';
  for (const char *c = line.start; c < line.end; c++) {
    const gboolean tuple =
        *c == '(' && before == '=' && evo_text_accept (&(EvoText){c + 1, line.end}, "(");
    if ((*c == '[' || *c == '{' || tuple) && strchr ("=([,:-\"", before) != NULL &&
        leads_to_value ((EvoText){c + 1, line.end}))
      return c;
    if (*c != ' ' && *c != '\t')
      before = *c;
  }
  return NULL;
}

gboolean evo_is_brackets (EvoText text) {
  for (EvoText line; evo_text_next_content (&text, &line);) {
    if (find_opening (line) != NULL)
      return TRUE;
    if (!evo_text_is_title (line))
      return FALSE;
  }
  return FALSE;
}

typedef struct {
  EvoReading *reading;
  unsigned depth, deepest;
  const char *opening, *tuple;
  unsigned lists;     /* at the top: Sage has one for each row */
  gboolean continued; /* a comma or `...` came last, so a line break ends nothing */
} Parser;

static const char *end_of_value (EvoText text) {
  const char *c = text.start;
  while (c < text.end && strchr (" \t,;|[]{}()", *c) == NULL)
    c++;
  if (c < text.end && *c == '(') { /* Mod(1, 3) */
    const char *closing = memchr (c, ')', (size_t) (text.end - c));
    c = closing != NULL ? closing + 1 : text.end;
  }
  return c;
}

static gboolean open_list (Parser *self, const char *at) {
  if (self->depth == 0 && self->lists++ > 0 && self->deepest > 1)
    return evo_reading_refuse (self->reading, at, _ ("a second grid starts here; keep just one"));
  if (self->reading->in_row > 0 || self->depth == 2)
    return evo_reading_refuse (
        self->reading, at, _ ("the brackets are nested too deep for a grid; give a list of rows"));
  if (self->depth == 0)
    self->opening = at;
  if (*at == '(' && self->depth == 1 && self->tuple == NULL)
    self->tuple = at;
  self->depth++;
  self->deepest = MAX (self->deepest, self->depth);
  return TRUE;
}

static gboolean read_value (Parser *self, EvoText *line) {
  EvoText value = {line->start, end_of_value (*line)};
  line->start = value.end;
  /* MATLAB's way to go on in the next line. */
  self->continued = self->depth == 1 && self->deepest == 1 && evo_text_length (value) == 3 &&
                    g_str_has_prefix (value.start, "...") &&
                    evo_text_is_empty (evo_text_trim (*line));
  if (self->continued)
    return TRUE;
  if (evo_text_length (value) > 2 && strchr ("\"'", *value.start) != NULL &&
      value.end[-1] == *value.start)
    value = (EvoText){value.start + 1, value.end - 1};
  if (!evo_reading_add_value (self->reading, value))
    return FALSE;
  return self->depth == self->deepest ||
         evo_reading_refuse_text (self->reading, value,
                                  _ ("“%s” is outside the brackets of any row"));
}

static gboolean read_token (Parser *self, EvoText *line) {
  const char c = *line->start;
  if (strchr (" \t,;|[]{}()", c) == NULL)
    return read_value (self, line);
  const char *at = line->start++;
  if (c == ',' && evo_text_accept (&(EvoText){line->start, line->end}, ","))
    return evo_reading_refuse (self->reading, at, _ ("a value is missing between two commas"));
  self->continued |= c == ',';
  if (strchr ("[{(", c) != NULL)
    return open_list (self, at);
  if (strchr ("]})", c) != NULL)
    self->depth--;
  return strchr ("]});", c) == NULL || evo_reading_end_row (self->reading, at);
}

static gboolean read_line (Parser *self, EvoText line) {
  if (self->depth == 0 && find_opening (line) == NULL) {
    const gboolean surrounds =
        self->lists == 0 || !evo_text_has_any (line, EVO_DIGITS) || evo_text_has_any (line, "=");
    return surrounds || evo_reading_refuse_text (self->reading, evo_text_trim (line),
                                                 _ ("“%s” is outside the brackets"));
  }
  if (self->depth == 0 && self->lists > 0 && evo_text_is_title (line) &&
      evo_text_has_any (line, "["))
    return evo_reading_refuse (self->reading, line.start,
                               _ ("a second grid starts here; keep just one"));

  while (!evo_text_is_empty (line)) {
    if (self->depth == 0)
      line.start = find_opening (line);
    if (line.start == NULL)
      return TRUE;
    if (!read_token (self, &line))
      return FALSE;
    if (self->depth == 0 &&
        evo_text_accept_count (&(EvoText){line.start, line.end}, &(uint64_t){0}))
      return evo_reading_refuse_text (self->reading, evo_text_trim (line),
                                      _ ("“%s” is outside the brackets"));
  }
  return TRUE;
}

/* Inside a single pair, MATLAB ends a row at a line break, and NumPy only wraps a long one. */
static gboolean check_line_break (const Parser *self, EvoText next) {
  if (self->depth != 1 || self->reading->in_row == 0 || self->continued ||
      strchr ("]});,", *evo_text_trim (next).start) != NULL)
    return TRUE;
  return evo_reading_refuse (
      self->reading, next.start - 1,
      _ ("the line break is ambiguous: it may end a row or not; end each row with ;"));
}

EvoGrid *evo_read_brackets (EvoReading *self) {
  Parser parser = {.reading = self};
  EvoText rest = self->text;
  for (EvoText line; evo_text_next_content (&rest, &line);)
    if (!check_line_break (&parser, line) || !read_line (&parser, line))
      return NULL;
  if (parser.depth > 0)
    evo_reading_refuse (self, parser.opening,
                        _ ("this bracket is never closed, so the grid is incomplete"));
  else if (parser.tuple != NULL && self->columns == 2)
    evo_reading_refuse (self, parser.tuple,
                        _ ("pairs inside brackets are ambiguous: they may be clicks or rows; "
                           "drop the outer brackets for clicks, or use [ ] for rows"));
  else
    return evo_reading_finish (self);
  return NULL;
}
