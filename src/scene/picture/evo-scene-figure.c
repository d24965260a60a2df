#include "scene/picture/evo-scene-figure.h"

#include "compute/pattern/evo-nonzero-cells.h"
#include "compute/pattern/evo-pattern.h"
#include "io/image/evo-tikz-writer.h"
#include "render/marks/evo-marks.h"
#include "render/marks/evo-rulers.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-settle.h"

#include <math.h>

#define NUMBERED_CELL_PIXELS 32
#define LINED_CELL_PIXELS 8
#define PRINT_DPI 300
#define FITTINGS 6 /* tries at fitting a figure on a page */

#define MOST_CELLS_TO_SCALE 4096 /* on a side; beside more, any small panel would vanish */
#define SIDE_WITHOUT_CELLS 1000
#define MOST_IN_A_STRIP 4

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
  if (!evo_scene_uses (self, "both", EVO_OUTLET_PNG))
    g_clear_pointer (&view->lights, evo_pattern_unref);
  return TRUE;
}

static gboolean make_single (const EvoScene *self, EvoFigure *figure, EvoProgress *progress,
                             GError **error) {
  if (self->chart == NULL || self->chart->make_drawing == NULL)
    return make_cells (self, &figure->view, progress, error);
  figure->view.palette = evo_colouring_make_palette (&self->colouring, self->modulus, 0);
  return self->chart->make_drawing (self, figure, progress, error) &&
         evo_progress_check (progress, error);
}

unsigned evo_lettering_get_least_scale (EvoFigureStyle style) {
  if (style.numbers)
    return NUMBERED_CELL_PIXELS;
  return style.grid ? LINED_CELL_PIXELS : 1;
}

static unsigned choose_scale (const EvoImage *image, const EvoView *view) {
  return MAX (evo_export_choose_scale (view, NULL), evo_lettering_get_least_scale (image->style));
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
    g_autoptr (EvoPattern) whole = view->pattern, lights = view->lights;
    view->pattern = evo_crop_new (
        whole, evo_rect_is_empty (&self->region) ? evo_pattern_get_home (whole) : &self->region);
    view->lights =
        lights != NULL ? evo_crop_new (lights, evo_pattern_get_bounds (view->pattern)) : NULL;
  }
  if (self->camera != NULL) {
    evo_camera_aim (&view->camera, self->camera);
    view->width = self->image.size.width;
    view->height = self->image.size.height;
    return evo_export_resize (view, image->size.width, image->size.height, error);
  }
  if (image->size.width > 0 && view->axis_names != NULL &&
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
  if (view->axis_names != NULL)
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
  if (figure->chart->panels != NULL)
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
  if (view->style != EVO_STYLE_CELLS && self->camera == NULL && view->pattern != whole)
    evo_view_set_style_span (view, evo_view_get_style_span (view));
  if (view->style != EVO_STYLE_CELLS) /* the faces of a region depend on the cells round it */
    evo_pattern_set (&view->pattern, whole);
  return TRUE;
}

static double get_page_dpi (const EvoImage *image) {
  return image->dpi > 0 ? image->dpi : PRINT_DPI;
}

/* The footer's height is known only once the width is, so this takes a few tries. */
static gboolean lay_out_on_page (const EvoScene *self, EvoFigure *figure, GError **error) {
  EvoImage image = self->image;
  const double margin = evo_image_get_margin (&image), across = image.page.width - 2 * margin,
               down = image.page.height - 2 * margin;
  if (MIN (across, down) < 0.5)
    return evo_refuse (error, _ ("the margins leave no room on the page"));
  image.dpi = get_page_dpi (&image);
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
  if (figure->view.board.rows == 0 || evo_figure_is_chart (figure))
    return;
  plain.view.board.rows = 0;
  evo_view_get_sight (&figure->view, figure->view.pattern, &sight);
  evo_rect_include (&sight, &(EvoRect){0, 0, (slong) figure->view.board.columns,
                                       (slong) figure->view.board.rows});
  if (format == EVO_FORMAT_PNG && evo_figure_is_bare (&plain) &&
      evo_rect_is_within (&sight, figure->view.board.rows * figure->view.board.columns))
    figure->view.board.rows = figure->view.board.columns = 0;
}

