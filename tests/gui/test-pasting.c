/* A grid that can be read in more than one way is shown, for the user to choose. */
#include "gui/driver.h"

#include "app/canvas/evo-canvas.h"

static GtkWidget *reading (int index) {
  return GTK_WIDGET (gtk_list_box_get_row_at_index (driver_find ("readings"), index));
}

static EvoCanvas *find_canvas (GtkWidget *widget) {
  EvoCanvas *found = EVO_IS_CANVAS (widget) ? EVO_CANVAS (widget) : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_canvas (child);
  return found;
}

static void assert_picture (int index, const char *expected) {
  g_autoptr (EvoGrid) cells = grid_from (expected);
  EvoCanvas *picture = find_canvas (reading (index));
  WAIT_FOR (evo_canvas_get_frame (picture) != NULL);
  g_autoptr (EvoGrid) shown = whole_of (evo_canvas_get_frame (picture)->view.pattern);
  assert_same_grid (shown, cells);
}

static void wait_for_main_window (void) {
  WAIT_FOR (driver_top_window () == driver_window ());
  driver_settle ();
}

static void test_choose_by_mouse (void) {
  driver_open ("-p 2 --seed 1");
  driver_paste ("XOO\nOXX\n");
  assert_picture (0, "1,0,0/0,1,1");
  assert_picture (1, "0,1,1/1,0,0");
  g_assert_null (reading (2));
  g_assert_cmpstr (adw_action_row_get_subtitle (ADW_ACTION_ROW (reading (1))), ==,
                   "2 rows, 3 columns");
  driver_settle ();
  xdo ("%s click 1", driver_move (find_canvas (reading (1)), 40, 40));
  wait_for_main_window ();
  assert_grid (driver_seed (), "0,1,1/1,0,0");
  driver_keys ("ctrl+z");
  WAIT_FOR (driver_seed ()->rows == 1);
}

static void test_choose_by_keyboard (void) {
  driver_open ("-p 3 --seed 1");
  driver_act ("open.file", NULL);
  driver_choose_file (data_path ("inputs/pandas.csv"));
  assert_picture (0, "1,2,0,0/0,1,1,2/2,0,0,1");
  driver_keys ("Down Up Return");
  wait_for_main_window ();
  assert_grid (driver_seed (), "1,2,0,0/0,1,1,2/2,0,0,1");
}

static void test_cancel (void) {
  driver_open ("-p 3 --seed 1,2");
  g_autoptr (EvoScene) before = evo_scene_ref (driver_scene ());
  driver_paste ("[(0, 1), (2, 0)]");
  driver_find ("readings");
  driver_keys ("Escape");
  wait_for_main_window ();
  driver_paste ("0,1,2\n1,1,0\n"); /* which the command line reads, with a note */
  driver_find ("readings");
  driver_settle ();
  driver_click ("cancel");
  wait_for_main_window ();
  g_assert_true (evo_scene_equal (driver_scene (), before));
}

static void test_lone_reading_says_why (void) {
  driver_open ("-p 5 --seed 1");
  driver_paste ("n/a;4;0\n0;2;3\n");
  driver_expect ("explanation", "“n/a;4;0” looks like a row");
  assert_picture (0, "0,2,3");
  g_assert_null (reading (1));
}

static void test_marks_are_not_markup (void) {
  driver_open ("-p 2 --seed 1");
  driver_paste ("<>>\n><<\n");
  g_assert_cmpstr (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (reading (0))), ==,
                   "“&lt;” is off, “&gt;” is on");
}

static void test_refusal_names_no_option (void) {
  driver_open ("-p 2 --seed 1");
  driver_paste ("X.O\n.XO\n");
  WAIT_FOR (ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  const char *body = adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (driver_top_window ()));
  assert_contains (body, "first choose 3 colours");
  g_assert_null (strstr (body, "--"));
  driver_keys ("Escape");
  wait_for_main_window ();
}

/* Each copy gives a toast, while the one before it is still sliding in. */
static void test_copy_held_down (void) {
  driver_open ("-p 3 -n 0 --seed 1,2");
  driver_animate (TRUE);
  driver_hold ("ctrl+c", 30, 30);
  driver_hold ("ctrl+c", 8, 150);
  driver_expect_toast ("Copied as");
  driver_act ("win.copy-cell", NULL);
  driver_expect_toast ("Point at a cell first");
  GtkWidget *toasts = driver_find ("toasts");
  WAIT_FOR (gtk_widget_get_last_child (toasts) == driver_find ("tabs"));
  driver_keys ("ctrl+c");
  driver_expect_toast ("Copied as");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/pasting/choose-by-mouse", test_choose_by_mouse);
  g_test_add_func ("/pasting/choose-by-keyboard", test_choose_by_keyboard);
  g_test_add_func ("/pasting/cancel", test_cancel);
  g_test_add_func ("/pasting/lone-reading-says-why", test_lone_reading_says_why);
  g_test_add_func ("/pasting/marks-are-not-markup", test_marks_are_not_markup);
  g_test_add_func ("/pasting/refusal-names-no-option", test_refusal_names_no_option);
  g_test_add_func ("/pasting/copy-held-down", test_copy_held_down);
  return g_test_run ();
}
