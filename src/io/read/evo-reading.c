#include "io/read/evo-reading.h"

#include <string.h>

void evo_reading_clear (EvoReading *self) {
  g_clear_pointer (&self->cells, g_free);
}

static size_t line_of (const EvoReading *self, const char *at) {
  size_t number = 1;
  for (const char *c = self->text.start; c < at; c++)
    number += *c == '\n';
  return number;
}

gboolean evo_reading_refuse (const EvoReading *self, const char *at, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return evo_refuse (self->error, "%s %zu: %s", self->unit, line_of (self, at), cause);
}

gboolean evo_reading_refuse_text (const EvoReading *self, EvoText text, const char *format) {
  g_autofree char *quoted = evo_excerpt (text.start, (gssize) evo_text_length (text));
  g_autoptr (GString) cause = g_string_new (format);
  g_string_replace (cause, "%s", quoted, 1);
  return evo_reading_refuse (self, text.start, "%s", cause->str);
}

static gboolean refuse_size (const EvoReading *self, const char *at) {
  return evo_reading_refuse (self, at, _ ("a grid may have up to %d rows and %d columns"),
                             EVO_MAX_GRID_SIDE, EVO_MAX_GRID_SIDE);
}

gboolean evo_reading_add (EvoReading *self, const char *at, EvoCell value) {
  if (self->in_row == EVO_MAX_GRID_SIDE || self->rows == EVO_MAX_GRID_SIDE)
    return refuse_size (self, at);
  if (self->count == self->capacity) {
    self->capacity = MAX (2 * self->capacity, 256);
    self->cells = g_renew (EvoCell, self->cells, self->capacity);
  }
  self->cells[self->count++] = value;
  self->in_row++;
  return TRUE;
}

gboolean evo_reading_add_value (EvoReading *self, EvoText text) {
  EvoCell value = 0;
  const char *problem = evo_value_parse (text, self->modulus, &value);
  return problem != NULL ? evo_reading_refuse_text (self, text, problem)
                         : evo_reading_add (self, text.start, value);
}

gboolean evo_reading_end_row (EvoReading *self, const char *at) {
  if (self->in_row == 0)
    return TRUE;
  if (self->rows == 0) {
    self->columns = self->in_row;
    self->first_row = at;
  }
  if (self->in_row != self->columns)
    return evo_reading_refuse (
        self, at,
        ngettext (
            "this row has %zu cell, but the first (%s %zu) has %zu; all must be equally long",
            "this row has %zu cells, but the first (%s %zu) has %zu; all must be equally long",
            self->in_row),
        self->in_row, self->unit, line_of (self, self->first_row), self->columns);
  self->rows++;
  self->in_row = 0;
  return evo_progress_check (self->progress, self->error);
}

EvoGrid *evo_grid_new_checked (uint64_t rows, uint64_t columns, GError **error) {
  if (rows == 0 || columns == 0)
    evo_refuse (error, _ ("there are no cells in it; write a row a line, such as 1 0 2"));
  else if (rows > EVO_MAX_GRID_SIDE || columns > EVO_MAX_GRID_SIDE)
    evo_refuse (error,
                _ ("it has %llu × %llu cells, and a grid may have up to %d rows and %d columns"),
                (unsigned long long) rows, (unsigned long long) columns, EVO_MAX_GRID_SIDE,
                EVO_MAX_GRID_SIDE);
  else
    return evo_grid_new (rows, columns);
  return NULL;
}

EvoGrid *evo_reading_new_grid (const EvoReading *self, const char *at, uint64_t rows,
                               uint64_t columns) {
  EvoGrid *grid = evo_grid_new_checked (rows, columns, self->error);
  if (grid == NULL)
    g_prefix_error (self->error, "%s %zu: ", self->unit, line_of (self, at));
  return grid;
}

EvoGrid *evo_reading_finish (EvoReading *self) {
  EvoGrid *grid = evo_grid_new_checked (self->rows, self->columns, self->error);
  if (grid != NULL)
    memcpy (grid->cells, self->cells, self->rows * self->columns * sizeof (EvoCell));
  return grid;
}
