#include "render/marks/evo-glow.h"

#include "compute/base/evo-row.h"
#include "compute/pattern/evo-grid.h"
#include "compute/pattern/evo-nonzero-cells.h"
#include "render/marks/evo-label.h"
#include "render/marks/evo-lattice.h"
#include "render/marks/evo-marks.h"
#include "render/marks/evo-overlay.h"

#include <math.h>

#define LAMP_GLOW 0xffffc233
#define LAMP_ON_DARK 0xfffff6d8
#define LAMP_ON_LIGHT 0xffffd84d
#define LAMP_RIM 0xff1a1405
#define HALO_STOPS 6
#define HALO_RINGS 16
#define LAMP_SIDE 720.0 /* of a picture in which the sizes of a lamp are pixels */
#define LEAST_LAMP_UNIT 0.6
#define MOST_HALOS 400 /* more would be slow, and would run together */
#define MOST_LAMPS (1 << 16)
#define LARGEST_MASK_RADIUS 256.0 /* a larger halo stretches its mask */
#define MOST_ROUNDED (1 << 16)
#define MOST_ROUNDED_HALOS 300
#define DARK_TILE_INK 0.07
#define OUTLINE_INK 0.7

/* In the units of get_lamp_unit(), which follow the picture's size. */
#define SMALLEST_LAMP 6.5
#define LARGEST_LAMP 19.0
#define NUMBERED_LAMP 9.0
#define FURTHEST_ASIDE 38.0
#define HALO_BEYOND_LAMP 30.0
#define LAMPS_FROM 18.0 /* the width of a cell, below which lights are only a tint */

/* In logical pixels. */
#define LETTERED_FROM 18.0 /* the width of a cell, from which a lamp keeps clear of its number */
#define SMALLEST_ROUNDED 13.0
#define LARGEST_ROUNDED 1024.0
#define SMALLEST_FONT 8.0
#define LARGEST_FONT 34.0
#define HALO_RADIUS 34.0
#define DOT_RADIUS 6.0
#define ARROW_INSET 22.0
#define ARROW_LENGTH 10.0

static gboolean is_dark (const EvoView *view) {
  return evo_colour_is_dark (view->palette->colours[0]);
}

