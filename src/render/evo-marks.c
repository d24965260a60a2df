#include "render/evo-marks.h"

#include "compute/evo-spots.h"
#include "render/evo-draw.h"
#include "render/evo-tiles.h"

#include <math.h>

/* In logical pixels. */
#define RING_RADIUS 13.0
#define DOT_RADIUS 4.0
#define ARROW_INSET 22.0
#define ARROW_LENGTH 10.0
#define LINE_WIDTH 2.0
#define SMALLEST_BOX 8.0

static void draw_ring (cairo_t *cr, const EvoView *view, double x, double y, EvoColour colour) {
  const double cell = evo_view_get_cell_pixels (view), unit = view->density;
  if (cell < 2 * DOT_RADIUS * unit) {
    cairo_arc (cr, x, y, DOT_RADIUS * unit, 0, 2 * G_PI);
    evo_draw_set_colour (cr, colour, 1);
    cairo_fill (cr);
  }
  cairo_arc (cr, x, y, RING_RADIUS * unit, 0, 2 * G_PI);
  evo_draw_outlined (cr, view->palette->colours[0], LINE_WIDTH * unit);
}

static void draw_arrow (cairo_t *cr, const EvoView *view, double dx, double dy, EvoColour colour) {
  const double unit = view->density, length = ARROW_LENGTH * unit;
  const double beyond = MAX (fabs (dx) / MAX (view->width / 2.0 - ARROW_INSET * unit, 1),
                             fabs (dy) / MAX (view->height / 2.0 - ARROW_INSET * unit, 1));
  cairo_save (cr);
  cairo_translate (cr, view->width / 2.0 + dx / beyond, view->height / 2.0 + dy / beyond);
  cairo_rotate (cr, atan2 (dy, dx));
  cairo_move_to (cr, length, 0);
  cairo_line_to (cr, -length, 0.8 * length);
  cairo_line_to (cr, -0.5 * length, 0);
  cairo_line_to (cr, -length, -0.8 * length);
  cairo_close_path (cr);
  evo_draw_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  evo_draw_outlined (cr, view->palette->colours[0], unit);
  cairo_restore (cr);
}

void evo_marks_draw (cairo_t *cr, const EvoView *view, const GArray *spots) {
  const double half = evo_view_get_cell_pixels (view) / 2;
  for (guint i = 0; i < spots->len; i++) {
    const EvoSpot *spot = &g_array_index (spots, EvoSpot, i);
    const EvoColour colour = view->palette->colours[spot->value];
    double dx = 0, dy = 0;
    evo_camera_locate (&view->camera, view->pattern, &spot->at, &dx, &dy);
    if (fabs (dx) - half >= view->width / 2.0 || fabs (dy) - half >= view->height / 2.0)
      draw_arrow (cr, view, dx, dy, colour);
    else if (half < RING_RADIUS * view->density / G_SQRT2)
      draw_ring (cr, view, view->width / 2.0 + dx, view->height / 2.0 + dy, colour);
    else
      evo_marks_draw_box (cr, view, &(EvoRect){spot->at.x, spot->at.y, 1, 1});
  }
}

void evo_marks_draw_box (cairo_t *cr, const EvoView *view, const EvoRect *rect) {
  size_t tile = 0;
  if (view->tiling != NULL) {
    if (evo_board_find_cell (&view->tiling->board, &(EvoPoint){rect->x, rect->y}, &tile))
      evo_tiles_outline (cr, view, tile, FALSE);
    return;
  }
  EvoBox box = evo_view_locate_rect (view, rect);
  const double wider = MAX (SMALLEST_BOX * view->density - (box.right - box.left), 0) / 2;
  const double taller = MAX (SMALLEST_BOX * view->density - (box.bottom - box.top), 0) / 2;
  box = (EvoBox){round (box.left - wider), round (box.top - taller), round (box.right + wider),
                 round (box.bottom + taller)};
  cairo_rectangle (cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  evo_draw_outlined (cr, view->palette->colours[0], LINE_WIDTH * view->density);
}

void evo_marks_draw_preview (cairo_t *cr, const EvoView *view, const EvoPoint *cell,
                             EvoCell value) {
  g_auto (EvoRect) rect = {0};
  evo_rect_set_corners (&rect, cell, cell);
  const EvoBox box = evo_view_locate_rect (view, &rect);
  const double side = 0.45 * (box.right - box.left), line = view->density;
  cairo_move_to (cr, box.right - line, box.bottom - side);
  cairo_line_to (cr, box.right - line, box.bottom - line);
  cairo_line_to (cr, box.right - side, box.bottom - line);
  cairo_close_path (cr);
  evo_draw_set_colour (cr, view->palette->colours[value], 1);
  cairo_fill (cr);
  cairo_rectangle (cr, box.left - line / 2, box.top - line / 2, box.right - box.left,
                   box.bottom - box.top);
  cairo_set_line_width (cr, line);
  evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[0]), 0.8);
  cairo_stroke (cr);
}
