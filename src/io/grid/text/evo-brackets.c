/* Nested lists, as Python, NumPy, Mathematica, Sage, MATLAB and PARI write them. */
#include "io/grid/text/evo-forms.h"
#include "io/grid/text/evo-frame.h"
#include "io/grid/text/evo-marks.h"

#include <string.h>

#define DELIMITERS " \t,;|[]{}()"
#define LOOK_AHEAD 256

/* Whether a list that starts with a word is still a row: one of marks, or with a slip such as O for
 * 0. Otherwise it is a title such as [Level 1], or the names of the columns. */
static gboolean is_row_with_words (EvoText list) {
  size_t values = 0, words = 0, slips = 0, lookalikes = 0;
  list.end = list.start + MIN (evo_text_length (list), LOOK_AHEAD);
  EvoText word = {list.start, list.start};
  for (; word.start < list.end && strchr ("]})", *word.end) == NULL; word.start = word.end + 1) {
    word.end = word.start;
    while (word.end < list.end && strchr (DELIMITERS "\n\"'", *word.end) == NULL)
      word.end++;
    if (evo_text_has_any (word, ":="))
      return FALSE;
    const gboolean is_value = evo_value_parse (word, 2, &(EvoCell){0}) == EVO_VALUE_OK;
    values += is_value ? 1 : 0;
    words += !is_value && !evo_text_is_empty (word);
    slips +=
        !is_value && !evo_text_is_empty (word) && (evo_text_length (word) <= 2 || *word.end == ',');
    lookalikes += evo_text_length (word) == 1 && evo_text_has_only (word, "OolXx.");
  }
  return values > 1 || (values == 1 && slips == words) || (values == 0 && lookalikes == words);
}

/* Whether cells follow this opening bracket, perhaps after more of them. */
static gboolean leads_to_value (EvoText after) {
  while (after.start < after.end && strchr (" \t\n[{(\"'", *after.start) != NULL)
    after.start++;
  return evo_text_is_empty (after) || strchr ("0123456789+-.]}#%", *after.start) != NULL ||
         !evo_text_is_title (after) || evo_text_accept (&after, "np.") || is_row_with_words (after);
}

/* The bracket that opens the cells on this line, if any: it starts the line, or follows what could
 * be a name or a call. So `Out[12]` and the title `Seed [a]` hold none. */
static const char *find_opening (EvoText line, gboolean takes_words) {
  char before = '=';
  for (const char *c = line.start; c < line.end; c++) {
    const gboolean tuple =
        *c == '(' && before == '=' && evo_text_accept (&(EvoText){c + 1, line.end}, "(");
    if ((*c == '[' || *c == '{' || tuple) && strchr ("=([,:-\"", before) != NULL &&
        (takes_words || leads_to_value ((EvoText){c + 1, line.end})))
      return c;
    if (*c != ' ' && *c != '\t')
      before = *c;
  }
  return NULL;
}

gboolean evo_is_brackets (EvoText text) {
  for (EvoText line; evo_text_next_content (&text, &line);) {
    if (find_opening (line, FALSE) != NULL)
      return TRUE;
    if (!evo_text_is_title (line))
      return FALSE;
  }
  return FALSE;
}

/* What may stand round a list. Only what is known to leave its cells alone is passed over, since a
 * factor, a sign or a call may change them all. */
#define PARENTHESES "\\((?:[^()]|\\([^()]*+\\))*+\\)"
#define HARMLESS_FUNCTION                                                                          \
  "(?:\\w+\\.)*+(?i:array|asarray|matrix|mat|tensor|vector|vec|list|grid|DataFrame|ArrayPlot|"     \
  "MatrixForm|TableForm)\\b"
#define LABEL "(?:(?:[^()=:]|" PARENTHESES ")*+[=:])*+" /* such as A =, Out[3]= or Seed: */
#define PROMPT "[\\s>?\"'(]"
#define CALL HARMLESS_FUNCTION "\\s*[(\\[]"
/* Calls, whose first arguments are such as GF(5) and start with one of these characters. */
#define CALLS(start)                                                                               \
  PROMPT "*+(?:" CALL "(?:" PROMPT "|" CALL "|" start "[\\w.]*+\\s*(?:" PARENTHESES                \
         ")?\\s*[,=])*+)?$"
