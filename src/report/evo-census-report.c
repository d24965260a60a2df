#include "report/evo-census-report.h"

#include "report/evo-formula-report.h"
#include "report/evo-json.h"
#include "report/evo-report.h"

#include <math.h>

char *evo_describe_census (const EvoCensus *census) {
  const char *const methods[] = {_ ("Counted cell by cell."), _ ("Counted by the edge recursion."),
                                 _ ("Counted by the recursion on sections.")};
  char *text = NULL;
  if (!isnan (census->dimension))
    evo_text_add (&text, " ", _ ("As the steps go on, the box dimension is %.6f."),
                  census->dimension);
  evo_text_add (&text, " ", "%s", methods[census->method]);
  return text;
}

char *evo_list_counts (const EvoCensus *census, gboolean is_signed, unsigned most,
                       char *(*write) (const fmpz *) ) {
  GString *text = g_string_new (NULL);
  for (unsigned value = 0; value < MIN (census->modulus, most); value++) {
    g_autofree char *count = write (&census->counts[value]);
    g_string_append_printf (text, "%s%d\t%s", value > 0 ? "\n" : "",
                            evo_cell_get_label ((EvoCell) value, census->modulus, is_signed),
                            count);
  }
  return g_string_free (g_string_append (text, census->modulus > most ? "\n…" : ""), FALSE);
}

void evo_census_write_text (const EvoCensus *census, const EvoFormula *formula, gboolean is_signed,
                            EvoOutput *output) {
  g_autofree char *counts =
                      evo_list_counts (census, is_signed, EVO_MAX_MODULUS, evo_number_to_string),
                  *words = evo_describe_census (census);
  evo_output_print (output, "%s\n%s\n", counts, words);
  if (formula == NULL)
    return;
  g_autofree char *text = evo_formula_to_text (formula), *latex = evo_formula_to_latex (formula);
  evo_output_print (output, "\n%s\n\n%s\n", text, latex);
}

static void write_list (EvoJson *json, const char *key, const fmpz *numbers, size_t count) {
  evo_json_open (json, key, '[');
  for (size_t i = 0; i < count; i++)
    evo_json_big (json, NULL, &numbers[i]);
  evo_json_close (json, ']');
}

static void write_polynomial (EvoJson *json, const char *key, const fmpz_poly_t polynomial) {
  if (fmpz_poly_is_zero (polynomial))
    write_list (json, key, &(fmpz){0}, 1);
  else
    write_list (json, key, polynomial->coeffs, (size_t) fmpz_poly_length (polynomial));
}

void evo_census_write_json (const EvoCensus *census, const EvoFormula *formula, EvoOutput *output) {
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  write_list (&json, "counts", census->counts, census->modulus);
  evo_json_real (&json, "dimension", census->dimension);
  if (census->growth != NULL)
    write_list (&json, "growth", census->growth, census->steps + 1);
  else
    evo_json_null (&json, "growth");
  evo_json_text (&json, "method", (const char *[]){"cells", "edges", "sections"}[census->method]);
  if (formula != NULL) {
    evo_json_open (&json, "formula", '{');
    write_polynomial (&json, "numerator", formula->numerator);
    write_polynomial (&json, "denominator", formula->denominator);
    evo_json_close (&json, '}');
  }
  evo_json_close (&json, '}');
}
