/* Nothing is lost in the window: one history for all its controls, and saves that run to their end.
 */
#include "gui/driver.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-kinds.h"
#include "scene/kinds/evolve/evo-evolve-edits.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"

static void assert_shows (const EvoScene *expected) {
  g_autoptr (EvoScene) shown = evo_scene_copy (driver_scene ());
  evo_scene_copy_framing (shown, expected);
  g_autofree char *one = evo_scene_to_text (shown, NULL),
                  *other = evo_scene_to_text (expected, NULL);
  g_assert_cmpstr (one, ==, other);
}

static void drag_steps (void) {
  driver_drag_slider ("steps/scale", 0.8);
}

static void choose_palette (void) {
  gtk_drop_down_set_selected (driver_find ("schemes"), 4);
}

static void show_lights (void) {
  driver_click ("show_lights");
}

static void choose_power (void) {
  driver_click ("kind-power");
}

static void turn_point (void) {
  gtk_widget_grab_focus (driver_find ("plot"));
  driver_keys ("Right");
}

static void ask_for_symmetry (void) {
  g_autoptr (EvoScene) before = evo_scene_ref (driver_scene ());
  driver_click ("symmetric");
  g_assert_false (evo_scene_equal (before, driver_scene ()));
}

static void click_board (void) {
  xdo ("%s click 1", driver_move_to_cell (driver_find ("clicks"), 1, 1));
}

static void press_lamp (void) {
  xdo ("%s click 1", driver_move_to_cell (driver_find ("lamps"), 1, 1));
}

/* Undoing turns to the page of each change, and redoing brings each back. */
static void test_across_pages (void) {
  static const struct {
    const char *page;
    void (*act) (void);
  } acts[] = {{"evolve", drag_steps},      {"board", click_board},  {"evolve", choose_palette},
              {"puzzle", press_lamp},      {"curve", turn_point},   {"evolve", show_lights},
              {"quiet", ask_for_symmetry}, {"evolve", choose_power}};
  EvoScene *before[G_N_ELEMENTS (acts)], *after[G_N_ELEMENTS (acts)];
  driver_open ("-p 3 -n 1");
  for (size_t i = 0; i < G_N_ELEMENTS (acts); i++) {
    driver_act ("win.page", acts[i].page);
    before[i] = evo_scene_ref (driver_scene ());
    acts[i].act ();
    driver_settle ();
    after[i] = evo_scene_ref (driver_scene ());
    g_assert_false (evo_scene_equal (before[i], after[i]));
  }
  for (size_t i = G_N_ELEMENTS (acts); i-- > 0;) {
    driver_keys ("ctrl+z");
    driver_find (acts[i].page);
    assert_shows (before[i]);
    evo_scene_unref (before[i]);
  }
  g_assert_cmpstr (driver_text ("steps/field"), ==, "1");
  for (size_t i = 0; i < G_N_ELEMENTS (acts); i++) {
    driver_click ("redo");
    assert_shows (after[i]);
    evo_scene_unref (after[i]);
  }
  g_assert_false (gtk_widget_is_sensitive (driver_find ("redo")));
}

static void test_lesson_and_sending (void) {
  driver_open ("-p 7 -n 2 --palette ember");
  g_autoptr (EvoScene) mine = evo_scene_ref (driver_scene ());
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "learn.lesson", "i", 1);
  driver_settle ();
  g_assert_false (evo_scene_equal (driver_scene (), mine));
  driver_show ("-p 2 --chase 1");
  driver_click ("kind-quiet");
  driver_click ("evolve_it");
  driver_expect_toast ("The seed is now");
  for (int i = 0; i < 4; i++)
    driver_keys ("ctrl+z");
  driver_act ("win.page", "evolve");
  assert_shows (mine);
}

static void test_what_has_no_widget (const void *name) {
  g_autoptr (EvoScene) stored = evo_scene_read_file (data_path (name), NULL);
  driver_open ("");
  driver_keys ("ctrl+o");
  driver_choose_file (data_path (name));
  driver_keys ("ctrl+s");
  driver_choose_file (scratch_path ("again.evolights"));
  g_autoptr (EvoScene) again = evo_scene_read_file (scratch_path ("again.evolights"), NULL);
  EVO_FOR_EACH_FIELD (field, stored)
    if (!evo_scene_has_default (stored, field) &&
        evo_scene_find_field (again, field->name) == field)
      g_assert_true (evo_field_equal (field, evo_scene_get_value (stored, field),
                                      evo_scene_get_value (again, field)));
  g_assert_true (again->chart == stored->chart);
}

static void test_export_starts_from_the_scene (void) {
  driver_open ("");
  output_of (
      "evolights-cli export -p 3 -n 2 --scale 40 --numbers --legend --caption Mine -o a.png");
  driver_keys ("ctrl+o");
  driver_choose_file (scratch_path ("a.png"));
  driver_keys ("ctrl+e");
  driver_click ("save");
  driver_choose_file (scratch_path ("b.png"));
  assert_same_pixels ("a.png", "b.png");
}

