#include "render/evo-draw.h"

#include <math.h>

#define FIGURE_HEIGHT 0.72 /* of the font's size */

void evo_draw_set_colour (cairo_t *cr, EvoColour colour, double alpha) {
  cairo_set_source_rgba (cr, evo_colour_red (colour) / 255.0, evo_colour_green (colour) / 255.0,
                         evo_colour_blue (colour) / 255.0, alpha);
}

void evo_draw_set_font (cairo_t *cr, double size) {
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, round (size));

  /* Subpixel smoothing would leave coloured fringes in a saved or scaled picture. */
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
}

void evo_draw_centred_text (cairo_t *cr, const char *text, double x, double y) {
  cairo_text_extents_t extents;
  cairo_matrix_t font;
  cairo_text_extents (cr, text, &extents);
  cairo_get_font_matrix (cr, &font);
  cairo_move_to (cr, round (x - extents.x_advance / 2), round (y + font.yy * FIGURE_HEIGHT / 2));
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

void evo_draw_outlined (cairo_t *cr, EvoColour background, double width) {
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * width);
  evo_draw_set_colour (cr, background, 0.9);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, width);
  evo_draw_set_colour (cr, evo_colour_ink (background), 1);
  cairo_stroke (cr);
}

double evo_draw_round_interval (double least) {
  double interval = 1;
  for (int i = 0; interval < least; i++)
    interval *= i % 3 == 1 ? 2.5 : 2;
  return interval;
}
