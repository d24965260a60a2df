#include "report/evo-formula-report.h"

#include "report/evo-report.h"

#include <math.h>

typedef struct {
  const char *minus, *times;
  void (*add_power) (GString *text, gssize exponent);    /* of z */
  void (*add_earlier) (GString *text, gssize steps_ago); /* a count */
} Notation;

static void add_power_as_text (GString *text, gssize exponent) {
  g_autofree char *raised = evo_number_superscript (exponent);
  g_string_append_printf (text, "z%s", exponent > 1 ? raised : "");
}

static void add_earlier_as_text (GString *text, gssize steps_ago) {
  g_string_append_printf (text, "N(n−%zd)", steps_ago);
}

static void add_power_as_latex (GString *text, gssize exponent) {
  g_string_append_c (text, 'z');
  if (exponent > 1)
    g_string_append_printf (text, "^{%zd}", exponent);
}

static void add_earlier_as_latex (GString *text, gssize steps_ago) {
  g_string_append_printf (text, "N_{n-%zd}", steps_ago);
}

static const Notation as_text = {"−", "·", add_power_as_text, add_earlier_as_text},
                      as_latex = {"-", "", add_power_as_latex, add_earlier_as_latex};

/* Writes a polynomial in z. With `as_recurrence` it is a denominator 1 − Σ cᵢ·zⁱ, and this writes
 * the right side of its recurrence, Σ cᵢ·N(n−i). */
static char *write_terms (const fmpz_poly_t polynomial, gboolean as_recurrence,
                          const Notation *notation) {
  GString *text = g_string_new (NULL);
  g_auto (fmpz) size = 0;
  for (slong i = as_recurrence ? 1 : 0; i < fmpz_poly_length (polynomial); i++) {
    const int sign = fmpz_sgn (&polynomial->coeffs[i]) * (as_recurrence ? -1 : 1);
    if (sign == 0)
      continue;
    fmpz_abs (&size, &polynomial->coeffs[i]);
    g_autofree char *digits = evo_number_to_string (&size);
    if (text->len > 0)
      g_string_append_printf (text, " %s ", sign < 0 ? notation->minus : "+");
    else if (sign < 0)
      g_string_append (text, notation->minus);
    if (i == 0 || !fmpz_is_one (&size))
      g_string_append_printf (text, "%s%s", digits, as_recurrence ? notation->times : "");
    if (i > 0)
      (as_recurrence ? notation->add_earlier : notation->add_power) (text, (gssize) i);
  }
  return g_string_free (text->len > 0 ? text : g_string_append_c (text, '0'), FALSE);
}

static gssize find_first_recurring (const EvoFormula *formula) {
  return (gssize) MAX (fmpz_poly_degree (formula->denominator),
                       fmpz_poly_length (formula->numerator));
}

char *evo_formula_to_text (const EvoFormula *formula) {
  g_autofree char *above = write_terms (formula->numerator, FALSE, &as_text),
                  *below = write_terms (formula->denominator, FALSE, &as_text),
                  *earlier = write_terms (formula->denominator, TRUE, &as_text);
  char *text = g_strdup (_ ("Step n has N(n) cells that are not 0."));
  evo_text_add (&text, "\n", "Σ N(n)·zⁿ = (%s) / (%s)", above, below);
  evo_text_add (&text, "\n", _ ("From step %zd on, N(n) = %s"), find_first_recurring (formula),
                earlier);
  if (!isnan (formula->rate))
    evo_text_add (&text, "\n", _ ("N(n+1) / N(n) tends to %.12g"), formula->rate);
  return text;
}

char *evo_formula_to_latex (const EvoFormula *formula) {
  char rate[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *above = write_terms (formula->numerator, FALSE, &as_latex),
                  *below = write_terms (formula->denominator, FALSE, &as_latex),
                  *earlier = write_terms (formula->denominator, TRUE, &as_latex);
  char *text = g_strdup_printf ("\\[ \\sum_{n \\ge 0} N_n z^n = \\frac{%s}{%s} \\]\n"
                                "\\[ N_n = %s \\quad (n \\ge %zd) \\]",
                                above, below, earlier, find_first_recurring (formula));
  if (!isnan (formula->rate))
    evo_text_add (&text, "\n", "\\[ \\lim_{n \\to \\infty} N_{n+1} / N_n %s %s \\]",
                  fabs (formula->rate - round (formula->rate)) < 1e-11 ? "=" : "\\approx",
                  g_ascii_formatd (rate, sizeof rate, "%.12g", formula->rate));
  return text;
}
