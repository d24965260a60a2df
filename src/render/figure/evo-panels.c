#include "render/figure/evo-panels.h"

#include "compute/pattern/evo-nonzero-cells.h"
#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"
#include "render/marks/evo-overlay.h"

#include <math.h>

#define USUAL_WIDTH 1200.0
#define LARGEST_USUAL_CELL 48.0
#define SIDE_WITHOUT_CELLS 400.0
#define FONTS_ACROSS 42.0 /* the width of a row of panels, over the font's size */
#define LEAST_FONT 11.0
#define BISECTIONS 24
#define SPECK 0.2 /* of the largest panel's side */

/* In multiples of the font's size. */
#define GAP 1.6
#define LINE 1.35
#define DOT 0.55 /* a light's diameter */
#define NARROWEST_LABEL 7.0
#define NARROWEST_SET_LABEL 3.0 /* where the figure sets the font's size */

typedef struct {
  GPtrArray *panels;
  size_t across, down;
  double largest; /* the longest side of any panel, in cells */
  gboolean equal;
} Sheet;

typedef struct {
  double cell, font, width, height;
  double columns[EVO_MAX_PANELS];                          /* their widths */
  double pictures[EVO_MAX_PANELS], labels[EVO_MAX_PANELS]; /* their heights, in each row */
} Layout;

static void panel_free (void *data) {
  EvoPanel *panel = data;
  evo_figure_clear (&panel->figure);
  evo_rect_clear (&panel->edge);
  g_clear_pointer (&panel->lights, g_array_unref);
  g_free (panel->label);
  g_free (panel);
}

GPtrArray *evo_panels_new (void) {
  return g_ptr_array_new_with_free_func (panel_free);
}

EvoPanel *evo_panels_add (GPtrArray *panels) {
  EvoPanel *panel = g_memdup2 (&(EvoPanel){.figure = EVO_FIGURE_INIT}, sizeof *panel);
  g_ptr_array_add (panels, panel);
  return panel;
}

static EvoPlace measure_panel (const Sheet *sheet, const EvoPanel *panel, double cell) {
  const EvoView *view = &panel->figure.view;
  const gboolean to_scale = panel->columns > 0 && !sheet->equal;
  const double share = sheet->largest / MAX (view->width, view->height),
               columns = to_scale ? panel->columns : share * view->width,
               rows = to_scale ? panel->rows : share * view->height;
  return (EvoPlace){MAX (round (columns * cell), 1), MAX (round (rows * cell), 1)};
}

static EvoParagraph get_label (const EvoPanel *panel, const Layout *layout, size_t column) {
  return (EvoParagraph){panel->label, layout->font,
                        layout->columns[column] + 0.8 * GAP * layout->font,
                        .line_height = LINE * layout->font};
}

static double add_up (const double *lengths, size_t count, double gap) {
  double sum = 0;
  for (size_t i = 0; i < count; i++)
    sum += lengths[i] + gap;
  return sum;
}

/* `font` is 0 to suit the width. */
static Layout lay_out (const Sheet *sheet, double cell, double font) {
  Layout self = {.cell = cell};
  for (guint i = 0; i < sheet->panels->len; i++) {
    const EvoPlace size = measure_panel (sheet, sheet->panels->pdata[i], cell);
    self.columns[i % sheet->across] = MAX (self.columns[i % sheet->across], size.x);
    self.pictures[i / sheet->across] = MAX (self.pictures[i / sheet->across], size.y);
  }
  self.font =
      font > 0 ? font : MAX (add_up (self.columns, sheet->across, 0) / FONTS_ACROSS, LEAST_FONT);
  for (guint i = 0; i < sheet->panels->len; i++)
    if (((EvoPanel *) sheet->panels->pdata[i])->label != NULL)
      self.columns[i % sheet->across] =
          MAX (self.columns[i % sheet->across],
               round ((font > 0 ? NARROWEST_SET_LABEL : NARROWEST_LABEL) * self.font));
  for (guint i = 0; i < sheet->panels->len; i++) {
    const EvoParagraph label = get_label (sheet->panels->pdata[i], &self, i % sheet->across);
    const double height =
        label.text != NULL ? round ((evo_paragraph_count_lines (&label) + 0.4) * label.line_height)
                           : 0;
    self.labels[i / sheet->across] = MAX (self.labels[i / sheet->across], height);
  }
  self.width = add_up (self.columns, sheet->across, round (GAP * self.font));
  self.height = add_up (self.pictures, sheet->down, round (GAP * self.font)) +
                add_up (self.labels, sheet->down, 0);
  return self;
}

