#include "app/export/evo-framer.h"

#include "render/colour/evo-draw.h"

#include <math.h>

#define HEIGHT 210
#define FIRST_SHARE 0.6   /* of the room, that a new crop takes */
#define LEAST_SIDE 8.0    /* in the canvas's pixels */
#define GRIP 12.0         /* how near a corner a drag takes hold of it, in the framer's pixels */
#define ROUNDED_SIDE 4000 /* the least that a side is enlarged to before it is rounded */
#define KEY_STEP 4.0
#define KEY_GROWTH 1.1

struct _EvoFramer {
  GtkDrawingArea parent;
  cairo_surface_t *picture; /* NULL if the canvas had none */
  EvoView view;
  gboolean points, has_pointed;
  double shape;
  EvoPlace middle, size; /* of the crop, in the canvas's pixels */

  gboolean resizes;
  EvoPlace anchor; /* of a drag: the corner that stays, or where the middle was */
};

G_DEFINE_FINAL_TYPE (EvoFramer, evo_framer, GTK_TYPE_DRAWING_AREA)

static guint changed_signal;

static double get_scale (EvoFramer *self) {
  return fmin (gtk_widget_get_width (GTK_WIDGET (self)) / (double) self->view.width,
               gtk_widget_get_height (GTK_WIDGET (self)) / (double) self->view.height);
}

static EvoPlace to_canvas (EvoFramer *self, double x, double y) {
  return (EvoPlace){(x - gtk_widget_get_width (GTK_WIDGET (self)) / 2.0) / get_scale (self) +
                        self->view.width / 2.0,
                    (y - gtk_widget_get_height (GTK_WIDGET (self)) / 2.0) / get_scale (self) +
                        self->view.height / 2.0};
}

/* The nearest size that has the shape, and fits the room. */
static EvoPlace fit (const EvoFramer *self, EvoPlace size, EvoPlace room) {
  size = (EvoPlace){fmax (size.x, LEAST_SIDE), fmax (size.y, LEAST_SIDE)};
  if (self->shape == 0)
    return (EvoPlace){fmin (size.x, room.x), fmin (size.y, room.y)};
  const double width =
      fmin (fmax (size.x, size.y / self->shape), fmin (room.x, room.y / self->shape));
  return (EvoPlace){width, width * self->shape};
}

