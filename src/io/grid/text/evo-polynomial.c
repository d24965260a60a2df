/* Polynomials in x and y, such as 1 + x + 2/y or (1 + x + y)^5/x. The grid is the rectangle around
 * the terms. The outer sum may be as long as a grid is large, so each of its terms goes straight to
 * its cell. FLINT multiplies out the sums in brackets. */
#include "compute/pattern/evo-stencil.h"
#include "io/grid/text/evo-forms.h"

#include <flint/nmod.h>
#include <flint/nmod_mpoly.h>
#include <math.h>

#define ALPHABET "0123456789xy+-*/^(){}$\\ \t;"
#define MAX_NESTING 32
#define MAX_DEGREE 1e6
#define MAX_STEPS 1e8      /* in one call of FLINT, which cannot be cancelled: under a second */
#define STEPS_PER_TERM 100 /* of a sum in brackets, which has to be kept and sorted */
#define FIRST_BUDGET 1e9   /* steps that any text may take */
#define BUDGET_PER_BYTE 1e4
#define SPAN_BITS 30 /* a term's exponents differ from the first term's by less than 2^30 */

/* Takes off a name such as "f =" or "f(x, y) :=". */
static EvoText without_name (EvoText line) {
  const char *equals = memchr (line.start, '=', evo_text_length (line));
  return (EvoText){equals != NULL ? equals + 1 : line.start, line.end};
}

/* Marks such as x-x or -x- spell a sum too, but only -x alone is likely to be meant as one. */
static gboolean is_row_of_marks (EvoText terms, EvoText next) {
  static EvoTextShape minus_x = {.pattern = "\\s*-\\s*x\\s*$"};
  return evo_text_has_only (terms, "x-/ \t") && !evo_text_has_any (next, "y+^*" EVO_DIGITS) &&
         !(evo_text_is_empty (next) && evo_text_has_shape (terms, &minus_x));
}

