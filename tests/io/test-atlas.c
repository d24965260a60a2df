#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-pattern.h"
#include "io/image/evo-atlas.h"
#include "io/image/evo-pack.h"
#include "support/support.h"

/* At a pixel to a cell, with cell (x, y) in the middle. The sides are odd. */
static EvoRaster *look_at (EvoPattern *pattern, long x, long y, int width, int height) {
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  evo_camera_fit (&camera, pattern, &(EvoRect){x - width / 2, y - height / 2, width, height}, width,
                  height);
  return evo_raster_new (pattern, &camera, (EvoLevel){0}, width, height);
}

static void assert_strip_is_packed_cells (const EvoAtlas *atlas, const EvoRaster *raster,
                                          unsigned bits) {
  const size_t rows = random_in (1, 300), top = random_in (0, (int) (raster->height - rows)),
               stride = evo_count_parts (raster->width * bits, 8) + random_in (0, 2);
  g_autofree EvoCell *cells = g_new (EvoCell, rows * raster->width);
  g_autofree uint8_t *expected = g_malloc0 (rows * stride),
                     *actual = g_malloc (rows * stride + EVO_ATLAS_SLACK);
  evo_raster_fill (raster, top, rows, cells);
  for (size_t j = 0; j < rows; j++)
    evo_pack_row (NULL, bits, cells + j * raster->width, raster->width, expected + j * stride);
  memset (actual, 0xa5, rows * stride);
  evo_atlas_pack (atlas, top, rows, actual, stride);
  g_assert_cmpmem (actual, rows * stride, expected, rows * stride);
}

/* Any seed, and a window that starts anywhere in a block. The sides are those at which each prime
 * first has an atlas, and a larger one. */
static void test_same_as_cells (void) {
  static const struct {
    EvoCell p;
    unsigned bits, steps;
    int side;
  } cases[] = {{2, 1, 12, 800},  {2, 1, 13, 6000}, {2, 8, 12, 800},  {3, 2, 8, 1500},
               {3, 2, 9, 13000}, {5, 4, 6, 3600},  {5, 4, 7, 18000}, {7, 4, 6, 13700}};
  for (size_t i = 0; i < 4 * G_N_ELEMENTS (cases); i++) {
    const EvoCell p = cases[i / 4].p;
    const int side = cases[i / 4].side;
    g_autoptr (EvoGrid) grid = random_grid (3, 3, p);
    grid->cells[0] = 1;
    g_autoptr (EvoPattern) seed = evo_grid_to_pattern (grid, p),
                           pattern = evo_evolution_new (seed, cases[i / 4].steps);
    g_autoptr (EvoRaster) raster =
        look_at (pattern, random_in (-300, 300), random_in (-300, 300),
                 (side + random_in (0, 99)) | 1, (side + random_in (0, 99)) | 1);
    g_autoptr (EvoAtlas) atlas = evo_atlas_new (raster, cases[i / 4].bits, random_in (1, 3));
    g_assert_nonnull (atlas);
    for (int strip = 0; strip < 3; strip++)
      assert_strip_is_packed_cells (atlas, raster, cases[i / 4].bits);
  }
}

static void test_is_plain_multiplication (void) {
  g_autoptr (EvoGrid) seed = evo_grid_new_single (2), expected = slow_evolve (seed, 3, 7);
  g_autoptr (EvoPattern) pattern = evo_evolution_new_single (3, 2, 7);
  g_autoptr (EvoRaster) raster =
      look_at (pattern, 0, 0, (int) expected->columns, (int) expected->rows);
  g_autoptr (EvoAtlas) atlas = evo_atlas_new (raster, 2, 0);
  const size_t stride = evo_count_parts (expected->columns, 4);
  g_autofree uint8_t *packed = g_malloc (expected->rows * stride + EVO_ATLAS_SLACK);
  evo_atlas_pack (atlas, 0, expected->rows, packed, stride);
  for (size_t y = 0; y < expected->rows; y++)
    for (size_t x = 0; x < expected->columns; x++)
      g_assert_cmpuint (packed[y * stride + x / 4] >> (6 - 2 * (x % 4)) & 3, ==,
                        evo_grid_get (expected, y, x));
}

/* Another move, a crop, a picture with margins, and colours in place of indices. */
static void test_declines (void) {
  g_autoptr (EvoGrid) one = evo_grid_new_single (1);
  g_autoptr (EvoPattern) plus = evo_evolution_new_single (2, 1, 12),
                         hex_seed = evo_grid_to_pattern_with (one, 2, EVO_HEX),
                         hex = evo_evolution_new (hex_seed, 12),
                         cropped = evo_crop_new (plus, &(EvoRect){-2000, -2000, 4001, 4001});
  const struct {
    EvoPattern *pattern;
    int side;
    unsigned bits;
  } cases[] = {{hex, 4001, 1}, {cropped, 4001, 1}, {plus, 9001, 1}, {plus, 4001, EVO_RGB_BITS}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (EvoRaster) raster = look_at (cases[i].pattern, 0, 0, cases[i].side, cases[i].side);
    g_assert_null (evo_atlas_new (raster, cases[i].bits, 0));
  }
}

/* Each pixel has a cell of its own, but some cells have no pixel. */
static void test_declines_samples (void) {
  g_autoptr (EvoPattern) pattern = evo_evolution_new_single (2, 1, 12);
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  evo_camera_set_cell_pixels (&camera, pattern, 0.75);
  g_autoptr (EvoRaster) raster = evo_raster_new (pattern, &camera, (EvoLevel){0}, 4001, 4001);
  g_assert_true (raster->across.one_to_one);
  g_assert_null (evo_atlas_new (raster, 1, 0));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/atlas/same-as-cells", test_same_as_cells);
  g_test_add_func ("/atlas/is-plain-multiplication", test_is_plain_multiplication);
  g_test_add_func ("/atlas/declines", test_declines);
  g_test_add_func ("/atlas/declines-samples", test_declines_samples);
  return g_test_run ();
}
