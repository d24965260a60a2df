/* A finite kind for tests: square rings round (0, 0), whose values count up from 1. */
#include "compute/pattern/evo-pattern.h"
#include "scene/evo-field-types.h"
#include "scene/evo-scene.h"

typedef struct {
  unsigned rings;
  gboolean hollow;
} Rings;

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  const Rings *self = scene->parameters;
  const int reach = (int) self->rings, side = 2 * reach + 1;
  g_autoptr (EvoGrid) grid = evo_grid_new (side, side);
  for (int i = 0; i < side * side; i++) {
    const int ring = MAX (ABS (i / side - reach), ABS (i % side - reach));
    grid->cells[i] = ring == 0 && self->hollow ? 0 : (ring + 1) % scene->modulus;
  }
  g_autoptr (EvoPattern) cells = evo_grid_to_pattern (grid, scene->modulus);
  return evo_shift_new (cells, &(EvoPoint){-reach, -reach});
}

static const EvoField fields[] = {
    {"rings", &evo_count_type, offsetof (Rings, rings), .most = 99, .help = "So many rings", "N",
     .chooses_kind = TRUE, .label = "Rings"},
    {"hollow", &evo_flag_type, offsetof (Rings, hollow), .help = "Leave out their middle",
     .control = EVO_CONTROL_SWITCH, .label = "Hollow"},
    {NULL},
};

const EvoKind evo_kind_rings = {
    .name = "rings",
    .label = "Rings",
    .size = sizeof (Rings),
    .fields = fields,
    .swept_field = "rings",
    .build = build,
};
