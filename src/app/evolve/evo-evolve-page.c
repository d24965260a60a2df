#include "app/evolve/evo-evolve-page.h"

#include "app/base/evo-busy-bar.h"
#include "app/base/evo-play-button.h"
#include "app/canvas/evo-navigation.h"
#include "app/canvas/evo-scene-viewer.h"
#include "app/evolve/evo-evolve-sidebar.h"
#include "app/evolve/evo-layer-control.h"
#include "app/evolve/evo-lights-counter.h"
#include "app/evolve/evo-step-control.h"
#include "render/marks/evo-overlay.h"
#include "report/evo-seed-report.h"
#include "scene/edits/evo-evolve-edits.h"
#include "scene/edits/evo-scene-edits.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"
#include "scene/kinds/evo-kind-layer.h"
#include "scene/kinds/evo-kind-power.h"
#include "scene/kinds/evo-kind-steps.h"

#define POWER_PLAY_MS 140
#define POWER_SPAN 130 /* the most that its slider covers at first, for a small modulus */

struct _EvoEvolvePage {
  EvoPage parent;
  EvoCanvas *canvas;
  EvoSlider *modulus, *power;
  EvoStepControl *steps;
  EvoLayerControl *layers;
  GtkWidget *power_controls;
  GtkToggleButton *play_power;
  EvoLightsCounter *counter;
  EvoBusyBar *busy;

  EvoEvolveSidebar *sidebar; /* NULL until the page has been painted once */
  EvoSceneViewer *viewer;
  EvoPattern *reported; /* the clicks that the headline and the census are about */
  EvoSides reported_sides;
  EvoStyle reported_style;
  gboolean dive_evolves;
  fmpz power_span;     /* of the slider */
  unsigned power_base; /* of its marks */
};

G_DEFINE_FINAL_TYPE (EvoEvolvePage, evo_evolve_page, EVO_TYPE_PAGE)

static void on_shown (void *owner) {
  EvoEvolvePage *self = owner;
  const EvoScene *scene = evo_scene_viewer_get_scene (self->viewer);
  EvoPattern *clicks = evo_scene_viewer_get_clicks (self->viewer);
  const gboolean is_new = clicks != self->reported ||
                          evo_scene_get_sides (scene) != self->reported_sides ||
                          evo_scene_get_style (scene) != self->reported_style;
  evo_pattern_set (&self->reported, clicks);
  self->reported_sides = evo_scene_get_sides (scene);
  self->reported_style = evo_scene_get_style (scene);
  if (self->sidebar != NULL)
    evo_evolve_sidebar_show_census (self->sidebar,
                                    is_new ? evo_canvas_get_pattern (self->canvas) : NULL);
  if (is_new)
    evo_lights_counter_show (self->counter, scene, clicks, self->canvas);
}

/* The slider starts at 0. Its span is the largest power of k that fits POWER_SPAN, or 2k if k² does
 * not, doubled until it holds the power. Dragging resets it only at 0, so the knob never jumps. */
static void show_power (EvoEvolvePage *self, const EvoScene *scene, const fmpz *power) {
  const unsigned k = scene->modulus;
  g_auto (fmpz) limit = 0, span = k * k <= POWER_SPAN ? k : 2 * k;
  evo_scene_get_power_limit (scene, &limit);
  evo_slider_set_limits (self->power, 0, &limit);
  if (k == self->power_base && evo_slider_was_slid (self->power) && !fmpz_is_zero (power) &&
      fmpz_cmp (power, &self->power_span) <= 0 && fmpz_cmp (&self->power_span, &limit) <= 0)
    return;

  while (fmpz_cmp_ui (&span, POWER_SPAN / k) <= 0)
    fmpz_mul_ui (&span, &span, k);
  while (fmpz_cmp (&span, power) < 0)
    fmpz_mul_ui (&span, &span, 2);
  fmpz_set (&self->power_span, fmpz_cmp (&span, &limit) < 0 ? &span : &limit);
  self->power_base = k;
  evo_slider_set_stretch (self->power, &(fmpz){0}, &self->power_span);
  evo_slider_mark_powers (self->power, k);
}

static void evo_evolve_page_show_controls (EvoPage *page, const EvoScene *scene) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (page);
  const EvoPowerParameters *power = evo_scene_as_power (scene);
  const EvoStepsParameters *steps = evo_scene_as_steps (scene);
  evo_slider_set_moduli (self->modulus, power == NULL ? _ ("evolution") : NULL);
  evo_scene_actions_enable_toggle (evo_page_get_actions (self), "diamonds",
                                   steps != NULL && steps->wrap == EVO_WRAP_NONE &&
                                       evo_stencil_is_plus (&scene->stencil));
  if (self->sidebar != NULL)
    evo_evolve_sidebar_show_scene (self->sidebar, scene);
  if (power != NULL)
    show_power (self, scene, &power->power);
}