void evo_glow_draw_halo (cairo_t *cr, const EvoView *view, EvoPlace at, double radius,
                         EvoColour colour) {
  if (evo_draw_is_traced (cr)) { /* a tracer has no gradients */
    for (int i = 0; i < HALO_RINGS; i++) {
      cairo_arc (cr, at.x, at.y, radius * pow (1 - (double) i / HALO_RINGS, 1.5), 0, 2 * G_PI);
      evo_draw_set_colour (cr, colour, 0.02 + 0.008 * i);
      evo_draw_fill (cr);
    }
    return;
  }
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

/* For many halos of one size: the gradient is computed once, as a mask. */
static cairo_pattern_t *new_mask (const EvoView *view, double radius) {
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

static void draw_mask (cairo_t *cr, cairo_pattern_t *mask, EvoPlace at, EvoColour colour) {
  cairo_save (cr);
  cairo_translate (cr, round (at.x), round (at.y));
  evo_draw_set_colour (cr, colour, 1);
  cairo_mask (cr, mask);
  cairo_restore (cr);
}

static double get_lamp_unit (const EvoView *view) {
  return fmax (MIN (view->width, view->height) / LAMP_SIDE, LEAST_LAMP_UNIT);
}

static double get_lamp_radius (const EvoView *view) {
  return CLAMP (0.2 * evo_view_get_cell_pixels (view), SMALLEST_LAMP * get_lamp_unit (view),
                LARGEST_LAMP * get_lamp_unit (view));
}

/* Where the cells have their clicks written on them. */
static EvoBox find_lettered (const EvoView *view, gboolean numbered) {
  const EvoRect *bounds = evo_pattern_get_bounds (view->pattern);
  if (!numbered || evo_view_get_cell_pixels (view) < LETTERED_FROM * view->density ||
      view->style != EVO_STYLE_CELLS)
    return (EvoBox){0};
  return bounds != NULL ? evo_view_locate_rect (view, bounds)
                        : (EvoBox){0, 0, view->width, view->height};
}

/* A lamp stands in a corner above a number, which it would hide. */
static EvoPlace step_aside (const EvoView *view, EvoBox lettered, EvoPlace at) {
  const double aside =
      MIN (0.33 * evo_view_get_cell_pixels (view), FURTHEST_ASIDE * get_lamp_unit (view));
  if (at.x <= lettered.left || at.x >= lettered.right || at.y <= lettered.top ||
      at.y >= lettered.bottom)
    return at;
  return view->camera.hexagonal ? (EvoPlace){at.x, at.y - 1.25 * aside}
                                : (EvoPlace){at.x + aside, at.y - aside};
}

/* A value above 1 makes its lamp large enough for a number, so a lamp with none stands for 1. */
static void draw_bulb (cairo_t *cr, const EvoView *view, EvoPlace at, EvoCell value) {
  const double radius =
      fmax (get_lamp_radius (view), value > 1 ? NUMBERED_LAMP * get_lamp_unit (view) : 0);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  evo_draw_set_colour (cr, is_dark (view) ? LAMP_ON_DARK : LAMP_ON_LIGHT, 1);
  evo_draw_fill_preserve (cr);
  evo_draw_set_colour (cr, LAMP_RIM, 0.9);
  cairo_set_line_width (cr, 1.5 * get_lamp_unit (view));
  evo_draw_stroke (cr);
  if (radius >= NUMBERED_LAMP * get_lamp_unit (view) && view->palette->count > 2)
    evo_label_draw_number (cr, evo_palette_get_number (view->palette, value), at.x, at.y,
                           radius * 1.1 / sqrt (evo_palette_count_digits (view->palette)));
}

/* A lamp that shows on clicks of any colour. */
static void draw_lamp (cairo_t *cr, const EvoView *view, EvoPlace at, EvoCell value) {
  evo_glow_draw_halo (cr, view, at,
                      1.6 * get_lamp_radius (view) + HALO_BEYOND_LAMP * get_lamp_unit (view),
                      LAMP_GLOW);
  draw_bulb (cr, view, at, value);
}

GArray *evo_glow_find_marks (const EvoView *view, EvoPattern *pattern) {
  const unsigned coarser = evo_level_choose (pattern, &view->camera).coarser;
  g_autoptr (EvoPattern) shown = evo_pattern_coarser (pattern, coarser);
  GArray *cells = evo_nonzero_cells_find (shown, EVO_MAX_MARKS);
  if (cells != NULL)
    evo_nonzero_cells_spread (cells, evo_pattern_get_radix (pattern), coarser);
  return cells;
}

gboolean evo_glow_has_few_lights (const EvoView *view) {
  g_autoptr (GArray) marks = evo_glow_find_marks (view, view->lights);
  return marks != NULL;
}

void evo_glow_draw_few_lights (cairo_t *cr, const EvoView *view, const GArray *marks,
                               gboolean numbered) {
  for (guint i = 0; i < marks->len; i++) {
    const EvoNonzeroCell *light = &g_array_index (marks, EvoNonzeroCell, i);
    EvoPlace at = {0};
    evo_view_locate (view, &light->at, &at.x, &at.y);
    if (fabs (at.x / view->width - 0.5) < 0.6 && fabs (at.y / view->height - 0.5) < 0.6)
      draw_lamp (cr, view, step_aside (view, find_lettered (view, numbered), at), light->value);
  }
}

void evo_glow_draw_many_lights (cairo_t *cr, const EvoView *view, gboolean numbered,
                                EvoProgress *progress) {
  g_auto (EvoLattice) lattice = {0};
  if (evo_view_get_cell_pixels (view) < LAMPS_FROM * get_lamp_unit (view) &&
      !evo_draw_is_traced (cr)) {
    evo_overlay_tint (cr, view, view->lights, is_dark (view) ? LAMP_ON_DARK : LAMP_RIM, progress);
    return;
  }
  if (!evo_lattice_init (&lattice, view, view->lights, MOST_LAMPS))
    return;
  const EvoGrid *cells = lattice.cells;
  const EvoBox lettered = find_lettered (view, numbered);
  g_autoptr (cairo_pattern_t) halo = new_mask (view, 2.2 * get_lamp_radius (view));
  for (size_t i = 0; i < cells->rows * cells->columns; i++)
    if (cells->cells[i] != 0) {
      const EvoPlace at = step_aside (view, lettered, evo_lattice_locate_index (&lattice, i));
      if (!evo_draw_is_traced (cr))
        draw_mask (cr, halo, at, LAMP_GLOW);
      draw_bulb (cr, view, at, cells->cells[i]);
    }
}

void evo_glow_draw_lights (cairo_t *cr, const EvoView *view, gboolean numbered,
                           EvoProgress *progress) {
  g_autoptr (GArray) marks = evo_glow_find_marks (view, view->lights);
  if (marks != NULL)
    evo_glow_draw_few_lights (cr, view, marks, numbered);
  else
    evo_glow_draw_many_lights (cr, view, numbered, progress);
}

void evo_glow_draw_under_tiles (cairo_t *cr, const EvoView *view) {
  const EvoBoard *board = &view->tiling->board;
  if (evo_board_count_cells (board) > MOST_HALOS)
    return;
  g_autoptr (EvoGrid) values =
      evo_grid_new_from_window (view->pattern, &(EvoWindow){0, 0, board->columns, board->rows});
  g_autoptr (cairo_pattern_t) halo = new_mask (view, 1.1 * evo_view_get_cell_pixels (view));
  for (size_t cell = 0; cell < evo_board_count_cells (board); cell++) {
    EvoPlace at = {0};
    evo_view_locate_place (view, view->tiling->places[cell], &at.x, &at.y);
    if (values->cells[cell] != 0)
      draw_mask (cr, halo, at, view->palette->colours[values->cells[cell]]);
  }
}

gboolean evo_rounded_cells_suit (const EvoView *view) {
  const double cell = evo_view_get_cell_pixels (view) / view->density;
  const double across = view->width / evo_view_get_cell_pixels (view) + 4,
               down = view->height / evo_view_get_cell_pixels (view) + 4;
  return view->screen.rounded && evo_camera_is_upright (&view->camera) &&
         cell >= SMALLEST_ROUNDED && cell <= LARGEST_ROUNDED && across * down <= MOST_ROUNDED;
}

static void add_tile (cairo_t *cr, EvoPlace at, double size) {
  evo_draw_rounded_square (cr, at.x, at.y, 0.92 * size, 0.13 * size);
}

static void draw_dark_tiles (cairo_t *cr, const EvoView *view, const EvoLattice *lattice) {
  cairo_save (cr);
  if (evo_board_is_finite (&view->board)) {
    const EvoRect cells = evo_board_get_rect (&view->board);
    const EvoBox board = evo_view_locate_rect (view, &cells);
    cairo_rectangle (cr, board.left, board.top, board.right - board.left, board.bottom - board.top);
    cairo_clip (cr);
  }
  evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[0]),
                       view->screen.high_contrast ? OUTLINE_INK : DARK_TILE_INK);
  cairo_set_line_width (cr, 1.5 * view->density);
  for (size_t i = 0; i < lattice->cells->rows * lattice->cells->columns; i++)
    if (lattice->cells->cells[i] == 0) {
      add_tile (cr, evo_lattice_locate_index (lattice, i), lattice->size);
      (view->screen.high_contrast ? cairo_stroke : cairo_fill) (cr);
    }
  cairo_restore (cr);
}

