#include "app/page/evo-sweep-control.h"

#include "app/base/evo-play-button.h"
#include "app/base/evo-slider.h"
#include "app/base/evo-theme.h"
#include "scene/evo-sweep.h"

#define BEAT_MS 70

struct _EvoSweepControl {
  GtkBox parent;
  EvoSlider *slider;
  GtkToggleButton *play;
  GtkDrawingArea *diagram;

  const EvoKind *kind;
  EvoCell modulus;
  EvoSweep sweep;  /* as the slider has it */
  EvoSweep fitted; /* while that is widened to hold a value: what would suit the view */
  fmpz end;
  gboolean is_widened;
  gboolean awaits_view; /* its stretch is to be fitted to the next view */
  double due;           /* by how many values Play is due to advance */
};

G_DEFINE_FINAL_TYPE (EvoSweepControl, evo_sweep_control, GTK_TYPE_BOX)

static guint changed_signal, played_signal, waits_signal;

/* Takes over the contents of `sweep`, and leaves it zeroed. */
static void set_stretch (EvoSweepControl *self, EvoSweep *sweep) {
  g_auto (fmpz) span = 0;
  evo_sweep_clear (&self->sweep);
  self->sweep = *sweep;
  *sweep = (EvoSweep){0};
  evo_sweep_clear (&self->fitted);
  self->is_widened = FALSE;
  fmpz_sub (&span, &self->sweep.high, &self->sweep.low);
  evo_slider_set_stretch (self->slider, &self->sweep.low, &span);
  evo_slider_set_marks (self->slider, self->sweep.marks, self->sweep.mark_count);
}

static void show_kind (EvoSweepControl *self, const EvoField *field) {
  g_autofree char *tip =
      g_strdup_printf (_ ("%s (Space)"), field->hint != NULL ? _ (field->hint) : _ ("Play"));
  evo_slider_set_title (self->slider, field->label != NULL ? _ (field->label) : field->name);
  evo_ui_set_tip (GTK_WIDGET (self->play), tip);
  gtk_widget_set_name (GTK_WIDGET (self), field->name);
  gtk_widget_set_visible (GTK_WIDGET (self->diagram), self->kind->draw_sweep != NULL);
  gtk_toggle_button_set_active (self->play, FALSE);
}

/* The stretch stays while the knob is dragged, or the knob would jump. It is fitted anew to a value
 * that came some other way, and when the knob is back at the start. */
void evo_sweep_control_show (EvoSweepControl *self, const EvoScene *scene) {
  const gboolean is_new_kind = scene->kind != self->kind,
                 is_new = is_new_kind || scene->modulus != self->modulus;
  gtk_widget_set_visible (GTK_WIDGET (self), scene->kind->swept_field != NULL);
  self->kind = scene->kind;
  self->modulus = scene->modulus;
  if (scene->kind->swept_field == NULL)
    return;
  if (is_new_kind)
    show_kind (self, evo_scene_find_field (scene, scene->kind->swept_field));
  g_auto (EvoSweep) sweep = {0};
  g_auto (fmpz) value = 0;
  evo_sweep_init (&sweep, scene, NULL);
  evo_scene_get_moment (scene, &value);
  evo_slider_set_limits (self->slider, (unsigned) fmpz_get_ui (&sweep.least), &sweep.most);
  evo_slider_set_value (self->slider, &value);
  gtk_widget_set_sensitive (GTK_WIDGET (self), !fmpz_equal (&sweep.least, &sweep.most));
  gtk_widget_queue_draw (GTK_WIDGET (self->diagram));
  if (sweep.follows_view)
    self->awaits_view |= is_new || fmpz_cmp (&value, &self->sweep.low) < 0 ||
                         fmpz_cmp (&value, &self->sweep.high) > 0;
  if (sweep.follows_view && !is_new_kind)
    return;
  fmpz_set (&self->end, &sweep.end);
  if (is_new || !evo_slider_was_slid (self->slider) || fmpz_equal (&value, &sweep.least) ||
      fmpz_cmp (&value, &self->sweep.high) > 0 || fmpz_cmp (&self->sweep.high, &sweep.most) > 0)
    set_stretch (self, &sweep);
}

/* A widened stretch ends when the value is back in the fitted one, but not under the pointer. */
static void shrink (EvoSweepControl *self) {
  const fmpz *value = evo_slider_get_value (self->slider);
  if (self->is_widened && !evo_slider_is_held (self->slider) &&
      fmpz_cmp (value, &self->fitted.low) >= 0 && fmpz_cmp (value, &self->fitted.high) <= 0)
    set_stretch (self, &self->fitted);
}