/* The size of the document's letters in pixels is known only once the width is. */
static void letter_as_document (const EvoScene *scene, EvoFigure *figure, int width) {
  figure->font = evo_tikz_get_font (figure->dpi, width);
  if (evo_figure_is_chart (figure) && figure->chart->panels != NULL && scene->image.size.width == 0)
    figure->view.height = (int) MIN (evo_panels_get_height (figure), EVO_MAX_IMAGE_SIDE + 1);
}

gboolean evo_scene_lay_out_figure (const EvoScene *self, EvoImageFormat format, EvoFigure *figure,
                                   GError **error) {
  const EvoImage *image = &self->image;
  int width = 0, height = 0;
  if (self->chart == NULL || self->chart->make_drawing == NULL)
    evo_scene_style_view (self, &figure->view);
  /* A PNG at a given scale is data, with a square of pixels for each cell. */
  if (format == EVO_FORMAT_PNG && image->scale > 0 && image->shape == EVO_CELLS_DEFAULT)
    figure->view.camera.hexagonal = FALSE;
  figure->style = image->style;
  figure->is_tex = image->tex;
  figure->font = format == EVO_FORMAT_TIKZ
                     ? evo_tikz_get_font (image->page.width > 0 ? get_page_dpi (image) : 0, 0)
                     : 0;
  figure->legend = image->legend && (figure->chart == NULL || figure->chart->uses_palette);
  figure->caption =
      self->caption != NULL && *self->caption != '\0' ? g_strdup (self->caption) : NULL;
  if (image->page.width > 0 ? !lay_out_on_page (self, figure, error)
                            : !lay_out_subject (self, *image, figure, error))
    return FALSE;
  evo_figure_get_size (figure, &width, &height);
  if (image->page.width == 0)
    figure->dpi = image->inches > 0 ? width / image->inches : image->dpi;
  if (format == EVO_FORMAT_TIKZ && image->page.width == 0)
    letter_as_document (self, figure, width);
  drop_needless_edge (format, figure);
  return evo_export_check (figure, format, error) &&
         (figure->chart != NULL || self->chart != NULL || self->kind->check_view == NULL ||
          self->kind->check_view (self, &figure->view, error));
}

gboolean evo_scene_has_panels (const EvoScene *scene) {
  return scene->chart == NULL && (scene->beside != EVO_BESIDE_NOTHING || scene->from.given);
}

static void drop_footer_and_panels (EvoScene *scene) {
  const EvoImage image = scene->image;
  g_clear_pointer (&scene->caption, g_free);
  scene->beside = EVO_BESIDE_NOTHING;
  scene->from.given = FALSE;
  scene->image = (EvoImage){.size = scene->camera != NULL ? image.size : (EvoImageSize){0},
                            image.shape,
                            .style = image.style};
}

static void measure_in_cells (const EvoScene *scene, EvoPanel *panel) {
  EvoView *view = &panel->figure.view;
  const double cell = exp2 (evo_camera_get_cell_log2 (&view->camera, view->pattern));
  if (MAX (view->width, view->height) > MOST_CELLS_TO_SCALE * cell ||
      view->style != EVO_STYLE_CELLS || view->axis_names != NULL)
    return;
  if (scene->camera == NULL && view->lights == NULL && evo_camera_is_upright (&view->camera))
    evo_export_at_scale (view, 1, NULL); /* whose size is exactly that of the cells */
  panel->columns = view->width / evo_view_get_cell_pixels (view);
  panel->rows = view->height / evo_view_get_cell_pixels (view);
}

