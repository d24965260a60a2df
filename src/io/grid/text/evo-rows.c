/* Text that has no syntax of its own: a row a line, or all the rows on one line. This finds the
 * rows, what kind of table they make, and the line that gives their size. */
#include "io/grid/text/evo-forms.h"
#include "io/grid/text/evo-frame.h"
#include "io/grid/text/evo-labels.h"
#include "io/grid/text/evo-marks.h"

#define ROW_ENDS "|/"
#define SIDE "\\s*+0*+[1-9]\\d{0,8}+(?!\\d)\\s*+" /* of a size */
#define MAX_ONE_LINE_BYTES ((size_t) 1 << 26)

static gboolean has_leading_zero (EvoText digits) {
  return evo_text_length (digits) > 1 && *digits.start == '0';
}

/* The line without the separators and quotes at its ends. */
static EvoText trim_separators (EvoText line) {
  while (line.start < line.end && strchr (EVO_SEPARATORS, *line.start) != NULL)
    line.start++;
  while (line.start < line.end && strchr (EVO_SEPARATORS, line.end[-1]) != NULL)
    line.end--;
  return line;
}

/* Whether the lines are runs of digits, one below the other, with at most empty fields round them.
 */
static gboolean is_column_of_digits (EvoText rows) {
  size_t column = SIZE_MAX;
  for (EvoText line; evo_text_next_content (&rows, &line);) {
    const EvoText digits = trim_separators (line);
    size_t place = 0;
    for (const char *c = line.start; c < digits.start; c++)
      place += *c != ' ' && *c != '"';
    if (evo_text_is_empty (digits))
      continue;
    if (!evo_text_has_digits_below (digits, 10) || (column != SIZE_MAX && place != column))
      return FALSE;
    column = place;
  }
  return column != SIZE_MAX;
}

/* With more than ten colours, a line of digits is one cell if it can be, and is not guessed at. */
static gboolean check_lone_numbers (const EvoTable *table) {
  const EvoReading *reading = table->reading;
  for (size_t r = 0; r < table->rows; r++) {
    const EvoText digits = trim_separators (evo_table_get_row (table, r)->text);
    uint64_t number = 0;
    evo_text_accept_count (&(EvoText){digits.start, digits.end}, &number);
    if (number < reading->modulus && !has_leading_zero (digits))
      continue;
    evo_reading_add_form (reading, EVO_GRID_FORM_DIGITS, _ ("Each digit is a cell"));
    evo_reading_add_form (reading, EVO_GRID_FORM_NUMBERS, _ ("Each line is one number"));
    evo_reading_refuse_text (reading, digits,
                             _ ("“%s” is ambiguous: it may be one number, or a cell for each "
                                "digit; separate the cells with spaces"));
    return evo_reading_advise (reading, _ ("give --read digits or --read numbers"));
  }
  return TRUE;
}

/* An empty field must not make up for a digit that is missing. */
static gboolean check_digits (const EvoTable *table) {
  size_t width = 0;
  for (size_t r = 0; r < table->rows; r++) {
    const EvoText digits = trim_separators (evo_table_get_row (table, r)->text);
    width = width > 0 ? width : evo_text_length (digits);
    if (table->has_empty_field && !evo_text_is_empty (digits) && evo_text_length (digits) != width)
      return evo_reading_refuse_text (
          table->reading, digits,
          _ ("“%s” is not as long as the first row; all must be equally long"));
  }
  if (width > 1 &&
      (table->has_empty_field || evo_table_find_largest (table, 0, 0) >= table->reading->modulus))
    evo_reading_note (table->reading, _ ("each digit taken as a cell"));
  return TRUE;
}

/* The modulus by which a run of digits is judged. */
static EvoCell get_digit_modulus (const EvoReading *reading) {
  return reading->hints->has_small_values ? 10 : reading->modulus;
}

/* What is below the titles, up to one row more than a table may have: enough to be refused at once.
 */
static EvoText find_rows (EvoText part) {
  const EvoText rows = evo_text_skip_titles (part);
  EvoText rest = rows, line;
  for (size_t count = 0; count <= EVO_MAX_TABLE_SIDE && evo_text_next_content (&rest, &line);)
    count++;
  return (EvoText){rows.start, rest.start};
}

