#include "io/reading/evo-text.h"

#include <flint/ulong_extras.h>
#include <string.h>

#define HEAD_BYTES ((size_t) 1 << 20)

EvoText evo_text_trim (EvoText text) {
  while (text.start < text.end && evo_is_blank (*text.start))
    text.start++;
  while (text.start < text.end && evo_is_blank (text.end[-1]))
    text.end--;
  return text;
}

static EvoText cut_at (EvoText text, char c) {
  const char *found = memchr (text.start, c, evo_text_length (text));
  return (EvoText){text.start, found != NULL ? found : text.end};
}

gboolean evo_text_next_line (EvoText *rest, EvoText *line) {
  if (evo_text_is_empty (*rest))
    return FALSE;
  *line = cut_at (*rest, '\n');
  rest->start = MIN (line->end + 1, rest->end);
  return TRUE;
}

gboolean evo_text_next_content (EvoText *rest, EvoText *line) {
  while (evo_text_next_line (rest, line)) {
    if (evo_text_is_empty (*line))
      continue;
    const char *end = line->end;
    *line = cut_at (cut_at (*line, '#'), '%');
    /* A line of tabs is a row of zeros, unless a comment follows, which may be in quotes. */
    if (!evo_text_has_only (*line, line->end == end ? " " : " \t\""))
      return TRUE;
  }
  return FALSE;
}

size_t evo_text_count_lines (EvoText text, size_t most) {
  size_t count = 0;
  for (EvoText line; count < most && evo_text_next_content (&text, &line);)
    count++;
  return count;
}

EvoText evo_text_first_line (EvoText text) {
  EvoText line;
  return evo_text_next_content (&text, &line) ? line : (EvoText){text.end, text.end};
}

EvoText evo_text_head (EvoText text) {
  const char *end = evo_text_first_line (text).start;
  end += MIN ((size_t) (text.end - end), HEAD_BYTES);
  while (end < text.end && (*end & 0xc0) == 0x80) /* inside a character */
    end++;
  return (EvoText){text.start, end};
}

gboolean evo_text_next_field (EvoText *line, char separator, EvoText *field) {
  if (separator == ' ')
    evo_text_accept (line, "");
  if (line->start > line->end || (separator == ' ' && line->start == line->end))
    return FALSE;
  const char *c = line->start;
  for (char closer = '\0'; c < line->end; c++) {
    if (closer != '\0')
      closer = (char) (*c == closer ? '\0' : closer);
    else if (*c == separator || (separator == ' ' && *c == '\t'))
      break;
    else if (*c == '"' || *c == '(')
      closer = *c == '"' ? '"' : ')';
  }
  *field = evo_text_trim ((EvoText){line->start, c});
  if (evo_text_length (*field) >= 2 && field->start[0] == '"' && field->end[-1] == '"')
    *field = evo_text_trim ((EvoText){field->start + 1, field->end - 1});
  line->start = c + 1;
  return TRUE;
}

gboolean evo_text_has_fields (EvoText line, char separator) {
  EvoText field;
  return memchr (line.start, separator, evo_text_length (line)) != NULL &&
         evo_text_next_field (&line, separator, &field) && line.start <= line.end;
}

/* A tab at the end of a line counts last: an editor may have left it there. */
char evo_text_find_separator (EvoText lines) {
  static const char order[] = "\t;, ";
  size_t best = strlen (order);
  gboolean outer_tab = FALSE;
  for (EvoText line; best > 0 && evo_text_next_content (&lines, &line);) {
    outer_tab |= evo_text_has_any (line, "\t");
    for (size_t i = 0; i < best; i++)
      if (evo_text_has_fields (evo_text_trim (line), order[i]))
        best = i;
  }
  return (char) (order[best] == '\0' && outer_tab ? '\t' : order[best]);
}

gboolean evo_text_contains (EvoText text, const char *part) {
  return g_strstr_len (text.start, (gssize) evo_text_length (text), part) != NULL;
}

gboolean evo_text_has_any (EvoText text, const char *characters) {
  for (; *characters != '\0'; characters++)
    if (cut_at (text, *characters).end != text.end)
      return TRUE;
  return FALSE;
}

gboolean evo_text_has_only (EvoText text, const char *characters) {
  while (text.start < text.end && strchr (characters, *text.start) != NULL)
    text.start++;
  return evo_text_is_empty (text);
}

gboolean evo_text_has_digits_below (EvoText text, unsigned bound) {
  while (text.start < text.end && (unsigned) (*text.start - '0') < MIN (bound, 10))
    text.start++;
  return evo_text_is_empty (text);
}

gboolean evo_text_accept_shape (EvoText *text, EvoTextShape *shape) {
  if (g_once_init_enter (&shape->once)) {
    shape->compiled = g_regex_new (shape->pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED,
                                   G_REGEX_MATCH_DEFAULT, NULL);
    g_once_init_leave (&shape->once, 1);
  }
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;
  if (!g_regex_match_full (shape->compiled, text->start, (gssize) evo_text_length (*text), 0,
                           G_REGEX_MATCH_DEFAULT, &match, NULL))
    return FALSE;
  g_match_info_fetch_pos (match, 0, NULL, &end);
  text->start += end;
  return TRUE;
}

