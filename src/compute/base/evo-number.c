#include "compute/base/evo-number.h"

#include <math.h>
#include <string.h>

#define MAX_BITS ceil (EVO_MAX_DIGITS *log2 (10))
#define WHOLE_DIGITS 10 /* a number up to this long is shown whole */
#define KEPT_DIGITS 4   /* of a longer one, at each end */
#define MINUS_SIGN "−"

typedef struct {
  const char *at;
  gboolean too_large;
} Parser;

static gboolean accept (Parser *parser, const char *token) {
  while (g_ascii_isspace (*parser->at))
    parser->at++;
  if (strncmp (parser->at, token, strlen (token)) != 0)
    return FALSE;
  parser->at += strlen (token);
  return TRUE;
}

/* -1 or +1 for a sign, and 0 where there is none. */
static int accept_sign (Parser *parser) {
  if (accept (parser, "-") || accept (parser, MINUS_SIGN))
    return -1;
  return accept (parser, "+") ? 1 : 0;
}

static gboolean fits (Parser *parser, double bits) {
  parser->too_large = bits > MAX_BITS;
  return !parser->too_large;
}

static gboolean parse_digits (Parser *parser, fmpz *number) {
  accept (parser, "");
  const size_t length = strspn (parser->at, "0123456789");
  if (length == 0 || !fits (parser, (double) length * log2 (10)))
    return FALSE;
  g_autofree char *digits = g_strndup (parser->at, length);
  parser->at += length;
  return fmpz_set_str (number, digits, 10) == 0;
}

static gboolean parse_power (Parser *parser, fmpz *power) {
  if (!parse_digits (parser, power))
    return FALSE;
  if (!accept (parser, "^") && !accept (parser, "**"))
    return TRUE;

  g_auto (fmpz) exponent = 0;
  if (!parse_digits (parser, &exponent))
    return FALSE;
  if (fmpz_cmp_ui (power, 1) <= 0) {
    fmpz_set_ui (power, fmpz_is_one (power) || fmpz_is_zero (&exponent));
    return TRUE;
  }
  const double times = fmpz_bits (&exponent) > 32 ? INFINITY : fmpz_get_d (&exponent);
  if (!fits (parser, times * fmpz_dlog (power) / G_LN2))
    return FALSE;
  fmpz_pow_ui (power, power, fmpz_get_ui (&exponent));
  return TRUE;
}

static gboolean parse_product (Parser *parser, fmpz *product) {
  g_auto (fmpz) factor = 0;
  fmpz_one (product);
  do {
    if (!parse_power (parser, &factor))
      return FALSE;
    fmpz_mul (product, product, &factor);
    if (!fits (parser, (double) fmpz_bits (product)))
      return FALSE;
  } while (accept (parser, "*"));
  return TRUE;
}

static gboolean parse_sum (Parser *parser, fmpz *sum) {
  g_auto (fmpz) term = 0;
  int sign = accept_sign (parser);
  do {
    if (!parse_product (parser, &term))
      return FALSE;
    if (sign < 0)
      fmpz_neg (&term, &term);
    fmpz_add (sum, sum, &term);
    sign = accept_sign (parser);
  } while (sign != 0);
  return *parser->at == '\0';
}

gboolean evo_number_parse (const char *text, fmpz *number, GError **error) {
  Parser parser = {.at = text};
  g_auto (fmpz) sum = 0;
  if (parse_sum (&parser, &sum)) {
    fmpz_swap (number, &sum);
    return TRUE;
  }
  g_autofree char *quoted = evo_excerpt (text, -1);
  if (parser.too_large)
    return evo_refuse (error, _ ("“%s” is too large: a number may have up to %d digits"), quoted,
                       EVO_MAX_DIGITS);
  return evo_refuse (error, _ ("“%s” is not a whole number; write one such as 12, -5 or 3^40-7"),
                     quoted);
}

gboolean evo_number_parse_small (const char *text, const char *what, int64_t min, int64_t max,
                                 int64_t *number, GError **error) {
  g_auto (fmpz) value = 0;
  if (evo_number_parse (text, &value, NULL) && fmpz_cmp_si (&value, min) >= 0 &&
      fmpz_cmp_si (&value, max) <= 0) {
    *number = fmpz_get_si (&value);
    return TRUE;
  }
  g_autofree char *quoted = evo_excerpt (text, -1);
  return evo_refuse (error, _ ("%s must be a whole number from %lld to %lld, not “%s”"), what,
                     (long long) min, (long long) max, quoted);
}

