#include "scene/document/evo-edit.h"

#include "compute/base/evo-prime.h"
#include "scene/evo-scene-build.h"

/* Lowers the erasures to the most that the scene allows. If n are allowed then so are fewer, so it
 * bisects. */
static void keep_erasures_that_fit (EvoScene *scene) {
  unsigned fitting = 0;
  for (unsigned too_many = scene->erasures + 1; too_many - fitting > 1;) {
    scene->erasures = (fitting + too_many) / 2;
    if (evo_scene_validate (scene, NULL))
      fitting = scene->erasures;
    else
      too_many = scene->erasures;
  }
  scene->erasures = fitting;
}

static void repair (EvoScene *scene, const EvoScene *before) {
  if (scene->chart != NULL && scene->chart->needs_prime)
    scene->modulus = (EvoCell) evo_prime_nearest (scene->modulus);
  if (scene->kind->repair != NULL)
    scene->kind->repair (scene, before);
  if (scene->erasures == before->erasures)
    keep_erasures_that_fit (scene);
}

EvoScene *evo_edit_apply (const EvoEdit *self, const EvoScene *before, EvoProgress *progress,
                          GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_copy (before);
  if (self->reframes) {
    evo_rect_clear (&scene->region);
    evo_scene_set_view (scene, NULL);
  }
  if (!self->apply (scene, self->data, progress, error) || !evo_progress_check (progress, error))
    return NULL;
  if (!self->is_whole)
    repair (scene, before);
  return evo_scene_validate (scene, error) ? g_steal_pointer (&scene) : NULL;
}
