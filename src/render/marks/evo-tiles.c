#include "render/marks/evo-tiles.h"

#include "compute/base/evo-row.h"
#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"

#include <math.h>

/* In the tiling's units. */
#define TILE_RADIUS 0.455
#define CORNER_RADIUS 0.14
#define HINT_RADIUS 0.22
#define SMALL_HINT_RADIUS 0.17

#define ARROW_HEAD 0.24

#define DARK_TILE_INK 0.09
#define BUTTON_INK 0.2
#define SMALLEST_FONT 8.0 /* logical pixels */
#define MAX_DRAWN_EDGES 40000

/* From the tiling's units to pixels. */
typedef struct {
  const EvoView *view;
  const EvoTiling *tiling;
  double unit, left, top;
} Projection;

static Projection project (const EvoView *view) {
  Projection self = {view, view->tiling, .unit = evo_view_get_cell_pixels (view)};
  evo_view_locate_place (view, (EvoPlace){0}, &self.left, &self.top);
  return self;
}

static EvoPlace middle_of (const Projection *self, size_t cell) {
  const EvoPlace place = self->tiling->places[cell];
  return (EvoPlace){self->left + place.x * self->unit, self->top + place.y * self->unit};
}

static gboolean is_in_sight (const Projection *self, size_t cell) {
  const EvoPlace at = middle_of (self, cell);
  return evo_board_has_cell (&self->tiling->board, cell) && at.x > -self->unit &&
         at.y > -self->unit && at.x < self->view->width + self->unit &&
         at.y < self->view->height + self->unit;
}

static gboolean is_round (const Projection *self, size_t cell) {
  return self->tiling->shape == EVO_TILE_DISC || !evo_board_has_button (&self->tiling->board, cell);
}

/* A regular polygon with round corners, of which a disc is the limit. */
static void add_tile (cairo_t *cr, const Projection *self, size_t cell) {
  const EvoPlace at = middle_of (self, cell);
  const int corners = self->tiling->shape == EVO_TILE_HEXAGON ? 6 : 4;
  const double turn = 2 * G_PI / corners;
  const double rounding = is_round (self, cell) ? TILE_RADIUS : CORNER_RADIUS;
  const double reach = (TILE_RADIUS - rounding) / cos (turn / 2) * self->unit;
  cairo_new_sub_path (cr);
  for (int i = 0; i < corners; i++)
    cairo_arc (cr, at.x + reach * cos ((i + 0.5) * turn), at.y + reach * sin ((i + 0.5) * turn),
               rounding * self->unit, i * turn, (i + 1) * turn);
  cairo_close_path (cr);
}

static size_t count_drawn_edges (const EvoBoard *board) {
  if (board->buttons != NULL)
    return MAX (board->buttons->rows, board->buttons->columns) <= EVO_MOST_WIRED
               ? evo_row_count (board->buttons->cells,
                                board->buttons->rows * board->buttons->columns)
               : 0;
  const size_t count = board->graph != NULL ? evo_graph_count_edges (board->graph, NULL) : 0;
  return MIN (count, MAX_DRAWN_EDGES);
}

/* An arrow's tip touches the disc that it points at. */
static void draw_edge (cairo_t *cr, const Projection *self, size_t from, size_t to,
                       gboolean is_arrow) {
  const EvoPlace start = middle_of (self, from), end = middle_of (self, to);
  const double angle = atan2 (start.y - end.y, start.x - end.x), head = ARROW_HEAD * self->unit;
  const EvoPlace tip = {end.x + TILE_RADIUS * self->unit * cos (angle),
                        end.y + TILE_RADIUS * self->unit * sin (angle)};
  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
  if (is_arrow) {
    cairo_move_to (cr, tip.x + head * cos (angle - 0.5), tip.y + head * sin (angle - 0.5));
    cairo_line_to (cr, tip.x, tip.y);
    cairo_line_to (cr, tip.x + head * cos (angle + 0.5), tip.y + head * sin (angle + 0.5));
  }
  evo_draw_stroke (cr);
}

static void draw_edges (cairo_t *cr, const Projection *self, size_t total, EvoProgress *progress) {
  const EvoBoard *board = &self->tiling->board;
  EvoReach move[EVO_MAX_MOVE];
  size_t drawn = 0;
  evo_draw_set_colour (cr, evo_colour_ink (self->view->palette->colours[0]), 0.4);
  cairo_set_line_width (cr, MAX (0.04 * self->unit, 0.5));
  for (size_t from = 0; from < board->columns && drawn < total; from++)
    for (size_t i = 0, count = evo_board_get_move (board, from, move); i < count; i++) {
      const size_t to = move[i].cell;
      const gboolean one_way =
          to != from && (board->graph == NULL || !evo_graph_points (board->graph, to, from));
      if ((one_way || to > from) && evo_progress_continue (progress, drawn++, total))
        draw_edge (cr, self, from, to, one_way && board->graph != NULL);
    }
}

static void draw_text (cairo_t *cr, const Projection *self, const char *text, EvoPlace at,
                       double size) {
  size *= self->unit / MAX (0.55 * (double) g_utf8_strlen (text, -1), 1);
  if (size < SMALLEST_FONT * self->view->density)
    return;
  evo_label_draw (cr, text, at.x, at.y, size);
}

static void draw_number (cairo_t *cr, const Projection *self, EvoCell value, EvoPlace at,
                         double size) {
  const fmpz number = evo_palette_get_number (self->view->palette, value);
  g_autofree char *text = evo_number_shorten (&number);
  draw_text (cr, self, text, at, size);
}

