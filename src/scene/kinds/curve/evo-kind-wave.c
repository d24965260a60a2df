#include "scene/kinds/curve/evo-kind-wave.h"

#include "compute/curve/evo-wave-sum.h"
#include "scene/evo-field-types.h"
#include "scene/evo-sweep.h"
#include "scene/findings/evo-findings.h"

#define ALL "all"

static EvoWaveParameters *parameters_of (const EvoScene *scene) {
  return scene->parameters;
}

static void set_waves (void *value, const void *other) {
  G_GNUC_UNUSED g_autoptr (GArray) old = *(GArray **) value;
  *(GArray **) value =
      *(GArray *const *) other != NULL ? g_array_ref (*(GArray *const *) other) : NULL;
}

static gboolean equal_waves (const void *value, const void *other) {
  const GArray *one = *(GArray *const *) value, *two = *(GArray *const *) other;
  if (one == NULL || two == NULL)
    return one == two;
  return one->len == two->len && memcmp (one->data, two->data, one->len * sizeof (EvoWave)) == 0;
}

static gboolean parse_wave (const char *text, uint32_t units, GArray *waves) {
  g_auto (GStrv) parts = g_strsplit (text, ",", 4);
  const guint count = g_strv_length (parts);
  uint32_t logs[3] = {0};
  g_auto (fmpz) number = 0;
  if (count < 2 || count > 3)
    return FALSE;
  for (guint i = 0; i < count; i++) {
    if (!evo_number_parse (parts[i], &number, NULL))
      return FALSE;
    logs[i] = (uint32_t) fmpz_fdiv_ui (&number, units);
  }
  g_array_append_vals (waves, &(EvoWave){logs[0], logs[1], logs[2]}, 1);
  return TRUE;
}

static gboolean read_waves (const EvoField *field, void *value, const char *text,
                            const EvoFieldSource *source, GError **error) {
  const EvoCell p = source->scene->modulus;
  const unsigned degree = evo_scene_get_degree (source->scene);
  g_auto (GStrv) terms =
      g_strsplit (*text != '\0' ? text : " ", EVO_FIELD_SEPARATOR, EVO_MAX_WAVES + 1);
  g_autoptr (GArray) waves = evo_waves_new_list ();
  if (!evo_fq_check (p, degree, error))
    return FALSE;
  if (g_strv_length (terms) > EVO_MAX_WAVES)
    return evo_refuse (error, _ ("up to %d waves may be added"), EVO_MAX_WAVES);
  for (char **term = terms; *term != NULL; term++)
    if (!parse_wave (*term, evo_fq_count_units (p, degree), waves)) {
      g_autofree char *quoted = evo_excerpt (*term, -1);
      return evo_refuse (error,
                         _ ("%s takes whole numbers, A,B or A,B,C, or else “all” alone; not “%s”"),
                         source->what, quoted);
    }
  set_waves (value, &waves);
  return TRUE;
}

static char *write_waves (const EvoField *field, const void *value, gboolean as_option) {
  const GArray *waves = *(GArray *const *) value;
  GString *text = g_string_new (NULL);
  for (guint i = 0; waves != NULL && i < waves->len; i++) {
    const EvoWave wave = g_array_index (waves, EvoWave, i);
    g_string_append_printf (text, "%s%u,%u", i > 0 ? EVO_FIELD_SEPARATOR : "", wave.a, wave.b);
    if (wave.phase != 0)
      g_string_append_printf (text, ",%u", wave.phase);
  }
  return g_string_free (text, FALSE);
}

static const EvoFieldType waves_type = {sizeof (GArray *), set_waves, equal_waves, read_waves,
                                        .write = write_waves};

static gboolean validate (const EvoScene *scene, GError **error) {
  const GArray *waves = parameters_of (scene)->waves;
  const unsigned degree = evo_scene_get_degree (scene);
  if (!evo_fq_check (scene->modulus, degree, error))
    return FALSE;
  for (guint i = 0; waves != NULL && i < waves->len; i++)
    if (!evo_wave_check (g_array_index (waves, EvoWave, i), scene->modulus, degree, error))
      return FALSE;
  return waves == NULL || waves->len <= EVO_MAX_WAVES ||
         evo_refuse (error, _ ("up to %d waves may be added"), EVO_MAX_WAVES);
}