/* A panel is laid out as for a PDF, because only a PNG may drop the edge of a board. */
static gboolean make_panel (const EvoScene *whole, EvoPanel *panel, EvoProgress *progress,
                            GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_copy (whole);
  EvoFigure *figure = &panel->figure;
  drop_footer_and_panels (scene);
  if (!evo_scene_validate (scene, error) || !make_single (scene, figure, progress, error))
    return FALSE;
  if (scene->camera == NULL && !evo_figure_is_chart (figure)) {
    evo_scene_style_view (scene, &figure->view);
    const double shape = evo_export_get_shape (
        &figure->view, evo_rect_is_empty (&scene->region) ? NULL : &scene->region);
    scene->image.size = (EvoImageSize){(int) ceil (SIDE_WITHOUT_CELLS / MAX (shape, 1)),
                                       (int) ceil (SIDE_WITHOUT_CELLS * MIN (shape, 1))};
  }
  if (!evo_scene_lay_out_figure (scene, EVO_FORMAT_PDF, figure, error))
    return FALSE;
  if (!evo_figure_is_chart (figure))
    measure_in_cells (scene, panel);
  if (!evo_figure_is_chart (figure) && scene->lights && figure->view.tiling == NULL)
    panel->lights = evo_nonzero_cells_find (figure->view.pattern, EVO_MAX_MARKS);
  return TRUE;
}

static gboolean add_panel (GPtrArray *panels, const EvoScene *scene, char *label,
                           EvoProgress *progress, GError **error) {
  EvoPanel *panel = evo_panels_add (panels);
  panel->label = label;
  return make_panel (scene, panel, progress, error);
}

/* Outlines the board in both panels. A seed of several cells is taken as the clicks on a board of
 * its own size, and so is each of its steps. */
static void mark_own_board (const EvoScene *scene, EvoPanel *clicks, EvoPanel *lights) {
  EvoPattern *pattern = clicks->figure.view.pattern;
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  if (!scene->kind->evolves || bounds == NULL || !evo_rect_is_empty (&scene->region) ||
      scene->erasures > 0)
    return;
  g_autoptr (EvoPattern) seed = evo_pattern_coarser (pattern, evo_pattern_get_depth (pattern));
  if (evo_rect_is_within (evo_pattern_get_bounds (seed), 1))
    return;
  evo_rect_set (&clicks->edge, bounds);
  evo_rect_set (&lights->edge, bounds);
}

/* On a board with no edge, the clicks are given the same grid as their lights. */
static void share_grid (EvoScene *scene) {
  if (scene->kind->get_extent == NULL || scene->camera != NULL ||
      !evo_rect_is_empty (&scene->region))
    return;
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  scene->lights = TRUE;
  if (evo_pattern_get_bounds (clicks) == NULL)
    scene->kind->get_extent (scene, &scene->region);
}

/* Adds one panel, or two for the clicks and the lights. `name` is such as "Step 3", or NULL. */
static gboolean add_moment (GPtrArray *panels, const EvoScene *scene, const char *name,
                            EvoProgress *progress, GError **error) {
  g_autoptr (EvoScene) side = evo_scene_copy (scene);
  if (!evo_scene_uses (scene, "region", EVO_OUTLET_PANEL))
    evo_rect_clear (&side->region);
  if (scene->beside == EVO_BESIDE_NOTHING)
    return add_panel (panels, side, g_strdup (name), progress, error);
  share_grid (side);
  side->lights = side->both = FALSE;
  if (!add_panel (panels, side,
                  name != NULL ? g_strdup_printf (_ ("%s: clicks"), name) : g_strdup (_ ("Clicks")),
                  progress, error))
    return FALSE;
  side->lights = TRUE;
  side->colouring.scheme =
      ((EvoPanel *) panels->pdata[panels->len - 1])->figure.view.palette->scheme;
  if (!add_panel (panels, side,
                  name != NULL ? g_strdup_printf (_ ("%s: lights"), name) : g_strdup (_ ("Lights")),
                  progress, error))
    return FALSE;
  mark_own_board (scene, panels->pdata[panels->len - 2], panels->pdata[panels->len - 1]);
  return TRUE;
}

