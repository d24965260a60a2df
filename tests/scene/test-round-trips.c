/* Random scenes of every kind lose nothing on their way through a file or a copied command. A field
 * of a new type fails here until it is given a way to be made at random. */
#include "compute/curve/evo-group.h"
#include "compute/live/evo-live-board.h"
#include "compute/pattern/evo-pattern.h"
#include "compute/quiet/evo-quiet.h"
#include "io/options/evo-board-name.h"
#include "render/colour/evo-draw.h"
#include "scene/charts/evo-charts.h"
#include "scene/evo-board-type.h"
#include "scene/evo-field-types.h"
#include "scene/evo-kinds.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-settle.h"
#include "scene/kinds/board/evo-live-board-type.h"
#include "scene/kinds/curve/evo-kind-curve.h"
#include "scene/kinds/evolve/evo-kind-layer.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"
#include "scene/picture/evo-scene-command.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"
#include "support/scenes.h"

#define SCENES_THROUGH_A_FILE 700
#define SCENES_THROUGH_A_COMMAND 20
#define SCENES_DRAWN 15

#define PICK(...) pick ((const char *const[]){__VA_ARGS__, NULL})

static const char *pick (const char *const *texts) {
  return texts[random_in (0, (int) g_strv_length ((char **) texts) - 1)];
}

static char *random_grid_text (int rows, int columns, EvoCell modulus) {
  g_autoptr (EvoGrid) grid = random_grid (rows, columns, modulus);
  return grid_to_text (grid);
}

/* Now and then, a seed or a stencil is left over from a larger modulus. */
static EvoCell random_limit (const EvoScene *scene) {
  return random_in (0, 5) == 0 ? EVO_MAX_MODULUS : scene->modulus;
}

/* NULL for a type that is not one of those that any kind may use. */
static char *random_text (const EvoScene *scene, const EvoField *field) {
  const EvoFieldType *type = field->type;
  if (type == &evo_flag_type)
    return g_strdup ("true");
  if (type == &evo_count_type)
    return g_strdup_printf ("%d", random_in (1, random_in (0, 1) ? 3 : (int) field->most));
  if (type == &evo_choice_type)
    return g_strdup (pick (field->choices));
  if (type == &evo_paper_type)
    return g_strdup (PICK ("a4", "Letter-landscape", "30x40cm", "5inx90mm"));
  if (type == &evo_margin_type)
    return g_strdup (PICK ("0", "7mm"));
  if (type == &evo_start_type && random_in (0, 1))
    return g_strdup ("0");
  if (type == &evo_integer_type || type == &evo_start_type)
    return g_strdup_printf ("%d^%d-1", scene->modulus, random_in (0, 1) ? 2 : 40);
  if (type == &evo_real_type || type == &evo_length_type || type == &evo_optional_type)
    return g_strdup_printf ("%.17g", g_test_rand_double_range (field->least, field->most));
  if (type == &evo_text_type)
    return g_strdup (PICK ("plain", " spaces at both ends ", "it's \"$HOME\" `x` \\n",
                           "two\nSCENE\nlines", "第二步\t#;=[End]", "-o"));
  if (type == &evo_region_type)
    return g_strdup_printf ("%d,-3^50,%d,7^30", random_in (-9, 9), random_in (1, 9));
  if (type == &evo_palette_type)
    return g_strdup (PICK ("night", "ember,2=#00c080,1=red", "white,navy,gold", "only=0",
                           "log,only=2", "white,navy@5,gold@5,red@90"));
  if (type == &evo_camera_type)
    return g_strdup_printf ("%d/7,-1/3^90,%d/2^70", random_in (-99, 99), random_in (1, 99));
  if (type == &evo_spot_type)
    return g_strdup_printf ("%d/7,-1/3^90", random_in (-99, 99));
  if (type == &evo_size_type)
    return g_strdup_printf ("%dx%d", random_in (1, 5000), random_in (1, 5000));
  if (type == &evo_stencil_type)
    return random_in (0, 1) ? g_strdup (PICK ("box", "hex", "knight"))
                            : random_grid_text (3, 2 * random_in (0, 2) + 1, random_limit (scene));
  if (type == &evo_seed_type)
    return random_grid_text (random_in (1, 4), random_in (1, 3), random_limit (scene));
  return NULL;
}

