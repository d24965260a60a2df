#include "gui/driver.h"
#include "scene/collection/evo-collection.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/text/evo-scene-file.h"
#include "support/scenes.h"

static void open_window (void) {
  driver_run ("rm -rf '%s/evolights'", g_get_user_data_dir ());
  driver_open ("-p 3 -n 1");
}

static void start_lesson (int number) {
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "learn.lesson", "i", number);
  driver_settle ();
}

static void expect_title (const char *title) {
  WAIT_FOR (driver_top_window () == driver_window ());
  driver_expect ("card_title", title);
}

static gboolean task_is_done (void) {
  driver_settle ();
  return gtk_widget_has_css_class (driver_find ("task_row"), "done");
}

static void set (const char *name, const char *text) {
  evo_edit_set_text (driver_document (), evo_document_get_page (driver_document ()), name, text);
  driver_settle ();
}

static void open_own_scene (const char *title, const char *note) {
  g_autoptr (EvoScene) scene = scene_from ("-p 5 -n 2");
  scene->title = g_strdup (title);
  scene->note = g_strdup (note);
  evo_edit_open (driver_document (), scene);
  driver_settle ();
}

static void test_lesson (void) {
  open_window ();
  g_assert_null (driver_lookup ("card_title"));
  driver_act ("learn.lessons", NULL);
  driver_find ("lesson_list");
  driver_keys ("Down Up Return");
  expect_title ("One click");
  g_assert_false (task_is_done () || gtk_widget_is_sensitive (driver_find ("card_back")));
  evo_edit_click (driver_document (), 3, 3, 1);
  g_assert_true (task_is_done ());

  driver_click ("card_next");
  driver_expect ("card_count", "2 of");
  g_assert_false (task_is_done ());
  gtk_widget_grab_focus (driver_find ("card_next"));
  driver_keys ("space");
  driver_expect ("card_count", "3 of");
  g_assert_true (gtk_widget_is_focus (driver_find ("card_next")));
  driver_click ("card_back");
  driver_expect ("card_count", "2 of");
  driver_click ("card_close");
  g_assert_null (driver_lookup ("card_title"));
}

static void test_every_task_has_its_controls (void) {
  g_autoptr (GFile) folder = g_file_new_for_path (EVO_SOURCE_DIR "/data/lessons");
  g_autoptr (EvoCollection) first = evo_collection_read_series (folder);
  open_window ();
  gtk_window_set_default_size (driver_window (), 1366, 768);
  start_lesson (0);
  for (const EvoCollection *lesson = first; lesson != NULL; lesson = lesson->sequel)
    for (const EvoEntry *entry = lesson->entries; entry < lesson->entries + lesson->count;
         entry++) {
      driver_settle ();
      expect_title (entry->title);
      for (char **id = entry->controls; *id != NULL; id++)
        g_assert_true (
            gtk_widget_get_mapped (driver_find (g_str_equal (*id, "points") ? "plot" : *id)));
      g_assert_null (driver_lookup ("study"));
      g_assert_false (
          pango_layout_is_ellipsized (gtk_label_get_layout (driver_find ("card_note"))));
      g_signal_emit_by_name (driver_find ("card_next"), "clicked");
    }
  driver_find ("study");
}

static void test_big_clicks (void) {
  g_autoptr (EvoGrid) one = grid_from ("1"), step = slow_evolve (one, 3, 1),
                      next = slow_evolve (one, 3, 2);
  open_window ();
  start_lesson (1);
  driver_click ("card_next");
  EvoCanvas *pad = driver_find ("pad");
  xdo ("%s click 1 click 3", driver_move_to_cell (pad, 0, 0));
  for (long cell = 0; cell < 25; cell++)
    for (EvoCell click = 0; click < step->cells[cell]; click++)
      xdo ("%s click --delay 0 1", driver_move_to_cell (pad, cell % 5, cell / 5));
  g_autoptr (EvoGrid) made =
      window_of (evo_canvas_get_pattern (driver_find ("clicks")), 1, 1, 17, 17);
  assert_same_grid (made, next);
  g_assert_true (task_is_done ());
}