/* A light past the edge of a board does not shine, or the dark cells beside it would look lit. */
static gboolean shines (const EvoView *view, EvoPlace at) {
  const EvoRect cells = evo_board_get_rect (&view->board);
  const EvoBox board = evo_view_locate_rect (view, &cells);
  return !evo_board_is_finite (&view->board) ||
         (at.x > board.left && at.x < board.right && at.y > board.top && at.y < board.bottom);
}

static void draw_halos (cairo_t *cr, const EvoView *view, const EvoLattice *lattice) {
  const EvoGrid *grid = lattice->cells;
  g_autoptr (cairo_pattern_t) halo = new_mask (view, 0.95 * lattice->size);
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    if (grid->cells[i] != 0 && shines (view, evo_lattice_locate_index (lattice, i)))
      draw_mask (cr, halo, evo_lattice_locate_index (lattice, i),
                 view->palette->colours[grid->cells[i]]);
}

static void draw_tile (cairo_t *cr, const EvoView *view, EvoPlace at, double size, EvoCell value) {
  const double digits = evo_palette_count_digits (view->palette),
               font = MIN (size / (1.9 + 0.45 * digits), LARGEST_FONT * view->density);
  evo_draw_set_colour (cr, view->palette->colours[value], 1);
  add_tile (cr, at, size);
  cairo_fill (cr);
  evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[value]), 0.92);
  if (font >= SMALLEST_FONT * view->density && view->palette->count > 2)
    evo_label_draw_number (cr, evo_palette_get_number (view->palette, value), at.x, at.y, font);
}