static void choose_board (EvoBoard *board) {
  EvoCell modulus = 0;
  g_assert_true (evo_board_parse (PICK ("4x6", "5x5", "1x3", "cube", "merlin", "mini", "hexagon:2",
                                        "triangle:4", "rhombus:3", "2x3x2"),
                                  board, &modulus, NULL));
  if (board->kind == EVO_BOARD_RECTANGLE)
    board->wrap = random_in (EVO_WRAP_NONE, EVO_WRAP_BOTH);
  if (evo_board_is_plain (board))
    board->piece = random_in (0, 1) * random_in (EVO_PIECE_ROOK, EVO_PIECE_QUEEN);
  if (board->kind == EVO_BOARD_RECTANGLE && random_in (0, 2) == 0) {
    board->mask = random_grid ((int) board->rows, (int) board->columns, 2);
    board->mask->cells[0] = 1;
  }
  if (random_in (0, 7) == 0) {
    g_autoptr (EvoGrid) buttons = random_grid (random_in (1, 5), random_in (1, 5), 3);
    evo_board_set_buttons (board, buttons);
  }
  if (random_in (0, 5) == 0) {
    g_autoptr (EvoGraph) graph = evo_graph_new_petersen ();
    evo_graph_point (graph, 0, (size_t) random_in (1, 2));
    g_free (graph->names[3]);
    graph->names[3] = g_strdup (" the third, ‘c’");
    evo_board_set_graph (board, graph);
  }
  board->goal = random_in (EVO_GOAL_OFF, EVO_GOAL_ON_BUT_CENTRE);
}

static void play_live_board (EvoLiveBoard *board) {
  g_autoptr (EvoGrid) grid = random_grid (random_in (1, 70), 3, board->modulus);
  g_autoptr (EvoPattern) owed = evo_grid_to_pattern (grid, board->modulus);
  evo_live_board_clear (board);
  if (random_in (0, 1)) {
    board->shape.rows = random_in (1, 99);
    board->shape.columns = random_in (1, 99);
    board->shape.wrap = random_in (EVO_WRAP_NONE, EVO_WRAP_BOTH);
  }
  if (random_in (0, 1))
    evo_live_board_trace (board, owed);
  for (int i = 0; i < 40; i++) {
    const EvoPoint at = {random_in (-70, 99), random_in (-70, 99)};
    if (evo_live_board_has_cell (board, &at))
      (i % 3 == 0 ? evo_live_board_paint : evo_live_board_click) (board, at.x, at.y,
                                                                  random_in (-2, 2));
  }
}

static void play_puzzle (EvoScene *scene) {
  EvoPuzzle *puzzle = evo_scene_get_puzzle (scene);
  g_auto (EvoBoard) board = {0};
  choose_board (&board);
  evo_scene_deal (scene, &board, (EvoDeal){random_in (EVO_EASY, EVO_HARD), random_in (0, 9999)});
  for (int i = 0; i < 6; i++) {
    const size_t cell = random_in (0, (int) evo_board_count_cells (&board) - 1);
    const gboolean paints = random_in (0, 9) == 0;
    if ((paints ? evo_board_has_light : evo_board_has_button) (&board, cell))
      (paints ? evo_puzzle_paint : evo_puzzle_press) (puzzle, cell, random_in (-1, 2));
  }
}

static EvoProjective random_point (EvoCell p) {
  g_autoptr (EvoGroup) group = evo_group_new (p, 1);
  return group->count > 0 && random_in (0, 3) > 0
             ? group->points[random_in (0, (int) group->count - 1)].at
             : evo_curve_get_trivial (p, random_in (0, EVO_TRIVIAL_POINTS - 1));
}

