#include "scene/evo-scene-build.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-erasure.h"
#include "compute/pattern/evo-lights.h"
#include "compute/pattern/evo-pattern.h"
#include "scene/evo-field-types.h"
#include "scene/evo-look.h"

static EvoPattern *outline_unerased (const EvoScene *self) {
  return self->kind->outline != NULL ? self->kind->outline (self) : self->kind->build (self, NULL);
}

/* Applies the scene's stencil and erasures to `built`, and takes ownership of it. */
static EvoPattern *erase (const EvoScene *self, EvoPattern *built, GError **error) {
  g_autoptr (EvoPattern) owned = built;
  if (self->kind->erase != NULL)
    return self->kind->erase (self, error);
  g_autoptr (EvoPattern) clicks = evo_pattern_with_stencil (owned, &self->stencil);
  return evo_erasure_new (clicks, self->erasures, error);
}

static gboolean validate_erasure (const EvoScene *self, GError **error) {
  if (self->erasures == 0)
    return TRUE;
  if (self->kind->holds_board)
    return evo_refuse (error, _ ("a board cannot be erased; make its cells a seed first"));
  if (!evo_prime_require (self->modulus, _ ("erasure"), error))
    return FALSE;
  g_autoptr (EvoPattern) erased = erase (self, outline_unerased (self), error);
  return erased != NULL;
}

gboolean evo_scene_validate (const EvoScene *self, GError **error) {
  return (self->chart == NULL || self->chart->validate == NULL ||
          self->chart->validate (self, error)) &&
         (self->kind->validate == NULL || self->kind->validate (self, error)) &&
         validate_erasure (self, error);
}

gboolean evo_scene_is_quick (const EvoScene *self) {
  return !self->kind->holds_board &&
         (self->kind->builds_slowly == NULL || !self->kind->builds_slowly (self));
}

gboolean evo_scene_has_same_clicks (const EvoScene *self, const EvoScene *other) {
  if (self->kind != other->kind || self->modulus != other->modulus ||
      self->erasures != other->erasures || !evo_stencil_equal (&self->stencil, &other->stencil))
    return FALSE;
  for (const EvoField *field = self->kind->fields; field->name != NULL; field++)
    if (field->use == EVO_USE_PATTERN && !field->hidden && !evo_scene_equal_in (self, other, field))
      return FALSE;
  return TRUE;
}

EvoPattern *evo_scene_get_seed_pattern (const EvoScene *scene) {
  EvoGrid **seed = evo_scene_find_value (scene, "seed");
  g_autoptr (EvoGrid) grid = evo_seed_get_grid (*seed);
  return evo_grid_to_pattern_with (grid, scene->modulus, &scene->stencil);
}

EvoPattern *evo_scene_outline (const EvoScene *self) {
  return erase (self, outline_unerased (self), NULL);
}

EvoPattern *evo_scene_build_clicks (const EvoScene *self, EvoProgress *progress) {
  EvoPattern *built = self->kind->build (self, progress);
  return built == NULL || self->kind->holds_board ? built : erase (self, built, NULL);
}

static EvoPattern *build_lights (const EvoScene *self, EvoPattern *clicks) {
  return self->kind->build_lights != NULL ? self->kind->build_lights (self, clicks)
                                          : evo_lights_new (clicks);
}

static EvoPattern *choose_clicks_or_lights (const EvoScene *self, EvoPattern *clicks) {
  return self->lights ? build_lights (self, clicks) : evo_pattern_ref (clicks);
}

EvoPattern *evo_scene_trim (const EvoScene *self, EvoPattern *pattern) {
  g_auto (EvoRect) extent = {0};
  if (self->kind->get_extent != NULL && evo_pattern_get_bounds (pattern) == NULL)
    self->kind->get_extent (self, &extent);
  return evo_rect_is_empty (&extent) ? evo_pattern_ref (pattern) : evo_crop_new (pattern, &extent);
}

EvoPattern *evo_scene_build (const EvoScene *self, EvoProgress *progress, GError **error) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (self, progress);
  if (!evo_progress_check (progress, error))
    return NULL;
  g_autoptr (EvoPattern) whole = choose_clicks_or_lights (self, clicks);
  return evo_rect_is_empty (&self->region) ? evo_scene_trim (self, whole)
                                           : evo_crop_new (whole, &self->region);
}