/* A heading such as "x y", or a picture such as "x*x", must not pass for one. */
static const char *find_start (EvoText text) {
  static EvoTextShape size = {.pattern = "\\s*\\d+\\s*x\\s*\\d"};
  for (EvoText line; evo_text_next_content (&text, &line);) {
    const EvoText terms = without_name (line), next = evo_text_first_line (text);
    if (evo_text_has_only (terms, evo_text_contains (terms, "Mod(") ? ALPHABET "Mod," : ALPHABET) &&
        evo_text_has_any (terms, "xy") && !evo_text_has_shape (terms, &size) &&
        (terms.start > line.start || !is_row_of_marks (terms, next)) &&
        (evo_text_has_any (terms, "+-^/") ||
         (evo_text_is_empty (next) && evo_text_has_any (terms, "y" EVO_DIGITS))))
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
  EvoReading *reading;
  EvoText rest;
  unsigned nesting;
  double budget; /* steps of multiplying out that are left */
  nmod_mpoly_ctx_t ring;

  /* The outer sum. Its places are counted from its first term, whose exponents may be huge. */
  slong left, top, right, bottom;
  /* The cells, by places mod EVO_MAX_GRID_SIDE. Two collide only if the grid is too large. */
  EvoCell **rows; /* each is NULL until it is needed */
} Parser;

/* The product of a coefficient, a power of x and of y, and perhaps a polynomial. */
typedef struct {
  const char *start; /* in the text */
  EvoCell coefficient;
  EvoPoint exponents;
  nmod_mpoly_struct *sum; /* or NULL */
  gboolean has_number;    /* as written, even if it is 1 once reduced */
} Term;

static void term_clear (Term *term, const Parser *parser) {
  evo_point_clear (&term->exponents);
  if (term->sum != NULL) {
    nmod_mpoly_clear (term->sum, parser->ring);
    g_free (term->sum);
  }
}

static void term_add_empty_sum (Term *term, const Parser *parser) {
  term->sum = g_new (nmod_mpoly_struct, 1);
  nmod_mpoly_init (term->sum, parser->ring);
}

/* Takes off any blanks and comments, and returns the next character, or NUL at the end. */
static inline char peek (Parser *self) {
  for (EvoText *rest = &self->rest; rest->start < rest->end;)
    if (evo_is_blank (*rest->start))
      rest->start++;
    else if (*rest->start == '#' || *rest->start == '%')
      evo_text_next_line (rest, &(EvoText){0});
    else
      return *rest->start;
  return '\0';
}

static inline gboolean accept (Parser *self, char token) {
  if (peek (self) != token)
    return FALSE;
  self->rest.start++;
  return TRUE;
}

static gboolean refuse_unreadable (const EvoReading *reading, EvoText text) {
  return evo_reading_refuse_text (
      reading, text, _ ("cannot read “%s”; write a polynomial in x and y, such as 1 + 2*x^3/y"));
}

static gboolean refuse_here (Parser *self) {
  if (peek (self) != '\0')
    return refuse_unreadable (self->reading, evo_text_first_line (self->rest));
  return evo_reading_refuse (self->reading, self->rest.end - 1,
                             _ ("the polynomial stops in mid-term"));
}

/* Refuses a term that would take too long, and otherwise takes its steps from the budget. */
static gboolean spend (Parser *self, const Term *term, double steps) {
  self->budget -= steps;
  if (steps < MAX_STEPS && self->budget >= 0)
    return evo_reading_may_go_on (self->reading);
  return evo_reading_refuse_text (
      self->reading, evo_text_trim ((EvoText){term->start, self->rest.start}),
      _ ("“%s” is too large to multiply out here; write it as a sum of "
         "terms, or give the sum in brackets as a stencil and a power"));
}

/* Reads what may follow a factor: ^e, **e, ^(e) or ^{e}. Without any of them, e is 1. */
static gboolean read_exponent (Parser *self, fmpz *exponent) {
  EvoText *rest = &self->rest;
  fmpz_one (exponent);
  if (!evo_text_accept (rest, "^") && !evo_text_accept (rest, "**"))
    return TRUE;
  const gboolean bracketed = accept (self, '(') || accept (self, '{'),
                 negative = accept (self, '-');
  const char *digits = rest->start;
  uint64_t size = 0;
  if (!evo_text_accept_count (rest, &size) || rest->start - digits > EVO_MAX_DIGITS)
    return refuse_here (self);
  if (size < EVO_COUNT_LIMIT) {
    fmpz_set_ui (exponent, size);
  } else {
    g_autofree char *string = g_strndup (digits, (size_t) (rest->start - digits));
    fmpz_set_str (exponent, string, 10);
  }
  if (negative)
    fmpz_neg (exponent, exponent);
  return !bracketed || accept (self, ')') || accept (self, '}') || refuse_here (self);
}

/* Multiplies the term's polynomial by a power of `base`, which is changed. */
static gboolean multiply_by_sum (Parser *self, Term *term, nmod_mpoly_t base, const fmpz *power) {
  if (term->sum == NULL) {
    term_add_empty_sum (term, self);
    nmod_mpoly_one (term->sum, self->ring);
  }
  slong degrees[2];
  nmod_mpoly_degrees_si (degrees, base, self->ring);
  const double n = fmpz_bits (power) > SPAN_BITS ? INFINITY : fmpz_get_d (power),
               across = n * (double) degrees[0], down = n * (double) degrees[1],
               degree = across + down + (double) nmod_mpoly_total_degree_si (term->sum, self->ring),
               length = (double) base->length;
  /* FLINT multiplies by the base n times, and the power has at most this many terms. */
  const double most_terms = MIN (pow (length, n), (across + 1) * (down + 1));
  if (!spend (self, term,
              isfinite (n) && degree < MAX_DEGREE ? (n - 1) * most_terms * length / 3 : MAX_STEPS))
    return FALSE;
  nmod_mpoly_pow_ui (base, base, (ulong) n, self->ring);
  if (!spend (self, term, (double) term->sum->length * (double) base->length))
    return FALSE;
  nmod_mpoly_mul (term->sum, term->sum, base, self->ring);
  return TRUE;
}

static gboolean multiply (Parser *self, Term *term, Term *factor, const fmpz *power) {
  if (fmpz_sgn (power) < 0 && (factor->has_number || factor->sum != NULL))
    return evo_reading_refuse_text (
        self->reading, evo_text_trim ((EvoText){term->start, self->rest.start}),
        _ ("“%s” is a fraction; a polynomial here divides by x and y only"));
  const EvoCell k = self->reading->modulus;
  ulong coefficient = factor->coefficient;
  if (!fmpz_is_one (power)) {
    nmod_t ring;
    nmod_init (&ring, k);
    g_auto (fmpz) times = 0; /* a divisor's coefficient is 1 or −1, which is its own inverse */
    fmpz_abs (&times, power);
    coefficient = nmod_pow_fmpz (coefficient, &times, ring);
  }
  term->coefficient = (EvoCell) (term->coefficient * (unsigned) coefficient % k);
  term->has_number |= factor->has_number;
  fmpz_addmul (&term->exponents.x, &factor->exponents.x, power);
  fmpz_addmul (&term->exponents.y, &factor->exponents.y, power);
  if (fmpz_bits (&term->exponents.x) + fmpz_bits (&term->exponents.y) > (size_t) 8 * EVO_MAX_DIGITS)
    return spend (self, term, MAX_STEPS);
  return factor->sum == NULL || multiply_by_sum (self, term, factor->sum, power);
}

/* Digits, or PARI's Mod(a, k). */
static gboolean read_number (Parser *self, EvoCell *value) {
  EvoText number = {self->rest.start, self->rest.start};
  while (g_ascii_isdigit (*number.end))
    number.end++;
  if (*number.start == 'M' && g_str_has_prefix (number.start, "Mod(")) {
    number.end += strspn (number.start, "Mod(-, " EVO_DIGITS);
    number.end += *number.end == ')';
  }
  if (evo_text_is_empty (number))
    return refuse_here (self);
  self->rest.start = number.end;
  return evo_reading_read_value (self->reading, number, value);
}

static gboolean read_bracket (Parser *self, Term *result);

/* Multiplies the term by the next factor, or divides it. */
static gboolean read_factor (Parser *self, gboolean divides, Term *term) {
  const char first = peek (self);
  g_auto (fmpz) power = 0;
  if (first == 'x' || first == 'y') {
    self->rest.start++;
    fmpz *exponent = first == 'x' ? &term->exponents.x : &term->exponents.y;
    if (!read_exponent (self, &power))
      return FALSE;
    (divides ? fmpz_sub : fmpz_add) (exponent, exponent, &power);
    return TRUE;
  }
  Term factor = {.has_number = first != '('};
  const gboolean is_read = first == '(' && self->nesting < MAX_NESTING
                               ? read_bracket (self, &factor)
                               : read_number (self, &factor.coefficient);
  gboolean valid = is_read && read_exponent (self, &power);
  if (divides)
    fmpz_neg (&power, &power);
  valid = valid && multiply (self, term, &factor, &power);
  term_clear (&factor, self);
  return valid;
}

static void negate (const Parser *self, Term *term) {
  if (term->coefficient != 0)
    term->coefficient = (EvoCell) (self->reading->modulus - term->coefficient);
}

/* Reads a term with its sign. It must be cleared, whether or not this succeeds. */
static gboolean read_term (Parser *self, Term *term) {
  const gboolean is_subtracted = !accept (self, '+') && accept (self, '-');
  *term = (Term){.start = self->rest.start, .coefficient = 1};
  if (is_subtracted != accept (self, '-')) /* programs write 1 + -x and 1 - -x */
    negate (self, term);
  for (gboolean divides = FALSE; read_factor (self, divides, term);) {
    /* A factor may follow without a sign, as in 2xy, but not from the next line. */
    const char *next = self->rest.start;
    while (*next == ' ' || *next == '\t')
      next++;
    divides = accept (self, '/');
    if (!divides && *next != 'x' && *next != 'y' && *next != '(' && !accept (self, '*'))
      return TRUE;
    if (accept (self, '-'))
      negate (self, term);
  }
  return FALSE;
}

/* Takes one monomial of a sum, whose place is counted from the sum's first term. */
typedef void (*AddMonomial) (Parser *self, Term *total, slong x, slong y, EvoCell coefficient);

/* The exponents of `total` are those of its first term. */
static gboolean add_term (Parser *self, Term *total, Term *term, AddMonomial add) {
  fmpz_sub (&term->exponents.x, &term->exponents.x, &total->exponents.x);
  fmpz_sub (&term->exponents.y, &term->exponents.y, &total->exponents.y);
  if (fmpz_bits (&term->exponents.x) > SPAN_BITS || fmpz_bits (&term->exponents.y) > SPAN_BITS)
    return evo_reading_refuse (self->reading, term->start,
                               _ ("the exponents may span up to %d each way"), EVO_MAX_GRID_SIDE);
  const slong x = fmpz_get_si (&term->exponents.x), y = fmpz_get_si (&term->exponents.y);
  if (term->sum == NULL)
    add (self, total, x, y, term->coefficient);
  for (slong i = 0; term->sum != NULL && i < term->sum->length; i++) {
    slong exponents[2];
    nmod_mpoly_get_term_exp_si (exponents, term->sum, i, self->ring);
    add (self, total, x + exponents[0], y + exponents[1],
         (EvoCell) (term->sum->coeffs[i] * term->coefficient % self->reading->modulus));
  }
  return total->sum == NULL || (double) total->sum->length * STEPS_PER_TERM < MAX_STEPS
             ? evo_reading_may_go_on (self->reading)
             : spend (self, total, MAX_STEPS);
}

static gboolean is_at_sign (Parser *self) {
  const char next = peek (self);
  return next == '+' || next == '-';
}

/* Adds up `first`, which has been read, and the terms that follow it. */
static gboolean read_sum (Parser *self, Term *first, Term *total, AddMonomial add) {
  evo_point_set (&total->exponents, &first->exponents);
  gboolean valid = add_term (self, total, first, add);
  while (valid && is_at_sign (self)) {
    Term term;
    valid = read_term (self, &term) && add_term (self, total, &term, add);
    term_clear (&term, self);
  }
  return valid;
}

/* FLINT's exponents cannot be negative, so they are all raised by this. */
#define BIAS ((slong) 1 << SPAN_BITS)

static void add_to_polynomial (Parser *self, Term *total, slong x, slong y, EvoCell coefficient) {
  const ulong exponents[] = {(ulong) (x + BIAS), (ulong) (y + BIAS)};
  nmod_mpoly_push_term_ui_ui (total->sum, coefficient, exponents, self->ring);
}

/* Gathers like monomials, and moves the power of x and y that they share into the exponents. */
static void tidy_polynomial (const Parser *self, Term *total) {
  nmod_mpoly_sort_terms (total->sum, self->ring);
  nmod_mpoly_combine_like_terms (total->sum, self->ring);
  if (total->sum->length == 0) {
    evo_point_set (&total->exponents, &(EvoPoint){0});
    return;
  }
  fmpz least[2] = {0}, strides[2] = {0};
  nmod_mpoly_deflation (least, strides, total->sum, self->ring);
  nmod_mpoly_deflate (total->sum, total->sum, least, (const fmpz[]){1, 1}, self->ring);
  fmpz_add_si (&total->exponents.x, &total->exponents.x, fmpz_get_si (&least[0]) - BIAS);
  fmpz_add_si (&total->exponents.y, &total->exponents.y, fmpz_get_si (&least[1]) - BIAS);
}

static gboolean read_bracket (Parser *self, Term *result) {
  const char *start = self->rest.start++;
  self->nesting++;
  gboolean valid = read_term (self, result);
  if (valid && is_at_sign (self)) {
    Term first = *result;
    *result = (Term){.start = start, .coefficient = 1};
    term_add_empty_sum (result, self);
    valid = read_sum (self, &first, result, add_to_polynomial);
    tidy_polynomial (self, result);
    term_clear (&first, self);
  }
  self->nesting--;
  return valid && (accept (self, ')') || refuse_here (self));
}

static EvoCell *find_cell (const Parser *self, slong x, slong y) {
  EvoCell **row = &self->rows[(size_t) y % EVO_MAX_GRID_SIDE];
  if (*row == NULL)
    *row = g_new0 (EvoCell, EVO_MAX_GRID_SIDE);
  return &(*row)[(size_t) x % EVO_MAX_GRID_SIDE];
}
G_STATIC_ASSERT (SIZE_MAX % EVO_MAX_GRID_SIDE == EVO_MAX_GRID_SIDE - 1); /* for x or y below 0 */

static void add_to_grid (Parser *self, Term *total G_GNUC_UNUSED, slong x, slong y,
                         EvoCell coefficient) {
  self->left = MIN (self->left, x);
  self->top = MIN (self->top, y);
  self->right = MAX (self->right, x);
  self->bottom = MAX (self->bottom, y);
  EvoCell *cell = find_cell (self, x, y);
  *cell = (EvoCell) ((*cell + coefficient) % self->reading->modulus);
}

/* Widens the rectangle until the constant term is in its middle. */
static gboolean centre_on_constant (Parser *self, const char *start, const EvoPoint *first) {
  slong across = EVO_MAX_STENCIL_SIDE, down = across;
  const gboolean is_near = MAX (fmpz_bits (&first->x), fmpz_bits (&first->y)) <= SPAN_BITS;
  const slong x = is_near ? fmpz_get_si (&first->x) : 0, y = is_near ? fmpz_get_si (&first->y) : 0;
  if (is_near) {
    across = MAX (-(x + self->left), x + self->right);
    down = MAX (-(y + self->top), y + self->bottom);
  }
  if (MAX (across, down) > EVO_MAX_STENCIL_SIDE / 2)
    return evo_reading_refuse (self->reading, start,
                               _ ("the constant term of a move is the clicked cell, and the "
                                  "exponents may be from −%d to %d"),
                               EVO_MAX_STENCIL_SIDE / 2, EVO_MAX_STENCIL_SIDE / 2);
  add_to_grid (self, NULL, -across - x, -down - y, 0);
  add_to_grid (self, NULL, across - x, down - y, 0);
  return TRUE;
}

/* `first` has the exponents of the first term, and is changed. */
static EvoGrid *cut_out_grid (Parser *self, const char *start, EvoPoint *first) {
  const gboolean is_move = self->reading->hints->is_move;
  if (self->left > self->right) /* every term has cancelled */
    add_to_grid (self, NULL, 0, 0, 0);
  if (is_move && !centre_on_constant (self, start, first))
    return NULL;
  EvoGrid *grid =
      evo_reading_new_grid (self->reading, start, (uint64_t) (self->bottom - self->top + 1),
                            (uint64_t) (self->right - self->left + 1));
  if (grid == NULL)
    return NULL;
  EvoCell *cell = grid->cells;
  for (slong y = self->top; y <= self->bottom; y++)
    for (slong x = self->left; x <= self->right; x++)
      *cell++ = *find_cell (self, x, y);
  fmpz_add_si (&first->x, &first->x, self->left);
  fmpz_add_si (&first->y, &first->y, self->top);
  if (!is_move)
    evo_reading_note_corner (self->reading, first);
  return grid;
}

/* The sum may stand between dollar signs, and may end with a semicolon. */
static EvoGrid *read_outer_sum (Parser *self) {
  const char *start = self->rest.start;
  Term first, total = {0};
  accept (self, '$');
  const gboolean valid = read_term (self, &first) && read_sum (self, &first, &total, add_to_grid);
  while (accept (self, '$') || accept (self, ';'))
    continue;
  EvoGrid *grid = valid && (peek (self) == '\0' || refuse_here (self))
                      ? cut_out_grid (self, start, &total.exponents)
                      : NULL;
  term_clear (&first, self);
  term_clear (&total, self);
  return grid;
}

/* A line that the sum seems to go on from is no title, but terms in some other variable. */
static gboolean pass_titles (EvoReading *self, const char *start) {
  EvoText titles = {self->text.start, start};
  while (titles.end > titles.start && titles.end[-1] != '\n')
    titles.end--;
  EvoText rest = titles, last = {NULL, NULL}, sum = {start, self->text.end};
  for (EvoText line; evo_text_next_content (&rest, &line);)
    last = evo_text_trim (line);
  if (last.start != NULL && (strchr ("+-*", last.end[-1]) != NULL || evo_text_accept (&sum, "+") ||
                             (evo_text_accept (&sum, "-") && evo_text_has_any (last, "+*"))))
    return refuse_unreadable (self, last);
  evo_reading_note_titles (self, titles);
  return TRUE;
}

EvoGrid *evo_read_polynomial (EvoReading *self) {
  const char *start = find_start (evo_text_head (self->text));
  if (start == NULL)
    start = without_name (evo_text_first_line (self->text)).start;
  if (!pass_titles (self, start))
    return NULL;
  g_autofree EvoCell **rows = g_new0 (EvoCell *, EVO_MAX_GRID_SIDE);
  Parser parser = {self, {start, self->text.end}, .rows = rows};
  parser.budget = FIRST_BUDGET + BUDGET_PER_BYTE * (double) evo_text_length (parser.rest);
  parser.left = parser.top = WORD_MAX;
  parser.right = parser.bottom = WORD_MIN;
  nmod_mpoly_ctx_init (parser.ring, 2, ORD_LEX, self->modulus);
  EvoGrid *grid = read_outer_sum (&parser);
  nmod_mpoly_ctx_clear (parser.ring);
  for (size_t y = 0; y < EVO_MAX_GRID_SIDE; y++)
    g_free (rows[y]);
  return grid;
}