static void choose_waves (EvoScene *scene, const EvoField *field) {
  g_autoptr (EvoGroup) group = evo_group_new (scene->modulus, evo_scene_get_degree (scene));
  g_autoptr (GArray) all = evo_waves_list_all (group);
  if (scene->kind != &evo_kind_wave || all->len == 0)
    return;
  const EvoWave one = g_array_index (all, EvoWave, random_in (0, (int) all->len - 1));
  g_autofree char *text =
      g_strdup_printf ("%u,%u;-%u,%u,%d", one.a, one.b, one.b, one.a, random_in (0, 9));
  g_assert_true (evo_scene_set_text (scene, field, text, NULL));
}

/* The fields whose values make sense only to their own kind. */
static void randomise_own (EvoScene *scene, const EvoField *field, void *value) {
  const EvoCell p = scene->modulus;
  if (field->type == &evo_live_board_type) {
    play_live_board (value);
  } else if (field->type == &evo_board_type) {
    choose_board (value);
  } else if (g_str_equal (field->name, "game")) {
    play_puzzle (scene);
  } else if (g_str_equal (field->name, "chase")) {
    *(unsigned *) value = random_in (0, random_limit (scene) - 1);
  } else if (g_str_equal (field->name, "curve")) {
    const EvoProjective point = random_point (p);
    *(EvoChosenPoint *) value = evo_curve_is_trivial (point)
                                    ? (EvoChosenPoint){.trivial = random_in (0, 3)}
                                    : (EvoChosenPoint){point.x, point.y, 0};
  } else if (g_str_equal (field->name, "wave")) {
    choose_waves (scene, field);
  } else if (g_str_equal (field->name, "waves")) {
    const EvoProjective point = random_point (p);
    g_autoptr (EvoGrid) waves =
        evo_grid_new_from_cells (1, 3, (EvoCell[]){point.x, point.y, p - 1});
    evo_grid_replace (value, waves);
  } else if (g_str_equal (field->name, "start")) {
    g_autoptr (EvoGrid) start = random_grid (1, (int) evo_scene_as_quiet (scene)->board.columns, p);
    evo_grid_replace (value, start);
  } else {
    g_error ("there is no way to make “%s” at random", field->name);
  }
}

static void randomise (EvoScene *scene, const EvoField *field) {
  g_autofree char *text = random_text (scene, field);
  if (text != NULL)
    g_assert_true (evo_scene_set_text (scene, field, text, NULL));
  else
    randomise_own (scene, field, evo_scene_get_value (scene, field));
}

/* Changes a field at random, or the chart if `field` is NULL, unless the result is invalid. */
static void try_change (EvoScene *scene, const EvoField *field) {
  g_autoptr (EvoScene) changed = evo_scene_copy (scene);
  if (field != NULL)
    randomise (changed, field);
  else
    changed->chart = evo_charts[random_in (0, (int) g_strv_length ((char **) evo_charts) - 1)];
  if (changed->camera != NULL && changed->image.size.width == 0)
    changed->image.size = (EvoImageSize){640, 360};
  if (field != NULL && field->type == &evo_stencil_type && changed->kind->repair != NULL)
    changed->kind->repair (changed, scene);
  if (evo_scene_validate (changed, NULL))
    evo_scene_assign (scene, changed);
}

static EvoScene *random_scene (const EvoKind *kind) {
  EvoScene *scene = evo_scene_new (kind, 2);
  if (kind->begin != NULL)
    kind->begin (scene);
  g_autoptr (EvoScene) first = evo_scene_copy (scene);
  scene->modulus = random_in (0, 3) == 0 ? (EvoCell) random_in (2, 40) : random_prime (40);
  if (kind->repair != NULL)
    kind->repair (scene, first);
  if (scene->kind != kind) /* a new prime may bring a field of another degree */
    evo_scene_assign (scene, first);
  /* Some values are valid only after others, so it goes round twice. */
  const int rarity = random_in (2, 9);
  for (int round = 0; round < 2; round++)
    EVO_FOR_EACH_FIELD (field, first)
      if (field->type != &evo_modulus_type && random_in (0, rarity) == 0)
        try_change (scene, field);
  if (random_in (0, 3) == 0)
    try_change (scene, NULL);
  g_assert_true (evo_scene_validate (scene, NULL));
  return scene;
}