/* The ends of those calls, with arguments such as dtype=int. */
#define CLOSERS "(?:[\\s)\\]}]|,\\s*(?=[\"']?[A-Za-z]|\\))(?:[^()]|" PARENTHESES ")*+)*+"

/* `lead` ends at the opening bracket. A number among the arguments would give a flat list a shape.
 */
static gboolean check_before_list (const EvoReading *self, EvoText lead) {
  static EvoTextShape label = {.pattern = LABEL}, before_rows = {.pattern = CALLS ("\\w")},
                      before_values = {.pattern = CALLS ("[A-Za-z_]")};
  const char *inside = lead.end + 1 + strspn (lead.end + 1, " \t\n");
  if (evo_text_is_empty (lead))
    return TRUE;
  evo_text_accept_shape (&lead, &label);
  return evo_text_has_shape (lead, strspn (inside, "[{(") > 0 ? &before_rows : &before_values) ||
         evo_reading_refuse_text (
             self, evo_text_trim (lead),
             _ ("“%s” may change the list after it; give the result instead, as a list of rows"));
}

/* `rest` is the line after the closing bracket. MATLAB, PARI and NumPy have signs for a transpose.
 */
static gboolean check_after_list (const EvoReading *self, EvoText rest, gboolean *transposed) {
  static EvoTextShape closers = {.pattern = CLOSERS},
                      transpose = {.pattern = "(?:\\.?'|~|\\.T|\\.transpose\\(\\))" CLOSERS},
                      end = {.pattern = "(?://\\s*" HARMLESS_FUNCTION
                                        ")?(?:[\\s.,;\"]*+$|\\s*[,;]?\\s*[\\[{])"};
  if (evo_text_accept_count (&(EvoText){rest.start, rest.end}, &(uint64_t){0}))
    return evo_reading_refuse_text (self, evo_text_trim (rest), _ ("“%s” is outside the brackets"));
  evo_text_accept_shape (&rest, &closers);
  *transposed = evo_text_accept_shape (&rest, &transpose);
  return evo_text_has_shape (rest, &end) ||
         evo_reading_refuse_text (
             self, evo_text_trim (rest),
             _ ("“%s” may change the list before it; give the result instead, as a list of rows"));
}

typedef struct {
  EvoReading *reading;
  EvoTable *table;
  unsigned depth, deepest;
  const char *first_opening, *opening, *closing, *tuple;
  const char *empty_list;
  EvoText line_above;
  unsigned lists; /* at the top: Sage has one for each row */
  gboolean transposed;
  gboolean continued; /* a comma or `...` came last, so a line break ends nothing */
} Parser;

static const char *end_of_value (EvoText text) {
  const char *c = text.start;
  while (c < text.end && strchr (DELIMITERS, *c) == NULL)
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
  if (self->table->open_row.length > 0 || self->depth == 2)
    return evo_reading_refuse (
        self->reading, at, _ ("the brackets are nested too deep for a grid; give a list of rows"));
  if (self->depth == 0)
    self->opening = at;
  if (self->first_opening == NULL)
    self->first_opening = at;
  if (*at == '(' && self->depth == 1 && self->tuple == NULL)
    self->tuple = at;
  EvoText inside = {at + 1, self->reading->text.end};
  if (evo_text_accept (&inside, "]") || evo_text_accept (&inside, "}"))
    self->empty_list = at;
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
  if (!evo_table_add_cell (self->table, value))
    return FALSE;
  return self->depth == self->deepest ||
         evo_reading_refuse_text (self->reading, value,
                                  _ ("“%s” is outside the brackets of any row"));
}