static void test_progress_is_kept (void) {
  open_window ();
  start_lesson (3);
  driver_click ("card_next");
  driver_restart ();
  expect_title ("Dividing by 3");
  driver_click ("card_close");
  driver_restart ();
  g_assert_null (driver_lookup ("card_title"));
  driver_act ("learn.lessons", NULL);
  g_assert_null (driver_lookup ("finished"));
  driver_keys ("Escape");
  start_lesson (3);
  expect_title ("Dividing by 3");
  for (int scene = 2; scene < 5; scene++)
    driver_click ("card_next");
  driver_click ("card_close");
  driver_restart ();
  driver_act ("learn.lessons", NULL);
  g_assert_null (driver_lookup ("finished")); /* no task was done */
  driver_keys ("Escape");

  start_lesson (3);
  driver_expect ("card_count", "1 of");
  g_assert_null (driver_lookup ("plot"));
  driver_click ("card_back");
  expect_title ("Which boards are quiet?");
}

static void test_a_teacher_presents (void) {
  open_window ();
  start_lesson (0);
  driver_click ("card_present");
  driver_click ("card_hide");
  g_assert_null (driver_lookup ("headline"));
  driver_keys ("space");
  expect_title ("Lights out");
  g_assert_null (driver_lookup ("headline"));
  driver_click ("card_hide");
  g_assert_cmpfloat (evo_ui_get_em (driver_find ("card_title")), >,
                     evo_ui_get_em (driver_find ("headline")));
  driver_keys ("space space space space");
  driver_drag_slider ("steps/scale", 0.3);
  driver_keys ("space");
  driver_click ("power/more");
  g_assert_true (task_is_done ());
}

static void test_next_under_a_still_pointer (void) {
  open_window ();
  start_lesson (0);
  driver_click ("card_next");
  expect_title ("Lights out");
  WAIT_FOR (gtk_widget_get_state_flags (driver_find ("card_next")) & GTK_STATE_FLAG_PRELIGHT);
  xdo ("click 1");
  expect_title ("Click the lights");
}

static void test_pointing_and_diving (void) {
  open_window ();
  start_lesson (1);
  g_assert_false (task_is_done ());
  xdo ("%s mousemove_relative 1 0",
       driver_move_to_cell (evo_page_get_canvas (driver_page ()), 0, 0));
  WAIT_FOR (task_is_done ());
  start_lesson (3);
  g_assert_false (task_is_done ()); /* a pointer at rest does no task */

  start_lesson (0);
  while (strstr (driver_text ("card_task"), "Dive") == NULL)
    g_signal_emit_by_name (driver_find ("card_next"), "clicked");
  g_assert_false (task_is_done ());
  driver_hurry (TRUE);
  driver_act ("win.dive", NULL);
  WAIT_FOR (task_is_done ());
  g_signal_emit_by_name (driver_find ("card_next"), "clicked");
  driver_expect ("card_count", "1 of");
  g_assert_false (evo_page_is_diving (driver_page ()));
}

static void test_false_note_is_hidden (void) {
  open_window ();
  start_lesson (1);
  set ("steps", "3");
  g_assert_nonnull (driver_lookup ("card_note"));
  set ("colors", "5");
  driver_expect ("card_note", "is hidden");
  g_assert_null (driver_lookup ("card_task"));
  driver_click ("card_return");
  driver_expect ("card_note", "copy");
  g_assert_cmpuint (driver_scene ()->modulus, ==, 3);

  evo_document_turn_to (driver_document (), EVO_PAGE_BOARD);
  driver_expect ("card_note", "is your own");
  evo_document_turn_to (driver_document (), EVO_PAGE_EVOLVE);
  driver_expect ("card_note", "copy");

  driver_click ("card_keep");
  driver_restart ();
  g_assert_true (driver_scene ()->diamonds);
  g_assert_true (driver_scene ()->title == NULL && driver_scene ()->note == NULL);
  g_assert_null (driver_lookup ("card_title"));
}

static void test_card_changes_page_with_focus (void) {
  static const char *const buttons[] = {"card_present", "card_close", "card_next"};
  open_window ();
  start_lesson (0);
  driver_click ("card_present");
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (driver_window ()), "presenting"));
  for (size_t i = 0; i < G_N_ELEMENTS (buttons); i++) {
    gtk_widget_grab_focus (driver_find (buttons[i]));
    driver_keys ("Page_Down");
    expect_title ("Lights out");
    driver_keys ("Page_Up");
    expect_title ("One click");
  }
}

