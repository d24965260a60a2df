/* Each report is read back, and its numbers are compared with those of slow, obvious code. */
#include "compute/evolution/evo-evolution.h"
#include "report/evo-census-report.h"
#include "report/evo-check-report.h"
#include "report/evo-curve-report.h"
#include "report/evo-formula-report.h"
#include "report/evo-json.h"
#include "support/program.h"

#include <math.h>
#include <string.h>

/* What was written, as a string. */
static char *text_of (EvoOutput *memory) {
  g_autoptr (GBytes) bytes = evo_output_steal_bytes (memory);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Has Python parse what was written as `j`, and compares an expression with what it should be. */
static void assert_json (EvoOutput *memory, const char *expression, const char *expected) {
  g_autofree char *json = text_of (memory), *line = g_strconcat (expected, "\n", NULL);
  write_scratch_file ("report.json", json);
  g_assert_cmpstr (
      output_of ("/usr/bin/python3 -c \"import json; j = json.load(open('report.json')); "
                 "print(%s)\"",
                 expression),
      ==, line);
}

static void test_json (void) {
  g_autoptr (EvoOutput) memory = evo_output_new_memory ();
  g_autoptr (EvoGrid) grid = grid_from ("1,0/20,3"), no_rows = evo_grid_new (0, 3);
  g_auto (fmpz) big = 0;
  evo_number_set_power (&big, 3, 70);
  EvoJson json = {.output = memory};
  evo_json_open (&json, NULL, '{');
  evo_json_big (&json, "big", &big);
  evo_json_open (&json, "list", '[');
  evo_json_open (&json, NULL, '{');
  evo_json_close (&json, '}');
  evo_json_integer (&json, NULL, INT64_MIN);
  evo_json_integer_or_null (&json, NULL, FALSE, 7);
  evo_json_real (&json, NULL, -0.25);
  evo_json_real (&json, NULL, NAN);
  evo_json_cells (&json, NULL, grid);
  evo_json_cells (&json, NULL, no_rows);
  evo_json_cells (&json, NULL, NULL);
  evo_json_close (&json, ']');
  evo_json_boolean (&json, "last", TRUE);
  evo_json_close (&json, '}');
  assert_json (memory,
               "j == {'big': str(3**70), 'last': True, "
               "'list': [{}, -2**63, None, -0.25, None, [[1, 0], [20, 3]], [], None]}",
               "True");
}

static void test_census (void) {
  for (int i = 0; i < 6; i++) {
    const EvoCell p = random_prime (11);
    g_autoptr (EvoGrid) grid = random_grid (2, 3, p), cells = slow_evolve (grid, p, 1);
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p),
                           evolved = evo_evolution_new (seed, 1);
    g_autoptr (EvoCensus) census = evo_census_new (evolved, UINT32_MAX, NULL, NULL);
    g_autoptr (GString) table = g_string_new (NULL), list = g_string_new (NULL);
    for (int value = 0; value < p; value++) {
      unsigned count = 0;
      for (size_t at = 0; at < cells->rows * cells->columns; at++)
        count += cells->cells[at] == value;
      g_string_append_printf (table, "%d\t%u\n", 2 * value > p ? value - p : value, count);
      g_string_append_printf (list, "%s%u", value > 0 ? " " : "", count);
    }
    g_autoptr (EvoOutput) words = evo_output_new_memory (), json = evo_output_new_memory ();
    evo_census_write_text (census, NULL, TRUE, words);
    g_autofree char *text = text_of (words);
    assert_contains (text, table->str);
    evo_census_write_json (census, NULL, json);
    assert_json (json, "*j['counts']", list->str);
  }
}

