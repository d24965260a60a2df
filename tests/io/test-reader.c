#include "io/graph/evo-graph-reader.h"
#include "io/graph/evo-graph6.h"
#include "io/grid/evo-grid-reader.h"
#include "io/grid/evo-grid-writer.h"
#include "io/options/evo-values.h"
#include "support/support.h"

/* "-" for none, "marks=TEXT", or the name of a form. */
static EvoReadHints hints_from (const char *text) {
  EvoReadHints hints = {0};
  if (g_str_has_prefix (text, "marks="))
    g_assert_true (evo_read_hints_set_marks (&hints, text + strlen ("marks="), NULL));
  else if (!g_str_equal (text, "-"))
    g_assert_true (evo_read_hints_set_form (&hints, text, NULL));
  return hints;
}

static GBytes *bytes_of (const char *text) {
  g_autofree char *excerpt = evo_excerpt (text, -1);
  g_test_message ("%s", excerpt);
  return g_bytes_new (text, strlen (text));
}

static EvoGrid *read_string (const char *text, EvoCell k, GError **error) {
  g_autoptr (GBytes) bytes = bytes_of (text);
  return evo_grid_read_bytes (bytes, k, &(EvoReadHints){0}, NULL, NULL, error);
}

/* `expected` is "refused" or the result; `says` is a part of the message or note, or "-". */
static void assert_outcome (const char *result, const char *note, const GError *error,
                            const char *expected, const char *says) {
  if (g_str_equal (expected, "refused")) {
    g_assert_error (error, EVO_ERROR, EVO_ERROR_INVALID);
    g_assert_null (note);
    assert_contains (error->message, says);
    return;
  }
  g_assert_no_error (error);
  g_assert_cmpstr (result, ==, expected);
  if (g_str_equal (says, "-"))
    g_assert_cmpstr (note, ==, NULL);
  else
    assert_contains (note != NULL ? note : "", says);
}

static void check_grid (GBytes *bytes, EvoCell k, const char *hint, const char *expected,
                        const char *says) {
  const EvoReadHints hints = hints_from (hint);
  g_autoptr (GError) error = NULL;
  g_autofree char *note = NULL;
  g_autoptr (EvoGrid) grid = evo_grid_read_bytes (bytes, k, &hints, NULL, &note, &error);
  g_autofree char *cells = grid != NULL ? grid_to_text (grid) : NULL;
  assert_outcome (cells, note, error, expected, says);
}

/* Such as "a-b a-c d", where d has no edge that leaves it; "a>b" is an arrow. */
static char *graph_to_text (const EvoGraph *graph) {
  GString *text = g_string_new (NULL);
  for (size_t one = 0; one < graph->count; one++) {
    if (evo_graph_next_neighbour (graph, one, 0) == graph->count)
      g_string_append_printf (text, " %s", graph->names[one]);
    EVO_FOR_NEIGHBOURS (other, graph, one) {
      const gboolean both = evo_graph_points (graph, other, one);
      if (one < other || !both)
        g_string_append_printf (text, " %s%c%s", graph->names[one], both ? '-' : '>',
                                graph->names[other]);
    }
  }
  return g_strchug (g_string_free (text, FALSE));
}

static void check_graph (GBytes *bytes, const char *hint, const char *expected, const char *says) {
  const EvoReadHints hints = hints_from (hint);
  g_autoptr (GError) error = NULL;
  g_autofree char *note = NULL;
  g_autoptr (EvoGraph) graph = evo_graph_read_bytes (bytes, &hints, NULL, &note, &error);
  g_autofree char *edges = graph != NULL ? graph_to_text (graph) : NULL;
  assert_outcome (edges, note, error, expected, says);
}

static void test_inputs (void) {
  g_autoptr (GPtrArray) table = read_table ("inputs/expected.tsv");
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    g_autoptr (GBytes) bytes = read_sample ("inputs", row[0]);
    check_grid (bytes, number_in (row[1]), row[2], row[3], row[4]);
  }
}

static void test_graph_inputs (void) {
  g_autoptr (GPtrArray) table = read_table ("inputs/graphs/expected.tsv");
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    g_autoptr (GBytes) bytes = read_sample ("inputs/graphs", row[0]);
    check_graph (bytes, row[1], row[2], row[3]);
  }
}

typedef struct {
  const char *text, *hint, *expected, *says;
} Case;

