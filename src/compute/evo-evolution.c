/* One multiplication f(x^s, y^s)·K, with s = p^k and K = g^(s−1), takes k steps. It lays a copy
 * of the diamond K on each cell of f. So the s×s block of cells between four neighbouring cells
 * of f, its parents, depends on those alone, and a window needs only a window of f that is s times
 * smaller. The diagonals of the block cut it into four triangles, each under two diamonds. */
#include "compute/evo-evolution.h"

#include "compute/evo-grid.h"
#include "compute/evo-kernel.h"
#include "compute/evo-part.h"
#include "compute/evo-pattern-private.h"
#include "compute/evo-prime.h"
#include "compute/evo-row.h"

#include <flint/ulong_extras.h>
#include <string.h>

typedef struct {
  EvoPattern base; /* its source is the seed */
  unsigned steps;
} Evolution;

/* One multiplication, and what it starts from. */
typedef struct {
  const EvoPattern *seed;
  const EvoKernel *kernel;
  unsigned steps; /* of the result */
} Level;

static unsigned jump_of (Level level) {
  return MIN (level.steps, evo_kernel_max_steps (level.kernel->p));
}

static ptrdiff_t stride_of (Level level) {
  return (ptrdiff_t) n_pow (level.kernel->p, jump_of (level));
}

static Level parent_of (Level level) {
  return (Level){level.seed, level.kernel, level.steps - jump_of (level)};
}

/* Sets the block that a coordinate lies in, and returns its place in that block. */
static ptrdiff_t locate (fmpz *block, const fmpz *coordinate, ptrdiff_t s) {
  const ulong place = fmpz_fdiv_ui (coordinate, (ulong) s);
  fmpz_fdiv_q_ui (block, coordinate, (ulong) s);
  return (ptrdiff_t) place;
}

/* The places begin..end−1 of a block, across or down. */
typedef struct {
  ptrdiff_t begin, end;
} Span;

/* The part of block i that a window covers, if it starts at `offset` in block 0. */
static Span span_of (ptrdiff_t i, ptrdiff_t s, ptrdiff_t offset, size_t length) {
  return (Span){MAX (offset - i * s, 0), MIN (offset + (ptrdiff_t) length - i * s, s)};
}

/* A parent, and the row of its diamond that crosses a row of the block, from the block's edge. */
typedef struct {
  EvoFactor parent;
  const EvoCell *row;
} Term;

static void fill_run (EvoCell *out, Span wanted, Span run, Term u, Term v, EvoCell p) {
  const ptrdiff_t begin = MAX (run.begin, wanted.begin), end = MIN (run.end, wanted.end);
  if (begin < end)
    evo_row_combine (out + (begin - wanted.begin), (size_t) (end - begin), u.parent, u.row + begin,
                     v.parent, v.row + begin, p);
}

static void fill_block (const EvoKernel *kernel, ptrdiff_t s, const EvoCell parents[4], Span across,
                        Span down, EvoCell *out, size_t stride) {
  const EvoCell p = kernel->p;
  if ((parents[0] | parents[1] | parents[2] | parents[3]) == 0) {
    for (ptrdiff_t b = down.begin; b < down.end; b++, out += stride)
      memset (out, 0, (size_t) (across.end - across.begin) * sizeof *out);
    return;
  }

  EvoFactor factors[4];
  for (size_t i = 0; i < 4; i++)
    factors[i] = evo_factor (parents[i], p);
  for (ptrdiff_t b = down.begin; b < down.end; b++, out += stride) {
    const EvoCell *upper = evo_kernel_row (kernel, s - 1 - b);
    const EvoCell *lower = evo_kernel_row (kernel, b - 1);
    const Term top_left = {factors[0], upper}, top_right = {factors[1], upper - s};
    const Term bottom_left = {factors[2], lower}, bottom_right = {factors[3], lower - s};
    const ptrdiff_t near = MIN (b, s - b), far = s - near;
    fill_run (out, across, (Span){0, near}, top_left, bottom_left, p);
    if (b == near)
      fill_run (out, across, (Span){near, far}, top_left, top_right, p);
    else
      fill_run (out, across, (Span){near, far}, bottom_left, bottom_right, p);
    fill_run (out, across, (Span){far, s}, top_right, bottom_right, p);
  }
}

