#include "scene/kinds/evolve/evo-kind-power.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-power.h"
#include "compute/pattern/evo-lights.h"
#include "compute/pattern/evo-pattern.h"
#include "scene/evo-field-types.h"
#include "scene/evo-live.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-sides.h"
#include "scene/evo-sweep.h"
#include "scene/findings/evo-findings.h"

#define FIRST_SPAN 130 /* the most that the slider covers at first, for a small modulus */

static EvoGrid *get_seed (const EvoScene *scene) {
  return evo_seed_get_grid (evo_scene_as_power (scene)->seed);
}

static fmpz *power_of (const EvoScene *scene) {
  return &evo_scene_as_power (scene)->power;
}

static gboolean builds_slowly (const EvoScene *scene) {
  g_autoptr (EvoGrid) seed = get_seed (scene);
  return !evo_power_is_quick (seed, scene->modulus, &scene->stencil, power_of (scene));
}

static void get_limit (const EvoScene *scene, fmpz *limit) {
  g_autoptr (EvoGrid) seed = get_seed (scene);
  evo_power_get_limit (seed, scene->modulus, &scene->stencil, limit);
}

static gboolean validate (const EvoScene *scene, GError **error) {
  g_autoptr (EvoGrid) seed = get_seed (scene);
  return evo_power_check (seed, scene->modulus, &scene->stencil, power_of (scene), error);
}

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  g_autoptr (EvoGrid) seed = get_seed (scene);
  return evo_power_new (seed, scene->modulus, &scene->stencil, power_of (scene), progress);
}

static EvoPattern *outline (const EvoScene *scene) {
  if (!builds_slowly (scene))
    return build (scene, NULL);
  g_autoptr (EvoGrid) seed = get_seed (scene);
  g_autoptr (EvoPattern) any = evo_grid_to_pattern_with (seed, scene->modulus, &scene->stencil);
  g_auto (EvoRect) bounds = {0};
  evo_power_get_bounds (seed, &scene->stencil, power_of (scene), &bounds);
  return evo_crop_new (any, &bounds);
}

/* Each power is the lights of the one before. */
static EvoPattern *build_next (const EvoScene *scene, EvoPattern *previous) {
  if (!builds_slowly (scene))
    return NULL;
  g_autoptr (EvoPattern) lights = evo_lights_new (previous);
  const EvoRect *bounds = evo_pattern_get_bounds (lights);
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (lights, bounds);
  g_autoptr (EvoPattern) held = evo_grid_to_pattern_with (grid, scene->modulus, &scene->stencil);
  return evo_shift_new (held, &(EvoPoint){bounds->x, bounds->y});
}

static EvoCheck *check_by_identity (const EvoScene *scene, EvoProgress *progress) {
  g_autoptr (EvoGrid) seed = get_seed (scene);
  return !builds_slowly (scene) && evo_is_prime (scene->modulus)
             ? evo_check_power (seed, scene->modulus, &scene->stencil, power_of (scene), progress)
             : NULL;
}

/* If the exponent is a power of the modulus, only a few cells are left, and they get marks. */
static void add_overlays (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  view->screen.marked =
      scene->lights || evo_number_get_exponent (power_of (scene), scene->modulus) > 0;
}

/* Explains why a power collapses at m = k^n for a prime k, and not for a composite one. */
static void add_collapse (char **details, const EvoScene *scene, gboolean five_lights) {
  const unsigned n = evo_number_get_exponent (power_of (scene), scene->modulus);
  g_autofree char *exponent = evo_number_superscript (n);
  evo_text_add (details, "\n", _ ("Q·gᵐ is what clicking Q·gᵐ⁻¹ lights up."));
  if (evo_is_prime (scene->modulus) && n > 0)
    evo_text_add (
        details, "\n",
        evo_stencil_is_plus (&scene->stencil)
            ? _ ("m = %u%s, so the mixed terms vanish and five copies of the seed are left.")
            : _ ("m = %u%s, so the mixed terms vanish and a copy of the seed is left for "
                 "each cell of the move."),
        scene->modulus, exponent);
  else if (!evo_is_prime (scene->modulus) && !five_lights)
    evo_text_add (details, "\n",
                  _ ("%u is not prime, so it does not divide all the mixed terms of a power, and "
                     "the pattern does not collapse."),
                  scene->modulus);
}

