/* Turned cells, tiles, the quilt, the relief and stars. */
#include "compute/pattern/evo-grid.h"
#include "render/raster/evo-paint.h"
#include "render/style/evo-styles.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-settle.h"
#include "scene/kinds/evolve/evo-surprise.h"
#include "support/program.h"
#include "support/scenes.h"

#include <math.h>

static EvoColour *paint (const EvoView *view) {
  EvoColour *pixels = g_new (EvoColour, (size_t) view->width * view->height);
  g_assert_true (evo_paint (view, evo_cell_picture_get_level (view), 0, pixels, NULL));
  return pixels;
}

static int colour_distance (EvoColour one, EvoColour other) {
  return abs (evo_colour_red (one) - evo_colour_red (other)) +
         abs (evo_colour_green (one) - evo_colour_green (other)) +
         abs (evo_colour_blue (one) - evo_colour_blue (other));
}

/* In a turned picture, x + y runs across and x − y runs up. The view is centred on odd fractions,
 * so that the middle of no pixel lies on the edge of a cell. */
static void test_turned_cells (void) {
  for (int round = 0; round < 25; round++) {
    const EvoCell p = random_prime (7);
    const int width = random_in (1, 300), height = random_in (1, 200), scale = random_in (1, 9);
    g_autoptr (EvoGrid) seed = random_grid (2, 3, p), expected = slow_evolve (seed, p, 2);
    g_autofree char *rows = grid_to_text (seed),
                    *options = g_strdup_printf (
                        "-p %u -n 2 --seed %s --turn --view 1/1009,1/1013,1/%d --size %dx%d", p,
                        rows, scale * p * p, width, height);
    g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
    figure_from (options, EVO_FORMAT_PNG, &figure);
    g_autofree EvoColour *pixels = paint (&figure.view);
    for (int k = 0; k < width * height; k++) {
      const int row = k / width;
      const double across = (k % width + 0.5 - width / 2.0) / scale,
                   down = (row + 0.5 - height / 2.0) / scale;
      const long x = lround (p * p / 1009.0 + (across - down) / 2),
                 y = lround (p * p / 1013.0 + (across + down) / 2);
      g_assert_cmphex (pixels[k], ==,
                       figure.view.palette->colours[cell_or_zero (expected, y + (long) p * p - 1,
                                                                  x + (long) p * p - 1)]);
    }
  }
}

static void test_turned_diamond_fills_a_square (void) {
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  figure_from ("-p 3 -n 2 --turn --scale 4", EVO_FORMAT_PNG, &figure);
  g_assert_true (figure.view.width == 72 && figure.view.height == 72);
  figure_from ("-p 7 --curve 3,6 --region 0,0,3,5 --turn --scale 2", EVO_FORMAT_PNG, &figure);
  g_assert_cmpint (figure.view.width, ==, 16);
}

static double tone (EvoCell value, EvoCell p) {
  return cos (2 * G_PI * value / p) + sin (2 * G_PI * value / p);
}

/* From the definition, with a tile of 2×2 pixels. */
static void test_quilt (void) {
  for (EvoCell p = 3; p <= 7; p += 2) {
    const long steps = p == 3 ? 4 : 2, q = lround (pow (p, (double) steps));
    g_autofree char *options = g_strdup_printf (
        "-p %u -n %ld --style quilt --holes --grain 0.6 --turn --scale 2", p, steps);
    g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
    g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_grid_unref);
    g_autoptr (EvoGrid) one = evo_grid_new_single (1);
    figure_from (options, EVO_FORMAT_PNG, &figure);
    g_autofree EvoColour *pixels = paint (&figure.view);
    for (unsigned level = 1; level <= steps; level++)
      g_ptr_array_add (levels, slow_evolve (one, p, level));
    for (long k = 0; k < 4 * q * q; k++) {
      const long r = k % (2 * q), s = k / (2 * q);
      double z = 0, norm = 0;
      EvoLabel label = {0};
      for (long level = 1, size = p; level <= steps; level++, size *= p) {
        label = slow_label (levels->pdata[level - 1], size - 1, r / (q / size) - size,
                            s / (q / size) - size);
        z += pow (0.6, (double) level) * (tone (label.alpha, p) + tone (label.beta, p));
        norm += 2 * pow (0.36, (double) level);
      }
      const EvoColour expected =
          label.alpha == 0 && label.beta == 0
              ? figure.view.ramp->colours[0]
              : evo_style_get_colour (&figure.view, 0.5 + z / sqrt (norm) / 4.4);
      g_assert_cmpint (colour_distance (pixels[(4 * q - 1 - 2 * s) * 4 * q + 2 * r], expected), <=,
                       8);
    }
  }
}

