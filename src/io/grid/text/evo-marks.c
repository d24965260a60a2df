#include "io/grid/text/evo-marks.h"

#include "io/grid/text/evo-forms.h"

#include <stdlib.h>

#define MOST_UNKNOWN_MARKS 5

/* Which of two marks is lit is known only if one is faint, for 0, and the other solid, for 1. */
static const gunichar *const known_marks[] = {U".-_□·⬜○", U"OoXx*#■█⬛●"};

static int value_of_known_mark (gunichar mark) {
  for (int value = 0; value < 2; value++)
    for (const gunichar *known = known_marks[value]; *known != 0; known++)
      if (*known == mark)
        return value;
  return -1;
}

static gboolean is_mark (const EvoReadHints *hints, const char *at) {
  const gunichar mark = evo_character_at (at);
  return (hints->mark_count > 0 ? evo_read_hints_find_mark (hints, mark)
                                : value_of_known_mark (mark)) >= 0;
}

static gboolean is_given_in_any_case (const EvoReadHints *hints, gunichar mark) {
  return evo_read_hints_find_mark (hints, g_unichar_tolower (mark)) >= 0 ||
         evo_read_hints_find_mark (hints, g_unichar_toupper (mark)) >= 0;
}

/* The marks of a line, or an empty text if it is no row of marks. Among marks, # and % are cells.
 * They start a comment only after a mark, and only if other text follows. */
static EvoText marks_of (const EvoReadHints *hints, EvoText line) {
  const char *comment = line.start;
  gboolean any = FALSE;
  for (const char *c = line.start; c < line.end; c = g_utf8_next_char (c)) {
    if (any && (comment == line.start || *comment != '%') &&
        (*c == '%' || (*c == '#' && strchr (" \t\"", c[-1]) != NULL)))
      comment = c;
    if (*c == ' ' && hints->mark_count == 0)
      continue;
    if (is_mark (hints, c))
      any = TRUE;
    else if (strchr (any ? EVO_SEPARATORS "#%" : EVO_SEPARATORS "#", *c) == NULL)
      return (EvoText){line.start, comment};
  }
  return (EvoText){line.start, any ? line.end : line.start};
}

gboolean evo_is_picture (EvoText text, const EvoReadHints *hints) {
  gboolean any_row = FALSE;
  for (EvoText line; evo_text_next_line (&text, &line);) {
    const EvoText content = evo_text_first_line (line);
    if (!evo_text_is_empty (marks_of (hints, line)))
      any_row = TRUE;
    else if (hints->mark_count == 0 && !evo_text_is_title (content) &&
             evo_text_has_any (content, EVO_DIGITS))
      return FALSE;
  }
  return any_row;
}

/* A title has a letter that could not be meant as a mark. */
static gboolean is_title (const EvoReadHints *hints, EvoText line) {
  for (const char *c = line.start; c < line.end; c = g_utf8_next_char (c)) {
    const gunichar letter = g_utf8_get_char (c);
    if (g_unichar_isalpha (letter) && value_of_known_mark (letter) < 0 &&
        !is_given_in_any_case (hints, letter))
      return evo_text_is_title (line);
  }
  return FALSE;
}

/* Takes off the titles, with any empty rows above them. */
static EvoText skip_titles (const EvoReadHints *hints, EvoText text) {
  EvoText rest = text;
  for (EvoText line;
       evo_text_next_line (&rest, &line) && evo_text_is_empty (marks_of (hints, line));) {
    const EvoText content = evo_text_first_line (line);
    if (is_title (hints, content))
      text = rest;
    else if (!evo_text_is_empty_row (content))
      break;
  }
  return text;
}

/* In a spreadsheet an empty field is a cell too, so its separator matters. */
static char find_separator (const EvoReadHints *hints, EvoText text) {
  for (EvoText line; evo_text_next_line (&text, &line);)
    for (const char *c = "\t;,"; *c != '\0'; c++)
      if (!is_mark (hints, c) && memchr (line.start, *c, evo_text_length (line)) != NULL &&
          evo_text_has_fields (evo_text_trim (marks_of (hints, line)), *c))
        return *c;
  return ' ';
}

