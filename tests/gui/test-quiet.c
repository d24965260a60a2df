#include "compute/base/evo-row.h"
#include "gui/driver.h"

static EvoCanvas *canvas (void) {
  return driver_find ("canvas");
}

static void open_quiet (const char *modulus, const char *rows, const char *columns) {
  driver_open ("");
  driver_keys ("alt+2");
  driver_enter ("modulus/field", modulus);
  driver_enter ("rows", rows);
  driver_enter ("columns", columns);
}

static EvoGrid *seen_board (void) {
  const EvoView *view = evo_canvas_get_view (canvas ());
  return driver_see_cells (canvas (),
                           &(EvoRect){0, 0, (long) view->board.columns, (long) view->board.rows});
}

static GtkWidget *slot (int index) {
  driver_settle ();
  GtkWidget *box = gtk_widget_get_first_child (driver_find ("slots"));
  while (index-- > 0)
    box = gtk_widget_get_next_sibling (box);
  return box;
}

static void test_classic (void) {
  open_quiet ("2", "5", "5");
  driver_expect ("found", "4 quiet patterns, the empty one included: the nullity is 2");
  xdo ("%s click 1", driver_move (gtk_widget_get_first_child (slot (1)), 30, 30));
  g_autoptr (EvoGrid) second = seen_board ();
  assert_grid (second, "0,1,1,1,0/1,0,1,0,1/1,1,0,1,1/1,0,1,0,1/0,1,1,1,0");
  driver_click ("mix");
  g_assert_true (gtk_widget_get_mapped (gtk_widget_get_last_child (slot (0))));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (gtk_widget_get_last_child (slot (0))), 1);
  g_autoptr (EvoGrid) sum = seen_board ();
  assert_grid (sum, "1,1,0,1,1/0,0,0,0,0/1,1,0,1,1/0,0,0,0,0/1,1,0,1,1");
  driver_expect ("details", "quiet, but not perfect. It is symmetric");

  driver_click ("perfect");
  driver_expect ("found", "Perfect ones: exactly 1");
  driver_click ("lay_it");
  driver_expect ("details", "The clicks are quiet and perfect");
  driver_keys ("alt+2");
  driver_click ("evolve_it");
  driver_expect ("details", "The seed is quiet and perfect");
  assert_same_grid (driver_seed (), second);
}

static void test_random_on_a_composite_torus (void) {
  open_quiet ("12", "6", "8");
  driver_set ("shape", "selected", 3);
  driver_expect ("found", "generators");
  driver_click ("random");
  g_autoptr (EvoGrid) clicks = seen_board ();
  g_assert_cmpuint (evo_row_count (clicks->cells, 48), >, 0);
  for (size_t r = 0; r < 6; r++)
    for (size_t c = 0; c < 8; c++)
      g_assert_cmpint ((evo_grid_get (clicks, r, c) + evo_grid_get (clicks, (r + 1) % 6, c) +
                        evo_grid_get (clicks, (r + 5) % 6, c) +
                        evo_grid_get (clicks, r, (c + 1) % 8) +
                        evo_grid_get (clicks, r, (c + 7) % 8)) %
                           12,
                       ==, 0);
  driver_click ("show_lights");
  g_autoptr (EvoGrid) lights = seen_board ();
  g_assert_cmpuint (evo_row_count (lights->cells, 48), ==, 0);
}

static void test_nearest_and_map (void) {
  open_quiet ("2", "3", "3");
  driver_expect ("found", "No quiet patterns");
  driver_click ("nearest");
  driver_expect ("found", "the nullity is 2");
  driver_click ("show_map");
  EvoCanvas *map = driver_find ("map_canvas");
  WAIT_FOR (evo_canvas_get_frame (map) != NULL);
  xdo ("%s", driver_move_to_cell (map, 11, 7));
  driver_expect ("bubble/answer", "The 7 × 11 board has nullity 7");
  xdo ("click 1");
  driver_expect ("found", "the nullity is 7");
  g_assert_cmpstr (driver_text ("size_label"), ==, "7 × 11 cells");
}

static void test_many_patterns (void) {
  open_quiet ("2", "1983", "1983");
  driver_expect ("found", "the nullity is 1280");
  xdo ("%s click --repeat 5 5", driver_move (slot (2), 30, 30));
  g_assert_cmpstr (gtk_widget_get_tooltip_text (gtk_widget_get_first_child (slot (0))), ==,
                   "Pattern 6 of 1280");
  g_autoptr (GListModel) slots = gtk_widget_observe_children (driver_find ("slots"));
  g_assert_cmpuint (g_list_model_get_n_items (slots), <, 15);
  driver_expect ("headline", "change no light");
  driver_set ("move", "selected", 2);
  driver_expect_toast ("the most is 5184 cells");
}

