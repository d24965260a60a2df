#include "compute/analysis/evo-shapes.h"

#include "compute/pattern/evo-grid.h"
#include "compute/pattern/evo-pattern-private.h"

#define MOST_CELLS 5 /* a search stops here: a group so large is neither shape */
#define MARGIN MOST_CELLS

static EvoShape search (const EvoCell *start, ptrdiff_t stride) {
  const ptrdiff_t moves[] = {-stride, -1, 1, stride};
  const EvoCell *group[MOST_CELLS] = {start};
  size_t size = 1, most_neighbours = 0;
  for (size_t i = 0; i < size; i++) {
    size_t neighbours = 0;
    for (size_t m = 0; m < G_N_ELEMENTS (moves); m++) {
      const EvoCell *next = group[i] + moves[m];
      size_t known = 0;
      while (known < size && group[known] != next)
        known++;
      neighbours += *next != 0;
      if (*next != 0 && known == size)
        group[size++] = next;
      if (size == MOST_CELLS)
        return EVO_SHAPE_OTHER;
    }
    most_neighbours = MAX (most_neighbours, neighbours);
  }
  if (size == 4 && most_neighbours == 3)
    return EVO_SHAPE_T;
  return size == 2 ? EVO_SHAPE_DOMINO : EVO_SHAPE_OTHER;
}

static void shapes_fill (const EvoPattern *self, const EvoWindow *at, EvoCell *out, size_t stride) {
  g_auto (EvoWindow) around = {0};
  evo_window_set_part (&around, at, -MARGIN, -MARGIN, at->width + (size_t) 2 * MARGIN,
                       at->height + (size_t) 2 * MARGIN);
  g_autoptr (EvoGrid) cells = evo_grid_new_from_window (self->source, &around);
  for (size_t j = 0; j < at->height; j++) {
    const EvoCell *row = cells->cells + (j + MARGIN) * around.width + MARGIN;
    for (size_t i = 0; i < at->width; i++)
      out[j * stride + i] =
          (EvoCell) (row[i] != 0 ? search (row + i, (ptrdiff_t) around.width) : EVO_SHAPE_NONE);
  }
}

/* Each line is sampled with MARGIN neighbours on each side, which is as far as a search goes. */
static void shapes_sample (const EvoPattern *self, EvoLines columns, EvoLines rows, EvoCell *out,
                           size_t stride) {
  g_auto (EvoLineList) across = {0}, down = {0};
  g_autofree size_t *column_index = evo_line_list_init_around (&across, columns, MARGIN, MARGIN);
  g_autofree size_t *row_index = evo_line_list_init_around (&down, rows, MARGIN, MARGIN);
  g_autofree EvoCell *cells = g_new (EvoCell, across.count * down.count);
  evo_pattern_sample (self->source, evo_line_list_get (&across), evo_line_list_get (&down), cells,
                      across.count);
  for (size_t j = 0; j < rows.count; j++)
    for (size_t i = 0; i < columns.count; i++) {
      const EvoCell *cell = cells + row_index[j] * across.count + column_index[i];
      out[j * stride + i] =
          (EvoCell) (*cell != 0 ? search (cell, (ptrdiff_t) across.count) : EVO_SHAPE_NONE);
    }
}

static EvoPattern *shapes_coarser (EvoPattern *self, unsigned levels) {
  g_autoptr (EvoPattern) source = evo_pattern_coarser (self->source, levels);
  return evo_shapes_new (source);
}

EvoPattern *evo_shapes_new (EvoPattern *source) {
  static const EvoPatternKind kind = {shapes_fill, shapes_sample, .coarser = shapes_coarser};
  EvoPattern *self = evo_pattern_derive (&kind, sizeof (EvoPattern), source);
  self->modulus = EVO_SHAPE_COUNT;
  return self;
}
