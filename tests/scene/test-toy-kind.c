/* One call lists a kind, and then it has its options, its file, its export, its movie and its
 * edits. tests/gui/test-toy-kinds.c tries the window. */
#include "cli/commands/evo-commands.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-kinds.h"
#include "scene/picture/evo-scene-command.h"
#include "scene/text/evo-scene-file.h"
#include "support/image.h"
#include "support/program.h"
#include "support/scenes.h"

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
  g_assert_true (carried->kind == &evo_kind_rings);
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
  evo_edit_set_kind (document, &evo_kind_rings);
  evo_edit_set_text (document, evo_kind_rings.page, "rings", "7");
  const unsigned *rings =
      evo_scene_find_value (evo_document_get_scene (document, evo_kind_rings.page), "rings");
  g_assert_cmpuint (*rings, ==, 7);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  evo_kinds_add (&evo_kind_rings);
  g_test_add_func ("/toy-kind/options-and-file", test_options_and_file);
  g_test_add_func ("/toy-kind/export", test_export);
  g_test_add_func ("/toy-kind/movie", test_movie);
  g_test_add_func ("/toy-kind/edits", test_edits);
  return g_test_run ();
}
