#include "io/evo-grid-reader.h"

#include "io/evo-input.h"
#include "io/read/evo-binary.h"
#include "io/read/evo-reading.h"

#include <string.h>

static const struct {
  gboolean (*matches) (EvoText text);
  EvoGrid *(*read) (EvoReading *reading);
} forms[] = {
    {evo_is_rle, evo_read_rle},           {evo_is_plaintext, evo_read_plaintext},
    {evo_is_latex, evo_read_latex},       {evo_is_polynomial, evo_read_polynomial},
    {evo_is_brackets, evo_read_brackets}, {evo_is_clicks, evo_read_clicks},
    {evo_is_picture, evo_read_picture},
};

/* Inline rows are known by their slashes. Typed alone, 1/2 is two rows; in a file, a fraction. */
static gboolean is_inline (const char *text, size_t length, gboolean typed) {
  return strspn (text, "0123456789+-,/") >= length &&
         (typed || (strchr (text, '/') != NULL && strchr (text, ',') != NULL));
}

static EvoGrid *read_text (GBytes *bytes, gboolean typed, EvoReading *reading) {
  size_t length = 0;
  g_autofree char *text = evo_input_decode (bytes, &length, reading->error);
  if (text == NULL)
    return NULL;
  reading->text = (EvoText){text, text + length};
  const EvoText trimmed = evo_text_trim (reading->text);
  if (is_inline (trimmed.start, evo_text_length (trimmed), typed)) {
    g_strdelimit (text, "/", '\n');
    reading->text = trimmed;
    reading->unit = _ ("row");
    return evo_read_inline (reading);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (forms); i++)
    if (forms[i].matches (reading->text))
      return forms[i].read (reading);
  return evo_read_table (reading);
}

static EvoGrid *read_any (GBytes *bytes, gboolean typed, EvoCell modulus, EvoProgress *progress,
                          GError **error) {
  EvoBlob blob = {0};
  blob.bytes = g_bytes_get_data (bytes, &blob.length);
  if (evo_is_npy (blob))
    return evo_read_npy (blob, modulus, error);
  if (evo_is_png (blob))
    return evo_read_png (blob, modulus, error);
  if (evo_is_other_image (blob))
    return evo_read_other_image (blob, error);
  g_auto (EvoReading)
      reading = {.modulus = modulus, .unit = _ ("line"), .progress = progress, .error = error};
  return read_text (bytes, typed, &reading);
}

EvoGrid *evo_grid_read_bytes (GBytes *bytes, EvoCell modulus, EvoProgress *progress,
                              GError **error) {
  return read_any (bytes, FALSE, modulus, progress, error);
}

EvoGrid *evo_grid_read_file (const char *path, EvoCell modulus, EvoProgress *progress,
                             GError **error) {
  g_autoptr (GBytes) bytes = evo_input_read (path, error);
  EvoGrid *grid = bytes != NULL ? evo_grid_read_bytes (bytes, modulus, progress, error) : NULL;
  if (grid == NULL)
    evo_input_blame (path, error);
  return grid;
}

/* A list or a polynomial that names no file can only be meant as itself. */
static gboolean is_typed_grid (const char *argument) {
  g_autoptr (GString) plain = g_string_new (argument);
  g_string_replace (plain, "−", "-", 0);
  const EvoText text = {plain->str, plain->str + plain->len};
  if (is_inline (plain->str, plain->len, TRUE))
    return !g_str_equal (argument, "-");
  return !g_file_test (argument, G_FILE_TEST_EXISTS) && g_utf8_validate (argument, -1, NULL) &&
         (evo_text_has_only (text, "0123456789+-,/ ") || evo_is_polynomial (text) ||
          evo_is_brackets (text) || evo_is_clicks (text));
}

EvoGrid *evo_grid_read_argument (const char *argument, EvoCell modulus, GError **error) {
  if (!is_typed_grid (argument))
    return evo_grid_read_file (argument, modulus, NULL, error);
  g_autoptr (GString) text = g_string_new (argument);
  g_string_replace (text, ", ", ",", 0);
  g_string_replace (text, " / ", "/", 0);
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  EvoGrid *grid = read_any (bytes, TRUE, modulus, NULL, error);
  if (grid == NULL) {
    g_autofree char *quoted = evo_excerpt (argument, -1);
    g_prefix_error (error, "“%s”: ", quoted);
  }
  return grid;
}

EvoGrid *evo_grid_read_inline (const char *text, EvoCell modulus, GError **error) {
  if (*text == '\0' || !is_inline (text, strlen (text), TRUE)) {
    evo_refuse (error, _ ("a grid is written like 1,1,1/0,1,0"));
    return NULL;
  }
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  return read_any (bytes, TRUE, modulus, NULL, error);
}
