/* Files that pass between us and other programs. */
#include "support/program.h"

#define PYTHON "/usr/bin/python3 -c 'import json, numpy as np; "
#define GRID "evolights-cli grid "

/* The command succeeds, prints `out`, and has `note` among what it says on standard error. */
static void assert_noted (const char *arguments, const char *out, const char *note) {
  g_autoptr (Outcome) outcome = run_shell ("evolights-cli %s", arguments);
  assert_contains (outcome->err, note);
  g_assert_cmpint (outcome->status, ==, 0);
  assert_contains (outcome->out, out);
}

static void test_others_read_ours (void) {
  output_of ("for f in text csv json npy; do " GRID
             "-p 257 -n 1 --seed 256,3 --format $f >a.$f; done");
  g_assert_cmpstr (output_of (PYTHON "a = np.load(\"a.npy\"); print(a.dtype, a.shape, "
                                     "(a == np.loadtxt(\"a.text\")).all(), (a == "
                                     "np.loadtxt(\"a.csv\", delimiter=\",\")).all(), "
                                     "a.tolist() == json.load(open(\"a.json\")))'"),
                   ==, "uint16 (513, 770) True True True\n");
}

static void test_exact_text (void) {
  static const char *const cases[][2] = {
      {"latex", "\\begin{array}{*{3}{r}}\n1 & 2 & 0 \\\\\n0 & 1 & 1\n\\end{array}\n"},
      {"clicks", "# 2x3\n(0, 0) (0, 1) (0, 1)\n(1, 1) (1, 2)\n"},
      {"rle", "x = 3, y = 2, rule = //3\nAB$\n.2A!\n"},
      {"polynomial", "1 + 2*x + x*y + x^2*y\n"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (output_of (GRID "-p 3 --seed 1,2,0/0,1,1 --format %s", cases[i][0]), ==,
                     cases[i][1]);
  assert_refused ("grid -p 257 --format rle", "256 colours");
}

static void test_numpy_arrays (void) {
  static const char *const arrays[] = {"a",
                                       "a.astype(\"i1\")",
                                       "a.astype(\">i2\")",
                                       "a.astype(\"f4\")",
                                       "np.asfortranarray(a * 1.0)",
                                       "(a % 7).astype(\"u8\")"};
  for (size_t i = 0; i < G_N_ELEMENTS (arrays); i++) {
    output_of (PYTHON "a = np.array([[1, -1, 0], [9, 3, -7]]); np.save(\"a.npy\", %s)'", arrays[i]);
    g_assert_cmpstr (output_of (GRID "-p 7 --seed - <a.npy"), ==, "1 6 0\n2 3 0\n");
  }
  output_of (PYTHON "np.save(\"half\", [0.5]); np.save(\"cube\", np.ones((2, 2, 2))); "
                    "np.save(\"words\", [\"a\"])'");
  output_of ("head -c 130 a.npy >short.npy");
  assert_refused ("grid --seed half.npy", "not a whole number");
  assert_refused ("grid --seed cube.npy", "dimensions");
  assert_refused ("grid --seed words.npy", "integers");
  assert_refused ("grid --seed short.npy", "cut short");
}

static void test_our_images (void) {
  static const char *const patterns[] = {"2 -n 3", "5 -n 2", "251 -n 1", "257 -n 1"};
  for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++) {
    output_of ("evolights-cli export -p %s --palette night --scale %zu -o a.png", patterns[i],
               4 - i);
    g_assert_cmpstr (output_of (GRID "-p %s -n 0 --seed a.png", patterns[i]), ==,
                     output_of (GRID "-p %s", patterns[i]));
  }
  assert_contains (messages_of ("grid -p 5 --seed a.png", 0),
                   "257 colours, and reduced mod 5 (-p 257)");
  output_of ("head -c 3000 a.png >short.png");
  assert_refused ("grid -p 257 --seed short.png", "cut short");
}

/* Made by the first release: later ones must still read them. */
static void test_stored_images (void) {
  g_assert_cmpstr (output_of (GRID "-p 3 --seed '%s'", data_path ("stored/indexed.png")), ==,
                   "1 2 0\n0 1 1\n");
  g_assert_cmpstr (output_of (GRID "-p 4093 --seed '%s'", data_path ("stored/rgb.png")), ==,
                   "1 2000 0\n4092 777 3001\n");
}

static void test_other_pictures (void) {
  static const char *const files[] = {"a.png",
                                      "-interlace PNG b.png",
                                      "PNG48:c.png",
                                      "-transparent white PNG32:d.png",
                                      "-quality 100 a.jpg",
                                      "a.gif",
                                      "a.bmp",
                                      "a.pgm"};
  for (size_t i = 0; i < G_N_ELEMENTS (files); i++) {
    output_of (
        "convert -size 3x2 xc:white -fill black -draw 'point 0,0' -fill navy -draw 'point 2,1' %s",
        files[i]);
    g_autofree char *arguments = g_strconcat ("grid --seed ", strrchr (files[i], '.') - 1, NULL);
    assert_noted (arguments, "1 0 0\n0 0 1\n", "2×3, dark pixels taken as 1");
  }
  output_of ("convert -size 5000x2 xc:white wide.png && convert wide.png wide.gif");
  assert_refused ("grid --seed wide.png", "2 × 5000");
  assert_refused ("grid --seed wide.gif", "2 × 5000");
}

static void test_seed_arguments (void) {
  output_of ("echo 2 >1");
  g_assert_cmpstr (output_of (GRID "-p 3 --seed 1; " GRID "-p 3 --seed ./1"), ==, "1\n2\n");
  g_assert_cmpstr (output_of (GRID "-p 3 --seed 1/2"), ==, "1\n2\n");
  g_assert_cmpstr (output_of (GRID "-p 3 --seed '1, 2 / 0, 1'"), ==, "1 2\n0 1\n");
  assert_noted ("grid -p 5 --seed '1+x+1/x+y+1/y' --format polynomial",
                "x + y + x*y + x^2*y + x*y^2\n", "(−1, −1) moved to (0, 0)");
  assert_noted ("grid --seed 110/011", "1 1 0\n0 1 1\n",
                "evolights-cli: “110/011”: 2×3, each digit");
  assert_noted ("grid -p 7 --seed 108", "3\n", "--read digits");
  assert_noted ("grid -p 7 --seed 100", "1 0 0\n", "each digit");
  assert_noted ("grid --seed 'xx-|-x-|'", "1 1 0\n0 1 0\n", "x is lit");
  assert_refused ("grid --seed ./x", "No such file");
  assert_refused ("grid --seed missing.csv", "missing.csv: No such file");
  assert_refused ("grid --seed .", "directory");
  assert_refused ("grid --seed /bin/sh", "not text");
  assert_refused ("grid --seed 1,1//1,1", "row 2");
}

static void test_marks_and_forms (void) {
  output_of ("printf 'XOX\\nOXO\\nOOO\\n' >xo; printf '3 2\\n0 1\\n1 2\\n' >path");
  assert_refused ("grid --seed xo", "xo: line 1: “X” and “O”");
  g_assert_cmpstr (output_of (GRID "--seed xo --marks OX"), ==, "1 0 1\n0 1 0\n0 0 0\n");
  g_assert_cmpstr (output_of (GRID "--seed 100 --read digits"), ==, "1 0 0\n");
  output_of ("for c in check census 'export -o a.png' 'quiet --board 3x3'; do "
             "evolights-cli $c --stencil xo --marks OX --read marks || exit 1; done");
  g_assert_cmpstr (
      json_of ("solve --graph path --read counted --state OXO --marks OX", "j['clicks']"), ==,
      "[[1, 1, 1]]");
  assert_contains (output_of ("evolights-cli solve --help"), "sized, headed");
  assert_refused ("grid --read csv", "numbers, digits");
  assert_refused ("grid --marks XOX", "“X” twice");
  assert_refused ("grid --marks ''", "such as OX");
}

static void test_state_in_one_row (void) {
  output_of ("echo 110100 >row");
  assert_noted ("solve --board 2x3 --state row --json", "\"presses\": 1",
                "one row of 6 taken as 2×3");
  assert_noted ("solve --board 2x3 --state 110100 --json", "\"presses\": 1", "2×3");
  assert_refused ("solve --board 3x3 --state row", "1 × 6");
}

static void test_largest_seed (void) {
  output_of (GRID "-p 3 -n 8 --region 0,0,4096,4096 >large && " GRID
                  "-p 3 --seed large | cmp - large");
  output_of ("head -n 1 large | cat large - >taller && " GRID
             "--region 0,0,4097,1 >wider && truncate -s 1G huge");
  assert_refused ("grid --seed taller", "4097 × 4096");
  assert_refused ("grid --seed wider", "4096 columns");
  assert_refused ("grid --seed huge", "450 MB");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/others-read-ours", test_others_read_ours);
  g_test_add_func ("/formats/exact-text", test_exact_text);
  g_test_add_func ("/formats/numpy-arrays", test_numpy_arrays);
  g_test_add_func ("/formats/our-images", test_our_images);
  g_test_add_func ("/formats/stored-images", test_stored_images);
  g_test_add_func ("/formats/other-pictures", test_other_pictures);
  g_test_add_func ("/formats/seed-arguments", test_seed_arguments);
  g_test_add_func ("/formats/marks-and-forms", test_marks_and_forms);
  g_test_add_func ("/formats/state-in-one-row", test_state_in_one_row);
  g_test_add_func ("/formats/largest-seed", test_largest_seed);
  return g_test_run ();
}
