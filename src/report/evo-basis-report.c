#include "report/evo-basis-report.h"

#include "compute/base/evo-prime.h"
#include "compute/quiet/evo-nullity.h"
#include "io/grid/evo-grid-writer.h"
#include "report/evo-cell-names.h"
#include "report/evo-json.h"
#include "report/evo-wave-report.h"

static char *describe_count (const EvoQuiet *quiet) {
  const size_t rows = quiet->basis->rows;
  g_autofree char *count = evo_describe_number (&quiet->count);
  if (rows == 0)
    return g_strdup (quiet->symmetric ? _ ("No symmetric quiet patterns, but for the empty one.")
                                      : _ ("No quiet patterns, but for the empty one."));
  if (evo_is_prime (quiet->modulus))
    return g_strdup_printf (
        quiet->symmetric
            ? _ ("%s symmetric quiet patterns, the empty one included: the dimension is %zu.")
            : _ ("%s quiet patterns, the empty one included: the nullity is %zu."),
        count, rows);
  return g_strdup_printf (
      quiet->symmetric
          ? evo_ngettext (
                "%s symmetric quiet patterns, the empty one included, from %zu generator.",
                "%s symmetric quiet patterns, the empty one included, from %zu generators.", rows)
          : evo_ngettext ("%s quiet patterns, the empty one included, from %zu generator.",
                          "%s quiet patterns, the empty one included, from %zu generators.", rows),
      count, rows);
}

/* "(Z/2)³ × Z/6" */
static char *write_group (const GArray *factors) {
  char *text = NULL;
  for (guint i = 0, end = 0; i < factors->len; i = end) {
    const EvoCell factor = g_array_index (factors, EvoCell, i);
    while (end < factors->len && g_array_index (factors, EvoCell, end) == factor)
      end++;
    g_autofree char *times = evo_number_superscript (end - i);
    if (end - i > 1)
      evo_text_add (&text, " × ", "(Z/%u)%s", factor, times);
    else
      evo_text_add (&text, " × ", "Z/%u", factor);
  }
  return text;
}

char *evo_describe_quiet_list (const EvoQuietList *list) {
  char *text = describe_count (list->quiet);
  if (list->quiet->basis->rows == 0)
    return text;
  g_autofree char *group = evo_is_prime (list->quiet->modulus) ? NULL : write_group (list->group);
  if (group != NULL)
    evo_text_add (&text, " ", _ ("Their group is %s."), group);
  if (list->starts == list->quiet->basis)
    return text;
  if (list->perfect_count >= 0)
    evo_text_add (&text, " ", _ ("Perfect ones: exactly %zd."), (gssize) list->perfect_count);
  else
    evo_text_add (&text, " ",
                  _ ("Those are too many to count the perfect ones; a random search found %zu."),
                  list->starts->rows);
  return text;
}

static EvoPattern *get_clicks (const EvoQuietList *list, size_t index) {
  const EvoQuiet *quiet = list->quiet;
  g_autoptr (EvoPattern) pattern = evo_quiet_get_pattern (quiet, list->starts, index);
  if (quiet->board.buttons == NULL)
    return g_steal_pointer (&pattern);
  g_autoptr (EvoGrid) all = evo_grid_new_from_rect (pattern, evo_pattern_get_bounds (pattern)),
                      clicks = evo_board_cut_clicks (&quiet->board, all);
  return evo_grid_to_pattern (clicks, quiet->modulus);
}

void evo_quiet_write_text (const EvoQuietList *list, size_t limit, const EvoBoardWaves *why,
                           EvoOutput *output) {
  const EvoQuiet *quiet = list->quiet;
  g_autofree char *count = evo_describe_quiet_list (list);
  if (limit > 0 && list->starts == quiet->basis && quiet->basis->rows > 0)
    evo_text_add (&count, " ", _ ("Each is a sum of multiples of the following."));
  evo_output_print (output, "%s\n", count);
  if (why != NULL)
    evo_board_waves_write_text (why, quiet, output);
  if (quiet->basis->rows == 0 && evo_board_is_plain (&quiet->board)) {
    const EvoBoard nearest = evo_nullity_find_nearest (&quiet->board, quiet->modulus);
    evo_output_print (output, _ ("The nearest board that has some is %zux%zu.\n"), nearest.rows,
                      nearest.columns);
  }
  if (limit > 0 && list->starts->rows > 0)
    evo_board_write_order (&quiet->board, output);
  for (size_t i = 0; i < MIN (limit, list->starts->rows); i++) {
    g_autoptr (EvoPattern) pattern = get_clicks (list, i);
    evo_output_print (output, "\n");
    evo_grid_append (pattern, &evo_grid_formats[0], output, NULL, NULL);
  }
  if (limit > 0 && limit < list->starts->rows && list->starts == quiet->basis)
    evo_output_print (output, _ ("\nand %zu more; --limit all prints them\n"),
                      quiet->basis->rows - limit);
}

void evo_quiet_write_json (const EvoQuietList *list, size_t limit, const EvoBoardWaves *why,
                           EvoOutput *output) {
  const EvoQuiet *quiet = list->quiet;
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  if (list->starts == quiet->basis)
    evo_json_big (&json, "count", &quiet->count);
  else if (list->perfect_count >= 0)
    evo_json_big (&json, "count", &(fmpz){list->perfect_count});
  else
    evo_json_null (&json, "count");
  evo_json_integer_or_null (&json, "nullity", evo_is_prime (quiet->modulus),
                            (int64_t) quiet->basis->rows);
  evo_json_open (&json, "group", '[');
  for (guint i = 0; i < list->group->len; i++)
    evo_json_integer (&json, NULL, g_array_index (list->group, EvoCell, i));
  evo_json_close (&json, ']');
  evo_json_open (&json, "basis", '[');
  for (size_t i = 0; i < MIN (limit, list->starts->rows); i++) {
    g_autoptr (EvoPattern) pattern = get_clicks (list, i);
    evo_json_grid (&json, NULL, pattern);
  }
  evo_json_close (&json, ']');
  const gboolean has_found_all =
      list->starts == quiet->basis || list->perfect_count == (int64_t) list->starts->rows;
  evo_json_boolean (&json, "complete", has_found_all && limit >= list->starts->rows);
  if (why != NULL)
    evo_board_waves_write_json (why, &json);
  evo_json_close (&json, '}');
}