static void place (EvoFramer *self, EvoPlace middle, EvoPlace size) {
  const EvoPlace room = {self->view.width, self->view.height};
  self->size = size = self->points ? (EvoPlace){0, 0} : fit (self, size, room);
  self->middle = (EvoPlace){CLAMP (middle.x, size.x / 2, room.x - size.x / 2),
                            CLAMP (middle.y, size.y / 2, room.y - size.y / 2)};
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void change (EvoFramer *self, EvoPlace middle, EvoPlace size) {
  self->has_pointed = TRUE;
  place (self, middle, size);
  g_signal_emit (self, changed_signal, 0);
}

/* A drag from a corner resizes the crop, one from inside moves it, and any other makes a new one.
 */
static void on_drag_begun (EvoFramer *self, double x, double y, GtkGesture *gesture) {
  const EvoPlace at = to_canvas (self, x, y), off = {at.x - self->middle.x, at.y - self->middle.y},
                 out = {fabs (off.x) - self->size.x / 2, fabs (off.y) - self->size.y / 2};
  const gboolean at_corner = hypot (out.x, out.y) * get_scale (self) < GRIP,
                 is_inside = out.x < 0 && out.y < 0;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->resizes = !self->points && (at_corner || !is_inside);
  self->anchor = is_inside ? self->middle : at;
  if (self->points)
    change (self, at, self->size);
  else if (at_corner)
    self->anchor = (EvoPlace){self->middle.x - copysign (self->size.x / 2, off.x),
                              self->middle.y - copysign (self->size.y / 2, off.y)};
}

static void on_dragged (EvoFramer *self, double dx, double dy, GtkGestureDrag *gesture) {
  const EvoPlace from = self->anchor;
  double x = 0, y = 0;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (!self->resizes) {
    change (self, (EvoPlace){from.x + dx / get_scale (self), from.y + dy / get_scale (self)},
            self->size);
    return;
  }
  const EvoPlace at = to_canvas (self, x + dx, y + dy), way = {at.x - from.x, at.y - from.y},
                 size = fit (self, (EvoPlace){fabs (way.x), fabs (way.y)},
                             (EvoPlace){way.x < 0 ? from.x : self->view.width - from.x,
                                        way.y < 0 ? from.y : self->view.height - from.y});
  if (hypot (dx, dy) > KEY_STEP) /* less is only a click */
    change (
        self,
        (EvoPlace){from.x + copysign (size.x / 2, way.x), from.y + copysign (size.y / 2, way.y)},
        size);
}

static gboolean on_key (EvoFramer *self, guint key) {
  const int closer = (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) -
                     (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract);
  const double step = KEY_STEP / get_scale (self), growth = pow (KEY_GROWTH, -closer);
  int dx = 0, dy = 0;
  if (!evo_ui_arrow_direction (key, &dx, &dy) && closer == 0)
    return GDK_EVENT_PROPAGATE;
  change (self, (EvoPlace){self->middle.x + dx * step, self->middle.y + dy * step},
          (EvoPlace){self->size.x * growth, self->size.y * growth});
  return GDK_EVENT_STOP;
}

static void draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused) {
  EvoFramer *self = EVO_FRAMER (area);
  const double scale = get_scale (self), left = self->middle.x - self->size.x / 2,
               top = self->middle.y - self->size.y / 2;
  if (self->picture == NULL)
    return;
  cairo_translate (cr, (width - scale * self->view.width) / 2,
                   (height - scale * self->view.height) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  if (self->points && self->has_pointed)
    cairo_arc (cr, left, top, GRIP / 1.5 / scale, 0, 2 * G_PI);
  if (!self->points) {
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle (cr, 0, 0, self->view.width, self->view.height);
    cairo_rectangle (cr, left, top, self->size.x, self->size.y);
    evo_draw_set_colour (cr, 0, 0.55);
    cairo_fill (cr);
    cairo_rectangle (cr, left, top, self->size.x, self->size.y);
    for (int corner = 0; corner < 4; corner++)
      cairo_rectangle (cr, left + (corner & 1) * self->size.x - 2 / scale,
                       top + (corner >> 1) * self->size.y - 2 / scale, 4 / scale, 4 / scale);
  }
  evo_draw_outlined (cr, 0, 2 / scale);
}

void evo_framer_start (EvoFramer *self, EvoCanvas *canvas, gboolean points) {
  const EvoScreenPicture *frame = evo_canvas_get_frame (canvas);
  self->points = points;
  gtk_widget_set_sensitive (GTK_WIDGET (self), frame != NULL);
  if (frame == NULL)
    return;
  self->picture = cairo_surface_reference (frame->surface);
  evo_view_set (&self->view, &frame->view);
  place (self, (EvoPlace){self->view.width / 2.0, self->view.height / 2.0},
         (EvoPlace){FIRST_SHARE * self->view.width, FIRST_SHARE * self->view.height});
}

void evo_framer_set_shape (EvoFramer *self, double shape) {
  const double area = self->size.x * self->size.y;
  if (shape == self->shape)
    return;
  self->shape = shape;
  const double first_width =
                   FIRST_SHARE * MIN (self->view.width, self->view.height) / fmax (shape, 1),
               width = self->has_pointed ? sqrt (area / shape) : first_width;
  place (self, self->middle, shape > 0 ? (EvoPlace){width, width * shape} : self->size);
}

/* A crop may be a few pixels wide, so it is enlarged first, or rounding would spoil its shape. */
void evo_framer_crop (EvoFramer *self, EvoView *view) {
  if (self->picture == NULL)
    return;
  const int factor = (int) ceil (ROUNDED_SIDE / fmin (self->size.x, self->size.y));
  evo_view_set (view, &self->view);
  evo_camera_pan (&view->camera, view->width / 2.0 - round (self->middle.x),
                  view->height / 2.0 - round (self->middle.y));
  fmpq_div_fmpz (&view->camera.unit, &view->camera.unit, &(fmpz){factor});
  view->camera.style_side = 0;
  view->width = (int) round (self->size.x * factor);
  view->height = (int) round (self->size.y * factor);
}

gboolean evo_framer_get_spot (EvoFramer *self, EvoSpot *spot) {
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  evo_camera_set (&camera, &self->view.camera);
  evo_camera_pan (&camera, round (self->view.width / 2.0 - self->middle.x),
                  round (self->view.height / 2.0 - self->middle.y));
  evo_spot_set (spot, &(EvoSpot){camera.x, camera.y});
  return self->has_pointed;
}

static void evo_framer_finalize (GObject *object) {
  g_clear_pointer (&EVO_FRAMER (object)->picture, cairo_surface_destroy);
  evo_view_clear (&EVO_FRAMER (object)->view);
  G_OBJECT_CLASS (evo_framer_parent_class)->finalize (object);
}

static void evo_framer_class_init (EvoFramerClass *class) {
  G_OBJECT_CLASS (class)->finalize = evo_framer_finalize;
  changed_signal = evo_ui_add_signal (class, "changed");
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "framer");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void evo_framer_init (EvoFramer *self) {
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ()),
                     *keys = gtk_event_controller_key_new ();
  self->view = EVO_VIEW_INIT;
  self->view.width = self->view.height = 1;
  g_object_set (self, "content-height", HEIGHT, "focusable", TRUE, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begun), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
