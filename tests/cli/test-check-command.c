#include "support/program.h"

static void test_json (void) {
  static const char *const cases[][3] = {
      {"-p 3 -n 1 --seed 2", "j",
       "{'quiet': False, 'perfect': False, 'lit': '5', 'five_light': True, 'lights': ["
       "{'x': '0', 'y': '-3', 'value': 2}, {'x': '-3', 'y': '0', 'value': 2}, {'x': '0', 'y': '0', "
       "'value': 2}, "
       "{'x': '3', 'y': '0', 'value': 2}, {'x': '0', 'y': '3', 'value': 2}], 'complete': True, "
       "'method': 'cells', "
       "'evolution': {'p': 3, 'step': 1, 'k0': 2, 'x': '0', 'y': '0'}, 'stray': None, "
       "'origin': {'steps': 1, 'seed': [[2]]}}"},
      {"-n 13", "j['lit'], j['method']", "5 cells"},
      {"-p 4093 -n 1000",
       "j['method'], int(j['lights'][3]['x']) == 4093**1000, j['evolution']['step']",
       "identity True 1000"},
      {"-p 3 -n 500 --erase 3", "j['evolution']['step'], j['evolution']['k0']", "497 2"},
      {"-p 7 -n 50 --erase 1", "j['lit'], j['quiet'], j['perfect']", "0 True False"},
      {"-p 5 --power 5^200-1", "j['method'], j['evolution']['step']", "identity 200"},
      {"-n 60 --seed 1,1,1/0,1,0", "j['quiet'], j['perfect'], j['evolution']", "True True None"},
      {"-p 3 -n 1 --seed 1,2,2,1/0,1,1,0/1,2,2,1", "j['quiet']", "True"},
      {"-p 4 --power 3", "j['lit'], j['five_light']", "13 False"},
      {"-p 6 --power 5", "j['lit']", "25"},
      {"-p 3 --seed 1,0,0/0,2,0/0,0,1", "j['lit']", "7"},
      {"-p 3 --power 100", "len(j['lights']), j['complete']", "100 False"},
      {"-p 3 --seed 0,0,1,0,0/0,2,2,2,1/1,2,2,2,1/0,2,2,2,0/0,0,1,0,0",
       "j['five_light'], j['stray']", "False {'x': '4', 'y': '1', 'value': 1}"},
  };
  assert_json_answers ("check ", cases, G_N_ELEMENTS (cases));
}

/* The seed leaves 011/122, where the paper has 010/122. This is that top row, one step on. */
static void test_example_2_16 (void) {
  g_assert_cmpstr (
      output_of ("evolights-cli grid -p 3 -n 1 --seed 1,0,2/2,1,2 --lights --region -2,0,11,1"), ==,
      "0 0 0 0 0 1 0 0 1 0 0\n");
}

/* The window counts the cells of a power, and checks a region among its neighbours. The command
 * does neither, so its numbers differ, and it must say why. */
static void test_says_what_was_clicked (void) {
  static const char *const cases[][3] = {
      {"-p 7 --curve 3,6 --region 0,0,6,6",
       "44 lights:", "Only the clicks in the region, 6 wide and 6 high, were made."},
      {"-p 3 --power 9 --region 0,0,10,1",
       "10 lights:", "Only the clicks in the region, 10 wide and 1 high"},
      {"-p 3 --power 9", "25 lights:",
       "Power 9 itself was clicked, so these lights are the cells of power 10. The cells of power "
       "9 are the lights of power 8."},
      {"-p 3 --power 8", "Five lights:", "these lights are the cells of power 9."},
      {"-p 3 --power 0", "Five lights:", "these lights are the cells of power 1.\n"},
      {"-p 3 -n 2 --lights", "25 lights:", "lights were clicked, in place of the pattern."},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *text = output_of ("evolights-cli check %s", cases[i][0]);
    assert_contains (text, cases[i][1]);
    assert_contains (text, cases[i][2]);
  }
  g_assert_cmpstr (json_of ("census -p 3 --power 10", "sum(map(int, j['counts'][1:]))"), ==, "25");
  g_assert_null (strstr (output_of ("evolights-cli check -n 2 --region -3,-3,7,7"), "region"));
  assert_contains (output_of ("evolights-cli check -n 2 --region -3,-3,7,6"), "region");
}

