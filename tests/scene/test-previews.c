/* A preview is the file, scaled down. */
#include "render/colour/evo-draw.h"
#include "support/program.h"
#include "support/scenes.h"

#define SIDE 480 /* as in the Export dialog */

static EvoImageFormat format_of (const char *file) {
  EvoImageFormat format = 0;
  g_assert_true (evo_image_format_find (file, &format));
  return format;
}

static void write_preview (const char *options, const char *file) {
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  figure_from (options, format_of (file), &figure);
  g_autoptr (cairo_surface_t) preview =
      evo_figure_render_preview (&figure, format_of (file) != EVO_FORMAT_PNG, SIDE, SIDE, NULL);
  cairo_surface_write_to_png (preview, scratch_path ("preview.png"));
}

/* Leaves its picture in a.png. */
static void write_file (const char *options, const char *file) {
  output_of ("evolights-cli export %s -o %s 2>/dev/null", options, file);
  if (format_of (file) == EVO_FORMAT_PDF)
    output_of ("pdftoppm -scale-to %d -png -singlefile a.pdf a", 3 * SIDE);
}

static void test_preview_is_the_file (void) {
  static const struct {
    const char *options, *file;
  } cases[] = {{"-p 3 -n 7 --width 42cm", "a.pdf"},
               {"-p 3 -n 8 --size 2000x2000 --legend", "a.png"},
               {"-p 2 -n 10 --turn --scale 1", "a.png"},
               {"-p 7 -n 5 --style quilt --size 1400x1400", "a.png"},
               {"-p 3 -n 2 --numbers --grid --page a5", "a.pdf"},
               {"-p 5 -n 4 --average --size 800x800", "a.png"},
               {"-p 3 -n 3 --from 1 --beside lights", "a.png"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    write_preview (cases[i].options, cases[i].file);
    write_file (cases[i].options, cases[i].file);
    g_assert_cmpfloat (thumbnail_difference ("a.png", "preview.png -alpha off"), <, 0.015);
  }
}

/* The root mean square, over the preview's own pixels. */
static double measure_distance (const char *options, const char *file) {
  write_file (options, file);
  const char *size = output_of ("identify -format %%wx%%h preview.png");
  return g_ascii_strtod (
      output_of ("convert \\( a.png -resize %s! \\) preview.png -alpha off -metric "
                 "RMSE -compare -format '%%[distortion]' info:",
                 size),
      NULL);
}

/* A thumbnail hides thin lines and lettering. So the preview must also be much nearer to the file
 * that has them than to one that has not. */
static void test_preview_has_the_details (void) {
  static const struct {
    const char *options, *detail, *file;
  } cases[] = {{"-p 3 -n 1 --size 960x960", "--numbers", "a.png"},
               {"-p 3 -n 1 --size 960x960 --numbers", "--grid", "a.png"},
               {"-p 3 -n 1 --width 10cm --grid", "--numbers", "a.pdf"},
               {"-p 3 -n 1 --width 10cm", "--grid", "a.pdf"},
               {"-p 3 -n 2 --size 960x960", "--diamonds", "a.png"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *detailed = g_strjoin (" ", cases[i].options, cases[i].detail, NULL);
    write_preview (detailed, cases[i].file);
    const double with = measure_distance (detailed, cases[i].file),
                 without = measure_distance (cases[i].options, cases[i].file);
    g_test_message ("%s: %.4f, and %.4f without", cases[i].detail, with, without);
    g_assert_cmpfloat (with, <, 0.7 * without);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/previews/preview-is-the-file", test_preview_is_the_file);
  g_test_add_func ("/previews/preview-has-the-details", test_preview_has_the_details);
  return g_test_run ();
}
