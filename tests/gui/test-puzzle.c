#include "compute/puzzle/evo-solution.h"
#include "gui/driver.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"

static EvoCanvas *lamps (void) {
  return driver_find ("lamps");
}

static const EvoPuzzle *puzzle (void) {
  return evo_scene_get_puzzle (driver_scene ());
}

static void open_game (const char *code) {
  driver_open ("");
  driver_keys ("alt+5");
  driver_enter ("code", code);
}

/* Asks for a hint, and presses the one cell that the canvas then has a ring on. FALSE if there is
 * none. */
static gboolean follow_hint (void) {
  driver_act ("set.help", "hint");
  const EvoPattern *hints = evo_canvas_get_frame (lamps ())->view.hints;
  if (hints == NULL)
    return FALSE;
  const EvoRect *ring = evo_pattern_get_bounds (hints);
  xdo ("%s click 1", driver_move_to_cell (lamps (), ring->x, ring->y));
  return TRUE;
}

static int follow_hints (void) {
  int count = 0;
  while (follow_hint ())
    g_assert_cmpint (++count, <, 50);
  return count;
}

static void solve_unaided (void) {
  g_autoptr (EvoSolution) solution = evo_solution_new (puzzle (), NULL, NULL);
  const EvoGrid *clicks = solution->clicks;
  for (size_t cell = 0; cell < clicks->rows * clicks->columns; cell++)
    for (EvoCell time = 0; time < clicks->cells[cell]; time++)
      xdo ("%s click 1", driver_move_to_cell (lamps (), (long) (cell % clicks->columns),
                                              (long) (cell / clicks->columns)));
}

static void test_ladder (void) {
  driver_open ("");
  driver_keys ("alt+5");
  driver_click ("next_level");
  driver_expect ("standing", "Level 1 · Par 1");
  g_assert_null (driver_lookup ("next_level"));
  g_assert_cmpint (follow_hints (), ==, 1);
  g_assert_cmpstr (driver_text ("standing"), ==, "Level 1 · Par 1");
  driver_click ("restart");
  xdo ("%s click 1 click 1", driver_move_to_cell (lamps (), 1, 1));
  solve_unaided ();
  driver_expect ("standing", "best 3");
  driver_click ("restart");
  solve_unaided ();
  driver_click ("next_level");
  driver_expect ("standing", "Level 2");
  driver_restart ();
  driver_expect ("levels/value_label", "1 of 24");
  gtk_widget_activate (GTK_WIDGET (gtk_list_box_get_row_at_index (driver_find ("level_rows"), 0)));
  driver_expect ("standing", "Level 1 · Par 1 · best 1 ★");
}

static void test_a_hint_is_one_hint (void) {
  open_game ("classic-M4821");
  g_assert_true (follow_hint ());
  g_assert_null (evo_canvas_get_frame (lamps ())->view.hints);
}

static void test_paint_by_dragging (void) {
  open_game ("3x3-E0001");
  driver_click ("all_off");
  driver_click ("paint_tool");
  driver_drag (driver_move_to_cell (lamps (), 0, 1), driver_move_to_cell (lamps (), 2, 1));
  assert_grid (puzzle ()->state, "0,0,0/1,1,1/0,0,0");
  gtk_test_accessible_assert_property (
      lamps (), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      "A board of 3 by 3 cells. 3 lights are on. Row 0: 0, 0, 0. Row 1: 1, 1, 1. Row 2: 0, 0, 0.");
  driver_keys ("ctrl+z");
  assert_grid (puzzle ()->state, "0,0,0/0,0,0/0,0,0");
  driver_find ("restart"); /* which leaves the pane, and so the paint */
  xdo ("%s click 1", driver_move_to_cell (lamps (), 0, 0));
  assert_grid (puzzle ()->state, "1,1,0/1,0,0/0,0,0");
}

