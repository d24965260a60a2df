#include "scene/measures.h"

#include "compute/analysis/evo-census.h"
#include "compute/backwards/evo-search.h"
#include "compute/curve/evo-group.h"
#include "compute/curve/evo-hasse.h"
#include "compute/curve/evo-wave-sum.h"
#include "compute/evolution/evo-layer.h"
#include "compute/live/evo-diagonal.h"
#include "compute/puzzle/evo-answer.h"
#include "compute/quiet/evo-quiet-check.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"
#include "scene/kinds/board/evo-kind-board.h"
#include "scene/kinds/curve/evo-kind-curve.h"
#include "scene/kinds/evolve/evo-kind-steps.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"

#define WINDOW 24         /* the side of the part of an endless pattern that is looked at */
#define MOST_CELLS 150000 /* that a measure may hold */

/* What each measure takes: the scene, its modulus, and the argument. */
#define MEASURE(name) static char *name (const EvoScene *scene, EvoCell k, const char *argument)

static char *number (long value) {
  return g_strdup_printf ("%ld", value);
}

static char *truth (gboolean value) {
  return g_strdup (value ? "true" : "false");
}

static void append_number (GString *list, long value) {
  g_string_append_printf (list, "%s%ld", list->len > 0 ? "," : "", value);
}

static long nth_number (const char *list, int index) {
  g_auto (GStrv) parts = g_strsplit_set (list, ",:", -1);
  return (long) g_ascii_strtoll (parts[index], NULL, 10);
}

/* Cells */

static EvoGrid *clicks_of (const EvoScene *scene) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL),
                         trimmed = evo_scene_trim (scene, clicks);
  return whole_of (trimmed);
}

MEASURE (is_finite) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  return truth (evo_pattern_get_bounds (clicks) != NULL);
}

MEASURE (patterns_that_leave) {
  g_autoptr (GPtrArray) classes = evo_search_run ((EvoSearch){k, number_in (argument), 10}, NULL);
  return number (classes->len);
}

static EvoGrid *part_of (const EvoScene *scene, long x, long y, size_t width, size_t height) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  return window_of (clicks, x, y, width, height);
}

static EvoGrid *step_of (const EvoScene *scene, unsigned step) {
  g_autoptr (EvoScene) other = evo_scene_copy (scene);
  evo_scene_as_steps (other)->step = step;
  return clicks_of (other);
}

/* How far apart the seed's cells have moved. */
static size_t stride_of (const EvoScene *scene) {
  size_t stride = 1;
  for (unsigned step = 0; step < evo_scene_as_steps (scene)->step; step++)
    stride *= scene->modulus;
  return stride;
}

static long count_value (const EvoGrid *grid, EvoCell value) {
  long count = 0;
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    count += grid->cells[i] == value;
  return count;
}

static gboolean same_shape (const EvoGrid *one, const EvoGrid *other) {
  g_autoptr (EvoGrid) first = trim_grid (one), second = trim_grid (other);
  return evo_grid_equal (first, second);
}

/* A copy of `stamp` for each cell of `grid`, multiplied by that cell, and so many cells apart. */
static EvoGrid *lay_copies (const EvoGrid *grid, const EvoGrid *stamp, size_t apart, EvoCell k) {
  EvoGrid *sum = evo_grid_new ((grid->rows - 1) * apart + stamp->rows,
                               (grid->columns - 1) * apart + stamp->columns);
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    for (size_t j = 0; grid->cells[i] != 0 && j < stamp->rows * stamp->columns; j++) {
      EvoCell *cell = &sum->cells[(i / grid->columns * apart + j / stamp->columns) * sum->columns +
                                  i % grid->columns * apart + j % stamp->columns];
      *cell = (EvoCell) ((*cell + grid->cells[i] * stamp->cells[j]) % k);
    }
  return sum;
}

static EvoGrid *lights_of (const EvoScene *scene, const EvoGrid *clicks) {
  g_autoptr (EvoGrid) move = evo_stencil_to_grid (&scene->stencil);
  return lay_copies (clicks, move, 1, scene->modulus);
}

static void view_of (const EvoScene *scene, EvoView *view) {
  g_autoptr (EvoPattern) clicks = NULL;
  evo_scene_make_view (scene, &clicks, view, NULL);
}

/* Whether the picture has each of the features that the argument lists. */
MEASURE (drawn) {
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view_of (scene, &view);
  const char *const features[] = {evo_style_names[view.style],
                                  view.glows ? "lights" : "clicks",
                                  view.lights != NULL ? "both" : "",
                                  view.camera.turned ? "turned" : "upright",
                                  view.camera.hexagonal ? "hexagons" : "squares",
                                  view.palette->is_signed ? "signed" : "unsigned",
                                  view.average ? "average" : "",
                                  view.diamonds ? "diamonds" : "",
                                  NULL};
  g_auto (GStrv) wanted = g_strsplit (argument, " ", -1);
  gboolean has_all = TRUE;
  for (char **feature = wanted; *feature != NULL; feature++)
    has_all &= g_strv_contains (features, *feature);
  return truth (has_all);
}

MEASURE (chart) {
  return g_strdup (scene->chart != NULL ? scene->chart->name : "cells");
}

MEASURE (field) {
  return evo_scene_get_text (scene, evo_scene_find_field (scene, argument));
}

MEASURE (cells) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return grid_to_text (clicks);
}

MEASURE (cell) {
  g_autoptr (EvoGrid) part =
      part_of (scene, nth_number (argument, 0), nth_number (argument, 1), 1, 1);
  return grid_to_text (part);
}

MEASURE (chart_cell) {
  g_auto (EvoView) view = EVO_VIEW_INIT;
  scene->chart->make_view (scene, &view, NULL);
  return number (evo_pattern_get_cell (
      view.pattern, &(EvoPoint){nth_number (argument, 0), nth_number (argument, 1)}));
}

