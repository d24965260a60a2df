/* A lesson or the gallery leaves each page as the user left it. */
#include "compute/evolution/evo-evolution.h"
#include "scene/collection/evo-tour.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/curve/evo-curve-edits.h"
#include "scene/kinds/evolve/evo-evolve-edits.h"
#include "scene/kinds/evolve/evo-kind-power.h"
#include "scene/kinds/evolve/evo-kind-steps.h"
#include "support/scenes.h"

/* The captions mark the work: those of the scenes that were replaced are listed here. */
static void note_replaced (GString *captions, EvoPageId page, const EvoScene *scene) {
  g_string_append_printf (captions, "%s;", scene->caption != NULL ? scene->caption : "");
}

static void free_string (void *string) {
  g_string_free (string, TRUE);
}

static GString *watch_replaced (EvoDocument *document) {
  GString *captions = g_string_new (NULL);
  g_signal_connect_swapped (document, "replaced", G_CALLBACK (note_replaced), captions);
  g_test_queue_destroy (free_string, captions);
  return captions;
}

static void mark (EvoDocument *document, EvoPageId page, const char *caption) {
  evo_document_begin_gesture (document);
  evo_edit_set_text (document, page, "caption", caption);
}

static const char *mark_of (EvoDocument *document, EvoPageId page) {
  return evo_document_get_scene (document, page)->caption;
}

static void visit (EvoDocument *document, const char *options) {
  g_autoptr (EvoScene) scene = scene_from (options);
  evo_edit_visit (document, scene);
}

static EvoCollection *read_lessons (void) {
  g_autoptr (GFile) folder = g_file_new_for_path (EVO_SOURCE_DIR "/data/lessons");
  return evo_collection_read_series (folder);
}

static void test_every_lesson_leaves_no_trace (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  g_autoptr (EvoTour) tour = evo_tour_new (document);
  g_autoptr (EvoCollection) lessons = read_lessons ();
  const GString *replaced = watch_replaced (document);
  EvoScene *own[EVO_PAGE_COUNT];
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    mark (document, page, evo_page_names[page]);
    own[page] = evo_scene_ref (evo_document_get_scene (document, page));
  }
  evo_document_turn_to (document, EVO_PAGE_QUIET);
  for (evo_tour_open (tour, lessons, 0); evo_tour_can_move (tour, 1);)
    evo_tour_move (tour, 1);
  g_assert_null (mark_of (document, EVO_PAGE_BOARD));
  g_assert_false (evo_tour_stop (tour, FALSE));
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    assert_same_scene (evo_document_get_scene (document, page), own[page]);
    evo_scene_unref (own[page]);
  }
  g_assert_cmpint (evo_document_get_page (document), ==, EVO_PAGE_QUIET);
  g_assert_cmpstr (replaced->str, ==, "");
  evo_document_undo (document);
  g_assert_null (mark_of (document, EVO_PAGE_PUZZLE));
  g_assert_cmpstr (mark_of (document, EVO_PAGE_BOARD), ==, "board");
  wait_for_workers ();
}

static void test_keeping (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  const GString *replaced = watch_replaced (document);
  mark (document, EVO_PAGE_EVOLVE, "mine");
  mark (document, EVO_PAGE_CURVE, "wave");
  visit (document, "-p 7 --curve 3,6");
  visit (document, "-p 11 -n 2");
  evo_document_end_visit (document, TRUE);
  g_assert_cmpuint (evo_document_get_scene (document, EVO_PAGE_EVOLVE)->modulus, ==, 11);
  g_assert_cmpstr (mark_of (document, EVO_PAGE_CURVE), ==, "wave");
  g_assert_cmpstr (replaced->str, ==, "mine;");
  evo_document_undo (document);
  g_assert_cmpstr (mark_of (document, EVO_PAGE_EVOLVE), ==, "mine");
  g_assert_false (evo_document_is_lent (document, EVO_PAGE_EVOLVE));
}

static void test_undo_stays_with_the_note (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  gboolean can_undo = TRUE;
  visit (document, "-p 7 -n 1");
  visit (document, "-p 11 -n 2");
  mark (document, EVO_PAGE_EVOLVE, "tried");
  evo_document_undo (document);
  g_assert_null (mark_of (document, EVO_PAGE_EVOLVE));
  evo_document_undo (document);
  g_object_get (document, "can-undo", &can_undo, NULL);
  g_assert_false (can_undo);
  g_assert_cmpuint (evo_document_get_scene (document, EVO_PAGE_EVOLVE)->modulus, ==, 11);
}

static void test_work_in_a_visit_is_put_away (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  const GString *replaced = watch_replaced (document);
  visit (document, "-p 11 -n 2");
  mark (document, EVO_PAGE_EVOLVE, "first");
  visit (document, "-p 13 -n 2");
  mark (document, EVO_PAGE_EVOLVE, "second");
  mark (document, EVO_PAGE_PUZZLE, "not visited");
  g_assert_true (evo_document_end_visit (document, FALSE));
  g_assert_cmpstr (replaced->str, ==, "first;second;");
  g_assert_cmpstr (mark_of (document, EVO_PAGE_PUZZLE), ==, "not visited");
}

