#include "render/chart/evo-quiet-gallery.h"

#include "compute/pattern/evo-pattern.h"
#include "render/colour/evo-draw.h"

#include <math.h>

#define MOST_PATTERNS 36
#define LONGER_SIDE 240.0
#define GAP 24.0

typedef struct {
  gboolean has_all;
  size_t count, columns;
  EvoRect extent;
  double width, height; /* of one pattern */
} Layout;

static Layout lay_out (const EvoQuiet *quiet, const EvoTiling *tiling) {
  Layout self = {.has_all = fmpz_cmp_ui (&quiet->count, MOST_PATTERNS + 1) <= 0,
                 .extent = tiling != NULL ? tiling->home
                                          : (EvoRect){0, 0, (slong) quiet->board.columns,
                                                      (slong) quiet->board.rows}};
  self.count =
      self.has_all ? fmpz_get_ui (&quiet->count) - 1 : MIN (quiet->basis->rows, MOST_PATTERNS);
  self.columns = self.count <= 4 ? MAX (self.count, 1) : (size_t) ceil (sqrt ((double) self.count));
  const double shape = (double) self.extent.width / (double) self.extent.height;
  self.width = LONGER_SIDE * MIN (shape, 1);
  self.height = LONGER_SIDE / MAX (shape, 1);
  return self;
}

void evo_quiet_gallery_get_size (const EvoQuiet *quiet, const EvoTiling *tiling, int *width,
                                 int *height) {
  const Layout layout = lay_out (quiet, tiling);
  *width = (int) ceil (GAP + (double) layout.columns * (layout.width + GAP));
  *height = (int) ceil (GAP + (double) evo_count_parts (MAX (layout.count, 1), layout.columns) *
                                  (layout.height + GAP));
}

/* The view of one pattern, but for the pattern itself. */
static void set_up_view (EvoView *view, const EvoView *base, const Layout *layout, double scale) {
  evo_view_set (view, base);
  view->width = (int) MAX (round (scale * layout->width), 1);
  view->height = (int) MAX (round (scale * layout->height), 1);
  view->camera.hexagonal = view->average = FALSE;
}

static void show_pattern (EvoView *view, EvoPattern *pattern, const Layout *layout) {
  evo_pattern_set (&view->pattern, pattern);
  evo_camera_fit (&view->camera, pattern, &layout->extent, view->width, view->height);
}

gboolean evo_quiet_gallery_is_sampled (const EvoQuiet *quiet, const EvoView *base, double scale) {
  const Layout layout = lay_out (quiet, base->tiling);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  set_up_view (&view, base, &layout, scale);
  return layout.count > 0 && base->tiling == NULL &&
         (view.width < layout.extent.width || view.height < layout.extent.height);
}

EvoCost evo_quiet_gallery_estimate (const EvoQuiet *quiet, const EvoView *base, double scale,
                                    EvoFigureStyle style, const EvoDrawing *how) {
  const Layout layout = lay_out (quiet, base->tiling);
  g_autoptr (EvoGrid) cell = evo_grid_new_single (1);
  g_autoptr (EvoPattern) any = evo_grid_to_pattern (cell, 2),
                         same_size = evo_crop_new (any, &layout.extent);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  set_up_view (&view, base, &layout, scale);
  show_pattern (&view, same_size, &layout);
  return evo_cell_picture_estimate (&view, style, how) * (double) layout.count;
}

static void draw_pattern (cairo_t *cr, const EvoView *view, EvoFigureStyle style,
                          const EvoDrawing *how) {
  evo_cell_picture_draw (cr, view, style, how);
  if (view->tiling == NULL) {
    evo_draw_set_colour (cr, 0x808080, 0.8);
    cairo_set_line_width (cr, 1);
    cairo_rectangle (cr, -0.5, -0.5, view->width + 1, view->height + 1);
    evo_draw_stroke (cr);
  }
}

void evo_quiet_gallery_draw (cairo_t *cr, const EvoQuiet *quiet, const EvoView *base, double scale,
                             EvoFigureStyle style, const EvoDrawing *how) {
  const Layout layout = lay_out (quiet, base->tiling);
  g_autofree EvoCell *coefficients = g_new0 (EvoCell, quiet->basis->rows + 1);
  g_auto (EvoStages) stages = evo_stages_begin (how->progress, (double) layout.count);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  set_up_view (&view, base, &layout, scale);
  for (size_t i = 0; i < layout.count && evo_stages_next (&stages, 1); i++) {
    if (layout.has_all)
      evo_quiet_count_up (quiet, coefficients);
    g_autoptr (EvoGrid) mixture = evo_quiet_mix (quiet, quiet->basis, coefficients);
    g_autoptr (EvoPattern) pattern = layout.has_all
                                         ? evo_quiet_get_pattern (quiet, mixture, 0)
                                         : evo_quiet_get_pattern (quiet, quiet->basis, i);
    const size_t row = i / layout.columns, column = i % layout.columns;
    show_pattern (&view, pattern, &layout);
    cairo_save (cr);
    cairo_translate (cr, round (scale * (GAP + (double) column * (layout.width + GAP))),
                     round (scale * (GAP + (double) row * (layout.height + GAP))));
    draw_pattern (cr, &view, style, how);
    cairo_restore (cr);
  }
}
