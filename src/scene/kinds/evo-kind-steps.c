#include "scene/kinds/evo-kind-steps.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-erasure.h"
#include "compute/evolution/evo-evolution.h"
#include "io/options/evo-board-name.h"
#include "scene/evo-field-types.h"

EvoPattern *evo_scene_get_seed_pattern (const EvoScene *scene) {
  EvoGrid **seed = evo_scene_find_value (scene, "seed");
  g_autoptr (EvoGrid) grid = evo_seed_get_grid (*seed);
  return evo_grid_to_pattern_with (grid, scene->modulus, &scene->stencil);
}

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

static EvoCheck *check_by_identity (const EvoScene *scene, EvoProgress *progress) {
  const EvoStepsParameters *self = evo_scene_as_steps (scene);
  g_autoptr (EvoPattern) seed = evo_scene_get_seed_pattern (scene),
                         wrapped = evo_evolution_new_wrapped (seed, 0, self->wrap);
  return self->step > 0 ? evo_check_evolution (wrapped, self->step, progress) : NULL;
}

static EvoWrap get_period (const EvoScene *scene, EvoRect *period) {
  if (evo_scene_as_steps (scene)->wrap == EVO_WRAP_NONE)
    return EVO_WRAP_NONE;
  g_autoptr (EvoPattern) pattern = build (scene, NULL);
  evo_rect_set (period, evo_pattern_get_bounds (pattern));
  return evo_pattern_get_wrap (pattern);
}

static void dress (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  view->marked = scene->lights;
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

static void name_file (const EvoScene *scene, GString *name) {
  g_string_append_printf (name, "-n%u", evo_scene_as_steps (scene)->step);
}

static void begin (EvoScene *scene) {
  scene->modulus = 5;
  scene->both = TRUE;
  evo_scene_as_steps (scene)->step = 3;
}

/* Step 0 is the seed itself, which needs no prime. */
static void follow (EvoScene *scene, const EvoScene *before) {
  if (evo_scene_as_steps (scene)->wrap != EVO_WRAP_NONE)
    scene->erasures = 0;
  if (evo_scene_as_steps (scene)->step > 0)
    scene->modulus = (EvoCell) MIN (evo_prime_nearest (scene->modulus),
                                    evo_stencil_get_largest_prime (&scene->stencil));
}

static const EvoField fields[] = {
    {"steps", &evo_count_type, offsetof (EvoStepsParameters, step), .most = EVO_MAX_STEPS,
     .help = N_ ("Evolve the seed N times, up to 1000 (default 1, or 0 with --seed)"), "N", 'n',
     .chooses_kind = TRUE, .carried = TRUE},
    {"power", &evo_integer_type, offsetof (EvoStepsParameters, last_power), .carried = TRUE,
     .hidden = TRUE},
    {"seed", &evo_seed_type, offsetof (EvoStepsParameters, seed),
     .help = N_ ("A file, - for standard input, or rows such as 1,1,1/0,1,0 (default 1)"), "GRID",
     .carried = TRUE, .idle_in = EVO_OUTLET_TIP},
    {"wrap", &evo_choice_type, offsetof (EvoStepsParameters, wrap), .choices = evo_wrap_names,
     .help = N_ ("Evolve it on a cylinder or a torus, by joining its edges: x, y or both"), "W"},
    {NULL},
};

const EvoKind evo_kind_steps = {
    .name = "steps",
    .file_name = "evo",
    .size = sizeof (EvoStepsParameters),
    .fields = fields,
    .page = EVO_PAGE_EVOLVE,
    .uses_stencil = TRUE,
    .evolves = TRUE,
    .swept_field = "steps",
    .moment_name = N_ ("Step %s"),
    .sweep_name = N_ ("The steps"),
    .strip_name = N_ ("A strip of steps"),
    .build = build,
    .validate = validate,
    .erase = erase,
    .check_by_identity = check_by_identity,
    .get_period = get_period,
    .dress = dress,
    .prepare_loop = prepare_loop,
    .name_file = name_file,
    .begin = begin,
    .follow = follow,
};
