#include "io/evo-grid-reader.h"
#include "io/evo-grid-writer.h"
#include "support/support.h"

static EvoGrid *read_string (const char *text, EvoCell k, GError **error) {
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autofree char *excerpt = evo_excerpt (text, -1);
  g_test_message ("%s", excerpt);
  return evo_grid_read_bytes (bytes, k, NULL, error);
}

static void test_inputs (void) {
  g_autoptr (GPtrArray) table = read_table ("inputs/expected.tsv");
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    g_autofree char *name = g_build_filename ("inputs", row[0], NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (EvoGrid) grid =
        evo_grid_read_file (data_path (name), number_in (row[1]), NULL, &error);
    if (g_str_has_prefix (row[2], "refuse")) {
      g_autofree char *line = g_strdup_printf ("%s: %.6s:", row[0], strstr (row[2], "line "));
      g_assert_error (error, EVO_ERROR, EVO_ERROR_INVALID);
      assert_contains (error->message, line);
    } else {
      g_assert_no_error (error);
      assert_grid (grid, row[2]);
    }
  }
}

/* Each is the same grid, mod 3. */
static void test_spellings (void) {
  static const char *const texts[] = {
      "1 2 0\r0 1 1\r",
      "1\xc2\xa0−1 0\n0 1 1",
      "Tabelle f\xfcr p = 3\n1;2;0\n0;1;1\n\x1a",
      "sep=;\n\"1\";\"2\";\"\"\n;\" 1 \";1\n",
      "\"Seed, the first\",,\na,b,c\n1,2,0\n0,1,1\n",
      "x y z\n1 2 0\n0 1 1\n",
      "Table [1]\n1 2 0\t\n\t0 1 1\n",
      "True 2 False\nfalse TRUE 100000000000000000000000000\n",
      "1e0 0.2e1 30e-1\n-0 1e2000 +1.\n",
      "####\n120\n011 # last\n",
      "```csv\n\033[32m1,2,0\033[0m\n0,1,1\n```\n",
      "1,2,0/0,1,1\n",
      "[[1,2,0],\n # a note\n [0,1,\n  1],\n]",
      "[(1, 2, 0), (0, 1, 1)]",
      "((1, 2, 0), (0, 1, 1))",
      "[[np.int64(1), np.int64(2), np.int64(0)], [False, True, '1']]",
      "Out[3]//MatrixForm= MatrixForm[{{1, 2, 0}, {0, 1, 1}}]",
      "A = [1 2 ...\n 0;\n 0 1 1\n];",
      "array([[1, 2, 0],\n       [0, 1, 1]],\n      shape=(2, 3), dtype=uint8)",
      "[1 2|0]\n[0 1|1]\n",
      "1 & 2 & \\\\\n & 1 & 1",
      "\\begin{equation}\n\\begin{array}[t]{*{3}{r}}\\hline $1$&\\mathbf{2}&0\\\\ % a "
      "note\n0&1&\\phantom{-}1\\end{array}\n\\end{equation}",
      "Clicks\n(0,0), (0,1), (0,1);\n(1,1) (1,2)",
      "1 + 2x + xy + x^2*y",
      "f(x, y) = 1/(x*y) - y^{-1} + # a note\n 1 + x**(1)",
      "x^1000000000000000000000*y + 2*x^1000000000000000000001*y + x^1000000000000000000001*y^2 + "
      "x^1000000000000000000002*y^2",
      "x=3,y=2\nAB$.\n2A!\nanything",
  };
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (EvoGrid) grid = read_string (texts[i], 3, &error);
    g_assert_no_error (error);
    assert_grid (grid, "1,2,0/0,1,1");
  }
}

