#include "compute/live/evo-board-summary.h"
#include "gui/driver.h"
#include "scene/kinds/board/evo-kind-board.h"

static EvoCanvas *clicks (void) {
  return driver_find ("clicks");
}
static EvoCanvas *lights (void) {
  return driver_find ("lights");
}

static const EvoLiveBoard *board (void) {
  return &evo_scene_as_board (driver_scene ())->board;
}

static void open_board (const char *modulus, const char *rows, const char *columns) {
  driver_open ("");
  driver_keys ("alt+4");
  driver_click ("clear");
  evo_canvas_aim_at_rect (clicks (), &(EvoRect){-5, -5, 11, 11});
  if (modulus != NULL)
    driver_enter ("modulus/field", modulus);
  if (rows != NULL) {
    driver_click ("finite");
    driver_enter ("rows", rows);
    driver_enter ("columns", columns);
  }
}

static void press (EvoCanvas *canvas, long x, long y, int button) {
  xdo ("%s click --delay 0 %d", driver_move_to_cell (canvas, x, y), button);
}

static void assert_seen (EvoCanvas *canvas, EvoRect rect, const char *expected) {
  xdo (POINTER_AWAY);
  g_autoptr (EvoGrid) seen = driver_see_cells (canvas, &rect);
  assert_grid (seen, expected);
}

static void test_trace_by_pointer (void) {
  g_autoptr (EvoGrid) seed = evo_grid_new_single (2), owed = slow_evolve (seed, 3, 1);
  open_board (NULL, NULL, NULL);
  driver_enter ("k0", "2");
  driver_click ("start_trace");
  driver_expect ("headline", "17 clicks to go");
  for (long cell = 0; cell < 25; cell++)
    for (EvoCell click = 0; click < owed->cells[cell]; click++)
      press (cell % 2 ? clicks () : lights (), cell % 5 - 2, cell / 5 - 2, 1);
  driver_expect ("headline", "Done! 17 clicks, and only five lights");
  driver_expect ("details", "step 1 of one cell of value 2, centred on (x, y) = (0, 0)");
  assert_seen (lights (), (EvoRect){-3, -3, 7, 7},
               "0,0,0,2,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/2,0,0,2,0,0,2/0,0,0,0,0,0,0/"
               "0,0,0,0,0,0,0/0,0,0,2,0,0,0");
  g_assert_cmpuint (evo_canvas_get_frame (lights ())->marked_cells->len, ==, 5);

  driver_keys ("ctrl+z");
  driver_expect ("headline", "1 click to go");
  driver_expect ("details", "the cell at (x, y) = (0, 2) is 2 too high");
  g_assert_null (evo_canvas_get_frame (lights ())->marked_cells);
}

/* What a newcomer does: one click on the page, and one on Play. It is paused in the same turn of
 * the main loop, so that it cannot finish first. */
static void test_play (void) {
  open_board (NULL, NULL, NULL);
  g_signal_emit_by_name (driver_find ("start_play"), "clicked");
  gtk_toggle_button_set_active (driver_find ("transport/play"), FALSE);
  driver_settle ();
  g_auto (EvoBoardSummary) summary = {0};
  evo_board_summary_init (&summary, board ());
  g_autofree char *one_fewer = g_strdup_printf ("%d clicks to go", (int) summary.owed_clicks - 1);
  driver_click ("one_click");
  driver_expect ("headline", one_fewer);
  driver_drag_slider ("speed", 0.5);
  driver_click ("transport/play");
  driver_expect ("details", "step 1 of one cell of value 1");
  g_assert_null (driver_lookup ("transport"));
}

static void test_stamp (void) {
  open_board (NULL, NULL, NULL);
  driver_enter ("panes/step", "2");
  driver_click ("stamp_tool");
  xdo ("%s", driver_move_to_cell (clicks (), 3, -4));
  g_assert_nonnull (evo_canvas_get_frame (clicks ())->view.hints);
  press (clicks (), 3, -4, 1);
  driver_expect ("details", "step 2 of one cell of value 1, centred on (x, y) = (3, −4)");
  driver_click ("finite");
  driver_expect ("details", "centred on (row, column) = (8, 8).");
  driver_expect ("headline", "Only five lights");
  driver_expect ("setting", "4 lights are past the edge");
}

static void test_pan_zoom_click (void) {
  open_board ("2", "2", "3");
  driver_drag (driver_move (clicks (), 200, 200), driver_move (clicks (), 170, 260));
  xdo ("click --repeat 2 --delay 0 5");
  g_assert_null (board ()->clicks);
  press (clicks (), 2, 0, 1);
  xdo ("%s", driver_move_to_cell (lights (), 2, 0));
  driver_expect ("cell_label", "(row, column) = (0, 2)");
  assert_seen (lights (), (EvoRect){0, 0, 3, 2}, "0,1,1/0,0,1");
}

