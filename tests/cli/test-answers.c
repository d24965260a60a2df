/* What goes beyond the paper, against values that were found by other programs. */
#include "support/program.h"

static void test_patterns (void) {
  static const char *const cases[][3] = {
      {"grid -p 3 --layer 4 --region 0,0,5,2", "j", "[[2, 1, 1, 1, 1], [1, 0, 0, 1, 0]]"},
      {"grid -p 8 --power 2^40-1 --region 0,0,4,2", "j", "[[5, 2, 5, 3], [2, 6, 3, 0]]"},
      {"grid -p 9 --power 3^40-1 --region 0,0,4,2", "j", "[[4, 0, 0, 7], [0, 7, 1, 3]]"},
      {"grid -p 4093 --region -4092,0,5,1 --signed", "j", "[[1, -1, 2, -5, 11]]"},
      {"grid -p 4 --seed 0,1,2,3 --signed", "j", "[[0, 1, 2, -1]]"},
      {"grid -p 3 -n 2 --seed 1,2/0,1/1,1 --wrap both", "len(j), len(j[0])", "27 18"},
      {"check -n 300 --seed 0,1,1/0,1,1 --wrap both", "j['quiet'], j['lit']", "True 0"},
      {"check -n 3 --seed 0,1,1/0,1,1 --wrap both", "j['quiet'], j['method']", "True cells"},
      {"census -p 2 --formula", "j['formula']",
       "{'numerator': ['1', '2'], 'denominator': ['1', '-3', '-2']}"},
      {"census -p 7 --formula", "*j['formula']['denominator']", "1 -57 478 -2166 6328 -6944"},
      {"census --seed 0 --formula", "j['formula']", "{'numerator': ['0'], 'denominator': ['1']}"},
      {"census -p 11 -n 30 --seed 1,5,0/2,0,7 --formula",
       "sum(int(d) * int(j['growth'][30 - i]) for i, d in enumerate(j['formula']['denominator']))",
       "0"},
      {"hasse --to 7 --zero", "j", "{'primes': [{'p': 7, 'c_p': 0, 'a_p': 0}]}"},
  };
  assert_json_answers ("", cases, G_N_ELEMENTS (cases));
}

static void test_boards (void) {
  static const char *const cases[][3] = {
      {"quiet --board 19x19 --perfect", "j['count'], len(j['basis'])", "65280 16"},
      {"quiet --board 39x39 --perfect --limit 1", "j['count']", "None"},
      {"quiet --board 5x5 -p 6", "j['group']", "[3, 6, 6]"},
      {"quiet --board 5x5x5 --limit 0", "j['nullity']", "19"},
      {"quiet --board 8x8x8 -p 3 --limit 0", "j['nullity']", "36"},
      {"quiet --board 1x3 --matrix", "j", "[[1, 1, 0], [1, 1, 1], [0, 1, 1]]"},
      {"quiet --board 25x25 -p 13 --matrix --power 12", "j[312][312]", "11"},
      {"quiet --moves 1,1/0,1/1,0", "j['basis']", "[[[1, 1, 1]]]"},
      {"quiet --table 4 --wrap both", "j[2][2], j[3][3]", "4 0"},
      {"solve --moves 1,1,0 --state 1,0,0", "j['solvable'], len(j['witness'][0])", "False 3"},
      {"solve --board 5x5 --positions", "*j['positions']",
       "1 25 300 2300 12650 53130 176176 467104 982335 1596279 1935294 1684446 1004934 383670 "
       "82614 7350"},
      {"solve --mask 111/101/111 --state all-on 2>/dev/null", "j['presses']", "8"},
      {"solve --mask 2,0/1,1 --state all-on", "j['clicks']", "[[0, 0], [1, 0]]"},
      {"diagonal -p 3 --length 6", "j['fails_at']", "4"},
      {"solve --game 3x3x3-p3-M0001", "j['solvable']", "True"},
      {"solve --game 3x3-rook-holes-M0001 --mask 1,1,1/1,0,1/1,1,1", "j['state'][1][1]", "0"},
  };
  assert_json_answers ("", cases, G_N_ELEMENTS (cases));
}

