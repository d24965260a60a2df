#include "scene/picture/evo-order.h"

#include "render/colour/evo-draw.h"
#include "scene/collection/evo-my-scenes.h"
#include "scene/picture/evo-movie-picture.h"
#include "scene/picture/evo-scene-panels.h"
#include "scene/text/evo-scene-file.h"

/* A picture that shows over four times as much as the screen is at another zoom. In the screen's
 * colours it would have no large shapes. */
#define MOST_OCTAVES_OUT 2
#define SAME_SPAN 1e-3

void evo_order_clear (EvoOrder *self) {
  evo_scene_replace (&self->scene, NULL);
  evo_figure_clear (&self->figure);
  fmpz_zero (&self->plan.from);
  g_clear_pointer (&self->frames, evo_movie_frames_free);
  evo_movie_report_clear (&self->report);
  g_clear_error (&self->error);
}

static gboolean make_panels_of_my_scenes (EvoOrder *self, EvoProgress *progress) {
  g_autofree char *path = evo_my_scenes_get_usual_folder ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (EvoCollection) own = evo_collection_read_own (folder);
  g_autoptr (GPtrArray) scenes = g_ptr_array_new ();
  for (const EvoEntry *entry = own->entries; entry < own->entries + own->count; entry++) {
    if (entry->scene == NULL)
      return evo_refuse (&self->error, _ ("%s in My Scenes cannot be read"), entry->title);
    g_ptr_array_add (scenes, entry->scene);
  }
  if (scenes->len == 0)
    return evo_refuse (&self->error, _ ("My Scenes is empty; add to it from the main menu"));
  return evo_scenes_make_panels (scenes, self->scene->across, &self->figure, progress,
                                 &self->error);
}

gboolean evo_order_make_subject (EvoOrder *self, EvoProgress *progress) {
  return self->of_my_scenes
             ? make_panels_of_my_scenes (self, progress)
             : evo_scene_make_figure (self->scene, &self->figure, progress, &self->error);
}

static void make_room_for_footer (EvoOrder *self) {
  const EvoImageSize size = self->scene->image.size;
  g_auto (EvoFigure) trial = EVO_FIGURE_INIT;
  int width = 0, height = 0;
  evo_figure_set (&trial, &self->figure);
  if (!evo_scene_lay_out_figure (self->scene, self->format, &trial, NULL))
    return;
  evo_figure_get_size (&trial, &width, &height);
  if (height < 2 * size.height)
    self->scene->image.size.height -= height - size.height;
}

/* The scene takes the camera, so that a PNG can be drawn again from the scene that it carries. */
static void keep_colours_seen (EvoOrder *self) {
  EvoView *view = &self->figure.view;
  if (isnan (self->seen_span) || !evo_style_follows_zoom (view->style))
    return;
  const double octaves_out = evo_view_get_style_span (view) - self->seen_span;
  if (fabs (octaves_out) < SAME_SPAN || octaves_out > MOST_OCTAVES_OUT)
    return;
  evo_view_set_style_span (view, self->seen_span);
  evo_scene_set_view (self->scene, view);
  evo_rect_clear (&self->scene->region);
}

gboolean evo_order_prepare (EvoOrder *self) {
  if (self->is_movie && self->movie_format != EVO_MOVIE_PNG && !evo_movie_has_ffmpeg ())
    return evo_refuse (
        &self->error, _ ("this format needs ffmpeg, which is not installed; numbered PNGs do not"));
  if (self->is_movie) {
    self->frames = evo_movie_frames_new (self->scene, &self->plan, &self->error);
    return self->frames != NULL;
  }
  if (self->keeps_height)
    make_room_for_footer (self);
  if (!evo_scene_lay_out_figure (self->scene, self->format, &self->figure, &self->error))
    return FALSE;
  keep_colours_seen (self);
  return TRUE;
}

cairo_surface_t *evo_order_render_preview (EvoOrder *self, double place, int width, int height,
                                           EvoProgress *progress) {
  if (!self->is_movie)
    return evo_figure_render_preview (&self->figure, self->format != EVO_FORMAT_PNG, width, height,
                                      progress);
  const EvoMoviePlan *plan = evo_movie_frames_get_plan (self->frames);
  const EvoFrame *frame = evo_movie_frames_seek (
      self->frames, (unsigned) lround (place * (plan->frames - 1)), progress);
  const double scale = MIN ((double) width / plan->width, (double) height / plan->height);
  if (frame == NULL)
    return NULL;
  g_autoptr (cairo_surface_t) whole =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, plan->width, plan->height);
  cairo_surface_t *small = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (scale * plan->width), (int) (scale * plan->height));
  g_autoptr (cairo_t) cr = cairo_create (small);
  evo_frame_paint (frame, plan, whole, 0, progress);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, whole, 0, 0);
  cairo_paint (cr);
  return small;
}

gboolean evo_order_write_image (EvoOrder *self, EvoOutput *output, gboolean *left_scene_out,
                                EvoProgress *progress) {
  const gboolean has_scene =
      self->format == EVO_FORMAT_PNG && !self->of_my_scenes && !self->scene->image.no_scene;
  g_autofree char *carried = has_scene ? evo_scene_to_carried_text (self->scene) : NULL;
  *left_scene_out = has_scene && carried == NULL;
  return evo_export_write (&self->figure, (EvoExportRequest){self->format, carried, 0}, output,
                           progress, &self->error);
}
