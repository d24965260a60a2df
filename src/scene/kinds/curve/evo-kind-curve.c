#include "scene/kinds/curve/evo-kind-curve.h"

#include "compute/base/evo-prime.h"
#include "compute/curve/evo-wave-pattern.h"
#include "compute/curve/evo-wave-sum.h"
#include "scene/evo-field-types.h"
#include "scene/evo-sweep.h"
#include "scene/findings/evo-findings.h"

#include <flint/ulong_extras.h>
#include <math.h>

#define MAX_WAVES 64
#define LEAST_REACH 6 /* see choose_reach() */
#define MOST_REACH 100
#define PLEASANT_PERIOD 40.0
#define PLEASANT_FIELD 27 /* for a prime whose own field has no good point */
#define QUICK_FIELD 4096
#define FIRST_PRIME 11
#define ALL "all"

/* The columns of a sum. */
enum { A, B, COEFFICIENT, COLUMNS };

EvoProjective evo_chosen_point_get (EvoChosenPoint self, EvoCell p) {
  return self.a != 0 ? (EvoProjective){self.a % p, self.b % p, 1}
                     : evo_curve_get_trivial (p, self.trivial);
}

static void append_wave (GArray *waves, const EvoFq *fq, const EvoCell term[COLUMNS]) {
  const EvoWave wave = {fq->logs[term[A] % fq->p], fq->logs[term[B] % fq->p],
                        fq->logs[term[COEFFICIENT] % fq->p]};
  if (term[COEFFICIENT] % fq->p != 0)
    g_array_append_val (waves, wave);
}

static GArray *list_point_waves (const EvoCurveParameters *self, EvoCell p) {
  g_autoptr (EvoFq) fq = evo_fq_get (p, 1);
  GArray *waves = evo_waves_new_list ();
  if (!self->summed && self->point.a != 0)
    append_wave (waves, fq, (EvoCell[]){self->point.a, self->point.b, 1});
  for (size_t row = 0; self->summed && self->waves != NULL && row < self->waves->rows; row++)
    append_wave (waves, fq, self->waves->cells + row * COLUMNS);
  return waves;
}

/* A single wave with coefficient 1 is stored as the point. A stored sum that is not on show is
 * kept, until another takes its place. */
static void set_point_waves (EvoCurveParameters *self, EvoCell p, const GArray *waves,
                             unsigned trivial) {
  g_autoptr (EvoFq) fq = evo_fq_get (p, 1);
  g_autoptr (EvoGrid) sum = evo_grid_new (waves->len, COLUMNS);
  self->point = (EvoChosenPoint){.trivial = trivial};
  for (guint row = 0; row < waves->len; row++) {
    const EvoWave wave = g_array_index (waves, EvoWave, row);
    self->point = (EvoChosenPoint){(EvoCell) fq->powers[wave.a], (EvoCell) fq->powers[wave.b], 0};
    evo_grid_set (sum, row, A, self->point.a);
    evo_grid_set (sum, row, B, self->point.b);
    evo_grid_set (sum, row, COEFFICIENT, (EvoCell) fq->powers[wave.phase]);
  }
  const gboolean is_sum = waves->len > 1 || (waves->len == 1 && sum->cells[COEFFICIENT] != 1);
  if (is_sum || self->summed)
    evo_grid_replace (&self->waves, is_sum ? sum : NULL);
  self->summed = is_sum;
}

static EvoWaveParameters *wave_parameters_of (const EvoScene *scene) {
  return scene->kind == &evo_kind_wave || scene->kind == &evo_kind_wave_sum ? scene->parameters
                                                                            : NULL;
}

unsigned evo_scene_get_degree (const EvoScene *scene) {
  return wave_parameters_of (scene) != NULL ? MAX (wave_parameters_of (scene)->degree, 1) : 1;
}

static uint32_t count_units (const EvoScene *scene) {
  return evo_fq_count_units (scene->modulus, evo_scene_get_degree (scene));
}

