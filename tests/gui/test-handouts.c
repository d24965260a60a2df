/* Handing scenes out, opening what was handed out, and named collections. */
#include "gui/driver.h"
#include "support/program.h"

static void test_one_scene (void) {
  driver_open ("-p 5 -n 3");
  driver_act ("learn.hand-out", NULL);
  driver_expect ("tag", "Live");
  driver_click ("as_worksheet");
  driver_expect ("problem", "room for 31 cells");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("save")));
  driver_click ("as_page");
  gtk_editable_set_text (driver_find ("own_title"), "<b>Five</b>");
  driver_click ("save");
  driver_choose_file (scratch_path ("five"));
  driver_expect_toast ("Exported five.html");
  assert_contains (
      output_of ("evolights-cli export --scene five.html -o a.evolights; cat a.evolights"),
      "title=<b>Five</b>");
  g_assert_null (driver_scene ()->title);
}

static void open_class (void) {
  output_of (
      "evolights-cli export -p 3 -n 1 --title 'A & a' --note 'First note' -o a.evolights && "
      "evolights-cli export -p 5 -n 2 --style quilt --size 200x200 --title B -o b.evolights && "
      "evolights-cli figure a.evolights b.evolights --title 'Class 9/b' -o class.html 2>notes");
  driver_open ("");
  driver_keys ("ctrl+o");
  driver_choose_file (scratch_path ("class.html"));
  driver_expect ("card_collection", "Class 9/b");
  g_assert_cmpuint (driver_scene ()->modulus, ==, 3);
  driver_act ("learn.my-scenes", NULL);
}

static void test_collection (void) {
  open_class ();
  driver_click ("own_hand_out");
  driver_expect ("words", "First note");
  driver_expect ("words", "Picture");
  driver_click ("as_worksheet");
  driver_expect ("words", "Left Out");
  driver_expect ("problem", "Scene 2: a worksheet has room for 31 cells");
  driver_click ("save");
  driver_choose_file (scratch_path ("sheets.pdf"));
  driver_expect_toast ("Exported sheets.pdf");
  assert_contains (output_of ("pdfinfo sheets.pdf | tr -s ' '"), "Pages: 2\n");
  driver_act ("learn.my-scenes", NULL);
  driver_click ("own_hand_out");
  driver_click ("save");
  driver_choose_file (scratch_path ("again.html"));
  driver_expect_toast ("Exported again.html");
  output_of ("cmp class.html again.html");

  driver_act ("learn.my-scenes", NULL);
  driver_click ("new_collection");
  driver_enter ("new_name", "Another");
  driver_click ("own_add");
  driver_expect_toast ("Added to “Another”");
  g_assert_cmpuint (
      g_list_model_get_n_items (gtk_drop_down_get_model (driver_find ("collections"))), ==, 3);
  driver_set ("collections", "selected", 2);
  driver_expect ("own_list", "First note");
}

static void test_print_slides (void) {
  open_class ();
  driver_click ("own_hand_out");
  driver_click ("as_slides");
  driver_click ("print");
  driver_print_to (scratch_path ("printed.pdf"));
  assert_contains (output_of ("pdftotext -l 1 printed.pdf -"), "First note");
  assert_contains (output_of ("pdftotext -f 2 printed.pdf -"), "B");
  g_assert_true (driver_top_window () == driver_window ());
}

static void assert_can_be_measured (const char *path) {
  int least = 0, natural = 0;
  GtkWidget *label = driver_find (path);
  g_assert_cmpstr (driver_text (path), ==, "12");
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, 200, &least, &natural, NULL, NULL);
  g_assert_cmpint (natural, >=, least);
}

static void test_words_narrower_than_an_ellipsis (void) {
  output_of ("evolights-cli export -p 3 -n 1 --title 12 --note 12 -o a.evolights && "
             "evolights-cli figure a.evolights a.evolights --title Short -o short.html");
  driver_open ("");
  driver_keys ("ctrl+o");
  driver_choose_file (scratch_path ("short.html"));
  driver_expect ("card_collection", "Short");
  assert_can_be_measured ("card_title");
  assert_can_be_measured ("card_note");
  driver_act ("learn.my-scenes", NULL);
  assert_can_be_measured ("own_list/row_title");
}

/* No turn of the main loop passes, so the collections cannot have been read. */
static void test_collections_wait_for_the_disk (void) {
  driver_open ("");
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "learn.my-scenes", NULL);
  GtkWidget *collections = driver_lookup ("collections");
  g_assert_false (gtk_widget_is_sensitive (collections));
  g_assert_false (gtk_widget_is_sensitive (driver_lookup ("rename_collection")));
  driver_settle ();
  g_assert_true (gtk_widget_is_sensitive (collections));
  g_assert_nonnull (gtk_drop_down_get_selected_item (GTK_DROP_DOWN (collections)));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/handouts/one-scene", test_one_scene);
  g_test_add_func ("/handouts/collection", test_collection);
  g_test_add_func ("/handouts/print-slides", test_print_slides);
  g_test_add_func ("/handouts/collections-wait-for-the-disk", test_collections_wait_for_the_disk);
  g_test_add_func ("/handouts/words-narrower-than-an-ellipsis",
                   test_words_narrower_than_an_ellipsis);
  return g_test_run ();
}
