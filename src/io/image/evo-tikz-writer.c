#include "io/image/evo-tikz-writer.h"

#include "io/image/evo-latex-text.h"
#include "io/image/evo-vector-writer.h"
#include "render/colour/evo-draw.h"
#include "render/figure/evo-panels.h"
#include "render/marks/evo-glow.h"

#include <math.h>
#include <string.h>

#define MOST_CELLS 12500    /* pdfTeX then uses up to 4 of its 5 million words */
#define CELLS_TO_A_NUMBER 5 /* a number takes as much of TeX's memory as this many cells */
#define CELLS_TO_A_BYTE 2   /* of a text that is drawn as outlines */
#define MOST_INCHES 100
/* The estimate for drawing a chart with cairo tells how many shapes it has. */
#define MOST_SECONDS_OF_A_CHART 0.05
#define USUAL_POINTS 340.0 /* 12 cm: the most for a figure that has no size on paper */
#define FONT_POINTS 10.0
#define FURTHEST 15000.0 /* points; TeX stops at 16383 */

typedef struct {
  EvoTracer parent;
  EvoOutput *output;
  GString *line;
  double unit; /* points to a pixel */
  gboolean is_tex;
  EvoColour colour;
} Writer;

static double get_points_to_a_pixel (double dpi, int width) {
  return dpi > 0 ? EVO_POINTS_PER_INCH / dpi
                 : MIN (EVO_POINTS_PER_INCH / EVO_SCREEN_DPI / 2, USUAL_POINTS / MAX (width, 1));
}

static double get_unit (const EvoFigure *figure) {
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  return get_points_to_a_pixel (figure->dpi, width);
}

double evo_tikz_get_font (double dpi, int width) {
  return FONT_POINTS / get_points_to_a_pixel (dpi, width);
}

/* Its cost in TeX's memory, counted in plain cells. Infinite if it has no outlines. */
static double weigh_panel (const EvoFigure *figure) {
  const EvoView *view = &figure->view;
  g_auto (EvoRect) sight = {0};
  if (evo_figure_is_chart (figure))
    return MOST_CELLS * evo_figure_estimate (figure, &(EvoDrawing){.as_vectors = TRUE}) /
           MOST_SECONDS_OF_A_CHART;
  if (view->tiling != NULL)
    return (double) evo_board_count_cells (&view->tiling->board) * 4 * CELLS_TO_A_NUMBER;
  if (view->style != EVO_STYLE_CELLS)
    return INFINITY;
  evo_view_get_sight (view, view->pattern, &sight);
  const gboolean lettered = figure->style.numbers || view->lamps != NULL || view->hints != NULL ||
                            (view->lights != NULL && !evo_glow_has_few_lights (view));
  return evo_sight_count_cells (&sight) *
         (lettered || view->camera.hexagonal ? CELLS_TO_A_NUMBER : 1);
}

/* One caption always has room, but many labels may not. */
static double weigh_label (const EvoPanel *panel) {
  if (panel->label == NULL)
    return 0;
  g_autofree char *escaped = evo_latex_escape (panel->label);
  return escaped == NULL ? CELLS_TO_A_BYTE * (double) strlen (panel->label) : 0;
}

static double weigh (const EvoFigure *figure) {
  g_autoptr (GArray) panels = evo_panels_list_sized (figure);
  double weight = panels->len == 0 ? weigh_panel (figure) : 0;
  for (guint i = 0; i < panels->len; i++)
    weight += weigh_panel (&g_array_index (panels, EvoFigure, i)) +
              weigh_label (figure->chart->panels->pdata[i]);
  return weight;
}

gboolean evo_tikz_check (const EvoFigure *figure, GError **error) {
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  const double weight = weigh (figure);
  if (isinf (weight))
    return evo_refuse (error, _ ("TikZ holds the outlines of cells, and this style has none; "
                                 "choose PDF, or the Cells style"));
  if (weight > MOST_CELLS)
    return evo_refuse (
        error, _ ("TeX has room for %d cells, or %d with numbers, or a chart of as many marks"),
        MOST_CELLS, MOST_CELLS / CELLS_TO_A_NUMBER);
  return MAX (width, height) * get_unit (figure) <= MOST_INCHES * EVO_POINTS_PER_INCH ||
         evo_refuse (error, _ ("a TikZ picture may be up to %d inches a side"), MOST_INCHES);
}

static void append_number (Writer *self, const char *before, double number) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf (
      self->line, "%s%s", before,
      g_ascii_formatd (digits, sizeof digits, "%.9g",
                       round (CLAMP (number, -FURTHEST, FURTHEST) * 1000) / 1000 + 0.0));
}

