/* What every page shares: its headline, its two sides, and a layout that fits any window. */
#include "gui/driver.h"
#include "scene/charts/evo-charts.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-sides.h"
#include "support/scenes.h"

static void open_as_a_newcomer (void) {
  driver_open ("");
  driver_close ();
  driver_run ("rm -rf '%s/evolights'", g_get_user_state_dir ());
  driver_restart ();
}

static const EvoScreenPicture *frame (void) {
  return evo_canvas_get_frame (evo_page_get_canvas (driver_page ()));
}

static void test_first_screen (void) {
  open_as_a_newcomer ();
  driver_expect ("headline", "65,785 clicks, and only five lights stay on");
  driver_expect ("setting", "Lights Out with 5 colours");
  g_assert_nonnull (frame ()->view.lights);
  g_assert_cmpuint (frame ()->marked_cells->len, ==, 5);
  g_autoptr (EvoGrid) one = grid_from ("1"), step = slow_evolve (one, 5, 3);
  unsigned clicks = 0;
  for (size_t i = 0; i < step->rows * step->columns; i++)
    clicks += step->cells[i];
  g_assert_cmpuint (clicks, ==, 65785);

  EvoCanvas *rule = driver_find ("rule_board");
  xdo ("%s click 1", driver_move_to_cell (rule, 0, 0));
  g_autoptr (EvoGrid) lights = whole_of (evo_canvas_get_pattern (rule));
  assert_grid (lights, "1,2,0/2,1,1/0,1,0");
}

static void test_click_it_out (void) {
  g_autoptr (EvoGrid) one = grid_from ("1"), owed = slow_evolve (one, 3, 1);
  open_as_a_newcomer ();
  driver_click ("click_it_out");
  driver_expect ("headline", "22 clicks to go");
  g_assert_null (driver_lookup ("next_step"));
  for (long cell = 0; cell < 25; cell++)
    for (EvoCell click = 0; click < owed->cells[cell]; click++)
      xdo ("%s click --delay 0 1",
           driver_move_to_cell (driver_find ("clicks"), cell % 5 - 2, cell / 5 - 2));
  driver_expect ("headline", "Done! 22 clicks");
  driver_click ("next_step");
  driver_expect ("lay/value_label", "Step 2");
  driver_expect ("headline", "clicks to go");
  g_assert_true (gtk_widget_is_focus (driver_find ("clicks")));
}

/* A headline that cheered for five lights here would be at odds with the clicks still owed. */
static void test_a_wrong_click_in_a_trace (void) {
  open_as_a_newcomer ();
  driver_keys ("alt+4");
  xdo ("%s click 1", driver_move_to_cell (driver_find ("clicks"), 2, 2));
  driver_expect ("headline", "Right-click each cross");
  xdo ("click 3");
  driver_expect ("headline", "22 clicks to go");
}

static void test_sides (void) {
  static const char *const buttons[] = {"show_clicks", "show_both", "show_lights"};
  open_as_a_newcomer ();
  for (EvoPageId page = 0; page < EVO_PAGE_PUZZLE; page++) {
    driver_act ("win.page", evo_page_names[page]);
    for (EvoSides sides = 0; sides < EVO_SIDES_COUNT; sides++) {
      driver_click (buttons[sides]);
      g_assert_true (gtk_toggle_button_get_active (driver_find (buttons[sides])));
      g_assert_cmpint (frame ()->view.glows, ==, sides == EVO_SIDES_LIGHTS);
      if (page == EVO_PAGE_BOARD)
        g_assert_cmpint (driver_lookup ("clicks") && driver_lookup ("lights"), ==,
                         sides == EVO_SIDES_BOTH);
      else
        g_assert_cmpint (frame ()->view.lights != NULL, ==, sides == EVO_SIDES_BOTH);
    }
  }
  driver_act ("win.page", "puzzle");
  g_assert_true (driver_lookup ("sides") == NULL && driver_lookup ("dive") == NULL);
}

static void test_lights_off_the_board (void) {
  driver_open ("-p 2 -n 2 --seed 0,1,1,1,0/1,0,1,0,1/1,1,0,1,1/1,0,1,0,1/0,1,1,1,0");
  driver_expect ("headline",
                 "These clicks change no light on this 23×23 board, and leave 12 on outside it");
}

