#include "render/marks/evo-diamonds.h"

#include "render/colour/evo-draw.h"
#include "render/marks/evo-lattice.h"
#include "render/marks/evo-marks.h"

#include <math.h>

#define MAX_DIAMONDS 40000

/* In device pixels, so that an export of the screen has the same diamonds. */
#define LEAST_SPACING 36.0

unsigned evo_diamonds_count_levels (const EvoView *view) {
  const unsigned depth = evo_pattern_get_depth (view->pattern);
  if (depth == 0 || evo_pattern_get_step (view->pattern) <= 0 ||
      evo_pattern_is_sparse (view->pattern) ||
      !evo_stencil_is_plus (evo_pattern_get_stencil (view->pattern)))
    return 0;
  const double cell_log2 = evo_camera_get_cell_log2 (&view->camera, view->pattern);
  const double levels =
      ceil ((log2 (LEAST_SPACING) - cell_log2) / log2 (evo_pattern_get_radix (view->pattern)));
  return (unsigned) CLAMP (levels, 1, depth);
}

void evo_diamonds_draw (cairo_t *cr, const EvoView *view, EvoProgress *progress) {
  const unsigned levels = evo_diamonds_count_levels (view);
  if (levels == 0)
    return;
  const double cell_log2 = evo_camera_get_cell_log2 (&view->camera, view->pattern);
  g_autoptr (EvoPattern) earlier = evo_pattern_coarser (view->pattern, levels);

  /* A diamond reaches into sight from up to one cell of the earlier step away. */
  EvoView wider = *view;
  wider.pattern = earlier;
  const int margin = (int) MIN (evo_view_get_cell_pixels (&wider), EVO_FAR / 4);
  wider.width += 2 * margin;
  wider.height += 2 * margin;
  g_auto (EvoLattice) lattice = {0};
  if (!evo_lattice_init (&lattice, &wider, earlier, MAX_DIAMONDS) || lattice.size > margin + 1)
    return;

  const double radius = lattice.size - exp2 (cell_log2) / 2,
               line = CLAMP (lattice.size / 50, 1, 2.5);
  for (size_t i = 0; i < lattice.cells->rows * lattice.cells->columns; i++) {
    const EvoPlace at = evo_lattice_locate_index (&lattice, i);
    if (lattice.cells->cells[i] != 0)
      evo_marks_add_diamond (cr, view, (EvoPlace){at.x - margin, at.y - margin}, radius);
  }
  evo_draw_outlined_in_bands (cr, view->palette->colours[0], line, progress);
}
