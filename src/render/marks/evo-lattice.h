/* The cells that a view shows, one by one, for what is drawn with cairo. */
#pragma once

#include "render/view/evo-view.h"

#include <cairo.h>

typedef struct {
  EvoGrid *cells;
  gboolean hexagonal, turned;
  EvoPlace first;       /* the middle of the first cell, in pixels */
  double size;          /* of a cell */
  double width, height; /* of the view */
} EvoLattice;

/* Reads `pattern`, which has the scale of the view's own. FALSE if there are no cells in sight, or
 * more than `most_cells`. */
gboolean evo_lattice_init (EvoLattice *self, const EvoView *view, const EvoPattern *pattern,
                           uint64_t most_cells);
void evo_lattice_clear (EvoLattice *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoLattice, evo_lattice_clear)

EvoPlace evo_lattice_locate (const EvoLattice *self, size_t row, size_t column);
/* The same, for an index into its cells. */
EvoPlace evo_lattice_locate_index (const EvoLattice *self, size_t index);

/* Saves `cr`, and gives it coordinates in which the squares are upright. */
void evo_lattice_save_upright (const EvoLattice *self, cairo_t *cr);

/* Adds a hexagon to the path, or only its first few sides if `sides` is below 6. */
void evo_lattice_add_hexagon (cairo_t *cr, EvoPlace middle, double size, int sides);

/* Strokes the lines between the cells, in the colour and width that are set. Hexagons of 0 get
 * lines only with `around_zeros`; squares always do. */
void evo_lattice_draw_lines (const EvoLattice *self, cairo_t *cr, gboolean around_zeros,
                             EvoProgress *progress);

typedef struct {
  gboolean with_zeros;
  gboolean cleared; /* each stands on a patch of its cell's colour, which hides any line there */
} EvoNumbering;

void evo_lattice_draw_numbers (const EvoLattice *self, cairo_t *cr, const EvoPalette *palette,
                               EvoNumbering how, EvoProgress *progress);
