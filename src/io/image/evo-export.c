#include "io/image/evo-export.h"

#include "io/image/evo-png-writer.h"
#include "io/image/evo-tikz-writer.h"
#include "io/image/evo-vector-writer.h"
#include "render/colour/evo-draw.h"
#include "render/figure/evo-panels.h"
#include "render/marks/evo-glow.h"
#include "render/style/evo-shading.h"

#include <math.h>
#include <string.h>

#define MAX_IMAGE_PIXELS 100000000000
#define COMFORTABLE_SIDE 1024
#define COMFORTABLE_CELL 64
#define LEAST_TILE 24
#define SECONDS_TO_PACK_A_PIXEL 6e-9 /* roughly */

const char *const evo_image_extensions[] = {".png", ".svg", ".pdf", ".tex"};

gboolean evo_path_has_extension (const char *path, const char *extension) {
  const char *dot = strrchr (path, '.');
  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}

gboolean evo_image_format_find (const char *path, EvoImageFormat *format) {
  for (EvoImageFormat each = 0; each < EVO_IMAGE_FORMATS; each++)
    if (evo_path_has_extension (path, evo_image_extensions[each])) {
      *format = each;
      return TRUE;
    }
  return FALSE;
}

static gboolean check_size (const EvoRect *size, GError **error) {
  if (fmpz_cmp_ui (&size->width, EVO_MAX_IMAGE_SIDE) <= 0 &&
      fmpz_cmp_ui (&size->height, EVO_MAX_IMAGE_SIDE) <= 0 &&
      evo_rect_is_within (size, MAX_IMAGE_PIXELS))
    return TRUE;
  g_autofree char *width = evo_number_shorten (&size->width),
                  *height = evo_number_shorten (&size->height);
  return evo_refuse (
      error,
      _ ("the image would be %s × %s pixels, and the most is a million a side and 10^11 in all"),
      width, height);
}

/* Lights reach further than their clicks. */
static const EvoPattern *get_outermost (const EvoView *view) {
  return view->lights != NULL ? view->lights : view->pattern;
}

static const EvoRect *whole_of (const EvoView *view) {
  return view->tiling != NULL ? &view->tiling->home : evo_pattern_get_home (get_outermost (view));
}

/* The pixels to leave on each side, for the glow of the outermost lights. A crop has none. */
static int get_margin (const EvoView *view, size_t side) {
  return view->lights != NULL && fmpz_sgn (evo_pattern_get_growth (view->lights)) > 0
             ? (int) (EVO_GLOW_SHARE * (double) side)
             : 0;
}

static gboolean fit_to_size (EvoView *view, const EvoRect *size, int margin, GError **error) {
  if (!check_size (size, error))
    return FALSE;
  view->width = (int) fmpz_get_si (&size->width);
  view->height = (int) fmpz_get_si (&size->height);
  evo_camera_fit (&view->camera, get_outermost (view), whole_of (view), view->width - 2 * margin,
                  view->height - 2 * margin);
  /* A style's faces reach half a cell past a grown pattern on each side, so zoom out by one cell.
   */
  if (view->style != EVO_STYLE_CELLS && !view->camera.turned &&
      fmpz_sgn (evo_pattern_get_growth (view->pattern)) > 0) {
    g_auto (fmpq) more = EVO_FRACTION_ZERO;
    fmpq_set_fmpz_frac (&more, &(fmpz){1},
                        fmpz_cmp (&whole_of (view)->width, &whole_of (view)->height) < 0
                            ? &whole_of (view)->width
                            : &whole_of (view)->height);
    fmpq_addmul (&view->camera.unit, &view->camera.unit, &more);
  }
  return TRUE;
}

static void scale_up (const fmpq *length, unsigned scale, fmpz *pixels) {
  fmpz_mul_ui (pixels, fmpq_numref (length), scale);
  fmpz_cdiv_q (pixels, pixels, fmpq_denref (length));
}

gboolean evo_export_at_scale (EvoView *view, unsigned pixels_per_cell, GError **error) {
  g_auto (fmpq) width = EVO_FRACTION_ZERO, height = EVO_FRACTION_ZERO;
  g_auto (EvoRect) size = {0};
  evo_camera_measure_rect (&view->camera, get_outermost (view), whole_of (view), &width, &height);
  scale_up (&width, pixels_per_cell, &size.width);
  scale_up (&height, pixels_per_cell, &size.height);
  const int margin = get_margin (view, MIN (evo_number_clamp (&size.width, EVO_MAX_IMAGE_SIDE),
                                            evo_number_clamp (&size.height, EVO_MAX_IMAGE_SIDE)));
  evo_rect_grow (&size, (unsigned) margin);
  return fit_to_size (view, &size, margin, error);
}