/* As "Evolve It" does in a lesson on another page. */
static void test_cells_sent_in_a_visit_only_borrow (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  g_autoptr (EvoGrid) seed = evo_grid_new (2, 2);
  GString *replaced = watch_replaced (document);
  mark (document, EVO_PAGE_EVOLVE, "mine");
  g_autoptr (EvoScene) own = evo_scene_ref (evo_document_get_scene (document, EVO_PAGE_EVOLVE));
  visit (document, "-p 7 --curve 3,6");
  evo_edit_take_seed (document, seed, 3, NULL, EVO_WRAP_NONE);
  evo_document_end_visit (document, FALSE);
  assert_same_scene (evo_document_get_scene (document, EVO_PAGE_EVOLVE), own);
  g_string_truncate (replaced, 0);
  evo_edit_take_seed (document, seed, 3, NULL, EVO_WRAP_NONE);
  g_assert_cmpstr (replaced->str, ==, "mine;");
}

static void test_an_opened_file_outlasts_the_visit (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  g_autoptr (EvoScene) file = scene_from ("-p 5 -n 1 --caption file");
  const GString *replaced = watch_replaced (document);
  mark (document, EVO_PAGE_EVOLVE, "mine");
  visit (document, "-p 11 -n 2");
  evo_edit_open (document, file);
  visit (document, "-p 13 -n 2");
  evo_document_end_visit (document, FALSE);
  g_assert_cmpstr (mark_of (document, EVO_PAGE_EVOLVE), ==, "file");
  g_assert_cmpstr (replaced->str, ==, "mine;");
}

static void test_adding_up_every_wave_keeps_the_chosen (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  const GString *replaced = watch_replaced (document);
  mark (document, EVO_PAGE_CURVE, "mine");
  evo_edit_sum_all (document, TRUE);
  wait_for_workers ();
  g_assert_cmpstr (replaced->str, ==, "mine;");
}

static void test_the_last_power_is_the_users (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  g_autoptr (EvoScene) power = scene_from ("-p 3 --power 17");
  evo_edit_open (document, power);
  evo_edit_set_kind (document, &evo_kind_steps);
  visit (document, "-p 3 --power 5");
  visit (document, "-p 3 -n 1");
  evo_document_end_visit (document, FALSE);
  evo_edit_set_kind (document, &evo_kind_power);
  assert_same_scene (evo_document_get_scene (document, EVO_PAGE_EVOLVE), power);
}

/* Slow edits wait, and Undo may go back past the start of the visit. */
static void act_at_random (EvoDocument *document, EvoCollection *lessons) {
  g_autoptr (EvoPattern) pattern = evo_evolution_new_single (3, 1, 1);
  const int choice = g_test_rand_int_range (0, 6);
  const EvoPageId page = evo_document_get_page (document);
  if (choice == 0) {
    evo_edit_visit (document,
                    lessons->entries[g_test_rand_int_range (0, (int) lessons->count)].scene);
  } else if (choice == 1) {
    evo_edit_lay (document, pattern, (size_t) g_test_rand_int_range (5, 9), 9, EVO_WRAP_NONE);
  } else if (choice == 2 && evo_document_is_settled (document) &&
             evo_document_is_lent (document, page)) {
    mark (document, page, "visited");
  } else if (choice == 3) {
    evo_document_undo (document);
  } else if (choice == 4) {
    evo_document_redo (document);
  } else {
    wait_for_workers ();
  }
}

static void test_random_visits (void) {
  g_autoptr (EvoCollection) lessons = read_lessons ();
  for (int round = 0; round < 100; round++) {
    g_autoptr (EvoDocument) document = evo_document_new ();
    EvoScene *own[EVO_PAGE_COUNT];
    for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
      own[page] = evo_scene_copy (evo_document_get_scene (document, page));
      own[page]->caption = g_strdup ("mine");
      evo_document_restore (document, own[page]);
    }
    evo_edit_visit (document, lessons->entries[0].scene);
    for (int i = g_test_rand_int_range (0, 25); i > 0; i--)
      act_at_random (document, lessons);
    evo_document_end_visit (document, FALSE);
    wait_for_workers ();
    gboolean can_undo = TRUE, can_redo = TRUE;
    g_object_get (document, "can-undo", &can_undo, "can-redo", &can_redo, NULL);
    g_assert_false (can_undo || can_redo);
    for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
      assert_same_scene (evo_document_get_scene (document, page), own[page]);
      evo_scene_unref (own[page]);
    }
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/visits/every-lesson-leaves-no-trace", test_every_lesson_leaves_no_trace);
  g_test_add_func ("/visits/keeping", test_keeping);
  g_test_add_func ("/visits/work-in-a-visit-is-put-away", test_work_in_a_visit_is_put_away);
  g_test_add_func ("/visits/cells-sent-in-a-visit-only-borrow",
                   test_cells_sent_in_a_visit_only_borrow);
  g_test_add_func ("/visits/an-opened-file-outlasts-the-visit",
                   test_an_opened_file_outlasts_the_visit);
  g_test_add_func ("/visits/adding-up-every-wave-keeps-the-chosen",
                   test_adding_up_every_wave_keeps_the_chosen);
  g_test_add_func ("/visits/the-last-power-is-the-users", test_the_last_power_is_the_users);
  g_test_add_func ("/visits/random", test_random_visits);
  g_test_add_func ("/visits/undo-stays-with-the-note", test_undo_stays_with_the_note);
  return g_test_run ();
}
