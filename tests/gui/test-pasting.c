/* What is pasted or dropped is opened, or refused with a reason. A grid that can be read in more
 * than one way is shown, for the user to choose. */
#include "gui/driver.h"

#include "app/canvas/evo-canvas.h"
#include "support/program.h"
#include "support/scenes.h"

static GtkWidget *reading (int index) {
  return GTK_WIDGET (gtk_list_box_get_row_at_index (driver_find ("readings"), index));
}

static EvoCanvas *find_canvas (GtkWidget *widget) {
  EvoCanvas *found = EVO_IS_CANVAS (widget) ? EVO_CANVAS (widget) : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_canvas (child);
  return found;
}

static void assert_picture (int index, const char *expected) {
  g_autoptr (EvoGrid) cells = grid_from (expected);
  EvoCanvas *picture = find_canvas (reading (index));
  WAIT_FOR (evo_canvas_get_frame (picture) != NULL);
  g_autoptr (EvoGrid) shown = whole_of (evo_canvas_get_frame (picture)->view.pattern);
  assert_same_grid (shown, cells);
}

static void wait_for_main_window (void) {
  WAIT_FOR (driver_top_window () == driver_window ());
  driver_settle ();
}

static void test_choose_by_mouse (void) {
  driver_open ("-p 2 --seed 1");
  driver_paste ("XOO\nOXX\n");
  assert_picture (0, "1,0,0/0,1,1");
  assert_picture (1, "0,1,1/1,0,0");
  g_assert_null (reading (2));
  g_assert_cmpstr (adw_action_row_get_subtitle (ADW_ACTION_ROW (reading (1))), ==,
                   "2 rows, 3 columns");
  driver_settle ();
  xdo ("%s click 1", driver_move (find_canvas (reading (1)), 40, 40));
  wait_for_main_window ();
  assert_grid (driver_seed (), "0,1,1/1,0,0");
  driver_keys ("ctrl+z");
  WAIT_FOR (driver_seed ()->rows == 1);
}

static void test_choose_by_keyboard (void) {
  driver_open ("-p 3 --seed 1");
  driver_act ("open.file", NULL);
  driver_choose_file (data_path ("inputs/pandas.csv"));
  assert_picture (0, "1,2,0,0/0,1,1,2/2,0,0,1");
  driver_keys ("Down Up Return");
  wait_for_main_window ();
  assert_grid (driver_seed (), "1,2,0,0/0,1,1,2/2,0,0,1");
}

static void test_cancel (void) {
  driver_open ("-p 3 --seed 1,2");
  g_autoptr (EvoScene) before = evo_scene_ref (driver_scene ());
  driver_paste ("[(0, 1), (2, 0)]");
  driver_find ("readings");
  driver_keys ("Escape");
  wait_for_main_window ();
  driver_paste ("0,1,2\n1,1,0\n"); /* which the command line reads, with a note */
  driver_find ("readings");
  driver_settle ();
  driver_click ("cancel");
  wait_for_main_window ();
  g_assert_true (evo_scene_equal (driver_scene (), before));
}

static void test_lone_reading_says_why (void) {
  driver_open ("-p 5 --seed 1");
  driver_paste ("n/a;4;0\n0;2;3\n");
  driver_expect ("explanation", "“n/a;4;0” looks like a row");
  assert_picture (0, "0,2,3");
  g_assert_null (reading (1));
}

static void test_marks_are_not_markup (void) {
  driver_open ("-p 2 --seed 1");
  driver_paste ("<>>\n><<\n");
  g_assert_cmpstr (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (reading (0))), ==,
                   "“&lt;” is off, “&gt;” is on");
}

static void test_refusal_names_no_option (void) {
  driver_open ("-p 2 --seed 1");
  driver_paste ("X.O\n.XO\n");
  WAIT_FOR (ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  const char *body = adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (driver_top_window ()));
  assert_contains (body, "first choose 3 colours");
  g_assert_null (strstr (body, "--"));
  driver_keys ("Escape");
  wait_for_main_window ();
}

/* Pairs of a MIME type and its text. A text that starts with @ names a scratch file instead. */
#define DROP(...) drop ((const char *const[]){__VA_ARGS__, NULL})