static void colour_view (const EvoScene *self, EvoView *view) {
  EvoColouring colouring = self->colouring;
  colouring.scheme = evo_scene_get_scheme (self);
  view->palette = evo_colouring_make_palette (&colouring, evo_pattern_get_modulus (view->pattern),
                                              evo_pattern_get_log_base (view->pattern));
  view->palette->is_signed = self->is_signed;
  if (view->style != EVO_STYLE_CELLS)
    view->ramp = evo_scene_make_ramp (self);
}

static void show_cells (const EvoScene *self, EvoPattern *clicks, EvoView *view,
                        EvoProgress *progress) {
  view->pattern = choose_clicks_or_lights (self, clicks);
  view->glows = self->lights;
  if (self->kind->add_overlays != NULL)
    self->kind->add_overlays (self, view, progress);
  if (self->both && !view->glows)
    view->lights = build_lights (self, clicks);
  view->style = evo_scene_get_style (self);
  view->finish = evo_scene_get_finish (self);
  if (view->style != EVO_STYLE_CELLS) /* which has an outline of its own */
    evo_board_clear (&view->board);
  colour_view (self, view);
}

void evo_scene_style_view (const EvoScene *self, EvoView *view) {
  view->average = evo_scene_uses (self, "average", EVO_OUTLET_SCENE);
  view->smooth = evo_scene_uses (self, "smooth", EVO_OUTLET_PNG);
  view->diamonds = evo_scene_uses (self, "diamonds", EVO_OUTLET_SCENE);
  view->camera.turned = evo_scene_uses (self, "turn", EVO_OUTLET_SCENE);
  view->camera.hexagonal = view->pattern != NULL && view->tiling == NULL &&
                           self->image.shape != EVO_CELLS_SQUARE &&
                           evo_stencil_is_hex (evo_pattern_get_stencil (view->pattern));
}

gboolean evo_scene_make_view (const EvoScene *self, EvoPattern **clicks, EvoView *view,
                              EvoProgress *progress) {
  g_auto (EvoView) made = EVO_VIEW_INIT;

  if (evo_chart_has_own_cells (self->chart)) {
    self->chart->make_view (self, &made, progress);
  } else {
    if (*clicks == NULL)
      *clicks = evo_scene_build_clicks (self, progress);
    if (*clicks != NULL)
      show_cells (self, *clicks, &made, progress);
  }
  if (evo_progress_is_cancelled (progress))
    return FALSE;
  evo_scene_style_view (self, &made);
  evo_view_set_content (view, &made);
  return TRUE;
}

static EvoCheck *check_by_identity (const EvoScene *self, EvoPattern *pattern,
                                    EvoProgress *progress) {
  if (evo_pattern_is_evolved (pattern)) {
    const unsigned steps = evo_pattern_get_depth (pattern);
    g_autoptr (EvoPattern) seed = evo_pattern_coarser (pattern, steps);
    return evo_check_evolution (seed, steps, progress);
  }
  const gboolean is_as_built =
      self->erasures == 0 && !self->lights && evo_rect_is_empty (&self->region);
  return is_as_built && self->kind->check_by_identity != NULL
             ? self->kind->check_by_identity (self, progress)
             : NULL;
}

EvoCheck *evo_scene_check (const EvoScene *self, EvoPattern *pattern, uint64_t most_cells,
                           EvoProgress *progress, GError **error) {
  EvoCheck *check = evo_check_can_count (pattern, most_cells)
                        ? evo_check_cells (pattern, progress)
                        : check_by_identity (self, pattern, progress);
  if (check == NULL && evo_progress_check (progress, error)) {
    const EvoRect *bounds = evo_pattern_get_bounds (pattern);
    g_autofree char *rows = evo_number_approximate (&bounds->height),
                    *columns = evo_number_approximate (&bounds->width);
    evo_refuse (error,
                _ ("%s × %s cells are too many to count, and no identity gives their lights"), rows,
                columns);
  }
  return check;
}