void evo_rounded_cells_draw (cairo_t *cr, const EvoView *view) {
  g_auto (EvoLattice) lattice = {0};
  evo_draw_set_colour (cr, view->palette->colours[0], 1);
  cairo_paint (cr);
  if (!evo_lattice_init (&lattice, view, view->pattern, MOST_ROUNDED))
    return;
  draw_dark_tiles (cr, view, &lattice);
  const EvoGrid *grid = lattice.cells;
  if (view->glows && evo_row_count (grid->cells, grid->rows * grid->columns) <= MOST_ROUNDED_HALOS)
    draw_halos (cr, view, &lattice);
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    if (grid->cells[i] != 0)
      draw_tile (cr, view, evo_lattice_locate_index (&lattice, i), lattice.size, grid->cells[i]);
}

/* The cell is too small to be seen well, so a dot stands for it. */
static void draw_dot (cairo_t *cr, const EvoView *view, EvoPlace at, EvoColour colour) {
  evo_glow_draw_halo (cr, view, at, HALO_RADIUS * view->density, colour);
  cairo_arc (cr, at.x, at.y, DOT_RADIUS * view->density, 0, 2 * G_PI);
  evo_draw_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  evo_draw_set_colour (cr, evo_colour_ink (view->palette->colours[0]), 0.9);
  cairo_set_line_width (cr, 1.5 * view->density);
  cairo_stroke (cr);
}

static void draw_halo_round (cairo_t *cr, const EvoView *view, const EvoPoint *cell, EvoPlace at,
                             EvoColour colour) {
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  evo_marks_add_outline (cr, view, &(EvoRect){cell->x, cell->y, 1, 1}, 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
  evo_glow_draw_halo (
      cr, view, at,
      MIN (evo_view_get_cell_pixels (view), view->width) + HALO_RADIUS * view->density / 2, colour);
  cairo_restore (cr);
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

void evo_glow_draw_marks (cairo_t *cr, const EvoView *view, const GArray *cells) {
  const double half = evo_view_get_cell_pixels (view) / 2;
  for (guint i = 0; i < cells->len; i++) {
    const EvoNonzeroCell *cell = &g_array_index (cells, EvoNonzeroCell, i);
    const EvoColour colour = view->palette->colours[cell->value];
    double dx = 0, dy = 0;
    evo_camera_locate (&view->camera, view->pattern, &cell->at, &dx, &dy);
    const EvoPlace at = {view->width / 2.0 + dx, view->height / 2.0 + dy};
    if (fabs (dx) - half >= view->width / 2.0 || fabs (dy) - half >= view->height / 2.0)
      draw_arrow (cr, view, dx, dy, colour);
    else if (view->lights != NULL)
      draw_lamp (cr, view, step_aside (view, find_lettered (view, TRUE), at), cell->value);
    else if (half < DOT_RADIUS * view->density)
      draw_dot (cr, view, at, colour);
    else if (!evo_rounded_cells_suit (view) || !view->glows)
      draw_halo_round (cr, view, &cell->at, at, colour);
  }
}
