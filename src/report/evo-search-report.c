#include "report/evo-search-report.h"

#include "compute/pattern/evo-lights.h"
#include "report/evo-json.h"
#include "report/evo-report.h"

char *evo_describe_search (EvoSearch asked, size_t count) {
  char *text = count == 0
                   ? g_strdup_printf (_ ("No pattern leaves just %u lights."), asked.lit)
                   : g_strdup_printf (evo_ngettext ("%zu pattern leaves just %u lights.",
                                                    "%zu patterns leave just %u lights.", count),
                                      count, asked.lit);
  evo_text_add (&text, " ",
                _ ("The list is complete only for lights within a square of side %u. It leaves out "
                   "turns, flips, multiples and evolutions."),
                asked.side);
  return text;
}

void evo_search_write_text (EvoSearch asked, const GPtrArray *classes, EvoOutput *output) {
  g_autofree char *words = evo_describe_search (asked, classes->len);
  evo_output_print (output, "%s\n", words);
  if (classes->len > 0)
    evo_output_print (output, "%s\n", _ ("Each line has the clicks of one, as --seed takes them:"));
  for (guint i = 0; i < classes->len; i++) {
    g_autofree char *cells = evo_describe_cells (classes->pdata[i]);
    evo_output_print (output, "%s\n", cells);
  }
}

void evo_search_write_json (EvoSearch asked, const GPtrArray *classes, EvoOutput *output) {
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_open (&json, "classes", '[');
  for (guint i = 0; i < classes->len; i++) {
    g_autoptr (EvoPattern) clicks = evo_grid_to_pattern (classes->pdata[i], asked.p),
                           lights = evo_lights_new (clicks);
    evo_json_open (&json, NULL, '{');
    evo_json_grid (&json, "clicks", clicks);
    evo_json_grid (&json, "lights", lights);
    evo_json_close (&json, '}');
  }
  evo_json_close (&json, ']');
  evo_json_close (&json, '}');
}
