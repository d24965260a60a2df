#include "render/marks/evo-dots.h"

#include "compute/pattern/evo-nonzero-cells.h"
#include "render/colour/evo-draw.h"
#include "render/view/evo-level.h"

#include <math.h>

#define MAX_DOTS 4000
#define MAX_SEARCHED_CELLS (1 << 23)
#define MOST_DOTTED 0.04 /* the share of a pattern that dots for stray cells may cover */

/* In `colour`, or in their own colours if that is 0. `cells` may be NULL. */
static void draw_dots (cairo_t *cr, const EvoView *view, const GArray *cells, EvoColour colour,
                       double alpha) {
  const double side = round (EVO_DOT_PIXELS * view->density);
  for (guint i = 0; cells != NULL && i < cells->len; i++) {
    const EvoNonzeroCell *cell = &g_array_index (cells, EvoNonzeroCell, i);
    double x = 0, y = 0;
    evo_view_locate (view, &cell->at, &x, &y);
    evo_draw_set_colour (cr, colour != 0 ? colour : view->palette->colours[cell->value], alpha);
    cairo_rectangle (cr, round (x - side / 2), round (y - side / 2), side, side);
    evo_draw_fill (cr);
  }
}

void evo_dots_draw_listed (cairo_t *cr, const EvoView *view, const EvoPattern *pattern,
                           double alpha) {
  g_autoptr (GArray) cells =
      evo_view_get_cell_pixels (view) < 1 ? evo_nonzero_cells_list (pattern, MAX_DOTS) : NULL;
  draw_dots (cr, view, cells, 0, alpha);
}

void evo_dots_draw_strays (cairo_t *cr, const EvoView *view, EvoPattern *pattern,
                           EvoColour colour) {
  const EvoLevel level = evo_level_choose (pattern, &view->camera);
  g_auto (EvoRect) sight = {0};
  evo_view_get_sight (view, pattern, &sight);
  if (level.kind != EVO_LEVEL_SAMPLED || level.coarser > 0 ||
      !evo_rect_is_within (&sight, MAX_SEARCHED_CELLS))
    return;
  const double room =
      MOST_DOTTED * evo_view_count_pixels (view, &sight) / pow (EVO_DOT_PIXELS * view->density, 2);
  const size_t limit = (size_t) MIN (room, MAX_DOTS);
  g_autoptr (GArray) cells = evo_nonzero_cells_list (pattern, limit);
  if (cells == NULL)
    cells = evo_nonzero_cells_search (pattern, &sight, limit);
  draw_dots (cr, view, cells, colour, 1);
}
