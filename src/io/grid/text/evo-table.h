/* The one reader of tables. Text becomes rows of fields; the frame comes off (evo-frame.h); and the
 * fields that are left become cells. Numbers, marks, LaTeX and lists all fill such a table. */
#pragma once

#include "io/reading/evo-reading.h"

#define EVO_MAX_TABLE_SIDE ((size_t) 2 * EVO_MAX_GRID_SIDE) /* a grid, with room for a frame */
#define EVO_SEPARATORS " \t,;\""

/* What a field holds. Labels are told by their numbers as written, so a mark's value or a number of
 * up to four digits stands for itself, and is not yet reduced. */
typedef uint16_t EvoField;
enum {
  EVO_FIELD_REDUCED = 0x4000, /* added to the value of any other number, such as −1 */
  EVO_FIELD_EMPTY = 0x8000,
  /* The rest are no cells. */
  EVO_FIELD_SLIP, /* a character or two, which are more likely mistyped than a name */
  EVO_FIELD_WORD,
};

typedef struct {
  EvoText text;
  size_t start, length; /* among the table's fields */
  EvoText first_word;   /* the first field that is no cell, or empty */
} EvoTableRow;

typedef enum {
  EVO_TABLE_OF_NUMBERS, /* a value between two separators is a field */
  EVO_TABLE_OF_DIGITS,  /* each character is a field */
  EVO_TABLE_OF_MARKS,   /* likewise */
} EvoTableKind;

typedef struct {
  EvoReading *reading;
  EvoTableKind kind;
  char separator;          /* ' ' stands for any run of blanks */
  gunichar known_marks[2]; /* for 0 and 1, where the user has given none; 0 if it is not used */

  GArray *all_rows; /* of EvoTableRow */
  EvoTableRow open_row;
  EvoField *fields;
  size_t capacity;
  gboolean has_empty_field;

  size_t top, left, rows, columns; /* the part that is inside the frame */
} EvoTable;

/* As evo_text_find_separator(), but | comes before spaces, and spaces are the last resort. */
char evo_table_find_separator (EvoText rows);

EvoTable evo_table_begin (EvoReading *reading, EvoTableKind kind, char separator);
void evo_table_clear (EvoTable *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoTable, evo_table_clear)

/* Each function that returns FALSE or NULL has set the reading's error. */

/* Splits a line into a row. Fields that are no cells are left to evo_table_check(). */
gboolean evo_table_add_line (EvoTable *self, EvoText line);

/* Splits a line in the same way, but adds no row. The fields last until the next call. */
const EvoField *evo_table_try_line (EvoTable *self, EvoText line, size_t *length);

/* For a form that finds its own fields. The first refuses at once a text that is no cell, and an
 * empty text is an empty field. Ending a row without fields does nothing. */
gboolean evo_table_add_cell (EvoTable *self, EvoText text);
gboolean evo_table_end_row (EvoTable *self, EvoText row);

/* Adds a row in which each character is a mark, even a blank, and pads it with 0. */
gboolean evo_table_add_padded_row (EvoTable *self, EvoText row, size_t length);

/* Rows and columns count from the corner inside the frame. A short row ends in empty fields. */
static inline const EvoTableRow *evo_table_get_row (const EvoTable *self, size_t row) {
  return &g_array_index (self->all_rows, EvoTableRow, self->top + row);
}

static inline EvoField evo_table_get (const EvoTable *self, size_t row, size_t column) {
  const EvoTableRow *found = evo_table_get_row (self, row);
  column += self->left;
  return column < found->length ? self->fields[found->start + column] : EVO_FIELD_EMPTY;
}

/* The number as written if it is plain, and otherwise its value; 0 for any other field. */
static inline unsigned evo_field_get_number (EvoField field) {
  return field < EVO_FIELD_EMPTY ? field % EVO_FIELD_REDUCED : 0;
}

/* The largest of those, from this row and this column on. */
unsigned evo_table_find_largest (const EvoTable *self, size_t first_row, size_t first_column);

/* The row with the first field that is no cell, or NULL. */
const EvoTableRow *evo_table_find_word (const EvoTable *self);

/* Refuses a field that is no cell, and rows of unequal length. */
gboolean evo_table_check (const EvoTable *self);

/* The cells of a table that has passed that check. An empty field is 0. */
EvoGrid *evo_table_to_grid (const EvoTable *self);