static void check_grids_mod_3 (const Case *cases, size_t count) {
  for (size_t i = 0; i < count; i++) {
    g_autoptr (GBytes) bytes = bytes_of (cases[i].text);
    check_grid (bytes, 3, cases[i].hint, cases[i].expected, cases[i].says);
  }
}

static void check_graphs (const Case *cases, size_t count) {
  for (size_t i = 0; i < count; i++) {
    g_autoptr (GBytes) bytes = bytes_of (cases[i].text);
    check_graph (bytes, cases[i].hint, cases[i].expected, cases[i].says);
  }
}

static void test_titles_and_sizes (void) {
  static const Case cases[] = {
      {"Level 1\n0 1\n1 1\n", "-", "0,1/1,1", "2×2, line 1 taken as a title"},
      {"Seed,,\n,,\na,b,c\n1,2,0\n", "-", "1,2,0", "lines 1 to 3"},
      {"Top\n1 2\n2 2\n", "-", "1,2/2,2", "title"},
      {"Quiet 5 5\n1 0\n", "-", "1,0", "title"},
      {"Size 2 2\n1 0\n0 1\n", "-", "refused", "looks like a row"},
      {"My seed\n0 1 2\n1 2 0\n2 0 1\n", "-", "0,1,2/1,2,0/2,0,1", "title"},
      {"O 1\n0 1\n", "-", "refused", "line 1: “O 1” looks like a row"},
      {"O 1\n0 1\n", "headed", "0,1", "-"},
      {"Title\nA101\n0110\n", "-", "refused", "line 2: “A101”"},
      {"Seed: 1 0 1\n0 1 1\n", "-", "refused", "line 1"},
      {"X.X\n101\n", "-", "refused", "line 1"},
      {"O & 1 \\\\\n0 & 1", "-", "refused", "line 1"},
      {"[1 1 0]\n[X X X]\n", "-", "refused", "line 2"},
      {"Clicks: (0,0) (1,1)\n(2,2)\n", "-", "refused", "line 1"},
      {"z + x\n+ y\n", "-", "refused", "line 1"},
      {"3\n101\n010\n111\n", "-", "1,0,1/0,1,0/1,1,1", "line 1 taken as the size"},
      {"2x3\n#.#\n#..\n", "-", "1,0,1/1,0,0", "2×3, # is lit, line 1 taken as the size"},
      {"4\n#.#\n#..\n", "-", "refused", "line 1: this is not the size"},
      {"3 2\n1 0\n0 1\n1 1\n", "-", "1,0/0,1/1,1", "the size"},
      {"3 2\n1 0\n0 1\n1 1\n", "numbers", "0,2/1,0/0,1/1,1", "-"},
      {"2 2\n1 0\n0 1\n", "-", "2,2/1,0/0,1", "--read sized"},
      {"2 2\n1 2\n0 1\n", "-", "2,2/1,2/0,1", "--read sized"},
      {"1,0,\n0,1,\n", "-", "1,0/0,1", "the empty edges left out"},
      {"2 2\n1 0\n0 1\n", "sized", "1,0/0,1", "-"},
      {"3 4\n1 0 1 1\n0 1 1 1\n", "sized", "refused", "2 × 4"},
      {"1 1 0\n2 0 1\n3 0 0\n4 1 1\n", "-", "refused", "--read row-labels"},
      {"1. 101\n2. 010\n", "-", "refused", "--read row-labels"},
      {"1. 101\n2. 010\n", "row-labels", "1,0,1/0,1,0", "-"},
      {"1 101\n2 010\n", "-", "refused", "--read row-labels"},
      {"1. 1 0\n2. 0 1\n", "-", "refused", "--read row-labels"},
      {"1. 1. 0.\n2. 0. 1.\n", "-", "1,1,0/2,0,1", "-"},
      {"3x3\nXOX\nOXO\nXOO\n", "-", "refused", "--marks OX"},
      {"3\nXOX\nOXO\nXOO\n", "-", "refused", "--marks OX"},
      {"3x3\nXOX\nOXO\nXOO\n", "marks=OX", "1,0,1/0,1,0/1,0,0", "the size"},
      {"3x3\n101\n010\n", "-", "refused", "2 × 3; add the rows"},
      {"| 1 | 0 |\n|---|---|\n| 0 | 1 |\n", "-", "refused", "Markdown"},
      {"A 1 0 1\nB 0 1 1\n", "-", "refused", "--read row-labels"},
      {"A X . X\nB . X X\n", "row-labels", "1,0,1/0,1,1", "X is lit"},
      {"1 0\n\n0 1\n", "-", "1,0/0,1", "blank line 2"},
      {"101 010 111\n", "-", "refused", "a row of digits"},
      {"101 010 111\n", "numbers", "2,1,0", "-"},
      {"1 0 1 / 0 1 0\n", "-", "1,0,1/0,1,0", "a row ends"},
      {"1 1/2 1\n", "-", "refused", "“1/2”"},
      {"xx-|\n-x-|\n", "-", "1,1,0/0,1,0", "x is lit"},
      {"[(0, 1), (1, 1)]", "clicks", "0,1/0,1", "clicks"},
      {"[(0, 1), (1, 1)]", "list", "0,1/1,1", "-"},
      {"[1 2\n 0 1]", "numbers", "1,2/0,1", "-"},
      {"[1 2\n 0 1]", "list", "1,2,0,1", "-"},
      {"[1 2 0; 0 1 1]'", "-", "1,0/2,1/0,1", "transposed"},
      {"array([1, 0, 1, 0]).reshape(2, 2)", "-", "refused", "may change"},
      {"// level\n{\"side\": 2, \"on\": [1, 0]}", "-", "1,0", "“on”"},
      {"1 0\n0 1\n", "rle", "refused", "header"},
      {"#Life 1.06\n-1 5\n0 6\n", "-", "1,0/0,1", "(−1, 5) moved"},
      {"P1 3 1 101", "-", "1,0,1", "-"},
      {"P1\n3 2\n1 0 1\n", "-", "refused", "cut short"},
      {"%PDF-1.4\n1 0\n", "-", "refused", "PDF"},
  };
  check_grids_mod_3 (cases, G_N_ELEMENTS (cases));
}

