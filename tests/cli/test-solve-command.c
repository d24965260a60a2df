#include "io/options/evo-board-name.h"
#include "support/program.h"

static void test_answers (void) {
  static const char *const cases[][2] = {
      {"--board classic --state all-on", "True 15 True '4'"},
      {"--board 2000 --state all-on", "True 18 True '27'"},
      {"--board deluxe --stencil diagonal --state all-on", "True 20 True '1'"},
      {"--board cube --state all-on", "True 14 True '64'"},
      {"--board xl25-knight --state all-on", "True 0 True '1'"},
      {"--board merlin --state all-off", "True 8 True '1'"},
      {"--board 4x4 --wrap both --state all-on", "True 16 True '1'"},
      {"-p 3 --state 1,2,0,0/0,0,0,1", "True 6 True '1'"},
      {"-p 3 --state all-off --goal 2,1,0,0/0,0,0,2", "True 6 True '1'"},
      {"--board triangle:2 --state 1,1,1", "True 1 True '4'"},
      {"--state 0,1 --stencil 1,0,0", "False None False '0'"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *arguments = g_strconcat ("solve ", cases[i][0], NULL);
    g_assert_cmpstr (
        json_of (arguments, "j['solvable'], j['presses'], j['minimal'], repr(j['solutions'])"), ==,
        cases[i][1]);
  }
  g_assert_cmpstr (json_of ("solve --state 0,1 --stencil 1,0,0", "j['witness'], j['clicks']"), ==,
                   "[[0, 1]] None");
  g_assert_cmpstr (
      json_of ("solve --board 65x65 --state all-on", "j['minimal'], int(j['solutions']) == 2**42"),
      ==, "False True");
  g_assert_cmpstr (json_of ("solve --board classic --state all-on --all --chase-table",
                            "len(j['all']), len(j['chase']['tops'])"),
                   ==, "4 7");
  g_assert_cmpstr (json_of ("solve --board classic --chase-table", "len(j['chase']['tops'])"), ==,
                   "7");
  output_of ("evolights-cli solve --game classic-M4821 -o shown.evolights && "
             "evolights-cli solve --game classic-M4821 --unsolved -o posed.evolights");
  g_assert_cmpstr (output_of ("grep -l help=solution shown.evolights posed.evolights"), ==,
                   "shown.evolights\n");
  g_assert_cmpstr (json_of ("quiet --board 1x2 --stencil 1,0,0", "j['basis']"), ==, "[[[1, 0]]]");
  g_assert_cmpstr (json_of ("quiet --board cube", "j['nullity'], len(j['basis'][0][0])"), ==,
                   "6 54");
  g_assert_cmpstr (json_of ("quiet --board 2000", "j['count']"), ==, "27");
}

static void test_json_lines (void) {
  assert_contains (output_of ("evolights-cli solve --state 1,1/1,0 --json"),
                   "[[1,0],\n [0,0]],\n  \"presses\": 1,\n");
  g_assert_cmpstr (output_of ("evolights-cli grid -p 2 -n 1 --format json"), ==,
                   "[[0,1,0],\n [1,1,1],\n [0,1,0]]\n");
}

/* Codes that were handed out must keep their positions. */
static void test_codes (void) {
  static const char *const codes[] = {"classic-M4821", "'CLASSIC m4821 '", "5x5–M4821"};
  for (size_t i = 0; i < G_N_ELEMENTS (codes); i++) {
    g_autofree char *arguments = g_strconcat ("solve --game ", codes[i], NULL);
    g_assert_cmpstr (
        json_of (arguments, "j['state']"), ==,
        "[[0, 1, 1, 1, 0], [0, 0, 0, 0, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [0, 1, 0, 0, 1]]");
  }
  g_assert_cmpstr (
      json_of ("solve --game 7x9-torus-knight-on-p6-H0937", "j['solvable'], len(j['state'][0])"),
      ==, "True 9");
  g_assert_cmpstr (json_of ("solve --game xl25-knight-E0001", "j['presses']"), ==, "3");
}

/* The path a–b–c–d, whose ends alone are pressed to put out all four. */
static void test_graph_files (void) {
  static const char *const paths[] = {
      "0 1\n1 2\n2 3\n",
      "\xef\xbb\xbfsource,target\r\n1,2\r\n2,3\r\n\r\n3,4\r\n",
      "A path of four\n# comment\n30 40 {}\n10\t20 {'weight': 1}\n20;30;\n30 20\n",
      "[(0, 1), (1, 2), (2, 3)]",
      "1-2\n2 -- 3\n3--4",
      "2.0e+00 3.0e+00\n1.0e+00 2.0e+00\n3 04\n",
      "from,to\n\"New York, NY\",Boston Bay\nBoston Bay ,Kraków\nKraków,a-b\n",
      "Ch\n",
      ">>graph6<<Ch\r\n",
  };
  for (size_t i = 0; i < G_N_ELEMENTS (paths); i++) {
    write_scratch_file ("graph", paths[i]);
    g_assert_cmpstr (json_of ("solve --graph graph --state all-on 2>notes", "j['clicks']"), ==,
                     "[[1, 0, 0, 1]]");
  }
  write_scratch_file ("graph", "0 1\n2\n");
  g_assert_cmpstr (json_of ("solve --graph graph --state 0/0/1", "j['clicks']"), ==, "[[0, 0, 1]]");
  write_scratch_file ("graph", "C`\n"); /* two edges; the backtick is not Markdown */
  g_assert_cmpstr (json_of ("quiet --graph graph", "j['nullity']"), ==, "2");
}

/* On these boards, chance often chooses clicks that are a quiet pattern. */
static void test_no_deal_is_solved (void) {
  static const char *const boards[] = {"1x2",           "2x1-p3",   "2x2-box",   "2x3-box-p3",
                                       "3x3-torus-box", "1x4-rook", "triangle:2"};
  for (size_t i = 0; i < G_N_ELEMENTS (boards); i++)
    for (unsigned number = 0; number < 60; number++) {
      g_autofree char *code = g_strdup_printf ("%s-%c%u", boards[i], "EMH"[number % 3], number / 3);
      g_auto (EvoBoard) board = {0};
      g_auto (EvoPuzzle) puzzle = {0};
      EvoCell modulus = 0;
      EvoDeal deal = {0};
      g_assert_true (evo_game_code_parse (code, &board, &modulus, &deal, NULL));
      evo_deal_begin (deal, &board, modulus, &puzzle);
      g_assert_false (evo_grid_equal (puzzle.state, puzzle.goal));
      evo_puzzle_press_all (&puzzle, puzzle.dealt);
      assert_same_grid (puzzle.state, puzzle.goal);
    }
  g_assert_cmpstr (json_of ("solve --game 1x2-M7", "j['presses']"), ==, "1");
  assert_refused ("solve --game 1x1-torus-p5-E1", "no press changes a light");
}

static void test_refusals (void) {
  static const char *const graphs[][2] = {
      {"0 1\n1 2 3\n", "graph: line 2: an edge is two vertices"},
      {"0 1\n1 x\n", "line 2: the vertices are numbers"},
      {"NaN,2\n2,3\n", "line 1: the vertices are numbers"},
      {"7\n0 1\n1 2\n", "line 1: “7” is not an edge"},
      {"IheA@GU\n", "line 1: as graph6 this has 10 vertices"},
      {"Ch\nCh\n", "line 2: this is a second graph"},
      {"\n", "no graph"},
  };
  static const char *const cases[][2] = {
      {"solve", "--state"},
      {"solve --state all-on", "needs a board"},
      {"solve --board classic --state 1,0/0,1", "2 × 2, but this board takes 5 × 5"},
      {"solve --state 1,0/0,1 --goal 1", "--goal is 1 × 1"},
      {"solve --state 1,0/1", "row 2"},
      {"solve --board cube --state 1,0", "one row of 54"},
      {"solve --board triangle:2 --state 0,0/0,1", "off this board"},
      {"solve --board merlin --wrap x --state all-on", "rectangles"},
      {"solve --board clasic --state all-on", "classic, 2000"},
      {"solve --board 73x73 --stencil box --state all-on", "5184"},
      {"solve --board 5x5 --stencil 1,1 --state all-on", "odd"},
      {"solve --board 5x5 --stencil cross --state all-on", "diagonal"},
      {"solve --board 30x30 --state all-on --all", "1000"},
      {"solve --game classic-X1", "not the code"},
      {"solve --game graph-E1", "graph first"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (graphs); i++) {
    write_scratch_file ("graph", graphs[i][0]);
    assert_refused ("solve --state all-on --graph graph", graphs[i][1]);
  }
  assert_all_refused (cases, G_N_ELEMENTS (cases));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve-command/answers", test_answers);
  g_test_add_func ("/solve-command/json-lines", test_json_lines);
  g_test_add_func ("/solve-command/codes", test_codes);
  g_test_add_func ("/solve-command/no-deal-is-solved", test_no_deal_is_solved);
  g_test_add_func ("/solve-command/graph-files", test_graph_files);
  g_test_add_func ("/solve-command/refusals", test_refusals);
  return g_test_run ();
}
