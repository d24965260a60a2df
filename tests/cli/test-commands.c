#include "support/image.h"
#include "support/program.h"

static void test_reference_evolutions (void) {
  g_autoptr (GPtrArray) table = read_table ("evolution.tsv");
  for (guint i = 0; i < table->len; i++) {
    char **row = table->pdata[i];
    const char *text =
        output_of ("evolights-cli grid -p %s -n %s --seed %s", row[0], row[1], row[2]);
    g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
    g_assert_cmpstr (digest, ==, row[6]);
  }
}

static void test_reference_grids (void) {
  static const char *const cases[][2] = {
      {"", "p2-n1"},
      {"-n 2", "p2-n2"},
      {"-n 1 --seed 1,1,1/0,1,0", "p2-n1-seed-111-010"},
      {"--colors 3", "p3-n1"},
      {"--colors=3 --steps=1 --seed=-1", "p3-n1-seed-2"},
      {"-p 3 -n 1 --seed 1,0,2/2,1,2", "p3-n1-seed-102-212"},
      {"-p 3 -n 1 --seed 1,2,2,1/0,1,1,0/1,2,2,1", "p3-n1-seed-1221-0110-1221"},
      {"-p 5", "p5-n1"},
      {"-p 5 -n 1 --seed 4", "p5-n1-seed-4"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = g_strdup_printf ("grids/%s.txt", cases[i][1]);
    g_autofree char *expected = read_text (data_path (name));
    g_assert_cmpstr (output_of ("evolights-cli grid %s", cases[i][0]), ==, expected);
  }
}

static void test_small_cases (void) {
  static const char *const cases[][2] = {
      {"-p 3 -n 40 --region 3^40-6,0,7,2", "1 2 1 2 2 1 0\n0 1 2 2 2 0 0\n"},
      {"-p 13 --seed 12", "12\n"},
      {"-p 6 --seed 7,-1", "1 5\n"},
      {"-p 3 --seed 1,0,2/2,1,2 --lights --region 0,0,3,2", "0 1 1\n1 2 2\n"},
      {"-p 4093 -n 1000 --lights --region -4093^1000-1,0,3,1", "0 1 0\n"},
      {"--region 10^9000,-10^9000,2,1", "0 0\n"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (output_of ("evolights-cli grid %s", cases[i][0]), ==, cases[i][1]);
}

static void test_refusals (void) {
  static const char *const cases[][2] = {
      {"", "name a command"},
      {"frobnicate", "no command"},
      {"grid --nonsense", "--help"},
      {"grid stray", "stray"},
      {"grid -p 9 -n 2", "7 and 11"},
      {"grid -p 1", "from 2 to 4093"},
      {"grid -p 4099", "from 2 to 4093"},
      {"grid -p three", "three"},
      {"grid -n -1", "from 0 to 1000"},
      {"grid -n 1001", "from 0 to 1000"},
      {"grid -n 99999999999999999999999", "from 0 to 1000"},
      {"grid --seed 1,1/1", "has 1 cell"},
      {"grid --seed ''", "no cells"},
      {"grid --region 1,2,3", "four numbers"},
      {"grid --region 0,0,0,5", "at least 1"},
      {"grid --region 9^9^9,0,1,1", "not a whole number"},
      {"grid --region 9^999999999999,0,1,1", "10000 digits"},
      {"grid -n 40", "--region"},
      {"grid --format yaml", "csv"},
      {"export", "-o"},
      {"export -o a.bmp", ".png"},
      {"export -n 20 -o a.png", "2097151 × 2097151"},
      {"export -n 1000 -o a.png", "--size"},
      {"export -n 18 -o a.png", "--region"},
      {"export --scale 0 -o a.png", "--scale"},
      {"export --size 100 -o a.png", "WIDTHxHEIGHT"},
      {"export --size 900000x900000 -o a.png", "900000 × 900000"},
      {"export --size 9x9 --scale 2 -o a.png", "not both"},
      {"export --palette mauve -o a.png", "paper"},
      {"export --threads 0 -o a.png", "--threads"},
  };
  assert_all_refused (cases, G_N_ELEMENTS (cases));
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

static void test_help (void) {
  assert_contains (output_of ("evolights-cli --version"), EVO_VERSION);
  assert_contains (output_of ("evolights-cli export --caption --version -o a.svg && cat a.svg"),
                   "--version");
  assert_contains (output_of ("evolights-cli --help"), "Examples:");
  const char *names = output_of ("evolights-cli --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\) "
                                 ".*/\\1/p' | xargs printf '%%s '");
  g_auto (GStrv) commands = g_strsplit (names, " ", -1);
  g_assert_cmpuint (g_strv_length (commands), >, 2);
  for (char **command = commands; **command != '\0'; command++) {
    assert_contains (output_of ("evolights-cli %s --help", *command), "Examples:\n  evolights-cli");
    assert_draws ("evolights-cli %s --help | sed '1,/^Examples/d' | sh -e", *command);
  }
}

static void test_manual (void) {
  output_of ("cat '%s'/README.md '%s'/docs/*.md | grep '^evolights-cli ' >commands", EVO_SOURCE_DIR,
             EVO_SOURCE_DIR);
  g_assert_cmpuint (strlen (output_of ("grep export commands")), >, 100);
  assert_draws ("sh -e commands");
}

static void test_export (void) {
  g_autoptr (EvoGrid) seed = grid_from ("1,0,2/2,1,2");
  g_autoptr (EvoGrid) expected = slow_evolve (seed, 3, 3);
  output_of ("evolights-cli export -p 3 -n 3 --seed 1,0,2/2,1,2 --scale 3 -o 'a <b> & c.PNG'");
  g_autoptr (Image) image = image_read (scratch_path ("a <b> & c.PNG"));
  assert_image_is_grid (image, expected, 3);
  g_assert_cmphex (image->palette[0], ==, 0xffffffff);
  output_of ("evolights-cli export -p 5 -n 5 --threads 1 -o one.png");
  output_of ("evolights-cli export -p 5 -n 5 --threads 9 -o - >nine.png");
  g_autoptr (Image) one = image_read (scratch_path ("one.png")),
                    nine = image_read (scratch_path ("nine.png"));
  g_assert_cmpmem (one->pixels, one->width * one->height * sizeof *one->pixels, nine->pixels,
                   nine->width * nine->height * sizeof *nine->pixels);
}

static void test_past_32_bits (void) {
  output_of ("evolights-cli export -p 2 -n 16 --scale 1 -o large.png");
  g_autoptr (Image) image = image_read_rows (scratch_path ("large.png"), 65535, 2);
  g_assert_cmpuint (image->width, ==, 131071);
  g_assert_cmpuint (image->height, ==, 131071);
  const uint32_t ends[2][5] = {{1, 1, 0, 1, 1}, {0, 0, 0, 1, 0}};
  for (size_t row = 0; row < 2; row++)
    g_assert_cmpmem (image->pixels + (row + 1) * image->width - 5, sizeof ends[row], ends[row],
                     sizeof ends[row]);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/reference-evolutions", test_reference_evolutions);
  g_test_add_func ("/commands/reference-grids", test_reference_grids);
  g_test_add_func ("/commands/small-cases", test_small_cases);
  g_test_add_func ("/commands/refusals", test_refusals);
  g_test_add_func ("/commands/help", test_help);
  g_test_add_func ("/commands/manual", test_manual);
  g_test_add_func ("/commands/export", test_export);
  g_test_add_func ("/commands/past-32-bits", test_past_32_bits);
  return g_test_run ();
}
