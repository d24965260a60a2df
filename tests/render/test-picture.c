#include "compute/analysis/evo-detail.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/evolution/evo-power.h"
#include "compute/pattern/evo-lights.h"
#include "render/picture/evo-screen-picture.h"
#include "render/raster/evo-paint.h"
#include "report/evo-view-report.h"
#include "support/support.h"

static EvoGrid *values_of (const EvoView *view, EvoLevel level) {
  g_autoptr (EvoRaster) raster =
      evo_raster_new (view->pattern, &view->camera, level, view->width, view->height);
  EvoGrid *grid = evo_grid_new (view->height, view->width);
  evo_raster_fill (raster, 0, view->height, grid->cells);
  return grid;
}

static void set_up (EvoView *view, EvoPattern *pattern, int width, int height) {
  view->pattern = pattern;
  view->palette = evo_palette_new (EVO_SCHEME_LIGHT, evo_pattern_get_modulus (pattern));
  view->width = width;
  view->height = height;
  evo_view_fit (view, NULL);
}

/* Somewhere with detail, at any zoom from far below a pixel a cell to far above. */
static void aim_at_random (EvoView *view) {
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  g_auto (EvoPoint) at = {0};
  evo_detail_find (view->pattern, evo_pattern_get_depth (view->pattern), 1, random, &at);
  evo_camera_set_cell_pixels (&view->camera, view->pattern, 1);
  view->camera.zoom = random_in (-14 * EVO_OCTAVE, 6 * EVO_OCTAVE);
  evo_camera_place (&view->camera, view->pattern, &at, g_test_rand_double (), -3.5);
}

/* Pixels are compared with the cell under their middle, which the camera finds exactly. */
static void test_pixels_show_their_cells (void) {
  for (int i = 0; i < 60; i++) {
    g_auto (EvoView) view = EVO_VIEW_INIT;
    set_up (&view, evo_evolution_new_single (random_prime (i % 2 ? 13 : 300), 1, 40),
            random_in (20, 90), random_in (20, 70));
    aim_at_random (&view);
    const EvoLevel level = evo_level_settle (evo_level_choose (view.pattern, &view.camera));
    g_autoptr (EvoPattern) shown = evo_pattern_coarser (view.pattern, level.coarser);
    g_autofree EvoColour *pixels = g_new (EvoColour, (size_t) view.width * view.height);
    g_assert_true (evo_paint (&view, level, 3, pixels, NULL));
    for (int pixel = 0; pixel < view.width * view.height; pixel += random_in (1, 9)) {
      const int x = pixel % view.width, y = pixel / view.width;
      g_auto (EvoPoint) cell = {0};
      evo_camera_get_cell (&view.camera, shown, x + 0.5 - view.width / 2.0,
                           y + 0.5 - view.height / 2.0, &cell);
      g_assert_cmphex (pixels[pixel], ==,
                       view.palette->colours[evo_pattern_get_cell (shown, &cell)]);
    }
  }
}

/* Each pixel is compared with the mean of a fine lattice of points in it. */
static void test_smooth_pixels_mix_by_area (void) {
  enum { POINTS = 32 };
  for (int i = 0; i < 12; i++) {
    g_auto (EvoView) view = EVO_VIEW_INIT;
    set_up (&view, evo_evolution_new_single (5, 1, 3), random_in (20, 60), random_in (70, 140));
    view.smooth = TRUE;
    evo_camera_set_cell_pixels (&view.camera, view.pattern, 2);
    view.camera.zoom = random_in (EVO_OCTAVE / 16, EVO_OCTAVE / 2);
    evo_camera_place (&view.camera, view.pattern, &(EvoPoint){31, -17}, g_test_rand_double (),
                      g_test_rand_double ());
    const EvoLevel level = evo_level_settle (evo_level_choose (view.pattern, &view.camera));
    g_autofree EvoColour *pixels = g_new (EvoColour, (size_t) view.width * view.height);
    g_assert_true (evo_paint (&view, level, 2, pixels, NULL));
    for (int trial = 0; trial < 8; trial++) {
      const int x = random_in (0, view.width - 1), y = random_in (0, view.height - 1);
      double green = 0;
      for (int point = 0; point < POINTS * POINTS; point++) {
        const int column = point % POINTS, row = point / POINTS;
        g_auto (EvoPoint) cell = {0};
        evo_camera_get_cell (&view.camera, view.pattern,
                             x + (column + 0.5) / POINTS - view.width / 2.0,
                             y + (row + 0.5) / POINTS - view.height / 2.0, &cell);
        green += evo_channel_to_linear (
            evo_colour_green (view.palette->colours[evo_pattern_get_cell (view.pattern, &cell)]));
      }
      g_assert_cmpfloat_with_epsilon (
          evo_channel_to_linear (evo_colour_green (pixels[y * view.width + x])),
          green / (POINTS * POINTS), 1.3 / POINTS);
    }
  }
}