static void fill_level (Level level, const EvoWindow *at, EvoCell *out, size_t stride) {
  if (level.steps == 0) {
    evo_pattern_fill (level.seed, at, out, stride);
    return;
  }
  const ptrdiff_t s = stride_of (level);
  g_auto (EvoWindow) above = {0};
  const ptrdiff_t left = locate (&above.x, &at->x, s), top = locate (&above.y, &at->y, s);
  above.width = evo_count_parts ((size_t) left + at->width, (size_t) s) + 1;
  above.height = evo_count_parts ((size_t) top + at->height, (size_t) s) + 1;
  g_autofree EvoCell *parents = g_new0 (EvoCell, above.width * above.height);
  fill_level (parent_of (level), &above, parents, above.width);

  for (ptrdiff_t j = 0; j + 1 < (ptrdiff_t) above.height; j++) {
    const Span down = span_of (j, s, top, at->height);
    const EvoCell *upper = parents + (size_t) j * above.width, *lower = upper + above.width;
    EvoCell *row = out + (size_t) (j * s + down.begin - top) * stride;
    for (ptrdiff_t i = 0; i + 1 < (ptrdiff_t) above.width; i++) {
      const Span across = span_of (i, s, left, at->width);
      const EvoCell four[] = {upper[i], upper[i + 1], lower[i], lower[i + 1]};
      fill_block (level.kernel, s, four, across, down, row + (i * s + across.begin - left), stride);
    }
  }
}

/* A sampled line: the index of its first parent line, and its place between that and the next. */
typedef struct {
  size_t parent;
  ptrdiff_t place;
} Descent;

static Descent *find_parents (EvoLines lines, ptrdiff_t s, EvoLineList *parents) {
  Descent *descents = g_new (Descent, lines.count);
  g_auto (fmpz) block = 0;
  evo_line_list_init (parents, 2 * lines.count);
  for (size_t i = 0; i < lines.count; i++) {
    descents[i].place = locate (&block, &lines.at[i], s);
    descents[i].parent = evo_line_list_add_run (parents, &block, 2);
  }
  return descents;
}

static void sample_row (const EvoKernel *kernel, ptrdiff_t s, ptrdiff_t b, const EvoCell *top,
                        const EvoCell *bottom, const Descent *columns, size_t count, EvoCell *out) {
  const EvoCell *upper = evo_kernel_row (kernel, s - 1 - b),
                *lower = evo_kernel_row (kernel, b - 1);
  /* For sum < 2^25 and p < 2^12, sum·reciprocal/2^40 rounds down to ⌊sum/p⌋. */
  const uint64_t p = kernel->p, reciprocal = ((uint64_t) 1 << 40) / p + 1;
  for (size_t c = 0; c < count; c++) {
    const size_t i = columns[c].parent;
    const ptrdiff_t a = columns[c].place;
    const int falling = a + b < s ? top[i] * upper[a] : bottom[i + 1] * lower[a - s];
    const int rising = a >= b ? top[i + 1] * upper[a - s] : bottom[i] * lower[a];
    const uint64_t sum = (uint64_t) falling + (uint64_t) rising;
    out[c] = (EvoCell) (sum - (sum * reciprocal >> 40) * p);
  }
}

static void sample_level (Level level, EvoLines columns, EvoLines rows, EvoCell *out,
                          size_t stride) {
  if (level.steps == 0) {
    evo_pattern_sample (level.seed, columns, rows, out, stride);
    return;
  }
  const ptrdiff_t s = stride_of (level);
  g_auto (EvoLineList) across = {0}, down = {0};
  g_autofree Descent *of_column = find_parents (columns, s, &across);
  g_autofree Descent *of_row = find_parents (rows, s, &down);
  g_autofree EvoCell *parents = g_new (EvoCell, across.count * down.count);
  sample_level (parent_of (level), evo_line_list_get (&across), evo_line_list_get (&down), parents,
                across.count);

  for (size_t j = 0; j < rows.count; j++) {
    const EvoCell *top = parents + of_row[j].parent * across.count;
    sample_row (level.kernel, s, of_row[j].place, top, top + across.count, of_column, columns.count,
                out + j * stride);
  }
}