gboolean evo_export_at_size (EvoView *view, int width, int height, GError **error) {
  return fit_to_size (view, &(EvoRect){.width = width, .height = height},
                      get_margin (view, (size_t) MIN (width, height)), error);
}

gboolean evo_export_resize (EvoView *view, int width, int height, GError **error) {
  if (!check_size (&(EvoRect){.width = width, .height = height}, error))
    return FALSE;
  evo_view_resize (view, width, height);
  return TRUE;
}

unsigned evo_export_choose_scale (const EvoView *view, const EvoRect *rect) {
  if (rect == NULL)
    rect = whole_of (view);
  const size_t width = evo_number_clamp (&rect->width, COMFORTABLE_SIDE);
  const size_t height = evo_number_clamp (&rect->height, COMFORTABLE_SIDE);
  return (unsigned) CLAMP (COMFORTABLE_SIDE / MAX (MAX (width, height), 1),
                           view->tiling != NULL ? LEAST_TILE : 1, COMFORTABLE_CELL);
}

double evo_export_get_shape (const EvoView *view, const EvoRect *rect) {
  g_auto (fmpq) width = EVO_FRACTION_ZERO, height = EVO_FRACTION_ZERO;
  evo_camera_measure_rect (&view->camera, get_outermost (view),
                           rect != NULL ? rect : whole_of (view), &width, &height);
  fmpq_div (&height, &height, &width);
  return evo_fraction_to_double (&height, EVO_MAX_IMAGE_SIDE);
}

static gboolean check_cells (const EvoFigure *figure, GError **error) {
  const EvoView *view = &figure->view;
  g_auto (EvoRect) sight = {0};
  evo_view_get_sight (view, view->pattern, &sight);
  if (view->style != EVO_STYLE_CELLS && (figure->style.numbers || figure->style.grid))
    return evo_refuse (error,
                       _ ("numbers and grid lines are for cells, and this style shows none"));
  if (figure->style.numbers && !evo_rect_is_within (&sight, EVO_MAX_NUMBERED_CELLS))
    return evo_refuse (error, _ ("numbers can be written in up to %d cells"),
                       EVO_MAX_NUMBERED_CELLS);
  if (figure->style.grid && !evo_rect_is_within (&sight, EVO_MAX_OUTLINED_CELLS))
    return evo_refuse (error, _ ("a grid can be drawn on up to %d cells"), EVO_MAX_OUTLINED_CELLS);
  if (evo_cell_picture_get_level (view).not_averaged)
    return evo_refuse (error, view->camera.hexagonal
                                  ? _ ("an average can be taken of squares, but not of hexagons")
                                  : _ ("an average can be taken of up to 2·10^10 cells"));
  return TRUE;
}

static gboolean check_panels (const EvoFigure *figure, GError **error) {
  g_autoptr (GArray) panels = evo_panels_list_sized (figure);
  for (guint i = 0; i < panels->len; i++) {
    const EvoFigure *panel = &g_array_index (panels, EvoFigure, i);
    if (!evo_figure_is_chart (panel) && panel->view.tiling == NULL && !check_cells (panel, error))
      return FALSE;
  }
  return TRUE;
}

gboolean evo_export_check (const EvoFigure *figure, EvoImageFormat format, GError **error) {
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  const gboolean has_cells = !evo_figure_is_chart (figure) && figure->view.tiling == NULL;
  if (figure->is_tex && format != EVO_FORMAT_TIKZ)
    return evo_refuse (error, _ ("only a .tex file can have labels in TeX"));
  if (!check_size (&(EvoRect){.width = width, .height = height}, error) ||
      (has_cells && !check_cells (figure, error)) || !check_panels (figure, error) ||
      (format == EVO_FORMAT_PDF && !evo_pdf_check (figure, error)) ||
      (format == EVO_FORMAT_TIKZ && !evo_tikz_check (figure, error)))
    return FALSE;
  const gboolean layered =
      (evo_figure_is_chart (figure) && figure->chart->samples_cells != NULL) ||
      figure->view.lamps != NULL || figure->view.hints != NULL ||
      (figure->view.lights != NULL && !evo_glow_has_few_lights (&figure->view));
  const gboolean needs_surface =
      format == EVO_FORMAT_PNG
          ? !evo_figure_is_bare (figure)
          : layered ||
                (has_cells && evo_cell_picture_choose_method (&figure->view) == EVO_PICTURE_PIXELS);
  if (needs_surface && (MAX (width, height) > EVO_MAX_SURFACE_SIDE ||
                        (int64_t) width * height > EVO_MAX_SURFACE_PIXELS))
    return evo_refuse (error,
                       _ ("the image would be %d × %d pixels; only a PNG of cells alone may pass "
                          "%d a side or 10^8 in all"),
                       width, height, EVO_MAX_SURFACE_SIDE);
  return TRUE;
}

