#include "compute/pattern/evo-pattern-private.h"

#include <string.h>

void *evo_pattern_alloc (const EvoPatternKind *kind, size_t size, EvoCell modulus) {
  g_assert (modulus >= 2 && modulus <= EVO_MAX_MODULUS);
  EvoPattern *self = g_malloc0 (size);
  self->kind = kind;
  self->modulus = self->radix = modulus;
  return self;
}

void *evo_pattern_derive (const EvoPatternKind *kind, size_t size, EvoPattern *source) {
  EvoPattern *self = evo_pattern_alloc (kind, size, source->modulus);
  self->source = evo_pattern_ref (source);
  self->bounded = source->bounded;
  self->radix = source->radix;
  self->log_base = source->log_base;
  self->sparse = source->sparse;
  self->step = source->step;
  self->depth = source->depth;
  self->stencil = source->stencil;
  fmpz_set (&self->growth, &source->growth);
  evo_rect_set (&self->bounds, &source->bounds);
  return self;
}

EvoPattern *evo_pattern_ref (EvoPattern *self) {
  evo_owners_add (&self->owners);
  return self;
}

void evo_pattern_unref (EvoPattern *self) {
  while (self != NULL && evo_owners_remove (&self->owners)) {
    EvoPattern *source = self->source;
    if (self->kind->finalize != NULL)
      self->kind->finalize (self);
    evo_rect_clear (&self->bounds);
    fmpz_clear (&self->growth);
    g_free (self);
    self = source;
  }
}

void evo_pattern_set (EvoPattern **slot, EvoPattern *pattern) {
  G_GNUC_UNUSED g_autoptr (EvoPattern) old = *slot;
  *slot = pattern != NULL ? evo_pattern_ref (pattern) : NULL;
}

EvoCell evo_pattern_get_modulus (const EvoPattern *self) {
  return self->modulus;
}

const EvoRect *evo_pattern_get_bounds (const EvoPattern *self) {
  return self->bounded ? &self->bounds : NULL;
}

const EvoRect *evo_pattern_get_home (const EvoPattern *self) {
  static const EvoRect around_origin = {-10, -10, 21, 21};
  return evo_rect_is_empty (&self->bounds) ? &around_origin : &self->bounds;
}

EvoWrap evo_pattern_get_wrap (const EvoPattern *self) {
  return self->wrap;
}

EvoCell evo_pattern_get_radix (const EvoPattern *self) {
  return self->radix;
}

EvoCell evo_pattern_get_log_base (const EvoPattern *self) {
  return self->log_base;
}

int evo_pattern_get_step (const EvoPattern *self) {
  return self->step;
}

gboolean evo_pattern_has_same_scale (const EvoPattern *self, const EvoPattern *other) {
  return self->step == other->step && (self->step == 0 || self->radix == other->radix);
}

unsigned evo_pattern_get_depth (const EvoPattern *self) {
  return self->depth;
}

gboolean evo_pattern_is_sparse (const EvoPattern *self) {
  return self->sparse;
}

gboolean evo_pattern_is_evolved (const EvoPattern *self) {
  return self->evolved;
}

const fmpz *evo_pattern_get_growth (const EvoPattern *self) {
  return &self->growth;
}

const EvoStencil *evo_pattern_get_stencil (const EvoPattern *self) {
  return &self->stencil;
}

/* The columns, or the rows, of a request that lie inside the bounds: begin..end−1 of `count`. */
typedef struct {
  size_t begin, end, count;
} Inside;

static Inside run_inside (const fmpz *first, size_t count, const fmpz *start, const fmpz *length) {
  g_auto (fmpz) begin = 0, end = 0;
  fmpz_sub (&begin, start, first);
  fmpz_add (&end, &begin, length);
  return (Inside){evo_number_clamp (&begin, count), evo_number_clamp (&end, count), count};
}

static Inside lines_inside (EvoLines lines, const fmpz *start, const fmpz *length) {
  g_auto (fmpz) end = 0;
  fmpz_add (&end, start, length);
  Inside inside = {0, lines.count, lines.count};
  while (inside.begin < inside.end && fmpz_cmp (&lines.at[inside.begin], start) < 0)
    inside.begin++;
  while (inside.begin < inside.end && fmpz_cmp (&lines.at[inside.end - 1], &end) >= 0)
    inside.end--;
  return inside;
}

/* Zeroes the cells outside the bounds. Returns the first cell inside, or NULL if there is none. */
static EvoCell *zero_outside (Inside columns, Inside rows, EvoCell *out, size_t stride) {
  for (size_t j = 0; j < rows.count; j++) {
    EvoCell *row = out + j * stride;
    if (j < rows.begin || j >= rows.end) {
      memset (row, 0, columns.count * sizeof *row);
    } else {
      memset (row, 0, columns.begin * sizeof *row);
      memset (row + columns.end, 0, (columns.count - columns.end) * sizeof *row);
    }
  }
  if (columns.begin == columns.end || rows.begin == rows.end)
    return NULL;
  return out + rows.begin * stride + columns.begin;
}

