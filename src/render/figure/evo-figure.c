#include "render/figure/evo-figure.h"

#include "render/colour/evo-draw.h"
#include "render/figure/evo-legend.h"
#include "render/marks/evo-glow.h"
#include "render/marks/evo-label.h"
#include "render/raster/evo-smooth.h"

#include <math.h>

/* The footer is laid out for this width, and scaled with the picture. */
#define FOOTER_WIDTH 560.0
#define LEAST_FOOTER_SCALE 0.7
#define FOOTER_GAP 12.0
#define LEGEND_HEIGHT 24.0
#define CAPTION_FONT 14.0
#define CAPTION_LINE 20.0

/* Rough processor times, in seconds. */
#define PER_BACKGROUND_PIXEL 3e-9
#define PER_CHART 0.02

void evo_figure_set (EvoFigure *self, const EvoFigure *other) {
  EvoChartDrawing *old_chart = self->chart;
  G_GNUC_UNUSED g_autofree char *old_caption = self->caption;
  evo_view_set (&self->view, &other->view);
  self->chart = other->chart;
  self->style = other->style;
  self->legend = other->legend;
  self->caption = g_strdup (other->caption);
  self->font = other->font;
  self->is_tex = other->is_tex;
  self->dpi = other->dpi;
  self->page_width = other->page_width;
  self->page_height = other->page_height;
  if (self->chart != NULL)
    evo_owners_add (&self->chart->owners);
  if (old_chart != NULL && evo_owners_remove (&old_chart->owners)) {
    old_chart->free_data (old_chart->data);
    g_free (old_chart);
  }
}

void evo_figure_clear (EvoFigure *self) {
  evo_figure_set (self, &EVO_FIGURE_INIT);
}

void evo_figure_take_chart (EvoFigure *self, EvoChartDrawing chart) {
  self->chart = g_memdup2 (&chart, sizeof chart);
}

static gboolean has_footer (const EvoFigure *self) {
  return self->legend || self->caption != NULL;
}

gboolean evo_figure_is_bare (const EvoFigure *self) {
  const EvoView *view = &self->view;
  return !evo_figure_is_chart (self) && !has_footer (self) && !self->style.numbers &&
         !self->style.grid && view->tiling == NULL && view->lamps == NULL && view->hints == NULL &&
         !view->diamonds && view->axis_names == NULL && !evo_board_is_finite (&view->board) &&
         self->page_width == 0 && evo_cell_picture_get_level (view).kind != EVO_LEVEL_AVERAGE &&
         !evo_smooth_suits (view, evo_cell_picture_get_level (view)) &&
         (view->lights == NULL || evo_glow_has_few_lights (view));
}

static double get_footer_scale (const EvoFigure *self) {
  return self->font > 0 ? self->font / CAPTION_FONT
                        : MAX (self->view.width / FOOTER_WIDTH, LEAST_FOOTER_SCALE);
}

/* Between its margins, before it is scaled. */
static double get_footer_room (const EvoFigure *self) {
  return MAX (self->view.width, FOOTER_WIDTH * LEAST_FOOTER_SCALE) / get_footer_scale (self) -
         2 * FOOTER_GAP;
}

static EvoParagraph get_caption (const EvoFigure *self) {
  return (EvoParagraph){self->caption, CAPTION_FONT, MAX (get_footer_room (self), CAPTION_FONT),
                        .line_height = CAPTION_LINE};
}

void evo_figure_get_own_size (const EvoFigure *self, int *width, int *height) {
  *width = self->view.width;
  *height = self->view.height;
  if (!has_footer (self))
    return;
  const double legend = self->legend ? LEGEND_HEIGHT + FOOTER_GAP : 0;
  const EvoParagraph text = get_caption (self);
  const double caption =
      self->caption != NULL ? evo_paragraph_count_lines (&text) * CAPTION_LINE + FOOTER_GAP : 0;
  *width = MAX (*width, (int) (FOOTER_WIDTH * LEAST_FOOTER_SCALE));
  *height += (int) ceil ((FOOTER_GAP + legend + caption) * get_footer_scale (self));
}

void evo_figure_get_size (const EvoFigure *self, int *width, int *height) {
  if (self->page_width == 0) {
    evo_figure_get_own_size (self, width, height);
    return;
  }
  *width = (int) round (self->page_width);
  *height = (int) round (self->page_height);
}

static void draw_footer (const EvoFigure *self, cairo_t *cr) {
  const EvoPalette *palette = self->view.palette;
  const double room = MAX (get_footer_room (self), 4 * LEGEND_HEIGHT),
               legend = self->view.ramp != NULL ? room : evo_legend_get_width (palette, room);
  cairo_scale (cr, get_footer_scale (self), get_footer_scale (self));
  cairo_translate (cr, -legend / 2, FOOTER_GAP);
  if (self->legend && self->view.ramp != NULL)
    evo_legend_draw_ramp (cr, self->view.ramp, room, LEGEND_HEIGHT);
  else if (self->legend)
    evo_legend_draw (cr, palette, room, LEGEND_HEIGHT);
  cairo_translate (cr, legend / 2, self->legend ? LEGEND_HEIGHT + FOOTER_GAP : 0);
  evo_draw_set_colour (cr, evo_colour_ink (palette->colours[0]), 1);
  const EvoParagraph caption = get_caption (self);
  if (self->caption != NULL)
    evo_paragraph_draw (&caption, cr);
}

