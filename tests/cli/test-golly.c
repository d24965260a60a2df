/* Golly's files: ours are run in Golly itself, and its rules are read back. */
#include "support/program.h"

#include <string.h>

#define GRID "evolights-cli grid "
#define GENERATIONS 3

/* The rectangle round the live cells, which is all that bgolly saves. */
static char *trim_to_text (const EvoGrid *grid) {
  g_autoptr (EvoGrid) part = trim_grid (grid);
  return grid_to_text (part);
}

static EvoGrid *grid_of (const char *arguments) {
  return grid_from (
      output_of (GRID "%s --format csv 2>note | paste -sd/ | tr -d '\\n'", arguments));
}

/* Runs a.rle. */
static void assert_golly_gives (const EvoGrid *expected) {
  output_of ("bgolly -q -q -m %d -o b.rle a.rle >log 2>&1", GENERATIONS);
  g_autoptr (EvoGrid) result = grid_of ("--seed b.rle");
  g_autofree char *cells = trim_to_text (expected);
  assert_grid (result, cells);
}

static char *random_cells (int rows, int columns) {
  g_autoptr (EvoGrid) grid = random_grid (rows, columns, 2);
  evo_grid_set (grid, 0, (size_t) random_in (0, columns - 1), 1);
  return grid_to_text (grid);
}

static void test_moves (void) {
  static const char *const moves[] = {"plus",
                                      "box",
                                      "hex",
                                      "diagonal",
                                      "1,1,1",
                                      "0,1,0/1,0,1/0,1,0",
                                      "1,1,1/1,0,1/1,1,1",
                                      "1,1,0/1,1,1/0,1,1",
                                      "1,1,0/1,0,1/0,1,1"};
  for (size_t i = 0; i < G_N_ELEMENTS (moves) + 12; i++) {
    g_autofree char *move = i < G_N_ELEMENTS (moves) ? g_strdup (moves[i]) : random_cells (3, 3);
    g_autofree char *seed = random_cells (4, 5);
    output_of (GRID "--seed %s --stencil %s --power 2 --format rle >a.rle", seed, move);
    g_autofree char *later =
        g_strdup_printf ("--seed %s --stencil %s --power %d", seed, move, 2 + GENERATIONS);
    g_autoptr (EvoGrid) expected = grid_of (later);
    assert_golly_gives (expected);
  }
}

/* Adds the cells that meet when the edges are joined. The power has grown on each side. */
static EvoGrid *fold (const EvoGrid *power, gboolean across, gboolean down) {
  const size_t rows = power->rows - (down ? 2 * GENERATIONS : 0),
               columns = power->columns - (across ? 2 * GENERATIONS : 0);
  EvoGrid *folded = evo_grid_new (rows, columns);
  for (size_t r = 0; r < power->rows; r++)
    for (size_t c = 0; c < power->columns; c++)
      folded->cells[(down ? (r + rows - GENERATIONS) % rows : r) * columns +
                    (across ? (c + columns - GENERATIONS) % columns : c)] ^=
          evo_grid_get (power, r, c);
  return folded;
}

static void test_joined_edges (void) {
  static const char *const wraps[] = {"both", "x", "y"};
  static const char *const moves[] = {"plus", "hex", "1,1,0/0,1,0/0,0,1"};
  for (size_t i = 0; i < 18; i++) {
    const char *wrap = wraps[i % 3], *move = moves[i / 3 % 3];
    g_autofree char *seed = random_cells (random_in (4, 7), random_in (4, 7));
    output_of (GRID "--seed %s --stencil %s --wrap %s --format rle >a.rle", seed, move, wrap);
    g_autofree char *later =
        g_strdup_printf ("--seed %s --stencil %s --power %d", seed, move, GENERATIONS);
    g_autoptr (EvoGrid) power = grid_of (later),
                        expected = fold (power, *wrap != 'y', *wrap != 'x');
    assert_golly_gives (expected);
  }
}

