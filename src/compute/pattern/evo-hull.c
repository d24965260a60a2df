/* The hull of a product is the sum of its factors' hulls. So it has the sides of each, and reaches
 * as far in any direction as they do together. */
#include "compute/pattern/evo-hull.h"

#include "compute/pattern/evo-pattern-private.h"

#define MOST_SCANNED_CELLS 65536 /* a larger seed counts as its rectangle */

typedef struct {
  slong x, y;
} Vector;

static void side_clear (void *side) {
  fmpz_clear (&((EvoSide *) side)->twice_limit);
}

static GArray *new_sides (void) {
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (EvoSide));
  g_array_set_clear_func (sides, side_clear);
  return sides;
}

static fmpz *add_side (GArray *sides, Vector normal) {
  g_array_append_vals (sides, &(EvoSide){normal.x, normal.y, 0}, 1);
  return &g_array_index (sides, EvoSide, sides->len - 1).twice_limit;
}

/* The first and the last cell of each row that is not 0, from top to bottom. */
static GArray *list_ends (const EvoGrid *grid, EvoCell modulus, Vector corner) {
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (Vector));
  for (size_t row = 0; row < grid->rows; row++) {
    size_t begin = 0, end = grid->columns;
    while (begin < end && evo_grid_get (grid, row, begin) % modulus == 0)
      begin++;
    while (begin < end && evo_grid_get (grid, row, end - 1) % modulus == 0)
      end--;
    const Vector found[] = {{corner.x + (slong) begin, corner.y + (slong) row},
                            {corner.x + (slong) end - 1, corner.y + (slong) row}};
    g_array_append_vals (ends, found, (guint) MIN (end - begin, 2));
  }
  return ends;
}

static GArray *list_stencil_ends (const EvoStencil *stencil, EvoCell modulus) {
  g_autoptr (EvoGrid) grid = evo_stencil_to_grid (stencil);
  return list_ends (
      grid, modulus,
      (Vector){-(slong) evo_stencil_reach_x (stencil), -(slong) evo_stencil_reach_y (stencil)});
}

static slong get_reach (const GArray *points, Vector normal) {
  slong most = 0;
  for (guint i = 0; i < points->len; i++) {
    const Vector point = g_array_index (points, Vector, i);
    const slong reach = point.x * normal.x + point.y * normal.y;
    most = i == 0 ? reach : MAX (most, reach);
  }
  return most;
}

/* Goes round the points, each time to the one that leaves no other outside. */
static void add_normals (const GArray *points, GArray *normals) {
  const Vector *first = (const Vector *) points->data, *from = first;
  while (points->len > 1) {
    const Vector *to = from;
    for (const Vector *point = first; point < first + points->len; point++) {
      const Vector edge = {to->x - from->x, to->y - from->y},
                   past = {point->x - to->x, point->y - to->y};
      const slong outward = past.x * edge.y - past.y * edge.x;
      if (to == from || outward > 0 || (outward == 0 && past.x * edge.x + past.y * edge.y > 0))
        to = point;
    }
    g_array_append_vals (normals, &(Vector){to->y - from->y, from->x - to->x}, 1);
    from = to;
    if (from == first)
      return;
  }
}

