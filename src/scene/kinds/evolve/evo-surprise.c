#include "scene/kinds/evolve/evo-surprise.h"

#include "scene/kinds/evolve/evo-kind-steps.h"

#include <math.h>

#define CELLS_ACROSS 700.0 /* about so many, where each can be seen */
#define FRAME_SIDE 1024
#define TILES_ACROSS 2e4 /* at least so many, where a style can use them all */

typedef struct {
  EvoStyle style;
  gboolean has_own_move;
  EvoCell primes[8]; /* ending with 0 */
  const char *schemes[8];
} Look;

static const Look looks[] = {
    {EVO_STYLE_QUILT, FALSE, {5, 7, 11, 13}, {"kilim", "gilt", "porcelain", "glacier", "night"}},
    {EVO_STYLE_QUILT, FALSE, {3, 7, 17, 19, 23, 31}, {"kilim", "dusk", "porcelain", "colorblind"}},
    {EVO_STYLE_TILES, FALSE, {2, 2, 3, 5}, {"dusk", "glacier", "gilt", "porcelain"}},
    {EVO_STYLE_STARS, FALSE, {13, 31, 101, 257, 1009}, {"nebula", "glacier", "gilt"}},
    {EVO_STYLE_CELLS, TRUE, {2, 2, 3}, {"night", "ember", "gilt", "glacier", "porcelain"}},
    {EVO_STYLE_CELLS, TRUE, {2, 3, 5}, {"night", "kilim", "dusk", "paper"}},
};

/* A random grid that has the symmetries of a square, and is not all 0. With `fills` it is a
 * diamond, which fills the frame once it is turned. */
static EvoGrid *make_symmetric (GRand *random, int reach, EvoCell p, gboolean fills) {
  EvoGrid *grid = evo_grid_new ((size_t) reach * 2 + 1, (size_t) reach * 2 + 1);
  for (int y = -reach; y <= reach; y++)
    for (int x = -reach; x <= reach; x++) {
      const size_t row = (size_t) (reach - MAX (abs (x), abs (y))),
                   column = (size_t) (reach - MIN (abs (x), abs (y))),
                   at = (size_t) (y + reach) * grid->columns + (size_t) (x + reach);
      const gboolean is_first = at == row * grid->columns + column, is_tip = y == -reach && x == 0;
      if (!fills || abs (x) + abs (y) <= reach)
        grid->cells[at] = is_first ? (EvoCell) g_rand_int_range (random, is_tip ? 1 : 0, p)
                                   : evo_grid_get (grid, row, column);
    }
  return grid;
}

/* The length of a list that ends with 0 or NULL, and whose items have `size` bytes. */
static int count_until_zero (const void *list, size_t size) {
  static const char zeros[sizeof (void *)];
  int count = 0;
  while (memcmp ((const char *) list + (size_t) count * size, zeros, size) != 0)
    count++;
  return count;
}

/* Frames the middle of a turned pattern, out to so many cells of the seed. */
static void frame (EvoScene *scene, int middle, double reach) {
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.width = view.height = FRAME_SIDE;
  fmpq_set_si (&view.camera.x, middle, 1);
  fmpq_set_si (&view.camera.y, middle, 1);
  evo_fraction_set_double (&view.camera.unit, (float) (2 * reach / FRAME_SIDE));
  evo_scene_set_view (scene, &view);
}

EvoScene *evo_surprise_new (GRand *random) {
  const Look *look = &looks[g_rand_int_range (random, 0, G_N_ELEMENTS (looks))];
  const EvoCell p =
      look->primes[g_rand_int_range (random, 0, count_until_zero (look->primes, sizeof (EvoCell)))];
  EvoScene *scene = evo_scene_new (&evo_kind_steps, p);
  EvoStepsParameters *steps = evo_scene_as_steps (scene);
  scene->style = look->style;
  scene->turned = !look->has_own_move;
  scene->colouring.scheme =
      evo_scheme_find (look->schemes[g_rand_int_range (
                           random, 0, count_until_zero (look->schemes, sizeof (char *)))],
                       NULL);
  const int reach = look->style == EVO_STYLE_STARS ? 0 : g_rand_int_range (random, 0, 3);
  steps->seed = make_symmetric (random, reach, p, scene->turned);
  if (look->style == EVO_STYLE_STARS)
    frame (scene, 0, pow (p, g_rand_double_range (random, -0.3, 0)));
  else if (scene->turned && reach > 0)
    frame (scene, reach, reach + 1);
  double across = (double) steps->seed->columns + 1;
  if (look->has_own_move) {
    g_autoptr (EvoGrid) move = make_symmetric (random, g_rand_int_range (random, 1, 3), p, FALSE);
    evo_stencil_set_grid (&scene->stencil, move, NULL);
    across += (double) move->columns - 3;
  }
  steps->step = (unsigned) (look->has_own_move ? floor (log (CELLS_ACROSS / across) / log (p))
                                               : ceil (log (TILES_ACROSS / across) / log (p)));
  return scene;
}
