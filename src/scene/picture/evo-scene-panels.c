#include "scene/picture/evo-scene-panels.h"

#include "compute/pattern/evo-nonzero-cells.h"
#include "render/marks/evo-marks.h"
#include "scene/evo-scene-build.h"
#include "scene/picture/evo-scene-figure.h"

#include <math.h>

#define MOST_CELLS_TO_SCALE 4096 /* on a side; beside more, any small panel would vanish */
#define SIDE_WITHOUT_CELLS 1000
#define MOST_IN_A_STRIP 4

gboolean evo_scene_has_panels (const EvoScene *scene) {
  return scene->chart == NULL && (scene->beside != EVO_BESIDE_NOTHING || scene->from.given);
}

static void drop_footer_and_panels (EvoScene *scene) {
  const EvoImage image = scene->image;
  g_clear_pointer (&scene->caption, g_free);
  scene->beside = EVO_BESIDE_NOTHING;
  scene->from.given = FALSE;
  scene->image = (EvoImage){.size = scene->camera != NULL ? image.size : (EvoImageSize){0},
                            image.shape,
                            .style = image.style};
}

static void measure_in_cells (const EvoScene *scene, EvoPanel *panel) {
  EvoView *view = &panel->figure.view;
  const double cell = exp2 (evo_camera_get_cell_log2 (&view->camera, view->pattern));
  if (MAX (view->width, view->height) > MOST_CELLS_TO_SCALE * cell ||
      view->style != EVO_STYLE_CELLS || view->is_map)
    return;
  if (scene->camera == NULL && evo_camera_is_upright (&view->camera))
    evo_export_at_scale (view, 1, NULL); /* whose size is exactly that of the cells */
  panel->columns = view->width / evo_view_get_cell_pixels (view);
  panel->rows = view->height / evo_view_get_cell_pixels (view);
}

/* A panel is laid out as for a PDF, because only a PNG may drop the edge of a board. */
static gboolean make_panel (const EvoScene *whole, EvoPanel *panel, EvoProgress *progress,
                            GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_copy (whole);
  EvoFigure *figure = &panel->figure;
  drop_footer_and_panels (scene);
  if (!evo_scene_make_figure (scene, figure, progress, error))
    return FALSE;
  if (scene->camera == NULL && !evo_figure_is_chart (figure)) {
    evo_scene_style_view (scene, &figure->view);
    const double shape = evo_export_get_shape (
        &figure->view, evo_rect_is_empty (&scene->region) ? NULL : &scene->region);
    scene->image.size = (EvoImageSize){(int) ceil (SIDE_WITHOUT_CELLS / MAX (shape, 1)),
                                       (int) ceil (SIDE_WITHOUT_CELLS * MIN (shape, 1))};
  }
  if (!evo_scene_lay_out_figure (scene, EVO_FORMAT_PDF, figure, error))
    return FALSE;
  if (!evo_figure_is_chart (figure))
    measure_in_cells (scene, panel);
  if (!evo_figure_is_chart (figure) && scene->lights && figure->view.tiling == NULL)
    panel->lights = evo_nonzero_cells_find (figure->view.pattern, EVO_MAX_MARKS);
  return TRUE;
}

static gboolean add_panel (GPtrArray *panels, const EvoScene *scene, char *label,
                           EvoProgress *progress, GError **error) {
  EvoPanel *panel = evo_panels_add (panels);
  panel->label = label;
  return make_panel (scene, panel, progress, error);
}

/* Outlines the board in both panels. A seed of several cells is taken as the clicks on a board of
 * its own size, and so is each of its steps. */
static void mark_own_board (const EvoScene *scene, EvoPanel *clicks, EvoPanel *lights) {
  EvoPattern *pattern = clicks->figure.view.pattern;
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  if (!scene->kind->evolves || bounds == NULL || !evo_rect_is_empty (&scene->region) ||
      scene->erasures > 0)
    return;
  g_autoptr (EvoPattern) seed = evo_pattern_coarser (pattern, evo_pattern_get_depth (pattern));
  if (evo_rect_is_within (evo_pattern_get_bounds (seed), 1))
    return;
  evo_rect_set (&clicks->edge, bounds);
  evo_rect_set (&lights->edge, bounds);
}

/* On a board with no edge, the clicks are given the same grid as their lights. */
static void share_grid (EvoScene *scene) {
  if (scene->kind->get_extent == NULL || scene->camera != NULL ||
      !evo_rect_is_empty (&scene->region))
    return;
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  scene->lights = TRUE;
  if (evo_pattern_get_bounds (clicks) == NULL)
    scene->kind->get_extent (scene, &scene->region);
}