static double get_chart_scale (const EvoFigure *self) {
  return MIN ((double) self->view.width / self->chart->width,
              (double) self->view.height / self->chart->height);
}

gboolean evo_figure_is_stand_in (const EvoFigure *self, gboolean as_vectors) {
  const EvoView *view = &self->view;
  if (evo_figure_is_chart (self))
    return self->chart->samples_cells != NULL &&
           self->chart->samples_cells (self, get_chart_scale (self), as_vectors);
  return view->tiling == NULL &&
         (!as_vectors || evo_cell_picture_choose_method (view) == EVO_PICTURE_PIXELS) &&
         evo_cell_picture_is_stand_in (view, evo_cell_picture_get_level (view));
}

static EvoCost estimate_subject (const EvoFigure *self, const EvoDrawing *how) {
  if (!evo_figure_is_chart (self))
    return evo_cell_picture_estimate (&self->view, self->style, how);
  if (self->chart->estimate != NULL)
    return self->chart->estimate (self, get_chart_scale (self), how);
  return PER_CHART + self->chart->seconds;
}

static double estimate_background (const EvoFigure *self, const EvoDrawing *how) {
  return how->as_vectors ? 0 : PER_BACKGROUND_PIXEL * self->view.width * self->view.height;
}

EvoCost evo_figure_estimate (const EvoFigure *self, const EvoDrawing *how) {
  return estimate_background (self, how) + estimate_subject (self, how);
}

static void draw_chart (const EvoFigure *self, cairo_t *cr, const EvoDrawing *how) {
  const double scale = get_chart_scale (self);
  cairo_translate (cr, (self->view.width - scale * self->chart->width) / 2,
                   (self->view.height - scale * self->chart->height) / 2);
  self->chart->draw (self, cr, scale, how);
}

static void draw_subject (const EvoFigure *self, cairo_t *cr, int width, const EvoDrawing *how) {
  cairo_save (cr);
  cairo_translate (cr, floor ((width - self->view.width) / 2.0), 0);
  cairo_rectangle (cr, 0, 0, self->view.width, self->view.height);
  cairo_clip (cr);
  if (evo_figure_is_chart (self))
    draw_chart (self, cr, how);
  else
    evo_cell_picture_draw (cr, &self->view, self->style, how);
  cairo_restore (cr);
}

/* Leaves `cr` at the corner of the figure itself. The page round that is white. */
static void place_on_page (const EvoFigure *self, cairo_t *cr, int width, int height) {
  if (self->page_width > 0) {
    evo_draw_set_colour (cr, 0xffffff, 1);
    if (!self->style.transparent)
      evo_draw_paint (cr);
    cairo_translate (cr, round ((self->page_width - width) / 2),
                     round ((self->page_height - height) / 2));
    cairo_rectangle (cr, 0, 0, width, height);
    cairo_clip (cr);
  }
}

void evo_figure_draw (const EvoFigure *self, cairo_t *cr, const EvoDrawing *how) {
  const double background = estimate_background (self, how), subject = estimate_subject (self, how);
  g_auto (EvoStages) stages = evo_stages_begin (how->progress, background + subject);
  int width = 0, height = 0;
  evo_figure_get_own_size (self, &width, &height);
  cairo_save (cr);
  place_on_page (self, cr, width, height);
  evo_draw_set_colour (cr, self->view.palette->colours[0], 1);
  if (evo_stages_next (&stages, background) && !self->style.transparent)
    evo_draw_in_bands (cr, evo_draw_paint, how->progress);
  if (evo_stages_next (&stages, subject))
    draw_subject (self, cr, width, how);
  cairo_translate (cr, width / 2.0, self->view.height);
  if (has_footer (self))
    draw_footer (self, cr);
  cairo_restore (cr);
}

cairo_surface_t *evo_figure_render_preview (const EvoFigure *self, gboolean as_vectors, int width,
                                            int height, EvoProgress *progress) {
  int full_width = 0, full_height = 0;
  evo_figure_get_size (self, &full_width, &full_height);
  const double scale = MIN ((double) width / full_width, (double) height / full_height);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) MAX (round (scale * full_width), 1),
                                  (int) MAX (round (scale * full_height), 1));
  g_autoptr (cairo_t) cr = cairo_create (image);
  cairo_scale (cr, scale, scale);
  evo_figure_draw (self, cr, &(EvoDrawing){as_vectors, .progress = progress, .is_preview = TRUE});
  return evo_progress_is_cancelled (progress) ? NULL : g_steal_pointer (&image);
}
