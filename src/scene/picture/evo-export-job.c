#include "scene/picture/evo-export-job.h"

#include "io/image/evo-vector-writer.h"
#include "scene/collection/evo-collection.h"
#include "scene/collection/evo-own-folders.h"
#include "scene/text/evo-scene-file.h"

/* A picture that shows over four times as much as the screen is at another zoom. In the screen's
 * colours it would have no large shapes. */
#define MOST_OCTAVES_OUT 2
#define SAME_SPAN 1e-3
#define SLOW_SUBJECT_SHARE 0.8 /* of the progress, for a subject that takes time to compute */

void evo_export_job_clear (EvoExportJob *self) {
  evo_scene_replace (&self->scene, NULL);
  g_clear_pointer (&self->panels, g_ptr_array_unref);
  evo_figure_clear (&self->subject);
  evo_figure_clear (&self->figure);
  g_clear_pointer (&self->frames, evo_movie_frames_free);
  evo_movie_report_clear (&self->report);
}

gboolean evo_export_job_take_format (EvoExportJob *self, const char *path) {
  return self->is_movie ? evo_movie_format_find (path, &self->movie_format)
                        : evo_image_format_find (path, &self->format);
}

static gboolean is_made (const EvoFigure *figure) {
  return figure->view.palette != NULL;
}

static gboolean make_panels_of_my_scenes (EvoExportJob *self, EvoProgress *progress,
                                          GError **error) {
  g_autofree char *root = evo_own_folders_get_usual_root (),
                  *name = evo_own_folders_get_chosen (root),
                  *path = evo_own_folders_get_path (root, name);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (EvoCollection) own = evo_collection_read_own (folder);
  g_autoptr (GPtrArray) scenes = g_ptr_array_new ();
  for (const EvoEntry *entry = own->entries; entry < own->entries + own->count; entry++) {
    if (entry->scene == NULL)
      return evo_refuse (error, _ ("%s in My Scenes cannot be read"), entry->title);
    g_ptr_array_add (scenes, entry->scene);
  }
  if (scenes->len == 0)
    return evo_refuse (error, _ ("My Scenes is empty; add to it from the main menu"));
  return evo_scenes_make_panels (scenes, self->scene, &self->subject, progress, error);
}

gboolean evo_export_job_make_subject (EvoExportJob *self, EvoProgress *progress, GError **error) {
  if (is_made (&self->subject))
    return TRUE;
  if (self->of_my_scenes)
    return make_panels_of_my_scenes (self, progress, error);
  return self->panels != NULL
             ? evo_scenes_make_panels (self->panels, self->scene, &self->subject, progress, error)
             : evo_scene_make_figure (self->scene, &self->subject, progress, error);
}

static void make_room_for_footer (EvoExportJob *self) {
  const EvoImageSize size = self->scene->image.size;
  g_auto (EvoFigure) trial = EVO_FIGURE_INIT;
  int width = 0, height = 0;
  evo_figure_set (&trial, &self->subject);
  if (!evo_scene_lay_out_figure (self->scene, self->format, &trial, NULL))
    return;
  evo_figure_get_size (&trial, &width, &height);
  if (height < 2 * size.height)
    self->scene->image.size.height -= height - size.height;
}

/* The scene takes the camera, so that a PNG can be drawn again from the scene that it carries. */
static void keep_colours_seen (EvoExportJob *self) {
  EvoView *view = &self->figure.view;
  if (isnan (self->seen_span) || view->style == EVO_STYLE_CELLS)
    return;
  const double octaves_out = evo_view_get_style_span (view) - self->seen_span;
  if (fabs (octaves_out) < SAME_SPAN || octaves_out > MOST_OCTAVES_OUT)
    return;
  evo_view_set_style_span (view, self->seen_span);
  evo_scene_set_view (self->scene, view);
  evo_rect_clear (&self->scene->region);
}

static gboolean lay_out (EvoExportJob *self, GError **error) {
  const EvoChartDrawing *chart = self->subject.chart;
  if (self->requires_legend && self->scene->image.legend && chart != NULL && !chart->uses_palette)
    return evo_refuse (error, _ ("--legend would do nothing: these panels differ in their colours, "
                                 "so no one legend fits them; export each with its own"));
  if (self->keeps_height)
    make_room_for_footer (self);
  evo_figure_set (&self->figure, &self->subject);
  self->layout_refused =
      !evo_scene_lay_out_figure (self->scene, self->format, &self->figure, error);
  if (self->layout_refused)
    evo_figure_clear (&self->figure);
  else
    keep_colours_seen (self);
  return !self->layout_refused;
}

gboolean evo_export_job_prepare (EvoExportJob *self, EvoProgress *progress, GError **error) {
  if (self->frames != NULL || is_made (&self->figure))
    return TRUE;
  if (!self->is_movie)
    return evo_export_job_make_subject (self, progress, error) && lay_out (self, error);
  self->frames = evo_movie_frames_new (self->scene, error);
  return self->frames != NULL;
}

cairo_surface_t *evo_export_job_render_preview (EvoExportJob *self, double place, int width,
                                                int height, EvoProgress *progress) {
  if (!evo_export_job_prepare (self, progress, NULL))
    return NULL;
  return self->is_movie ? evo_movie_render_preview (self->frames, place, width, height, progress)
                        : evo_figure_render_preview (&self->figure, self->format != EVO_FORMAT_PNG,
                                                     width, height, progress);
}

static gboolean write_image (EvoExportJob *self, EvoOutput *output, EvoProgress *progress,
                             GError **error) {
  const gboolean has_scene = self->format == EVO_FORMAT_PNG && self->panels == NULL &&
                             !self->of_my_scenes && !self->scene->image.no_scene;
  g_autofree char *carried = has_scene ? evo_scene_to_carried_text (self->scene) : NULL;
  self->left_scene_out = has_scene && carried == NULL;
  return evo_export_write (&self->figure, (EvoExportRequest){self->format, carried, self->threads},
                           output, progress, error);
}

gboolean evo_export_job_write (EvoExportJob *self, EvoDestination destination,
                               EvoProgress *progress, GError **error) {
  const gboolean is_quick =
      self->is_movie || is_made (&self->subject) || evo_scene_figure_is_quick (self->scene);
  const double making = is_quick ? 0 : SLOW_SUBJECT_SHARE;
  g_auto (EvoStages) stages = evo_stages_begin (progress, 1);
  evo_stages_next (&stages, making);
  if (!evo_export_job_prepare (self, progress, error))
    return FALSE;
  evo_stages_next (&stages, 1 - making);
  if (self->is_movie)
    return evo_movie_write (self->frames, destination.path, self->threads, &self->report, progress,
                            error);
  if (destination.recording != NULL) {
    *destination.recording = evo_vector_record (&self->figure, progress);
    return evo_progress_check (progress, error);
  }
  if (destination.output != NULL)
    return write_image (self, destination.output, progress, error);
  g_autoptr (EvoOutput) file = evo_output_new_file (destination.path, error);
  return file != NULL && write_image (self, file, progress, error);
}
