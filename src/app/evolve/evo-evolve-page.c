#include "app/evolve/evo-evolve-page.h"

#include "app/base/evo-busy-bar.h"
#include "app/canvas/evo-navigation.h"
#include "app/canvas/evo-scene-viewer.h"
#include "app/evolve/evo-evolve-panes.h"
#include "app/widgets/evo-style-picker.h"
#include "compute/evolution/evo-evolution.h"
#include "render/marks/evo-overlay.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-scene-build.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/evolve/evo-evolve-edits.h"

#define MOST_COLOURS_TO_TRACE 3 /* with five, step 1 takes about a hundred clicks */

struct _EvoEvolvePage {
  EvoPage parent;
  EvoCanvas *canvas;
  EvoSlider *modulus, *erase;
  GtkWidget *introduction;
  EvoStylePicker *styles;
  EvoBusyBar *busy;

  EvoEvolvePanes *panes; /* NULL until the page has been painted once */
  EvoSceneViewer *viewer;
  EvoPattern *counted; /* the clicks that the census is of, or whose lights it is of */
  gboolean counted_lights;
  gboolean dive_evolves;
};

G_DEFINE_FINAL_TYPE (EvoEvolvePage, evo_evolve_page, EVO_TYPE_PAGE)

static void on_shown (void *owner) {
  EvoEvolvePage *self = owner;
  const EvoScene *scene = evo_scene_viewer_get_scene (self->viewer);
  EvoPattern *clicks = evo_scene_viewer_get_clicks (self->viewer);
  const gboolean is_new = clicks != self->counted || scene->lights != self->counted_lights;
  evo_pattern_set (&self->counted, clicks);
  self->counted_lights = scene->lights;
  if (self->panes != NULL)
    evo_evolve_panes_show_census (self->panes,
                                  is_new ? evo_canvas_get_pattern (self->canvas) : NULL);
}

/* The introduction states the rule for the plus from one cell, and so does its lesson. */
static gboolean suits_introduction (const EvoScene *scene) {
  g_autoptr (EvoGrid) seed = evo_scene_get_grid (scene, "seed");
  return scene->kind->evolves && evo_stencil_is_plus (&scene->stencil) && seed != NULL &&
         seed->rows * seed->columns == 1;
}

static void on_click_it_out (EvoEvolvePage *self) {
  EvoDocument *document = evo_page_stop_for_edit (self);
  g_autoptr (EvoPattern) step = evo_evolution_new_single (
      MIN (evo_page_get_scene (self)->modulus, MOST_COLOURS_TO_TRACE), 1, 1);
  evo_edit_trace (document, step, 0, 0, EVO_WRAP_NONE);
  evo_ui_notify (GTK_WIDGET (self), _ ("Start small: this is step 1, with %u colours"),
                 evo_pattern_get_modulus (step));
  evo_document_turn_to (document, EVO_PAGE_BOARD);
}

static void evo_evolve_page_show_controls (EvoPage *page, const EvoScene *scene) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (page);
  evo_slider_set_moduli (self->modulus, scene->kind->needs_prime);
  evo_style_picker_show (self->styles, scene, TRUE);
  gtk_widget_set_visible (self->introduction, suits_introduction (scene));
  if (self->panes != NULL)
    evo_evolve_panes_show_scene (self->panes, scene);
}

static void evo_evolve_page_show_scene (EvoPage *page, const EvoScene *scene, gboolean reframed) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (page);
  evo_scene_viewer_show (self->viewer, scene, reframed);
  if (reframed && self->panes != NULL)
    evo_evolve_panes_open_sections (self->panes, scene);
}

static void add_panes (EvoEvolvePage *self, GdkFrameClock *clock) {
  g_signal_handlers_disconnect_by_func (clock, add_panes, self);
  self->panes = evo_evolve_panes_new (EVO_PAGE (self));
  evo_evolve_panes_open_sections (self->panes, evo_page_get_scene (self));
  evo_evolve_panes_show_census (self->panes, evo_canvas_get_pattern (self->canvas));
  evo_page_show_controls (EVO_PAGE (self));
}

