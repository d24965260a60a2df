/* The document, with no display. */
#include "compute/evolution/evo-evolution.h"
#include "scene/charts/evo-charts.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-scene-build.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/board/evo-kind-board.h"
#include "scene/kinds/curve/evo-curve-edits.h"
#include "scene/kinds/curve/evo-kind-curve.h"
#include "scene/kinds/evolve/evo-evolve-edits.h"
#include "scene/kinds/evolve/evo-kind-power.h"
#include "scene/kinds/evolve/evo-kind-steps.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/puzzle/evo-puzzle-edits.h"
#include "scene/kinds/quiet/evo-kind-chase.h"
#include "scene/kinds/quiet/evo-quiet-edits.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"
#include "support/scenes.h"

static const EvoScene *evolve_of (EvoDocument *document) {
  return evo_document_get_scene (document, EVO_PAGE_EVOLVE);
}

static const EvoLiveBoard *board_of (EvoDocument *document) {
  return &evo_scene_as_board (evo_document_get_scene (document, EVO_PAGE_BOARD))->board;
}

static gboolean can (EvoDocument *document, const char *property) {
  gboolean value = FALSE;
  g_object_get (document, property, &value, NULL);
  return value;
}

static void open_options (EvoDocument *document, const char *options) {
  g_autoptr (EvoScene) scene = scene_from (options);
  evo_edit_open (document, scene);
}

static void edit_evolve (EvoDocument *document, int which) {
  g_autoptr (EvoGrid) seed = random_grid (2, 3, 3);
  switch (which) {
  case 0:
    evo_edit_set (document, EVO_PAGE_EVOLVE, "steps", &(unsigned){random_in (0, 50)});
    break;
  case 1:
    evo_edit_set_kind (document, random_in (0, 1) ? &evo_kind_steps : &evo_kind_power);
    break;
  case 2:
    evo_edit_take_seed (document, seed, random_in (3, 6), random_in (0, 1) ? EVO_HEX : NULL,
                        EVO_WRAP_NONE);
    break;
  case 3:
    evo_edit_grid (document, EVO_PAGE_EVOLVE, random_in (0, 1) ? "seed" : "stencil",
                   (EvoGridChange){EVO_GRID_ADD, .amount = 1});
    break;
  case 4:
    evo_edit_set (document, EVO_PAGE_EVOLVE, "erase", &(unsigned){random_in (0, 3)});
    break;
  default:
    open_options (document, "-p 7 --power 48 --title T --region 0,0,9,9");
  }
}

static void edit_board (EvoDocument *document, int which) {
  g_autoptr (EvoGrid) cells = random_grid (3, 4, 2);
  g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (cells, board_of (document)->modulus);
  switch (which) {
  case 0:
    evo_edit_click (document, random_in (0, 5), random_in (0, 5), 1);
    break;
  case 1:
    evo_edit_stamp (document, pattern);
    break;
  case 2:
    evo_edit_trace (document, pattern, 0, 0, EVO_WRAP_NONE);
    break;
  case 3:
    evo_edit_play (document, 2);
    break;
  case 4:
    evo_edit_resize_board (document, random_in (1, 9), random_in (1, 9),
                           random_in (EVO_WRAP_NONE, EVO_WRAP_BOTH));
    break;
  default:
    evo_edit_click_lights (document);
  }
}

static void edit_curve (EvoDocument *document) {
  const EvoScene *scene = evo_document_get_scene (document, EVO_PAGE_CURVE);
  g_autoptr (EvoGroup) group = evo_group_new (scene->modulus, evo_scene_get_degree (scene));
  const gboolean flag = random_in (0, 1);
  switch (random_in (0, 5)) {
  case 0:
    evo_edit_set_degree (document, random_in (1, 2));
    break;
  case 1:
    evo_edit_sum_orbits (document, group->fq, flag);
    break;
  case 2:
    evo_edit_sum_all (document, flag);
    break;
  case 3:
    evo_edit_move_waves (document, group->fq, &evo_symmetries[random_in (0, 7)]);
    break;
  default:
    evo_edit_choose_point (document, group->fq,
                           evo_group_get_point (group, random_in (0, (int) group->size - 1)), flag);
  }
}