gboolean evo_scene_is_over (const EvoScene *scene, const EvoFq *fq) {
  return scene->modulus == fq->p && evo_scene_get_degree (scene) == fq->degree;
}

gboolean evo_scene_sums_orbits (const EvoScene *scene) {
  return scene->kind == &evo_kind_curve ? evo_scene_as_curve (scene)->orbit
                                        : wave_parameters_of (scene)->orbit;
}

GArray *evo_scene_list_chosen_waves (const EvoScene *scene) {
  const EvoWaveParameters *own = wave_parameters_of (scene);
  if (own == NULL)
    return list_point_waves (evo_scene_as_curve (scene), scene->modulus);
  if (scene->kind == &evo_kind_wave)
    return own->waves != NULL ? g_array_copy (own->waves) : evo_waves_new_list ();
  GArray *terms = evo_wave_sum_list (scene->modulus, evo_scene_get_degree (scene));
  return own->terms.given
             ? g_array_set_size (terms, (guint) evo_number_clamp (&own->terms.number, terms->len))
             : terms;
}

/* All the waves that the pattern is the sum of: the chosen ones, or else their whole orbits. */
static GArray *list_waves (const EvoScene *scene) {
  g_autoptr (GArray) chosen = evo_scene_list_chosen_waves (scene);
  if (!evo_scene_sums_orbits (scene))
    return g_steal_pointer (&chosen);
  GArray *waves = evo_waves_new_list ();
  for (guint i = 0; i < chosen->len; i++)
    evo_wave_list_orbit (g_array_index (chosen, EvoWave, i), count_units (scene), waves);
  return waves;
}

GArray *evo_scene_list_summed_points (const EvoScene *scene) {
  GArray *waves = list_waves (scene);
  const guint conjugates =
      scene->kind == &evo_kind_wave_sum ? waves->len * (evo_scene_get_degree (scene) - 1) : 0;
  for (guint i = 0; i < conjugates; i++) {
    const EvoWave next =
        evo_wave_conjugate (g_array_index (waves, EvoWave, i), scene->modulus, count_units (scene));
    g_array_append_val (waves, next);
  }
  return waves;
}

EvoProjective evo_scene_get_point (const EvoScene *scene, const EvoFq *fq) {
  if (scene->kind == &evo_kind_curve)
    return evo_chosen_point_get (evo_scene_as_curve (scene)->point, fq->p);
  g_autoptr (GArray) waves = evo_scene_list_chosen_waves (scene);
  return waves->len > 0 ? evo_wave_get_point (g_array_index (waves, EvoWave, waves->len - 1), fq)
                        : evo_curve_get_trivial (fq->p, wave_parameters_of (scene)->trivial);
}

static void set_kind_for (EvoScene *scene, unsigned degree) {
  evo_scene_set_kind (scene, degree > 1 ? &evo_kind_wave : &evo_kind_curve);
  if (degree > 1)
    wave_parameters_of (scene)->degree = degree;
}

void evo_scene_choose_waves (EvoScene *scene, const GArray *waves, unsigned trivial) {
  if (scene->kind != &evo_kind_curve)
    set_kind_for (scene, evo_scene_get_degree (scene));
  EvoWaveParameters *own = wave_parameters_of (scene);
  if (own == NULL) {
    set_point_waves (evo_scene_as_curve (scene), scene->modulus, waves, trivial);
    return;
  }
  own->waves = waves->len > 0 ? g_array_copy ((GArray *) waves) : NULL;
  own->trivial = waves->len > 0 ? 0 : trivial;
}

/* Higher is better. Over F_p the best point has the greatest order, and so the most multiples to
 * step through. In a larger field it lies in no subfield, has eight distinct turns and flips, and
 * has a period short enough to be seen. */
