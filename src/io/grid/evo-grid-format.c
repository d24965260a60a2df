#include "io/grid/evo-grid-format.h"

#include "io/grid/text/evo-forms.h"

#include <string.h>

#define MAX_CELL_LENGTH 5
#define RLE_LINE_LENGTH 70
#define RLE_STATES 256
#define RLE_LETTERS 24
#define TERM_JOINER " + "

static int get_number (const EvoGridShape *shape, EvoCell value) {
  return shape->is_signed ? evo_cell_to_signed (value, shape->modulus) : value;
}

static char *put_cell (char *out, int value) {
  if (value < 0) {
    *out++ = '-';
    value = -value;
  }
  if (value >= 10) {
    if (value >= 1000)
      *out++ = (char) ('0' + value / 1000);
    if (value >= 100)
      *out++ = (char) ('0' + value / 100 % 10);
    *out++ = (char) ('0' + value / 10 % 10);
    value %= 10;
  }
  *out++ = (char) ('0' + value);
  return out;
}

static inline void append_cells (GString *out, const EvoCell *cells, const EvoGridShape *shape,
                                 const char *separator, const char *ending) {
  const size_t start = out->len, count = shape->columns, gap = strlen (separator);
  g_string_set_size (out, start + count * (MAX_CELL_LENGTH + gap));
  char *end = out->str + start;
  for (size_t i = 0; i < count; i++) {
    end = put_cell (end, get_number (shape, cells[i]));
    for (size_t c = 0; c < gap; c++)
      *end++ = separator[c];
  }
  g_string_truncate (out, (size_t) (end - out->str) - gap);
  g_string_append (out, ending);
}

static gboolean is_last (const EvoGridShape *shape, size_t row) {
  return row + 1 == shape->rows;
}

static void text_row (const EvoGridShape *shape, size_t row, const EvoCell *cells, GString *out) {
  append_cells (out, cells, shape, " ", "\n");
}

static void csv_row (const EvoGridShape *shape, size_t row, const EvoCell *cells, GString *out) {
  append_cells (out, cells, shape, ",", "\n");
}

static void json_row (const EvoGridShape *shape, size_t row, const EvoCell *cells, GString *out) {
  g_string_append (out, row == 0 ? "[[" : " [");
  append_cells (out, cells, shape, ",", is_last (shape, row) ? "]]" : "],\n");
}

static void json_end (const EvoGridShape *shape, const EvoGridExtent *used, EvoOutput *output) {
  evo_output_print (output, "\n");
}

/* An array, because amsmath's matrices stop at ten columns. */
static void latex_row (const EvoGridShape *shape, size_t row, const EvoCell *cells, GString *out) {
  if (row == 0)
    g_string_append_printf (out, "\\begin{array}{*{%zu}{r}}\n", shape->columns);
  append_cells (out, cells, shape, " & ", is_last (shape, row) ? "\n\\end{array}\n" : " \\\\\n");
}

static void clicks_row (const EvoGridShape *shape, size_t row, const EvoCell *cells, GString *out) {
  if (row == 0)
    g_string_append_printf (out, "# %zux%zu\n", shape->rows, shape->columns);
  const size_t start = out->len;
  for (size_t column = 0; column < shape->columns; column++)
    for (unsigned click = 0; click < cells[column]; click++)
      g_string_append_printf (out, "(%zu, %zu) ", row, column);
  if (out->len > start)
    out->str[out->len - 1] = '\n';
}

/* Mod 2 the rule multiplies by the move; on Golly's torus, a side of 0 is endless. For k colours
 * the rule //k is named only because Golly needs one with k states to load the file. */
static void print_rle_rule (const EvoGridShape *shape, EvoOutput *output) {
  const EvoGridPlay *play = shape->play;
  if (shape->modulus > 2) {
    evo_output_print (output, ", rule = //%u", shape->modulus);
    return;
  }
  g_autofree char *rule = play->has_move ? evo_golly_rule_from_move (&play->move) : NULL;
  if (rule != NULL)
    evo_output_print (output, ", rule = %s", rule);
  if (rule != NULL && play->wrap != EVO_WRAP_NONE)
    evo_output_print (output, ":T%zu,%zu", play->wrap & EVO_WRAP_X ? shape->columns : 0,
                      play->wrap & EVO_WRAP_Y ? shape->rows : 0);
}

static gboolean rle_start (const EvoGridShape *shape, EvoOutput *output, GError **error) {
  if (shape->modulus > RLE_STATES)
    return evo_refuse (error, _ ("RLE holds at most %d colours, not %u"), RLE_STATES,
                       shape->modulus);
  evo_output_print (output, "x = %zu, y = %zu", shape->columns, shape->rows);
  print_rle_rule (shape, output);
  evo_output_print (output, "\n");
  return TRUE;
}

static void append_rle_state (GString *out, unsigned value, EvoCell modulus) {
  if (modulus == 2 || value == 0) {
    g_string_append_c (out, modulus > 2 ? '.' : "bo"[value]);
    return;
  }
  if (value > RLE_LETTERS)
    g_string_append_c (out, (char) ('p' + (value - 1) / RLE_LETTERS - 1));
  g_string_append_c (out, (char) ('A' + (value - 1) % RLE_LETTERS));
}

