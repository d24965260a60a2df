/* The screen and its export show the same, pixel for pixel. SCALED_DISPLAY in the environment asks
 * for a display at 150%. That has no input, so these tests press no key and no button. */
#include "app/canvas/evo-navigation.h"
#include "gui/driver.h"
#include "gui/scaled-display.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/picture/evo-scene-figure.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"

#include <math.h>

#define RIM 8 /* logical pixels, which hold the focus ring and rounded corners */
#define STRIPES 150

/* Entries of the list of sizes. */
enum { SCREEN_4K = 1, PHONE, IN_PIXELS = 7 };

static gboolean is_scaled (void) {
  return g_getenv ("SCALED_DISPLAY") != NULL;
}

static EvoCanvas *canvas (void) {
  return evo_page_get_canvas (driver_page ());
}

static Image *photograph (void) {
  driver_settle ();
  WAIT_FOR (evo_canvas_get_frame (canvas ())->level.fade == 0);
#ifdef HAVE_SCALED_DISPLAY
  if (is_scaled ()) {
    driver_set_floating_opacity (GTK_WIDGET (canvas ()), 0);
    driver_settle ();
    return scaled_display_photograph (GTK_WIDGET (canvas ()));
  }
#endif
  return driver_photograph (canvas ());
}

static uint32_t colour_at (const Image *image, double x, double y) {
  const uint32_t pixel = image->pixels[(size_t) y * image->width + (size_t) x];
  return image->bits > 8 ? pixel : image->palette[pixel];
}

/* The Export dialog must be open. */
static Image *save (const char *name) {
  g_signal_emit_by_name (driver_find ("save"), "clicked");
  driver_choose_file (scratch_path (name));
  WAIT_FOR (driver_top_window () == driver_window ());
  return image_read (scratch_path (name));
}

static Image *export_as_seen (void) {
  driver_act ("win.export", NULL);
  driver_set ("current_view", "active", TRUE);
  driver_set ("options/size", "selected", IN_PIXELS);
  Image *image = save ("seen.png");
  driver_run ("rm -r '%s/evolights/export.ini'", g_get_user_state_dir ());
  return image;
}

static void assert_same_picture (const Image *screen, const Image *file) {
  const int rim = (int) (RIM * evo_canvas_get_view (canvas ())->density);
  size_t different = 0, inked = 0;
  for (int y = rim; y < (int) file->height - rim; y++)
    for (int x = rim; x < (int) file->width - rim; x++) {
      different += colour_at (screen, x, y) != colour_at (file, x, y);
      inked += colour_at (file, x, y) != colour_at (file, rim, rim);
    }
  g_assert_cmpuint (different, ==, 0);
  g_assert_cmpuint (inked, >, 0);
}

/* On the screen, large cells have lines and numbers, or are rounded. So each is looked at between
 * its middle and its corner. */
static void assert_same_cells (const Image *screen, const Image *file) {
  const EvoView *view = evo_canvas_get_view (canvas ());
  const double aside = evo_view_get_cell_pixels (view) / 3;
  g_auto (EvoRect) sight = {0};
  size_t inked = 0;
  evo_view_get_sight (view, view->pattern, &sight);
  for (slong row = 0; row < sight.height; row++)
    for (slong column = 0; column < sight.width; column++) {
      double x = 0, y = 0;
      evo_view_locate (view, &(EvoPoint){sight.x + column, sight.y + row}, &x, &y);
      if (x < 2 * aside || y < 2 * aside || x > view->width - aside || y > view->height - aside)
        continue;
      const uint32_t colour = colour_at (file, x - aside, y - aside);
      if (view->screen.rounded && colour == view->palette->colours[0])
        continue; /* a dark tile is tinted */
      g_assert_cmphex (colour_at (screen, x - aside, y - aside), ==, colour);
      inked += colour != view->palette->colours[0];
    }
  g_assert_cmpuint (inked, >, 0);
}

static void compare_with_export (void (*assert_same) (const Image *screen, const Image *file)) {
  g_autoptr (Image) screen = photograph ();
  g_autoptr (Image) file = export_as_seen ();
  g_assert_cmpuint (file->width, ==, screen->width);
  g_assert_cmpuint (file->height, ==, screen->height);
  assert_same (screen, file);
}

/* At an odd size, a pixel's edge may fall anywhere. */
static void open_window (void) {
  driver_open ("");
  gtk_window_set_default_size (driver_window (), 1001, 651);
  WAIT_FOR (gtk_widget_get_width (GTK_WIDGET (driver_window ())) <= 1001);
}

static void set_theme (const char *theme) {
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "theme",
                                  g_variant_new_string (theme));
  driver_settle ();
}