static void evo_evolve_page_show_scene (EvoPage *page, const EvoScene *scene, gboolean reframed) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (page);
  g_autofree char *formula = evo_describe_formula (scene);
  evo_headline_set_notation (evo_page_get_headline (self), formula);
  gtk_widget_set_visible (GTK_WIDGET (self->steps), scene->kind == &evo_kind_steps);
  gtk_widget_set_visible (GTK_WIDGET (self->layers), scene->kind == &evo_kind_layer);
  gtk_widget_set_visible (self->power_controls, scene->kind == &evo_kind_power);
  evo_scene_viewer_show (self->viewer, scene, reframed);
  if (reframed && self->sidebar != NULL)
    evo_evolve_sidebar_open_sections (self->sidebar, scene);
}

static void add_sidebar (EvoEvolvePage *self, GdkFrameClock *clock) {
  g_signal_handlers_disconnect_by_func (clock, add_sidebar, self);
  self->sidebar = evo_evolve_sidebar_new (EVO_PAGE (self));
  evo_evolve_sidebar_open_sections (self->sidebar, evo_page_get_scene (self));
  evo_evolve_sidebar_show_census (self->sidebar, evo_canvas_get_pattern (self->canvas));
  evo_page_show_controls (EVO_PAGE (self));
}

/* The sidebar has half of the widgets that the program starts with, so the picture goes first. */
static void evo_evolve_page_map (GtkWidget *widget) {
  GTK_WIDGET_CLASS (evo_evolve_page_parent_class)->map (widget);
  if (EVO_EVOLVE_PAGE (widget)->sidebar == NULL)
    g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                             G_CALLBACK (add_sidebar), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void on_view_changed (EvoEvolvePage *self) {
  const EvoScene *shown = evo_scene_viewer_get_scene (self->viewer);
  const EvoStepsParameters *steps = evo_scene_as_steps (shown);
  if (steps == NULL)
    return;
  const gboolean diving = evo_page_is_diving (EVO_PAGE (self));
  const unsigned last =
      evo_step_control_fit (self->steps, evo_canvas_get_view (self->canvas), steps->step);
  /* A dive keeps one step ahead, so that it can fade in. */
  const unsigned ahead = MIN (last + 1, EVO_MAX_STEPS);
  if (diving && self->dive_evolves &&
      evo_slider_get_small (evo_step_control_get_slider (self->steps)) < ahead)
    evo_edit_set (evo_page_get_document (self), EVO_PAGE_EVOLVE, "steps", &ahead);
}

/* Outlines the bounds of a pattern that is quiet within them: its lights all lie outside. */
static void decorate (EvoEvolvePage *self, cairo_t *cr) {
  const EvoScreenPicture *frame = evo_canvas_get_frame (self->canvas);
  const EvoView *view = evo_canvas_get_view (self->canvas);
  if (evo_lights_counter_is_quiet (self->counter) && frame != NULL &&
      frame->view.pattern == view->pattern)
    evo_overlay_draw_edge (cr, view, evo_pattern_get_bounds (self->reported));
}

static void on_light_chosen (EvoEvolvePage *self, const EvoPoint *light) {
  const EvoScene *scene = evo_page_get_scene (self);
  if (evo_scene_get_sides (scene) == EVO_SIDES_CLICKS && scene->kind != &evo_kind_power)
    evo_edit_set_sides (evo_page_stop_for_edit (self), EVO_PAGE_EVOLVE, EVO_SIDES_BOTH);
  evo_canvas_go_to (self->canvas, light);
}

/* Plays up to the next power of the modulus, where the pattern collapses. */
static gboolean play_power (void *data) {
  EvoEvolvePage *self = data;
  if (evo_worker_is_busy (evo_scene_viewer_get_worker (self->viewer)))
    return TRUE;
  g_auto (fmpz) next = 0;
  fmpz_add_ui (&next, evo_slider_get_value (self->power), 1);
  evo_edit_set (evo_page_get_document (self), EVO_PAGE_EVOLVE, "power", &next);
  const gboolean at_limit = !fmpz_equal (&next, evo_slider_get_value (self->power));
  return !at_limit && evo_number_get_exponent (&next, evo_page_get_scene (self)->modulus) == 0;
}

static void toggle (GtkToggleButton *button) {
  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static EvoSlider *get_swept_slider (EvoEvolvePage *self) {
  const EvoKind *kind = evo_page_get_scene (self)->kind;
  if (kind == &evo_kind_layer)
    return evo_layer_control_get_slider (self->layers);
  return kind == &evo_kind_power ? self->power : evo_step_control_get_slider (self->steps);
}

/* A lecturer's clicker sends the page keys. */
static gboolean on_key (EvoEvolvePage *self, guint key, guint code, GdkModifierType state) {
  const gboolean by_power = evo_page_get_scene (self)->kind == &evo_kind_power;
  const int page = (key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up);
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (page != 0)
    evo_slider_step (get_swept_slider (self), page);
  else if (key == GDK_KEY_bracketright || key == GDK_KEY_bracketleft)
    evo_slider_step (self->modulus, key == GDK_KEY_bracketright ? 1 : -1);
  else if (key == GDK_KEY_space && evo_page_get_scene (self)->kind != &evo_kind_layer)
    toggle (by_power ? self->play_power : evo_step_control_get_play (self->steps));
  else if (gdk_keyval_to_lower (key) == GDK_KEY_l)
    gtk_widget_activate_action (GTK_WIDGET (self), "toggle.lights", NULL);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void evo_evolve_page_take_grid (EvoPage *page, EvoGrid *grid, EvoCell modulus,
                                       const EvoStencil *stencil, EvoWrap wrap) {
  evo_edit_take_seed (evo_page_stop_for_edit (page), grid, modulus, stencil, wrap);
  evo_ui_notify (GTK_WIDGET (page),
                 _ ("The seed is now %zu × %zu; Ctrl+Z brings the last one back"), grid->rows,
                 grid->columns);
}

/* The lights have no detail to steer by, so a dive shows the clicks. It takes further steps as it
 * needs them. */
static EvoPattern *evo_evolve_page_prepare_dive (EvoPage *page) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (page);
  evo_page_set (self, "lights", &(gboolean){FALSE});
  evo_page_set (self, "erase", &(unsigned){0});
  g_autoptr (EvoScene) deepest = evo_scene_copy (evo_page_get_scene (self));
  if (deepest->kind == &evo_kind_steps)
    evo_scene_as_steps (deepest)->step = EVO_MAX_STEPS;
  self->dive_evolves = deepest->kind == &evo_kind_steps && evo_scene_validate (deepest, NULL);
  return self->dive_evolves ? evo_scene_build_clicks (deepest, NULL)
                            : evo_pattern_ref (evo_scene_viewer_get_clicks (self->viewer));
}

static void evo_evolve_page_dispose (GObject *object) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (object);
  g_clear_pointer (&self->viewer, evo_scene_viewer_free);
  evo_pattern_set (&self->reported, NULL);
  fmpz_zero (&self->power_span);
  G_OBJECT_CLASS (evo_evolve_page_parent_class)->dispose (object);
}

static void evo_evolve_page_class_init (EvoEvolvePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  EvoPageClass *page_class = EVO_PAGE_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_evolve_page_dispose;
  widget_class->map = evo_evolve_page_map;
  page_class->id = EVO_PAGE_EVOLVE;
  page_class->show_controls = evo_evolve_page_show_controls;
  page_class->prepare_dive = evo_evolve_page_prepare_dive;
  page_class->take_grid = evo_evolve_page_take_grid;
  page_class->show_scene = evo_evolve_page_show_scene;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/evolve-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, canvas);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, modulus);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, power);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, steps);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, layers);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, power_controls);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, play_power);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, counter);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, busy);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, decorate);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void evo_evolve_page_init (EvoEvolvePage *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  self->viewer = evo_scene_viewer_new (self->canvas, on_shown, self);
  evo_busy_bar_watch (self->busy, evo_scene_viewer_get_worker (self->viewer));
  g_signal_connect_swapped (evo_page_get_headline (self), "light-chosen",
                            G_CALLBACK (on_light_chosen), self);
  evo_navigation_attach (self->canvas, NULL, NULL);
  evo_page_add_canvas (EVO_PAGE (self), self->canvas);
  evo_slider_set_title (self->modulus, _ ("Colours"), _ ("the number of colours"));
  evo_slider_set_title (self->power, _ ("Power"), _ ("the power"));
  evo_play_button_attach (self->play_power, POWER_PLAY_MS, play_power, self);
  evo_page_bind_slider (EVO_PAGE (self), "colors", self->modulus);
  evo_page_bind_slider (EVO_PAGE (self), "steps", evo_step_control_get_slider (self->steps));
  evo_page_bind_slider (EVO_PAGE (self), "power", self->power);
  evo_page_bind_slider (EVO_PAGE (self), "layer", evo_layer_control_get_slider (self->layers));
}