/* The normals to the sides of a rectangle, of every kind of rim, and of the stencil's hull. */
static GArray *list_normals (const GArray *stencil_ends) {
  static const Vector usual[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
  GArray *normals = g_array_new (FALSE, FALSE, sizeof (Vector));
  g_array_append_vals (normals, usual, G_N_ELEMENTS (usual));
  add_normals (stencil_ends, normals);
  return normals;
}

GArray *evo_hull_of_stencil (const EvoStencil *stencil, EvoCell modulus) {
  g_autoptr (GArray) ends = list_stencil_ends (stencil, modulus), normals = list_normals (ends);
  GArray *sides = new_sides ();
  for (guint i = 0; i < normals->len; i++)
    fmpz_set_si (add_side (sides, g_array_index (normals, Vector, i)),
                 2 * get_reach (ends, g_array_index (normals, Vector, i)));
  return sides;
}

static void get_rect_reach (const EvoRect *rect, Vector normal, fmpz *reach) {
  fmpz_mul_si (reach, &rect->x, normal.x);
  fmpz_add_si (reach, reach, -MAX (normal.x, 0) - MAX (normal.y, 0));
  fmpz_addmul_ui (reach, &rect->width, (ulong) MAX (normal.x, 0));
  fmpz_addmul_ui (reach, &rect->height, (ulong) MAX (normal.y, 0));
  (normal.y > 0 ? fmpz_addmul_ui : fmpz_submul_ui) (reach, &rect->y, (ulong) ABS (normal.y));
}

void evo_hull_add_rect (GArray *sides, const EvoRect *rect, EvoWrap edges) {
  static const Vector normals[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  for (size_t i = 0; i < G_N_ELEMENTS (normals); i++)
    if (edges & (normals[i].x != 0 ? EVO_WRAP_X : EVO_WRAP_Y)) {
      fmpz *limit = add_side (sides, normals[i]);
      get_rect_reach (rect, normals[i], limit);
      fmpz_mul_ui (limit, limit, 2);
      fmpz_add_ui (limit, limit, 1);
    }
}

static ulong get_twice_rim (const EvoStencil *stencil, EvoRim rim, Vector normal) {
  const slong across = ABS (normal.x), down = ABS (normal.y);
  if (rim == EVO_RIM_CELLS)
    return (across == 0 || down == 0) && !evo_stencil_is_hex (stencil) ? (ulong) (across + down)
                                                                       : 0;
  if (evo_stencil_is_hex (stencil))
    return 2 * (ulong) MAX (MAX (across, down), ABS (normal.x - normal.y));
  return 2 * (ulong) (evo_stencil_is_plus (stencil) ? MAX (across, down) : across + down);
}

/* The ends of the seed's rows, measured from the corner of its bounds. The list is empty unless
 * the pattern is an evolution of a small seed. */
static GArray *list_seed_ends (EvoPattern *pattern) {
  g_autoptr (EvoPattern) seed =
      evo_pattern_coarser (pattern, pattern->evolved ? pattern->depth : 0);
  if (!pattern->evolved || !evo_rect_is_within (&seed->bounds, MOST_SCANNED_CELLS))
    return g_array_new (FALSE, FALSE, sizeof (Vector));
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (seed, &seed->bounds);
  return list_ends (grid, pattern->modulus, (Vector){0, 0});
}

static void add_grown_sides (GArray *sides, EvoPattern *pattern, EvoRim rim, gboolean is_repeated) {
  g_autoptr (GArray) move = list_stencil_ends (&pattern->stencil, pattern->modulus),
                     normals = list_normals (move), seed = list_seed_ends (pattern);
  g_auto (EvoRect) core = {0};
  g_auto (fmpz) part = 0;
  g_array_set_size (seed, is_repeated ? 0 : seed->len);
  add_normals (seed, normals);
  evo_rect_set (&core, &pattern->bounds);
  fmpz_neg (&part, &pattern->growth);
  evo_stencil_grow (&pattern->stencil, &part, &core);
  for (guint i = 0; i < normals->len; i++) {
    const Vector normal = g_array_index (normals, Vector, i);
    fmpz *limit = add_side (sides, normal);
    get_rect_reach (seed->len > 0 ? &(EvoRect){core.x, core.y, 1, 1} : &core, normal, limit);
    fmpz_mul_si (&part, &pattern->growth, get_reach (move, normal) + get_reach (seed, normal));
    fmpz_add (limit, limit, &part);
    fmpz_add_si (limit, limit, get_reach (seed, normal)); /* its cells are growth + 1 apart */
    fmpz_mul_ui (limit, limit, 2);
    fmpz_add_ui (limit, limit, get_twice_rim (&pattern->stencil, rim, normal));
  }
}

GArray *evo_hull_of_pattern (EvoPattern *pattern, EvoRim rim) {
  GArray *sides = new_sides ();
  evo_hull_add_rect (sides, &pattern->bounds, pattern->wrap);
  if (rim == EVO_RIM_NONE || pattern->wrap == EVO_WRAP_BOTH)
    return sides;
  if (pattern->bounded)
    add_grown_sides (sides, evo_wrap_unroll (pattern), rim, pattern->wrap != EVO_WRAP_NONE);
  for (slong x = -1; pattern->is_cone && x <= 1; x += 2) {
    fmpz *limit = add_side (sides, (Vector){x, -1});
    evo_number_set_power (limit, pattern->modulus, (unsigned) MAX (pattern->step, 0));
    fmpz_mul_si (limit, limit, 2 * pattern->cone_reach[x > 0]);
    fmpz_add_ui (limit, limit, get_twice_rim (EVO_PLUS, rim, (Vector){x, -1}));
  }
  return sides;
}
