#include "app/canvas/evo-canvas.h"

#include "app/base/evo-density.h"
#include "compute/pattern/evo-pattern.h"
#include "render/colour/evo-draw.h"
#include "render/marks/evo-marks.h"
#include "render/marks/evo-rulers.h"
#include "render/style/evo-shading.h"
#include "scene/document/evo-worker.h"

#include <math.h>

#define GRACE_MS 250
#define REFINE_MS 80
#define REST_MS 300        /* after its last move, the camera is still */
#define LONGEST_WAIT_MS 12 /* for the first frame */
#define READABLE_CELL 40   /* logical pixels */

struct _EvoCanvas {
  GtkWidget parent;
  EvoView view;
  EvoScreenPicture *frame;
  EvoWorker *worker, *refiner; /* the second paints a style finely, once nothing moves */
  guint update_source, rest_timer;

  gboolean is_inset, fitted;
  EvoRect fitted_rect;           /* empty for the whole pattern */
  int asked_width, asked_height; /* of the view that the camera was saved in, or 0 */
  EvoRect cursor;                /* one cell, or empty */
  EvoRect home, subject, selection;
  EvoPattern *preview;
  gboolean previews_weights;
  EvoCanvas *twin;
  gboolean twisted;
  cairo_matrix_t twist;
  gboolean has_pointer, user_points;
  double pointer_x, pointer_y;
};

G_DEFINE_FINAL_TYPE (EvoCanvas, evo_canvas, GTK_TYPE_WIDGET)

enum { VIEW_CHANGED, NAVIGATED, CAMERA_MOVED, FRAME_SHOWN, POINTED, SELECTED, DECORATE, N_SIGNALS };
static guint signals[N_SIGNALS];

typedef struct {
  EvoView view;
  EvoScreenPicture *frame;
} FrameJob;

static FrameJob *new_frame_job (const EvoView *view, gboolean is_moving) {
  FrameJob *job = g_new0 (FrameJob, 1);
  job->view = EVO_VIEW_INIT;
  evo_view_set (&job->view, view);
  job->view.is_moving = is_moving;
  return job;
}

static void render_frame (void *data, EvoProgress *progress) {
  FrameJob *job = data;
  job->frame = evo_screen_picture_render (&job->view, progress);
}

static void show_frame (void *data, void *owner) {
  FrameJob *job = data;
  EvoCanvas *self = owner;
  if (job->frame == NULL)
    return;
  g_clear_pointer (&self->frame, evo_screen_picture_free);
  self->frame = g_steal_pointer (&job->frame);
  if (self->frame->view.is_moving && !evo_worker_is_busy (self->worker))
    evo_worker_submit (self->refiner, new_frame_job (&self->frame->view, FALSE));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[FRAME_SHOWN], 0);
}

static void frame_job_free (void *data) {
  FrameJob *job = data;
  evo_view_clear (&job->view);
  g_clear_pointer (&job->frame, evo_screen_picture_free);
  g_free (job);
}

const EvoView *evo_canvas_get_view (EvoCanvas *self) {
  return self->view.pattern != NULL && self->view.width > 0 && self->view.height > 0 ? &self->view
                                                                                     : NULL;
}

EvoPattern *evo_canvas_get_pattern (EvoCanvas *self) {
  return self->view.pattern;
}

const EvoScreenPicture *evo_canvas_get_frame (EvoCanvas *self) {
  return self->frame;
}

static gboolean update (void *data) {
  EvoCanvas *self = data;
  self->update_source = 0;
  FrameJob *job = new_frame_job (&self->view, evo_shading_get_fineness (&self->view) > 1);
  job->view.screen.is_still = self->rest_timer == 0;
  if (self->preview != NULL) {
    evo_pattern_set (&job->view.hints, self->preview);
    job->view.hints_are_weights = self->previews_weights;
  }
  evo_worker_cancel (self->refiner);
  evo_worker_submit (self->worker, job);
  g_signal_emit (self, signals[VIEW_CHANGED], 0);
  g_signal_emit (self, signals[POINTED], 0);
  return G_SOURCE_REMOVE;
}

/* Fits the camera at once, but leaves the frame and the signals to an idle callback: changes come
 * in bursts, and some during GTK's layout. It queues no redraw, since a new pattern has nothing to
 * show until its frame comes. */
