#include "app/help/evo-help-picture.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-lights.h"
#include "render/colour/evo-draw.h"

/* Lights glow only in the dark, so the board has these colours in either theme. */
#define BOARD_COLOUR 0x0d1021
#define TILE_COLOUR 0x262b45
#define LIGHT_COLOUR 0xffd166
#define CLICK_COLOUR 0x3584e4

#define BOARD_CORNER 12 /* in pixels */
#define BOARD_MARGIN 8
#define TILE_SIDE 0.86 /* in cells, as are the rest */
#define TILE_CORNER 0.18
#define GLOW_RADIUS 1.1
#define CLICK_RADIUS 0.25

static void fill_rounded_square (cairo_t *cr, double x, double y, double side, double corner,
                                 EvoColour colour) {
  evo_draw_rounded_square (cr, x, y, side, corner);
  evo_draw_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

static void draw_light (cairo_t *cr, double x, double y) {
  const double red = (LIGHT_COLOUR >> 16) / 255.0, green = (LIGHT_COLOUR >> 8 & 0xff) / 255.0,
               blue = (LIGHT_COLOUR & 0xff) / 255.0;
  g_autoptr (cairo_pattern_t) glow = cairo_pattern_create_radial (x, y, 0, x, y, GLOW_RADIUS);
  cairo_pattern_add_color_stop_rgba (glow, 0, red, green, blue, 0.6);
  cairo_pattern_add_color_stop_rgba (glow, 1, red, green, blue, 0);
  cairo_set_source (cr, glow);
  cairo_paint (cr);
  fill_rounded_square (cr, x, y, TILE_SIDE, TILE_CORNER, LIGHT_COLOUR);
}

static void draw_click (cairo_t *cr, double x, double y) {
  fill_rounded_square (cr, x, y, 2 * CLICK_RADIUS, CLICK_RADIUS, CLICK_COLOUR);
}

static void draw_nonzero_cells (cairo_t *cr, const EvoPattern *pattern, slong reach,
                                void (*draw_cell) (cairo_t *cr, double x, double y)) {
  for (slong y = -reach; y <= reach; y++)
    for (slong x = -reach; x <= reach; x++)
      if (evo_pattern_get_cell (pattern, &(EvoPoint){x, y}) != 0)
        draw_cell (cr, (double) x, (double) y);
}

static void draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *clicks) {
  g_autoptr (EvoPattern) lights = evo_lights_new (clicks);
  /* The board leaves a dark cell beyond the furthest light. */
  const slong reach = fmpz_get_si (&evo_pattern_get_bounds (lights)->width) / 2 + 1;
  const double side = MIN (width, height),
               cell = (side - 2 * BOARD_MARGIN) / (double) (2 * reach + 1);
  cairo_translate (cr, width / 2.0, height / 2.0);
  fill_rounded_square (cr, 0, 0, side, BOARD_CORNER, BOARD_COLOUR);
  cairo_scale (cr, cell, cell);
  for (slong y = -reach; y <= reach; y++)
    for (slong x = -reach; x <= reach; x++)
      fill_rounded_square (cr, (double) x, (double) y, TILE_SIDE, TILE_CORNER, TILE_COLOUR);
  draw_nonzero_cells (cr, lights, reach, draw_light);
  draw_nonzero_cells (cr, clicks, reach, draw_click);
}

void evo_help_picture_show (GtkDrawingArea *area, unsigned step) {
  gtk_drawing_area_set_draw_func (area, draw, evo_evolution_new_single (2, 1, step),
                                  (GDestroyNotify) evo_pattern_unref);
}
