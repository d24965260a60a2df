#include "app/evo-evolve-page.h"

#include "app/evo-navigation.h"
#include "app/evo-palette-picker.h"
#include "app/evo-slider.h"

#include <math.h>

#define SPARE_STEPS 1 /* on the slider, past the last that the view can show */
#define PLAY_MS 650

struct _EvoEvolvePage {
  EvoPage parent;
  EvoCanvas *canvas;
  EvoSlider *modulus, *steps;
  GtkToggleButton *play, *show_clicks, *show_lights;
  GtkWidget *finer_box;
  GtkLabel *finer_label, *formula;
  EvoPalettePicker *palette;

  EvoScene scene;
  unsigned first_step, last_step; /* that make a difference in this view */
  guint play_timer;
};

G_DEFINE_FINAL_TYPE (EvoEvolvePage, evo_evolve_page, EVO_TYPE_PAGE)

static void show_formula (EvoEvolvePage *self) {
  g_autofree char *markup =
      g_strdup_printf (self->scene.lights      ? _("The lights of Evo<sub>%u</sub><sup>(%u)</sup>")
                                               : "Evo<sub>%u</sub><sup>(%u)</sup>",
                                               self->scene.modulus, self->scene.steps);
  gtk_label_set_markup (self->formula, markup);
}

static void show_scene (EvoEvolvePage *self) {
  g_autoptr (EvoPattern) pattern = evo_scene_build (&self->scene, NULL, NULL);
  evo_canvas_set_pattern (self->canvas, pattern, self->scene.lights);
  evo_slider_set_small (self->modulus, self->scene.modulus);
  evo_slider_set_small (self->steps, self->scene.steps);
  gtk_toggle_button_set_active (self->scene.lights ? self->show_lights : self->show_clicks, TRUE);
  evo_palette_picker_set_modulus (self->palette, self->scene.modulus);
  show_formula (self);
}

static void stop_moving (EvoEvolvePage *self) {
  gtk_toggle_button_set_active (self->play, FALSE);
  evo_page_stop_dive (EVO_PAGE (self));
}

static void on_slider_changed (EvoEvolvePage *self) {
  stop_moving (self);
  self->scene.modulus = (EvoCell) evo_slider_get_small (self->modulus);
  self->scene.steps = evo_slider_get_small (self->steps);
  show_scene (self);
}

static void on_show_toggled (EvoEvolvePage *self) {
  const gboolean lights = gtk_toggle_button_get_active (self->show_lights);
  if (lights == self->scene.lights)
    return;
  evo_page_stop_dive (EVO_PAGE (self));
  self->scene.lights = lights;
  show_scene (self);
}

static void show_finer_steps (EvoEvolvePage *self) {
  const unsigned first = self->last_step + 1, last = self->scene.steps;
  const gboolean any =
      first <= last && !self->scene.lights && !evo_page_is_diving (EVO_PAGE (self));
  g_autofree char *text = first == last
      ? g_strdup_printf (_("Step %u is finer than a pixel here."), last)
      : g_strdup_printf (_("Steps %u to %u are finer than a pixel here."), first, last);
  if (any)
    evo_ui_show_text (self->finer_label, text);
  gtk_widget_set_visible (self->finer_box, any);
}

/* The slider runs from the last step whose cells fill the view to just past the last that shows. */
static void on_view_changed (EvoEvolvePage *self) {
  const EvoView *view = evo_canvas_get_view (self->canvas);
  const double too_large = log2 (MAX (view->width, view->height)) -
                           evo_camera_get_cell_log2 (&view->camera, view->pattern);
  const double first = self->scene.steps - ceil (too_large / log2 (self->scene.modulus));
  const int last =
      (int) self->scene.steps + evo_level_count_spare_steps (view->pattern, &view->camera);
  self->first_step = (unsigned) CLAMP (first, 0, EVO_MAX_STEPS - 1);
  self->last_step = (unsigned) CLAMP (last, 0, EVO_MAX_STEPS);
  evo_slider_set_stretch (self->steps, &(fmpz){self->first_step},
                          MIN (self->last_step + SPARE_STEPS, EVO_MAX_STEPS) - self->first_step);
  show_finer_steps (self);

  /* One step ahead, so that it can fade in. */
  if (evo_page_is_diving (EVO_PAGE (self)) && self->scene.steps <= self->last_step &&
      self->scene.steps < EVO_MAX_STEPS) {
    self->scene.steps = MIN (self->last_step + 1, EVO_MAX_STEPS);
    show_scene (self);
  }
}