/* The panes have half of the widgets that the program starts with, so the picture goes first. */
static void evo_evolve_page_map (GtkWidget *widget) {
  GTK_WIDGET_CLASS (evo_evolve_page_parent_class)->map (widget);
  if (EVO_EVOLVE_PAGE (widget)->panes == NULL)
    g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                             G_CALLBACK (add_panes), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* A dive keeps one step ahead of what can be seen, so that it can fade in. */
static void on_view_changed (EvoEvolvePage *self) {
  const EvoScene *scene = evo_page_get_scene (self);
  if (!self->dive_evolves || !evo_page_is_diving (EVO_PAGE (self)) || !scene->kind->evolves)
    return;
  g_auto (fmpz) step = 0;
  const fmpz *seen = evo_sweep_control_get_end (evo_page_get_sweep (EVO_PAGE (self)));
  const unsigned ahead = MIN ((unsigned) fmpz_get_ui (seen) + 1, EVO_MAX_STEPS);
  evo_scene_get_moment (scene, &step);
  if (fmpz_cmp_ui (&step, ahead) < 0)
    evo_edit_set (evo_page_get_document (self), EVO_PAGE_EVOLVE, scene->kind->swept_field, &ahead);
}

/* Outlines the bounds of a pattern that is quiet within them: its lights all lie outside. */
static void decorate (EvoEvolvePage *self, cairo_t *cr) {
  const EvoScreenPicture *frame = evo_canvas_get_frame (self->canvas);
  const EvoView *view = evo_canvas_get_view (self->canvas);
  const EvoFindings *found = evo_headline_get_findings (evo_page_get_headline (self));
  if (found != NULL && found->check != NULL && found->check->quiet && !found->lights_on_show &&
      frame != NULL && frame->view.pattern == view->pattern)
    evo_overlay_draw_edge (cr, view, evo_pattern_get_bounds (found->cells));
}

static void on_light_chosen (EvoEvolvePage *self, const EvoPoint *light, EvoHeadline *headline) {
  if (evo_scene_get_sides (evo_page_get_scene (self)) == EVO_SIDES_CLICKS &&
      !evo_headline_get_findings (headline)->lights_on_show)
    evo_edit_set_sides (evo_page_stop_for_edit (self), EVO_PAGE_EVOLVE, EVO_SIDES_BOTH);
  evo_canvas_go_to (self->canvas, light);
}

static gboolean on_key (EvoEvolvePage *self, guint key, guint code, GdkModifierType state) {
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  key = evo_ui_get_latin_key (key, code);
  if (key == GDK_KEY_bracketright || key == GDK_KEY_bracketleft)
    evo_slider_step (self->modulus, key == GDK_KEY_bracketright ? 1 : -1);
  else if (key == GDK_KEY_l)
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
  if (deepest->kind->evolves)
    evo_scene_set_number (deepest, deepest->kind->swept_field, &(fmpz){EVO_MAX_STEPS});
  self->dive_evolves = deepest->kind->evolves && evo_scene_validate (deepest, NULL);
  return self->dive_evolves ? evo_scene_build_clicks (deepest, NULL)
                            : evo_pattern_ref (evo_scene_viewer_get_clicks (self->viewer));
}

static void evo_evolve_page_dispose (GObject *object) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (object);
  g_clear_pointer (&self->viewer, evo_scene_viewer_free);
  evo_pattern_set (&self->counted, NULL);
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
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, erase);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, introduction);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, busy);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, styles);
  gtk_widget_class_bind_template_callback (widget_class, decorate);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_click_it_out);
}

static void evo_evolve_page_init (EvoEvolvePage *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  self->viewer = evo_scene_viewer_new (self->canvas, on_shown, self);
  evo_busy_bar_watch (self->busy, evo_scene_viewer_get_worker (self->viewer));
  g_signal_connect_swapped (evo_page_get_headline (self), "light-chosen",
                            G_CALLBACK (on_light_chosen), self);
  evo_navigation_attach (self->canvas, NULL, NULL);
  evo_page_add_canvas (EVO_PAGE (self), self->canvas);
  g_signal_connect_swapped (self->canvas, "view-changed", G_CALLBACK (on_view_changed), self);
  evo_slider_set_title (self->modulus, _ ("Colours"));
  evo_page_bind_slider (EVO_PAGE (self), "colors", self->modulus);
  evo_evolve_bind_erasures (EVO_PAGE (self), self->erase);
}
