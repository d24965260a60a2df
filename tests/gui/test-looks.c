/* Styles, the turn, palettes and Surprise Me, in the window. */
#include "gui/driver.h"
#include "scene/evo-look.h"
#include "support/program.h"

static const EvoView *view (void) {
  return &evo_canvas_get_frame (evo_page_get_canvas (driver_page ()))->view;
}

static void test_style (void) {
  driver_open ("-p 3 -n 4");
  driver_click ("all_styles/style_tiles");
  driver_keys ("alt+Left");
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
  GtkWidget *tile = get_tile (box, index);
  g_signal_emit_by_name (GTK_IS_BUTTON (tile) ? tile : gtk_widget_get_first_child (tile),
                         "clicked");
  driver_settle ();
}

static char *name_surprises (void) {
  GString *names = g_string_new (NULL);
  for (int i = 0; gtk_flow_box_get_child_at_index (driver_find ("surprises"), i) != NULL; i++) {
    GtkButton *button = GTK_BUTTON (gtk_widget_get_first_child (get_tile ("surprises", i)));
    g_string_append (names, gtk_label_get_text (GTK_LABEL (
                                gtk_widget_get_last_child (gtk_button_get_child (button)))));
  }
  return g_string_free (names, FALSE);
}

static void test_surprise (void) {
  driver_open ("-p 97 -n 1");
  driver_click ("gallery");
  driver_click ("surprise");
  g_autofree char *first = name_surprises ();
  driver_click ("more_surprises");
  driver_click ("more_like_it");
  g_autofree char *alike = name_surprises ();
  g_assert_null (strstr (alike, "Relief"));
  driver_click ("earlier_surprises");
  driver_click ("earlier_surprises");
  g_autofree char *again = name_surprises ();
  g_assert_cmpstr (again, ==, first);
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
  driver_keys ("Escape");
  driver_click ("reverse");
  assert_colours ("#000000,#0000ff,#ff0000");
  driver_click ("edit_palettes");
  driver_enter ("palette_name", "<b>Sea");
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

static void test_palettes_are_kept_on_closing (void) {
  driver_run ("rm -rf '%s/evolights'", g_get_user_data_dir ());
  driver_open ("-p 3 -n 2 --palette '#000000,#0000ff,#ff0000'");
  driver_click ("edit_palettes");
  GtkEditable *field = driver_find ("palette_name");
  for (const char *const *name = (const char *const[]){"first", "second", NULL}; *name != NULL;
       name++) {
    gtk_editable_set_text (field, *name);
    g_signal_emit_by_name (field, "activate");
  }
  gtk_window_close (driver_top_window ());
  WAIT_FOR (!evo_workers_are_running ());
  assert_contains (
      output_of ("evolights-cli export --palette second -o a.evolights && cat a.evolights"),
      "palette=#000000,#0000ff,#ff0000");
}

/* The reference stands for that of a job whose disk is slow. */
static void test_palettes_outlive_the_window (void) {
  driver_open ("-p 3 -n 2");
  driver_click ("edit_palettes");
  g_autoptr (GtkWindow) dialog = g_object_ref (driver_top_window ());
  driver_close ();
  g_assert_null (gtk_window_get_transient_for (dialog));
}

static void test_grain_and_light (void) {
  driver_open ("-p 7 -n 3 --style relief");
  const EvoFinish usual = view ()->finish;
  driver_drag_slider ("grain_row/grain", 0.8);
  driver_drag_slider ("light_row/light", 0.25);
  g_assert_cmpfloat_with_epsilon (view ()->finish.grain, 0.8, 0.15);
  g_assert_cmpfloat_with_epsilon (view ()->finish.light, 90, 45);
  driver_click ("grain_row/reset");
  g_assert_cmpfloat (view ()->finish.grain, ==, usual.grain);
  g_assert_false (driver_scene ()->grain.given);
}

/* The picture follows a handle before the button is let go. */
static void test_gradient_is_live (void) {
  driver_open ("-p 7 -n 3 --style quilt --palette black,red@0,green@50,blue@100");
  const EvoColour before = view ()->ramp->colours[300];
  GtkWidget *handle = driver_find ("stop2");
  xdo ("%s mousedown 1", driver_move (handle, 13, 13));
  xdo ("mousemove_relative -- -20 0 mousemove_relative -- -30 0");
  g_assert_cmphex (view ()->ramp->colours[300], !=, before);
  xdo ("mouseup 1");
  g_assert_cmpuint (g_array_index (driver_scene ()->colouring.places, uint8_t, 1), <, 40);
  driver_click ("stop3");
  g_object_set (driver_find ("stop_colour"), "rgba", &(GdkRGBA){1, 1, 0, 1}, NULL);
  driver_settle ();
  g_assert_cmpint (evo_colour_red (view ()->ramp->colours[view ()->ramp->count - 1]), >, 250);
  driver_click ("remove_stop");
  g_assert_cmpuint (driver_scene ()->colouring.listed->len, ==, 3);
}

static void test_waves_have_styles (void) {
  driver_open ("-p 7 --curve 3,6");
  driver_click ("all_styles/style_relief");
  g_assert_cmpint (view ()->style, ==, EVO_STYLE_RELIEF);
  g_assert_nonnull (driver_find ("light_row/light"));
  g_assert_null (driver_lookup ("all_styles/style_tiles"));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/looks/style", test_style);
  g_test_add_func ("/looks/clicks-on-a-turned-board", test_clicks_on_a_turned_board);
  g_test_add_func ("/looks/surprise", test_surprise);
  g_test_add_func ("/looks/own-palette", test_own_palette);
  g_test_add_func ("/looks/palettes-are-kept-on-closing", test_palettes_are_kept_on_closing);
  g_test_add_func ("/looks/palettes-outlive-the-window", test_palettes_outlive_the_window);
  g_test_add_func ("/looks/grain-and-light", test_grain_and_light);
  g_test_add_func ("/looks/gradient-is-live", test_gradient_is_live);
  g_test_add_func ("/looks/waves-have-styles", test_waves_have_styles);
  return g_test_run ();
}