static gboolean read_token (Parser *self, EvoText *line) {
  const char c = *line->start;
  if (strchr (DELIMITERS, c) == NULL)
    return read_value (self, line);
  const char *at = line->start++;
  if (c == ',' && evo_text_accept (&(EvoText){line->start, line->end}, ","))
    return evo_reading_refuse (self->reading, at, _ ("a value is missing between two commas"));
  self->continued |= c == ',';
  if (strchr ("[{(", c) != NULL)
    return open_list (self, at);
  if (strchr ("]})", c) != NULL) {
    self->depth--;
    self->closing = at;
  }
  return strchr ("]});", c) == NULL || evo_table_end_row (self->table, (EvoText){at, at + 1});
}

/* Sage prints a list for each row. After the first, a line that starts with a bracket is another,
 * whatever is in it. */
static const char *find_next_opening (const Parser *self, EvoText line) {
  EvoText rest = line;
  const gboolean starts_with_bracket =
      evo_text_accept (&rest, "[") &&
      !evo_text_has_any (
          (EvoText){rest.start, rest.start + MIN (evo_text_length (rest), LOOK_AHEAD)}, ":");
  return find_opening (line, starts_with_bracket &&
                                 (self->deepest == 1 || self->reading->hints->mark_count > 0));
}

/* What leads up to a list: the start of its line, and the line above if that is left open. */
static EvoText find_lead (const Parser *self, EvoText line) {
  const EvoText above = evo_text_trim (self->line_above);
  const gboolean is_open =
      self->lists == 0 && !evo_text_is_empty (above) && strchr ("([*", above.end[-1]) != NULL;
  return (EvoText){is_open ? above.start : line.start, find_next_opening (self, line)};
}

/* Lists such as [1][0][1] stand side by side, so they are not the rows of a column. */
static gboolean check_boxed_cells (const Parser *self, EvoText rest) {
  return self->deepest > 1 || self->table->columns > 1 || !evo_text_has_any (rest, "[{") ||
         evo_reading_refuse (self->reading, rest.start,
                             _ ("each cell has brackets of its own; remove them and write a row a "
                                "line, such as X.X or 1 0 1"));
}

static gboolean read_line (Parser *self, EvoText line) {
  if (self->depth == 0 && find_next_opening (self, line) == NULL) {
    /* The arguments of a call may go on below its list. */
    const EvoText above = evo_text_trim (self->line_above);
    if (self->lists > 0 && above.end[-1] == ',')
      return check_after_list (self->reading, (EvoText){above.end - 1, line.end},
                               &self->transposed);
    const gboolean surrounds =
        self->lists == 0 || !evo_text_has_any (line, EVO_DIGITS) || evo_text_has_any (line, "=");
    return surrounds || evo_reading_refuse_text (self->reading, evo_text_trim (line),
                                                 _ ("“%s” is outside the brackets"));
  }
  if (self->depth == 0 && self->lists > 0 && evo_text_is_title (line) &&
      evo_text_has_any (line, "[") && evo_reading_is_guessing (self->reading))
    return evo_reading_refuse (self->reading, line.start,
                               _ ("a second grid starts here; keep just one"));
  if (self->depth == 0 && !check_before_list (self->reading, find_lead (self, line)))
    return FALSE;

  while (!evo_text_is_empty (line)) {
    if (self->depth == 0)
      line.start = find_next_opening (self, line);
    if (line.start == NULL)
      return TRUE;
    if (!read_token (self, &line))
      return FALSE;
    if (self->depth == 0 && (!check_after_list (self->reading, line, &self->transposed) ||
                             !check_boxed_cells (self, line)))
      return FALSE;
  }
  return TRUE;
}

/* Inside a single pair, MATLAB ends a row at a line break, and NumPy only wraps a long one. */
static gboolean check_line_break (const Parser *self, EvoText next) {
  if (self->depth != 1 || self->table->open_row.length == 0 || self->continued ||
      !evo_reading_is_guessing (self->reading) ||
      strchr ("]});,", *evo_text_trim (next).start) != NULL)
    return TRUE;
  evo_reading_add_form (self->reading, EVO_GRID_FORM_NUMBERS, _ ("Each line is a row"));
  evo_reading_add_form (self->reading, EVO_GRID_FORM_LIST, _ ("The lines make one long row"));
  evo_reading_refuse (
      self->reading, next.start - 1,
      _ ("the line break is ambiguous: it may end a row or not; end each row with ;"));
  return evo_reading_advise (
      self->reading, _ ("give --read numbers for a row a line, or --read list for one row"));
}

