#include "scene/kinds/shadows/evo-shadow-edits.h"

#include "compute/backwards/evo-shadow.h"
#include "compute/pattern/evo-nonzero-cells.h"
#include "scene/kinds/shadows/evo-kind-shadows.h"

#define ROOM_ROUND_LIGHTS 7 /* cells in sight, to place more lights in */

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
  evo_document_edit (document, EVO_PAGE_BOARD,
                     &(EvoEdit){change_light, EVO_EDIT_DATA ((LightChange){at, at, amount})});
}

void evo_edit_move_light (EvoDocument *document, EvoPoint from, EvoPoint to) {
  evo_document_edit (
      document, EVO_PAGE_BOARD,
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
  evo_rect_set_small (&scene->region, 0, 0, lights->len == 0, lights->len == 0);
  for (guint i = 0; i < lights->len; i++) {
    const EvoPoint *at = &g_array_index (lights, EvoNonzeroCell, i).at;
    evo_rect_include (&scene->region, &(EvoRect){at->x, at->y, 1, 1});
  }
  evo_rect_grow (&scene->region, ROOM_ROUND_LIGHTS);
  return evo_scene_place_lights (scene, lights, error);
}

static void clear_pattern (void *pattern) {
  evo_pattern_set (pattern, NULL);
}

void evo_edit_cast_shadows (EvoDocument *document, EvoPattern *lights) {
  EvoPattern *held = evo_pattern_ref (lights);
  evo_document_edit (document, EVO_PAGE_BOARD,
                     &(EvoEdit){take_lights, .data = (void *) &held, sizeof (EvoPattern *),
                                clear_pattern, .slow = TRUE, .reframes = TRUE, .replaces = TRUE});
}