static void test_marks (void) {
  static const Case cases[] = {
      {"OOO\nOOO\n", "-", "1,1,1/1,1,1", "O is lit"},
      {"X.x\n", "-", "refused", "“X” and “x”"},
      {"X.\nX-\n", "-", "refused", "line 2: “.” and “-”"},
      {"!Name\nXO\n", "-", "refused", "line 2: “X” and “O”"},
      {"AX.X\nX..X\n", "-", "refused", "line 1: “AX.X”"},
      {"#.?#\n#..#\n", "-", "refused", "line 1: “#.?#”"},
      {"Box\nx.x\n", "-", "1,0,1", "title"},
      {"#------\nX.X\n", "-", "refused", "line 2: “#” and “X”"},
      {"%------\nX.X\n", "-", "1,0,1", "X is lit"},
      {"#---\n-#--\n", "-", "1,0,0,0/0,1,0,0", "# is lit"},
      {"x-x", "-", "1,0,1", "x is lit"},
      {"X\n X\n", "-", "refused", "--marks ' X'"},
      {"X\n X\n", "marks= X", "1,0/0,1", "-"},
      {"🟨⬛\n🟩🟨\n", "marks=⬛️🟨🟩", "1,0/2,1", "-"},
      {"10\n00\n", "marks=10", "0,1/1,1", "-"},
      {"x+\n+x\n", "marks=+x", "1,0/0,1", "-"},
      {"2 3\nabc\ncab\n", "marks=abc", "0,1,2/2,0,1", "the size"},
      {"abc\ncad\n", "marks=abc", "refused", "line 2: “d”"},
      {"abd\n", "marks=abcd", "refused", "only 3 colours"},
      {"# O #\nO # O\n# O O\n", "-", "refused", "--marks 'O#'"},
      {"# O #\nO # O\n# O O\n", "marks=O#", "1,0,1/0,1,0/1,0,0", "-"},
      {"# O #\nO # O\n# O O\n", "marks=OX", "refused", "line 1: “#” is not among"},
      {"# # #\nO X O\n", "marks=OX", "refused", "line 1"},
      {"# A note\nOX # another\n% XX\n", "marks=OX", "0,1", "-"},
      {"X % X\nX % %\n", "-", "refused", "“%”"},
      {"[X][ ][X]\n[ ][X][ ]\n", "marks= X", "refused", "brackets of its own"},
      {"X.\n.X\n\nXX\n..\n", "-", "1,0/0,1/1,1/0,0", "across blank line 3"},
      {"\nOX\nXO\n\n", "marks=OX", "0,1/1,0", "-"},
      {"Xoxox\nOXOXO\n", "marks=OX", "refused", "line 1: “o” is not among the marks"},
      {"Xoxoq\nOXOXO\n", "marks=OX", "refused", "line 1"},
      {"X…X\n.XX..\n", "-", "refused", "line 1"},
      {"Lights\n------\nX--X--\n", "-", "refused", "line 2: the line under the title"},
      {"Lights\n---\nX--\n", "marks", "0,0,0/1,0,0", "title"},
      {"Lights\n...\nX..\n", "-", "0,0,0/1,0,0", "title"},
      {"Puzzle 1,,\n,,\nx,,x\n", "-", "refused", "line 2: the line under the title"},
      {"a,b,c\n,,\nx,,x\n", "-", "0,0,0/1,0,1", "title"},
      {"1 2\n", "marks=OX", "1,2", "read as numbers"},
  };
  check_grids_mod_3 (cases, G_N_ELEMENTS (cases));
}