void evo_sweep_control_fit (EvoSweepControl *self, const EvoScene *scene, const EvoView *view) {
  if (scene->kind != self->kind || scene->modulus != self->modulus ||
      scene->kind->swept_field == NULL || !self->sweep.follows_view)
    return;
  g_auto (EvoSweep) sweep = {0};
  evo_sweep_init (&sweep, scene, view);
  fmpz_set (&self->end, &sweep.end);
  /* A zoom alone leaves the stretch as it is, so that the knob moves only when its number does. */
  if (!self->awaits_view) {
    shrink (self);
    return;
  }

  const fmpz *value = evo_slider_get_value (self->slider);
  if (fmpz_cmp (value, &sweep.low) < 0)
    fmpz_set (&sweep.low, value);
  if (fmpz_cmp (value, &sweep.high) > 0)
    fmpz_set (&sweep.high, value);
  self->awaits_view = FALSE;
  set_stretch (self, &sweep);
  evo_sweep_init (&self->fitted, scene, view);
  self->is_widened = !fmpz_equal (&self->fitted.low, &self->sweep.low) ||
                     !fmpz_equal (&self->fitted.high, &self->sweep.high);
}

const fmpz *evo_sweep_control_get_end (EvoSweepControl *self) {
  return &self->end;
}

static void on_slid (EvoSweepControl *self) {
  g_signal_emit (self, changed_signal, 0, evo_slider_get_value (self->slider));
}

static void on_play_toggled (EvoSweepControl *self) {
  self->due = 1;
}

static gboolean on_beat (void *data) {
  EvoSweepControl *self = data;
  gboolean waits = FALSE;
  self->due = MIN (self->due + self->sweep.pace * BEAT_MS / 1000, MAX (self->sweep.pace / 4, 1));
  g_signal_emit (self, waits_signal, 0, &waits);
  if (waits || self->due < 1)
    return TRUE;
  const ulong stride = (ulong) self->due;
  g_auto (fmpz) next = 0, end = 0;
  self->due -= (double) stride;
  fmpz_set (&end, &self->end);
  fmpz_add_ui (&next, evo_slider_get_value (self->slider), stride);
  if (fmpz_cmp (evo_slider_get_value (self->slider), &end) >= 0)
    fmpz_set (&next, &self->sweep.low);
  else if (fmpz_cmp (&next, &end) > 0)
    fmpz_set (&next, &end);
  g_signal_emit (self, played_signal, 0, &next);
  return !fmpz_equal (&next, &end);
}

gboolean evo_sweep_control_take_key (EvoSweepControl *self, guint key) {
  const int direction = (key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || (direction == 0 && key != GDK_KEY_space))
    return FALSE;
  if (direction != 0)
    evo_slider_step (self->slider, direction);
  else
    gtk_toggle_button_set_active (self->play, !gtk_toggle_button_get_active (self->play));
  return TRUE;
}

static void draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  EvoSweepControl *self = data;
  self->kind->draw_sweep (cr, evo_slider_get_place (self->slider), evo_theme_get_ink (), width,
                          height);
}

static void evo_sweep_control_finalize (GObject *object) {
  evo_sweep_clear (&EVO_SWEEP_CONTROL (object)->sweep);
  evo_sweep_clear (&EVO_SWEEP_CONTROL (object)->fitted);
  fmpz_clear (&EVO_SWEEP_CONTROL (object)->end);
  G_OBJECT_CLASS (evo_sweep_control_parent_class)->finalize (object);
}

static void evo_sweep_control_class_init (EvoSweepControlClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_sweep_control_finalize;
  changed_signal = evo_ui_add_signal_with (class, "changed");
  played_signal = evo_ui_add_signal_with (class, "played");
  waits_signal = g_signal_new ("waits", EVO_TYPE_SWEEP_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_BOOLEAN, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("page/sweep-control.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoSweepControl, slider);
  gtk_widget_class_bind_template_child (widget_class, EvoSweepControl, play);
  gtk_widget_class_bind_template_child (widget_class, EvoSweepControl, diagram);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, shrink);
  gtk_widget_class_bind_template_callback (widget_class, on_play_toggled);
}

static void evo_sweep_control_init (EvoSweepControl *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_slider_add_to_title (self->slider, GTK_WIDGET (self->play));
  gtk_drawing_area_set_draw_func (self->diagram, draw, self, NULL);
  evo_play_button_attach (self->play, BEAT_MS, on_beat, self);
}
