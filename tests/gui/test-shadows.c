/* Going backwards in the window: placing lights, origins, and the search. */
#include "gui/driver.h"
#include "support/program.h"

static const char *move_to (long x, long y) {
  return driver_move_to_cell (evo_page_get_canvas (driver_page ()), x, y);
}

/* At step 2 of three colours, the lights stand nine cells apart. */
static void test_place_and_drag (void) {
  driver_open ("-p 3 -n 2 --leave 0,1,0/1,1,1 --both");
  driver_expect ("headline", "These 4 lights need clicks without end");
  xdo ("%s click 1", move_to (-8, 1));
  driver_expect ("headline", "These 5 lights need clicks without end");
  g_assert_false (gtk_widget_get_sensitive (driver_find ("make_seed")));
  driver_drag (move_to (-9, 0), move_to (10, 17));
  driver_expect ("headline", "The shadows cancel");
  driver_keys ("ctrl+z");
  driver_expect ("headline", "These 5 lights need clicks without end");
  xdo ("%s click 3", move_to (-9, 0));
  driver_expect ("headline", "These 4 lights");
  xdo ("%s click 1", move_to (9, 18));
  driver_click ("make_seed");
  driver_expect ("headline", "only five lights stay on");
  assert_grid (driver_seed (), "1");
  g_assert_cmpint (
      evo_pattern_get_step (evo_canvas_get_pattern (evo_page_get_canvas (driver_page ()))), ==, 2);
}

static void test_from_the_board (void) {
  driver_open ("");
  driver_keys ("alt+4");
  driver_click ("clear");
  driver_click ("paint_tool");
  xdo ("%s click 1", driver_move_to_cell (driver_find ("lights"), -1, 2));
  driver_click ("backwards");
  driver_expect ("headline", "This light needs");
  g_assert_cmpuint (
      evo_pattern_get_cell (evo_canvas_get_pattern (evo_page_get_canvas (driver_page ())),
                            &(EvoPoint){-1, 3}),
      ==, 1);
  g_assert_cmpint (evo_page_get_id (driver_page ()), ==, EVO_PAGE_BOARD);
  driver_drag (move_to (-1, 2), move_to (0, 3));
  g_assert_cmpuint (
      evo_pattern_get_cell (evo_canvas_get_pattern (evo_page_get_canvas (driver_page ())),
                            &(EvoPoint){0, 4}),
      ==, 1);
  driver_click ("back_to_clicks");
  g_assert_cmpuint (
      evo_pattern_get_cell (evo_canvas_get_pattern (driver_find ("lights")), &(EvoPoint){-1, 2}),
      ==, 1);
}

static void test_search (void) {
  driver_open ("-p 3 -n 2");
  driver_set ("search", "expanded", TRUE);
  driver_expect ("search_words", "3 patterns leave just 6 lights");
  g_signal_emit_by_name (
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (driver_find ("found"), 1)),
      "clicked");
  driver_settle ();
  assert_grid (driver_seed (), "1,0/0,2");
  driver_enter ("within", "60");
  driver_expect ("search_words", "too long");
}

static void test_quiet_patterns_are_marked (void) {
  driver_open ("");
  output_of (
      "printf '[Evolights]\\nversion=2\\n[Pattern]\\nkind=quiet\\n[Board]\\nboard=9x9\\n[End]\\n' "
      ">a.evolights");
  driver_keys ("ctrl+o");
  driver_choose_file (scratch_path ("a.evolights"));
  GString *marks = g_string_new (NULL);
  for (GtkWidget *slot = gtk_widget_get_first_child (driver_find ("slots")); slot != NULL;
       slot = gtk_widget_get_next_sibling (slot))
    g_string_append (marks, gtk_label_get_text (GTK_LABEL (
                                gtk_widget_get_next_sibling (gtk_widget_get_first_child (slot)))));
  g_autofree char *text = g_string_free (marks, FALSE);
  assert_contains (text, "Step 1");
  assert_contains (text, "New");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/shadows/place-and-drag", test_place_and_drag);
  g_test_add_func ("/shadows/from-the-board", test_from_the_board);
  g_test_add_func ("/shadows/search", test_search);
  g_test_add_func ("/shadows/quiet-patterns-are-marked", test_quiet_patterns_are_marked);
  return g_test_run ();
}