static void test_operations (void) {
  static const char *const shapes[] = {"[[1,2],[0,1]]", "{{1,2},{0,1}}",
                                       "\\begin{pmatrix}1&2\\\\0&1\\end{pmatrix}"};
  static const char *const around[][2] = {
      {"2*", ""},   {"A = -", ""}, {"Transpose[", "]"}, {"np.rot90(np.array(", "))"}, {"", "^T"},
      {"", " - 1"}, {"", "/2"},    {"", ".inverse()"},  {"", " // Transpose"}};
  for (size_t i = 0; i < G_N_ELEMENTS (shapes); i++)
    for (size_t j = 0; j < G_N_ELEMENTS (around); j++) {
      g_autofree char *text = g_strconcat (around[j][0], shapes[i], around[j][1], NULL);
      g_autoptr (GBytes) bytes = bytes_of (text);
      check_grid (bytes, 5, "-", "refused", "may change");
    }
  static const Case cases[] = {
      {"matrix(GF(3),2,2,[1,2,0,1])", "-", "refused", "may change"},
      {"Transpose[\n{{1,2},{0,1}}]", "-", "refused", "line 1: “Transpose["},
      {"2\\begin{pmatrix}1&2\\end{pmatrix}", "-", "refused", "“2”"},
      {"\\[\n\\frac{1}{2}\n\\begin{pmatrix}1&2\\end{pmatrix}\n\\]", "-", "refused", "line 2"},
      {"\\left(\\begin{array}{rr}1&2\\end{array}\\right)^{-1}", "-", "refused", "“^{-1}”"},
      {"[[1,2],[],[0,1]]", "-", "refused", "is empty"},
      {"{'A': [1, 0], 'B': [2, 1]}", "list", "1,0/2,1", "-"},
  };
  check_grids_mod_3 (cases, G_N_ELEMENTS (cases));
}

static void test_unknown_argument (void) {
  g_autoptr (GError) error = NULL;
  g_assert_null (evo_grid_read_argument ("1 2; 3 4", 5, NULL, NULL, &error));
  assert_contains (error->message, "to type a grid");
}

static void test_polynomials (void) {
  static const Case cases[] = {
      {"(1 + x)(1 - y)", "-", "1,1/2,2", "-"},
      {"2x(1 + x)**3/x", "-", "2,0,0,2", "-"},
      {"(x^-1 + y^{-1})^2", "-", "0,0,1/0,2,0/1,0,0", "(−2, −2) moved to (0, 0)"},
      {"x^100000000000000000000*(1 + y)", "-", "1/1", "moved"},
      {"(2*-x - -1)*y^0", "-", "1,1", "-"},
      {"1 + x/4", "-", "refused", "fraction"},
      {"(x + x + x)", "-", "0", "-"},
      {"%1 = x + 2\n", "-", "2,1", "-"},
      {"1 + 1", "polynomial", "2", "-"},
      {"(1 + x)/(1 + y)", "-", "refused", "divides by x and y only"},
      {"(1 + x)^-1", "-", "refused", "is a fraction"},
      {"(1 + x", "-", "refused", "stops in mid-term"},
      {"(1 + x)^99999999999", "-", "refused", "too large"},
      {"(1 + x)*x^4294967296", "-", "1,1", "(4294967296, 0) moved"},
      {"2^3*x*(x/y)^-2 + (1 + (x - 1))^0/x", "-", "1/0/2", "(−1, 0) moved"},
      {"(1 + x + y)^4000", "-", "refused", "too large"},
      {"((1 + x + y)^100)^30", "-", "refused", "too large"},
  };
  check_grids_mod_3 (cases, G_N_ELEMENTS (cases));
}

