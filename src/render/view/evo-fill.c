/* The largest rectangle of a given shape inside a convex outline. Its size is a concave function of
 * where its middle is, so a search by thirds finds it. */
#include "compute/pattern/evo-hull.h"
#include "render/view/evo-view.h"

#include <math.h>

#define THIRDS 40
#define PULL 1e-3 /* a slight preference for the middle of the view, which settles a tie */

/* How many times the view's size would fit, with its middle so far from where it is. */
static double measure (const EvoView *view, const GArray *edges, EvoPlace shift) {
  double least = INFINITY;
  for (guint i = 0; i < edges->len; i++) {
    const EvoEdge edge = g_array_index (edges, EvoEdge, i);
    const double depth = edge.depth - (view->width / 2.0 + shift.x) * edge.across -
                         (view->height / 2.0 + shift.y) * edge.down;
    least = fmin (least,
                  2 * depth / (fabs (edge.across) * view->width + fabs (edge.down) * view->height));
  }
  return least;
}

/* Moves y of `shift` to its best value, and returns the score there. With `across` it moves x, and
 * searches y afresh for each x that it tries. */
static double search (const EvoView *view, const GArray *edges, EvoPlace *shift, gboolean across) {
  double *place = across ? &shift->x : &shift->y, scores[2] = {0};
  double high = (across ? view->width : view->height) / 2.0, low = -high;
  for (int round = 0; round < THIRDS; round++) {
    const double third = (high - low) / 3;
    for (int side = 0; side < 2; side++) {
      *place = low + (side + 1) * third;
      scores[side] = across ? search (view, edges, shift, FALSE)
                            : measure (view, edges, *shift) -
                                  PULL * hypot (shift->x, shift->y) / (view->width + view->height);
    }
    low += scores[0] < scores[1] ? third : 0;
    high -= scores[0] < scores[1] ? 0 : third;
  }
  return scores[1];
}

static void fill_outline (EvoView *self, EvoPattern *level, const EvoRect *cells) {
  g_autoptr (GArray) sides =
      evo_hull_of_pattern (level, self->style == EVO_STYLE_CELLS ? EVO_RIM_CELLS : EVO_RIM_FACES);
  if (cells != NULL)
    evo_hull_add_rect (sides, cells, EVO_WRAP_BOTH);
  g_autoptr (GArray) edges = evo_view_locate_sides (self, level, sides);
  g_auto (fmpq) factor = EVO_FRACTION_ZERO;
  EvoPlace shift = {0};
  search (self, edges, &shift, TRUE);
  shift = (EvoPlace){round (shift.x), round (shift.y)};
  const double scale = measure (self, edges, shift) * (1 - 1e-6);
  if (!(scale > 0) || (scale > 1 && level != self->pattern))
    return;
  evo_camera_pan (&self->camera, -shift.x, -shift.y);
  evo_fraction_set_double (&factor, (float) scale);
  fmpq_mul (&self->camera.unit, &self->camera.unit, &factor);
}

/* An earlier step that stands in for small cells is a little smaller than the pattern. */
void evo_view_fill (EvoView *self, const EvoRect *cells) {
  const EvoRect *home = evo_pattern_get_home (self->pattern);
  evo_camera_fit (&self->camera, self->pattern, cells != NULL ? cells : home, self->width,
                  self->height);
  fill_outline (self, self->pattern,
                cells == NULL && evo_pattern_get_bounds (self->pattern) == NULL ? home : cells);
  const unsigned coarser = evo_level_settle (evo_view_choose_level (self, 0)).coarser;
  g_autoptr (EvoPattern) shown = evo_pattern_coarser (self->pattern, coarser);
  if (coarser > 0 && evo_pattern_get_bounds (shown) != NULL)
    fill_outline (self, shown, NULL);
}
