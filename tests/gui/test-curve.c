#include "app/curve/evo-point-picker.h"
#include "gui/driver.h"
#include "render/view/evo-twist.h"
#include "scene/evo-scene-build.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"
#include "scene/kinds/quiet/evo-quiet-edits.h"
#include "support/scenes.h"

static EvoCanvas *canvas (void) {
  return driver_find ("canvas");
}

static EvoGrid *seen (void) {
  return driver_see_cells (canvas (), &(EvoRect){-2, -2, 5, 5});
}

static void click_point (EvoElement a, EvoElement b) {
  const EvoCurvePlot plot = evo_point_picker_get_plot (driver_find ("picker"));
  double x = 0, y = 0;
  evo_curve_plot_locate (&plot, (EvoProjective){a, b, 1}, &x, &y);
  xdo ("%s click --delay 0 1", driver_move (driver_find ("plot"), x, y));
}

static void click_symmetry (int index) {
  xdo ("%s click --delay 0 1",
       driver_move (gtk_grid_get_child_at (driver_find ("symmetries"), index % 4, index / 4), 10,
                    10));
}

static void test_symmetries (void) {
  driver_open ("-p 11 --curve 4,5");
  driver_expect ("curve_facts", "16 points, so aₚ = −4 and cₚ = 7. The group is Z/16.");
  driver_expect ("point_facts",
                 "Order 16. Period 5 across and 5 up.\nOn v² + uv + v = u³ + u² it is (1, 4).");
  g_autoptr (EvoGrid) first = seen (), turned = evo_grid_turn (first, EVO_TURN_CLOCKWISE);
  click_symmetry (3);
  driver_expect ("sum", "(4, 5) + (1:0:0) = (5, 3)");
  g_autoptr (EvoGrid) second = seen (), flipped = evo_grid_turn (second, EVO_TURN_FLIP_ACROSS);
  assert_same_grid (second, turned);
  click_symmetry (4);
  driver_expect ("sum", "(0:1:0) − (5, 3) = (9, 3)");
  g_autoptr (EvoGrid) third = seen ();
  assert_same_grid (third, flipped);
  driver_expect ("headline", "change no light");
}

/* The movement starts by drawing each cell where it came from, and ends with it in place. */
static void test_twists (void) {
  for (const EvoSymmetry *symmetry = evo_symmetries; symmetry < evo_symmetries + EVO_SYMMETRIES;
       symmetry++)
    for (int end = 0; end <= 1; end++) {
      const double i = 2 * symmetry->matrix[0][0] + symmetry->matrix[0][1],
                   j = 2 * symmetry->matrix[1][0] + symmetry->matrix[1][1];
      double x = i, y = -j;
      cairo_matrix_t twist;
      evo_twist_get (symmetry, end, &twist);
      cairo_matrix_transform_point (&twist, &x, &y);
      g_assert_cmpfloat_with_epsilon (x, end ? i : 2, 1e-9);
      g_assert_cmpfloat_with_epsilon (-y, end ? j : 1, 1e-9);
    }
}

static void test_group_law (void) {
  driver_open ("-p 7 --curve 3,6");
  driver_enter ("multiple", "8");
  driver_expect ("sum", "8 · (3, 6) = (−1:1:0)");
  driver_expect ("point_facts", "A trivial point of order 1");
  click_point (3, 6);
  driver_click ("adding");
  click_point (6, 3);
  driver_expect ("sum", "(3, 6) + (6, 3) = (−1:1:0)");
}

static void test_superposition (void) {
  driver_open ("-p 7 --curve 3,6");
  g_autoptr (EvoGrid) expected = seen ();
  click_point (6, 5);
  g_autoptr (EvoGrid) other = seen ();
  click_point (3, 6);
  for (int i = 0; i < 2; i++) {
    driver_click ("superposing");
    click_point (6, 5);
  }
  for (size_t i = 0; i < 25; i++)
    expected->cells[i] = (expected->cells[i] + 2 * other->cells[i]) % 7;
  g_autoptr (EvoGrid) sum = seen ();
  assert_same_grid (sum, expected);
  driver_expect ("headline", "change no light");
}

