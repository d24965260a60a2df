#include "app/canvas/evo-navigation.h"

#include <math.h>

#define KEY "evo-navigation"
#define PAINTING_STRIDE 2.0 /* pixels */
#define KEY_PAN_PIXELS 80
#define TOUCHPAD_PIXELS_PER_NOTCH 25.0
#define DRAG_THRESHOLD 6 /* pixels, within which a press is still a click */

typedef struct {
  EvoCanvas *canvas;
  EvoPressHandler *press;
  void *owner;
  gboolean is_fixed, painting;
  EvoCarryHandler *carry;
  gboolean carrying;
  GHashTable *painted; /* the cells of this drag, as "x,y" */
  gboolean dragging, selecting;
  double start_x, start_y, dragged_x, dragged_y;
  double scrolled; /* zoom units that are too few to act on yet */
  int pinched;     /* zoom units so far */
  double pinch_x, pinch_y;
} Navigation;

/* The gesture is claimed at once, since an unclaimed right click opens the window's menu. */
static void on_drag_begin (Navigation *self, double x, double y, GtkGesture *gesture) {
  const GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  self->dragging = FALSE;
  g_hash_table_remove_all (self->painted);
  self->selecting = (state & GDK_SHIFT_MASK) != 0 ||
                    evo_ui_is_switched_on (GTK_WIDGET (self->canvas), "selecting");
  self->carrying = !self->selecting && self->carry != NULL &&
                   evo_canvas_get_view (self->canvas) != NULL &&
                   self->carry (x, y, TRUE, self->owner);
  self->start_x = x;
  self->start_y = y;
  self->dragged_x = self->dragged_y = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void get_dragged_cell (const Navigation *self, double dx, double dy, EvoPoint *cell) {
  evo_canvas_get_cell_at (self->canvas, self->start_x + dx, self->start_y + dy, cell);
}

static void select_to (const Navigation *self, double dx, double dy) {
  g_auto (EvoPoint) start = {0}, end = {0};
  g_auto (EvoRect) rect = {0};
  get_dragged_cell (self, 0, 0, &start);
  get_dragged_cell (self, dx, dy, &end);
  evo_rect_set_corners (&rect, &start, &end);
  evo_canvas_set_selection (self->canvas, &rect);
}

static guint get_button (GtkGesture *gesture) {
  return gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
}

/* The pointer may have jumped over several cells since it was last seen. */
static void paint_to (Navigation *self, double dx, double dy, int times) {
  const int strides =
      1 + (int) (hypot (dx - self->dragged_x, dy - self->dragged_y) / PAINTING_STRIDE);
  for (int i = 0; i <= strides; i++) {
    g_auto (EvoPoint) cell = {0};
    get_dragged_cell (self, self->dragged_x + (dx - self->dragged_x) * i / strides,
                      self->dragged_y + (dy - self->dragged_y) * i / strides, &cell);
    if (g_hash_table_add (self->painted, evo_point_to_string (&cell)))
      self->press (&cell, times, self->owner);
  }
}

static void on_drag_update (Navigation *self, double dx, double dy, GtkGesture *gesture) {
  const gboolean paints = self->painting && get_button (gesture) != GDK_BUTTON_MIDDLE;
  if (self->is_fixed || (!self->dragging && hypot (dx, dy) < DRAG_THRESHOLD) ||
      evo_canvas_get_view (self->canvas) == NULL)
    return;
  if (!self->dragging)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas),
                                     self->selecting || paints ? "crosshair" : "grabbing");
  self->dragging = TRUE;
  if (self->selecting)
    select_to (self, dx, dy);
  else if (self->carrying)
    self->carry (self->start_x + dx, self->start_y + dy, FALSE, self->owner);
  else if (paints)
    paint_to (self, dx, dy, get_button (gesture) == GDK_BUTTON_SECONDARY ? -1 : 1);
  else
    evo_canvas_pan (self->canvas, round (dx) - self->dragged_x, round (dy) - self->dragged_y);
  self->dragged_x = round (dx);
  self->dragged_y = round (dy);
}

static void on_drag_end (Navigation *self, double dx, double dy, GtkGesture *gesture) {
  if (self->dragging)
    gtk_widget_set_cursor (GTK_WIDGET (self->canvas), NULL);
  if (evo_ui_is_switched_on (GTK_WIDGET (self->canvas), "selecting"))
    gtk_widget_activate_action (GTK_WIDGET (self->canvas), "win.selecting", NULL);
  if (self->dragging || self->selecting || evo_canvas_get_view (self->canvas) == NULL)
    return;
  g_auto (EvoPoint) cell = {0};
  const guint button = get_button (gesture);
  get_dragged_cell (self, 0, 0, &cell);
  evo_canvas_set_cursor (self->canvas, self->press == NULL ? &cell : NULL);
  if (self->press != NULL && button != GDK_BUTTON_MIDDLE)
    self->press (&cell, button == GDK_BUTTON_SECONDARY ? -1 : 1, self->owner);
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
  const int units = (int) llround (log2 (MAX (scale, 1e-3)) * EVO_OCTAVE);
  evo_canvas_pan (self->canvas, x - self->pinch_x, y - self->pinch_y);
  evo_canvas_zoom_at (self->canvas, units - self->pinched, x, y);
  self->pinched = units;
  self->pinch_x = x;
  self->pinch_y = y;
}

