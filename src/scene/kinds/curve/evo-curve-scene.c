#include "scene/kinds/curve/evo-curve-scene.h"

#include "compute/base/evo-prime.h"
#include "compute/curve/evo-wave-pattern.h"
#include "compute/curve/evo-wave-sum.h"
#include "scene/findings/evo-findings.h"
#include "scene/kinds/curve/evo-kind-curve.h"
#include "scene/kinds/curve/evo-kind-wave.h"

#include <flint/ulong_extras.h>
#include <math.h>

#define LEAST_REACH 6 /* of the home, in cells */
#define MOST_REACH 100
#define PLEASANT_PERIOD 40.0
#define PLEASANT_FIELD 27 /* for a prime whose own field has no good point */
#define QUICK_FIELD 4096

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
    return evo_curve_parameters_list_waves (evo_scene_as_curve (scene), scene->modulus);
  if (scene->kind == &evo_kind_wave)
    return own->waves != NULL ? g_array_copy (own->waves) : evo_waves_new_list ();
  GArray *terms = evo_wave_sum_list (scene->modulus, evo_scene_get_degree (scene));
  return own->terms.given
             ? g_array_set_size (terms, (guint) evo_number_clamp (&own->terms.number, terms->len))
             : terms;
}

GArray *evo_scene_list_waves (const EvoScene *scene) {
  g_autoptr (GArray) chosen = evo_scene_list_chosen_waves (scene);
  if (!evo_scene_sums_orbits (scene))
    return g_steal_pointer (&chosen);
  GArray *waves = evo_waves_new_list ();
  for (guint i = 0; i < chosen->len; i++)
    evo_wave_list_orbit (g_array_index (chosen, EvoWave, i), count_units (scene), waves);
  return waves;
}

GArray *evo_scene_list_summed_points (const EvoScene *scene) {
  GArray *waves = evo_scene_list_waves (scene);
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
    evo_curve_parameters_set_waves (evo_scene_as_curve (scene), scene->modulus, waves, trivial);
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

static void choose_first_point (EvoScene *scene) {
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
    choose_first_point (scene);
  }
  if (scene->chart != NULL && scene->chart->validate != NULL &&
      !scene->chart->validate (scene, NULL))
    scene->chart = NULL;
}

/* A new prime keeps the field about as large as it was. */
static unsigned choose_degree (EvoCell p, const EvoScene *before) {
  if (!evo_scene_has_waves (before) || (evo_scene_get_degree (before) == 1 && p > 5))
    return 1;
  const double size = evo_scene_get_degree (before) > 1 ? count_units (before) + 1 : PLEASANT_FIELD;
  const unsigned degree = (unsigned) lround (log (size) / log (p));
  return p == 2 && degree <= 3 ? 2 : CLAMP (degree, 1, evo_fq_fit_degree (p, EVO_MAX_FIELD_SIZE));
}

void evo_curve_scene_repair (EvoScene *scene, const EvoScene *before) {
  scene->modulus = (EvoCell) evo_prime_nearest (scene->modulus);
  if (!evo_scene_has_waves (before) || scene->modulus != before->modulus)
    evo_scene_choose_field (scene, choose_degree (scene->modulus, before));
}

EvoWrap evo_curve_scene_get_period (const EvoScene *scene, EvoRect *period) {
  uint32_t width = count_units (scene), height = width;
  if (scene->kind != &evo_kind_wave_sum) {
    g_autoptr (GArray) waves = evo_scene_list_waves (scene);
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

EvoPattern *evo_curve_scene_build (const EvoScene *scene, EvoProgress *progress) {
  g_autoptr (EvoFq) fq = evo_fq_get (scene->modulus, evo_scene_get_degree (scene));
  g_autoptr (GArray) waves = evo_scene_list_waves (scene);
  return evo_wave_pattern_new (fq, waves, choose_reach (scene));
}

EvoPattern *evo_curve_scene_outline (const EvoScene *scene) {
  if (!evo_curve_scene_builds_slowly (scene))
    return evo_curve_scene_build (scene, NULL);
  g_autoptr (EvoFq) fq = evo_fq_get (scene->modulus, 1);
  g_autoptr (GArray) none = evo_waves_new_list ();
  return evo_wave_pattern_new (fq, none, choose_reach (scene));
}

gboolean evo_curve_scene_builds_slowly (const EvoScene *scene) {
  g_autoptr (GArray) chosen = evo_scene_list_chosen_waves (scene);
  return count_units (scene) > QUICK_FIELD || chosen->len > 1;
}

static char *describe_waves (const EvoScene *scene) {
  g_autoptr (GArray) waves = evo_scene_list_waves (scene);
  g_auto (EvoRect) period = {0};
  if (waves->len == 0)
    return g_strdup (_ ("a pattern needs a and b both finite, and not 0"));
  evo_scene_get_period (scene, &period);
  char *text = waves->len == 1 ? g_strdup (_ ("the wave of one point"))
                               : g_strdup_printf (_ ("the sum of %u points’ waves"), waves->len);
  evo_text_add (&text, " · ", _ ("it repeats every %ld cells across and %ld up"),
                fmpz_get_si (&period.width), fmpz_get_si (&period.height));
  return text;
}

void evo_curve_scene_find (EvoFindings *findings, EvoProgress *progress) {
  g_autoptr (GArray) waves = evo_scene_list_waves (findings->scene);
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
char *evo_curve_scene_explain_cell (const EvoScene *scene, const EvoPoint *cell, EvoCell value) {
  g_autoptr (GArray) waves = evo_scene_list_waves (scene);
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
