#include "scene/kinds/shadows/evo-kind-shadows.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-power.h"
#include "compute/pattern/evo-lights.h"
#include "compute/backwards/evo-shadow.h"
#include "scene/evo-field-types.h"
#include "scene/findings/evo-findings.h"
#include "scene/kinds/evolve/evo-kind-steps.h"

#define MAX_SIDE 1024 /* of the grid of lights */
#define FARTHEST_CORNER 1000000

static EvoGrid *get_lights (const EvoScene *scene) {
  return evo_seed_get_grid (evo_scene_as_shadows (scene)->lights);
}

static EvoRect get_rect (const EvoScene *scene) {
  const EvoShadowParameters *self = evo_scene_as_shadows (scene);
  g_autoptr (EvoGrid) lights = get_lights (scene);
  return (EvoRect){self->left, self->top, (slong) lights->columns, (slong) lights->rows};
}

GArray *evo_scene_list_placed_lights (const EvoScene *scene) {
  const EvoRect rect = get_rect (scene);
  g_autoptr (EvoGrid) lights = get_lights (scene);
  GArray *list = evo_nonzero_cells_new ();
  for (size_t k = 0; k < lights->rows * lights->columns && list->len <= EVO_MAX_SHADOWS; k++)
    if (lights->cells[k] != 0 && lights->cells[k] % scene->modulus != 0)
      evo_nonzero_cells_add (list, &(fmpz){rect.x + (slong) (k % lights->columns)},
                             &(fmpz){rect.y + (slong) (k / lights->columns)},
                             lights->cells[k] % scene->modulus);
  return list;
}

static gboolean refuse_spread (GError **error) {
  return evo_refuse (
      error,
      _ ("the lights must lie within %d cells of each other, and within a million of (0, 0)"),
      MAX_SIDE);
}

static gboolean is_too_spread (const EvoRect *rect) {
  return fmpz_cmp_ui (&rect->width, MAX_SIDE) > 0 || fmpz_cmp_ui (&rect->height, MAX_SIDE) > 0 ||
         fmpz_cmpabs (&rect->x, &(fmpz){FARTHEST_CORNER}) > 0 ||
         fmpz_cmpabs (&rect->y, &(fmpz){FARTHEST_CORNER}) > 0;
}

gboolean evo_scene_place_lights (EvoScene *scene, const GArray *lights, GError **error) {
  EvoShadowParameters *self = evo_scene_as_shadows (scene);
  const EvoNonzeroCell *all = (const EvoNonzeroCell *) lights->data;
  g_auto (EvoRect) extent = {0};
  for (guint i = 0; i < lights->len; i++)
    evo_rect_include (&extent, &(EvoRect){all[i].at.x, all[i].at.y, 1, 1});
  if (is_too_spread (&extent))
    return refuse_spread (error);
  g_autoptr (EvoGrid) grid =
      evo_grid_new ((size_t) MAX (extent.height, 1), (size_t) MAX (extent.width, 1));
  for (guint i = 0; i < lights->len; i++) {
    EvoCell *cell = &grid->cells[(all[i].at.y - extent.y) * extent.width + all[i].at.x - extent.x];
    *cell = (EvoCell) ((*cell + all[i].value) % scene->modulus);
  }
  const EvoRect lit = evo_grid_find_extent (grid, scene->modulus);
  g_autoptr (EvoGrid) trimmed =
      evo_grid_cut_rect (grid, lit.width > 0 ? lit : (EvoRect){0, 0, 1, 1});
  evo_grid_replace (&self->lights, trimmed);
  fmpz_set_si (&self->left, extent.x + lit.x);
  fmpz_set_si (&self->top, extent.y + lit.y);
  return TRUE;
}

EvoGrid *evo_scene_divide_lights (const EvoScene *scene) {
  g_autoptr (EvoGrid) lights = get_lights (scene),
                      clicks = evo_divide_lights (lights, scene->modulus);
  return clicks != NULL ? evo_grid_trim (clicks, scene->modulus) : NULL;
}

static unsigned count_lights (const EvoScene *scene) {
  g_autoptr (GArray) lights = evo_scene_list_placed_lights (scene);
  return lights->len;
}

static gboolean validate (const EvoScene *scene, GError **error) {
  const EvoRect rect = get_rect (scene);
  if (is_too_spread (&rect))
    return refuse_spread (error);
  if (count_lights (scene) > EVO_MAX_SHADOWS)
    return evo_refuse (error, _ ("there may be up to %d lights to leave"), EVO_MAX_SHADOWS);
  if (!evo_stencil_is_plus (&scene->stencil))
    return evo_refuse (error, _ ("lights are chased back to their clicks only with the plus"));
  if (scene->erasures > 0)
    return evo_refuse (error, _ ("these clicks cannot be erased; make them a seed first"));
  if (evo_scene_as_shadows (scene)->step > 0)
    return evo_prime_require (scene->modulus, _ ("evolution"), error);
  return scene->modulus <= EVO_MAX_DEEP_MODULUS || evo_is_prime (scene->modulus) ||
         evo_refuse (error, _ ("shadows need a prime number of colours, or any up to %d"),
                     EVO_MAX_DEEP_MODULUS);
}

static EvoPattern *build_step_0 (const EvoScene *scene) {
  const EvoRect rect = get_rect (scene);
  g_autoptr (EvoGrid) lights = get_lights (scene);
  return evo_shadows_new (lights, &(EvoPoint){rect.x, rect.y}, scene->modulus);
}

