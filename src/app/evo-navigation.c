#include "app/evo-navigation.h"

#include <math.h>

#define KEY_PAN_PIXELS 80
#define TOUCHPAD_PIXELS_PER_NOTCH 25.0
#define DRAG_THRESHOLD 4 /* pixels, within which a press is still a click */

typedef struct {
  EvoCanvas *canvas;
  gboolean dragging;
  double dragged_x, dragged_y;
  double scrolled; /* zoom units that are too few to act on yet */
  int pinched;     /* zoom units so far */
  double pinch_x, pinch_y;
} Navigation;

static void on_drag_begin (Navigation *self) {
  self->dragging = FALSE;
  self->dragged_x = self->dragged_y = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void on_drag_update (Navigation *self, double x, double y, GtkGesture *gesture) {
  if (!self->dragging && hypot (x, y) < DRAG_THRESHOLD)
    return;
  if (!self->dragging)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "grabbing");
  self->dragging = TRUE;
  evo_canvas_pan (self->canvas, round (x) - self->dragged_x, round (y) - self->dragged_y);
  self->dragged_x = round (x);
  self->dragged_y = round (y);
}

static void on_drag_end (Navigation *self, double x, double y, GtkGesture *gesture) {
  gtk_widget_set_cursor (GTK_WIDGET (self->canvas), NULL);
  if (self->dragging || evo_canvas_get_view (self->canvas) == NULL)
    return;
  g_auto (EvoPoint) cell = {0};
  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &x, &y);
  evo_canvas_get_cell_at (self->canvas, x, y, &cell);
  evo_canvas_set_cursor (self->canvas, &cell);
}

static gboolean on_scroll (Navigation *self, double dx, double dy,
                           GtkEventControllerScroll *scroll) {
  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE)
    dy /= TOUCHPAD_PIXELS_PER_NOTCH;
  double units = 0;
  self->scrolled = modf (self->scrolled - dy * (int) EVO_ZOOM_NOTCH, &units);
  evo_canvas_zoom (self->canvas, (int) units);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin (Navigation *self, GdkEventSequence *sequence, GtkGesture *gesture) {
  self->pinched = 0;
  self->dragging = TRUE; /* so that the first finger does not count as a click */
  gtk_gesture_get_bounding_box_center (gesture, &self->pinch_x, &self->pinch_y);
}

static void on_pinch (Navigation *self, double scale, GtkGesture *gesture) {
  double x = self->pinch_x, y = self->pinch_y;
  if (gtk_gesture_is_active (gesture))
    gtk_gesture_get_bounding_box_center (gesture, &x, &y);
  const int units = (int) lround (log2 (MAX (scale, 1e-3)) * EVO_OCTAVE);
  evo_canvas_pan (self->canvas, x - self->pinch_x, y - self->pinch_y);
  evo_canvas_zoom_at (self->canvas, units - self->pinched, x, y);
  self->pinched = units;
  self->pinch_x = x;
  self->pinch_y = y;
}

static gboolean on_key (EvoCanvas *canvas, guint key, guint code, GdkModifierType state) {
  int dx = 0, dy = 0;
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (evo_ui_arrow_direction (key, &dx, &dy))
    evo_canvas_pan (canvas, -dx * KEY_PAN_PIXELS, -dy * KEY_PAN_PIXELS);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    evo_canvas_zoom (canvas, EVO_ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    evo_canvas_zoom (canvas, -EVO_ZOOM_STEP);
  else if (key == GDK_KEY_0 || key == GDK_KEY_Home)
    evo_canvas_fit (canvas);
  else if (key == GDK_KEY_1)
    evo_canvas_zoom_to_pixels (canvas);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void evo_navigation_attach (EvoCanvas *canvas) {
  GtkWidget *widget = GTK_WIDGET (canvas);
  Navigation *self = g_new0 (Navigation, 1);
  self->canvas = canvas;
  g_object_set_data_full (G_OBJECT (canvas), "evo-navigation", self, g_free);

  GtkGesture *drag = gtk_gesture_drag_new ();
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  GtkGesture *pinch = gtk_gesture_zoom_new ();
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));

  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, scroll);

  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), canvas);
  gtk_widget_add_controller (widget, keys);
}