static void test_a_torus_is_told_apart (void) {
  open_as_a_newcomer ();
  driver_keys ("alt+2");
  driver_set ("shape", "selected", 3);
  driver_expect ("headline", "any clicks at all change some light");
  driver_click ("show_map");
  driver_expect ("setting", "each as a torus");
  driver_click ("show_map");
  driver_enter ("rows", "5");
  driver_enter ("columns", "5");
  driver_expect ("headline", "on this 5×5 torus");
}

static void test_the_way_back (void) {
  driver_open ("-p 3 -n 40 --region 3^39+50,3^39,20,20");
  g_assert_null (driver_lookup ("way_back"));
  driver_enter ("steps/field", "1");
  driver_click ("way_back");
  g_assert_null (driver_lookup ("way_back"));
  g_assert_true (evo_canvas_shows_whole (driver_find ("canvas")));
}

static void test_an_empty_board_is_not_lost (void) {
  driver_open ("");
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "learn.lesson", "i", 0);
  driver_settle ();
  evo_canvas_pan (driver_find ("clicks"), 10, 0);
  driver_settle ();
  g_assert_null (driver_lookup ("way_back"));
  evo_canvas_pan (driver_find ("clicks"), 2000, 0);
  driver_settle ();
  driver_find ("way_back");
}

static void test_map_of_a_chase (void) {
  g_autoptr (EvoScene) scene = scene_from ("-p 3 --chase 1");
  scene->chart = &evo_chart_map;
  driver_open ("");
  evo_edit_open (driver_document (), scene);
  driver_expect ("headline", "Which rectangles");
}

static graphene_rect_t bounds_of (const char *path) {
  graphene_rect_t box;
  g_assert_true (gtk_widget_compute_bounds (driver_find (path), driver_find ("size"), &box));
  return box;
}

static void test_a_notice_moves_nothing (void) {
  driver_open ("-p 3 -n 2");
  const graphene_rect_t before = bounds_of ("steps/scale");
  driver_enter ("steps/field", "1000");
  driver_find ("level_label");
  const graphene_rect_t after = bounds_of ("steps/scale");
  g_assert_true (graphene_point_equal (&before.origin, &after.origin));
}

static void resize (int width, int height) {
  gtk_window_set_default_size (driver_window (), width, height);
  WAIT_FOR (ABS (gtk_widget_get_width (driver_find ("size")) - width) <=
            10); /* its frame may take some */
  driver_settle ();
}

/* A slider with its number is one control. */
static unsigned count_controls (GtkWidget *widget) {
  unsigned count = 0;
  if (!gtk_widget_get_mapped (widget))
    return 0;
  if (GTK_IS_BUTTON (widget) || EVO_IS_SLIDER (widget) || EVO_IS_PANE_ROW (widget) ||
      EVO_IS_CANVAS (widget) || GTK_IS_SWITCH (widget) || GTK_IS_SPIN_BUTTON (widget))
    return 1 + (EVO_IS_SLIDER (widget) &&
                EVO_IS_SWEEP_CONTROL (gtk_widget_get_parent (widget))); /* and Play */
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_controls (child);
  return count;
}

static gboolean must_scroll (GtkAdjustment *adjustment) {
  return gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment);
}

static void assert_picture_is_tall (int height) {
  g_assert_cmpfloat (bounds_of ("picture").size.height, >=, 0.8 * height);
}

static void assert_panes_fit_across (void) {
  for (GtkWidget *row = gtk_widget_get_first_child (driver_find ("pane_rows")); row != NULL;
       row = gtk_widget_get_next_sibling (row)) {
    if (!gtk_widget_get_visible (row))
      continue;
    gtk_widget_activate (row);
    driver_settle ();
    g_test_message ("%s", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
    g_assert_false (must_scroll (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (
        gtk_widget_get_last_child (evo_pane_row_get_holder (EVO_PANE_ROW (row)))))));
    evo_column_go_back (evo_page_get_column (row));
  }
}

