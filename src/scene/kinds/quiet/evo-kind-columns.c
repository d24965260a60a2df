#include "scene/kinds/quiet/evo-kind-columns.h"

#include "compute/quiet/evo-columns.h"
#include "scene/evo-field-types.h"

#include <math.h>

#define FIRST_PERIOD 12

static gboolean validate (const EvoScene *scene, GError **error) {
  g_autoptr (EvoGrid) columns = evo_seed_get_grid (evo_scene_as_columns (scene)->columns);
  return evo_columns_check (columns, error);
}

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  return evo_columns_new (evo_scene_as_columns (scene)->columns, scene->modulus);
}

/* All the columns in sight are computed before the first row is drawn, so their number is
 * limited. */
static gboolean check_view (const EvoScene *scene, const EvoView *view, GError **error) {
  g_auto (EvoRect) sight = {0};
  evo_view_get_sight (view, view->pattern, &sight);
  const double cell = evo_view_get_cell_pixels (view);
  const double gap = pow (scene->modulus, scene->erasures) / CLAMP (cell, 1 / EVO_FAR, 1);
  const size_t most =
      evo_columns_count_affordable (evo_scene_as_columns (scene)->columns->rows, gap);
  if (evo_number_clamp (&sight.width, (size_t) view->width) <= most)
    return TRUE;
  return evo_refuse (
      error, _ ("a picture of this column chase can show up to %zu columns that are so far apart"),
      most);
}

static void begin (EvoScene *scene) {
  g_autoptr (EvoGrid) columns = evo_grid_new (FIRST_PERIOD, 2);
  evo_grid_set (columns, 0, 1, 1);
  evo_grid_replace (&evo_scene_as_columns (scene)->columns, columns);
}

static const EvoField fields[] = {
    {"columns", &evo_seed_type, offsetof (EvoColumnsParameters, columns), .key = "seed",
     .help = N_ ("Or chase two columns left and right"), "GRID", .most = EVO_MAX_COLUMN_PERIOD,
     .chooses_kind = TRUE, .control = EVO_CONTROL_ROWS, .label = N_ ("Two Columns"),
     .hint = N_ ("They repeat up and down, and force all the others")},
    {NULL},
};

const EvoKind evo_kind_columns = {
    .name = "columns",
    .label = N_ ("Columns"),
    .hint = N_ ("Chase two columns left and right"),
    .size = sizeof (EvoColumnsParameters),
    .fields = fields,
    .page = EVO_PAGE_QUIET,
    .build = build,
    .validate = validate,
    .check_view = check_view,
    .begin = begin,
};
