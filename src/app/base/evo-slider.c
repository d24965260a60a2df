#include "app/base/evo-slider.h"

#include "compute/base/evo-prime.h"

#include <math.h>

#define MOST_EASY_STOPS 20 /* with more, the knob cannot be put on a chosen one */
#define MOST_STOPS 16384   /* on the track; a multiple of 4, so that its quarters are stops */

struct _EvoSlider {
  GtkBox parent;
  GtkLabel *title;
  GtkEditable *field;
  GtkBox *head;
  GtkWidget *less;
  GtkRange *scale;

  fmpz value, min, max, low, span;
  gboolean logarithmic, was_slid, has_marks;
  const char *needs_prime;
  gboolean is_held;
  gboolean typed; /* the field holds text that is not yet the value */
};

G_DEFINE_FINAL_TYPE (EvoSlider, evo_slider, GTK_TYPE_BOX)

static guint changed_signal, released_signal;

static void show_problem (EvoSlider *self, const GError *error) {
  if (error != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    evo_ui_notify_error (GTK_WIDGET (self), error);
  evo_ui_set_css_class (GTK_WIDGET (self->field), "error", error != NULL);
}

/* Small moduli are the interesting ones, so they get most of the track. */
static double place_modulus (unsigned modulus) {
  return log (log (modulus));
}

static size_t count_stops (const EvoSlider *self) {
  return evo_number_clamp (&self->span, MOST_STOPS);
}

/* The track has evenly spaced stops, numbered from 0. Returns the one that is nearest to a
 * value. */
static double place_value (const EvoSlider *self, const fmpz *value) {
  g_auto (fmpq) place = EVO_FRACTION_ZERO;
  g_auto (fmpz) offset = 0;
  fmpz_sub (&offset, value, &self->low);
  fmpz_mul_ui (&offset, &offset, count_stops (self));
  if (!fmpz_is_zero (&self->span))
    fmpq_set_fmpz_frac (&place, &offset, &self->span);
  evo_fraction_round (&offset, &place);
  return (double) evo_number_clamp (&offset, count_stops (self));
}

static void get_value_at (const EvoSlider *self, double stop, fmpz *value) {
  fmpz_mul_si (value, &self->span, llround (stop));
  fmpz_fdiv_q_ui (value, value, MAX (count_stops (self), 1));
  fmpz_add (value, value, &self->low);
}

static void show_position (EvoSlider *self) {
  if (self->logarithmic)
    evo_ui_show_number (self->scale, self, place_modulus (evo_slider_get_small (self)),
                        place_modulus (2), place_modulus (EVO_MAX_MODULUS));
  else
    evo_ui_show_number (self->scale, self, place_value (self, &self->value), 0,
                        (double) count_stops (self));

  /* A screen reader is told the number, and not the knob's place on the track. */
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, fmpz_get_d (&self->min),
      GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) evo_number_clamp (&self->max, G_MAXINT),
      GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) evo_slider_get_small (self), -1);
}

static void show_value (EvoSlider *self) {
  g_autofree char *text = evo_number_to_string (&self->value);
  gtk_editable_set_text (self->field, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  text, -1);
  self->typed = FALSE;
  show_problem (self, NULL);
  show_position (self);
}

static void change_to (EvoSlider *self, const fmpz *value, gboolean by_sliding) {
  const gboolean differs = !fmpz_equal (value, &self->value);
  self->was_slid = by_sliding;
  fmpz_set (&self->value, value);
  show_value (self);
  if (differs)
    g_signal_emit (self, changed_signal, 0);
}

void evo_slider_step (EvoSlider *self, int direction) {
  g_auto (fmpz) next = 0;
  if (self->needs_prime != NULL)
    fmpz_set_ui (
        &next, (direction > 0 ? evo_prime_after : evo_prime_before) (evo_slider_get_small (self)));
  else
    fmpz_add_si (&next, &self->value, direction);
  if (fmpz_cmp (&next, &self->min) >= 0 && fmpz_cmp (&next, &self->max) <= 0)
    change_to (self, &next, self->was_slid);
}

static void on_step_clicked (EvoSlider *self, GtkWidget *button) {
  evo_slider_step (self, button == self->less ? -1 : 1);
}

static void on_slid (EvoSlider *self) {
  const double position = gtk_range_get_value (self->scale);
  g_auto (fmpz) value = 0;
  if (!self->logarithmic) {
    get_value_at (self, position, &value);
  } else if (self->needs_prime != NULL) {
    fmpz_set_ui (&value, evo_prime_nearest (exp (exp (position))));
  } else {
    fmpz_set_si (&value, llround (exp (exp (position))));
  }
  change_to (self, &value, TRUE);
}

/* A key or the wheel moves to the next allowed value, however unevenly those lie on the track. */
static gboolean on_change_value (EvoSlider *self, GtkScrollType type, double position) {
  if (type == GTK_SCROLL_JUMP || type == GTK_SCROLL_START || type == GTK_SCROLL_END)
    return GDK_EVENT_PROPAGATE;
  evo_slider_step (self, position > gtk_range_get_value (self->scale) ? 1 : -1);
  return GDK_EVENT_STOP;
}