static void test_file (void) {
  for (size_t k = 0; evo_kinds_get (k) != NULL; k++) {
    const EvoKind *kind = evo_kinds_get (k);
    g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
    g_autoptr (EvoScene) blank = evo_scene_new (kind, 2);
    for (int i = 0; i < SCENES_THROUGH_A_FILE; i++) {
      g_autoptr (EvoScene) scene = random_scene (kind);
      g_autofree char *text = evo_scene_to_text (scene, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (EvoScene) again = scene_from_text (text, &error);
      if (error != NULL)
        g_error ("%s:\n%s", error->message, text);
      assert_same_scene (again, scene);
      EVO_FOR_EACH_FIELD (field, scene)
        if (!evo_scene_has_default (scene, field))
          g_hash_table_add (tried, (void *) field);
    }
    EVO_FOR_EACH_FIELD (field, blank)
      if (!g_hash_table_contains (tried, field) &&
          !(kind->holds_board && g_str_equal (field->name, "erase")) &&
          !(g_str_equal (kind->name, "shadows") && strstr ("erase stencil", field->name) != NULL) &&
          !(kind == &evo_kind_layer && g_str_equal (field->name, "stencil")) &&
          !(kind == &evo_kind_wave_sum && field->chooses_kind))
        g_error ("no scene of the kind “%s” had a value for “%s”", kind->name, field->name);
  }
}

static EvoScene *settle_without_words (const EvoScene *scene) {
  EvoScene *settled = evo_scene_settle (scene, EVO_OUTLET_PNG);
  g_clear_pointer (&settled->title, g_free);
  g_clear_pointer (&settled->note, g_free);
  return settled;
}

static gboolean lay_out (const EvoScene *scene, EvoFigure *figure) {
  return evo_scene_make_figure (scene, figure, NULL, NULL) &&
         evo_scene_lay_out_figure (scene, EVO_FORMAT_PNG, figure, NULL);
}

/* Runs the copied command with a scene file as its output, since its image may be huge. That scene
 * must be one that can be exported, with the same cells in sight; and if the copied one could be,
 * just that. TRUE if the command was options alone, with no --scene. */
static gboolean assert_command_gives (const EvoScene *scene) {
  g_autofree char *copied = evo_scene_to_command (scene), *name = evo_scene_suggest_name (scene),
                  *output = g_strdup_printf (" -o %s.png", name);
  g_autoptr (GString) command = g_string_new (copied);
  g_assert_cmpuint (g_string_replace (command, output, " -o a.evolights", 0), ==, 1);
  output_of ("%s", command->str);
  g_autoptr (EvoScene) saved = evo_scene_read_file (scratch_path ("a.evolights"), NULL),
                       again = evo_scene_settle (saved, EVO_OUTLET_PNG),
                       expected = settle_without_words (scene);
  g_auto (EvoFigure) own = EVO_FIGURE_INIT, copy = EVO_FIGURE_INIT;
  if (lay_out (expected, &own))
    assert_same_scene (again, expected);
  else if (!lay_out (again, &copy))
    g_error ("this is refused: %s", copied);
  if (!scene->kind->uses_stencil) /* it may have acted only on a panel, which the screen lacks */
    again->stencil = expected->stencil;
  g_assert_true (evo_scene_has_same_clicks (again, expected));
  g_assert_true (again->chart != NULL ||
                 evo_scene_equal_in (again, scene, evo_scene_find_field (again, "view")));
  return strstr (copied, "--scene") == NULL;
}

static void test_command (void) {
  for (size_t k = 0; evo_kinds_get (k) != NULL; k++) {
    unsigned as_options = 0;
    for (int i = 0; i < SCENES_THROUGH_A_COMMAND; i++) {
      g_autoptr (EvoScene) scene = random_scene (evo_kinds_get (k));
      as_options += assert_command_gives (scene);
    }
    g_assert_true (as_options > 0 || evo_kinds_get (k)->holds_board);
  }
}

/* So that the test above cannot pass by always carrying the scene's text. */
static void test_every_option_is_copied (void) {
  static const char *const lines[] = {
      "-p 3 -n 4 --seed 1,2/0,1 --stencil 0,1,0/2,1,1/0,2,0 --lights --region -1,2,3,4 --scale 2 "
      "--width 3cm",
      "-p 3 -n 2 --size 90x90 --palette night --average --diamonds --both --no-scene "
      "--numbers --grid --transparent --legend --caption C --dpi 90",
      "-p 3 --power 8 --erase 1 --stencil hex --shape square --turn",
      "-p 7 -n 40",
      "--chase 1 --by-shape --view 1/2,3,1/8 --size 40x30",
      "-p 6 --columns 1,0/0,5",
      "-p 7 --curve 3,6",
      "-p 29 --curve 2,5 --orbit --show clock",
      "-p 2 --field 5 --wave 3,13 --wave 13,3,1 --orbit",
      "-p 3 --field 2 --wave all --terms 1"};
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (EvoScene) scene = scene_from (lines[i]);
    g_assert_true (assert_command_gives (scene));
  }
}

