#include "render/marks/evo-lattice.h"

#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"

#include <math.h>

#define CLEARED_RADIUS 0.25   /* of a cell */
#define LETTERING_UNITS 100.0 /* to a cell: text is placed and sized in whole units */

/* A cell wider than EVO_FAR is drawn at that width, so it is placed by its visible edges. */
static EvoPlace place_huge_square (const EvoView *view, const EvoPoint *cell) {
  const EvoBox box = evo_view_locate_rect (view, &(EvoRect){cell->x, cell->y, 1, 1});
  return (EvoPlace){box.left > 0 ? box.left + EVO_FAR / 2 : box.right - EVO_FAR / 2,
                    box.top > 0 ? box.top + EVO_FAR / 2 : box.bottom - EVO_FAR / 2};
}

gboolean evo_lattice_init (EvoLattice *self, const EvoView *view, const EvoPattern *pattern,
                           uint64_t most_cells) {
  g_auto (EvoRect) rect = {0};
  g_auto (EvoPoint) corner = {0};
  *self = (EvoLattice){.hexagonal = view->camera.hexagonal,
                       .turned = view->camera.turned,
                       .size = evo_view_get_cell_pixels (view),
                       .width = view->width,
                       .height = view->height};
  evo_view_get_sight (view, pattern, &rect);
  if (evo_rect_is_empty (&rect) || !evo_rect_is_within (&rect, most_cells))
    return FALSE;
  evo_rect_get_corner (&rect, &corner);
  evo_view_locate (view, &corner, &self->first.x, &self->first.y);
  if (self->size >= EVO_FAR && evo_camera_is_upright (&view->camera))
    self->first = place_huge_square (view, &corner);
  self->cells = evo_grid_new_from_rect (pattern, &rect);
  return TRUE;
}

void evo_lattice_clear (EvoLattice *self) {
  evo_grid_replace (&self->cells, NULL);
}

EvoPlace evo_lattice_locate (const EvoLattice *self, size_t row, size_t column) {
  EvoPlace at = {(double) column, (double) row};
  evo_camera_slant (&(EvoCamera){.hexagonal = self->hexagonal, self->turned}, &at.x, &at.y);
  return (EvoPlace){self->first.x + at.x * self->size, self->first.y + at.y * self->size};
}

EvoPlace evo_lattice_locate_index (const EvoLattice *self, size_t index) {
  return evo_lattice_locate (self, index / self->cells->columns, index % self->cells->columns);
}

void evo_lattice_save_upright (const EvoLattice *self, cairo_t *cr) {
  cairo_save (cr);
  if (self->turned)
    cairo_transform (cr, &(cairo_matrix_t){1, -1, 1, 1, -self->first.y, self->first.x});
}

/* From the bottom corner, up the left side and over the top. */
void evo_lattice_add_hexagon (cairo_t *cr, EvoPlace middle, double size, int sides) {
  const double radius = size / sqrt (3);
  cairo_new_sub_path (cr);
  for (int i = 0; i <= MIN (sides, 5); i++)
    cairo_line_to (cr, middle.x - radius * sin (i * G_PI / 3),
                   middle.y + radius * cos (i * G_PI / 3));
  if (sides == 6)
    cairo_close_path (cr);
}

void evo_lattice_draw_lines (const EvoLattice *self, cairo_t *cr, gboolean around_zeros,
                             EvoProgress *progress) {
  const size_t rows = self->cells->rows, columns = self->cells->columns;
  if (self->hexagonal) {
    for (size_t r = 0; r < rows && evo_progress_continue (progress, r, rows); r++) {
      for (size_t c = 0; c < columns; c++)
        if (around_zeros || evo_grid_get (self->cells, r, c) != 0)
          evo_lattice_add_hexagon (
              cr, evo_lattice_locate (self, r, c), self->size,
              !around_zeros || r == 0 || r + 1 == rows || c + 1 == columns ? 6 : 3);
      evo_draw_stroke (cr);
    }
    return;
  }
  const double left = self->first.x - self->size / 2, top = self->first.y - self->size / 2;
  evo_lattice_save_upright (self, cr);
  for (size_t r = 0; r <= rows; r++) {
    cairo_move_to (cr, left, top + (double) r * self->size);
    cairo_rel_line_to (cr, (double) columns * self->size, 0);
  }
  for (size_t c = 0; c <= columns; c++) {
    cairo_move_to (cr, left + (double) c * self->size, top);
    cairo_rel_line_to (cr, 0, (double) rows * self->size);
  }
  cairo_restore (cr);
  evo_draw_in_bands (cr, evo_draw_stroke_preserve, progress);
  cairo_new_path (cr);
}

/* The middle of the part of a square that is in sight, along one axis. */
static double find_visible_middle (double middle, double size, double length) {
  return (MAX (middle - size / 2, 0) + MIN (middle + size / 2, length)) / 2;
}

void evo_lattice_draw_numbers (const EvoLattice *self, cairo_t *cr, const EvoPalette *palette,
                               EvoNumbering how, EvoProgress *progress) {
  /* A cell that is larger than the picture has a number that fits the picture. */
  const gboolean huge = self->size > MAX (self->width, self->height) + 1;
  const double unit = (huge ? MIN (self->width, self->height) / 2 : self->size) / LETTERING_UNITS;
  const double digits = evo_palette_count_digits (palette);
  const size_t count = self->cells->rows * self->cells->columns;
  cairo_save (cr);
  cairo_scale (cr, unit, unit);
  for (size_t i = 0; i < count && evo_progress_continue (progress, i, count); i++) {
    const EvoCell value = self->cells->cells[i];
    EvoPlace at = evo_lattice_locate_index (self, i);
    if (value == 0 && !how.with_zeros)
      continue;
    if (huge && !self->hexagonal && !self->turned)
      at = (EvoPlace){find_visible_middle (at.x, self->size, self->width),
                      find_visible_middle (at.y, self->size, self->height)};
    if (how.cleared) {
      cairo_arc (cr, at.x / unit, at.y / unit, CLEARED_RADIUS * LETTERING_UNITS, 0, 2 * G_PI);
      evo_draw_set_colour (cr, palette->colours[value], 1);
      evo_draw_fill (cr);
    }
    evo_draw_set_colour (cr, evo_colour_ink (palette->colours[value]), value == 0 ? 0.35 : 1);
    evo_label_draw_number (cr, evo_palette_get_number (palette, value), at.x / unit, at.y / unit,
                           LETTERING_UNITS / (1.7 + (how.cleared ? 0.8 : 0.45) * digits));
  }
  cairo_restore (cr);
}
