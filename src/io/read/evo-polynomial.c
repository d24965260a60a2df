/* Sums of monomials in x and y, such as 1 + x + 2/y. The grid is the rectangle around the terms. */
#include "io/read/evo-reading.h"

#include <string.h>

#define ALPHABET "0123456789xy+-*/^(){}$\\ \t;"
#define MAX_NESTING 8

/* Takes off a name such as "f =" or "f(x, y) :=". */
static EvoText without_name (EvoText line) {
  const char *equals = memchr (line.start, '=', evo_text_length (line));
  return (EvoText){equals != NULL ? equals + 1 : line.start, line.end};
}

/* A heading such as "x y", or a picture such as "x*x", must not pass for one. */
static const char *find_start (EvoText text) {
  for (EvoText line, next; evo_text_next_content (&text, &line);) {
    EvoText terms = without_name (line), rest = text;
    const gboolean is_last = !evo_text_next_content (&rest, &next);
    if (evo_text_has_only (terms, ALPHABET) && evo_text_has_any (terms, "xy") &&
        (evo_text_has_any (terms, "+-^/") || (is_last && evo_text_has_any (terms, "y0123456789"))))
      return terms.start;
    if (!evo_text_is_title (line))
      break;
  }
  return NULL;
}

gboolean evo_is_polynomial (EvoText text) {
  return find_start (text) != NULL;
}

typedef struct {
  EvoCell coefficient;
  EvoPoint exponents;
} Term;

typedef struct {
  EvoReading *reading;
  EvoText rest;
  gboolean any;
  EvoPoint first;                 /* the exponents of the first term */
  slong left, top, right, bottom; /* of all terms, from the first */
  EvoGrid *grid;                  /* NULL while measuring */
} Parser;

static gboolean accept (Parser *self, const char *token) {
  while (evo_text_accept (&self->rest, "#") || evo_text_accept (&self->rest, "%"))
    evo_text_next_line (&self->rest, &(EvoText){0});
  return evo_text_accept (&self->rest, token);
}

static gboolean refuse_here (const Parser *self) {
  EvoText rest = self->rest, line = {self->rest.end - 1, self->rest.end};
  evo_text_accept (&rest, "");
  if (!evo_text_next_line (&rest, &line))
    return evo_reading_refuse (self->reading, line.start, _ ("the polynomial stops in mid-term"));
  return evo_reading_refuse_text (self->reading, line,
                                  _ ("cannot read “%s”; write a sum of terms such as 1 + 2*x^3/y, "
                                     "with any product multiplied out"));
}

static EvoText take_number (Parser *self) {
  accept (self, "");
  const char *start = self->rest.start;
  evo_text_accept_count (&self->rest, &(uint64_t){0});
  return (EvoText){start, self->rest.start};
}

/* Adds direction·e for what follows a variable: nothing, ^e, ^(e) or ^{e}. */
static gboolean read_exponent (Parser *self, int direction, fmpz *sum) {
  if (!accept (self, "^") && !accept (self, "**")) {
    fmpz_add_si (sum, sum, direction);
    return TRUE;
  }
  const gboolean bracketed = accept (self, "(") || accept (self, "{");
  if (accept (self, "-"))
    direction = -direction;
  const EvoText digits = take_number (self);
  if (evo_text_is_empty (digits) || evo_text_length (digits) > EVO_MAX_DIGITS ||
      (bracketed && !accept (self, ")") && !accept (self, "}")))
    return refuse_here (self);
  g_auto (fmpz) exponent = 0;
  for (const char *c = digits.start; c < digits.end; c++) {
    fmpz_mul_ui (&exponent, &exponent, 10);
    fmpz_add_si (&exponent, &exponent, direction * (slong) (*c - '0'));
  }
  fmpz_add (sum, sum, &exponent);
  return TRUE;
}

static gboolean read_product (Parser *self, int direction, unsigned nesting, Term *term);

