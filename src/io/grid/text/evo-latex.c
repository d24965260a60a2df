/* LaTeX arrays, tables and matrices. */
#include "io/grid/text/evo-forms.h"
#include "io/grid/text/evo-frame.h"

#include <string.h>

static const char *find (EvoText text, const char *needle) {
  return g_strstr_len (text.start, (gssize) evo_text_length (text), needle);
}

/* Takes off a group such as {rr|r} or [2pt], if one comes next. */
static EvoText take_group (EvoText *text, const char *opener, char closer) {
  if (!evo_text_accept (text, opener))
    return (EvoText){text->start, text->start};
  const char *start = text->start;
  for (int depth = 1; text->start < text->end; text->start++) {
    depth += (*text->start == *opener) - (*text->start == closer);
    if (depth == 0)
      return (EvoText){start, text->start++};
  }
  return (EvoText){start, text->end};
}

/* Where the cells begin: after the first environment that holds some, or else the first line with
 * a `&` or a `\\`. NULL if there is neither. */
static const char *find_body (EvoText text) {
  const char *end = text.end;
  for (EvoText line; evo_text_next_content (&text, &line);) {
    for (EvoText rest = line; (rest.start = find (rest, "\\begin")) != NULL;) {
      EvoText after = {rest.start + strlen ("\\begin"), end};
      const EvoText name = take_group (&after, "{", '}');
      const gboolean has_columns =
          evo_text_contains (name, "array") || evo_text_contains (name, "tabular");
      if (has_columns || evo_text_contains (name, "matrix")) {
        take_group (&after, "[", ']');
        if (has_columns)
          take_group (&after, "{", '}');
        return after.start;
      }
      rest.start++;
    }
    if (!evo_text_is_title (line) &&
        (evo_text_has_any (line, "&") || evo_text_contains (line, "\\\\")))
      return line.start;
    if (g_ascii_isdigit (*evo_text_trim (line).start))
      break;
  }
  return NULL;
}

gboolean evo_is_latex (EvoText text) {
  return find_body (text) != NULL;
}

typedef struct {
  EvoReading *reading;
  EvoTable *table;
  gboolean has_value, in_row, ended;
} Parser;

static gboolean end_cell (Parser *self, const char *at) {
  const gboolean had_value = self->has_value;
  self->has_value = FALSE;
  return had_value || evo_table_add_cell (self->table, (EvoText){at, at});
}

static gboolean end_row (Parser *self, const char *at) {
  const gboolean any = self->in_row;
  self->in_row = FALSE;
  return !any || (end_cell (self, at) && evo_table_end_row (self->table, (EvoText){at, at + 1}));
}

static gboolean read_value (Parser *self, EvoText value) {
  if (self->has_value)
    return evo_reading_refuse_text (self->reading, value,
                                    _ ("“%s” shares a cell with another value; part them with &"));
  self->has_value = self->in_row = TRUE;
  return evo_table_add_cell (self->table, value);
}

/* Unlike evo_text_is_one_of(), this minds the case, as LaTeX does. */
static gboolean is_one_of (EvoText word, const char *const *words) {
  g_autofree char *text = g_strndup (word.start, MIN (evo_text_length (word), 20));
  return g_strv_contains (words, text);
}

/* Takes off a command, $$, or else one character. */
static EvoText take_token (EvoText *text) {
  EvoText token = {text->start, g_utf8_next_char (text->start)};
  const gboolean is_command = *token.start == '\\';
  if (token.end < text->end && (is_command || g_str_has_prefix (token.start, "$$")))
    token.end = g_utf8_next_char (token.end);
  while (is_command && token.end < text->end && g_ascii_isalpha (token.end[-1]) &&
         g_ascii_isalpha (*token.end))
    token.end++;
  text->start = token.end;
  return token;
}

static gboolean read_command (Parser *self, EvoText *line) {
  static const char *const without_effect[] = {
      "\\hline", "\\toprule", "\\midrule", "\\bottomrule", "\\mathbf", "\\textbf", "\\boxed",
      "\\quad",  "\\,",       "\\;",       "\\!",          "\\ ",      NULL};
  static const char *const with_argument[] = {"\\cline",     "\\phantom",   "\\hphantom", "\\color",
                                              "\\textcolor", "\\cellcolor", NULL};
  const EvoText command = take_token (line);
  if (is_one_of (command, (const char *[]){"\\\\", "\\cr", "\\end", NULL})) {
    self->ended = command.start[1] == 'e';
    take_group (line, "[", ']');
    return end_row (self, command.start);
  }
  if (is_one_of (command, with_argument))
    take_group (line, "{", '}');
  else if (!is_one_of (command, without_effect))
    return read_value (self, command);
  return TRUE;
}

static gboolean read_token (Parser *self, EvoText *line) {
  const char *start = line->start;
  if (*start == '\\')
    return read_command (self, line);
  if (strchr (" \t${}~&", *line->start++) != NULL) {
    self->in_row |= *start == '&';
    return *start != '&' || end_cell (self, start);
  }
  while (line->start < line->end && strchr (" \t${}~&\\", *line->start) == NULL)
    line->start++;
  return read_value (self, (EvoText){start, line->start});
}

