/* A finite and an infinite kind, each of one file and one line, in the real window. */
#include "gui/driver.h"
#include "io/movie/evo-movie-format.h"
#include "scene/evo-kinds.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"
#include "support/scenes.h"

static unsigned value_of (const char *name) {
  return *(unsigned *) evo_scene_find_value (driver_scene (), name);
}

static void assert_on_screen (EvoRect rect, const char *cells) {
  g_autoptr (EvoGrid) seen = driver_see_cells (evo_page_get_canvas (driver_page ()), &rect);
  assert_grid (seen, cells);
}

static void press_on_canvas (const char *keys) {
  gtk_widget_grab_focus (GTK_WIDGET (evo_page_get_canvas (driver_page ())));
  driver_keys (keys);
}

static void save_from_dialog (const char *name) {
  driver_click ("save");
  driver_choose_file (scratch_path (name));
  WAIT_FOR (driver_top_window () == driver_window ());
}

/* The PNG carries the scene, and the movie has a picture for each value up to the one on show. */
static void assert_exports (const char *field, unsigned value) {
  driver_act ("win.export", NULL);
  save_from_dialog ("a.png");
  g_autoptr (EvoScene) carried = evo_scene_read_file (scratch_path ("a.png"), NULL);
  g_assert_cmpuint (*(unsigned *) evo_scene_find_value (carried, field), ==, value);
  driver_act ("win.movie", NULL);
  driver_set ("frame_size", "selected", 0);
  driver_set ("container", "selected", EVO_MOVIE_PNG);
  driver_enter ("seconds", "2");
  save_from_dialog ("frame.png");
  const char *pictures = output_of ("identify -format '%%#\\n' frame-*.png | uniq | wc -l");
  g_assert_cmpuint (g_ascii_strtoull (pictures, NULL, 10), ==, value + 1);
}

static void test_finite (void) {
  driver_open ("-p 5 -n 1");
  driver_click ("kind-rings");
  g_assert_null (driver_lookup ("seed"));
  press_on_canvas ("Page_Down");
  driver_click ("hollow");
  assert_on_screen ((EvoRect){-1, -1, 3, 3}, "2,2,2/2,0,2/2,2,2");
  g_autoptr (EvoGrid) clicks = grid_from ("2,2,2/2,0,2/2,2,2"), lights = slow_click (clicks, 5);
  unsigned lit = 0;
  for (size_t i = 0; i < lights->rows * lights->columns; i++)
    lit += lights->cells[i] != 0;
  g_autofree char *words = g_strdup_printf ("%u lights stay on", lit);
  driver_expect ("headline", words);

  driver_drag_slider ("rings/scale", 1.1);
  g_assert_cmpuint (value_of ("rings"), ==, 99);
  driver_enter ("rings/field", "2");
  assert_exports ("rings", 2);
  driver_restart ();
  g_assert_true (value_of ("hollow"));
}

static void test_infinite (void) {
  driver_open ("-p 3 --gap 7");
  driver_expect ("setting", "stripes 8 apart");
  driver_expect ("headline", "go on for ever, and leave");
  press_on_canvas ("space");
  WAIT_FOR (value_of ("gap") == 9);
  driver_enter ("gap/field", "2");
  driver_enter ("extra", "1");
  driver_set ("way", "selected", 1);
  driver_expect ("setting", "stripes 3 apart");
  assert_on_screen ((EvoRect){0, 0, 2, 3}, "2,2/0,0/0,0");
  assert_exports ("gap", 2);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  evo_kinds_add (&evo_kind_rings);
  evo_kinds_add (&evo_kind_stripes);
  driver_start ();
  g_test_add_func ("/toy-kinds/finite", test_finite);
  g_test_add_func ("/toy-kinds/infinite", test_infinite);
  return g_test_run ();
}