static gboolean count_moments (const EvoScene *scene, size_t *count, GError **error) {
  const size_t most = scene->beside != EVO_BESIDE_NOTHING ? EVO_MAX_PANELS / 2 : EVO_MAX_PANELS;
  g_auto (fmpz) later = 0;
  if (scene->kind->swept_field == NULL || scene->erasures > 0)
    return evo_refuse (error,
                       _ ("a strip of panels needs an evolution or a power, without erasure"));
  evo_scene_get_moment (scene, &later);
  fmpz_sub (&later, &later, &scene->from.number);
  if (fmpz_sgn (&scene->from.number) < 0 || fmpz_sgn (&later) < 0)
    return evo_refuse (error, _ ("the first panel must lie between 0 and the last"));
  *count = evo_number_clamp (&later, most) + 1;
  return *count <= most ||
         evo_refuse (error, _ ("a figure may have up to %d panels"), EVO_MAX_PANELS);
}

static gboolean add_strip (GPtrArray *panels, const EvoScene *scene, EvoProgress *progress,
                           GError **error) {
  g_autoptr (EvoScene) moment = evo_scene_copy (scene);
  g_auto (fmpz) number = 0;
  size_t count = 0;
  if (!count_moments (scene, &count, error))
    return FALSE;
  g_auto (EvoStages) stages = evo_stages_begin (progress, (double) count);
  for (size_t i = 0; i < count && evo_stages_next (&stages, 1); i++) {
    fmpz_add_ui (&number, &scene->from.number, i);
    evo_scene_set_number (moment, scene->kind->swept_field, &number);
    g_autofree char *name = evo_scene_name_moment (moment);
    if (!add_moment (panels, moment, name, progress, error))
      return FALSE;
  }
  return evo_progress_check (progress, error);
}

/* One size of cell is kept however small a panel gets, if that size is asked for. */
static void take_panels (const EvoScene *scene, GPtrArray *panels, EvoFigure *figure) {
  unsigned across =
      panels->len <= MOST_IN_A_STRIP ? panels->len : (unsigned) ceil (sqrt (panels->len));
  if (scene->across > 0 || scene->beside != EVO_BESIDE_NOTHING)
    across = scene->across > 0 ? scene->across : 2;
  evo_figure_take_panels (figure, panels, across,
                          scene->equal ||
                              (scene->image.scale == 0 && evo_panels_have_speck (panels)));
}

static gboolean make_panels (const EvoScene *scene, EvoFigure *figure, EvoProgress *progress,
                             GError **error) {
  g_autoptr (GPtrArray) panels = evo_panels_new ();
  if (scene->from.given ? !add_strip (panels, scene, progress, error)
                        : !add_moment (panels, scene, NULL, progress, error))
    return FALSE;
  take_panels (scene, g_steal_pointer (&panels), figure);
  return TRUE;
}

gboolean evo_scene_make_figure (const EvoScene *self, EvoFigure *figure, EvoProgress *progress,
                                GError **error) {
  evo_figure_clear (figure);
  if (!evo_scene_validate (self, error))
    return FALSE;
  return evo_scene_has_panels (self) ? make_panels (self, figure, progress, error)
                                     : make_single (self, figure, progress, error);
}

gboolean evo_scenes_make_panels (const GPtrArray *scenes, const EvoScene *whole, EvoFigure *figure,
                                 EvoProgress *progress, GError **error) {
  g_autoptr (GPtrArray) panels = evo_panels_new ();
  g_auto (EvoStages) stages = evo_stages_begin (progress, scenes->len);
  const guint count = scenes->len * (whole->beside != EVO_BESIDE_NOTHING ? 2 : 1);
  if (count == 0 || count > EVO_MAX_PANELS)
    return evo_refuse (error, _ ("a figure has from 1 to %d panels, and these scenes make %u"),
                       EVO_MAX_PANELS, count);
  for (guint i = 0; i < scenes->len; i++) {
    g_autoptr (EvoScene) scene = evo_scene_copy (scenes->pdata[i]);
    scene->beside =
        scene->chart == NULL && !scene->kind->is_lights ? whole->beside : EVO_BESIDE_NOTHING;
    evo_stages_next (&stages, 1);
    if (!add_moment (panels, scene, scene->caption != NULL ? scene->caption : scene->title,
                     progress, error))
      return FALSE;
  }
  take_panels (whole, g_steal_pointer (&panels), figure);
  return TRUE;
}