static void test_laptops (void) {
  open_as_a_newcomer ();
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    driver_act ("win.page", evo_page_names[page]);
    resize (1366, 768);
    assert_picture_is_tall (768);
    g_assert_cmpuint (count_controls (driver_find ("column")), <=, 16);
    g_assert_false (must_scroll (gtk_scrolled_window_get_vadjustment (driver_find ("home"))));
    resize (1024, 600);
    assert_picture_is_tall (600);
    g_assert_false (must_scroll (gtk_scrolled_window_get_hadjustment (driver_find ("home"))));
    assert_panes_fit_across ();
  }
  driver_act ("win.page", "evolve");
  g_assert_cmpfloat (249 * evo_view_get_cell_pixels (&frame ()->view), >=,
                     0.8 * 600 * frame ()->view.density);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "learn.lesson", "i", 1);
  driver_settle ();
  assert_picture_is_tall (600);
}

static void test_phone (void) {
  static const char *const parts[] = {"header", "tabs", "heading", "picture"};
  open_as_a_newcomer ();
  resize (360, 720);
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    driver_act ("win.page", evo_page_names[page]);
    g_assert_cmpfloat (bounds_of ("column").origin.y, >=, bounds_of ("picture").size.height);
    for (size_t i = 0; i < G_N_ELEMENTS (parts); i++) {
      const graphene_rect_t box = bounds_of (parts[i]);
      g_assert_cmpfloat (box.origin.x, >=, -1); /* the header overlaps the frame */
      g_assert_cmpfloat (box.origin.x + box.size.width, <=, 361);
    }
  }
  driver_keys ("F9");
  g_assert_null (driver_lookup ("column"));
  g_assert_cmpfloat (bounds_of ("picture").size.height, >, 560);
}

/* Without a name, a screen reader says the name of the class. The insides of these are GTK's. */
static void assert_buttons_are_named (GtkWidget *widget) {
  if (GTK_IS_WINDOW_CONTROLS (widget) || ADW_IS_VIEW_SWITCHER (widget) ||
      GTK_IS_SPIN_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_POPOVER (widget))
    return;
  const gboolean needs_name = GTK_IS_BUTTON (widget)
                                  ? gtk_button_get_label (GTK_BUTTON (widget)) == NULL &&
                                        !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget))
                                  : GTK_IS_MENU_BUTTON (widget);
  if (needs_name &&
      !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL)) {
    g_test_message ("A %s in a %s has no name", G_OBJECT_TYPE_NAME (widget),
                    G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
    g_test_fail ();
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      assert_buttons_are_named (child);
}

static void test_for_a_screen_reader (void) {
  open_as_a_newcomer ();
  gtk_test_accessible_assert_property (driver_find ("modulus/scale"),
                                       GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 5.0);
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++)
    driver_act ("win.page", evo_page_names[page]);
  assert_buttons_are_named (GTK_WIDGET (driver_window ()));
}

static void test_a_row_leads_to_a_pane (void) {
  driver_open ("-p 3 -n 1");
  driver_click ("pattern_row");
  g_assert_true (gtk_widget_get_mapped (driver_lookup ("kinds")) &&
                 !gtk_widget_get_mapped (driver_lookup ("modulus")));
  g_assert_true (gtk_widget_get_mapped (driver_lookup ("echo")));
  driver_expect ("echo", "22 clicks");
  driver_keys ("alt+Left");
  g_assert_true (gtk_widget_get_mapped (driver_lookup ("modulus")));
  g_assert_true (gtk_widget_is_focus (driver_find ("pattern_row")));
}

static void test_full_screen (void) {
  driver_open ("-p 3 -n 2");
  driver_keys ("F11");
  const graphene_rect_t alone = bounds_of ("picture");
  g_assert_null (driver_lookup ("column"));
  xdo ("%s", driver_move (driver_find ("canvas"), 700, 300));
  xdo ("%s", driver_move (driver_find ("canvas"), 740, 300));
  driver_find ("column");
  const graphene_rect_t awake = bounds_of ("picture");
  g_assert_true (graphene_rect_equal (&alone, &awake));
  xdo ("click 1");
  xdo ("%s", driver_move (driver_find ("canvas"), 200, 300));
  g_assert_null (driver_lookup ("column"));
  xdo ("%s", driver_move (driver_find ("canvas"), 10, 300));
  driver_find ("column");
}