/* Brackets and spacing, which may stand around a matrix without changing it. */
static gboolean is_decoration (EvoText token) {
  static const char *const commands[] = {"\\left",      "\\right", "\\bigl",  "\\bigr",
                                         "\\Bigl",      "\\Bigr",  "\\{",     "\\}",
                                         "\\,",         "\\;",     "\\!",     "\\ ",
                                         "\\quad",      "\\qquad", "\\small", "\\displaystyle",
                                         "\\centering", NULL};
  return evo_text_has_only (token, " \t~()[]{}.") || is_one_of (token, commands);
}

/* What parts one expression from the next. */
static gboolean is_boundary (EvoText token) {
  static const char *const commands[] = {"\\[",     "\\]",   "\\(",        "\\)",    "\\\\",
                                         "\\begin", "\\end", "\\label",    "\\tag",  "\\text",
                                         "\\equiv", "\\to",  "\\mapsto",   "\\pmod", "\\bmod",
                                         "\\mod",   "\\in",  "\\nonumber", NULL};
  return evo_text_has_only (token, "$=&:,;") || is_one_of (token, commands);
}

/* The start of whatever shares an expression with the matrix that follows the text, or NULL.
 * Outside a formula, an expression ends with its line. */
static const char *find_factor (EvoText text, gboolean *in_formula) {
  const char *factor = NULL;
  for (EvoText line; evo_text_next_content (&text, &line);) {
    while (!evo_text_is_empty (line)) {
      const EvoText token = take_token (&line);
      if (is_boundary (token)) {
        const EvoText name = take_group (&line, "{", '}');
        if (*token.start == '$' ||
            is_one_of (token, (const char *[]){"\\[", "\\]", "\\(", "\\)", NULL}) ||
            evo_text_contains (name, "equation") || evo_text_contains (name, "align"))
          *in_formula = !*in_formula;
        factor = NULL;
      } else if (factor == NULL && !is_decoration (token)) {
        factor = token.start;
      }
    }
    if (!*in_formula && line.end < text.end)
      factor = NULL;
  }
  return factor;
}

/* The same for what follows a matrix. */
static const char *find_operation (EvoText text, gboolean in_formula) {
  for (EvoText line; evo_text_next_content (&text, &line);) {
    const gboolean goes_on = in_formula || line.start[-1] != '\n';
    while (!evo_text_is_empty (line)) {
      const EvoText token = take_token (&line);
      if (!is_decoration (token))
        return *token.start == '^' || (goes_on && !is_boundary (token)) ? token.start : NULL;
    }
  }
  return NULL;
}

/* Refuses a factor, a power or the like. `body` runs from the first cell to just after \end. */
static gboolean check_expression (const EvoReading *self, EvoText body) {
  const char *begin = g_strrstr_len (self->text.start, body.start - self->text.start, "\\begin");
  EvoText after = {body.end, self->text.end};
  if (begin == NULL || evo_text_contains (take_group (&after, "{", '}'), "tabular"))
    return TRUE;
  gboolean in_formula = FALSE;
  EvoText extra = {find_factor ((EvoText){self->text.start, begin}, &in_formula), begin};
  if (extra.start == NULL)
    extra = (EvoText){find_operation (after, in_formula), after.end};
  return extra.start == NULL ||
         evo_reading_refuse_text (self, evo_text_first_line (extra),
                                  _ ("“%s” may change the matrix; give the result instead"));
}

EvoGrid *evo_read_latex (EvoReading *self) {
  g_auto (EvoTable) table = evo_table_begin (self, EVO_TABLE_OF_NUMBERS, '&');
  Parser parser = {self, .table = &table};
  const char *body = find_body (evo_text_head (self->text));
  EvoText rest = {body != NULL ? body : self->text.start, self->text.end}, line = rest;
  const gboolean in_environment = rest.start > self->text.start && rest.start[-1] != '\n';
  /* What comes before an environment is the document around it. */
  const EvoText titles = {in_environment ? rest.start : self->text.start, rest.start};
  while (!parser.ended && evo_text_next_content (&rest, &line))
    while (!parser.ended && !evo_text_is_empty (line))
      if (!read_token (&parser, &line))
        return NULL;

  const char *second = parser.ended ? find_body ((EvoText){line.start, self->text.end}) : NULL;
  if (second != NULL)
    evo_reading_refuse (self, second, _ ("a second grid starts here; keep just one"));
  else if (in_environment && !parser.ended)
    evo_reading_refuse (self, self->text.end - 1,
                        _ ("\\end is missing, so the grid is incomplete"));
  else if (end_row (&parser, self->text.end - 1) &&
           (!in_environment || check_expression (self, (EvoText){titles.end, line.start}))) {
    evo_frame_trim_empty_edges (&table);
    return evo_frame_read_cells (&table, titles);
  }
  return NULL;
}
