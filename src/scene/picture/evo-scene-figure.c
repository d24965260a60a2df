#include "scene/picture/evo-scene-figure.h"

#include "compute/pattern/evo-crop.h"
#include "render/figure/evo-panels.h"
#include "render/marks/evo-rulers.h"
#include "scene/evo-scene-build.h"
#include "scene/picture/evo-scene-panels.h"

#include <math.h>

#define NUMBERED_CELL_PIXELS 32
#define LINED_CELL_PIXELS 8
#define PRINT_DPI 300
#define USUAL_MARGIN (1.5 / 2.54) /* inches */
#define FITTINGS 6                /* tries at fitting a figure on a page */

gboolean evo_scene_figure_is_quick (const EvoScene *self) {
  return self->chart == NULL && evo_scene_is_quick (self);
}

static gboolean make_cells (const EvoScene *self, EvoView *view, EvoProgress *progress,
                            GError **error) {
  g_autoptr (EvoPattern) clicks = NULL;
  if (!evo_scene_make_view (self, &clicks, view, progress))
    return evo_progress_check (progress, error);
  g_autoptr (EvoPattern) whole = view->pattern;
  view->pattern = evo_scene_trim (self, whole);
  return TRUE;
}

gboolean evo_scene_make_figure (const EvoScene *self, EvoFigure *figure, EvoProgress *progress,
                                GError **error) {
  evo_figure_clear (figure);
  if (!evo_scene_validate (self, error))
    return FALSE;
  if (evo_scene_has_panels (self))
    return evo_scene_make_panels (self, figure, progress, error);
  if (self->chart == NULL || self->chart->make_drawing == NULL)
    return make_cells (self, &figure->view, progress, error);
  figure->view.palette = evo_colouring_make_palette (&self->colouring, self->modulus, 0);
  return self->chart->make_drawing (self, figure, progress, error) &&
         evo_progress_check (progress, error);
}

static unsigned choose_scale (const EvoImage *image, const EvoView *view) {
  const unsigned least = image->style.numbers ? NUMBERED_CELL_PIXELS : 1;
  return MAX (evo_export_choose_scale (view, NULL),
              image->style.grid ? MAX (least, LINED_CELL_PIXELS) : least);
}

/* Room for the rulers, which are drawn along two edges. */
static void widen_for_rulers (EvoView *view) {
  view->width += EVO_RULER_PIXELS;
  view->height += EVO_RULER_PIXELS;
  evo_camera_pan (&view->camera, EVO_RULER_PIXELS / 2.0, EVO_RULER_PIXELS / 2.0);
}

static gboolean lay_out_cells (const EvoScene *self, const EvoImage *image, EvoView *view,
                               GError **error) {
  if (view->tiling == NULL &&
      (!evo_rect_is_empty (&self->region) ||
       (self->camera == NULL && evo_pattern_get_bounds (view->pattern) == NULL))) {
    g_autoptr (EvoPattern) whole = view->pattern;
    view->pattern = evo_crop_new (
        whole, evo_rect_is_empty (&self->region) ? evo_pattern_get_home (whole) : &self->region);
  }
  if (self->camera != NULL) {
    evo_camera_aim (&view->camera, self->camera);
    view->width = self->image.size.width;
    view->height = self->image.size.height;
    return evo_export_resize (view, image->size.width, image->size.height, error);
  }
  if (image->size.width > 0 && view->is_map &&
      MIN (image->size.width, image->size.height) > 4 * EVO_RULER_PIXELS) {
    const gboolean fits = evo_export_at_size (view, image->size.width - EVO_RULER_PIXELS,
                                              image->size.height - EVO_RULER_PIXELS, error);
    widen_for_rulers (view);
    return fits;
  }
  if (image->size.width > 0)
    return evo_export_at_size (view, image->size.width, image->size.height, error);
  if (!evo_export_at_scale (view, image->scale > 0 ? image->scale : choose_scale (image, view),
                            error))
    return FALSE;
  if (view->is_map)
    widen_for_rulers (view);
  return TRUE;
}

/* Sets the size in pixels, if the width on paper decides it. */
static void size_for_paper (const EvoScene *self, const EvoFigure *figure, EvoImage *image) {
  if (image->inches == 0 || (image->dpi == 0 && (image->scale > 0 || image->size.width > 0)))
    return;
  double shape = image->size.width > 0 ? (double) image->size.height / image->size.width : 0;
  if (shape == 0 && evo_figure_is_chart (figure))
    shape = (double) figure->chart->height / figure->chart->width;
  if (shape == 0)
    shape = evo_export_get_shape (&figure->view,
                                  evo_rect_is_empty (&self->region) ? NULL : &self->region);
  const double pixels = round (image->inches * (image->dpi > 0 ? image->dpi : PRINT_DPI));
  image->size.width = (int) CLAMP (pixels, 1, EVO_MAX_IMAGE_SIDE + 1);
  image->size.height = (int) CLAMP (round (pixels * shape), 1, EVO_MAX_IMAGE_SIDE + 1);
}