static void test_torus_stays_quiet (void) {
  open_quiet ("2", "3", "3");
  driver_set ("shape", "selected", 3);
  driver_click ("evolve_it");
  driver_enter ("steps/field", "50");
  driver_expect ("headline", "change no light on this");
  driver_expect ("headline", "torus");
  driver_set ("seed", "expanded", TRUE);
  driver_set ("wrap", "selected", 0);
  driver_expect ("headline", "lights stay on");
}

static void test_map_follows_wrap (void) {
  open_quiet ("2", "4", "4");
  driver_click ("show_map");
  driver_set ("shape", "selected", 3);
  driver_expect ("setting", "each as a torus");
  xdo ("%s click 1", driver_move_to_cell (driver_find ("map_canvas"), 3, 3));
  driver_expect ("found", "the nullity is 4");
}

static void test_matrix (void) {
  driver_open ("--scene " EVO_SOURCE_DIR "/data/gallery/216-corollary-2-10.evolights");
  driver_expect ("headline", "has 2 in its middle");
  driver_click ("show_matrix");
  driver_expect ("headline", "change no light");
}

static void test_toys (void) {
  open_quiet ("7", "4", "4");
  driver_set ("shape", "selected", 15);
  driver_expect ("found", "64 quiet patterns, the empty one included: the nullity is 6");
  driver_expect ("size_label", "54 cells");
  driver_expect ("headline", "change no light");
}

static void test_cancel (void) {
  open_quiet ("3", "4095", "1");
  driver_hurry (TRUE);
  driver_enter ("columns", "4095");
  driver_click ("notice/cancel");
  g_assert_cmpstr (driver_text ("found"), ==, "The search was cancelled.");
  WAIT_FOR (!evo_workers_are_running ());
  g_assert_cmpstr (driver_text ("found"), ==, "The search was cancelled.");
}

static void test_one_kind_is_pressed (void) {
  driver_open ("");
  driver_keys ("alt+2");
  for (int clicks = 0; clicks < 2; clicks++) {
    driver_click ("kind-chase");
    g_assert_true (gtk_toggle_button_get_active (driver_find ("kind-chase")));
    g_assert_false (gtk_toggle_button_get_active (driver_find ("kind-quiet")));
  }
  driver_act ("win.undo", NULL);
  g_assert_true (gtk_toggle_button_get_active (driver_find ("kind-quiet")));
}

static void test_half_plane (void) {
  driver_open ("--chase 1 --region -6,-2,13,9");
  driver_click ("by-shape");
  driver_expect ("details", "In any other shape (colour 3): 0");
  driver_expect ("details", "(0, −1). That is above the edge");
  g_autoptr (EvoGrid) seen = driver_see_cells (canvas (), &(EvoRect){-3, 0, 7, 4});
  assert_grid (seen, "0,0,0,1,0,0,0/0,0,1,1,1,0,0/0,1,0,0,0,1,0/1,1,0,2,0,1,1");
  xdo ("%s click --repeat 120 --delay 1 5", driver_move (canvas (), 400, 200));
  driver_expect ("level_label", "times coarser");
}

static void test_columns (void) {
  driver_open ("-p 6 --columns 0,0/0,0 --region -4,-3,10,8");
  xdo ("%s click 1", driver_move_to_cell (driver_find ("columns/cells"), 0, 0));
  g_autoptr (EvoGrid) seen = driver_see_cells (canvas (), &(EvoRect){-1, 0, 4, 3});
  assert_grid (seen, "5,1,0,5/4,0,0,0/5,1,0,5");
  driver_expect ("headline", "change no light");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/quiet/classic", test_classic);
  g_test_add_func ("/quiet/random-on-a-composite-torus", test_random_on_a_composite_torus);
  g_test_add_func ("/quiet/nearest-and-map", test_nearest_and_map);
  g_test_add_func ("/quiet/many-patterns", test_many_patterns);
  g_test_add_func ("/quiet/torus-stays-quiet", test_torus_stays_quiet);
  g_test_add_func ("/quiet/map-follows-wrap", test_map_follows_wrap);
  g_test_add_func ("/quiet/matrix", test_matrix);
  g_test_add_func ("/quiet/toys", test_toys);
  g_test_add_func ("/quiet/cancel", test_cancel);
  g_test_add_func ("/quiet/one-kind-is-pressed", test_one_kind_is_pressed);
  g_test_add_func ("/quiet/half-plane", test_half_plane);
  g_test_add_func ("/quiet/columns", test_columns);
  return g_test_run ();
}