static void drop (const char *const *pairs) {
  g_autoptr (GString) offers = g_string_new (NULL);
  for (int i = 0; pairs[i] != NULL; i += 2) {
    g_autofree char *name =
        *pairs[i + 1] == '@' ? g_strdup (pairs[i + 1] + 1) : g_strdup_printf ("offer-%d", i);
    if (*pairs[i + 1] != '@')
      write_scratch_file (name, pairs[i + 1]);
    g_string_append_printf (offers, " '%s' '%s'", pairs[i], scratch_path (name));
  }
  driver_drop (offers->str);
}

static const char *uri_of (const char *name) {
  char *uri = g_filename_to_uri (scratch_path (name), NULL, NULL);
  g_test_queue_free (uri);
  return uri;
}

static void expect_refusal (const char *part) {
  WAIT_FOR (ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  assert_contains (adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (driver_top_window ())), part);
  gtk_window_close (driver_top_window ());
  wait_for_main_window ();
}

static void test_drop_text_and_files (void) {
  driver_excuse_leaks ();
  driver_open ("-p 5 --seed 1");
  DROP ("text/plain;charset=utf-8", "1 2\n3 4\n");
  assert_grid (driver_seed (), "1,2/3,4");
  write_scratch_file ("zoë 1.csv", "4,4\n1,3\n");
  g_autofree char *list = g_strdup_printf ("# a comment\r\n%s\r\n", uri_of ("zoë 1.csv"));
  DROP ("text/plain", "2 2 2", "text/uri-list", list);
  assert_grid (driver_seed (), "4,4/1,3");
  DROP ("text/uri-list", "# no file\r\n", "text/plain", "3 1 3");
  assert_grid (driver_seed (), "3,1,3");
  DROP ("text/uri-list", "", "text/plain", "4 1 4");
  assert_grid (driver_seed (), "4,1,4");
  output_of ("printf '2 0 3\\n\\000' >from-windows");
  DROP ("text/plain;charset=utf-8", "@from-windows");
  assert_grid (driver_seed (), "2,0,3");
  DROP ("text/uri-list", "resource://" EVO_RESOURCE ("lessons/1-five-lights/02-puzzle.evolights"));
  g_assert_cmpstr (driver_scene ()->kind->name, ==, "puzzle");
}

static void test_drop_picture (void) {
  driver_excuse_leaks ();
  driver_open ("-p 2 --seed 1");
  output_of ("printf 'P1 3 2 1 0 0 0 1 0' | convert pbm:- plain.png && "
             "evolights-cli export -p 7 -n 2 --seed 1,5 -o ours.png");
  DROP ("image/png", "@plain.png");
  assert_grid (driver_seed (), "1,0,0/0,1,0");
  /* As a browser offers it, with an address that must not be opened. */
  DROP ("text/uri-list", "absent://a/b.png", "text/plain", "absent://a/b.png", "image/png",
        "@ours.png");
  g_assert_cmpuint (driver_scene ()->modulus, ==, 7);
  assert_grid (driver_seed (), "1,5");
}

static void test_drop_nothing_of_use (void) {
  static const char *const empty[][2] = {{"text/uri-list", ""},
                                         {"text/uri-list", "# nothing\r\n"},
                                         {"text/uri-list", "1 0 1\r\n"},
                                         {"text/plain", ""},
                                         {"image/png", ""},
                                         {"application/x-unknown", "1 0 1"}};
  driver_excuse_leaks ();
  driver_open ("-p 5 --seed 1,2");
  g_autoptr (EvoScene) before = evo_scene_ref (driver_scene ());
  for (size_t i = 0; i < G_N_ELEMENTS (empty); i++) {
    driver_act ("win.notify", "Nothing yet");
    DROP (empty[i][0], empty[i][1]);
    driver_expect_toast ("holds no file, grid or picture");
  }
  DROP ("image/png", "\x89PNG\r\n\x1a\ncut short");
  expect_refusal ("PNG");
  DROP ("text/uri-list", uri_of ("absent.csv"));
  expect_refusal ("absent.csv: No such file");
  DROP ("text/uri-list", uri_of ("."));
  expect_refusal ("directory");
  DROP ("text/uri-list", "trash:///1,0,1\r\n"); /* the tests have no GVfs, and so no trash */
  expect_refusal ("trash:///1,0,1: ");
  assert_same_scene (driver_scene (), before);
}