static void view_changed (EvoCanvas *self) {
  if (evo_canvas_get_view (self) == NULL)
    return;
  EvoView *view = &self->view;
  view->screen.high_contrast =
      adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  view->screen.text_scale = evo_ui_get_text_scale (GTK_WIDGET (self));
  if (self->asked_width > 0) {
    evo_style_hold_colours (view->style, &view->camera, self->asked_width, self->asked_height);
    evo_camera_resize (&view->camera, self->asked_width, self->asked_height, view->width,
                       view->height);
  }
  if (self->asked_width > 0 && self->twin != NULL)
    evo_camera_set (&self->twin->view.camera, &view->camera);
  self->asked_width = 0;
  if (self->fitted)
    evo_view_fit (&self->view, evo_rect_is_empty (&self->fitted_rect) ? NULL : &self->fitted_rect);
  if (self->update_source == 0 && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    self->update_source = g_idle_add_full (G_PRIORITY_DEFAULT, update, self, NULL);
}

static void on_rested (void *data) {
  EvoCanvas *self = data;
  self->rest_timer = 0;
  if (evo_canvas_get_view (self) != NULL &&
      evo_level_choose (self->view.pattern, &self->view.camera).fade > 0)
    view_changed (self);
}

/* Steps are blended only while the camera moves, so that a picture at rest is the one exported. */
static void note_motion (EvoCanvas *self) {
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  self->rest_timer = g_timeout_add_once (REST_MS, on_rested, self);
}

static void show_camera (EvoCanvas *self, gboolean fitted) {
  self->fitted = fitted;
  view_changed (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->twin != NULL) {
    self->twin->fitted = fitted;
    evo_rect_set (&self->twin->fitted_rect, &self->fitted_rect);
    evo_camera_set (&self->twin->view.camera, &self->view.camera);
    view_changed (self->twin);
    gtk_widget_queue_draw (GTK_WIDGET (self->twin));
  }
}

static void camera_moved (EvoCanvas *self, gboolean fitted) {
  note_motion (self);
  show_camera (self, fitted);
  if (evo_canvas_get_view (self) != NULL)
    g_signal_emit (self, signals[CAMERA_MOVED], 0);
}

static void navigated (EvoCanvas *self, gboolean fitted) {
  g_signal_emit (self, signals[NAVIGATED], 0);
  if (self->twin != NULL)
    g_signal_emit (self->twin, signals[NAVIGATED], 0);
  camera_moved (self, fitted);
}

void evo_canvas_set_content (EvoCanvas *self, const EvoView *content) {
  const gboolean is_rescaled =
      self->view.pattern != NULL &&
      (!evo_pattern_has_same_scale (self->view.pattern, content->pattern) ||
       (self->view.tiling == NULL) != (content->tiling == NULL));
  evo_view_set_content (&self->view, content);
  self->view.smooth = TRUE;
  if (is_rescaled) { /* coordinates now mean other places */
    evo_rect_clear (&self->cursor);
    evo_canvas_set_selection (self, &(EvoRect){0});
  }
  view_changed (self);
}

void evo_canvas_let_go_of_rect (EvoCanvas *self) {
  if (self->fitted && !evo_canvas_shows_whole (self))
    camera_moved (self, FALSE);
}

void evo_canvas_set_preview (EvoCanvas *self, EvoPattern *hints, gboolean are_weights) {
  if (hints == self->preview)
    return;
  self->previews_weights = are_weights;
  evo_pattern_set (&self->preview, hints);
  view_changed (self);
}

void evo_canvas_set_twist (EvoCanvas *self, const cairo_matrix_t *twist) {
  self->twisted = twist != NULL;
  if (twist != NULL)
    self->twist = *twist;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void evo_canvas_pair (EvoCanvas *self, EvoCanvas *twin) {
  self->twin = twin;
  twin->twin = self;
}

void evo_canvas_set_extents (EvoCanvas *self, const EvoRect *home, const EvoRect *subject) {
  evo_rect_set (&self->home, home);
  evo_rect_set (&self->subject, subject);
}

void evo_canvas_set_camera (EvoCanvas *self, const EvoCamera *camera) {
  evo_camera_set (&self->view.camera, camera);
  camera_moved (self, FALSE);
}

void evo_canvas_aim_camera (EvoCanvas *self, const EvoCamera *camera, int width, int height) {
  self->asked_width = width;
  self->asked_height = height;
  evo_camera_aim (&self->view.camera, camera);
  show_camera (self, FALSE);
}

void evo_canvas_aim_at_rect (EvoCanvas *self, const EvoRect *rect) {
  self->asked_width = 0;
  evo_rect_set (&self->fitted_rect, rect != NULL ? rect : &self->home);
  show_camera (self, TRUE);
}

gboolean evo_canvas_shows_whole (EvoCanvas *self) {
  const EvoRect *one = &self->fitted_rect, *other = &self->home;
  return self->fitted && (evo_rect_is_empty (one) || (fmpz_equal (&one->width, &other->width) &&
                                                      fmpz_equal (&one->height, &other->height)));
}

gboolean evo_canvas_shows_some_of_home (EvoCanvas *self) {
  const EvoView *view = &self->view;
  const EvoBox box = evo_view_locate_rect (
      view, evo_rect_is_empty (&self->home) ? evo_pattern_get_home (view->pattern) : &self->home);
  return box.right > 0 && box.left < view->width && box.bottom > 0 && box.top < view->height;
}

void evo_canvas_fit (EvoCanvas *self) {
  evo_rect_set (&self->fitted_rect, &self->home);
  navigated (self, TRUE);
}

void evo_canvas_pan (EvoCanvas *self, double dx, double dy) {
  evo_camera_pan (&self->view.camera, dx * self->view.density, dy * self->view.density);
  navigated (self, FALSE);
}

/* Converts a coordinate in the widget to an offset from its middle, in device pixels. */
static double offset_of (const EvoCanvas *self, double place, int side) {
  return place * self->view.density - side / 2.0;
}

void evo_canvas_zoom_at (EvoCanvas *self, int units, double x, double y) {
  if (evo_canvas_get_view (self) == NULL)
    return;
  evo_camera_zoom (&self->view.camera, evo_view_limit_zoom (&self->view, units),
                   offset_of (self, x, self->view.width), offset_of (self, y, self->view.height));
  navigated (self, FALSE);
}

void evo_canvas_zoom (EvoCanvas *self, int units) {
  if (self->has_pointer)
    evo_canvas_zoom_at (self, units, self->pointer_x, self->pointer_y);
  else
    evo_canvas_zoom_at (self, units, gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                        gtk_widget_get_height (GTK_WIDGET (self)) / 2.0);
}

void evo_canvas_zoom_to_pixels (EvoCanvas *self) {
  if (self->view.pattern == NULL)
    return;
  evo_camera_set_cell_pixels (&self->view.camera, self->view.pattern, 1);
  navigated (self, FALSE);
}

void evo_canvas_go_to (EvoCanvas *self, const EvoPoint *cell) {
  if (self->view.pattern == NULL)
    return;
  self->has_pointer = FALSE; /* until it moves, so that the bubble explains this cell */
  if (self->view.tiling != NULL) {
    evo_canvas_set_cursor (self, cell);
    return;
  }
  const double pixels = evo_view_get_cell_pixels (&self->view) / self->view.density;
  if (pixels < READABLE_CELL || pixels > 4 * READABLE_CELL)
    evo_camera_set_cell_pixels (&self->view.camera, self->view.pattern,
                                READABLE_CELL * self->view.density);
  evo_camera_place (&self->view.camera, self->view.pattern, cell, 0, 0);
  evo_canvas_set_cursor (self, cell);
  navigated (self, FALSE);
}

void evo_canvas_get_cell_at (EvoCanvas *self, double x, double y, EvoPoint *cell) {
  /* The middle of the device pixel, which is where its colour comes from. */
  const double density = self->view.density;
  evo_view_get_cell (&self->view, floor (x * density) + 0.5, floor (y * density) + 0.5, cell);
}

void evo_canvas_set_cursor (EvoCanvas *self, const EvoPoint *cell) {
  if (cell != NULL)
    evo_rect_set_corners (&self->cursor, cell, cell);
  else
    evo_rect_clear (&self->cursor);
  if (self->twin != NULL) {
    evo_rect_set (&self->twin->cursor, &self->cursor);
    gtk_widget_queue_draw (GTK_WIDGET (self->twin));
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  self->user_points = TRUE;
  g_signal_emit (self, signals[POINTED], 0);
  self->user_points = FALSE;
}

gboolean evo_canvas_user_points (EvoCanvas *self) {
  return self->user_points;
}

gboolean evo_canvas_get_cursor (EvoCanvas *self, EvoPoint *cell) {
  evo_rect_get_corner (&self->cursor, cell);
  return !evo_rect_is_empty (&self->cursor);
}

gboolean evo_canvas_has_pointer (EvoCanvas *self) {
  return self->has_pointer;
}

gboolean evo_canvas_get_pointed_cell (EvoCanvas *self, EvoPoint *cell) {
  if (evo_canvas_get_view (self) == NULL)
    return FALSE;
  if (self->has_pointer)
    evo_canvas_get_cell_at (self, self->pointer_x, self->pointer_y, cell);
  return self->has_pointer || evo_canvas_get_cursor (self, cell);
}

const EvoRect *evo_canvas_get_selection (EvoCanvas *self) {
  return &self->selection;
}

/* Nothing can be selected on a board of tiles, and only one of two paired canvases has a
 * selection. */
void evo_canvas_set_selection (EvoCanvas *self, const EvoRect *rect) {
  if (evo_rect_is_empty (rect) ? evo_rect_is_empty (&self->selection) : self->view.tiling != NULL)
    return;
  if (self->twin != NULL && !evo_rect_is_empty (rect))
    evo_canvas_set_selection (self->twin, &(EvoRect){0});
  evo_rect_set (&self->selection, rect);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[SELECTED], 0);
}

EvoPattern *evo_canvas_get_whole (EvoCanvas *self) {
  EvoPattern *pattern = self->view.pattern;
  if (pattern == NULL)
    return NULL;
  if (!evo_rect_is_empty (&self->subject))
    return evo_crop_new (pattern, &self->subject);
  return evo_pattern_get_bounds (pattern) != NULL ? evo_pattern_ref (pattern) : NULL;
}

EvoPattern *evo_canvas_get_selected (EvoCanvas *self) {
  return evo_rect_is_empty (&self->selection) ? NULL
                                              : evo_crop_new (self->view.pattern, &self->selection);
}

static void on_enter (EvoCanvas *self, double x, double y) {
  self->has_pointer = TRUE;
  self->pointer_x = x;
  self->pointer_y = y;
  g_signal_emit (self, signals[POINTED], 0);
}

/* GTK repeats the last motion after each layout, and the bubble's answer causes a layout. */
static void on_motion (EvoCanvas *self, double x, double y) {
  self->user_points = x != self->pointer_x || y != self->pointer_y;
  if (self->user_points)
    on_enter (self, x, y);
  self->user_points = FALSE;
}

static void on_leave (EvoCanvas *self) {
  self->has_pointer = FALSE;
  g_signal_emit (self, signals[POINTED], 0);
}

static void evo_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline) {
  EvoCanvas *self = EVO_CANVAS (widget);
  EvoView *view = &self->view;
  const double density = evo_ui_get_density (widget);
  const int across = (int) ceil (width * density), down = (int) ceil (height * density);
  if (view->width == across && view->height == down && view->density == density)
    return;
  if (self->asked_width == 0)
    evo_style_hold_colours (view->style, &view->camera, view->width, view->height);
  view->density = density;
  view->width = across;
  view->height = down;
  view_changed (self);
}

static void draw_frame (EvoCanvas *self, cairo_t *cr) {
  if (self->frame == NULL || self->twisted) {
    evo_draw_set_colour (cr, self->view.palette->colours[0], 1);
    cairo_paint (cr);
  }
  cairo_save (cr);
  if (self->twisted) {
    cairo_translate (cr, self->view.width / 2.0, self->view.height / 2.0);
    cairo_transform (cr, &self->twist);
    cairo_translate (cr, -self->view.width / 2.0, -self->view.height / 2.0);
  }
  if (self->frame != NULL)
    evo_screen_picture_draw (self->frame, cr, &self->view);
  cairo_restore (cr);
}

static void evo_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot) {
  EvoCanvas *self = EVO_CANVAS (widget);
  const EvoView *view = evo_canvas_get_view (self);
  if (view == NULL)
    return;
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                     (float) gtk_widget_get_height (widget)));
  evo_ui_use_device_pixels (widget, cr);
  draw_frame (self, cr);
  if (!evo_rect_is_empty (&self->cursor))
    evo_marks_draw_box (cr, view, &self->cursor);
  if (!evo_rect_is_empty (&self->selection))
    evo_marks_draw_box (cr, view, &self->selection);
  g_signal_emit (self, signals[DECORATE], 0, cr);
  if (view->axis_names != NULL ||
      (evo_ui_is_switched_on (widget, "rulers") && view->tiling == NULL &&
       evo_camera_is_upright (&view->camera) && !self->is_inset))
    evo_rulers_draw (cr, view);
}

