#include "scene/kinds/evolve/evo-kind-layer.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-kernel.h"
#include "compute/evolution/evo-layer.h"
#include "render/chart/evo-octahedron.h"
#include "scene/evo-field-types.h"
#include "scene/evo-sides.h"
#include "scene/evo-sweep.h"
#include "scene/findings/evo-findings.h"

#include <math.h>

#define MOST_COUNTED_SOLID 128 /* the largest p^step whose octahedron is clicked out */
#define LEAST_SLID_LAYERS 48

static fmpz *depth_of (const EvoScene *scene) {
  return &evo_scene_as_layer (scene)->depth;
}

static gboolean validate (const EvoScene *scene, GError **error) {
  return (evo_stencil_is_plus (&scene->stencil) ||
          evo_refuse (error, _ ("a layer needs the plus as the move"))) &&
         evo_layer_check (scene->modulus, depth_of (scene), error);
}

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  return evo_layer_new (scene->modulus, depth_of (scene));
}

static void report_solid (EvoReport *report, const EvoScene *scene, EvoProgress *progress) {
  const unsigned step = evo_layer_get_step (scene->modulus, depth_of (scene)),
                 counted_step = pow (scene->modulus, step) <= MOST_COUNTED_SOLID ? step : 1,
                 lit = (unsigned) evo_layer_count_solid_lights (scene->modulus, counted_step,
                                                                progress);
  report->ticked = lit == 7;
  report->headline =
      report->ticked ? g_strdup (_ ("One layer of a solid that leaves only seven lights on"))
                     : g_strdup_printf (_ ("One layer of a solid that leaves %u lights on"), lit);
  report->setting = evo_describe_game (scene->modulus);
  evo_text_add (&report->setting, " · ", "%s", _ ("in space"));
  evo_text_add (&report->setting, " · ", "%s",
                step == counted_step ? _ ("counted cell by cell") : _ ("derived from step 1"));
  report->details = g_strdup (
      _ ("In space a click changes seven cells, and each step is an octahedron of clicks. "
         "The layers are counted down from its tip, and each puts out the lights of the one above. "
         "The seven are at its centre and just past its six tips."));
  report->method = g_strdup_printf (
      _ ("Checked by clicking every cell of the octahedron of step %u."), counted_step);
}

static char *explain_check (const EvoScene *scene) {
  return g_strdup (
      _ ("One layer was clicked alone, on a flat board. In the solid, the layers above and "
         "below it put these lights out."));
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  const EvoScene *scene = findings->scene;
  g_autofree char *depth = evo_number_abbreviate (depth_of (scene)), *alone = explain_check (scene);
  evo_findings_take_notation (
      findings, g_strdup_printf ("<i>L</i><sub>%s</sub> mod %u", depth, scene->modulus),
      _ ("L is one layer of the solid, and the small number says which."));
  if (scene->erasures == 0 && evo_scene_get_sides (scene) == EVO_SIDES_CLICKS) {
    report_solid (&findings->report, scene, progress);
    return;
  }
  evo_findings_count_lights (findings, scene, findings->cells, progress);
  evo_findings_report_lights (findings, _ ("one layer, clicked alone on a flat board"), progress);
  evo_text_add (&findings->report.details, "\n", "%s", alone);
}

/* The slider runs from the tip of an octahedron to its middle, which is layer q − 1. The best
 * layers are half and three quarters of the way there, so those are marked. */
static void fit_sweep (const EvoScene *scene, const EvoView *view, EvoSweep *sweep) {
  const EvoCell p = scene->modulus;
  evo_number_set_power (&sweep->high, p,
                        MAX (evo_layer_get_step (p, depth_of (scene)),
                             evo_layer_get_step (p, &(fmpz){LEAST_SLID_LAYERS})));
  fmpz_sub_ui (&sweep->high, &sweep->high, 1);
  if (fmpz_cmp (&sweep->high, &sweep->most) > 0)
    fmpz_set (&sweep->high, &sweep->most);
  fmpz_set (&sweep->end, &sweep->high);
  for (ulong quarters = 2; quarters <= 3; quarters++) {
    fmpz *mark = &sweep->marks[sweep->mark_count++];
    fmpz_mul_ui (mark, &sweep->high, quarters);
    fmpz_fdiv_q_ui (mark, mark, 4);
  }
}

static void name_file (const EvoScene *scene, GString *name) {
  g_autofree char *digits = evo_number_to_string (depth_of (scene));
  g_string_append_printf (name, "-d%.20s", digits);
}

/* Three quarters of the way down step 3. */
static void begin (EvoScene *scene) {
  scene->modulus = 5;
  fmpz_set_ui (depth_of (scene), 93);
}

/* One layer leaves so many lights that they would hide it. */
static void enter (EvoScene *scene) {
  scene->stencil = *EVO_PLUS;
  scene->lights = scene->both = FALSE;
}

static void repair (EvoScene *scene, const EvoScene *before) {
  scene->modulus = (EvoCell) MIN (evo_prime_nearest (scene->modulus), EVO_MAX_POWER_PRIME);
}

static const EvoField fields[] = {
    {"layer", &evo_integer_type, offsetof (EvoLayerParameters, depth),
     .help = N_ ("Or take layer D of the solid that leaves seven lights in space"), "D",
     .chooses_kind = TRUE, .label = N_ ("Layer"), .hint = N_ ("Play Through the Layers")},
    {NULL},
};

const EvoKind evo_kind_layer = {
    .name = "layer",
    .label = N_ ("Layers"),
    .hint = N_ ("In space a click reaches up and down too, and seven lights are left"),
    .size = sizeof (EvoLayerParameters),
    .fields = fields,
    .page = EVO_PAGE_EVOLVE,
    .needs_prime = N_ ("a layer"),
    .swept_field = "layer",
    .moment_name = N_ ("Layer %s"),
    .sweep_name = N_ ("The layers"),
    .strip_name = N_ ("A strip of layers"),
    .build = build,
    .validate = validate,
    .name_file = name_file,
    .begin = begin,
    .repair = repair,
    .find = find,
    .explain_check = explain_check,
    .fit_sweep = fit_sweep,
    .draw_sweep = evo_octahedron_draw,
    .enter = enter,
    .has_levels = TRUE,
};
