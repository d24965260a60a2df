#include "render/marks/evo-marks.h"

#include "render/colour/evo-draw.h"
#include "render/marks/evo-lattice.h"
#include "render/marks/evo-tiles.h"
#include "render/view/evo-hex.h"

#include <math.h>

/* In logical pixels. */
#define LINE_WIDTH 2.0
#define SMALLEST_BOX 8.0

#define MISTAKE 0xffb3161e
#define MAX_TRACED_HEXAGONS 4096 /* on a side; a longer one is drawn straight */

/* Cell by cell round the rhombus: along each side, two corners of each hexagon lie on the edge. */
static void add_hexagons_edge (cairo_t *cr, const EvoView *view, const EvoRect *rect) {
  static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, first_corners[] = {2, 4, 5, 1};
  const double cell = evo_view_get_cell_pixels (view), radius = cell / sqrt (3);
  g_auto (EvoPoint) at = {0};
  evo_rect_get_corner (rect, &at);
  cairo_new_sub_path (cr);
  for (int side = 0; side < 4; side++) {
    const fmpz *length = side % 2 == 0 ? &rect->width : &rect->height;
    const size_t count = fmpz_cmp_ui (length, MAX_TRACED_HEXAGONS) <= 0 ? fmpz_get_ui (length) : 1;
    double x = 0, y = 0, dx = steps[side][0] * cell, dy = steps[side][1] * cell;
    evo_view_locate (view, &at, &x, &y);
    evo_hex_slant (&dx, &dy);
    for (size_t i = 0; i < 2 * count; i++) {
      const size_t along = i / 2;
      const double angle = (first_corners[side] + (double) (i % 2)) * G_PI / 3;
      cairo_line_to (cr, x + (double) along * dx - radius * sin (angle),
                     y + (double) along * dy + radius * cos (angle));
    }
    fmpz *moving = side % 2 == 0 ? &at.x : &at.y;
    fmpz_addmul (moving, length, &(fmpz){side < 2 ? 1 : -1});
    fmpz_sub_si (moving, moving, side < 2 ? 1 : -1);
  }
  cairo_close_path (cr);
}

static void add_polygon (cairo_t *cr, const EvoPlace corners[4]) {
  cairo_new_sub_path (cr);
  for (int i = 0; i < 4; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
}

void evo_marks_add_diamond (cairo_t *cr, const EvoView *view, EvoPlace middle, double reach) {
  EvoPlace tips[] = {{-reach, 0}, {0, -reach}, {reach, 0}, {0, reach}};
  for (EvoPlace *tip = tips; tip < tips + 4; tip++) {
    evo_camera_slant (&view->camera, &tip->x, &tip->y);
    *tip = (EvoPlace){middle.x + tip->x, middle.y + tip->y};
  }
  add_polygon (cr, tips);
}

void evo_marks_add_outline (cairo_t *cr, const EvoView *view, const EvoRect *rect, double outset) {
  if (view->camera.turned) {
    EvoPlace corners[4];
    evo_view_locate_corners (view, rect, corners);
    add_polygon (cr, corners);
    return;
  }
  if (view->camera.hexagonal) {
    add_hexagons_edge (cr, view, rect);
    return;
  }
  const EvoBox box = evo_view_locate_rect (view, rect);
  cairo_rectangle (cr, box.left - outset, box.top - outset, box.right - box.left + 2 * outset,
                   box.bottom - box.top + 2 * outset);
}

void evo_marks_draw_box (cairo_t *cr, const EvoView *view, const EvoRect *rect) {
  size_t tile = 0;
  if (view->tiling != NULL) {
    if (evo_board_find_cell (&view->tiling->board, &(EvoPoint){rect->x, rect->y}, &tile))
      evo_tiles_outline (cr, view, tile, FALSE);
    return;
  }
  if (!evo_camera_is_upright (&view->camera)) {
    evo_marks_add_outline (cr, view, rect, 0);
    evo_draw_outlined (cr, view->palette->colours[0], LINE_WIDTH * view->density);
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

static void draw_slanted_preview (cairo_t *cr, const EvoView *view, const EvoPoint *cell,
                                  EvoCell value) {
  const double size = evo_view_get_cell_pixels (view);
  EvoPlace at = {0};
  evo_view_locate (view, cell, &at.x, &at.y);
  evo_lattice_add_hexagon (cr, (EvoPlace){at.x, at.y + 0.38 * size}, size / 3, 6);
  evo_draw_set_colour (cr, view->palette->colours[value], 1);
  cairo_fill (cr);
  evo_marks_add_outline (cr, view, &(EvoRect){cell->x, cell->y, 1, 1}, 0);
  cairo_set_line_width (cr, view->density);
  evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[0]), 0.8);
  cairo_stroke (cr);
}

void evo_marks_draw_preview (cairo_t *cr, const EvoView *view, const EvoPoint *cell,
                             EvoCell value) {
  if (!evo_camera_is_upright (&view->camera)) {
    draw_slanted_preview (cr, view, cell, value);
    return;
  }
  const EvoBox box = evo_view_locate_rect (view, &(EvoRect){cell->x, cell->y, 1, 1});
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

void evo_marks_draw_cross (cairo_t *cr, const EvoView *view, const EvoPoint *cell) {
  const double side = CLAMP (0.78 * evo_view_get_cell_pixels (view), SMALLEST_BOX * view->density,
                             view->height),
               arm = side / 4;
  EvoPlace at = {0};
  evo_view_locate (view, cell, &at.x, &at.y);
  evo_draw_rounded_square (cr, at.x, at.y, side, side / 8);
  evo_draw_set_colour (cr, MISTAKE, 1);
  cairo_fill (cr);
  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to (cr, at.x - arm, at.y - slope * arm);
    cairo_line_to (cr, at.x + arm, at.y + slope * arm);
  }
  cairo_set_line_width (cr, side / 9);
  evo_draw_set_colour (cr, evo_colour_ink (MISTAKE), 1);
  cairo_stroke (cr);
}
