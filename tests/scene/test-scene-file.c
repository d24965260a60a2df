#include "scene/evo-scene-build.h"
#include "scene/picture/evo-scene-command.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"
#include "support/scenes.h"

#include <locale.h>
#include <math.h>

static void for_each_file (const char *folder, void (*test) (const char *path)) {
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  unsigned count = 0;
  for (const char *name = g_dir_read_name (files); name != NULL; name = g_dir_read_name (files)) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    if (g_str_has_suffix (name, EVO_SCENE_EXTENSION)) {
      g_test_message ("%s", name);
      test (path);
      count++;
    }
  }
  g_assert_cmpuint (count, >, 5);
}

/* These were written by released versions. Every key must come back, also from the picture. */
static void assert_opens_whole (const char *path) {
  g_autofree char *stored = read_text (path), *picture = g_strconcat (path, ".png", NULL);
  g_autoptr (EvoScene) scene = evo_scene_read_file (path, NULL),
                       carried = evo_scene_read_file (picture, NULL);
  g_assert_nonnull (scene);
  assert_same_scene (carried, scene);
  if (g_str_has_suffix (path, "1-quilt.evolights")) { /* which version 1 drew with holes */
    g_assert_true (scene->holes);
    scene->holes = FALSE;
  }
  g_autofree char *written = evo_scene_to_text (scene, NULL);
  assert_same_keys (written, stored);
}

static void test_trailing_spaces (void) {
  const char *path = data_path ("stored/1-puzzle.evolights");
  g_assert_cmpstr (output_of ("sed 's/$/  /' '%s' | evolights-cli grid --scene -", path), ==,
                   output_of ("evolights-cli grid --scene '%s'", path));
}

static void test_stored (void) {
  for_each_file (data_path ("stored"), assert_opens_whole);
  g_assert_cmpstr (
      output_of ("evolights-cli grid --scene '%s'", data_path ("stored/1-board.evolights")), ==,
      "1 0 0 0\n0 0 0 2\n0 0 0 0\n");
}

static void assert_command_draws_it (const char *path) {
  g_autoptr (EvoScene) scene = evo_scene_read_file (path, NULL);
  g_assert_true (scene != NULL && scene->title != NULL && scene->note != NULL);
  evo_scene_set_size (scene, 150, 100);
  g_autofree char *command = evo_scene_to_command (scene), *name = evo_scene_suggest_name (scene),
                  *copied = g_strconcat (name, ".png", NULL);
  assert_draws ("%s", command);
  assert_draws ("evolights-cli export --scene '%s' --size 150x100 -o direct.png", path);
  assert_same_pixels ("direct.png", copied);
}

static void test_gallery (void) {
  for_each_file (EVO_SOURCE_DIR "/data/gallery", assert_command_draws_it);
}

static void test_png_carries_it (void) {
  output_of ("evolights-cli export -p 3 -n 900 --region 3^900-6,0,7,2 --scale 3 --palette "
             "'#123,#456,#789' -o a.png");
  output_of ("evolights-cli export --scene a.png -o b.png");
  assert_same_pixels ("a.png", "b.png");
  g_assert_cmpstr (output_of ("evolights-cli grid --scene b.png"), ==,
                   "1 2 1 2 2 1 0\n0 1 2 2 2 0 0\n");
  g_assert_cmpstr (output_of ("evolights-cli grid --scene b.png -n 1 --region -1,0,3,1"), ==,
                   "2 2 2\n");
  g_assert_cmpstr (output_of ("evolights-cli grid --scene b.png --chase 2 --region 0,0,2,1"), ==,
                   "2 0\n");

  output_of ("evolights-cli grid -n 8 --region 0,0,400,400 >seed && evolights-cli export --seed "
             "seed -o c.png && evolights-cli grid --scene c.png | cmp - seed");
  g_autoptr (Outcome) large =
      run_shell ("evolights-cli grid -n 9 >seed && evolights-cli export --seed seed -o c.png");
  g_assert_cmpint (large->status, ==, 0);
  assert_contains (large->err, "512 KB");
  assert_refused ("grid --scene c.png", "carries no scene");
}

/* All the text in the file. So short a scene is not compressed. */
static const char *carried_by (const char *arguments) {
  assert_draws ("evolights-cli %s -o a.png", arguments);
  return output_of ("LC_ALL=C tr -cd '[:print:]' <a.png");
}

static void test_nothing_unseen (void) {
  static const char *const cases[][2] = {
      {"export --scene kept.evolights", "Private"},
      {"export --scene kept.evolights --note Public", "Private"},
      {"census --scene kept.evolights", "Private"},
      {"export --scene kept.evolights --power 2", "steps="},
      {"export --scene kept.evolights --lights", "quilt"},
      {"export --scene kept.evolights -p 2", "4,3"},
      {"export --scene kept.evolights --show rule", "seed="},
      {"export --scene kept.evolights --show hasse --bound 9", "seed="},
      {"export --scene sum.evolights", "waves="},
      {"solve --graph names.txt --state all-on", "Private"},
      {"quiet --graph names.txt", "Private"},
  };
  output_of ("evolights-cli export -p 5 -n 1 --seed 4,3 --style quilt --title Private --note "
             "Private -o kept.evolights");
  write_scratch_file ("names.txt", "Private Other\nOther Third\n");
  write_scratch_file ("sum.evolights", "[Evolights]\nversion=1\n[Pattern]\nkind=curve\ncolors=7\n"
                                       "seed=3,6\nwaves=6,3,2\n[End]\n");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *text = carried_by (cases[i][0]);
    assert_contains (text, "[Evolights]");
    g_assert_null (strstr (text, cases[i][1]));
    assert_draws ("evolights-cli export --scene a.png -o b.png");
    if (strstr (cases[i][0], "--graph") == NULL) /* whose names are drawn, if they fit */
      assert_same_pixels ("a.png", "b.png");
  }
  assert_contains (carried_by ("export --scene kept.evolights --title Public"), "title=Public");
  g_assert_null (strstr (carried_by ("export --scene kept.evolights --no-scene"), "[Evolights]"));
  assert_refused ("export --title T --no-scene -o a.png", "leaves out");
  assert_draws (
      "for f in svg pdf tex; do evolights-cli export --scene kept.evolights --style cells "
      "-o a.$f; done && pdfinfo -meta a.pdf >meta && pdfinfo a.pdf >>meta && ! grep "
      "Private a.svg a.pdf a.tex meta");
  assert_contains (
      output_of ("evolights-cli export --scene kept.evolights -o b.evolights && cat b.evolights"),
      "note=Private");
}

