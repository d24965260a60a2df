/* The frame of a table comes off, and its cells stay. */
#include "io/file/evo-input.h"
#include "io/grid/evo-grid-reader.h"
#include "support/support.h"

static EvoGrid *read_string (const char *text, EvoCell k, char **note, GError **error) {
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  return evo_grid_read_bytes (bytes, k, &(EvoReadHints){0}, NULL, note, error);
}

typedef struct {
  int top, left, bottom, right;
} Frame;

/* As a spreadsheet saves it. `spellings` has the text of each value. */
static void append_sheet (GString *text, const EvoGrid *grid, Frame frame, char separator,
                          const char *const *spellings) {
  const int rows = (int) grid->rows, columns = (int) grid->columns;
  for (int r = -frame.top; r < rows + frame.bottom; r++)
    for (int c = -frame.left; c < columns + frame.right; c++) {
      if (r >= 0 && r < rows && c >= 0 && c < columns)
        g_string_append (text, spellings[evo_grid_get (grid, r, c)]);
      g_string_append_c (text, c + 1 < columns + frame.right ? separator : '\n');
    }
}

static Frame random_frame (void) {
  return (Frame){random_in (0, 2), random_in (0, 2), random_in (0, 2), random_in (0, 2)};
}

static void assert_reads_as (const char *text, EvoCell k, const EvoGrid *expected) {
  g_autoptr (GError) error = NULL;
  g_autoptr (EvoGrid) grid = read_string (text, k, NULL, &error);
  if (grid == NULL || !evo_grid_equal (grid, expected))
    g_error ("mod %u, this is misread (%s):\n%s", k, error != NULL ? error->message : "", text);
}

static void test_empty_edges (void) {
  static const char *const numbers[] = {"0", "1", "2"}, *const marks[] = {".", "X"};
  for (int i = 0; i < 3000; i++) {
    const gboolean has_marks = i % 3 == 0;
    const EvoCell k = has_marks ? 2 : 3;
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, 5), random_in (2, 5), k);
    g_autoptr (GString) text = g_string_new (i % 2 == 0 ? "" : "Level four\n");
    append_sheet (text, grid, random_frame (),
                  ",;\t|"[random_in (0, grid->rows > 1 && !has_marks ? 3 : 2)],
                  has_marks ? marks : numbers);
    assert_reads_as (text->str, k, grid);
  }
}

/* Where empty fields are the way to write 0, those at the edges are cells too. */
static void test_empty_cells (void) {
  static const char *const numbers[] = {"", "1"}, *const marks[] = {"", "X"};
  for (int i = 0; i < 1000; i++) {
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, 5), random_in (3, 6), 2);
    EvoCell *row = &grid->cells[random_in (0, (int) grid->rows - 1) * grid->columns];
    memcpy (row + random_in (0, (int) grid->columns - 3), (EvoCell[]){1, 0, 1}, 3 * sizeof *row);
    g_autoptr (GString) text = g_string_new (NULL);
    append_sheet (text, grid, (Frame){0}, ",;\t"[i % 3], i % 2 == 0 ? marks : numbers);
    assert_reads_as (text->str, 2, grid);
  }
}

