/* For the files that define a kind of pattern. Their struct starts with an EvoPattern. */
#pragma once

#include "compute/pattern/evo-pattern.h"

typedef struct {
  /* fill() and sample() are asked for at least one cell, and for none outside the bounds. */
  void (*fill) (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride);
  void (*sample) (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                  size_t stride);
  /* Needed where the depth is not 0. `levels` is at least 1. */
  EvoPattern *(*coarser) (EvoPattern *self, unsigned levels);
  /* Optional. */
  EvoPattern *(*focus) (EvoPattern *self, const EvoRect *rect);
  /* Optional. Frees what the kind adds to an EvoPattern. */
  void (*finalize) (EvoPattern *self);
  /* Optional, for a kind that knows where its non-zero cells are: as evo_nonzero_cells_list(). */
  GArray *(*list) (const EvoPattern *self, size_t limit);
} EvoPatternKind;

struct EvoPattern {
  const EvoPatternKind *kind;
  EvoOwners owners;
  EvoPattern *source; /* the pattern that this one is made from, if any */
  EvoCell modulus, radix, log_base;
  gboolean bounded, sparse;
  gboolean is_cone;    /* it is infinite, and 0 outside ±x − y ≤ cone_reach·p^step */
  slong cone_reach[2]; /* to the left and the right */
  gboolean evolved;    /* each level is the evolution of the next coarser one */
  EvoRect bounds;      /* or, if it is not bounded, its home */
  EvoWrap wrap;        /* if it wraps, `source` repeats past the joined edges */
  int step;
  unsigned depth;
  EvoStencil stencil;
  fmpz growth; /* how often the bounds were widened by the stencil's reach */
};

/* A zeroed pattern of `size` bytes, without bounds. */
void *evo_pattern_alloc (const EvoPatternKind *kind, size_t size, EvoCell modulus);

/* A pattern that holds a reference to `source` and copies its properties, except `wrap` and
 * `evolved`. */
void *evo_pattern_derive (const EvoPatternKind *kind, size_t size, EvoPattern *source);

/* A fill() for a kind that has no quicker way than its sample(). */
void evo_pattern_fill_by_sampling (const EvoPattern *self, const EvoWindow *at, EvoCell *out,
                                   size_t stride);

/* A list of columns or rows under construction. */
typedef struct {
  fmpz *at;
  size_t count;
} EvoLineList;

void evo_line_list_init (EvoLineList *self, size_t capacity);
void evo_line_list_clear (EvoLineList *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoLineList, evo_line_list_clear)

/* Adds the lines first, first + 1, … of a run, but not those that the list has. Runs must come in
 * ascending order of both ends. Returns the index of `first`. */
size_t evo_line_list_add_run (EvoLineList *self, const fmpz *first, size_t length);

/* Lists each of `lines` with `before` and `after` neighbours. Returns a new array with the index of
 * each of `lines` in that list. */
size_t *evo_line_list_init_around (EvoLineList *self, EvoLines lines, size_t before, size_t after);

/* Lists each of `lines` less `shift`, and returns that list. */
EvoLines evo_line_list_init_moved_back (EvoLineList *self, EvoLines lines, const fmpz *shift);

static inline EvoLines evo_line_list_get (const EvoLineList *self) {
  return (EvoLines){self->at, self->count};
}