static void test_locale (void) {
  output_of ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8");
  g_setenv ("LOCPATH", scratch_path (""), TRUE);
  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  g_autoptr (EvoScene) scene = scene_from ("");
  g_auto (EvoView) view = EVO_VIEW_INIT;
  view.pattern = evo_scene_build (scene, NULL, NULL);
  view.width = view.height = 10;
  evo_camera_set_cell_pixels (&view.camera, view.pattern, 2.5);
  evo_scene_set_view (scene, &view);
  scene->image.inches = 1.5;
  g_autofree char *text = evo_scene_to_text (scene, NULL);
  setlocale (LC_NUMERIC, "C");
  g_autoptr (EvoScene) again = scene_from_text (text, NULL);
  g_assert_cmpfloat_with_epsilon (exp2 (evo_camera_get_cell_log2 (again->camera, view.pattern)),
                                  2.5, 1e-12);
  assert_contains (text, "inches=1.5");
  assert_contains (output_of ("LC_ALL=de_DE.UTF-8 evolights-cli census --json"), "1.8325");
  assert_contains (
      output_of ("LC_ALL=de_DE.UTF-8 evolights-cli export --width 2,5cm -o a.svg && cat a.svg"),
      "width=\"70.866");
  g_unsetenv ("LOCPATH");
}

static void test_damage_is_refused (void) {
  static const char *const cases[][2] = {
      {"version=3\nnovelty=1\n", "newer Evolights"},
      {"version=1\n[Pattern]\ncolors=4\nsteps=1\n", "3 and 5"},
      {"version=1\n[Pattern]\nsteps=1001\n", "[Pattern] steps"},
      {"version=1\n[Pattern]\nstep=1\n", "“step”"},
      {"version=1\n[Pattern]\nseed=/etc/passwd\n", "a grid is written"},
      {"version=1\n[View]\ncamera=0,0,1\n", "width and a height"},
      {"version=1\n[Pattern]\nkind=board\n[Board]\nrows=2\ncolumns=2\nclicks=5,5:1\n",
       "on the board"},
      {"version=1\n[Pattern]\nkind=puzzle\n[Board]\nboard=3x3\nstart=1\n", "3 × 3"},
      {"version=1\nnonsense\n", "damaged"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("[Evolights]\n", cases[i][0], "[End]\n", NULL);
    g_autoptr (GError) error = NULL;
    g_assert_null (scene_from_text (text, &error));
    assert_contains (error->message, cases[i][1]);
  }
  g_autofree char *whole = read_text (data_path ("stored/1-steps.evolights"));
  for (size_t length = 0; length + 1 < strlen (whole); length++) {
    g_autofree char *start = g_strndup (whole, length);
    g_assert_null (scene_from_text (start, NULL));
  }
  output_of ("evolights-cli export -p 3 -o a.png && sed 's/colors=3/colors=5/' a.png >b.png");
  assert_refused ("grid --scene b.png", "damaged");
}

static void test_as_editors_save_it (void) {
  const char *path = data_path ("stored/1-steps.evolights");
  static const char *const changes[] = {"sed 's/$/\\r/'", "iconv -t UTF-16",
                                        "sed '1s/^/\\xef\\xbb\\xbf# mine\\n/; s/=/ = /'"};
  g_autofree char *stored = read_text (path);
  for (size_t i = 0; i < G_N_ELEMENTS (changes); i++)
    assert_same_keys (
        output_of ("%s <'%s' | evolights-cli export --scene - -o a.evolights && cat a.evolights",
                   changes[i], path),
        stored);
}

static void test_negative_clicks (void) {
  g_assert_cmpstr (output_of ("sed 's/colors=2/colors=5/; s/seed=1/seed=-1/; /by-shape/d' <'%s' | "
                              "evolights-cli grid --scene - --region 0,0,1,1",
                              data_path ("stored/1-chase.evolights")),
                   ==, "4\n");
}

/* Translating an empty text would give the header of the catalogue. */
static void test_empty_note (void) {
  g_autoptr (EvoScene) scene =
      scene_from_text ("[Evolights]\nversion=1\ntitle=\nnote=\n[End]\n", NULL);
  g_assert_true (scene->title == NULL && scene->note == NULL);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene-file/stored", test_stored);
  g_test_add_func ("/scene-file/gallery", test_gallery);
  g_test_add_func ("/scene-file/png-carries-it", test_png_carries_it);
  g_test_add_func ("/scene-file/nothing-unseen", test_nothing_unseen);
  g_test_add_func ("/scene-file/locale", test_locale);
  g_test_add_func ("/scene-file/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/scene-file/as-editors-save-it", test_as_editors_save_it);
  g_test_add_func ("/scene-file/negative-clicks", test_negative_clicks);
  g_test_add_func ("/scene-file/empty-note", test_empty_note);
  g_test_add_func ("/scene-file/trailing-spaces", test_trailing_spaces);
  return g_test_run ();
}
