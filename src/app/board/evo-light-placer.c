#include "app/board/evo-light-placer.h"

#include "app/canvas/evo-celebration.h"
#include "app/canvas/evo-navigation.h"
#include "app/canvas/evo-scene-viewer.h"
#include "app/page/evo-page.h"
#include "render/colour/evo-draw.h"
#include "scene/kinds/evolve/evo-evolve-edits.h"
#include "scene/kinds/shadows/evo-kind-shadows.h"
#include "scene/kinds/shadows/evo-shadow-edits.h"

#include <math.h>

#define LEAST_MARKED 40 /* logical pixels between places, below which they are not marked */
#define MARK_RADIUS 4
#define FIRST_GROWTH 2 /* steps, which show that a new seed grows */
#define REACH 12       /* logical pixels, within which the pointer is on a light */

struct _EvoLightPlacer {
  GtkBox parent;
  GtkWidget *make_seed;
  EvoCanvas *canvas;
  EvoSceneViewer *viewer;
  AdwAnimation *celebration;
  GArray *lights;      /* of the scene on the canvas */
  EvoPoint carried;    /* where the dragged light is; it is small, so it needs no clearing */
  gboolean awaits_end; /* the user has changed lights whose shadows did not cancel */
};

G_DEFINE_FINAL_TYPE (EvoLightPlacer, evo_light_placer, GTK_TYPE_BOX)

static void get_spacing (const EvoView *view, fmpz *spacing) {
  evo_number_set_power (spacing, evo_pattern_get_modulus (view->pattern),
                        (unsigned) evo_pattern_get_step (view->pattern));
}

/* Where a place of step 0 is in the picture. */
static EvoPlace locate (const EvoView *view, const EvoPoint *place) {
  g_auto (fmpz) spacing = 0;
  g_auto (EvoPoint) spread = {0};
  EvoPlace at = {0};
  get_spacing (view, &spacing);
  fmpz_mul (&spread.x, &place->x, &spacing);
  fmpz_mul (&spread.y, &place->y, &spacing);
  evo_view_locate (view, &spread, &at.x, &at.y);
  return at;
}

/* The nearest place where a light may stand, in cells of step 0. It is clamped so that it needs no
 * clearing. A clamped place is still too far for any scene, so the edit refuses it. */
static EvoPoint snap (const EvoView *view, const EvoPoint *cell) {
  g_auto (fmpq) place = EVO_FRACTION_ZERO;
  g_auto (fmpz) spacing = 0, nearest = 0;
  slong coordinates[2];
  get_spacing (view, &spacing);
  for (int axis = 0; axis < 2; axis++) {
    fmpq_set_fmpz_frac (&place, axis == 0 ? &cell->x : &cell->y, &spacing);
    evo_fraction_round (&nearest, &place);
    coordinates[axis] = (slong) CLAMP (fmpz_get_d (&nearest), -1e9, 1e9);
  }
  return (EvoPoint){coordinates[0], coordinates[1]};
}

/* Moves a place to the light that it is on, in its cell or within reach. FALSE if there is none. */
static gboolean find_light (EvoLightPlacer *self, const EvoPoint *cell, EvoPoint *place) {
  const EvoView *view = evo_canvas_get_view (self->canvas);
  double x = 0, y = 0, least = REACH * view->density;
  gboolean found = FALSE;
  evo_view_locate (view, cell, &x, &y);
  for (guint i = 0; i < self->lights->len; i++) {
    const EvoPoint *at = &g_array_index (self->lights, EvoNonzeroCell, i).at;
    const EvoPlace light = locate (view, at);
    if (hypot (light.x - x, light.y - y) < least) {
      least = hypot (light.x - x, light.y - y);
      *place = *at;
      found = TRUE;
    }
  }
  return found;
}

/* The camera is let go of, or the picture would be fitted anew under the pointer. */
static EvoDocument *begin_edit (EvoLightPlacer *self) {
  evo_canvas_pan (self->canvas, 0, 0);
  self->awaits_end = !gtk_widget_get_sensitive (self->make_seed);
  return evo_page_stop_for_edit (self);
}

static void on_press (const EvoPoint *cell, int times, void *owner) {
  EvoLightPlacer *self = owner;
  EvoPoint place = snap (evo_canvas_get_view (self->canvas), cell);
  if (evo_view_get_cell_pixels (evo_canvas_get_view (self->canvas)) < 1 ||
      evo_pattern_get_step (evo_canvas_get_pattern (self->canvas)) > 0)
    find_light (self, cell, &place);
  evo_edit_add_light (begin_edit (self), place, times);
}

static gboolean has_light_at (const GArray *lights, const EvoPoint *place) {
  for (guint i = 0; i < lights->len; i++)
    if (evo_point_equal (&g_array_index (lights, EvoNonzeroCell, i).at, place))
      return TRUE;
  return FALSE;
}

