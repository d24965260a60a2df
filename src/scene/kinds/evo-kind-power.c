#include "scene/kinds/evo-kind-power.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-power.h"
#include "compute/pattern/evo-crop.h"
#include "compute/pattern/evo-lights.h"
#include "scene/evo-field-types.h"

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

void evo_scene_get_power_limit (const EvoScene *scene, fmpz *limit) {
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
static void dress (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  view->marked = scene->lights || evo_number_get_exponent (power_of (scene), scene->modulus) > 0;
}

static void name_file (const EvoScene *scene, GString *name) {
  g_autofree char *digits = evo_number_to_string (power_of (scene));
  g_string_append_printf (name, "-m%.20s", digits);
}

static void follow (EvoScene *scene, const EvoScene *before) {
  g_auto (fmpz) limit = 0;
  evo_scene_get_power_limit (scene, &limit);
  if (fmpz_cmp (power_of (scene), &limit) > 0)
    fmpz_set (power_of (scene), &limit);
}

static const EvoField fields[] = {
    {"steps", &evo_count_type, offsetof (EvoPowerParameters, last_step), .most = EVO_MAX_STEPS,
     .carried = TRUE, .hidden = TRUE},
    {"power", &evo_integer_type, offsetof (EvoPowerParameters, power),
     .help = N_ ("Or multiply the seed by g^M, with any modulus"), "M", .chooses_kind = TRUE,
     .carried = TRUE},
    {"seed", &evo_seed_type, offsetof (EvoPowerParameters, seed),
     .help = N_ ("A file, - for standard input, or rows such as 1,1,1/0,1,0 (default 1)"), "GRID",
     .carried = TRUE},
    {NULL},
};

const EvoKind evo_kind_power = {
    .name = "power",
    .size = sizeof (EvoPowerParameters),
    .fields = fields,
    .page = EVO_PAGE_EVOLVE,
    .uses_stencil = TRUE,
    .swept_field = "power",
    .moment_name = N_ ("Power %s"),
    .sweep_name = N_ ("The powers"),
    .strip_name = N_ ("A strip of powers"),
    .build = build,
    .validate = validate,
    .builds_slowly = builds_slowly,
    .outline = outline,
    .build_next = build_next,
    .check_by_identity = check_by_identity,
    .dress = dress,
    .name_file = name_file,
    .follow = follow,
};
