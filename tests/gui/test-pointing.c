/* Pointing at a cell explains it. */
#include "gui/driver.h"
#include "scene/kinds/board/evo-board-edits.h"

static void point_at (const char *canvas, long x, long y) {
  xdo ("%s", driver_move_to_cell (driver_find (canvas), x, y));
}

static void test_sum_on_the_board (void) {
  driver_open ("");
  driver_keys ("alt+4");
  evo_edit_play (driver_document (), 22);
  driver_settle ();
  point_at ("lights", 1, -1);
  driver_expect ("bubble/answer", "2 + 2 + 2 = 6");
  driver_expect ("bubble/reason", "With 3 colours that is 0, so it is off");
  point_at ("lights", 0, 0);
  driver_expect ("bubble/reason", "that is 1, so it is on");
  point_at ("clicks", 0, 0);
  g_assert_null (driver_lookup ("bubble"));
}

/* Its cell is far smaller than a pixel. */
static void test_a_distant_light (void) {
  double x = 0, y = 0;
  driver_open ("-p 3 -n 30");
  driver_click ("show_both");
  EvoCanvas *canvas = driver_find ("canvas");
  evo_view_locate (evo_canvas_get_view (canvas), &(EvoPoint){205891132094649, 0}, &x, &y);
  xdo ("%s", driver_move (canvas, x + 3, y - 2));
  driver_expect ("cell_label", "(2058…4649, 0)");
  driver_expect ("bubble/reason", "it is on");
}

/* The copy is drawn by itself, and the rest is dimmed. */
static void test_copy (void) {
  driver_open ("-p 3 -n 2");
  driver_click ("diamonds");
  point_at ("canvas", 3, 0);
  driver_expect ("bubble/answer", "This copy is 2 × step 1");
  driver_expect ("bubble/reason", "holds 2, at (x, y) = (1, 0)");
  g_autoptr (EvoGrid) seen = driver_see_cells (driver_find ("canvas"), &(EvoRect){3, 0, 2, 2}),
                      far = driver_see_cells (driver_find ("canvas"), &(EvoRect){-7, 0, 1, 1});
  g_assert_cmpuint (evo_grid_get (seen, 0, 0), ==, 1);
  g_assert_cmpuint (evo_grid_get (seen, 0, 1), ==, 1);
  g_assert_cmpuint (far->cells[0], ==, 3); /* no colour of the palette */
}

static void test_rule (void) {
  driver_open ("-p 7 --curve 3,6");
  point_at ("canvas", 2, -1);
  driver_expect ("bubble/answer", "3² · 6¹ is 5 with 7 colours");
  driver_expect ("cell_label", "2 across and 1 up");
  driver_expect ("bubble/reason", "that is 0, so it is off");
}

static void test_erasure (void) {
  driver_open ("-p 3 -n 2");
  driver_set ("erase_section", "expanded", TRUE);
  point_at ("canvas", 3, -3);
  driver_expect ("bubble/answer", "keeps this cell");
  point_at ("canvas", 3, -2);
  driver_expect ("bubble/answer", "drops this cell");

  driver_show ("-p 4 --power 2");
  g_assert_false (adw_expander_row_get_expanded (driver_find ("erase_section")));
  driver_set ("erase_section", "expanded", TRUE);
  point_at ("canvas", 1, 0);
  driver_expect ("cell_label", "takes 2 clicks");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/pointing/sum-on-the-board", test_sum_on_the_board);
  g_test_add_func ("/pointing/a-distant-light", test_a_distant_light);
  g_test_add_func ("/pointing/copy", test_copy);
  g_test_add_func ("/pointing/rule", test_rule);
  g_test_add_func ("/pointing/erasure", test_erasure);
  return g_test_run ();
}
