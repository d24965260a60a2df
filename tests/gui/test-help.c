/* The help window, and the truth of what it says. */
#include "gui/driver.h"

#include "support/program.h"

#define NARROW_WIDTH 360

static GtkWindow *open_help (void) {
  driver_open ("-p 3");
  driver_keys ("F1");
  driver_find ("lessons");
  driver_settle ();
  return driver_top_window ();
}

static void test_open_and_close (void) {
  GtkWindow *help = open_help ();
  int width = 0;
  gtk_widget_measure (adw_window_get_content (ADW_WINDOW (help)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, NARROW_WIDTH);
  driver_act ("help.show", NULL);
  g_assert_true (driver_top_window () == help);
  driver_keys ("Escape");
  WAIT_FOR (driver_top_window () == driver_window ());
  driver_keys ("F1");
  WAIT_FOR (driver_top_window () == help);

  g_object_add_weak_pointer (G_OBJECT (help), (void **) &help);
  driver_close ();
  WAIT_FOR (help == NULL);
}

static void test_keyboard_reaches_last_word (void) {
  GtkWindow *help = open_help ();
  GtkWidget *last = driver_find ("last_word");
  for (int presses = 0; gtk_window_get_focus (help) != last; presses++) {
    g_assert_cmpint (presses, <, 50);
    driver_keys ("Tab");
  }
  graphene_rect_t box;
  WAIT_FOR (gtk_widget_compute_bounds (last, GTK_WIDGET (help), &box) &&
            box.origin.y + box.size.height <= (float) gtk_widget_get_height (GTK_WIDGET (help)));
}

static void on_activated (GSimpleAction *action, GVariant *unused, void *flag) {
  *(gboolean *) flag = TRUE;
}

static void test_buttons (void) {
  static const GActionEntry lessons[] = {{"lessons", .activate = on_activated}};
  gboolean asked_for_lessons = FALSE;
  int width = 0;
  open_help ();
  driver_click ("shortcuts");
  WAIT_FOR (driver_lookup ("help_overlay") != NULL);
  gtk_widget_measure (driver_find ("content"), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  g_assert_cmpint (width, <=, NARROW_WIDTH);
  driver_keys ("Escape");
  WAIT_FOR (driver_top_window () == driver_window ());

  evo_ui_add_actions (GTK_WIDGET (driver_window ()), "learn", lessons, 1, &asked_for_lessons);
  driver_act ("help.show", NULL);
  driver_click ("lessons");
  WAIT_FOR (asked_for_lessons && driver_top_window () == driver_window ());
}

/* Reads a picture's board, of so many cells a side, from the screen. */
static void assert_picture (const char *id, EvoGrid *clicks) {
  const double margin = 8;
  g_autoptr (EvoGrid) lights = slow_click (clicks, 2);
  g_autoptr (Image) image = driver_photograph (driver_find (id));
  const long cells = (long) lights->rows + 2;
  const double side = MIN (image->width, image->height),
               cell = (side - 2 * margin) / (double) cells;
  unsigned lit = 0;
  for (long row = 0; row < cells; row++)
    for (long column = 0; column < cells; column++) {
      const double x = (double) image->width / 2 + cell * (double) (2 * column + 1 - cells) / 2,
                   y = (double) image->height / 2 + cell * (double) (2 * row + 1 - cells) / 2;
      const uint32_t middle = image->pixels[(size_t) y * image->width + (size_t) x],
                     rim = image->pixels[(size_t) y * image->width + (size_t) (x + cell / 3)];
      const gboolean is_blue = (middle & 0xff) > 0xc0, is_yellow = (rim >> 16 & 0xff) > 0xc0;
      g_assert_cmpint (is_blue, ==, cell_or_zero (clicks, row - 2, column - 2));
      g_assert_cmpint (is_yellow, ==, cell_or_zero (lights, row - 1, column - 1));
      lit += is_yellow ? 1 : 0;
    }
  g_assert_cmpuint (lit, ==, 5);
}

static void test_pictures (void) {
  g_autoptr (EvoGrid) one = grid_from ("1"), many = slow_evolve (one, 2, 2);
  open_help ();
  assert_picture ("one_click", one);
  assert_picture ("many_clicks", many);
}

static void test_claims (void) {
  static const char *const cases[][3] = {
      /* Step */
      {"check -p 3 -n 1", "j['lit'], j['lights'][3]['x']", "5 3"},
      {"check -p 3 -n 2", "j['lit'], j['lights'][3]['x']", "5 9"},
      /* Power */
      {"census -p 3 --power 1", "j['counts'][1:]", "['5', '0']"},
      {"census -p 3 --power 3", "j['counts'][1:]", "['5', '0']"},
      {"census -p 3 --power 9", "j['counts'][1:]", "['5', '0']"},
      {"census -p 3 --power 27", "j['counts'][1:]", "['5', '0']"},
      /* Erase and Centre */
      {"curve -p 3", "j['c_p'], j['singular']", "2 True"},
      {"check -p 3 -n 2 --erase 1", "j['evolution']['step'], j['evolution']['k0']", "1 2"},
      {"check -p 7 -n 2 --erase 1", "j['lit']", "0"},
      /* Quiet and Nullity */
      {"check -p 2 -n 3 --seed 1,1,1/0,1,0", "j['quiet']", "True"},
      {"quiet -p 2 --board 5x5", "j['nullity']", "2"},
      /* Curve */
      {"curve -p 2", "j['singular']", "False"},
      {"curve -p 5", "j['singular']", "True"},
      {"curve -p 7", "j['c_p'], j['singular']", "0 False"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (json_of (cases[i][0], cases[i][1]), ==, cases[i][2]);
  /* Point: three times as much to the right, and six times as much above. */
  g_assert_cmpstr (output_of ("evolights-cli grid -p 7 --curve 3,6 --region 0,-1,2,2"), ==,
                   "6 4\n1 3\n");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/help/open-and-close", test_open_and_close);
  g_test_add_func ("/help/keyboard-reaches-last-word", test_keyboard_reaches_last_word);
  g_test_add_func ("/help/buttons", test_buttons);
  g_test_add_func ("/help/pictures", test_pictures);
  g_test_add_func ("/help/claims", test_claims);
  return g_test_run ();
}
