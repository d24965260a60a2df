#include "scene/collection/evo-my-scenes.h"
#include "scene/collection/evo-tour.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"
#include "support/scenes.h"

static EvoMyScenes *open_folder (unsigned *failures) {
  EvoMyScenes *scenes = evo_my_scenes_new (scratch_path ("mine"));
  g_signal_connect_swapped (scenes, "failed", G_CALLBACK (count_call), failures);
  evo_my_scenes_read (scenes);
  return scenes;
}

static EvoCollection *collection_of (EvoMyScenes *scenes) {
  wait_for_workers ();
  return evo_my_scenes_get_collection (scenes);
}

static const EvoEntry *entry_of (EvoMyScenes *scenes, size_t index) {
  return &collection_of (scenes)->entries[index];
}

static void add (EvoMyScenes *scenes, const char *title) {
  g_autoptr (EvoScene) scene = scene_from ("-p 3 -n 2");
  scene->title = g_strdup (title);
  evo_my_scenes_add (scenes, scene);
}

static void assert_titles (EvoMyScenes *scenes, const char *expected) {
  g_autoptr (GString) titles = g_string_new (NULL);
  for (size_t i = 0; i < collection_of (scenes)->count; i++)
    g_string_append_printf (titles, "%s%s", i > 0 ? " " : "", entry_of (scenes, i)->title);
  g_assert_cmpstr (titles->str, ==, expected);
}

static void test_changes_are_undone (void) {
  unsigned failures = 0;
  g_autoptr (EvoMyScenes) scenes = open_folder (&failures);
  assert_titles (scenes, "");
  g_assert_cmpuint (count_scratch_files (), ==, 0);
  add (scenes, "a");
  add (scenes, "b");
  add (scenes, "c");
  evo_my_scenes_move (scenes, entry_of (scenes, 0), -1);
  evo_my_scenes_move (scenes, entry_of (scenes, 2), 1);
  evo_my_scenes_move (scenes, entry_of (scenes, 2), -1);
  evo_my_scenes_caption (scenes, entry_of (scenes, 0), "<é>", "two\nlines");
  evo_my_scenes_delete (scenes, entry_of (scenes, 1));
  assert_titles (scenes, "<é> b");
  g_autoptr (EvoScene) saved = evo_scene_read_file (scratch_path ("mine/0001.evolights"), NULL);
  g_assert_cmpstr (saved->note, ==, "two\nlines");

  static const char *const earlier[] = {"<é> c b", "a c b", "a b c", "a b", "a", ""};
  for (size_t i = 0; i < G_N_ELEMENTS (earlier); i++) {
    g_assert_true (evo_my_scenes_can_undo (scenes));
    evo_my_scenes_undo (scenes);
    assert_titles (scenes, earlier[i]);
  }
  g_assert_false (evo_my_scenes_can_undo (scenes));
  g_assert_cmpuint (failures, ==, 0);
}

static void test_another_window_loses_nothing (void) {
  unsigned failures = 0;
  g_autoptr (EvoMyScenes) first = open_folder (&failures), second = open_folder (&failures);
  add (first, "a");
  evo_my_scenes_delete (first, entry_of (first, 0));
  assert_titles (first, "");
  g_autoptr (GFile) deleted = g_file_new_for_path (scratch_path ("mine/deleted"));
  g_autoptr (EvoCollection) kept = evo_collection_read_own (deleted);
  g_assert_cmpuint (kept->count, ==, 1);
  g_assert_cmpstr (kept->entries[0].title, ==, "a");
  add (second, "b");
  assert_titles (second, "b");
  evo_my_scenes_undo (first);
  assert_titles (first, "b");
  evo_my_scenes_caption (second, entry_of (second, 0), "c", "");
  evo_my_scenes_delete (first, entry_of (first, 0));
  assert_titles (first, "c");
  g_assert_cmpuint (failures, ==, 2);
}

