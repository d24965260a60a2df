/* The saved state, with no display. A Run stands for one start of the program. */
#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-pattern.h"
#include "scene/document/evo-autosave.h"
#include "scene/document/evo-recent.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/board/evo-kind-board.h"
#include "scene/kinds/puzzle/evo-puzzle-edits.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"
#include "support/scenes.h"

typedef struct {
  EvoDocument *document;
  EvoAutosave *autosave;
  GString *failures; /* a line for each */
} Run;

static void note_failure (GString *failures, const char *message) {
  g_string_append_printf (failures, "%s\n", message);
}

static void free_string (void *string) {
  g_string_free (string, TRUE);
}

static Run start_with (EvoDocument *document) {
  Run run = {document, .failures = g_string_new (NULL)};
  run.autosave = evo_autosave_new (run.document, scratch_path ("state"));
  g_signal_connect_swapped (run.autosave, "failed", G_CALLBACK (note_failure), run.failures);
  g_test_queue_destroy (free_string, run.failures);
  return run;
}

static Run start_restoring (void) {
  return start_with (document_with_empty_board ());
}

static Run start (void) {
  const Run run = start_restoring ();
  wait_for_workers ();
  return run;
}

static void quit (Run run) {
  evo_autosave_finish (run.autosave);
  wait_for_workers ();
  g_object_unref (run.document);
}

static void wait_for_file (const char *name) {
  while (!g_file_test (scratch_path (name), G_FILE_TEST_EXISTS))
    g_main_context_iteration (NULL, TRUE);
  wait_for_workers ();
}

static const EvoScene *board_of (Run run) {
  return evo_document_get_scene (run.document, EVO_PAGE_BOARD);
}

static uint64_t count_clicks (Run run) {
  return evo_sparse_grid_count (evo_scene_as_board (board_of (run))->board.clicks);
}

static void click_row (Run run, slong y, slong count) {
  for (slong x = 0; x < count; x++)
    evo_edit_click (run.document, x, y, 1);
}

static void assert_clicks_come_back (uint64_t count) {
  const Run run = start ();
  g_assert_cmpuint (count_clicks (run), ==, count);
  quit (run);
}

/* A file that is written again gets another inode. */
static const char *list_files (void) {
  return output_of ("stat -c '%%n %%i %%y' state/*");
}

static void test_no_change_writes_nothing (void) {
  quit (start ());
  g_assert_cmpuint (count_scratch_files (), ==, 0);
  const Run first = start ();
  click_row (first, 0, 3);
  wait_for_file ("state/board.evolights");
  const Run second = start ();
  g_assert_cmpuint (count_clicks (second), ==, 3);
  click_row (first, 1, 3);
  quit (first);
  const char *before = list_files ();
  quit (second);
  g_assert_cmpstr (list_files (), ==, before);
  assert_clicks_come_back (6);
}

static void test_a_hidden_page_is_saved (void) {
  const Run run = start ();
  g_autoptr (EvoPattern) pattern = evo_evolution_new_single (3, 1, 2);
  evo_document_turn_to (run.document, EVO_PAGE_BOARD);
  evo_edit_trace (run.document, pattern, 0, 0, EVO_WRAP_NONE);
  evo_document_turn_to (run.document, EVO_PAGE_CURVE);
  for (int i = 0; i < 10; i++)
    evo_edit_play (run.document, 3);
  wait_for_workers ();
  g_autoptr (EvoScene) played = evo_scene_ref (board_of (run));
  quit (run);
  const Run next = start ();
  assert_same_scene (board_of (next), played);
  g_assert_cmpint (evo_document_get_page (next.document), ==, EVO_PAGE_CURVE);
  quit (next);
}

static void test_quitting_waits_for_edits (void) {
  const Run run = start ();
  g_autoptr (EvoPattern) stamp = evo_evolution_new_single (3, 1, 1);
  evo_edit_stamp (run.document, stamp);
  click_row (run, 9, 2);
  quit (run);
  assert_clicks_come_back (13 + 2);
}

static void test_an_edit_while_restoring_loses_neither (void) {
  const Run first = start ();
  click_row (first, 0, 3);
  quit (first);
  const Run next = start_restoring ();
  g_assert_true (evo_worker_is_busy (evo_autosave_get_reader (next.autosave)));
  click_row (next, 5, 1);
  wait_for_workers ();
  g_assert_cmpuint (count_clicks (next), ==, 1);
  evo_document_undo (next.document);
  g_assert_cmpuint (count_clicks (next), ==, 3);
  quit (next);
}

