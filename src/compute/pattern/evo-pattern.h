/* A pattern: a value mod k in each cell of the infinite grid. It is asked for a window and never
 * built, so it may have more cells than any machine can hold.
 *
 * Patterns are immutable, and any thread may read one. Making one is quick unless its
 * constructor says otherwise: the work is done by whoever asks for cells. */
#pragma once

#include "compute/base/evo-parallel.h"
#include "compute/base/evo-rect.h"

typedef struct EvoPattern EvoPattern;

typedef enum {
  EVO_WRAP_NONE = 0,
  EVO_WRAP_X = 1, /* the left and right edges are joined */
  EVO_WRAP_Y = 2,
  EVO_WRAP_BOTH = EVO_WRAP_X | EVO_WRAP_Y,
} EvoWrap;

/* Coordinates of columns or of rows, strictly ascending. */
typedef struct {
  const fmpz *at;
  size_t count;
} EvoLines;

typedef struct {
  EvoPoint at;
  EvoCell value;
} EvoNonzeroCell;

#define EVO_MAX_STENCIL_SIDE 15

/* What one click adds, as a plain value; see evo-stencil.h. A zeroed one is the plus. Weights are
 * reduced where they are used. */
typedef struct {
  uint8_t rows, columns;
  EvoCell weights[EVO_MAX_STENCIL_SIDE * EVO_MAX_STENCIL_SIDE]; /* row by row */
} EvoStencil;

EvoPattern *evo_pattern_ref (EvoPattern *self);
void evo_pattern_unref (EvoPattern *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoPattern, evo_pattern_unref)

/* Makes `*slot` a reference to `pattern`, and unrefs its old value. Either may be NULL. */
void evo_pattern_set (EvoPattern **slot, EvoPattern *pattern);

EvoCell evo_pattern_get_modulus (const EvoPattern *self);

/* Every cell outside the bounds is 0. NULL for an infinite pattern. */
const EvoRect *evo_pattern_get_bounds (const EvoPattern *self);

/* What to show first: the bounds, or a typical part of an infinite pattern. */
const EvoRect *evo_pattern_get_home (const EvoPattern *self);

/* Which edges of the bounds are joined, so that a click reaches round. */
EvoWrap evo_pattern_get_wrap (const EvoPattern *self);

/* What a click on the pattern adds. Derived patterns, such as its evolution and lights, inherit
 * it. */
const EvoStencil *evo_pattern_get_stencil (const EvoPattern *self);

/* The factor p by which each level is coarser than the last. It is usually the modulus, but not for
 * a composite one, or where the values classify the cells of another pattern. */
EvoCell evo_pattern_get_radix (const EvoPattern *self);

/* A primitive root mod p whose discrete logarithms vary slowly from cell to cell, or 0 if none is
 * known. */
EvoCell evo_pattern_get_log_base (const EvoPattern *self);

/* The step n: the seed's cells lie p^n apart. The camera measures in cells of the seed. */
int evo_pattern_get_step (const EvoPattern *self);

/* Whether the seed's cells lie equally far apart in both, so that one camera suits them both. */
gboolean evo_pattern_has_same_scale (const EvoPattern *self, const EvoPattern *other);

/* How many coarser levels there are. */
unsigned evo_pattern_get_depth (const EvoPattern *self);

/* Whether the coarsest level holds every non-zero cell, as with the lights of an evolution. */
gboolean evo_pattern_is_sparse (const EvoPattern *self);

/* Whether it is the uncropped evolution of its coarsest level, by at least one step. */
gboolean evo_pattern_is_evolved (const EvoPattern *self);

/* How many times the bounds have grown by the stencil's reach since the last crop. With the hex
 * stencil, two corners of the bounds are empty to that depth. */
const fmpz *evo_pattern_get_growth (const EvoPattern *self);

/* Puts cell (x + i, y + j) of the window in out[j·stride + i]. */
void evo_pattern_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride);

/* Puts the cell where column i and row j cross in out[j·stride + i]. */
void evo_pattern_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                         size_t stride);

EvoCell evo_pattern_get_cell (const EvoPattern *self, const EvoPoint *at);

/* The same picture in less detail: its cell (i, j) stands at (i, j)·p^levels of this one.
 * For an evolution it is an earlier step. `levels` is at most the depth. */
EvoPattern *evo_pattern_coarser (EvoPattern *self, unsigned levels);

/* The cells of `rect`, moved so that its corner is (0, 0). What all windows in the rectangle have
 * in common is computed here, once, so asking for them costs the same at any depth. */
EvoPattern *evo_pattern_focus (EvoPattern *self, const EvoRect *rect);

/* A crop: the cells of `rect`, where they are; it becomes the bounds. */
EvoPattern *evo_crop_new (EvoPattern *source, const EvoRect *rect);

/* A crop whose edges are joined. In the wrapped directions `source` must repeat `period`, at least
 * as far as a click reaches. */
EvoPattern *evo_wrap_new (EvoPattern *source, const EvoRect *period, EvoWrap wrap);

/* The repeating source of a wrapped pattern, or else the pattern itself. Not a new reference. */
EvoPattern *evo_wrap_unroll (EvoPattern *pattern);

/* The cells of `rect`, moved so that its corner is (0, 0). It has no coarser levels. */
EvoPattern *evo_cutout_new (EvoPattern *source, const EvoRect *rect);

/* The whole pattern, with its cell (0, 0) moved to `to`. It has no coarser levels. */
EvoPattern *evo_shift_new (EvoPattern *source, const EvoPoint *to);