static double rate_point (const EvoGroup *group, EvoProjective point) {
  const EvoFq *fq = group->fq;
  if (fq->degree == 1)
    return evo_group_find_order (group, point);
  const EvoWave wave = evo_wave_of_point (fq, point);
  if (evo_fq_find_subfield (fq, wave.a, wave.b) < fq->degree)
    return -G_MAXDOUBLE;
  const gboolean has_eight = 2 * wave.a % fq->units != 0 && 2 * wave.b % fq->units != 0 &&
                             wave.a != wave.b && wave.a + wave.b != fq->units;
  const double period = (double) fq->units / (double) n_gcd (n_gcd (fq->units, wave.a), wave.b);
  return (has_eight ? 2 : 0) - fabs (log (period / PLEASANT_PERIOD));
}

/* Chooses the point with the best rating. In a larger field than F_p the turns and flips of a point
 * rate alike, so only the first point of each orbit is rated. */
static void choose_best_point (EvoScene *scene) {
  g_autoptr (EvoGroup) group =
      evo_group_new_without_factors (scene->modulus, evo_scene_get_degree (scene));
  g_autoptr (GArray) waves = evo_waves_new_list ();
  EvoWave best = {0};
  double highest = -INFINITY;
  for (size_t i = 0, orbits = 0; i < group->count; i++) {
    if (group->points[i].orbit < orbits && group->fq->degree > 1)
      continue;
    const double rating = rate_point (group, group->points[i].at);
    best = rating > highest ? evo_wave_of_point (group->fq, group->points[i].at) : best;
    highest = MAX (highest, rating);
    orbits++;
  }
  if (group->count > 0) {
    best.phase = evo_wave_find_phase (best, group->fq, evo_scene_sums_orbits (scene));
    g_array_append_val (waves, best);
  }
  evo_scene_choose_waves (scene, waves, 0);
}

void evo_scene_choose_field (EvoScene *scene, unsigned degree) {
  if (scene->kind == &evo_kind_wave_sum &&
      degree <= evo_fq_fit_degree (scene->modulus, EVO_MAX_SUMMED_FIELD)) {
    evo_scene_set_kind (scene, &evo_kind_wave_sum);
    wave_parameters_of (scene)->degree = degree;
  } else {
    set_kind_for (scene, degree);
    choose_best_point (scene);
  }
  if (scene->chart != NULL && scene->chart->validate != NULL &&
      !scene->chart->validate (scene, NULL))
    scene->chart = NULL;
}

/* A new prime keeps the field about as large as it was. The fields of 2 and 8 elements have no
 * wave, so that of 4 takes their place. */
static unsigned choose_degree (EvoCell p, const EvoScene *before) {
  if (!evo_scene_has_waves (before) || (evo_scene_get_degree (before) == 1 && p > 5))
    return 1;
  const double size = evo_scene_get_degree (before) > 1 ? count_units (before) + 1 : PLEASANT_FIELD;
  const unsigned degree = (unsigned) llround (log (size) / log (p));
  return p == 2 && degree <= 3 ? 2 : CLAMP (degree, 1, evo_fq_fit_degree (p, EVO_MAX_FIELD_SIZE));
}

static void repair (EvoScene *scene, const EvoScene *before) {
  scene->modulus = (EvoCell) evo_prime_nearest (scene->modulus);
  if (!evo_scene_has_waves (before) || scene->modulus != before->modulus)
    evo_scene_choose_field (scene, choose_degree (scene->modulus, before));
}

static EvoWrap get_period (const EvoScene *scene, EvoRect *period) {
  uint32_t width = count_units (scene), height = width;
  if (scene->kind != &evo_kind_wave_sum) {
    g_autoptr (GArray) waves = list_waves (scene);
    evo_waves_get_period (waves, count_units (scene), &width, &height);
  }
  /* A plain wave over F_p has the cell (0, 0) at a corner of its period. Any other period is
   * centred on that cell, about which the sum is symmetric. */
  if (scene->kind == &evo_kind_curve && !evo_scene_sums_orbits (scene))
    evo_rect_set_small (period, 0, 1 - (slong) height, width, height);
  else
    evo_rect_set_small (period, -(slong) (width / 2), -(slong) (height / 2), width, height);
  return EVO_WRAP_BOTH;
}

/* Half the width of the first view, in cells. It shows the whole torus of `wave-sum`, and otherwise
 * the longest period of any one wave twice. */