/* The first diagonal that leaves a light, if the board shows the chase that far. */
MEASURE (failing_diagonal) {
  unsigned count = G_MAXUINT;
  g_autoptr (EvoPattern) chase =
      evo_diagonal_chase (evo_scene_as_board (scene)->diagonal, k, &count);
  g_autoptr (EvoGrid) expected = whole_of (chase), clicks = clicks_of (scene);
  return evo_grid_equal (clicks, expected) ? number (count) : g_strdup ("not shown");
}

/* Whether the chase along the scene's diagonal, carried to its end, leaves the boxed light on. */
MEASURE (chase_leaves_a_light) {
  const unsigned side = evo_scene_as_board (scene)->diagonal;
  unsigned count = G_MAXUINT;
  if (side == 0)
    return NULL;
  g_autoptr (EvoPattern) chase = evo_diagonal_chase (side, k, &count);
  const EvoPoint boxed = evo_diagonal_find_end (side, count);
  g_autoptr (EvoGrid) near = window_of (chase, boxed.x - 1, boxed.y - 1, 3, 3);
  return truth (!slow_is_quiet_inside (near, k));
}

MEASURE (solid_lights) {
  return number ((long) evo_layer_count_solid_lights (k, k <= 3 ? 3 : 1, NULL));
}

MEASURE (window) {
  g_autoptr (EvoGrid) part = part_of (scene, nth_number (argument, 0), nth_number (argument, 1),
                                      nth_number (argument, 2), nth_number (argument, 3));
  return grid_to_text (part);
}

MEASURE (size) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return g_strdup_printf ("%zu×%zu", clicks->rows, clicks->columns);
}

MEASURE (digits_of_width) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  g_autofree char *width = evo_number_to_string (&evo_pattern_get_bounds (clicks)->width);
  return number ((long) strlen (width));
}

MEASURE (clicked) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return number (count_nonzero (clicks));
}

static long add_up (const EvoGrid *grid) {
  long total = 0;
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    total += grid->cells[i];
  return total;
}

MEASURE (total_clicks) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return number (add_up (clicks));
}

MEASURE (count_of) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return number (count_value (clicks, number_in (argument)));
}

MEASURE (has_value) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return truth (count_value (clicks, number_in (argument)) > 0);
}

/* Among the values that are not 0, as Count shows them. */
MEASURE (rarest) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  g_autoptr (EvoCensus) census = evo_census_new (clicks, MOST_CELLS, NULL, NULL);
  EvoCell found = 1;
  for (EvoCell value = 2; value < k; value++)
    found = fmpz_cmp (&census->counts[value], &census->counts[found]) < 0 ? value : found;
  return number (found);
}

/* The zeros inside the diamond of step 1, over the number that chance would give. */
MEASURE (zeros_by_chance) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  g_autoptr (EvoCensus) census = evo_census_new (clicks, G_MAXUINT64, NULL, NULL);
  const double square = (2.0 * k - 1) * (2.0 * k - 1), diamond = 2.0 * k * (k - 1) + 1;
  return g_strdup_printf ("%.1f",
                          (fmpz_get_d (&census->counts[0]) - (square - diamond)) * k / diamond);
}

MEASURE (tile_dimension) {
  return g_strdup_printf ("%.4f", evo_substitution_measure_dimension (scene->modulus));
}

MEASURE (dimension) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  g_autoptr (EvoCensus) census = evo_census_new (clicks, 0, NULL, NULL);
  return g_strdup_printf ("%.4f", census->dimension);
}

MEASURE (same) {
  g_autoptr (EvoScene) other = scene_from (argument);
  g_autoptr (EvoPattern) built = evo_scene_build (other, NULL, NULL);
  g_autoptr (EvoGrid) clicks = clicks_of (scene), expected = whole_of (built);
  return truth (same_shape (clicks, expected));
}

MEASURE (symmetric) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene),
                      turned = evo_grid_turn (clicks, EVO_TURN_CLOCKWISE),
                      flipped = evo_grid_turn (clicks, EVO_TURN_FLIP_ACROSS);
  return truth (evo_grid_equal (clicks, turned) && evo_grid_equal (clicks, flipped));
}

/* Whether the clicks reach just k − 1 cells from their centre, going along rows and columns. */
MEASURE (is_diamond) {
  g_autoptr (EvoGrid) all = clicks_of (scene), clicks = trim_grid (all);
  const long reach = k - 1;
  gboolean fits = clicks->rows == 2U * k - 1 && clicks->columns == clicks->rows;
  for (long y = -reach; y <= reach; y++)
    for (long x = -reach; x <= reach; x++)
      if (labs (x) + labs (y) >= reach)
        fits &=
            (cell_or_zero (clicks, y + reach, x + reach) != 0) == (labs (x) + labs (y) == reach);
  return truth (fits);
}

static long count_zero_columns (const EvoGrid *grid) {
  long count = 0;
  for (size_t i = 0; i < grid->columns; i++) {
    g_autoptr (EvoGrid) column = evo_grid_cut (grid, 0, i, grid->rows, 1);
    count += count_nonzero (column) == 0;
  }
  return count;
}

MEASURE (zero_columns) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return number (count_zero_columns (clicks));
}

MEASURE (zero_line) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return truth (has_zero_line (clicks));
}

MEASURE (has_flat_patch) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  for (size_t row = 0; row + 3 <= clicks->rows; row++)
    for (size_t column = 0; column + 3 <= clicks->columns; column++) {
      g_autoptr (EvoGrid) patch = evo_grid_cut (clicks, row, column, 3, 3);
      if (patch->cells[0] != 0 && count_value (patch, patch->cells[0]) == 9)
        return truth (TRUE);
    }
  return truth (FALSE);
}