static void test_stencil_of_a_chase (void) {
  static const char *const options = "-p 3 --chase 1 --region -4,0,9,5 --stencil box --lights";
  driver_open ("");
  driver_show (options);
  driver_settle ();
  g_autoptr (EvoGrid) seen = driver_see_cells (driver_find ("canvas"), &(EvoRect){-4, 0, 9, 5});
  assert_grid (seen,
               output_of ("evolights-cli grid %s | tr ' ' , | paste -sd/ | tr -d '\\n'", options));
}

static void test_quick_clicks_on_a_large_seed (void) {
  g_autoptr (EvoGrid) seed = evo_grid_new (EVO_MAX_GRID_SIDE, EVO_MAX_GRID_SIDE);
  driver_open ("-p 101 -n 0");
  evo_edit_take_seed (driver_document (), seed, 101, NULL, EVO_WRAP_NONE);
  driver_settle ();
  EvoCanvas *cells = driver_find ("seed/cells");
  evo_canvas_go_to (cells, &(EvoPoint){9, 9});
  driver_settle ();
  xdo ("%s click --repeat 20 --delay 0 1", driver_move_to_cell (cells, 9, 9));
  g_assert_cmpuint (evo_grid_get (driver_seed (), 9, 9), ==, 20);
}

static void test_colours_outlast_a_palette (void) {
  driver_open ("-p 3 -n 1 --palette night,2=#00ff00");
  g_autoptr (EvoScene) mine = evo_scene_ref (driver_scene ());
  const guint night = gtk_drop_down_get_selected (driver_find ("schemes"));
  choose_palette ();
  gtk_drop_down_set_selected (driver_find ("schemes"), night);
  assert_shows (mine);
}

static void do_more_while_saving (const char *arguments) {
  driver_open (arguments);
  driver_hurry (TRUE);
  driver_act ("save.cells", "rle");
  driver_choose_file (scratch_path ("cells.rle"));
  WAIT_FOR (count_scratch_files () == 1);
  driver_act ("save.copy-command", NULL);
  g_free (driver_read_clipboard ());
  driver_paste ("1,1/0,1");
  WAIT_FOR (driver_seed () != NULL);
}

static void test_a_save_runs_to_its_end (void) {
  do_more_while_saving ("-p 3 -n 8");
  WAIT_FOR (!evo_workers_are_saving ());
  output_of ("evolights-cli grid -p 3 -n 8 --format rle | cmp - cells.rle");
}

/* The file would be 600 MB. */
static void test_quitting_asks (void) {
  do_more_while_saving ("-p 3 -n 9");
  driver_keys ("ctrl+q");
  WAIT_FOR (ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  driver_keys ("Return");
  WAIT_FOR (driver_top_window () == driver_window ());
  g_assert_true (evo_workers_are_saving ());

  driver_keys ("ctrl+q");
  WAIT_FOR (ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (driver_top_window ()), "stop");
  WAIT_FOR (driver_window () == NULL && !evo_workers_are_running ());
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

static void test_a_failed_autosave_is_told (void) {
  driver_open ("");
  driver_close ();
  output_of ("rm -rf ~/.local/state/evolights && touch ~/.local/state/evolights");
  driver_restart ();
  driver_enter ("steps/field", "2");
  driver_expect_toast ("annot");
}

static EvoPattern *build_block (const EvoScene *scene, EvoProgress *progress) {
  g_autoptr (EvoGrid) block = grid_from ("1,2/2,1");
  return evo_grid_to_pattern (block, scene->modulus);
}

static void test_a_kind_without_controls (void) {
  static const EvoField no_fields[] = {{NULL}};
  static const EvoKind block = {"block", .size = 1, .fields = no_fields, .build = build_block};
  evo_kinds_add (&block);
  driver_open ("-p 3");
  evo_edit_set_kind (driver_document (), &block);
  driver_expect ("headline", "12 lights");
  g_assert_null (driver_lookup ("notation"));
  g_autoptr (EvoGrid) seen = driver_see_cells (driver_find ("canvas"), &(EvoRect){0, 0, 2, 2});
  assert_grid (seen, "1,2/2,1");
  driver_keys ("ctrl+m");
  driver_expect ("notation", "Evo");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/history/across-pages", test_across_pages);
  g_test_add_func ("/history/lesson-and-sending", test_lesson_and_sending);
  g_test_add_data_func ("/history/no-widget/steps", "stored/1-steps.evolights",
                        test_what_has_no_widget);
  g_test_add_data_func ("/history/no-widget/hasse", "stored/1-hasse.evolights",
                        test_what_has_no_widget);
  g_test_add_func ("/history/export-starts-from-the-scene", test_export_starts_from_the_scene);
  g_test_add_func ("/history/stencil-of-a-chase", test_stencil_of_a_chase);
  g_test_add_func ("/history/quick-clicks-on-a-large-seed", test_quick_clicks_on_a_large_seed);
  g_test_add_func ("/history/colours-outlast-a-palette", test_colours_outlast_a_palette);
  g_test_add_func ("/history/a-save-runs-to-its-end", test_a_save_runs_to_its_end);
  g_test_add_func ("/history/quitting-asks", test_quitting_asks);
  g_test_add_func ("/history/a-failed-autosave-is-told", test_a_failed_autosave_is_told);
  g_test_add_func ("/history/a-kind-without-controls", test_a_kind_without_controls);
  return g_test_run ();
}