static void test_as_seen (void) {
  static const struct {
    const char *options, *theme;
    int notches; /* of the wheel */
    int pan;
  } cases[] = {
      {"-p 3 -n 5", "light", 0, 0},
      {"-p 7 -n 30", "dark", 6, 0},
      {"-p 2 -n 9 --turn --palette ember", "light", 1, 0},
      {"-p 5 -n 4 --average --palette white,#1c4fd8,gold", "dark", 0, 0},
      {"-p 3 -n 5 --stencil hex --palette colorblind", "dark", 1, 0},
      {"-p 3 -n 5 --diamonds", "light", 0, 0},
      {"-p 101 -n 2", "dark", -1, 0},
      {"-p 6 --power 200 --stencil knight", "light", 0, 0},
      {"-p 3 -n 6 --erase 1", "light", 0, 0},
      {"-p 3 --layer 200", "dark", 0, 0},
      {"-p 2 --chase 1 --region -200,0,401,200", "light", 0, 0},
      {"-p 5 -n 2 --seed 1,2/0,3 --wrap both", "light", -8, 0},
      {"-p 7 --curve 3,6", "dark", -16, 900}, /* away from the outline of its period */
      {"-p 3 -n 7 --style tiles", "light", 2, 0},
      {"-p 7 -n 4 --style quilt --turn", "dark", 5, 0},
      {"-p 31 -n 2 --style stars --turn --palette gilt", "light", 0, 0},
      {"-p 5 -n 5 --stencil hex --style relief", "dark", 1, 0},
      {"-p 3 -n 6 --stencil hex --style quilt", "light", 0, 0},
  };
  open_window ();
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s", cases[i].options);
    driver_show (cases[i].options);
    set_theme (cases[i].theme);
    evo_canvas_fit (canvas ());
    evo_canvas_zoom_at (canvas (), cases[i].notches * EVO_ZOOM_NOTCH, 250, 200);
    evo_canvas_pan (canvas (), cases[i].pan, 0);
    compare_with_export (assert_same_picture);
  }
}

static void test_large_cells (void) {
  static const char *const cases[] = {"-p 5 -n 1 --seed 1,2/0,3", "-p 7 --curve 3,6"};
  static const char *const pages[] = {"quiet", "board"};
  open_window ();
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    driver_show (cases[i]);
    set_theme (i % 2 == 0 ? "dark" : "light");
    compare_with_export (assert_same_cells);
  }
  evo_edit_play (driver_document (), 22);
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++) {
    driver_act ("win.page", pages[i]);
    compare_with_export (assert_same_cells);
  }
}

/* A puzzle is exported whole, so each tile is found in both. It is looked at off its middle, where
 * its number is. */
static void assert_same_tiles (const Image *screen, const Image *file, const char *path) {
  g_autoptr (EvoScene) carried = evo_scene_read_file (path, NULL);
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  g_assert_true (evo_scene_make_figure (carried, &figure, NULL, NULL) &&
                 evo_scene_lay_out_figure (carried, EVO_FORMAT_PNG, &figure, NULL));
  const EvoView *const views[] = {evo_canvas_get_view (canvas ()), &figure.view};
  const EvoGrid *lights = evo_scene_get_puzzle (carried)->state;
  size_t lit = 0;
  for (size_t cell = 0; cell < lights->rows * lights->columns; cell++) {
    uint32_t colours[2];
    for (size_t i = 0; i < 2; i++) {
      double x = 0, y = 0;
      evo_view_locate_place (views[i], views[i]->tiling->places[cell], &x, &y);
      colours[i] =
          colour_at (i == 0 ? screen : file, x - evo_view_get_cell_pixels (views[i]) / 3.5, y);
    }
    const gboolean is_lit = lights->cells[cell] != 0; /* a dark tile catches the glow of others */
    for (size_t i = 0; i < 2; i++)
      if (is_lit)
        g_assert_cmphex (colours[i], ==, views[0]->palette->colours[lights->cells[cell]]);
    lit += is_lit ? 1 : 0;
  }
  g_assert_cmpuint (lit, >, 0);
}

static void test_puzzles (void) {
  static const char *const games[] = {"--game 5x5-H0001", "--game 4x6-p3-M0007",
                                      "--board hexagon:3 -p 5 --state all-on"};
  open_window ();
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++) {
    output_of ("rm -f seen.png; evolights-cli solve %s -o game.evolights && sed -i /^help/d "
               "game.evolights",
               games[i]);
    g_autofree char *options = g_strconcat ("--scene ", scratch_path ("game.evolights"), NULL);
    driver_show (options);
    set_theme (i % 2 == 0 ? "dark" : "light");
    g_autoptr (Image) screen = photograph ();
    driver_act ("win.export", NULL);
    g_autoptr (Image) file = save ("seen.png");
    assert_same_tiles (screen, file, scratch_path ("seen.png"));
  }
}