void evo_pattern_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride) {
  if (at->width == 0 || at->height == 0)
    return;
  if (!self->bounded) {
    self->kind->fill (self, at, out, stride);
    return;
  }
  const Inside across = run_inside (&at->x, at->width, &self->bounds.x, &self->bounds.width);
  const Inside down = run_inside (&at->y, at->height, &self->bounds.y, &self->bounds.height);
  EvoCell *rest = zero_outside (across, down, out, stride);
  if (rest != NULL) {
    g_auto (EvoWindow) inside = {0};
    evo_window_set_part (&inside, at, (slong) across.begin, (slong) down.begin,
                         across.end - across.begin, down.end - down.begin);
    self->kind->fill (self, &inside, rest, stride);
  }
}

void evo_pattern_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                         size_t stride) {
  if (columns.count == 0 || rows.count == 0)
    return;
  if (!self->bounded) {
    self->kind->sample (self, columns, rows, out, stride);
    return;
  }
  const Inside across = lines_inside (columns, &self->bounds.x, &self->bounds.width);
  const Inside down = lines_inside (rows, &self->bounds.y, &self->bounds.height);
  EvoCell *rest = zero_outside (across, down, out, stride);
  if (rest != NULL)
    self->kind->sample (self, (EvoLines){columns.at + across.begin, across.end - across.begin},
                        (EvoLines){rows.at + down.begin, down.end - down.begin}, rest, stride);
}

EvoCell evo_pattern_get_cell (const EvoPattern *self, const EvoPoint *at) {
  EvoCell cell = 0;
  evo_pattern_sample (self, (EvoLines){&at->x, 1}, (EvoLines){&at->y, 1}, &cell, 1);
  return cell;
}

EvoPattern *evo_pattern_coarser (EvoPattern *self, unsigned levels) {
  g_assert (levels <= self->depth);
  return levels == 0 ? evo_pattern_ref (self) : self->kind->coarser (self, levels);
}

EvoPattern *evo_pattern_focus (EvoPattern *self, const EvoRect *rect) {
  return self->kind->focus != NULL ? self->kind->focus (self, rect) : evo_cutout_new (self, rect);
}

void evo_line_list_init (EvoLineList *self, size_t capacity) {
  *self = (EvoLineList){.at = g_new0 (fmpz, capacity)};
}

void evo_line_list_clear (EvoLineList *self) {
  while (self->count > 0)
    fmpz_clear (&self->at[--self->count]);
  g_clear_pointer (&self->at, g_free);
}

size_t evo_line_list_add_run (EvoLineList *self, const fmpz *first, size_t length) {
  size_t index = self->count;
  while (index > 0 && fmpz_cmp (&self->at[index - 1], first) >= 0)
    index--;
  for (; self->count < index + length; self->count++)
    fmpz_add_ui (&self->at[self->count], first, self->count - index);
  return index;
}

size_t *evo_line_list_init_around (EvoLineList *self, EvoLines lines, size_t before, size_t after) {
  size_t *index = g_new (size_t, lines.count);
  g_auto (fmpz) first = 0;
  evo_line_list_init (self, (before + 1 + after) * lines.count);
  for (size_t i = 0; i < lines.count; i++) {
    fmpz_sub_ui (&first, &lines.at[i], before);
    index[i] = evo_line_list_add_run (self, &first, before + 1 + after) + before;
  }
  return index;
}

EvoLines evo_line_list_init_moved_back (EvoLineList *self, EvoLines lines, const fmpz *shift) {
  evo_line_list_init (self, lines.count);
  for (; self->count < lines.count; self->count++)
    fmpz_sub (&self->at[self->count], &lines.at[self->count], shift);
  return evo_line_list_get (self);
}

void evo_pattern_fill_by_sampling (const EvoPattern *self, const EvoWindow *at, EvoCell *out,
                                   size_t stride) {
  g_auto (EvoLineList) columns = {0}, rows = {0};
  evo_line_list_init (&columns, at->width);
  evo_line_list_init (&rows, at->height);
  evo_line_list_add_run (&columns, &at->x, at->width);
  evo_line_list_add_run (&rows, &at->y, at->height);
  self->kind->sample (self, evo_line_list_get (&columns), evo_line_list_get (&rows), out, stride);
}

typedef struct {
  EvoPattern base;
  EvoPoint shift; /* where the source's cell (0, 0) now is */
} Crop;

static void crop_fill (const EvoPattern *pattern, const EvoWindow *at, EvoCell *out,
                       size_t stride) {
  const Crop *self = (const Crop *) pattern;
  g_auto (EvoWindow) moved = {.width = at->width, .height = at->height};
  fmpz_sub (&moved.x, &at->x, &self->shift.x);
  fmpz_sub (&moved.y, &at->y, &self->shift.y);
  evo_pattern_fill (pattern->source, &moved, out, stride);
}

static void crop_sample (const EvoPattern *pattern, EvoLines columns, EvoLines rows, EvoCell *out,
                         size_t stride) {
  const Crop *self = (const Crop *) pattern;
  g_auto (EvoLineList) across = {0}, down = {0};
  evo_pattern_sample (pattern->source,
                      evo_line_list_init_moved_back (&across, columns, &self->shift.x),
                      evo_line_list_init_moved_back (&down, rows, &self->shift.y), out, stride);
}