/* The first faint mark is 0, and the first solid one is 1. */
static void learn_marks (EvoTable *table, EvoText row) {
  gunichar *marks = table->known_marks;
  for (const char *c = row.start;
       c < row.end && table->reading->hints->mark_count == 0 && (marks[0] == 0 || marks[1] == 0);
       c = g_utf8_next_char (c)) {
    const int value = value_of_known_mark (evo_character_at (c));
    if (value >= 0 && marks[value] == 0)
      marks[value] = evo_character_at (c);
  }
}

/* Without the blanks around it, unless they are cells. */
static gboolean next_padded_row (const EvoReadHints *hints, EvoText *rest, char comment,
                                 EvoText *row) {
  while (evo_text_next_line (rest, row)) {
    const EvoText trimmed = evo_text_trim (*row);
    if (!is_mark (hints, " "))
      *row = trimmed;
    if (evo_text_is_empty (trimmed) || *trimmed.start != comment || is_mark (hints, trimmed.start))
      return TRUE;
  }
  return FALSE;
}

static gboolean fill_padded (EvoTable *table, EvoText part, char comment) {
  const EvoReadHints *hints = table->reading->hints;
  size_t columns = 0;
  EvoText rest = part, row;
  for (int rows = 0; rows <= EVO_MAX_GRID_SIDE && next_padded_row (hints, &rest, comment, &row);
       rows++)
    columns = MAX (columns, (size_t) g_utf8_strlen (row.start, (gssize) evo_text_length (row)));
  for (rest = part; columns > 0 && next_padded_row (hints, &rest, comment, &row);) {
    learn_marks (table, row);
    if (!evo_table_add_padded_row (table, row, columns))
      return FALSE;
  }
  return TRUE;
}

gboolean evo_marks_fill_table (EvoTable *table, EvoReading *reading, EvoText part) {
  const EvoReadHints *hints = reading->hints;
  EvoText rest = skip_titles (hints, part);
  *table = evo_table_begin (reading, EVO_TABLE_OF_MARKS, find_separator (hints, rest));
  if (is_mark (hints, " "))
    return fill_padded (table, part, '%');
  for (EvoText line; evo_text_next_line (&rest, &line);) {
    EvoText row = marks_of (hints, line);
    if (evo_text_is_empty (row))
      row = evo_text_first_line (line);
    learn_marks (table, row);
    if (!evo_text_is_empty (row) && !evo_table_add_line (table, row))
      return FALSE;
  }
  return TRUE;
}

static char *name_mark (gunichar mark) {
  g_autofree char *text = g_ucs4_to_utf8 (&mark, 1, NULL, NULL, NULL);
  return mark == ' ' ? g_strdup (_ ("A space")) : g_strdup_printf (_ ("“%s”"), text);
}

/* The alternative in which `sorted[dark]` is 0, and the other marks go up or down the alphabet. */
static void add_order (const EvoReading *reading, const gunichar *sorted, size_t count, size_t dark,
                       gboolean backwards) {
  gunichar order[EVO_MAX_CELL_MARKS] = {sorted[dark]};
  g_autofree char *dark_name = name_mark (sorted[dark]);
  g_autoptr (GString) description = g_string_new (NULL);
  g_string_printf (description, _ ("%s is off"), dark_name);
  for (size_t i = 0, value = 1; i < count; i++) {
    const gunichar mark = sorted[backwards ? count - 1 - i : i];
    if (mark == sorted[dark])
      continue;
    g_autofree char *name = name_mark (mark);
    if (count == 2)
      g_string_append_printf (description, _ (", %s is on"), name);
    else
      g_string_append_printf (description, _ (", %s is %zu"), name, value);
    order[value++] = mark;
  }
  EvoReadHints *hints = evo_reading_add_alternative (reading, "%s", description->str);
  memcpy (hints->marks, order, sizeof order);
  hints->mark_count = count;
}

static int compare_marks (const void *one, const void *other) {
  return (int) *(const gunichar *) one - (int) *(const gunichar *) other;
}

static gboolean is_faint (gunichar mark) {
  return mark == ' ' || value_of_known_mark (mark) == 0;
}