static void test_the_camera_is_saved_without_the_board (void) {
  const Run run = start ();
  EvoView view = EVO_VIEW_INIT;
  view.width = view.height = 100;
  view.camera.zoom = 77;
  click_row (run, 0, 3);
  wait_for_file ("state/board.evolights");
  const char *before = list_files ();
  evo_document_move_camera (run.document, EVO_PAGE_BOARD, &view);
  wait_for_file ("state/board-camera.evolights");
  g_autoptr (EvoScene) moved = evo_scene_ref (board_of (run));
  quit (run);
  assert_contains (list_files (), before);
  const Run next = start ();
  assert_same_scene (board_of (next), moved);
  quit (next);
}

static void assert_said_once (Run run, const char *words) {
  assert_contains (run.failures->str, words);
  g_assert_true (strchr (run.failures->str, '\n') == run.failures->str + run.failures->len - 1);
}

static void wait_for_failure (Run run) {
  while (run.failures->len == 0)
    g_main_context_iteration (NULL, TRUE);
  wait_for_workers ();
}

static void test_a_failure_is_said_once (void) {
  output_of ("touch state");
  const Run run = start ();
  click_row (run, 0, 1);
  evo_edit_press (run.document, 0, 1);
  wait_for_failure (run);
  click_row (run, 1, 1);
  quit (run);
  assert_said_once (run, "not being kept");
}

static void test_a_failure_is_tried_again (void) {
  output_of ("touch state");
  const Run run = start ();
  click_row (run, 0, 2);
  wait_for_failure (run);
  output_of ("rm state");
  quit (run);
  assert_clicks_come_back (2);
}

static void test_a_later_failure_is_said_too (void) {
  output_of ("touch state");
  const Run run = start ();
  click_row (run, 0, 1);
  wait_for_failure (run);
  output_of ("rm state");
  click_row (run, 1, 1);
  wait_for_file ("state/board.evolights");
  g_string_truncate (run.failures, 0);
  output_of ("rm -r state && touch state");
  click_row (run, 2, 1);
  quit (run);
  assert_said_once (run, "not being kept");
}

static void test_a_board_too_large_to_save_is_said (void) {
  const Run run = start ();
  g_autoptr (EvoScene) scene = evo_scene_copy (board_of (run));
  EvoSparseGrid **owed = &evo_scene_as_board (scene)->board.owed;
  for (slong block = 0; block <= 20000; block++)
    evo_sparse_grid_add (owed, &(EvoPatch){64 * block, 0, 1, 1, &(EvoCell){1}, 1}, 1, 3);
  evo_edit_open (run.document, scene);
  wait_for_failure (run);

  /* Recent cannot hold it either, and that must not hold up the page. */
  g_autoptr (EvoScene) small = evo_scene_copy (scene);
  g_clear_pointer (&evo_scene_as_board (small)->board.owed, evo_sparse_grid_unref);
  evo_edit_open (run.document, small);
  click_row (run, 0, 2);
  quit (run);
  assert_said_once (run, "20000 blocks");
  assert_clicks_come_back (2);
}

static void test_an_unreadable_file_is_put_aside (void) {
  output_of ("mkdir state && echo precious >state/board.evolights");
  const Run run = start ();
  click_row (run, 0, 1);
  quit (run);
  assert_said_once (run, "board-unread");
  output_of ("echo dear >state/board.evolights");
  const Run next = start ();
  output_of ("echo valued >state/board.evolights");
  click_row (next, 0, 1);
  quit (next);
  g_assert_cmpstr (output_of ("cat state/board-unread.evolights state/board-unread-[23].evolights"),
                   ==, "precious\ndear\nvalued\n");
  assert_clicks_come_back (1);
}

/* How many cells are clicked in each scene under Recent, newest first. */
static void assert_recent (const char *expected) {
  gboolean has_older = TRUE;
  g_autoptr (GArray) recent = evo_recent_read (scratch_path ("state"), 0, 100, &has_older);
  g_autoptr (GString) counts = g_string_new (NULL);
  for (guint i = 0; i < recent->len; i++)
    g_string_append_printf (
        counts, "%s%" G_GUINT64_FORMAT, i > 0 ? " " : "",
        evo_sparse_grid_count (
            evo_scene_as_board (g_array_index (recent, EvoRecentScene, i).scene)->board.clicks));
  g_assert_cmpstr (counts->str, ==, expected);
  g_assert_false (has_older);
}

static EvoScene *board_with_clicks (slong count) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  click_row ((Run){.document = document}, 20, count);
  return evo_scene_ref (evo_document_get_scene (document, EVO_PAGE_BOARD));
}

static void open_board (Run run, slong clicks) {
  g_autoptr (EvoScene) scene = board_with_clicks (clicks);
  evo_edit_open (run.document, scene);
}

static void visit_board (Run run, slong clicks) {
  g_autoptr (EvoScene) scene = board_with_clicks (clicks);
  evo_edit_visit (run.document, scene);
}