static void test_huge_cells (void) {
  g_autoptr (EvoGrid) seed = grid_from ("1,2/3,4");
  g_auto (EvoView) view = EVO_VIEW_INIT;
  set_up (&view, evo_grid_to_pattern (seed, 5), 4, 3);
  view.camera.zoom = 5000 * EVO_OCTAVE;
  evo_camera_pan (&view.camera, 1, 0.25);
  g_autoptr (EvoGrid) values = values_of (&view, evo_level_choose (view.pattern, &view.camera));
  assert_grid (values, "1,1,1,2/1,1,1,2/3,3,3,4");
}

static void test_levels (void) {
  static const struct {
    EvoCell p;
    int side;
    const char *shown;
  } cases[] = {{2, 800, "step 8 of 40 shown"},   {5, 800, "step 3 of 40 shown"},
               {7, 800, "step 3 of 40 shown"},   {23, 1000, "step 2 of 40 shown, sampled"},
               {101, 800, "step 1 of 40 shown"}, {4093, 800, "step 1 of 40 shown, sampled"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (EvoView) view = EVO_VIEW_INIT;
    set_up (&view, evo_evolution_new_single (cases[i].p, 1, 40), cases[i].side, cases[i].side);
    const EvoLevel level = evo_level_choose (view.pattern, &view.camera);
    g_autofree char *words = evo_level_describe (level, view.pattern);
    g_assert_cmpstr (words, ==, cases[i].shown);

    /* Not blank, even where c_p = 0. */
    g_autoptr (EvoGrid) values = values_of (&view, level);
    g_assert_cmpint (count_nonzero (values), >, (long) (values->rows * values->columns / 12));
  }
}

/* The step that is shown, with its fade, rises without a jump as the camera closes in. */
static void test_fades_are_continuous (void) {
  static const EvoCell primes[] = {2, 3, 17, 4093};
  for (size_t i = 0; i < G_N_ELEMENTS (primes); i++) {
    g_autoptr (EvoPattern) pattern = evo_evolution_new_single (primes[i], 1, 3);
    g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
    double last = 0;
    for (camera.zoom = -10 * EVO_OCTAVE; camera.zoom < 40 * EVO_OCTAVE; camera.zoom++) {
      const EvoLevel level = evo_level_choose (pattern, &camera);
      const double shown = 3.0 - level.coarser + level.fade;
      g_assert_true (shown >= last && shown - last < 0.02);
      last = shown;
    }
    g_assert_cmpfloat (last, ==, 3);
  }
}

static void test_five_lights_stay_visible (void) {
  for (int i = 0; i < 10; i++) {
    g_autoptr (EvoPattern) clicks =
        evo_evolution_new_single (random_prime (50), 1, random_in (12, 1000));
    g_auto (EvoView) view = EVO_VIEW_INIT;
    set_up (&view, evo_lights_new (clicks), random_in (200, 500), random_in (200, 500));
    g_autoptr (EvoGrid) values = values_of (&view, evo_level_choose (view.pattern, &view.camera));
    g_assert_cmpint (count_nonzero (values), ==, 5L * EVO_DOT_PIXELS * EVO_DOT_PIXELS);
  }
}

static EvoPattern *power_of_one_cell (EvoCell modulus, slong power) {
  g_autoptr (EvoGrid) seed = evo_grid_new_single (1);
  return evo_power_new (seed, modulus, EVO_PLUS, &power, NULL);
}

static EvoColour colour_at (const EvoScreenPicture *picture, int x, int y) {
  const EvoColour *pixels = (void *) cairo_image_surface_get_data (picture->surface);
  return pixels[y * picture->view.width + x] | 0xff000000;
}

static long count_pixels (const EvoScreenPicture *picture, EvoColour colour) {
  long count = 0;
  for (int y = 0; y < picture->view.height; y++)
    for (int x = 0; x < picture->view.width; x++)
      count += colour_at (picture, x, y) == colour;
  return count;
}

/* Mod 4, this power has 13 cells in a square of 513, none of them 3. */
static void test_stray_cells_stay_visible (void) {
  for (int i = 0; i < 10; i++) {
    g_auto (EvoView) view = EVO_VIEW_INIT;
    set_up (&view, power_of_one_cell (4, 256), random_in (150, 400), random_in (150, 400));
    g_autoptr (EvoScreenPicture) picture = evo_screen_picture_render (&view, NULL);
    g_assert_cmphex (colour_at (picture, view.width / 2, view.height / 2), !=,
                     view.palette->colours[0]);
    g_assert_cmpint (count_pixels (picture, view.palette->colours[1]) +
                         count_pixels (picture, view.palette->colours[2]),
                     ==, 13L * EVO_DOT_PIXELS * EVO_DOT_PIXELS);
  }
}

/* Nearly every cell of this power is lit. */
static void test_crowded_lights_let_clicks_show (void) {
  g_auto (EvoView) view = EVO_VIEW_INIT;
  set_up (&view, power_of_one_cell (211, 100), 300, 300);
  g_autoptr (EvoScreenPicture) clicks = evo_screen_picture_render (&view, NULL);
  view.lights = evo_lights_new (view.pattern);
  g_autoptr (EvoScreenPicture) both = evo_screen_picture_render (&view, NULL);
  double plain = 0, tinted = 0;
  for (int x = 100; x < 200; x++) {
    plain += evo_colour_blue (colour_at (clicks, x, 150));
    tinted += evo_colour_blue (colour_at (both, x, 150));
  }
  g_assert_cmpfloat (tinted, >, 0.6 * plain);
  g_assert_cmpfloat (tinted, <, 0.9 * plain);
}

/* The lights of a deep step take up little of the picture, however many cells that has. */
static void test_scattered_lights_stay_strong (void) {
  g_autoptr (EvoGrid) grid = grid_from ("1,0,0,1,0,0,1/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,1,0,0,1/"
                                        "0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,1,0,0,1");
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, 3);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  set_up (&view, evo_evolution_new (seed, 200), 400, 400);
  view.lights = evo_lights_new (view.pattern);
  g_autoptr (EvoScreenPicture) picture = evo_screen_picture_render (&view, NULL);
  g_assert_null (picture->marked_cells);
  long dark = 0;
  for (int i = 0; i < 400 * 400; i++)
    dark += evo_colour_blue (colour_at (picture, i % 400, i / 400)) < 0x40;
  g_assert_cmpint (dark, ==, 45L * EVO_DOT_PIXELS * EVO_DOT_PIXELS);
}

