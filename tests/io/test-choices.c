/* The grids that the reader lists for a text that may mean several. */
#include "io/graph/evo-graph-reader.h"
#include "io/grid/evo-grid-choices.h"
#include "support/support.h"

typedef struct {
  EvoGrid *grid;
  char *note;
  GArray *choices;
  GError *error;
} Result;

static void result_clear (Result *self) {
  evo_grid_replace (&self->grid, NULL);
  g_free (self->note);
  g_clear_pointer (&self->choices, g_array_unref);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Result, result_clear)

static void assert_names_no_option (const char *message) {
  static const char *const options[] = {"--read", "--marks", " -p"};
  for (size_t i = 0; message != NULL && i < G_N_ELEMENTS (options); i++)
    if (strstr (message, options[i]) != NULL)
      g_error ("“%s” names an option", message);
}

static Result read_bytes (GBytes *bytes, EvoCell modulus) {
  Result result = {0};
  result.grid = evo_grid_read_with_choices (bytes, modulus, NULL, &result.note, &result.choices,
                                            &result.error);
  g_assert_true ((result.grid == NULL) == (result.error != NULL));
  assert_names_no_option (result.error != NULL ? result.error->message : result.note);
  return result;
}

static Result read_string (const char *text, EvoCell modulus) {
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_test_message ("%s", text);
  return read_bytes (bytes, modulus);
}

/* The grids, parted by spaces. */
static char *list_grids (const GArray *choices) {
  GString *list = g_string_new (NULL);
  for (guint i = 0; choices != NULL && i < choices->len; i++) {
    g_autofree char *cells = grid_to_text (g_array_index (choices, EvoGridChoice, i).grid);
    g_string_append_printf (list, i > 0 ? " %s" : "%s", cells);
  }
  return g_string_free (list, FALSE);
}

static void test_choices (void) {
  static const struct {
    const char *text;
    EvoCell modulus;
    const char *grids, *first_description;
  } cases[] = {
      {"XOO\nOXX\n", 2, "1,0,0/0,1,1 0,1,1/1,0,0", "“O” is off, “X” is on"},
      {"bww\nwbb\n", 2, "0,1,1/1,0,0 1,0,0/0,1,1", "“b” is off, “w” is on"},
      {"X.O\n.XO\n", 3, "2,0,1/0,2,1 1,0,2/0,1,2", "“.” is off, “O” is 1, “X” is 2"},
      {"...\nR.G\n.G.\n", 3, "0,0,0/2,0,1/0,1,0 0,0,0/1,0,2/0,2,0", "“G” is 1, “R” is 2"},
      {"abc\nabc\n", 3, "0,1,2/0,1,2 0,2,1/0,2,1 1,0,2/1,0,2 2,0,1/2,0,1 1,2,0/1,2,0 2,1,0/2,1,0",
       "“a” is off"},
      {"X X\n XX\n", 2, "1,0,1/0,1,1", "A space is off, “X” is on"},
      {"2x3\nXOO\nOXX\n", 2, "1,0,0/0,1,1 0,1,1/1,0,0", "“X” is on"},
      {"Level\n---\nx-x\n", 2, "1,0,1 0,0,0/1,0,1", "under the title is left out"},
      {"Seed;;\n;;\n2;;1\n", 3, "2,0,1 0,0,0/2,0,1", "under the title is left out"},
      {"n/a;4;0\n0;2;3\n", 5, "0,2,3", "heading"},
      {"101\n011\n", 13, "1,0,1/0,1,1 10/11", "Each digit"},
      {"101 010 110\n", 2, "1,0,1/0,1,0/1,1,0 1,0,0", "is a row"},
      {"[\"101\", \"010\"]", 3, "1,0,1/0,1,0 2,1", "is a row"},
      {"[(0, 1), (2, 0)]", 3, "0,1/0,0/1,0 0,1/2,0", "a click"},
      {"[1 2\n 0 1]", 3, "1,2/0,1 1,2,0,1", "Each line is a row"},
      {"{\"start\": [[1, 0]], \"goal\": [[0], [1]]}", 2, "1,0 0/1", "“start”"},
      {"{\"a\": [1, 0], \"b\": [0, 1]}", 2, "1,0/0,1 1,0 0,1", "Each list"},
      {",0,1,2\n0,1,1,0\n1,0,0,1\n", 3, "1,1,0/0,0,1 0,0,1,2/0,1,1,0/1,0,0,1", "labels"},
      {"1. 1 0\n2. 0 1\n", 3, "1,0/0,1 1,1,0/2,0,1", "first column"},
      /* These are read, but on a doubtful assumption, which comes first. */
      {"0,1,2\n1,1,0\n", 3, "0,1,2/1,1,0 1,1,0", "Every number"},
      {"0,1\n1,1\n2,0\n", 3, "0,1/1,1/2,0 1/1/0", "Every number"},
      {"2 2\n1 0\n0 1\n", 3, "2,2/1,0/0,1 1,0/0,1", "Every number"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Result) result = read_string (cases[i].text, cases[i].modulus);
    g_autofree char *grids = list_grids (result.choices);
    g_assert_cmpstr (grids, ==, cases[i].grids);
    assert_contains (g_array_index (result.choices, EvoGridChoice, 0).description,
                     cases[i].first_description);
  }
}