static void test_small_primes (void) {
  driver_open ("-p 3 --curve 2,2");
  driver_expect ("curve_facts", "singular: it crosses itself at the node (2, 2)");
  click_symmetry (1);
  g_autoptr (EvoGrid) checkerboard = seen ();
  assert_grid (checkerboard, "1,2,1,2,1/2,1,2,1,2/1,2,1,2,1/2,1,2,1,2/1,2,1,2,1");
  driver_enter ("modulus/field", "2");
  driver_expect ("equation", "in a field of 32 numbers");
  driver_enter ("degree/field", "1");
  driver_expect ("curve_facts", "All of its points are trivial");
}

static EvoGrid *cells_from (const char *options) {
  g_autoptr (EvoScene) scene = scene_from (options);
  g_autoptr (EvoPattern) pattern = evo_scene_build_clicks (scene, NULL);
  return window_of (pattern, -2, -2, 5, 5);
}

static void expect_cells (const char *options) {
  g_autoptr (EvoGrid) expected = cells_from (options), found = seen ();
  assert_same_grid (found, expected);
}

static void click_logs (uint32_t a, uint32_t b) {
  const EvoFq *fq = evo_point_picker_get_plot (driver_find ("picker")).group->fq;
  click_point (fq->powers[a], fq->powers[b]);
}

static void test_waves (void) {
  driver_open ("");
  driver_keys ("alt+3");
  driver_expect ("setting", "the sum of 8 points’ waves · its period is 31 across and 31 up");
  expect_cells ("-p 2 --field 5 --wave 3,13 --orbit");
  driver_click ("orbit");
  click_symmetry (1);
  driver_expect ("sum", "(t³, t¹³) + (0:1:0) = (t⁻¹³, t³)");
  expect_cells ("-p 2 --field 5 --wave 18,3");
  driver_enter ("degree/field", "4");
  click_logs (3, 6);
  driver_click ("orbit");
  expect_cells ("-p 2 --field 4 --wave 3,6,3 --orbit");
  driver_set ("counts", "expanded", TRUE);
  driver_expect ("counts/table", "     5      44  44");
  driver_enter ("degree/field", "20");
  driver_expect ("equation", "1048576 numbers · one point in 210 is drawn");
  driver_expect ("headline", "change no light");
}

static void test_period_is_dark_on_its_torus (void) {
  driver_open ("-p 3 --field 3 --wave 2,7");
  driver_click ("lay_it");
  driver_expect ("headline", "These clicks change no light on this 26×13 torus");
  driver_click ("start_trace");
  driver_expect ("headline", "clicks to go");
  evo_edit_play (driver_document (), 1000);
  driver_expect ("headline", "change no light on this 26×13 torus");
  driver_click ("wrapped");
  driver_expect ("headline", "lights are on");
}

static void test_tile (void) {
  driver_open ("-p 3 --field 3 --wave 2,7");
  driver_keys ("ctrl+e");
  driver_click ("whole");
  driver_enter ("options/scale/scale", "2");
  driver_expect ("summary", "26 × 52 pixels");
}

static void test_fractal_appears (void) {
  driver_open ("-p 2 --field 4 --wave 3,6");
  driver_click ("all");
  driver_expect ("headline", "1 of 4 waves");
  driver_click ("terms/play");
  driver_expect ("headline", "All the waves add up to step 4");
  expect_cells ("-p 2 --field 4 --wave all");
}

/* The colours are not known until the page's first picture is made. */
static void test_colours_wait_for_picture (void) {
  driver_open ("");
  evo_document_turn_to (driver_document (), EVO_PAGE_CURVE);
  GtkWidget *button = driver_lookup ("edit_colours");
  g_assert_false (gtk_widget_is_sensitive (button));
  WAIT_FOR (gtk_widget_is_sensitive (button));
}

