#include "app/canvas/evo-dive.h"

#include "compute/analysis/evo-detail.h"
#include "scene/document/evo-worker.h"

#include <math.h>

#define CRUISE_OCTAVES_PER_SECOND 1.1
#define ARRIVE_OCTAVES_PER_SECOND 5.0
#define ARRIVE_OCTAVES 9 /* only this many are shown; any before them are skipped */
#define FINAL_CELL_PIXELS 4
#define CENTRING_PER_OCTAVE 0.45 /* what is left of the target's distance from the middle */
#define LOOK_AHEAD_OCTAVES 40
#define LONGEST_TICK_SECONDS 0.1
#define SEARCH_PIXELS 8 /* the least size of the cells among which the first target is chosen */

/* The cell to steer toward, in one of the deepest pattern's levels. It is also the job that finds
 * that cell. */
typedef struct {
  EvoPattern *level;
  EvoPoint cell;
  unsigned from_coarser, reach; /* inputs of evo_detail_find() */
  guint32 seed;
} Target;

struct EvoDive {
  EvoCanvas *canvas;
  EvoPattern *deepest;
  EvoDivePace pace;
  void (*ended) (void *owner);
  void *owner;

  EvoWorker *scout;
  Target target;
  guint tick;
  gint64 last_time;
  double spare_units;
};

static void scout_ahead (void *job, EvoProgress *progress) {
  Target *target = job;
  g_autoptr (GRand) random = g_rand_new_with_seed (target->seed);
  evo_detail_find (target->level, target->from_coarser, target->reach, random, &target->cell);
}

static void take_target (void *job, void *owner) {
  EvoDive *self = owner;
  const Target found = *(Target *) job;
  *(Target *) job = self->target;
  self->target = found;
}

static void target_clear (Target *target) {
  g_clear_pointer (&target->level, evo_pattern_unref);
  evo_point_clear (&target->cell);
}

static void target_free (void *job) {
  target_clear (job);
  g_free (job);
}

static double octaves_per_step (const EvoDive *self) {
  return log2 (evo_pattern_get_radix (self->deepest));
}

/* `from` is a level of the deepest pattern. */
static void look_ahead (EvoDive *self, const EvoPattern *from, const EvoPoint *cell,
                        unsigned reach) {
  const unsigned left =
      (unsigned) (evo_pattern_get_step (self->deepest) - evo_pattern_get_step (from));
  const unsigned ahead = (unsigned) ceil (LOOK_AHEAD_OCTAVES / octaves_per_step (self));
  Target *job = g_new0 (Target, 1);
  job->from_coarser = self->pace == EVO_DIVE_ARRIVE ? left : MIN (left, ahead);
  job->level = evo_pattern_coarser (self->deepest, left - job->from_coarser);
  job->reach = reach;
  job->seed = g_random_int ();
  evo_point_set (&job->cell, cell);
  evo_worker_submit (self->scout, job);
}

/* Searches the middle of the view, at the finest level whose cells are easy to see. */
static void look_around (EvoDive *self) {
  const EvoView *view = evo_canvas_get_view (self->canvas);
  const double cell = evo_camera_get_cell_log2 (&view->camera, self->deepest);
  const double levels = ceil ((log2 (SEARCH_PIXELS) - cell) / octaves_per_step (self));
  g_autoptr (EvoPattern) level = evo_pattern_coarser (
      self->deepest, (unsigned) CLAMP (levels, 0, evo_pattern_get_depth (self->deepest)));
  const double pixels = exp2 (evo_camera_get_cell_log2 (&view->camera, level));
  g_auto (EvoPoint) middle = {0};
  evo_camera_get_cell (&view->camera, level, 0, 0, &middle);
  look_ahead (self, level, &middle,
              (unsigned) CLAMP (MIN (view->width, view->height) / (3 * pixels), 1, 200));
}

static double octaves_to (const EvoView *view, const EvoPattern *level) {
  return log2 (FINAL_CELL_PIXELS * view->density) - evo_camera_get_cell_log2 (&view->camera, level);
}

static void descend (EvoDive *self, const EvoView *view, double octaves) {
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  double units = 0, dx = 0, dy = 0;
  self->spare_units = modf (self->spare_units + octaves * EVO_OCTAVE, &units);
  evo_camera_set (&camera, &view->camera);
  evo_camera_locate (&camera, self->target.level, &self->target.cell, &dx, &dy);
  const double kept = pow (CENTRING_PER_OCTAVE, MIN (octaves, 60));
  camera.zoom += (int) units;
  evo_camera_place (&camera, self->target.level, &self->target.cell,
                    kept * CLAMP (dx, -view->width, view->width),
                    kept * CLAMP (dy, -view->height, view->height));
  evo_canvas_set_camera (self->canvas, &camera);
}

static gboolean on_tick (GtkWidget *canvas, GdkFrameClock *clock, void *data) {
  EvoDive *self = data;
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const double seconds =
      MIN ((double) (now - self->last_time) / G_USEC_PER_SEC, LONGEST_TICK_SECONDS);
  const EvoView *view = evo_canvas_get_view (self->canvas);
  self->last_time = now;
  if (self->target.level == NULL || view == NULL)
    return G_SOURCE_CONTINUE;

  const double left = octaves_to (view, self->deepest);
  if (left < 1.0 / EVO_OCTAVE) {
    self->tick = 0;
    self->ended (self->owner);
    return G_SOURCE_REMOVE;
  }
  if (self->target.level != self->deepest && !evo_worker_is_busy (self->scout) &&
      octaves_to (view, self->target.level) < LOOK_AHEAD_OCTAVES / 2.0)
    look_ahead (self, self->target.level, &self->target.cell, 0);

  double octaves = CRUISE_OCTAVES_PER_SECOND * seconds;
  if (self->pace == EVO_DIVE_ARRIVE)
    octaves = MAX (ARRIVE_OCTAVES_PER_SECOND * seconds, left - ARRIVE_OCTAVES);
  descend (self, view, MIN (octaves, left));
  return G_SOURCE_CONTINUE;
}

static void on_navigated (EvoDive *self) {
  self->ended (self->owner);
}

EvoDive *evo_dive_new (EvoCanvas *canvas, EvoPattern *deepest, EvoDivePace pace,
                       void (*ended) (void *owner), void *owner) {
  static const EvoWorkerKind scouting = {scout_ahead, take_target, .free = target_free};
  EvoDive *self = g_new (EvoDive, 1);
  *self = (EvoDive){g_object_ref (canvas),
                    evo_pattern_ref (deepest),
                    pace,
                    ended,
                    owner,
                    .scout = evo_worker_new (&scouting, self)};
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (canvas), on_tick, self, NULL);
  g_signal_connect_swapped (canvas, "navigated", G_CALLBACK (on_navigated), self);
  look_around (self);
  return self;
}

void evo_dive_free (EvoDive *self) {
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->canvas), self->tick);
  g_signal_handlers_disconnect_by_data (self->canvas, self);
  evo_worker_free (self->scout);
  target_clear (&self->target);
  evo_pattern_unref (self->deepest);
  g_object_unref (self->canvas);
  g_free (self);
}