static void flush (Run run) {
  evo_autosave_flush (run.autosave);
  wait_for_workers ();
}

static void test_replaced_scenes_are_recent (void) {
  const Run first = start ();
  click_row (first, 0, 3);
  open_board (first, 4);
  open_board (first, 5);
  open_board (first, 4);
  open_board (first, 6);
  quit (first);
  assert_recent ("4 5 3");

  const Run with_options = start_with (evo_document_new ());
  open_board (with_options, 7);
  quit (with_options);
  assert_recent ("6 4 5 3");
  assert_clicks_come_back (7);

  gboolean has_older = FALSE;
  g_autoptr (GArray) middle = evo_recent_read (scratch_path ("state"), 1, 2, &has_older);
  g_assert_true (middle->len == 2 && has_older);
  g_assert_true (evo_recent_clear (scratch_path ("state"), NULL));
  assert_recent ("");
  assert_clicks_come_back (7);
}

static void test_stored_recent (void) {
  gboolean has_older = TRUE;
  g_autoptr (GArray) recent = evo_recent_read (data_path ("stored/2-recent"), 0, 9, &has_older);
  g_autoptr (EvoScene) board = stored_scene ("stored/1-board.evolights");
  g_assert_cmpuint (recent->len, ==, 1);
  assert_same_scene (g_array_index (recent, EvoRecentScene, 0).scene, board);
  g_assert_cmpint (g_date_time_get_hour (g_array_index (recent, EvoRecentScene, 0).time), ==, 13);
}

static void test_two_windows_lose_neither (void) {
  const Run first = start (), second = start ();
  click_row (first, 0, 3);
  flush (first);
  click_row (first, 1, 1);
  click_row (second, 0, 5);
  quit (first);
  quit (second);
  assert_clicks_come_back (5);
  assert_recent ("4");
}

static void test_a_window_that_only_looks_changes_nothing (void) {
  const Run first = start (), second = start ();
  EvoView view = EVO_VIEW_INIT;
  view.width = view.height = 100;
  click_row (first, 0, 3);
  quit (first);
  const char *before = list_files ();
  evo_document_move_camera (second.document, EVO_PAGE_BOARD, &view);
  quit (second);
  g_assert_cmpstr (list_files (), ==, before);
}

static void test_a_page_waits_until_recent_is_written (void) {
  const Run first = start ();
  click_row (first, 0, 3);
  flush (first);
  output_of ("touch state/recent");
  open_board (first, 4);
  flush (first);
  assert_said_once (first, "not being kept");
  assert_clicks_come_back (3);
  output_of ("rm state/recent");
  quit (first);
  assert_clicks_come_back (4);
  assert_recent ("3");
}

/* What is on the disk after each flush is what a crash would leave. */
static void test_a_visit_is_not_saved_as_the_page (void) {
  const Run run = start ();
  click_row (run, 0, 3);
  visit_board (run, 10);
  flush (run);
  assert_recent ("");
  for (slong row = 1; row <= 2; row++) {
    click_row (run, row, 1);
    flush (run);
  }
  assert_recent ("12");
  assert_clicks_come_back (3);
  click_row (run, 3, 1);
  visit_board (run, 20);
  click_row (run, 0, 1);
  quit (run);
  assert_recent ("21 13");

  const Run next = start_restoring ();
  g_assert_cmpint (evo_document_get_page (next.document), ==, EVO_PAGE_EVOLVE);
  visit_board (next, 30);
  click_row (next, 0, 1);
  flush (next);
  evo_document_end_visit (next.document, TRUE);
  quit (next);
  assert_recent ("3 21 13");
  assert_clicks_come_back (31);
}

static void test_a_newer_state_is_left_alone (void) {
  output_of ("mkdir state && echo 99 >state/version && echo precious >state/board.evolights");
  const char *before = list_files ();
  const Run run = start ();
  click_row (run, 0, 1);
  quit (run);
  assert_said_once (run, "newer Evolights");
  g_assert_cmpstr (list_files (), ==, before);
}

/* Each file of the sample is what some page holds, with the camera that was saved beside it. */
static void assert_restored (Run run, const char *sample, EvoPageId shown) {
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    g_autofree char *path = g_strdup_printf ("%s/%s.evolights", sample, evo_page_names[page]),
                    *camera =
                        g_strdup_printf ("%s/%s-camera.evolights", sample, evo_page_names[page]);
    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      continue;
    g_autoptr (EvoScene) stored = evo_scene_read_file (path, NULL),
                         framing = evo_scene_read_file (camera, NULL);
    g_autofree char *text = read_text (path), *written = evo_scene_to_text (stored, NULL);
    assert_same_keys (written, text);
    if (framing != NULL)
      evo_scene_copy_framing (stored, framing);
    assert_same_scene (evo_document_get_scene (run.document, evo_scene_get_page (stored)), stored);
  }
  g_assert_cmpint (evo_document_get_page (run.document), ==, shown);
  g_assert_cmpstr (run.failures->str, ==, "");
}