/* Adds one panel, or two for the clicks and the lights. `name` is such as "Step 3", or NULL. */
static gboolean add_moment (GPtrArray *panels, const EvoScene *scene, const char *name,
                            EvoProgress *progress, GError **error) {
  g_autoptr (EvoScene) side = evo_scene_copy (scene);
  if (scene->beside == EVO_BESIDE_NOTHING)
    return add_panel (panels, scene, g_strdup (name), progress, error);
  share_grid (side);
  side->lights = FALSE;
  if (!add_panel (panels, side,
                  name != NULL ? g_strdup_printf (_ ("%s: clicks"), name) : g_strdup (_ ("Clicks")),
                  progress, error))
    return FALSE;
  side->lights = TRUE;
  side->colouring.scheme =
      ((EvoPanel *) panels->pdata[panels->len - 1])->figure.view.palette->scheme;
  if (!add_panel (panels, side,
                  name != NULL ? g_strdup_printf (_ ("%s: lights"), name) : g_strdup (_ ("Lights")),
                  progress, error))
    return FALSE;
  mark_own_board (scene, panels->pdata[panels->len - 2], panels->pdata[panels->len - 1]);
  return TRUE;
}

static gboolean count_moments (const EvoScene *scene, size_t *count, GError **error) {
  const size_t most = scene->beside != EVO_BESIDE_NOTHING ? EVO_MAX_PANELS / 2 : EVO_MAX_PANELS;
  g_auto (fmpz) later = 0;
  if (scene->kind->swept_field == NULL || scene->erasures > 0)
    return evo_refuse (error,
                       _ ("a strip of panels needs an evolution or a power, without erasure"));
  evo_scene_get_moment (scene, &later);
  fmpz_sub (&later, &later, &scene->from.number);
  if (fmpz_sgn (&scene->from.number) < 0 || fmpz_sgn (&later) < 0)
    return evo_refuse (error, _ ("the first panel must lie between 0 and the last"));
  *count = evo_number_clamp (&later, most) + 1;
  return *count <= most ||
         evo_refuse (error, _ ("a figure may have up to %d panels"), EVO_MAX_PANELS);
}

static gboolean add_strip (GPtrArray *panels, const EvoScene *scene, EvoProgress *progress,
                           GError **error) {
  g_autoptr (EvoScene) moment = evo_scene_copy (scene);
  g_auto (fmpz) number = 0;
  size_t count = 0;
  if (!count_moments (scene, &count, error))
    return FALSE;
  g_auto (EvoStages) stages = evo_stages_begin (progress, (double) count);
  for (size_t i = 0; i < count && evo_stages_next (&stages, 1); i++) {
    fmpz_add_ui (&number, &scene->from.number, i);
    evo_scene_set_number (moment, scene->kind->swept_field, &number);
    g_autofree char *name = evo_scene_name_moment (moment);
    if (!add_moment (panels, moment, name, progress, error))
      return FALSE;
  }
  return evo_progress_check (progress, error);
}

static unsigned choose_across (unsigned count) {
  return count <= MOST_IN_A_STRIP ? count : (unsigned) ceil (sqrt (count));
}

gboolean evo_scene_make_panels (const EvoScene *scene, EvoFigure *figure, EvoProgress *progress,
                                GError **error) {
  g_autoptr (GPtrArray) panels = evo_panels_new ();
  if (scene->from.given ? !add_strip (panels, scene, progress, error)
                        : !add_moment (panels, scene, NULL, progress, error))
    return FALSE;
  const unsigned usual = scene->beside != EVO_BESIDE_NOTHING ? 2 : choose_across (panels->len);
  evo_figure_take_panels (figure, g_steal_pointer (&panels),
                          scene->across > 0 ? scene->across : usual);
  return TRUE;
}

gboolean evo_scenes_make_panels (const GPtrArray *scenes, unsigned across, EvoFigure *figure,
                                 EvoProgress *progress, GError **error) {
  g_autoptr (GPtrArray) panels = evo_panels_new ();
  g_auto (EvoStages) stages = evo_stages_begin (progress, scenes->len);
  if (scenes->len == 0 || scenes->len > EVO_MAX_PANELS)
    return evo_refuse (error, _ ("a figure has from 1 to %d panels, and there are %u scenes"),
                       EVO_MAX_PANELS, scenes->len);
  for (guint i = 0; i < scenes->len; i++) {
    const EvoScene *scene = scenes->pdata[i];
    evo_stages_next (&stages, 1);
    if (!add_panel (panels, scene,
                    g_strdup (scene->caption != NULL ? scene->caption : scene->title), progress,
                    error))
      return FALSE;
  }
  evo_figure_take_panels (figure, g_steal_pointer (&panels),
                          across > 0 ? across : choose_across (scenes->len));
  return TRUE;
}
