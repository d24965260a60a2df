/* Let F_d = L_(d−1), a Chebyshev polynomial in g. For a power s of p, and r from 0 to s,
 *
 *     F_(sm+r) = F_(s−r)·F_m(x^s, y^s) + F_r·F_(m+1)(x^s, y^s).
 *
 * So each digit of d in base s takes the pair F_m, F_(m+1) to the next such pair. */
#include "compute/evolution/evo-layer.h"

#include "compute/base/evo-prime.h"
#include "compute/base/evo-row.h"
#include "compute/evolution/evo-digit-recursion.h"
#include "compute/evolution/evo-power.h"
#include "compute/evolution/evo-spread-sum.h"
#include "compute/evolution/evo-stage.h"
#include "compute/pattern/evo-lights.h"

#include <flint/ulong_extras.h>
#include <stdlib.h>

typedef struct {
  EvoPattern base;
  fmpz d;
  GBytes *digits;     /* the lowest first */
  EvoPattern *top[2]; /* the pair above the highest digit: 0 and 1, or the ancestors of a focus */
} Layer;

/* F_m and F_(m+1), where m is d without its lowest `digit` digits. */
typedef struct {
  const Layer *layer;
  const EvoKernel *kernel;
  size_t digit;
} Pair;

/* Output buffers for a pair. cells[0] is NULL if only the second is wanted. */
typedef struct {
  EvoCell *cells[2];
  size_t stride;
} Target;

static gboolean is_top (Pair pair) {
  return pair.digit == g_bytes_get_size (pair.layer->digits);
}

static Pair get_parents (Pair pair) {
  return (Pair){pair.layer, pair.kernel, pair.digit + 1};
}

/* The kernel, F_(s−r) or F_r, by which `parent` (0 or 1) contributes to `member` (0 or 1). */
static EvoStage get_stage (Pair pair, size_t member, size_t parent) {
  const uint8_t *digits = g_bytes_get_data (pair.layer->digits, NULL);
  const size_t s = pair.kernel->rows, r = digits[pair.digit] + member;
  return evo_kernel_get_stage (pair.kernel, parent == 0 ? s - r : r, s);
}

/* A row lies under the diamonds of two rows of each parent. */
static void fill_member (Pair pair, size_t member, const EvoBlocks *blocks, const EvoCell *parents,
                         Target out) {
  const ptrdiff_t s = (ptrdiff_t) pair.kernel->rows;
  const size_t width = blocks->parents.width;
  g_autoptr (EvoSpreadSum) sum =
      evo_spread_sum_new (pair.kernel->p, s, blocks->left, blocks->width, 4, s - 1);
  for (size_t row = 0; row < blocks->height; row++) {
    const lldiv_t y = lldiv (blocks->top + (ptrdiff_t) row, s);
    for (size_t parent = 0; parent < 2; parent++) {
      const EvoCell *triangle = get_stage (pair, member, parent).triangle,
                    *upper = parents + (parent * blocks->parents.height + (size_t) y.quot) * width;
      evo_spread_sum_add (sum, upper, evo_triangle_row (triangle, s - 1 - y.rem), s - 1 - y.rem);
      evo_spread_sum_add (sum, upper + width, evo_triangle_row (triangle, y.rem - 1), y.rem - 1);
    }
    evo_spread_sum_take (sum, out.cells[member] + row * out.stride);
  }
}

static void fill_pair (Pair pair, const EvoWindow *at, Target out) {
  if (is_top (pair)) {
    for (size_t i = out.cells[0] == NULL; i < 2; i++)
      evo_pattern_fill (pair.layer->top[i], at, out.cells[i], out.stride);
    return;
  }
  g_auto (EvoBlocks) blocks = {0};
  evo_blocks_init (&blocks, at, (ptrdiff_t) pair.kernel->rows);
  const size_t count = blocks.parents.width * blocks.parents.height;
  g_autofree EvoCell *parents = g_new (EvoCell, 2 * count);
  fill_pair (get_parents (pair), &blocks.parents,
             (Target){{parents, parents + count}, blocks.parents.width});
  for (size_t i = out.cells[0] == NULL; i < 2; i++)
    fill_member (pair, i, &blocks, parents, out);
}

