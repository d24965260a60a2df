#include "io/grid/text/evo-frame.h"

#include "io/grid/text/evo-labels.h"

static gboolean contains (const EvoTable *table, EvoField wanted) {
  for (size_t r = 0; r < table->rows; r++)
    for (size_t c = 0; c < table->columns; c++)
      if (evo_table_get (table, r, c) == wanted)
        return TRUE;
  return FALSE;
}

void evo_frame_trim_empty_edges (EvoTable *table) {
  size_t top = SIZE_MAX, left = SIZE_MAX, bottom = 0, right = 0;
  for (size_t r = 0; table->has_empty_field && r < table->rows; r++) {
    size_t start = 0, end = evo_table_get_row (table, r)->length;
    while (end > 0 && evo_table_get (table, r, end - 1) == EVO_FIELD_EMPTY)
      end--;
    if (end == 0)
      continue;
    while (evo_table_get (table, r, start) == EVO_FIELD_EMPTY)
      start++;
    top = MIN (top, r);
    bottom = r + 1;
    left = MIN (left, start);
    right = MAX (right, end);
  }
  if (bottom == 0)
    return;
  EvoTable inner = *table;
  inner.top = top;
  inner.left = left;
  inner.rows = bottom - top;
  inner.columns = right - left;
  if (contains (&inner, 0) || contains (&inner, EVO_FIELD_REDUCED) ||
      !contains (&inner, EVO_FIELD_EMPTY))
    *table = inner;
}

void evo_frame_note_empty_fields (const EvoTable *table) {
  if (!table->has_empty_field)
    return;
  size_t longest = 0;
  for (size_t r = 0; r < table->rows; r++)
    longest = MAX (longest, evo_table_get_row (table, r)->length);
  if (table->rows < table->all_rows->len || table->columns < longest)
    evo_reading_note (table->reading, _ ("the empty edges left out"));
  if (contains (table, EVO_FIELD_EMPTY))
    evo_reading_note (table->reading, _ ("empty fields taken as 0"));
}

/* The fields of a title, when it is split as a row is. A cell is a value below the modulus. */
typedef struct {
  size_t fields, values, words, slips;
  size_t cells_at_start, cells_at_end;
  gboolean passes_modulus;
} Tally;

static Tally tally_title (EvoTable *table, EvoText title) {
  size_t start = 0, end = 0;
  const EvoField *fields = evo_table_try_line (table, title, &end);
  while (start < MIN (table->left, end) && fields[start] == EVO_FIELD_EMPTY)
    start++;
  while (end > start + table->columns && fields[end - 1] == EVO_FIELD_EMPTY)
    end--;
  Tally tally = {.fields = end - start};
  for (size_t i = start; i < end; i++) {
    const gboolean is_value = fields[i] < EVO_FIELD_EMPTY,
                   is_cell = is_value && evo_field_get_number (fields[i]) < table->reading->modulus;
    tally.values += is_value ? 1 : 0;
    tally.words += fields[i] == EVO_FIELD_WORD;
    tally.slips += fields[i] == EVO_FIELD_SLIP;
    tally.cells_at_start += is_cell && tally.cells_at_start == i - start;
    tally.cells_at_end = is_cell ? tally.cells_at_end + 1 : 0;
    tally.passes_modulus |= is_value && !is_cell && table->kind == EVO_TABLE_OF_NUMBERS;
  }
  return tally;
}

/* Such as "O l O", or a row of marks above numbers. But "x" may name a column. */
static gboolean has_only_lookalikes (const EvoTable *table, EvoText title) {
  return evo_text_has_only (title, EVO_DIGITS "Ool&" EVO_SEPARATORS) ||
         (table->columns > 1 && evo_text_length (title) >= table->columns &&
          evo_text_has_only (title, "XxOo.*-" EVO_SEPARATORS) &&
          !evo_text_has_only (title, "Xx" EVO_SEPARATORS));
}

/* Dropping a row with a slip or a label in it would give a smaller grid, with no sign of a fault.
 */
static gboolean resembles_row (EvoTable *table, EvoText title) {
  while (table->separator == '&' && title.end > title.start && title.end[-1] == '\\')
    title.end--;
  const Tally tally = tally_title (table, title);
  const size_t columns = table->columns;
  const gboolean is_as_long = tally.fields == columns,
                 is_nearly_as_long = tally.fields + 1 >= columns && tally.fields <= columns + 1;
  const gboolean has_only_slips = tally.words == 0 && tally.values >= tally.slips &&
                                  !tally.passes_modulus &&
                                  (is_as_long || (is_nearly_as_long && tally.values > 1));
  /* "Level 1" is a title even above two columns, and "Level 10" above two of digits. */
  const gboolean has_one_word =
      is_as_long && tally.words + tally.slips == 1 && tally.values > (table->separator == ' ');
  const gboolean has_label_or_remark =
      (columns > (table->kind == EVO_TABLE_OF_DIGITS ? 2 : 1) && tally.cells_at_end >= columns) ||
      tally.cells_at_start >= MAX (columns / 2, 2);
  return has_only_slips || has_one_word || has_label_or_remark ||
         has_only_lookalikes (table, title);
}