static void test_stored_states_open_whole (void) {
  static const struct {
    const char *name;
    EvoPageId shown;
  } samples[] = {{"stored/1-state-live-board", EVO_PAGE_BOARD},
                 {"stored/1-state-puzzle", EVO_PAGE_PUZZLE},
                 {"stored/" G_STRINGIFY (EVO_STATE_VERSION) "-state", EVO_PAGE_PUZZLE}};
  for (size_t i = 0; i < G_N_ELEMENTS (samples); i++) {
    const char *sample = data_path (samples[i].name);
    output_of ("rm -rf state && cp -r '%s' state && chmod -R u+w state", sample);
    for (int starts = 0; starts < 2; starts++) {
      const Run run = start ();
      assert_restored (run, sample, samples[i].shown);
      quit (run);
    }
  }
}

/* Version 1 kept the puzzle in the board's file, which the live board now writes. */
static void test_an_old_puzzle_outlasts_the_live_board (void) {
  output_of ("cp -r '%s' state && chmod -R u+w state", data_path ("stored/1-state-puzzle"));
  const Run first = start ();
  click_row (first, 0, 2);
  quit (first);
  const Run next = start ();
  g_autoptr (EvoScene) puzzle = stored_scene ("stored/1-state-puzzle/board.evolights");
  assert_same_scene (evo_document_get_scene (next.document, EVO_PAGE_PUZZLE), puzzle);
  g_assert_cmpuint (count_clicks (next), ==, 2);
  quit (next);
  g_assert_cmpstr (output_of ("cat state/version"), ==, G_STRINGIFY (EVO_STATE_VERSION));
}

/* As when someone has gone back to the first release, and played there. */
static void test_an_old_puzzle_spares_a_newer_one (void) {
  output_of ("cp -r '%s' state && chmod -R u+w state && evolights-cli solve --game 3x3-H0007 -o "
             "state/puzzle.evolights && cp state/puzzle.evolights newer.evolights",
             data_path ("stored/1-state-puzzle"));
  quit (start ());
  output_of ("cmp state/puzzle.evolights '%s' && cmp state/recent/*.evolights newer.evolights",
             data_path ("stored/1-state-puzzle/board.evolights"));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/autosave/no-change-writes-nothing", test_no_change_writes_nothing);
  g_test_add_func ("/autosave/a-hidden-page-is-saved", test_a_hidden_page_is_saved);
  g_test_add_func ("/autosave/quitting-waits-for-edits", test_quitting_waits_for_edits);
  g_test_add_func ("/autosave/an-edit-while-restoring-loses-neither",
                   test_an_edit_while_restoring_loses_neither);
  g_test_add_func ("/autosave/the-camera-is-saved-without-the-board",
                   test_the_camera_is_saved_without_the_board);
  g_test_add_func ("/autosave/a-failure-is-said-once", test_a_failure_is_said_once);
  g_test_add_func ("/autosave/a-failure-is-tried-again", test_a_failure_is_tried_again);
  g_test_add_func ("/autosave/a-board-too-large-to-save-is-said",
                   test_a_board_too_large_to_save_is_said);
  g_test_add_func ("/autosave/an-unreadable-file-is-put-aside",
                   test_an_unreadable_file_is_put_aside);
  g_test_add_func ("/autosave/replaced-scenes-are-recent", test_replaced_scenes_are_recent);
  g_test_add_func ("/autosave/stored-recent", test_stored_recent);
  g_test_add_func ("/autosave/two-windows-lose-neither", test_two_windows_lose_neither);
  g_test_add_func ("/autosave/a-window-that-only-looks-changes-nothing",
                   test_a_window_that_only_looks_changes_nothing);
  g_test_add_func ("/autosave/a-page-waits-until-recent-is-written",
                   test_a_page_waits_until_recent_is_written);
  g_test_add_func ("/autosave/a-visit-is-not-saved-as-the-page",
                   test_a_visit_is_not_saved_as_the_page);
  g_test_add_func ("/autosave/a-newer-state-is-left-alone", test_a_newer_state_is_left_alone);
  g_test_add_func ("/autosave/stored-states-open-whole", test_stored_states_open_whole);
  g_test_add_func ("/autosave/an-old-puzzle-outlasts-the-live-board",
                   test_an_old_puzzle_outlasts_the_live_board);
  g_test_add_func ("/autosave/a-later-failure-is-said-too", test_a_later_failure_is_said_too);
  g_test_add_func ("/autosave/an-old-puzzle-spares-a-newer-one",
                   test_an_old_puzzle_spares_a_newer_one);
  return g_test_run ();
}