static gboolean add_lines (EvoTable *table, EvoText rows) {
  for (EvoText line; evo_text_next_content (&rows, &line);)
    if (!evo_table_add_line (table, line))
      return FALSE;
  return TRUE;
}

/* Makes a table of what is below the titles in a part of the text, without its empty edges. */
static gboolean fill_table (EvoTable *table, EvoReading *reading, EvoText part) {
  const EvoGridForm form = reading->hints->grid_form;
  const gboolean is_told = form == EVO_GRID_FORM_NUMBERS || form == EVO_GRID_FORM_DIGITS;
  gboolean filled = FALSE;
  if (form == EVO_GRID_FORM_MARKS ||
      (!is_told && evo_is_picture (evo_text_head (part), reading->hints))) {
    filled = evo_marks_fill_table (table, reading, part);
  } else {
    const EvoText rows = find_rows (part);
    const gboolean has_digits =
        is_told ? form == EVO_GRID_FORM_DIGITS
                : get_digit_modulus (reading) <= 10 && is_column_of_digits (rows);
    *table = evo_table_begin (reading, has_digits ? EVO_TABLE_OF_DIGITS : EVO_TABLE_OF_NUMBERS,
                              evo_table_find_separator (rows));
    filled = add_lines (table, rows);
  }
  evo_frame_trim_empty_edges (table);
  return filled;
}

/* Refuses a table whose characters could stand for other cells, and notes what they are taken as.
 */
static gboolean check_kind (EvoTable *table, EvoText part) {
  EvoReading *reading = table->reading;
  const EvoGridForm form = reading->hints->grid_form;
  if (table->kind == EVO_TABLE_OF_MARKS)
    return evo_marks_check (table, part);
  if (form == EVO_GRID_FORM_NUMBERS || form == EVO_GRID_FORM_DIGITS)
    return TRUE;
  if (!evo_marks_check_unknown (reading, part))
    return FALSE;
  if (reading->hints->mark_count > 0)
    evo_reading_note (reading, _ ("read as numbers, since no row is made of the marks"));
  if (table->kind == EVO_TABLE_OF_DIGITS)
    return check_digits (table);
  return !is_column_of_digits (evo_text_skip_titles (part)) || check_lone_numbers (table);
}

/* Two grids look just like one with a blank line in it. */
static void note_gap (const EvoTable *table) {
  for (size_t r = 1; r < table->rows; r++) {
    EvoText between = {evo_table_get_row (table, r - 1)->text.end,
                       evo_table_get_row (table, r)->text.start},
            line;
    evo_text_next_line (&between, &line);
    while (evo_text_next_line (&between, &line))
      if (evo_text_has_only (line, " ")) {
        evo_reading_note (table->reading, _ ("the rows taken as one grid across blank line %zu"),
                          evo_reading_line_of (table->reading, line.start));
        return;
      }
  }
}

/* The cells of a table that was filled from `part`. All that is above its rows is titles. */
static EvoGrid *read_cells (EvoTable *table, EvoText part) {
  const EvoText text = table->reading->text;
  const EvoText titles = {text.start,
                          table->all_rows->len > 0
                              ? g_array_index (table->all_rows, EvoTableRow, 0).text.start
                              : text.end};
  EvoGrid *grid = check_kind (table, part) ? evo_frame_read_cells (table, titles) : NULL;
  if (grid != NULL)
    note_gap (table);
  else if (table->kind == EVO_TABLE_OF_MARKS)
    evo_marks_add_alternatives (table->reading, part);
  return grid;
}

static EvoGrid *read_whole (EvoReading *self) {
  g_auto (EvoTable) table = {0};
  return fill_table (&table, self, self->text) ? read_cells (&table, self->text) : NULL;
}

typedef struct {
  EvoText line, below;
  uint64_t first, second; /* the second is 0 if there is one number */
} Size;

/* The first line under the titles, if it is like "5", "3 4", "3,4" or "3x4". */
static gboolean find_size (EvoText text, Size *size) {
  static EvoTextShape shape = {.pattern = SIDE "(?:(?:[xX,;]|×)?" SIDE "|[,;]\\s*+)?$"};
  *size = (Size){.below = evo_text_skip_titles (text)};
  if (!evo_text_next_content (&size->below, &size->line) ||
      !evo_text_has_shape (size->line, &shape))
    return FALSE;
  EvoText rest = size->line;
  evo_text_accept_count (&rest, &size->first);
  rest.start += strcspn (rest.start, EVO_DIGITS "\n");
  evo_text_accept_count (&rest, &size->second);
  return TRUE;
}

