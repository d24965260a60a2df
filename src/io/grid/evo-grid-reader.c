#include "io/grid/evo-grid-reader.h"

#include "io/file/evo-input.h"
#include "io/grid/text/evo-forms.h"
#include "io/grid/text/evo-marks.h"
#include "io/reading/evo-binary.h"

#include <string.h>

/* In the order in which they are tried. What none of them matches has a row a line. An object has
 * no form of its own for --read, so it is only ever guessed. */
static const struct {
  EvoGridForm form;
  gboolean (*matches) (EvoText head);
  EvoGrid *(*read) (EvoReading *reading);
} syntaxes[] = {
    {EVO_GRID_FORM_LIFE, evo_is_life, evo_read_life},
    {EVO_GRID_FORM_RLE, evo_is_rle, evo_read_rle},
    {EVO_GRID_FORM_CELLS, evo_is_plaintext, evo_read_plaintext},
    {EVO_GRID_FORM_GUESS, evo_is_object, evo_read_object},
    {EVO_GRID_FORM_LATEX, evo_is_latex, evo_read_latex},
    {EVO_GRID_FORM_POLYNOMIAL, evo_is_polynomial, evo_read_polynomial},
    {EVO_GRID_FORM_LIST, evo_is_brackets, evo_read_brackets},
    {EVO_GRID_FORM_CLICKS, evo_is_clicks, evo_read_clicks},
};

/* PARI starts a result with "%1 =", which is a comment only if something else is in the file. */
static void uncover_pari_result (EvoReading *reading) {
  EvoText rest = reading->text;
  if (evo_text_accept (&rest, "%") && evo_text_accept_count (&rest, &(uint64_t){0}) &&
      evo_text_accept (&rest, "=") && evo_text_count_lines (reading->text, 1) == 0)
    evo_reading_overwrite (reading, (EvoText){reading->text.start, rest.start}, ' ');
}

static EvoGrid *guess_and_read (EvoReading *reading) {
  const EvoText trimmed = evo_text_trim (reading->text);
  const EvoBlob blob = {(const uint8_t *) trimmed.start, evo_text_length (trimmed)};
  if (evo_is_netpbm (blob))
    return evo_read_netpbm (reading, blob);
  if (!evo_foreign_check (blob, EVO_WANT_GRID, reading->error))
    return NULL;
  uncover_pari_result (reading);

  const EvoText head = evo_text_head (reading->text);
  const gboolean is_marked =
      reading->hints->mark_count > 0 && evo_is_picture (head, reading->hints);
  for (size_t i = 0; i < G_N_ELEMENTS (syntaxes); i++)
    if (syntaxes[i].matches (head) && !(is_marked && syntaxes[i].form == EVO_GRID_FORM_POLYNOMIAL))
      return syntaxes[i].read (reading);
  return evo_read_rows (reading);
}

static EvoGrid *read_text (EvoReading *reading) {
  if (evo_reading_is_guessing (reading))
    return guess_and_read (reading);
  for (size_t i = 0; i < G_N_ELEMENTS (syntaxes); i++)
    if (syntaxes[i].form == reading->hints->grid_form)
      return syntaxes[i].read (reading);
  return evo_read_rows (reading);
}

static EvoGrid *read_any (EvoReading *reading, GBytes *bytes) {
  const EvoBlob blob = evo_blob_of (bytes);
  if (evo_is_npy (blob))
    return evo_read_npy (reading, blob);
  if (evo_is_png (blob))
    return evo_read_png (reading, blob);
  if (evo_is_other_image (blob))
    return evo_read_other_image (reading, blob);
  if (evo_is_netpbm (blob) && evo_reading_is_guessing (reading))
    return evo_read_netpbm (reading, blob);
  if (!evo_foreign_check (blob, EVO_WANT_GRID, reading->error))
    return NULL;
  return evo_reading_decode (reading, bytes) ? read_text (reading) : NULL;
}

EvoGrid *evo_grid_read (EvoReading *reading, GBytes *bytes, char **note) {
  EvoGrid *grid = read_any (reading, bytes);
  if (grid != NULL && reading->notes != NULL && note != NULL)
    *note = g_strdup_printf ("%zu×%zu, %s", grid->rows, grid->columns, reading->notes->str);
  return grid;
}