static void stream_png (EvoPng png, const EvoView *view, EvoOutput *output, EvoProgress *progress) {
  g_auto (EvoStages) stages = evo_stages_begin (progress, 1);
  const gboolean is_data = view->style == EVO_STYLE_CELLS && view->lights == NULL;
  const EvoLevel level = evo_cell_picture_get_level (view);
  evo_stages_next (&stages, evo_shading_get_first_share (view));
  g_autoptr (EvoRaster) raster = is_data ? evo_raster_new_for_view (view, level) : NULL;
  g_autoptr (EvoBands) bands =
      is_data ? NULL : evo_bands_new (view, level, png.transparent, png.threads, progress);
  png.raster = raster;
  png.bands = bands;
  if (evo_stages_next (&stages, 1 - evo_shading_get_first_share (view)))
    evo_png_write (&png, output, progress);
}

static cairo_status_t write_png (const EvoFigure *figure, EvoExportRequest request,
                                 EvoOutput *output, EvoProgress *progress) {
  const EvoView *view = &figure->view;
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  EvoPng png = {(size_t) width,
                (size_t) height,
                .palette = view->palette,
                .transparent = figure->style.transparent,
                .dpi = figure->dpi,
                .scene = request.scene,
                .threads = request.threads};
  if (evo_figure_is_bare (figure)) {
    stream_png (png, view, output, progress);
    return CAIRO_STATUS_SUCCESS;
  }
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const EvoDrawing how = {.threads = request.threads, .progress = progress};
  const double drawing = evo_figure_estimate (figure, &how),
               packing = SECONDS_TO_PACK_A_PIXEL * width * height;
  g_auto (EvoStages) stages = evo_stages_begin (progress, drawing + packing);
  if (evo_stages_next (&stages, drawing) && cairo_status (cr) == CAIRO_STATUS_SUCCESS)
    evo_figure_draw (figure, cr, &how);
  if (evo_stages_next (&stages, packing) && cairo_status (cr) == CAIRO_STATUS_SUCCESS) {
    cairo_surface_flush (image);
    png.pixels = (const void *) cairo_image_surface_get_data (image);
    evo_png_write (&png, output, progress);
  }
  return cairo_status (cr);
}

gboolean evo_export_check_status (cairo_status_t status, EvoOutput *output, GError **error) {
  /* An output that has failed refuses even an empty write, and knows the first cause. */
  if (status == CAIRO_STATUS_SUCCESS || !evo_output_write (output, "", 0))
    return TRUE;
  /* Cairo 1.16 gives the same status for most failures of FreeType. */
  if (status == CAIRO_STATUS_NO_MEMORY)
    g_set_error (
        error, EVO_ERROR, EVO_ERROR_FAILED,
        _ ("cairo could not draw the figure: there is not enough memory, or a font is damaged"));
  else
    g_set_error (error, EVO_ERROR, EVO_ERROR_FAILED, _ ("cairo could not draw the figure: %s"),
                 cairo_status_to_string (status));
  return FALSE;
}

gboolean evo_export_write (const EvoFigure *figure, EvoExportRequest request, EvoOutput *output,
                           EvoProgress *progress, GError **error) {
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  if (request.format == EVO_FORMAT_PNG)
    status = write_png (figure, request, output, progress);
  else if (request.format == EVO_FORMAT_TIKZ)
    evo_tikz_write (figure, output, progress);
  else
    status = evo_vector_write (figure, request.format == EVO_FORMAT_PDF, request.threads, output,
                               progress);
  return evo_progress_check (progress, error) && evo_export_check_status (status, output, error) &&
         evo_output_finish (output, error);
}
