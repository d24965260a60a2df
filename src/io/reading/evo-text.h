/* Lines, fields, titles and values, as pieces of a text that is never copied. */
#pragma once

#include "compute/base/evo-base.h"

#include <string.h>

#define EVO_DIGITS "0123456789"

/* Some bytes of the text. It is followed by a NUL sooner or later, so `end[0]` may be read. */
typedef struct {
  const char *start, *end;
} EvoText;

static inline size_t evo_text_length (EvoText text) {
  return (size_t) (text.end - text.start);
}
static inline gboolean evo_text_is_empty (EvoText text) {
  return text.start >= text.end;
}

static inline gboolean evo_is_blank (char c) {
  return c == ' ' || c == '\t' || c == '\n';
}

static inline gunichar evo_character_at (const char *at) {
  return (guchar) *at < 0x80 ? (gunichar) *at : g_utf8_get_char (at);
}

static inline EvoText evo_text_of (const char *string) {
  return (EvoText){string, string + strlen (string)};
}

/* Takes the next line off `rest`, without its end. FALSE when there is none. */
gboolean evo_text_next_line (EvoText *rest, EvoText *line);

/* The same, but without comments, and passing over lines that are then blank. */
gboolean evo_text_next_content (EvoText *rest, EvoText *line);

/* How many of those lines there are, counting no further than `most`. */
size_t evo_text_count_lines (EvoText text, size_t most);

/* The first of them, or an empty text at the end. */
EvoText evo_text_first_line (EvoText text);

/* The start of a text: enough to tell its form, however long it is. */
EvoText evo_text_head (EvoText text);

/* Takes the next field off a line. With ' ', any run of blanks parts them. A separator does not
 * count inside quotes or parentheses. */
gboolean evo_text_next_field (EvoText *line, char separator, EvoText *field);

/* Whether that would give two fields or more. */
gboolean evo_text_has_fields (EvoText line, char separator);

/* What parts the fields of these lines: tab if present, else `;`, else `,`, else spaces; or 0 if
 * every line is one field. */
char evo_text_find_separator (EvoText lines);

/* Without blanks at its ends. */
EvoText evo_text_trim (EvoText text);
gboolean evo_text_has_any (EvoText text, const char *characters);
gboolean evo_text_has_only (EvoText text, const char *characters);

/* Whether each character is a digit that is below the bound. */
gboolean evo_text_has_digits_below (EvoText text, unsigned bound);

gboolean evo_text_contains (EvoText text, const char *part);

/* Whether it is one of some words, in either case. The list ends with NULL. */
gboolean evo_text_is_one_of (EvoText text, const char *const *words);

/* If the text starts with `prefix`, after any blanks, takes both off. */
static inline gboolean evo_text_accept (EvoText *text, const char *prefix) {
  const char *at = text->start;
  while (at < text->end && evo_is_blank (*at))
    at++;
  for (; *prefix != '\0'; prefix++, at++)
    if (at == text->end || *at != *prefix)
      return FALSE;
  text->start = at;
  return TRUE;
}

/* A regular expression on bytes, in which . matches a line end too. It is compiled on first use, so
 * make it static. It is for telling what a line or a head is, and too slow for every cell. */
typedef struct {
  const char *pattern;
  gsize once;
  GRegex *compiled;
} EvoTextShape;

/* If the text starts with this shape, takes that off. */
gboolean evo_text_accept_shape (EvoText *text, EvoTextShape *shape);

static inline gboolean evo_text_has_shape (EvoText text, EvoTextShape *shape) {
  return evo_text_accept_shape (&text, shape);
}

#define EVO_COUNT_LIMIT ((uint64_t) 1 << 32)

/* Takes off any blanks, and then a run of digits; FALSE if there is no digit. A number past the
 * limit comes out as the limit. */
static inline gboolean evo_text_accept_count (EvoText *text, uint64_t *count) {
  evo_text_accept (text, "");
  const char *start = text->start, *c = start;
  uint64_t number = 0;
  for (; c < text->end && *c >= '0' && *c <= '9'; c++)
    number = MIN (number * 10 + (uint64_t) (*c - '0'), EVO_COUNT_LIMIT);
  *count = number;
  text->start = c;
  return c > start;
}

/* Whether a line is a title or names columns: it starts with a letter, and not with a value. */
gboolean evo_text_is_title (EvoText line);

/* Whether a line has only separators, as a spreadsheet writes a blank one. */
gboolean evo_text_is_empty_row (EvoText line);

/* Takes the titles off the start, with any comments, blank lines and empty rows above them. */
EvoText evo_text_skip_titles (EvoText text);

typedef enum {
  EVO_VALUE_OK,
  EVO_VALUE_NOT_WHOLE,
  EVO_VALUE_OTHER_MODULUS,
  EVO_VALUE_LEFT_OUT, /* such as ... */
} EvoValueProblem;

/* One cell as people write it: 7, −1, 3., 1.0e+01, True, Mod(2, 3). */
EvoValueProblem evo_value_parse (EvoText text, EvoCell modulus, EvoCell *value);
