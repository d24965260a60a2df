/* An infinite kind for tests: a line of clicks after each gap, for ever. It has its own headline.
 */
#include "compute/pattern/evo-repeat.h"
#include "scene/evo-field-types.h"
#include "scene/findings/evo-findings.h"

typedef struct {
  unsigned gap, clicks;
  enum { UPRIGHT, LEVEL } way;
} Stripes;

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  const Stripes *self = scene->parameters;
  g_autoptr (EvoGrid) period = evo_grid_new (self->gap + 1, self->gap + 1);
  for (size_t i = 0; i <= self->gap; i++)
    evo_grid_set (period, self->way == UPRIGHT ? i : 0, self->way == UPRIGHT ? 0 : i,
                  (self->clicks + 1) % scene->modulus);
  return evo_repeat_new (period, scene->modulus);
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  const Stripes *self = findings->scene->parameters;
  g_autofree char *subject = g_strdup_printf ("stripes %u apart", self->gap + 1);
  evo_findings_look_in_window (findings, subject, FALSE);
}

static const char *const ways[] = {"upright", "level", NULL};

static const EvoField fields[] = {
    {"gap", &evo_count_type, offsetof (Stripes, gap), .most = 9, .help = "Between the stripes", "N",
     .chooses_kind = TRUE, .label = "Gap"},
    {"extra", &evo_count_type, offsetof (Stripes, clicks), .most = 9, .help = "More clicks on each",
     "N", .control = EVO_CONTROL_NUMBER, .label = "Extra Clicks"},
    {"way", &evo_choice_type, offsetof (Stripes, way), .choices = ways, .help = "How they run", "W",
     .control = EVO_CONTROL_CHOICE, .label = "Way"},
    {NULL},
};

const EvoKind evo_kind_stripes = {
    .name = "stripes",
    .label = "Stripes",
    .size = sizeof (Stripes),
    .fields = fields,
    .swept_field = "gap",
    .build = build,
    .find = find,
};
