#include "scene/kinds/evolve/evo-evolve-edits.h"

#include "compute/base/evo-prime.h"
#include "scene/kinds/evolve/evo-kind-power.h"
#include "scene/kinds/evolve/evo-kind-steps.h"

typedef struct {
  EvoGrid *grid;
  EvoCell modulus;
  gboolean to_evolve;
  EvoStencil stencil;
  EvoWrap wrap;
  unsigned step; /* to evolve it to; with 0, the present step or else the first */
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
    evo_scene_as_steps (scene)->step =
        seed->step > 0 ? seed->step : MAX (evo_scene_as_steps (scene)->step, 1);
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

static void submit (EvoDocument *document, NewSeed seed) {
  evo_grid_ref (seed.grid);
  evo_document_edit (
      document, EVO_PAGE_EVOLVE,
      &(EvoEdit){take_seed, EVO_EDIT_DATA (seed), clear_seed, .reframes = TRUE, .replaces = TRUE});
  evo_document_turn_to (document, EVO_PAGE_EVOLVE);
}

void evo_edit_take_seed (EvoDocument *document, EvoGrid *grid, EvoCell modulus,
                         const EvoStencil *stencil, EvoWrap wrap) {
  submit (document, (NewSeed){grid, modulus, stencil != NULL,
                              stencil != NULL ? *stencil : (EvoStencil){0}, .wrap = wrap});
}

void evo_edit_evolve_seed (EvoDocument *document, EvoGrid *grid, EvoCell modulus, unsigned step) {
  submit (document, (NewSeed){grid, modulus, TRUE, .step = step});
}