static gboolean shows_a_popover (GtkWidget *widget) {
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && (GTK_IS_POPOVER (child) || shows_a_popover (child)))
      return TRUE;
  return FALSE;
}

static void test_right_click (void) {
  open_board ("3", "2", "3");
  press (lights (), 2, 0, 3);
  assert_seen (lights (), (EvoRect){0, 0, 3, 2}, "0,2,2/0,0,2");
  g_assert_false (shows_a_popover (GTK_WIDGET (driver_window ())));
  g_assert_true (GTK_WIDGET (lights ()) == gtk_window_get_focus (driver_window ()));
}

static void test_keyboard (void) {
  open_board ("2", "2", "3");
  gtk_widget_grab_focus (GTK_WIDGET (clicks ()));
  xdo (POINTER_AWAY);
  driver_keys ("Up Up Left Left Left space Right space Right space Right Down Left space");
  driver_expect ("details", "The clicks are quiet and perfect");
  gtk_test_accessible_assert_property (clicks (), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "(row, column) = (1, 1): clicked 1, light 0. 6 lights.");
}

static void test_paint_clear_undo (void) {
  open_board ("6", "1", "3");
  press (clicks (), 0, 0, 3);
  driver_click ("paint_tool");
  press (lights (), 2, 0, 1);
  driver_click ("clear");
  assert_seen (lights (), (EvoRect){0, 0, 3, 1}, "0,0,0");
  driver_click ("undo");
  assert_seen (lights (), (EvoRect){0, 0, 3, 1}, "5,5,1");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("start_play")));

  /* Passing through 2 on the way loses nothing. */
  driver_drag_slider ("modulus/scale", -0.02);
  driver_enter ("modulus/field", "7");
  assert_seen (clicks (), (EvoRect){0, 0, 3, 1}, "5,0,0");
  driver_keys ("ctrl+z ctrl+z");
  g_assert_cmpstr (driver_text ("modulus/field"), ==, "6");
  assert_seen (lights (), (EvoRect){0, 0, 3, 1}, "5,5,1");
}

static void test_click_the_lights (void) {
  open_board ("3", "5", "5");
  driver_click ("overlaid");
  g_assert_null (driver_lookup ("lights"));
  press (clicks (), 2, 2, 1);
  driver_click ("click_lights");
  driver_click ("click_lights");
  driver_expect ("details", "step 1 of one cell of value 1");
  g_assert_cmpuint (evo_canvas_get_frame (clicks ())->marked_cells->len, ==, 5);
  driver_click ("click_lights");
  driver_click ("overlaid");
  assert_seen (clicks (), (EvoRect){1, 1, 3, 3}, "0,0,0/0,1,0/0,0,0");
  g_assert_cmpuint (evo_sparse_grid_count (board ()->clicks), ==, 1);
}

static void test_between_pages (void) {
  driver_open ("-p 5 -n 2");
  driver_keys ("ctrl+b");
  driver_expect ("details", "step 2 of one cell of value 1, centred on (row, column) = (24, 24)");
  driver_click ("start_trace");
  driver_expect ("headline", "clicks to go");
  driver_keys ("ctrl+z");
  driver_keys ("ctrl+m");
  driver_expect ("details", "The seed is not quiet");
  g_autoptr (EvoGrid) seed = evo_grid_new_single (1), expected = slow_evolve (seed, 5, 2);
  assert_same_grid (driver_seed (), expected);
}

static void test_diagonal (void) {
  driver_open ("");
  driver_show ("--scene " EVO_SOURCE_DIR "/data/gallery/253-lemma-4-6.evolights");
  driver_expect ("headline", "fails at diagonal 4");
  driver_enter ("diagonal/side", "18");
  driver_expect ("headline", "fails at diagonal 10");
  driver_enter ("chased", "9");
  driver_expect ("headline", "no light behind");
  driver_enter ("modulus/field", "2");
  driver_expect ("headline", "fails at diagonal 3");
  driver_click ("clear");
  g_assert_null (driver_lookup ("chased"));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/board/trace-by-pointer", test_trace_by_pointer);
  g_test_add_func ("/board/play", test_play);
  g_test_add_func ("/board/stamp", test_stamp);
  g_test_add_func ("/board/pan-zoom-click", test_pan_zoom_click);
  g_test_add_func ("/board/right-click", test_right_click);
  g_test_add_func ("/board/keyboard", test_keyboard);
  g_test_add_func ("/board/paint-clear-undo", test_paint_clear_undo);
  g_test_add_func ("/board/click-the-lights", test_click_the_lights);
  g_test_add_func ("/board/between-pages", test_between_pages);
  g_test_add_func ("/board/diagonal", test_diagonal);
  return g_test_run ();
}