/* People give rows and columns in either order. One number is a side, or the length of a line. */
static gboolean size_fits (const Size *size, const EvoTable *table) {
  if (size->second == 0)
    return MAX (table->rows, table->columns) == size->first &&
           (table->rows == table->columns || MIN (table->rows, table->columns) == 1);
  return (table->rows == size->first && table->columns == size->second) ||
         (table->rows == size->second && table->columns == size->first);
}

/* Whether a line could be one more row of the table. */
static gboolean is_like_rows (EvoTable *table, EvoText line) {
  if (table->kind == EVO_TABLE_OF_DIGITS && !is_column_of_digits (line))
    return table->separator != ' ' && evo_text_has_fields (line, table->separator);
  size_t length = 0;
  const EvoField *fields = evo_table_try_line (table, line, &length);
  for (size_t i = 0; i < length; i++)
    if (fields[i] > EVO_FIELD_EMPTY)
      return FALSE;
  return length == evo_table_get_row (table, 0)->length;
}

/* Reads the table below a line that is known to be its size. */
static EvoGrid *read_below_size (EvoTable *table, const Size *size) {
  EvoReading *reading = table->reading;
  evo_reading_overwrite (reading, size->line, ' ');
  g_autoptr (EvoGrid) grid = read_cells (table, size->below);
  if (grid != NULL && !size_fits (size, table)) {
    evo_reading_refuse (
        reading, size->line.start,
        _ ("this is not the size of the rows below it, which are %zu × %zu; add the "
           "rows or cells that are missing, or mend the size"),
        grid->rows, grid->columns);
    return NULL;
  }
  if (grid != NULL && evo_reading_is_guessing (reading))
    evo_reading_note (reading, _ ("line %zu taken as the size"),
                      evo_reading_line_of (reading, size->line.start));
  return g_steal_pointer (&grid);
}

/* The first line is the size if the rows below fit it, and it cannot be a row like them: it has
 * another shape, or it alone is past the modulus. A line such as 3x3 is never a row, and nor is a
 * number above rows of marks. */
static EvoGrid *read_perhaps_sized (EvoReading *self, const Size *size) {
  g_auto (EvoTable) below = {0};
  if (!fill_table (&below, self, size->below))
    return NULL;
  if (!evo_reading_is_guessing (self) || !evo_text_has_only (size->line, EVO_DIGITS " \t,;"))
    return read_below_size (&below, size);
  if (below.rows == 0)
    return evo_marks_check_unknown (self, size->below) ? read_whole (self) : NULL;
  const gboolean fits = size_fits (size, &below);
  const uint64_t side = MAX (size->first, size->second);
  const unsigned largest = fits ? evo_table_find_largest (&below, 0, 0) : 0;
  if (is_like_rows (&below, size->line)
          ? fits && side >= self->modulus && largest < self->modulus
          : fits || (below.kind == EVO_TABLE_OF_MARKS && below.rows > 1))
    return read_below_size (&below, size);

  EvoGrid *grid = read_whole (self);
  if (grid != NULL && fits && (MIN (size->first, size->second) > 1 || side > MAX (largest, 1))) {
    evo_reading_note (self, _ ("line %zu taken as cells"),
                      evo_reading_line_of (self, size->line.start));
    evo_reading_advise_in_note (self, _ ("--read sized takes it as the size"));
    evo_reading_add_form (self, EVO_GRID_FORM_NUMBERS, _ ("Every number is a cell"));
    evo_reading_add_form (self, EVO_GRID_FORM_SIZED, _ ("The first line is the size"));
  }
  return grid;
}

/* Overwrites each of some signs in a part of the text, unless it is one of the user's marks. */
static void replace_signs (EvoReading *self, EvoText part, const char *signs, char filler) {
  for (const char *c = part.start; (c += strcspn (c, signs)) < part.end; c++)
    if (evo_read_hints_find_mark (self->hints, (gunichar) *c) < 0)
      evo_reading_overwrite (self, (EvoText){c, c + 1}, filler);
}