static size_t choose_reach (const EvoScene *scene) {
  const uint32_t units = count_units (scene);
  if (scene->kind == &evo_kind_wave_sum)
    return units / 2 + units / 16 + 1;
  g_autoptr (GArray) waves = evo_scene_list_chosen_waves (scene);
  size_t reach = LEAST_REACH;
  for (guint i = 0; i < waves->len; i++) {
    const EvoWave wave = g_array_index (waves, EvoWave, i);
    reach = MAX (reach, units / MIN (n_gcd (units, wave.a), n_gcd (units, wave.b)));
  }
  return MIN (reach, MOST_REACH);
}

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  g_autoptr (EvoFq) fq = evo_fq_get (scene->modulus, evo_scene_get_degree (scene));
  g_autoptr (GArray) waves = list_waves (scene);
  return evo_wave_pattern_new (fq, waves, choose_reach (scene));
}

static gboolean builds_slowly (const EvoScene *scene) {
  g_autoptr (GArray) chosen = evo_scene_list_chosen_waves (scene);
  return count_units (scene) > QUICK_FIELD || chosen->len > 1;
}

static EvoPattern *outline (const EvoScene *scene) {
  if (!builds_slowly (scene))
    return build (scene, NULL);
  g_autoptr (EvoFq) fq = evo_fq_get (scene->modulus, 1);
  g_autoptr (GArray) none = evo_waves_new_list ();
  return evo_wave_pattern_new (fq, none, choose_reach (scene));
}

static char *describe_waves (const EvoScene *scene) {
  g_autoptr (GArray) waves = list_waves (scene);
  g_auto (EvoRect) period = {0};
  if (waves->len == 0)
    return g_strdup (_ ("a pattern needs a and b both finite, and not 0"));
  evo_scene_get_period (scene, &period);
  char *text = waves->len == 1 ? g_strdup (_ ("the wave of one point"))
                               : g_strdup_printf (_ ("the sum of %u points’ waves"), waves->len);
  evo_text_add (&text, " · ", _ ("its period is %zd across and %zd up"),
                fmpz_get_si (&period.width), fmpz_get_si (&period.height));
  return text;
}

static void find_waves (EvoFindings *findings, EvoProgress *progress) {
  g_autoptr (GArray) waves = list_waves (findings->scene);
  g_autofree char *subject = describe_waves (findings->scene);
  evo_findings_look_in_window (findings, subject, FALSE);
  if (waves->len == 0)
    evo_report_take_headline (&findings->report,
                              g_strdup (_ ("This point of the curve has no pattern")));
}

static char *write_power (EvoElement base, const fmpz *exponent) {
  g_autofree char *text = fmpz_fits_si (exponent) ? evo_number_superscript (fmpz_get_si (exponent))
                                                  : evo_number_abbreviate (exponent);
  return g_strdup_printf (fmpz_fits_si (exponent) ? "%u%s" : "%u^%s", base, text);
}

/* A sum of waves has no one rule. The curve's j runs up, where y runs down. */
static char *explain_cell (const EvoScene *scene, const EvoPoint *cell, EvoCell value) {
  g_autoptr (GArray) waves = list_waves (scene);
  if (waves->len != 1 || scene->erasures > 0)
    return NULL;
  const EvoWave wave = g_array_index (waves, EvoWave, 0);
  const EvoCell p = scene->modulus;
  const unsigned degree = evo_scene_get_degree (scene);
  if (degree > 1) {
    g_autofree char *exponent =
        evo_number_superscript (evo_wave_get_exponent (wave, evo_fq_count_units (p, degree), cell));
    return g_strdup_printf (_ ("The wave is t%s here, and the trace of that is %u"), exponent,
                            value);
  }
  g_autoptr (EvoFq) fq = evo_fq_get (p, 1);
  g_auto (fmpz) j = 0;
  fmpz_neg (&j, &cell->y);
  g_autofree char *across = write_power (fq->powers[wave.a], &cell->x),
                  *up = write_power (fq->powers[wave.b], &j), *product = NULL;
  if (wave.phase != 0)
    evo_text_add (&product, " · ", "%u", fq->powers[wave.phase]);
  evo_text_add (&product, " · ", "%s · %s", across, up);
  return g_strdup_printf (_ ("%s is %u with %u colours"), product, value, p);
}