/* Lights */

MEASURE (lit) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene), lights = lights_of (scene, clicks);
  return number (count_nonzero (lights));
}

/* As `lit`, but by the product's own check, for a pattern that is too large to hold. */
MEASURE (checked_lit) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  g_autoptr (EvoCheck) check = evo_scene_check (scene, clicks, MOST_CELLS, NULL, NULL);
  return evo_number_to_string (&check->lit);
}

MEASURE (five) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene), all = slow_click (clicks, k),
                      lights = trim_grid (all), plus = grid_from ("0,1,0/1,1,1/0,1,0");
  const size_t apart = lights->rows / 2;
  g_autoptr (EvoGrid) first = evo_grid_new_single (evo_grid_get (lights, 0, apart)),
                      expected = lay_copies (plus, first, apart, k);
  assert_same_grid (lights, expected);
  return g_strdup_printf ("%zu apart, of value %u", apart, first->cells[0]);
}

/* Whether the lights are one at the centre, and one just past each tip. */
MEASURE (five_at_tips) {
  g_autofree char *found = five (scene, k, argument),
                  *wanted = g_strdup_printf ("%zu apart, of value 1", stride_of (scene));
  return truth (g_str_equal (found, wanted));
}

MEASURE (board_lights) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene), lights = slow_click (clicks, k),
                      on_board = evo_grid_cut (lights, 1, 1, clicks->rows, clicks->columns);
  return grid_to_text (on_board);
}

MEASURE (quiet) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return truth (count_nonzero (clicks) > 0 && slow_is_quiet (clicks, k));
}

MEASURE (quiet_size) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return count_nonzero (clicks) > 0 && slow_is_quiet (clicks, k) ? size (scene, k, argument)
                                                                 : g_strdup ("not quiet");
}

MEASURE (quiet_as_seed) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene), seed = step_of (scene, 0);
  return truth (slow_is_quiet (clicks, k) == slow_is_quiet (seed, k));
}

MEASURE (perfect) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return truth (slow_is_quiet (clicks, k) && !has_zero_line (clicks));
}

MEASURE (quiet_plane) {
  g_autoptr (EvoGrid) clicks = part_of (scene, -WINDOW / 2, -WINDOW / 2, WINDOW, WINDOW);
  return count_nonzero (clicks) > 0 ? truth (slow_is_quiet_inside (clicks, k)) : NULL;
}

/* How many more cells are lit than clicked, for 1 to 8 clicks of 1 and −1 in turn on a diagonal. */
MEASURE (diagonal_surplus) {
  GString *list = g_string_new (NULL);
  for (size_t length = 1; length <= 8; length++) {
    g_autoptr (EvoGrid) clicks = evo_grid_new (length, length);
    for (size_t i = 0; i < length; i++)
      evo_grid_set (clicks, i, i, i % 2 == 0 ? 1 : (EvoCell) (k - 1));
    g_autoptr (EvoGrid) lights = slow_click (clicks, k);
    append_number (list, count_nonzero (lights) - (long) length);
  }
  return g_string_free (list, FALSE);
}

/* The lights that the clicks in the argument leave on a board of their own size. */
MEASURE (board_lights_of) {
  g_autoptr (EvoGrid) clicks = grid_from (argument), lights = slow_click (clicks, k),
                      on_board = evo_grid_cut (lights, 1, 1, clicks->rows, clicks->columns);
  return grid_to_text (on_board);
}

MEASURE (fewest_lights_in_4x4) {
  g_autoptr (EvoGrid) clicks = evo_grid_new (4, 4), plus = grid_from ("0,1,0/1,1,1/0,1,0");
  long fewest = G_MAXLONG, singles = 0, pluses = 0;
  for (unsigned bits = 1; bits < 1U << 16; bits++) {
    for (size_t i = 0; i < 16; i++)
      clicks->cells[i] = bits >> i & 1;
    g_autoptr (EvoGrid) lights = slow_click (clicks, k);
    fewest = MIN (fewest, count_nonzero (lights));
    if (count_nonzero (lights) > 5)
      continue;
    g_assert_true (count_nonzero (clicks) == 1 || same_shape (clicks, plus));
    ++*(count_nonzero (clicks) == 1 ? &singles : &pluses);
  }
  return g_strdup_printf ("%ld, from %ld single clicks and %ld pluses", fewest, singles, pluses);
}

/* Steps and powers */

/* Whether the step has a copy of one click's step 1 for each cell of the step before, k apart. */
MEASURE (copies) {
  const unsigned step = evo_scene_as_steps (scene)->step;
  if (step == 0)
    return NULL;
  g_autoptr (EvoGrid) one = evo_grid_new_single (1), stamp = slow_evolve (one, k, 1),
                      clicks = clicks_of (scene), parents = step_of (scene, step - 1),
                      expected = lay_copies (parents, stamp, k, k);
  return truth (evo_grid_equal (clicks, expected));
}

/* With two colours: whether the step has a copy of the step before for each cell of the move. */
MEASURE (copies_of_last_step) {
  const unsigned step = evo_scene_as_steps (scene)->step;
  if (step == 0)
    return NULL;
  g_autoptr (EvoGrid) move = evo_stencil_to_grid (&scene->stencil), clicks = clicks_of (scene),
                      last = step_of (scene, step - 1),
                      expected = lay_copies (move, last, stride_of (scene) / k, k);
  return truth (same_shape (clicks, expected) &&
                count_nonzero (clicks) == count_nonzero (move) * count_nonzero (last));
}

/* Whether the step has over four times the clicked cells of the step before. */
MEASURE (grows) {
  const unsigned step = evo_scene_as_steps (scene)->step;
  if (step == 0)
    return NULL;
  g_autoptr (EvoGrid) clicks = clicks_of (scene), last = step_of (scene, step - 1);
  return truth (count_nonzero (clicks) > 4 * count_nonzero (last));
}

