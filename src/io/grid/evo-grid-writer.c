#include "io/grid/evo-grid-writer.h"

#include <string.h>

#define MAX_WRITTEN_SIDE 1000000
#define MAX_WRITTEN_CELLS 10000000000
#define BAND_CELLS (1 << 16)

typedef struct {
  const EvoGridFormat *format;
  EvoPattern *cells; /* with the corner at (0, 0) */
  EvoGridShape shape;
  EvoOutput *output;
  size_t band_rows;
  gboolean any_text;
  EvoGridExtent used;
} Writer;

typedef struct {
  GString *text;
  EvoCell cells[];
} Band;

static void format_band (size_t index, void *scratch, void *data) {
  const Writer *self = data;
  Band *band = scratch;
  const size_t top = index * self->band_rows, width = self->shape.columns;
  const EvoWindow window = {0, (slong) top, width, MIN (self->band_rows, self->shape.rows - top)};
  evo_pattern_fill (self->cells, &window, band->cells, width);
  band->text = g_string_new (NULL);
  for (size_t j = 0; j < window.height; j++)
    self->format->row (&self->shape, top + j, band->cells + j * width, band->text);
}

static void extend (EvoGridExtent *used, size_t row, const EvoCell *cells, size_t count) {
  size_t left = 0, right = count;
  while (right > 0 && cells[right - 1] == 0)
    right--;
  while (left < right && cells[left] == 0)
    left++;
  if (right > 0)
    *used = (EvoGridExtent){MIN (used->top, row), MIN (used->left, left), row + 1,
                            MAX (used->right, right)};
}

static gboolean write_band (size_t index, void *scratch, void *data) {
  Writer *self = data;
  const Band *band = scratch;
  const size_t top = index * self->band_rows, width = self->shape.columns;
  for (size_t j = 0; self->format->end != NULL && j < self->band_rows && top + j < self->shape.rows;
       j++)
    extend (&self->used, top + j, band->cells + j * width, width);

  const GString *text = band->text;
  const char *joiner = self->any_text ? NULL : self->format->joiner;
  const size_t skipped =
      joiner != NULL && g_str_has_prefix (text->str, joiner) ? strlen (joiner) : 0;
  self->any_text |= text->len > 0;
  return evo_output_write (self->output, text->str + skipped, text->len - skipped);
}

static void release_band (void *scratch) {
  Band *band = scratch;
  g_string_free (g_steal_pointer (&band->text), TRUE);
}

gboolean evo_grid_check_size (const EvoRect *bounds, GError **error) {
  if (fmpz_cmp_ui (&bounds->width, MAX_WRITTEN_SIDE) <= 0 &&
      fmpz_cmp_ui (&bounds->height, MAX_WRITTEN_SIDE) <= 0 &&
      evo_rect_is_within (bounds, MAX_WRITTEN_CELLS))
    return TRUE;
  g_autofree char *rows = evo_number_shorten (&bounds->height);
  g_autofree char *columns = evo_number_shorten (&bounds->width);
  return evo_refuse (
      error, _ ("the grid has %s × %s cells, and the most is a million a side and 10^10 in all"),
      rows, columns);
}

gboolean evo_grid_append (EvoPattern *pattern, const EvoGridFormat *format, EvoOutput *output,
                          EvoProgress *progress, GError **error) {
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  if (!evo_grid_check_size (bounds, error))
    return FALSE;
  const EvoGridShape shape = {bounds,
                              fmpz_get_ui (&bounds->height),
                              fmpz_get_ui (&bounds->width),
                              evo_pattern_get_modulus (pattern),
                              format->is_signed,
                              &format->play};
  if (format->is_signed && format->has_no_signs)
    return evo_refuse (error, _ ("the format “%s” has no negative numbers"), format->name);
  if (format->start != NULL && !format->start (&shape, output, error))
    return FALSE;

  g_autoptr (EvoPattern) cells = evo_pattern_focus (pattern, bounds);
  Writer self = {format,
                 cells,
                 shape,
                 output,
                 MAX (BAND_CELLS / shape.columns, 1),
                 .used = {SIZE_MAX, SIZE_MAX, 0, 0}};
  const size_t band_size = sizeof (Band) + self.band_rows * shape.columns * sizeof (EvoCell);
  evo_job_run (&(EvoJob){.count = evo_count_parts (shape.rows, self.band_rows),
                         .work = format_band,
                         .commit = write_band,
                         .release = release_band,
                         .data = &self,
                         .scratch_size = band_size,
                         .progress = progress});
  if (!evo_progress_check (progress, error))
    return FALSE;
  if (format->end != NULL)
    format->end (&shape, &self.used, output);
  return TRUE;
}

gboolean evo_grid_write (EvoPattern *pattern, const EvoGridFormat *format, EvoOutput *output,
                         EvoProgress *progress, GError **error) {
  return evo_grid_append (pattern, format, output, progress, error) &&
         evo_output_finish (output, error);
}

char *evo_grid_to_inline (const EvoGrid *grid) {
  GString *text = g_string_new (NULL);
  for (size_t i = 0; i < grid->rows * grid->columns; i++) {
    if (i > 0)
      g_string_append_c (text, i % grid->columns == 0 ? '/' : ',');
    for (unsigned place = 1000; place > 0; place /= 10)
      if (grid->cells[i] >= place || place == 1)
        g_string_append_c (text, (char) ('0' + grid->cells[i] / place % 10));
  }
  return g_string_free (text, FALSE);
}
