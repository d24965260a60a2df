#include "render/marks/evo-glow.h"

#include "compute/pattern/evo-grid.h"
#include "render/marks/evo-label.h"
#include "render/marks/evo-lattice.h"
#include "render/marks/evo-overlay.h"

#include <math.h>

#define LAMP_GLOW 0xffffc233
#define LAMP_ON_DARK 0xfffff6d8
#define LAMP_ON_LIGHT 0xffffd84d
#define LAMP_RIM 0xff1a1405
#define HALO_STOPS 6
#define MOST_HALOS 400 /* more would be slow, and would run together */
#define MOST_LAMPS (1 << 16)
#define LARGEST_MASK_RADIUS 256.0 /* a larger halo stretches its mask */

/* In logical pixels. */
#define SMALLEST_LAMP 6.5
#define LARGEST_LAMP 19.0
#define NUMBERED_LAMP 9.0
#define FURTHEST_ASIDE 38.0
#define HALO_BEYOND_LAMP 30.0
#define LAMPS_FROM 18.0 /* the width of a cell, below which lights are only a tint */

static gboolean is_dark (const EvoView *view) {
  return evo_colour_is_dark (view->palette->colours[0]);
}

void evo_glow_draw_halo (cairo_t *cr, const EvoView *view, EvoPlace at, double radius,
                         EvoColour colour) {
  g_autoptr (cairo_pattern_t) halo =
      cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, radius);
  for (int i = 0; i <= HALO_STOPS; i++) {
    const double out = (double) i / HALO_STOPS;
    cairo_pattern_add_color_stop_rgba (
        halo, out, evo_colour_red (colour) / 255.0, evo_colour_green (colour) / 255.0,
        evo_colour_blue (colour) / 255.0, (is_dark (view) ? 0.95 : 0.8) * pow (1 - out, 1.7));
  }
  cairo_set_source (cr, halo);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

cairo_pattern_t *evo_glow_new_mask (const EvoView *view, double radius) {
  const int half = (int) ceil (MIN (radius, LARGEST_MASK_RADIUS));
  const double scale = MIN (LARGEST_MASK_RADIUS / radius, 1);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_A8, 2 * half, 2 * half);
  g_autoptr (cairo_t) cr = cairo_create (image);
  evo_glow_draw_halo (cr, view, (EvoPlace){half, half}, scale * radius, 0);
  cairo_pattern_t *mask = cairo_pattern_create_for_surface (image);
  cairo_pattern_set_matrix (mask, &(cairo_matrix_t){scale, 0, 0, scale, half, half});
  cairo_pattern_set_filter (mask, CAIRO_FILTER_NEAREST);
  return mask;
}

void evo_glow_draw_mask (cairo_t *cr, cairo_pattern_t *mask, EvoPlace at, EvoColour colour) {
  cairo_save (cr);
  cairo_translate (cr, round (at.x), round (at.y));
  evo_draw_set_colour (cr, colour, 1);
  cairo_mask (cr, mask);
  cairo_restore (cr);
}

static double get_lamp_radius (const EvoView *view) {
  return CLAMP (0.2 * evo_view_get_cell_pixels (view), SMALLEST_LAMP * view->density,
                LARGEST_LAMP * view->density);
}

/* Where the cells have their clicks written on them. */
static EvoBox find_lettered (const EvoView *view) {
  const EvoRect *bounds = evo_pattern_get_bounds (view->pattern);
  if (evo_view_get_cell_pixels (view) < LAMPS_FROM * view->density ||
      view->style != EVO_STYLE_CELLS)
    return (EvoBox){0};
  return bounds != NULL ? evo_view_locate_rect (view, bounds)
                        : (EvoBox){0, 0, view->width, view->height};
}

/* A lamp stands up and to the right of a number, which it would hide. */
static EvoPlace step_aside (const EvoView *view, EvoBox lettered, EvoPlace at) {
  const double aside = MIN (0.33 * evo_view_get_cell_pixels (view), FURTHEST_ASIDE * view->density);
  if (at.x <= lettered.left || at.x >= lettered.right || at.y <= lettered.top ||
      at.y >= lettered.bottom)
    return at;
  return (EvoPlace){at.x + aside, at.y - aside};
}

static void draw_bulb (cairo_t *cr, const EvoView *view, EvoPlace at, EvoCell value) {
  const double radius = get_lamp_radius (view);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  evo_draw_set_colour (cr, is_dark (view) ? LAMP_ON_DARK : LAMP_ON_LIGHT, 1);
  cairo_fill_preserve (cr);
  evo_draw_set_colour (cr, LAMP_RIM, 0.9);
  cairo_set_line_width (cr, 1.5 * view->density);
  cairo_stroke (cr);
  if (radius >= NUMBERED_LAMP * view->density && view->palette->count > 2)
    evo_label_draw_number (cr, evo_palette_get_number (view->palette, value), at.x, at.y,
                           radius * 1.1 / sqrt (evo_palette_count_digits (view->palette)));
}

void evo_glow_draw_lamp (cairo_t *cr, const EvoView *view, EvoPlace at, EvoCell value) {
  at = step_aside (view, find_lettered (view), at);
  evo_glow_draw_halo (cr, view, at, 1.6 * get_lamp_radius (view) + HALO_BEYOND_LAMP * view->density,
                      LAMP_GLOW);
  draw_bulb (cr, view, at, value);
}

void evo_glow_draw_lamps (cairo_t *cr, const EvoView *view, EvoProgress *progress) {
  g_auto (EvoLattice) lattice = {0};
  if (evo_view_get_cell_pixels (view) < LAMPS_FROM * view->density) {
    evo_overlay_tint (cr, view, view->lights, is_dark (view) ? LAMP_ON_DARK : LAMP_RIM, progress);
    return;
  }
  if (!evo_lattice_init (&lattice, view, view->lights, MOST_LAMPS))
    return;
  const EvoGrid *cells = lattice.cells;
  const EvoBox lettered = find_lettered (view);
  g_autoptr (cairo_pattern_t) halo = evo_glow_new_mask (view, 2.2 * get_lamp_radius (view));
  for (size_t i = 0; i < cells->rows * cells->columns; i++)
    if (cells->cells[i] != 0) {
      const EvoPlace at = step_aside (view, lettered, evo_lattice_locate_index (&lattice, i));
      evo_glow_draw_mask (cr, halo, at, LAMP_GLOW);
      draw_bulb (cr, view, at, cells->cells[i]);
    }
}

void evo_glow_draw_under_tiles (cairo_t *cr, const EvoView *view) {
  const EvoBoard *board = &view->tiling->board;
  if (evo_board_count_cells (board) > MOST_HALOS)
    return;
  g_autoptr (EvoGrid) values =
      evo_grid_new_from_window (view->pattern, &(EvoWindow){0, 0, board->columns, board->rows});
  g_autoptr (cairo_pattern_t) halo =
      evo_glow_new_mask (view, 1.1 * evo_view_get_cell_pixels (view));
  for (size_t cell = 0; cell < evo_board_count_cells (board); cell++) {
    EvoPlace at = {0};
    evo_view_locate_place (view, view->tiling->places[cell], &at.x, &at.y);
    if (values->cells[cell] != 0)
      evo_glow_draw_mask (cr, halo, at, view->palette->colours[values->cells[cell]]);
  }
}