static char *describe_power (const EvoFindings *findings) {
  const fmpz *lit = &findings->check->lit;
  g_autofree char *power = evo_number_abbreviate (power_of (findings->scene)),
                  *count = evo_describe_number (lit);
  if (fmpz_equal_ui (lit, 5))
    return g_strdup_printf (_ ("At power %s only five cells are left"), power);
  return g_strdup_printf (fmpz_is_one (lit) ? _ ("At power %s there is %s coloured cell")
                                            : _ ("At power %s there are %s coloured cells"),
                          power, count);
}

/* Q·g^m is the lights of the clicks Q·g^(m−1), and collapses to a few cells when m is a power of p.
 * So while only Q·g^m is shown, its own cells are counted, as those lights. */
static void find (EvoFindings *findings, EvoProgress *progress) {
  const EvoScene *scene = findings->scene;
  g_autofree char *power = evo_number_abbreviate (power_of (scene));
  evo_findings_take_notation (
      findings, g_strdup_printf ("<i>Q</i>·<i>g</i><sup>%s</sup> mod %u", power, scene->modulus),
      _ ("Q is the seed. Each factor g makes the lights into the new clicks."));
  if (evo_scene_get_sides (scene) != EVO_SIDES_CLICKS || scene->erasures > 0 ||
      fmpz_is_zero (power_of (scene))) {
    evo_findings_find_plainly (findings, progress);
    return;
  }
  g_autoptr (EvoScene) before = evo_scene_copy (scene);
  fmpz_sub_ui (power_of (before), power_of (before), 1);
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (before, progress);
  if (clicks == NULL)
    return;
  findings->lights_on_show = TRUE;
  evo_findings_count_lights (findings, before, clicks, progress);
  evo_findings_report_lights (findings, NULL, progress);
  if (findings->check != NULL)
    evo_report_take_headline (&findings->report, describe_power (findings));
  add_collapse (&findings->report.details, scene, findings->report.ticked);
}

/* The command clicks power m, whereas the window clicks power m − 1 to count the cells of power
 * m. */
static char *explain_check (const EvoScene *scene) {
  g_auto (fmpz) before = 0, after = 0;
  fmpz_sub_ui (&before, power_of (scene), 1);
  fmpz_add_ui (&after, power_of (scene), 1);
  g_autofree char *m = evo_number_abbreviate (power_of (scene)),
                  *previous = evo_number_abbreviate (&before),
                  *next = evo_number_abbreviate (&after);
  char *text = g_strdup_printf (
      _ ("Power %s itself was clicked, so these lights are the cells of power %s."), m, next);
  if (!fmpz_is_zero (power_of (scene)))
    evo_text_add (&text, " ", _ ("The cells of power %s are the lights of power %s."), m, previous);
  return text;
}

/* The slider reaches the largest power of k within FIRST_SPAN, or 2k if k² is past that, doubled
 * until it holds the power. Its highest powers of k are marked, and playing stops at the next. */
