#include "scene/kinds/evolve/evo-surprise.h"

#include "render/raster/evo-paint.h"
#include "scene/evo-kinds.h"
#include "scene/evo-scene-build.h"
#include "scene/kinds/evolve/evo-kind-steps.h"

#include <math.h>

#define CELLS_ACROSS 700.0 /* at most so many, where each is to be seen */
#define FACES_ACROSS 2e4   /* at least so many, where a style can use them all */
#define FRAME_SIDE 1024
#define MOST_TRIES 12 /* for each that is wanted */

#define SKETCH_SIDE 48
#define SKETCH_PIXELS ((size_t) SKETCH_SIDE * SKETCH_SIDE)
#define MOST_FLAT 0.35           /* the share of a sketch's pixels that may be like the next */
#define LEAST_CONTRAST 20        /* the standard deviation of its greys, out of 255 */
#define MOST_LIKENESS 0.6        /* the correlation of two sketches */
#define MOST_FAMILY_LIKENESS 0.9 /* the same, when all are to be like a given scene */

#define PICK(random, list) ((list)[g_rand_int_range (random, 0, G_N_ELEMENTS (list))])

/* The primes and the schemes that suit each style, in the order of EvoStyle. One that is listed
 * twice is picked twice as often. */
static const struct {
  EvoCell primes[6];
  const char *schemes[6];
} looks[EVO_STYLES] = {
    {{2, 2, 2, 3, 3, 5}, {"night", "ember", "gilt", "glacier", "porcelain", "kilim"}},
    {{2, 2, 3, 3, 5, 5}, {"dusk", "glacier", "gilt", "porcelain", "dusk", "ember"}},
    {{2, 3, 5, 7, 11, 13}, {"kilim", "gilt", "porcelain", "glacier", "night", "dusk"}},
    {{3, 5, 7, 11, 13, 23}, {"kilim", "gilt", "porcelain", "glacier", "ember", "kilim"}},
    {{13, 61, 101, 127, 151, 251}, {"nebula", "glacier", "gilt", "nebula", "glacier", "dusk"}},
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

/* The same with the symmetries of a hexagon, which keep a cell's distance from the middle. */
static EvoGrid *make_hexagonal (GRand *random, int reach, EvoCell p) {
  EvoGrid *grid = evo_grid_new ((size_t) reach * 2 + 1, (size_t) reach * 2 + 1);
  EvoCell rings[5];
  for (size_t i = 0; i < G_N_ELEMENTS (rings); i++)
    rings[i] = (EvoCell) g_rand_int_range (random, (int) i == reach * reach, p);
  for (int y = -reach; y <= reach; y++)
    for (int x = -reach; x <= reach; x++)
      if (abs (x + y) <= reach)
        evo_grid_set (grid, (size_t) ((ptrdiff_t) y + reach), (size_t) ((ptrdiff_t) x + reach),
                      rings[x * x + x * y + y * y]);
  return grid;
}

/* Wrapped, such a seed gives a tile that is symmetric about its own middle. */
static EvoGrid *move_middle_to_corner (const EvoGrid *square) {
  const size_t side = square->rows;
  EvoGrid *moved = evo_grid_new (side, side);
  for (size_t k = 0; k < side * side; k++)
    moved->cells[k] = evo_grid_get (square, (k / side + side / 2) % side, (k + side / 2) % side);
  return moved;
}

/* Cells and tiles always get the plus. A name of NULL stands for a random symmetric move. */
static void choose_move (GRand *random, EvoScene *scene) {
  static const char *const names[] = {"plus", "plus", "plus", "hex", "hex", "hex", NULL, NULL};
  const char *name = scene->style <= EVO_STYLE_TILES ? "plus" : PICK (random, names);
  g_autoptr (EvoGrid) own = make_symmetric (random, 1, scene->modulus, FALSE);
  if (name != NULL)
    scene->stencil = evo_stencil_find (name)->stencil;
  else
    evo_stencil_set_grid (&scene->stencil, own, NULL);
}

/* Most are evolutions, of which some are wrapped. */
static void choose_pattern (GRand *random, EvoScene *scene) {
  const EvoCell p = scene->modulus;
  const gboolean is_plus = evo_stencil_is_plus (&scene->stencil),
                 is_hex = evo_stencil_is_hex (&scene->stencil);
  const int reach = g_rand_int_range (random, 0, 3), sort = g_rand_int_range (random, 0, 8);
  const double across = 2.0 * (reach + (double) evo_stencil_reach (&scene->stencil)),
               steps = scene->style == EVO_STYLE_CELLS
                           ? floor (log (CELLS_ACROSS / across) / log (p))
                           : ceil (log (FACES_ACROSS / across) / log (p));
  EvoStepsParameters *own = evo_scene_as_steps (scene);
  own->step = (unsigned) steps;
  own->wrap = sort < 2 && !is_hex && reach > 0 ? EVO_WRAP_BOTH : EVO_WRAP_NONE;
  scene->turned = is_plus && own->wrap == EVO_WRAP_NONE;
  own->seed =
      is_hex ? make_hexagonal (random, reach, p) : make_symmetric (random, reach, p, scene->turned);
  if (own->wrap != EVO_WRAP_NONE) {
    g_autoptr (EvoGrid) centred = own->seed;
    own->seed = move_middle_to_corner (centred);
  }
  if (sort == 2 && is_plus && scene->style != EVO_STYLE_TILES) {
    evo_scene_set_kind (scene, evo_kinds_find ("layer", NULL));
    evo_scene_set_number (scene, "layer",
                          &(fmpz){(slong) (pow (p, steps) * g_rand_int_range (random, 2, 4) / 4)});
  }
}

/* A hexagon is shown whole, and anything else fills the frame. */
static gboolean frame (EvoScene *scene, EvoView *view) {
  g_autoptr (EvoPattern) clicks = NULL;
  if (!evo_scene_validate (scene, NULL) || !evo_scene_make_view (scene, &clicks, view, NULL))
    return FALSE;
  view->width = view->height = FRAME_SIDE;
  evo_view_fill (view, NULL);
  if (view->camera.hexagonal) /* which is 1.58 times as wide as the largest square in it */
    fmpq_mul (&view->camera.unit, &view->camera.unit, &(fmpq){5, 3});
  if (evo_pattern_get_wrap (view->pattern) == EVO_WRAP_NONE)
    evo_scene_set_view (scene, view);
  return TRUE;
}

/* The greys of a small picture, less their mean, as a vector of length 1. NULL if it is flat. */
static double *sketch (EvoView *view) {
  EvoColour pixels[SKETCH_PIXELS];
  g_autofree double *greys = g_new (double, SKETCH_PIXELS);
  double mean = 0, squares = 0, flat = 0, covered = 0;
  evo_view_resize (view, SKETCH_SIDE, SKETCH_SIDE);
  evo_paint (view, evo_level_settle (evo_view_choose_level (view, 0)), 1, pixels, NULL);
  for (size_t k = 0; k < SKETCH_PIXELS; k++) {
    greys[k] = 255 * evo_colour_to_oklab (pixels[k]).lightness;
    mean += greys[k] / SKETCH_PIXELS;
  }
  for (size_t k = 0; k < SKETCH_PIXELS; k++) {
    const gboolean is_outside = view->camera.hexagonal && pixels[k] == pixels[0];
    greys[k] = is_outside ? 0 : greys[k] - mean;
    squares += greys[k] * greys[k];
    covered += !is_outside;
    flat += k > SKETCH_SIDE && !is_outside && fabs (greys[k] - greys[k - 1]) < 3 &&
            fabs (greys[k] - greys[k - SKETCH_SIDE]) < 3;
  }
  if (flat > MOST_FLAT * covered || squares < LEAST_CONTRAST * LEAST_CONTRAST * covered ||
      covered < SKETCH_PIXELS / 3.0)
    return NULL;
  for (size_t k = 0; k < SKETCH_PIXELS; k++)
    greys[k] /= sqrt (squares);
  return g_steal_pointer (&greys);
}

static gboolean has_twin (const double *greys, const GPtrArray *sketches, double most_likeness) {
  for (guint i = 0; i < sketches->len; i++) {
    double likeness = 0;
    for (size_t k = 0; k < SKETCH_PIXELS; k++)
      likeness += greys[k] * ((const double *) sketches->pdata[i])[k];
    if (fabs (likeness) > most_likeness)
      return TRUE;
  }
  return FALSE;
}

static EvoScene *make_up (GRand *random, EvoStyle style, const EvoScene *like) {
  const gboolean keeps_prime = like != NULL && g_rand_boolean (random);
  EvoScene *scene = evo_scene_new (
      &evo_kind_steps, keeps_prime ? like->modulus : PICK (random, looks[style].primes));
  scene->style = style;
  scene->colouring.scheme = like != NULL && g_rand_int_range (random, 0, 4) > 0
                                ? like->colouring.scheme
                                : evo_scheme_find (PICK (random, looks[style].schemes), NULL);
  if (like != NULL)
    scene->stencil = like->stencil;
  else
    choose_move (random, scene);
  choose_pattern (random, scene);
  if (style == EVO_STYLE_RELIEF)
    scene->grain = (EvoOptional){.given = TRUE, .value = g_rand_int_range (random, 25, 45) / 100.0};
  return scene;
}

GPtrArray *evo_surprises_deal (GRand *random, const EvoScene *like, guint count,
                               EvoProgress *progress) {
  /* The styles take turns, or else those that are least often flat would crowd out the others. */
  static const EvoStyle styles[] = {EVO_STYLE_QUILT, EVO_STYLE_RELIEF, EVO_STYLE_STARS,
                                    EVO_STYLE_QUILT, EVO_STYLE_TILES,  EVO_STYLE_RELIEF,
                                    EVO_STYLE_QUILT, EVO_STYLE_CELLS,  EVO_STYLE_RELIEF};
  GPtrArray *scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_scene_unref);
  g_autoptr (GPtrArray) sketches = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < MOST_TRIES * count && scenes->len < count &&
                    evo_progress_continue (progress, scenes->len, count);
       i++) {
    g_autoptr (EvoScene) scene = make_up (
        random,
        like != NULL ? like->style
                     : styles[(scenes->len + i / (2 * MOST_TRIES)) % G_N_ELEMENTS (styles)],
        like);
    g_auto (EvoView) view = EVO_VIEW_INIT;
    g_autofree double *greys = frame (scene, &view) ? sketch (&view) : NULL;
    if (greys == NULL ||
        has_twin (greys, sketches, like != NULL ? MOST_FAMILY_LIKENESS : MOST_LIKENESS))
      continue;
    g_ptr_array_add (sketches, g_steal_pointer (&greys));
    g_ptr_array_add (scenes, g_steal_pointer (&scene));
  }
  return scenes;
}
