#include "io/grid/text/evo-table.h"

#define MAX_PLAIN_DIGITS 4
#define MAX_SLIP_BYTES 2

/* Makes room for one field more than a row may have. A row stops growing there and is refused, so
 * add() need not check the capacity. */
static void open_row (EvoTable *self, size_t start) {
  self->open_row = (EvoTableRow){.start = start};
  if (start + EVO_MAX_TABLE_SIDE >= self->capacity) {
    self->capacity = 2 * start + EVO_MAX_TABLE_SIDE + 1;
    self->fields = g_renew (EvoField, self->fields, self->capacity);
  }
}

static inline gboolean has_room (const EvoTable *self) {
  return self->open_row.length <= EVO_MAX_TABLE_SIDE;
}

static inline void add (EvoTable *self, EvoField field, EvoText text) {
  EvoTableRow *row = &self->open_row;
  if (field > EVO_FIELD_EMPTY && row->first_word.start == NULL)
    row->first_word = text;
  self->has_empty_field |= field == EVO_FIELD_EMPTY;
  self->fields[row->start + row->length++] = field;
}

char evo_table_find_separator (EvoText rows) {
  const char separator = evo_text_find_separator (rows);
  if (separator != '\0' && separator != ' ')
    return separator;
  /* One line such as 1|0|1 may be a row or a column, so it is not split. */
  return evo_text_has_any (evo_text_first_line (rows), "|") && evo_text_count_lines (rows, 2) > 1
             ? '|'
             : ' ';
}

EvoTable evo_table_begin (EvoReading *reading, EvoTableKind kind, char separator) {
  EvoTable table = {reading, kind, separator,
                    .all_rows = g_array_new (FALSE, FALSE, sizeof (EvoTableRow))};
  open_row (&table, 0);
  return table;
}

void evo_table_clear (EvoTable *self) {
  g_clear_pointer (&self->all_rows, g_array_unref);
  g_clear_pointer (&self->fields, g_free);
}

static inline EvoField parse_mark (const EvoTable *self, const char *at) {
  const EvoReadHints *hints = self->reading->hints;
  const gunichar mark = evo_character_at (at);
  if (hints->mark_count == 0)
    return mark == self->known_marks[0] ? 0 : mark == self->known_marks[1] ? 1 : EVO_FIELD_SLIP;
  const int value = evo_read_hints_find_mark (hints, mark);
  return value >= 0 && value < self->reading->modulus ? (EvoField) value : EVO_FIELD_SLIP;
}

/* Takes off up to four digits, and returns their number. */
static inline EvoField take_plain_number (EvoText *text) {
  const char *end = text->start + MIN (text->end - text->start, MAX_PLAIN_DIGITS);
  unsigned number = 0;
  for (; text->start < end && *text->start >= '0' && *text->start <= '9'; text->start++)
    number = 10 * number + (unsigned) (*text->start - '0');
  return (EvoField) number;
}

static inline EvoField parse_field (const EvoTable *self, EvoText text) {
  const EvoReadHints *hints = self->reading->hints;
  if (evo_text_is_empty (text))
    return EVO_FIELD_EMPTY;
  if (hints->mark_count > 0 && g_utf8_next_char (text.start) == text.end &&
      evo_read_hints_find_mark (hints, evo_character_at (text.start)) >= 0)
    return parse_mark (self, text.start);

  EvoText rest = text;
  const EvoField number = take_plain_number (&rest);
  if (evo_text_is_empty (rest))
    return number;
  EvoCell value = 0;
  if (evo_value_parse (text, self->reading->modulus, &value) == EVO_VALUE_OK)
    return (EvoField) (EVO_FIELD_REDUCED + value);
  return evo_text_length (text) <= MAX_SLIP_BYTES && !evo_text_has_any (text, "=") ? EVO_FIELD_SLIP
                                                                                   : EVO_FIELD_WORD;
}

static void add_characters (EvoTable *self, EvoText text) {
  for (const char *c = text.start; c < text.end && has_room (self); c = g_utf8_next_char (c)) {
    const EvoField field = self->kind == EVO_TABLE_OF_MARKS ? parse_mark (self, c)
                           : *c >= '0' && *c <= '9'         ? (EvoField) (*c - '0')
                                                            : EVO_FIELD_SLIP;
    if (field != EVO_FIELD_SLIP || (*c != ' ' && strchr (EVO_SEPARATORS, *c) == NULL))
      add (self, field, (EvoText){c, g_utf8_next_char (c)});
  }
}

/* Most lines are nothing but a few digits and a separator, again and again. This takes those off.
 */
static void add_plain_numbers (EvoTable *self, EvoText *line) {
  for (EvoText rest = *line; has_room (self); line->start = ++rest.start) {
    const EvoField number = take_plain_number (&rest);
    if (rest.start == line->start || rest.start == rest.end || *rest.start != self->separator)
      return;
    add (self, number, rest);
  }
}

static void split (EvoTable *self, EvoText line) {
  const gboolean has_numbers = self->kind == EVO_TABLE_OF_NUMBERS;
  if (!has_numbers && self->separator == ' ') {
    add_characters (self, line);
    return;
  }
  if (has_numbers && self->reading->hints->mark_count == 0)
    add_plain_numbers (self, &line);
  for (EvoText field; has_room (self) && evo_text_next_field (&line, self->separator, &field);)
    if (has_numbers || evo_text_is_empty (field))
      add (self, parse_field (self, field), field);
    else
      add_characters (self, field);
}

gboolean evo_table_add_line (EvoTable *self, EvoText line) {
  split (self, line);
  return evo_table_end_row (self, line);
}