/* Whether the lights are those of the seed, moved k times as far apart by each step. */
MEASURE (spread) {
  g_autoptr (EvoGrid) seed = step_of (scene, 0), clicks = clicks_of (scene),
                      before = lights_of (scene, seed), after = lights_of (scene, clicks),
                      expected = slow_spread (before, stride_of (scene));
  return truth (evo_grid_equal (after, expected));
}

MEASURE (stride) {
  return number ((long) stride_of (scene));
}

MEASURE (is_power_of_move) {
  g_autoptr (EvoGrid) one = evo_grid_new_single (1), clicks = clicks_of (scene),
                      expected = slow_power (one, k, (unsigned) stride_of (scene) - 1);
  return truth (evo_grid_equal (clicks, expected));
}

/* Whether the power is the lights that the one before leaves. */
MEASURE (is_lights_of_last_power) {
  g_autoptr (EvoScene) last = evo_scene_copy (scene);
  g_auto (fmpz) power = 0;
  evo_scene_get_number (scene, "power", &power);
  if (fmpz_is_zero (&power))
    return NULL;
  fmpz_sub_ui (&power, &power, 1);
  evo_scene_set_number (last, "power", &power);
  g_autoptr (EvoGrid) before = clicks_of (last), clicks = clicks_of (scene),
                      expected = slow_click (before, k);
  return truth (evo_grid_equal (clicks, expected));
}

/* Whether one erasure has left the step before, multiplied by the argument. */
MEASURE (is_last_step_times) {
  const unsigned step = evo_scene_as_steps (scene)->step;
  if (step == 0)
    return NULL;
  g_autoptr (EvoScene) whole = evo_scene_copy (scene);
  whole->erasures = 0;
  g_autoptr (EvoGrid) factor = evo_grid_new_single ((EvoCell) number_in (argument)),
                      clicks = clicks_of (scene), last = step_of (whole, step - 1),
                      expected = lay_copies (last, factor, 1, k);
  return truth (evo_grid_equal (clicks, expected));
}

/* Whether the centre of step n is the argument to the power n. */
MEASURE (centre_is_power_of) {
  g_autoptr (EvoGrid) centre = part_of (scene, 0, 0, 1, 1);
  unsigned expected = 1;
  for (unsigned step = 0; step < evo_scene_as_steps (scene)->step; step++)
    expected = expected * number_in (argument) % k;
  return truth (centre->cells[0] == expected);
}

MEASURE (centres) {
  GString *list = g_string_new (NULL);
  for (unsigned step = 0; step < 6; step++) {
    g_autoptr (EvoScene) other = evo_scene_copy (scene);
    evo_scene_as_steps (other)->step = step;
    g_autoptr (EvoGrid) centre = part_of (other, 0, 0, 1, 1);
    append_number (list, centre->cells[0]);
  }
  return g_string_free (list, FALSE);
}

/* The powers from 2 to 70 that have only five cells. */
MEASURE (collapses) {
  g_autoptr (EvoGrid) power = evo_grid_new_single (1);
  GString *list = g_string_new (NULL);
  for (long m = 1; m <= 70; m++) {
    g_autoptr (EvoGrid) next = slow_click (power, k);
    evo_grid_replace (&power, next);
    if (m > 1 && count_nonzero (power) <= 5)
      append_number (list, m);
  }
  return g_string_free (list->len > 0 ? list : g_string_append (list, "none"), FALSE);
}

MEASURE (reduces_to) {
  g_autoptr (EvoScene) other = evo_scene_copy (scene);
  other->modulus = number_in (argument);
  g_autoptr (EvoGrid) one = evo_grid_new_single (1), clicks = clicks_of (scene),
                      reduced = lay_copies (clicks, one, 1, other->modulus),
                      expected = clicks_of (other);
  return truth (evo_grid_equal (reduced, expected));
}

MEASURE (power_in_base) {
  g_auto (fmpz) power = 0;
  GString *digits = g_string_new (NULL);
  evo_scene_get_number (scene, "power", &power);
  for (ulong rest = fmpz_get_ui (&power); rest > 0; rest /= k)
    g_string_prepend_c (digits, (char) ('0' + rest % k));
  return g_string_free (digits, FALSE);
}

/* A chase must agree with the given step down to its middle row. Gives the number of those rows. */
MEASURE (rows_shared_with_step) {
  g_autoptr (EvoGrid) one = evo_grid_new_single (1),
                      step = slow_evolve (one, k, number_in (argument)),
                      top = evo_grid_resize (step, step->rows / 2 + 1, step->columns),
                      chased =
                          part_of (scene, -(long) top->columns / 2, 0, top->columns, top->rows);
  assert_same_grid (chased, top);
  return number ((long) top->rows);
}

MEASURE (shapes) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  g_auto (EvoWindowCheck) check = {0};
  evo_window_check_init (&check, clicks, &(EvoRect){-130, 0, 261, 130}, TRUE);
  return g_strconcat (check.in_shape[EVO_SHAPE_T] > 0 ? "T" : "",
                      check.in_shape[EVO_SHAPE_DOMINO] > 0 ? " and domino" : "",
                      check.in_shape[EVO_SHAPE_OTHER] > 0 ? " and others" : "", NULL);
}

/* Boards and puzzles */

/* Counts the empty pattern too. It tries every top row, which decides the other rows. */
static long count_quiet (size_t rows, size_t columns, EvoCell k) {
  g_autoptr (EvoGrid) clicks = evo_grid_new (rows, columns);
  long count = 0;
  do {
    slow_chase_down (clicks, 0, k);
    count += slow_is_quiet (clicks, k);
  } while (next_combination (clicks->cells, columns, k));
  return count;
}