static gboolean refuse_title (const EvoTable *table, EvoText title) {
  const EvoReading *reading = table->reading;
  evo_reading_add_form (reading, EVO_GRID_FORM_HEADED,
                        _ ("The first line is a heading, not cells"));
  evo_reading_refuse_text (
      reading, evo_text_trim (title),
      _ ("“%s” looks like a row, but holds text; mend it, or start it with %"));
  return evo_reading_advise (reading, table->kind == EVO_TABLE_OF_MARKS
                                          ? _ ("give every mark with --marks")
                                          : _ ("give --read headed"));
}

/* An underline looks just like a row of equal marks. So does a spreadsheet's blank line, where
 * empty fields are cells; but that does not stand under the names of columns. */
static gboolean may_set_title_off (EvoTable *table, EvoText title) {
  const EvoText row = evo_text_trim (evo_table_get_row (table, 0)->text);
  if (evo_text_is_empty_row (row)) {
    EvoText name = {0};
    while (evo_text_is_empty (name) && evo_text_next_field (&title, table->separator, &name))
      continue;
    return evo_text_is_empty_row (title);
  }
  return table->kind == EVO_TABLE_OF_MARKS &&
         strchr (title.end, '\n') + 1 == evo_table_get_row (table, 0)->text.start &&
         strchr ("-_=*", *row.start) != NULL &&
         evo_text_has_only (row, (const char[]){*row.start, '\0'});
}

static gboolean check_row_under_title (EvoTable *table, EvoText title) {
  const EvoReading *reading = table->reading;
  if (!evo_reading_is_guessing (reading) || !may_set_title_off (table, title))
    return TRUE;
  if (reading->hints->drops_row_under_title) {
    table->top++;
    table->rows--;
    return TRUE;
  }
  const gboolean has_marks = table->kind == EVO_TABLE_OF_MARKS;
  evo_reading_add_alternative (reading, _ ("The line under the title is left out"))
      ->drops_row_under_title = TRUE;
  evo_reading_add_form (reading, has_marks ? EVO_GRID_FORM_MARKS : EVO_GRID_FORM_NUMBERS,
                        _ ("The line under the title is a row"));
  evo_reading_refuse (reading, evo_table_get_row (table, 0)->text.start,
                      _ ("the line under the title is ambiguous: it may be a row, or only set the "
                         "title off; remove it"));
  return evo_reading_advise (reading, _ ("give --read %s to keep it"),
                             has_marks ? "marks" : "numbers");
}

EvoGrid *evo_frame_read_cells (EvoTable *table, EvoText titles) {
  if (!evo_labels_check_text (table, titles) || !evo_table_check (table))
    return NULL;
  EvoText rest = titles, heading = {NULL, NULL};
  for (EvoText line; table->rows > 0 && evo_text_next_content (&rest, &line);) {
    if (evo_text_is_empty_row (line))
      continue;
    if (!(resembles_row (table, line) ? refuse_title (table, line)
                                      : evo_reading_may_go_on (table->reading)))
      return NULL;
    heading = line;
  }
  if (heading.start != NULL && !check_row_under_title (table, heading))
    return NULL;
  evo_reading_note_titles (table->reading, titles);
  evo_frame_note_empty_fields (table);
  if (!evo_labels_check_numbers (table, heading) ||
      (table->rows == 1 && table->separator != '&' &&
       !evo_frame_check_digit_groups (table, evo_table_get_row (table, 0)->text,
                                      EVO_GRID_FORM_NUMBERS)))
    return NULL;
  return evo_table_to_grid (table);
}

/* Takes the next run of digits off a text. */
static gboolean next_digits (EvoText *text, EvoText *digits) {
  digits->start = text->start + strcspn (text->start, EVO_DIGITS);
  digits->end = text->start = digits->start + strspn (digits->start, EVO_DIGITS);
  return digits->start < text->end;
}

/* Whether the values are equally long runs of three or more digits, which are unlikely numbers. */
static gboolean are_digit_groups (EvoText row, size_t values) {
  size_t groups = 0, width = 0;
  gboolean has_leading_zero = FALSE, is_binary = TRUE;
  for (EvoText digits; next_digits (&row, &digits); groups++) {
    if (evo_text_length (digits) < 3 || (groups > 0 && evo_text_length (digits) != width))
      return FALSE;
    width = evo_text_length (digits);
    has_leading_zero |= *digits.start == '0' && strspn (digits.start, "0") + 1 < width;
    is_binary &= evo_text_has_only (digits, "01");
  }
  return groups == values && (has_leading_zero || is_binary);
}

gboolean evo_frame_check_digit_groups (EvoTable *table, EvoText row, EvoGridForm form) {
  EvoReading *reading = table->reading;
  if (table->rows != 1 || table->columns < 2 || reading->modulus > 10 ||
      !evo_reading_is_guessing (reading) || !are_digit_groups (row, table->columns))
    return TRUE;
  if (reading->hints->values_are_rows) {
    evo_table_clear (table);
    *table = evo_table_begin (reading, EVO_TABLE_OF_DIGITS, ' ');
    for (EvoText digits; next_digits (&row, &digits);)
      if (!evo_table_add_line (table, digits))
        return FALSE;
    return TRUE;
  }
  evo_reading_add_alternative (reading, _ ("Each group of digits is a row"))->values_are_rows =
      TRUE;
  evo_reading_add_form (reading, form, _ ("Each group of digits is one number"));
  evo_reading_refuse (reading, row.start,
                      _ ("these values are ambiguous: each may be one number, or a row of digits; "
                         "put each row on a line of its own"));
  return evo_reading_advise (reading, _ ("give --read numbers or --read list for one row"));
}