/* Composite moduli too, where a leading coefficient can vanish. */
static void test_powers_of_the_plus (void) {
  for (int i = 0; i < 20; i++) {
    const EvoCell k = random_in (2, 30), factor = random_in (1, k - 1);
    const int power = random_in (1, 12);
    g_autoptr (EvoGrid) seed = evo_grid_new_single (factor), expected = slow_power (seed, k, power);
    g_autofree char *text = g_strdup_printf ("(1 + x + 1/x + y + 1/y)^%d*%u", power, factor);
    g_autoptr (EvoGrid) grid = read_string (text, k, NULL);
    assert_same_grid (grid, expected);
  }
}

/* A click adds the coefficient of x^a·y^b at a columns to its right and b rows below it. */
static void test_polynomial_moves (void) {
  static const char *const cases[][2] = {
      {"1+x+x^2", "0,0,1,1,1"},
      {"1+x+y", "0,0,0/0,1,1/0,1,0"},
      {"2/y+x", "0,2,0/0,0,1/0,0,0"},
      {"(1+x)^2/x", "1,2,1"},
      {"1+x+1/x+y+1/y", "0,1,0/1,1,1/0,1,0"},
      {"1+x^8", NULL},
      {"x^99999999999+x^99999999998", NULL},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    EvoReadOptions options = {0};
    EvoStencil stencil = {0};
    g_autoptr (GError) error = NULL;
    const gboolean is_read = evo_parse_stencil (cases[i][0], 3, &options, &stencil, &error);
    g_assert_cmpint (is_read, ==, cases[i][1] != NULL);
    g_assert_null (options.notes);
    g_autoptr (EvoGrid) weights = evo_stencil_to_grid (&stencil);
    if (is_read)
      assert_grid (weights, cases[i][1]);
    else
      assert_contains (error->message, "from −7 to 7");
  }
}

static void test_graphs (void) {
  static const Case cases[] = {
      {"source a\na sink\n", "-", "source-a a-sink", "-"},
      {"a b\nto a\n", "-", "a-b a-to", "-"},
      {"u,v\na,b\nb,c\n", "-", "u-v a-b b-c", "line 1 taken as an edge"},
      {"weight;target;source\n2,5;a;b\n;b;c\n", "-", "a-b b-c", "passed over"},
      {"source,target,note\n,b,checked\n", "-", "refused", "line 2: the first vertex"},
      {"Source,Target,Type\na,b,Directed\n", "-", "a>b b", "title"},
      {"0,1\n#REF!,2\n", "-", "refused", "line 2: #REF!"},
      {"a b\nb c\n1 2\n", "-", "refused", "line 1: “a b” looks like an edge"},
      {"O 1\n1 2\n", "-", "refused", "line 1"},
      {"Graph 1\n1 2\n", "-", "1-2", "title"},
      {"3\n0 1\n1 2\n", "-", "0-1 1-2", "3 vertices, 2 edges, line 1 taken as the number"},
      {"4 2\n0 1\n1 2\n", "counted", "0-1 1-2 3", "numbered from 0"},
      {"4 3\n0 1\n1 2\n", "counted", "refused", "does not count"},
      {"4 3\n0 1\n1 2\n", "-", "0-1 1-2 3-4", "-"},
      {"[(0, 2), (0, 1)]", "-", "0-1 0-2", "-"},
      {"A-B\nB-C\nC-A\n", "-", "A-B A-C B-C", "3 vertices, 3 edges, a dash taken"},
      {"A-B\nB-C\n", "edges", "A-B B-C", "a dash taken"},
      {"A-B\nB-C\n", "adjacency", "refused", "ambiguous"},
      {"A--B\nB--C\n", "-", "A-B B-C", "-"},
      {"a b\nb c\nc-d\n", "-", "refused", "line 3: “c-d” is ambiguous"},
      {"a b\n\"c-d\"\n", "-", "a-b c-d", "3 vertices, 1 edge, line 2 taken as a lone"},
      {"a-b-c\n", "edges", "refused", "ambiguous"},
      {"Jean-Luc Ann\nAnn Bob\n", "-", "Jean-Luc-Ann Ann-Bob", "-"},
      {"Ann Lee,Bob Ray\nBob Ray,Cy\n", "-", "Ann Lee-Bob Ray Bob Ray-Cy", "-"},
      {"a-b,c\nc,d-e\n", "-", "a-b-c c-d-e", "-"},
      {"a: b c; b: c\n", "-", "refused", "a second colon"},
      {"AB\nBC\n", "edges", "AB BC", "0 edges"},
      {"V = {1,2,3}\nE = {{1,2},{2,3}}\n", "-", "refused", "line 1: no graph is read from sets"},
      {"V = [1,2,3]\nE = [(1,2)]\n", "edges", "refused", "definitions"},
      {"V = {1,2,3,4}\n1 2\n2 3\n", "-", "refused", "line 1: no graph is read from sets"},
      {"nodes = [1, 2, 3, 4]\n1 2\n2 3\n", "-", "refused", "line 1"},
      {"G = {0: [1], 1: [0]}\n", "-", "refused", "definitions"},
      {"0 1 {2,3}\n", "-", "refused", "sets"},
      {"1: {2,3}\n2: {1}\n4: {}\n", "-", "1-2 1-3 4", "-"},
      {"1 {2,3}\n2 {1}\n", "adjacency", "refused", "sets"},
      {"1:2,3\n2:1,3\n", "-", "refused", "several edges"},
      {"1 2, 2 3, 3 1\n", "-", "refused", "several edges"},
      {"1 2, 2 3, 3 1\n", "edges", "refused", "several edges"},
      {"1 2, 2 3, 3 1\n", "adjacency", "refused", "several edges"},
      {"1 2 2 3 3 1\n", "edges", "refused", "several edges"},
      {"1-2 2-3\n3-4 4-1\n", "edges", "refused", "several edges"},
      {"A-B, B-C\nC-D, D-A\n", "-", "refused", "several edges"},
      {"Ann Bob, Bob Cy\n", "-", "refused", "several edges"},
      {"0 1 1\n1 0 0\n0 0 0\n", "-", "refused", "not symmetric"},
      {"/* a */ graph { rankdir=LR; node [label=\"]\"]; a:n -- {b c} -- d // e\n \"f g\" }", "-",
       "a-b a-c b-d c-d f g", "-"},
      {"graph { a -> b }", "-", "refused", "digraph"},
      {"graph { a -- b;", "-", "refused", "incomplete"},
      {":Cdv\n", "-", "0-1 1-2 2-3", "-"},
  };
  check_graphs (cases, G_N_ELEMENTS (cases));
}

