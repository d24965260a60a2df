#include "scene/kinds/evolve/evo-kind-steps.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-erasure.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-substitution.h"
#include "io/options/evo-board-name.h"
#include "render/view/evo-level.h"
#include "report/evo-check-report.h"
#include "scene/evo-field-types.h"
#include "scene/evo-live.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-sweep.h"
#include "scene/findings/evo-findings.h"

#include <math.h>

#define STEPS_PAST_PIXELS 3

static gboolean validate (const EvoScene *scene, GError **error) {
  if (scene->erasures > 0 && evo_scene_as_steps (scene)->wrap != EVO_WRAP_NONE)
    return evo_refuse (error, _ ("a pattern whose edges are joined cannot be erased"));
  return evo_scene_as_steps (scene)->step == 0 ||
         (evo_prime_require (scene->modulus, _ ("evolution"), error) &&
          evo_stencil_check_prime (&scene->stencil, scene->modulus, error));
}

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  g_autoptr (EvoPattern) seed = evo_scene_get_seed_pattern (scene);
  return evo_evolution_new_wrapped (seed, evo_scene_as_steps (scene)->step,
                                    evo_scene_as_steps (scene)->wrap);
}

static EvoPattern *erase (const EvoScene *scene, GError **error) {
  if (scene->erasures == 0)
    return build (scene, NULL);
  g_autoptr (EvoPattern) seed = evo_scene_get_seed_pattern (scene);
  return evo_erasure_new_of_evolution (seed, evo_scene_as_steps (scene)->step, scene->erasures,
                                       error);
}

/* The seed, with its edges joined as the scene says. */
static EvoPattern *wrap_seed (const EvoScene *scene) {
  g_autoptr (EvoPattern) seed = evo_scene_get_seed_pattern (scene);
  return evo_evolution_new_wrapped (seed, 0, evo_scene_as_steps (scene)->wrap);
}

static EvoCheck *check_by_identity (const EvoScene *scene, EvoProgress *progress) {
  const EvoStepsParameters *self = evo_scene_as_steps (scene);
  g_autoptr (EvoPattern) wrapped = wrap_seed (scene);
  return self->step > 0 ? evo_check_evolution (wrapped, self->step, progress) : NULL;
}

static EvoWrap get_period (const EvoScene *scene, EvoRect *period) {
  if (evo_scene_as_steps (scene)->wrap == EVO_WRAP_NONE)
    return EVO_WRAP_NONE;
  g_autoptr (EvoPattern) pattern = build (scene, NULL);
  evo_rect_set (period, evo_pattern_get_bounds (pattern));
  return evo_pattern_get_wrap (pattern);
}

static void add_overlays (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  view->screen.marked = scene->lights;
}

/* The first term of the stencil, on the first cell of the seed, is a corner of the whole. Near it
 * g^(q−1) is a power series that does not depend on q, so each step is the last one enlarged. */
static gboolean prepare_loop (EvoScene *scene, unsigned levels, EvoPoint *tip) {
  evo_scene_as_steps (scene)->step = MIN (levels, EVO_MAX_STEPS);
  g_autoptr (EvoGrid) seed = evo_seed_get_grid (evo_scene_as_steps (scene)->seed);
  EvoTerm terms[EVO_MAX_TERMS];
  size_t cell = 0;
  while (cell < seed->rows * seed->columns && seed->cells[cell] % scene->modulus == 0)
    cell++;
  if (cell == seed->rows * seed->columns || evo_scene_as_steps (scene)->wrap != EVO_WRAP_NONE ||
      evo_stencil_list (&scene->stencil, scene->modulus, terms) == 0)
    return FALSE;
  *tip = (EvoPoint){(slong) (cell % seed->columns) + terms[0].dx,
                    (slong) (cell / seed->columns) + terms[0].dy};
  return TRUE;
}

static const char *describe_quiet_seed (EvoQuietness quietness) {
  const char *const sentences[] = {_ ("The seed is not quiet."), _ ("The seed is quiet."),
                                   _ ("The seed is quiet, but not perfect."),
                                   _ ("The seed is quiet and perfect.")};
  return sentences[quietness];
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  const EvoScene *scene = findings->scene;
  const EvoStepsParameters *self = evo_scene_as_steps (scene);
  const gboolean has_plus = evo_stencil_is_plus (&scene->stencil);
  char **details = &findings->report.details;
  g_autofree char *subject = g_strdup_printf (_ ("step %u"), self->step);
  if (evo_scene_get_style (scene) == EVO_STYLE_TILES &&
      scene->modulus <= EVO_MAX_CHARTED_RULE_PRIME)
    evo_text_add (&subject, " · ", _ ("detail of dimension %.4f"),
                  evo_substitution_measure_dimension (scene->modulus));
  evo_findings_count_lights (findings, scene, findings->cells, progress);
  evo_findings_report_lights (findings, subject, progress);
  evo_findings_take_notation (
      findings,
      g_strdup_printf ("Evo<sub>%u</sub><sup>(%u)</sup>(<i>Q</i>)", scene->modulus, self->step),
      _ ("Q is the seed. Evo evolves it, with the colours written below and the step above."));

  g_autoptr (EvoPattern) wrapped = wrap_seed (scene);
  g_autoptr (EvoCheck) of_seed = evo_check_cells (wrapped, progress);
  if (findings->check != NULL && of_seed != NULL)
    evo_text_add (details, "\n", "%s %s", describe_quiet_seed (evo_check_get_quietness (of_seed)),
                  evo_describe_quiet_pattern (evo_check_get_quietness (findings->check)));
  if (has_plus && evo_is_prime (scene->modulus))
    evo_text_add (
        details, "\n",
        _ ("Step 1 of a single click has c = %d at its centre: the Hasse invariant of the "
           "curve g = 0 mod %u."),
        evo_evolution_centre (scene->modulus), scene->modulus);
}