static void rle_row (const EvoGridShape *shape, size_t row, const EvoCell *cells, GString *out) {
  const size_t longest_run = sizeof "1000000pA";
  size_t length = shape->columns, line_start = out->len;
  while (length > 0 && cells[length - 1] == 0)
    length--;
  for (size_t i = 0, end = 0; i < length; i = end) {
    while (end < length && cells[end] == cells[i])
      end++;
    if (out->len - line_start + longest_run > RLE_LINE_LENGTH)
      line_start = g_string_append_c (out, '\n')->len;
    if (end - i > 1)
      g_string_append_printf (out, "%zu", end - i);
    append_rle_state (out, cells[i], shape->modulus);
  }
  g_string_append (out, is_last (shape, row) ? "!\n" : "$\n");
}

static gboolean npy_start (const EvoGridShape *shape, EvoOutput *output, GError **error) {
  /* Version 1.0, then the length of a header that is padded to make 128 bytes in all. */
  static const uint8_t magic[] = {0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, 118, 0};
  g_autofree char *header =
      g_strdup_printf ("{'descr': '<%c2', 'fortran_order': False, 'shape': (%zu, %zu), }",
                       shape->is_signed ? 'i' : 'u', shape->rows, shape->columns);
  evo_output_write (output, magic, sizeof magic);
  evo_output_print (output, "%-117s\n", header);
  return TRUE;
}

static void npy_row (const EvoGridShape *shape, size_t row, const EvoCell *cells, GString *out) {
  const size_t start = out->len;
  g_string_set_size (out, start + 2 * shape->columns);
  for (size_t i = 0; i < shape->columns; i++) {
    const uint16_t bits = (uint16_t) get_number (shape, cells[i]);
    out->str[start + 2 * i] = (char) (bits & 0xff);
    out->str[start + 2 * i + 1] = (char) (bits >> 8);
  }
}

static void append_power (GString *out, size_t term_start, char variable, const fmpz *origin,
                          size_t offset) {
  g_auto (fmpz) exponent = 0;
  fmpz_add_ui (&exponent, origin, offset);
  if (fmpz_is_zero (&exponent))
    return;
  if (out->len > term_start)
    g_string_append_c (out, '*');
  g_string_append_c (out, variable);
  if (!fmpz_is_one (&exponent)) {
    g_autofree char *digits = evo_number_to_string (&exponent);
    g_string_append (g_string_append_c (out, '^'), digits);
  }
}

static void append_term (GString *out, const EvoGridShape *shape, size_t row, size_t column,
                         EvoCell value) {
  const int number = get_number (shape, value);
  const size_t start = g_string_append (out, number < 0 ? " - " : TERM_JOINER)->len;
  if (ABS (number) != 1)
    g_string_append_printf (out, "%d", ABS (number));
  append_power (out, start, 'x', &shape->bounds->x, column);
  append_power (out, start, 'y', &shape->bounds->y, row);
  if (out->len == start)
    g_string_append_c (out, '1');
}

static void polynomial_row (const EvoGridShape *shape, size_t row, const EvoCell *cells,
                            GString *out) {
  for (size_t column = 0; column < shape->columns; column++)
    if (cells[column] != 0)
      append_term (out, shape, row, column, cells[column]);
}

/* A polynomial has no size of its own. Where a border of zeros would be lost, a term with
 * coefficient 0 at the corner keeps it, and means nothing to an algebra system. */
static void polynomial_end (const EvoGridShape *shape, const EvoGridExtent *used,
                            EvoOutput *output) {
  g_autoptr (GString) terms = g_string_new (NULL);
  if (used->top > 0 || used->left > 0)
    append_term (terms, shape, 0, 0, 0);
  if ((used->bottom < shape->rows || used->right < shape->columns) &&
      shape->rows * shape->columns > 1)
    append_term (terms, shape, shape->rows - 1, shape->columns - 1, 0);
  evo_output_print (output, "%s\n", terms->str + (used->bottom == 0 ? strlen (TERM_JOINER) : 0));
}

const EvoGridFormat evo_grid_formats[] = {
    {"text", N_ ("Text"), "txt", .row = text_row},
    {"csv", N_ ("CSV"), "csv", .row = csv_row},
    {"json", N_ ("JSON or Python List"), "json", .row = json_row, .end = json_end},
    {"latex", N_ ("LaTeX Array"), "tex", .row = latex_row},
    {"clicks", N_ ("Click List"), "txt", .row = clicks_row, .has_no_signs = TRUE},
    {"rle", N_ ("Golly RLE"), "rle", .start = rle_start, .row = rle_row, .has_no_signs = TRUE},
    {"npy", N_ ("NumPy Array"), "npy", .start = npy_start, .row = npy_row},
    {"polynomial", N_ ("Polynomial"), .row = polynomial_row, .end = polynomial_end,
     .joiner = TERM_JOINER},
};
const size_t evo_grid_format_count = G_N_ELEMENTS (evo_grid_formats);

const EvoGridFormat *evo_grid_format_find (const char *name, GError **error) {
  g_autoptr (GString) names = g_string_new (NULL);
  for (size_t i = 0; i < evo_grid_format_count; i++) {
    if (g_ascii_strcasecmp (name, evo_grid_formats[i].name) == 0)
      return &evo_grid_formats[i];
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", evo_grid_formats[i].name);
  }
  g_autofree char *quoted = evo_excerpt (name, -1);
  evo_refuse (error, _ ("there is no format “%s”; choose one of %s"), quoted, names->str);
  return NULL;
}