/* The page is shown and its column hidden before either has a size. */
static void test_hiding_the_column_of_a_new_page (void) {
  driver_open ("");
  driver_animate (TRUE);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.page", "s", "curve");
  driver_act ("win.panel", NULL);
  g_assert_cmpfloat (bounds_of ("picture").size.width, ==, bounds_of ("tabs").size.width);
}

static void test_the_size_is_remembered (void) {
  driver_open ("");
  resize (1000, 640);
  const int width = gtk_widget_get_width (driver_find ("size"));
  driver_restart ();
  g_assert_cmpint (gtk_widget_get_width (driver_find ("size")), ==, width);
}

static void test_keys_of_another_layout (void) {
  driver_open ("-p 3 -n 1");
  driver_run ("setxkbmap -layout us,ru");
  driver_keys ("Cyrillic_de Cyrillic_hardsign"); /* where L and ] are */
  driver_run ("setxkbmap -layout us");
  g_assert_true (driver_scene ()->lights);
  g_assert_cmpuint (driver_scene ()->modulus, ==, 5);
}

static GtkWidget *find_label (GtkWidget *widget, const char *text) {
  if (GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget) &&
      g_str_has_prefix (gtk_label_get_text (GTK_LABEL (widget)), text))
    return widget;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, text);
  return found;
}

static void choose_from_menu (GtkWidget *menu, const char *text) {
  WAIT_FOR (find_label (menu, text) != NULL);
  driver_settle ();
  xdo ("%s click 1", driver_move (find_label (menu, text), 5, 5));
}

static void test_keys_work_after_a_submenu (void) {
  driver_open ("-p 3 -n 1");
  GtkWidget *menu = GTK_WIDGET (adw_split_button_get_popover (driver_find ("export")));
  adw_split_button_popup (driver_find ("export"));
  choose_from_menu (menu, "Copy the Cells As");
  choose_from_menu (menu, "CSV");
  driver_expect_toast ("Copied");
  WAIT_FOR (!gtk_widget_get_mapped (menu));
  driver_keys ("alt+2");
  g_assert_cmpint (evo_document_get_page (driver_document ()), ==, EVO_PAGE_QUIET);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/layout/first-screen", test_first_screen);
  g_test_add_func ("/layout/a-wrong-click-in-a-trace", test_a_wrong_click_in_a_trace);
  g_test_add_func ("/layout/sides", test_sides);
  g_test_add_func ("/layout/lights-off-the-board", test_lights_off_the_board);
  g_test_add_func ("/layout/a-torus-is-told-apart", test_a_torus_is_told_apart);
  g_test_add_func ("/layout/the-way-back", test_the_way_back);
  g_test_add_func ("/layout/an-empty-board-is-not-lost", test_an_empty_board_is_not_lost);
  g_test_add_func ("/layout/map-of-a-chase", test_map_of_a_chase);
  g_test_add_func ("/layout/a-notice-moves-nothing", test_a_notice_moves_nothing);
  g_test_add_func ("/layout/click-it-out", test_click_it_out);
  g_test_add_func ("/layout/laptops", test_laptops);
  g_test_add_func ("/layout/phone", test_phone);
  g_test_add_func ("/layout/for-a-screen-reader", test_for_a_screen_reader);
  g_test_add_func ("/layout/a-row-leads-to-a-pane", test_a_row_leads_to_a_pane);
  g_test_add_func ("/layout/full-screen", test_full_screen);
  g_test_add_func ("/layout/hiding-the-column-of-a-new-page", test_hiding_the_column_of_a_new_page);
  g_test_add_func ("/layout/the-size-is-remembered", test_the_size_is_remembered);
  g_test_add_func ("/layout/keys-of-another-layout", test_keys_of_another_layout);
  g_test_add_func ("/layout/keys-work-after-a-submenu", test_keys_work_after_a_submenu);
  return g_test_run ();
}