static void edit_other_pages (EvoDocument *document, int which) {
  const EvoBoard board = {random_in (2, 6), random_in (2, 6), .wrap = EVO_WRAP_NONE};
  switch (which) {
  case 0:
    evo_edit_press (document, random_in (0, 24), 1);
    break;
  case 1:
    evo_edit_deal (document, &board, 0, (EvoDeal){EVO_HARD, random_in (0, EVO_DEAL_NUMBERS - 1)});
    break;
  case 2:
    evo_edit_choose_quiet_board (document, &board, 0);
    break;
  case 3:
    evo_edit_set_kind (document, &evo_kind_chase);
    break;
  case 4:
    evo_edit_set_chart (document, EVO_PAGE_QUIET, random_in (0, 1) ? &evo_chart_map : NULL);
    break;
  default:
    edit_curve (document);
  }
}

static void edit_shared_field (EvoDocument *document, int which) {
  static const char *const settings[][2] = {{"palette", "ember"},
                                            {"palette", "night,1=red"},
                                            {"lights", "true"},
                                            {"lights", "false"},
                                            {"stencil", "box"}};
  const EvoPageId page = random_in (0, EVO_PAGE_COUNT - 1);
  if (which < (int) G_N_ELEMENTS (settings))
    evo_edit_set_text (document, page, settings[which][0], settings[which][1]);
  else
    evo_edit_set (document, page, "colors", &(EvoCell){random_in (2, 13)});
}

/* What all the pages hold, as text. */
static char *take_snapshot (EvoDocument *document) {
  GString *all = g_string_new (NULL);
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    g_autofree char *text = evo_scene_to_text (evo_document_get_scene (document, page), NULL);
    g_string_append (all, text);
  }
  return g_string_free (all, FALSE);
}

static void assert_snapshot (EvoDocument *document, const char *expected) {
  g_autofree char *now = take_snapshot (document);
  g_assert_cmpstr (now, ==, expected);
}

static void test_anything_is_undone_and_redone (void) {
  void (*const editors[]) (EvoDocument *, int) = {edit_evolve, edit_board, edit_other_pages,
                                                  edit_shared_field};
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (states, take_snapshot (document));
  for (int i = 0; i < 600; i++) {
    evo_document_begin_gesture (document);
    editors[random_in (0, G_N_ELEMENTS (editors) - 1)](document, random_in (0, 5));
    wait_for_workers ();
    g_autofree char *now = take_snapshot (document);
    if (!g_str_equal (now, states->pdata[states->len - 1]))
      g_ptr_array_add (states, g_steal_pointer (&now));
  }
  g_assert_cmpuint (states->len, >, 300);
  for (guint i = states->len - 1; i > 0; i--) {
    evo_document_undo (document);
    assert_snapshot (document, states->pdata[i - 1]);
  }
  g_assert_false (can (document, "can-undo"));
  for (guint i = 1; i < states->len; i++) {
    evo_document_redo (document);
    assert_snapshot (document, states->pdata[i]);
  }
  g_assert_false (can (document, "can-redo"));
}

static void test_undo_turns_to_the_page (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  evo_edit_click (document, 0, 0, 1);
  evo_document_turn_to (document, EVO_PAGE_CURVE);
  evo_document_undo (document);
  g_assert_cmpint (evo_document_get_page (document), ==, EVO_PAGE_BOARD);
}

static void test_a_drag_merges (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  for (unsigned step = 4; step < 20; step++) {
    if (step == 10)
      evo_document_begin_gesture (document);
    evo_edit_set (document, EVO_PAGE_EVOLVE, "steps", &step);
  }
  evo_document_undo (document);
  g_assert_cmpuint (evo_scene_as_steps (evolve_of (document))->step, ==, 9);
  evo_document_undo (document);
  g_assert_cmpuint (evo_scene_as_steps (evolve_of (document))->step, ==, 3);
  g_assert_false (can (document, "can-undo"));
}

static void test_a_drag_loses_nothing_on_the_way (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  evo_edit_click (document, 0, 0, 2);
  for (EvoCell modulus = 2; modulus <= 7; modulus++) {
    evo_edit_set (document, EVO_PAGE_BOARD, "colors", &modulus);
    if (modulus < 5)
      wait_for_workers ();
  }
  wait_for_workers ();
  g_assert_cmpuint (board_of (document)->modulus, ==, 7);
  g_assert_cmpuint (evo_sparse_grid_get (board_of (document)->clicks, 0, 0), ==, 2);
}

static void test_edits_that_come_to_nothing (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  unsigned changes = 0, refusals = 0;
  g_signal_connect_swapped (document, "changed", G_CALLBACK (count_call), &changes);
  g_signal_connect_swapped (document, "refused", G_CALLBACK (count_call), &refusals);
  evo_edit_set_text (document, EVO_PAGE_EVOLVE, "steps", "3");
  g_assert_true (changes == 1 && refusals == 0);
  evo_edit_set_text (document, EVO_PAGE_BOARD, "erase", "1");
  g_assert_true (changes == 2 && refusals == 1);
  g_assert_false (can (document, "can-undo"));
}

