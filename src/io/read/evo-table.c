/* Numbers with a row a line. */
#include "io/read/evo-reading.h"

#include <string.h>

/* Tab if present, else `;`, else `,`, else spaces; or 0 if no line has any. A tab at the end of a
 * line counts last: an editor may have left it there. */
static char find_separator (EvoText rows) {
  static const char order[] = "\t;, ";
  size_t best = strlen (order);
  gboolean outer_tab = FALSE;
  for (EvoText line; best > 0 && evo_text_next_content (&rows, &line);) {
    outer_tab |= evo_text_has_any (line, "\t");
    for (size_t i = 0; i < best; i++)
      if (evo_text_has_fields (evo_text_trim (line), order[i]))
        best = i;
  }
  return (char) (order[best] == '\0' && outer_tab ? '\t' : order[best]);
}

static gboolean read_fields (EvoReading *self, EvoText line, char separator) {
  const char *start = line.start;
  for (EvoText field; evo_text_next_field (&line, separator, &field);)
    if (!(evo_text_is_empty (field) ? evo_reading_add (self, start, 0)
                                    : evo_reading_add_value (self, field)))
      return FALSE;
  return evo_reading_end_row (self, start);
}

/* With more than ten colours, a line of digits is one cell if it can be, and is not guessed at. */
static gboolean read_digits (EvoReading *self, EvoText line) {
  line = evo_text_trim (line);
  if (self->modulus > 10) {
    EvoText rest = line;
    uint64_t number = 0;
    evo_text_accept_count (&rest, &number);
    if (number >= self->modulus || (*line.start == '0' && evo_text_length (line) > 1))
      return evo_reading_refuse_text (
          self, line,
          _ ("“%s” is ambiguous: it may be one number, or a cell for each digit; "
             "separate the cells with spaces"));
    return read_fields (self, line, ' ');
  }
  for (const char *c = line.start; c < line.end; c++)
    if (!evo_reading_add (self, c, (EvoCell) ((*c - '0') % self->modulus)))
      return FALSE;
  return evo_reading_end_row (self, line.start);
}

static gboolean has_only_digits (EvoText rows) {
  for (EvoText line; evo_text_next_content (&rows, &line);)
    if (!evo_text_is_title (line) && !evo_text_has_only (evo_text_trim (line), EVO_DIGITS))
      return FALSE;
  return TRUE;
}

/* How many fields of a line are filled, and how many of those are values. */
typedef struct {
  size_t fields, filled, values;
} Tally;

static Tally tally (const EvoReading *self, EvoText line, char separator) {
  Tally tally = {0};
  for (EvoText field; evo_text_next_field (&line, separator, &field); tally.fields++) {
    tally.filled += !evo_text_is_empty (field);
    tally.values += evo_value_parse (field, self->modulus, &(EvoCell){0}) == NULL;
  }
  return tally;
}

/* The last title is passed over only if that cannot change the grid. */
static gboolean check_title (const EvoReading *self, EvoText rows, char separator) {
  EvoText titles = {self->text.start, rows.start}, title = {NULL, NULL}, line;
  while (evo_text_next_content (&titles, &line))
    title = line;
  if (title.start == NULL || separator == '\0' || !evo_text_next_content (&rows, &line))
    return TRUE;
  const Tally above = tally (self, title, separator), first = tally (self, line, separator);
  if (above.fields == first.fields && above.values + 1 == above.filled &&
      above.values > (separator == ' '))
    return evo_reading_refuse_text (
        self, title, _ ("“%s” looks like a row, but holds text; mend it, or start it with #"));
  if (separator != ' ' && *title.start == separator)
    return evo_reading_refuse (self, title.start,
                               _ ("the first column has no name, so it seems to number the rows; "
                                  "save the grid without row labels"));
  if (above.filled == 1 && first.filled == 0)
    return evo_reading_refuse (
        self, line.start,
        _ ("the empty row under the title is ambiguous; remove it, or fill it with zeros"));
  return TRUE;
}

/* Text is reported before any row is read, since it explains rows of unequal length. */
static gboolean check_text (const EvoReading *self, EvoText rows) {
  static const char *const spreadsheet_errors[] = {"#N/A",   "#DIV/0!", "#VALUE!", "#REF!",
                                                   "#NAME?", "#NUM!",   "#NULL!"};
  for (const char *c = strchr (self->text.start, '#'); c != NULL; c = strchr (c + 1, '#'))
    for (size_t i = 0; i < G_N_ELEMENTS (spreadsheet_errors); i++)
      if (strncmp (c, spreadsheet_errors[i], strlen (spreadsheet_errors[i])) == 0)
        return evo_reading_refuse (self, c, _ ("%s is a spreadsheet's error, not a number"),
                                   spreadsheet_errors[i]);
  for (EvoText line; evo_text_next_content (&rows, &line);)
    if (evo_text_is_title (line))
      return evo_reading_refuse_text (self, evo_text_trim (line),
                                      _ ("the text “%s” is among the rows; keep one block of rows, "
                                         "and start a comment with #"));
  return TRUE;
}

EvoGrid *evo_read_table (EvoReading *self) {
  EvoText rows = evo_text_skip_titles (self->text);
  const char separator = find_separator (rows);
  const gboolean unspaced = separator == '\0' && has_only_digits (rows);
  if (!check_text (self, rows) || !check_title (self, rows, separator))
    return NULL;
  for (EvoText line; evo_text_next_content (&rows, &line);)
    if (!(unspaced ? read_digits (self, line)
                   : read_fields (self, line, (char) (separator != '\0' ? separator : ' '))))
      return NULL;
  return evo_reading_finish (self);
}

EvoGrid *evo_read_inline (EvoReading *self) {
  EvoText rows = self->text;
  for (EvoText line; evo_text_next_line (&rows, &line);) {
    if (evo_text_is_empty (line) && self->rows > 0) {
      evo_reading_refuse (self, line.start, _ ("this row has no cells"));
      return NULL;
    }
    if (!evo_text_is_empty (line) && !read_fields (self, line, ','))
      return NULL;
  }
  return evo_reading_finish (self);
}