/* Each mark in turn is 0, unless just one is faint. For up to three marks, that is every order. */
static void add_orders (const EvoReading *reading, const char *marks) {
  glong length = 0;
  g_autofree gunichar *sorted = g_utf8_to_ucs4_fast (marks, -1, &length);
  const size_t count = (size_t) length;
  if (reading->hints->mark_count > 0 || count < 2)
    return;
  qsort (sorted, count, sizeof *sorted, compare_marks);
  size_t faint = 0;
  for (size_t i = 0; i < count; i++)
    faint += is_faint (sorted[i]) ? 1 : 0;
  for (size_t i = 0; i < count; i++)
    for (int backwards = 0; backwards <= (count > 2) && (faint != 1 || is_faint (sorted[i]));
         backwards++)
      add_order (reading, sorted, count, i, backwards);
}

/* The different characters of a part that has the shape of a picture, or NULL. */
static char *find_unknown_marks (EvoText part, const char *ignored) {
  g_autoptr (GString) marks = g_string_new (NULL);
  size_t width = 0, cells = 0, kinds = 0;
  part = evo_text_head (part);
  for (EvoText line; evo_text_next_content (&part, &line); cells += width) {
    size_t count = 0;
    for (const char *c = line.start; c < line.end; c = g_utf8_next_char (c)) {
      if (strchr (ignored, *c) != NULL)
        continue;
      count++;
      if (g_utf8_strchr (marks->str, -1, g_utf8_get_char (c)) != NULL)
        continue;
      if (g_ascii_isdigit (*c) || ++kinds > MOST_UNKNOWN_MARKS)
        return NULL;
      g_string_append_unichar (marks, g_utf8_get_char (c));
    }
    if (cells > 0 && count != width)
      return NULL;
    width = count;
  }
  const gboolean are_truth_values = g_ascii_strncasecmp (marks->str, "true", 4) == 0 ||
                                    g_ascii_strncasecmp (marks->str, "false", 5) == 0;
  return kinds == 0 || cells < 2 * kinds || are_truth_values ? NULL : g_strdup (marks->str);
}

void evo_marks_add_alternatives (const EvoReading *reading, EvoText part) {
  g_autofree char *marks = find_unknown_marks (part, EVO_SEPARATORS "[]{}'");
  if (marks != NULL && reading->alternatives->len == 0)
    add_orders (reading, marks);
}

gboolean evo_marks_check_unknown (const EvoReading *reading, EvoText part) {
  g_autofree char *marks = find_unknown_marks (part, EVO_SEPARATORS);
  if (marks == NULL)
    return TRUE;
  add_orders (reading, marks);
  evo_reading_refuse (reading, evo_text_first_line (part).start,
                      _ ("what the marks “%s” stand for is ambiguous; use X for 1 and . for 0"),
                      marks);
  return evo_reading_advise (reading, _ ("give all of them in the order 0, 1, … with --marks"));
}

/* The well-known marks that the table uses, the faint ones first. */
static char *list_known_marks (const EvoTable *table) {
  GString *list = g_string_new (NULL);
  for (int value = 0; value < 2; value++)
    for (const gunichar *mark = known_marks[value]; *mark != 0; mark++) {
      g_autofree char *text = g_ucs4_to_utf8 (mark, 1, NULL, NULL, NULL);
      for (size_t r = 0; r < table->rows && strstr (list->str, text) == NULL; r++)
        if (evo_text_contains (evo_text_head (evo_table_get_row (table, r)->text), text))
          g_string_append (list, text);
    }
  return g_string_free (list, FALSE);
}

/* Without marks from the user, refuses one that is unknown, or is the second of its kind. */
static gboolean check_known_marks (const EvoTable *table) {
  const EvoReading *reading = table->reading;
  const EvoTableRow *row = evo_table_find_word (table);
  if (row == NULL || reading->hints->mark_count > 0)
    return TRUE;
  const EvoText mark = row->first_word;
  const int value = value_of_known_mark (g_utf8_get_char (mark.start));
  if (value < 0) {
    evo_reading_refuse_text (reading, mark,
                             _ ("“%s” is not a known mark; use X for 1 and . for 0"));
    return evo_reading_advise (reading, _ ("give the marks for 0, 1, … with --marks"));
  }
  g_autofree char *marks = list_known_marks (table), *first = name_mark (table->known_marks[value]),
                  *second = name_mark (g_utf8_get_char (mark.start));
  const char *quote = strpbrk (marks, "#*") != NULL ? "'" : "";
  add_orders (reading, marks);
  evo_reading_refuse (
      reading, mark.start,
      _ ("%s and %s are both used, so which is lit is ambiguous; use X for 1 and . for 0"), first,
      second);
  return evo_reading_advise (reading,
                             _ ("give the marks for 0, 1, … with --marks, such as --marks %s%s%s"),
                             quote, marks, quote);
}

