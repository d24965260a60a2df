/* Styles, the turn, palettes and Surprise Me, in the window. */
#include "gui/driver.h"
#include "scene/evo-look.h"
#include "support/program.h"

static const EvoView *view (void) {
  return &evo_canvas_get_frame (evo_page_get_canvas (driver_page ()))->view;
}

static void test_style (void) {
  driver_open ("-p 3 -n 4");
  driver_click ("style_tiles");
  g_assert_cmpint (view ()->style, ==, EVO_STYLE_TILES);
  driver_expect ("setting", "dimension 1.8928 · these colours do not count clicks");

  driver_click ("show_lights");
  g_assert_cmpint (view ()->style, ==, EVO_STYLE_CELLS);
  g_assert_false (gtk_widget_is_sensitive (driver_find ("style_quilt")));
  assert_contains (gtk_widget_get_tooltip_text (driver_find ("style_quilt")), "not the lights");
  driver_click ("show_clicks");
  driver_restart ();
  g_assert_cmpint (view ()->style, ==, EVO_STYLE_TILES);
}

static void test_clicks_on_a_turned_board (void) {
  driver_open ("");
  driver_keys ("alt+4");
  driver_click ("turn");
  g_assert_true (view ()->camera.turned);
  xdo ("%s click 1", driver_move_to_cell (driver_find ("clicks"), 2, -1));
  g_assert_cmpuint (evo_pattern_get_cell (view ()->pattern, &(EvoPoint){2, -1}), ==, 1);
}

static GtkWidget *get_tile (const char *box, int index) {
  return gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (driver_find (box), index));
}

static void choose_tile (const char *box, int index) {
  g_signal_emit_by_name (get_tile (box, index), "clicked");
  driver_settle ();
}

static void test_surprise (void) {
  driver_open ("-p 97 -n 1");
  driver_click ("gallery");
  driver_click ("surprise");
  driver_click ("more_surprises");
  choose_tile ("surprises", 5);
  WAIT_FOR (driver_top_window () == driver_window ());
  g_assert_cmpuint (driver_scene ()->modulus, !=, 97);
  driver_keys ("ctrl+z");
  g_assert_cmpuint (driver_scene ()->modulus, ==, 97);
}

static void assert_colours (const char *expected) {
  g_autofree char *text = evo_colouring_to_string (&driver_scene ()->colouring);
  g_assert_cmpstr (text, ==, expected);
}

static void test_own_palette (void) {
  driver_run ("rm -rf '%s/evolights'", g_get_user_data_dir ());
  output_of ("printf 'GIMP Palette\\n0 0 0\\n255 0 0\\n0 0 255\\n' >'<b>Sea.gpl'");
  driver_open ("-p 3 -n 2");
  driver_click ("edit_palettes");
  choose_tile ("palettes", 1);
  assert_colours ("night");
  driver_click ("import_palette");
  driver_choose_file (scratch_path ("<b>Sea.gpl"));
  driver_click ("reverse");
  assert_colours ("#000000,#0000ff,#ff0000");
  driver_click ("keep");
  output_of ("evolights-cli export --palette '<b>sea' -o a.evolights && grep -q "
             "'^palette=#000000,#0000ff,#ff0000$' a.evolights");

  choose_tile ("palettes", 1);
  assert_colours ("paper");
  choose_tile ("palettes", 0);
  assert_colours ("#000000,#0000ff,#ff0000");
  driver_click ("forget");
  assert_refused ("export --palette '<b>Sea' -o a.png", "palette");
  driver_enter ("palette_name", "night");
  driver_expect ("problem", "already means");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/looks/style", test_style);
  g_test_add_func ("/looks/clicks-on-a-turned-board", test_clicks_on_a_turned_board);
  g_test_add_func ("/looks/surprise", test_surprise);
  g_test_add_func ("/looks/own-palette", test_own_palette);
  return g_test_run ();
}
