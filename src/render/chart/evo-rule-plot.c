#include "render/chart/evo-rule-plot.h"

#include "render/marks/evo-label.h"

#define PARENT_SIDE 56.0
#define CHILDREN_SIDE 240.0
#define TOP 56.0
#define FONT 16.0
#define LEAST_NUMBERED_SIDE 30.0

static const EvoLabel parents[] = {{1, 0}, {0, 1}};

EvoRule *evo_rule_new (EvoCell p) {
  EvoRule *self = g_new (EvoRule, 1);
  self->p = p;
  self->dimension = evo_substitution_measure_dimension (p);
  for (size_t i = 0; i < G_N_ELEMENTS (parents); i++)
    evo_substitution_get_children (p, parents[i], 0, 1, (EvoTileWindow){0, 0, p, p},
                                   self->children[i]);
  return self;
}

/* Each half has the colour of the cell at its corner. As in a turned picture, s runs up. */
static void draw_tile (cairo_t *cr, const EvoPalette *palette, EvoLabel label, gboolean is_odd,
                       double x, double y, double side) {
  const double half = side / 2, slope = is_odd ? 1 : -1;
  cairo_rectangle (cr, x - half, y - half, side, side); /* so that no seam shows */
  evo_draw_set_colour (cr, palette->colours[label.alpha], 1);
  evo_draw_fill (cr);
  for (int end = -1; end <= 1; end += 2) {
    const EvoCell value = end < 0 ? label.alpha : label.beta;
    cairo_move_to (cr, x + end * half, y + end * slope * half);
    cairo_line_to (cr, x + half, y - slope * half);
    cairo_line_to (cr, x - half, y + slope * half);
    evo_draw_set_colour (cr, palette->colours[value], 1);
    evo_draw_fill (cr);
    evo_draw_set_colour (cr, evo_colour_ink (palette->colours[value]), 1);
    if (side >= LEAST_NUMBERED_SIDE)
      evo_label_draw_number (cr, evo_palette_get_number (palette, value), x + end * half * 0.45,
                             y + end * slope * half * 0.45, MIN (0.3 * side, 1.2 * FONT));
  }
  const gboolean dull = evo_label_is_dull (label, palette->count);
  cairo_rectangle (cr, x - half, y - half, side, side);
  evo_draw_set_colour (cr, 0x808080, 0.9);
  cairo_set_line_width (cr, 1);
  evo_draw_stroke (cr);
  if (dull) {
    cairo_rectangle (cr, x - half + 2, y - half + 2, side - 4, side - 4);
    evo_draw_outlined (cr, palette->colours[0], 2);
  }
}

void evo_rule_plot_draw (cairo_t *cr, const EvoRule *rule, const EvoPalette *palette) {
  const EvoColour ink = evo_colour_ink (palette->colours[0]);
  const double side = CHILDREN_SIDE / rule->p, middle = TOP + CHILDREN_SIDE / 2;
  g_autofree char *title = g_strdup_printf (_ ("With %u colours, a step makes %u×%u tiles of each"),
                                            rule->p, rule->p, rule->p),
                  *words = g_strdup_printf (
                      _ ("Any other tile is a sum of these two. A dull one, which is framed, stays "
                         "flat for ever. The detail that is left has dimension %.6f."),
                      rule->dimension);
  for (size_t k = 0; k < G_N_ELEMENTS (parents); k++) {
    const double left = 14 + (double) k * EVO_RULE_PLOT_WIDTH / 2, first = left + PARENT_SIDE + 36;
    draw_tile (cr, palette, parents[k], FALSE, left + PARENT_SIDE / 2, middle, PARENT_SIDE);
    evo_draw_set_colour (cr, ink, 1);
    evo_label_draw (cr, "→", first - 18, middle, FONT);
    for (int j = 0; j < rule->p; j++)
      for (int i = 0; i < rule->p; i++)
        draw_tile (cr, palette, rule->children[k][j * rule->p + i], (i + j) % 2,
                   first + (i + 0.5) * side, TOP + CHILDREN_SIDE - (j + 0.5) * side, side);
  }
  evo_draw_set_colour (cr, ink, 1);
  evo_label_draw (cr, title, EVO_RULE_PLOT_WIDTH / 2.0, TOP / 2, 1.1 * FONT);
  cairo_save (cr);
  cairo_translate (cr, EVO_RULE_PLOT_WIDTH / 2.0, TOP + CHILDREN_SIDE + 1.5 * FONT);
  evo_paragraph_draw (
      &(EvoParagraph){words, FONT, EVO_RULE_PLOT_WIDTH - 4 * FONT, .line_height = 1.5 * FONT}, cr);
  cairo_restore (cr);
}
