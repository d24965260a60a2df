#include "compute/base/evo-prime.h"
#include "gui/driver.h"
#include "scene/kinds/evolve/evo-kind-layer.h"
#include "scene/kinds/evolve/evo-kind-steps.h"
#include "support/scenes.h"

#include <math.h>

static unsigned step (void) {
  return evo_scene_as_steps (driver_scene ())->step;
}

static EvoCanvas *canvas (void) {
  return driver_find ("canvas");
}
static const EvoView *view (void) {
  return evo_canvas_get_view (canvas ());
}
static double cell_log2 (void) {
  return evo_camera_get_cell_log2 (&view ()->camera, view ()->pattern);
}

static void assert_shows_evolution (EvoCell p, unsigned steps) {
  g_autoptr (EvoGrid) seed = evo_grid_new_single (1);
  g_autoptr (EvoGrid) expected = slow_evolve (seed, p, steps);
  driver_settle ();
  g_autoptr (EvoGrid) seen =
      driver_see_cells (canvas (), evo_pattern_get_bounds (view ()->pattern));
  assert_same_grid (seen, expected);
}

static double detail_in_sight (void) {
  const EvoScreenPicture *frame = evo_canvas_get_frame (canvas ());
  g_autoptr (EvoPattern) shown = evo_pattern_coarser (frame->view.pattern, frame->level.coarser);
  g_auto (EvoRect) rect = {0};
  evo_camera_get_rect (&frame->view.camera, shown, frame->view.width, frame->view.height, &rect);
  g_autoptr (EvoGrid) cells = evo_grid_new_from_rect (shown, &rect);
  return detail_of (cells, evo_pattern_get_modulus (shown));
}

static void count_frame (unsigned *count, EvoCanvas *source) {
  g_assert_true (
      evo_is_prime (evo_pattern_get_modulus (evo_canvas_get_frame (source)->view.pattern)));
  ++*count;
}

static void test_sliders (void) {
  static unsigned frames;
  driver_open ("-p 3 -n 1");
  assert_shows_evolution (3, 1);
  driver_drag_slider ("steps/scale", 0.5);
  g_assert_cmpuint (step (), >, 1);
  g_assert_cmpuint (number_in (driver_text ("steps/field")), ==, step ());
  assert_shows_evolution (3, step ());

  g_signal_connect_swapped (canvas (), "frame-shown", G_CALLBACK (count_frame), &frames);
  driver_drag_slider ("modulus/scale", 1.25);
  g_assert_cmpuint (driver_scene ()->modulus, ==, 4093);
  g_assert_cmpuint (frames, >, 1);
  driver_expect ("details",
                 "c = 46 at its centre: the Hasse invariant of the curve g = 0 mod 4093");
  driver_keys ("Left");
  g_assert_cmpuint (driver_scene ()->modulus, ==, 4091);
}

static double count_step_stops (void) {
  return gtk_adjustment_get_upper (gtk_range_get_adjustment (driver_find ("steps/scale")));
}

static void test_stretched_slider_shrinks_again (void) {
  driver_open ("-p 3 -n 1");
  const double usual = count_step_stops ();
  driver_enter ("steps/field", "40");
  g_assert_cmpfloat (count_step_stops (), ==, 40);
  driver_drag_slider ("steps/scale", 0.5);
  g_assert_cmpfloat (count_step_stops (), ==, 40);
  driver_drag_slider ("steps/scale", 0.1);
  g_assert_cmpfloat (fabs (step () - 4.0), <=, 1); /* the track did not change under the pointer */
  g_assert_cmpfloat (count_step_stops (), ==, usual);
  driver_enter ("steps/field", "40");
  driver_enter ("steps/field", "2");
  g_assert_cmpfloat (count_step_stops (), ==, usual);
}

static void test_fields (void) {
  driver_open ("-p 3 -n 2");
  driver_enter ("modulus/field", "9");
  driver_expect_toast ("7 and 11");
  g_assert_true (gtk_widget_has_css_class (driver_find ("modulus/field"), "error"));
  driver_enter ("modulus/field", "7");
  g_assert_false (gtk_widget_has_css_class (driver_find ("modulus/field"), "error"));
  driver_enter ("steps/field", "1001");
  driver_expect_toast ("0 to 1000");
  assert_shows_evolution (7, 2);
  g_assert_cmpstr (driver_text ("size_label"), ==, "97 × 97 cells");
}

static void test_newest_request_wins (void) {
  driver_open ("");
  driver_show ("-p 4093 -n 1000");
  const guint64 before = evo_workers_count_started ();
  WAIT_FOR (evo_workers_count_started () > before);
  driver_show ("-p 3 -n 1");
  assert_shows_evolution (3, 1);
}