static void test_the_camera_is_kept_but_is_no_entry (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  EvoView view = EVO_VIEW_INIT;
  view.width = view.height = 100;
  evo_edit_set_text (document, EVO_PAGE_EVOLVE, "steps", "9");
  evo_document_move_camera (document, EVO_PAGE_EVOLVE, &view);
  evo_document_undo (document);
  g_assert_false (can (document, "can-undo"));
  g_assert_true (evo_camera_equal (evolve_of (document)->camera, &view.camera));
}

/* Fields that no control on a page shows, such as the title and the size, must outlast edits. */
static void test_what_has_no_control_is_kept (void) {
  static const char *const names[] = {"stored/1-steps.evolights", "stored/1-hasse.evolights"};
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (EvoDocument) document = document_with_empty_board ();
    g_autoptr (EvoScene) scene = stored_scene (names[i]);
    evo_edit_open (document, scene);
    const EvoPageId page = evo_document_get_page (document);
    evo_edit_set_text (document, page, "average", "true");
    evo_edit_set_text (document, page, "average", "false");
    g_autofree char *saved = evo_scene_to_text (evo_document_get_scene (document, page), NULL),
                    *stored = read_text (data_path (names[i]));
    assert_same_keys (saved, stored);
  }
}

static void test_a_chase_keeps_its_stencil (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  open_options (document, "-p 3 --chase 1 --region -4,0,9,5 --stencil box --lights");
  const EvoScene *scene = evo_document_get_scene (document, EVO_PAGE_QUIET);
  g_autoptr (EvoPattern) clicks = NULL;
  g_auto (EvoView) view = EVO_VIEW_INIT;
  g_assert_true (evo_scene_make_view (scene, &clicks, &view, NULL));
  g_autoptr (EvoGrid) shown = evo_grid_new_from_rect (view.pattern, &scene->region);
  g_assert_true (evo_scene_save (scene, scratch_path ("a.evolights"), NULL));
  assert_grid (shown, output_of ("evolights-cli grid -p 3 --chase 1 --region -4,0,9,5 --stencil "
                                 "box --lights | paste -sd/ | tr ' ' , | tr -d '\\n'"));
  assert_contains (output_of ("cat a.evolights"), "stencil=box");
}

static void test_undoing_a_stamp_keeps_the_click_before (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  g_autoptr (EvoPattern) stamp = evo_evolution_new_single (3, 1, 6);
  evo_edit_click (document, 5000, 0, 1);
  evo_edit_stamp (document, stamp);
  g_assert_false (evo_document_is_settled (document));
  evo_document_undo (document);
  g_assert_true (evo_document_is_settled (document));
  wait_for_workers ();
  g_assert_cmpuint (evo_sparse_grid_count (board_of (document)->clicks), ==, 1);
  evo_document_redo (document);
  wait_for_workers ();
  g_assert_cmpuint (evo_sparse_grid_count (board_of (document)->lights), ==, 10);
}

static void test_every_click_on_a_huge_seed_counts (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  g_autoptr (EvoGrid) seed = evo_grid_new (EVO_MAX_GRID_SIDE, EVO_MAX_GRID_SIDE);
  evo_edit_take_seed (document, seed, 101, NULL, EVO_WRAP_NONE);
  for (int i = 0; i < 20; i++)
    evo_edit_grid (document, EVO_PAGE_EVOLVE, "seed",
                   (EvoGridChange){EVO_GRID_ADD, 7, 9, .amount = 1});
  wait_for_workers ();
  g_assert_cmpuint (evo_grid_get (evo_scene_as_steps (evolve_of (document))->seed, 7, 9), ==, 20);
}

static void test_a_scheme_keeps_its_changes (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  g_auto (EvoColouring) night = {0};
  evo_edit_set_text (document, EVO_PAGE_EVOLVE, "palette", "night,1=#123456");
  evo_edit_set_text (document, EVO_PAGE_EVOLVE, "palette", "ember");
  evo_document_recall_colouring (document, EVO_SCHEME_DARK, &night);
  g_autofree char *text = evo_colouring_to_string (&night);
  g_assert_cmpstr (text, ==, "night,1=#123456");
}