static void fit_sweep (const EvoScene *scene, const EvoView *view, EvoSweep *sweep) {
  const unsigned k = scene->modulus;
  const fmpz *power = power_of (scene);
  get_limit (scene, &sweep->most);
  fmpz_set_ui (&sweep->high, k * k <= FIRST_SPAN ? k : 2 * k);
  while (fmpz_cmp_ui (&sweep->high, FIRST_SPAN / k) <= 0)
    fmpz_mul_ui (&sweep->high, &sweep->high, k);
  while (fmpz_cmp (&sweep->high, power) < 0)
    fmpz_mul_ui (&sweep->high, &sweep->high, 2);
  fmpz_set_ui (&sweep->end, k);
  while (fmpz_cmp (&sweep->end, power) <= 0)
    fmpz_mul_ui (&sweep->end, &sweep->end, k);
  if (fmpz_cmp (&sweep->high, &sweep->most) > 0)
    fmpz_set (&sweep->high, &sweep->most);
  if (fmpz_cmp (&sweep->end, &sweep->most) > 0)
    fmpz_set (&sweep->end, &sweep->most);
  for (slong exponent = fmpz_is_zero (&sweep->high) ? 0 : fmpz_flog_ui (&sweep->high, k);
       exponent > 0 && sweep->mark_count < EVO_MAX_SWEEP_MARKS; exponent--)
    evo_number_set_power (&sweep->marks[sweep->mark_count++], k, (unsigned) exponent);
}

/* The power before the first collapse is a better start than the bare seed. */
static void enter (EvoScene *scene) {
  if (fmpz_is_zero (power_of (scene)))
    fmpz_set_ui (power_of (scene), scene->modulus - 1U);
}

static void name_file (const EvoScene *scene, GString *name) {
  g_autofree char *digits = evo_number_to_string (power_of (scene));
  g_string_append_printf (name, "-m%.20s", digits);
}

static void repair (EvoScene *scene, const EvoScene *before) {
  g_auto (fmpz) limit = 0;
  get_limit (scene, &limit);
  if (fmpz_cmp (power_of (scene), &limit) > 0)
    fmpz_set (power_of (scene), &limit);
}

/* Past a small power, each cell in the viewer is a sum over much of the seed. */
static gboolean describe_live (const EvoScene *scene, EvoJson *json) {
  enum { MOST_SUMMED_CELLS = 1024, MOST_PLAIN_POWER = 200, MOST_DIGITS = 1000 };
  const EvoGrid *seed = evo_scene_as_power (scene)->seed;
  g_auto (fmpz) most = MOST_PLAIN_POWER;
  if (seed == NULL || seed->rows * seed->columns <= MOST_SUMMED_CELLS)
    evo_number_set_power (&most, 10, MOST_DIGITS);
  return evo_live_describe_fractal (scene, &most, json);
}

static const EvoField fields[] = {
    {"steps", &evo_count_type, offsetof (EvoPowerParameters, last_step), .most = EVO_MAX_STEPS,
     .carried = TRUE, .hidden = TRUE},
    {"power", &evo_integer_type, offsetof (EvoPowerParameters, power),
     .help = N_ ("Or multiply the seed by g^M, with any modulus"), "M", .chooses_kind = TRUE,
     .carried = TRUE, .label = N_ ("Power"), .hint = N_ ("Play to the Next Collapse")},
    {"seed", &evo_seed_type, offsetof (EvoPowerParameters, seed),
     .help = N_ ("A file, - for standard input, or rows such as 1,1,1/0,1,0 (default 1)"), "GRID",
     .carried = TRUE, .control = EVO_CONTROL_GRID, .label = N_ ("Seed"),
     .hint = N_ ("What it grows from")},
    {NULL},
};

const EvoKind evo_kind_power = {
    .name = "power",
    .label = N_ ("Powers"),
    .hint = N_ ("Each power clicks the lights of the one before"),
    .size = sizeof (EvoPowerParameters),
    .fields = fields,
    .page = EVO_PAGE_EVOLVE,
    .uses_stencil = TRUE,
    .swept_field = "power",
    .moment_name = N_ ("Power %s"),
    .sweep_name = N_ ("The powers"),
    .strip_name = N_ ("A strip of powers"),
    .build = build,
    .describe_live = describe_live,
    .validate = validate,
    .builds_slowly = builds_slowly,
    .outline = outline,
    .build_next = build_next,
    .check_by_identity = check_by_identity,
    .add_overlays = add_overlays,
    .name_file = name_file,
    .repair = repair,
    .collapses = TRUE,
    .find = find,
    .explain_check = explain_check,
    .fit_sweep = fit_sweep,
    .enter = enter,
    .has_levels = TRUE,
};