const EvoField *evo_table_try_line (EvoTable *self, EvoText line, size_t *length) {
  EvoTable trial = *self;
  split (&trial, line);
  *length = trial.open_row.length;
  return &self->fields[trial.open_row.start];
}

static gboolean refuse_size (const EvoTable *self, const char *at) {
  return evo_reading_refuse (self->reading, at, _ ("a grid may have up to %d rows and %d columns"),
                             EVO_MAX_GRID_SIDE, EVO_MAX_GRID_SIDE);
}

/* Says why a field is no cell. */
static gboolean refuse_word (const EvoTable *self, EvoText word) {
  const EvoReading *reading = self->reading;
  const int mark = g_utf8_next_char (word.start) == word.end
                       ? evo_read_hints_find_mark (reading->hints, evo_character_at (word.start))
                       : -1;
  if (mark >= reading->modulus) {
    evo_reading_refuse (
        reading, word.start,
        _ ("the mark “%.*s” stands for %d, but there are only %u colours; choose more first"),
        (int) evo_text_length (word), word.start, mark, reading->modulus);
    return evo_reading_advise (reading, _ ("give more with -p"));
  }
  if (self->kind == EVO_TABLE_OF_DIGITS)
    return evo_reading_refuse_text (reading, word, _ ("“%s” is not a digit"));
  if (self->kind == EVO_TABLE_OF_MARKS)
    return evo_reading_refuse_text (reading, word,
                                    _ ("“%s” is not among the marks that were given"));
  return evo_reading_read_value (reading, word, &(EvoCell){0});
}

gboolean evo_table_add_cell (EvoTable *self, EvoText text) {
  if (!has_room (self))
    return refuse_size (self, text.start);
  const EvoField field = parse_field (self, text);
  add (self, field, text);
  return field <= EVO_FIELD_EMPTY || refuse_word (self, text);
}

gboolean evo_table_end_row (EvoTable *self, EvoText row) {
  if (self->open_row.length == 0)
    return TRUE;
  if (!has_room (self) || self->rows == EVO_MAX_TABLE_SIDE)
    return refuse_size (self, row.start);
  self->open_row.text = row;
  g_array_append_val (self->all_rows, self->open_row);
  self->rows++;
  self->columns = MAX (self->columns, self->open_row.length);
  open_row (self, self->open_row.start + self->open_row.length);
  return evo_reading_may_go_on (self->reading);
}

gboolean evo_table_add_padded_row (EvoTable *self, EvoText row, size_t length) {
  for (const char *c = row.start; c < row.end && has_room (self); c = g_utf8_next_char (c))
    add (self, parse_mark (self, c), (EvoText){c, g_utf8_next_char (c)});
  while (self->open_row.length < length && has_room (self))
    add (self, 0, row);
  return evo_table_end_row (self, row);
}

unsigned evo_table_find_largest (const EvoTable *self, size_t first_row, size_t first_column) {
  unsigned largest = 0;
  for (size_t r = first_row; r < self->rows; r++)
    for (size_t c = first_column; c < self->columns; c++)
      largest = MAX (largest, evo_field_get_number (evo_table_get (self, r, c)));
  return largest;
}

const EvoTableRow *evo_table_find_word (const EvoTable *self) {
  for (size_t r = 0; r < self->rows; r++)
    if (evo_table_get_row (self, r)->first_word.start != NULL)
      return evo_table_get_row (self, r);
  return NULL;
}

static size_t count_cells (const EvoTable *self, const EvoTableRow *row) {
  return MIN (row->length - MIN (row->length, self->left), self->columns);
}

/* Text is reported first, since it explains rows of unequal length. */
gboolean evo_table_check (const EvoTable *self) {
  const EvoReading *reading = self->reading;
  const EvoTableRow *wordy = evo_table_find_word (self);
  if (wordy != NULL && self->kind == EVO_TABLE_OF_NUMBERS && evo_text_is_title (wordy->text))
    return evo_reading_refuse_text (reading, evo_text_trim (wordy->text),
                                    _ ("the text “%s” is among the rows; keep one block of rows, "
                                       "and start a comment with #"));
  if (wordy != NULL)
    return refuse_word (self, wordy->first_word);
  for (size_t r = 1; r < self->rows; r++) {
    const EvoTableRow *first = evo_table_get_row (self, 0), *row = evo_table_get_row (self, r);
    const size_t length = count_cells (self, row);
    if (length != count_cells (self, first))
      return evo_reading_refuse (
          reading, row->text.start,
          evo_ngettext (
              "this row has %zu cell, but the first (%s %zu) has %zu; all must be equally long",
              "this row has %zu cells, but the first (%s %zu) has %zu; all must be equally long",
              length),
          length, reading->unit, evo_reading_line_of (reading, first->text.start),
          count_cells (self, first));
  }
  return TRUE;
}

EvoGrid *evo_table_to_grid (const EvoTable *self) {
  const EvoCell modulus = self->reading->modulus;
  EvoGrid *grid = evo_grid_new_checked (self->rows, self->columns, self->reading->error);
  for (size_t r = 0; grid != NULL && r < self->rows; r++) {
    const EvoField *fields = &self->fields[evo_table_get_row (self, r)->start + self->left];
    EvoCell *cells = &grid->cells[r * self->columns];
    for (size_t c = 0; c < self->columns; c++)
      cells[c] =
          fields[c] < modulus ? fields[c] : (EvoCell) (evo_field_get_number (fields[c]) % modulus);
  }
  return grid;
}
