/* Where two colours merely met, a viewer that smooths edges would let the background through as a
 * hairline. So each colour also reaches a little way under its neighbours that are drawn later. */
#include "render/marks/evo-outlines.h"

#include "render/colour/evo-draw.h"

#define BLEED 0.3 /* of a cell */

/* The most pieces in one path: libxml2, and so librsvg, refuses an attribute of over 10 MB. */
#define MOST_PIECES 30000

/* For squares, in cells from the first one's top left corner. For hexagons, a cell and its
 * neighbour, or the same cell twice. */
typedef struct {
  float left, top, right, bottom;
} Piece;

typedef struct {
  const EvoLattice *lattice;
  const EvoPalette *palette;
  GArray *pieces[EVO_MAX_MODULUS];
  size_t count; /* of all the pieces */
} Layers;

static EvoCell value_at (const Layers *self, gssize row, gssize column) {
  const EvoGrid *cells = self->lattice->cells;
  if (row < 0 || column < 0 || row >= (gssize) cells->rows || column >= (gssize) cells->columns)
    return 0;
  const EvoCell value = evo_grid_get (cells, (size_t) row, (size_t) column);
  return self->palette->colours[value] != self->palette->colours[0] ? value : 0;
}

static void add (Layers *self, EvoCell value, double left, double top, double right,
                 double bottom) {
  const Piece piece = {(float) left, (float) top, (float) right, (float) bottom};
  if (self->pieces[value] == NULL)
    self->pieces[value] = g_array_new (FALSE, FALSE, sizeof piece);
  g_array_append_val (self->pieces[value], piece);
  self->count++;
}

/* Extends a run under the later colours in the row above (`side` −1) or below (`side` 1). */
static void add_bleeds (Layers *self, EvoCell value, gssize row, gssize begin, gssize end,
                        gssize side) {
  const double top = (double) row + (side > 0 ? 1 : -BLEED);
  for (gssize left = begin, right = begin; left < end; left = ++right) {
    while (right < end && value_at (self, row + side, right) > value)
      right++;
    if (right > left)
      add (self, value, (double) left, top, (double) right, top + BLEED);
  }
}

static void add_runs (Layers *self, gssize row) {
  for (gssize begin = 0, end = 0; begin < (gssize) self->lattice->cells->columns; begin = end) {
    const EvoCell value = value_at (self, row, begin);
    for (end++; value != 0 && value_at (self, row, end) == value;)
      end++;
    if (value == 0)
      continue;
    add (self, value, (double) begin - (value_at (self, row, begin - 1) > value ? BLEED : 0),
         (double) row, (double) end + (value_at (self, row, end) > value ? BLEED : 0),
         (double) row + 1);
    add_bleeds (self, value, row, begin, end, -1);
    add_bleeds (self, value, row, begin, end, 1);
  }
}

static void add_hexagons (Layers *self, gssize row) {
  EvoTerm terms[EVO_MAX_TERMS];
  const size_t count = evo_stencil_list (EVO_HEX, 2, terms);
  for (gssize column = 0; column < (gssize) self->lattice->cells->columns; column++) {
    const EvoCell value = value_at (self, row, column);
    for (const EvoTerm *term = terms; value != 0 && term < terms + count; term++)
      if ((term->dx == 0 && term->dy == 0) ||
          value_at (self, row + term->dy, column + term->dx) > value)
        add (self, value, (double) column, (double) row, (double) (column + term->dx),
             (double) (row + term->dy));
  }
}

static void add_to_path (cairo_t *cr, const EvoLattice *lattice, Piece piece) {
  const double size = lattice->size;
  if (!lattice->hexagonal) {
    const double left = lattice->first.x + (piece.left - 0.5) * size,
                 right = lattice->first.x + (piece.right - 0.5) * size;
    const double top = lattice->first.y + (piece.top - 0.5) * size,
                 bottom = lattice->first.y + (piece.bottom - 0.5) * size;
    /* By its corners, which neighbours round alike, and not by its width. */
    cairo_move_to (cr, left, top);
    cairo_line_to (cr, right, top);
    cairo_line_to (cr, right, bottom);
    cairo_line_to (cr, left, bottom);
    cairo_close_path (cr);
    return;
  }
  /* A hexagon of half the size, halfway to the neighbour, covers the side that they share. */
  const EvoPlace one = evo_lattice_locate (lattice, (size_t) piece.top, (size_t) piece.left),
                 other = evo_lattice_locate (lattice, (size_t) piece.bottom, (size_t) piece.right);
  evo_lattice_add_hexagon (cr, (EvoPlace){(one.x + other.x) / 2, (one.y + other.y) / 2},
                           piece.left == piece.right && piece.top == piece.bottom ? size : size / 2,
                           6);
}

/* Where a path ends, the next begins a row earlier, or a seam would show between them. */
static void fill_pieces (cairo_t *cr, const EvoLattice *lattice, const GArray *pieces,
                         EvoProgress *progress) {
  const Piece *all = &g_array_index (pieces, Piece, 0);
  size_t start = 0;
  for (size_t i = 0; i < pieces->len && evo_progress_continue (progress, i, pieces->len); i++) {
    if (i - start == MOST_PIECES) {
      evo_draw_fill (cr);
      const float top = all[i].top;
      while (i - start > MOST_PIECES / 2 && all[i].top > top - 2)
        i--;
      start = i;
    }
    add_to_path (cr, lattice, all[i]);
  }
  evo_draw_fill (cr);
}

void evo_outlines_fill (cairo_t *cr, const EvoLattice *lattice, const EvoPalette *palette,
                        EvoProgress *progress) {
  g_autofree Layers *self = g_new0 (Layers, 1);
  self->lattice = lattice;
  self->palette = palette;
  for (gssize row = 0; row < (gssize) lattice->cells->rows; row++)
    (lattice->hexagonal ? add_hexagons : add_runs) (self, row);
  g_auto (EvoStages) stages = evo_stages_begin (progress, (double) self->count);
  evo_lattice_save_upright (lattice, cr);
  for (size_t value = 1; value < palette->count; value++) {
    g_autoptr (GArray) pieces = self->pieces[value];
    if (pieces == NULL || !evo_stages_next (&stages, pieces->len))
      continue;
    evo_draw_set_colour (cr, palette->colours[value], 1);
    fill_pieces (cr, lattice, pieces, progress);
  }
  cairo_restore (cr);
}