/* Each wider or taller image has the first in its middle. */
static void test_margins_change_no_colour (void) {
  static const char *const scenes[] = {
      "-p 7 -n 4 --style quilt --turn --view 1/3,0,1/500 --size 300x200",
      "-p 3 -n 7 --style tiles --view 1/701,1/503,1/907 --size 300x200",
      "-p 5 -n 4 --style quilt --region -300,-200,599,399 --size 300x200"};
  for (size_t i = 0; i < G_N_ELEMENTS (scenes); i++) {
    output_of ("e() { evolights-cli export \"$@\" 2>/dev/null; }; e %s -o a.png && "
               "e --scene a.png --size 300x700 -o tall.png && e --scene tall.png -o again.png && "
               "e --scene tall.png --size 900x700 -o wide.png",
               scenes[i]);
    assert_same_pixels ("tall.png", "again.png");
    output_of ("compare -metric AE -fuzz 2%% a.png 'tall.png[300x200+0+250]' null: 2>&1");
    if (strstr (scenes[i], "--view") != NULL)
      output_of ("compare -metric AE -fuzz 2%% a.png 'wide.png[300x200+300+250]' null: 2>&1");
  }
}

/* Tiny zooms barely move the picture, so a jump in its mean colour would be a step that pops in or
 * out. */
static void test_dive_is_smooth (void) {
  static const char *const looks[] = {
      "-p 2 --style quilt",        "-p 3 --style tiles --turn",
      "-p 7 --style quilt --turn", "-p 101 --style quilt",
      "-p 401 --style quilt",      "-p 3 --stencil hex --style quilt",
      "-p 5 --style relief",       "-p 2 --stencil hex --style relief",
      "-p 13 --style stars",       "-p 101 --style stars --turn"};
  for (size_t i = 0; i < G_N_ELEMENTS (looks); i++) {
    g_autofree char *options =
        g_strdup_printf ("%s -n 60 --view 1,0,1/2^20 --size 64x64", looks[i]);
    g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
    figure_from (options, EVO_FORMAT_PNG, &figure);
    const int units = (int) (log2 (figure.view.palette->count) * EVO_OCTAVE) + 2;
    double last[3] = {0}, largest = 0;
    for (int zoom = 0; zoom < units; zoom += 2, figure.view.camera.zoom += 2) {
      g_autofree EvoColour *pixels = paint (&figure.view);
      double mean[3] = {0};
      for (int k = 0; k < 3 * 64 * 64; k++)
        mean[k % 3] += (pixels[k / 3] >> 8 * (k % 3) & 0xff) / (64.0 * 64);
      for (int channel = 0; channel < 3; channel++) {
        largest = MAX (largest, zoom > 0 ? fabs (mean[channel] - last[channel]) : 0);
        last[channel] = mean[channel];
      }
    }
    g_assert_cmpfloat (largest, >, 0);
    g_assert_cmpfloat (largest, <, 2.5);
  }
}

/* Near a tip, each step is the last one enlarged. */
static void test_any_depth (void) {
  for (const char *const *style = evo_style_names; *style != NULL; style++) {
    output_of ("for n in 20 900; do evolights-cli export -p 5 -n $((n + 9)) --style %s --turn "
               "--view 1,0,1/7*5^$n --size 90x70 -o $n.png 2>/dev/null || exit; done",
               *style);
    assert_same_pixels ("20.png", "900.png");
    g_assert_cmpstr (output_of ("identify -format '%%[fx:standard_deviation>0.03]' 900.png"), ==,
                     "1");
  }
}

static void test_stars_are_zeros (void) {
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  figure_from ("-p 31 -n 1 --style stars --turn --palette black,white --size 620x620",
               EVO_FORMAT_PNG, &figure);
  g_autofree EvoColour *pixels = paint (&figure.view);
  g_autoptr (EvoGrid) one = evo_grid_new_single (1), cells = slow_evolve (one, 31, 1);
  double sums[2] = {0}, counts[2] = {0};
  for (long y = -29; y <= 29; y++)
    for (long x = labs (y) - 29; x <= 29 - labs (y); x++) {
      const gboolean is_zero = cell_or_zero (cells, y + 30, x + 30) == 0;
      sums[is_zero] += evo_colour_green (pixels[(310 + 10 * (y - x)) * 620 + 310 + 10 * (x + y)]);
      counts[is_zero]++;
    }
  g_assert_cmpfloat (sums[1] / counts[1], >, 200);
  g_assert_cmpfloat (sums[1] / counts[1], >, 1.3 * sums[0] / counts[0]);
}