static void sample_pair (Pair pair, EvoLines columns, EvoLines rows, Target out) {
  if (is_top (pair)) {
    for (size_t i = out.cells[0] == NULL; i < 2; i++)
      evo_pattern_sample (pair.layer->top[i], columns, rows, out.cells[i], out.stride);
    return;
  }
  const EvoCell p = pair.kernel->p;
  g_auto (EvoCrossings) crossings = {0};
  evo_crossings_init (&crossings, columns, rows, (ptrdiff_t) pair.kernel->rows);
  const EvoLines across = evo_line_list_get (&crossings.parent_columns),
                 down = evo_line_list_get (&crossings.parent_rows);
  const size_t count = across.count * down.count;
  g_autofree EvoCell *parents = g_new0 (EvoCell, 2 * count),
                     *term = g_new (EvoCell, columns.count * rows.count);
  if (!evo_job_is_cancelled ())
    sample_pair (get_parents (pair), across, down,
                 (Target){{parents, parents + count}, across.count});
  for (size_t i = out.cells[0] == NULL; i < 2; i++) {
    if (evo_recursion_skip_sample (columns, rows, out.cells[i], out.stride))
      continue;
    evo_crossings_sample (&crossings, get_stage (pair, i, 0), p, parents, out.cells[i], out.stride);
    evo_crossings_sample (&crossings, get_stage (pair, i, 1), p, parents + count, term,
                          columns.count);
    for (size_t j = 0; j < rows.count; j++)
      evo_row_add (out.cells[i] + j * out.stride, columns.count, evo_factor (1, p),
                   term + j * columns.count, p);
  }
}

static EvoKernel *get_kernel (const EvoPattern *self) {
  return evo_kernel_get (self->modulus, EVO_PLUS, EVO_KERNEL_LAYERS);
}

static void layer_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride) {
  g_autoptr (EvoKernel) kernel = get_kernel (self);
  fill_pair ((Pair){(const Layer *) self, kernel, 0}, at, (Target){{NULL, out}, stride});
}

static void layer_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                          size_t stride) {
  g_autoptr (EvoKernel) kernel = get_kernel (self);
  sample_pair ((Pair){(const Layer *) self, kernel, 0}, columns, rows,
               (Target){{NULL, out}, stride});
}

/* The layer at the same relative depth in the octahedron of an earlier step. */
static EvoPattern *layer_coarser (EvoPattern *self, unsigned levels) {
  g_auto (fmpz) d = 0;
  evo_number_set_power (&d, self->modulus, levels);
  fmpz_fdiv_q (&d, &((Layer *) self)->d, &d);
  EvoPattern *coarser = evo_layer_new (self->modulus, &d);
  coarser->step = self->step - (int) levels;
  return coarser;
}

static void layer_finalize (EvoPattern *pattern) {
  Layer *self = (Layer *) pattern;
  fmpz_clear (&self->d);
  g_bytes_unref (self->digits);
  evo_pattern_unref (self->top[0]);
  evo_pattern_unref (self->top[1]);
}

/* Takes ownership of `digits`. The layer has no bounds or levels yet. */
static Layer *layer_alloc (const EvoPatternKind *kind, EvoCell p, GBytes *digits, EvoGrid *first,
                           EvoGrid *second) {
  Layer *self = evo_pattern_alloc (kind, sizeof (Layer), p);
  self->digits = digits;
  self->top[0] = evo_grid_to_pattern (first, p);
  self->top[1] = evo_grid_to_pattern (second, p);
  return self;
}