/* Makes a line of each row. From now on the text is just these, so that messages count rows. */
static void split_line (EvoReading *self, EvoText line) {
  replace_signs (self, line, ROW_ENDS, '\n');
  self->text = line;
  self->unit = _ ("row");
}

static gboolean add_inline_rows (EvoTable *table) {
  EvoText rest = table->reading->text;
  for (EvoText row; evo_text_next_line (&rest, &row);) {
    if (evo_text_is_empty (row) && table->rows > 0)
      return evo_reading_refuse (table->reading, row.start, _ ("this row has no cells"));
    if (!evo_text_is_empty (row) && !evo_table_add_line (table, row))
      return FALSE;
  }
  return TRUE;
}

EvoGrid *evo_read_inline (EvoReading *self) {
  split_line (self, self->text);
  g_auto (EvoTable) table = evo_table_begin (self, EVO_TABLE_OF_NUMBERS, ',');
  return add_inline_rows (&table) && evo_table_check (&table) ? evo_table_to_grid (&table) : NULL;
}

/* Whether typed digits such as 101 or 110/011 are a cell each. As numbers they would start with 0,
 * or be past the modulus although no digit is. With more than ten colours, several such numbers
 * stay a column. */
static gboolean has_cell_for_each_digit (EvoText rows, EvoCell modulus) {
  size_t count = 0;
  gboolean are_cells = TRUE;
  for (EvoText row; evo_text_next_content (&rows, &row); count++) {
    uint64_t number = 0;
    if (has_leading_zero (row))
      return TRUE;
    are_cells &= evo_text_has_digits_below (row, modulus);
    are_cells &= evo_text_accept_count (&row, &number) && number >= modulus;
  }
  return are_cells && (count == 1 || modulus <= 10);
}

/* Rows such as 1,2/3,4, which have no titles, size or labels. */
static EvoGrid *read_plain_line (EvoReading *self, EvoText line) {
  const gboolean is_unspaced = evo_text_has_only (line, EVO_DIGITS "/");
  split_line (self, line);
  if (self->hints->mark_count > 0 && evo_is_picture (evo_text_head (line), self->hints))
    return read_whole (self);
  const gboolean has_digits =
      is_unspaced && has_cell_for_each_digit (line, get_digit_modulus (self));
  g_auto (EvoTable) table =
      evo_table_begin (self, has_digits ? EVO_TABLE_OF_DIGITS : EVO_TABLE_OF_NUMBERS, ',');
  if (!add_inline_rows (&table))
    return NULL;
  evo_frame_trim_empty_edges (&table);
  evo_frame_note_empty_fields (&table);
  if (has_digits) {
    evo_reading_note (self, _ ("each digit taken as a cell"));
  } else if (is_unspaced && evo_table_find_largest (&table, 0, 0) >= MAX (self->modulus, 10)) {
    evo_reading_note (self, _ ("each row taken as one number"));
    evo_reading_advise_in_note (self, _ ("--read digits makes a cell of each digit"));
  }
  return evo_table_check (&table) ? evo_table_to_grid (&table) : NULL;
}

/* Whether it is like 1,2/3,4. In a file it needs both signs, since 1/2 may be a fraction. */
static gboolean is_plain_line (const EvoReading *self, EvoText text) {
  return evo_reading_is_guessing (self) &&
         strspn (text.start, EVO_INLINE_CHARACTERS) >= evo_text_length (text) &&
         (self->is_typed || (evo_text_has_any (text, "/") && evo_text_has_any (text, ",")));
}

/* The one line that is not a comment, or an empty text. Alone, even one that starts with # is
 * marks. */
static EvoText find_only_line (EvoText text) {
  const EvoText trimmed = evo_text_trim (text);
  if (!evo_text_has_any (trimmed, "\n") &&
      (*trimmed.start == '#' || !evo_text_has_any (trimmed, "#%") ||
       !evo_text_has_any (trimmed, " ")))
    return trimmed;
  return evo_text_count_lines (text, 2) == 1 ? evo_text_trim (evo_text_first_line (text))
                                             : (EvoText){text.end, text.end};
}