/* Spreading the lights p^n apart evolves their clicks by n steps. */
static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  g_autoptr (EvoPattern) first = build_step_0 (scene);
  return evo_evolution_new (first, evo_scene_as_shadows (scene)->step);
}

/* Endless clicks are first cut off a few cells outside the placed lights. The cut leaves false
 * lights along its edge, so the result is cropped to the rectangle of the placed ones. */
static EvoPattern *build_lights (const EvoScene *scene, EvoPattern *clicks) {
  if (evo_pattern_get_bounds (clicks) != NULL)
    return evo_lights_new (clicks);
  const EvoRect rect = get_rect (scene);
  g_auto (EvoRect) spread = {0};
  g_auto (fmpz) q = 0;
  g_autoptr (EvoPattern)
      first = build_step_0 (scene),
      near =
          evo_crop_new (first, &(EvoRect){rect.x - 3, rect.y - 3, rect.width + 6, rect.height + 6}),
      evolved = evo_evolution_new (near, evo_scene_as_shadows (scene)->step),
      lights = evo_lights_new (evolved);
  evo_number_set_power (&q, scene->modulus, evo_scene_as_shadows (scene)->step);
  evo_rect_set_small (&spread, rect.x, rect.y, (size_t) rect.width - 1, (size_t) rect.height - 1);
  for (fmpz *const *part =
           (fmpz *const[]){&spread.x, &spread.y, &spread.width, &spread.height, NULL};
       *part != NULL; part++)
    fmpz_mul (*part, *part, &q);
  fmpz_add_ui (&spread.width, &spread.width, 1);
  fmpz_add_ui (&spread.height, &spread.height, 1);
  return evo_crop_new (lights, &spread);
}

static void add_overlays (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  view->screen.marked = scene->lights;
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  const EvoScene *scene = findings->scene;
  const unsigned lit = count_lights (scene), step = evo_scene_as_shadows (scene)->step;
  EvoReport *report = &findings->report;
  g_autofree char *subject = step > 0 ? g_strdup_printf (_ ("step %u"), step) : NULL;
  if (evo_pattern_get_bounds (findings->cells) == NULL) {
    report->headline = lit == 1
                           ? g_strdup (_ ("This light needs clicks without end"))
                           : g_strdup_printf (_ ("These %u lights need clicks without end"), lit);
    report->setting = evo_describe_game (scene->modulus);
    evo_text_add (&report->setting, " · ", _ ("each light casts a shadow of clicks"));
    report->method = g_strdup (_ ("The lights were chased down from the top. Finitely many clicks "
                                  "would have to end above the lowest light, and these do not."));
    return;
  }
  evo_findings_count_lights (findings, scene, findings->cells, progress);
  evo_findings_report_lights (findings, subject, progress);
  report->ticked = lit > 0;
  evo_report_take_headline (
      report, lit > 0
                  ? g_strdup_printf (
                        _ ("The shadows cancel: finitely many clicks leave these %u lights"), lit)
                  : g_strdup (_ ("No light is placed, so there are no clicks")));
}

static int64_t measure (const EvoScene *scene, const char *name, const EvoPoint *cell) {
  if (g_str_equal (name, "cancelled")) {
    g_autoptr (EvoGrid) clicks = evo_scene_divide_lights (scene);
    return clicks != NULL;
  }
  return g_str_equal (name, "lit") ? (int64_t) count_lights (scene) : -1;
}

static void name_file (const EvoScene *scene, GString *name) {
  g_string_append_printf (name, "-n%u", evo_scene_as_shadows (scene)->step);
}

static void begin (EvoScene *scene) {
  evo_scene_as_shadows (scene)->lights = evo_grid_new_single (1);
}

static void repair (EvoScene *scene, const EvoScene *before) {
  if (before->kind != scene->kind) {
    scene->stencil = (EvoStencil){0};
    scene->erasures = 0;
  }
  if (evo_scene_as_shadows (scene)->step > 0 || scene->modulus > EVO_MAX_DEEP_MODULUS)
    scene->modulus = (EvoCell) evo_prime_nearest (scene->modulus);
}

static const EvoField fields[] = {
    {"leave", &evo_seed_type, offsetof (EvoShadowParameters, lights),
     .help = N_ ("Or take the clicks that leave just these lights"), "GRID", .chooses_kind = TRUE,
     .fallback = "1"},
    {"steps", &evo_count_type, offsetof (EvoShadowParameters, step), .most = EVO_MAX_STEPS,
     .help = N_ ("Spread those lights p^N apart"), "N", 'n', .label = N_ ("Step"),
     .hint = N_ ("Play Through the Steps")},
    {"left", &evo_integer_type, .offset = offsetof (EvoShadowParameters, left)},
    {"top", &evo_integer_type, .offset = offsetof (EvoShadowParameters, top)},
    {NULL},
};

const EvoKind evo_kind_shadows = {
    .name = "shadows",
    .size = sizeof (EvoShadowParameters),
    .fields = fields,
    .page = EVO_PAGE_BOARD,
    .uses_stencil = TRUE,
    .has_levels = TRUE,
    .may_be_endless = TRUE,
    .swept_field = "steps",
    .moment_name = N_ ("Step %s"),
    .sweep_name = N_ ("The steps"),
    .strip_name = N_ ("A strip of steps"),
    .build = build,
    .validate = validate,
    .build_lights = build_lights,
    .add_overlays = add_overlays,
    .name_file = name_file,
    .find = find,
    .measure = measure,
    .fit_sweep = evo_fit_sweep_of_steps,
    .begin = begin,
    .repair = repair,
};
