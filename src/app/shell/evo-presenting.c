#include "app/shell/evo-presenting.h"

#include <math.h>

#define AWAKE_SECONDS 3
#define LEAST_MOVE 8 /* logical pixels; less is a trembling hand */
#define EDGE 32

struct EvoPresenting {
  GtkWidget *window, *header;
  const EvoPages *pages;
  GtkEventController *events;
  GSignalGroup *on_tour;
  gboolean is_touring;
  double x, y;          /* where the pointer last moved to, on the screen that is filled */
  gboolean has_pointer; /* whether those two are known */
  /* After a press in the picture, the column floats in only when the pointer is near the left or
   * the bottom edge. */
  gboolean works_in_picture;
  guint sleep_timer; /* 0 unless the column floats */
};

static GtkWidget *column_of (const EvoPresenting *self) {
  return GTK_WIDGET (evo_page_get_column (evo_pages_get_shown (self->pages)));
}

static void change_action (const EvoPresenting *self, const char *action, gboolean state) {
  g_action_group_change_action_state (G_ACTION_GROUP (self->window), action,
                                      g_variant_new_boolean (state));
}

static void focus_canvas (const EvoPresenting *self) {
  gtk_window_set_focus (GTK_WINDOW (self->window), GTK_WIDGET (evo_pages_get_canvas (self->pages)));
}

void evo_presenting_place_column (EvoPresenting *self) {
  EvoColumnPlace place = self->sleep_timer != 0 ? EVO_COLUMN_FLOATING : EVO_COLUMN_HIDDEN;
  if (evo_ui_is_switched_on (self->window, "panel"))
    place = EVO_COLUMN_DOCKED;
  if (place == EVO_COLUMN_HIDDEN && gtk_widget_get_focus_child (column_of (self)) != NULL)
    focus_canvas (self);
  evo_ui_set_css_class (self->window, "asleep", place == EVO_COLUMN_HIDDEN);
  evo_page_layout_place_column (evo_page_get_layout (evo_pages_get_shown (self->pages)), place);
}

static void fall_asleep (EvoPresenting *self) {
  g_clear_handle_id (&self->sleep_timer, g_source_remove);
  evo_presenting_place_column (self);
}

static gboolean is_in_column (const EvoPresenting *self, double x, double y) {
  GtkWidget *picked = gtk_widget_pick (self->window, x, y, GTK_PICK_INSENSITIVE);
  return picked != NULL && gtk_widget_get_ancestor (picked, EVO_TYPE_COLUMN) != NULL;
}

static gboolean on_stillness (void *data) {
  EvoPresenting *self = data;
  if (!is_in_column (self, self->x, self->y))
    fall_asleep (self);
  return G_SOURCE_CONTINUE;
}

static void on_motion (EvoPresenting *self, double x, double y) {
  const gboolean had_pointer = self->has_pointer,
                 is_at_edge = x < EDGE || y > gtk_widget_get_height (self->window) - EDGE;
  if (had_pointer && hypot (x - self->x, y - self->y) < LEAST_MOVE)
    return;
  self->has_pointer = TRUE;
  self->x = x;
  self->y = y;
  if (!had_pointer || (self->works_in_picture && !is_at_edge))
    return;
  g_clear_handle_id (&self->sleep_timer, g_source_remove);
  self->sleep_timer = g_timeout_add_seconds (AWAKE_SECONDS, on_stillness, self);
  evo_presenting_place_column (self);
}

/* A finger cannot hover, so once there has been one, the zoom buttons stay in sight. */
static gboolean on_event (EvoPresenting *self, GdkEvent *event) {
  const GdkEventType type = gdk_event_get_event_type (event);
  double x = 0, y = 0;
  if (type == GDK_TOUCH_BEGIN)
    gtk_widget_add_css_class (self->window, "touched");
  if (gtk_widget_get_visible (self->header) || !gdk_event_get_position (event, &x, &y) ||
      gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (self->window)))
    return GDK_EVENT_PROPAGATE;
  if (type == GDK_MOTION_NOTIFY || type == GDK_TOUCH_UPDATE)
    on_motion (self, x, y);
  if ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && !is_in_column (self, x, y)) {
    self->works_in_picture = TRUE;
    fall_asleep (self);
  }
  return GDK_EVENT_PROPAGATE;
}

