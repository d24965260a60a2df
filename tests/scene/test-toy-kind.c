/* A kind that the program has never heard of, defined here whole. One call lists it, and then it
 * has its options, its file, its export, its movie and its edits. */
#include "cli/commands/evo-commands.h"
#include "compute/pattern/evo-crop.h"
#include "scene/edits/evo-scene-edits.h"
#include "scene/evo-field-types.h"
#include "scene/kinds/evo-kinds.h"
#include "report/evo-scene-command.h"
#include "scene/text/evo-scene-file.h"
#include "support/image.h"
#include "support/program.h"
#include "support/scenes.h"

/* Square rings round (0, 0), whose values count up from 1. */
typedef struct {
  unsigned rings;
  gboolean hollow;
} Rings;

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  const Rings *self = scene->parameters;
  const long reach = self->rings, side = 2 * reach + 1;
  g_autoptr (EvoGrid) grid = evo_grid_new (side, side);
  for (long i = 0; i < side * side; i++) {
    const long ring = MAX (labs (i / side - reach), labs (i % side - reach));
    grid->cells[i] = ring == 0 && self->hollow ? 0 : (ring + 1) % scene->modulus;
  }
  g_autoptr (EvoPattern) cells = evo_grid_to_pattern (grid, scene->modulus);
  return evo_shift_new (cells, &(EvoPoint){-reach, -reach});
}

static const EvoKind rings_kind = {
    .name = "rings",
    .size = sizeof (Rings),
    .fields = (const EvoField[]){{"rings", &evo_count_type, offsetof (Rings, rings), .most = 99,
                                  .help = "So many rings", "N", .chooses_kind = TRUE},
                                 {"hollow", &evo_flag_type, offsetof (Rings, hollow),
                                  .help = "Leave out their middle"},
                                 {NULL}},
    .swept_field = "rings",
    .build = build,
};

/* Runs a command in this process, since the real program does not have the kind. */
static void run (const char *words, const char *output) {
  g_autofree char *line = g_strdup_printf ("%s -o '%s'", words, scratch_path (output));
  g_auto (GStrv) arguments = NULL;
  g_autoptr (GError) error = NULL;
  g_assert_true (g_shell_parse_argv (line, NULL, &arguments, NULL));
  evo_commands_run (arguments, &error);
  g_assert_no_error (error);
}

static void test_options_and_file (void) {
  run ("export -p 5 --rings 2 --hollow --palette night", "a.evolights");
  g_autofree char *text = read_text (scratch_path ("a.evolights"));
  assert_same_keys (text, "[Evolights]\nversion=1\n[Pattern]\nkind=rings\ncolors=5\nrings="
                          "2\nhollow=true\n[View]\npalette=night\n[End]\n");
  g_autoptr (EvoScene) scene = scene_from_text (text, NULL);
  g_autofree char *command = evo_scene_to_command (scene);
  g_assert_cmpstr (command, ==,
                   "evolights-cli export -p 5 --palette night --rings 2 --hollow -o rings-p5.png");
}

static void test_export (void) {
  run ("export -p 5 --rings 1 --hollow --lights --scale 3", "a.png");
  g_autoptr (Image) image = image_read (scratch_path ("a.png"));
  g_autoptr (EvoGrid) clicks = grid_from ("2,2,2/2,0,2/2,2,2"), lights = slow_click (clicks, 5);
  assert_image_is_grid (image, lights, 3);
  g_autoptr (EvoScene) carried = evo_scene_read_file (scratch_path ("a.png"), NULL);
  g_assert_true (carried->kind == &rings_kind);
  run ("export --rings 4 --numbers --legend", "a.svg");
  run ("census --rings 4", "census.pdf");
}

static void test_movie (void) {
  run ("movie -p 3 --rings 3 --view 0,0,1/8 --size 80x64", "f/%d.png");
  g_assert_cmpstr (output_of ("ls f"), ==, "0.png\n1.png\n2.png\n3.png\n");
  run ("export -p 3 --rings 2 --view 0,0,1/8 --size 80x64", "two.png");
  assert_same_pixels ("f/2.png", "two.png");
}

static void test_edits (void) {
  g_autoptr (EvoDocument) document = evo_document_new ();
  evo_edit_set_kind (document, &rings_kind);
  evo_edit_set_text (document, rings_kind.page, "rings", "7");
  const Rings *rings =
      evo_scene_as (evo_document_get_scene (document, rings_kind.page), &rings_kind);
  g_assert_cmpuint (rings->rings, ==, 7);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  evo_kinds_add (&rings_kind);
  g_test_add_func ("/toy-kind/options-and-file", test_options_and_file);
  g_test_add_func ("/toy-kind/export", test_export);
  g_test_add_func ("/toy-kind/movie", test_movie);
  g_test_add_func ("/toy-kind/edits", test_edits);
  return g_test_run ();
}