static void test_zoom_loses_no_digit (void) {
  g_auto (EvoRect) region = {.width = 7, .height = 2};
  evo_number_parse ("3^40-6", &region.x, NULL);
  driver_open ("-p 3 -n 40 --region 3^40-6,0,7,2");
  const double start = cell_log2 ();
  for (int visit = 0; visit < 2; visit++) {
    g_autoptr (EvoGrid) seen = driver_see_cells (canvas (), &region);
    assert_grid (seen, "1,2,1,2,2,1,0/0,1,2,2,2,0,0");
    xdo ("%s click --repeat 200 --delay 1 5", driver_move (canvas (), 333, 222));
    WAIT_FOR (fabs (cell_log2 () - (start - 50)) < 1e-6);
    xdo ("click --repeat 200 --delay 1 4");
    WAIT_FOR (fabs (cell_log2 () - start) < 1e-6);
  }
}

static void assert_origin_at (double x, double y) {
  double across = 0, down = 0;
  evo_view_locate (view (), &(EvoPoint){0, 0}, &across, &down);
  g_assert_cmpfloat_with_epsilon (across / view ()->density, x, 0.01);
  g_assert_cmpfloat_with_epsilon (down / view ()->density, y, 0.01);
}

/* Xvfb has no touch screen, so the gesture is told what it would have measured. */
static void pinch (double scale) {
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (canvas ()));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    if (GTK_IS_GESTURE_ZOOM (controller))
      g_signal_emit_by_name (controller, "scale-changed", scale);
  }
}

static void test_pan_and_zoom (void) {
  driver_open ("-p 5 -n 3");
  double x = 0, y = 0;
  evo_view_locate (view (), &(EvoPoint){0, 0}, &x, &y);
  x /= view ()->density;
  y /= view ()->density;
  const double fitted = cell_log2 ();
  driver_drag (driver_move (canvas (), 100, 200), driver_move (canvas (), 160, 170));
  assert_origin_at (x + 60, y - 30);
  driver_keys ("Right");
  assert_origin_at (x - 20, y - 30);
  driver_keys ("plus plus");
  assert_origin_at (160 + 2 * (x - 20 - 160), 170 + 2 * (y - 30 - 170));
  pinch (2);
  g_assert_cmpfloat_with_epsilon (cell_log2 (), fitted + 2, 1e-6);
  driver_click ("view_controls/fit");
  assert_origin_at (x, y);
  driver_click ("go_to_button");
  driver_click ("one_to_one");
  xdo (POINTER_AWAY);
  g_assert_cmpfloat_with_epsilon (cell_log2 (), 0, 1e-9);
  assert_shows_evolution (5, 3); /* one device pixel each, so it is sharp at any density */
}

static void test_go_to_and_copy (void) {
  g_auto (fmpz) x = 0;
  evo_number_parse ("2^1000", &x, NULL);
  g_autofree char *digits = evo_number_to_string (&x), *expected = g_strconcat (digits, ",0", NULL);
  driver_open ("-n 1000 --lights");
  g_assert_cmpuint (evo_canvas_get_frame (canvas ())->marked_cells->len, ==, 5);
  driver_click ("go_to_button");
  driver_enter ("place", "12");
  assert_contains (driver_text ("view_controls/problem"), "comma");
  /* The pointer goes first: new GTK may miss its leaving just after a popover has closed. */
  xdo (POINTER_AWAY " key ctrl+a type --delay 0 '2^1000, 0'");
  xdo ("key Return");
  driver_expect ("cell_label", "(x, y) = (1071…9376, 0)");
  driver_expect ("bubble/reason", "it is on");
  driver_keys ("ctrl+shift+c");
  g_autofree char *copied = driver_read_clipboard ();
  g_assert_cmpstr (copied, ==, expected);
}

static void test_a_control_outlives_its_page (void) {
  driver_open ("-p 3 -n 2");
  g_autoptr (EvoHeadline) headline = g_object_ref (driver_find ("heading"));
  evo_page_set (driver_page (), "steps", &(unsigned){3});
  WAIT_FOR (gtk_widget_has_css_class (GTK_WIDGET (headline), "stale"));
  driver_close (); /* which waits until the count has come back */
  g_assert_null (evo_page_of (headline));
}

static void test_finer_steps (void) {
  driver_open ("-p 3 -n 2");
  g_assert_null (driver_lookup ("level_label"));
  driver_enter ("steps/field", "1000");
  driver_expect ("level_label", "of 1000");
  EvoCanvas *lens = EVO_CANVAS (adw_bin_get_child (driver_find ("lens")));
  WAIT_FOR (evo_canvas_get_frame (lens) != NULL);
  const EvoScreenPicture *close_up = evo_canvas_get_frame (lens);
  g_assert_true (close_up->level.coarser == 0 && !close_up->is_blank);
  g_assert_cmpuint (evo_pattern_get_depth (close_up->view.pattern), ==, 1000);
  const double knob = gtk_range_get_value (driver_find ("steps/scale"));
  driver_click ("zoom_to_steps");
  WAIT_FOR (cell_log2 () > 1.9);
  driver_expect ("scale_label", "every cell shown");
  driver_settle ();
  g_assert_null (driver_lookup ("level_label"));
  g_assert_cmpfloat (detail_in_sight (), >, 0.01);
  g_assert_cmpfloat (gtk_range_get_value (driver_find ("steps/scale")), ==, knob);
}