/* While the camera moves, the screen fades from one step to the next. */
static void test_between_steps (void) {
  open_window ();
  driver_show ("-p 3 -n 12");
  driver_settle ();
  const EvoView *view = evo_canvas_get_view (canvas ());
  while (evo_level_choose (view->pattern, &view->camera).fade < 0.3)
    evo_canvas_zoom_at (canvas (), 8, 250, 200);
  compare_with_export (assert_same_picture);
}

static void test_stripes (void) {
  g_autoptr (GString) row = g_string_new ("1");
  for (int i = 1; i < STRIPES; i++)
    g_string_append (row, ",0,1");
  g_autofree char *options =
      g_strdup_printf ("-n 0 --palette white,black --seed %s/%s/%s", row->str, row->str, row->str);
  open_window ();
  driver_show (options);
  driver_settle ();
  driver_act ("win.one-to-one", NULL);
  g_autoptr (Image) screen = photograph ();
  size_t stripes = 0;
  double left = 0, y = 0;
  evo_view_locate (evo_canvas_get_view (canvas ()), &(EvoPoint){0, 1}, &left, &y);
  for (int x = 2; x < (int) screen->width; x++)
    stripes += colour_at (screen, x - 2, y) == 0xffffffff &&
               colour_at (screen, x - 1, y) == 0xff000000 && colour_at (screen, x, y) == 0xffffffff;
  g_assert_cmpuint (stripes, ==, STRIPES);
}

/* The mean colour of a square, given in shares of `side` from the picture's middle. */
static void measure_patch (const Image *image, double side, double x, double y, double mean[3]) {
  enum { POINTS = 48 };
  mean[0] = mean[1] = mean[2] = 0;
  for (int k = 0; k < POINTS * POINTS; k++) {
    const int row = k / POINTS;
    const uint32_t colour =
        colour_at (image, (double) image->width / 2 + side * (x + 0.1 * (k % POINTS) / POINTS),
                   (double) image->height / 2 + side * (y + 0.1 * row / POINTS));
    for (int channel = 0; channel < 3; channel++)
      mean[channel] += (colour >> 8 * channel & 0xff) / (double) (POINTS * POINTS);
  }
}

/* As Surprise Me frames it, the screen shows 6 of the pattern's 10 units, and so does Fill. */
static void test_quilt_keeps_its_colours (void) {
  static const struct {
    const char *area;
    int size;
  } cases[] = {{"whole", IN_PIXELS}, {"options/fill", SCREEN_4K}, {"current_view", PHONE}};
  open_window ();
  driver_show ("-p 7 -n 4 --style quilt --turn --view 2,2,6/1024 --size 1024x1024 "
               "--seed 0,0,3,0,0/0,5,1,5,0/3,1,2,1,3/0,5,1,5,0/0,0,3,0,0");
  g_autoptr (Image) screen = photograph ();
  const double height = (double) screen->height;
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    driver_act ("win.export", NULL);
    driver_set ("options/size", "selected", cases[i].size);
    if (cases[i].size == IN_PIXELS) {
      gtk_spin_button_set_value (driver_find ("options/width"), 1500);
      gtk_spin_button_set_value (driver_find ("options/height"), 1500);
    }
    driver_set (cases[i].area, "active", TRUE);
    g_autoptr (Image) file = save ("quilt.png");
    const double side = (double) file->width * (i == 0   ? 0.6
                                                : i == 1 ? 1
                                                         : height / (double) screen->width);
    double worst = 0;
    for (int k = 0; k < 64; k++) {
      const double x = -0.4 + 0.1 * (k % 8), y = -0.27 + 0.06 * floor (k / 8.0);
      double seen[3], saved[3];
      measure_patch (screen, height, x, y, seen);
      measure_patch (file, side, x, y, saved);
      for (int channel = 0; channel < 3; channel++)
        worst = MAX (worst, fabs (seen[channel] - saved[channel]));
    }
    g_assert_cmpfloat (worst, <, 12);
    output_of ("evolights-cli export --scene quilt.png -o again.png 2>/dev/null");
    assert_same_pixels ("quilt.png", "again.png");
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_setenv ("STAND_IN_CHOOSER", "1", TRUE);
#ifdef HAVE_SCALED_DISPLAY
  if (is_scaled ())
    scaled_display_start ();
#endif
  driver_start ();
  g_test_add_func ("/screen/stripes", test_stripes);
  g_test_add_func ("/screen/as-seen", test_as_seen);
  g_test_add_func ("/screen/between-steps", test_between_steps);
  g_test_add_func ("/screen/quilt-keeps-its-colours", test_quilt_keeps_its_colours);
  g_test_add_func ("/screen/large-cells", test_large_cells);
  g_test_add_func ("/screen/puzzles", test_puzzles);
  return g_test_run ();
}