/* Narrows a span to the multiples of s in it, or widens it to the multiples around it,
 * and divides by s. */
static void coarsen_span (fmpz *start, fmpz *length, const fmpz *s, gboolean narrow) {
  g_auto (fmpz) last = 0;
  fmpz_add (&last, start, length);
  fmpz_sub_ui (&last, &last, 1);
  (narrow ? fmpz_cdiv_q : fmpz_fdiv_q) (start, start, s);
  (narrow ? fmpz_fdiv_q : fmpz_cdiv_q) (&last, &last, s);
  fmpz_sub (length, &last, start);
  fmpz_add_ui (length, length, 1);
}

/* A coarse cell of a sparse pattern is one exact cell, so it is kept only if it lies in the crop.
 * Otherwise it stands for an area, and is kept if that touches the crop, except at a joined edge,
 * where it would begin the next period. */
static EvoPattern *crop_coarser (EvoPattern *self, unsigned levels) {
  g_auto (fmpz) s = 0;
  g_auto (EvoRect) rect = {0};
  evo_number_set_power (&s, self->radix, levels);
  evo_rect_set (&rect, &self->bounds);
  coarsen_span (&rect.x, &rect.width, &s, self->sparse || self->wrap & EVO_WRAP_X);
  coarsen_span (&rect.y, &rect.height, &s, self->sparse || self->wrap & EVO_WRAP_Y);
  g_autoptr (EvoPattern) source = evo_pattern_coarser (self->source, levels);
  return evo_wrap_new (source, &rect, self->wrap);
}

static EvoPattern *crop_focus (EvoPattern *pattern, const EvoRect *rect) {
  const Crop *self = (const Crop *) pattern;
  g_auto (EvoRect) moved = {0}, kept = {0};
  evo_rect_set (&moved, rect);
  fmpz_sub (&moved.x, &moved.x, &self->shift.x);
  fmpz_sub (&moved.y, &moved.y, &self->shift.y);
  g_autoptr (EvoPattern) focused = evo_pattern_focus (pattern->source, &moved);

  evo_rect_set (&kept, rect);
  if (pattern->bounded)
    evo_rect_intersect (&kept, &pattern->bounds);
  fmpz_sub (&kept.x, &kept.x, &rect->x);
  fmpz_sub (&kept.y, &kept.y, &rect->y);
  return evo_crop_new (focused, &kept);
}

static GArray *crop_list (const EvoPattern *pattern, size_t limit) {
  const Crop *self = (const Crop *) pattern;
  const EvoPattern *source = pattern->source;
  GArray *cells = source->kind->list != NULL ? source->kind->list (source, limit) : NULL;
  for (guint i = cells != NULL ? cells->len : 0; i > 0; i--) {
    EvoPoint *at = &g_array_index (cells, EvoNonzeroCell, i - 1).at;
    fmpz_add (&at->x, &at->x, &self->shift.x);
    fmpz_add (&at->y, &at->y, &self->shift.y);
    if (pattern->bounded && !evo_rect_contains (&pattern->bounds, at))
      g_array_remove_index (cells, i - 1);
  }
  return cells;
}

static void crop_finalize (EvoPattern *self) {
  evo_point_clear (&((Crop *) self)->shift);
}

static const EvoPatternKind crop_kind = {crop_fill,  crop_sample,   crop_coarser,
                                         crop_focus, crop_finalize, crop_list};

EvoPattern *evo_crop_new (EvoPattern *source, const EvoRect *rect) {
  EvoPattern *self = evo_pattern_derive (&crop_kind, sizeof (Crop), source);
  self->bounded = TRUE;
  fmpz_zero (&self->growth);
  evo_rect_set (&self->bounds, rect);
  return self;
}

EvoPattern *evo_wrap_new (EvoPattern *source, const EvoRect *period, EvoWrap wrap) {
  EvoPattern *self = evo_crop_new (source, period);
  self->wrap = wrap;
  return self;
}

EvoPattern *evo_wrap_unroll (EvoPattern *pattern) {
  return pattern->wrap != EVO_WRAP_NONE ? pattern->source : pattern;
}

EvoPattern *evo_shift_new (EvoPattern *source, const EvoPoint *to) {
  Crop *self = evo_pattern_derive (&crop_kind, sizeof (Crop), source);
  evo_point_set (&self->shift, to);
  fmpz_add (&self->base.bounds.x, &self->base.bounds.x, &to->x);
  fmpz_add (&self->base.bounds.y, &self->base.bounds.y, &to->y);
  self->base.step = 0;
  self->base.depth = 0;
  self->base.sparse = FALSE;
  return &self->base;
}

EvoPattern *evo_cutout_new (EvoPattern *source, const EvoRect *rect) {
  g_auto (EvoPoint) to = {0};
  fmpz_neg (&to.x, &rect->x);
  fmpz_neg (&to.y, &rect->y);
  g_autoptr (EvoPattern) crop = evo_crop_new (source, rect);
  return evo_shift_new (crop, &to);
}