/* Cells get a whole number of pixels, unless that would waste much of the room. */
static Layout fit_within (const EvoFigure *figure, double height) {
  const Sheet *sheet = figure->chart->data;
  double fitting = 0, too_large = MAX (figure->view.width, height) / sheet->largest;
  for (int i = 0; i < BISECTIONS; i++) {
    const Layout layout = lay_out (sheet, (fitting + too_large) / 2, figure->font);
    if (layout.width <= figure->view.width && layout.height <= height)
      fitting = layout.cell;
    else
      too_large = layout.cell;
  }
  return lay_out (sheet,
                  floor (fitting) >= 0.9 * fitting && !sheet->equal ? floor (fitting) : fitting,
                  figure->font);
}

static Layout fit (const EvoFigure *figure) {
  return fit_within (figure, figure->view.height);
}

double evo_panels_get_height (const EvoFigure *figure) {
  return ceil (fit_within (figure, (double) EVO_MAX_PANELS * figure->view.width).height);
}

static double get_usual_cell (const Sheet *sheet) {
  const double roomy = USUAL_WIDTH / (sheet->largest * (double) MIN (sheet->across, 2));
  return CLAMP (floor (roomy), 1, LARGEST_USUAL_CELL);
}

void evo_panels_measure (const EvoFigure *figure, double cell, double *width, double *height) {
  const Layout layout = lay_out (
      figure->chart->data, cell > 0 ? cell : get_usual_cell (figure->chart->data), figure->font);
  *width = layout.width;
  *height = layout.height;
}

static void size_panel (const EvoFigure *figure, const EvoPanel *panel, double cell,
                        EvoFigure *sized) {
  const EvoPlace size = measure_panel (figure->chart->data, panel, cell);
  const gboolean of_cells = panel->figure.view.style == EVO_STYLE_CELLS;
  evo_figure_set (sized, &panel->figure);
  evo_view_resize (&sized->view, (int) size.x, (int) size.y);
  sized->style.numbers |= figure->style.numbers && of_cells;
  sized->style.grid |= figure->style.grid && of_cells;
  sized->style.empty_hexagons = figure->style.empty_hexagons;
  sized->style.transparent = figure->style.transparent;
}

GArray *evo_panels_list_sized (const EvoFigure *figure) {
  const GPtrArray *panels = figure->chart != NULL ? figure->chart->panels : NULL;
  GArray *sized = g_array_new (FALSE, FALSE, sizeof (EvoFigure));
  const double cell = panels != NULL ? fit (figure).cell : 0;
  g_array_set_clear_func (sized, (GDestroyNotify) evo_figure_clear);
  for (guint i = 0; panels != NULL && i < panels->len; i++) {
    g_array_append_vals (sized, &EVO_FIGURE_INIT, 1);
    size_panel (figure, panels->pdata[i], cell, &g_array_index (sized, EvoFigure, i));
  }
  return sized;
}

static void draw_dots (cairo_t *cr, const EvoView *view, const GArray *lights, double radius) {
  for (guint i = 0; i < lights->len && evo_view_get_cell_pixels (view) < radius; i++) {
    const EvoNonzeroCell *light = &g_array_index (lights, EvoNonzeroCell, i);
    double dx = 0, dy = 0;
    evo_camera_locate (&view->camera, view->pattern, &light->at, &dx, &dy);
    if (fabs (dx) > view->width / 2.0 + 1 || fabs (dy) > view->height / 2.0 + 1)
      continue;
    cairo_new_path (cr);
    cairo_arc (cr, view->width / 2.0 + dx, view->height / 2.0 + dy, radius, 0, 2 * G_PI);
    evo_draw_set_colour (cr, view->palette->colours[light->value], 1);
    evo_draw_fill_preserve (cr);
    evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[0]), 1);
    cairo_set_line_width (cr, radius / 4);
    evo_draw_stroke (cr);
  }
}

static void draw_panel (const EvoFigure *figure, const EvoPanel *panel, const Layout *layout,
                        cairo_t *cr, const EvoDrawing *how) {
  g_auto (EvoFigure) sized = EVO_FIGURE_INIT;
  size_panel (figure, panel, layout->cell, &sized);
  cairo_save (cr);
  cairo_translate (cr, round (-sized.view.width / 2.0), round (-sized.view.height / 2.0));
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, sized.view.width, sized.view.height);
  cairo_clip (cr);
  evo_figure_draw (&sized, cr, how);
  if (!evo_rect_is_empty (&panel->edge))
    evo_overlay_outline (cr, &sized.view, &panel->edge);
  cairo_restore (cr);
  if (panel->lights != NULL)
    draw_dots (cr, &sized.view, panel->lights, DOT * layout->font / 2);
  cairo_restore (cr);
}