static void test_files (void) {
  static const char *const cases[][4] = {
      {"solve -p 4 --state 1,3,0,2 --graph", "graphs/one-way.txt", "j['clicks']", "[[1, 0, 2, 2]]"},
      {"solve --state 1,1,0,1,0 --moves", "boards/buttons.txt", "j['clicks']", "[[1, 1, 0]]"},
      {"solve --state 1,0,0/0,0,1/1,0,1 --mask", "boards/ring-mask.txt", "j['clicks']",
       "[[1, 1, 0], [1, 0, 1], [0, 0, 0]]"},
      {"solve --stencil rook --state", "boards/row-and-column.txt", "j['presses']", "2"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *arguments =
        g_strdup_printf ("%s '%s/%s'", cases[i][0], data_path ("inputs"), cases[i][1]);
    g_assert_cmpstr (json_of (arguments, cases[i][2]), ==, cases[i][3]);
  }
}

static void test_proofs (void) {
  g_assert_cmpstr (
      json_of ("solve --board 47x47 --state all-on --prove", "j['presses'], j['minimal']"), ==,
      "971 True");
  if (g_test_thorough ())
    g_assert_cmpstr (json_of ("solve --board 39x39 --state all-on --prove", "j['presses']"), ==,
                     "561");
}

static void test_signed_formats_read_back (void) {
  const char *const formats[] = {"text", "csv", "json", "latex", "npy", "polynomial"};
  for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autoptr (Outcome) outcome =
        run_shell ("evolights-cli grid -p 7 --seed 6,3,4/5,0,1 --signed --format %s >cells && "
                   "evolights-cli grid -p 7 --seed cells",
                   formats[i]);
    g_assert_cmpstr (outcome->out, ==, "6 3 4\n5 0 1\n");
  }
}

static void test_formula_compiles (void) {
  assert_contains (output_of ("{ printf '%%s\\n' '\\documentclass{article}\\begin{document}'; "
                              "evolights-cli census -p 7 --formula | "
                              "grep '^\\\\\\['; printf '%%s\\n' '\\end{document}'; } >f.tex && "
                              "pdflatex -halt-on-error f.tex >log && pdftotext f.pdf -"),
                   "6944");
}

static void test_limits (void) {
  static const char *const cases[][2] = {
      {"grid --layer 3 -p 103", "up to 101"},
      {"grid --layer 3 -p 4", "prime"},
      {"grid --layer 10^1000+1", "10^1000"},
      {"grid --layer 3 --stencil box", "plus"},
      {"grid -p 64 --power 1025", "63"},
      {"grid --power 3 --wrap x", "--steps"},
      {"grid -n 2 --wrap x --erase 1", "joined"},
      {"grid --signed --format rle", "negative"},
      {"grid --stencil rook", "quiet and solve"},
      {"census -p 4093 --formula", "sections"},
      {"quiet --table 33 --stencil knight", "32"},
      {"quiet --board 73x73 --matrix", "5184"},
      {"quiet --board 18x18x18", "5184"},
      {"quiet --mask 0,0/0,0", "only holes"},
      {"quiet --board 3x3 --mask 1,0/1,1", "2 × 2"},
      {"solve --moves 1,1,0/0,1,1 --state 1,0,1,0,0", "one for each lamp"},
      {"solve --moves 1,2/2,3/3,4 --state all-on", "numbers of lamps"},
      {"solve --mask 1,0/1,1 --state 1,1/0,0", "off this board"},
      {"solve --board 6x6 --positions", "2^26"},
      {"solve --board 61x61 --state all-on --prove", "2^32"},
      {"diagonal --length 129", "128"},
  };
  assert_all_refused (cases, G_N_ELEMENTS (cases));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answers/patterns", test_patterns);
  g_test_add_func ("/answers/boards", test_boards);
  g_test_add_func ("/answers/files", test_files);
  g_test_add_func ("/answers/proofs", test_proofs);
  g_test_add_func ("/answers/signed-formats-read-back", test_signed_formats_read_back);
  g_test_add_func ("/answers/formula-compiles", test_formula_compiles);
  g_test_add_func ("/answers/limits", test_limits);
  return g_test_run ();
}