static gboolean read_factor (Parser *self, int direction, unsigned nesting, Term *term) {
  if (accept (self, "x"))
    return read_exponent (self, direction, &term->exponents.x);
  if (accept (self, "y"))
    return read_exponent (self, direction, &term->exponents.y);
  if (nesting < MAX_NESTING && accept (self, "("))
    return read_product (self, direction, nesting + 1, term) &&
           (accept (self, ")") || refuse_here (self));

  const EvoText digits = take_number (self);
  EvoCell value = 0;
  if (evo_text_is_empty (digits))
    return refuse_here (self);
  if (direction < 0)
    return evo_reading_refuse_text (self->reading, digits,
                                    _ ("dividing by %s makes a fraction; use whole coefficients"));
  evo_value_parse (digits, self->reading->modulus, &value);
  term->coefficient = (EvoCell) (term->coefficient * value % self->reading->modulus);
  return TRUE;
}

static gboolean read_product (Parser *self, int direction, unsigned nesting, Term *term) {
  for (int next = direction; read_factor (self, next, nesting, term);) {
    next = accept (self, "/") ? -direction : direction;
    /* A variable may follow without a sign, as in 2xy, but not from the next line. */
    const char *c = self->rest.start + strspn (self->rest.start, " \t");
    if (next == direction && *c != 'x' && *c != 'y' && !accept (self, "*"))
      return TRUE;
  }
  return FALSE;
}

static gboolean place (Parser *self, const char *at, Term *term) {
  if (!self->any)
    evo_point_set (&self->first, &term->exponents);
  self->any = TRUE;
  fmpz_sub (&term->exponents.x, &term->exponents.x, &self->first.x);
  fmpz_sub (&term->exponents.y, &term->exponents.y, &self->first.y);
  if (fmpz_bits (&term->exponents.x) > 30 || fmpz_bits (&term->exponents.y) > 30)
    return evo_reading_refuse (self->reading, at, _ ("the exponents may span up to %d each way"),
                               EVO_MAX_GRID_SIDE);
  const slong x = fmpz_get_si (&term->exponents.x), y = fmpz_get_si (&term->exponents.y);
  self->left = MIN (self->left, x);
  self->top = MIN (self->top, y);
  self->right = MAX (self->right, x);
  self->bottom = MAX (self->bottom, y);
  if (self->grid != NULL) {
    EvoCell *cell =
        &self->grid
             ->cells[(size_t) (y - self->top) * self->grid->columns + (size_t) (x - self->left)];
    *cell = (EvoCell) ((*cell + term->coefficient) % self->reading->modulus);
  }
  return TRUE;
}

static gboolean read_sum (Parser *self, const char *start) {
  self->rest = (EvoText){start, self->reading->text.end};
  accept (self, "$");
  for (gboolean first = TRUE;; first = FALSE) {
    const gboolean plus = accept (self, "+"), minus = accept (self, "-");
    if (!first && !plus && !minus)
      break;
    const char *at = self->rest.start;
    Term term = {.coefficient = (EvoCell) (minus ? self->reading->modulus - 1 : 1)};
    const gboolean placed = read_product (self, 1, 0, &term) && place (self, at, &term);
    evo_point_clear (&term.exponents);
    if (!placed)
      return FALSE;
  }
  while (accept (self, "$") || accept (self, ";"))
    continue;
  accept (self, "");
  return evo_text_is_empty (self->rest) || refuse_here (self);
}

EvoGrid *evo_read_polynomial (EvoReading *self) {
  const char *start = find_start (self->text);
  Parser parser = {.reading = self};
  if (read_sum (&parser, start))
    parser.grid = evo_reading_new_grid (self, start, (uint64_t) (parser.bottom - parser.top + 1),
                                        (uint64_t) (parser.right - parser.left + 1));
  if (parser.grid != NULL)
    read_sum (&parser, start);
  evo_point_clear (&parser.first);
  return parser.grid;
}