static void name_file (const EvoScene *scene, GString *name) {
  const GArray *waves = parameters_of (scene)->waves;
  g_string_append_printf (name, "-field%u", evo_scene_get_degree (scene));
  if (waves != NULL)
    g_string_append_printf (name, "-%u-%u", g_array_index (waves, EvoWave, 0).a,
                            g_array_index (waves, EvoWave, 0).b);
}

/* A wallpaper over the field of 32 elements. */
static void begin (EvoScene *scene) {
  GArray *waves = g_array_append_vals (evo_waves_new_list (), &(EvoWave){3, 13, 0}, 1);
  scene->modulus = 2;
  *parameters_of (scene) = (EvoWaveParameters){5, waves, .orbit = TRUE};
}

static gboolean is_all (const char *text) {
  return g_str_equal (text, ALL);
}

static gboolean is_not_all (const char *text) {
  return !is_all (text);
}

#define DEGREE_FIELD                                                                               \
  {                                                                                                \
    "field", &evo_count_type, offsetof (EvoWaveParameters, degree),                                \
        .least = 1, .most = EVO_MAX_FIELD_DEGREE,                                                  \
        .help = N_ ("For --wave, the field has p^K elements, up to 2^20 (default 1)"), "K",        \
        .carried = TRUE                                                                            \
  }

static const EvoField fields[] = {
    DEGREE_FIELD,
    {"wave", &waves_type, offsetof (EvoWaveParameters, waves),
     .help = N_ ("Or add the wave of the point (t^A, t^B), times t^C; or all"), "A,B[,C]",
     .chooses_kind = TRUE, .claims = is_not_all, .repeats = TRUE},
    {"trivial", &evo_count_type, offsetof (EvoWaveParameters, trivial),
     .most = EVO_TRIVIAL_POINTS - 1},
    {"orbit", &evo_flag_type, offsetof (EvoWaveParameters, orbit),
     .help = N_ ("Sum each wave over its turns and flips"), .carried = TRUE},
    {NULL},
};

const EvoKind evo_kind_wave = {
    .name = "wave",
    .size = sizeof (EvoWaveParameters),
    .fields = fields,
    .page = EVO_PAGE_CURVE,
    .build = evo_curve_scene_build,
    .validate = validate,
    .builds_slowly = evo_curve_scene_builds_slowly,
    .outline = evo_curve_scene_outline,
    .get_period = evo_curve_scene_get_period,
    .name_file = name_file,
    .begin = begin,
    .repair = evo_curve_scene_repair,
    .repairs_slowly = TRUE,
    .find = evo_curve_scene_find,
    .explain_cell = evo_curve_scene_explain_cell,
};

static gboolean read_all (const EvoField *field, void *value, const char *text,
                          const EvoFieldSource *source, GError **error) {
  return is_all (text) || evo_refuse (error, _ ("%s must be “all”"), source->what);
}

static char *write_all (const EvoField *field, const void *value, gboolean as_option) {
  return g_strdup (ALL);
}

static const EvoFieldType all_type = {sizeof (gboolean), .read = read_all, .write = write_all};

static gboolean validate_sum (const EvoScene *scene, GError **error) {
  const unsigned degree = evo_scene_get_degree (scene);
  if (!evo_fq_check (scene->modulus, degree, error))
    return FALSE;
  if (degree > evo_fq_fit_degree (scene->modulus, EVO_MAX_SUMMED_FIELD))
    return evo_refuse (
        error, _ ("all the waves can be added for a field of up to %d elements, and this has %u"),
        EVO_MAX_SUMMED_FIELD, evo_fq_count_units (scene->modulus, degree) + 1);
  g_autoptr (GArray) all = evo_wave_sum_list (scene->modulus, degree);
  const fmpz *terms = &parameters_of (scene)->terms.number;
  return (fmpz_sgn (terms) >= 0 && fmpz_cmp_ui (terms, all->len) <= 0) ||
         evo_refuse (error, _ ("the terms must be from 0 to %u, which is all that this sum has"),
                     all->len);
}