static void test_a_chosen_solution_is_followed_to_the_end (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  evo_edit_fill_lights (document, EVO_GOAL_ON);
  evo_edit_set_text (document, EVO_PAGE_PUZZLE, "solution", "2");
  g_autoptr (EvoGrid) chosen = NULL;
  for (;;) {
    const EvoScene *scene = evo_document_get_scene (document, EVO_PAGE_PUZZLE);
    g_auto (EvoAnswer) answer = {0};
    evo_answer_init (&answer, evo_scene_get_puzzle (scene), NULL, NULL);
    evo_answer_choose (&answer, evo_scene_as_puzzle (scene)->solution);
    if (chosen == NULL)
      chosen = evo_grid_ref (evo_answer_get_clicks (&answer));
    if (answer.is_solved) {
      assert_same_grid (evo_scene_get_puzzle (scene)->pressed, chosen);
      return;
    }
    evo_edit_follow_solution (document, &answer);
    wait_for_workers ();
  }
}

static void test_clicks_are_used_again (void) {
  static const struct {
    const char *one, *other;
    gboolean same;
  } cases[] = {{"-n 3", "-n 3 --lights --palette night --region 0,0,1,1", TRUE},
               {"--chase 1", "--chase 1 --by-shape", TRUE},
               {"-n 3", "-n 4", FALSE},
               {"-n 3", "-n 3 -p 3", FALSE},
               {"-n 3", "-n 3 --erase 1", FALSE},
               {"-n 3", "-n 3 --stencil box", FALSE},
               {"-n 3", "--power 3", FALSE}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (EvoScene) one = scene_from (cases[i].one), other = scene_from (cases[i].other);
    g_assert_cmpint (evo_scene_has_same_clicks (one, other), ==, cases[i].same);
  }
}

static void write_saved_file (void *path, EvoProgress *progress) {
  g_assert_true (g_file_set_contents (path, "saved", -1, NULL));
}

static void count_done (void *job, void *counter) {
  count_call (counter);
}

static void test_no_save_is_dropped_for_other_work (void) {
  static const EvoWorkerKind saving = {write_saved_file, count_done, g_free, .keeps_all = TRUE,
                                       .saves = TRUE};
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  unsigned done = 0;
  EvoWorker *worker = evo_worker_new (&saving, &done);
  evo_edit_click_lights (document);
  g_assert_false (evo_workers_are_saving ());
  for (char name[] = "a"; *name <= 'c'; ++*name)
    evo_worker_submit (worker, g_strdup (scratch_path (name)));
  evo_document_withdraw_edits (document);
  g_assert_true (evo_workers_are_saving ());
  wait_for_workers ();
  g_assert_true (done == 3 && count_scratch_files () == 3 && !evo_workers_are_saving ());
  evo_worker_free (worker);
}

static void wait_at_gate (void *queue, EvoProgress *progress) {
  g_async_queue_pop (queue);
}

static void test_an_awaited_job_is_delivered_once (void) {
  static const EvoWorkerKind waiting = {wait_at_gate, count_done,
                                        .free = (GDestroyNotify) g_async_queue_unref};
  g_autoptr (GAsyncQueue) gate = g_async_queue_new ();
  unsigned done = 0;
  EvoWorker *worker = evo_worker_new (&waiting, &done);
  evo_worker_submit (worker, g_async_queue_ref (gate));
  evo_worker_await (worker, 1);
  g_assert_true (done == 0 && evo_worker_is_busy (worker));

  g_async_queue_push (gate, gate);
  evo_worker_await (worker, G_MAXINT);
  g_assert_true (done == 1 && !evo_worker_is_busy (worker));
  wait_for_workers ();
  g_assert_cmpuint (done, ==, 1);
  evo_worker_free (worker);
}

static EvoCell get_curve_prime (EvoDocument *document) {
  wait_for_workers ();
  return evo_document_get_scene (document, EVO_PAGE_CURVE)->modulus;
}

/* A new prime for the curve is a slow edit. */
static void test_a_drag_is_undone_whole_while_it_waits (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  const EvoCell first = get_curve_prime (document);
  evo_edit_set_text (document, EVO_PAGE_CURVE, "colors", "101");
  wait_for_workers ();
  evo_edit_set_text (document, EVO_PAGE_CURVE, "colors", "103");
  evo_edit_set_text (document, EVO_PAGE_CURVE, "colors", "107");
  evo_document_undo (document);
  g_assert_cmpuint (get_curve_prime (document), ==, first);
  g_assert_cmpint (evo_document_get_page (document), ==, EVO_PAGE_CURVE);
  evo_document_redo (document);
  g_assert_cmpuint (get_curve_prime (document), ==, 107);
  g_assert_false (can (document, "can-redo"));
}