/* In the page's scene, which the canvas may not show yet. */
static gboolean is_lit (EvoLightPlacer *self, const EvoPoint *place) {
  g_autoptr (GArray) lights = evo_scene_list_placed_lights (evo_page_get_scene (self));
  return has_light_at (lights, place);
}

static gboolean on_carry (double x, double y, gboolean begins, void *owner) {
  EvoLightPlacer *self = owner;
  g_auto (EvoPoint) cell = {0};
  evo_canvas_get_cell_at (self->canvas, x, y, &cell);
  if (begins)
    return find_light (self, &cell, &self->carried);
  const EvoPoint place = snap (evo_canvas_get_view (self->canvas), &cell);
  if (evo_page_get_scene (self)->kind != &evo_kind_shadows || is_lit (self, &place))
    return TRUE;
  evo_edit_move_light (begin_edit (self), self->carried, place);
  if (is_lit (self, &place))
    self->carried = place;
  return TRUE;
}

/* Marks the places where a light may stand, if they are spread apart and can be told apart. */
static void mark_places (EvoLightPlacer *self, cairo_t *cr) {
  const EvoView *view = evo_canvas_get_view (self->canvas);
  if (view == NULL || evo_pattern_get_step (view->pattern) <= 0)
    return;
  g_auto (EvoPoint) middle = {0};
  g_auto (fmpz) spacing = 0;
  get_spacing (view, &spacing);
  const double apart =
      exp2 (evo_camera_get_cell_log2 (&view->camera, view->pattern) + fmpz_dlog (&spacing) / G_LN2);
  if (apart < LEAST_MARKED * view->density)
    return;
  evo_view_get_cell (view, view->width / 2.0, view->height / 2.0, &middle);
  const EvoPoint near = snap (view, &middle);
  const slong reach = (slong) (MAX (view->width, view->height) / apart / 2) + 1;
  for (slong row = -reach; row <= reach; row++)
    for (slong column = -reach; column <= reach; column++) {
      const EvoPoint place = {near.x + column, near.y + row};
      const EvoPlace at = locate (view, &place);
      cairo_new_sub_path (cr);
      if (!has_light_at (self->lights, &place))
        cairo_arc (cr, at.x, at.y, MARK_RADIUS * view->density, 0, 2 * G_PI);
    }
  evo_draw_outlined (cr, view->palette->colours[0], view->density);
}

static void on_make_seed (EvoLightPlacer *self) {
  const EvoScene *scene = evo_scene_viewer_get_scene (self->viewer);
  g_autoptr (EvoGrid) seed = evo_scene_divide_lights (scene);
  const unsigned step = evo_scene_as_shadows (scene)->step;
  evo_edit_evolve_seed (evo_page_stop_for_edit (self), seed, scene->modulus,
                        step > 0 ? step : FIRST_GROWTH);
}

static void on_shown (void *owner) {
  EvoLightPlacer *self = owner;
  g_array_unref (self->lights);
  self->lights = evo_scene_list_placed_lights (evo_scene_viewer_get_scene (self->viewer));
  const gboolean cancel =
      self->lights->len > 0 &&
      evo_pattern_get_bounds (evo_scene_viewer_get_clicks (self->viewer)) != NULL;
  gtk_widget_set_sensitive (self->make_seed, cancel);
  if (cancel && self->awaits_end)
    adw_animation_play (self->celebration);
  self->awaits_end &= !cancel;
}

void evo_light_placer_show (EvoLightPlacer *self, const EvoScene *scene, gboolean reframed) {
  self->awaits_end &= !reframed;
  evo_scene_viewer_show (self->viewer, scene, reframed);
}

void evo_light_placer_attach (EvoLightPlacer *self, EvoCanvas *canvas) {
  self->canvas = canvas;
  self->viewer = evo_scene_viewer_new (canvas, on_shown, self);
  self->celebration = evo_celebration_attach (canvas);
  evo_navigation_attach (canvas, on_press, self);
  evo_navigation_set_carry_handler (canvas, on_carry);
  g_signal_connect_object (canvas, "decorate", G_CALLBACK (mark_places), self, G_CONNECT_SWAPPED);
}

static void evo_light_placer_dispose (GObject *object) {
  g_clear_pointer (&EVO_LIGHT_PLACER (object)->viewer, evo_scene_viewer_free);
  g_clear_pointer (&EVO_LIGHT_PLACER (object)->lights, g_array_unref);
  G_OBJECT_CLASS (evo_light_placer_parent_class)->dispose (object);
}

static void evo_light_placer_class_init (EvoLightPlacerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_light_placer_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("board/light-placer.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoLightPlacer, make_seed);
  gtk_widget_class_bind_template_callback (widget_class, on_make_seed);
}

static void evo_light_placer_init (EvoLightPlacer *self) {
  self->lights = evo_nonzero_cells_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