/* A note or a refusal must hold `says`. */
static void test_frames (void) {
  static const struct {
    const char *text, *cells, *says;
  } cases[] = {
      {"1,1,\n1,1\n", "1,1/1,1", "the empty edges left out"},
      {",,,\n,1,,\n,,0,\n", "1,0/0,0", "the empty edges left out, empty fields taken as 0"},
      {"1,,1,\n,,,\n", "1,0,1,0/0,0,0,0", "2×4, empty fields taken as 0"},
      {"3,,1,\n", "0,0,1,0", "1×4, empty fields taken as 0"},
      {"False,,1,\n", "0,0,1", "the empty edges"},
      {",,\n,,\n", "0,0,0/0,0,0", "empty fields"},
      {"101,\n010,\n", "1,0,1/0,1,0", "each digit taken as a cell"},
      {"012,\n2001\n", NULL, "line 2"},
      {"2x3\n1,0,1,\n0,1,1,\n,,,\n", "1,0,1/0,1,1", "line 1 taken as the size"},
      {"Seed,,,\n,1,0,1\n,0,1,1\n", "1,0,1/0,1,1", "title"},
      {",,,\n,,a,b\n,0,1,1\n,1,0,2\n", NULL, "line 2: this line seems to label"},
      {"0,1,2,3,\n1,2,0,0,\n0,1,1,2,\n", "1,2,0,0/0,1,1,2", "the numbers of the columns"},
      {",O,1,0,\n,0,1,1,\n", NULL, "looks like a row"},
      {"1,0\n1,0,1,\n", NULL, "line 2: this row has 3 cells"},
      {"\\begin{matrix}1&0&\\\\0&1&\\end{matrix}", "1,0/0,1", "the empty edges"},
      {"| 1 | 0 |\n| 0 | 1 |\n", "1,0/0,1", "the empty edges"},
      {"1|0|1\n", NULL, "“1|0|1”"},
      {"1 0 | 1\n0 1 | 1\n", NULL, "line 1: “1 0”"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s", cases[i].text);
    g_autoptr (GError) error = NULL;
    g_autofree char *note = NULL;
    g_autoptr (EvoGrid) grid = read_string (cases[i].text, 3, &note, &error);
    g_autofree char *cells = grid != NULL ? grid_to_text (grid) : NULL;
    g_assert_cmpstr (cells, ==, cases[i].cells);
    assert_contains (grid != NULL ? note : error->message, cases[i].says);
  }
}

static void test_typed_digits (void) {
  static const struct {
    const char *text;
    EvoCell modulus;
    const char *cells;
  } cases[] = {
      {"101", 2, "1,0,1"}, {"011", 2, "0,1,1"},     {"10", 2, "1,0"},       {"101", 13, "1,0,1"},
      {"12", 13, "12"},    {"101", 103, "101"},     {"102", 2, "0"},        {"7", 3, "1"},
      {"-101", 2, "1"},    {"11/10", 2, "1,1/1,0"}, {"12/25", 13, "12/12"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s mod %u", cases[i].text, cases[i].modulus);
    g_autoptr (EvoGrid) grid =
        evo_grid_read_argument (cases[i].text, cases[i].modulus, NULL, NULL, NULL);
    assert_grid (grid, cases[i].cells);
  }
}

static void test_encodings (void) {
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
  for (size_t i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (int has_mark = 0; has_mark <= (i < 3); has_mark++) {
      g_autofree char *text =
          g_strconcat (has_mark ? "\ufeff" : "", "Größe\r\n·x·\r\nxx·\r\n", NULL);
      size_t size = 0;
      char *data = g_convert (text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
      g_autoptr (GError) error = NULL;
      g_autoptr (EvoGrid) grid = evo_grid_read_bytes (bytes, 2, NULL, NULL, NULL, &error);
      if (g_str_has_prefix (encodings[i], "UTF-16") && !has_mark)
        assert_contains (error->message, "not text");
      else
        assert_grid (grid, "0,1,0/1,1,0");
    }
}

/* A resource has no path, just as a file in the trash or on a server has none. */
static void test_file_without_path (void) {
  g_autoptr (GFile) file = g_file_new_for_uri ("resource:///no/such/grid.csv");
  g_autoptr (GError) error = NULL;
  g_assert_null (evo_input_read_or_map_file (file, NULL, &error));
  g_assert_error (error, EVO_ERROR, EVO_ERROR_INVALID);
  assert_contains (error->message, "does not exist");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables/empty-edges", test_empty_edges);
  g_test_add_func ("/tables/empty-cells", test_empty_cells);
  g_test_add_func ("/tables/frames", test_frames);
  g_test_add_func ("/tables/typed-digits", test_typed_digits);
  g_test_add_func ("/tables/encodings", test_encodings);
  g_test_add_func ("/tables/file-without-path", test_file_without_path);
  return g_test_run ();
}
