#include "report/evo-wave-report.h"

char *evo_describe_board_waves (const EvoBoardWaves *why, const EvoQuiet *quiet) {
  const size_t nullity = quiet->basis->rows;
  const guint count = why->waves->len;
  if (nullity == 0)
    return g_strdup (_ ("No point of the curve has a wave that fits this board."));
  char *text = NULL;
  if (count > 0) {
    evo_text_add (
        &text, " ",
        evo_ngettext (
            "The wave of %u point of the curve fits this board, and accounts for a nullity of %zu.",
            "The waves of %u points of the curve fit this board, and account for a nullity of %zu.",
            count),
        count, nullity - why->beyond);
    evo_text_add (&text, " ",
                  quiet->board.wrap == EVO_WRAP_NONE
                      ? _ ("A wave fits if it can be 0 just outside each edge. A point and its "
                           "mirror images count as one.")
                      : _ ("A wave fits if it repeats round the torus."));
  }
  if (why->beyond > 0)
    evo_text_add (
        &text, " ",
        _ ("A nullity of %zu comes from fields of over 2²⁰ elements, which are not searched."),
        why->beyond);
  return text;
}

static char *name_power (uint32_t log, unsigned degree, EvoCell p) {
  const uint32_t units = evo_fq_count_units (p, degree);
  if (degree == 1) {
    g_autoptr (EvoFq) fq = evo_fq_get (p, 1);
    return evo_fq_describe_element (fq, fq->powers[log]);
  }
  return evo_fq_describe_power (log, units);
}

char *evo_name_board_wave (const EvoBoardWave *wave, EvoCell p) {
  g_autofree char *a = name_power (wave->wave.a, wave->degree, p),
                  *b = name_power (wave->wave.b, wave->degree, p);
  return g_strdup_printf ("(%s, %s)", a, b);
}

char *evo_describe_board_wave (const EvoBoardWave *wave, EvoCell p) {
  return g_strdup_printf (_ ("Adds %u to the nullity; field of %u"), wave->weight,
                          evo_fq_count_units (p, wave->degree) + 1);
}

void evo_board_waves_write_text (const EvoBoardWaves *why, const EvoQuiet *quiet,
                                 EvoOutput *output) {
  g_autofree char *summary = evo_describe_board_waves (why, quiet);
  evo_output_print (output, "%s\n", summary);
  for (guint i = 0; i < why->waves->len; i++) {
    const EvoBoardWave *wave = &g_array_index (why->waves, EvoBoardWave, i);
    g_autofree char *facts = evo_describe_board_wave (wave, quiet->modulus);
    evo_output_print (output, "--field %u --wave %u,%u\t%s\n", wave->degree, wave->wave.a,
                      wave->wave.b, facts);
  }
}

void evo_board_waves_write_json (const EvoBoardWaves *why, EvoJson *json) {
  evo_json_open (json, "waves", '[');
  for (guint i = 0; i < why->waves->len; i++) {
    const EvoBoardWave *wave = &g_array_index (why->waves, EvoBoardWave, i);
    evo_json_open (json, NULL, '{');
    evo_json_integer (json, "field", wave->degree);
    evo_wave_write_json (wave->wave, "wave", json);
    evo_json_integer (json, "weight", wave->weight);
    evo_json_close (json, '}');
  }
  evo_json_close (json, ']');
  evo_json_integer (json, "beyond", (int64_t) why->beyond);
}

void evo_wave_write_json (EvoWave wave, const char *key, EvoJson *json) {
  evo_json_integers (json, key, (int64_t[]){wave.a, wave.b}, 2);
}
