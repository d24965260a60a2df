/* Pictures made of marks, such as X . X */
#include "io/read/evo-reading.h"

#include <string.h>

/* Takes a mark off the text, and returns its value, or −1 if there is none. */
static int take_mark (EvoText *text) {
  static const char *const marks[] = {".", "□", "·", "⬜", "○", "X", "x", "O",
                                      "o", "*", "#", "■", "█", "⬛", "●"};
  const size_t first_lit = 5;
  for (size_t i = 0; i < G_N_ELEMENTS (marks); i++)
    if (evo_text_accept (text, marks[i]))
      return i >= first_lit;
  return -1;
}

/* Returns the marks of a line, without a comment after them; or nothing, if it is not a row. */
static EvoText marks_of (EvoText line) {
  const char *start = line.start, *hash = NULL;
  gboolean any = FALSE;
  while (evo_text_accept (&line, "") && !evo_text_is_empty (line) && *line.start != '%') {
    if (*line.start == '#' && (line.start == start || strchr (" \t\"", line.start[-1]) != NULL))
      hash = line.start;
    if (take_mark (&line) >= 0)
      any = TRUE;
    else if (strchr (",;\"", *line.start) != NULL)
      line.start++;
    else
      return (EvoText){start, hash != NULL && !evo_text_has_only ((EvoText){start, hash}, " \t\"")
                                  ? hash
                                  : start};
  }
  return (EvoText){start, any ? line.start : start};
}

gboolean evo_is_picture (EvoText text) {
  gboolean any_row = FALSE;
  for (EvoText line; evo_text_next_line (&text, &line);) {
    EvoText content = line;
    if (!evo_text_is_empty (marks_of (line)))
      any_row = TRUE;
    else if (evo_text_next_content (&content, &line) && !evo_text_is_title (line) &&
             evo_text_has_any (line, EVO_DIGITS))
      return FALSE;
  }
  return any_row;
}

static gboolean read_marks (EvoReading *self, EvoText line, char separator) {
  const char *start = line.start;
  for (EvoText field; evo_text_next_field (&line, separator, &field);) {
    if (evo_text_is_empty (field) && !evo_reading_add (self, start, 0))
      return FALSE;
    for (int mark = take_mark (&field); mark >= 0; mark = take_mark (&field))
      if (!evo_reading_add (self, start, (EvoCell) mark))
        return FALSE;
    if (!evo_text_is_empty (field))
      return evo_reading_refuse_text (self, field,
                                      _ ("“%s” is not a mark; use X for 1 and . for 0"));
  }
  return evo_reading_end_row (self, start);
}

/* In a spreadsheet an empty field is 0 too, so its separator matters. */
static char picture_separator (EvoText text) {
  for (EvoText line; evo_text_next_line (&text, &line);)
    for (const char *c = "\t;,"; *c != '\0'; c++)
      if (evo_text_has_fields (evo_text_trim (marks_of (line)), *c))
        return *c;
  return ' ';
}

/* A mistyped first row may start with a letter too, but a title hardly does so. */
static gboolean starts_with_two_marks (EvoText line) {
  const int first = take_mark (&line), second = take_mark (&line);
  return first >= 0 && second >= 0;
}

EvoGrid *evo_read_picture (EvoReading *self) {
  EvoText rest = self->text;
  const char separator = picture_separator (rest);
  for (EvoText line; evo_text_next_line (&rest, &line);) {
    EvoText marks = marks_of (line), content = line;
    if (evo_text_is_empty (marks)) {
      if (!evo_text_next_content (&content, &marks))
        continue;
      if (self->rows == 0 && evo_text_is_title (marks) && !starts_with_two_marks (marks))
        continue;
    }
    if (!read_marks (self, marks, separator))
      return NULL;
  }
  return evo_reading_finish (self);
}
