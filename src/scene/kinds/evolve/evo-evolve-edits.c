#include "scene/kinds/evolve/evo-evolve-edits.h"

#include "compute/base/evo-prime.h"
#include "compute/pattern/evo-nonzero-cells.h"
#include "compute/backwards/evo-shadow.h"
#include "scene/kinds/evolve/evo-kind-power.h"
#include "scene/kinds/evolve/evo-kind-shadows.h"
#include "scene/kinds/evolve/evo-kind-steps.h"

#define FIRST_GROWTH 2 /* steps, which show that a new seed grows */

typedef struct {
  EvoGrid *grid;
  EvoCell modulus;
  gboolean to_evolve;
  EvoStencil stencil;
  EvoWrap wrap;
} NewSeed;

static gboolean take_seed (EvoScene *scene, const void *data, EvoProgress *progress,
                           GError **error) {
  const NewSeed *seed = data;
  scene->modulus = seed->modulus;
  scene->erasures = 0;
  scene->lights = FALSE;
  if (seed->to_evolve) {
    scene->stencil = seed->stencil;
    evo_scene_set_kind (scene, &evo_kind_steps);
    evo_scene_as_steps (scene)->step = MAX (evo_scene_as_steps (scene)->step, 1);
    evo_scene_as_steps (scene)->wrap = seed->wrap;
  }
  if (evo_scene_find_field (scene, "seed") == NULL)
    evo_scene_set_kind (scene, &evo_kind_steps);
  /* Where this modulus cannot evolve, the seed is shown as it is. */
  if (scene->kind == &evo_kind_steps &&
      (!evo_is_prime (scene->modulus) ||
       !evo_stencil_check_prime (&scene->stencil, scene->modulus, NULL))) {
    evo_scene_set_kind (scene, &evo_kind_power);
    fmpz_zero (&evo_scene_as_power (scene)->power);
  }
  evo_grid_replace (evo_scene_find_value (scene, "seed"), seed->grid);
  return TRUE;
}

static void clear_seed (void *seed) {
  evo_grid_unref (((NewSeed *) seed)->grid);
}

void evo_edit_take_seed (EvoDocument *document, EvoGrid *grid, EvoCell modulus,
                         const EvoStencil *stencil, EvoWrap wrap) {
  const NewSeed seed = {evo_grid_ref (grid), modulus, stencil != NULL,
                        stencil != NULL ? *stencil : (EvoStencil){0}, wrap};
  evo_document_edit (
      document, EVO_PAGE_EVOLVE,
      &(EvoEdit){take_seed, EVO_EDIT_DATA (seed), clear_seed, .reframes = TRUE, .replaces = TRUE});
  evo_document_turn_to (document, EVO_PAGE_EVOLVE);
}

typedef struct {
  EvoPoint from, to; /* both small */
  int amount;        /* to add at `to`; or 0, to move the light at `from` there */
} LightChange;

/* A light that is moved onto another stays where it was. */
static gboolean change_light (EvoScene *scene, const void *data, EvoProgress *progress,
                              GError **error) {
  const LightChange *change = data;
  if (scene->kind != &evo_kind_shadows)
    return TRUE;
  g_autoptr (GArray) lights = evo_scene_list_placed_lights (scene);
  for (guint i = 0; change->amount == 0 && i < lights->len; i++) {
    EvoPoint *at = &g_array_index (lights, EvoNonzeroCell, i).at;
    if (evo_point_equal (at, &change->to))
      return TRUE;
    if (evo_point_equal (at, &change->from))
      evo_point_set (at, &change->to);
  }
  if (change->amount != 0)
    evo_nonzero_cells_add (lights, &change->to.x, &change->to.y,
                           (EvoCell) (scene->modulus + change->amount) % scene->modulus);
  return evo_scene_place_lights (scene, lights, error);
}

void evo_edit_add_light (EvoDocument *document, EvoPoint at, int amount) {
  evo_document_edit (document, EVO_PAGE_EVOLVE,
                     &(EvoEdit){change_light, EVO_EDIT_DATA ((LightChange){at, at, amount})});
}

void evo_edit_move_light (EvoDocument *document, EvoPoint from, EvoPoint to) {
  evo_document_edit (
      document, EVO_PAGE_EVOLVE,
      &(EvoEdit){change_light, EVO_EDIT_DATA ((LightChange){from, to, 0}), .merge_key = "leave"});
}

static gboolean take_lights (EvoScene *scene, const void *data, EvoProgress *progress,
                             GError **error) {
  EvoPattern *pattern = *(EvoPattern *const *) data;
  g_autoptr (GArray) lights = evo_nonzero_cells_find (pattern, EVO_MAX_SHADOWS);
  if (lights == NULL)
    return evo_refuse (error, _ ("there may be up to %d lights to leave"), EVO_MAX_SHADOWS);
  evo_scene_set_kind (scene, &evo_kind_shadows);
  scene->modulus = evo_pattern_get_modulus (pattern);
  scene->style = EVO_STYLE_CELLS;
  scene->lights = FALSE;
  scene->both = TRUE;
  evo_scene_as_shadows (scene)->step = 0;
  return evo_scene_place_lights (scene, lights, error);
}

static void clear_pattern (void *pattern) {
  evo_pattern_set (pattern, NULL);
}

void evo_edit_cast_shadows (EvoDocument *document, EvoPattern *lights) {
  EvoPattern *held = evo_pattern_ref (lights);
  evo_document_edit (document, EVO_PAGE_EVOLVE,
                     &(EvoEdit){take_lights, .data = (void *) &held, sizeof (EvoPattern *),
                                clear_pattern, .slow = TRUE, .reframes = TRUE, .replaces = TRUE});
  evo_document_turn_to (document, EVO_PAGE_EVOLVE);
}

static gboolean take_clicks (EvoScene *scene, const void *data, EvoProgress *progress,
                             GError **error) {
  g_autoptr (EvoGrid) clicks =
      scene->kind == &evo_kind_shadows ? evo_scene_divide_lights (scene) : NULL;
  if (clicks == NULL)
    return evo_refuse (error, _ ("the shadows do not cancel, so these clicks have no end"));
  const unsigned step = evo_scene_as_shadows (scene)->step;
  evo_scene_set_kind (scene, &evo_kind_steps);
  evo_scene_as_steps (scene)->step =
      step > 0 || !evo_is_prime (scene->modulus) ? step : FIRST_GROWTH;
  return take_seed (scene, &(NewSeed){.grid = clicks, scene->modulus}, progress, error);
}

void evo_edit_make_shadows_the_seed (EvoDocument *document) {
  evo_document_edit (document, EVO_PAGE_EVOLVE, &(EvoEdit){take_clicks, .reframes = TRUE});
}
