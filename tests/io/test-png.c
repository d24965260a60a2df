#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-pattern.h"
#include "io/image/evo-export.h"
#include "support/image.h"

#include <glib/gstdio.h>
#include <unistd.h>

static gboolean write_view (EvoView *view, const char *path, EvoProgress *progress,
                            GError **error) {
  g_clear_pointer (&view->palette, evo_palette_unref);
  view->palette = evo_palette_new (EVO_SCHEME_LIGHT, evo_pattern_get_modulus (view->pattern));
  g_autoptr (EvoOutput) output = evo_output_new_file (path, error);
  return output != NULL && evo_export_write (&(EvoFigure){.view = *view},
                                             (EvoExportRequest){.threads = random_in (1, 5)},
                                             output, progress, error);
}

static Image *image_of (EvoView *view) {
  g_assert_true (write_view (view, scratch_path ("view.png"), NULL, NULL));
  return image_read (scratch_path ("view.png"));
}

/* Noise, so that nothing compresses; and tall enough for several strips. */
static void test_index_is_value (void) {
  static const unsigned cases[][2] = {{2, 1}, {3, 2}, {4, 2}, {5, 4}, {16, 4}, {17, 8}, {256, 8}};
  for (size_t i = 0; i < 3 * G_N_ELEMENTS (cases); i++) {
    const EvoCell k = cases[i / 3][0];
    const int scale = i % 3 == 0 ? 1 : random_in (1, 5), side = i % 3 == 0 ? 2000 : 150;
    g_autoptr (EvoGrid) grid = random_grid (random_in (side / 2, side), random_in (1, side), k);
    g_auto (EvoView) view = EVO_VIEW_INIT;
    view.pattern = evo_grid_to_pattern (grid, k);
    g_assert_true (evo_export_at_scale (&view, scale, NULL));
    g_autoptr (Image) image = image_of (&view);
    assert_image_is_grid (image, grid, scale);
    g_assert_cmpuint (image->bits, ==, cases[i / 3][1]);
    g_assert_cmpmem (image->palette, k * sizeof (EvoColour), view.palette->colours,
                     k * sizeof (EvoColour));
  }
}

static void test_many_colours (void) {
  g_autoptr (EvoGrid) grid = random_grid (400, 333, 4093);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.pattern = evo_grid_to_pattern (grid, 4093);
  evo_export_at_scale (&view, 1, NULL);
  g_autoptr (Image) image = image_of (&view);
  g_assert_cmpuint (image->bits, ==, 24);
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    g_assert_cmphex (image->pixels[i], ==, view.palette->colours[grid->cells[i]]);
}

static void test_size_centres (void) {
  g_autoptr (EvoGrid) grid = grid_from ("1,2/2,1");
  g_autoptr (EvoGrid) expected =
      grid_from ("0,0,1,1,2,2,0,0/0,0,1,1,2,2,0,0/0,0,2,2,1,1,0,0/0,0,2,2,1,1,0,0");
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.pattern = evo_grid_to_pattern (grid, 3);
  evo_export_at_size (&view, 8, 4, NULL);
  g_autoptr (Image) image = image_of (&view);
  assert_image_is_grid (image, expected, 1);
}

/* An image with room only for step 3 shows that in place of step 30. At that scale step 30 reaches
 * half a cell further each way, so the cells begin one pixel in. */
static void test_size_shows_an_earlier_step (void) {
  g_autoptr (EvoGrid) seed = evo_grid_new_single (1);
  g_autoptr (EvoGrid) third = slow_evolve (seed, 7, 3);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.pattern = evo_evolution_new_single (7, 1, 30);
  evo_export_at_size (&view, 2 * 686, 2 * 686, NULL);
  g_autoptr (Image) image = image_of (&view);
  for (long y = 1; y < (long) image->height; y++)
    for (long x = 1; x < (long) image->width; x++)
      g_assert_cmpuint (image->pixels[y * image->width + x], ==,
                        cell_or_zero (third, (y - 1) / 2, (x - 1) / 2));
}

static void test_nothing_outside_a_region (void) {
  g_autoptr (EvoPattern) whole = evo_evolution_new_single (13, 1, 30);
  g_auto (EvoRect) rect = {0};
  evo_number_parse ("13^29", &rect.width, NULL);
  fmpz_set (&rect.height, &rect.width);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.pattern = evo_crop_new (whole, &rect);
  evo_export_at_size (&view, 300, 100, NULL);
  g_autoptr (Image) image = image_of (&view);
  size_t counts[3] = {0};
  for (size_t i = 0; i < image->width * image->height; i++)
    counts[i % 300 / 100] += image->pixels[i] != 0;
  g_assert_true (counts[0] == 0 && counts[1] > 5000 && counts[2] == 0);
}

static void test_cancel_keeps_the_old_file (void) {
  const char *path = scratch_path ("old.png");
  g_assert_true (g_file_set_contents (path, "precious", -1, NULL));
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.pattern = evo_evolution_new_single (3, 1, 5);
  evo_export_at_scale (&view, 1, NULL);

  g_autoptr (GError) error = NULL;
  g_assert_false (write_view (&view, path, &(EvoProgress){.cancelled = TRUE}, &error));
  g_assert_error (error, EVO_ERROR, EVO_ERROR_CANCELLED);
  g_autofree char *text = read_text (path);
  g_assert_cmpstr (text, ==, "precious");
  g_assert_cmpuint (count_scratch_files (), ==, 1);
}

static void test_replacing_keeps_link_and_mode (void) {
  const char *target = scratch_path ("target.png"), *link = scratch_path ("link.png");
  g_assert_true (
      g_file_set_contents_full (target, "old", -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_no_errno (symlink (target, link));
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.pattern = evo_evolution_new_single (3, 1, 1);
  evo_export_at_scale (&view, 1, NULL);
  g_assert_true (write_view (&view, link, NULL, NULL));

  g_autoptr (Image) image = image_read (target);
  GStatBuf status;
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpuint (image->width, ==, 5);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/png/index-is-value", test_index_is_value);
  g_test_add_func ("/png/many-colours", test_many_colours);
  g_test_add_func ("/png/size-centres", test_size_centres);
  g_test_add_func ("/png/size-shows-an-earlier-step", test_size_shows_an_earlier_step);
  g_test_add_func ("/png/nothing-outside-a-region", test_nothing_outside_a_region);
  g_test_add_func ("/png/cancel-keeps-the-old-file", test_cancel_keeps_the_old_file);
  g_test_add_func ("/png/replacing-keeps-link-and-mode", test_replacing_keeps_link_and_mode);
  return g_test_run ();
}