static void draw (const EvoFigure *figure, cairo_t *cr, double scale, const EvoDrawing *how) {
  const Sheet *sheet = figure->chart->data;
  const Layout layout = fit (figure);
  const double gap = round (GAP * layout.font);
  g_auto (EvoStages) stages = evo_stages_begin (how->progress, sheet->panels->len);
  cairo_translate (cr, (scale * figure->chart->width - figure->view.width) / 2,
                   (scale * figure->chart->height - figure->view.height) / 2);
  for (guint i = 0; i < sheet->panels->len && evo_stages_next (&stages, 1); i++) {
    const size_t column = i % sheet->across, row = i / sheet->across;
    const EvoParagraph label = get_label (sheet->panels->pdata[i], &layout, column);
    cairo_save (cr);
    cairo_translate (cr,
                     round ((figure->view.width - layout.width + gap + layout.columns[column]) / 2 +
                            add_up (layout.columns, column, gap)),
                     round ((figure->view.height - layout.height + gap + layout.pictures[row]) / 2 +
                            add_up (layout.pictures, row, gap) + add_up (layout.labels, row, 0)));
    draw_panel (figure, sheet->panels->pdata[i], &layout, cr, how);
    cairo_translate (cr, 0, layout.pictures[row] / 2 + 0.4 * label.line_height);
    evo_draw_set_colour (cr, evo_colour_ink (figure->view.palette->colours[0]), 1);
    if (label.text != NULL)
      evo_paragraph_draw (&label, cr);
    cairo_restore (cr);
  }
}

static EvoCost estimate (const EvoFigure *figure, double scale, const EvoDrawing *how) {
  g_autoptr (GArray) sized = evo_panels_list_sized (figure);
  EvoCost sum = 0;
  for (guint i = 0; i < sized->len; i++)
    sum += evo_figure_estimate (&g_array_index (sized, EvoFigure, i), how);
  return sum;
}

static gboolean samples_cells (const EvoFigure *figure, double scale, gboolean as_vectors) {
  g_autoptr (GArray) sized = evo_panels_list_sized (figure);
  for (guint i = 0; i < sized->len; i++)
    if (evo_figure_is_stand_in (&g_array_index (sized, EvoFigure, i), as_vectors))
      return TRUE;
  return FALSE;
}

static void sheet_free (void *sheet) {
  g_ptr_array_unref (((Sheet *) sheet)->panels);
  g_free (sheet);
}

static gboolean has_same_colours (const EvoView *one, const EvoView *other) {
  return one->style == other->style && one->palette->count == other->palette->count &&
         one->palette->is_signed == other->palette->is_signed &&
         g_strcmp0 (one->palette->recipe, other->palette->recipe) == 0;
}

gboolean evo_panels_have_speck (const GPtrArray *panels) {
  double least = INFINITY, most = 0;
  for (guint i = 0; i < panels->len; i++) {
    const EvoPanel *panel = panels->pdata[i];
    const double side = MAX (panel->columns, panel->rows);
    least = side > 0 ? MIN (least, side) : least;
    most = MAX (most, side);
  }
  return least < SPECK * most;
}

void evo_figure_take_panels (EvoFigure *self, GPtrArray *panels, unsigned across, gboolean equal) {
  const EvoView *first = &((EvoPanel *) panels->pdata[0])->figure.view;
  Sheet sheet = {panels, MIN (across, panels->len), evo_count_parts (panels->len, across), 0,
                 equal};
  gboolean has_one_palette = TRUE;
  for (guint i = 0; i < panels->len; i++) {
    const EvoPanel *panel = panels->pdata[i];
    sheet.largest = MAX (sheet.largest, MAX (panel->columns, panel->rows));
    has_one_palette &= has_same_colours (&panel->figure.view, first);
  }
  sheet.largest = sheet.largest > 0 ? sheet.largest : SIDE_WITHOUT_CELLS;
  const Layout layout = lay_out (&sheet, get_usual_cell (&sheet), 0);
  evo_view_set_content (&self->view, &(EvoView){.palette = first->palette, .ramp = first->ramp});
  evo_figure_take_chart (self, (EvoChartDrawing){(int) layout.width, (int) layout.height, draw,
                                                 g_memdup2 (&sheet, sizeof sheet), sheet_free,
                                                 has_one_palette, .estimate = estimate,
                                                 samples_cells, .panels = panels});
}
