/* What the user has achieved: the file of records, the lessons' progress and the ladder. */
#include "compute/puzzle/evo-solution.h"
#include "scene/collection/evo-lesson-progress.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/puzzle/evo-ladder.h"
#include "support/scenes.h"

static EvoRecords *open_records (void) {
  return evo_records_new (scratch_path ("."));
}

static void test_version_1 (void) {
  g_autofree char *sample = read_text (data_path ("stored/1-records.ini"));
  g_autoptr (GFile) folder = g_file_new_for_path (EVO_SOURCE_DIR "/data/lessons");
  g_autoptr (EvoCollection) first = evo_collection_read_series (folder);
  write_scratch_file ("records.ini", sample);
  g_autoptr (EvoRecords) records = open_records ();
  g_assert_cmpint (evo_records_get (records, "Window", "width"), ==, 1000);
  g_assert_cmpuint (evo_lesson_count_done (records, first), ==, 2);
  g_assert_false (evo_lesson_is_open (records, first));
  g_assert_cmpuint (evo_lesson_get_place (records, first), ==, 1);
  g_assert_true (evo_lesson_is_open (records, first->sequel));
  for (size_t i = 0; i < first->sequel->count; i++) {
    g_assert_cmpuint (evo_lesson_count_done (records, first->sequel), ==, i);
    evo_lesson_progress_record (records, &(EvoTourPlace){first->sequel, i, .done = TRUE});
    evo_lesson_progress_record (records, &(EvoTourPlace){first->sequel, .index = 3});
  }
  g_assert_cmpuint (evo_lesson_get_place (records, first->sequel), ==, 3);
  g_assert_cmpint (evo_ladder_get_best (records, 1), ==, 4);
  g_assert_cmpint (evo_ladder_find_next (records, -1), ==, 2);
  wait_for_workers ();
}

static void test_two_windows (void) {
  g_autoptr (EvoRecords) one = open_records (), other = open_records ();
  evo_records_lower (one, "Best", "a", 5);
  evo_records_lower (one, "Best", "b", 9);
  wait_for_workers ();
  evo_records_lower (other, "Best", "a", 7);
  evo_records_lower (other, "Best", "c", 2);
  wait_for_workers ();
  g_autoptr (EvoRecords) later = open_records ();
  g_assert_cmpint (evo_records_get (later, "Best", "a"), ==, 5);
  g_assert_cmpint (evo_records_get (later, "Best", "b"), ==, 9);
  g_assert_cmpint (evo_records_get (later, "Best", "c"), ==, 2);
}

static void test_a_strange_file_is_left_alone (void) {
  static const char *const texts[] = {"[Records]\nversion=2\n[Best]\na=1\n", "rubbish"};
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    unsigned failures = 0;
    write_scratch_file ("records.ini", texts[i]);
    g_autoptr (EvoRecords) records = open_records ();
    g_signal_connect_swapped (records, "failed", G_CALLBACK (count_call), &failures);
    evo_records_set (records, "Best", "a", 3);
    evo_records_set (records, "Best", "b", 3);
    wait_for_workers ();
    g_autofree char *after = read_text (scratch_path ("records.ini"));
    g_assert_cmpstr (after, ==, texts[i]);
    g_assert_cmpuint (failures, ==, 1);
  }
}

/* Each par is proved, is met by making its clicks, and is no lower than the one before. */
static void test_ladder (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  g_autoptr (EvoRecords) records = open_records ();
  uint64_t last_par = 1;
  for (int level = 0; level < EVO_LEVELS; level++) {
    g_assert_cmpint (evo_ladder_find_next (records, -1), ==, level);
    evo_edit_open_level (document, level);
    wait_for_workers ();
    g_autoptr (EvoScene) scene =
        evo_scene_copy (evo_document_get_scene (document, EVO_PAGE_PUZZLE));
    EvoPuzzle *puzzle = evo_scene_get_puzzle (scene);
    g_autoptr (EvoSolution) solution = evo_solution_new (puzzle, NULL, NULL);
    g_assert_cmpint (evo_ladder_find (scene), ==, level);
    g_assert_true (solution->fewest.minimal);
    g_assert_cmpuint (solution->fewest.presses, >=, last_par);
    last_par = solution->fewest.presses;
    for (size_t cell = 0; cell < solution->clicks->rows * solution->clicks->columns; cell++)
      for (EvoCell time = 0; time < solution->clicks->cells[cell]; time++) {
        evo_ladder_record (records, scene);
        evo_puzzle_press (puzzle, cell, 1);
      }
    g_assert_cmpint (evo_ladder_get_best (records, level), ==, 0);
    evo_ladder_record (records, scene);
    g_assert_cmpuint (evo_ladder_get_best (records, level), ==, last_par);
  }
  wait_for_workers ();
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/records/version-1", test_version_1);
  g_test_add_func ("/records/two-windows", test_two_windows);
  g_test_add_func ("/records/a-strange-file-is-left-alone", test_a_strange_file_is_left_alone);
  g_test_add_func ("/records/ladder", test_ladder);
  return g_test_run ();
}
