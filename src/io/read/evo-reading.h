/* What the readers of the forms share: the text, the grid so far, and how to refuse. */
#pragma once

#include "compute/evo-grid.h"

#define EVO_DIGITS "0123456789"

/* Some bytes of the text. It is followed by a NUL sooner or later, so `end[0]` may be read. */
typedef struct {
  const char *start, *end;
} EvoText;

typedef struct {
  EvoText text; /* clean UTF-8, in which every line ends in \n and comments are still there */
  EvoCell modulus;
  const char *unit; /* "line", or "row" for inline text */
  EvoProgress *progress;
  GError **error;

  EvoCell *cells;
  size_t capacity, count;
  size_t rows, columns, in_row;
  const char *first_row; /* where it is in the text */
} EvoReading;

void evo_reading_clear (EvoReading *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoReading, evo_reading_clear)

/* Sets "line N: …" for the line that holds `at`, and returns FALSE. */
gboolean evo_reading_refuse (const EvoReading *self, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same, where `format` has one %s, for an excerpt of the text. */
gboolean evo_reading_refuse_text (const EvoReading *self, EvoText text, const char *format);

/* For forms that go row by row. Ending a row without cells does nothing. `at` is in that row. */
gboolean evo_reading_add (EvoReading *self, const char *at, EvoCell value);
gboolean evo_reading_add_value (EvoReading *self, EvoText text);
gboolean evo_reading_end_row (EvoReading *self, const char *at);
EvoGrid *evo_reading_finish (EvoReading *self);

/* For the others. Refuses a size that is empty or too large. */
EvoGrid *evo_reading_new_grid (const EvoReading *self, const char *at, uint64_t rows,
                               uint64_t columns);
EvoGrid *evo_grid_new_checked (uint64_t rows, uint64_t columns, GError **error);

/* The forms of text. Each returns NULL with the error set. */
EvoGrid *evo_read_table (EvoReading *self);
EvoGrid *evo_read_inline (EvoReading *self);
EvoGrid *evo_read_picture (EvoReading *self);
EvoGrid *evo_read_brackets (EvoReading *self);
EvoGrid *evo_read_latex (EvoReading *self);
EvoGrid *evo_read_clicks (EvoReading *self);
EvoGrid *evo_read_polynomial (EvoReading *self);
EvoGrid *evo_read_rle (EvoReading *self);
EvoGrid *evo_read_plaintext (EvoReading *self);

/* Each looks at the start of the text only, except that a picture is known by having no numbers. */
gboolean evo_is_picture (EvoText text);
gboolean evo_is_brackets (EvoText text);
gboolean evo_is_latex (EvoText text);
gboolean evo_is_clicks (EvoText text);
gboolean evo_is_polynomial (EvoText text);
gboolean evo_is_rle (EvoText text);
gboolean evo_is_plaintext (EvoText text);

static inline size_t evo_text_length (EvoText text) {
  return (size_t) (text.end - text.start);
}
static inline gboolean evo_text_is_empty (EvoText text) {
  return text.start >= text.end;
}

/* Takes the next line off `rest`, without its end. FALSE when there is none. */
gboolean evo_text_next_line (EvoText *rest, EvoText *line);

/* The same, but without comments, and passing over lines that are then blank. */
gboolean evo_text_next_content (EvoText *rest, EvoText *line);

/* Takes the next field off a line. With ' ', any run of blanks parts them. A separator does not
 * count inside quotes or parentheses. */
gboolean evo_text_next_field (EvoText *line, char separator, EvoText *field);

/* Whether that would give two fields or more. */
gboolean evo_text_has_fields (EvoText line, char separator);

/* Without spaces and tabs at its ends. */
EvoText evo_text_trim (EvoText text);
gboolean evo_text_has_any (EvoText text, const char *characters);
gboolean evo_text_has_only (EvoText text, const char *characters);

/* If the text starts with `prefix`, after any blanks, takes both off. */
gboolean evo_text_accept (EvoText *text, const char *prefix);

/* The same for a run of digits. A number past 2^32 comes out as 2^32. */
gboolean evo_text_accept_count (EvoText *text, uint64_t *count);

/* Whether a line is a title or names columns: it starts with a letter, and not with a value. */
gboolean evo_text_is_title (EvoText line);

/* Takes the titles, comments and blank lines off the start. */
EvoText evo_text_skip_titles (EvoText text);

/* One cell as people write it: 7, −1, 3., 1.0e+01, True, Mod(2, 3). Returns NULL, or a format for
 * evo_reading_refuse_text() that says what is wrong. */
const char *evo_value_parse (EvoText text, EvoCell modulus, EvoCell *value);