/* The lights of a period, counted by clicking the printed cells on their torus in Python. */
static void test_tile (void) {
  static const char *const cases[][2] = {
      {"-p 7 --curve 3,6", "True"},
      {"-p 3 --field 3 --wave 2,7,1 --orbit", "True"},
      {"-p 2 --field 3 --wave all", "True"},
      {"-p 3 -n 1 --seed 1,2,0/0,1,1 --wrap both", "False"},
      {"-p 3 -n 1 --seed 1,2,0/0,1,1 --wrap both --lights", "False"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char
        *grid = g_strconcat ("grid --tile ", cases[i][0], NULL),
        *check = g_strconcat ("check --tile ", cases[i][0], NULL),
        *count = g_strdup_printf (
            "sum((j[r][c] + j[r-1][c] + j[(r+1) %% len(j)][c] + j[r][c-1] + j[r][(c+1) %% "
            "len(j[0])]) %% %c > 0 for r in range(len(j)) for c in range(len(j[0]))), %s",
            cases[i][0][strlen ("-p ")], cases[i][1]);
    g_assert_cmpstr (json_of (check, "j['lit'], j['quiet']"), ==, json_of (grid, count));
  }
  assert_contains (output_of ("evolights-cli check -p 7 --curve 3,6 --tile"), "on its torus");
  g_assert_cmpstr (json_of ("check -p 3 -n 90 --seed 1,2,0/0,1,1 --wrap both --tile", "j"), ==,
                   json_of ("check -p 3 -n 90 --seed 1,2,0/0,1,1 --wrap both", "j"));
}

static void test_refusals (void) {
  static const char *const cases[][2] = {
      {"check --power 3^90", "--region"},
      {"grid -n 1 --power 2", "only one of"},
      {"grid --power -1", "negative"},
      {"grid --power 10^1001", "10^1000"},
      {"grid -p 64 --power 2000", "up to 1024"},
      {"grid -p 103 --power 10^9", "up to 101"},
      {"grid -p 4 --power 3 --erase 1", "3 and 5"},
      {"grid -p 3 --seed 1,1/1,1 --erase 1", "2 × 2"},
      {"grid -p 3 -n 2 --erase 3", "erasure 3"},
      {"grid -p 103 --power 1000 --erase 1", "2001 × 2001"},
  };
  assert_all_refused (cases, G_N_ELEMENTS (cases));
}

static void test_backwards (void) {
  static const char *const cases[][3] = {
      {"check -p 3 --leave 0,1,0/1,1,1", "j['finite'], j['lit'], j['origin']", "False 4 None"},
      {"check -p 3 --leave 0,1,0/1,1,1/0,1,0 -n 90", "j['finite'], j['lit'], j['origin']",
       "True 5 {'steps': 90, 'seed': [[1]]}"},
      {"check -p 7 --seed 0,0,0/0,1,2/0,3,4 -n 1", "j['origin']",
       "{'steps': 1, 'seed': [[1, 2], [3, 4]]}"},
      {"check -p 4 --power 3", "j['origin'], 'finite' in j", "None False"},
      {"check -p 3 --stencil hex", "j['origin']", "None"},
      {"check --seed 0", "j['origin']", "None"},
      {"search -p 5 --lit 6 --within 8", "j['classes'][0]",
       "{'clicks': [[1], [4]], 'lights': [[0, 1, 0], [1, 0, 1], [4, 0, 4], [0, 4, 0]]}"},
      {"census --power 10^6", "j['counts'][1], j['method']", "27125 sections"},
      {"census -p 3 --power 10^6", "int(j['counts'][1]) + int(j['counts'][2])", "83709925"},
      {"census --stencil hex --formula", "j['formula']",
       "{'numerator': ['1', '4'], 'denominator': ['1', '-3', '-4']}"}};
  assert_json_answers ("", cases, G_N_ELEMENTS (cases));
  g_assert_cmpstr (output_of ("evolights-cli grid --leave 0,1,0/1,1,1/0,1,0 -n 1"), ==,
                   "0 1 0\n1 1 1\n0 1 0\n");
  assert_refused ("search -p 7 --lit 7 --within 20", "up to 7 cells wide");
  assert_refused ("search -p 4", "prime");
  assert_refused ("grid --leave 1 -p 64 --region 0,0,2,2", "up to 63");
  assert_refused ("grid --leave 1 --stencil hex --region 0,0,2,2", "the plus");
  assert_refused ("census -p 3 -n 30 --stencil knight", "sections");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check-command/json", test_json);
  g_test_add_func ("/check-command/example-2-16", test_example_2_16);
  g_test_add_func ("/check-command/says-what-was-clicked", test_says_what_was_clicked);
  g_test_add_func ("/check-command/tile", test_tile);
  g_test_add_func ("/check-command/refusals", test_refusals);
  g_test_add_func ("/check-command/backwards", test_backwards);
  return g_test_run ();
}