static void test_a_drag_back_to_its_start_leaves_no_entry (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  const unsigned first = evo_scene_as_steps (evolve_of (document))->step;
  evo_edit_set (document, EVO_PAGE_EVOLVE, "steps", &(unsigned){first + 1});
  evo_edit_set (document, EVO_PAGE_EVOLVE, "steps", &first);
  g_assert_false (can (document, "can-undo"));
}

static void test_redo_outlasts_a_slow_edit_of_nothing (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  evo_edit_click (document, 0, 0, 1);
  evo_document_undo (document);
  evo_edit_clear_board (document);
  wait_for_workers ();
  evo_document_redo (document);
  g_assert_cmpuint (evo_sparse_grid_count (board_of (document)->lights), ==, 5);
}

static void test_changes_of_kind_wait_their_turn (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  evo_edit_set_text (document, EVO_PAGE_CURVE, "colors", "101");
  evo_edit_set_kind (document, &evo_kind_power);
  evo_edit_set_kind (document, &evo_kind_steps);
  evo_edit_set (document, EVO_PAGE_EVOLVE, "chase", &(unsigned){2}); /* of no kind on this page */
  wait_for_workers ();
  g_assert_true (evolve_of (document)->kind == &evo_kind_steps);
}

static void test_an_opened_scene_wins_over_a_saved_one (void) {
  g_autoptr (EvoDocument) document = document_with_empty_board ();
  g_autoptr (EvoScene) first = evo_scene_ref (evolve_of (document)), saved = scene_from ("-p 7");
  evo_edit_open (document, first);
  evo_document_restore (document, saved);
  g_assert_true (evo_scene_equal (evolve_of (document), first));
  evo_document_undo (document);
  g_assert_true (evo_scene_equal (evolve_of (document), saved));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/anything-is-undone-and-redone", test_anything_is_undone_and_redone);
  g_test_add_func ("/document/undo-turns-to-the-page", test_undo_turns_to_the_page);
  g_test_add_func ("/document/a-drag-merges", test_a_drag_merges);
  g_test_add_func ("/document/a-drag-loses-nothing-on-the-way",
                   test_a_drag_loses_nothing_on_the_way);
  g_test_add_func ("/document/edits-that-come-to-nothing", test_edits_that_come_to_nothing);
  g_test_add_func ("/document/the-camera-is-kept-but-is-no-entry",
                   test_the_camera_is_kept_but_is_no_entry);
  g_test_add_func ("/document/what-has-no-control-is-kept", test_what_has_no_control_is_kept);
  g_test_add_func ("/document/a-chase-keeps-its-stencil", test_a_chase_keeps_its_stencil);
  g_test_add_func ("/document/undoing-a-stamp-keeps-the-click-before",
                   test_undoing_a_stamp_keeps_the_click_before);
  g_test_add_func ("/document/every-click-on-a-huge-seed-counts",
                   test_every_click_on_a_huge_seed_counts);
  g_test_add_func ("/document/a-scheme-keeps-its-changes", test_a_scheme_keeps_its_changes);
  g_test_add_func ("/document/a-chosen-solution-is-followed-to-the-end",
                   test_a_chosen_solution_is_followed_to_the_end);
  g_test_add_func ("/document/clicks-are-used-again", test_clicks_are_used_again);
  g_test_add_func ("/document/no-save-is-dropped-for-other-work",
                   test_no_save_is_dropped_for_other_work);
  g_test_add_func ("/document/an-awaited-job-is-delivered-once",
                   test_an_awaited_job_is_delivered_once);
  g_test_add_func ("/document/a-drag-is-undone-whole-while-it-waits",
                   test_a_drag_is_undone_whole_while_it_waits);
  g_test_add_func ("/document/a-drag-back-to-its-start-leaves-no-entry",
                   test_a_drag_back_to_its_start_leaves_no_entry);
  g_test_add_func ("/document/redo-outlasts-a-slow-edit-of-nothing",
                   test_redo_outlasts_a_slow_edit_of_nothing);
  g_test_add_func ("/document/changes-of-kind-wait-their-turn",
                   test_changes_of_kind_wait_their_turn);
  g_test_add_func ("/document/an-opened-scene-wins-over-a-saved-one",
                   test_an_opened_scene_wins_over_a_saved_one);
  return g_test_run ();
}