static void test_colours_are_distinct (void) {
  static const EvoCell moduli[] = {2, 3, 7, 9, 10, 17, 256, 257, 4093};
  for (size_t s = 0; s < evo_scheme_count; s++)
    for (size_t m = 0; m < G_N_ELEMENTS (moduli); m++) {
      g_autoptr (EvoPalette) palette = evo_palette_new (&evo_schemes[s], moduli[m]);
      g_autoptr (GHashTable) seen = g_hash_table_new (g_int_hash, g_int_equal);
      for (size_t value = 0; value < moduli[m]; value++)
        g_assert_true (g_hash_table_add (seen, &palette->colours[value]));
      g_assert_cmpfloat (evo_oklab_distance (evo_colour_to_oklab (palette->colours[0]),
                                             evo_colour_to_oklab (palette->colours[1])),
                         >, 0.15);
    }
}

static void test_even_palette_is_even (void) {
  g_autoptr (EvoPalette) palette = evo_palette_new (evo_scheme_find ("even", NULL), 23);
  const double first = evo_oklab_distance (evo_colour_to_oklab (palette->colours[1]),
                                           evo_colour_to_oklab (palette->colours[2]));
  for (size_t value = 2; value < 22; value++) {
    const EvoOklab one = evo_colour_to_oklab (palette->colours[value]),
                   next = evo_colour_to_oklab (palette->colours[value + 1]);
    g_assert_cmpfloat_with_epsilon (evo_oklab_distance (one, next), first, 0.15 * first);
    g_assert_cmpfloat (next.lightness, >, one.lightness);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/pixels-show-their-cells", test_pixels_show_their_cells);
  g_test_add_func ("/picture/smooth-pixels-mix-by-area", test_smooth_pixels_mix_by_area);
  g_test_add_func ("/picture/huge-cells", test_huge_cells);
  g_test_add_func ("/picture/levels", test_levels);
  g_test_add_func ("/picture/fades-are-continuous", test_fades_are_continuous);
  g_test_add_func ("/picture/five-lights-stay-visible", test_five_lights_stay_visible);
  g_test_add_func ("/picture/stray-cells-stay-visible", test_stray_cells_stay_visible);
  g_test_add_func ("/picture/crowded-lights-let-clicks-show", test_crowded_lights_let_clicks_show);
  g_test_add_func ("/picture/scattered-lights-stay-strong", test_scattered_lights_stay_strong);
  g_test_add_func ("/picture/colours-are-distinct", test_colours_are_distinct);
  g_test_add_func ("/picture/even-palette-is-even", test_even_palette_is_even);
  return g_test_run ();
}