static void test_arrows (void) {
  static const Case cases[] = {
      {"1->2\n", "-", "1>2 2", "-"},
      {"2 → 1\r\n1 --> 3;\r\n", "-", "1>3 2>1 3", "-"},
      {"a -> b, c\nb <- c <-> \"d e\"\n", "-", "a>b a>c b c>b c-d e", "-"},
      {"a -> b\nb -- c\nd\n", "-", "a>b b-c d", "line 2 taken as an edge that works both ways"},
      {"My puzzle\na -> b\n", "-", "a>b b", "title"},
      {"from -> to\na -> b\n", "-", "a>b b", "title"},
      {"from -> to\n1 2\n", "-", "1-2", "line 1"},
      {"a -> b\n1 2\n", "-", "a>b b 1-2", "both ways"},
      {"a - > b\nb -> c\n", "-", "refused", "line 1"},
      {"a -> b c\n", "-", "refused", "line 1: cannot read"},
      {"a -> b, c -> d\n", "-", "refused", "line 1: cannot read"},
      {"a -> b\n-> c\n", "-", "refused", "line 2: cannot read"},
      {"a -> b\nb c d\n", "-", "refused", "line 2"},
      {"digraph { a -> {b c}; c -> a [dir=none] }", "-", "a>b a-c b", "dir"},
      {"digraph { a -- b }", "-", "refused", "digraph"},
      {"&DI?AO?\n", "-", "0>2 0>4 1 2 3>1 3>4 4", "-"},
  };
  check_graphs (cases, G_N_ELEMENTS (cases));
}