/* If the canvas has its content by its first layout, the update is brought forward. A short wait
 * for the frame then saves painting the canvas blank, and painting it again. */
static void await_first_frame (EvoCanvas *self, GdkFrameClock *clock) {
  g_signal_handlers_disconnect_by_func (clock, await_first_frame, self);
  if (self->update_source == 0)
    return;
  g_source_remove (self->update_source);
  update (self);
  evo_worker_await (self->worker, LONGEST_WAIT_MS);
}

static void evo_canvas_map (GtkWidget *widget) {
  GTK_WIDGET_CLASS (evo_canvas_parent_class)->map (widget);
  if (EVO_CANVAS (widget)->frame == NULL && !EVO_CANVAS (widget)->is_inset)
    g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout",
                             G_CALLBACK (await_first_frame), widget,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void evo_canvas_realize (GtkWidget *widget) {
  GTK_WIDGET_CLASS (evo_canvas_parent_class)->realize (widget);
  evo_ui_watch_density (widget, G_CALLBACK (gtk_widget_queue_allocate));
}

static void evo_canvas_root (GtkWidget *widget) {
  GTK_WIDGET_CLASS (evo_canvas_parent_class)->root (widget);
  if (G_IS_ACTION_GROUP (gtk_widget_get_root (widget)))
    g_signal_connect_object (gtk_widget_get_root (widget), "action-state-changed::rulers",
                             G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  view_changed (EVO_CANVAS (widget));
}

/* Stops all work: GTK may keep the canvas alive after its window and its listeners are gone. */
static void evo_canvas_unroot (GtkWidget *widget) {
  EvoCanvas *self = EVO_CANVAS (widget);
  g_clear_handle_id (&self->update_source, g_source_remove);
  evo_worker_cancel (self->worker);
  evo_worker_cancel (self->refiner);
  GTK_WIDGET_CLASS (evo_canvas_parent_class)->unroot (widget);
}

static void evo_canvas_dispose (GObject *object) {
  EvoCanvas *self = EVO_CANVAS (object);
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  g_clear_pointer (&self->worker, evo_worker_free);
  g_clear_pointer (&self->refiner, evo_worker_free);
  g_clear_pointer (&self->frame, evo_screen_picture_free);
  evo_view_clear (&self->view);
  evo_pattern_set (&self->preview, NULL);
  EvoRect *rects[] = {&self->fitted_rect, &self->cursor, &self->home, &self->subject,
                      &self->selection};
  for (size_t i = 0; i < G_N_ELEMENTS (rects); i++)
    evo_rect_clear (rects[i]);
  if (self->twin != NULL)
    g_steal_pointer (&self->twin)->twin = NULL;
  G_OBJECT_CLASS (evo_canvas_parent_class)->dispose (object);
}

static void evo_canvas_class_init (EvoCanvasClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_canvas_dispose;
  widget_class->map = evo_canvas_map;
  widget_class->realize = evo_canvas_realize;
  widget_class->root = evo_canvas_root;
  widget_class->unroot = evo_canvas_unroot;
  widget_class->size_allocate = evo_canvas_size_allocate;
  widget_class->snapshot = evo_canvas_snapshot;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  signals[VIEW_CHANGED] = evo_ui_add_signal (class, "view-changed");
  signals[NAVIGATED] = evo_ui_add_signal (class, "navigated");
  signals[CAMERA_MOVED] = evo_ui_add_signal (class, "camera-moved");
  signals[FRAME_SHOWN] = evo_ui_add_signal (class, "frame-shown");
  signals[POINTED] = evo_ui_add_signal (class, "pointed");
  signals[SELECTED] = evo_ui_add_signal (class, "selected");
  signals[DECORATE] = evo_ui_add_signal_with (class, "decorate");
}

static void evo_canvas_init (EvoCanvas *self) {
  static const EvoWorkerKind frames = {render_frame, show_frame, frame_job_free,
                                       .grace_ms = GRACE_MS},
                             refining = {render_frame, show_frame, frame_job_free,
                                         .delay_ms = REFINE_MS};
  self->view = EVO_VIEW_INIT;
  self->fitted = TRUE;
  self->worker = evo_worker_new (&frames, self);
  self->refiner = evo_worker_new (&refining, self);
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                GTK_OVERFLOW_HIDDEN, NULL);

  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (view_changed), self, G_CONNECT_SWAPPED);

  GtkEventController *motion = gtk_event_controller_motion_new ();
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

void evo_canvas_make_inset (EvoCanvas *self) {
  self->is_inset = TRUE;
  gtk_widget_add_css_class (GTK_WIDGET (self), "inset");
}

EvoCanvas *evo_canvas_new_thumbnail (int width, int height) {
  EvoCanvas *self =
      g_object_new (EVO_TYPE_CANVAS, "width-request", width, "height-request", height, NULL);
  g_object_set (self, "focusable", FALSE, "hexpand", FALSE, "vexpand", FALSE, NULL);
  evo_canvas_make_inset (self);
  return self;
}