#define SHARED_BY_THE_KINDS                                                                        \
  .page = EVO_PAGE_CURVE, .build = build, .builds_slowly = builds_slowly, .outline = outline,      \
  .get_period = get_period, .repair = repair, .repairs_slowly = TRUE, .explain_cell = explain_cell

static gboolean validate_curve (const EvoScene *scene, GError **error) {
  const EvoCurveParameters *curve = evo_scene_as_curve (scene);
  const EvoCell p = scene->modulus;
  if (!evo_prime_require (p, _ ("the curve"), error) ||
      (curve->point.a != 0 &&
       !evo_curve_check_point (p, curve->point.a % p, curve->point.b % p, error)))
    return FALSE;
  if (curve->waves != NULL && curve->waves->rows > EVO_MAX_MODULUS)
    return evo_refuse (error, _ ("a sum may have up to %d terms"), EVO_MAX_MODULUS);
  if (curve->waves != NULL && curve->waves->columns != COLUMNS)
    return evo_refuse (error, _ ("each term of a sum is three numbers: a, b and a coefficient"));
  for (size_t row = 0; curve->waves != NULL && row < curve->waves->rows; row++) {
    if (!evo_curve_check_point (p, evo_grid_get (curve->waves, row, A) % p,
                                evo_grid_get (curve->waves, row, B) % p, error))
      return FALSE;
  }
  return TRUE;
}

static void name_curve_file (const EvoScene *scene, GString *name) {
  const EvoChosenPoint point = evo_scene_as_curve (scene)->point;
  if (point.a != 0)
    g_string_append_printf (name, "-%u-%u", point.a, point.b);
}

static void begin_curve (EvoScene *scene) {
  scene->modulus = FIRST_PRIME;
  evo_scene_choose_field (scene, 1);
}

static gboolean read_point (const EvoField *field, void *value, const char *text,
                            const EvoFieldSource *source, GError **error) {
  const EvoCell p = source->scene->modulus;
  g_auto (EvoPoint) pair = {0};
  if (!evo_point_parse (text, &pair, NULL)) {
    g_autofree char *quoted = evo_excerpt (text, -1);
    return evo_refuse (error, _ ("%s takes two whole numbers, A,B, not “%s”"), source->what,
                       quoted);
  }
  const EvoChosenPoint point = {.a = (EvoCell) fmpz_fdiv_ui (&pair.x, p),
                                .b = (EvoCell) fmpz_fdiv_ui (&pair.y, p)};
  *(EvoChosenPoint *) value = point;
  /* a = 0 would be taken for a trivial point, so it is refused here and not by validate_curve(). */
  return point.a != 0 || (evo_prime_require (p, _ ("the curve"), error) &&
                          evo_curve_check_point (p, point.a, point.b, error));
}

static char *write_point (const EvoField *field, const void *value, gboolean as_option) {
  const EvoChosenPoint *point = value;
  return point->a != 0 ? g_strdup_printf ("%u,%u", point->a, point->b) : NULL;
}

static void exchange_point (EvoCodec *codec, void *value, const EvoScene *scene) {
  EvoChosenPoint *point = value;
  g_autofree char *text = evo_codec_exchange (codec, "seed", write_point (NULL, point, FALSE));
  if (text == NULL)
    evo_codec_count (codec, "trivial", EVO_TRIVIAL_POINTS - 1, &point->trivial);
  else if (!read_point (NULL, point, text, &(EvoFieldSource){scene, _ ("it"), NULL}, &codec->error))
    evo_codec_blame (codec, "seed");
}

static const EvoFieldType point_type = {sizeof (EvoChosenPoint), .read = read_point, write_point,
                                        exchange_point};