static void test_graph6 (void) {
  g_autoptr (EvoGraph) petersen = evo_graph_new_petersen ();
  g_autofree char *known = evo_graph6_write (petersen);
  g_assert_cmpstr (known, ==, "IheA@GUAo");
  for (int i = 0; i < 50; i++) {
    const int count = random_in (1, 150);
    g_autoptr (EvoGraph) graph = evo_graph_new (count);
    for (int edge = 0; edge < 3 * count; edge++)
      evo_graph_join (graph, random_in (0, count - 1), random_in (0, count - 1));
    g_autofree char *code = evo_graph6_write (graph);
    g_autoptr (EvoGraph) again = evo_graph6_read (code, NULL);
    g_assert_cmpuint (again->count, ==, count);
    g_assert_cmpmem (again->joined, sizeof (uint64_t) * count * ((count + 63) / 64), graph->joined,
                     sizeof (uint64_t) * count * ((count + 63) / 64));
  }
}

/* A scene's grids are never guessed at. */
static void test_inline (void) {
  static const char *const cases[][2] = {
      {"10/11", "1/2"}, {"010", "1"}, {"3,2/1,0/0,1/1,1", "0,2/1,0/0,1/1,1"}, {"1,,-1", "1,0,2"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (EvoGrid) grid = evo_grid_read_inline (cases[i][0], 3, NULL);
    assert_grid (grid, cases[i][1]);
  }
  g_assert_null (evo_grid_read_inline ("X.X", 3, NULL));
}

/* Each is the same grid, mod 3. */
static void test_spellings (void) {
  static const char *const texts[] = {
      "1 2 0\r0 1 1\r",
      "1\xc2\xa0−1 0\n0 1 1",
      "1\xa0"
      "2 0\n0 1 1\n",
      "Tabelle f\xfcr p = 3\n1;2;0\n0;1;1\n\x1a",
      "sep=;\n\"1\";\"2\";\"\"\n;\" 1 \";1\n",
      "\"Seed, the first\",,\na,b,c\n1,2,0\n0,1,1\n",
      "x y z\n1 2 0\n0 1 1\n",
      "Table [1]\n1 2 0\t\n\t0 1 1\n",
      "True 2 False\nfalse TRUE 100000000000000000000000000\n",
      "1e0 0.2e1 30e-1\n-0 1e2000 +1.\n",
      "####\n120\n011 # last\n",
      "1,2,0/0,1,1\n",
      "[[1,2,0],\n # a note\n [0,1,\n  1],\n]",
      "[(1, 2, 0), (0, 1, 1)]",
      "((1, 2, 0), (0, 1, 1))",
      "[[np.int64(1), np.int64(2), np.int64(0)], [False, True, '1']]",
      "Out[3]//MatrixForm= MatrixForm[{{1, 2, 0}, {0, 1, 1}}]",
      "A = [1 2 ...\n 0;\n 0 1 1\n];",
      "array([[1, 2, 0],\n       [0, 1, 1]],\n      shape=(2, 3), dtype=uint8)",
      ">>> np.array([[1, 0], [2, 1], [0, 1]], dtype=int).T",
      "array([[1, 0], [2, 1], [0, 1]],\n dtype=int).T",
      "array(\n[[1, 2, 0], [0, 1, 1]],\n)",
      "sage: A = matrix(GF(3), 2, 3, [[1, 2, 0], [0, 1, 1]])",
      "np.array(\n[[1, 2, 0], [0, 1, 1]])",
      "{{1, 2, 0}, {0, 1, 1}} // MatrixForm",
      "[1, 2, 0], [0, 1, 1]",
      "Level 1\n\\begin{pmatrix}1&2&0\\\\0&1&1\\end{pmatrix}\nThe end",
      "So $p$ is 3:\n\\[\nQ_1 =\n\\begin{bmatrix}1&2&0\\\\0&1&1\\end{bmatrix} \\pmod 3.\n\\]",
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
      {"X,,X\n,,\n,X,", "1,0,1/0,0,0/0,1,0"},
      {"Our hook\n##.\n.#. # a note\n", "1,1,0/0,1,0"},
      {"-x", "2"},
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
      {"Seed;;\n;;\n1;;2\n", "line 2: the line under the title"},
      {"1/2\n", "not a whole number"},
      {"```csv\n1,2\n```\n", "Markdown"},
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

/* Gives a grid the look of a size line, or of labels, as far as its modulus allows. */
static void disguise (EvoGrid *grid, EvoCell k) {
  const int trick = random_in (0, 7), first = random_in (0, 1);
  if (trick == 0) {
    grid->cells[grid->columns - 1] = grid->columns % k;
    grid->cells[0] = (grid->rows - 1) % k;
  }
  for (size_t c = 0; (trick == 1 || trick == 3) && c < grid->columns; c++)
    evo_grid_set (grid, 0, c, (first + c) % k);
  for (size_t r = 0; (trick == 2 || trick == 3) && r < grid->rows; r++)
    evo_grid_set (grid, r, 0, (first + r) % k);
}

/* Many of the grids are thin or mostly zeros, which is where a size can get lost. With up to ten
 * colours a single column is also a column of digits; with more it must not be taken for unspaced
 * cells. */
static void test_what_we_write_we_read (void) {
  static const int most_colours[] = {3, 11, 256, EVO_MAX_MODULUS};
  for (int i = 0; i < 4000; i++) {
    const EvoCell k = random_in (2, most_colours[i % G_N_ELEMENTS (most_colours)]);
    const int side = i % 400 == 0 ? 300 : 5, sparse = random_in (0, 1);
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, side), random_in (1, side), k);
    for (size_t cell = 0; sparse && cell < grid->rows * grid->columns; cell++)
      grid->cells[cell] *= random_in (0, 2) == 0;
    disguise (grid, k);
    for (size_t f = 0; f < evo_grid_format_count; f++) {
      const char *name = evo_grid_formats[f].name;
      if (k > 256 && (g_str_equal (name, "rle") || (g_str_equal (name, "clicks") && i % 100 != 3)))
        continue; /* RLE holds only 256 colours, and such lists of clicks are slow */
      g_autoptr (GBytes) bytes = written (grid, k, &evo_grid_formats[f]);
      g_autoptr (EvoGrid) again = evo_grid_read_bytes (bytes, k, NULL, NULL, NULL, NULL);
      if (again == NULL || !evo_grid_equal (again, grid))
        g_error ("mod %u, %s did not come back: %.*s", k, name, (int) g_bytes_get_size (bytes),
                 (const char *) g_bytes_get_data (bytes, NULL));
    }
  }
}

static void test_cancelling (void) {
  EvoProgress progress = {0};
  evo_progress_cancel (&progress);
  g_autoptr (EvoGrid) grid = random_grid (3, 4, 5);
  for (size_t f = 0; f < evo_grid_format_count; f++) {
    g_autoptr (GBytes) bytes = written (grid, 5, &evo_grid_formats[f]);
    g_autoptr (GError) error = NULL;
    g_assert_null (evo_grid_read_bytes (bytes, 5, NULL, &progress, NULL, &error));
    g_assert_error (error, EVO_ERROR, EVO_ERROR_CANCELLED);
  }
  g_autoptr (GBytes) edges = bytes_of ("0 1\n");
  g_autoptr (GError) error = NULL;
  g_assert_null (evo_graph_read_bytes (edges, NULL, &progress, NULL, &error));
  g_assert_error (error, EVO_ERROR, EVO_ERROR_CANCELLED);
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
    g_autoptr (EvoGrid) read = evo_grid_read_bytes (bytes, 5, NULL, NULL, NULL, &error);
    g_assert_true ((read == NULL) == (error != NULL));
    g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
    for (size_t cell = 0; read != NULL && cell < MIN (read->rows * read->columns, 100); cell++)
      g_assert_cmpuint (read->cells[cell], <, 5);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/inputs", test_inputs);
  g_test_add_func ("/reader/graph-inputs", test_graph_inputs);
  g_test_add_func ("/reader/titles-and-sizes", test_titles_and_sizes);
  g_test_add_func ("/reader/marks", test_marks);
  g_test_add_func ("/reader/operations", test_operations);
  g_test_add_func ("/reader/unknown-argument", test_unknown_argument);
  g_test_add_func ("/reader/polynomials", test_polynomials);
  g_test_add_func ("/reader/powers-of-the-plus", test_powers_of_the_plus);
  g_test_add_func ("/reader/polynomial-moves", test_polynomial_moves);
  g_test_add_func ("/reader/graphs", test_graphs);
  g_test_add_func ("/reader/arrows", test_arrows);
  g_test_add_func ("/reader/graph6", test_graph6);
  g_test_add_func ("/reader/inline", test_inline);
  g_test_add_func ("/reader/cancelling", test_cancelling);
  g_test_add_func ("/reader/spellings", test_spellings);
  g_test_add_func ("/reader/other-grids", test_other_grids);
  g_test_add_func ("/reader/refusals", test_refusals);
  g_test_add_func ("/reader/what-we-write-we-read", test_what_we_write_we_read);
  g_test_add_func ("/reader/damage", test_damage);
  return g_test_run ();
}
