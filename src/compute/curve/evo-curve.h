/* The curve g = 0 over F_q, as the cubic E: x²y + xy² + xyz + xz² + yz² = 0.
 *
 * Its identity is (−1:1:0), which with (1:0:0), (0:1:0) and (0:0:1) makes the four trivial points.
 * Every other point is (a:b:1) with a and b not 0, and gives the infinite quiet pattern a^i·b^j. */
#pragma once

#include "compute/curve/evo-fq.h"

/* A projective point, scaled so that its last non-zero coordinate is 1. */
typedef struct {
  EvoElement x, y, z;
} EvoProjective;

static inline gboolean evo_projective_equal (EvoProjective one, EvoProjective other) {
  return one.x == other.x && one.y == other.y && one.z == other.z;
}

static inline gboolean evo_curve_is_trivial (EvoProjective point) {
  return point.x == 0 || point.z == 0;
}

#define EVO_TRIVIAL_POINTS 4

/* The multiples of (0:1:0), from the identity on. */
EvoProjective evo_curve_get_trivial (EvoCell p, size_t index);

/* The discriminant is −15. */
static inline gboolean evo_curve_is_singular (EvoCell p) {
  return 15 % p == 0;
}

/* The node of a singular curve: (−1, −1) mod 3, and (1, 1) mod 5. */
static inline EvoProjective evo_curve_get_node (EvoCell p) {
  return p == 3 ? (EvoProjective){2, 2, 1} : (EvoProjective){1, 1, 1};
}

static inline gboolean evo_curve_is_node (EvoCell p, EvoProjective point) {
  return evo_curve_is_singular (p) && evo_projective_equal (point, evo_curve_get_node (p));
}

/* Whether (a, b), two residues mod p, is a non-trivial point of the curve. */
gboolean evo_curve_contains (EvoCell p, EvoCell a, EvoCell b);

/* Refuses a point that is not a non-trivial one of the curve, naming some that are. */
gboolean evo_curve_check_point (EvoCell p, EvoCell a, EvoCell b, GError **error);

/* The isomorphism with v² + uv + v = u³ + u², and its inverse. */
EvoProjective evo_curve_to_weierstrass (const EvoFq *fq, EvoProjective point);
EvoProjective evo_curve_from_weierstrass (const EvoFq *fq, EvoProjective point);

/* The isogeny onto y² + xy + y = x³ + x² − 10x − 10, the paper's E′. Its kernel is the trivial
 * points, so it forgets how a pattern is turned. */
EvoProjective evo_curve_to_isogenous (const EvoFq *fq, EvoProjective point);

/* The group law, for any point but a node. */
EvoProjective evo_curve_add (const EvoFq *fq, EvoProjective one, EvoProjective other);
EvoProjective evo_curve_negate (const EvoFq *fq, EvoProjective point);
EvoProjective evo_curve_multiply (const EvoFq *fq, EvoProjective point, unsigned times);

/* "(3, 6)" or "(t³, t⁻⁵)", or for a trivial point "(0:1:0)". */
char *evo_curve_describe_point (const EvoFq *fq, EvoProjective point);

/* A symmetry of the square, as a map of the plane in which j runs up, and as the map P ↦ ±P + T. */
typedef struct {
  const char *title; /* to be translated */
  int matrix[2][2];  /* takes (i, j) to where it goes */
  size_t trivial;    /* the index of T; P is negated if the determinant is −1 */
} EvoSymmetry;

#define EVO_SYMMETRIES 8
extern const EvoSymmetry evo_symmetries[EVO_SYMMETRIES];

gboolean evo_symmetry_is_flip (const EvoSymmetry *self);

/* The point whose pattern is the turned or flipped one, found by the group law. */
EvoProjective evo_symmetry_add (const EvoSymmetry *self, const EvoFq *fq, EvoProjective point);

/* A step from one point to another, with the sum that leads there. */
typedef struct {
  EvoProjective from, to;
  char *sum; /* such as "(3, 6) + (0:1:0)", or NULL for none; the caller frees it */
  const EvoSymmetry *turning; /* or NULL */
} EvoCurveStep;

/* Refuses a node. */
gboolean evo_curve_step_add (const EvoFq *fq, EvoProjective from, EvoProjective other,
                             EvoCurveStep *step, GError **error);
EvoCurveStep evo_curve_step_to_multiple (const EvoFq *fq, EvoProjective from, EvoProjective base,
                                         unsigned times);
/* A node stays where it is, with no sum. */
EvoCurveStep evo_curve_step_turn (const EvoFq *fq, EvoProjective from, const EvoSymmetry *symmetry);