static void test_headers (void) {
  static const char *const cases[][2] = {
      {"--seed 1,0 --stencil knight", "x = 2, y = 1\n"},
      {"--seed 1,0 --stencil knight --wrap both", "x = 2, y = 1\n"},
      {"--seed 1,0 --stencil box", "x = 2, y = 1, rule = B1357/S02468\n"},
      {"--seed 1,0,0 -n 1 --wrap both", "x = 6, y = 2, rule = B13/S024V:T6,2\n"},
      {"--seed 1,0,0 -n 1 --wrap both --region 0,0,3,2", "x = 3, y = 2, rule = B13/S024V\n"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (output_of (GRID "%s --format rle | sed -n 1p", cases[i][0]), ==, cases[i][1]);
}

static void assert_read (const char *path, const char *cells, const char *note) {
  g_autoptr (Outcome) outcome = run_shell (GRID "--seed '%s'", path);
  g_assert_cmpstr (outcome->out, ==, cells);
  if (*note == '\0')
    g_assert_cmpstr (outcome->err, ==, "");
  assert_contains (outcome->err, note);
}

static void test_files (void) {
  assert_read (data_path ("inputs/golly/replicator-rule.rle"), "1 1 1\n1 0 0\n",
               "--stencil 1,1,1/1,0,1/1,1,1");
  assert_read (data_path ("inputs/golly/torus-rule.rle"), "1 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n",
               "a torus of 3×5 (--wrap both)");
  assert_read (data_path ("inputs/golly/no-size.rle"), "0 1 0\n0 0 1\n1 1 1\n", "");
  assert_read (data_path ("inputs/golly/life-1.05-short-rows.lif"), "0 1 0 0\n0 0 1 1\n1 0 0 0\n",
               "");
  write_scratch_file ("a.lif", "#Life 1.05\n#D A pair\n#R 02468/1357\n#P -1 0\n*.\n.*\n");
  assert_read ("a.lif", "1 0\n0 1\n", "(−1, 0) moved to (0, 0), its rule asks for the move box");
  write_scratch_file ("a.lif", "#Life 1.05\n#P\n*.\n1 0\n");
  assert_refused ("grid --seed a.lif", "line 4");
  write_scratch_file ("a.rle", "x = 0, y = 0\n5000o!\n");
  assert_refused ("grid --seed a.rle", "1 × 5000");
}

static void test_rules_are_noted (void) {
  static const char *const cases[][2] = {
      {"b13/s024v", ""},
      {"B3/S23", ""},
      {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA",
       ""},
      {"02468/1357", "--stencil box"},
      {"b13s13v", "--stencil 0,1,0/1,0,1/0,1,0"},
      {"B135/S0246H", "--stencil 1,1,0/1,1,1/0,1,1"},
      {"B3/S23:T2,0", "2 cells round (--wrap x)"},
      {"B13/S024V:T30,20", "a torus of 20×30\n"},
      {"B13/S024V:K2*,1", "“K2*,1” of its rule passed over"},
      {"B13/S024V:T2+1,1", "passed over"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    output_of ("echo 'x = 2, y = 1, rule = %s\nbo!' >a.rle", cases[i][0]);
    assert_read ("a.rle", "0 1\n", cases[i][1]);
  }
  output_of (GRID "--seed 0,1 --stencil hex --wrap y --format rle >a.rle");
  assert_read ("a.rle", "0 1\n", "(--stencil hex), its rule asks for a cylinder");
  output_of (GRID "--seed 0,1 --stencil 1,1,0/0,0,1/0,0,0 --format rle >a.rle");
  assert_read ("a.rle", "0 1\n", "--stencil 1,1,0/0,0,1/0,0,0");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/golly/moves", test_moves);
  g_test_add_func ("/golly/joined-edges", test_joined_edges);
  g_test_add_func ("/golly/headers", test_headers);
  g_test_add_func ("/golly/files", test_files);
  g_test_add_func ("/golly/rules-are-noted", test_rules_are_noted);
  return g_test_run ();
}
