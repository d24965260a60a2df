#include "compute/curve/evo-curve.h"

#define NAMED_POINTS 4

static EvoProjective normalise (const EvoFq *fq, EvoElement x, EvoElement y, EvoElement z) {
  EvoElement last = z != 0 ? z : y;
  if (last == 0)
    last = x;
  return (EvoProjective){evo_fq_divide (fq, x, last), evo_fq_divide (fq, y, last),
                         evo_fq_divide (fq, z, last)};
}

static EvoElement add_three (const EvoFq *fq, EvoElement x, EvoElement y, EvoElement z) {
  return evo_fq_add (fq, evo_fq_add (fq, x, y), z);
}

EvoProjective evo_curve_get_trivial (EvoCell p, size_t index) {
  const EvoProjective points[] = {{p - 1U, 1, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
  return points[index];
}

gboolean evo_curve_contains (EvoCell p, EvoCell a, EvoCell b) {
  const uint64_t x = a, y = b;
  return a != 0 && b != 0 && (x * y * (x + y + 1) + x + y) % p == 0;
}

gboolean evo_curve_check_point (EvoCell p, EvoCell a, EvoCell b, GError **error) {
  if (evo_curve_contains (p, a, b))
    return TRUE;
  g_autoptr (GString) some = g_string_new (NULL);
  for (unsigned i = 0, found = 0; i < (unsigned) p * p && found < NAMED_POINTS; i++)
    if (evo_curve_contains (p, (EvoCell) (i / p), (EvoCell) (i % p)))
      g_string_append_printf (some, "%s%u,%u", found++ > 0 ? "; " : "", i / p, i % p);
  if (some->len == 0)
    return evo_refuse (error,
                       _ ("mod %u the curve has only trivial points, which have no pattern; try a "
                          "larger field: -p %u --field 2 --wave 0,1"),
                       p, p);
  return evo_refuse (error,
                     _ ("(%u, %u) is not a non-trivial point of the curve mod %u; these are: %s"),
                     a, b, p, some->str);
}

EvoProjective evo_curve_to_weierstrass (const EvoFq *fq, EvoProjective point) {
  return normalise (fq, point.z, point.x,
                    evo_fq_negate (fq, add_three (fq, point.x, point.y, point.z)));
}

EvoProjective evo_curve_from_weierstrass (const EvoFq *fq, EvoProjective point) {
  return normalise (fq, point.y, evo_fq_negate (fq, add_three (fq, point.x, point.y, point.z)),
                    point.x);
}

/* With X = a + 1/a, Y = b + 1/b and W = a/b + b/a, it is (−XY − 3, W·(X − Y) − X²Y + 1). */
EvoProjective evo_curve_to_isogenous (const EvoFq *fq, EvoProjective point) {
  if (evo_curve_is_trivial (point))
    return (EvoProjective){0, 1, 0};
  const EvoElement a = point.x, b = point.y, x = evo_fq_add (fq, a, evo_fq_divide (fq, 1, a)),
                   y = evo_fq_add (fq, b, evo_fq_divide (fq, 1, b)),
                   w = evo_fq_add (fq, evo_fq_divide (fq, a, b), evo_fq_divide (fq, b, a)),
                   minus_xy = evo_fq_negate (fq, evo_fq_multiply (fq, x, y));
  return (EvoProjective){evo_fq_subtract (fq, minus_xy, 3U % fq->p),
                         add_three (fq, evo_fq_multiply (fq, w, evo_fq_subtract (fq, x, y)),
                                    evo_fq_multiply (fq, x, minus_xy), 1),
                         1};
}

/* The slope of the line through two points of the Weierstrass form. That of the tangent is
 * (3u² + 2u − v)/(2v + u + 1). */
static EvoElement find_slope (const EvoFq *fq, EvoProjective one, EvoProjective other) {
  const EvoElement u = one.x, v = one.y;
  if (u != other.x)
    return evo_fq_divide (fq, evo_fq_subtract (fq, other.y, v), evo_fq_subtract (fq, other.x, u));
  const EvoElement factor = evo_fq_add (fq, add_three (fq, u, u, u), 2U % fq->p);
  return evo_fq_divide (fq, evo_fq_subtract (fq, evo_fq_multiply (fq, u, factor), v),
                        add_three (fq, evo_fq_add (fq, v, v), u, 1));
}

/* The chord and tangent, on the Weierstrass form. */
EvoProjective evo_curve_add (const EvoFq *fq, EvoProjective one, EvoProjective other) {
  const EvoProjective first = evo_curve_to_weierstrass (fq, one),
                      second = evo_curve_to_weierstrass (fq, other);
  if (first.z == 0 || second.z == 0)
    return first.z == 0 ? other : one;
  if (evo_projective_equal (one, evo_curve_negate (fq, other)))
    return evo_curve_get_trivial (fq->p, 0);

  const EvoElement slope = find_slope (fq, first, second);
  const EvoElement u = evo_fq_subtract (fq, evo_fq_multiply (fq, slope, evo_fq_add (fq, slope, 1)),
                                        add_three (fq, first.x, second.x, 1));
  const EvoElement v =
      evo_fq_add (fq, first.y, evo_fq_multiply (fq, slope, evo_fq_subtract (fq, u, first.x)));
  return evo_curve_negate (fq, evo_curve_from_weierstrass (fq, (EvoProjective){u, v, 1}));
}

EvoProjective evo_curve_negate (const EvoFq *fq, EvoProjective point) {
  return normalise (fq, point.y, point.x, point.z);
}

EvoProjective evo_curve_multiply (const EvoFq *fq, EvoProjective point, unsigned times) {
  EvoProjective sum = evo_curve_get_trivial (fq->p, 0);
  for (; times > 0; times /= 2, point = evo_curve_add (fq, point, point))
    if (times % 2 == 1)
      sum = evo_curve_add (fq, sum, point);
  return sum;
}

char *evo_curve_describe_point (const EvoFq *fq, EvoProjective point) {
  if (evo_projective_equal (point, evo_curve_get_trivial (fq->p, 0)))
    return g_strdup ("(−1:1:0)");
  if (evo_curve_is_trivial (point))
    return g_strdup_printf ("(%u:%u:%u)", point.x, point.y, point.z);
  g_autofree char *a = evo_fq_describe_element (fq, point.x),
                  *b = evo_fq_describe_element (fq, point.y);
  return g_strdup_printf ("(%s, %s)", a, b);
}

/* The paper's Corollary 3.11 has the T of the first two flips the other way round. */
const EvoSymmetry evo_symmetries[] = {
    {N_ ("Leave as it is"), {{1, 0}, {0, 1}}, 0},
    {N_ ("Quarter turn anticlockwise"), {{0, -1}, {1, 0}}, 1},
    {N_ ("Half turn"), {{-1, 0}, {0, -1}}, 2},
    {N_ ("Quarter turn clockwise"), {{0, 1}, {-1, 0}}, 3},
    {N_ ("Flip left and right"), {{-1, 0}, {0, 1}}, 1},
    {N_ ("Flip top and bottom"), {{1, 0}, {0, -1}}, 3},
    {N_ ("Flip about the rising diagonal"), {{0, 1}, {1, 0}}, 0},
    {N_ ("Flip about the falling diagonal"), {{0, -1}, {-1, 0}}, 2},
};

gboolean evo_symmetry_is_flip (const EvoSymmetry *self) {
  return self->matrix[0][0] * self->matrix[1][1] < self->matrix[0][1] * self->matrix[1][0];
}

EvoProjective evo_symmetry_add (const EvoSymmetry *self, const EvoFq *fq, EvoProjective point) {
  return evo_curve_add (fq, evo_symmetry_is_flip (self) ? evo_curve_negate (fq, point) : point,
                        evo_curve_get_trivial (fq->p, self->trivial));
}

static char *write_sum (const EvoFq *fq, EvoProjective one, const char *sign, EvoProjective other) {
  g_autofree char *first = evo_curve_describe_point (fq, one),
                  *second = evo_curve_describe_point (fq, other);
  return g_strjoin (" ", first, sign, second, NULL);
}

gboolean evo_curve_step_add (const EvoFq *fq, EvoProjective from, EvoProjective other,
                             EvoCurveStep *step, GError **error) {
  if (evo_curve_is_node (fq->p, from) || evo_curve_is_node (fq->p, other))
    return evo_refuse (error, _ ("The node is not in the group, so it cannot be added"));
  *step = (EvoCurveStep){from, evo_curve_add (fq, from, other),
                         .sum = write_sum (fq, from, "+", other)};
  return TRUE;
}

EvoCurveStep evo_curve_step_to_multiple (const EvoFq *fq, EvoProjective from, EvoProjective base,
                                         unsigned times) {
  g_autofree char *name = evo_curve_describe_point (fq, base);
  return (EvoCurveStep){from, evo_curve_multiply (fq, base, times),
                        .sum = g_strdup_printf ("%u · %s", times, name)};
}

EvoCurveStep evo_curve_step_turn (const EvoFq *fq, EvoProjective from,
                                  const EvoSymmetry *symmetry) {
  if (evo_curve_is_node (fq->p, from))
    return (EvoCurveStep){from, from, NULL, symmetry};
  const EvoProjective trivial = evo_curve_get_trivial (fq->p, symmetry->trivial);
  char *sum = evo_symmetry_is_flip (symmetry) ? write_sum (fq, trivial, "−", from)
                                              : write_sum (fq, from, "+", trivial);
  return (EvoCurveStep){from, evo_symmetry_add (symmetry, fq, from), sum, symmetry};
}