static void test_moving_changes_no_scene (void) {
  unsigned failures = 0;
  g_autoptr (EvoMyScenes) scenes = open_folder (&failures);
  add (scenes, "a");
  add (scenes, "b");
  add (scenes, "c");
  wait_for_workers ();
  output_of ("mv mine/0002.evolights \"mine/B; 100%% $(printf '\\351').evolights\"");
  evo_my_scenes_read (scenes);
  const char *before = output_of ("cat mine/*.evolights");
  evo_my_scenes_move (scenes, entry_of (scenes, 2), -1);
  evo_my_scenes_move (scenes, entry_of (scenes, 1), -1);
  assert_titles (scenes, "b a c");
  g_assert_cmpstr (output_of ("cat mine/*.evolights"), ==, before);

  evo_my_scenes_move (scenes, entry_of (scenes, 2), -1);
  evo_my_scenes_delete (scenes, entry_of (scenes, 1));
  add (scenes, "d");
  assert_titles (scenes, "b a d");
  g_assert_cmpuint (failures, ==, 0);

  write_scratch_file ("mine/order.ini", "[Order]\nversion=2\n");
  evo_my_scenes_move (scenes, entry_of (scenes, 0), 1);
  assert_titles (scenes, "a d b");
  g_assert_cmpuint (failures, ==, 1);
}

/* The first folder is as version 0.2.0 left it, and the order is the first version of that file. */
static void test_stored_folder (void) {
  unsigned failures = 0;
  output_of ("cp -r '%s' mine && chmod -R u+w mine", data_path ("stored/1-my-scenes"));
  g_autoptr (EvoMyScenes) scenes = open_folder (&failures);
  assert_titles (scenes, "A quilt Stray click Scene 3 Scene 4");
  for (size_t i = 0; i < 4; i++) {
    const EvoEntry *entry = entry_of (scenes, i);
    g_autofree char *written = evo_scene_to_text (entry->scene, NULL);
    assert_same_keys (written,
                      output_of ("sed 's/^style=quilt$/&\\nholes=true/' mine/%s", entry->name));
  }
  output_of ("cp '%s' mine/order.ini", data_path ("stored/1-order.ini"));
  evo_my_scenes_read (scenes);
  assert_titles (scenes, "Stray click Scene 2 A quilt Scene 4");
}

static void test_damaged_file_is_passed_over (void) {
  unsigned failures = 0;
  g_autoptr (EvoMyScenes) scenes = open_folder (&failures);
  add (scenes, "a");
  wait_for_workers ();
  write_scratch_file ("mine/0002.evolights", "[Evolights]\nversion=1\n");
  add (scenes, "b");
  assert_contains (entry_of (scenes, 1)->note, "cut short");

  g_autoptr (EvoDocument) document = evo_document_new ();
  g_autoptr (EvoTour) tour = evo_tour_new (document);
  evo_tour_open (tour, collection_of (scenes), 0);
  evo_tour_move (tour, 1);
  g_assert_cmpstr (evo_document_get_scene (document, EVO_PAGE_EVOLVE)->title, ==, "b");
  evo_my_scenes_delete (scenes, entry_of (scenes, 1));
  evo_tour_follow_own (tour, collection_of (scenes));
  assert_titles (scenes, "a b");
  g_assert_cmpuint (evo_tour_get_place (tour)->index, ==, 1);
  g_assert_cmpuint (failures, ==, 0);
}

static void test_tour_outlasts_a_caption (void) {
  unsigned failures = 0;
  g_autoptr (EvoMyScenes) scenes = open_folder (&failures);
  g_autoptr (EvoDocument) document = evo_document_new ();
  g_autoptr (EvoTour) tour = evo_tour_new (document);
  add (scenes, "a");
  add (scenes, "b");
  evo_tour_open (tour, collection_of (scenes), 1);
  evo_my_scenes_caption (scenes, entry_of (scenes, 1), "c", "");
  evo_tour_follow_own (tour, collection_of (scenes));
  g_assert_true (evo_tour_get_place (tour)->collection == collection_of (scenes));
  g_assert_cmpuint (evo_tour_get_place (tour)->index, ==, 1);
  evo_my_scenes_delete (scenes, entry_of (scenes, 1));
  evo_tour_follow_own (tour, collection_of (scenes));
  g_assert_null (evo_tour_get_place (tour)->collection);
}