static void paste_as (const char *type, const char *text) {
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (type, bytes);
  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), content);
  driver_keys ("ctrl+v");
}

static void test_paste_uris (void) {
  driver_open ("-p 5 --seed 1");
  paste_as ("text/uri-list", "# nothing\r\n");
  driver_expect_toast ("no grid on the clipboard");
  write_scratch_file ("a.csv", "4,4\n1,3\n");
  paste_as ("text/uri-list", uri_of ("a.csv"));
  assert_grid (driver_seed (), "4,4/1,3");
  driver_paste ("trash:///a.csv");
  expect_refusal ("trash:///a.csv: ");
}

/* Each copy gives a toast, while the one before it is still sliding in. */
static void test_copy_held_down (void) {
  driver_open ("-p 3 -n 0 --seed 1,2");
  driver_animate (TRUE);
  driver_hold ("ctrl+c", 30, 30);
  driver_hold ("ctrl+c", 8, 150);
  driver_expect_toast ("Copied as");
  driver_act ("win.copy-cell", NULL);
  driver_expect_toast ("Point at a cell first");
  GtkWidget *toasts = driver_find ("toasts");
  WAIT_FOR (gtk_widget_get_last_child (toasts) == driver_find ("tabs"));
  driver_keys ("ctrl+c");
  driver_expect_toast ("Copied as");
}

/* A toast that follows a dismissed one takes longer to slide in than to fade. */
static void test_escape_from_toasts (void) {
  driver_open ("-p 3 -n 0");
  driver_animate (TRUE);
  GtkWidget *toasts = driver_find ("toasts");
  gtk_widget_grab_focus (driver_find ("fit")); /* the column and the canvas would take the key */
  for (int round = 0; round < 3; round++) {
    driver_act ("win.notify", "First");
    WAIT_FOR (gtk_widget_get_can_target (gtk_widget_get_last_child (toasts)));
    driver_keys ("Escape");
    gtk_widget_activate_action (toasts, "win.notify", "s", "Second");
    driver_hold ("Escape", 3, 0);
    driver_expect_toast ("Second");
    WAIT_FOR (gtk_widget_get_last_child (toasts) == driver_find ("tabs"));
  }
}

/* Several pastes are under way before the first has opened its dialog. */
static void test_paste_held_down (void) {
  static const char *const texts[] = {"X.O\n.XO\n", "XOO\nOXX\n"};
  driver_open ("-p 2 --seed 1");
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), texts[i]);
    for (int repeats = 0; repeats < 5; repeats++)
      gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "open.clipboard", NULL);
    driver_settle ();
    g_assert_true (driver_top_window () != driver_window ());
    gtk_window_close (driver_top_window ());
    g_assert_true (driver_top_window () == driver_window ());
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/pasting/choose-by-mouse", test_choose_by_mouse);
  g_test_add_func ("/pasting/choose-by-keyboard", test_choose_by_keyboard);
  g_test_add_func ("/pasting/cancel", test_cancel);
  g_test_add_func ("/pasting/lone-reading-says-why", test_lone_reading_says_why);
  g_test_add_func ("/pasting/marks-are-not-markup", test_marks_are_not_markup);
  g_test_add_func ("/pasting/refusal-names-no-option", test_refusal_names_no_option);
  g_test_add_func ("/pasting/paste-uris", test_paste_uris);
  g_test_add_func ("/pasting/copy-held-down", test_copy_held_down);
  g_test_add_func ("/pasting/escape-from-toasts", test_escape_from_toasts);
  g_test_add_func ("/pasting/paste-held-down", test_paste_held_down);
  /* These come last. After a drop, GTK leaks a list whenever the clipboard is claimed. */
  g_test_add_func ("/pasting/drop-text-and-files", test_drop_text_and_files);
  g_test_add_func ("/pasting/drop-picture", test_drop_picture);
  g_test_add_func ("/pasting/drop-nothing-of-use", test_drop_nothing_of_use);
  return g_test_run ();
}
