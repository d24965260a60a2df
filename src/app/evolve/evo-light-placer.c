#include "app/evolve/evo-light-placer.h"

#include "app/canvas/evo-celebration.h"
#include "app/canvas/evo-navigation.h"
#include "app/page/evo-page.h"
#include "render/colour/evo-draw.h"
#include "scene/kinds/evolve/evo-evolve-edits.h"
#include "scene/kinds/evolve/evo-kind-shadows.h"

#include <math.h>

#define LEAST_MARKED 40
#define MARK_RADIUS 4
#define REACH 12 /* logical pixels, within which the pointer is on a light */

struct _EvoLightPlacer {
  GtkBox parent;
  GtkWidget *make_seed;
  EvoCanvas *canvas;
  AdwAnimation *celebration;
  GArray *lights;      /* of the scene on the canvas, or NULL */
  EvoPoint carried;    /* small */
  gboolean awaits_end; /* the user has changed lights whose shadows did not cancel */
};

G_DEFINE_FINAL_TYPE (EvoLightPlacer, evo_light_placer, GTK_TYPE_BOX)

static void get_spacing (const EvoView *view, fmpz *spacing) {
  evo_number_set_power (spacing, evo_pattern_get_modulus (view->pattern),
                        (unsigned) evo_pattern_get_step (view->pattern));
}

/* The nearest place where a light may stand, in cells of step 0. One that is too far for any scene
 * is brought in, so that it is small, and is then refused. */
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
  g_auto (fmpz) spacing = 0;
  g_auto (EvoPoint) spread = {0};
  double x = 0, y = 0, least = REACH * view->density;
  gboolean found = FALSE;
  get_spacing (view, &spacing);
  evo_view_locate (view, cell, &x, &y);
  for (guint i = 0; i < self->lights->len; i++) {
    const EvoPoint *at = &g_array_index (self->lights, EvoNonzeroCell, i).at;
    double light_x = 0, light_y = 0;
    fmpz_mul (&spread.x, &at->x, &spacing);
    fmpz_mul (&spread.y, &at->y, &spacing);
    evo_view_locate (view, &spread, &light_x, &light_y);
    if (hypot (light_x - x, light_y - y) < least) {
      least = hypot (light_x - x, light_y - y);
      *place = *at;
      found = TRUE;
    }
  }
  return found;
}

/* The camera is let go of, or the picture would be fitted anew under the pointer. */
static EvoDocument *begin_edit (EvoLightPlacer *self) {
  evo_canvas_pan (self->canvas, 0, 0);
  self->awaits_end = !gtk_widget_get_visible (self->make_seed);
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
  if (self->lights == NULL || view == NULL || evo_pattern_get_step (view->pattern) <= 0)
    return;
  g_auto (EvoPoint) middle = {0}, spread = {0};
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
      double x = 0, y = 0;
      if (has_light_at (self->lights, &(EvoPoint){near.x + column, near.y + row}))
        continue;
      fmpz_mul_si (&spread.x, &spacing, near.x + column);
      fmpz_mul_si (&spread.y, &spacing, near.y + row);
      evo_view_locate (view, &spread, &x, &y);
      cairo_new_sub_path (cr);
      cairo_arc (cr, x, y, MARK_RADIUS * view->density, 0, 2 * G_PI);
    }
  evo_draw_outlined (cr, view->palette->colours[0], view->density);
}

static void on_make_seed (EvoLightPlacer *self) {
  evo_edit_make_shadows_the_seed (evo_page_stop_for_edit (self));
}

void evo_light_placer_show (EvoLightPlacer *self, EvoCanvas *canvas, const EvoScene *scene,
                            EvoPattern *clicks) {
  const gboolean places = scene->kind == &evo_kind_shadows && clicks != NULL;
  g_clear_pointer (&self->lights, g_array_unref);
  if (self->canvas == NULL)
    g_signal_connect_object (canvas, "decorate", G_CALLBACK (mark_places), self, G_CONNECT_SWAPPED);
  self->canvas = canvas;
  self->lights = places ? evo_scene_list_placed_lights (scene) : NULL;
  const gboolean cancel =
      places && self->lights->len > 0 && evo_pattern_get_bounds (clicks) != NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), places);
  gtk_widget_set_visible (self->make_seed, cancel);
  evo_navigation_set_handlers (canvas, places ? on_press : NULL, places ? on_carry : NULL, self);
  if (cancel && self->awaits_end) {
    if (self->celebration == NULL)
      self->celebration = evo_celebration_attach (canvas);
    adw_animation_play (self->celebration);
  }
  self->awaits_end &= places && !cancel;
}

static void evo_light_placer_finalize (GObject *object) {
  g_clear_pointer (&EVO_LIGHT_PLACER (object)->lights, g_array_unref);
  G_OBJECT_CLASS (evo_light_placer_parent_class)->finalize (object);
}

static void evo_light_placer_class_init (EvoLightPlacerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_light_placer_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/light-placer.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoLightPlacer, make_seed);
  gtk_widget_class_bind_template_callback (widget_class, on_make_seed);
}

static void evo_light_placer_init (EvoLightPlacer *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