MEASURE (quiet_patterns) {
  const EvoBoard *board = &evo_scene_as_quiet (scene)->board;
  return number (count_quiet (board->rows, board->columns, k) - 1);
}

MEASURE (solutions_of_one_click) {
  const EvoBoard *board = &evo_scene_as_quiet (scene)->board;
  g_autoptr (EvoGrid) lights = evo_grid_new (board->rows, board->columns);
  g_auto (EvoPuzzle) puzzle = {0};
  g_auto (EvoAnswer) answer = {0};
  evo_board_press (board, 0, 1, k, lights);
  evo_puzzle_begin (&puzzle, board, k, lights, NULL);
  evo_answer_init (&answer, &puzzle, NULL, NULL);
  return number (answer.all->len);
}

/* The map colours exactly the boards that have a quiet pattern. On the others, different clicks
 * leave different lights, so each position has one solution. With more colours it looks at fewer
 * columns, since each top row is tried. */
MEASURE (map_is_right) {
  g_autoptr (EvoScene) small = evo_scene_copy (scene);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  small->bound = 12;
  view_of (small, &view);
  g_autoptr (EvoGrid) map = window_of (view.pattern, 1, 1, k == 2 ? 7 : k == 3 ? 4 : 2, 12);
  gboolean right = count_nonzero (map) > 0;
  for (size_t i = 0; i < map->rows * map->columns; i++)
    right &=
        (map->cells[i] != 0) == (count_quiet (i / map->columns + 1, i % map->columns + 1, k) > 1);
  return truth (right);
}

static gboolean are_equal_columns (const EvoGrid *grid, size_t one, size_t other) {
  g_autoptr (EvoGrid) first = evo_grid_cut (grid, 0, one, grid->rows, 1),
                      second = evo_grid_cut (grid, 0, other, grid->rows, 1);
  return evo_grid_equal (first, second);
}

static gboolean has_equal_neighbours (const EvoGrid *grid) {
  for (size_t i = 0; i + 1 < grid->columns; i++)
    if (are_equal_columns (grid, i, i + 1))
      return TRUE;
  return FALSE;
}

MEASURE (equal_neighbours) {
  g_autoptr (EvoGrid) clicks = clicks_of (scene);
  return truth (has_equal_neighbours (clicks));
}

/* Looks at every quiet pattern up to 8×9 that has equal columns side by side, and no column of
 * zeros. Each must be its own mirror image, with an even width. */
MEASURE (equal_columns_are_mirrored) {
  long found = 0, mirrored = 0;
  for (size_t rows = 1; rows <= 8; rows++)
    for (size_t columns = 2; columns <= 9; columns++) {
      g_autoptr (EvoGrid) clicks = evo_grid_new (rows, columns);
      while (next_combination (clicks->cells, columns, k)) {
        slow_chase_down (clicks, 0, k);
        if (!slow_is_quiet (clicks, k) || !has_equal_neighbours (clicks) ||
            count_zero_columns (clicks) > 0)
          continue;
        g_autoptr (EvoGrid) flipped = evo_grid_turn (clicks, EVO_TURN_FLIP_ACROSS);
        found++;
        mirrored += columns % 2 == 0 && evo_grid_equal (clicks, flipped);
      }
    }
  return truth (found > 0 && mirrored == found);
}

static EvoSolution *solve (const EvoScene *scene) {
  EvoSolution *solution = evo_solution_new (evo_scene_get_puzzle (scene), NULL, NULL);
  g_assert_true (evo_solution_verify (solution));
  g_assert_true (solution->clicks == NULL || solution->fewest.minimal);
  return solution;
}

MEASURE (solvable) {
  g_autoptr (EvoSolution) solution = solve (scene);
  return truth (solution->clicks != NULL);
}

/* Whether the puzzle is a click nearer to its end after the one that Hint shows. */
MEASURE (hint_helps) {
  g_autoptr (EvoScene) next = evo_scene_copy (scene);
  g_auto (EvoAnswer) answer = {0};
  evo_answer_init (&answer, evo_scene_get_puzzle (scene), NULL, NULL);
  evo_puzzle_press (&evo_scene_as_puzzle (next)->game.puzzle, answer.hint, 1);
  g_autoptr (EvoSolution) rest = solve (next);
  return truth (rest->fewest.presses + 1 == answer.solution->fewest.presses);
}

/* Whether so many clicks on any one cell leave the puzzle as it was. */
MEASURE (clicks_cancel) {
  const EvoPuzzle *before = evo_scene_get_puzzle (scene);
  gboolean cancel = TRUE;
  for (size_t cell = 0; cell < evo_board_count_cells (&before->board); cell++) {
    g_auto (EvoPuzzle) after = {0};
    evo_puzzle_set (&after, before);
    for (unsigned i = 0; i < number_in (argument); i++)
      evo_puzzle_press (&after, cell, 1);
    cancel &= evo_grid_equal (after.state, before->state);
  }
  return truth (cancel);
}

MEASURE (fewest) {
  g_autoptr (EvoSolution) solution = solve (scene);
  return solution->clicks != NULL ? number ((long) solution->fewest.presses) : g_strdup ("none");
}

static EvoGrid *marks_of (const EvoScene *scene) {
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view_of (scene, &view);
  return view.hints != NULL ? window_of (view.hints, 0, 0, view.board.columns, view.board.rows)
                            : evo_grid_new (view.board.rows, view.board.columns);
}

static long count_marked_lights (const EvoScene *scene) {
  g_autoptr (EvoGrid) marks = marks_of (scene);
  long count = 0;
  for (size_t i = 0; i < marks->rows * marks->columns; i++)
    count += marks->cells[i] != 0 && evo_scene_get_puzzle (scene)->state->cells[i] != 0;
  return count;
}

