#include "report/evo-check-report.h"

#include "report/evo-json.h"

#define PRINTED_LIGHTS 12
#define PRINTED_SEED_CELLS 30

char *evo_describe_recognition (const EvoRecognition *found, EvoCellNamer *name_cell) {
  if (found->k0 == 0)
    return NULL;
  const gboolean exact = evo_recognition_is_exact (found);
  g_autofree char *place = name_cell (exact ? &found->centre : &found->stray.at);
  if (exact)
    return g_strdup_printf (_ ("The clicks are step %u of one cell of value %u, centred on %s."),
                            found->step, found->k0, place);
  return g_strdup_printf (
      _ ("The clicks would be step %u of one cell of value %u, but the cell at %s is %u too high."),
      found->step, found->k0, place, found->stray.value);
}

char *evo_describe_method (const EvoCheck *check) {
  g_autofree char *count = evo_number_to_string (&check->counted);
  if (check->method == EVO_CHECK_CELLS)
    return g_strdup_printf (_ ("Checked by multiplying the clicks by g, cell by cell (%s in all)."),
                            count);
  return g_strdup (_ ("Too many cells to count: g^(p−1)·g was checked cell by cell, and the rest "
                      "derived from it."));
}

const char *evo_describe_quiet_pattern (EvoQuietness quietness) {
  const char *const sentences[] = {_ ("This pattern is not quiet."), _ ("This pattern is quiet."),
                                   _ ("This pattern is quiet, but not perfect."),
                                   _ ("This pattern is quiet and perfect.")};
  return sentences[quietness];
}

void evo_check_write_lights (const EvoCheck *check, EvoCell modulus, gboolean is_signed,
                             EvoOutput *output) {
  g_autofree char *count = evo_describe_lit (&check->lit);
  evo_output_print (output, "%s%s\n", count, check->lights->len > 0 ? ":" : ".");
  for (guint i = 0; i < MIN (check->lights->len, PRINTED_LIGHTS); i++) {
    const EvoNonzeroCell *light = &g_array_index (check->lights, EvoNonzeroCell, i);
    g_autofree char *place = evo_name_cell (&light->at);
    evo_output_print (output, _ ("  %d at %s\n"),
                      evo_cell_get_label (light->value, modulus, is_signed), place);
  }
  if (check->lights->len > PRINTED_LIGHTS)
    evo_output_print (output, "  …\n");
}

void evo_check_write_text (const EvoCheck *check, EvoCell modulus, gboolean is_signed,
                           EvoOutput *output) {
  const char *const on_own_board[] = {
      _ ("On their own board the clicks are not quiet."),
      _ ("On their own board the clicks are quiet."),
      _ ("On their own board the clicks are quiet, but not perfect."),
      _ ("On their own board the clicks are quiet and perfect.")};
  g_autofree char *method = evo_describe_method (check),
                  *clicked = evo_describe_recognition (&check->recognition, evo_name_cell);
  evo_check_write_lights (check, modulus, is_signed, output);
  if (clicked != NULL)
    evo_output_print (output, "%s\n", clicked);
  evo_output_print (output, "%s\n%s\n", on_own_board[evo_check_get_quietness (check)], method);
}

char *evo_describe_origin (const EvoOrigin *origin) {
  const EvoGrid *seed = origin->seed;
  if (!origin->is_known || origin->steps == 0)
    return origin->is_known ? g_strdup (_ ("The clicks are not an evolution of any smaller seed."))
                            : NULL;
  if (seed == NULL)
    return g_strdup_printf (_ ("The clicks are step %u of a seed that is too large to hold."),
                            origin->steps);
  if (seed->rows * seed->columns > PRINTED_SEED_CELLS)
    return g_strdup_printf (
        _ ("The clicks are step %u of a seed of %zu × %zu cells, and of no smaller one."),
        origin->steps, seed->rows, seed->columns);
  g_autofree char *cells = evo_describe_cells (seed);
  return g_strdup_printf (_ ("The clicks are step %u of the seed %s, and of no smaller one."),
                          origin->steps, cells);
}

static void write_origin (EvoJson *json, const EvoOrigin *origin) {
  if (!origin->is_known) {
    evo_json_null (json, "origin");
    return;
  }
  evo_json_open (json, "origin", '{');
  evo_json_integer (json, "steps", origin->steps);
  evo_json_cells (json, "seed", origin->seed);
  evo_json_close (json, '}');
}

static void write_cell (EvoJson *json, const char *key, const EvoNonzeroCell *cell) {
  evo_json_open (json, key, '{');
  evo_json_point (json, &cell->at);
  evo_json_integer (json, "value", cell->value);
  evo_json_close (json, '}');
}

void evo_check_write_json (const EvoCheck *check, const EvoOrigin *origin, const gboolean *finite,
                           EvoCell modulus, EvoOutput *output) {
  const EvoRecognition *found = &check->recognition;
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_boolean (&json, "quiet", check->quiet);
  if (check->perfect_unknown)
    evo_json_null (&json, "perfect");
  else
    evo_json_boolean (&json, "perfect", check->perfect);
  evo_json_big (&json, "lit", &check->lit);
  evo_json_boolean (&json, "five_light", fmpz_equal_ui (&check->lit, 5));
  evo_json_open (&json, "lights", '[');
  for (guint i = 0; i < check->lights->len; i++)
    write_cell (&json, NULL, &g_array_index (check->lights, EvoNonzeroCell, i));
  evo_json_close (&json, ']');
  evo_json_boolean (&json, "complete", fmpz_equal_ui (&check->lit, check->lights->len));
  evo_json_text (&json, "method", check->method == EVO_CHECK_CELLS ? "cells" : "identity");

  if (evo_recognition_is_exact (found)) {
    evo_json_open (&json, "evolution", '{');
    evo_json_integer (&json, "p", modulus);
    evo_json_integer (&json, "step", found->step);
    evo_json_integer (&json, "k0", found->k0);
    evo_json_point (&json, &found->centre);
    evo_json_close (&json, '}');
  } else {
    evo_json_null (&json, "evolution");
  }
  if (found->stray.value != 0)
    write_cell (&json, "stray", &found->stray);
  else
    evo_json_null (&json, "stray");
  write_origin (&json, origin);
  if (finite != NULL)
    evo_json_boolean (&json, "finite", *finite);
  evo_json_close (&json, '}');
}
