#include "render/evo-figure.h"

#include "render/evo-caption.h"
#include "render/evo-census-plot.h"
#include "render/evo-curve-plot.h"
#include "render/evo-diamonds.h"
#include "render/evo-draw.h"
#include "render/evo-hasse-plot.h"
#include "render/evo-legend.h"
#include "render/evo-quiet-sheet.h"

#include <math.h>

/* The footer is laid out for this width, and scaled with the picture. */
#define FOOTER_WIDTH 560.0
#define LEAST_FOOTER_SCALE 0.7
#define FOOTER_GAP 12.0
#define LEGEND_HEIGHT 24.0
#define CENSUS_MARGIN 24.0

void evo_figure_set (EvoFigure *self, const EvoFigure *other) {
  const EvoFigure old = *self;
  evo_view_set (&self->view, &other->view);
  self->sheet = other->sheet != NULL ? evo_quiet_ref (other->sheet) : NULL;
  self->points = other->points != NULL ? evo_group_ref (other->points) : NULL;
  self->traces = other->traces != NULL ? g_array_ref (other->traces) : NULL;
  self->census = other->census != NULL ? evo_census_ref (other->census) : NULL;
  self->point = other->point;
  self->style = other->style;
  self->legend = other->legend;
  self->caption = g_strdup (other->caption);
  self->dpi = other->dpi;

  G_GNUC_UNUSED g_autoptr (EvoQuiet) sheet = old.sheet;
  G_GNUC_UNUSED g_autoptr (EvoGroup) points = old.points;
  G_GNUC_UNUSED g_autoptr (GArray) traces = old.traces;
  G_GNUC_UNUSED g_autoptr (EvoCensus) census = old.census;
  g_free (old.caption);
}

void evo_figure_clear (EvoFigure *self) {
  evo_figure_set (self, &EVO_FIGURE_INIT);
}

void evo_figure_get_chart_size (const EvoFigure *self, int *width, int *height) {
  *width = self->traces != NULL ? 1100 : 720;
  *height = self->points != NULL ? 800 : 680;
  if (self->sheet != NULL)
    evo_quiet_sheet_get_size (self->sheet, self->view.tiling, width, height);
}

static gboolean has_footer (const EvoFigure *self) {
  return self->legend || self->caption != NULL;
}

gboolean evo_figure_is_bare (const EvoFigure *self) {
  const EvoView *view = &self->view;
  return !evo_figure_is_chart (self) && !has_footer (self) && !self->style.numbers &&
         !self->style.grid && view->tiling == NULL && view->lamps == NULL && view->hints == NULL &&
         !view->diamonds && !view->is_map && evo_picture_get_level (view).kind != EVO_LEVEL_AVERAGE;
}

static double get_footer_scale (const EvoFigure *self) {
  return MAX (self->view.width / FOOTER_WIDTH, LEAST_FOOTER_SCALE);
}

void evo_figure_get_size (const EvoFigure *self, int *width, int *height) {
  *width = self->view.width;
  *height = self->view.height;
  if (!has_footer (self))
    return;
  const double legend = self->legend ? LEGEND_HEIGHT + FOOTER_GAP : 0;
  const double caption =
      self->caption != NULL ? evo_caption_get_height (self->caption) + FOOTER_GAP : 0;
  *width = MAX (*width, (int) (FOOTER_WIDTH * LEAST_FOOTER_SCALE));
  *height += (int) ceil ((FOOTER_GAP + legend + caption) * get_footer_scale (self));
}

static void draw_footer (const EvoFigure *self, cairo_t *cr) {
  const EvoPalette *palette = self->view.palette;
  const double room = FOOTER_WIDTH - 2 * FOOTER_GAP, legend = evo_legend_get_width (palette, room);
  cairo_scale (cr, get_footer_scale (self), get_footer_scale (self));
  cairo_translate (cr, -legend / 2, FOOTER_GAP);
  if (self->legend)
    evo_legend_draw (cr, palette, room, LEGEND_HEIGHT);
  cairo_translate (cr, legend / 2, self->legend ? LEGEND_HEIGHT + FOOTER_GAP : 0);
  evo_draw_set_colour (cr, evo_colour_ink (palette->colours[0]), 1);
  if (self->caption != NULL)
    evo_caption_draw (cr, self->caption, room);
}