static void test_other_grids (void) {
  static const char *const cases[][2] = {
      {"1 + x + 2/y", "2,0/1,1"},
      {"x\n1\n2\n", "1/2"},
      {"X,,X\n,,\n,o,", "1,0,1/0,0,0/0,1,0"},
      {"Our hook\nXX.\n.#. # a note\n", "1,1,0/0,1,0"},
      {"x*x", "1,1,1"},
      {"# 2x2\n", "0,0/0,0"},
      {"!\nO\n\n.O\n", "1,0/0,0/0,1"},
      {"-1\n10\n", "2/1"},
      {"[1, 2,\n 0]", "1,2,0"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (EvoGrid) grid = read_string (cases[i][0], 3, &error);
    g_assert_no_error (error);
    assert_grid (grid, cases[i][1]);
  }
}

static void test_refusals (void) {
  static const char *const cases[][2] = {
      {"", "no cells"},
      {"Just a title\n# and a comment\n", "no cells"},
      {"1 2\n3 4\nTotal 10\n", "line 3: the text"},
      {"NaN 1\n1 1\n", "line 1: “NaN”"},
      {",a,b\n0,1,1\n1,0,2\n", "row labels"},
      {"1;0,5\n", "“0,5” is not a whole number"},
      {"n/a;4;0\n0;2;3\n", "line 1: “n/a;4;0” looks like a row"},
      {"#DIV/0!;4;0\n0;2;3\n", "line 1: #DIV/0!"},
      {"Seed;;\n;;\n0;2;3\n", "line 2: the empty row"},
      {"1/2\n", "not a whole number"},
      {"[Mod(1, 5)]", "another modulus"},
      {"[[1, 2], [3, 4]", "never closed"},
      {"[[[1]]]", "nested too deep"},
      {"[[1, 2], 3]", "outside the brackets"},
      {"[1,,2]", "missing"},
      {"A = [[1]]\nB = [[2]]", "line 2: a second grid"},
      {"A = [1 2]\nB = [2 1]", "line 2: a second grid"},
      {"[1 2\n 3 4]", "line 1: the line break is ambiguous"},
      {"[1] 1 2 0", "outside the brackets"},
      {"\\begin{pmatrix}1&\\dots\\end{pmatrix}", "left out"},
      {"\\begin{pmatrix}1&2\\\\", "incomplete"},
      {"(1, 2) (-1, 0)", "not a click"},
      {"# 2x2\n(2, 0)", "line 2: the click (2, 0) is off"},
      {"(4096, 0)", "off a board of 4096"},
      {"(1 + x)^2", "multiplied out"},
      {"x/2", "fraction"},
      {"1 + x^5000", "1 × 5001"},
      {"1 + x^99999999999999", "span"},
      {"x = 2, y = 1\n3o!", "run past"},
      {"x = 2, y = 2\n2o$", "incomplete"},
      {"x = 99999999999, y = 99999\n!", "4096"},
      {"X.X\nX?X\n", "line 2"},
      {"XX?\nX.X\n", "line 1"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_null (read_string (cases[i][0], 3, &error));
    g_assert_error (error, EVO_ERROR, EVO_ERROR_INVALID);
    assert_contains (error->message, cases[i][1]);
  }
}

static GBytes *written (EvoGrid *grid, EvoCell k, const EvoGridFormat *format) {
  g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (grid, k);
  g_autoptr (EvoOutput) output = evo_output_new_memory ();
  g_assert_true (evo_grid_write (pattern, format, output, NULL, NULL));
  return evo_output_steal_bytes (output);
}

/* Mostly zeros and mostly thin, which is where a size can get lost. With up to ten colours a single
 * column is also a column of digits, and with more it must not be taken for unspaced cells. */
static void test_what_we_write_we_read (void) {
  for (int i = 0; i < 600; i++) {
    const EvoCell k = i % 4 == 0 ? random_in (11, 256) : random_in (2, 11);
    const int side = i % 100 == 0 ? 300 : 4;
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, side), random_in (1, side), k);
    for (size_t cell = 0; cell < grid->rows * grid->columns; cell++)
      grid->cells[cell] *= random_in (0, 2) == 0;
    for (size_t f = 0; f < evo_grid_format_count; f++) {
      g_autoptr (GBytes) bytes = written (grid, k, &evo_grid_formats[f]);
      g_autoptr (GError) error = NULL;
      g_autoptr (EvoGrid) again = evo_grid_read_bytes (bytes, k, NULL, &error);
      if (again == NULL || !evo_grid_equal (again, grid))
        g_error ("mod %u, %s did not come back: %.*s", k, evo_grid_formats[f].name,
                 (int) g_bytes_get_size (bytes), (const char *) g_bytes_get_data (bytes, NULL));
    }
  }
}

/* A damaged file is read or refused, and nothing else. */
static void test_damage (void) {
  static const char noise[] = "0129 ,;\t\n#%.-+e()[]{}&\\xy^*/$!=\"'XoA\xff";
  g_autoptr (EvoGrid) grid = random_grid (3, 4, 5);
  for (int i = 0; i < 40000; i++) {
    g_autoptr (GByteArray) file =
        g_bytes_unref_to_array (written (grid, 5, &evo_grid_formats[i % evo_grid_format_count]));
    for (int n = random_in (1, 4); n > 0; n--)
      file->data[random_in (0, (int) file->len - 1)] = noise[random_in (0, sizeof noise - 1)];
    g_autoptr (GBytes) bytes =
        g_bytes_new (file->data, i % 3 ? (int) file->len : random_in (0, (int) file->len));
    g_autoptr (GError) error = NULL;
    g_autoptr (EvoGrid) read = evo_grid_read_bytes (bytes, 5, NULL, &error);
    g_assert_true ((read == NULL) == (error != NULL));
    g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
    for (size_t cell = 0; read != NULL && cell < MIN (read->rows * read->columns, 100); cell++)
      g_assert_cmpuint (read->cells[cell], <, 5);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/inputs", test_inputs);
  g_test_add_func ("/reader/spellings", test_spellings);
  g_test_add_func ("/reader/other-grids", test_other_grids);
  g_test_add_func ("/reader/refusals", test_refusals);
  g_test_add_func ("/reader/what-we-write-we-read", test_what_we_write_we_read);
  g_test_add_func ("/reader/damage", test_damage);
  return g_test_run ();
}