static void test_command_draws_the_screen (void) {
  g_autoptr (EvoScene) scene = scene_from ("-p 7 -n 40 --title Unseen");
  g_autofree char *copied = evo_scene_to_command (scene);
  g_assert_null (strstr (copied, "Unseen"));
  assert_draws ("%s && evolights-cli export -p 7 -n 40 --size 1920x1080 -o whole.png", copied);
  assert_same_pixels ("evo-p7-n40.png", "whole.png");
}

/* The window shows this view, though an image of its size would take too long. */
static void test_command_for_a_far_chase (void) {
  g_autoptr (GString) options = g_string_new ("-p 5 --view 0,0,3^60 --size 19000x2 --columns 1,0");
  for (int row = 1; row < 256; row++)
    g_string_append (options, "/0,0");
  g_autoptr (EvoScene) scene = scene_from (options->str);
  g_autofree char *copied = evo_scene_to_command (scene);
  g_assert_null (strstr (copied, "19000"));
  assert_contains (copied, "--size 9500x1");
}

static cairo_surface_t *draw_small (const EvoScene *scene) {
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  return lay_out (scene, &figure) ? evo_figure_render_preview (&figure, FALSE, 64, 48, NULL) : NULL;
}

/* So what a PNG's scene leaves out, and what the command line refuses, truly does nothing. */
static void test_idle_fields_are_idle (void) {
  int compared = 0;
  for (size_t k = 0; evo_kinds_get (k) != NULL; k++)
    for (int i = 0; i < SCENES_DRAWN; i++) {
      g_autoptr (EvoScene) scene = random_scene (evo_kinds_get (k));
      scene->image.inches = scene->image.page.width = scene->image.page.height = 0;
      scene->image.no_scene = FALSE;
      scene->bound = MIN (scene->bound, 20);
      evo_scene_set_size (scene, 64, 48);
      g_autofree char *text = evo_scene_to_carried_text (scene);
      g_autoptr (EvoScene) carried = scene_from_text (text, NULL);
      g_assert_nonnull (carried);
      g_autoptr (cairo_surface_t) one = draw_small (scene), other = draw_small (carried);
      if (one == NULL || strstr (text, "graph6") != NULL) /* whose names are left out */
        continue;
      g_assert_nonnull (other);
      const int bytes = cairo_image_surface_get_stride (one) * cairo_image_surface_get_height (one);
      if (cairo_image_surface_get_stride (other) * cairo_image_surface_get_height (other) !=
              bytes ||
          memcmp (cairo_image_surface_get_data (one), cairo_image_surface_get_data (other),
                  bytes) != 0)
        g_error ("these differ:\n%s\n%s", evo_scene_to_text (scene, NULL), text);
      compared++;
    }
  g_assert_true (compared > 4 * SCENES_DRAWN);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round-trips/file", test_file);
  g_test_add_func ("/round-trips/command", test_command);
  g_test_add_func ("/round-trips/every-option-is-copied", test_every_option_is_copied);
  g_test_add_func ("/round-trips/command-draws-the-screen", test_command_draws_the_screen);
  g_test_add_func ("/round-trips/idle-fields-are-idle", test_idle_fields_are_idle);
  g_test_add_func ("/round-trips/command-for-a-far-chase", test_command_for_a_far_chase);
  return g_test_run ();
}