/* Python follows the recurrence as it is printed, from counts that were made cell by cell. */
static void test_recurrence (void) {
  enum { STEPS = 8 };
  static const char script[] =
      "import re, sys\n"
      "counts = [int(word) for word in sys.argv[1:]]\n"
      "text = open('formula.txt').read().replace('−', '-').replace('·', '*')\n"
      "first, rule = re.search(r'From step (\\d+) on, N\\(n\\) = (.*)', text).groups()\n"
      "N = lambda n: counts[n] if n >= 0 else None\n"
      "print({eval(rule) == N(n) for n in range(int(first), len(counts))})\n";
  write_scratch_file ("follow.py", script);
  static const char *const seeds[] = {"1", "1,1", "1,0/1,1"};
  for (size_t i = 0; i < G_N_ELEMENTS (seeds); i++) {
    g_autoptr (EvoGrid) grid = grid_from (seeds[i]);
    g_autoptr (GString) counts = g_string_new (NULL);
    for (unsigned step = 0; step < STEPS; step++) {
      g_autoptr (EvoGrid) cells = slow_evolve (grid, 2, step);
      g_string_append_printf (counts, " %ld", count_nonzero (cells));
    }
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, 2),
                           evolved = evo_evolution_new (seed, 1);
    g_autoptr (EvoFormula) formula = evo_formula_new (evolved, NULL, NULL);
    g_autofree char *text = evo_formula_to_text (formula);
    write_scratch_file ("formula.txt", text);
    g_assert_cmpstr (output_of ("/usr/bin/python3 follow.py%s", counts->str), ==, "{True}\n");
  }
}

static void test_lights (void) {
  for (int i = 0; i < 6; i++) {
    const EvoCell p = random_prime (7);
    g_autoptr (EvoGrid) grid = random_grid (3, 5, p), lights = slow_click (grid, p);
    g_autoptr (EvoPattern) clicks = evo_grid_to_pattern (grid, p);
    g_autoptr (EvoCheck) check = evo_check_cells (clicks, NULL);
    g_autoptr (GString) expected = g_string_new (NULL);
    g_string_printf (expected, "%ld %s", count_nonzero (lights),
                     slow_is_quiet (grid, p) ? "True" : "False");
    for (int r = 0; r < (int) lights->rows; r++)
      for (int c = 0; c < (int) lights->columns; c++)
        if (evo_grid_get (lights, r, c) != 0)
          g_string_append_printf (expected, " %d,%d,%u", c - 1, r - 1, evo_grid_get (lights, r, c));
    g_autoptr (EvoOutput) json = evo_output_new_memory ();
    evo_check_write_json (check, &(EvoOrigin){0}, NULL, p, json);
    assert_json (json,
                 "j['lit'], j['quiet'], *['{x},{y},{value}'.format(**l) for l in j['lights']]",
                 expected->str);
  }
}

static int order_mod (int x, int p) {
  int order = 1;
  for (int power = x; power != 1; power = power * x % p)
    order++;
  return order;
}

/* The points with x·y ≠ 0 are those where x·y·g = x·y + x²·y + y + x·y² + x is 0. */
static void test_points (void) {
  static const int primes[] = {7, 11, 29};
  for (size_t i = 0; i < G_N_ELEMENTS (primes); i++) {
    const int p = primes[i];
    g_autoptr (GString) expected = g_string_new ("points");
    for (int x = 1; x < p; x++)
      for (int y = 1; y < p; y++)
        if ((x * y + x * x * y + y + x * y * y + x) % p == 0)
          g_string_append_printf (expected, " %d,%d,%d,%d", x, y, order_mod (x, p),
                                  order_mod (y, p));
    g_autoptr (EvoGroup) group = evo_group_new (p, 1);
    g_autoptr (EvoOutput) json = evo_output_new_memory ();
    evo_group_write_json (group, FALSE, json);
    assert_json (json,
                 "'points', *['{x},{y},{period_x},{period_y}'.format(**p) for p in j['points']]",
                 expected->str);
  }
}

static void test_sentences (void) {
  static const struct {
    fmpz count;
    const char *words;
  } cases[] = {{0, "No light"}, {1, "One light"}, {5, "Five lights"}, {13, "13 lights"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *words = evo_describe_lit (&cases[i].count);
    g_assert_cmpstr (words, ==, cases[i].words);
  }
  g_autoptr (GError) error = g_error_new_literal (EVO_ERROR, EVO_ERROR_INVALID, "élan is 100%s");
  g_autofree char *sentence = evo_describe_error (error),
                  *board = evo_describe_quiet_on (&(EvoRect){0, 0, 7, 4}, EVO_WRAP_X);
  g_assert_cmpstr (sentence, ==, "Élan is 100%s.");
  assert_contains (board, "4×7 cylinder");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reports/json", test_json);
  g_test_add_func ("/reports/census", test_census);
  g_test_add_func ("/reports/recurrence", test_recurrence);
  g_test_add_func ("/reports/lights", test_lights);
  g_test_add_func ("/reports/points", test_points);
  g_test_add_func ("/reports/sentences", test_sentences);
  return g_test_run ();
}