char *evo_number_to_string (const fmpz *number) {
  return fmpz_get_str (g_malloc (fmpz_sizeinbase (number, 10) + 2), 10, number);
}

static char *shorten (const fmpz *number, gboolean count_digits) {
  g_autofree char *text = evo_number_to_string (number);
  const gboolean negative = text[0] == '-';
  const char *sign = negative ? MINUS_SIGN : "";
  const char *digits = negative ? text + 1 : text;
  const size_t length = strlen (digits);
  if (length <= WHOLE_DIGITS)
    return g_strconcat (sign, digits, NULL);

  g_autofree char *ends =
      g_strdup_printf ("%s%.*s…%s", sign, KEPT_DIGITS, digits, digits + length - KEPT_DIGITS);
  return count_digits ? g_strdup_printf (_ ("%s (%zu digits)"), ends, length) : g_strdup (ends);
}

char *evo_number_shorten (const fmpz *number) {
  return shorten (number, TRUE);
}

char *evo_number_abbreviate (const fmpz *number) {
  return shorten (number, FALSE);
}

char *evo_number_superscript (gssize exponent) {
  static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  g_autofree char *plain = g_strdup_printf ("%zd", exponent);
  GString *raised = g_string_new (NULL);
  for (const char *c = plain; *c != '\0'; c++)
    g_string_append (raised, *c == '-' ? "⁻" : digits[*c - '0']);
  return g_string_free (raised, FALSE);
}

char *evo_number_approximate (const fmpz *number) {
  g_autofree char *digits = evo_number_to_string (number);
  if (strlen (digits) <= WHOLE_DIGITS)
    return g_steal_pointer (&digits);
  g_autofree char *exponent = evo_number_superscript ((gssize) strlen (digits) - 1);
  return g_strdup_printf ("%c.%c·10%s", digits[0], digits[1], exponent);
}

void evo_number_set_power (fmpz *power, unsigned base, unsigned exponent) {
  fmpz_set_ui (power, base);
  fmpz_pow_ui (power, power, exponent);
}

unsigned evo_number_get_exponent (const fmpz *number, unsigned base) {
  g_auto (fmpz) rest = 0;
  const slong exponent = fmpz_sgn (number) > 0 ? fmpz_remove (&rest, number, &(fmpz){base}) : 0;
  return fmpz_is_one (&rest) ? (unsigned) exponent : 0;
}

size_t evo_number_clamp (const fmpz *number, size_t max) {
  if (fmpz_sgn (number) < 0)
    return 0;
  return fmpz_cmp_ui (number, max) > 0 ? max : fmpz_get_ui (number);
}

/* Returns m, where the fraction is m·2^exponent and |m| is 0 or between 1/2 and 2. */
static double split (const fmpq *fraction, slong *exponent) {
  slong above = 0, below = 0;
  const double mantissa = fmpz_get_d_2exp (&above, fmpq_numref (fraction)) /
                          fmpz_get_d_2exp (&below, fmpq_denref (fraction));
  *exponent = above - below;
  return mantissa;
}

double evo_fraction_log2 (const fmpq *fraction) {
  slong exponent = 0;
  const double mantissa = split (fraction, &exponent);
  return log2 (mantissa) + (double) exponent;
}

double evo_fraction_to_double (const fmpq *fraction, double limit) {
  slong exponent = 0;
  const double mantissa = split (fraction, &exponent);
  const double value = ldexp (mantissa, (int) exponent);
  return CLAMP (value, -limit, limit);
}

void evo_fraction_set_double (fmpq *fraction, double value) {
  mpq_t exact;
  mpq_init (exact);
  mpq_set_d (exact, value);
  fmpq_set_mpq (fraction, exact);
  mpq_clear (exact);
}

void evo_fraction_round (fmpz *nearest, const fmpq *fraction) {
  /* ⌊f + 1/2⌋ = ⌊(⌊2f⌋ + 1)/2⌋ */
  fmpz_mul_2exp (nearest, fmpq_numref (fraction), 1);
  fmpz_fdiv_q (nearest, nearest, fmpq_denref (fraction));
  fmpz_add_ui (nearest, nearest, 1);
  fmpz_fdiv_q_2exp (nearest, nearest, 1);
}