/* The slider starts at the step whose one cell would fill the view, and ends a little past the last
 * step whose cells are as large as a pixel. */
void evo_fit_sweep_of_steps (const EvoScene *scene, const EvoView *view, EvoSweep *sweep) {
  sweep->follows_view = TRUE;
  sweep->pace = 1.5;
  if (view == NULL)
    return;
  const double step = *(const unsigned *) evo_scene_find_value (scene, "steps"),
               too_large = log2 (MAX (view->width, view->height)) -
                           evo_camera_get_cell_log2 (&view->camera, view->pattern),
               coarsest = step - ceil (too_large / log2 (evo_pattern_get_radix (view->pattern))),
               finest = step + evo_level_count_spare_steps (view->pattern, &view->camera),
               first = CLAMP (coarsest, 0, EVO_MAX_STEPS - 1),
               last = CLAMP (finest, first, EVO_MAX_STEPS);
  fmpz_set_d (&sweep->low, first);
  fmpz_set_d (&sweep->end, last);
  fmpz_set_d (&sweep->high, MIN (last + STEPS_PAST_PIXELS, EVO_MAX_STEPS));
}

static void name_file (const EvoScene *scene, GString *name) {
  g_string_append_printf (name, "-n%u", evo_scene_as_steps (scene)->step);
}

static void begin (EvoScene *scene) {
  scene->modulus = 5;
  scene->both = TRUE;
  evo_scene_as_steps (scene)->step = 3;
}

/* Step 0 is the seed itself, which needs no prime. */
static void repair (EvoScene *scene, const EvoScene *before) {
  if (evo_scene_as_steps (scene)->wrap != EVO_WRAP_NONE)
    scene->erasures = 0;
  if (evo_scene_as_steps (scene)->step > 0)
    scene->modulus = (EvoCell) MIN (evo_prime_nearest (scene->modulus),
                                    evo_stencil_get_largest_prime (&scene->stencil));
}

static const char *const edges[] = {N_ ("None"), N_ ("Left meets right"), N_ ("Top meets bottom"),
                                    N_ ("Both: a torus"), NULL};

static gboolean describe_live (const EvoScene *scene, EvoJson *json) {
  return evo_live_describe_fractal (scene, &(fmpz){EVO_MAX_STEPS}, json);
}

static const EvoField fields[] = {
    {"steps", &evo_count_type, offsetof (EvoStepsParameters, step), .most = EVO_MAX_STEPS,
     .help = N_ ("Evolve the seed N times, up to 1000 (default 1, or 0 with --seed)"), "N", 'n',
     .chooses_kind = TRUE, .carried = TRUE, .label = N_ ("Step"),
     .hint = N_ ("Play Through the Steps")},
    {"power", &evo_integer_type, offsetof (EvoStepsParameters, last_power), .carried = TRUE,
     .hidden = TRUE},
    {"seed", &evo_seed_type, offsetof (EvoStepsParameters, seed),
     .help = N_ ("A file, - for standard input, or rows such as 1,1,1/0,1,0 (default 1)"), "GRID",
     .carried = TRUE, .idle_in = EVO_OUTLET_TIP, .control = EVO_CONTROL_GRID, .label = N_ ("Seed"),
     .hint = N_ ("What it grows from")},
    {"wrap", &evo_choice_type, offsetof (EvoStepsParameters, wrap), .choices = evo_wrap_names,
     .help = N_ ("Evolve it on a cylinder or a torus, by joining its edges: x, y or both"), "W",
     .control = EVO_CONTROL_CHOICE, .label = N_ ("Wrap"), .choice_labels = edges,
     .is_detail = TRUE},
    {NULL},
};

const EvoKind evo_kind_steps = {
    .name = "steps",
    .label = N_ ("Steps"),
    .hint = N_ ("Each step makes every cell a small fractal"),
    .file_name = "evo",
    .size = sizeof (EvoStepsParameters),
    .fields = fields,
    .page = EVO_PAGE_EVOLVE,
    .needs_prime = N_ ("evolution"),
    .uses_stencil = TRUE,
    .evolves = TRUE,
    .swept_field = "steps",
    .moment_name = N_ ("Step %s"),
    .sweep_name = N_ ("The steps"),
    .strip_name = N_ ("A strip of steps"),
    .build = build,
    .describe_live = describe_live,
    .validate = validate,
    .erase = erase,
    .check_by_identity = check_by_identity,
    .get_period = get_period,
    .add_overlays = add_overlays,
    .prepare_loop = prepare_loop,
    .name_file = name_file,
    .begin = begin,
    .repair = repair,
    .find = find,
    .fit_sweep = evo_fit_sweep_of_steps,
    .has_levels = TRUE,
};