static gboolean on_scale_event (EvoSlider *self, GdkEvent *event) {
  const GdkEventType type = gdk_event_get_event_type (event);
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->is_held = TRUE;
  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL) {
    self->is_held = FALSE;
    g_signal_emit (self, released_signal, 0);
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean read_field (EvoSlider *self, fmpz *value, GError **error) {
  if (!evo_number_parse (gtk_editable_get_text (self->field), value, error))
    return FALSE;
  if (fmpz_cmp (value, &self->min) < 0 || fmpz_cmp (value, &self->max) > 0) {
    g_autofree char *min = evo_number_shorten (&self->min), *max = evo_number_shorten (&self->max);
    return evo_refuse (error, _ ("“%s” goes from %s to %s"), gtk_label_get_text (self->title), min,
                       max);
  }
  return self->needs_prime == NULL ||
         evo_prime_require ((unsigned) fmpz_get_ui (value), _ (self->needs_prime), error);
}

static void on_entered (EvoSlider *self) {
  g_auto (fmpz) value = 0;
  g_autoptr (GError) error = NULL;
  if (!self->typed)
    return;
  if (read_field (self, &value, &error))
    change_to (self, &value, FALSE);
  else
    show_problem (self, error);
}

static void on_typed (EvoSlider *self) {
  self->typed = TRUE;
}

static gboolean on_field_key (EvoSlider *self, guint key) {
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    evo_slider_step (self, key == GDK_KEY_Up ? 1 : -1);
  else if (key == GDK_KEY_Escape && self->typed)
    show_value (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void evo_slider_set_title (EvoSlider *self, const char *title) {
  gtk_label_set_text (self->title, title);
  evo_ui_set_accessible_name (self->scale, title);
  evo_ui_set_accessible_name (self->field, title);
}

void evo_slider_add_to_title (EvoSlider *self, GtkWidget *widget) {
  gtk_box_append (self->head, widget);
}

void evo_slider_set_limits (EvoSlider *self, unsigned min, const fmpz *max) {
  fmpz_set_ui (&self->min, min);
  fmpz_set (&self->max, max);
  show_position (self);
}

void evo_slider_set_stretch (EvoSlider *self, const fmpz *low, const fmpz *span) {
  fmpz_set (&self->low, low);
  fmpz_set (&self->span, span);
  gtk_widget_set_visible (self->less, fmpz_cmp_ui (span, MOST_EASY_STOPS) > 0);
  show_position (self);
}

void evo_slider_set_marks (EvoSlider *self, const fmpz *values, size_t count) {
  g_auto (fmpz) at_stop = 0;
  if (self->has_marks) /* clearing asks for a new layout, even of nothing */
    gtk_scale_clear_marks (GTK_SCALE (self->scale));
  self->has_marks = count > 0;
  for (const fmpz *value = values; value < values + count; value++) {
    const double stop = place_value (self, value);
    get_value_at (self, stop, &at_stop);
    if (fmpz_equal (&at_stop, value))
      gtk_scale_add_mark (GTK_SCALE (self->scale), stop, GTK_POS_BOTTOM, NULL);
  }
}

double evo_slider_get_place (EvoSlider *self) {
  return place_value (self, &self->value) / (double) MAX (count_stops (self), 1);
}

void evo_slider_set_moduli (EvoSlider *self, const char *needs_prime) {
  self->logarithmic = TRUE;
  self->needs_prime = needs_prime;
  gtk_widget_set_visible (self->less, needs_prime == NULL);
  if (fmpz_cmp_ui (&self->value, 2) < 0)
    evo_slider_set_small (self, 2);
  evo_slider_set_limits (self, 2, &(fmpz){EVO_MAX_MODULUS});
}

gboolean evo_slider_was_slid (EvoSlider *self) {
  return self->was_slid;
}

gboolean evo_slider_is_held (EvoSlider *self) {
  return self->is_held;
}

const fmpz *evo_slider_get_value (EvoSlider *self) {
  return &self->value;
}

void evo_slider_set_value (EvoSlider *self, const fmpz *value) {
  if (fmpz_equal (value, &self->value))
    return;
  self->was_slid = FALSE;
  fmpz_set (&self->value, value);
  show_value (self);
}

unsigned evo_slider_get_small (EvoSlider *self) {
  return (unsigned) evo_number_clamp (&self->value, G_MAXINT);
}

void evo_slider_set_small (EvoSlider *self, unsigned value) {
  evo_slider_set_value (self, &(fmpz){value});
}

static void evo_slider_finalize (GObject *object) {
  EvoSlider *self = EVO_SLIDER (object);
  fmpz_clear (&self->value);
  fmpz_clear (&self->max);
  fmpz_clear (&self->low);
  fmpz_clear (&self->span);
  G_OBJECT_CLASS (evo_slider_parent_class)->finalize (object);
}

static void evo_slider_class_init (EvoSliderClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_slider_finalize;
  changed_signal = evo_ui_add_signal (class, "changed");
  released_signal = evo_ui_add_signal (class, "released");
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("base/slider.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoSlider, head);
  gtk_widget_class_bind_template_child (widget_class, EvoSlider, title);
  gtk_widget_class_bind_template_child (widget_class, EvoSlider, field);
  gtk_widget_class_bind_template_child (widget_class, EvoSlider, scale);
  gtk_widget_class_bind_template_child (widget_class, EvoSlider, less);
  gtk_widget_class_bind_template_callback (widget_class, on_step_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, on_change_value);
  gtk_widget_class_bind_template_callback (widget_class, on_scale_event);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_field_key);
}

static void evo_slider_init (EvoSlider *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  show_value (self);
}