static void draw_layer_names (cairo_t *cr, const Projection *self) {
  const EvoBoard *box = &self->tiling->board;
  const double size = MIN (0.3, 0.2 * (double) box->columns) * self->unit;
  evo_draw_set_colour (cr, evo_colour_ink (self->view->palette->colours[0]), 0.7);
  for (size_t layer = 0; layer < box->layers && size >= SMALLEST_FONT * self->view->density;
       layer++) {
    const EvoPlace first = middle_of (self, layer * (evo_board_count_cells (box) / box->layers));
    g_autofree char *name = g_strdup_printf (_ ("Layer %zu"), layer + 1);
    evo_label_draw (cr, name, first.x + (double) (box->columns - 1) / 2 * self->unit,
                    first.y - 0.72 * self->unit, size);
  }
}

/* A vertex or a face says its name, small and high, to leave room for its value. */
static void draw_name (cairo_t *cr, const Projection *self, size_t cell) {
  const EvoBoard *board = &self->tiling->board;
  const EvoPlace at = middle_of (self, cell), above = {at.x, at.y - 0.3 * self->unit};
  const EvoBoardTraits *traits = &evo_board_traits[board->kind];
  g_autofree char *label = traits->label_cell != NULL ? traits->label_cell (board, cell) : NULL;
  if (label != NULL)
    draw_text (cr, self, label, above, board->kind == EVO_BOARD_CUBE ? 0.22 : 0.2);
}

static void draw_tile (cairo_t *cr, const Projection *self, size_t cell, EvoCell value) {
  const EvoPalette *palette = self->view->palette;
  const EvoColour ink = evo_colour_ink (palette->colours[value]);
  add_tile (cr, self, cell);
  evo_draw_set_colour (cr, palette->colours[value], 1);
  evo_draw_fill_preserve (cr);
  const double shade =
      evo_board_has_light (&self->tiling->board, cell) ? DARK_TILE_INK : BUTTON_INK;
  evo_draw_set_colour (cr, ink, value == 0 ? shade : 0);
  evo_draw_fill (cr);
  evo_draw_set_colour (cr, ink, 0.8);
  if (value == 0 && self->view->screen.high_contrast) {
    add_tile (cr, self, cell);
    cairo_set_line_width (cr, 1.5 * self->view->density);
    cairo_stroke (cr);
  }
  draw_name (cr, self, cell);
  if (value != 0 && palette->count > 2)
    draw_number (cr, self, value, middle_of (self, cell), 0.34);
}

/* A hint goes to the corner of a tile that has a number: a button, or one of over two colours. */
static void draw_hint (cairo_t *cr, const Projection *self, size_t cell, EvoCell value) {
  const gboolean numbered = self->view->palette->count > 2 || self->tiling->board.buttons != NULL;
  const EvoColour paper = self->view->palette->colours[0];
  const double aside = numbered ? 0.27 * self->unit : 0,
               radius = numbered || self->tiling->shape == EVO_TILE_DISC ? SMALL_HINT_RADIUS
                                                                         : HINT_RADIUS;
  const EvoPlace at = {middle_of (self, cell).x + aside, middle_of (self, cell).y + aside};
  if (self->view->hints_are_weights)
    evo_draw_rounded_square (cr, at.x, at.y, 1.7 * radius * self->unit, 0);
  else
    cairo_arc (cr, at.x, at.y, radius * self->unit, 0, 2 * G_PI);
  evo_draw_set_colour (cr, paper, 1);
  evo_draw_fill_preserve (cr);
  evo_draw_set_colour (cr, evo_colour_ink (paper), 1);
  cairo_set_line_width (cr, 0.035 * self->unit);
  evo_draw_stroke (cr);
  draw_number (cr, self, value, at, 1.25 * radius);
}

static void draw_each (cairo_t *cr, const Projection *self, const EvoPattern *pattern,
                       void (*draw) (cairo_t *, const Projection *, size_t, EvoCell),
                       gboolean with_zeros, EvoProgress *progress) {
  const EvoBoard *board = &self->tiling->board;
  g_autoptr (EvoGrid) values =
      evo_grid_new_from_window (pattern, &(EvoWindow){0, 0, board->columns, board->rows});
  const size_t count = evo_board_count_cells (board);
  for (size_t cell = 0; cell < count && evo_progress_continue (progress, cell, count); cell++)
    if ((with_zeros || values->cells[cell] != 0) && is_in_sight (self, cell))
      draw (cr, self, cell, values->cells[cell]);
}

void evo_tiles_draw (cairo_t *cr, const EvoView *view, EvoProgress *progress) {
  const Projection self = project (view);
  const double edges = (double) count_drawn_edges (&view->tiling->board),
               tiles = (double) evo_board_count_cells (&view->tiling->board),
               hints = view->hints != NULL ? tiles / 2 : 0;
  g_auto (EvoStages) stages = evo_stages_begin (progress, edges + tiles + hints);
  if (edges > 0 && evo_stages_next (&stages, edges))
    draw_edges (cr, &self, (size_t) edges, progress);
  draw_layer_names (cr, &self);
  if (evo_stages_next (&stages, tiles))
    draw_each (cr, &self, view->pattern, draw_tile, TRUE, progress);
  if (view->hints != NULL && evo_stages_next (&stages, hints))
    draw_each (cr, &self, view->hints, draw_hint, FALSE, progress);
}

void evo_tiles_outline (cairo_t *cr, const EvoView *view, size_t cell, gboolean faint) {
  const Projection self = project (view);
  const EvoColour paper = view->palette->colours[0];
  add_tile (cr, &self, cell);
  if (!faint) {
    evo_draw_outlined (cr, paper, CLAMP (0.07 * self.unit, 2 * view->density, 7 * view->density));
    return;
  }
  evo_draw_set_colour (cr, evo_colour_ink (paper), 0.5);
  cairo_set_line_width (cr, CLAMP (0.02 * self.unit, view->density, 2 * view->density));
  evo_draw_stroke (cr);
}