static void step_on_grid (const EvoView *view, int dx, int dy, EvoPoint *cell) {
  fmpz_add_si (&cell->x, &cell->x, dx);
  fmpz_add_si (&cell->y, &cell->y, dy);
  if (evo_board_is_finite (&view->board)) {
    fmpz_set_ui (&cell->x, evo_number_clamp (&cell->x, view->board.columns - 1));
    fmpz_set_ui (&cell->y, evo_number_clamp (&cell->y, view->board.rows - 1));
  }
}

/* The cursor first appears at the pointer or in the middle, and the picture follows it. */
static void move_cursor (EvoCanvas *canvas, int dx, int dy) {
  const EvoView *view = evo_canvas_get_view (canvas);
  g_auto (EvoPoint) cell = {0};
  if (!evo_canvas_get_cursor (canvas, &cell)) {
    dx = dy = 0;
    if (!evo_canvas_get_pointed_cell (canvas, &cell))
      evo_view_get_cell (view, view->width / 2.0, view->height / 2.0, &cell);
  }
  if (view->tiling != NULL) {
    const EvoPoint next = evo_tiling_step (view->tiling, &cell, dx, dy);
    evo_point_set (&cell, &next);
  } else {
    step_on_grid (view, dx, dy, &cell);
  }
  evo_canvas_set_cursor (canvas, &cell);

  double x = 0, y = 0;
  evo_view_locate (view, &cell, &x, &y);
  if (x < 0 || y < 0 || x > view->width || y > view->height)
    evo_canvas_pan (canvas, round ((view->width / 2.0 - x) / view->density),
                    round ((view->height / 2.0 - y) / view->density));
}

static gboolean on_editing_key (Navigation *self, guint key, GdkModifierType state) {
  g_auto (EvoPoint) cell = {0};
  int dx = 0, dy = 0;
  const gboolean presses =
      key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_BackSpace;
  if (!evo_ui_arrow_direction (key, &dx, &dy) && !presses)
    return GDK_EVENT_PROPAGATE;
  move_cursor (self->canvas, dx, dy);
  if (presses && evo_canvas_get_cursor (self->canvas, &cell))
    self->press (&cell, key == GDK_KEY_BackSpace || (state & GDK_SHIFT_MASK) != 0 ? -1 : 1,
                 self->owner);
  return GDK_EVENT_STOP;
}

static gboolean on_key (Navigation *self, guint key, guint code, GdkModifierType state) {
  EvoCanvas *canvas = self->canvas;
  int dx = 0, dy = 0;
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || evo_canvas_get_view (canvas) == NULL)
    return GDK_EVENT_PROPAGATE;
  if (self->press != NULL && on_editing_key (self, key, state))
    return GDK_EVENT_STOP;
  if (self->is_fixed)
    return GDK_EVENT_PROPAGATE;
  key = evo_ui_get_latin_key (key, code);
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
  else if (key == GDK_KEY_Escape)
    evo_canvas_set_selection (canvas, &(EvoRect){0});
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void navigation_free (void *self) {
  g_hash_table_unref (((Navigation *) self)->painted);
  g_free (self);
}

/* Adds the keys and the drag, which every canvas with navigation has, and returns the drag
 * gesture. */
static GtkGesture *attach (Navigation navigation) {
  GtkWidget *widget = GTK_WIDGET (navigation.canvas);
  Navigation *self = g_memdup2 (&navigation, sizeof navigation);
  self->painted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_object_set_data_full (G_OBJECT (widget), KEY, self, navigation_free);

  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (widget, keys);

  GtkGesture *drag = gtk_gesture_drag_new ();
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  return drag;
}

void evo_navigation_attach_fixed (EvoCanvas *canvas, EvoPressHandler *press, void *owner) {
  attach ((Navigation){canvas, press, owner, .is_fixed = TRUE});
  gtk_widget_set_cursor_from_name (GTK_WIDGET (canvas), "pointer");
}

void evo_navigation_attach (EvoCanvas *canvas, EvoPressHandler *press, void *owner) {
  GtkWidget *widget = GTK_WIDGET (canvas);
  GtkGesture *drag = attach ((Navigation){canvas, press, .owner = owner}),
             *pinch = gtk_gesture_zoom_new ();
  Navigation *self = g_object_get_data (G_OBJECT (canvas), KEY);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_gesture_group (pinch, drag); /* or the drag's claim would shut the pinch out */

  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, scroll);
}

void evo_navigation_set_painting (EvoCanvas *canvas, gboolean painting) {
  ((Navigation *) g_object_get_data (G_OBJECT (canvas), KEY))->painting = painting;
}

void evo_navigation_set_carry_handler (EvoCanvas *canvas, EvoCarryHandler *carry) {
  Navigation *self = g_object_get_data (G_OBJECT (canvas), KEY);
  self->carry = carry;
}