EvoGrid *evo_grid_read_bytes (GBytes *bytes, EvoCell modulus, const EvoReadHints *hints,
                              EvoProgress *progress, char **note, GError **error) {
  g_auto (EvoReading) reading = evo_reading_begin (modulus, hints, progress, error);
  return evo_grid_read (&reading, bytes, note);
}

static EvoGrid *read_file (EvoReading *reading, const char *path, char **note) {
  g_autoptr (GBytes) bytes = evo_input_read (path, NULL, reading->error);
  EvoGrid *grid = bytes != NULL ? evo_grid_read (reading, bytes, note) : NULL;
  g_autofree char *name = evo_input_get_name (path);
  evo_input_introduce (name, note, reading->error);
  return grid;
}

static EvoGrid *read_typed (EvoReading *reading, const char *argument, char **note) {
  g_autoptr (GString) text = g_string_new (argument);
  g_string_replace (text, ", ", ",", 0);
  g_string_replace (text, " / ", "/", 0);
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  reading->is_typed = TRUE;
  EvoGrid *grid = evo_grid_read (reading, bytes, note);
  g_autofree char *excerpt = evo_excerpt (argument, -1), *name = g_strdup_printf ("“%s”", excerpt);
  evo_input_introduce (name, note, reading->error);
  return grid;
}

/* Marks such as X.X/.X. could also be the path of a file that is missing. */
static gboolean is_typed_picture (const char *argument, const EvoReadHints *hints) {
  if (*argument == '/' || g_str_has_prefix (argument, "./") || g_str_has_prefix (argument, "../"))
    return FALSE;
  g_autofree char *rows = g_strdelimit (g_strdup (argument), "/|", ' ');
  return (hints->mark_count > 0 || strpbrk (argument, "/|") != NULL) &&
         evo_is_picture (evo_text_of (rows), hints);
}

/* A list or a polynomial that names no file can only be meant as itself. */
static gboolean is_typed_grid (const char *argument, const EvoReadHints *hints) {
  g_autoptr (GString) plain = g_string_new (argument);
  g_string_replace (plain, "−", "-", 0);
  const EvoText text = evo_text_of (plain->str);
  if (evo_text_has_only (text, EVO_INLINE_CHARACTERS))
    return !g_str_equal (argument, "-");
  return !g_file_test (argument, G_FILE_TEST_EXISTS) && g_utf8_validate (argument, -1, NULL) &&
         (evo_text_has_only (text, EVO_INLINE_CHARACTERS " |") || evo_text_has_any (text, "\n") ||
          evo_is_polynomial (text) || evo_is_brackets (text) || evo_is_clicks (text) ||
          is_typed_picture (argument, hints));
}

/* What names no file, and has no folder or suffix, may be a grid in a syntax that is not read. */
static void suggest_typed_forms (const char *argument, GError **error) {
  if (error == NULL || *error == NULL || strpbrk (argument, "./") != NULL ||
      g_str_equal (argument, "-") || g_file_test (argument, G_FILE_TEST_EXISTS))
    return;
  g_autofree char *cause = (*error)->message;
  (*error)->message = g_strdup_printf (
      _ ("%s; to type a grid, write it like 1,2/3,4 or [1 2; 3 4], or as a polynomial in small x "
         "and y, like 1*x or 1+x+y"),
      cause);
}

EvoGrid *evo_grid_read_argument (const char *argument, EvoCell modulus, const EvoReadHints *hints,
                                 char **note, GError **error) {
  g_auto (EvoReading) reading = evo_reading_begin (modulus, hints, NULL, error);
  if (is_typed_grid (argument, reading.hints))
    return read_typed (&reading, argument, note);
  EvoGrid *grid = read_file (&reading, argument, note);
  suggest_typed_forms (argument, error);
  return grid;
}

EvoGrid *evo_grid_read_inline (const char *text, EvoCell modulus, GError **error) {
  if (*text == '\0' || text[strspn (text, EVO_INLINE_CHARACTERS)] != '\0') {
    evo_refuse (error, _ ("a grid is written like 1,1,1/0,1,0"));
    return NULL;
  }
  g_auto (EvoReading) reading = evo_reading_begin (modulus, NULL, NULL, error);
  reading.buffer = g_strdup (text);
  reading.text = evo_text_of (reading.buffer);
  return evo_read_inline (&reading);
}