static void append_pair (Writer *self, cairo_t *cr, const char *const marks[3], double x,
                         double y) {
  cairo_user_to_device (cr, &x, &y);
  append_number (self, marks[0], x * self->unit);
  append_number (self, marks[1], -y * self->unit);
  g_string_append (self->line, marks[2]);
}

/* A place as TikZ writes it. */
static void append_place (Writer *self, cairo_t *cr, const char *before, double x, double y) {
  g_string_append (self->line, before);
  append_pair (self, cr, (const char *[]){"(", ",", ")"}, x, y);
}

/* And as PGF does. */
static void append_point (Writer *self, cairo_t *cr, const cairo_path_data_t *data) {
  append_pair (self, cr, (const char *[]){"{\\pgfqpointxy{", "}{", "}}"}, data->point.x,
               data->point.y);
}

static double measure (const Writer *self, cairo_t *cr, double length) {
  double down = 0;
  cairo_user_to_device_distance (cr, &length, &down);
  return hypot (length, down) * self->unit;
}

static void end_line (Writer *self, const char *end) {
  evo_output_print (self->output, "%s%s\n", self->line->str, end);
  g_string_truncate (self->line, 0);
}

/* Sets the TikZ colour "evolights" to the source of `cr`, and returns its opacity. */
static double take_colour (Writer *self, cairo_t *cr) {
  double red = 0, green = 0, blue = 0, alpha = 0;
  cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, &alpha);
  const EvoColour colour =
      evo_colour_from_rgb ((unsigned) llround (255 * red), (unsigned) llround (255 * green),
                           (unsigned) llround (255 * blue));
  if (colour != self->colour)
    evo_output_print (self->output, "\\definecolor{evolights}{HTML}{%06X}\n", colour & ~EVO_OPAQUE);
  self->colour = colour;
  return alpha;
}

static void begin_scope (Writer *self, cairo_t *cr, gboolean stroked, double alpha) {
  g_string_append (self->line, "\\begin{scope}[evolights");
  if (stroked) {
    append_number (self, ",line width=", measure (self, cr, cairo_get_line_width (cr)));
    g_string_append (self->line, "bp");
  } else if (cairo_get_fill_rule (cr) == CAIRO_FILL_RULE_EVEN_ODD) {
    g_string_append (self->line, ",even odd rule");
  }
  if (alpha < 1)
    append_number (self, ",opacity=", alpha);
  end_line (self, "]");
}

/* If the path goes on with an upright rectangle, writes it and returns its entries; otherwise 0. */
static int append_rectangle (Writer *self, cairo_t *cr, const cairo_path_data_t *data, int left) {
  double xs[4], ys[4];
  if (left < 9 || data[8].header.type != CAIRO_PATH_CLOSE_PATH)
    return 0;
  for (int i = 0; i < 4; i++, data += 2) {
    if (data->header.type != (i == 0 ? CAIRO_PATH_MOVE_TO : CAIRO_PATH_LINE_TO))
      return 0;
    xs[i] = data[1].point.x;
    ys[i] = data[1].point.y;
    cairo_user_to_device (cr, &xs[i], &ys[i]);
  }
  if (fabs (ys[0] - ys[1]) + fabs (xs[1] - xs[2]) + fabs (ys[2] - ys[3]) + fabs (xs[3] - xs[0]) >
      1e-6)
    return 0;
  g_string_append (self->line, "\\pgfpathrectanglecorners");
  append_point (self, cr, data - 7);
  append_point (self, cr, data - 3);
  return 9;
}

static int append_part (Writer *self, cairo_t *cr, const cairo_path_data_t *data) {
  static const char *const commands[] = {[CAIRO_PATH_MOVE_TO] = "\\pgfpathmoveto",
                                         [CAIRO_PATH_LINE_TO] = "\\pgfpathlineto",
                                         [CAIRO_PATH_CURVE_TO] = "\\pgfpathcurveto",
                                         [CAIRO_PATH_CLOSE_PATH] = "\\pgfpathclose"};
  g_string_append (self->line, commands[data->header.type]);
  for (int i = 1; i < data->header.length; i++)
    append_point (self, cr, data + i);
  return data->header.length;
}

/* In the commands of PGF, on which TikZ is built. TikZ's own \fill runs out of memory on a long
 * path, and a path that was cut into short ones would show seams, and lose its holes. */