static void test_own_note_is_kept (void) {
  open_window ();
  start_lesson (0);
  open_own_scene ("<b>Mine", "a & b");
  driver_expect ("card_title", "<b>Mine");
  g_assert_cmpstr (driver_text ("card_count"), ==, "");
  g_assert_null (driver_lookup ("card_next"));
  driver_find ("card_return");
  driver_click ("card_close");
  set ("colors", "7");
  g_assert_null (driver_lookup ("card_title"));
  driver_restart ();
  driver_expect ("card_note", "a & b");
}

static EvoScene *click_on_the_board (void) {
  driver_keys ("alt+4");
  evo_edit_click (driver_document (), 4, -3, 1);
  driver_keys ("alt+1");
  return evo_scene_ref (evo_document_get_scene (driver_document (), EVO_PAGE_BOARD));
}

static void open_first_gallery_scene (void) {
  driver_keys ("ctrl+l");
  driver_find ("gallery_view");
  driver_keys ("Return");
  expect_title ("Five lights");
}

static void test_a_visit_leaves_the_work (void) {
  open_window ();
  g_autoptr (EvoScene) own = click_on_the_board ();
  driver_hurry (TRUE);
  open_first_gallery_scene ();
  driver_click ("card_close");
  driver_expect_toast ("Back to your own work");
  g_assert_cmpint (evo_document_get_page (driver_document ()), ==, EVO_PAGE_EVOLVE);
  assert_same_scene (evo_document_get_scene (driver_document (), EVO_PAGE_BOARD), own);
  open_first_gallery_scene ();
  driver_restart ();
  assert_same_scene (evo_document_get_scene (driver_document (), EVO_PAGE_BOARD), own);
}

static void test_recent (void) {
  open_window ();
  driver_act ("learn.recent", NULL);
  driver_find ("recent_empty");
  driver_keys ("Escape");
  g_autoptr (EvoScene) own = click_on_the_board ();
  start_lesson (0);
  driver_click ("card_keep");
  g_assert_null (driver_lookup ("card_title"));
  driver_restart ();
  g_assert_false (evo_scene_equal (driver_scene (), own));

  driver_act ("learn.recent", NULL);
  gtk_widget_child_focus (driver_find ("recent_days"), GTK_DIR_TAB_FORWARD);
  driver_keys ("Return");
  WAIT_FOR (driver_top_window () == driver_window ());
  assert_same_scene (driver_scene (), own);

  driver_act ("learn.recent", NULL);
  driver_click ("recent_clear");
  driver_keys ("Tab Return");
  driver_find ("recent_empty");
}

static guint get_focused_example (void) {
  GtkWidget *tile = gtk_window_get_focus (driver_top_window ());
  return g_variant_get_uint32 (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (tile)));
}

/* The first key comes before the gallery has been laid out, as a key that is typed ahead may. */
static void test_page_keys_scroll_the_gallery (void) {
  gboolean taken = TRUE;
  open_window ();
  driver_hurry (TRUE);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "learn.gallery", NULL);
  g_signal_emit_by_name (
      gtk_widget_get_ancestor (gtk_window_get_focus (driver_top_window ()), GTK_TYPE_FLOW_BOX),
      "move-cursor", GTK_MOVEMENT_PAGES, 1, FALSE, FALSE, &taken);
  g_assert_false (taken);
  driver_settle ();
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (driver_find ("gallery_view"));
  driver_keys ("Page_Down Page_Down Page_Down");
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), >,
                     2 * gtk_adjustment_get_page_size (scroll));
}

