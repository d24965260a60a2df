/* Seeds on the Evolve page, and the ways in which cells enter and leave the window. */
#include "gui/driver.h"
#include "io/grid/evo-grid-format.h"
#include "scene/document/evo-scene-edits.h"

static EvoCanvas *canvas (void) {
  return driver_find ("canvas");
}
static void assert_seed (const char *expected) {
  g_autoptr (EvoGrid) seed = evo_scene_get_grid (driver_scene (), "seed");
  assert_grid (seed, expected);
}

static void test_editing (void) {
  driver_open ("-p 13 -n 1");
  driver_set ("seed", "expanded", TRUE);
  driver_enter ("seed/k0", "5");
  driver_enter ("seed/columns", "2");
  driver_enter ("seed/rows", "2");
  EvoCanvas *cells = driver_find ("seed/cells");
  xdo ("%s click 3", driver_move_to_cell (cells, 1, 0));
  driver_keys ("--delay 0 Down 1 1 Left 7");
  assert_seed ("5,12/7,11");
  driver_click ("seed/turn");
  driver_click ("seed/flip_down");
  assert_seed ("11,12/7,5");
  driver_keys ("ctrl+z");

  g_autoptr (EvoGrid) seed = grid_from ("7,5/11,12"), expected = slow_evolve (seed, 13, 1);
  g_autoptr (EvoGrid) seen = driver_see_cells (canvas (), &(EvoRect){-12, -12, 38, 38});
  assert_same_grid (seen, expected);
}

static void test_click_begins_a_new_number (void) {
  driver_open ("-p 13 -n 1 --seed 3,3");
  driver_set ("seed", "expanded", TRUE);
  EvoCanvas *cells = driver_find ("seed/cells");
  xdo ("%s click 1 key 1 %s click 1 key 2", driver_move_to_cell (cells, 0, 0),
       driver_move_to_cell (cells, 1, 0));
  assert_seed ("1,2");
}

static void test_report (void) {
  driver_open ("-p 2 -n 15 --seed 1,1");
  driver_expect ("details",
                 "The seed is quiet and perfect. This pattern is quiet, but not perfect.");
  driver_expect ("method", "derived");
  driver_click ("count_all");
  driver_expect ("method", "(6442287105 in all)");
  driver_click ("seed/reset");
  driver_expect ("headline", "only five lights");
  driver_click ("light3");
  g_assert_true (driver_scene ()->both); /* or there would be nothing to see in that cell */
  xdo (POINTER_AWAY);
  driver_expect ("cell_label", "(x, y) = (32768, 0)");
}

static void test_erasure (void) {
  driver_open ("-p 3 -n 1 --seed 1,0,2/2,1,2 --erase 1");
  driver_expect ("details", "Era(Evo(Q)) = 2·Q, checked");
  driver_enter ("erasures/field", "2");
  driver_expect_toast ("Erasure 2 does not fit: the pattern is then 2 × 3");
  g_autoptr (EvoGrid) seen = driver_see_cells (canvas (), &(EvoRect){0, 0, 3, 2});
  assert_grid (seen, "2,0,1/1,2,1");
  driver_enter ("modulus/field", "7");
  driver_expect ("details", "leaves nothing");
}

static void test_power (void) {
  driver_open ("-p 3");
  driver_click ("kind-power");
  driver_enter ("power/field", "4");
  driver_click ("power/play");
  driver_expect ("details", "m = 3²");
  driver_expect ("headline", "At power 9 only five cells are left");
  driver_enter ("power/field", "3^500");
  driver_expect ("details", "m = 3⁵⁰⁰");
  g_assert_cmpuint (evo_canvas_get_frame (canvas ())->marked_cells->len, ==, 5);
  driver_enter ("modulus/field", "4");
  driver_expect ("details", "4 is not prime");
  driver_expect ("power/field", "3636029179586993684238526707954331911802"); /* 3⁵⁰⁰ still */
  driver_enter ("power/field", "4");
  driver_expect ("headline", "13 coloured cells");
}

/* However large the power, one drag brings it back; the next has the first, short span. */
static void test_power_slides_back (void) {
  static const char *const scenes[] = {"-p 4 --power 1024", "-p 4 --power 3^500"};
  driver_open ("");
  for (size_t i = 0; i < G_N_ELEMENTS (scenes); i++) {
    driver_show (scenes[i]);
    driver_drag_slider ("power/scale", -0.1);
    g_assert_cmpstr (driver_text ("power/field"), ==, "0");
    driver_drag_slider ("power/scale", 1.1);
    g_assert_cmpstr (driver_text ("power/field"), ==, "64");
  }
}

static void select_cells (long left, long top, long right, long bottom) {
  xdo ("keydown shift");
  driver_drag (driver_move_to_cell (canvas (), right, bottom),
               driver_move_to_cell (canvas (), left, top));
  xdo ("keyup shift");
}