/* A name or a call around the list says nothing of its cells. Titles, other arguments and a list of
 * names might, so they are noted. */
static void note_surroundings (const Parser *self, EvoText part) {
  EvoReading *reading = self->reading;
  EvoText before = {self->first_opening, self->first_opening};
  while (before.start > part.start && before.start[-1] != '\n')
    before.start--;
  EvoText titles = {part.start, before.start};
  const EvoText last = evo_text_trim (titles);
  if (!evo_text_is_empty (last) && last.end[-1] == '=' && evo_text_count_lines (titles, 2) == 1)
    titles.end = titles.start;
  evo_reading_note_titles (reading, titles);
  if (evo_text_has_any (before, ",")) {
    g_autofree char *quoted = evo_excerpt (before.start, (gssize) evo_text_length (before));
    evo_reading_note (reading, _ ("“%s” passed over"), quoted);
  }
  EvoText after = {self->closing, part.end}, line;
  evo_text_next_line (&after, &line);
  while (evo_text_next_content (&after, &line))
    if (evo_text_is_title (line) && !evo_text_has_any (line, ")")) {
      evo_reading_note (reading, _ ("the text from line %zu passed over"),
                        evo_reading_line_of (reading, line.start));
      break;
    }
}

static EvoGrid *finish (const Parser *self, EvoText part) {
  g_autoptr (EvoGrid) grid = evo_table_to_grid (self->table);
  if (grid != NULL)
    note_surroundings (self, part);
  if (grid == NULL || !self->transposed)
    return g_steal_pointer (&grid);
  evo_reading_note (self->reading, _ ("transposed, as the sign after the list says"));
  g_autoptr (EvoGrid) turned = evo_grid_turn (grid, EVO_TURN_CLOCKWISE);
  return evo_grid_turn (turned, EVO_TURN_FLIP_ACROSS);
}

static void refuse_pairs (const EvoReading *self, const char *at) {
  evo_reading_add_form (self, EVO_GRID_FORM_CLICKS, _ ("Each pair is a click, at (row, column)"));
  evo_reading_add_form (self, EVO_GRID_FORM_LIST, _ ("Each pair is a row"));
  evo_reading_refuse (self, at,
                      _ ("pairs inside brackets are ambiguous: they may be clicks or rows; drop "
                         "the outer brackets for clicks, or use [ ] for rows"));
  evo_reading_advise (self, _ ("give --read clicks or --read list"));
}

EvoGrid *evo_read_lists (EvoReading *self, EvoText part) {
  g_auto (EvoTable) table = evo_table_begin (self, EVO_TABLE_OF_NUMBERS, ',');
  Parser parser = {self, &table, .line_above = {part.start, part.start}};
  EvoText rest = part;
  for (EvoText line; evo_text_next_content (&rest, &line); parser.line_above = line)
    if (!check_line_break (&parser, line) || !read_line (&parser, line) ||
        !evo_reading_may_go_on (self))
      return NULL;
  if (parser.depth > 0)
    evo_reading_refuse (self, parser.opening,
                        _ ("this bracket is never closed, so the grid is incomplete"));
  else if (parser.empty_list != NULL && table.rows > 0)
    evo_reading_refuse (self, parser.empty_list,
                        _ ("a pair of brackets is empty; fill it with a row, or remove it"));
  else if (!evo_table_check (&table))
    return NULL;
  else if (parser.tuple != NULL && table.columns == 2 && evo_reading_is_guessing (self))
    refuse_pairs (self, parser.tuple);
  else if (evo_frame_check_digit_groups (&table, (EvoText){parser.first_opening, parser.closing},
                                         EVO_GRID_FORM_LIST))
    return finish (&parser, part);
  return NULL;
}

EvoGrid *evo_read_brackets (EvoReading *self) {
  EvoGrid *grid = evo_read_lists (self, self->text);
  if (grid == NULL)
    evo_marks_add_alternatives (self, self->text);
  return grid;
}