static void write_path (Writer *self, cairo_t *cr, gboolean stroked) {
  cairo_path_t *path = cairo_copy_path (cr);
  for (int i = 0; i < path->num_data;) {
    const cairo_path_data_t *data = path->data + i;
    const gboolean moves = data->header.type == CAIRO_PATH_MOVE_TO;
    if (moves && (i + 2 == path->num_data || data[2].header.type == CAIRO_PATH_MOVE_TO)) {
      i += 2; /* cairo moves back after each piece */
      continue;
    }
    const int written = append_rectangle (self, cr, data, path->num_data - i);
    i += written > 0 ? written : append_part (self, cr, data);
    end_line (self, "");
  }
  end_line (self, stroked ? "\\pgfusepathqstroke" : "\\pgfusepathqfill");
  cairo_path_destroy (path);
}

static void trace_shape (EvoTracer *tracer, cairo_t *cr, gboolean stroked) {
  Writer *self = (Writer *) tracer;
  const double alpha = take_colour (self, cr);
  EvoBox shape = {0}, clip = {0};
  cairo_path_extents (cr, &shape.left, &shape.top, &shape.right, &shape.bottom);
  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  const gboolean sticks_out = shape.left < clip.left || shape.top < clip.top ||
                              shape.right > clip.right || shape.bottom > clip.bottom;
  if (alpha == 0 || !cairo_has_current_point (cr))
    return;
  begin_scope (self, cr, stroked, alpha);
  if (sticks_out) {
    append_place (self, cr, "\\clip ", clip.left, clip.top);
    append_place (self, cr, " rectangle ", clip.right, clip.bottom);
    end_line (self, ";");
  }
  write_path (self, cr, stroked);
  end_line (self, "\\end{scope}");
}

/* A caption or a label has the document's own font. Other text is set at one size and scaled, since
 * a font need not come in every size. A text that pdfLaTeX could not set is left to be drawn, and
 * so comes back as outlines. */
static gboolean trace_text (EvoTracer *tracer, cairo_t *cr, const EvoTracedText *text) {
  Writer *self = (Writer *) tracer;
  const double alpha = take_colour (self, cr), scale = measure (self, cr, text->size) / FONT_POINTS;
  const gboolean is_label = text->width > 0 && fabs (scale - 1) < 0.01;
  g_autofree char *plain = text->width > 0 ? g_strchomp (g_strdup (text->text))
                                           : g_strdelimit (g_strdup (text->text), "\n", ' '),
                  *escaped = is_label && self->is_tex ? g_strconcat (plain, "%\n", NULL)
                                                      : evo_latex_escape (plain);
  double across = 1, down = 0;
  cairo_user_to_device_distance (cr, &across, &down);
  if (!cairo_in_clip (cr, text->x, text->y))
    return TRUE;
  if (escaped == NULL)
    return FALSE;
  g_string_append (self->line, "\\node[text=evolights");
  if (!is_label)
    append_number (self, ",font=\\fontsize{10}{13}\\selectfont,scale=", scale);
  if (alpha < 1)
    append_number (self, ",opacity=", alpha);
  if (fabs (down) > 1e-9)
    append_number (self, ",rotate=", -atan2 (down, across) * 180 / G_PI);
  if (text->width > 0)
    append_number (self, ",align=flush center,text width=", text->width / text->size * FONT_POINTS);
  append_place (self, cr, text->width > 0 ? "bp] at " : "] at ", text->x,
                text->y + 0.35 * text->size);
  g_string_append_printf (self->line, " {%s}", escaped);
  end_line (self, ";");
  return TRUE;
}

void evo_tikz_write (const EvoFigure *figure, EvoOutput *output, EvoProgress *progress) {
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (cairo_surface_t) surface = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR, &(cairo_rectangle_t){0, 0, width, height});
  g_autoptr (cairo_t) cr = cairo_create (surface);
  Writer self = {
      {trace_shape, trace_text}, output, line, .unit = get_unit (figure), figure->is_tex};
  end_line (&self, "% Made by Evolights. It needs \\usepackage{tikz}.\n"
                   "\\begin{tikzpicture}[x=1bp,y=1bp,every node/.style={anchor=base,inner sep=0}]");
  append_place (&self, cr, "\\useasboundingbox (0,0) rectangle ", width, height);
  end_line (&self, ";");
  evo_tracer_attach (&self.parent, cr);
  evo_figure_draw (figure, cr, &(EvoDrawing){TRUE, .progress = progress});
  end_line (&self, "\\end{tikzpicture}%");
}