static void test_selection (void) {
  driver_open ("-p 3 -n 1");
  select_cells (0, -2, 2, -1);
  driver_click ("copy_selection");
  g_autofree char *copied = driver_read_clipboard ();
  g_assert_cmpstr (copied, ==, "1 0 0\n2 2 0\n");

  driver_click ("export_selection");
  driver_click ("save");
  driver_choose_file (scratch_path ("part.png"));
  WAIT_FOR (driver_top_window () == driver_window ());
  g_autoptr (Image) image = image_read (scratch_path ("part.png"));
  g_autoptr (EvoGrid) part = grid_from ("1,0,0/2,2,0");
  assert_image_is_grid (image, part, 64);
  driver_click ("seed_selection");
  assert_seed ("1,0,0/2,2,0");
  g_assert_null (driver_lookup ("selection_bar"));
}

static void test_copy_as_and_paste (void) {
  driver_open ("-p 5 -n 0 --seed 0,0,0/1,4,0");
  for (size_t i = 0; i < evo_grid_format_count; i++) {
    driver_act ("save.copy-cells", evo_grid_formats[i].name);
    driver_show ("-p 5 -n 0");
    driver_keys ("ctrl+v");
    WAIT_FOR (driver_seed () != NULL);
    assert_seed ("0,0,0/1,4,0");
  }
  driver_excuse_leaks ();
  driver_run (
      "sh -c 'printf \"2\\t\\t3\\r\\n\" | xclip -selection clipboard -loops 4 >/dev/null 2>&1'");
  WAIT_FOR (!gdk_clipboard_is_local (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ()))));
  driver_keys ("ctrl+v");
  WAIT_FOR (driver_seed ()->rows == 1);
  assert_seed ("2,0,3");
}

static void test_open_and_save (void) {
  driver_open ("-p 3 --seed 1");
  driver_keys ("ctrl+o");
  driver_choose_file (data_path ("inputs/refuse-ragged.txt"));
  WAIT_FOR (ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  assert_contains (adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (driver_top_window ())),
                   "line 2");
  driver_keys ("Escape");
  assert_seed ("1");
  driver_keys ("ctrl+o");
  driver_choose_file (data_path ("inputs/mathematica.txt"));
  WAIT_FOR (driver_seed ()->rows == 2);

  driver_act ("save.cells", "csv");
  driver_choose_file (scratch_path ("cells.csv"));
  WAIT_FOR (g_file_test (scratch_path ("cells.csv"), G_FILE_TEST_EXISTS));
  g_autofree char *saved = read_text (scratch_path ("cells.csv"));
  g_assert_cmpstr (saved, ==, "1,0,2\n2,1,0\n");
}

/* A second window stands in for a file manager. */
static void test_drop (void) {
  driver_open ("-p 3");
  g_autoptr (GFile) file = g_file_new_for_path (data_path ("inputs/clicks.txt"));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkDragSource *source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);
  const char *target = driver_move (canvas (), 400, 400),
             *nearby = driver_move (canvas (), 420, 410);
  GtkWidget *other = gtk_window_new (), *label = gtk_label_new ("a file");
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (source));
  gtk_window_set_child (GTK_WINDOW (other), label);
  gtk_window_set_default_size (GTK_WINDOW (other), 200, 200);
  gtk_window_set_title (GTK_WINDOW (other), "Files");
  gtk_window_present (GTK_WINDOW (other));
  driver_run ("await-window --name Files windowmove --sync 1500 100");
  xdo ("%s mousedown 1", driver_move (label, 20, 20));
  /* GTK starts a drag only on a motion that comes a while after the press. */
  for (int i = 0; gtk_drag_source_get_drag (source) == NULL; i++)
    xdo ("%s", driver_move (label, 60 + i % 2, 20));
  for (int i = 0; gdk_drag_get_selected_action (gtk_drag_source_get_drag (source)) == 0; i++)
    xdo ("%s", i % 2 == 0 ? target : nearby);
  xdo ("mouseup 1");
  WAIT_FOR (driver_seed () != NULL);
  gtk_window_destroy (GTK_WINDOW (other));
  assert_seed ("0,1,0,2/1,0,0,0/0,0,1,0");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/seed/editing", test_editing);
  g_test_add_func ("/seed/click-begins-a-new-number", test_click_begins_a_new_number);
  g_test_add_func ("/seed/report", test_report);
  g_test_add_func ("/seed/erasure", test_erasure);
  g_test_add_func ("/seed/power", test_power);
  g_test_add_func ("/seed/power-slides-back", test_power_slides_back);
  g_test_add_func ("/seed/selection", test_selection);
  g_test_add_func ("/seed/copy-as-and-paste", test_copy_as_and_paste);
  g_test_add_func ("/seed/open-and-save", test_open_and_save);
  g_test_add_func ("/seed/drop", test_drop);
  return g_test_run ();
}