static void test_win_by_hints (void) {
  open_game ("classic-M4821");
  driver_expect ("setting", "Clicks: 0 · fewest from the start: 6");
  g_assert_cmpint (follow_hints (), ==, 6);
  driver_expect ("headline", "You and Evolights solved it in 6 clicks");
  driver_expect ("setting", "cannot be done in fewer");
  driver_keys ("ctrl+z ctrl+z"); /* the last asked for a hint */
  driver_expect ("setting", "Clicks: 5");
  driver_click ("restart");
  assert_grid (puzzle ()->state, "0,1,1,1,0/0,0,0,0,1/1,1,1,1,1/1,1,1,1,1/0,1,0,0,1");
}

static void test_hints_after_a_stray (void) {
  open_game ("2x2-p3-E0000");
  driver_paste ("1 2 0 0\n0 0 0 1\n");
  driver_expect ("setting", "fewest from the start: 6");
  xdo ("%s click 1", driver_move_to_cell (lamps (), 0, 0));
  g_assert_cmpint (follow_hints (), ==, 8);
  driver_expect ("setting", "The fewest is 6");
}

static void test_other_boards (void) {
  static const char *const codes[] = {"cube-E0007",     "hexagon:3-p3-E0001", "triangle:5-M0002",
                                      "merlin-H0003",   "xl25-knight-E0004",  "2x3x3-E0005",
                                      "4x4-queen-E0006"};
  open_game ("mini-E0001");
  for (size_t i = 0; i < G_N_ELEMENTS (codes); i++) {
    driver_enter ("code", codes[i]);
    g_assert_cmpstr (gtk_editable_get_text (driver_find ("code")), ==, codes[i]);
    g_assert_cmpint (follow_hints (), >, 0);
    driver_expect ("setting", "cannot be done in fewer");
  }
  driver_enter ("code", "<b>no");
  driver_expect ("setup/problem", "“<b>no” is not the code");
}

static void test_graph_by_keys (void) {
  open_game ("classic-E0001");
  driver_set ("shape", "selected", 9);
  g_assert_true (g_file_set_contents (scratch_path ("bad.txt"), "a b\nb c d\n", -1, NULL));
  g_assert_true (g_file_set_contents (scratch_path ("good.txt"), "a b\nb c\nc a\n", -1, NULL));
  driver_click ("open_graph");
  driver_choose_file (scratch_path ("bad.txt"));
  driver_expect ("chooser/problem", "line 2");
  driver_click ("open_graph");
  driver_choose_file (scratch_path ("good.txt"));
  driver_expect ("size_label", "3 cells");
  assert_grid (puzzle ()->state, "1,1,1");
  gtk_widget_grab_focus (GTK_WIDGET (lamps ()));
  driver_keys ("Right Down space");
  driver_expect ("headline", "Solved in 1 click");
}

static void test_holes_and_buttons (void) {
  open_game ("classic-E0001");
  driver_set ("shape", "selected", 7);
  xdo ("%s click 1", driver_move (driver_find ("holes"), 10, 10));
  assert_grid (puzzle ()->board.mask, "0,1,1,1,1/1,1,1,1,1/1,1,0,1,1/1,1,1,1,1/1,1,1,1,1");
  g_assert_cmpint (follow_hints (), >, 0);
  driver_expect ("headline", "solved it");

  driver_set ("shape", "selected", 10);
  g_assert_true (g_file_set_contents (scratch_path ("buttons.txt"), "1 1 0\n0 1 1\n", -1, NULL));
  driver_click ("open_buttons");
  driver_choose_file (scratch_path ("buttons.txt"));
  assert_grid (puzzle ()->board.buttons, "1,1,0/0,1,1");
  g_assert_cmpint (follow_hints (), >, 0);
  driver_expect ("headline", "solved it");
}

static void test_witness_and_goal (void) {
  open_game ("classic-E0001");
  driver_click ("all_off");
  driver_click ("paint_tool");
  xdo ("%s click 1", driver_move_to_cell (lamps (), 0, 0));
  driver_expect ("headline", "cannot be solved");
  g_autoptr (EvoGrid) weights = whole_of (evo_canvas_get_frame (lamps ())->view.hints);
  g_assert_true (slow_is_quiet (weights, 2) && weights->cells[0] == 1);
  gtk_drop_down_set_selected (driver_find ("goal"), 3);
  driver_expect ("headline", "at the goal");
}