/* A legend makes the same picture go through cairo, whole. */
static void test_streamed_is_drawn (void) {
  for (const char *const *style = evo_style_names; *style != NULL; style++) {
    output_of ("e() { evolights-cli export -p 7 -n 3 --seed 1,2 --style %s --turn --size 700x333 "
               "\"$@\" 2>/dev/null; }; e -o a.png && e --legend -o b.png && convert b.png -crop "
               "700x333+0+0 +repage c.png",
               *style);
    assert_same_pixels ("a.png", "c.png");
    output_of ("grep -q 'Evolights scene' a.png && grep -qaP 'Evolights cells\\x00none' a.png");
  }
}

static void test_refusals (void) {
  assert_refused ("export -p 3 --power 9 --style tiles -o a.png", "steps of an evolution");
  assert_refused ("export --stencil knight --style tiles -o a.png", "the plus");
  assert_refused ("export --lights --style stars -o a.png", "not the lights");
  assert_refused ("export -p 4 --seed 1 --style tiles -o a.png", "3 and 5");
  assert_refused ("export --style stars --grain 0.5 -o a.png", "a quilt or a relief");
  assert_refused ("export --style quilt --light 90 -o a.png", "a relief");
  assert_refused ("export --style relief --grain 1.5 -o a.png", "1");
  assert_refused ("export --stencil hex --turn -o a.png", "hexagons");
  assert_refused ("export --turn --average -o a.png", "upright");
  assert_refused ("export --style quilt --numbers -o a.png", "--numbers");
  assert_refused ("export --style quilt -o a.tex", ".pdf");
  assert_refused ("export --style quilt --size 20000x20000 -o a.pdf", "10^8");
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

static void test_surprises_are_pictures (void) {
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (GPtrArray) scenes = evo_surprises_deal (random, NULL, 12, NULL),
                        alike = evo_surprises_deal (random, scenes->pdata[1], 4, NULL);
  g_autoptr (GHashTable) pictures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  unsigned styles = 0;
  g_assert_true (scenes->len == 12 && alike->len == 4);
  for (guint i = 0; i < scenes->len; i++) {
    EvoScene *scene = scenes->pdata[i];
    g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
    evo_scene_set_size (scene, 64, 64);
    g_autoptr (EvoScene) settled = evo_scene_settle (scene, EVO_OUTLET_SCENE);
    assert_same_scene (settled, scene);
    g_assert_true (evo_scene_make_figure (scene, &figure, NULL, NULL) &&
                   evo_scene_lay_out_figure (scene, EVO_FORMAT_PNG, &figure, NULL));
    EvoColour *pixels = paint (&figure.view);
    g_assert_true (memcmp (pixels, pixels + 1, (64 * 64 - 1) * sizeof *pixels) != 0);
    g_assert_true (
        g_hash_table_add (pictures, g_bytes_new_take (pixels, sizeof *pixels * 64 * 64)));
    styles |= 1U << scene->style;
  }
  g_assert_cmpint (__builtin_popcount (styles), >=, 4);
  for (guint i = 0; i < alike->len; i++) {
    const EvoScene *scene = alike->pdata[i], *model = scenes->pdata[1];
    g_assert_true (scene->style == model->style &&
                   evo_stencil_equal (&scene->stencil, &model->stencil));
  }
}

/* The mean difference, from 0 to 1, between two images that ImageMagick's words make. */
static double difference (const char *one, const char *other) {
  return g_ascii_strtod (
      output_of ("convert \\( %s +repage \\) \\( %s +repage \\) -alpha off -compose difference "
                 "-composite -colorspace gray -format '%%[fx:mean]' info:",
                 one, other),
      NULL);
}

static const char *const general_styles[] = {"quilt", "relief", "stars"};

static void test_every_pattern_has_every_look (void) {
  static const char *const patterns[] = {"-p 5 -n 900 --stencil knight",
                                         "-p 7 -n 3 --stencil 1,2,1/2,3,2/1,2,1",
                                         "-p 5 --power 111",
                                         "-p 6 --power 77",
                                         "-p 5 --layer 99",
                                         "-p 7 --curve 3,6",
                                         "--chase 1",
                                         "-p 7 -n 3 --seed 1,2/0,3 --wrap both",
                                         "-p 5 -n 4 --erase 1"};
  for (size_t i = 0; i < G_N_ELEMENTS (patterns) * G_N_ELEMENTS (general_styles); i++) {
    assert_draws ("evolights-cli export %s --style %s --size 200x200 -o %zu.png", patterns[i / 3],
                  general_styles[i % 3], i);
    g_assert_cmpstr (output_of ("identify -format '%%[fx:standard_deviation>0.02]' %zu.png", i), ==,
                     "1");
    assert_draws (
        "evolights-cli export -p 7 --curve 3,6 --view 0,0,7^30 --style %s --size 9x9 -o far.png",
        general_styles[i % 3]);
  }
}

static void test_hexagons_have_sixfold_symmetry (void) {
  static const char *const looks[] = {"-p 3 --style quilt", "-p 7 --style quilt",
                                      "-p 31 --style stars"};
  for (size_t i = 0; i < G_N_ELEMENTS (looks); i++) {
    assert_draws ("evolights-cli export %s -n 5 --stencil hex --size 400x400 -o a.png", looks[i]);
    const double turned = difference (
                     "a.png -blur 0x1.5 -gravity center -crop 220x220+0+0",
                     "a.png -distort SRT 60 -blur 0x1.5 -gravity center -crop 220x220+0+0"),
                 askew = difference (
                     "a.png -blur 0x1.5 -gravity center -crop 220x220+0+0",
                     "a.png -distort SRT 40 -blur 0x1.5 -gravity center -crop 220x220+0+0");
    g_assert_cmpfloat (turned, <, askew / 6);
  }
}

/* A seed that is moved round its torus by one of two cells moves the picture by half. */
static void test_wrapped_tiles_have_no_seam (void) {
  for (size_t i = 0; i < G_N_ELEMENTS (general_styles); i++) {
    assert_draws (
        "e() { evolights-cli export -p 7 -n 4 --wrap both --style %s --size 280x280 \"$@\"; }; "
        "e --seed 1,2/0,3 -o a.png && e --seed 3,0/2,1 -o b.png",
        general_styles[i]);
    g_assert_cmpfloat (difference ("a.png", "b.png"), >, 0.02);
    g_assert_cmpfloat (difference ("a.png -crop 280x3+0+0", "b.png -roll +140+140 -crop 280x3+0+0"),
                       <, 0.004);
    g_assert_cmpfloat (
        difference ("a.png -crop 3x280+277+0", "b.png -roll +140+140 -crop 3x280+277+0"), <, 0.004);
  }
}

/* The pattern is the same after half a turn, so only the light tells the two apart. */
static void test_light_goes_round (void) {
  assert_draws (
      "e() { evolights-cli export -p 7 -n 4 --turn --style relief --size 300x300 \"$@\"; }; "
      "e --light 30 -o a.png && e --light 210 -o b.png && e --light 30 --grain 0.1 -o c.png");
  g_assert_cmpfloat (difference ("a.png", "b.png -rotate 180"), <, 0.003);
  g_assert_cmpfloat (difference ("a.png", "b.png"), >, 0.05);
  g_assert_cmpfloat (difference ("a.png", "a.png -blur 0x2"), >,
                     1.5 * difference ("c.png", "c.png -blur 0x2"));
}

static void test_small_is_large_scaled_down (void) {
  static const char *const looks[] = {"-p 3 -n 9 --style quilt",
                                      "-p 7 -n 6 --stencil hex --style quilt",
                                      "-p 5 -n 7 --style relief"};
  for (size_t i = 0; i < G_N_ELEMENTS (looks); i++) {
    assert_draws ("e() { evolights-cli export %s \"$@\"; }; e --size 540x540 -o a.png && e --size "
                  "2160x2160 -o b.png",
                  looks[i]);
    g_assert_cmpfloat (difference ("a.png", "b.png -scale 25%"), <, 0.01);
  }
}

static void test_fill_shows_no_background (void) {
  static const char *const patterns[] = {"-p 7 -n 3 --seed 1,2,1/2,4,2/1,2,1 --turn",
                                         "-p 3 -n 5 --stencil hex", "-p 5 -n 3 --stencil knight",
                                         "-p 5 --power 111"};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS (patterns); i++) {
    assert_draws ("evolights-cli export %s --style quilt --palette '#00ff00,black,red' --fill "
                  "--size %s -o a.png",
                  patterns[i / 2], i % 2 == 0 ? "320x180" : "180x320");
    g_assert_cmpstr (output_of ("identify -format '%%[fx:maxima.g<0.05]' a.png"), ==, "1");
  }
}