MEASURE (marks_are_quiet) {
  g_autoptr (EvoGrid) marks = marks_of (scene);
  return truth (count_nonzero (marks) > 0 && slow_is_quiet (marks, k));
}

/* Whether the marked clicks solve the puzzle, and no fewer would. */
MEASURE (marks_are_shortest) {
  g_autoptr (EvoGrid) marks = marks_of (scene);
  g_autoptr (EvoSolution) solution = solve (scene);
  g_auto (EvoPuzzle) played = {0};
  evo_puzzle_set (&played, evo_scene_get_puzzle (scene));
  evo_puzzle_press_all (&played, marks);
  return truth (evo_puzzle_is_solved (&played) &&
                (uint64_t) add_up (marks) == solution->fewest.presses);
}

MEASURE (marked_lit) {
  return number (count_marked_lights (scene));
}

MEASURE (marked_lit_is_odd) {
  return truth (count_marked_lights (scene) % 2 == 1);
}

/* The curve */

static EvoCell inverse (EvoCell value, EvoCell p) {
  EvoCell found = 1;
  while (found * value % p != 1)
    found++;
  return found;
}

static gboolean solves (EvoCell a, EvoCell b, EvoCell p) {
  return (1 + a + inverse (a, p) + b + inverse (b, p)) % p == 0;
}

static long count_pairs (EvoCell p) {
  long count = 0;
  for (EvoCell a = 1; a < p; a++)
    for (EvoCell b = 1; b < p; b++)
      count += solves (a, b, p);
  return count;
}

static long trace_of (EvoCell p) {
  return p + 1 - (count_pairs (p) + EVO_TRIVIAL_POINTS);
}

/* What going right and going up multiply by, which must be the same in every place. */
static char *describe_multipliers (const EvoGrid *grid, EvoCell p) {
  const int unit = inverse (evo_grid_get (grid, 1, 0), p), a = evo_grid_get (grid, 1, 1) * unit % p,
            b = evo_grid_get (grid, 0, 0) * unit % p;
  for (size_t row = 1; row < grid->rows; row++)
    for (size_t column = 0; column + 1 < grid->columns; column++) {
      const int here = evo_grid_get (grid, row, column);
      g_assert_cmpint (evo_grid_get (grid, row, column + 1), ==, here * a % p);
      g_assert_cmpint (evo_grid_get (grid, row - 1, column), ==, here * b % p);
    }
  return g_strdup_printf ("%d,%d", a, b);
}

MEASURE (multipliers) {
  g_autoptr (EvoGrid) part = part_of (scene, -5, -5, WINDOW, WINDOW);
  return describe_multipliers (part, k);
}

/* The multipliers after so many clockwise turns. The fourth turn is a flip instead, so that 0 to 7
 * give all eight symmetries. */
static char *describe_turned (const EvoScene *scene, int turns) {
  g_autoptr (EvoGrid) part = part_of (scene, -5, -5, WINDOW, WINDOW);
  for (int i = 0; i < turns; i++) {
    g_autoptr (EvoGrid) next =
        evo_grid_turn (part, i == 3 ? EVO_TURN_FLIP_ACROSS : EVO_TURN_CLOCKWISE);
    evo_grid_replace (&part, next);
  }
  return describe_multipliers (part, scene->modulus);
}

MEASURE (turned) {
  return describe_turned (scene, 3);
}

MEASURE (orbit) {
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (EvoGrid) part = part_of (scene, 0, 0, 1, 1);
  if (count_nonzero (part) == 0)
    return NULL;
  for (int turns = 0; turns < EVO_SYMMETRIES; turns++)
    g_hash_table_add (seen, describe_turned (scene, turns));
  return number (g_hash_table_size (seen));
}

static EvoProjective point_of (const EvoScene *scene) {
  return evo_chosen_point_get (evo_scene_as_curve (scene)->point, scene->modulus);
}

/* Whether going right multiplies a cell by the point's a, and going up by its b. */
MEASURE (is_wave_of_point) {
  const EvoProjective at = point_of (scene);
  if (evo_curve_is_trivial (at))
    return NULL;
  g_autofree char *found = multipliers (scene, k, argument),
                  *wanted = g_strdup_printf ("%u,%u", at.x, at.y);
  return truth (g_str_equal (found, wanted));
}

/* Whether the scene's point has a pattern just if it is not one of the four trivial ones. */
MEASURE (has_pattern_unless_trivial) {
  g_autoptr (EvoGrid) part = part_of (scene, 0, 0, 2, 2);
  return truth ((count_nonzero (part) == 0) == evo_curve_is_trivial (point_of (scene)));
}

/* The sum of the point (a, b) and its image, which the argument gives as in "1/b,a". */
MEASURE (plus_image) {
  const EvoProjective at = point_of (scene);
  if (evo_curve_is_trivial (at))
    return NULL;
  g_autoptr (EvoFq) fq = evo_fq_get (k, 1);
  g_auto (GStrv) terms = g_strsplit (argument, ",", 2);
  EvoCell image[2];
  for (size_t i = 0; i < G_N_ELEMENTS (image); i++) {
    const EvoCell letter = g_str_has_suffix (terms[i], "a") ? at.x : at.y;
    image[i] = g_str_has_prefix (terms[i], "1/") ? inverse (letter, k) : letter;
  }
  return evo_curve_describe_point (fq,
                                   evo_curve_add (fq, at, (EvoProjective){image[0], image[1], 1}));
}

MEASURE (field_size) {
  return number (evo_fq_count_units (k, evo_scene_get_degree (scene)) + 1);
}

MEASURE (field_points) {
  g_autoptr (EvoGroup) group = evo_group_new (k, evo_scene_get_degree (scene));
  return number ((long) group->count);
}

MEASURE (wave_classes) {
  g_autoptr (GArray) terms = evo_wave_sum_list (k, evo_scene_get_degree (scene));
  return number (terms->len);
}

