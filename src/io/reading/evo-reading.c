#include "io/reading/evo-reading.h"

#include "io/file/evo-input.h"

#include <string.h>

static void alternative_clear (void *alternative) {
  g_free (((EvoAlternative *) alternative)->description);
}

EvoReading evo_reading_begin (EvoCell modulus, const EvoReadHints *hints, EvoProgress *progress,
                              GError **error) {
  static const EvoReadHints none = {.without_options = TRUE};
  GArray *alternatives = g_array_new (FALSE, FALSE, sizeof (EvoAlternative));
  g_array_set_clear_func (alternatives, alternative_clear);
  return (EvoReading){.modulus = modulus,
                      .hints = hints != NULL ? hints : &none,
                      .unit = _ ("line"),
                      .progress = progress,
                      .error = error,
                      .alternatives = alternatives};
}

EvoReading evo_reading_begin_trial (const EvoReading *self, GError **error) {
  EvoReading trial = evo_reading_begin (self->modulus, self->hints, self->progress, error);
  trial.text = self->text;
  trial.unit = self->unit;
  return trial;
}

void evo_reading_clear (EvoReading *self) {
  g_clear_pointer (&self->buffer, g_free);
  g_clear_pointer (&self->alternatives, g_array_unref);
  if (self->notes != NULL)
    g_string_free (g_steal_pointer (&self->notes), TRUE);
}

gboolean evo_reading_decode (EvoReading *self, GBytes *bytes) {
  size_t length = 0;
  self->buffer = evo_input_decode (bytes, self->progress, &length, self->error);
  if (self->buffer != NULL)
    self->text = (EvoText){self->buffer, self->buffer + length};
  return self->buffer != NULL;
}

void evo_reading_overwrite (EvoReading *self, EvoText part, char filler) {
  memset (self->buffer + (part.start - self->buffer), filler, evo_text_length (part));
}

void evo_reading_note (EvoReading *self, const char *format, ...) {
  self->notes = self->notes == NULL ? g_string_new (NULL) : g_string_append (self->notes, ", ");
  va_list arguments;
  va_start (arguments, format);
  g_string_append_vprintf (self->notes, format, arguments);
  va_end (arguments);
}

void evo_reading_adopt (EvoReading *self, const EvoReading *trial) {
  if (trial->notes != NULL)
    evo_reading_note (self, "%s", trial->notes->str);
  for (guint i = 0; i < trial->alternatives->len; i++) {
    const EvoAlternative *alternative = &g_array_index (trial->alternatives, EvoAlternative, i);
    *evo_reading_add_alternative (self, "%s", alternative->description) = alternative->hints;
  }
}

void evo_reading_advise_in_note (const EvoReading *self, const char *advice) {
  if (!self->hints->without_options)
    g_string_append_printf (self->notes, " (%s)", advice);
}

void evo_reading_note_titles (EvoReading *self, EvoText titles) {
  EvoText first, last;
  if (!evo_text_next_content (&titles, &first))
    return;
  last = first;
  for (EvoText line; evo_text_next_content (&titles, &line);)
    last = line;
  if (last.start == first.start)
    evo_reading_note (self, _ ("line %zu taken as a title"),
                      evo_reading_line_of (self, first.start));
  else
    evo_reading_note (self, _ ("lines %zu to %zu taken as titles"),
                      evo_reading_line_of (self, first.start),
                      evo_reading_line_of (self, last.start));
}

void evo_reading_note_corner (EvoReading *self, const EvoPoint *corner) {
  if (fmpz_is_zero (&corner->x) && fmpz_is_zero (&corner->y))
    return;
  g_autofree char *place = evo_point_describe (corner);
  evo_reading_note (self, _ ("the corner at %s moved to (0, 0)"), place);
}

size_t evo_reading_line_of (const EvoReading *self, const char *at) {
  size_t number = 1;
  for (const char *c = self->text.start;
       c < at && (c = memchr (c, '\n', (size_t) (at - c))) != NULL; c++)
    number++;
  return number;
}

gboolean evo_reading_refuse (const EvoReading *self, const char *at, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return evo_refuse (self->error, "%s %zu: %s", self->unit, evo_reading_line_of (self, at), cause);
}

gboolean evo_reading_refuse_text (const EvoReading *self, EvoText text, const char *format) {
  g_autofree char *quoted = evo_excerpt (text.start, (gssize) evo_text_length (text));
  g_autoptr (GString) cause = g_string_new (format);
  g_string_replace (cause, "%s", quoted, 1);
  return evo_reading_refuse (self, text.start, "%s", cause->str);
}

gboolean evo_reading_read_value (const EvoReading *self, EvoText text, EvoCell *value) {
  const EvoValueProblem problem = evo_value_parse (text, self->modulus, value);
  if (problem == EVO_VALUE_OK)
    return TRUE;
  if (problem == EVO_VALUE_LEFT_OUT)
    return evo_reading_refuse_text (
        self, text, _ ("“%s” means that cells were left out; print or save the whole grid"));
  if (problem == EVO_VALUE_OTHER_MODULUS) {
    evo_reading_refuse_text (self, text,
                             _ ("“%s” is for another modulus; choose that many colours first"));
    return evo_reading_advise (self, _ ("give that modulus with -p"));
  }
  evo_reading_refuse_text (self, text, _ ("“%s” is not a whole number; write one there"));
  return g_utf8_next_char (text.start) == text.end &&
         evo_reading_advise (self, _ ("list every mark with --marks"));
}

gboolean evo_reading_advise (const EvoReading *self, const char *format, ...) {
  if (self->error == NULL || self->hints->without_options)
    return FALSE;
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *advice = g_strdup_vprintf (format, arguments), *cause = (*self->error)->message;
  va_end (arguments);
  (*self->error)->message = g_strdup_printf (_ ("%s, or %s"), cause, advice);
  return FALSE;
}

EvoReadHints *evo_reading_add_alternative (const EvoReading *self, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  const EvoAlternative alternative = {*self->hints, g_strdup_vprintf (format, arguments)};
  va_end (arguments);
  g_array_append_val (self->alternatives, alternative);
  return &g_array_index (self->alternatives, EvoAlternative, self->alternatives->len - 1).hints;
}

void evo_reading_add_form (const EvoReading *self, EvoGridForm form, const char *description) {
  if (evo_reading_is_guessing (self))
    evo_reading_add_alternative (self, "%s", description)->grid_form = form;
}

gboolean evo_reading_check_spreadsheet_errors (const EvoReading *self, EvoText part) {
  static const char *const errors[] = {"#N/A",   "#DIV/0!", "#VALUE!", "#REF!",
                                       "#NAME?", "#NUM!",   "#NULL!"};
  for (const char *c = strchr (part.start, '#'); c != NULL && c < part.end; c = strchr (c + 1, '#'))
    for (size_t i = 0; g_ascii_isupper (c[1]) && i < G_N_ELEMENTS (errors); i++)
      if (strncmp (c, errors[i], strlen (errors[i])) == 0)
        return evo_reading_refuse (self, c, _ ("%s is a spreadsheet's error, not a value"),
                                   errors[i]);
  return TRUE;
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
    g_prefix_error (self->error, "%s %zu: ", self->unit, evo_reading_line_of (self, at));
  return grid;
}