static void test_released_quilts_look_the_same (void) {
  static const char *const names[] = {"stored/1-quilt-2.png", "stored/1-quilt-3.png",
                                      "stored/1-quilt-7.png"};
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++) {
    assert_draws ("cp '%s' old.png && evolights-cli export --scene old.png -o new.png",
                  data_path (names[i]));
    g_assert_cmpfloat (difference ("old.png", "new.png"), <, 0.003);
  }
}

/* With a black palette only the lamps can be seen. */
static void test_five_lights_are_exported (void) {
  static const char *const lines[] = {"export -o a.png", "export --style quilt -o a.png",
                                      "export --legend -o a.png",
                                      "export -o a.pdf && pdftoppm -png -singlefile a.pdf a",
                                      "movie --from 2 -o 'f%d.png' && mv f1.png a.png"};
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_auto (GStrv) parts = g_strsplit (lines[i], " ", 2);
    assert_draws ("rm -f a.png && evolights-cli %s -p 5 -n 3 --both --palette 'black,black,black' "
                  "--size 400x400 %s",
                  parts[0], parts[1]);
    g_assert_cmpstr (output_of ("convert a.png -crop 100%%x%s+0+0 +repage -colorspace gray "
                                "-threshold 25%% -morphology close disk:4 "
                                "-define connected-components:verbose=true -connected-components 8 "
                                "null: | grep -c 'gray(255)'",
                                i == 2 ? "88%" : "100%"),
                     ==, "5\n");
  }
}