static void note_least_step (unsigned *least) {
  *least = MIN (*least, step ());
}

static void test_play (void) {
  static unsigned least = EVO_MAX_STEPS;
  driver_open ("-p 5 -n 40");
  g_signal_connect_swapped (canvas (), "view-changed", G_CALLBACK (note_least_step), &least);
  driver_click ("play");
  WAIT_FOR (!gtk_toggle_button_get_active (driver_find ("play")));
  g_assert_cmpuint (least, <, 3);
  assert_shows_evolution (5, step ());
  g_assert_cmpuint (step (), >=, 3);
}

static void test_dive (void) {
  driver_open ("-p 2 -n 3");
  driver_hurry (TRUE);
  driver_click ("dive");
  WAIT_FOR (step () >= 17);
  g_assert_true (gtk_toggle_button_get_active (driver_find ("dive")));
  xdo ("%s click 4", driver_move (canvas (), 400, 300));
  g_assert_false (gtk_toggle_button_get_active (driver_find ("dive")));
  driver_hurry (FALSE);
  driver_settle ();
  g_assert_cmpfloat (detail_in_sight (), >, 0.01);
}

static void test_dive_that_cannot_evolve (void) {
  driver_open ("--seed 1,1/1,0 -p 6 -n 0");
  unsigned changes = 0;
  g_signal_connect_swapped (driver_page (), "notify::diving", G_CALLBACK (count_call), &changes);
  driver_keys ("ctrl+d");
  WAIT_FOR (changes == 2); /* it starts, and ends by itself */
  g_assert_false (gtk_toggle_button_get_active (driver_find ("dive")));
  g_assert_cmpuint (driver_scene ()->modulus, ==, 6);
}

static void test_theme_and_lecture (void) {
  driver_open ("-p 3 -n 2");
  driver_act ("app.theme", "dark");
  g_assert_true (view ()->palette->scheme == EVO_SCHEME_DARK);
  gtk_drop_down_set_selected (driver_find ("schemes"), 3);
  driver_settle ();
  g_assert_cmpstr (view ()->palette->scheme->name, ==, "colorblind");
  assert_shows_evolution (3, 2);

  driver_keys ("F11 Page_Down bracketright");
  g_assert_true (driver_lookup ("column") == NULL && driver_lookup ("header") == NULL);
  g_assert_true (driver_scene ()->modulus == 5 && step () == 3);
  driver_keys ("Escape");
  g_assert_true (driver_lookup ("column") != NULL && driver_lookup ("header") != NULL);
}

static void test_layers (void) {
  driver_open ("-p 3 -n 2 --seed 1,2");
  driver_click ("kind-layer");
  driver_expect ("headline", "seven lights");
  driver_enter ("layer/field", "3^39");
  driver_drag_slider ("layer/scale", 1.1); /* past its end */
  g_autofree char *depth = evo_number_to_string (&evo_scene_as_layer (driver_scene ())->depth);
  g_assert_cmpstr (depth, ==, "12157665459056928800"); /* 3^40 − 1 */
  driver_click ("kind-steps");
  g_assert_cmpint (step (), ==, 2);
  assert_grid (driver_seed (), "1,2");
}

static void test_formula (void) {
  driver_open ("-p 2 -n 3");
  driver_set ("census", "expanded", TRUE);
  driver_set ("formula_section", "expanded", TRUE);
  driver_click ("copy_formula");
  g_autofree char *latex = driver_read_clipboard ();
  assert_contains (latex, "\\frac{1 + 2z}{1 - 3z - 2z^{2}}");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/evolve/sliders", test_sliders);
  g_test_add_func ("/evolve/stretched-slider-shrinks-again", test_stretched_slider_shrinks_again);
  g_test_add_func ("/evolve/fields", test_fields);
  g_test_add_func ("/evolve/newest-request-wins", test_newest_request_wins);
  g_test_add_func ("/evolve/zoom-loses-no-digit", test_zoom_loses_no_digit);
  g_test_add_func ("/evolve/pan-and-zoom", test_pan_and_zoom);
  g_test_add_func ("/evolve/go-to-and-copy", test_go_to_and_copy);
  g_test_add_func ("/evolve/a-control-outlives-its-page", test_a_control_outlives_its_page);
  g_test_add_func ("/evolve/finer-steps", test_finer_steps);
  g_test_add_func ("/evolve/layers", test_layers);
  g_test_add_func ("/evolve/formula", test_formula);
  g_test_add_func ("/evolve/play", test_play);
  g_test_add_func ("/evolve/dive", test_dive);
  g_test_add_func ("/evolve/theme-and-lecture", test_theme_and_lecture);
  g_test_add_func ("/evolve/dive-that-cannot-evolve", test_dive_that_cannot_evolve);
  return g_test_run ();
}