static gboolean sum_acts (const EvoScene *scene, EvoOutlet outlet, GError **why) {
  return evo_scene_as_curve (scene)->summed || evo_refuse (why, _ ("the sum is not on show"));
}

static const EvoField curve_fields[] = {
    {"curve", &point_type, offsetof (EvoCurveParameters, point),
     .help = N_ ("Or take the pattern of a point of the curve g = 0"), "A,B", .chooses_kind = TRUE},
    {"waves", &evo_cells_type, .offset = offsetof (EvoCurveParameters, waves), .acts = sum_acts},
    {"summed", &evo_flag_type, .offset = offsetof (EvoCurveParameters, summed)},
    {"orbit", &evo_flag_type, offsetof (EvoCurveParameters, orbit),
     .help = N_ ("Sum each wave over its turns and flips"), .carried = TRUE},
    {NULL},
};

const EvoKind evo_kind_curve = {
    .name = "curve",
    .size = sizeof (EvoCurveParameters),
    .fields = curve_fields,
    SHARED_BY_THE_KINDS,
    .validate = validate_curve,
    .name_file = name_curve_file,
    .begin = begin_curve,
    .find = find_waves,
};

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
      g_strsplit (*text != '\0' ? text : " ", EVO_FIELD_SEPARATOR, MAX_WAVES + 1);
  g_autoptr (GArray) waves = evo_waves_new_list ();
  if (!evo_fq_check (p, degree, error))
    return FALSE;
  if (g_strv_length (terms) > MAX_WAVES)
    return evo_refuse (error, _ ("up to %d waves may be added"), MAX_WAVES);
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

static gboolean validate_wave (const EvoScene *scene, GError **error) {
  const GArray *waves = wave_parameters_of (scene)->waves;
  const unsigned degree = evo_scene_get_degree (scene);
  if (!evo_fq_check (scene->modulus, degree, error))
    return FALSE;
  for (guint i = 0; waves != NULL && i < waves->len; i++)
    if (!evo_wave_check (g_array_index (waves, EvoWave, i), scene->modulus, degree, error))
      return FALSE;
  return waves == NULL || waves->len <= MAX_WAVES ||
         evo_refuse (error, _ ("up to %d waves may be added"), MAX_WAVES);
}

static void name_wave_file (const EvoScene *scene, GString *name) {
  const GArray *waves = wave_parameters_of (scene)->waves;
  g_string_append_printf (name, "-field%u", evo_scene_get_degree (scene));
  if (waves != NULL)
    g_string_append_printf (name, "-%u-%u", g_array_index (waves, EvoWave, 0).a,
                            g_array_index (waves, EvoWave, 0).b);
}

/* A wallpaper over the field of 32 elements. */
static void begin_wave (EvoScene *scene) {
  GArray *waves = g_array_append_vals (evo_waves_new_list (), &(EvoWave){3, 13, 0}, 1);
  scene->modulus = 2;
  *wave_parameters_of (scene) = (EvoWaveParameters){5, waves, .orbit = TRUE};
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

static const EvoField wave_fields[] = {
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
    .fields = wave_fields,
    SHARED_BY_THE_KINDS,
    .validate = validate_wave,
    .name_file = name_wave_file,
    .begin = begin_wave,
    .find = find_waves,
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
  const fmpz *terms = &wave_parameters_of (scene)->terms.number;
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
    find_waves (findings, progress);
    return;
  }
  const unsigned step = evo_scene_get_degree (scene),
                 side = evo_fq_count_units (scene->modulus, step);
  g_autoptr (GArray) added = list_waves (scene), all = evo_wave_sum_list (scene->modulus, step);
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
    SHARED_BY_THE_KINDS,
    .swept_field = "terms",
    .moment_name = N_ ("Up to wave %s"),
    .sweep_name = N_ ("The waves, one by one"),
    .get_moment = count_terms,
    .validate = validate_sum,
    .name_file = name_wave_file,
    .find = compare_with_fractal,
    .fit_sweep = fit_sweep,
};