static void lay_out_chart (const EvoImage *image, EvoFigure *figure) {
  double width = figure->chart->width, height = figure->chart->height;
  if (figure->chart->panels != NULL && image->scale > 0)
    evo_panels_measure (figure, image->scale, &width, &height);
  figure->view.width =
      image->size.width > 0 ? image->size.width : (int) MIN (width, EVO_MAX_IMAGE_SIDE + 1);
  figure->view.height =
      image->size.width > 0 ? image->size.height : (int) MIN (height, EVO_MAX_IMAGE_SIDE + 1);
}

static gboolean lay_out_subject (const EvoScene *self, EvoImage image, EvoFigure *figure,
                                 GError **error) {
  EvoView *view = &figure->view;
  size_for_paper (self, figure, &image);
  if (evo_figure_is_chart (figure)) {
    lay_out_chart (&image, figure);
    return TRUE;
  }
  g_autoptr (EvoPattern) whole = evo_pattern_ref (view->pattern);
  if (!lay_out_cells (self, &image, view, error))
    return FALSE;
  /* A region is coloured for its own size, whatever else the image has room for. */
  if (evo_style_follows_zoom (view->style) && self->camera == NULL && view->pattern != whole)
    evo_view_set_style_span (view, evo_view_get_style_span (view));
  if (view->style != EVO_STYLE_CELLS) /* the tiles of a region depend on the cells round it */
    evo_pattern_set (&view->pattern, whole);
  return TRUE;
}

/* The footer's height is known only once the width is, so this takes a few tries. */
static gboolean lay_out_on_page (const EvoScene *self, EvoFigure *figure, GError **error) {
  EvoImage image = self->image;
  const double margin = image.margin == 0 ? USUAL_MARGIN : MAX (image.margin, 0),
               across = image.page.width - 2 * margin, down = image.page.height - 2 * margin;
  if (MIN (across, down) < 0.5)
    return evo_refuse (error, _ ("the margins leave no room on the page"));
  image.dpi = image.dpi > 0 ? image.dpi : PRINT_DPI;
  image.inches = image.inches > 0 ? image.inches : across;
  image.scale = 0;
  image.size = self->camera != NULL ? image.size : (EvoImageSize){0};
  figure->page_width = image.page.width * image.dpi;
  figure->page_height = image.page.height * image.dpi;
  figure->dpi = image.dpi;
  for (int i = 0; i < FITTINGS; i++) {
    int width = 0, height = 0;
    if (!lay_out_subject (self, image, figure, error))
      return FALSE;
    evo_figure_get_own_size (figure, &width, &height);
    const double excess = MAX ((width - 1) / across, (height - 1) / down) / image.dpi;
    if (excess <= 1)
      return TRUE;
    if (self->image.inches > 0)
      break;
    image.inches /= excess * (1 + 0.002 * i * i);
  }
  return evo_refuse (error, _ ("the figure does not fit between the margins of the page"));
}

/* Drops the outline of a board that fills a bare PNG: such an image is data, one block of pixels
 * for each cell, and its own border marks the edge. */
static void drop_needless_edge (EvoImageFormat format, EvoFigure *figure) {
  EvoFigure plain = *figure;
  g_auto (EvoRect) sight = {0};
  if (figure->view.rows == 0 || evo_figure_is_chart (figure))
    return;
  plain.view.rows = 0;
  evo_view_get_sight (&figure->view, figure->view.pattern, &sight);
  evo_rect_include (&sight,
                    &(EvoRect){0, 0, (slong) figure->view.columns, (slong) figure->view.rows});
  if (format == EVO_FORMAT_PNG && evo_figure_is_bare (&plain) &&
      evo_rect_is_within (&sight, figure->view.rows * figure->view.columns))
    figure->view.rows = figure->view.columns = 0;
}

gboolean evo_scene_lay_out_figure (const EvoScene *self, EvoImageFormat format, EvoFigure *figure,
                                   GError **error) {
  const EvoImage *image = &self->image;
  int width = 0, height = 0;
  evo_scene_style_view (self, &figure->view);
  /* A PNG at a given scale is data, with a square of pixels for each cell. */
  if (format == EVO_FORMAT_PNG && image->scale > 0 && image->shape == EVO_CELLS_DEFAULT)
    figure->view.camera.hexagonal = FALSE;
  figure->style = image->style;
  figure->legend = image->legend && (figure->chart == NULL || figure->chart->uses_palette);
  figure->caption =
      self->caption != NULL && *self->caption != '\0' ? g_strdup (self->caption) : NULL;
  if (image->page.width > 0 ? !lay_out_on_page (self, figure, error)
                            : !lay_out_subject (self, *image, figure, error))
    return FALSE;
  evo_figure_get_size (figure, &width, &height);
  if (image->page.width == 0)
    figure->dpi = image->inches > 0 ? width / image->inches : image->dpi;
  drop_needless_edge (format, figure);
  return evo_export_check (figure, format, error) &&
         (figure->chart != NULL || self->chart != NULL || self->kind->check_view == NULL ||
          self->kind->check_view (self, &figure->view, error));
}