static void test_folder_cannot_be_made (void) {
  unsigned failures = 0;
  write_scratch_file ("mine", "a file");
  g_autoptr (EvoMyScenes) scenes = open_folder (&failures);
  add (scenes, "a");
  assert_titles (scenes, "");
  g_assert_cmpuint (failures, ==, 1);
  g_assert_false (evo_my_scenes_can_undo (scenes));
}

static void assert_names (EvoMyScenes *scenes, const char *chosen, const char *all) {
  g_assert_cmpstr (collection_of (scenes)->title, ==, chosen);
  g_autofree char *names = g_strjoinv ("|", (char **) evo_my_scenes_get_names (scenes));
  g_assert_cmpstr (names, ==, all);
}

static void test_named_collections (void) {
  unsigned failures = 0;
  g_autoptr (EvoMyScenes) scenes = open_folder (&failures);
  add (scenes, "a");
  evo_my_scenes_create (scenes, " ../é ");
  add (scenes, "b");
  assert_titles (scenes, "b");
  evo_my_scenes_create (scenes, "..");
  assert_titles (scenes, "");
  evo_my_scenes_create (scenes, "../é");
  evo_my_scenes_rename (scenes, " ");
  evo_my_scenes_rename (scenes, "z");
  assert_names (scenes, "z", "../é|z");
  g_assert_cmpuint (failures, ==, 2);
  evo_my_scenes_choose (scenes, "../é");
  wait_for_workers ();

  g_autoptr (EvoMyScenes) later = open_folder (&failures);
  assert_titles (later, "b");
  evo_my_scenes_remove (later);
  assert_names (later, NULL, "z");
  assert_titles (later, "a");
  assert_contains (output_of ("cat mine/deleted/*/*/0001.evolights"), "title=b");
  evo_my_scenes_rename (later, "first");
  assert_names (later, "first", "first|z");
  assert_titles (later, "a");
}

static void test_import_keeps_one_copy (void) {
  unsigned failures = 0;
  g_autoptr (EvoMyScenes) scenes = open_folder (&failures);
  g_auto (EvoSceneList) list = {0};
  g_assert_true (evo_scene_list_read_file (&list, data_path ("stored/1-page.html"), NULL));
  evo_my_scenes_import (scenes, &list);
  evo_my_scenes_import (scenes, &list);
  assert_names (scenes, "Stored", "Stored");
  add (scenes, "mine");
  evo_my_scenes_import (scenes, &list);
  assert_names (scenes, "Stored (2)", "Stored|Stored (2)");
  assert_titles (scenes, "Five Power é");
  output_of ("cp '%s' mine/collections.ini", data_path ("stored/1-collections.ini"));
  g_autoptr (EvoMyScenes) later = open_folder (&failures);
  assert_titles (later, "Five Power é mine");
  g_assert_cmpuint (failures, ==, 0);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/my-scenes/changes-are-undone", test_changes_are_undone);
  g_test_add_func ("/my-scenes/another-window-loses-nothing", test_another_window_loses_nothing);
  g_test_add_func ("/my-scenes/moving-changes-no-scene", test_moving_changes_no_scene);
  g_test_add_func ("/my-scenes/stored-folder", test_stored_folder);
  g_test_add_func ("/my-scenes/damaged-file-is-passed-over", test_damaged_file_is_passed_over);
  g_test_add_func ("/my-scenes/tour-outlasts-a-caption", test_tour_outlasts_a_caption);
  g_test_add_func ("/my-scenes/folder-cannot-be-made", test_folder_cannot_be_made);
  g_test_add_func ("/my-scenes/named-collections", test_named_collections);
  g_test_add_func ("/my-scenes/import-keeps-one-copy", test_import_keeps_one_copy);
  return g_test_run ();
}