MEASURE (is_wrapped_step) {
  g_autoptr (EvoPattern) sum = evo_scene_build_clicks (scene, NULL);
  const size_t side = evo_fq_count_units (k, number_in (argument));
  return truth (evo_wave_sum_count_agreeing (sum, number_in (argument)) == side * side);
}

MEASURE (equation) {
  const EvoProjective at = point_of (scene);
  const EvoCell left = inverse (at.x, k), below = inverse (at.y, k);
  return g_strdup_printf ("1 + %u + %u + %u + %u = %u", at.x, left, at.y, below,
                          1 + at.x + left + at.y + below);
}

MEASURE (points) {
  return number (count_pairs (k));
}

MEASURE (all_points) {
  return number (count_pairs (k) + EVO_TRIVIAL_POINTS);
}

MEASURE (trace) {
  return number (trace_of (k));
}

/* Both derivatives, 1 − 1/a² and 1 − 1/b², are 0. */
MEASURE (singular) {
  const EvoProjective at = point_of (scene);
  return truth (at.x * at.x % k == 1 && at.y * at.y % k == 1);
}

MEASURE (plus) {
  g_autoptr (EvoFq) fq = evo_fq_get (k, 1);
  const EvoProjective other = {nth_number (argument, 0), nth_number (argument, 1),
                               nth_number (argument, 2)};
  return evo_curve_describe_point (fq, evo_curve_add (fq, point_of (scene), other));
}

/* Of the point (0:1:0). */
MEASURE (multiples) {
  g_autoptr (EvoFq) fq = evo_fq_get (k, 1);
  g_autoptr (GPtrArray) list = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  for (unsigned times = 1; times <= EVO_TRIVIAL_POINTS; times++)
    g_ptr_array_add (list, evo_curve_describe_point (
                               fq, evo_curve_multiply (fq, (EvoProjective){0, 1, 0}, times)));
  return g_strjoinv (" ", (char **) list->pdata);
}

MEASURE (turning_is_adding) {
  g_autoptr (EvoFq) fq = evo_fq_get (k, 1);
  g_autoptr (EvoGroup) group = evo_group_new (k, 1);
  gboolean agree = group->count > 0;
  for (size_t i = 0; i < group->count; i++) {
    const EvoProjective at = group->points[i].at;
    agree &= evo_projective_equal (evo_curve_add (fq, at, (EvoProjective){0, 1, 0}),
                                   (EvoProjective){inverse (at.y, k), at.x, 1}) &&
             evo_projective_equal (evo_curve_negate (fq, at), (EvoProjective){at.y, at.x, 1});
    for (const EvoSymmetry *how = evo_symmetries; how < evo_symmetries + EVO_SYMMETRIES; how++)
      agree &= evo_projective_equal (slow_move_point (how, fq, at), evo_symmetry_add (how, fq, at));
  }
  return truth (agree);
}

/* Whether the centre of step 1 is k + 1 less the number of points, mod k. */
MEASURE (centre_is_trace) {
  g_autoptr (EvoGrid) one = evo_grid_new_single (1), step = slow_evolve (one, k, 1);
  return truth ((trace_of (k) - evo_grid_get (step, k - 1, k - 1)) % k == 0);
}

/* As the table of the Hasse charts lists them, for the primes up to the argument. */
MEASURE (listed_centres) {
  g_autoptr (GArray) traces = evo_hasse_list (number_in (argument), NULL);
  GString *list = g_string_new (NULL);
  for (guint i = 0; i < traces->len; i++)
    append_number (list, evo_trace_get_hasse (g_array_index (traces, EvoTrace, i)));
  return g_string_free (list, FALSE);
}

MEASURE (hollow_primes) {
  g_autoptr (GArray) traces = evo_hasse_list (number_in (argument), NULL);
  GString *list = g_string_new (NULL);
  for (guint i = 0; i < traces->len; i++)
    if (evo_trace_get_hasse (g_array_index (traces, EvoTrace, i)) == 0)
      append_number (list, g_array_index (traces, EvoTrace, i).p);
  return g_string_free (list, FALSE);
}

typedef struct {
  const char *name;
  char *(*take) (const EvoScene *scene, EvoCell k, const char *argument);
  /* Only the first sort needs a small pattern, and only the last depends on how it is drawn. */
  enum { HOLDS_CELLS, TAKES_ANY_SIZE, SEES_LOOK } sort;
} Measure;

