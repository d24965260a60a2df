#include "report/evo-json.h"

#include "io/grid/evo-grid-writer.h"

#include <math.h>
#include <string.h>

static void put (EvoJson *self, const char *text) {
  evo_output_write (self->output, text, strlen (text));
}

/* Each member of the outermost object has a line of its own. */
static void start_item (EvoJson *self, const char *key) {
  if (self->depth == 1)
    put (self, self->follows_item ? ",\n  " : "\n  ");
  else if (self->follows_item)
    put (self, ", ");
  if (key != NULL)
    evo_output_print (self->output, "\"%s\": ", key);
  self->follows_item = TRUE;
}

void evo_json_open (EvoJson *self, const char *key, char bracket) {
  start_item (self, key);
  put (self, (char[]){bracket, '\0'});
  self->depth++;
  self->follows_item = FALSE;
}

void evo_json_close (EvoJson *self, char bracket) {
  put (self, --self->depth == 0 ? (char[]){'\n', bracket, '\n', '\0'} : (char[]){bracket, '\0'});
  self->follows_item = TRUE;
}

void evo_json_insert (EvoJson *self, const char *key, GBytes *value) {
  start_item (self, key);
  evo_output_write (self->output, g_bytes_get_data (value, NULL), g_bytes_get_size (value));
}

void evo_json_null (EvoJson *self, const char *key) {
  start_item (self, key);
  put (self, "null");
}

void evo_json_boolean (EvoJson *self, const char *key, gboolean value) {
  start_item (self, key);
  put (self, value ? "true" : "false");
}

void evo_json_integer (EvoJson *self, const char *key, int64_t value) {
  char digits[24];
  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value);
  start_item (self, key);
  put (self, digits);
}

void evo_json_integers (EvoJson *self, const char *key, const int64_t *values, size_t count) {
  evo_json_open (self, key, '[');
  for (size_t i = 0; i < count; i++)
    evo_json_integer (self, NULL, values[i]);
  evo_json_close (self, ']');
}

void evo_json_integer_or_null (EvoJson *self, const char *key, gboolean known, int64_t value) {
  if (known)
    evo_json_integer (self, key, value);
  else
    evo_json_null (self, key);
}

void evo_json_real (EvoJson *self, const char *key, double value) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  start_item (self, key);
  evo_output_print (self->output, "%s",
                    isnan (value) ? "null"
                                  : g_ascii_formatd (digits, sizeof digits, "%.9f", value));
}

void evo_json_text (EvoJson *self, const char *key, const char *text) {
  g_autoptr (GString) escaped = g_string_new ("\"");
  for (const char *c = text; c != NULL && *c != '\0'; c++)
    if ((guchar) *c < ' ' || strchr ("\"\\<", *c) != NULL)
      g_string_append_printf (escaped, "\\u%04x", (guchar) *c);
    else
      g_string_append_c (escaped, *c);
  start_item (self, key);
  put (self, g_string_append_c (escaped, '"')->str);
}

void evo_json_big (EvoJson *self, const char *key, const fmpz *value) {
  g_autofree char *digits = evo_number_to_string (value);
  evo_json_text (self, key, digits);
}

void evo_json_point (EvoJson *self, const EvoPoint *point) {
  evo_json_big (self, "x", &point->x);
  evo_json_big (self, "y", &point->y);
}

void evo_json_grid (EvoJson *self, const char *key, EvoPattern *pattern) {
  EvoGridFormat rows = *evo_grid_format_find ("json", NULL);
  rows.end = NULL; /* the line goes on, to a comma or a bracket */
  start_item (self, key);
  evo_grid_append (pattern, &rows, self->output, NULL, NULL);
}

void evo_json_cells (EvoJson *self, const char *key, EvoGrid *grid) {
  g_autoptr (EvoPattern) pattern =
      grid != NULL && grid->rows > 0 ? evo_grid_to_pattern (grid, EVO_MAX_MODULUS) : NULL;
  if (pattern != NULL) {
    evo_json_grid (self, key, pattern);
  } else {
    start_item (self, key);
    evo_output_print (self->output, grid != NULL ? "[]" : "null");
  }
}