static EvoText take_digits (EvoText *text) {
  const char *start = text->start;
  while (text->start < text->end && g_ascii_isdigit (*text->start))
    text->start++;
  return (EvoText){start, text->start};
}

static gboolean is_word (EvoText text, const char *word) {
  return evo_text_length (text) == strlen (word) &&
         g_ascii_strncasecmp (text.start, word, strlen (word)) == 0;
}

gboolean evo_text_is_one_of (EvoText text, const char *const *words) {
  while (*words != NULL && !is_word (text, *words))
    words++;
  return *words != NULL;
}

gboolean evo_text_is_title (EvoText line) {
  /* A row that starts with one of these is a row, to be read or refused, and not lost. */
  static const char *const values[] = {"true", "false", "nan", "na", "inf", "none", "null", NULL};
  while (line.start < line.end && strchr (" \t,;\"'", *line.start) != NULL)
    line.start++;
  if (evo_text_is_empty (line) || !g_unichar_isalpha (g_utf8_get_char (line.start)))
    return FALSE;
  EvoText word = {line.start, line.start};
  while (word.end < line.end && g_ascii_isalnum (*word.end))
    word.end++;
  return !evo_text_is_one_of (word, values) && !evo_text_accept (&line, "Mod(");
}

gboolean evo_text_is_empty_row (EvoText line) {
  return evo_text_has_only (line, " \t,;\"");
}

EvoText evo_text_skip_titles (EvoText text) {
  EvoText rest = text, line;
  while (evo_text_next_content (&rest, &line)) {
    if (evo_text_is_title (line))
      text = rest;
    else if (!evo_text_is_empty_row (line))
      break;
  }
  return text;
}

static int take_sign (EvoText *text) {
  if (evo_text_is_empty (*text) || (*text->start != '-' && *text->start != '+'))
    return 1;
  return *text->start++ == '-' ? -1 : 1;
}

/* Appends digits to a number that is kept mod k. Digits past the first `*whole` are a fraction, and
 * must be 0. */
static gboolean add_digits (EvoText digits, int64_t *whole, unsigned k, unsigned *number) {
  for (const char *c = digits.start; c < digits.end; c++, --*whole) {
    if (*whole > 0)
      *number = (*number * 10 + (unsigned) (*c - '0')) % k;
    else if (*c != '0')
      return FALSE;
  }
  return TRUE;
}

static gboolean parse_decimal (EvoText text, EvoCell k, EvoCell *value) {
  const int sign = take_sign (&text);
  const EvoText before = take_digits (&text);
  EvoText after = {text.start, text.start};
  if (!evo_text_is_empty (text) && *text.start == '.') {
    text.start++;
    after = take_digits (&text);
  }
  int64_t whole = (int64_t) evo_text_length (before);
  if (!evo_text_is_empty (text) && g_ascii_tolower (*text.start) == 'e') {
    text.start++;
    const int direction = take_sign (&text);
    uint64_t exponent = 0;
    if (!evo_text_accept_count (&text, &exponent) || exponent == EVO_COUNT_LIMIT)
      return FALSE;
    whole += direction * (int64_t) exponent;
  }

  unsigned number = 0;
  if (!evo_text_is_empty (text) || evo_text_length (before) + evo_text_length (after) == 0 ||
      !add_digits (before, &whole, k, &number) || !add_digits (after, &whole, k, &number))
    return FALSE;
  if (whole > 0)
    number = (unsigned) (number * n_powmod (10U % k, whole, k) % k);
  *value = (EvoCell) (sign < 0 && number != 0 ? k - number : number);
  return TRUE;
}

/* PARI's Mod(a, m), and NumPy's np.int64(a). */
static EvoValueProblem parse_call (EvoText text, EvoCell modulus, EvoCell *value) {
  const gboolean is_mod = evo_text_accept (&text, "Mod(");
  if (!is_mod)
    text.start = cut_at (text, '(').end + 1;
  const EvoText inside = {text.start, text.end - 1}, first = cut_at (inside, ',');
  EvoText second = {first.end, inside.end};
  uint64_t stated = 0;
  if (is_mod && !(evo_text_accept (&second, ",") && evo_text_accept_count (&second, &stated) &&
                  stated == modulus))
    return EVO_VALUE_OTHER_MODULUS;
  return parse_decimal (evo_text_trim (first), modulus, value) ? EVO_VALUE_OK : EVO_VALUE_NOT_WHOLE;
}

EvoValueProblem evo_value_parse (EvoText text, EvoCell modulus, EvoCell *value) {
  static const char *const elisions[] = {"...",     "…",       "⋮",       "\\dots",
                                         "\\cdots", "\\vdots", "\\ldots", NULL};
  if (parse_decimal (text, modulus, value))
    return EVO_VALUE_OK;
  if (is_word (text, "true") || is_word (text, "false")) {
    *value = is_word (text, "true") ? 1 : 0;
    return EVO_VALUE_OK;
  }
  if (evo_text_is_one_of (text, elisions))
    return EVO_VALUE_LEFT_OUT;
  if (evo_text_length (text) > 4 && text.end[-1] == ')' && evo_text_has_any (text, "(") &&
      (g_str_has_prefix (text.start, "Mod(") || g_str_has_prefix (text.start, "np.")))
    return parse_call (text, modulus, value);
  return EVO_VALUE_NOT_WHOLE;
}