static void set_panel (GSimpleAction *action, GVariant *state, void *self) {
  g_simple_action_set_state (action, state);
  fall_asleep (self);
}

/* While a collection is open the column stays, since it holds the text of each card. */
static void show_presenting (EvoPresenting *self, gboolean presenting) {
  if (presenting == evo_ui_is_switched_on (self->window, "present"))
    return;
  self->has_pointer = self->works_in_picture = FALSE;
  g_simple_action_set_state (evo_ui_find_action (self->window, "present"),
                             g_variant_new_boolean (presenting));
  g_simple_action_set_enabled (evo_ui_find_action (self->window, "stop-presenting"), presenting);
  gtk_widget_set_visible (self->header, !presenting);
  evo_ui_set_css_class (self->window, "presenting", presenting);
  change_action (self, "panel", !presenting || self->is_touring);
  focus_canvas (self);
}

static void set_presenting (GSimpleAction *action, GVariant *state, void *data) {
  EvoPresenting *self = data;
  const gboolean presenting = g_variant_get_boolean (state);
  show_presenting (self, presenting);
  (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self->window));
  if (presenting)
    evo_ui_notify (self->window, "%s",
                   self->is_touring ? _ ("Space goes on, and Esc leaves full screen")
                                    : _ ("Esc leaves full screen, and F9 keeps the controls"));
}

static void stop_presenting (GSimpleAction *action, GVariant *unused, void *self) {
  change_action (self, "present", FALSE);
}

/* The window manager can enter or leave full screen too. */
static void on_fullscreened (EvoPresenting *self) {
  show_presenting (self, gtk_window_is_fullscreen (GTK_WINDOW (self->window)));
}

/* A collection that begins brings the column back, since its words are there. */
static void on_tour_changed (EvoPresenting *self, EvoTour *tour) {
  const gboolean was_touring = self->is_touring;
  self->is_touring = evo_tour_get_place (tour)->collection != NULL;
  evo_ui_set_css_class (self->window, "touring", self->is_touring);
  if (self->is_touring && !was_touring)
    change_action (self, "panel", TRUE);
}

EvoPresenting *evo_presenting_new (GtkApplicationWindow *window, GtkWidget *header,
                                   const EvoPages *pages) {
  static const GActionEntry actions[] = {
      {"panel", .state = "true", .change_state = set_panel},
      {"present", .state = "false", .change_state = set_presenting},
      {"stop-presenting", .activate = stop_presenting},
  };
  EvoPresenting *self = g_new (EvoPresenting, 1);
  *self = (EvoPresenting){GTK_WIDGET (window), header, pages,
                          .events = gtk_event_controller_legacy_new (),
                          .on_tour = g_signal_group_new (EVO_TYPE_TOUR)};
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_simple_action_set_enabled (evo_ui_find_action (self->window, "stop-presenting"), FALSE);
  g_signal_connect_swapped (window, "notify::fullscreened", G_CALLBACK (on_fullscreened), self);
  g_signal_group_connect_swapped (self->on_tour, "changed", G_CALLBACK (on_tour_changed), self);
  g_signal_connect_swapped (self->events, "event", G_CALLBACK (on_event), self);
  gtk_event_controller_set_propagation_phase (self->events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->window, self->events);
  return self;
}

void evo_presenting_follow_tour (EvoPresenting *self, EvoTour *tour) {
  g_signal_group_set_target (self->on_tour, tour);
}

void evo_presenting_free (EvoPresenting *self) {
  g_clear_handle_id (&self->sleep_timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->window, self);
  g_signal_handlers_disconnect_by_data (self->events, self);
  g_object_unref (self->on_tour);
  g_free (self);
}