static void count_terms (const EvoScene *scene, fmpz *count) {
  g_autoptr (GArray) terms = evo_scene_list_chosen_waves (scene);
  fmpz_set_ui (count, terms->len);
}

static void compare_with_fractal (EvoFindings *findings, EvoProgress *progress) {
  const EvoScene *scene = findings->scene;
  EvoReport *report = &findings->report;
  if (scene->erasures > 0) {
    evo_curve_scene_find (findings, progress);
    return;
  }
  const unsigned step = evo_scene_get_degree (scene),
                 side = evo_fq_count_units (scene->modulus, step);
  g_autoptr (GArray) added = evo_scene_list_waves (scene),
                     all = evo_wave_sum_list (scene->modulus, step);
  const size_t agreeing = evo_wave_sum_count_agreeing (findings->cells, step);
  report->ticked = agreeing == (size_t) side * side;
  if (report->ticked)
    report->headline = g_strdup_printf (_ ("All the waves add up to step %u of the fractal"), step);
  else
    report->headline =
        g_strdup_printf (_ ("%u of %u waves: %zu%% of the cells are those of step %u"), added->len,
                         all->len, 100 * agreeing / side / side, step);
  report->setting = evo_describe_game (scene->modulus);
  evo_text_add (&report->setting, " · ",
                _ ("the step is wrapped round the %u×%u torus in the frame"), side, side);
  report->details = g_strdup (_ ("The sum of aⁱ·bʲ over every non-trivial point is one click at "
                                 "the centre, less the wrapped step. "
                                 "Each wave stands for a point together with its conjugates."));
  report->method = g_strdup_printf (
      _ ("The step was evolved, wrapped and compared cell by cell: %zu of %u agree."), agreeing,
      side * side);
}

/* However many waves there are, they are all added in about eight seconds. */
static void fit_sweep (const EvoScene *scene, const EvoView *view, EvoSweep *sweep) {
  g_autoptr (GArray) all = evo_wave_sum_list (scene->modulus, evo_scene_get_degree (scene));
  fmpz_set_ui (&sweep->most, all->len);
  fmpz_set_ui (&sweep->high, all->len);
  fmpz_set_ui (&sweep->end, all->len);
  sweep->pace = MAX (all->len / 8.0, 1.5);
}

static const EvoField sum_fields[] = {
    DEGREE_FIELD,
    {"wave", &all_type, offsetof (EvoWaveParameters, all), .help = "", .argument = ALL,
     .chooses_kind = TRUE, .claims = is_all},
    {"terms", &evo_start_type, offsetof (EvoWaveParameters, terms),
     .help = N_ ("With --wave all, add only the first N"), "N", .label = N_ ("Waves"),
     .hint = N_ ("Add the Waves One by One")},
    {NULL},
};

const EvoKind evo_kind_wave_sum = {
    .name = "wave-sum",
    .size = sizeof (EvoWaveParameters),
    .fields = sum_fields,
    .page = EVO_PAGE_CURVE,
    .swept_field = "terms",
    .moment_name = N_ ("Up to wave %s"),
    .sweep_name = N_ ("The waves, one by one"),
    .get_moment = count_terms,
    .build = evo_curve_scene_build,
    .validate = validate_sum,
    .builds_slowly = evo_curve_scene_builds_slowly,
    .outline = evo_curve_scene_outline,
    .get_period = evo_curve_scene_get_period,
    .name_file = name_file,
    .repair = evo_curve_scene_repair,
    .repairs_slowly = TRUE,
    .find = compare_with_fractal,
    .explain_cell = evo_curve_scene_explain_cell,
    .fit_sweep = fit_sweep,
};