static gboolean draw_chart (const EvoFigure *self, cairo_t *cr, gboolean as_vectors,
                            EvoProgress *progress) {
  const EvoView *view = &self->view;
  const EvoColour background = view->palette->colours[0];
  int width = 0, height = 0;
  evo_figure_get_chart_size (self, &width, &height);
  const double scale = MIN ((double) view->width / width, (double) view->height / height);
  cairo_translate (cr, (view->width - scale * width) / 2, (view->height - scale * height) / 2);
  if (self->sheet != NULL)
    return evo_quiet_sheet_draw (cr, self->sheet, view, scale, self->style, as_vectors, progress);
  cairo_scale (cr, scale, scale);
  if (self->points != NULL)
    evo_curve_plot_draw (
        &(EvoCurvePlot){self->points, width, height, background, self->point, self->point, 1}, cr);
  if (self->traces != NULL)
    evo_hasse_plot_draw (&(EvoHassePlot){self->traces, width, height, background, 0}, cr);
  if (self->census != NULL) {
    cairo_translate (cr, CENSUS_MARGIN, CENSUS_MARGIN);
    evo_census_plot_draw (cr, self->census, view->palette, evo_colour_ink (background),
                          width - 2 * CENSUS_MARGIN, height - 2 * CENSUS_MARGIN, 16);
  }
  return TRUE;
}

/* `picture` is the figure's own view, or the same with fewer pixels. */
static gboolean draw_parts (const EvoFigure *self, const EvoView *picture, cairo_t *cr,
                            gboolean as_vectors, EvoProgress *progress) {
  int width = 0, height = 0;
  evo_figure_get_size (self, &width, &height);
  if (!self->style.transparent) {
    evo_draw_set_colour (cr, self->view.palette->colours[0], 1);
    cairo_paint (cr);
  }
  cairo_save (cr);
  cairo_translate (cr, floor ((width - self->view.width) / 2.0), 0);
  cairo_rectangle (cr, 0, 0, self->view.width, self->view.height);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_scale (cr, (double) self->view.width / picture->width,
               (double) self->view.height / picture->height);
  const gboolean drawn = evo_figure_is_chart (self)
                             ? draw_chart (self, cr, as_vectors, progress)
                             : evo_picture_draw (cr, picture, self->style, as_vectors, progress);
  cairo_restore (cr);
  if (self->view.diamonds && !picture->diamonds && !evo_figure_is_chart (self))
    evo_diamonds_draw (cr, &self->view);
  cairo_restore (cr);
  if (has_footer (self)) {
    cairo_save (cr);
    cairo_translate (cr, width / 2.0, self->view.height);
    draw_footer (self, cr);
    cairo_restore (cr);
  }
  return drawn;
}

gboolean evo_figure_draw (const EvoFigure *self, cairo_t *cr, gboolean as_vectors,
                          EvoProgress *progress) {
  return draw_parts (self, &self->view, cr, as_vectors, progress);
}

cairo_surface_t *evo_figure_render_preview (const EvoFigure *self, int width, int height,
                                            EvoProgress *progress) {
  int full_width = 0, full_height = 0;
  evo_figure_get_size (self, &full_width, &full_height);
  const double scale = MIN ((double) width / full_width, (double) height / full_height);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) MAX (round (scale * full_width), 1),
                                  (int) MAX (round (scale * full_height), 1));
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_auto (EvoView) smaller = EVO_VIEW_INIT;
  evo_view_set (&smaller, &self->view);
  smaller.diamonds = FALSE; /* which are outlined depends on the size */
  if (!evo_figure_is_chart (self) && !self->view.is_map)
    evo_view_resize (&smaller, (int) MAX (round (scale * smaller.width), 1),
                     (int) MAX (round (scale * smaller.height), 1));
  cairo_scale (cr, scale, scale);
  return draw_parts (self, &smaller, cr, FALSE, progress) ? g_steal_pointer (&image) : NULL;
}
