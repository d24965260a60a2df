#include "app/canvas/evo-scene-viewer.h"

#include "app/base/evo-theme.h"
#include "scene/evo-scene-build.h"

#define GRACE_MS 300
#define KEY "evo-scene-viewer"

typedef struct {
  EvoScene *scene;
  EvoPattern *clicks;
  EvoView view;
  /* How many requests to aim there have been. A flag would be lost if a newer job replaced this
   * one. */
  guint aims;
} Picture;

struct EvoSceneViewer {
  EvoCanvas *canvas;
  void (*on_shown) (void *owner);
  void *owner;
  EvoWorker *worker;
  guint aims_asked, aims_made;
  EvoScene *scene;
  EvoPattern *clicks;
};

static void make_picture (void *job, EvoProgress *progress) {
  Picture *picture = job;
  evo_scene_make_view (picture->scene, &picture->clicks, &picture->view, progress);
}

static void aim_at (EvoCanvas *canvas, const EvoScene *scene) {
  if (scene->camera != NULL)
    evo_canvas_aim_camera (canvas, scene->camera, scene->image.size.width,
                           scene->image.size.height);
  else
    evo_canvas_aim_at_rect (canvas, evo_rect_is_empty (&scene->region) ? NULL : &scene->region);
}

static void show_picture (void *job, void *owner) {
  const Picture *picture = job;
  EvoSceneViewer *self = owner;
  evo_scene_replace (&self->scene, picture->scene);
  evo_pattern_set (&self->clicks, picture->clicks);
  const EvoView *old = evo_canvas_get_view (self->canvas);
  const gboolean aims = picture->aims > self->aims_made;
  if (self->aims_asked == self->aims_made && old != NULL &&
      !evo_pattern_has_same_scale (old->pattern, picture->view.pattern))
    evo_canvas_let_go_of_rect (self->canvas);
  evo_canvas_set_content (self->canvas, &picture->view);
  if (aims)
    aim_at (self->canvas, picture->scene);
  self->aims_made = picture->aims;
  if (self->on_shown != NULL)
    self->on_shown (self->owner);
}

static void picture_free (void *job) {
  Picture *picture = job;
  evo_scene_unref (picture->scene);
  evo_pattern_set (&picture->clicks, NULL);
  evo_view_clear (&picture->view);
  g_free (picture);
}

void evo_scene_viewer_show (EvoSceneViewer *self, const EvoScene *scene, gboolean aim) {
  Picture *picture = g_new (Picture, 1);
  self->aims_asked += aim ? 1 : 0;
  *picture = (Picture){evo_theme_settle_scene (scene), NULL, EVO_VIEW_INIT, self->aims_asked};
  if (self->scene != NULL && evo_scene_has_same_clicks (scene, self->scene))
    evo_pattern_set (&picture->clicks, self->clicks);
  evo_worker_submit (self->worker, picture);
}

const EvoScene *evo_scene_viewer_get_scene (const EvoSceneViewer *self) {
  return self->scene;
}

EvoPattern *evo_scene_viewer_get_clicks (const EvoSceneViewer *self) {
  return self->clicks;
}

EvoWorker *evo_scene_viewer_get_worker (const EvoSceneViewer *self) {
  return self->worker;
}

EvoSceneViewer *evo_scene_viewer_new (EvoCanvas *canvas, void (*on_shown) (void *owner),
                                      void *owner) {
  static const EvoWorkerKind making = {make_picture, show_picture, picture_free,
                                       .grace_ms = GRACE_MS};
  EvoSceneViewer *self = g_new (EvoSceneViewer, 1);
  *self = (EvoSceneViewer){canvas, on_shown, owner, .worker = evo_worker_new (&making, self)};
  g_object_set_data (G_OBJECT (canvas), KEY, self);
  return self;
}

EvoSceneViewer *evo_scene_viewer_of (EvoCanvas *canvas) {
  return g_object_get_data (G_OBJECT (canvas), KEY);
}

void evo_scene_viewer_free (EvoSceneViewer *self) {
  evo_worker_free (self->worker);
  evo_scene_replace (&self->scene, NULL);
  evo_pattern_set (&self->clicks, NULL);
  g_free (self);
}