static const Measure measures[] = {
    {"drawn", drawn, SEES_LOOK},
    {"chart", chart, SEES_LOOK},
    {"field", field, SEES_LOOK},
    {"cells", cells, HOLDS_CELLS},
    {"cell", cell, TAKES_ANY_SIZE},
    {"chart-cell", chart_cell, SEES_LOOK},
    {"failing-diagonal", failing_diagonal, HOLDS_CELLS},
    {"chase-leaves-a-light", chase_leaves_a_light, HOLDS_CELLS},
    {"solid-lights", solid_lights, TAKES_ANY_SIZE},
    {"window", window, TAKES_ANY_SIZE},
    {"size", size, HOLDS_CELLS},
    {"digits-of-width", digits_of_width, TAKES_ANY_SIZE},
    {"clicked", clicked, HOLDS_CELLS},
    {"clicks", total_clicks, HOLDS_CELLS},
    {"count-of", count_of, HOLDS_CELLS},
    {"has-value", has_value, HOLDS_CELLS},
    {"rarest", rarest, TAKES_ANY_SIZE},
    {"zeros-by-chance", zeros_by_chance, TAKES_ANY_SIZE},
    {"tile-dimension", tile_dimension, TAKES_ANY_SIZE},
    {"dimension", dimension, TAKES_ANY_SIZE},
    {"same", same, HOLDS_CELLS},
    {"symmetric", symmetric, HOLDS_CELLS},
    {"is-diamond", is_diamond, HOLDS_CELLS},
    {"zero-columns", zero_columns, HOLDS_CELLS},
    {"zero-line", zero_line, HOLDS_CELLS},
    {"has-flat-patch", has_flat_patch, HOLDS_CELLS},
    {"lit", lit, HOLDS_CELLS},
    {"checked-lit", checked_lit, TAKES_ANY_SIZE},
    {"five", five, HOLDS_CELLS},
    {"patterns-that-leave", patterns_that_leave, TAKES_ANY_SIZE},
    {"is-finite", is_finite, TAKES_ANY_SIZE},
    {"five-at-tips", five_at_tips, HOLDS_CELLS},
    {"board-lights", board_lights, HOLDS_CELLS},
    {"quiet", quiet, HOLDS_CELLS},
    {"quiet-size", quiet_size, HOLDS_CELLS},
    {"quiet-as-seed", quiet_as_seed, HOLDS_CELLS},
    {"perfect", perfect, HOLDS_CELLS},
    {"quiet-plane", quiet_plane, HOLDS_CELLS},
    {"diagonal-surplus", diagonal_surplus, HOLDS_CELLS},
    {"board-lights-of", board_lights_of, HOLDS_CELLS},
    {"fewest-lights-in-4x4", fewest_lights_in_4x4, HOLDS_CELLS},
    {"copies", copies, HOLDS_CELLS},
    {"copies-of-last-step", copies_of_last_step, HOLDS_CELLS},
    {"grows", grows, HOLDS_CELLS},
    {"spread", spread, HOLDS_CELLS},
    {"stride", stride, TAKES_ANY_SIZE},
    {"is-power-of-move", is_power_of_move, HOLDS_CELLS},
    {"is-lights-of-last-power", is_lights_of_last_power, HOLDS_CELLS},
    {"is-last-step-times", is_last_step_times, HOLDS_CELLS},
    {"centre-is-power-of", centre_is_power_of, TAKES_ANY_SIZE},
    {"centres", centres, TAKES_ANY_SIZE},
    {"collapses", collapses, TAKES_ANY_SIZE},
    {"reduces-to", reduces_to, HOLDS_CELLS},
    {"power-in-base", power_in_base, TAKES_ANY_SIZE},
    {"rows-shared-with-step", rows_shared_with_step, HOLDS_CELLS},
    {"shapes", shapes, HOLDS_CELLS},
    {"quiet-patterns", quiet_patterns, HOLDS_CELLS},
    {"solutions-of-one-click", solutions_of_one_click, HOLDS_CELLS},
    {"map-is-right", map_is_right, HOLDS_CELLS},
    {"equal-neighbours", equal_neighbours, HOLDS_CELLS},
    {"equal-columns-are-mirrored", equal_columns_are_mirrored, HOLDS_CELLS},
    {"solvable", solvable, HOLDS_CELLS},
    {"hint-helps", hint_helps, HOLDS_CELLS},
    {"clicks-cancel", clicks_cancel, HOLDS_CELLS},
    {"fewest", fewest, HOLDS_CELLS},
    {"marks-are-quiet", marks_are_quiet, SEES_LOOK},
    {"marks-are-shortest", marks_are_shortest, SEES_LOOK},
    {"marked-lit", marked_lit, SEES_LOOK},
    {"marked-lit-is-odd", marked_lit_is_odd, SEES_LOOK},
    {"multipliers", multipliers, HOLDS_CELLS},
    {"turned", turned, HOLDS_CELLS},
    {"orbit", orbit, HOLDS_CELLS},
    {"is-wave-of-point", is_wave_of_point, HOLDS_CELLS},
    {"has-pattern-unless-trivial", has_pattern_unless_trivial, HOLDS_CELLS},
    {"plus-image", plus_image, HOLDS_CELLS},
    {"field-size", field_size, HOLDS_CELLS},
    {"field-points", field_points, HOLDS_CELLS},
    {"wave-classes", wave_classes, HOLDS_CELLS},
    {"is-wrapped-step", is_wrapped_step, HOLDS_CELLS},
    {"equation", equation, HOLDS_CELLS},
    {"points", points, HOLDS_CELLS},
    {"all-points", all_points, HOLDS_CELLS},
    {"trace", trace, HOLDS_CELLS},
    {"singular", singular, HOLDS_CELLS},
    {"plus", plus, HOLDS_CELLS},
    {"multiples", multiples, HOLDS_CELLS},
    {"turning-is-adding", turning_is_adding, HOLDS_CELLS},
    {"centre-is-trace", centre_is_trace, HOLDS_CELLS},
    {"listed-centres", listed_centres, HOLDS_CELLS},
    {"hollow-primes", hollow_primes, HOLDS_CELLS},
};

static const Measure *find_measure (const char *request) {
  g_autofree char *name = g_strndup (request, strcspn (request, " "));
  for (size_t i = 0; i < G_N_ELEMENTS (measures); i++)
    if (g_str_equal (name, measures[i].name))
      return &measures[i];
  g_error ("there is no measure “%s”", name);
}

static gboolean is_too_large_to_hold (const EvoScene *scene) {
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  const EvoRect *bounds = evo_pattern_get_bounds (clicks);
  return bounds != NULL && evo_sight_count_cells (bounds) > MOST_CELLS;
}

gboolean measure_sees_look (const char *request) {
  return find_measure (request)->sort == SEES_LOOK;
}

char *measure_scene (const EvoScene *scene, const char *request) {
  const Measure *measure = find_measure (request);
  const char *space = strchr (request, ' ');
  if (measure->sort == HOLDS_CELLS && is_too_large_to_hold (scene))
    return NULL;
  return measure->take (scene, scene->modulus, space != NULL ? space + 1 : NULL);
}