static EvoPattern *layer_focus (EvoPattern *pattern, const EvoRect *rect) {
  static const EvoPatternKind kind = {layer_fill, layer_sample, .finalize = layer_finalize};
  const Layer *self = (const Layer *) pattern;
  g_autoptr (EvoKernel) kernel = get_kernel (pattern);
  g_auto (EvoAncestors) ancestors = {0};
  evo_ancestors_init (&ancestors, rect, (unsigned) kernel->rows, 1);
  if (ancestors.stages >= g_bytes_get_size (self->digits))
    return evo_cutout_new (pattern, rect);
  g_autoptr (EvoGrid) first = evo_grid_new (ancestors.cells.height, ancestors.cells.width),
                      second = evo_grid_copy (first);
  fill_pair ((Pair){self, kernel, ancestors.stages}, &ancestors.cells,
             (Target){{first->cells, second->cells}, first->columns});
  g_autoptr (EvoPattern) below =
      &layer_alloc (&kind, pattern->modulus,
                    g_bytes_new_from_bytes (self->digits, 0, ancestors.stages), first, second)
           ->base;
  return evo_cutout_new (below, &ancestors.descendants);
}

gboolean evo_layer_check (EvoCell p, const fmpz *d, GError **error) {
  g_auto (fmpz) limit = 0;
  evo_number_set_power (&limit, 10, EVO_MAX_POWER_DIGITS);
  if (fmpz_sgn (d) < 0 || fmpz_cmp (d, &limit) > 0)
    return evo_refuse (error, _ ("the layer goes from 0 to 10^%d"), EVO_MAX_POWER_DIGITS);
  return evo_prime_require (p, _ ("a layer"), error) &&
         (p <= EVO_MAX_POWER_PRIME ||
          evo_refuse (error, _ ("a layer needs a prime up to %d"), EVO_MAX_POWER_PRIME));
}

EvoPattern *evo_layer_new (EvoCell p, const fmpz *d) {
  static const EvoPatternKind kind = {layer_fill, layer_sample, layer_coarser, layer_focus,
                                      .finalize = layer_finalize};
  const ulong s = n_pow (p, evo_kernel_max_steps (p, EVO_PLUS, EVO_KERNEL_LAYERS));
  g_autoptr (EvoGrid) zero = evo_grid_new_single (0), one = evo_grid_new_single (1);
  Layer *self = layer_alloc (&kind, p, evo_stage_list_digits (d, 1, s), zero, one);
  fmpz_set (&self->d, d);

  EvoPattern *base = &self->base;
  base->bounded = TRUE;
  base->depth = evo_layer_get_step (p, d) - 1;
  fmpz_set (&base->growth, d);
  evo_rect_set_small (&base->bounds, 0, 0, 1, 1);
  evo_stencil_grow (EVO_PLUS, d, &base->bounds);
  return base;
}

unsigned evo_layer_get_step (EvoCell p, const fmpz *d) {
  return fmpz_is_zero (d) ? 1 : (unsigned) fmpz_flog_ui (d, p) + 1;
}

/* Slice z of the octahedron g₃^(q−1), or its lights within that slice. */
static EvoGrid *make_slice (EvoCell p, slong q, slong z, gboolean lights) {
  const EvoWindow all = {-q, -q, (size_t) (2 * q + 1), (size_t) (2 * q + 1)};
  if (ABS (z) >= q)
    return evo_grid_new (all.height, all.width);
  g_autoptr (EvoPattern) layer = evo_layer_new (p, &(fmpz){q - 1 - ABS (z)}),
                         lit = evo_lights_new (layer);
  return evo_grid_new_from_window (lights ? lit : layer, &all);
}

uint64_t evo_layer_count_solid_lights (EvoCell p, unsigned step, EvoProgress *progress) {
  const slong q = (slong) n_pow (p, step);
  uint64_t lit = 0;
  for (slong z = -q; z <= q && evo_progress_continue (progress, (ulong) (z + q), (ulong) (2 * q));
       z++) {
    g_autoptr (EvoGrid)
        within = make_slice (p, q, z, TRUE),
        above = make_slice (p, q, z + 1, FALSE), below = make_slice (p, q, z - 1, FALSE),
        beside = evo_grid_add (above, below, 1, p), lights = evo_grid_add (within, beside, 1, p);
    lit += evo_row_count (lights->cells, lights->rows * lights->columns);
  }
  return lit;
}
