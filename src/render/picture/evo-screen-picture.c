#include "render/picture/evo-screen-picture.h"

#include "render/colour/evo-draw.h"
#include "render/marks/evo-diamonds.h"
#include "render/marks/evo-dots.h"
#include "render/marks/evo-glow.h"
#include "render/marks/evo-lettering.h"
#include "render/marks/evo-overlay.h"
#include "render/marks/evo-tiles.h"
#include "render/raster/evo-paint.h"

#include <math.h>
#include <string.h>

#define MAX_STALE_OCTAVES 4
#define MAX_AVERAGED_CELLS 1200000000 /* about a second */

static gboolean has_one_colour (const EvoColour *pixels, size_t count) {
  return memcmp (pixels, pixels + 1, (count - 1) * sizeof *pixels) == 0;
}

static void draw_tiling (const EvoScreenPicture *self, EvoProgress *progress) {
  const EvoView *view = &self->view;
  g_autoptr (cairo_t) cr = cairo_create (self->surface);
  evo_draw_set_colour (cr, view->palette->colours[0], 1);
  cairo_paint (cr);
  if (view->glows)
    evo_glow_draw_under_tiles (cr, view);
  evo_tiles_draw (cr, view, progress);
}

static void draw_over_cells (EvoScreenPicture *self, EvoProgress *progress) {
  const EvoView *view = &self->view;
  g_autoptr (cairo_t) cr = cairo_create (self->surface);
  if (view->diamonds)
    evo_diamonds_draw (cr, view, progress);
  if (evo_rounded_cells_suit (view))
    evo_rounded_cells_draw (cr, view);
  else
    evo_lettering_draw (cr, view);
  if (self->level.kind == EVO_LEVEL_SAMPLED)
    evo_dots_draw_strays (cr, view, view->pattern, 0);
  evo_overlay_draw (cr, view, progress);

  EvoPattern *marked = view->lamps != NULL ? view->lamps : view->pattern;
  if (view->lights != NULL)
    marked = view->lights;
  if (view->screen.marked || view->lights != NULL)
    self->marked_cells = evo_glow_find_marks (view, marked);
  if (view->lights != NULL && self->marked_cells == NULL)
    evo_glow_draw_many_lights (cr, view, TRUE, progress);
}

EvoScreenPicture *evo_screen_picture_render (const EvoView *view, EvoProgress *progress) {
  g_autoptr (EvoScreenPicture) self = g_new0 (EvoScreenPicture, 1);
  self->view = EVO_VIEW_INIT;
  evo_view_set (&self->view, view);
  self->level = evo_view_choose_level (view, MAX_AVERAGED_CELLS);
  if (view->screen.is_still)
    self->level = evo_level_settle (self->level);
  self->surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view->width, view->height);
  EvoColour *pixels = (void *) cairo_image_surface_get_data (self->surface);
  if (pixels == NULL ||
      (view->tiling == NULL && !evo_paint (view, self->level, 0, pixels, progress)))
    return NULL;
  cairo_surface_mark_dirty (self->surface);
  if (view->tiling != NULL)
    draw_tiling (self, progress);
  self->is_blank = has_one_colour (pixels, (size_t) view->width * (size_t) view->height);
  if (view->tiling == NULL)
    draw_over_cells (self, progress);
  return evo_progress_is_cancelled (progress) ? NULL : g_steal_pointer (&self);
}

void evo_screen_picture_free (EvoScreenPicture *self) {
  evo_view_clear (&self->view);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_pointer (&self->marked_cells, g_array_unref);
  g_free (self);
}

void evo_screen_picture_draw (const EvoScreenPicture *self, cairo_t *cr, const EvoView *view) {
  /* The picture's own pattern and colours, seen by the newer camera. */
  g_auto (EvoView) seen = EVO_VIEW_INIT;
  evo_view_set (&seen, &self->view);
  seen.width = view->width;
  seen.height = view->height;

  /* After a long jump the picture would be out of sight. It then stays put, or the view would be
   * blank. */
  double dx = 0, dy = 0;
  const double octaves = evo_camera_compare (&view->camera, &self->view.camera, &dx, &dy);
  double scale = exp2 (octaves);
  if (fabs (octaves) > MAX_STALE_OCTAVES || fabs (dx) > scale * self->view.width / 2 ||
      fabs (dy) > scale * self->view.height / 2) {
    dx = dy = 0;
    scale = 1;
  } else {
    evo_camera_set (&seen.camera, &view->camera);
  }

  cairo_save (cr);
  if (dx != 0 || dy != 0 || scale != 1 || view->width != self->view.width ||
      view->height != self->view.height) {
    evo_draw_set_colour (cr, self->view.palette->colours[0], 1);
    cairo_paint (cr);
  }
  cairo_translate (cr, round (dx + (view->width - scale * self->view.width) / 2),
                   round (dy + (view->height - scale * self->view.height) / 2));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);

  if (self->marked_cells != NULL)
    evo_glow_draw_marks (cr, &seen, self->marked_cells);
}