static void test_sum_comes_back (void) {
  static const char *const sums[] = {"-p 7 --curve 3,6", "-p 7 --wave 1,3 --wave 3,5,2",
                                     "-p 2 --field 4 --wave 3,6 --wave 6,3,1 --orbit"};
  driver_open (sums[0]);
  driver_click ("superposing");
  click_point (6, 5);
  for (size_t i = 0; i < G_N_ELEMENTS (sums); i++) {
    if (i > 0)
      driver_show (sums[i]);
    driver_settle ();
    g_autoptr (EvoScene) before = evo_scene_ref (driver_scene ());
    driver_set ("all", "active", TRUE);
    g_assert_cmpstr (driver_scene ()->kind->name, ==, "wave-sum");
    driver_set ("all", "active", FALSE);
    assert_same_scene (driver_scene (), before);
  }
  driver_set ("all", "active", TRUE);
  driver_enter ("degree/field", "5");
  driver_set ("all", "active", FALSE);
  driver_expect ("equation", "in a field of 32 numbers");
  driver_expect ("headline", "change no light");
}

/* A quarter turn of the pattern is one of the clock. */
static void test_clock (void) {
  driver_open ("-p 29 --curve 2,5");
  driver_click ("show_clock");
  EvoCurvePlot plot = evo_point_picker_get_plot (driver_find ("picker"));
  double x = 0, y = 0, turned_x = 0, turned_y = 0;
  evo_curve_plot_locate (&plot, plot.chosen, &x, &y);
  click_symmetry (1);
  driver_expect ("sum", "= (6, 2)");
  WAIT_FOR ((plot = evo_point_picker_get_plot (driver_find ("picker"))).turning == NULL);
  evo_curve_plot_locate (&plot, plot.chosen, &turned_x, &turned_y);
  g_assert_cmpfloat_with_epsilon (turned_x - plot.width / 2, y - plot.height / 2, 1e-6);
  g_assert_cmpfloat_with_epsilon (turned_y - plot.height / 2, plot.width / 2 - x, 1e-6);
  click_point (1, 22);
  driver_expect ("sum", "P = (1, 22)");
}

static void test_why_the_classic_board (void) {
  driver_open ("");
  evo_edit_choose_quiet_board (driver_document (), &(EvoBoard){5, .columns = 5}, 2);
  driver_keys ("alt+2");
  driver_set ("why", "expanded", TRUE);
  driver_expect ("why/summary",
                 "2 points of the curve fit this board, and account for a nullity of 2");
  gtk_widget_activate (gtk_widget_get_last_child (driver_find ("why/points")));
  WAIT_FOR (evo_scene_as_quiet (driver_scene ())->start != NULL);
  driver_expect ("headline", "change no light on this 5×5 board");
  g_autoptr (EvoGrid) cells = driver_see_cells (canvas (), &(EvoRect){0, 0, 5, 5});
  assert_grid (cells, "1,1,0,1,1/0,0,0,0,0/1,1,0,1,1/0,0,0,0,0/1,1,0,1,1");
}

static void test_hasse (void) {
  driver_open ("-p 11 --curve 4,5");
  driver_click ("show_hasse");
  driver_expect ("agreement", "c11, three ways: they agree. The centre of g10 is 7.");
  GtkWidget *charts = driver_find ("charts");
  xdo ("%s click 1", driver_move (charts, gtk_widget_get_width (charts) - 5, 5));
  driver_expect ("agreement", "c4091, three ways: they agree");
  gtk_selection_model_select_item (gtk_list_view_get_model (driver_find ("table")), 8, TRUE);
  driver_expect ("curve_facts", "24 points");
  g_assert_cmpstr (driver_text ("modulus/field"), ==, "23");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/curve/symmetries", test_symmetries);
  g_test_add_func ("/curve/twists", test_twists);
  g_test_add_func ("/curve/group-law", test_group_law);
  g_test_add_func ("/curve/superposition", test_superposition);
  g_test_add_func ("/curve/sum-comes-back", test_sum_comes_back);
  g_test_add_func ("/curve/colours-wait-for-picture", test_colours_wait_for_picture);
  g_test_add_func ("/curve/small-primes", test_small_primes);
  g_test_add_func ("/curve/waves", test_waves);
  g_test_add_func ("/curve/period-is-dark-on-its-torus", test_period_is_dark_on_its_torus);
  g_test_add_func ("/curve/tile", test_tile);
  g_test_add_func ("/curve/fractal-appears", test_fractal_appears);
  g_test_add_func ("/curve/clock", test_clock);
  g_test_add_func ("/curve/why-the-classic-board", test_why_the_classic_board);
  g_test_add_func ("/curve/hasse", test_hasse);
  return g_test_run ();
}