static void test_solutions_played_out (void) {
  open_game ("classic-E0001");
  driver_paste ("0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,1,1/0,0,1,0,0");
  driver_click ("solution");
  driver_expect ("which", "1 of 4: 2 clicks");
  driver_click ("next_solution");
  driver_expect ("which", "2 of 4: 10 clicks");
  driver_click ("follow");
  driver_expect ("headline", "Evolights solved it in 10 clicks");
  driver_keys ("ctrl+z");
  driver_expect ("setting", "Clicks: 0");
}

static void test_who_solved_it (void) {
  open_game ("classic-E0001");
  driver_paste ("0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,1,1/0,0,1,0,0");
  follow_hint ();
  driver_click ("follow");
  driver_expect ("headline", "You and Evolights solved it in 2 clicks");
  driver_restart ();
  driver_expect ("headline", "You and Evolights solved it in 2 clicks");
  driver_click ("restart");
  solve_unaided ();
  driver_expect ("headline", "Solved in 2 clicks!");
}

/* A lesson's puzzle comes with its solution and a note, and neither is true of the next game. */
static void test_new_game_starts_clean (void) {
  g_autoptr (GBytes) lesson = g_resources_lookup_data (
      EVO_RESOURCE ("lessons/3-quiet-patterns/04-unsolvable.evolights"), 0, NULL);
  open_game ("classic-E0001");
  for (int way = 0; way < 3; way++) {
    driver_paste (g_bytes_get_data (lesson, NULL));
    g_assert_cmpint (evo_scene_as_puzzle (driver_scene ())->help, ==, EVO_HELP_SOLUTION);
    g_assert_nonnull (driver_scene ()->note);
    if (way == 0)
      driver_click ("new_game");
    else
      driver_enter (way == 1 ? "code" : "modulus/field", way == 1 ? "classic-M0002" : "3");
    driver_expect ("setting", "Clicks: 0");
    g_assert_null (evo_canvas_get_frame (lamps ())->view.hints);
    g_assert_true (driver_scene ()->title == NULL && driver_scene ()->note == NULL);
  }
}

static void test_chase (void) {
  open_game ("4x5-p3-H0011");
  driver_set ("chase_section", "expanded", TRUE);
  driver_click ("chase");
  driver_expect ("headline", "Evolights solved it");
}

static void test_large_board (void) {
  open_game ("2000x2000-E0001");
  driver_expect ("setting", "fewest from the start: 500000");
  driver_hurry (TRUE);
  driver_enter ("code", "4096x4096-p4093-H0001");
  WAIT_FOR (puzzle ()->modulus == 4093);
  driver_click ("solving/cancel");
  driver_expect ("headline", "stopped");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/puzzle/ladder", test_ladder);
  g_test_add_func ("/puzzle/a-hint-is-one-hint", test_a_hint_is_one_hint);
  g_test_add_func ("/puzzle/paint-by-dragging", test_paint_by_dragging);
  g_test_add_func ("/puzzle/win-by-hints", test_win_by_hints);
  g_test_add_func ("/puzzle/hints-after-a-stray", test_hints_after_a_stray);
  g_test_add_func ("/puzzle/other-boards", test_other_boards);
  g_test_add_func ("/puzzle/graph-by-keys", test_graph_by_keys);
  g_test_add_func ("/puzzle/witness-and-goal", test_witness_and_goal);
  g_test_add_func ("/puzzle/solutions-played-out", test_solutions_played_out);
  g_test_add_func ("/puzzle/who-solved-it", test_who_solved_it);
  g_test_add_func ("/puzzle/new-game-starts-clean", test_new_game_starts_clean);
  g_test_add_func ("/puzzle/holes-and-buttons", test_holes_and_buttons);
  g_test_add_func ("/puzzle/chase", test_chase);
  g_test_add_func ("/puzzle/large-board", test_large_board);
  return g_test_run ();
}
