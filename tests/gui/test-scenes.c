#include "gui/driver.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"

static char *scene_text (void) {
  driver_settle ();
  return evo_scene_to_text (driver_scene (), NULL);
}

static void open_file (const char *path) {
  driver_keys ("ctrl+o");
  driver_choose_file (path);
  driver_settle ();
}

static void test_every_kind_comes_back (void) {
  static const char *const kinds[] = {"steps",    "power", "columns", "curve", "wave",
                                      "wave-sum", "torus", "quiet",   "board", "puzzle"};
  driver_open ("");
  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autofree char *name = g_strdup_printf ("stored/1-%s.evolights", kinds[i]),
                    *stored = read_text (data_path (name));
    driver_paste (stored);
    evo_canvas_zoom_at (evo_page_get_canvas (driver_page ()), 77, 100, 200);
    g_autofree char *before = scene_text ();
    g_auto (GStrv) lines = g_strsplit (strstr (stored, "[Pattern]"), "\n", -1);
    for (char **line = lines; !g_str_equal (*line, "[View]") && !g_str_equal (*line, "[Image]");
         line++)
      if (!g_str_has_prefix (*line, "region"))
        assert_contains (before, *line);
    driver_restart ();
    g_autofree char *after = scene_text ();
    g_assert_cmpstr (after, ==, before);
  }
}

static void assert_shows_stored_page (const char *folder, const char *name) {
  g_autofree char *path = g_strdup_printf ("%s/%s.evolights", folder, name),
                  *stored = read_text (path), *shown = scene_text ();
  g_auto (GStrv) lines = g_strsplit (stored, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (!g_str_has_prefix (*line, "version="))
      assert_contains (shown, *line);
}

/* The folders are what the released window left in ~/.local/state/evolights. */
static void test_released_state (const void *name) {
  static const char *const pages[] = {"evolve", "quiet", "curve"};
  const char *folder = data_path (name);
  driver_open ("");
  driver_close ();
  output_of ("rm -rf ~/.local/state/evolights && mkdir -p ~/.local/state && "
             "cp -r %s ~/.local/state/evolights",
             folder);
  driver_restart ();
  assert_shows_stored_page (folder, "board");
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++) {
    driver_act ("win.page", pages[i]);
    assert_shows_stored_page (folder, pages[i]);
  }
}

static void test_unplayed_game (void) {
  driver_open ("");
  output_of ("evolights-cli solve --board classic --state all-on -o game.evolights");
  open_file (scratch_path ("game.evolights"));
  driver_expect ("setting", "Clicks: 0 · fewest from the start: 15");
}

static void test_save_open_and_command (void) {
  driver_open ("-p 3 -n 40 --region 3^40-16,-6,18,12");
  g_autoptr (EvoScene) saved = evo_scene_ref (driver_scene ());
  driver_keys ("ctrl+s");
  driver_choose_file (scratch_path ("mine"));
  WAIT_FOR (count_scratch_files () == 1 && !evo_workers_are_running ());
  driver_act ("save.copy-command", NULL);
  g_autofree char *command = driver_read_clipboard ();
  output_of ("%s && evolights-cli export --scene mine.evolights -o b.png", command);
  assert_same_pixels ("evo-p3-n40.png", "b.png");

  driver_keys ("alt+4");
  open_file (scratch_path ("b.png"));
  g_autofree char *after = scene_text ();
  assert_contains (after, "steps=40");
  g_assert_true (evo_rect_equal (&driver_scene ()->region, &saved->region));
  output_of ("sed -i s/version=2/version=9/ mine.evolights");
  driver_keys ("ctrl+o");
  driver_choose_file (scratch_path ("mine.evolights"));
  WAIT_FOR (ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  assert_contains (adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (driver_top_window ())),
                   "newer");
  gtk_window_destroy (driver_top_window ());
  g_autofree char *still = scene_text ();
  g_assert_cmpstr (still, ==, after);
}

static void test_after_a_crash (void) {
  driver_open ("");
  gtk_window_destroy (driver_window ());
  WAIT_FOR (!evo_workers_are_running ());
  output_of ("evolights -p 11 --curve 4,5 & until grep -qs seed=4,5 "
             "~/.local/state/evolights/curve.evolights && grep -q curve "
             "~/.local/state/evolights/shown-page; do sleep 0.1; done; kill -KILL $!");
  output_of ("echo rubbish >~/.local/state/evolights/board.evolights");
  driver_restart ();
  g_autofree char *text = scene_text ();
  assert_contains (text, "colors=11\nseed=4,5");
  output_of ("grep rubbish ~/.local/state/evolights/board-unread.evolights");
}