static void test_gallery (void) {
  g_autoptr (GFile) folder = g_file_new_for_path (EVO_SOURCE_DIR "/data/gallery");
  g_autoptr (EvoCollection) gallery = evo_collection_read_guided (folder);
  open_window ();
  driver_hurry (TRUE);
  driver_keys ("ctrl+l");
  driver_find ("gallery_view");
  driver_settle ();
  driver_keys ("Left Up Right Down Down");
  g_assert_cmpuint (get_focused_example (), >, 6);
  driver_keys ("Up Up");
  g_assert_cmpuint (get_focused_example (), ==, 1);
  driver_keys ("Left Return");
  for (size_t i = 0; i < gallery->count; i++) {
    expect_title (gallery->entries[i].title);
    g_assert_cmpstr (driver_text ("card_note"), ==, gallery->entries[i].note);
    assert_same_scene (driver_scene (), gallery->entries[i].scene);
    g_signal_emit_by_name (driver_find ("card_next"), "clicked");
    g_main_context_iteration (NULL, FALSE);
  }
  g_assert_null (driver_lookup ("card_title"));
}

static void expect_first_title (const char *title) {
  driver_settle ();
  g_assert_cmpstr (driver_text ("own_list/row_title"), ==, title);
}

static void test_my_scenes (void) {
  open_window ();
  driver_act ("learn.add-scene", NULL);
  driver_expect_toast ("Added");
  open_own_scene ("Second", "Its note");
  driver_act ("learn.my-scenes", NULL);
  driver_click ("own_add");
  driver_click ("row_caption");
  gtk_editable_set_text (driver_find ("title_field"), "<First>");
  gtk_menu_button_popdown (driver_find ("row_caption")); /* as a click elsewhere does */
  expect_first_title ("<First>");

  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (driver_find ("own_list"), 0)));
  driver_keys ("alt+Down");
  expect_first_title ("Second");
  driver_keys ("Delete");
  expect_first_title ("Second");
  driver_keys ("Delete");
  driver_find ("own_empty");
  driver_click ("own_undo");
  driver_keys ("ctrl+z ctrl+z");
  expect_first_title ("<First>");

  driver_click ("own_present");
  expect_title ("<First>");
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (driver_window ()), "presenting"));
  g_assert_null (driver_lookup ("study"));
  driver_keys ("Page_Down Page_Down");
  driver_expect ("card_note", "Its note");
  driver_keys ("Page_Up");
  expect_title ("<First>");
  driver_keys ("Right");
  expect_title ("Second");
  driver_keys ("Left");
  expect_title ("<First>");
  g_assert_cmpuint (driver_scene ()->modulus, ==, 3);
  driver_keys ("Escape");
  g_assert_null (driver_lookup ("card_save"));
  driver_keys ("Page_Down");
  driver_expect ("card_count", "1 of 2");

  set ("colors", "11");
  driver_click ("card_save");
  WAIT_FOR (driver_lookup ("card_save") == NULL);
  driver_click ("card_next");
  driver_click ("card_back");
  g_assert_cmpuint (driver_scene ()->modulus, ==, 11);

  set ("colors", "7");
  driver_act ("learn.my-scenes", NULL);
  gtk_widget_activate_action (driver_find ("own_list/row_title"), "scene.update", NULL);
  expect_first_title ("<First>");
  driver_click ("own_present");
  expect_title ("<First>");
  g_assert_cmpuint (driver_scene ()->modulus, ==, 7);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/learn/lesson", test_lesson);
  g_test_add_func ("/learn/every-task-has-its-controls", test_every_task_has_its_controls);
  g_test_add_func ("/learn/big-clicks", test_big_clicks);
  g_test_add_func ("/learn/progress-is-kept", test_progress_is_kept);
  g_test_add_func ("/learn/a-teacher-presents", test_a_teacher_presents);
  g_test_add_func ("/learn/next-under-a-still-pointer", test_next_under_a_still_pointer);
  g_test_add_func ("/learn/pointing-and-diving", test_pointing_and_diving);
  g_test_add_func ("/learn/false-note-is-hidden", test_false_note_is_hidden);
  g_test_add_func ("/learn/card-changes-page-with-focus", test_card_changes_page_with_focus);
  g_test_add_func ("/learn/own-note-is-kept", test_own_note_is_kept);
  g_test_add_func ("/learn/a-visit-leaves-the-work", test_a_visit_leaves_the_work);
  g_test_add_func ("/learn/recent", test_recent);
  g_test_add_func ("/learn/page-keys-scroll-the-gallery", test_page_keys_scroll_the_gallery);
  g_test_add_func ("/learn/gallery", test_gallery);
  g_test_add_func ("/learn/my-scenes", test_my_scenes);
  return g_test_run ();
}
