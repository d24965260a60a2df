#include "compute/evo-summary.h"

#include "compute/evo-check.h"
#include "compute/evo-row.h"

static uint64_t count_ghosts (const EvoPosition *position) {
  const slong rows = (slong) position->rows, columns = (slong) position->columns;
  const slong rim =
      evo_position_is_finite (position) ? (slong) evo_stencil_reach (&position->stencil) : 0;
  uint64_t count = 0;
  for (slong y = -rim; y < rows + rim; y++)
    for (slong x = -rim; x < columns + rim; x++) {
      if (x == 0 && y >= 0 && y < rows)
        x = columns;
      count += evo_sheet_get (position->left, x, y) != 0;
    }
  return count;
}

static gboolean add_values (const EvoPatch *tile, void *sum) {
  *(uint64_t *) sum += evo_row_sum (tile->cells, tile->width * tile->height);
  return TRUE;
}

static void measure (EvoSummary *self, const EvoPosition *position) {
  g_auto (EvoRect) owed = {0};
  evo_sheet_get_extent (position->clicks, &self->clicked);
  evo_sheet_get_extent (position->lights, &self->extent);
  evo_sheet_get_extent (position->owed, &owed);
  evo_rect_include (&self->extent, &self->clicked);
  evo_rect_include (&self->extent, &owed);
}

void evo_summary_init (EvoSummary *self, const EvoPosition *position) {
  *self =
      (EvoSummary){.lit = evo_sheet_count (position->lights), .ghosts = count_ghosts (position)};
  evo_sheet_foreach (position->owed, add_values, &self->owed_clicks);

  self->quiet = evo_position_is_finite (position) && position->clicks != NULL &&
                evo_sheet_count (position->left) == self->ghosts;
  if (self->quiet) {
    g_autoptr (EvoPattern) clicks = evo_position_show (position, position->clicks, FALSE);
    g_autoptr (EvoCheck) check = evo_check_cells (clicks, NULL);
    self->perfect = check->perfect;
  }

  g_autoptr (EvoPattern) left = evo_sheet_to_pattern (position->left, position->modulus);
  g_autoptr (GArray) lights = evo_spots_list (left, EVO_LISTED_LIGHTS);
  if (lights != NULL)
    evo_five_recognise (&self->five, lights, position->modulus, &position->stencil);

  if (!evo_position_is_finite (position))
    measure (self, position);
}

void evo_summary_clear (EvoSummary *self) {
  evo_five_clear (&self->five);
  evo_rect_clear (&self->clicked);
  evo_rect_clear (&self->extent);
}