static unsigned steps_of (const EvoPattern *self) {
  return ((const Evolution *) self)->steps;
}

static void evolution_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out,
                            size_t stride) {
  g_autoptr (EvoKernel) kernel = evo_kernel_get (self->modulus);
  fill_level ((Level){self->source, kernel, steps_of (self)}, at, out, stride);
}

static void evolution_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                              size_t stride) {
  g_autoptr (EvoKernel) kernel = evo_kernel_get (self->modulus);
  sample_level ((Level){self->source, kernel, steps_of (self)}, columns, rows, out, stride);
}

static EvoPattern *evolution_coarser (EvoPattern *self, unsigned levels) {
  return evo_evolution_new (self->source, steps_of (self) - levels);
}

/* Go up until one block is as large as the rectangle. Then 3×3 cells are all its ancestors. */
static EvoPattern *evolution_focus (EvoPattern *self, const EvoRect *rect) {
  const fmpz *side = fmpz_cmp (&rect->width, &rect->height) > 0 ? &rect->width : &rect->height;
  const unsigned steps = fmpz_sgn (side) > 0 ? (unsigned) fmpz_clog_ui (side, self->modulus) : 0;
  if (steps >= steps_of (self))
    return evo_cutout_new (self, rect);

  g_auto (fmpz) s = 0;
  g_auto (EvoWindow) ancestors = {.width = 3, .height = 3};
  g_auto (EvoRect) local = {0};
  evo_number_set_power (&s, self->modulus, steps);
  evo_rect_set (&local, rect);
  fmpz_fdiv_qr (&ancestors.x, &local.x, &rect->x, &s);
  fmpz_fdiv_qr (&ancestors.y, &local.y, &rect->y, &s);

  g_autoptr (EvoPattern) earlier = evo_pattern_coarser (self, steps);
  g_autoptr (EvoGrid) grid = evo_grid_new_from_window (earlier, &ancestors);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, self->modulus);
  g_autoptr (EvoPattern) evolved = evo_evolution_new (seed, steps);
  return evo_cutout_new (evolved, &local);
}

/* Cells first..last move to first·q..last·q, and their diamonds reach q−1 further. */
static void evolve_span (fmpz *start, fmpz *length, const fmpz *q) {
  fmpz_sub_ui (start, start, 1);
  fmpz_mul (start, start, q);
  fmpz_add_ui (start, start, 1);
  fmpz_add_ui (length, length, 1);
  fmpz_mul (length, length, q);
  fmpz_sub_ui (length, length, 1);
}

EvoPattern *evo_evolution_new (EvoPattern *seed, unsigned steps) {
  static const EvoPatternKind kind = {evolution_fill, evolution_sample, evolution_coarser,
                                      evolution_focus, NULL};
  if (steps == 0)
    return evo_pattern_ref (seed);
  g_assert (evo_is_prime (seed->modulus));

  Evolution *self = evo_pattern_derive (&kind, sizeof (Evolution), seed);
  self->steps = steps;
  self->base.step += (int) steps;
  self->base.depth = steps;
  self->base.sparse = FALSE;
  self->base.evolved = TRUE;

  g_auto (fmpz) q = 0;
  evo_number_set_power (&q, seed->modulus, steps);
  evolve_span (&self->base.bounds.x, &self->base.bounds.width, &q);
  evolve_span (&self->base.bounds.y, &self->base.bounds.height, &q);
  return &self->base;
}

EvoPattern *evo_evolution_new_single (EvoCell p, EvoCell k0, unsigned steps) {
  g_autoptr (EvoGrid) grid = evo_grid_new_single (k0);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p);
  return evo_evolution_new (seed, steps);
}

/* A walk of p−1 moves that ends where it began makes some 2m real ones. They can be placed in
 * C(p−1, 2m) ≡ 1 ways and chosen in C(2m, m)², so c_p = Σ C(2m, m)² over 2m < p. */
EvoCell evo_evolution_centre (EvoCell p) {
  ulong binomial = 1, sum = 1;
  for (ulong m = 1; 2 * m < p; m++) {
    binomial = binomial * (4 * m - 2) * n_invmod (m, p) % p;
    sum += binomial * binomial;
  }
  return (EvoCell) (sum % p);
}