static void test_colours (void) {
  driver_open ("-p 3 -n 1");
  xdo ("%s click 1", driver_move (driver_find ("legend"), 100, 12));
  GtkWidget *editor = GTK_WIDGET (gtk_menu_button_get_popover (driver_find ("edit_colours")));
  GtkWidget *box = gtk_popover_get_child (GTK_POPOVER (editor)),
            *alone = gtk_widget_get_last_child (box);
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (gtk_widget_get_prev_sibling (alone)),
                              &(GdkRGBA){0, 1, 0, 1});
  gtk_widget_activate (alone);
  driver_keys ("Escape");
  WAIT_FOR (!gtk_widget_get_mapped (editor));

  g_autofree char *text = scene_text ();
  assert_contains (text, "palette=2=#00ff00,only=2");
  g_autoptr (EvoGrid) seen = driver_see_cells (driver_find ("canvas"), &(EvoRect){-2, 0, 5, 1});
  assert_grid (seen, "0,2,2,2,0");
  driver_click ("show_all");
  WAIT_FOR (!driver_scene ()->colouring.has_only);
}

static void test_stencil_census_average (void) {
  driver_open ("-p 5 -n 5");
  driver_set ("census", "expanded", TRUE);
  driver_expect ("census_words", "2.000000");
  driver_click ("average");
  driver_expect ("level_label", "averaged");
  driver_enter ("modulus/field", "1009");
  driver_expect ("level_label", "cannot average");
  driver_enter ("steps/field", "1");
  driver_set ("stencil", "expanded", TRUE);
  gtk_drop_down_set_selected (driver_find ("names"), 4);
  driver_expect ("headline", "7 lights");
  driver_expect ("details", "spread 251¹ apart");
  driver_find ("census");
  driver_expect ("census_words", "cell by cell");
  driver_enter ("modulus/field", "2");
  driver_keys ("ctrl+b");
  driver_expect ("headline", "7 lights");
  xdo ("%s click 1", driver_move_to_cell (driver_find ("clicks"), 2, 0));
  driver_expect ("details", "(0, 2) is 1 too high");
}

static void test_figure_and_movie (void) {
  driver_open ("-p 3 -n 2");
  driver_keys ("ctrl+e");
  driver_click ("as_svg");
  driver_set ("options/size", "selected", 8);
  driver_click ("numbers");
  driver_expect ("summary", "every cell as a shape; 12.0 × 12.0 cm");
  driver_set ("subject", "selected", 6);
  driver_expect ("summary", "12.0 × 11.3 cm");
  driver_click ("save");
  driver_choose_file (scratch_path ("census"));
  WAIT_FOR (driver_top_window () == driver_window ());
  output_of ("rsvg-convert census.svg -o census.png");

  driver_act ("win.movie", NULL);
  driver_set ("kind_row", "selected", 1);
  driver_expect ("summary", "120 frames");
  driver_click ("save");
  driver_choose_file (scratch_path ("steps.mp4"));
  WAIT_FOR (driver_top_window () == driver_window ());
  assert_contains (
      output_of ("ffprobe -v error -show_entries stream=width,nb_frames -of csv steps.mp4"),
      "1920,120");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/scenes/every-kind-comes-back", test_every_kind_comes_back);
  g_test_add_data_func ("/scenes/released-state/live-board", "stored/1-state-live-board",
                        test_released_state);
  g_test_add_data_func ("/scenes/released-state/puzzle", "stored/1-state-puzzle",
                        test_released_state);
  g_test_add_func ("/scenes/unplayed-game", test_unplayed_game);
  g_test_add_func ("/scenes/save-open-and-command", test_save_open_and_command);
  g_test_add_func ("/scenes/after-a-crash", test_after_a_crash);
  g_test_add_func ("/scenes/colours", test_colours);
  g_test_add_func ("/scenes/stencil-census-average", test_stencil_census_average);
  g_test_add_func ("/scenes/figure-and-movie", test_figure_and_movie);
  return g_test_run ();
}