/* In a file, 1/2 and 1 1/2 1 hold fractions. 1|0|1 may be one row, or three. */
static gboolean has_row_ends (const EvoReading *self, EvoText line) {
  const char *end = line.start + strcspn (line.start, ROW_ENDS "\n");
  if (end >= line.end || evo_text_length (line) > MAX_ONE_LINE_BYTES)
    return FALSE;
  if (self->is_typed && *end == '/')
    return TRUE;
  const EvoText first = evo_text_trim ((EvoText){line.start, end}), rest = {end + 1, line.end};
  if (evo_text_is_empty (first) || g_utf8_next_char (first.start) == first.end)
    return FALSE;
  if (*end == '|' || !evo_reading_is_guessing (self) || !evo_text_has_any (first, EVO_DIGITS))
    return TRUE;
  if (evo_text_has_any (line, " \t,;"))
    return end[-1] == ' ';
  return evo_text_has_any (rest, "/") || has_leading_zero (first) || has_leading_zero (rest);
}

/* Takes off a sign at the end of a line, unless it is one of several bars that part fields. */
static void drop_row_ends (EvoReading *self) {
  EvoText rest = self->text;
  if (!evo_text_has_any (rest, ROW_ENDS))
    return;
  for (EvoText line; evo_text_next_line (&rest, &line);) {
    line = evo_text_trim (line);
    if (!evo_text_is_empty (line) && strchr (ROW_ENDS, line.end[-1]) != NULL &&
        !evo_text_has_any ((EvoText){line.start, line.end - 1}, "|"))
      replace_signs (self, (EvoText){line.end - 1, line.end}, ROW_ENDS, ' ');
  }
}

/* Refuses a table with a rule such as |---|---| or +---+---+, unless those are marks. */
static gboolean check_ruled_lines (const EvoReading *self) {
  static EvoTextShape to_rule = {.pattern =
                                     "(?:[^\\n]*+\\n)*? *+(?=[|+][|+: ]*+--[-|+: ]*+(?:\\n|$))"};
  EvoText rest = evo_text_head (self->text);
  return !evo_text_has_any (rest, "|") || !evo_text_accept_shape (&rest, &to_rule) ||
         evo_read_hints_find_mark (self->hints, (gunichar) *rest.start) >= 0 ||
         evo_reading_refuse (self, rest.start,
                             _ ("a table drawn with lines, as in Markdown, is not read; remove the "
                                "rules and bars, and write a row a line, such as 1 0 1"));
}

/* Leaves the text with a row a line, and nothing but cells and separators on a row. */
static gboolean make_row_a_line (EvoReading *self) {
  const EvoGridForm form = self->hints->grid_form;
  const EvoText line = find_only_line (self->text);
  if (has_row_ends (self, line)) {
    if (!self->is_typed)
      evo_reading_note (self, _ ("a row ends at each %c"),
                        line.start[strcspn (line.start, ROW_ENDS)]);
    split_line (self, line);
  } else {
    drop_row_ends (self);
  }
  if (form == EVO_GRID_FORM_NUMBERS)
    replace_signs (self, self->text, "[]", ' ');
  return form < EVO_GRID_FORM_HEADED || evo_labels_erase (self, FALSE);
}

EvoGrid *evo_read_rows (EvoReading *self) {
  const EvoGridForm form = self->hints->grid_form;
  if (is_plain_line (self, evo_text_trim (self->text)))
    return read_plain_line (self, evo_text_trim (self->text));
  if (form >= EVO_GRID_FORM_HEADED && evo_is_latex (evo_text_head (self->text)))
    return evo_labels_erase (self, TRUE) ? evo_read_latex (self) : NULL;
  if (!check_ruled_lines (self) || !evo_reading_check_spreadsheet_errors (self, self->text) ||
      !make_row_a_line (self))
    return NULL;
  Size size;
  if ((form == EVO_GRID_FORM_GUESS || form == EVO_GRID_FORM_SIZED) && find_size (self->text, &size))
    return read_perhaps_sized (self, &size);
  if (form != EVO_GRID_FORM_SIZED)
    return read_whole (self);
  evo_reading_refuse (self, evo_text_first_line (self->text).start,
                      _ ("a size such as 3 4 should come first"));
  return NULL;
}
