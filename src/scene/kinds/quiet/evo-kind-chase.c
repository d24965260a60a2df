#include "scene/kinds/quiet/evo-kind-chase.h"

#include "compute/analysis/evo-shapes.h"
#include "compute/base/evo-prime.h"
#include "compute/quiet/evo-half-plane.h"
#include "scene/evo-field-types.h"
#include "scene/evo-settle.h"
#include "scene/findings/evo-findings.h"

typedef struct {
  unsigned clicks;   /* not reduced, so that it outlasts a change of modulus */
  gboolean by_shape; /* mod 2, colours each cell by the connected shape that it is in */
} Chase;

static Chase *chase_of (const EvoScene *scene) {
  return evo_scene_as (scene, &evo_kind_chase);
}

static gboolean shapes_act (const EvoScene *scene, EvoOutlet outlet, GError **why) {
  return (scene->modulus == 2 && !evo_scene_uses (scene, "lights", outlet)) ||
         evo_refuse (why, _ ("shapes are found only in the clicks of a chase with 2 colours"));
}

static gboolean shows_shapes (const EvoScene *scene) {
  return evo_scene_uses (scene, "by-shape", EVO_OUTLET_SCENE);
}

static gboolean validate (const EvoScene *scene, GError **error) {
  return evo_prime_require (scene->modulus, _ ("the half-plane chase"), error);
}

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  return evo_half_plane_new (scene->modulus, (EvoCell) (chase_of (scene)->clicks % scene->modulus));
}

static void add_overlays (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  if (!shows_shapes (scene))
    return;
  g_autoptr (EvoPattern) clicks = view->pattern;
  view->pattern = evo_shapes_new (clicks);
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  const EvoWindowCheck *check = &findings->in_window;
  EvoReport *report = &findings->report;
  evo_findings_look_in_window (findings, NULL, shows_shapes (findings->scene));
  if (check->lit == 0)
    evo_report_take_headline (
        report, g_strdup (_ ("These clicks go on for ever, and change no light here")));
  if (check->lit == 1)
    evo_text_add (&report->details, " ", _ ("That is above the edge."));
  if (check->has_shapes)
    evo_text_add (&report->details, " ",
                  _ ("Cells in T’s (colour 1): %zu. In dominoes (colour 2): %zu. In any other "
                     "shape (colour 3): %zu."),
                  check->in_shape[EVO_SHAPE_T], check->in_shape[EVO_SHAPE_DOMINO],
                  check->in_shape[EVO_SHAPE_OTHER]);
}

static void begin (EvoScene *scene) {
  chase_of (scene)->clicks = 1;
}

/* If the new prime divides the clicks, the pattern would be all 0. */
static void repair (EvoScene *scene, const EvoScene *before) {
  Chase *chase = chase_of (scene);
  scene->modulus = (EvoCell) evo_prime_nearest (scene->modulus);
  if (scene->modulus != before->modulus && chase->clicks % scene->modulus == 0)
    chase->clicks = 1;
}

/* Any whole number will do, such as -1 or 3^40. A scene keeps a number that a greater prime set. */
static gboolean read_clicks (const EvoField *field, void *value, const char *text,
                             const EvoFieldSource *source, GError **error) {
  g_auto (fmpz) clicks = 0;
  if (!evo_integer_type.read (field, &clicks, text, source, error))
    return FALSE;
  const gboolean is_kept = source->options == NULL && fmpz_sgn (&clicks) >= 0 &&
                           fmpz_cmp_ui (&clicks, EVO_MAX_MODULUS) < 0;
  *(unsigned *) value =
      (unsigned) fmpz_fdiv_ui (&clicks, is_kept ? EVO_MAX_MODULUS : source->scene->modulus);
  return TRUE;
}

static char *write_clicks (const EvoField *field, const void *value, gboolean as_option) {
  return evo_count_type.write (field, value, as_option);
}

static const EvoFieldType clicks_type = {sizeof (unsigned), .read = read_clicks,
                                         .write = write_clicks};

static const EvoField fields[] = {
    {"chase", &clicks_type, offsetof (Chase, clicks), .key = "seed",
     .help = N_ ("Or chase K0 clicks down the half-plane"), "K0", .chooses_kind = TRUE,
     .fallback = "1", .control = EVO_CONTROL_COLOUR, .label = N_ ("First Clicks"),
     .hint = N_ ("On one cell of the top row")},
    {"by-shape", &evo_flag_type, offsetof (Chase, by_shape), "View",
     .help = N_ ("Colour that chase mod 2 by its connected shapes"), .use = EVO_USE_PICTURE,
     .control = EVO_CONTROL_SWITCH, .label = N_ ("Colour by Shape"),
     .hint = N_ ("Tell the groups of clicks apart"), .acts = shapes_act},
    {NULL},
};

const EvoKind evo_kind_chase = {
    .name = "chase",
    .label = N_ ("Half-Plane"),
    .hint = N_ ("Chase one click down from a top edge"),
    .size = sizeof (Chase),
    .fields = fields,
    .page = EVO_PAGE_QUIET,
    .needs_prime = N_ ("the half-plane chase"),
    .build = build,
    .validate = validate,
    .add_overlays = add_overlays,
    .begin = begin,
    .repair = repair,
    .find = find,
    .has_levels = TRUE,
};
