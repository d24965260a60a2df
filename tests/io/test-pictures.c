/* Pictures as seeds, after other programs have saved them. */
#include "support/program.h"

#define CLI "evolights-cli "
#define CHANGED "have changed since it was exported"
#define NOT_CELLS "not just whole square cells"

static void assert_cells (const char *colours, const char *file, const char *cells) {
  g_assert_cmpstr (output_of (CLI "grid -p %s --seed %s", colours, file), ==, cells);
}

static void test_saved_again (void) {
  static const char *const exports[][2] = {{"2", "-n 3 --scale 1 --no-scene"},
                                           {"3", "-n 2 --scale 3 --palette night"},
                                           {"5", "-n 1 --scale 2 --transparent"},
                                           {"19", "-n 1 --scale 1 --palette white,red,blue"}};
  static const char *const savers[] = {"pngquant -f -o b.png a.png", "convert a.png b.png",
                                       "convert a.png PNG32:b.png", "convert a.png PNG64:b.png",
                                       "convert a.png -interlace PNG b.png"};
  for (size_t i = 0; i < G_N_ELEMENTS (exports); i++) {
    const char *colours = exports[i][0];
    output_of (CLI "export -p %s %s -o a.png", colours, exports[i][1]);
    const char *cells = output_of (CLI "grid -p %s %.4s", colours, exports[i][1]);
    assert_cells (colours, "a.png", cells);
    for (size_t j = 0; j < G_N_ELEMENTS (savers); j++) {
      output_of ("%s", savers[j]);
      assert_cells (colours, "b.png", cells);
    }
  }
}

/* The reader packs each row again, and must get the writer's bytes at every width and depth. */
static void test_checksum_of_any_size (void) {
  static const EvoCell moduli[] = {2, 3, 4, 5, 16, 17, 256, 257};
  for (size_t i = 0; i < 3 * G_N_ELEMENTS (moduli); i++) {
    const EvoCell k = moduli[i % G_N_ELEMENTS (moduli)];
    g_autoptr (EvoGrid) grid = random_grid (random_in (2, 9), random_in (2, 70), k);
    g_autofree char *cells = grid_to_text (grid);
    output_of (CLI "export -p %u --seed %s --scale %d -o a.png && " CLI
                   "grid -p %u --seed %s >a && " CLI
                   "grid -p %u --seed a.png | cmp - a && grep -q 'Evolights check' a.png",
               k, cells, random_in (1, 5), k, cells, k);
  }
}

static void test_changed (void) {
  /* All but the first two leave only colours of the palette. */
  static const char *const changes[] = {"pngquant -f 2 -o b.png a.png",
                                        "convert a.png -resize 200% b.png",
                                        "convert a.png -sample 200% b.png",
                                        "convert a.png -flop b.png",
                                        "convert a.png -crop 4x4+0+0 +repage b.png",
                                        "convert a.png -crop 3x3+0+0 +repage b.png",
                                        "convert a.png -fill red -opaque blue b.png"};
  output_of (CLI "export -p 3 --seed 1,2,0/0,1,2 --scale 2 --palette white,red,blue -o a.png");
  for (size_t i = 0; i < G_N_ELEMENTS (changes); i++) {
    output_of ("%s", changes[i]);
    assert_refused ("grid -p 3 --seed b.png", CHANGED);
  }
  output_of ("convert a.png -strip b.png");
  assert_contains (messages_of ("grid -p 3 --seed b.png", 0), "dark pixels taken as 1");
}

static void test_values_of_one_colour (void) {
  output_of (CLI "export -p 3 --seed 1,2,0 --palette only=2 -o a.png && convert a.png b.png");
  assert_cells ("3", "a.png", "1 2 0\n");
  assert_refused ("grid -p 3 --seed b.png", "two values one colour");
}

static void test_more_than_cells (void) {
  static const char *const options[] = {"--grid",        "--legend",         "--caption Hello",
                                        "--numbers",     "--size 100x70",    "--turn",
                                        "--style quilt", "--grid --no-scene"};
  for (size_t i = 0; i < G_N_ELEMENTS (options); i++) {
    assert_draws (CLI "export -p 3 -n 1 %s -o a.png && convert a.png b.png", options[i]);
    assert_refused ("grid -p 3 --seed a.png", NOT_CELLS);
    assert_refused ("grid -p 3 --seed b.png", NOT_CELLS);
  }
}

/* These have no checksum, and one with lettering is known only by its scene. */
static void test_older_images (void) {
  output_of ("pngquant -o a.png '%s'", data_path ("stored/indexed.png"));
  assert_cells ("3", "a.png", "1 2 0\n0 1 1\n");
  output_of ("convert '%s' a.png", data_path ("stored/rgb.png"));
  assert_cells ("4093", "a.png", "1 2000 0\n4092 777 3001\n");
  output_of ("cp '%s' a.png", data_path ("stored/1-hasse.evolights.png"));
  assert_refused ("grid --seed a.png", NOT_CELLS);
}

/* ImageMagick changes an orientation only where there is one, so we put in the EXIF segment. */
/* The header claims 65535 pixels a side, which would take 17 GB. */
static void test_huge_claim (void) {
  output_of ("convert -size 2x2 xc:black a.gif && "
             "printf '\\377\\377\\377\\377' | dd of=a.gif bs=1 seek=6 conv=notrunc status=none");
  assert_refused ("grid --seed a.gif", "65535 × 65535");
  output_of ("convert -size 5000x1 xc:black a.jpg");
  assert_refused ("grid --seed a.jpg", "1 × 5000");
}

static void test_orientation (void) {
  output_of ("convert -size 3x2 xc:white -fill black -draw 'line 0,0 1,0' -quality 100 a.jpg");
  for (int orientation = 1; orientation <= 8; orientation++) {
    output_of ("python3 -c 'import struct; a = open(\"a.jpg\", \"rb\").read(); "
               "exif = struct.pack(\">HH6s4sIHHHIHHI\", 0xffe1, 34, b\"Exif\", b\"MM\\0*\", 8, 1, "
               "274, 3, 1, %d, 0, 0); open(\"b.jpg\", \"wb\").write(a[:2] + exif + a[2:])' && "
               "convert b.jpg -auto-orient -threshold 50%% b.pbm",
               orientation);
    const char *upright = output_of (CLI "grid --seed b.pbm");
    g_assert_cmpstr (output_of (CLI "grid --seed b.jpg 2>note"), ==, upright);
    g_assert_cmpint (g_str_equal (upright, "1 1 0\n0 0 0\n"), ==, orientation == 1);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pictures/saved-again", test_saved_again);
  g_test_add_func ("/pictures/checksum-of-any-size", test_checksum_of_any_size);
  g_test_add_func ("/pictures/changed", test_changed);
  g_test_add_func ("/pictures/values-of-one-colour", test_values_of_one_colour);
  g_test_add_func ("/pictures/more-than-cells", test_more_than_cells);
  g_test_add_func ("/pictures/older-images", test_older_images);
  g_test_add_func ("/pictures/huge-claim", test_huge_claim);
  g_test_add_func ("/pictures/orientation", test_orientation);
  return g_test_run ();
}