/* With a solid mark only, spaces that differ from row to row may be the dark cells. */
static gboolean check_spaces (const EvoTable *table, const char *lit) {
  const EvoText first = evo_table_get_row (table, 0)->text;
  const size_t length = (size_t) (evo_text_trim (first).end - first.start);
  for (size_t r = 1; r < table->rows; r++) {
    const EvoText row = evo_table_get_row (table, r)->text;
    const gboolean is_longer = evo_text_trim (row).end - row.start > (gssize) length;
    if (strncmp (row.start, first.start, length) == 0 && !is_longer)
      continue;
    g_autofree char *marks = g_strconcat (" ", lit, NULL);
    add_orders (table->reading, marks);
    evo_reading_refuse (table->reading, row.start,
                        _ ("the spaces are ambiguous: they may be dark cells; write . for those"));
    return evo_reading_advise (table->reading, _ ("give --marks '%s'"), marks);
  }
  return TRUE;
}

/* A line that was passed over is no title or comment if it is about as long as a row and half of it
 * is marks, or if it is a row of one other letter. */
static gboolean is_lost_row (const EvoTable *table, EvoText line) {
  size_t length = 0, marks = 0, like_first = 0;
  for (const char *c = line.start; c < line.end; c = g_utf8_next_char (c)) {
    length += strchr (EVO_SEPARATORS, *c) == NULL;
    const gunichar mark = evo_character_at (c);
    marks += mark == '#' || mark == table->known_marks[0] || mark == table->known_marks[1] ||
             is_given_in_any_case (table->reading->hints, mark);
    like_first += mark == evo_character_at (line.start);
  }
  if (length == 0 || *line.start == '%' || length + 1 < table->columns ||
      length > table->columns + 1)
    return FALSE;
  return 2 * marks >= length + (line.start[0] == '#' && line.start[1] == ' ') ||
         (length > 1 && length == table->columns && like_first == length);
}

static gboolean check_other_lines (EvoTable *table, EvoText part) {
  guint next = 0;
  for (EvoText line; evo_text_next_line (&part, &line);)
    if (next < table->all_rows->len &&
        g_array_index (table->all_rows, EvoTableRow, next).text.start == line.start)
      next++;
    else if (is_lost_row (table, evo_text_trim (line))) {
      evo_reading_refuse_text (
          table->reading, evo_text_trim (line),
          _ ("“%s” looks like a row, but holds more than marks; mend it, or start it with %"));
      return evo_reading_advise (table->reading, _ ("give every mark with --marks"));
    }
  return TRUE;
}

gboolean evo_marks_check (EvoTable *table, EvoText part) {
  if (table->rows == 0)
    return evo_marks_check_unknown (table->reading, part);
  char dark[8] = {0}, lit[8] = {0};
  g_unichar_to_utf8 (table->known_marks[0], dark);
  g_unichar_to_utf8 (table->known_marks[1], lit);
  if (!check_known_marks (table) || !check_other_lines (table, part) ||
      (*lit != '\0' && *dark == '\0' && !table->has_empty_field && !check_spaces (table, lit)))
    return FALSE;
  if (*lit != '\0')
    evo_reading_note (table->reading, _ ("%s is lit"), lit);
  else if (*dark != '\0')
    evo_reading_note (table->reading, _ ("%s is dark"), dark);
  return TRUE;
}

EvoGrid *evo_read_padded_picture (EvoReading *self, EvoText part, char comment) {
  g_auto (EvoTable) table = evo_table_begin (self, EVO_TABLE_OF_MARKS, ' ');
  return fill_padded (&table, part, comment) && check_known_marks (&table) &&
                 evo_table_check (&table)
             ? evo_table_to_grid (&table)
             : NULL;
}