static void on_zoom_to_steps (EvoEvolvePage *self) {
  evo_page_dive (EVO_PAGE (self), EVO_DIVE_ARRIVE);
}

static gboolean play_step (void *data) {
  EvoEvolvePage *self = data;
  self->scene.steps =
      self->scene.steps < self->last_step ? self->scene.steps + 1 : self->first_step;
  show_scene (self);
  if (self->scene.steps >= self->last_step)
    gtk_toggle_button_set_active (self->play, FALSE);
  return G_SOURCE_CONTINUE;
}

static void on_play_toggled (EvoEvolvePage *self) {
  const gboolean playing = gtk_toggle_button_get_active (self->play);
  gtk_button_set_icon_name (GTK_BUTTON (self->play), playing ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic");
  g_clear_handle_id (&self->play_timer, g_source_remove);
  if (playing) {
    evo_page_stop_dive (EVO_PAGE (self));
    self->play_timer = g_timeout_add (PLAY_MS, play_step, self);
    play_step (self);
  }
}

static void toggle (GtkToggleButton *button) {
  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

/* With the panel hidden these keys are the controls. A lecturer's clicker sends the page keys. */
static gboolean on_key (EvoEvolvePage *self, guint key, guint code, GdkModifierType state) {
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    evo_slider_step (self->steps, key == GDK_KEY_Page_Down ? 1 : -1);
  else if (key == GDK_KEY_bracketright || key == GDK_KEY_bracketleft)
    evo_slider_step (self->modulus, key == GDK_KEY_bracketright ? 1 : -1);
  else if (key == GDK_KEY_space)
    toggle (self->play);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_l)
    toggle (self->scene.lights ? self->show_clicks : self->show_lights);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void evo_evolve_page_set_scene (EvoEvolvePage *self, const EvoScene *scene) {
  stop_moving (self);
  evo_scene_set (&self->scene, scene);
  evo_rect_clear (&self->scene.region);
  show_scene (self);
  evo_canvas_fit_rect (self->canvas, &scene->region);
}

const EvoScene *evo_evolve_page_get_scene (EvoEvolvePage *self) {
  return &self->scene;
}

static char *evo_evolve_page_suggest_name (EvoPage *page) {
  return evo_scene_suggest_name (&EVO_EVOLVE_PAGE (page)->scene);
}

/* The lights have no detail to steer by, so a dive shows the clicks. */
static EvoPattern *evo_evolve_page_prepare_dive (EvoPage *page) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (page);
  stop_moving (self);
  gtk_toggle_button_set_active (self->show_clicks, TRUE);
  g_auto (EvoScene) deepest = EVO_SCENE_INIT;
  evo_scene_set (&deepest, &self->scene);
  deepest.steps = EVO_MAX_STEPS;
  return evo_scene_build (&deepest, NULL, NULL);
}

static void evo_evolve_page_dispose (GObject *object) {
  EvoEvolvePage *self = EVO_EVOLVE_PAGE (object);
  g_clear_handle_id (&self->play_timer, g_source_remove);
  evo_scene_clear (&self->scene);
  G_OBJECT_CLASS (evo_evolve_page_parent_class)->dispose (object);
}

static void evo_evolve_page_class_init (EvoEvolvePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_evolve_page_dispose;
  EVO_PAGE_CLASS (class)->suggest_name = evo_evolve_page_suggest_name;
  EVO_PAGE_CLASS (class)->prepare_dive = evo_evolve_page_prepare_dive;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("evolve-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, canvas);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, modulus);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, steps);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, play);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, show_clicks);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, show_lights);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, finer_box);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, finer_label);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, formula);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePage, palette);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_show_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_to_steps);
  gtk_widget_class_bind_template_callback (widget_class, on_play_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void evo_evolve_page_init (EvoEvolvePage *self) {
  self->scene = EVO_SCENE_INIT;
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_navigation_attach (self->canvas);
  evo_page_set_canvas (EVO_PAGE (self), self->canvas);
  evo_slider_set_title (self->modulus, _("Colours <i>p</i>"), _("the number of colours"));
  evo_slider_set_moduli (self->modulus, _("evolution"));
  evo_slider_set_title (self->steps, _("Step <i>n</i>"), _("the step"));
  evo_slider_set_limits (self->steps, 0, &(fmpz){EVO_MAX_STEPS});
  evo_slider_add_prefix (self->steps, GTK_WIDGET (self->play));
}
