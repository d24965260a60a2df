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
  driver_expect ("headline", "Click each cell as its colour says, and only five lights stay on");
  driver_expect ("setting", "Lights Out with 5 colours");
  g_assert_nonnull (frame ()->view.screen.lights);
  g_assert_cmpuint (frame ()->marked_cells->len, ==, 5);
  driver_keys ("alt+4");
  driver_expect ("headline", "Only five lights are on");
}

/* A headline that cheered for five lights here would be at odds with the clicks still owed. */
static void test_a_wrong_click_in_a_trace (void) {
  open_as_a_newcomer ();
  driver_keys ("alt+4");
  driver_click ("start_trace");
  xdo ("%s click 1", driver_move_to_cell (driver_find ("clicks"), 2, 2));
  driver_expect ("headline", "24 clicks to go");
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
        g_assert_cmpint (frame ()->view.screen.lights != NULL, ==, sides == EVO_SIDES_BOTH);
    }
  }
  driver_act ("win.page", "puzzle");
  g_assert_true (driver_lookup ("sides") == NULL && driver_lookup ("dive") == NULL);
}

static void test_lights_off_the_board (void) {
  driver_open ("-p 2 -n 2 --seed 0,1,1,1,0/1,0,1,0,1/1,1,0,1,1/1,0,1,0,1/0,1,1,1,0");
  driver_expect ("headline", "These clicks change no light on this 23×23 board");
  driver_expect ("setting", "its 12 lights are all off the board");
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
  const int covered = frame ()->view.screen.covered_below;
  driver_enter ("steps/field", "1000");
  driver_find ("level_label");
  const graphene_rect_t after = bounds_of ("steps/scale");
  g_assert_true (graphene_rect_equal (&before, &after));
  g_assert_cmpint (frame ()->view.screen.covered_below, ==, covered);
}

static void test_phone (void) {
  static const char *const parts[] = {"header", "tabs", "heading", "layout/bar"};
  open_as_a_newcomer ();
  gtk_window_set_default_size (driver_window (), 360, 720);
  WAIT_FOR (gtk_widget_get_width (driver_find ("size")) == 360);
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    driver_act ("win.page", evo_page_names[page]);
    g_assert_null (driver_lookup ("sidebar"));
    for (size_t i = 0; i < G_N_ELEMENTS (parts); i++) {
      const graphene_rect_t box = bounds_of (parts[i]);
      g_assert_cmpfloat (box.origin.x, >=, -1); /* the header overlaps the frame */
      g_assert_cmpfloat (box.origin.x + box.size.width, <=, 361);
    }
  }
  driver_act ("win.page", "board");
  g_assert_cmpfloat (bounds_of ("clicks").origin.y, <, bounds_of ("lights").origin.y);
  driver_keys ("F9");
  g_assert_cmpfloat (bounds_of ("sidebar").size.width, <, 360);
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
  g_test_add_func ("/layout/phone", test_phone);
  g_test_add_func ("/layout/keys-work-after-a-submenu", test_keys_work_after_a_submenu);
  return g_test_run ();
}