static void test_one_doubt_behind_another (void) {
  g_auto (Result) result = read_string ("{\"rows\": [\"101\", \"010\"], \"size\": [2, 0]}", 3);
  g_autofree char *grids = list_grids (result.choices);
  assert_contains (grids, "1,0,1/0,1,0");
  assert_contains (
      g_array_index (result.choices, EvoGridChoice, result.choices->len - 1).description,
      "“rows” is the grid. Each group");
}

static void test_nothing_to_choose (void) {
  static const char *const cases[][2] = {
      {"1 0\n0 1\n", NULL},
      {"X.\n.X\n", NULL},
      {"1 0\n1\n", "line 2"},
      {"1 0\n1 ?\n", "write one there"},
      {"[Mod(1, 5)]", "choose that many"},
      {"X.O\n.XO\n", "first choose 3 colours"},
      {"XOO\nOX\n", "use X for 1"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Result) result = read_string (cases[i][0], 2);
    g_assert_null (result.choices);
    g_assert_true ((result.error != NULL) == (cases[i][1] != NULL));
    if (result.error != NULL)
      assert_contains (result.error->message, cases[i][1]);
  }
}

/* Whatever an option makes of a sample, the window gives too, or has among its choices. */
static void test_samples (void) {
  g_autoptr (GPtrArray) table = read_table ("inputs/expected.tsv");
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    g_autoptr (GBytes) bytes = read_sample ("inputs", row[0]);
    g_auto (Result) result = read_bytes (bytes, (EvoCell) number_in (row[1]));
    if (g_str_equal (row[3], "refused")) {
      g_assert_null (result.grid);
    } else if (result.choices == NULL) {
      assert_grid (result.grid, row[3]);
    } else {
      g_autofree char *grids = list_grids (result.choices);
      g_auto (GStrv) each = g_strsplit (grids, " ", -1);
      g_assert_true (g_strv_contains ((const char *const *) each, row[3]));
    }
  }
}

static void test_graphs_name_no_option (void) {
  static const char *const texts[] = {"a b c d\nb c\n", "5\n1 2\n", "3 2\n1 2\n2 3\n", "a\nb c\n"};
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (texts[i], strlen (texts[i]));
    g_autoptr (GError) in_window = NULL, on_command_line = NULL;
    g_autofree char *note = NULL;
    g_assert_null (evo_graph_read_bytes (bytes, &(EvoReadHints){0}, NULL, &note, &on_command_line));
    g_assert_null (evo_graph_read_bytes (bytes, NULL, NULL, &note, &in_window));
    assert_contains (on_command_line->message, "--read");
    assert_names_no_option (in_window->message);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/choices/choices", test_choices);
  g_test_add_func ("/choices/one-doubt-behind-another", test_one_doubt_behind_another);
  g_test_add_func ("/choices/nothing-to-choose", test_nothing_to_choose);
  g_test_add_func ("/choices/samples", test_samples);
  g_test_add_func ("/choices/graphs-name-no-option", test_graphs_name_no_option);
  return g_test_run ();
}
