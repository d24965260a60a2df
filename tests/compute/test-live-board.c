#include "compute/evolution/evo-evolution.h"
#include "compute/live/evo-board-summary.h"
#include "compute/pattern/evo-pattern.h"
#include "io/options/evo-board-name.h"
#include "support/contract.h"

static void assert_layer (const EvoLiveBoard *board, EvoSparseGrid *layer, const EvoGrid *expected,
                          long x, long y) {
  g_autoptr (EvoPattern) pattern = evo_sparse_grid_to_pattern (layer, board->modulus);
  assert_pattern (pattern, expected, x, y);
  g_assert_cmpint (evo_sparse_grid_count (layer), ==, count_nonzero (expected));
}

/* Around (0, 0) the four quarters of the tree meet, and the area spans several tiles. */
static void test_against_a_plain_grid (void) {
  const EvoCell k = 6;
  const int side = 150, corner = -70;
  g_auto (EvoLiveBoard) board = {.modulus = k}, snapshot = {0};
  g_autoptr (EvoGrid) clicks = random_grid (side, side, k),
                      paint = evo_grid_new (side + 2, side + 2);
  g_autoptr (EvoGrid) first = evo_grid_resize (clicks, side, side);
  g_autoptr (EvoPattern) stamp = evo_grid_to_pattern (first, k),
                         placed = evo_shift_new (stamp, &(EvoPoint){corner, corner});
  evo_live_board_stamp (&board, placed);
  evo_live_board_set (&snapshot, &board);

  for (int i = 0; i < 3000; i++) {
    const int r = random_in (0, side - 1), c = random_in (0, side - 1), times = random_in (-7, 7);
    const gboolean painting = i > 1000 && i % 3 == 0;
    EvoCell *cell =
        painting ? &paint->cells[(r + 1) * (side + 2) + c + 1] : &clicks->cells[r * side + c];
    *cell = (*cell + times + 2 * k) % k;
    (painting ? evo_live_board_paint : evo_live_board_click) (&board, corner + c, corner + r,
                                                              times);
  }
  g_autoptr (EvoGrid) lights = slow_click (clicks, k);
  assert_layer (&board, board.clicks, clicks, corner, corner);
  assert_layer (&board, board.left, lights, corner - 1, corner - 1);
  for (size_t i = 0; i < lights->rows * lights->columns; i++)
    lights->cells[i] = (lights->cells[i] + paint->cells[i]) % k;
  assert_layer (&board, board.lights, lights, corner - 1, corner - 1);
  assert_layer (&snapshot, snapshot.clicks, first, corner, corner);
}

static void assert_board (const EvoLiveBoard *board, EvoSparseGrid *layer, const char *expected) {
  g_autoptr (EvoPattern) pattern = evo_live_board_show (board, layer, FALSE);
  g_autoptr (EvoGrid) cells = whole_of (pattern);
  assert_grid (cells, expected);
}

static void test_quiet_and_ghosts (void) {
  g_auto (EvoLiveBoard) board = {2, .shape = {2, .columns = 3}};
  g_autoptr (EvoGrid) grid = grid_from ("1,1,1,1/0,1,0,1/1,1,1,1");
  g_autoptr (EvoPattern) overhanging = evo_grid_to_pattern (grid, 2);
  evo_live_board_stamp (&board, overhanging);
  assert_board (&board, board.clicks, "1,1,1/0,1,0");
  g_auto (EvoBoardSummary) summary = {0};
  evo_board_summary_init (&summary, &board);
  g_assert_true (summary.quiet && summary.perfect && summary.lit == 6 && summary.ghosts == 6);

  evo_live_board_reshape (&board, 3, (EvoBoard){1, .columns = 4});
  assert_board (&board, board.lights, "2,0,2,1");
}

static void test_clicking_the_lights (void) {
  for (EvoCell p = 2; p <= 7; p += p == 2 ? 1 : 2) {
    g_auto (EvoLiveBoard) board = {p, .shape = {2 * p - 1, .columns = 2 * p - 1}};
    g_autoptr (EvoGrid) seed = evo_grid_new_single (p - 1), expected = slow_evolve (seed, p, 1);
    evo_live_board_click (&board, p - 1, p - 1, -1);
    for (int round = 1; round < p; round++)
      evo_live_board_click_lights (&board);
    assert_layer (&board, board.clicks, expected, 0, 0);

    g_auto (EvoBoardSummary) summary = {0};
    evo_board_summary_init (&summary, &board);
    g_assert_true (summary.lit == 5 && summary.ghosts == 4 && summary.recognition.step == 1 &&
                   summary.recognition.k0 == p - 1);
    evo_live_board_click_lights (&board);
    assert_layer (&board, board.clicks, seed, p - 1, p - 1);
  }
}

static void test_playing (void) {
  g_auto (EvoLiveBoard) board = {.modulus = 3};
  g_autoptr (EvoPattern) pattern = evo_evolution_new_single (3, 2, 4);
  g_autoptr (EvoPattern) far = evo_shift_new (pattern, &(EvoPoint){-999000000, 40});
  evo_live_board_trace (&board, far);
  evo_live_board_play (&board, 1);
  g_assert_true (evo_point_equal (&board.played, &(EvoPoint){-999000000, 40 - 80}));
  g_assert_cmpuint (evo_sparse_grid_get (board.clicks, board.played.x, board.played.y), ==, 1);

  evo_live_board_click (&board, 5, -500, 1); /* a stray, above where the play has got to */
  g_auto (EvoBoardSummary) before = {0}, after = {0};
  evo_board_summary_init (&before, &board);
  evo_live_board_play (&board, before.owed_clicks - 1);
  g_assert_nonnull (board.owed);
  evo_live_board_play (&board, 1);
  evo_board_summary_init (&after, &board);
  g_assert_true (after.owed_clicks == 0 && after.lit == 5 && after.recognition.step == 4 &&
                 after.recognition.k0 == 2);
  g_assert_true (evo_point_equal (&after.recognition.centre, &(EvoPoint){-999000000, 40}));
  g_assert_cmpint (after.extent.width, ==, 163);
}

/* A knight reaches more than once round the smallest of these. */
static void test_wrapping (void) {
  for (int i = 0; i < 200; i++) {
    const EvoCell k = random_in (2, 9);
    EvoBoard shape = {random_in (1, 7), random_in (1, 7),
                      .wrap = random_in (EVO_WRAP_X, EVO_WRAP_BOTH)};
    g_assert_true (evo_stencil_from_string (i % 2 == 0 ? "plus" : "knight", &shape.stencil, NULL));
    g_auto (EvoLiveBoard) board = {k, .shape = shape};
    g_autoptr (EvoGrid) clicks = random_grid ((int) shape.rows, (int) shape.columns, k);
    g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (clicks, k);
    evo_live_board_stamp (&board, pattern);
    evo_live_board_click (&board, 0, 0, 1);
    g_autoptr (EvoGrid) expected = evo_board_click (&shape, clicks, k);
    evo_board_press (&shape, 0, 1, k, expected);
    g_autoptr (EvoPattern) shown = evo_live_board_show (&board, board.lights, FALSE);
    g_autoptr (EvoGrid) lights = whole_of (shown);
    assert_same_grid (lights, expected);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/live-board/against-a-plain-grid", test_against_a_plain_grid);
  g_test_add_func ("/live-board/quiet-and-ghosts", test_quiet_and_ghosts);
  g_test_add_func ("/live-board/clicking-the-lights", test_clicking_the_lights);
  g_test_add_func ("/live-board/playing", test_playing);
  g_test_add_func ("/live-board/wrapping", test_wrapping);
  return g_test_run ();
}