static void test_stops_have_places (void) {
  assert_draws ("e() { evolights-cli export -p 7 -n 3 --style quilt --turn --size 99x99 \"$@\"; }; "
                "e --palette 'red,black@0,white@20' -o a.png && e --palette "
                "'red,black@80,white@100' -o b.png");
  g_assert_cmpstr (output_of ("identify -format '%%[fx:mean>0.85]%%[fx:mean<0.15]' a.png b.png"),
                   ==, "1001");
  assert_refused ("export --palette 'red,black@60,white@20' -o a.png", "@");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/styles/turned-cells", test_turned_cells);
  g_test_add_func ("/styles/turned-diamond-fills-a-square", test_turned_diamond_fills_a_square);
  g_test_add_func ("/styles/quilt", test_quilt);
  g_test_add_func ("/styles/margins-change-no-colour", test_margins_change_no_colour);
  g_test_add_func ("/styles/dive-is-smooth", test_dive_is_smooth);
  g_test_add_func ("/styles/any-depth", test_any_depth);
  g_test_add_func ("/styles/stars-are-zeros", test_stars_are_zeros);
  g_test_add_func ("/styles/streamed-is-drawn", test_streamed_is_drawn);
  g_test_add_func ("/styles/refusals", test_refusals);
  g_test_add_func ("/styles/surprises-are-pictures", test_surprises_are_pictures);
  g_test_add_func ("/styles/every-pattern-has-every-look", test_every_pattern_has_every_look);
  g_test_add_func ("/styles/hexagons-have-sixfold-symmetry", test_hexagons_have_sixfold_symmetry);
  g_test_add_func ("/styles/wrapped-tiles-have-no-seam", test_wrapped_tiles_have_no_seam);
  g_test_add_func ("/styles/light-goes-round", test_light_goes_round);
  g_test_add_func ("/styles/small-is-large-scaled-down", test_small_is_large_scaled_down);
  g_test_add_func ("/styles/fill-shows-no-background", test_fill_shows_no_background);
  g_test_add_func ("/styles/released-quilts-look-the-same", test_released_quilts_look_the_same);
  g_test_add_func ("/styles/five-lights-are-exported", test_five_lights_are_exported);
  g_test_add_func ("/styles/stops-have-places", test_stops_have_places);
  return g_test_run ();
}
