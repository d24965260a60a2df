#include "scene/kinds/curve/evo-kind-curve.h"

#include "compute/base/evo-prime.h"
#include "scene/evo-field-types.h"

#define FIRST_PRIME 11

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

GArray *evo_curve_parameters_list_waves (const EvoCurveParameters *self, EvoCell p) {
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
void evo_curve_parameters_set_waves (EvoCurveParameters *self, EvoCell p, const GArray *waves,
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

static gboolean validate (const EvoScene *scene, GError **error) {
  const EvoCurveParameters *curve = evo_scene_as_curve (scene);
  const EvoCell p = scene->modulus;
  if (!evo_prime_require (p, _ ("the curve"), error) ||
      (curve->point.a != 0 &&
       !evo_curve_check_point (p, curve->point.a % p, curve->point.b % p, error)))
    return FALSE;
  if (curve->waves != NULL &&
      (curve->waves->columns != COLUMNS || curve->waves->rows > EVO_MAX_MODULUS))
    return evo_refuse (error, _ ("each term of a sum is three numbers: a, b and a coefficient"));
  for (size_t row = 0; curve->waves != NULL && row < curve->waves->rows; row++) {
    if (!evo_curve_check_point (p, evo_grid_get (curve->waves, row, A) % p,
                                evo_grid_get (curve->waves, row, B) % p, error))
      return FALSE;
  }
  return TRUE;
}

static void name_file (const EvoScene *scene, GString *name) {
  const EvoChosenPoint point = evo_scene_as_curve (scene)->point;
  if (point.a != 0)
    g_string_append_printf (name, "-%u-%u", point.a, point.b);
}

static void begin (EvoScene *scene) {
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
  /* a = 0 would be taken for a trivial point, so it is refused here and not by validate(). */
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

static const EvoField fields[] = {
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
    .fields = fields,
    .page = EVO_PAGE_CURVE,
    .build = evo_curve_scene_build,
    .builds_slowly = evo_curve_scene_builds_slowly,
    .outline = evo_curve_scene_outline,
    .get_period = evo_curve_scene_get_period,
    .validate = validate,
    .name_file = name_file,
    .begin = begin,
    .repair = evo_curve_scene_repair,
    .repairs_slowly = TRUE,
    .find = evo_curve_scene_find,
    .explain_cell = evo_curve_scene_explain_cell,
};
